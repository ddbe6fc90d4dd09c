labels:
  command:
    export_everything: {en: EXPORT or ERASE - take a copy of everything or have it erased, ta: "EXPORT, ERASE - எல்லாவற்றின் நகலைப் பெற அல்லது அழிக்க", hi: "EXPORT, ERASE - सब कुछ की कॉपी लें या मिटवाएँ"}
    leave_kinward: {en: LEAVE - leave and have your details erased, ta: LEAVE - விலகி உங்கள் விவரங்களை அழிக்க, hi: LEAVE - छोड़ें और अपनी जानकारी मिटवाएँ}
  refusal:
    emergency_first: {en: that can be done once the emergency is over, ta: அவசரநிலை முடிந்த பிறகே அதைச் செய்ய முடியும், hi: यह आपात स्थिति ख़त्म होने के बाद ही हो सकता है}
    anothers_records: {en: "the copy would hold the records of an elder who has left, so a person will help you get your own part", ta: "விலகிய ஒரு பெரியவரின் பதிவுகளும் நகலில் வந்துவிடும்; அதனால் உங்கள் பகுதியைப் பெற ஒருவர் உதவுவார்", hi: "कॉपी में छोड़ चुके एक बुज़ुर्ग के रिकॉर्ड भी आ जाएँगे, इसलिए आपका हिस्सा पाने में कोई व्यक्ति मदद करेगा"}
  topic:
    money_left:
      en: A household has closed with money unspent or under way. Please settle it
      ta: ஒரு குடும்பம் மூடப்பட்டபோது செலவாகாத அல்லது வழியில் உள்ள பணம் இருந்தது. அதைத் தீர்த்து வையுங்கள்
      hi: एक घर बंद हुआ है, और उसका पैसा बचा है या रास्ते में है। कृपया उसका हिसाब कर दें
    copy_by_hand:
      en: They have confirmed that they want a copy of everything. Please download it from the household's Leaving page, and get it to them
      ta: எல்லாவற்றின் நகலும் வேண்டும் என்று உறுதிசெய்துள்ளார். குடும்பத்தின் Leaving பக்கத்தில் பதிவிறக்கி அவரிடம் சேர்த்துவிடுங்கள்
      hi: उन्होंने पक्का किया है कि उन्हें सब कुछ की कॉपी चाहिए। घर के Leaving पेज से डाउनलोड करके उन तक पहुँचा दें
    asks_about_data:
      en: They asked for a copy of their records, or to have them erased, and it needs a person. Please ring them
      ta: தங்கள் பதிவுகளின் நகலை அல்லது அவற்றை அழிக்கக் கேட்டுள்ளார்; இதற்கு ஒருவர் தேவை. அவரை அழையுங்கள்
      hi: उन्होंने अपने रिकॉर्ड की कॉपी या उन्हें मिटाने को कहा है, और इसके लिए किसी व्यक्ति की ज़रूरत है। कृपया उन्हें फ़ोन करें
    erasure_stuck:
      en: An erasure could not be finished. Kinward will keep trying
      ta: பதிவுகளை அழிக்கும் வேலை முடியவில்லை. Kinward தொடர்ந்து முயலும்
      hi: रिकॉर्ड मिटाने का काम पूरा नहीं हो सका। Kinward कोशिश करता रहेगा

options:
  export_everything: {en: Export, ta: என் தகவல்களின் நகல், hi: मेरे डेटा की कॉपी, words: [export my data, export everything, export data, my data, download my data, send me my data, copy of my data, mera data]}
  erase_everything: {en: Erase, ta: என் தகவல்களை அழி, hi: मेरा डेटा मिटाओ, words: [erase everything, erase my data, delete my data, delete everything, delete my account, close my account, forget me, என் தகவல்களை அழிக்கவும், मेरा डेटा मिटा दो, mera data delete karo]}
  leave_kinward: {en: Leave Kinward, ta: விலகுகிறேன், hi: Kinward छोड़ना है, words: [leave, want to leave kinward, remove me, take me off, मुझे हटाओ, mujhe hatao, என்னை நீக்கு]}
  # None of these means a bare yes, so a yes that was meant for something else does nothing.
  change_nothing: {en: Change nothing, ta: எதுவும் வேண்டாம், hi: कुछ न बदलें, means: "no", words: [keep, keep it, cancel]}
  close_and_erase: {en: Close and erase, ta: மூடி அழிக்கவும், hi: बंद करके मिटाएँ}
  leave_and_erase: {en: Leave and erase, ta: விலகி அழிக்கவும், hi: छोड़कर मिटाएँ}
  send_copy: {en: Send me the copy, ta: நகலை அனுப்புங்கள், hi: मुझे कॉपी भेजें}
  allow_copy: {en: They may have it, ta: நகல் தரலாம், hi: कॉपी दे दें}

