labels:
  word:
    "on": {en: "ON", ta: உண்டு, hi: चालू}
    "off": {en: "off", ta: இல்லை, hi: बंद}
    leave: {en: Withdraw everything and leave, ta: எல்லாவற்றையும் திரும்பப் பெற்று விலகு, hi: सब वापस लें और छोड़ दें}
  weekday:
    "0": {en: Monday, ta: திங்கள், hi: सोमवार}
    "1": {en: Tuesday, ta: செவ்வாய், hi: मंगलवार}
    "2": {en: Wednesday, ta: புதன், hi: बुधवार}
    "3": {en: Thursday, ta: வியாழன், hi: गुरुवार}
    "4": {en: Friday, ta: வெள்ளி, hi: शुक्रवार}
    "5": {en: Saturday, ta: சனி, hi: शनिवार}
    "6": {en: Sunday, ta: ஞாயிறு, hi: रविवार}
  topic:
    wants_a_person: {en: They have asked to talk to a person. Please ring them, ta: ஒருவரிடம் பேச விரும்புகிறார். அவரை அழையுங்கள், hi: वे किसी व्यक्ति से बात करना चाहते हैं। कृपया उन्हें फ़ोन करें}
  purpose:
    replies: {en: Replies from Kinward, ta: Kinward-இன் பதில்கள், hi: Kinward के जवाब}
    send_messages: {en: Passing on messages sent here, ta: இங்கு அனுப்பும் செய்திகளைப் பயன்படுத்துவது, hi: यहाँ भेजे संदेश आगे देना}
    send_papers: {en: Keeping papers sent here, ta: இங்கு அனுப்பும் ஆவணங்களைச் சேமிப்பது, hi: यहाँ भेजे काग़ज़ रखना}
    alerts: {en: Emergency alerts and calls, ta: அவசரச் செய்திகளும் அழைப்புகளும், hi: आपात संदेश और फ़ोन}
    updates: {en: Updates, ta: தகவல்கள், hi: हालचाल}
    billing: {en: Bills, ta: பில்கள், hi: बिल}
    claims: {en: Insurance news, ta: காப்பீட்டுத் தகவல்கள், hi: बीमा की ख़बरें}
    summary_to_clinician: {en: Showing a doctor the emergency summary, ta: அவசரக் குறிப்பை மருத்துவரிடம் காட்டுவது, hi: डॉक्टर को आपात सारांश दिखाना}
    papers_to_clinician: {en: Sending papers to a doctor, ta: ஆவணங்களை மருத்துவருக்கு அனுப்புவது, hi: डॉक्टर को काग़ज़ भेजना}
    details_to_lab: {en: Sending details to a lab, ta: விவரங்களை ஆய்வகத்துக்கு அனுப்புவது, hi: लैब को जानकारी भेजना}
    record_to_insurer: {en: Sending papers to the insurer, ta: ஆவணங்களைக் காப்பீட்டு நிறுவனத்துக்கு அனுப்புவது, hi: बीमा कंपनी को काग़ज़ भेजना}
    clinician_words_to_family: {en: Telling family what a doctor says, ta: மருத்துவர் சொல்வதைக் குடும்பத்திடம் சொல்வது, hi: डॉक्टर की बात परिवार को बताना}
    papers_to_family: {en: Showing family the medical papers, ta: மருத்துவ ஆவணங்களைக் குடும்பத்துக்குக் காட்டுவது, hi: परिवार को इलाज के काग़ज़ दिखाना}
    reason_to_responders: {en: Telling neighbours what is wrong, ta: என்ன பிரச்சினை என்று அண்டை வீட்டாரிடம் சொல்வது, hi: पड़ोसियों को तकलीफ़ बताना}
  command:
    status: {en: STATUS - how things stand, ta: STATUS - இப்போதைய நிலை, hi: STATUS - अभी की स्थिति}
    talk_to_person: {en: PERSON - talk to a person, ta: PERSON - ஒருவரிடம் பேச, hi: PERSON - किसी व्यक्ति से बात}
    my_consent: {en: CONSENT - see or change what you agreed to, ta: CONSENT - சம்மதத்தைப் பார்க்க அல்லது மாற்ற, hi: CONSENT - सहमति देखें या बदलें}
    my_page: {en: PAGE - a link to your family page, ta: PAGE - குடும்பப் பக்கத்துக்கான இணைப்பு, hi: PAGE - परिवार के पेज का लिंक}
    paperwork: {en: PAPERWORK - send or share papers, ta: PAPERWORK - ஆவணங்களை அனுப்ப, hi: PAPERWORK - काग़ज़ भेजें}
    drill: {en: DRILL - practise an alert, ta: DRILL - அவசர ஒத்திகை, hi: DRILL - आपात अभ्यास}
    away: {en: AWAY UNTIL MONDAY (or any day) - no alerts until then, ta: AWAY - ஊரில் இல்லாதபோது அழைக்க வேண்டாம், hi: AWAY - बाहर हों तो सूचना न आए}
    set_up: {en: SETUP - fill in what is missing, ta: SETUP - விடுபட்டதை நிரப்ப, hi: SETUP - बाकी जानकारी भरें}
    details: {en: "ADDRESS, ALLERGIES, MEDICINES, CONDITIONS or INSURER - update one", ta: "ADDRESS, ALLERGIES, MEDICINES, CONDITIONS, INSURER - புதுப்பிக்க", hi: "ADDRESS, ALLERGIES, MEDICINES, CONDITIONS, INSURER - नई जानकारी दें"}
    add_person: {en: "ADD, INVITE or REMOVE - change who is in", ta: "ADD, INVITE, REMOVE - சேர்க்க, அழைக்க, நீக்க", hi: "ADD, INVITE, REMOVE - जोड़ें, न्योता दें, हटाएँ"}
    hide_record: {en: HIDE - hide your record from someone, ta: HIDE - உங்கள் பதிவை ஒருவரிடமிருந்து மறைக்க, hi: HIDE - किसी से अपना रिकॉर्ड छिपाएँ}
    new_number: {en: NEW NUMBER - a phone number has changed, ta: NEW NUMBER - எண் மாறிவிட்டது, hi: NEW NUMBER - नंबर बदल गया है}
    make_organiser: {en: ORGANISER - choose who runs things, ta: ORGANISER - ஒருங்கிணைப்பாளரை மாற்ற, hi: ORGANISER - संयोजक बदलें}
    be_guardian: {en: GUARDIAN - agree for a parent who cannot, ta: GUARDIAN - இயலாத பெற்றோர் சார்பில் சம்மதிக்க, hi: GUARDIAN - असमर्थ बुज़ुर्ग की ओर से सहमति}
    test_call: {en: TEST CALL - hear how Kinward rings, ta: TEST CALL - சோதனை அழைப்பு, hi: TEST CALL - जाँच के लिए फ़ोन}
  whom:
    remove_person: {en: "Whom do you want to remove?", ta: "யாரை நீக்க வேண்டும்?", hi: "किसे हटाना है?"}
    hide_record: {en: "Who should not see your record?", ta: "உங்கள் பதிவை யார் பார்க்கக் கூடாது?", hi: "आपका रिकॉर्ड कौन न देखे?"}
    new_number: {en: "Whose number has changed?", ta: "யாருடைய எண் மாறியுள்ளது?", hi: "किसका नंबर बदला है?"}
    make_organiser: {en: "Who should be the organiser?", ta: "யார் ஒருங்கிணைப்பாளராக வேண்டும்?", hi: "संयोजक कौन हो?"}
    invite_person: {en: "Whom should Kinward invite?", ta: "யாரை அழைக்க வேண்டும்?", hi: "किसे न्योता भेजें?"}
    be_guardian: {en: "Whose guardian are you?", ta: "நீங்கள் யாருடைய பாதுகாவலர்?", hi: "आप किसके अभिभावक हैं?"}
    my_consent: {en: "Whose consent is this about?", ta: "இது யாருடைய சம்மதம் பற்றியது?", hi: "यह किसकी सहमति के बारे में है?"}
  confirmation:
    remove_person:
      en: If you remove them, they will get no more alerts and their links will stop working.
      ta: நீக்கினால், அவருக்கு இனி அவசரச் செய்திகள் போகாது; அவரது இணைப்புகளும் வேலை செய்யாது.
      hi: हटाने पर उन्हें आपात संदेश नहीं मिलेंगे और उनके लिंक बंद हो जाएँगे।
    be_guardian:
      en: Say yes only if they cannot decide for themselves and you are their legal guardian. You then agree for them that Kinward may keep what they send, reply to them, and show a doctor their allergies, medicines and conditions in an emergency. This is recorded in your name, and they are told.
      ta: அவரால் முடிவெடுக்க இயலாது, நீங்கள் சட்டப்படி அவரது பாதுகாவலர் என்றால் மட்டும் ஆம் என்று சொல்லுங்கள். அவர் அனுப்புவதைச் சேமிக்கவும், பதில் அளிக்கவும், அவசர நேரத்தில் ஒவ்வாமை, மருந்து, நோய் விவரங்களை மருத்துவரிடம் காட்டவும் அவர் சார்பில் சம்மதிக்கிறீர்கள். இது உங்கள் பெயரில் பதிவாகும்; அவருக்கும் தெரிவிக்கப்படும்.
      hi: हाँ तभी कहें जब वे ख़ुद फ़ैसला न ले सकें और आप उनके क़ानूनी अभिभावक हों। तब आप उनकी ओर से सहमति देते हैं कि Kinward उनके संदेश रखे, जवाब दे, और आपात स्थिति में डॉक्टर को उनकी एलर्जी, दवाएँ और बीमारियाँ दिखाए। यह आपके नाम से दर्ज होगा, और उन्हें बताया जाएगा।
  refusal:
    not_in_charge: {en: only the parent or the organiser can do that, ta: பெற்றோர் அல்லது ஒருங்கிணைப்பாளர் மட்டுமே அதைச் செய்ய முடியும், hi: यह सिर्फ़ बुज़ुर्ग या संयोजक कर सकते हैं}
    not_for_you: {en: that is not open to you, ta: அது உங்களுக்கு உரியது அல்ல, hi: यह आपके लिए उपलब्ध नहीं है}
    nobody: {en: there is nobody whom that could be about, ta: அதற்குப் பொருந்துபவர் யாரும் இல்லை, hi: ऐसा कोई नहीं है जिस पर यह लागू हो}
    gone: {en: that person is no longer in this household, ta: அவர் இப்போது இந்தக் குடும்பப் பட்டியலில் இல்லை, hi: वह व्यक्ति अब इस परिवार की सूची में नहीं है}
    her_choice: {en: that is for the parent to decide, ta: அதைப் பெற்றோரே முடிவு செய்ய வேண்டும், hi: यह फ़ैसला बुज़ुर्ग का अपना है}
    unwelcome: {en: the parent removed this person and only the parent can add them again, ta: இவரைப் பெற்றோர் நீக்கியுள்ளார்; அவரே மீண்டும் சேர்க்க முடியும், hi: इन्हें बुज़ुर्ग ने हटाया था और वही दोबारा जोड़ सकते हैं}
    number_taken: {en: someone in this household already has that number, ta: அந்த எண் ஏற்கெனவே இங்கு ஒருவருக்கு உள்ளது, hi: वह नंबर इस परिवार में पहले से किसी का है}
    name_taken: {en: someone in this household already has that name, ta: அந்தப் பெயரில் ஏற்கெனவே ஒருவர் உள்ளார், hi: इस नाम का कोई पहले से दर्ज है}
    bad_name: {en: that name could not be read, ta: அந்தப் பெயரைப் படிக்க முடியவில்லை, hi: वह नाम पढ़ा नहीं जा सका}
    bad_number: {en: that needs one whole number with + and the country code, ta: + மற்றும் நாட்டுக் குறியீட்டுடன் ஒரு முழு எண் தேவை, hi: + और देश के कोड के साथ एक पूरा नंबर चाहिए}
    bad_email: {en: that is not an email address, ta: அது மின்னஞ்சல் முகவரி அல்ல, hi: वह ईमेल पता नहीं है}
    full: {en: this household has no room for more people, ta: இதற்கு மேல் ஆட்களைச் சேர்க்க முடியாது, hi: अब और लोग नहीं जोड़े जा सकते}
    withdrawn: {en: you have turned off what that needs. CONSENT turns it on again, ta: அதற்கான சம்மதத்தை நிறுத்தியுள்ளீர்கள். CONSENT மூலம் மீண்டும் தரலாம், hi: आपने इसकी सहमति बंद की है। CONSENT से फिर चालू करें}
  duty:
    "on": {en: You will be alerted in an emergency, ta: அவசர நேரத்தில் உங்களுக்குத் தெரிவிக்கப்படும், hi: आपात स्थिति में आपको सूचना मिलेगी}
    "off": {en: You have turned alerts off, ta: அவசரச் செய்திகளை நிறுத்தியுள்ளீர்கள், hi: आपने आपात संदेश बंद किए हैं}

