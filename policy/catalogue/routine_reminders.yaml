labels:
  purpose:
    reminders: {en: "Reminders of medicines, refills and visits", ta: "மருந்து, மருத்துவர் சந்திப்பு நினைவூட்டல்கள்", hi: "दवा और डॉक्टर से मिलने की याद दिलाना"}
    medicines_aloud: {en: Saying your medicines' names on a call, ta: அழைப்பில் மருந்துப் பெயர்களைச் சொல்வது, hi: फ़ोन पर दवाओं के नाम बोलना}
  part_of_day:
    morning: {en: morning, ta: காலை, hi: सुबह}
    afternoon: {en: afternoon, ta: மதியம், hi: दोपहर}
    evening: {en: evening, ta: மாலை, hi: शाम}
    night: {en: night, ta: இரவு, hi: रात}
  list_page:
    title: {en: Your medicines, ta: உங்கள் மருந்துகள், hi: आपकी दवाइयाँ}
    other: {en: No daily reminder, ta: தினசரி நினைவூட்டல் இல்லை, hi: इनकी रोज़ याद नहीं दिलाई जाती}
    visits: {en: Follow-up visits, ta: மருத்துவர் சந்திப்புகள், hi: डॉक्टर से अगली मुलाक़ात}
    until: {en: "until {day}", ta: "{day} வரை", hi: "{day} तक"}
    none: {en: No prescription has been confirmed yet., ta: இன்னும் எந்த மருந்துச் சீட்டும் உறுதி செய்யப்படவில்லை., hi: अभी किसी पर्चे की पुष्टि नहीं हुई है।}
    source:
      en: Copied from your prescriptions. If the paper says something else, follow the paper and ask your doctor.
      ta: உங்கள் மருந்துச் சீட்டிலிருந்து எடுத்தது. சீட்டில் வேறு மாதிரி இருந்தால் சீட்டைப் பின்பற்றி, மருத்துவரிடம் கேளுங்கள்.
      hi: यह आपके पर्चों से लिया गया है। पर्चे में कुछ और हो तो पर्चा मानें और डॉक्टर से पूछें।
  errand:
    visit:
      en: "A follow-up visit to the doctor is due on {day}."
      ta: "{day} அன்று மருத்துவரை மீண்டும் பார்க்க வேண்டும்."
      hi: "{day} को डॉक्टर को दोबारा दिखाना है।"
    refill:
      en: "A month's supply of a medicine may run out about {day}. Please see what is left."
      ta: "ஒரு மருந்து {day} வாக்கில் தீரலாம். எவ்வளவு மீதம் உள்ளது என்று பாருங்கள்."
      hi: "एक दवा {day} के आसपास ख़त्म हो सकती है। देख लें कि कितनी बची है।"
  topic:
    missed_doses:
      en: They have not confirmed their medicines three times running. Please ring them
      ta: தொடர்ந்து மூன்று முறை மருந்து சாப்பிட்டதாகச் சொல்லவில்லை. அவரை அழையுங்கள்
      hi: उन्होंने लगातार तीन बार दवा लेने की पुष्टि नहीं की। कृपया उन्हें फ़ोन करें

options:
  dose_taken:
    en: Taken
    ta: சாப்பிட்டேன்
    hi: ले ली
    means: "yes"
    words: [took, took them, taken them, tablets taken, took tablets, medicines taken, போட்டாச்சு, pottachu, potachu, le li, le liya, kha li, खा ली]
  dose_not_taken:
    en: Not taken
    ta: சாப்பிடவில்லை
    hi: नहीं ली
    means: "no"
    words: [not taken yet, didnt take, did not take, forgot, சாப்பிடல, போடல, podala, nahi li, bhool gayi, भूल गई]

entries:
  offer_reminders:
    purpose: replies
    slots: {elder: said_to}
    options: ["yes", "no"]
    en: Kinward can remind {elder} of medicines, refills and visits to the doctor. No message names a medicine. If three doses in a row are not confirmed, it tells the family. Would you like that?
    ta: மருந்து நேரம், மருந்து வாங்குவது, மருத்துவர் சந்திப்பு ஆகியவற்றை {elder} Kinward நினைவூட்டலாம். செய்தியில் மருந்துப் பெயர் இருக்காது. தொடர்ந்து மூன்று வேளை உறுதி செய்யாவிட்டால் குடும்பத்திடம் சொல்லும். இது வேண்டுமா?
    hi: आप चाहें तो Kinward {elder} दवा लेने, दवा मँगाने और डॉक्टर को दिखाने की याद दिला सकता है। संदेश में दवा का नाम नहीं होगा। लगातार तीन ख़ुराक की पुष्टि न हो तो परिवार को बताएगा। क्या आप यह चाहेंगे?

  reminders_on:
    purpose: service
    courtesy: true
    en: |
      Reminders are on, one for each time of day that has medicines. If three in a row are not confirmed, Kinward tells the family.
      > To hear the names on a call, send SAY THE NAMES. To end them, send STOP REMINDERS.
    ta: |
      நினைவூட்டல்கள் தொடங்கின; மருந்து உள்ள ஒவ்வொரு வேளைக்கும் ஒன்று. தொடர்ந்து மூன்று வேளை உறுதி செய்யாவிட்டால் Kinward குடும்பத்திடம் சொல்லும்.
      > பெயர்களை அழைப்பில் கேட்க "பெயர்களைச் சொல்" என்று அனுப்புங்கள். நிறுத்த "ரிமைண்டர் வேண்டாம்" என்று அனுப்புங்கள்.
    hi: |
      याद दिलाना चालू है, दवा के हर समय पर एक बार। लगातार तीन बार पुष्टि न हो तो Kinward परिवार को बताएगा।
      > फ़ोन पर नाम सुनने के लिए "नाम बोलो" लिखें। बंद करने के लिए "रिमाइंडर बंद" लिखें।

  reminders_on_but_empty:
    purpose: service
    courtesy: true
    en: Reminders are on, but Kinward has no confirmed prescription, so there will be none for medicines yet. Please send a photo of the prescription.
    ta: நினைவூட்டல்கள் தொடங்கின. ஆனால் உறுதி செய்த மருந்துச் சீட்டு Kinward-இடம் இல்லாததால் மருந்துக்கு இன்னும் வராது. சீட்டின் படத்தை அனுப்புங்கள்.
    hi: याद दिलाना चालू है, पर Kinward के पास कोई पक्का पर्चा नहीं है, इसलिए दवा की याद अभी नहीं आएगी। कृपया पर्चे की फ़ोटो भेजें।

  reminders_off:
    purpose: service
    courtesy: true
    en: Kinward has ended the reminders. To start again, send REMINDERS.
    ta: நினைவூட்டல்களை Kinward நிறுத்திவிட்டது. மீண்டும் தொடங்க "ரிமைண்டர்" என்று அனுப்புங்கள்.
    hi: Kinward ने याद दिलाना बंद कर दिया है। फिर शुरू करने के लिए "रिमाइंडर" लिखें।

  names_aloud:
    purpose: service
    courtesy: true
    en: Each reminder will now be a call that says your medicines' names. Whoever picks up will hear them, and so may your voicemail. To end that, send NO NAMES.
    ta: இனி ஒவ்வொரு நினைவூட்டலும் மருந்துப் பெயர்களைச் சொல்லும் அழைப்பாக வரும். போனை எடுப்பவர் யாரானாலும் கேட்பார்; வாய்ஸ்மெயிலிலும் பதிவாகலாம். நிறுத்த "பெயர்கள் வேண்டாம்" என்று அனுப்புங்கள்.
    hi: अब हर रिमाइंडर एक फ़ोन होगा जिसमें दवाओं के नाम बोले जाएँगे। जो भी फ़ोन उठाएगा वह सुनेगा, और वॉइसमेल में भी जा सकता है। बंद करने के लिए "नाम मत बोलो" लिखें।

  dose_listed:
    purpose: reminders
    scheduled: true
    weighty: true
    slots: {elder: names, part: part_of_day, link: link}
    options: &doses [dose_taken, dose_not_taken]
    en: |
      Hello {elder}, this is Kinward's reminder of your {part} medicines.
      Your list is at {link} if you need it.
      Have you taken them?
    ta: |
      வணக்கம் {elder}, இது உங்கள் {part} மருந்துக்கான Kinward நினைவூட்டல்.
      மருந்துப் பட்டியல் {link} என்ற இணைப்பில் உள்ளது.
      மருந்து சாப்பிட்டீர்களா?
    hi: |
      नमस्ते {elder}, Kinward आपको {part} की दवा याद दिला रहा है।
      आपकी सूची {link} पर है।
      क्या आपने दवा ले ली?

  dose_aloud:
    purpose: reminders
    scheduled: true
    weighty: true
    exception: medicines_aloud
    minimal: dose_listed
    slots: {elder: names, part: part_of_day, link: link, medicines: medicine_names}
    options: *doses
    en: |
      Hello {elder}, this is Kinward's reminder. For the {part}, your prescription lists {medicines}.
      Your list is at {link} if you need it.
      Have you taken them?
    ta: |
      வணக்கம் {elder}, இது Kinward நினைவூட்டல். உங்கள் சீட்டில் {part} வேளைக்கு {medicines} உள்ளது.
      மருந்துப் பட்டியல் {link} என்ற இணைப்பில் உள்ளது.
      அவற்றைச் சாப்பிட்டீர்களா?
    hi: |
      नमस्ते {elder}, Kinward याद दिला रहा है। आपके पर्चे में {part} के लिए {medicines} लिखा है।
      आपकी सूची {link} पर है।
      क्या आपने ये ले लीं?

  dose_noted:
    purpose: service
    courtesy: true
    en: Thank you, Kinward has noted that.
    ta: நன்றி, Kinward குறித்துக்கொண்டது.
    hi: धन्यवाद, Kinward ने नोट कर लिया है।

  no_dose_noted:
    purpose: service
    courtesy: true
    en: Kinward has noted that. If something is in the way, write it here and a person will get back to you.
    ta: Kinward குறித்துக்கொண்டது. ஏதாவது சிரமம் இருந்தால் இங்கே எழுதுங்கள்; ஒருவர் உங்களைத் தொடர்புகொள்வார்.
    hi: Kinward ने नोट कर लिया है। कोई दिक़्क़त हो तो यहाँ लिखें, कोई व्यक्ति आपसे बात करेगा।

  coming_up:
    purpose: reminders
    scheduled: true
    slots: {elder: names, errands: errand_list, link: link}
    en: |
      Hello {elder}, this is a reminder from Kinward.
      {errands}
      The details are at {link} if you need them.
    ta: |
      வணக்கம் {elder}, இது Kinward-இன் நினைவூட்டல்.
      {errands}
      விவரங்கள் {link} என்ற இணைப்பில் உள்ளன.
    hi: |
      नमस्ते {elder}, Kinward आपको याद दिला रहा है।
      {errands}
      पूरी जानकारी {link} पर है।

  medicines_link:
    purpose: replies
    courtesy: true
    slots: {link: link}
    en: Your list of medicines is at {link} for the next two days at least.
    ta: உங்கள் மருந்துப் பட்டியல் {link} என்ற இணைப்பில் குறைந்தது இரண்டு நாட்கள் இருக்கும்.
    hi: आपकी दवाओं की सूची {link} पर कम से कम दो दिन तक रहेगी।

  doses_missed:
    purpose: updates
    slots: {elder: names, count: how_many, contacts: contacts}
    en: Kinward has asked {elder} about medicines {count} times in a row, and each time heard "not taken" or nothing. Please ring {contacts} when you can.
    ta: Kinward தொடர்ந்து {count} முறை {elder} அவர்களிடம் மருந்து பற்றிக் கேட்டது; "சாப்பிடவில்லை" என்றார் அல்லது பதில் இல்லை. முடியும்போது {contacts} அவர்களை அழையுங்கள்.
    hi: Kinward ने {elder} से लगातार {count} बार दवा के बारे में पूछा, और हर बार "नहीं ली" सुना या जवाब नहीं मिला। समय मिलते ही {contacts} को फ़ोन करें।

  reading_kept:
    purpose: replies
    courtesy: true
    en: Kinward has kept that reading as you gave it. No doctor has looked at it. If you feel unwell, send HELP or call 108.
    ta: நீங்கள் சொன்ன அளவை Kinward அப்படியே பதிவு செய்தது. மருத்துவர் யாரும் அதைப் பார்க்கவில்லை. உடம்பு சரியில்லை என்றால் "உதவி" என்று அனுப்புங்கள் அல்லது 108-ஐ அழையுங்கள்.
    hi: आपकी बताई रीडिंग Kinward ने वैसे ही रख ली है। किसी डॉक्टर ने इसे नहीं देखा है। तबीयत ठीक न लगे तो "मदद" लिखें या 108 पर फ़ोन करें।

  whose_reading:
    purpose: replies
    courtesy: true
    slots: {choices: name_list}
    en: |
      This phone is shared. Whose reading is that? It can be: {choices}.
      > Reply with a number.
    ta: |
      இந்தப் போனைப் பலர் பயன்படுத்துகிறீர்கள். இது யாருடைய அளவு? {choices}.
      > எண்ணை அனுப்புங்கள்.
    hi: |
      यह फ़ोन कई लोग इस्तेमाल करते हैं। यह रीडिंग किसकी है? {choices}।
      > नंबर लिखकर भेजें।

  medical_question:
    purpose: replies
    courtesy: true
    slots: {who: names}
    en: Kinward does not answer medical questions. It has passed your message to {who}, who will get back to you. If it cannot wait, ring your doctor. In an emergency call 108.
    ta: மருத்துவக் கேள்விகளுக்கு Kinward பதில் சொல்லாது. உங்கள் செய்தியை {who} அவர்களிடம் கொடுத்துள்ளது; அவர் உங்களைத் தொடர்புகொள்வார். காத்திருக்க முடியாது என்றால் மருத்துவரை அழையுங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward इलाज के सवालों का जवाब नहीं देता। आपका संदेश {who} को दिया गया है, वे आपसे बात करेंगे। बात रुक नहीं सकती तो डॉक्टर को फ़ोन करें। आपात स्थिति में 108 पर फ़ोन करें।