entries:
  confirm_leaving_export:
    purpose: service
    weighty: true
    slots: {elder: names}
    options: [change_nothing, send_copy]
    en: Kinward can send you a link to all that it holds about {elder}, with the medical record, papers and messages. Anyone who has the link can download it for a day. Do you want it?
    ta: Kinward-இடம் {elder} பற்றி உள்ள மருத்துவப் பதிவு, ஆவணங்கள், செய்திகள் அனைத்துக்குமான இணைப்பை அனுப்ப முடியும். அந்த இணைப்பு உள்ள யாரும் ஒரு நாள் வரை அதைப் பதிவிறக்கலாம். அனுப்பவா?
    hi: Kinward आपको {elder} के बारे में रखी हर चीज़ का लिंक भेज सकता है, जिसमें मेडिकल रिकॉर्ड, काग़ज़ और संदेश होंगे। जिसके पास लिंक होगा, वह एक दिन तक इसे डाउनलोड कर सकेगा। भेजें?

  confirm_leaving_household:
    purpose: service
    weighty: true
    slots: {elder: names, day: date}
    options: [change_nothing, close_and_erase]
    en: |
      This closes Kinward for {elder} and the whole household, and cannot be undone.
      From that moment nobody is alerted in an emergency, and no bill, booking or claim is followed up.
      The records are locked at once, kept for as long as the law asks, and erased on {day}.
      > To keep a copy, send EXPORT and download it first.
    ta: |
      இது {elder} அவர்களுக்கும் குடும்பம் முழுவதற்கும் Kinward-ஐ மூடிவிடும்; திரும்பப் பெற முடியாது.
      அதன் பிறகு அவசரத்தில் யாருக்கும் தகவல் போகாது; பில், முன்பதிவு, காப்பீட்டுக் கோரிக்கை எதுவும் கவனிக்கப்படாது.
      பதிவுகள் உடனே பூட்டப்பட்டு, சட்டம் கேட்கும் காலம் வரை வைக்கப்பட்டு, {day} அன்று அழிக்கப்படும்.
      > நகல் வேண்டுமானால், முதலில் EXPORT என்று அனுப்பிப் பதிவிறக்குங்கள்.
    hi: |
      इससे {elder} और पूरे घर के लिए Kinward बंद हो जाएगा, और इसे पलटा नहीं जा सकेगा।
      उसके बाद आपात स्थिति में किसी को सूचना नहीं जाएगी, और कोई बिल, बुकिंग या क्लेम आगे नहीं बढ़ेगा।
      रिकॉर्ड तुरंत बंद कर दिए जाएँगे, क़ानून के कहे समय तक रखे जाएँगे, और {day} को मिटा दिए जाएँगे।
      > कॉपी चाहिए तो पहले EXPORT भेजकर डाउनलोड कर लें।

  confirm_leaving_elder:
    purpose: service
    weighty: true
    slots: {elder: names, day: date}
    options: [change_nothing, leave_and_erase]
    en: |
      This takes {elder} out of Kinward, and cannot be undone. Nobody will be alerted in an emergency.
      Their own records, papers and bills are locked at once, no longer followed up, and erased on {day}.
      What is shared with the other elder stays, and so does the family's account of what it paid.
    ta: |
      இது {elder} அவர்களை Kinward-இலிருந்து நீக்கிவிடும்; திரும்பப் பெற முடியாது. அவசரத்தில் யாருக்கும் தகவல் போகாது.
      அவருடைய பதிவுகள், ஆவணங்கள், பில்கள் உடனே பூட்டப்படும்; இனி கவனிக்கப்படாது; {day} அன்று அழிக்கப்படும்.
      இன்னொரு பெரியவருக்கும் பொதுவானவையும், குடும்பம் செலுத்திய பணத்தின் கணக்கும் இருக்கும்.
    hi: |
      इससे {elder} को Kinward से हटा दिया जाएगा, और इसे पलटा नहीं जा सकेगा। आपात स्थिति में किसी को सूचना नहीं जाएगी।
      उनके अपने रिकॉर्ड, काग़ज़ और बिल तुरंत बंद हो जाएँगे, आगे नहीं बढ़ेंगे, और {day} को मिटा दिए जाएँगे।
      जो दूसरे बुज़ुर्ग के साथ साझा है वह रहेगा, और परिवार के भुगतानों का हिसाब भी।

  confirm_leaving_contact:
    purpose: service
    weighty: true
    slots: {elder: names, day: date}
    options: [change_nothing, leave_and_erase]
    en: |
      If you leave, you get no more alerts or news about {elder}. The household goes on without you, and is told.
      Your number, and your messages as they came, are erased on {day}. Papers and reports that you gave stay in its record.
    ta: |
      விலகினால், {elder} பற்றிய அவசரச் செய்திகளும் தகவல்களும் இனி உங்களுக்கு வராது. குடும்பம் தொடரும்; அவர்களுக்குத் தெரிவிக்கப்படும்.
      உங்கள் எண்ணும் நீங்கள் அனுப்பிய செய்திகளும் {day} அன்று அழிக்கப்படும். நீங்கள் தந்த ஆவணங்களும் விவரங்களும் குடும்பப் பதிவில் இருக்கும்.
    hi: |
      छोड़ने पर आपको {elder} के बारे में कोई आपात संदेश या ख़बर नहीं मिलेगी। घर का काम आपके बिना चलता रहेगा, और उन्हें बता दिया जाएगा।
      आपका नंबर और आपके भेजे संदेश {day} को मिटा दिए जाएँगे। आपके दिए काग़ज़ और ब्योरे घर के रिकॉर्ड में रहेंगे।

  call_back_export:
    purpose: replies
    at_once: true
    weighty: true
    slots: {elder: names}
    options: [change_nothing, send_copy]
    en: This is Kinward, for {elder} only. Our staff say that you asked for a copy of all your records, papers and messages. If you confirm, they will make it and get it to you. Do you want it?
    ta: இது Kinward, {elder} அவர்களுக்கு மட்டும். உங்கள் பதிவுகள், ஆவணங்கள், செய்திகள் அனைத்தின் நகலைக் கேட்டதாக எங்கள் பணியாளர் சொல்கிறார். நீங்கள் உறுதிசெய்தால் அவர் அதை எடுத்து உங்களிடம் சேர்ப்பார். வேண்டுமா?
    hi: यह Kinward है, सिर्फ़ {elder} के लिए। हमारे स्टाफ़ का कहना है कि आपने अपने सभी रिकॉर्ड, काग़ज़ और संदेशों की कॉपी माँगी है। आप पक्का करें तो वे उसे बनाकर आप तक पहुँचाएँगे। क्या आपको चाहिए?

  call_back_household:
    purpose: replies
    at_once: true
    weighty: true
    slots: {elder: names}
    options: [change_nothing, close_and_erase]
    en: This is Kinward, for {elder} only. Our staff say that you asked to close Kinward for the whole household, and have everything erased. It cannot be undone, and nobody will be alerted in an emergency. Is that your wish?
    ta: இது Kinward, {elder} அவர்களுக்கு மட்டும். குடும்பம் முழுவதற்கும் Kinward-ஐ மூடி எல்லாவற்றையும் அழிக்கக் கேட்டதாக எங்கள் பணியாளர் சொல்கிறார். இதைத் திரும்பப் பெற முடியாது; அவசரத்தில் யாருக்கும் தகவல் போகாது. அதுதான் உங்கள் விருப்பமா?
    hi: यह Kinward है, सिर्फ़ {elder} के लिए। हमारे स्टाफ़ का कहना है कि आपने पूरे घर के लिए Kinward बंद करके सब कुछ मिटाने को कहा है। इसे पलटा नहीं जा सकेगा, और आपात स्थिति में किसी को सूचना नहीं जाएगी। क्या आप यही चाहते हैं?

  call_back_elder:
    purpose: replies
    at_once: true
    weighty: true
    slots: {elder: names}
    options: [change_nothing, leave_and_erase]
    en: This is Kinward, for {elder} only. Our staff say that you asked to leave Kinward, and have your own records erased. It cannot be undone, and nobody will be alerted in your emergency. Is that your wish?
    ta: இது Kinward, {elder} அவர்களுக்கு மட்டும். Kinward-இலிருந்து விலகி உங்கள் பதிவுகளை அழிக்கக் கேட்டதாக எங்கள் பணியாளர் சொல்கிறார். இதைத் திரும்பப் பெற முடியாது; உங்கள் அவசரத்தில் யாருக்கும் தகவல் போகாது. அதுதான் உங்கள் விருப்பமா?
    hi: यह Kinward है, सिर्फ़ {elder} के लिए। हमारे स्टाफ़ का कहना है कि आपने Kinward छोड़ने और अपने रिकॉर्ड मिटाने को कहा है। इसे पलटा नहीं जा सकेगा, और आपकी आपात स्थिति में किसी को सूचना नहीं जाएगी। क्या आप यही चाहते हैं?

  export_by_hand:
    purpose: service
    en: Thank you. Our staff will make the copy, and ring you about getting it to you.
    ta: நன்றி. எங்கள் பணியாளர் நகலை எடுத்து, அதை உங்களிடம் சேர்ப்பது பற்றி அழைப்பார்.
    hi: धन्यवाद। हमारा स्टाफ़ कॉपी बनाएगा, और उसे आप तक पहुँचाने के बारे में फ़ोन करेगा।

  funds_to_return:
    purpose: billing
    at_once: true
    slots: {amount: rupees}
    en: Kinward has closed for your household, and still holds {amount} of the family's funds. The people who run Kinward have been asked to return it to whoever paid it in.
    ta: உங்கள் குடும்பத்துக்கு Kinward மூடப்பட்டது; குடும்ப நிதியில் {amount} இன்னும் அதனிடம் உள்ளது. செலுத்தியவருக்கே அதைத் திருப்பித் தர Kinward-ஐ நடத்துபவர்களிடம் கேட்கப்பட்டுள்ளது.
    hi: आपके घर के लिए Kinward बंद हो गया है, और परिवार के फ़ंड के {amount} अभी उसके पास हैं। Kinward चलाने वालों से कहा गया है कि जिसने जमा किए थे, उसे लौटा दें।

  payment_left_under_way:
    purpose: billing
    at_once: true
    slots: {amount: rupees}
    en: When Kinward closed for your household, {amount} was on its way to a hospital, and Kinward can no longer follow it. Please ask the hospital whether it came before you pay it again.
    ta: உங்கள் குடும்பத்துக்கு Kinward மூடப்பட்டபோது {amount} ஒரு மருத்துவமனைக்குச் சென்றுகொண்டிருந்தது; இனி Kinward அதைக் கவனிக்க முடியாது. மீண்டும் செலுத்தும் முன், அது வந்ததா என்று மருத்துவமனையில் கேளுங்கள்.
    hi: जब आपके घर के लिए Kinward बंद हुआ, तब {amount} एक अस्पताल को जा रहे थे, और अब Kinward उन पर नज़र नहीं रख सकता। दोबारा भुगतान से पहले अस्पताल से पूछ लें कि वे पहुँचे या नहीं।

  staying_on:
    purpose: service
    courtesy: true
    en: Nothing has changed. Kinward carries on as before.
    ta: எதுவும் மாறவில்லை. Kinward முன்பு போலவே தொடரும்.
    hi: कुछ नहीं बदला। Kinward पहले की तरह काम करता रहेगा।

  leaving_needs_a_person:
    purpose: service
    en: Kinward cannot be sure from this phone whose wish that is, so it has asked a person to ring you. To stop all messages now, send STOP.
    ta: இது யாருடைய விருப்பம் என்று இந்தத் தொலைபேசியிலிருந்து உறுதிசெய்ய முடியவில்லை; எனவே ஒருவரை உங்களை அழைக்கச் சொல்லியுள்ளோம். செய்திகளை இப்போதே நிறுத்த STOP என்று அனுப்புங்கள்.
    hi: इस फ़ोन से पक्का नहीं होता कि यह किसकी इच्छा है, इसलिए एक व्यक्ति से आपको फ़ोन करने को कहा गया है। सारे संदेश अभी रोकने के लिए STOP भेजें।

  household_closed_for_you:
    purpose: service
    slots: {day: date}
    en: Kinward has closed this household, and is telling everyone in it. The records are locked, and will be erased on {day}. In an emergency call 108.
    ta: Kinward இந்தக் குடும்பத்தின் சேவையை மூடிவிட்டது; அனைவருக்கும் தெரிவிக்கிறது. பதிவுகள் பூட்டப்பட்டுள்ளன; {day} அன்று அழிக்கப்படும். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward ने इस घर की सेवा बंद कर दी है और सबको बता रहा है। रिकॉर्ड बंद हैं और {day} को मिटा दिए जाएँगे। आपात स्थिति में 108 पर फ़ोन करें।

  household_closed:
    purpose: replies
    at_once: true
    slots: {elder: names, who: names}
    en: Kinward has closed for {elder}, as {who} asked. It will no longer alert anyone in an emergency, or follow up any bill, payment, booking or claim. Please agree among you how to keep in touch.
    ta: Kinward, {elder} அவர்களுக்கான சேவையை {who} கேட்டபடி மூடிவிட்டது. இனி அவசரத்தில் யாருக்கும் தகவல் அனுப்பாது; பில், பணம் செலுத்துதல், முன்பதிவு, காப்பீட்டுக் கோரிக்கை எதையும் கவனிக்காது. எப்படித் தொடர்பில் இருப்பது என்று உங்களுக்குள் பேசிக்கொள்ளுங்கள்.
    hi: Kinward ने {elder} के लिए सेवा बंद कर दी है, जैसा {who} ने कहा था। अब यह आपात स्थिति में किसी को सूचना नहीं देगा, और किसी बिल, भुगतान, बुकिंग या क्लेम को आगे नहीं बढ़ाएगा। आपस में तय कर लें कि संपर्क कैसे रखेंगे।

  you_have_left:
    purpose: service
    slots: {day: date}
    en: That is done, and the household has been told. The details will be erased on {day}. In an emergency call 108.
    ta: முடிந்தது; குடும்பத்துக்குத் தெரிவிக்கப்பட்டது. விவரங்கள் {day} அன்று அழிக்கப்படும். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: हो गया, और घर वालों को बता दिया गया है। जानकारी {day} को मिटा दी जाएगी। आपात स्थिति में 108 पर फ़ोन करें।

  export_ready:
    purpose: service
    slots: {link: link}
    en: "Here is your copy of everything, as one zip file: {link} It works for a day. Please do not forward it."
    ta: "எல்லாவற்றின் நகலும் ஒரே zip கோப்பாக இங்கே உள்ளது: {link} இது ஒரு நாள் வேலை செய்யும். யாருக்கும் அனுப்ப வேண்டாம்."
    hi: "सब कुछ की कॉपी एक zip फ़ाइल में यहाँ है: {link} यह एक दिन चलेगा। कृपया इसे आगे न भेजें।"

  export_agreed:
    purpose: replies
    slots: {link: link}
    en: "They have agreed. Here is your copy of everything, as one zip file: {link} It works for a day. Please do not forward it."
    ta: "அவர் சம்மதித்துவிட்டார். எல்லாவற்றின் நகலும் ஒரே zip கோப்பாக இங்கே உள்ளது: {link} இது ஒரு நாள் வேலை செய்யும். யாருக்கும் அனுப்ப வேண்டாம்."
    hi: "वे मान गए हैं। सब कुछ की कॉपी एक zip फ़ाइल में यहाँ है: {link} यह एक दिन चलेगा। कृपया इसे आगे न भेजें।"

  export_waits:
    purpose: service
    en: The copy would hold another elder's record too, so Kinward has asked them first. You will hear within three days.
    ta: அந்த நகலில் இன்னொரு பெரியவரின் பதிவும் இருக்கும்; எனவே முதலில் அவரிடம் கேட்டுள்ளோம். மூன்று நாட்களுக்குள் பதில் வரும்.
    hi: उस कॉपी में दूसरे बुज़ुर्ग का रिकॉर्ड भी होगा, इसलिए पहले उनसे पूछा गया है। तीन दिन में जवाब मिलेगा।

  export_not_agreed:
    purpose: replies
    en: The other elder has not agreed to a copy of everything. Kinward has asked a person to help you get your own part.
    ta: எல்லாவற்றின் நகலுக்கும் மற்றொரு பெரியவர் சம்மதிக்கவில்லை. உங்கள் பகுதியைப் பெற உதவும்படி ஒருவரிடம் கேட்டுள்ளோம்.
    hi: दूसरे बुज़ुर्ग ने पूरी कॉपी के लिए हामी नहीं भरी। आपका अपना हिस्सा दिलाने के लिए एक व्यक्ति से कहा गया है।

  may_export:
    purpose: replies
    weighty: true
    slots: {who: names, elder: names}
    options: [change_nothing, allow_copy]
    en: Kinward has been asked by {who} for a copy of all that it holds about this household. That includes the medical record, papers and messages of {elder} too. May they have it?
    ta: இந்தக் குடும்பம் பற்றி Kinward-இடம் உள்ள அனைத்தின் நகலையும் {who} கேட்டுள்ளார். அதில் {elder} அவர்களின் மருத்துவப் பதிவு, ஆவணங்கள், செய்திகளும் இருக்கும். தரலாமா?
    hi: इस घर के बारे में Kinward के पास जो कुछ है, उसकी कॉपी {who} ने माँगी है। उसमें {elder} का मेडिकल रिकॉर्ड, काग़ज़ और संदेश भी होंगे। क्या दे दें?