options:
  status:
    en: Status
    ta: நிலவரம்
    hi: स्थिति
    words:
      [whats status, what status, status update, show status, show me status, what missing, whats missing, what still missing,
       who joined, who agreed, how do things stand, நிலை, என்ன நிலவரம், நிலவரம் என்ன, ஸ்டேட்டஸ், nilavaram, enna nilavaram, status enna,
       स्टेटस, क्या स्थिति, स्थिति क्या, स्थिति बताओ, sthiti, status kya, kya status, status batao]
  menu:
    en: Menu
    ta: பட்டியல்
    hi: मेन्यू
    words:
      [options, commands, show menu, show me menu, main menu, what can you do, what can do, what my options, how does this work,
       மெனு, என்ன செய்யலாம், என்ன செய்ய முடியும், enna seyyalam, enna panna mudiyum,
       मेनू, विकल्प, आप क्या कर सकते, menu dikhao, aap kya kar sakte, aap kya kar sakte ho]
  talk_to_person:
    en: Person
    ta: ஒருவரிடம் பேச
    hi: किसी से बात
    words: [human, real person, operator, agent, staff, customer care]
  my_consent:
    en: Consent
    ta: என் சம்மதம்
    hi: मेरी सहमति
    words:
      [my consent, privacy, permissions, my permissions, what agreed to, what did agree to, change my consent, withdraw, withdraw consent,
       withdraw my consent, want to withdraw my consent, அனுமதி, en sammatham, सहमति, सहमति वापस, meri sahmati, sahmati]
  my_page: {en: Page, ta: என் பக்கம், hi: मेरा पेज, words: [my page, family page, link, send me link, sign in, log in, login, பக்கம், पेज, लिंक]}
  set_up: {en: Setup, ta: அமைப்பு, hi: सेट-अप, words: [set up, continue setup, continue set up, resume, continue, தொடர், सेटअप, जारी रखें]}
  add_person: {en: Add, ta: சேர், hi: जोड़ो, words: [add someone, add person, add neighbour, add neighbor, add relative, add attendant, சேர்க்கவும், जोड़ें, jodo]}
  invite_person: {en: Invite, ta: அழைப்பு அனுப்பு, hi: न्योता, words: [invite again, remind]}
  new_number: {en: New number, ta: புதிய எண், hi: नया नंबर, words: [change number, number changed, my number changed, changed my number, change my number, எண் மாறிவிட்டது, नंबर बदल गया, naya number]}
  make_organiser: {en: Organiser, ta: ஒருங்கிணைப்பாளர், hi: संयोजक, words: [organizer, change organiser, make organiser, make organizer]}
  be_guardian: {en: Guardian, ta: பாதுகாவலர், hi: अभिभावक, words: [her guardian, his guardian, legal guardian]}
  test_call: {en: Test call, ta: சோதனை அழைப்பு, hi: जाँच का फ़ोन, means: "yes"}
  im_back: {en: I am back, ta: திரும்பி வந்துவிட்டேன், hi: वापस आ गया, words: [back home, back in town, திரும்பி வந்துட்டேன், thirumbi vanthuten, वापस आ गई, wapas aa gaya, wapas aa gayi]}
  set_address: {en: Address, ta: முகவரி, hi: पता, words: [change address, new address, location]}
  set_allergies: {en: Allergies, ta: ஒவ்வாமை, hi: एलर्जी, words: [add allergy]}
  set_medicines: {en: Medicines, ta: மருந்துகள், hi: दवाएँ, words: [add medicine]}
  set_conditions: {en: Conditions, ta: நோய்கள், hi: बीमारियाँ, words: [add condition]}
  set_insurer: {en: Insurer, ta: காப்பீட்டு நிறுவனம், hi: बीमा कंपनी, words: [change insurer]}

