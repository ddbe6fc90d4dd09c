# The answers and labels that emergencies use. Their messages are in emergency.yaml.
labels:
  mark:
    first: {en: EMERGENCY, ta: அவசரம், hi: इमरजेंसी}
    again: {en: "EMERGENCY, and nobody is there yet", ta: "அவசரம், இன்னும் யாரும் அங்கே இல்லை", hi: "इमरजेंसी, अभी तक कोई नहीं पहुँचा"}
  source:
    message: {en: from a message, ta: செய்தியில் வந்தது, hi: संदेश से}
    voice_note: {en: as we heard it in a voice note, ta: குரல் செய்தியில் நாங்கள் கேட்டது, hi: जैसा हमने वॉइस नोट में सुना}
    forwarded: {en: from a forwarded message, ta: ஃபார்வர்ட் செய்த செய்தியில் வந்தது, hi: फ़ॉरवर्ड किए संदेश से}
    call: {en: from a phone call, ta: தொலைபேசி அழைப்பில் வந்தது, hi: फ़ोन कॉल से}
    person: {en: from someone who checked, ta: விசாரித்தவர் சொன்னது, hi: हाल पूछने वाले ने बताया}
    device: {en: from a device or a care service, ta: ஒரு கருவி அல்லது பராமரிப்புச் சேவை தெரிவித்தது, hi: किसी उपकरण या देखभाल सेवा से}
  help:
    alerting:
      en: Kinward is alerting people who can help
      ta: உதவக்கூடியவர்களுக்கு Kinward தகவல் கொடுக்கிறது
      hi: Kinward मदद करने वालों को ख़बर दे रहा है
    nobody:
      en: Kinward has nobody else to alert, so please call out to someone near
      ta: தகவல் சொல்ல Kinward-இடம் வேறு யாரும் இல்லை; அருகில் உள்ளவர்களைக் கூப்பிடுங்கள்
      hi: Kinward के पास ख़बर देने के लिए और कोई नहीं है, इसलिए आसपास किसी को बुलाएँ
  news:
    going: {en: I am on my way, ta: நான் வந்துகொண்டிருக்கிறேன், hi: मैं रास्ते में हूँ}
    with_her: {en: I am there now, ta: நான் அங்கே வந்துவிட்டேன், hi: मैं वहाँ मौजूद हूँ}
    take_charge:
      en: "I am taking charge, but I am not there"
      ta: "நான் பொறுப்பேற்கிறேன், ஆனால் நான் அங்கே இல்லை"
      hi: "ज़िम्मा मेरा है, पर मैं वहाँ नहीं हूँ"
    cant: {en: I cannot do it after all, ta: என்னால் இப்போது முடியவில்லை, hi: अब मुझसे नहीं हो पाएगा}
    fine: {en: I am fine, ta: நான் நன்றாக இருக்கிறேன், hi: मैं ठीक हूँ}
    ambulance_called: {en: An ambulance has been called, ta: ஆம்புலன்ஸ் அழைத்தாயிற்று, hi: एम्बुलेंस बुला ली गई है}
    ambulance_not_called: {en: No ambulance has been called yet, ta: ஆம்புலன்ஸ் இன்னும் அழைக்கப்படவில்லை, hi: एम्बुलेंस अभी नहीं बुलाई गई है}
    ambulance_not_needed: {en: No ambulance is needed, ta: ஆம்புலன்ஸ் தேவையில்லை, hi: एम्बुलेंस की ज़रूरत नहीं है}
  outcome:
    at_hospital: {en: at hospital, ta: மருத்துவமனையில் இருக்கிறார், hi: अस्पताल में हैं}
    safe_at_home: {en: safe at home, ta: வீட்டில் பத்திரமாக இருக்கிறார், hi: घर पर सुरक्षित हैं}
    false_alarm: {en: it was a false alarm, ta: தவறான எச்சரிக்கை, hi: ग़लत अलार्म था}
  topic:
    nobody_to_alert:
      en: An emergency is open, and there is nobody left to alert
      ta: அவசர நிலை உள்ளது; எச்சரிக்க யாரும் இல்லை
      hi: इमरजेंसी चल रही है और अलर्ट करने के लिए कोई नहीं है
    no_outcome:
      en: Nobody has said how the emergency ended. Please find out
      ta: அவசர நிலை எப்படி முடிந்தது என்று யாரும் சொல்லவில்லை. விசாரியுங்கள்
      hi: किसी ने नहीं बताया कि इमरजेंसी का क्या हुआ। कृपया पता करें
    which_hospital:
      en: Nobody has said which hospital it is. Please find out, and tell the family
      ta: எந்த மருத்துவமனை என்று யாரும் சொல்லவில்லை. விசாரித்துக் குடும்பத்துக்குச் சொல்லுங்கள்
      hi: किसी ने नहीं बताया कि कौन-सा अस्पताल है। पता करके परिवार को बताएँ
    ring_her:
      en: Ring them within the hour
      ta: ஒரு மணி நேரத்துக்குள் அவரை அழையுங்கள்
      hi: एक घंटे के अंदर उन्हें फ़ोन करें
    visit_her:
      en: Nobody has reached them by phone, so someone must visit
      ta: தொலைபேசியில் யாரும் அவரிடம் பேசவில்லை; ஒருவர் நேரில் போக வேண்டும்
      hi: फ़ोन पर उनसे बात नहीं हो पाई, इसलिए किसी को जाकर देखना होगा
    stranger:
      en: A number that is in no household sent what may be an emergency
      ta: எந்தக் குடும்பத்திலும் இல்லாத எண்ணிலிருந்து அவசரம் போன்ற செய்தி வந்தது
      hi: किसी परिवार से न जुड़े नंबर से इमरजेंसी जैसा संदेश आया है
    many_strangers:
      en: More unknown numbers than usual sent what may be emergencies
      ta: வழக்கத்தைவிட அதிகமான தெரியாத எண்களிலிருந்து அவசரம் போன்ற செய்திகள் வந்தன
      hi: सामान्य से ज़्यादा अनजान नंबरों से इमरजेंसी जैसे संदेश आए हैं
    household_in_doubt:
      en: Someone in several households reported an emergency without saying whose
      ta: பல குடும்பங்களில் உள்ள ஒருவர், யாருக்கு என்று சொல்லாமல் அவசரம் என்றார்
      hi: कई परिवारों से जुड़े व्यक्ति ने इमरजेंसी बताई, पर यह नहीं कि किसकी

