labels:
  outcome:
    ended: {en: closed, ta: முடிக்கப்பட்டது, hi: बंद}
  teller:
    message: {en: a message, ta: ஒரு செய்தி, hi: एक संदेश}
    paper: {en: a paper, ta: ஓர் ஆவணம், hi: एक काग़ज़}
    clinician: {en: a clinician, ta: ஒரு மருத்துவர், hi: एक डॉक्टर}
  topic:
    death_to_check:
      en: They are said to have died. Please find out, and record it on their day-to-day page. Kinward has told nobody
      ta: அவர் இறந்துவிட்டதாகச் சொல்லப்படுகிறது. உறுதிசெய்து அவரது தினசரிப் பக்கத்தில் பதியுங்கள். Kinward யாரிடமும் சொல்லவில்லை
      hi: उनके निधन की बात कही गई है। कृपया पता करें और उनके रोज़मर्रा पेज पर दर्ज करें। Kinward ने किसी को नहीं बताया है
    death_undone:
      en: A mistake about them has been put right. Please book again any appointment that was called off, and check their bills, their claim and the doctor's QR
      ta: அவரைப் பற்றிய ஒரு தவறு திருத்தப்பட்டது. ரத்தான சந்திப்புகளை மீண்டும் பதிவு செய்து, பில்கள், கிளெய்ம், மருத்துவருக்கான QR ஆகியவற்றைச் சரிபாருங்கள்
      hi: उनके बारे में हुई एक ग़लती सुधार दी गई है। रद्द हुई अपॉइंटमेंट फिर से बुक करें, और बिल, क्लेम और डॉक्टर का QR जाँच लें
    ring_about_her:
      en: Someone needs to speak to the family about them. Please ring as Kinward's message asks
      ta: அவரைப் பற்றி ஒருவர் குடும்பத்திடம் பேச வேண்டும். Kinward செய்தியில் கேட்டபடி அழையுங்கள்
      hi: किसी को उनके बारे में परिवार से बात करनी है। कृपया Kinward के संदेश के अनुसार फ़ोन करें

options:
  has_died: {en: "Yes, it is so", ta: "ஆம், உண்மைதான்", hi: "हाँ, यह सच है"}
  has_not_died: {en: It is a mistake, ta: இது தவறான தகவல், hi: यह ग़लत ख़बर है}