entries:
  menu:
    purpose: service
    courtesy: true
    slots: {commands: command_list}
    en: |
      You can send Kinward any of these words:
      {commands}
      STOP ends all messages. In an emergency, say what is wrong and call 108.
    ta: |
      இந்தச் சொற்களில் எதையும் Kinward-க்கு அனுப்பலாம்:
      {commands}
      STOP எல்லாச் செய்திகளையும் நிறுத்தும். அவசரம் என்றால் என்ன பிரச்சினை என்று எழுதி 108-ஐ அழையுங்கள்.
    hi: |
      आप Kinward को इनमें से कोई भी शब्द भेज सकते हैं:
      {commands}
      STOP से सभी संदेश बंद होंगे। आपात स्थिति में तकलीफ़ लिखें और 108 पर फ़ोन करें।

  status:
    purpose: service
    courtesy: true
    slots: {elder: roll, nearby: roll, family: roll, organiser: roll, others: roll, missing: missing_list}
    en: |
      Kinward looks after {elder}.
      Alerted nearby: {nearby}.
      Family alerted: {family}. The organiser is {organiser}.
      Away, stopped or yet to agree: {others}.
      Still missing: {missing}. Send MENU for more.
    ta: |
      Kinward கவனித்துக்கொள்வது: {elder}.
      அருகில் அழைக்கப்படுபவர்கள்: {nearby}.
      அழைக்கப்படும் குடும்பத்தினர்: {family}. ஒருங்கிணைப்பாளர்: {organiser}.
      ஊரில் இல்லாதவர், நிறுத்தியவர், இன்னும் சம்மதிக்காதவர்: {others}.
      இன்னும் தேவை: {missing}. மேலும் அறிய MENU அனுப்புங்கள்.
    hi: |
      Kinward इनकी देखभाल करता है: {elder}।
      आस-पास सूचना पाने वाले: {nearby}।
      परिवार में सूचना पाने वाले: {family}। संयोजक: {organiser}।
      जो बाहर हैं, बंद कर चुके हैं या अभी सहमत नहीं हुए: {others}।
      अभी बाकी: {missing}। और जानने के लिए MENU भेजें।

  own_status:
    purpose: service
    courtesy: true
    slots: {elder: names, duty: duty}
    en: "You are listed with Kinward as someone near {elder}. As things stand: {duty}. Send MENU for more."
    ta: "Kinward-இல் நீங்கள் {elder} அவர்களுக்கு அருகில் இருப்பவராக உள்ளீர்கள். இப்போது: {duty}. மேலும் அறிய MENU அனுப்புங்கள்."
    hi: "Kinward में आप {elder} के पास रहने वाले के रूप में दर्ज हैं। अभी: {duty}। और जानने के लिए MENU भेजें।"

  person_asked:
    purpose: service
    courtesy: true
    slots: {who: names}
    en: Kinward is asking {who} to ring you. If it is night for them, that will wait for their morning. In an emergency call 108.
    ta: உங்களை அழைக்கும்படி {who} அவர்களிடம் Kinward கேட்கிறது. அவருக்கு இரவு என்றால் காலை வரை ஆகும். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward {who} से आपको फ़ोन करने को कह रहा है। उनके यहाँ रात हो तो सुबह तक रुकना होगा। आपात स्थिति में 108 पर फ़ोन करें।

  page_link:
    purpose: service
    slots: {link: link}
    en: "Here is your Kinward page: {link} The link works once, for 15 minutes. Please do not forward it."
    ta: "உங்கள் Kinward பக்கம்: {link} இந்த இணைப்பு 15 நிமிடங்களுக்குள் ஒருமுறை மட்டும் வேலை செய்யும். யாருக்கும் அனுப்ப வேண்டாம்."
    hi: "आपका Kinward पेज: {link} यह लिंक 15 मिनट के भीतर एक बार चलेगा। इसे आगे न भेजें।"

  consents:
    purpose: service
    slots: {who: names, choices: consent_list}
    en: |
      This is what {who} has agreed to, as it stands now:
      {choices}
      > Send a number to turn that one on or off.
    ta: |
      இப்போது {who} சம்மதித்துள்ளவை:
      {choices}
      > ஒன்றை மாற்ற அதன் எண்ணை அனுப்புங்கள்.
    hi: |
      इस समय {who} की सहमति इस तरह है:
      {choices}
      > किसी को चालू या बंद करने के लिए उसका नंबर भेजें।

  choose_whom:
    purpose: service
    slots: {whom: whom, choices: name_list}
    en: |
      One question first. {whom} It can be: {choices}.
      > Reply with a number.
    ta: |
      முதலில் ஒரு கேள்வி. {whom} இவர்களில் ஒருவர்: {choices}.
      > எண்ணை அனுப்புங்கள்.
    hi: |
      पहले एक सवाल। {whom} इनमें से चुनें: {choices}।
      > नंबर लिखकर भेजें।

  are_you_sure:
    purpose: service
    slots: {who: names, what: confirmation}
    options: ["yes", "no"]
    en: "This is about {who}. {what} Do you want to go ahead?"
    ta: "இது {who} அவர்களைப் பற்றியது. {what} இதைச் செய்யலாமா?"
    hi: "यह {who} के बारे में है। {what} क्या आगे बढ़ें?"

  ask_new_number:
    purpose: service
    slots: {who: names}
    en: What is the new number for {who}? Start it with + and the country code.
    ta: இனி {who} அவர்களின் புதிய எண் என்ன? + மற்றும் நாட்டுக் குறியீட்டுடன் எழுதுங்கள்.
    hi: अब {who} का नया नंबर क्या है? उसे + और देश के कोड से शुरू करें।

  not_done:
    purpose: service
    courtesy: true
    slots: {why: refusal}
    en: "Sorry, {why}. Nothing has changed. In an emergency call 108."
    ta: "மன்னிக்கவும், {why}. எதுவும் மாறவில்லை. அவசரம் என்றால் 108-ஐ அழையுங்கள்."
    hi: "माफ़ कीजिए, {why}। कुछ नहीं बदला। आपात स्थिति में 108 पर फ़ोन करें।"

  until_when:
    purpose: service
    en: Until when are you away? Send a day such as Monday, or a number of days, up to 90.
    ta: எப்போது வரை ஊரில் இருக்க மாட்டீர்கள்? திங்கள் போன்ற கிழமையையோ, 90 வரை நாட்களின் எண்ணிக்கையையோ அனுப்புங்கள்.
    hi: आप कब तक बाहर हैं? सोमवार जैसा कोई दिन, या 90 तक दिनों की संख्या भेजें।

  away_noted:
    purpose: service
    courtesy: true
    slots: {day: day}
    en: Kinward will not alert you while you are away, and will start again on {day}. If you return sooner, send BACK.
    ta: நீங்கள் ஊரில் இல்லாதபோது Kinward உங்களை அழைக்காது; {day} அன்று மீண்டும் தொடங்கும். முன்பே திரும்பினால் BACK என்று அனுப்புங்கள்.
    hi: आपके बाहर रहते Kinward आपको सूचना नहीं देगा, और {day} से फिर शुरू करेगा। पहले लौट आएँ तो BACK भेजें।

  away_news:
    purpose: updates
    slots: {who: names, day: day, cover: cover}
    en: "Kinward will not alert {who}, who is away until {day}. As things stand: {cover}. To add someone, send ADD on WhatsApp."
    ta: "Kinward தகவல்: {who} அவர்கள் {day} வரை ஊரில் இல்லை; அழைக்கப்பட மாட்டார். இப்போது: {cover}. ஒருவரைச் சேர்க்க WhatsApp-இல் ADD அனுப்புங்கள்."
    hi: "Kinward की सूचना: {who} जी {day} तक बाहर हैं, उन्हें सूचना नहीं जाएगी। अभी: {cover}। किसी को जोड़ने के लिए WhatsApp पर ADD भेजें।"

  contact_card:
    purpose: service
    courtesy: true
    en: This is Kinward's contact card.
    ta: இது Kinward-இன் தொடர்பு அட்டை.
    hi: यह Kinward का कॉन्टैक्ट कार्ड है।

  offer_test_call:
    purpose: service
    courtesy: true
    options: [test_call, skip]
    en: Kinward rings from a foreign number, so please save its contact card. Would you like a test call, to be sure that it gets through? It comes between 7 am and 10 pm.
    ta: Kinward வெளிநாட்டு எண்ணிலிருந்து அழைக்கும்; அதன் தொடர்பு அட்டையைச் சேமியுங்கள். அழைப்பு வருகிறதா என்று பார்க்கச் சோதனை அழைப்பு வேண்டுமா? அது காலை 7 முதல் இரவு 10 மணிக்குள் வரும்.
    hi: Kinward विदेशी नंबर से फ़ोन करता है, इसलिए उसका कॉन्टैक्ट कार्ड सेव कर लें। फ़ोन आता है या नहीं, यह जाँचने के लिए एक कॉल करें? वह सुबह 7 से रात 10 बजे के बीच आएगी।

  test_call:
    purpose: service
    courtesy: true
    en: This is your test call from Kinward. Nothing is wrong. In an emergency, the call will come from this number.
    ta: இது Kinward-இன் சோதனை அழைப்பு. எந்தப் பிரச்சினையும் இல்லை. அவசர நேரத்தில் இதே எண்ணிலிருந்து அழைப்பு வரும்.
    hi: यह Kinward की जाँच वाली कॉल है। सब ठीक है। आपात स्थिति में फ़ोन इसी नंबर से आएगा।

  test_call_missed:
    purpose: replies
    courtesy: true
    en: No key was pressed on Kinward's test call. Please check that your phone does not block foreign numbers, then send TEST CALL on WhatsApp.
    ta: Kinward-இன் சோதனை அழைப்பில் எண் அழுத்தப்படவில்லை. வெளிநாட்டு எண்கள் தடுக்கப்படுகிறதா என்று பார்த்து, WhatsApp-இல் TEST CALL அனுப்புங்கள்.
    hi: Kinward की जाँच वाली कॉल पर कोई बटन नहीं दबा। देख लें कि विदेशी नंबर ब्लॉक न हों, फिर WhatsApp पर TEST CALL भेजें।

  change_made:
    purpose: service
    courtesy: true
    slots: {who: names, change: change, missing: missing_list}
    en: |
      Kinward has noted this about {who}, who {change}.
      Still missing: {missing}. Send STATUS to see everyone.
    ta: |
      Kinward பதிவு செய்தது: {who} அவர்கள் {change}.
      இன்னும் தேவை: {missing}. எல்லோரையும் பார்க்க STATUS அனுப்புங்கள்.
    hi: |
      Kinward ने दर्ज किया: {who} जी {change}।
      अभी बाकी: {missing}। सबको देखने के लिए STATUS भेजें।