options:
  going:
    en: I am going
    ta: நான் போகிறேன்
    hi: मैं जा रहा/रही हूँ
    means: "yes"
    words:
      [coming, on my way, on the way, omw, going there, going over, will go, ill go, can go, leaving,
       heading there, heading over, will come, ill come, rushing there, going to her, going to see her,
       போறேன், வரேன், வருகிறேன், கிளம்பிட்டேன், போய்க்கொண்டிருக்கிறேன், போய் பார்க்கிறேன்,
       poren, pogiren, varen, varugiren, kelambiten, kilambiten, poitu iruken, poi pakaren,
       जा रहा, जा रही, आ रहा, आ रही, जाता, जाती, निकल गया, निकल गई, रास्ते में,
       ja raha, ja rahi, jaa raha, jaa rahi, aa raha, aa rahi, jata, jati, nikal gaya, raste mein]
  with_her:
    en: I am there now
    ta: அங்கே இருக்கிறேன்
    hi: मैं वहाँ मौजूद हूँ
    words:
      [with her, with him, with them, here, here with her, here with him, reached, arrived,
       reached her house, with aunty, with amma, with uncle, with appa,
       வந்துவிட்டேன், வந்துட்டேன், கூட இருக்கேன், அவங்க கூட இருக்கேன், அவருடன் இருக்கிறேன்,
       vanthuten, vandhuten, vanthutten, kooda iruken, kooda irukken, avanga kooda iruken,
       पहुँच गया, पहुँच गई, पहुँच गयी, उनके पास, उनके साथ,
       pahunch gaya, pahunch gayi, pahuch gaya, pahuch gayi, unke paas, unke saath, unke sath]
  take_charge:
    en: I will take charge
    ta: பொறுப்பேற்கிறேன்
    hi: ज़िम्मा मेरा है
    words:
      [take charge, taking charge, ill take charge, in charge, will handle, ill handle, handling,
       பார்த்துக்கொள்கிறேன், பாத்துக்கறேன், pathukaren, paathukaren,
       संभालता, संभालती, sambhalta, sambhalti]
  ambulance_called:
    en: Ambulance called
    ta: ஆம்புலன்ஸ் வருகிறது
    hi: एम्बुलेंस बुला ली
    words:
      [called ambulance, called 108, 108 called, ambulance coming, ambulance on way, ambulance on its way,
       ambulance here, ambulance arrived,
       ஆம்புலன்ஸ் கூப்பிட்டாச்சு, ஆம்புலன்ஸ் அழைத்தாயிற்று, ஆம்புலன்ஸ் வருது,
       ambulance koopitachu, ambulance varuthu, ambulance varudhu, ambulance sollitten,
       एम्बुलेंस आ रही, एंबुलेंस बुला ली, एंबुलेंस आ रही, ambulance bula li, ambulance aa rahi]
  not_needed:
    en: Ambulance not needed
    ta: ஆம்புலன்ஸ் வேண்டாம்
    hi: एम्बुलेंस नहीं चाहिए
    words:
      [no ambulance needed, no need for ambulance, no need of ambulance, ambulance not required,
       ஆம்புலன்ஸ் தேவையில்லை, ambulance vendam, ambulance thevai illa,
       एंबुलेंस नहीं चाहिए, ambulance nahi chahiye, ambulance ki zarurat nahi]
  not_yet:
    en: Not called yet
    ta: இன்னும் அழைக்கவில்லை
    hi: अभी नहीं बुलाई
    means: "no"
    words:
      [ambulance not called, ambulance not called yet, no ambulance yet, no ambulance called,
       nobody called ambulance, ஆம்புலன்ஸ் இன்னும் கூப்பிடல, ambulance innum koopidala,
       एम्बुलेंस नहीं बुलाई, ambulance nahi bulayi]
  back_home:
    en: Back home
    ta: வீட்டுக்கு வந்தாச்சு
    hi: घर आ गए
    words:
      [at home, home, came home, she home, he home, she back home, he back home, she at home,
       he at home, discharged, she discharged, he discharged, got discharged,
       வீட்டில் இருக்கிறேன், வீட்ல இருக்கேன், டிஸ்சார்ஜ் ஆச்சு, veetla iruken, veetuku vanthachu, discharge aachu,
       घर पर, छुट्टी मिल गई, ghar par, ghar pe, ghar aa gaye, discharge ho gaya, chutti mil gayi]
  at_hospital:
    en: At hospital
    ta: மருத்துவமனையில்
    hi: अस्पताल में हैं
    words:
      [in hospital, she at hospital, she in hospital, he at hospital, he in hospital, reached hospital,
       admitted, she admitted, he admitted, still in hospital,
       ஆஸ்பத்திரியில், hospital la irukom, hospital vanthutom, hospital la irukanga,
       अस्पताल पहुँच गए, hospital mein, hospital pahunch gaye]
  safe_at_home:
    en: Safe at home
    ta: வீட்டில் பத்திரம்
    hi: घर पर सुरक्षित
    words:
      [she safe at home, he safe at home, she fine at home, he fine at home,
       வீட்டில் நலம், veetla safe, veetla nalla irukanga, घर पर ठीक, ghar par theek, ghar pe theek]
  false_alarm:
    en: False alarm
    ta: தவறான எச்சரிக்கை
    hi: ग़लत अलार्म
    words: [only false alarm, wrong alarm, thappana alarm, झूठा अलार्म, galat alarm]
  im_fine:
    en: I am fine
    ta: நலமாக இருக்கிறேன்
    hi: मैं ठीक हूँ
    means: "no"
    words:
      [alright, all right, all fine, all well, feeling fine, feel fine, feeling better, better,
       no problem, nothing wrong, by mistake, sent by mistake, mistake, no help needed,
       dont need help, i am ok, i am okay, im ok, im okay,
       நல்லா இருக்கேன், நன்றாக இருக்கிறேன், ஒன்றும் இல்லை, ஒண்ணும் இல்ல, பரவாயில்லை, சரியாகிவிட்டது,
       nalla iruken, nalla irukken, nallairuken, onnum illa, onnumilla, paravala, sariyachu,
       अब ठीक, सब ठीक, बिल्कुल ठीक, कुछ नहीं हुआ, ग़लती से, theek, thik, ab theek, sab theek, galti se]
  need_help:
    en: I need help now
    ta: இப்போதே உதவி தேவை
    hi: अभी मदद चाहिए
    means: "yes"
  all_well:
    en: Reached, all is well
    ta: பேசினேன், நலம்
    hi: बात हुई, सब ठीक
    words: [she fine, he fine, spoke to her, spoke to him, all well, நல்லா இருக்காங்க, nalla irukanga, वे ठीक, sab theek]
  no_pickup:
    en: No answer
    ta: எடுக்கவில்லை
    hi: फ़ोन नहीं उठाया
    words:
      [not picking up, not picking, she not picking up, he not picking up, not answering, didnt pick up,
       எடுக்கல, edukala, edukkala, phone edukala, नहीं उठाया, nahi uthaya, phone nahi uthaya]
  needs_help_now:
    en: It is an emergency
    ta: இது அவசரம்
    hi: यह इमरजेंसी है
  got_it:
    en: I got the drill
    ta: ஒத்திகை வந்தது
    hi: अभ्यास संदेश मिला
    means: "yes"
    words: [got, received, வந்தது, vanthathu, मिला, मिल गया, mila, mil gaya]
  drill:
    en: Drill
    ta: ஒத்திகை
    hi: अभ्यास
    words: [start drill, run drill, othigai, abhyas]
