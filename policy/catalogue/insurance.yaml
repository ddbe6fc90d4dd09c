# The way to the insurer, cashless, and what comes back. The claim is in insurance_claims.yaml.
# An entry that she or a neighbour may be sent has the purpose `replies`.
entries:
  insurance_send_policy:
    purpose: claims
    courtesy: true
    slots: {elder: names}
    en: If {elder} has health insurance, please send a photo of the policy schedule. Insurers want word of an admission within about a day, and Kinward can then ask for cashless.
    ta: ஒருவேளை {elder} அவர்களுக்கு மருத்துவக் காப்பீடு இருந்தால், பாலிசி ஆவணத்தின் புகைப்படத்தை அனுப்புங்கள். சேர்ந்த ஒரு நாளுக்குள் நிறுவனத்துக்குத் தெரிவிக்க வேண்டும். பிறகு Kinward கேஷ்லெஸ் கேட்கும்.
    hi: अगर {elder} का स्वास्थ्य बीमा है, तो पॉलिसी के काग़ज़ की फ़ोटो भेजें। कंपनी को भर्ती की सूचना लगभग एक दिन में चाहिए। फिर Kinward कैशलेस माँग सकेगा।

  insurance_desk:
    purpose: replies
    minimal: insurance_desk_minimal
    slots: {elder: names, policy: text}
    en: |
      When {elder} is settled, please go to the hospital's insurance desk and ask for cashless.
      Show them the policy ({policy}), the health card if there is one, and the patient's photo ID.
    ta: |
      முதலில் {elder} அவர்களைக் கவனித்த பிறகு, மருத்துவமனையின் காப்பீட்டுப் பிரிவில் கேஷ்லெஸ் கேளுங்கள்.
      பாலிசி விவரம் ({policy}), ஹெல்த் கார்டு இருந்தால் அது, நோயாளியின் புகைப்பட அடையாள அட்டை ஆகியவற்றைக் காட்டுங்கள்.
    hi: |
      जब {elder} की व्यवस्था हो जाए, तो अस्पताल के बीमा डेस्क पर कैशलेस के लिए कहें।
      वहाँ पॉलिसी ({policy}), हेल्थ कार्ड हो तो वह, और मरीज़ का फ़ोटो पहचान पत्र दिखाएँ।

  insurance_desk_minimal:
    purpose: replies
    slots: {elder: names}
    en: When {elder} is settled, please go to the hospital's insurance desk and ask for cashless. Show them the policy or health card, and the patient's photo ID.
    ta: முதலில் {elder} அவர்களைக் கவனித்த பிறகு, காப்பீட்டுப் பிரிவில் கேஷ்லெஸ் கேளுங்கள். பாலிசி அல்லது ஹெல்த் கார்டையும், நோயாளியின் புகைப்பட அடையாள அட்டையையும் காட்டுங்கள்.
    hi: जब {elder} की व्यवस्था हो जाए, तो बीमा डेस्क पर कैशलेस के लिए कहें। पॉलिसी या हेल्थ कार्ड, और मरीज़ का फ़ोटो पहचान पत्र दिखाएँ।

  insurance_desk_news:
    purpose: replies
    courtesy: true
    slots: {elder: names, decision: decision}
    en: "The insurer has answered about cashless for {elder}, and {decision}. The family has the details."
    ta: "காப்பீட்டு நிறுவனம் {elder} அவர்களின் கேஷ்லெஸ் பற்றிப் பதில் தந்துள்ளது: {decision}. விவரங்கள் குடும்பத்தினரிடம் உள்ளன."
    hi: "बीमा कंपनी ने {elder} के कैशलेस पर जवाब दिया है: {decision}। पूरी जानकारी परिवार के पास है।"

  insurance_may_we:
    purpose: replies
    weighty: true
    slots: {elder: names}
    options: ["yes", "no"]
    en: To get this hospital stay paid for, Kinward must send the insurer the name, bills and medical papers of {elder}, now and for later stays. May it?
    ta: இந்த மருத்துவமனைச் செலவைப் பெற, {elder} அவர்களின் பெயர், பில்கள், மருத்துவ ஆவணங்களை இப்போதும் இனியும் காப்பீட்டு நிறுவனத்துக்கு Kinward அனுப்ப வேண்டும். அனுப்பலாமா?
    hi: अस्पताल का ख़र्च दिलाने के लिए Kinward को {elder} का नाम, बिल और इलाज के काग़ज़ अभी और आगे भी बीमा कंपनी को भेजने होंगे। क्या भेज सकते हैं?

  insurance_needs_consent:
    purpose: claims
    slots: {elder: names, track: track}
    en: Kinward cannot send the {track} until {elder} agrees to papers going to the insurer. Meanwhile you can ring the insurer, or go to the hospital's insurance desk, yourself.
    ta: ஆவணங்களை அனுப்ப {elder} ஒப்புக்கொள்ளும் வரை Kinward இந்த {track} அனுப்ப முடியாது. அதுவரை நீங்களே நிறுவனத்தை அழைக்கலாம், அல்லது மருத்துவமனையின் காப்பீட்டுப் பிரிவுக்குச் செல்லலாம்.
    hi: जब तक {elder} काग़ज़ भेजने की सहमति न दें, Kinward यह {track} नहीं भेज सकता। तब तक आप ख़ुद कंपनी को फ़ोन कर सकते हैं या अस्पताल के बीमा डेस्क पर जा सकते हैं।

  insurance_withheld:
    purpose: claims
    slots: {elder: names, track: track}
    en: Kinward will not send the {track}, because consent for the papers of {elder} to go to the insurer was refused. Whoever refused can change that by sending MY CONSENT.
    ta: ஆவணங்களை அனுப்ப {elder} அவர்களின் ஒப்புதல் மறுக்கப்பட்டதால், Kinward இந்த {track} அனுப்பாது. மறுத்தவர் MY CONSENT அனுப்பி அதை மாற்றலாம்.
    hi: बीमा कंपनी को {elder} के काग़ज़ भेजने की सहमति नहीं मिली, इसलिए Kinward यह {track} नहीं भेजेगा। मना करने वाले MY CONSENT भेजकर इसे बदल सकते हैं।

  insurance_address:
    purpose: claims
    slots: {elder: names, track: track}
    options: [by_hand]
    en: |
      The {track} for {elder} is ready to go, and Kinward needs an address for it.
      > Reply with the claims email address of the insurer, its TPA or the hospital's insurance desk. With no email, someone hands it over.
    ta: |
      இப்போது {elder} அவர்களுக்கான {track} தயார். அதை அனுப்ப Kinward-க்கு முகவரி தேவை.
      > காப்பீட்டு நிறுவனம், அதன் TPA அல்லது மருத்துவமனைக் காப்பீட்டுப் பிரிவின் மின்னஞ்சல் முகவரியை அனுப்புங்கள். இல்லையெனில் ஒருவர் நேரில் கொடுக்க வேண்டும்.
    hi: |
      अब {elder} का {track} तैयार है, और Kinward को भेजने का पता चाहिए।
      > बीमा कंपनी, उसके TPA या अस्पताल के बीमा डेस्क का ईमेल पता लिखकर भेजें। ईमेल न हो तो कोई जाकर दे देगा।

  insurance_which_address:
    purpose: claims
    slots: {elder: names, track: track, choices: destination_list}
    en: |
      The {track} for {elder} is ready to go, and Kinward must know where. It has {choices} on record.
      > Reply with a number, or with another email address.
    ta: |
      இப்போது {elder} அவர்களுக்கான {track} தயார். எங்கே அனுப்புவது என்று தெரிய வேண்டும். பதிவில் {choices} உள்ளன.
      > எண்ணையோ, வேறு மின்னஞ்சல் முகவரியையோ அனுப்புங்கள்.
    hi: |
      अब {elder} का {track} तैयार है, और जानना है कि कहाँ भेजें। हमारे पास {choices} दर्ज हैं।
      > नंबर या कोई दूसरा ईमेल पता लिखकर भेजें।

  insurance_hand_over:
    purpose: replies
    at_once: true # its task decides when: an admission does not wait for the morning
    minimal: insurance_hand_over_minimal
    slots: {elder: names, errand: errand, link: link}
    en: |
      Kinward could not make sure by email that the insurer has {errand} for {elder}. Please hand it to the insurer, its TPA or the hospital's insurance desk.
      It is ready at {link} for you to print or forward.
      > Reply DONE when they have it.
    ta: |
      மின்னஞ்சலில் {elder} அவர்களுக்கான {errand} சேர்ந்ததை Kinward உறுதிசெய்ய முடியவில்லை. அதை நிறுவனம், TPA அல்லது மருத்துவமனைக் காப்பீட்டுப் பிரிவிடம் கொடுங்கள்.
      அச்சிடவோ அனுப்பவோ {link} இணைப்பில் தயாராக உள்ளது.
      > கொடுத்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward ईमेल से {elder} का {errand} पक्के तौर पर नहीं पहुँचा सका। इसे बीमा कंपनी, TPA या अस्पताल के बीमा डेस्क को दे दें।
      छापने या आगे भेजने के लिए यह {link} पर तैयार है।
      > दे दें तो "हो गया" लिखकर भेजें।

  insurance_hand_over_minimal:
    purpose: replies
    slots: {elder: names, errand: errand}
    en: |
      Someone must hand {errand} for {elder} to the insurer, its TPA or the hospital's insurance desk.
      > Reply CLAIM for your link to it, and DONE when they have it.
    ta: |
      யாராவது {elder} அவர்களுக்கான {errand} ஆவணத்தை நிறுவனம், TPA அல்லது மருத்துவமனைக் காப்பீட்டுப் பிரிவிடம் கொடுக்க வேண்டும்.
      > இணைப்புக்கு CLAIM என்றும், கொடுத்ததும் "முடிந்தது" என்றும் அனுப்புங்கள்.
    hi: |
      किसी को {elder} का {errand} बीमा कंपनी, TPA या अस्पताल के बीमा डेस्क को देना है।
      > लिंक के लिए CLAIM, और दे दें तो "हो गया" लिखकर भेजें।

  insurance_sent:
    purpose: claims
    courtesy: true
    slots: {elder: names, errand: errand, due: when, basis: clock_basis}
    en: For {elder}, {errand} has gone to the insurer. Nothing is decided yet. Its answer is due by {due}, counted {basis}. Kinward is watching the time.
    ta: இப்போது {elder} அவர்களுக்கான {errand} காப்பீட்டு நிறுவனத்துக்கு அனுப்பப்பட்டது. இன்னும் முடிவு வரவில்லை. பதிலுக்கான கெடு {due} ({basis}). Kinward நேரத்தைக் கவனிக்கிறது.
    hi: अब {elder} का {errand} बीमा कंपनी को जा चुका है। अभी कोई फ़ैसला नहीं हुआ। जवाब {due} तक आना चाहिए ({basis})। Kinward समय पर नज़र रखे है।

  insurance_late:
    purpose: claims
    slots: {elder: names, errand: errand, due: when, basis: clock_basis, right: entitlement, chasing: chasing, link: link}
    en: |
      The insurer is late with {errand} for {elder}. It was due by {due}, counted {basis}.
      {right}. That is on record, and {chasing}.
      A grievance letter is drafted at {link} for you to sign and send, if you wish.
    ta: |
      காப்பீட்டு நிறுவனம் {elder} அவர்களின் {errand} மீது தாமதம் செய்கிறது. கெடு {due} ({basis}).
      {right}. தாமதம் பதிவாகியுள்ளது; {chasing}.
      விரும்பினால் கையெழுத்திட்டு அனுப்ப, புகார்க் கடிதம் {link} இணைப்பில் தயாராக உள்ளது.
    hi: |
      बीमा कंपनी {elder} के {errand} पर देर कर रही है। समय {due} तक था ({basis})।
      {right}। देरी दर्ज हो गई है, और {chasing}।
      चाहें तो दस्तख़त करके भेजने के लिए शिकायती पत्र {link} पर तैयार है।

  insurance_confirm:
    purpose: claims
    weighty: true
    slots: {elder: names, track: track, who: asker, decision: decision, link: link}
    options: [that_is_right, not_right]
    en: |
      A reply about the {track} for {elder} has come in the name of {who}. It seems to say that {decision}.
      Please read it at {link} first. Is that right?
    ta: |
      இப்போது {elder} அவர்களின் {track} பற்றி {who} பெயரில் பதில் வந்துள்ளது. அது சொல்வதாகத் தெரிவது: {decision}.
      முதலில் {link} இணைப்பில் படியுங்கள். இது சரியா?
    hi: |
      अभी {elder} के {track} पर {who} के नाम से जवाब आया है। उसमें शायद लिखा है कि {decision}।
      पहले उसे {link} पर पढ़ें। क्या यह सही है?

  insurance_confirm_amount:
    purpose: claims
    weighty: true
    slots: {elder: names, track: track, who: asker, decision: decision, amount: rupees, link: link}
    options: [that_is_right, not_right]
    en: |
      A reply about the {track} for {elder} has come in the name of {who}. It seems to say that {decision}, for {amount} in all.
      Please read it at {link} first. Is that right?
    ta: |
      இப்போது {elder} அவர்களின் {track} பற்றி {who} பெயரில் பதில் வந்துள்ளது. அது சொல்வதாகத் தெரிவது: {decision}; மொத்தம் {amount} ஆகும்.
      முதலில் {link} இணைப்பில் படியுங்கள். இது சரியா?
    hi: |
      अभी {elder} के {track} पर {who} के नाम से जवाब आया है। उसमें शायद लिखा है कि {decision}, कुल {amount} के लिए।
      पहले उसे {link} पर पढ़ें। क्या यह सही है?

  insurance_what_it_says:
    purpose: claims
    slots: {elder: names, track: track, link: link}
    en: |
      Kinward needs a person to say what the insurer has answered about the {track} for {elder}.
      Whatever has come is at {link} to read.
      > Reply with a number: 1. approved; 2. final authorisation at discharge; 3. paid; 4. it wants more papers or details; 5. refused; 6. nothing is decided
    ta: |
      காப்பீட்டு நிறுவனம் {elder} அவர்களின் {track} பற்றி என்ன சொன்னது என்று நீங்கள் சொல்ல வேண்டும்.
      வந்தவை {link} இணைப்பில் உள்ளன.
      > எண்ணை அனுப்புங்கள்: 1. அனுமதி; 2. டிஸ்சார்ஜ் இறுதி அனுமதி; 3. பணம் செலுத்தியது; 4. கூடுதல் ஆவணம் கேட்கிறது; 5. மறுப்பு; 6. முடிவு எதுவும் இல்லை
    hi: |
      आपको बताना है कि बीमा कंपनी ने {elder} के {track} पर क्या जवाब दिया।
      जो आया है वह {link} पर पढ़ सकते हैं।
      > नंबर लिखकर भेजें: 1. मंज़ूर; 2. डिस्चार्ज की आख़िरी मंज़ूरी; 3. भुगतान हुआ; 4. और काग़ज़ माँगे हैं; 5. मना किया; 6. कोई फ़ैसला नहीं

  insurance_letter_thanks:
    purpose: replies
    courtesy: true
    en: Thank you. Kinward has the insurer's letter, and will have it checked.
    ta: நன்றி. காப்பீட்டு நிறுவனத்தின் கடிதம் கிடைத்தது; Kinward அதைச் சரிபார்க்கச் சொல்லும்.
    hi: धन्यवाद। बीमा कंपनी का पत्र मिल गया है, Kinward उसकी जाँच करा लेगा।

  insurance_nothing_new:
    purpose: replies
    courtesy: true
    en: Thank you. That adds nothing to what the insurer has already said, so nothing changes.
    ta: நன்றி. நிறுவனம் ஏற்கெனவே சொன்னதைவிட இதில் புதிதாக எதுவும் இல்லை; அதனால் மாற்றம் இல்லை.
    hi: धन्यवाद। कंपनी जो पहले कह चुकी है उससे इसमें कुछ नया नहीं है, इसलिए कुछ नहीं बदला।

  insurance_how_much:
    purpose: claims
    en: |
      Kinward needs the whole amount so far, in rupees, and not only what was added.
      > Reply with it, like 85,000.
    ta: |
      கூடுதல் தொகை மட்டுமல்ல, இதுவரையிலான மொத்தத் தொகை ரூபாயில் தேவை.
      > உதாரணமாக 85,000 என்று அனுப்புங்கள்.
    hi: |
      सिर्फ़ बढ़ाई गई नहीं, अब तक की पूरी रकम रुपयों में चाहिए।
      > जैसे 85,000 लिखकर भेजें।

  insurance_authorised:
    purpose: claims
    slots: {elder: names, amount: rupees}
    en: Cashless for {elder} is authorised up to {amount}. That is a limit, and not yet a payment. Kinward will ask for more if the bills that you send come near it.
    ta: இப்போது {elder} அவர்களுக்கு {amount} வரை கேஷ்லெஸ் அனுமதி கிடைத்துள்ளது. இது வரம்பு மட்டுமே; பணம் இன்னும் செலுத்தப்படவில்லை. நீங்கள் அனுப்பும் பில்கள் அதை நெருங்கினால் Kinward கூடுதலாகக் கேட்கும்.
    hi: अब {elder} के लिए {amount} तक कैशलेस मंज़ूर है। यह सीमा है, अभी भुगतान नहीं। आपके भेजे बिल इसके पास पहुँचे तो Kinward और माँगेगा।

  insurance_not_raised:
    purpose: claims
    slots: {elder: names, amount: rupees}
    en: The insurer will not raise the cashless amount for {elder}. It stays at {amount}. What you pay above that can be claimed afterwards.
    ta: நிறுவனம் {elder} அவர்களின் கேஷ்லெஸ் தொகையை உயர்த்தவில்லை. அது {amount} ஆகவே இருக்கும். அதற்கு மேல் செலுத்துவதைப் பிறகு க்ளெய்ம் செய்யலாம்.
    hi: बीमा कंपनी {elder} की कैशलेस रकम नहीं बढ़ाएगी। वह {amount} ही रहेगी। उससे ऊपर जो दें, उसका बाद में क्लेम हो सकता है।

  insurance_denied:
    purpose: claims
    slots: {elder: names}
    en: The insurer has refused cashless for {elder}, so the hospital must be paid. You can still claim afterwards. Keep every bill, and Kinward will put the claim together.
    ta: நிறுவனம் {elder} அவர்களுக்குக் கேஷ்லெஸ் மறுத்துவிட்டது; மருத்துவமனைக்குப் பணம் செலுத்த வேண்டும். பிறகு க்ளெய்ம் செய்யலாம். எல்லா பில்களையும் வைத்திருங்கள்; Kinward க்ளெய்மைத் தயாரிக்கும்.
    hi: बीमा कंपनी ने {elder} का कैशलेस मना कर दिया है, इसलिए अस्पताल को भुगतान करना होगा। बाद में क्लेम हो सकता है। हर बिल सँभालकर रखें, Kinward क्लेम तैयार करेगा।

  insurance_ask_desk:
    purpose: replies
    slots: {elder: names}
    options: [desk_has_sent, desk_not_yet]
    en: The insurer's time for the final authorisation for {elder} starts only when the hospital asks for it. Has the hospital's insurance desk sent the final bill to the insurer?
    ta: மருத்துவமனை கேட்ட பிறகுதான் {elder} அவர்களின் இறுதி அனுமதிக்கான கெடு தொடங்கும். காப்பீட்டுப் பிரிவினர் இறுதி பில்லை நிறுவனத்துக்கு அனுப்பிவிட்டார்களா?
    hi: अस्पताल के माँगने पर ही {elder} की आख़िरी मंज़ूरी का समय शुरू होता है। क्या बीमा डेस्क ने आख़िरी बिल कंपनी को भेज दिया है?

  insurance_final:
    purpose: claims
    slots: {elder: names, amount: rupees}
    en: The insurer's final cashless amount for {elder} is {amount}, which it will pay to the hospital. Kinward will see what is left to claim.
    ta: நிறுவனம் {elder} அவர்களுக்கு அனுமதித்த இறுதி கேஷ்லெஸ் தொகை {amount} ஆகும். அதை மருத்துவமனைக்கே செலுத்தும். க்ளெய்ம் செய்ய மீதி என்ன என்று Kinward பார்க்கும்.
    hi: बीमा कंपनी ने {elder} के लिए आख़िरी कैशलेस रकम {amount} तय की है, जो वह अस्पताल को देगी। Kinward देखेगा कि क्लेम के लिए क्या बचा है।

  insurance_hospital_paid:
    purpose: claims
    courtesy: true
    slots: {elder: names, amount: rupees}
    en: The insurer says that it has paid the hospital {amount} for {elder}. Cashless is settled.
    ta: நிறுவனம் {elder} அவர்களுக்காக மருத்துவமனைக்கு {amount} செலுத்தியதாகச் சொல்கிறது. கேஷ்லெஸ் கணக்கு முடிந்தது.
    hi: बीमा कंपनी के अनुसार उसने {elder} के लिए अस्पताल को {amount} दे दिए हैं। कैशलेस का हिसाब पूरा हुआ।

  insurance_query:
    purpose: claims
    slots: {elder: names, track: track, link: link}
    options: [all_gathered, explain, already_answered]
    en: |
      The insurer wants more before it decides the {track} for {elder}. Its query is at {link} to read.
      > Send photos here of what it asks for, and then say that that is all. If you or the hospital have answered it directly, say so.
    ta: |
      நிறுவனம் {elder} அவர்களின் {track} பற்றி முடிவெடுக்க மேலும் கேட்கிறது. அதன் கேள்வி {link} இணைப்பில் உள்ளது.
      > கேட்டவற்றின் புகைப்படங்களை இங்கே அனுப்பி, பிறகு "அவ்வளவுதான்" என்று சொல்லுங்கள். நீங்களோ மருத்துவமனையோ நேரடியாகப் பதில் தந்திருந்தால் சொல்லுங்கள்.
    hi: |
      बीमा कंपनी {elder} के {track} पर फ़ैसले से पहले कुछ और चाहती है। उसका सवाल {link} पर है।
      > माँगी गई चीज़ों की फ़ोटो यहाँ भेजें, फिर "बस इतना ही" कहें। आपने या अस्पताल ने सीधे जवाब दे दिया हो तो बताएँ।

  insurance_explain:
    purpose: claims
    en: Write what the insurer should be told, in one message and in English if you can. It will go in the answer word for word.
    ta: நிறுவனத்துக்குச் சொல்ல வேண்டியதை ஒரே செய்தியில், முடிந்தால் ஆங்கிலத்தில் எழுதுங்கள். அது அப்படியே பதிலில் சேர்க்கப்படும்.
    hi: कंपनी को जो बताना है वह एक ही संदेश में लिखें, हो सके तो अंग्रेज़ी में। वह जवाब में ज्यों का त्यों जाएगा।

  insurance_gathered:
    purpose: replies
    courtesy: true
    en: Thank you. Kinward has kept that for the answer to the insurer's query.
    ta: நன்றி. காப்பீட்டு நிறுவனத்தின் கேள்விக்கான பதிலுக்காக அதை Kinward வைத்துள்ளது.
    hi: धन्यवाद। Kinward ने इसे बीमा कंपनी के सवाल के जवाब के लिए रख लिया है।

  insurance_nothing_yet:
    purpose: replies
    courtesy: true
    en: No new paper has come since the query, so there is nothing to send yet.
    ta: கேள்விக்குப் பிறகு புதிய ஆவணம் எதுவும் வரவில்லை; அனுப்ப இன்னும் ஒன்றுமில்லை.
    hi: सवाल के बाद कोई नया काग़ज़ नहीं आया, इसलिए अभी भेजने को कुछ नहीं है।

  insurance_status:
    purpose: replies
    courtesy: true
    slots: {elder: names, stands: matter, link: link}
    en: |
      This is how it stands for {elder} just now. {stands}.
      The papers and the dates are at {link} for a week.
    ta: |
      இப்போது {elder} அவர்களுக்கான நிலை இது. {stands}.
      ஆவணங்களும் தேதிகளும் {link} இணைப்பில் ஒரு வாரம் இருக்கும்.
    hi: |
      अभी {elder} के लिए स्थिति यह है। {stands}।
      काग़ज़ और तारीख़ें {link} पर एक हफ़्ते तक रहेंगी।

  insurance_nothing:
    purpose: replies
    courtesy: true
    en: Nothing is under way with an insurer that Kinward can show you. A claim begins when it is sent a discharge summary.
    ta: உங்களுக்குக் காட்டக்கூடிய காப்பீட்டு வேலை எதுவும் நடக்கவில்லை. டிஸ்சார்ஜ் அறிக்கையை அனுப்பினால் க்ளெய்ம் தொடங்கும்.
    hi: बीमा का ऐसा कोई काम नहीं चल रहा जो आपको दिखाया जा सके। डिस्चार्ज समरी भेजने पर क्लेम शुरू होता है।
