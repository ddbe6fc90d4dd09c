labels:
  word:
    page: {en: ", page {page}", ta: ", பக்கம் {page}", hi: ", पेज {page}"}
  paper:
    unknown: {en: a paper, ta: ஓர் ஆவணம், hi: एक काग़ज़}
    other: {en: a paper, ta: ஓர் ஆவணம், hi: एक काग़ज़}
    bill: {en: a bill, ta: பில், hi: बिल}
    prescription: {en: a prescription, ta: மருந்துச்சீட்டு, hi: पर्चा}
    lab_report: {en: a lab report, ta: பரிசோதனை அறிக்கை, hi: जाँच रिपोर्ट}
    discharge_summary: {en: a discharge summary, ta: டிஸ்சார்ஜ் அறிக்கை, hi: डिस्चार्ज समरी}
    policy_schedule: {en: an insurance policy, ta: காப்பீட்டுப் பாலிசி, hi: बीमा पॉलिसी}
  party:
    insurer: {en: the insurer, ta: காப்பீட்டு நிறுவனம், hi: बीमा कंपनी}
    lab: {en: a lab, ta: பரிசோதனை மையம், hi: जाँच लैब}
    clinician: {en: a doctor, ta: மருத்துவர், hi: डॉक्टर}
    payee: {en: an account to pay, ta: பணம் செலுத்தும் கணக்கு, hi: भुगतान का खाता}
  way_in:
    text: {en: a typed message, ta: தட்டச்சு செய்த செய்தி, hi: लिखा हुआ संदेश}
    forwarded: {en: a forwarded message, ta: ஃபார்வர்ட் செய்த செய்தி, hi: फ़ॉरवर्ड किया संदेश}
    caption: {en: a file and its caption, ta: ஒரு கோப்பும் அதன் குறிப்பும், hi: एक फ़ाइल और उसके साथ लिखी बात}
    transcript: {en: what we heard in a voice note, ta: குரல் செய்தியில் நாங்கள் கேட்டது, hi: वॉइस नोट में सुनी बात}
    document: {en: a document, ta: ஓர் ஆவணம், hi: एक दस्तावेज़}
    email: {en: an email that anyone could have written, ta: யார் வேண்டுமானாலும் எழுதியிருக்கக்கூடிய மின்னஞ்சல், hi: एक ईमेल जिसे कोई भी लिख सकता है}
    web_page: {en: a web page, ta: ஓர் இணையப் பக்கம், hi: एक वेब पेज}
    api: {en: another computer system, ta: வேறொரு கணினி அமைப்பு, hi: कोई दूसरा कंप्यूटर सिस्टम}
  act:
    email: {en: "email {paper} to {place}", ta: "{paper}, {place} என்ற முகவரிக்கு மின்னஞ்சலில் அனுப்புதல்", hi: "{paper} को {place} पर ईमेल करना"}
    upload: {en: "copy {paper} to the family's folder", ta: "{paper}, குடும்பக் கோப்புறையில் சேமித்தல்", hi: "{paper} को परिवार के फ़ोल्डर में रखना"}
    open_record: {en: "let {who} read the medical record", ta: "{who} மருத்துவப் பதிவைப் படிக்க அனுமதித்தல்", hi: "{who} को मेडिकल रिकॉर्ड पढ़ने देना"}
    close_record: {en: "stop {who} reading the medical record", ta: "{who} மருத்துவப் பதிவைப் படிப்பதை நிறுத்துதல்", hi: "{who} के लिए मेडिकल रिकॉर्ड बंद करना"}
    suspend: {en: "suspend {who}, who will then get no alerts", ta: "{who} அவர்களை இடைநீக்கம் செய்தல்; அவருக்கு எச்சரிக்கை போகாது", hi: "{who} को निलंबित करना, जिसके बाद उन्हें अलर्ट नहीं जाएँगे"}
    reinstate: {en: "reinstate {who}", ta: "{who} அவர்களை மீண்டும் சேர்த்தல்", hi: "{who} को बहाल करना"}
    destination: {en: "trust the new address {place}", ta: "{place} என்ற புதிய முகவரியை ஏற்றல்", hi: "नए पते {place} पर भरोसा करना"}
    message: {en: 'tell {who}, "{words}"', ta: '{who} அவர்களிடம் "{words}" என்று சொல்லுதல்', hi: '{who} से कहना, "{words}"'}
  topic:
    case:
      en: Some paperwork needs a person. What was tried is noted
      ta: ஓர் ஆவண வேலைக்கு ஒருவர் தேவை. முயன்றவை குறிக்கப்பட்டுள்ளன
      hi: एक काग़ज़ी काम के लिए किसी व्यक्ति की ज़रूरत है। जो कोशिश हुई वह दर्ज है
    approval_waits:
      en: Something is waiting for approval, and nobody in the household can be asked
      ta: ஒரு கோரிக்கை அனுமதிக்குக் காத்திருக்கிறது; குடும்பத்தில் கேட்க யாரும் இல்லை
      hi: एक अनुरोध मंज़ूरी का इंतज़ार कर रहा है, और परिवार में पूछने के लिए कोई नहीं है
    too_many_cases:
      en: More requests have come than Kinward keeps open for one household
      ta: ஒரு குடும்பத்துக்கு Kinward கையாள்வதைவிட அதிகக் கோரிக்கைகள் வந்துள்ளன
      hi: एक परिवार के लिए Kinward जितने अनुरोध खुले रखता है, उससे ज़्यादा आ गए हैं
    provider_silent:
      en: The mail server or file store is not answering. Kinward is still trying
      ta: மின்னஞ்சல் அல்லது கோப்புச் சேவை பதிலளிக்கவில்லை. Kinward தொடர்ந்து முயல்கிறது
      hi: मेल सर्वर या फ़ाइल स्टोर जवाब नहीं दे रहा। Kinward अब भी कोशिश कर रहा है

