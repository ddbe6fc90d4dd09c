labels:
  paper:
    referral: {en: a referral, ta: பரிந்துரைக் கடிதம், hi: रेफ़रल}
    scan: {en: an ECG or scan, ta: ஈசிஜி அல்லது ஸ்கேன், hi: ईसीजी या स्कैन}
    insurer_letter: {en: an insurer's letter, ta: காப்பீட்டு நிறுவனக் கடிதம், hi: बीमा कंपनी का पत्र}
    # Kinward never breaks that news.
    death_summary: {en: a hospital paper, ta: மருத்துவமனை ஆவணம், hi: अस्पताल का काग़ज़}
  word:
    the_biller: {en: the hospital or shop, ta: மருத்துவமனை அல்லது கடை, hi: अस्पताल या दुकान}
    not_read: {en: not read, ta: படிக்க முடியவில்லை, hi: पढ़ा नहीं गया}
  paper_change:
    add: {en: medicines to add, ta: சேர்க்க வேண்டிய மருந்துகள், hi: जोड़ने वाली दवाएँ}
    change: {en: medicines to change, ta: மாற்ற வேண்டிய மருந்துகள், hi: बदलने वाली दवाएँ}
    stop: {en: medicines to stop, ta: நிறுத்த வேண்டிய மருந்துகள், hi: बंद करने वाली दवाएँ}
    double: {en: that may repeat one already on the list, ta: ஏற்கெனவே பட்டியலில் உள்ளதாக இருக்கக்கூடியவை, hi: जो शायद सूची में पहले से हैं}
    condition: {en: conditions to note, ta: குறிக்க வேண்டிய நோய்நிலைகள், hi: दर्ज करने वाली बीमारियाँ}
    errand: {en: tests or visits to book, ta: பதிவு செய்ய வேண்டிய பரிசோதனை அல்லது சந்திப்புகள், hi: बुक करने वाली जाँच या मुलाक़ातें}
  retake:
    blurred:
      en: It is blurred. Lay the paper flat in good light, hold the phone still, and take it again
      ta: படம் மங்கலாக உள்ளது. நல்ல வெளிச்சத்தில் தாளைத் தட்டையாக வைத்து, அசையாமல் மீண்டும் எடுங்கள்
      hi: फ़ोटो धुंधली है। काग़ज़ को अच्छी रोशनी में सीधा रखें और फ़ोन स्थिर रखकर फिर से लें
    cut_off:
      en: Part of the page is cut off. Take it again with all four corners showing
      ta: பக்கத்தின் ஒரு பகுதி வெட்டுப்பட்டுள்ளது. நான்கு மூலைகளும் தெரியும்படி மீண்டும் எடுங்கள்
      hi: पन्ने का कुछ हिस्सा कट गया है। चारों कोने दिखाते हुए फिर से लें
    encrypted:
      en: It is locked with a password. Open it and send a screenshot of each page, not the password
      ta: அது கடவுச்சொல்லால் பூட்டப்பட்டுள்ளது. திறந்து, ஒவ்வொரு பக்கத்தின் ஸ்கிரீன்ஷாட்டையும் அனுப்புங்கள்; கடவுச்சொல்லை அனுப்ப வேண்டாம்
      hi: उस पर पासवर्ड लगा है। उसे खोलकर हर पन्ने का स्क्रीनशॉट भेजें, पासवर्ड नहीं
    too_many_bytes:
      en: The file is too large. Send an ordinary photo of each page
      ta: கோப்பு மிகப் பெரியது. ஒவ்வொரு பக்கத்தையும் சாதாரணப் படமாக அனுப்புங்கள்
      hi: फ़ाइल बहुत बड़ी है। हर पन्ने की साधारण फ़ोटो भेजें
    too_many_pixels:
      en: The picture is too large. Send it as an ordinary photo, not as a document
      ta: படம் மிகப் பெரியது. ஆவணமாக அல்லாமல், சாதாரணப் படமாக அனுப்புங்கள்
      hi: तस्वीर बहुत बड़ी है। उसे डॉक्यूमेंट की जगह साधारण फ़ोटो के रूप में भेजें
    too_many_pages:
      en: It has too many pages. Send it in parts, or only the pages that matter
      ta: அதில் பக்கங்கள் மிக அதிகம். பகுதிகளாகவோ, முக்கியப் பக்கங்களை மட்டுமோ அனுப்புங்கள்
      hi: उसमें बहुत ज़्यादा पन्ने हैं। उसे हिस्सों में भेजें, या सिर्फ़ ज़रूरी पन्ने भेजें
    damaged:
      en: The file is damaged, and will not open. Send it again, or take a photo of the paper
      ta: கோப்பு சேதமடைந்துள்ளது; திறக்கவில்லை. மீண்டும் அனுப்புங்கள், அல்லது தாளைப் படம் எடுங்கள்
      hi: फ़ाइल ख़राब है और खुल नहीं रही। फिर से भेजें, या काग़ज़ की फ़ोटो लें
    not_received:
      en: The file did not reach Kinward. Please send it again
      ta: கோப்பு Kinward-க்கு வந்து சேரவில்லை. மீண்டும் அனுப்புங்கள்
      hi: फ़ाइल Kinward तक नहीं पहुँची। कृपया फिर से भेजें
  matter:
    paper_whose: {en: A paper waits for someone to say whose it is, ta: ஓர் ஆவணம் யாருடையது என்று சொல்ல வேண்டும், hi: एक काग़ज़ किसका है यह बताना बाक़ी है}
    paper_confirm: {en: What a paper says waits to be confirmed, ta: ஓர் ஆவணத்தில் உள்ளதை உறுதிசெய்ய வேண்டும், hi: एक काग़ज़ में लिखी बात की पुष्टि बाक़ी है}
    bill_check: {en: A bill needs checking against its paper, ta: ஒரு பில்லைத் தாளுடன் சரிபார்க்க வேண்டும், hi: एक बिल को काग़ज़ से मिलाना बाक़ी है}
  topic:
    too_many_papers:
      en: More papers have come than Kinward reads at once. The rest are kept unread
      ta: ஒரே நேரத்தில் படிக்கக்கூடியதைவிட அதிக ஆவணங்கள் வந்துள்ளன. மீதி படிக்காமல் வைக்கப்பட்டுள்ளன
      hi: एक साथ पढ़े जा सकने से ज़्यादा काग़ज़ आए हैं। बाक़ी बिना पढ़े रखे गए हैं
    paper_stuck:
      en: A paper has waited too long to be read. Please look at it
      ta: ஓர் ஆவணம் நீண்ட நேரமாகப் படிக்கப்படவில்லை. அதைப் பாருங்கள்
      hi: एक काग़ज़ बहुत देर से पढ़ा नहीं गया है। कृपया उसे देखें
    paper_unreadable:
      en: A paper could not be read, and no better copy has come. Please ask for one
      ta: ஓர் ஆவணத்தைப் படிக்க முடியவில்லை; நல்ல நகலும் வரவில்லை. கேட்டு வாங்குங்கள்
      hi: एक काग़ज़ पढ़ा नहीं जा सका और बेहतर प्रति नहीं आई। कृपया मँगवा लें
    paper_unclear:
      en: A paper could be read only in part. Please compare it with the reading
      ta: ஓர் ஆவணத்தின் ஒரு பகுதியை மட்டுமே படிக்க முடிந்தது. படித்ததுடன் ஒப்பிடுங்கள்
      hi: एक काग़ज़ का कुछ ही हिस्सा पढ़ा जा सका। कृपया पढ़े हुए से मिला लें
    paper_unplaced:
      en: Nobody has said whose a paper is. Please decide on the household's papers page
      ta: ஓர் ஆவணம் யாருடையது என்று யாரும் சொல்லவில்லை. குடும்பத்தின் ஆவணப் பக்கத்தில் முடிவு செய்யுங்கள்
      hi: किसी ने नहीं बताया कि एक काग़ज़ किसका है। परिवार के काग़ज़ों वाले पेज पर तय करें
    paper_unconfirmed:
      en: A paper's changes to the record are not confirmed. Please check them on the household's papers page
      ta: ஓர் ஆவணம் சொல்லும் மாற்றங்கள் உறுதிசெய்யப்படவில்லை. குடும்பத்தின் ஆவணப் பக்கத்தில் சரிபாருங்கள்
      hi: एक काग़ज़ के बदलावों की पुष्टि नहीं हुई है। परिवार के काग़ज़ों वाले पेज पर उन्हें जाँचें
    grave_paper:
      en: A hospital paper has come that a person must read now
      ta: ஒருவர் உடனே படிக்க வேண்டிய மருத்துவமனை ஆவணம் வந்துள்ளது
      hi: अस्पताल का एक काग़ज़ आया है जिसे किसी व्यक्ति को अभी पढ़ना है
    critical_result:
      en: A lab report has come that a doctor must see now. Please ring the doctor or the lab
      ta: மருத்துவர் உடனே பார்க்க வேண்டிய பரிசோதனை அறிக்கை வந்துள்ளது. மருத்துவரையோ மையத்தையோ அழையுங்கள்
      hi: एक जाँच रिपोर्ट आई है जो डॉक्टर को अभी देखनी चाहिए। डॉक्टर या लैब को फ़ोन करें
    bill_check:
      en: A bill needs checking against its paper, on the household's papers page
      ta: குடும்பத்தின் ஆவணப் பக்கத்தில், ஒரு பில்லைத் தாளுடன் சரிபார்க்க வேண்டும்
      hi: परिवार के काग़ज़ों वाले पेज पर एक बिल को काग़ज़ से मिलाना है
    bill_untold:
      en: A bill has come, and nobody in the family can be told
      ta: ஒரு பில் வந்துள்ளது; குடும்பத்தில் யாருக்கும் தெரிவிக்க முடியவில்லை
      hi: एक बिल आया है, और परिवार में किसी को बताया नहीं जा सकता

options:
  paper_right: {en: All correct, ta: எல்லாம் சரியே, hi: सब सही है, means: "yes", words: [confirm, confirmed, correct]}
  paper_wrong: {en: It needs changes, ta: திருத்தம் தேவை, hi: सुधार चाहिए, means: "no", words: [wrong, incorrect]}
  show_them: {en: They may see them, ta: பார்க்கலாம், hi: देख सकते हैं, means: "yes"}
  keep_from_them: {en: Do not show them, ta: காட்ட வேண்டாம், hi: मत दिखाइए, means: "no"}
  someone_elses:
    en: Someone else's
    ta: வேறொருவருடையது
    hi: किसी और का
    means: "no"
    words: [someone else, not hers, not his, not ours, wrong paper, kisi aur ka]
  # Never offered. A caption that has no other words than these only names its paper.
  paper_caption:
    en: Here is the paper
    ta: இதோ ஆவணம்
    hi: यह रहा काग़ज़
    words:
      [a an this these are her his my our amma ammas appa appas from of for and today todays yesterday
       yesterdays new latest next last first second third page pages 1 2 3 4 5 6 photo photos pic copy
       attached pfa fyi again clearer good morning evening night,
       bill bills receipt invoice interim final running hospital pharmacy medical lab blood test report
       reports result results prescription discharge summary policy insurance schedule ecg scan xray
       referral letter doctor doctors eye,
       இது இன்றைய பில் ரசீது மருத்துவமனை அறிக்கை ரிப்போர்ட் மருந்துச்சீட்டு பாலிசி அடுத்த பக்கம் காலை வணக்கம் idho idhu,
       ये है आज का की बिल रसीद अस्पताल रिपोर्ट पर्चा पॉलिसी अगला पन्ना पेज सुप्रभात ye yeh hai raha aaj ka ki]

entries:
  paper_got:
    purpose: service
    courtesy: true
    en: Got it, thank you. Kinward has kept what you sent, and is reading it.
    ta: கிடைத்தது, நன்றி. நீங்கள் அனுப்பியதை Kinward பத்திரப்படுத்திப் படித்துக்கொண்டிருக்கிறது.
    hi: मिल गया, धन्यवाद। आपने जो भेजा उसे Kinward ने रख लिया है और पढ़ रहा है।

  paper_send_the_rest:
    purpose: service
    en: Got it, thank you. That paper seems to go on to another page. Please send the rest of it.
    ta: கிடைத்தது, நன்றி. அந்த ஆவணத்தில் இன்னொரு பக்கம் இருப்பதாகத் தெரிகிறது. மீதியையும் அனுப்புங்கள்.
    hi: मिल गया, धन्यवाद। लगता है उस काग़ज़ का एक और पन्ना है। कृपया बाक़ी भी भेजें।

  paper_send_again:
    purpose: service
    slots: {why: retake}
    en: "Kinward could not read what you sent. {why}. Thank you."
    ta: "நீங்கள் அனுப்பியதை Kinward படிக்க முடியவில்லை. {why}. நன்றி."
    hi: "आपने जो भेजा उसे Kinward पढ़ नहीं सका। {why}। धन्यवाद।"

  paper_thanks:
    purpose: service
    courtesy: true
    slots: {what: paper_kind}
    en: Got it, thank you. Kinward has filed it as {what}, and is telling the family.
    ta: கிடைத்தது, நன்றி. Kinward அதை {what} என்று பதிந்து, குடும்பத்துக்குத் தெரிவிக்கிறது.
    hi: मिल गया, धन्यवाद। Kinward ने उसे {what} के रूप में रख लिया है और परिवार को बता रहा है।

  paper_kept:
    purpose: service
    courtesy: true
    slots: {what: paper_kind}
    en: Got it, thank you. Kinward has kept it as {what}, with the household's papers.
    ta: கிடைத்தது, நன்றி. Kinward அதை {what} என்று குடும்ப ஆவணங்களுடன் வைத்துள்ளது.
    hi: मिल गया, धन्यवाद। Kinward ने उसे {what} के रूप में परिवार के काग़ज़ों में रख लिया है।

  paper_with_person:
    purpose: service
    courtesy: true
    en: Kinward has kept what you sent, and has asked a person to look at it. In an emergency call 108.
    ta: நீங்கள் அனுப்பியதை Kinward வைத்துள்ளது; அதைப் பார்க்கும்படி ஒருவரிடம் கேட்டுள்ளது. அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: आपने जो भेजा उसे Kinward ने रख लिया है और एक व्यक्ति से देखने को कहा है। आपात स्थिति में 108 पर फ़ोन करें।

  paper_already_here:
    purpose: service
    courtesy: true
    en: Thank you. Kinward already has that paper, and has not counted it twice.
    ta: நன்றி. அந்த ஆவணம் ஏற்கெனவே Kinward-இடம் உள்ளது; இருமுறை கணக்கிடப்படவில்லை.
    hi: धन्यवाद। वह काग़ज़ Kinward के पास पहले से है, और उसे दो बार नहीं गिना गया।

  paper_whose:
    purpose: service
    weighty: true
    slots: {what: paper_kind, choices: name_list, last: option_number}
    en: |
      You sent {what}, but Kinward cannot tell from the name on it whose it is, and has not filed it. Whose is it?
      > Reply with a number: {choices}; or {last}. someone else's
    ta: |
      நீங்கள் {what} அனுப்பினீர்கள். அதில் உள்ள பெயரால் அது யாருடையது என்று தெரியவில்லை; அதனால் Kinward இன்னும் பதியவில்லை. அது யாருடையது?
      > எண்ணை அனுப்புங்கள்: {choices}; அல்லது {last}. வேறொருவருடையது
    hi: |
      आपने {what} भेजा है, पर उस पर लिखे नाम से पता नहीं चलता कि वह किसका है, इसलिए Kinward ने उसे दर्ज नहीं किया। वह किसका है?
      > नंबर लिखकर भेजें: {choices}; या {last}. किसी और का

  paper_from_outside:
    purpose: updates
    weighty: true
    slots: {what: paper_kind, way: way_in, link: link, choices: name_list, last: option_number}
    en: |
      Kinward has been sent {what} by {way}, and has not filed it. Look at it here: {link}
      If it is genuine, whose is it?
      > Reply with a number: {choices}; or {last}. do not file it
    ta: |
      Kinward-க்கு {what} வந்துள்ளது. வந்த வழி: {way}. அது இன்னும் பதியப்படவில்லை. இங்கே பாருங்கள்: {link}
      அது உண்மையானது என்றால், யாருடையது?
      > எண்ணை அனுப்புங்கள்: {choices}; அல்லது {last}. பதிய வேண்டாம்
    hi: |
      Kinward को {what} मिला है। ज़रिया: {way}। उसे अभी दर्ज नहीं किया गया है। यहाँ देखें: {link}
      अगर वह असली है, तो किसका है?
      > नंबर लिखकर भेजें: {choices}; या {last}. दर्ज न करें

  paper_set_aside:
    purpose: service
    courtesy: true
    en: Thank you. Kinward has set that paper aside, and taken nothing from it.
    ta: நன்றி. அந்த ஆவணத்தை Kinward ஒதுக்கிவிட்டது; அதிலிருந்து எதையும் எடுக்கவில்லை.
    hi: धन्यवाद। Kinward ने वह काग़ज़ अलग रख दिया है और उससे कुछ नहीं लिया।

  paper_filed:
    purpose: updates
    slots: {what: paper_kind, elder: names, link: link}
    en: |
      Kinward has filed {what} for {elder}. See it here: {link}
      The link is yours alone, and works for a week.
    ta: |
      Kinward, {elder} அவர்களுக்கான {what} ஒன்றைப் பதிந்துள்ளது. இங்கே பாருங்கள்: {link}
      இந்த இணைப்பு உங்களுக்கு மட்டுமே; ஒரு வாரம் செல்லும்.
    hi: |
      Kinward ने {elder} के लिए {what} दर्ज किया है। यहाँ देखें: {link}
      यह लिंक सिर्फ़ आपका है और एक हफ़्ते चलेगा।

  may_family_see:
    purpose: replies
    weighty: true
    slots: {elder: names, who: names}
    options: [show_them, keep_from_them]
    en: |
      A medical paper has come for {elder}. May the family ({who}) see such papers, now and in future: lab reports, prescriptions and hospital summaries?
      A result that needs a doctor at once is shown to them either way. Send CONSENT to change your answer later.
    ta: |
      மருத்துவ ஆவணம் ஒன்று {elder} அவர்களுக்கு வந்துள்ளது. பரிசோதனை அறிக்கை, மருந்துச்சீட்டு, மருத்துவமனைச் சுருக்கம் போன்றவற்றைக் குடும்பத்தினர் ({who}) இப்போதும் இனியும் பார்க்கலாமா?
      மருத்துவர் உடனே பார்க்க வேண்டிய முடிவு எப்படியும் அவர்களுக்குக் காட்டப்படும். பதிலை மாற்ற CONSENT அனுப்புங்கள்.
    hi: |
      इलाज का एक काग़ज़ {elder} के लिए आया है। क्या परिवार ({who}) ऐसे काग़ज़ अभी और आगे भी देख सकता है: जाँच रिपोर्ट, पर्चे और अस्पताल के सारांश?
      जो नतीजा डॉक्टर को तुरंत देखना हो, वह उन्हें हर हाल में दिखाया जाएगा। जवाब बदलने के लिए CONSENT भेजें।

  paper_not_yet_shown:
    purpose: updates
    slots: {elder: names}
    en: Kinward has filed a medical paper for {elder}. It can be shown to you once they, or their guardian, have agreed.
    ta: Kinward, {elder} அவர்களுக்கான மருத்துவ ஆவணம் ஒன்றைப் பதிந்துள்ளது. அவரோ அவரது பாதுகாவலரோ ஒப்புக்கொண்ட பின் அதை உங்களுக்குக் காட்ட முடியும்.
    hi: Kinward ने {elder} के लिए इलाज का एक काग़ज़ दर्ज किया है। उनकी या उनके अभिभावक की सहमति के बाद ही वह आपको दिखाया जा सकता है।

  paper_for_her:
    purpose: replies
    slots: {what: paper_kind, elder: names, link: link}
    en: |
      Kinward has filed {what} for {elder}, and has shown it to none of the family. See it here: {link}
      The link works for a week.
    ta: |
      Kinward, {elder} அவர்களுக்கான {what} ஒன்றைப் பதிந்துள்ளது. குடும்பத்தில் யாருக்கும் காட்டவில்லை. இங்கே பாருங்கள்: {link}
      இந்த இணைப்பு ஒரு வாரம் செல்லும்.
    hi: |
      Kinward ने {elder} के लिए {what} दर्ज किया है, और परिवार में किसी को नहीं दिखाया है। यहाँ देखें: {link}
      यह लिंक एक हफ़्ते चलेगा।

  paper_corrected:
    purpose: updates
    slots: {what: paper_kind, elder: names, link: link}
    en: |
      Someone has corrected what Kinward read from {what} for {elder}. See both here: {link}
      The link is yours alone, and works for a week.
    ta: |
      Kinward, {elder} அவர்களுக்கான {what} ஒன்றில் படித்ததை ஒருவர் திருத்தியுள்ளார். இரண்டையும் இங்கே பாருங்கள்: {link}
      இந்த இணைப்பு உங்களுக்கு மட்டுமே; ஒரு வாரம் செல்லும்.
    hi: |
      Kinward ने {elder} के लिए {what} में जो पढ़ा था, उसे किसी ने सुधारा है। दोनों यहाँ देखें: {link}
      यह लिंक सिर्फ़ आपका है और एक हफ़्ते चलेगा।

  result_critical:
    purpose: alerts
    urgent: true
    slots: {elder: names, link: link}
    en: |
      URGENT: a lab report for {elder} has a result that a doctor must see now. See it here: {link}
      Please ring the doctor or the lab. In an emergency call 108.
    ta: |
      அவசரம்: {elder} அவர்களின் பரிசோதனை அறிக்கையில் மருத்துவர் உடனே பார்க்க வேண்டிய முடிவு உள்ளது. இங்கே பாருங்கள்: {link}
      மருத்துவரையோ பரிசோதனை மையத்தையோ அழையுங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: |
      ज़रूरी: {elder} की जाँच रिपोर्ट में एक नतीजा है जो डॉक्टर को अभी देखना चाहिए। यहाँ देखें: {link}
      डॉक्टर या लैब को फ़ोन करें। आपात स्थिति में 108 पर फ़ोन करें।

  confirm_paper:
    purpose: replies
    weighty: true
    slots: {what: paper_kind, elder: names, changes: paper_changes, link: link}
    options: [paper_right, paper_wrong]
    en: |
      Kinward has read {what} for {elder}, and found {changes}.
      Please compare the list with the paper here: {link}
      None of it is done until you confirm. Is it all correct?
    ta: |
      Kinward, {elder} அவர்களுக்கான {what} ஒன்றைப் படித்தது. அதில் உள்ளவை: {changes}.
      பட்டியலைத் தாளுடன் இங்கே ஒப்பிடுங்கள்: {link}
      நீங்கள் உறுதிசெய்யும் வரை இவை செய்யப்படாது. எல்லாம் சரியா?
    hi: |
      Kinward ने {elder} के लिए {what} पढ़ा है। उसमें मिला: {changes}।
      सूची को काग़ज़ से यहाँ मिला लें: {link}
      आपकी पुष्टि तक इनमें से कुछ नहीं होगा। क्या सब सही है?

  confirm_cover:
    purpose: replies
    weighty: true
    slots: {elder: names, sum: amount_read, room: amount_read, link: link}
    options: [paper_right, paper_wrong]
    en: |
      Kinward has read an insurance policy for {elder}. Sum insured: {sum}. Room limit a day: {room}.
      Please compare all its limits with the paper here: {link}
      Estimates will use them once you confirm. Are they all correct?
    ta: |
      Kinward, {elder} அவர்களின் காப்பீட்டுப் பாலிசியைப் படித்தது. காப்புத் தொகை: {sum}. ஒரு நாள் அறை வரம்பு: {room}.
      எல்லா வரம்புகளையும் தாளுடன் இங்கே ஒப்பிடுங்கள்: {link}
      நீங்கள் உறுதிசெய்த பின் மதிப்பீடுகளில் இவை பயன்படும். எல்லாம் சரியா?
    hi: |
      Kinward ने {elder} की बीमा पॉलिसी पढ़ी है। बीमा राशि: {sum}। कमरे की रोज़ की सीमा: {room}।
      सारी सीमाएँ काग़ज़ से यहाँ मिला लें: {link}
      आपकी पुष्टि के बाद अनुमान इन्हीं से बनेंगे। क्या सब सही हैं?

  paper_confirmed:
    purpose: service
    courtesy: true
    slots: {elder: names}
    en: Thank you. That is now on record for {elder}, as you confirmed it.
    ta: நன்றி. நீங்கள் உறுதிசெய்தபடி அது {elder} அவர்களின் பதிவில் சேர்ந்துவிட்டது.
    hi: धन्यवाद। आपकी पुष्टि के अनुसार वह अब {elder} के रिकॉर्ड में है।

  paper_disputed:
    purpose: replies
    slots: {link: link}
    en: |
      Kinward has made none of those changes. Tick only what is right, or nothing, here: {link}
      A clearer photo may help too.
    ta: |
      Kinward அந்த மாற்றங்கள் எதையும் செய்யவில்லை. சரியானவற்றை மட்டும் இங்கே தேர்ந்தெடுங்கள்: {link}
      தெளிவான படமும் உதவலாம்.
    hi: |
      Kinward ने उनमें से कोई बदलाव नहीं किया है। जो सही है सिर्फ़ उसे यहाँ चुनें: {link}
      ज़्यादा साफ़ फ़ोटो से भी मदद मिल सकती है।
