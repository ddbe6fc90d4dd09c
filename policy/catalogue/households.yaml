labels:
  topic:
    stopped:
      en: They have stopped Kinward's messages, so they will not be alerted
      ta: அவர் Kinward செய்திகளை நிறுத்திவிட்டார்; அவருக்கு எச்சரிக்கை போகாது
      hi: उन्होंने Kinward के संदेश बंद कर दिए हैं, इसलिए उन्हें अलर्ट नहीं जाएगा
    dead_number:
      en: Their number no longer works, so they cannot be alerted
      ta: அவரது எண் வேலை செய்யவில்லை; அவருக்கு எச்சரிக்கை அனுப்ப முடியாது
      hi: उनका नंबर अब काम नहीं करता, इसलिए उन्हें अलर्ट नहीं भेजा जा सकता
    unplaced_message:
      en: A person in several households did not say which one a message was for
      ta: பல குடும்பங்களில் உள்ள ஒருவர், தன் செய்தி எந்தக் குடும்பத்துக்கு என்று சொல்லவில்லை
      hi: कई परिवारों से जुड़े एक व्यक्ति ने नहीं बताया कि संदेश किस परिवार के लिए है
  cover:
    nobody_nearby:
      en: There is now nobody nearby to alert
      ta: எச்சரிக்க இப்போது அருகில் யாரும் இல்லை
      hi: अब पास में अलर्ट करने के लिए कोई नहीं है
    someone_nearby:
      en: Someone nearby can still be alerted
      ta: அருகில் உள்ள ஒருவரை இன்னும் எச்சரிக்க முடியும்
      hi: पास में किसी को अब भी अलर्ट किया जा सकता है

options:
  agree:
    en: Yes, I agree
    ta: ஆம், சம்மதம்
    hi: हाँ, मंज़ूर है
    means: "yes"
    words: [agree, agreed, accept, சம்மதம், ஒப்புக்கொள்கிறேன், sammatham, मंज़ूर, सहमत, manzoor, sahmat]
  decline:
    en: No, thank you
    ta: வேண்டாம்
    hi: नहीं, धन्यवाद
    means: "no"
    words: [no thank you, do not agree, dont agree, vendam, venaam, नहीं चाहिए, nahi chahiye]
  everyone_here:
    en: All of us
    ta: எல்லோரும்
    hi: हम सब
    words: [both, both of us, all, இருவரும், ரெண்டு பேரும், rendu perum, ellorum, दोनों, हम दोनों, dono, hum dono, hum sab]