options:
  approve: {en: Approve, ta: அனுமதி, hi: मंज़ूरी है, means: "yes", words: [approved, அனுமதிக்கிறேன், anumathi, manzoori]}
  reject: {en: Reject, ta: மறுக்கிறேன், hi: नामंज़ूर, means: "no", words: [rejected]}
  paperwork: {en: Paperwork, ta: ஆவணங்கள், hi: काग़ज़ी काम, words: [papers, documents, aavanangal, काग़ज़, kagaz, kaagaz]}
  email: {en: Email a paper, ta: மின்னஞ்சல், hi: ईमेल, words: [email, send, send paper, send document, email document, அனுப்பு, भेजो]}
  upload: {en: Upload, ta: பதிவேற்று, hi: अपलोड, words: [upload paper, upload document]}
  add_address: {en: Add an address, ta: முகவரி சேர், hi: पता जोड़ो, words: [add email, add email address]}
  remove_address: {en: Remove an address, ta: முகவரி நீக்கு, hi: पता हटाओ}
  never_mind: {en: Never mind, ta: விட்டுவிடு, hi: रहने दो, words: [cancel, cancel that, forget, வேண்டாம், vendam, rehne do]}
  message: {en: Tell someone, ta: தகவல் சொல், hi: संदेश दो, words: [tell, message someone]}
  open_record: {en: Give access, ta: பதிவைத் திற, hi: रिकॉर्ड खोलो, words: [access, grant access]}
  close_record: {en: Remove access, ta: பதிவை மூடு, hi: रिकॉर्ड हटाओ, words: [revoke access]}
  suspend: {en: Suspend, ta: இடைநீக்கம், hi: निलंबित}
  reinstate: {en: Reinstate, ta: மீண்டும் சேர், hi: बहाल}