entries:
  death_heard:
    purpose: replies
    courtesy: true
    slots: {elder: names, who: names}
    en: We are very sorry to read this. Kinward has paused its routine messages to {elder}, and has asked {who} to ring you. It will not give the news to the family. If you are not certain, call 108 now.
    ta: இதைப் படித்து மிகவும் வருந்துகிறோம். {elder} அவர்களுக்கான வழக்கமான செய்திகளை Kinward நிறுத்தி வைத்து, உங்களை அழைக்கும்படி {who} அவர்களிடம் கேட்டுள்ளது. குடும்பத்திடம் அது இந்தச் செய்தியைச் சொல்லாது. உறுதியாகத் தெரியவில்லை என்றால் உடனே 108-ஐ அழையுங்கள்.
    hi: यह पढ़कर हमें बहुत दुख हुआ। Kinward ने {elder} को जाने वाले रोज़ के संदेश रोक दिए हैं और {who} से आपको फ़ोन करने को कहा है। वह परिवार को यह ख़बर नहीं देगा। पक्का न हो तो अभी 108 पर फ़ोन करें।

  death_to_check:
    purpose: alerts
    urgent: true
    slots: {elder: names, teller: teller, contacts: contacts}
    options: [has_died, has_not_died, cant]
    en: "Kinward has a report, from {teller}, that {elder} has died. Who to ring: {contacts}. Kinward has told nobody, and has paused routine messages. Please find out before you answer. Confirming stops every check-in, reminder, booking and automatic payment."
    ta: "Kinward-க்கு {teller} மூலம், {elder} இறந்துவிட்டதாகத் தகவல் வந்துள்ளது. அழைக்க வேண்டியவர்: {contacts}. Kinward யாரிடமும் சொல்லவில்லை; வழக்கமான செய்திகளை நிறுத்தி வைத்துள்ளது. விசாரித்த பிறகு பதில் சொல்லுங்கள். உறுதி செய்தால் விசாரிப்பு, நினைவூட்டல், முன்பதிவு, தானியங்கிக் கட்டணம் எல்லாம் நிற்கும்."
    hi: "Kinward को {teller} से ख़बर मिली है कि {elder} का निधन हो गया है। किसे फ़ोन करें: {contacts}। Kinward ने किसी को नहीं बताया है और रोज़ के संदेश रोक दिए हैं। पता करके ही जवाब दें। पुष्टि करने पर हालचाल, रिमाइंडर, बुकिंग और अपने-आप होने वाले भुगतान सब रुक जाएँगे।"

  confirm_death:
    purpose: replies
    weighty: true
    slots: {elder: names}
    options: [has_died, has_not_died]
    en: We are very sorry if we have understood rightly. Kinward has paused its routine messages, and will tell nobody. When you are ready, please confirm that {elder} has died. That stops every check-in, reminder, booking and automatic payment. If you are not certain, call 108 now.
    ta: நாங்கள் புரிந்துகொண்டது சரி என்றால் மிகவும் வருந்துகிறோம். வழக்கமான செய்திகளை Kinward நிறுத்தி வைத்துள்ளது; யாரிடமும் சொல்லாது. முடியும்போது, {elder} காலமானதை உறுதி செய்யுங்கள். அதன் பிறகு விசாரிப்பு, நினைவூட்டல், முன்பதிவு, தானியங்கிக் கட்டணம் எல்லாம் நிற்கும். உறுதியாகத் தெரியவில்லை என்றால் உடனே 108-ஐ அழையுங்கள்.
    hi: अगर हमने ठीक समझा है तो हमें बहुत दुख है। Kinward ने रोज़ के संदेश रोक दिए हैं और किसी को नहीं बताएगा। जब आप तैयार हों, पुष्टि करें कि {elder} का निधन हो गया है। इससे हालचाल, रिमाइंडर, बुकिंग और अपने-आप होने वाले भुगतान सब रुक जाएँगे। पक्का न हो तो अभी 108 पर फ़ोन करें।

  ring_about_her:
    purpose: alerts
    urgent: true
    slots: {elder: names, contacts: contacts}
    options: [done, cant]
    en: Please ring {contacts} now. They have written to Kinward about {elder}, and it is something to hear from a person. Say here when you have spoken.
    ta: இப்போதே {contacts} அவர்களை அழையுங்கள். அவர் {elder} பற்றி Kinward-க்கு எழுதியுள்ளார்; அதை அவரிடமே கேட்பது நல்லது. பேசிய பிறகு இங்கே சொல்லுங்கள்.
    hi: कृपया अभी {contacts} को फ़ोन करें। उन्होंने Kinward को {elder} के बारे में लिखा है, और यह बात उन्हीं से सुनना ठीक है। बात हो जाए तो यहाँ बताएँ।

  ring_the_hospital:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [done, cant]
    en: Please ring the hospital now, or whoever is with {elder}. There is something to hear from a person. Say here when you have spoken.
    ta: இப்போதே மருத்துவமனையையோ {elder} அவர்களுடன் இருப்பவரையோ அழையுங்கள். நேரடியாகக் கேட்க வேண்டிய ஒரு தகவல் உள்ளது. பேசிய பிறகு இங்கே சொல்லுங்கள்.
    hi: कृपया अभी अस्पताल को, या जो {elder} के साथ हैं उन्हें फ़ोन करें। एक बात है जो उन्हीं से सुनना ठीक है। बात हो जाए तो यहाँ बताएँ।

  start_again:
    purpose: replies
    weighty: true
    slots: {elder: names}
    options: ["yes", "no"]
    en: Kinward has paused its routine messages to {elder} for now. After what you have heard, should it start them again?
    ta: இப்போதைக்கு {elder} அவர்களுக்கான வழக்கமான செய்திகளை Kinward நிறுத்தி வைத்துள்ளது. நீங்கள் கேட்டதை வைத்து, அவற்றை மீண்டும் தொடங்கலாமா?
    hi: Kinward ने अभी {elder} को जाने वाले रोज़ के संदेश रोक रखे हैं। आपने जो सुना उसके बाद, क्या उन्हें फिर शुरू करें?

  death_recorded:
    purpose: replies
    courtesy: true
    slots: {elder: names}
    en: Kinward has stopped every check-in, reminder, booking and automatic payment for {elder}. It has told nobody, and will not. The record and any insurance claim stay available. We are very sorry.
    ta: Kinward இனி {elder} அவர்களுக்கான விசாரிப்பு, நினைவூட்டல், முன்பதிவு, தானியங்கிக் கட்டணம் எதையும் செய்யாது. யாரிடமும் சொல்லவில்லை, சொல்லவும் மாட்டோம். பதிவும் காப்பீட்டுக் கோரிக்கையும் அப்படியே இருக்கும். மிகவும் வருந்துகிறோம்.
    hi: Kinward ने {elder} के लिए हालचाल, रिमाइंडर, बुकिंग और अपने-आप होने वाले भुगतान सब रोक दिए हैं। उसने किसी को नहीं बताया है, न बताएगा। रिकॉर्ड और बीमा का दावा उपलब्ध रहेंगे। हमें बहुत दुख है।

  routine_resumed:
    purpose: replies
    courtesy: true
    slots: {elder: names}
    en: Thank you, and we are sorry for the alarm. Kinward will carry on as before for {elder} from now.
    ta: நன்றி; பதற்றத்துக்கு மன்னிக்கவும். இனி {elder} அவர்களுக்கு Kinward முன்போலவே தொடரும்.
    hi: धन्यवाद, और घबराहट के लिए क्षमा करें। अब से Kinward पहले की तरह {elder} के लिए काम करेगा।