entries:
  stranger:
    purpose: service
    courtesy: true
    en: Kinward helps families care for a parent. This number is not registered, so your message was not kept. In an emergency call 108.
    ta: Kinward பெற்றோரைக் கவனிக்கக் குடும்பங்களுக்கு உதவுகிறது. உங்கள் எண் பதிவில் இல்லை. அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward माता-पिता की देखभाल में परिवारों की मदद करता है। आपका नंबर दर्ज नहीं है। आपात स्थिति में 108 पर फ़ोन करें।

  invite_elder:
    purpose: service
    slots: {by: adder}
    options: [agree, decline]
    en: |
      You have been listed by {by} with Kinward, which finds someone to help if you are unwell.
      If you agree, it will keep what you send and reply to you. In an emergency it may show a doctor your allergies, medicines and conditions. You can stop at any time.
      Do you agree?
      > If you answer by voice note, an AI service may listen to it.
    ta: |
      உங்களை {by} Kinward-இல் சேர்த்துள்ளார். உடல்நிலை சரியில்லை என்றால் அது உதவிக்கு ஆள் தேடும்.
      நீங்கள் சம்மதித்தால், நீங்கள் அனுப்புவதைச் சேமித்துப் பதில் அளிக்கும். அவசர நேரத்தில் உங்கள் ஒவ்வாமை, மருந்து, நோய் விவரங்களை மருத்துவரிடம் காட்டலாம். எப்போது வேண்டுமானாலும் நிறுத்தலாம்.
      சம்மதமா?
      > குரல் பதிவில் பதில் சொன்னால், அதை ஓர் AI சேவை கேட்கக்கூடும்.
    hi: |
      आपका नाम {by} ने Kinward में जोड़ा है। तबीयत ख़राब होने पर यह मदद के लिए किसी को बुलाता है।
      आप सहमत हों तो यह आपके भेजे संदेश रखेगा और जवाब देगा। आपात स्थिति में यह डॉक्टर को आपकी एलर्जी, दवाएँ और बीमारियाँ दिखा सकता है। आप कभी भी बंद कर सकते हैं।
      क्या आपको मंज़ूर है?
      > वॉइस नोट से जवाब देंगे तो उसे एक AI सेवा सुन सकती है।

  invite_family:
    purpose: service
    slots: {elder: names, by: adder}
    options: [agree, decline]
    en: |
      You have been listed by {by} with Kinward as family of {elder}.
      If you agree, you will get emergency alerts and calls at any hour, updates, bills and insurance news, and Kinward will keep what you send. You can stop at any time.
      Do you agree?
      > If you answer by voice note, an AI service may listen to it.
    ta: |
      Kinward-இல் {by} உங்களை {elder} அவர்களின் குடும்பத்தினராகச் சேர்த்துள்ளார்.
      சம்மதித்தால், எந்த நேரத்திலும் அவசரச் செய்திகளும் அழைப்புகளும் வரும்; தகவல்கள், பில், காப்பீட்டு விவரங்களும் வரும். நீங்கள் அனுப்புவது சேமிக்கப்படும். எப்போது வேண்டுமானாலும் நிறுத்தலாம்.
      சம்மதமா?
      > குரல் பதிவில் பதில் சொன்னால், அதை ஓர் AI சேவை கேட்கக்கூடும்.
    hi: |
      Kinward में {by} ने आपका नाम {elder} के परिवार में दर्ज किया है।
      आप सहमत हों तो आपको किसी भी समय आपात संदेश और फ़ोन आएँगे, साथ ही हालचाल, बिल और बीमा की ख़बरें भी। आपके भेजे संदेश रखे जाएँगे। आप कभी भी बंद कर सकते हैं।
      क्या आपको मंज़ूर है?
      > वॉइस नोट से जवाब देंगे तो उसे एक AI सेवा सुन सकती है।

  invite_responder:
    purpose: service
    slots: {elder: names, by: adder}
    options: [agree, decline]
    en: |
      You have been listed by {by} with Kinward as someone nearby who could help {elder}.
      If you agree, you will get a message and a call in an emergency, at any hour, and Kinward will keep what you send. You can stop at any time.
      Do you agree?
      > If you answer by voice note, an AI service may listen to it.
    ta: |
      அருகில் இருந்து {elder} அவர்களுக்கு உதவக்கூடியவராக {by} உங்களை Kinward-இல் சேர்த்துள்ளார்.
      சம்மதித்தால், அவசர நேரத்தில் இரவு பகல் எப்போதும் செய்தியும் அழைப்பும் வரும். நீங்கள் அனுப்புவது சேமிக்கப்படும். எப்போது வேண்டுமானாலும் நிறுத்தலாம்.
      சம்மதமா?
      > குரல் பதிவில் பதில் சொன்னால், அதை ஓர் AI சேவை கேட்கக்கூடும்.
    hi: |
      Kinward में {by} ने आपका नाम ऐसे पड़ोसी के रूप में दर्ज किया है जो {elder} की मदद कर सकते हैं।
      आप सहमत हों तो आपात स्थिति में किसी भी समय आपको संदेश और फ़ोन आएगा। आपके भेजे संदेश रखे जाएँगे। आप कभी भी बंद कर सकते हैं।
      क्या आपको मंज़ूर है?
      > वॉइस नोट से जवाब देंगे तो उसे एक AI सेवा सुन सकती है।

  invitation_declined:
    purpose: service
    courtesy: true
    en: Kinward will not contact you. If you change your mind, send START on WhatsApp.
    ta: Kinward உங்களைத் தொடர்புகொள்ளாது. மனம் மாறினால் WhatsApp-இல் START என்று அனுப்புங்கள்.
    hi: Kinward आपसे संपर्क नहीं करेगा। मन बदले तो WhatsApp पर START भेजें।

  who_agrees:
    purpose: service
    slots: {choices: name_list, all: text}
    en: |
      This phone is shared, and each person agrees for themselves. Who is agreeing?
      The people on it are: {choices}. For all of you, the number is {all}.
      > Reply with a number, or with "all of us".
    ta: |
      இந்தத் தொலைபேசியைப் பலர் பயன்படுத்துகிறீர்கள். ஒவ்வொருவரும் தனியாகச் சம்மதிக்க வேண்டும். சம்மதிப்பது யார்?
      இதில் உள்ளவர்கள்: {choices}. எல்லோரும் என்றால் எண் {all}.
      > எண்ணையோ "எல்லோரும்" என்றோ அனுப்புங்கள்.
    hi: |
      यह फ़ोन साझा है, और हर व्यक्ति अपनी सहमति ख़ुद देता है। सहमति कौन दे रहा है?
      इस पर ये लोग हैं: {choices}। आप सबके लिए नंबर {all} है।
      > नंबर लिखकर भेजें, या "हम सब" लिखें।

  welcome:
    purpose: service
    courtesy: true
    slots: {elder: names}
    en: Thank you. Kinward will alert you if {elder} needs help. Please save this number. To leave, send STOP on WhatsApp.
    ta: நன்றி. {elder} அவர்களுக்கு உதவி தேவைப்பட்டால் Kinward உங்களுக்குத் தெரிவிக்கும். இந்த எண்ணைச் சேமித்து வையுங்கள். விலக, WhatsApp-இல் STOP என்று அனுப்புங்கள்.
    hi: धन्यवाद। {elder} को मदद की ज़रूरत होने पर Kinward आपको बताएगा। यह नंबर सेव कर लें। छोड़ना हो तो WhatsApp पर STOP भेजें।

  welcome_elders:
    purpose: service
    courtesy: true
    en: Thank you. If you ever feel unwell, write or ring here and Kinward will find someone. To leave, send STOP on WhatsApp.
    ta: நன்றி. உடல்நிலை சரியில்லை என்றால் இங்கே எழுதுங்கள் அல்லது அழையுங்கள்; Kinward உதவிக்கு ஆள் தேடும். விலக, WhatsApp-இல் STOP என்று அனுப்புங்கள்.
    hi: धन्यवाद। कभी तबीयत ठीक न लगे तो यहाँ लिखें या फ़ोन करें, Kinward किसी को बुलाएगा। छोड़ना हो तो WhatsApp पर STOP भेजें।

  welcome_elder:
    purpose: service
    courtesy: true
    options: ["yes", "no"]
    en: |
      Thank you. If you ever feel unwell, write or ring here and Kinward will find someone. To leave, send STOP on WhatsApp.
      In an emergency, may it also tell your neighbours what is wrong?
    ta: |
      நன்றி. உடல்நிலை சரியில்லை என்றால் இங்கே எழுதுங்கள் அல்லது அழையுங்கள்; Kinward உதவிக்கு ஆள் தேடும். விலக, WhatsApp-இல் STOP என்று அனுப்புங்கள்.
      அவசர நேரத்தில், என்ன பிரச்சினை என்பதை அக்கம்பக்கத்தாரிடமும் சொல்லலாமா?
    hi: |
      धन्यवाद। कभी तबीयत ठीक न लगे तो यहाँ लिखें या फ़ोन करें, Kinward किसी को बुलाएगा। छोड़ना हो तो WhatsApp पर STOP भेजें।
      आपात स्थिति में क्या यह पड़ोसियों को भी बता सकता है कि तकलीफ़ क्या है?

  choice_noted:
    purpose: service
    courtesy: true
    en: Thank you. Kinward has noted your choice.
    ta: நன்றி. உங்கள் விருப்பத்தை Kinward பதிவு செய்துவிட்டது.
    hi: धन्यवाद। Kinward ने आपकी पसंद दर्ज कर ली है।

  stopped:
    purpose: service
    courtesy: true
    en: Kinward has stopped all messages and calls to this phone, emergency alerts included. To keep just those, send EMERGENCIES ONLY on WhatsApp. To have everything again, send START.
    ta: இந்தத் தொலைபேசிக்கான எல்லாச் செய்திகளையும் அழைப்புகளையும் Kinward நிறுத்திவிட்டது; அவசர எச்சரிக்கைகளும் வராது. அவை மட்டும் வேண்டும் என்றால் WhatsApp-இல் "அவசரம் மட்டும்" என்று அனுப்புங்கள். எல்லாம் மீண்டும் வர START என்று அனுப்புங்கள்.
    hi: Kinward ने इस फ़ोन पर सारे संदेश और कॉल बंद कर दिए हैं, आपात अलर्ट भी। सिर्फ़ वे चाहिए तो WhatsApp पर "सिर्फ़ इमरजेंसी" भेजें। सब कुछ फिर से चाहिए तो START भेजें।

  still_stopped:
    purpose: service
    courtesy: true
    en: This phone has stopped Kinward, so your message was not passed on. To use it again, send START on WhatsApp. In an emergency call 108.
    ta: இந்தத் தொலைபேசியில் Kinward நிறுத்தப்பட்டுள்ளதால் உங்கள் செய்தி யாருக்கும் அனுப்பப்படவில்லை. மீண்டும் பயன்படுத்த WhatsApp-இல் START என்று அனுப்புங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: इस फ़ोन पर Kinward बंद है, इसलिए आपका संदेश आगे नहीं भेजा गया। फिर से चलाने के लिए WhatsApp पर START भेजें। आपात स्थिति में 108 पर फ़ोन करें।

  resumed:
    purpose: service
    courtesy: true
    en: Kinward is on for this phone. You will get what you have agreed to, and nothing more.
    ta: இந்தத் தொலைபேசியில் Kinward இயங்குகிறது. நீங்கள் சம்மதித்தவை மட்டுமே வரும்.
    hi: इस फ़ोन पर Kinward चालू है। आपको वही मिलेगा जिसकी आपने सहमति दी है।

  emergencies_only:
    purpose: service
    courtesy: true
    en: Kinward will contact this phone in emergencies only. To have everything again, send START on WhatsApp.
    ta: அவசர நேரத்தில் மட்டுமே Kinward இந்தத் தொலைபேசியைத் தொடர்புகொள்ளும். எல்லாம் மீண்டும் வர WhatsApp-இல் START என்று அனுப்புங்கள்.
    hi: Kinward इस फ़ोन पर सिर्फ़ आपात स्थिति में संपर्क करेगा। सब कुछ फिर से चाहिए तो WhatsApp पर START भेजें।

  cover_gap:
    purpose: updates
    slots: {who: names, topic: topic, cover: cover}
    en: |
      Kinward can no longer reach {who}. Why this matters: {topic}.
      As things stand: {cover}. Please talk to them, or add someone else.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward-ஆல் இனி {who} அவர்களைத் தொடர்புகொள்ள முடியாது. காரணம்: {topic}.
      இப்போதைய நிலை: {cover}. அவரிடம் பேசுங்கள், அல்லது வேறு ஒருவரைச் சேருங்கள்.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward अब {who} से संपर्क नहीं कर सकता। वजह: {topic}।
      अभी की स्थिति: {cover}। कृपया उनसे बात करें, या किसी और को जोड़ें।
      > काम हो जाए तो "हो गया" लिखकर भेजें।

  which_household:
    purpose: service
    slots: {choices: text}
    en: |
      Which household is your message about? Yours are: {choices}.
      > Reply with its number.
    ta: |
      உங்கள் செய்தி எந்தக் குடும்பம் பற்றியது? உங்களுடையவை: {choices}.
      > அதன் எண்ணை அனுப்புங்கள்.
    hi: |
      आपका संदेश किस परिवार के बारे में है? आपके परिवार: {choices}।
      > उसका नंबर लिखकर भेजें।

  which_household_now:
    purpose: help
    urgent: true
    minimal: ambulance_only
    slots: {choices: text}
    en: |
      Someone in India must call 108 for an ambulance now. Which household is this about? Yours are: {choices}.
      > Reply with its number.
      With no answer in a minute, Kinward alerts them all.
    ta: |
      இந்தியாவில் உள்ள ஒருவர் உடனே 108-ஐ அழைத்து ஆம்புலன்ஸ் கேட்க வேண்டும். இது எந்தக் குடும்பம் பற்றியது? உங்களுடையவை: {choices}.
      > அதன் எண்ணை அனுப்புங்கள்.
      ஒரு நிமிடத்தில் பதில் இல்லை என்றால் Kinward எல்லோரையும் எச்சரிக்கும்.
    hi: |
      भारत में किसी को एम्बुलेंस के लिए अभी 108 पर फ़ोन करना होगा। यह किस परिवार के बारे में है? आपके परिवार: {choices}।
      > उसका नंबर लिखकर भेजें।
      एक मिनट में जवाब न मिला तो Kinward सबको अलर्ट कर देगा।