entries:
  approval:
    purpose: replies
    weighty: true
    slots: {act: act, source: way_in, who: asker}
    options: [approve, reject]
    en: |
      Kinward has been asked to {act}.
      The request came as {source}, from {who}.
      Nothing happens unless you approve. Do you?
    ta: |
      Kinward-இடம் கேட்கப்பட்டுள்ளது: {act}.
      இந்தக் கோரிக்கை வந்த வழி: {source}. அனுப்பியவர்: {who}.
      நீங்கள் அனுமதிக்காமல் எதுவும் நடக்காது. அனுமதிக்கிறீர்களா?
    hi: |
      Kinward से यह करने को कहा गया है: {act}।
      यह अनुरोध ऐसे आया: {source}। भेजने वाले: {who}।
      आपकी मंज़ूरी के बिना कुछ नहीं होगा। क्या आप मंज़ूरी देते हैं?

  may_we_disclose:
    purpose: replies
    weighty: true
    slots: {party: party}
    options: ["yes", "no"]
    en: May Kinward send your medical papers to {party}, when you or your family ask it to?
    ta: நீங்களோ உங்கள் குடும்பமோ கேட்கும்போது, உங்கள் மருத்துவ ஆவணங்களை {party} பார்வைக்கு Kinward அனுப்பலாமா?
    hi: जब आप या आपका परिवार कहे, तो क्या Kinward आपके इलाज के काग़ज़ {party} को भेज सकता है?

  which_paper:
    purpose: replies
    slots: {paper: paper}
    en: |
      Before Kinward sends {paper}, it must know what that is.
      > Reply with a number: 1. a bill; 2. a prescription or referral; 3. a lab report; 4. a discharge summary; 5. an insurance policy; 6. something else
    ta: |
      Kinward {paper} அனுப்பும் முன், அது என்ன என்று தெரிய வேண்டும்.
      > எண்ணை அனுப்புங்கள்: 1. பில்; 2. மருந்துச்சீட்டு அல்லது பரிந்துரை; 3. பரிசோதனை அறிக்கை; 4. டிஸ்சார்ஜ் அறிக்கை; 5. காப்பீட்டுப் பாலிசி; 6. வேறு ஏதாவது
    hi: |
      Kinward को {paper} भेजने से पहले जानना है कि वह क्या है।
      > नंबर लिखकर भेजें: 1. बिल; 2. पर्चा या रेफ़रल; 3. जाँच रिपोर्ट; 4. डिस्चार्ज समरी; 5. बीमा पॉलिसी; 6. कुछ और

  you_approved:
    purpose: replies
    courtesy: true
    slots: {act: act}
    en: "You have approved this: {act}. Thank you."
    ta: "நீங்கள் அனுமதித்தது: {act}. உங்களுக்கு நன்றி."
    hi: "आपने इसकी मंज़ूरी दी है: {act}। आपका धन्यवाद।"

  you_rejected:
    purpose: replies
    courtesy: true
    slots: {act: act}
    en: "You have said no to this: {act}. It will not be done."
    ta: "நீங்கள் மறுத்தது: {act}. அது செய்யப்படாது."
    hi: "आपने इसे मना किया है: {act}। यह नहीं किया जाएगा।"

  act_announced:
    purpose: replies
    slots: {act: act}
    en: "Kinward was asked to {act}, and it was approved. If that is wrong, please talk to the family."
    ta: "Kinward-இடம் கேட்கப்பட்டு, அனுமதிக்கப்பட்டது: {act}. இது தவறு என்றால் குடும்பத்தினரிடம் பேசுங்கள்."
    hi: "Kinward से कहा गया और मंज़ूरी मिली: {act}। यह ग़लत हो तो परिवार से बात करें।"

  case_notice:
    purpose: updates
    minimal: case_notice_minimal
    slots: {who: names, source: way_in, words: text}
    en: |
      Kinward could not finish a request from {who}, which came as {source}. It begins, "{words}". What was tried is on the status page.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward-ஆல் {who} அவர்களின் கோரிக்கையை முடிக்க முடியவில்லை. வந்த வழி: {source}. அது இப்படித் தொடங்குகிறது: "{words}". முயன்றவை நிலைப் பக்கத்தில் உள்ளன.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward {who} का एक अनुरोध पूरा नहीं कर पाया। वह ऐसे आया: {source}। वह यूँ शुरू होता है: "{words}"। जो कोशिश हुई वह स्टेटस पेज पर है।
      > काम हो जाए तो "हो गया" लिखकर भेजें।

  case_notice_minimal:
    purpose: updates
    slots: {who: names}
    en: |
      Kinward could not finish a request from {who}. It is on the status page.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward-ஆல் {who} அவர்களின் கோரிக்கையை முடிக்க முடியவில்லை. அது நிலைப் பக்கத்தில் உள்ளது.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward {who} का एक अनुरोध पूरा नहीं कर पाया। वह स्टेटस पेज पर है।
      > काम हो जाए तो "हो गया" लिखकर भेजें।

  case_dealt_with:
    purpose: replies
    courtesy: true
    en: The person who was given your request says that it is dealt with.
    ta: உங்கள் கோரிக்கை யாரிடம் ஒப்படைக்கப்பட்டதோ அவர் அது முடிந்தது என்கிறார்.
    hi: जिन्हें आपका अनुरोध सौंपा गया था, उनका कहना है कि काम हो गया है।

  case_opened:
    purpose: replies
    courtesy: true
    en: Kinward has your request, and will tell you what becomes of it.
    ta: உங்கள் கோரிக்கை Kinward-க்கு வந்தது. என்ன ஆனது என்று தெரிவிக்கும்.
    hi: आपका अनुरोध Kinward को मिल गया है। क्या हुआ, यह आपको बताया जाएगा।

  case_waits:
    purpose: replies
    courtesy: true
    en: Your request needs someone's approval, and Kinward is asking for it.
    ta: உங்கள் கோரிக்கைக்கு ஒருவரின் அனுமதி தேவை. Kinward கேட்டுக்கொண்டிருக்கிறது.
    hi: आपके अनुरोध के लिए किसी की मंज़ूरी चाहिए, और Kinward वह माँग रहा है।

  case_rejected:
    purpose: replies
    courtesy: true
    en: Your request was not approved, so Kinward has not done it.
    ta: உங்கள் கோரிக்கைக்கு அனுமதி கிடைக்கவில்லை; அதனால் Kinward அதைச் செய்யவில்லை.
    hi: आपके अनुरोध को मंज़ूरी नहीं मिली, इसलिए Kinward ने वह नहीं किया।

  case_with_person:
    purpose: replies
    courtesy: true
    en: Kinward could not finish your request by itself, and has passed it to a person.
    ta: உங்கள் கோரிக்கையை Kinward தானாக முடிக்க முடியவில்லை; ஒருவரிடம் ஒப்படைத்துள்ளது.
    hi: Kinward आपका अनुरोध ख़ुद पूरा नहीं कर पाया, और उसे एक व्यक्ति को सौंप दिया है।

  act_matched:
    purpose: replies
    courtesy: true
    slots: {act: act}
    en: "Kinward was asked to {act}. That is done, and checked."
    ta: "Kinward-இடம் கேட்கப்பட்டது: {act}. அது முடிந்தது; சரிபார்க்கப்பட்டது."
    hi: "Kinward से कहा गया था: {act}। यह हो गया है और जाँच लिया गया है।"

  act_not_established:
    purpose: replies
    courtesy: true
    slots: {act: act}
    en: "Kinward was asked to {act}. It has been sent, but Kinward cannot confirm that it arrived."
    ta: "Kinward-இடம் கேட்கப்பட்டது: {act}. அனுப்பிவிட்டது, ஆனால் சேர்ந்ததா என்று உறுதிசெய்ய முடியாது."
    hi: "Kinward से कहा गया था: {act}। भेज दिया गया है, पर पहुँचने की पुष्टि नहीं हो सकती।"

  message_for_you:
    purpose: updates
    slots: {who: names, words: text}
    en: 'Kinward has a message for you, at the request of {who}. It says, "{words}". It has not been translated. Please answer them directly.'
    ta: 'Kinward உங்களுக்கு ஒரு செய்தி கொண்டுவந்துள்ளது. கேட்டவர்: {who}. செய்தி: "{words}". இது மொழிபெயர்க்கப்படவில்லை. அவருக்கு நேரடியாகப் பதில் சொல்லுங்கள்.'
    hi: 'Kinward के पास {who} की ओर से आपके लिए संदेश है। संदेश है: "{words}"। इसका अनुवाद नहीं हुआ है। कृपया उन्हें सीधे जवाब दें।'

  record_link:
    purpose: updates
    slots: {elder: names, link: link}
    en: "You may now read the medical record of {elder}. It is at {link} for 30 days. The link is for you alone."
    ta: "இனி நீங்கள் {elder} அவர்களின் மருத்துவப் பதிவைப் படிக்கலாம். 30 நாட்களுக்கு {link} என்ற இணைப்பில் இருக்கும். இது உங்களுக்கு மட்டுமே."
    hi: "अब आप {elder} का मेडिकल रिकॉर्ड पढ़ सकते हैं। यह 30 दिन तक {link} पर रहेगा। यह लिंक सिर्फ़ आपके लिए है।"

  suspended:
    purpose: service
    courtesy: true
    en: The family has paused your use of Kinward, so your message was not passed on. In an emergency call 108.
    ta: உங்கள் Kinward பயன்பாட்டைக் குடும்பம் நிறுத்திவைத்துள்ளது; உங்கள் செய்தி யாருக்கும் அனுப்பப்படவில்லை. அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: परिवार ने आपके लिए Kinward रोक दिया है, इसलिए आपका संदेश आगे नहीं भेजा गया। आपात स्थिति में 108 पर फ़ोन करें।
