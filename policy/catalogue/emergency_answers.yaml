# From the first answer to the outcome, and the drill.
entries:
  thanks_going:
    purpose: alerts
    urgent: true
    slots: {elder: names, home: home}
    options: [with_her, cant, ambulance_called]
    en: |
      Thank you for going to {elder}. The address is {home}.
      If nobody has called an ambulance, call 108. Tell Kinward when you are there.
    ta: |
      நீங்கள் {elder} அவர்களிடம் செல்வதற்கு நன்றி. வீட்டு முகவரி: {home}.
      யாரும் ஆம்புலன்ஸ் அழைக்கவில்லை என்றால் 108-ஐ அழையுங்கள். அங்கே சேர்ந்ததும் Kinward-க்குச் சொல்லுங்கள்.
    hi: |
      आप {elder} के पास जा रहे हैं, धन्यवाद। घर का पता: {home}।
      किसी ने एम्बुलेंस न बुलाई हो तो 108 पर फ़ोन करें। पहुँचने पर Kinward को बताएँ।

  ask_arrived:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [with_her, cant]
    en: Thank you for going to {elder}. Tell Kinward when you are there.
    ta: நீங்கள் {elder} அவர்களிடம் செல்வதற்கு நன்றி. அங்கே சேர்ந்ததும் Kinward-க்குச் சொல்லுங்கள்.
    hi: आप {elder} के पास जा रहे हैं, धन्यवाद। पहुँचने पर Kinward को बताएँ।

  thanks_cant:
    purpose: help
    urgent: true
    courtesy: true
    en: Thank you for saying so. Kinward will not ring you again about this, and will tell you how it ends.
    ta: சொன்னதற்கு நன்றி. இது பற்றி Kinward உங்களை மீண்டும் அழைக்காது; எப்படி முடிந்தது என்று தெரிவிக்கும்.
    hi: बताने के लिए धन्यवाद। Kinward इस बारे में आपको दोबारा फ़ोन नहीं करेगा, और नतीजा बता देगा।

  ask_ambulance:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [ambulance_called, not_needed, not_yet]
    yes_is: ambulance_called
    en: Nobody has said that an ambulance is coming for {elder}. The number is 108. Has one been called?
    ta: இன்னும் {elder} அவர்களுக்கு ஆம்புலன்ஸ் வருகிறது என்று யாரும் சொல்லவில்லை. எண் 108. அழைத்தாயிற்றா?
    hi: किसी ने नहीं बताया कि {elder} के लिए एम्बुलेंस आ रही है। नंबर 108 है। क्या बुला ली गई है?

  ask_ambulance_far:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [ambulance_called, not_needed, not_yet]
    yes_is: ambulance_called
    en: Nobody has said that an ambulance is coming for {elder}. Someone in India must call it. Has one been called?
    ta: இன்னும் {elder} அவர்களுக்கு ஆம்புலன்ஸ் வருகிறது என்று யாரும் சொல்லவில்லை. இந்தியாவில் உள்ள ஒருவர்தான் அழைக்க வேண்டும். அழைத்தாயிற்றா?
    hi: किसी ने नहीं बताया कि {elder} के लिए एम्बुलेंस आ रही है। भारत में किसी को उसे बुलाना होगा। क्या बुला ली गई है?

  ask_elder_ambulance:
    purpose: help
    urgent: true
    options: [ambulance_called]
    en: Nobody has said yet that they are coming. If you can, call 108 for an ambulance, and tell us when you have.
    ta: வருகிறேன் என்று இன்னும் யாரும் சொல்லவில்லை. முடிந்தால் 108-ஐ அழைத்து ஆம்புலன்ஸ் கேளுங்கள்; அழைத்ததும் சொல்லுங்கள்.
    hi: अभी तक किसी ने नहीं कहा कि वे आ रहे हैं। हो सके तो एम्बुलेंस के लिए 108 पर फ़ोन करें, और फिर हमें बताएँ।

  ask_outcome:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [at_hospital, safe_at_home, false_alarm]
    en: When you know how things stand with {elder}, please tell Kinward, and it will tell everyone.
    ta: இப்போது {elder} அவர்களின் நிலை என்ன என்று தெரிந்ததும் Kinward-க்குச் சொல்லுங்கள். எல்லோருக்கும் அது தெரிவிக்கும்.
    hi: जब पता चले कि {elder} का क्या हाल है, तो Kinward को बताएँ। वह सबको ख़बर कर देगा।

  nobody_there_yet:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {elder: names, contacts: contacts}
    en: "Nobody is with {elder} yet. People to ring there: {contacts}. Please find someone who can go."
    ta: "இன்னும் {elder} அவர்களுடன் யாரும் இல்லை. அங்கே அழைக்கக்கூடியவர்கள்: {contacts}. போகக்கூடிய ஒருவரைத் தேடுங்கள்."
    hi: "अभी तक {elder} के पास कोई नहीं है। वहाँ इन्हें फ़ोन कर सकते हैं: {contacts}। कृपया किसी को भेजें।"

  nobody_can_come:
    purpose: help
    urgent: true
    courtesy: true
    en: Kinward has asked everyone, and nobody can come. Please call 108, or call out to someone near.
    ta: Kinward எல்லோரிடமும் கேட்டுவிட்டது; யாராலும் வர முடியவில்லை. 108-ஐ அழையுங்கள், அல்லது அருகில் உள்ளவர்களைக் கூப்பிடுங்கள்.
    hi: Kinward ने सबसे पूछ लिया है, कोई नहीं आ सकता। कृपया 108 पर फ़ोन करें, या आसपास किसी को बुलाएँ।

  really_there:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: ["yes", "no"]
    en: Kinward has you as far away. Are you in the same room as {elder} now? If so, it will stop ringing others.
    ta: நீங்கள் தொலைவில் இருப்பதாக Kinward-இல் பதிவாகியுள்ளது. இப்போது {elder} இருக்கும் அதே அறையில் இருக்கிறீர்களா? ஆம் என்றால் மற்றவர்களை அழைப்பதை நிறுத்தும்.
    hi: Kinward के हिसाब से आप दूर हैं। क्या आप अभी उसी कमरे में हैं जिसमें {elder} हैं? हाँ हो तो वह दूसरों को फ़ोन करना रोक देगा।

  who_speaks:
    purpose: help
    urgent: true
    courtesy: true
    slots: {choices: name_list}
    en: |
      This phone is shared. Who is writing? It is one of these: {choices}.
      > Reply with the number.
    ta: |
      இந்தத் தொலைபேசியைப் பலர் பயன்படுத்துகிறீர்கள். எழுதுவது யார்? இவர்களில் ஒருவர்: {choices}.
      > எண்ணை அனுப்புங்கள்.
    hi: |
      यह फ़ोन साझा है। कौन लिख रहा है? इनमें से कोई एक: {choices}।
      > नंबर लिखकर भेजें।

  relayed:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {who: names, source: source, words: text}
    en: 'In this emergency, {who} has said ({source}): "{words}". Kinward is only passing it on, untranslated.'
    ta: 'இந்த அவசர நிலையில் {who} சொன்னது ({source}): "{words}". Kinward மொழிபெயர்க்காமல் அப்படியே தெரிவிக்கிறது.'
    hi: 'इस इमरजेंसी में {who} ने कहा है ({source}): "{words}"। Kinward बिना अनुवाद के यह बात पहुँचा रहा है।'

  welcome_home:
    purpose: replies
    courtesy: true
    en: That is good to hear. In an emergency, Kinward will alert the neighbours again.
    ta: கேட்க மகிழ்ச்சி. அவசரம் என்றால் Kinward மீண்டும் அக்கம்பக்கத்தாரை எச்சரிக்கும்.
    hi: सुनकर अच्छा लगा। आपात स्थिति में Kinward फिर से पड़ोसियों को अलर्ट करेगा।

  news:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {elder: names, who: names, news: news}
    en: 'News of the emergency for {elder}, from {who}: "{news}". Kinward will tell you how it ends.'
    ta: 'இது {elder} அவர்களின் அவசர நிலை பற்றிய தகவல். {who} சொன்னது: "{news}". எப்படி முடிந்தது என்று Kinward தெரிவிக்கும்.'
    hi: 'यह {elder} की इमरजेंसी की ख़बर है। {who} ने कहा: "{news}"। नतीजा Kinward आपको बता देगा।'

  news_for_elder:
    purpose: help
    urgent: true
    courtesy: true
    slots: {who: names, news: news}
    en: 'Kinward has reached {who}, who says: "{news}". Please keep your phone near you.'
    ta: 'Kinward {who} அவர்களைத் தொடர்புகொண்டது. அவர் சொன்னது: "{news}". தொலைபேசியை அருகில் வைத்திருங்கள்.'
    hi: 'Kinward की {who} से बात हुई। उन्होंने कहा: "{news}"। कृपया फ़ोन अपने पास रखें।'

  noted_in_emergency:
    purpose: help
    urgent: true
    courtesy: true
    en: Kinward has noted that. The emergency is still open. If no ambulance is coming, call 108.
    ta: Kinward குறித்துக்கொண்டது. அவசர நிலை இன்னும் தொடர்கிறது. ஆம்புலன்ஸ் வரவில்லை என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward ने नोट कर लिया है। इमरजेंसी अभी जारी है। एम्बुलेंस न आ रही हो तो 108 पर फ़ोन करें।

  fine_noted:
    purpose: help
    urgent: true
    courtesy: true
    en: That is good to hear. Kinward will pass it on, and ask someone to make sure. If you feel unwell again, call 108.
    ta: கேட்க மகிழ்ச்சி. Kinward இதைத் தெரிவித்து, ஒருவரை உறுதிசெய்யச் சொல்லும். மீண்டும் உடம்பு சரியில்லை என்றால் 108-ஐ அழையுங்கள்.
    hi: सुनकर अच्छा लगा। Kinward यह आगे बता देगा और किसी से तसल्ली करने को कहेगा। फिर तबीयत बिगड़े तो 108 पर फ़ोन करें।

  says_fine:
    purpose: alerts
    urgent: true
    slots: &fine {who: names, contacts: contacts}
    options: [going, cant, false_alarm]
    en: &fine_en 'Kinward has heard from {who}, who now says "I am fine". Please ring or look in to make sure: {contacts}. The emergency stays open until someone has.'
    ta: &fine_ta 'இப்போது {who} "நலமாக இருக்கிறேன்" என்று சொல்கிறார். அழைத்தோ நேரில் பார்த்தோ உறுதிசெய்யுங்கள்: {contacts}. அதுவரை அவசர நிலை தொடரும்.'
    hi: &fine_hi 'अब {who} ने कहा है, "मैं ठीक हूँ"। कृपया फ़ोन करके या जाकर तसल्ली कर लें: {contacts}। तब तक इमरजेंसी जारी रहेगी।'

  says_fine_far:
    purpose: alerts
    urgent: true
    slots: *fine
    options: [take_charge, cant, false_alarm]
    en: *fine_en
    ta: *fine_ta
    hi: *fine_hi

  outcome:
    purpose: alerts
    urgent: true
    slots: {elder: names, who: names, outcome: outcome}
    en: "Kinward has closed the emergency for {elder}. The word from {who} is: {outcome}. Thank you."
    ta: "Kinward {elder} அவர்களின் அவசர நிலையை முடித்துவைத்தது. {who} சொன்ன தகவல்: {outcome}. உங்களுக்கு நன்றி."
    hi: "Kinward ने {elder} की इमरजेंसी बंद कर दी है। {who} ने बताया: {outcome}। आपका धन्यवाद।"

  outcome_for_elder:
    purpose: help
    urgent: true
    courtesy: true
    slots: {who: names, outcome: outcome}
    en: "Kinward has stopped calling people. The word from {who} is: {outcome}. You did right to tell us."
    ta: "Kinward மற்றவர்களை அழைப்பதை நிறுத்திவிட்டது. {who} சொன்ன தகவல்: {outcome}. நீங்கள் தெரிவித்தது சரிதான்."
    hi: "Kinward ने लोगों को फ़ोन करना बंद कर दिया है। {who} ने बताया: {outcome}। आपने बताकर सही किया।"

  which_hospital:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {elder: names}
    en: |
      Thank you. Kinward is telling everyone that {elder} is at hospital.
      > Which hospital is it? Reply with just its name.
    ta: |
      நன்றி. {elder} மருத்துவமனையில் இருக்கிறார் என்று Kinward எல்லோருக்கும் தெரிவிக்கிறது.
      > எந்த மருத்துவமனை? அதன் பெயரை மட்டும் அனுப்புங்கள்.
    hi: |
      धन्यवाद। Kinward सबको बता रहा है कि {elder} अस्पताल में हैं।
      > कौन-सा अस्पताल है? सिर्फ़ उसका नाम लिखकर भेजें।

  hospital_named:
    purpose: alerts
    urgent: true
    minimal: hospital_unnamed
    slots: {elder: names, who: names, hospital: text}
    en: 'Kinward has heard where {elder} is. The hospital, in the words of {who}, is "{hospital}". Please ring before you visit.'
    ta: 'இப்போது {elder} எங்கே இருக்கிறார் என்று தெரிந்தது. {who} சொன்ன மருத்துவமனை: "{hospital}". போவதற்கு முன் அழைத்துக் கேளுங்கள்.'
    hi: 'पता चला है कि {elder} कहाँ हैं। {who} के बताए अनुसार अस्पताल है: "{hospital}"। जाने से पहले फ़ोन कर लें।'

  hospital_unnamed:
    purpose: alerts
    urgent: true
    slots: {elder: names, who: names}
    en: To learn which hospital {elder} is at, please ask {who}, who has told Kinward.
    ta: எந்த மருத்துவமனையில் {elder} இருக்கிறார் என்று அறிய {who} அவர்களிடம் கேளுங்கள். அவர் Kinward-க்குச் சொல்லியுள்ளார்.
    hi: किस अस्पताल में {elder} हैं, यह {who} से पूछ लें। उन्होंने Kinward को बताया है।

  who_is_admitted:
    purpose: alerts
    courtesy: true
    slots: {choices: name_list}
    en: |
      Kinward needs to know who is in hospital. The elders at home are: {choices}.
      > Reply with the number.
    ta: |
      மருத்துவமனையில் இருப்பது யார் என்று Kinward-க்குத் தெரிய வேண்டும். வீட்டுப் பெரியவர்கள்: {choices}.
      > எண்ணை அனுப்புங்கள்.
    hi: |
      Kinward को जानना है कि अस्पताल में कौन हैं। घर के बुज़ुर्ग: {choices}।
      > नंबर लिखकर भेजें।

  still_admitted:
    purpose: alerts
    courtesy: true
    slots: {elder: names}
    options: [at_hospital, safe_at_home]
    en: Where is {elder} today? Kinward asks so that it alerts the right people.
    ta: இன்று {elder} எங்கே இருக்கிறார்? சரியானவர்களை எச்சரிக்கவே Kinward கேட்கிறது.
    hi: आज {elder} कहाँ हैं? Kinward इसलिए पूछ रहा है कि सही लोगों को अलर्ट कर सके।

  alert_drill:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [got_it]
    en: Kinward DRILL. This is only a practice, and nothing is wrong with {elder}. Do not go, and do not call an ambulance. Just tell us that this reached you.
    ta: Kinward ஒத்திகை. இது பயிற்சி மட்டுமே; {elder} அவர்களுக்கு ஒன்றும் இல்லை. போக வேண்டாம், ஆம்புலன்ஸ் அழைக்க வேண்டாம். இது வந்தது என்று மட்டும் சொல்லுங்கள்.
    hi: Kinward अभ्यास (DRILL)। यह सिर्फ़ अभ्यास है, {elder} को कुछ नहीं हुआ। जाना नहीं है, एम्बुलेंस नहीं बुलानी है। बस बताएँ कि यह आप तक पहुँचा।

  drill_thanks:
    purpose: help
    courtesy: true
    en: Thank you. That was only a drill. A real alert will come from this same number.
    ta: நன்றி. அது ஒத்திகை மட்டுமே. உண்மையான எச்சரிக்கையும் இதே எண்ணிலிருந்துதான் வரும்.
    hi: धन्यवाद। वह सिर्फ़ अभ्यास था। असली अलर्ट भी इसी नंबर से आएगा।

  drill_clean:
    purpose: updates
    slots: {elder: names}
    en: The Kinward drill for {elder} is over, and everyone answered.
    ta: Kinward-இன் {elder} அவர்களுக்கான ஒத்திகை முடிந்தது. எல்லோரும் பதில் அளித்தனர்.
    hi: Kinward का {elder} के लिए अभ्यास पूरा हुआ, और सबने जवाब दिया।

  drill_gaps:
    purpose: updates
    slots: {elder: names, contacts: contacts}
    en: "The Kinward drill for {elder} is over. These people were not reached: {contacts}. Please check their numbers, and that they have joined."
    ta: "Kinward-இன் {elder} அவர்களுக்கான ஒத்திகை முடிந்தது. இவர்களைத் தொடர்புகொள்ள முடியவில்லை: {contacts}. அவர்களின் எண்களையும், அவர்கள் சேர்ந்துவிட்டார்களா என்பதையும் சரிபாருங்கள்."
    hi: "Kinward का {elder} के लिए अभ्यास पूरा हुआ। इन तक बात नहीं पहुँची: {contacts}। कृपया इनके नंबर जाँचें, और देखें कि ये जुड़ चुके हैं।"
