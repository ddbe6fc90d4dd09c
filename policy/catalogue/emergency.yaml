# To whoever raised the alarm, and to those who are alerted.
entries:
  ambulance_only:
    purpose: help
    urgent: true
    courtesy: true
    en: If someone is in danger, call 108 for an ambulance now.
    ta: யாருக்காவது ஆபத்து என்றால், உடனே 108-ஐ அழைத்து ஆம்புலன்ஸ் கேளுங்கள்.
    hi: किसी की जान को ख़तरा हो तो एम्बुलेंस के लिए अभी 108 पर फ़ोन करें।

  call_ambulance:
    purpose: help
    urgent: true
    minimal: ambulance_only
    slots: {home: home, help: help}
    en: |
      Call 108 for an ambulance now.
      The address to give them is {home}.
      Meanwhile, {help}. Unlock the door if you can.
    ta: |
      உடனே 108-ஐ அழைத்து ஆம்புலன்ஸ் கேளுங்கள்.
      அவர்களிடம் சொல்ல வேண்டிய முகவரி: {home}.
      அதுவரை, {help}. முடிந்தால் கதவைத் திறந்து வையுங்கள்.
    hi: |
      एम्बुलेंस के लिए अभी 108 पर फ़ोन करें।
      उन्हें यह पता बताएँ: {home}।
      इस बीच, {help}। हो सके तो दरवाज़ा खोल दें।

  call_ambulance_and_talk:
    purpose: help
    urgent: true
    minimal: ambulance_only
    slots: {home: home, help: help}
    en: |
      You are not alone. Call Tele-MANAS on 14416 to talk to someone now. It is free, at any hour.
      If anyone is hurt or in danger, call 108. The address to give them is {home}.
      Meanwhile, {help}. Please stay by the phone.
    ta: |
      நீங்கள் தனியாக இல்லை. இப்போதே ஒருவரிடம் பேச Tele-MANAS 14416-ஐ அழையுங்கள். இலவசம், எந்த நேரமும்.
      யாருக்காவது காயம் அல்லது ஆபத்து என்றால் 108-ஐ அழையுங்கள். சொல்ல வேண்டிய முகவரி: {home}.
      அதுவரை, {help}. தொலைபேசி அருகிலேயே இருங்கள்.
    hi: |
      आप अकेले नहीं हैं। अभी किसी से बात करने के लिए Tele-MANAS 14416 पर फ़ोन करें। यह मुफ़्त है, किसी भी समय।
      किसी को चोट या ख़तरा हो तो 108 पर फ़ोन करें। उन्हें यह पता बताएँ: {home}।
      इस बीच, {help}। कृपया फ़ोन के पास रहें।

  call_from_abroad:
    purpose: help
    urgent: true
    minimal: ambulance_only
    slots: {contacts: contacts, home: home, help: help}
    en: |
      India's ambulance number does not work from abroad. Ring someone there now, and ask them to call an ambulance: {contacts}.
      The address is {home}.
      Meanwhile, {help}. Outside India, call the local emergency number.
    ta: |
      இந்திய ஆம்புலன்ஸ் எண் வெளிநாட்டிலிருந்து வேலை செய்யாது. அங்குள்ள ஒருவரை உடனே அழைத்து ஆம்புலன்ஸ் கூப்பிடச் சொல்லுங்கள்: {contacts}.
      வீட்டு முகவரி: {home}.
      அதுவரை, {help}. இந்தியாவுக்கு வெளியே என்றால் உள்ளூர் அவசர எண்ணை அழையுங்கள்.
    hi: |
      भारत का एम्बुलेंस नंबर विदेश से नहीं लगता। वहाँ किसी को अभी फ़ोन करके एम्बुलेंस बुलाने को कहें: {contacts}।
      घर का पता: {home}।
      इस बीच, {help}। भारत से बाहर हों तो वहाँ का आपात नंबर लगाएँ।

  call_nurse:
    purpose: help
    urgent: true
    minimal: ambulance_only
    slots: {help: help}
    en: Call a nurse or doctor now. If you have left the hospital, call 108, and send "back home" on WhatsApp. Meanwhile, {help}. Please stay by the phone.
    ta: உடனே செவிலியரையோ மருத்துவரையோ கூப்பிடுங்கள். மருத்துவமனையில் இல்லை என்றால் 108-ஐ அழைத்து, WhatsApp-இல் "வீட்டுக்கு வந்தாச்சு" என்று அனுப்புங்கள். அதுவரை, {help}. தொலைபேசி அருகிலேயே இருங்கள்.
    hi: अभी नर्स या डॉक्टर को बुलाएँ। अस्पताल में न हों तो 108 पर फ़ोन करें, और WhatsApp पर "घर आ गए" भेजें। इस बीच, {help}। कृपया फ़ोन के पास रहें।

  alert_responder:
    purpose: alerts
    urgent: true
    exception: emergency_reason
    minimal: alert_minimal
    slots: {mark: mark, elder: names, reason: reason, source: source, home: home}
    options: [going, cant, with_her]
    en: |
      Kinward {mark}. Please go to {elder} now.
      Reported: {reason} ({source}).
      The address is {home}.
      If nobody has called an ambulance, call 108. Can you go?
    ta: |
      Kinward {mark}. தயவுசெய்து {elder} அவர்களிடம் உடனே செல்லுங்கள்.
      வந்த தகவல்: {reason} ({source}).
      வீட்டு முகவரி: {home}.
      யாரும் ஆம்புலன்ஸ் அழைக்கவில்லை என்றால் 108-ஐ அழையுங்கள். உங்களால் போக முடியுமா?
    hi: |
      Kinward {mark}। कृपया अभी {elder} के पास जाएँ।
      सूचना: {reason} ({source})।
      घर का पता: {home}।
      किसी ने एम्बुलेंस न बुलाई हो तो 108 पर फ़ोन करें। क्या आप जा सकते हैं?

  alert_family:
    purpose: alerts
    urgent: true
    exception: emergency_reason
    minimal: alert_minimal
    slots: &family
      {mark: mark, elder: names, time: time, reason: reason, source: source, home: home, contacts: contacts, link: link}
    options: [going, cant, take_charge]
    en: |
      Kinward {mark}. It seems that {elder} needs help now.
      Reported at {time}, your time: {reason} ({source}).
      The address is {home}.
      People to ring there: {contacts}.
      What we know so far: {link}
      If nobody has called an ambulance, call 108. Can you go?
    ta: |
      Kinward {mark}. இப்போது {elder} அவர்களுக்கு உதவி தேவைப்படுவதாகத் தெரிகிறது.
      உங்கள் நேரப்படி {time} மணிக்கு வந்த தகவல்: {reason} ({source}).
      வீட்டு முகவரி: {home}.
      அங்கே அழைக்கக்கூடியவர்கள்: {contacts}.
      இதுவரை தெரிந்தவை: {link}
      யாரும் ஆம்புலன்ஸ் அழைக்கவில்லை என்றால் 108-ஐ அழையுங்கள். உங்களால் போக முடியுமா?
    hi: |
      Kinward {mark}। लगता है कि {elder} को अभी मदद चाहिए।
      आपके समय से {time} पर मिली सूचना: {reason} ({source})।
      घर का पता: {home}।
      वहाँ इन्हें फ़ोन कर सकते हैं: {contacts}।
      अब तक की जानकारी: {link}
      किसी ने एम्बुलेंस न बुलाई हो तो 108 पर फ़ोन करें। क्या आप जा सकते हैं?

  alert_far:
    purpose: alerts
    urgent: true
    exception: emergency_reason
    minimal: alert_far_minimal
    slots: *family
    options: [take_charge, cant]
    en: |
      Kinward {mark}. It seems that {elder} needs help now.
      Reported at {time}, your time: {reason} ({source}).
      The address is {home}.
      People to ring there: {contacts}.
      What we know so far: {link}
      Someone must go, and call an ambulance. Can you take charge?
    ta: |
      Kinward {mark}. இப்போது {elder} அவர்களுக்கு உதவி தேவைப்படுவதாகத் தெரிகிறது.
      உங்கள் நேரப்படி {time} மணிக்கு வந்த தகவல்: {reason} ({source}).
      வீட்டு முகவரி: {home}.
      அங்கே அழைக்கக்கூடியவர்கள்: {contacts}.
      இதுவரை தெரிந்தவை: {link}
      ஒருவர் நேரில் சென்று ஆம்புலன்ஸ் அழைக்க வேண்டும். நீங்கள் பொறுப்பேற்க முடியுமா?
    hi: |
      Kinward {mark}। लगता है कि {elder} को अभी मदद चाहिए।
      आपके समय से {time} पर मिली सूचना: {reason} ({source})।
      घर का पता: {home}।
      वहाँ इन्हें फ़ोन कर सकते हैं: {contacts}।
      अब तक की जानकारी: {link}
      किसी को जाकर एम्बुलेंस बुलानी होगी। क्या आप ज़िम्मा ले सकते हैं?

  alert_hospital:
    purpose: alerts
    urgent: true
    exception: emergency_reason
    minimal: alert_minimal
    slots: {mark: mark, elder: names, reason: reason, source: source}
    options: [going, cant, with_her]
    en: |
      Kinward {mark}. As far as we know, {elder} is in hospital, and needs help now.
      Reported: {reason} ({source}).
      Please fetch a nurse or doctor. Can you go?
    ta: |
      Kinward {mark}. எங்களுக்குத் தெரிந்தவரை {elder} மருத்துவமனையில் இருக்கிறார்; இப்போது உதவி தேவை.
      வந்த தகவல்: {reason} ({source}).
      செவிலியரையோ மருத்துவரையோ கூப்பிடுங்கள். உங்களால் போக முடியுமா?
    hi: |
      Kinward {mark}। हमारी जानकारी में {elder} अस्पताल में हैं और उन्हें अभी मदद चाहिए।
      सूचना: {reason} ({source})।
      कृपया नर्स या डॉक्टर को बुलाएँ। क्या आप जा सकते हैं?

  alert_hospital_far:
    purpose: alerts
    urgent: true
    exception: emergency_reason
    minimal: alert_far_minimal
    slots: {mark: mark, elder: names, time: time, reason: reason, source: source, link: link}
    options: [take_charge, cant]
    en: |
      Kinward {mark}. As far as we know, {elder} is in hospital, and needs help now.
      Reported at {time}, your time: {reason} ({source}).
      What we know so far: {link}
      Someone must tell the ward. Can you take charge?
    ta: |
      Kinward {mark}. எங்களுக்குத் தெரிந்தவரை {elder} மருத்துவமனையில் இருக்கிறார்; இப்போது உதவி தேவை.
      உங்கள் நேரப்படி {time} மணிக்கு வந்த தகவல்: {reason} ({source}).
      இதுவரை தெரிந்தவை: {link}
      ஒருவர் வார்டுக்குத் தெரிவிக்க வேண்டும். நீங்கள் பொறுப்பேற்க முடியுமா?
    hi: |
      Kinward {mark}। हमारी जानकारी में {elder} अस्पताल में हैं और उन्हें अभी मदद चाहिए।
      आपके समय से {time} पर मिली सूचना: {reason} ({source})।
      अब तक की जानकारी: {link}
      किसी को वार्ड में ख़बर करनी होगी। क्या आप ज़िम्मा ले सकते हैं?

  alert_minimal:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [going, cant]
    en: Kinward EMERGENCY. Please go to {elder} now, and call 108. Can you go?
    ta: Kinward அவசரம். தயவுசெய்து {elder} அவர்களிடம் உடனே சென்று 108-ஐ அழையுங்கள். உங்களால் போக முடியுமா?
    hi: Kinward इमरजेंसी। कृपया अभी {elder} के पास जाएँ और 108 पर फ़ोन करें। क्या आप जा सकते हैं?

  alert_far_minimal:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    options: [take_charge, cant]
    en: Kinward EMERGENCY. It seems that {elder} needs help now. Can you take charge?
    ta: Kinward அவசரம். இப்போது {elder} அவர்களுக்கு உதவி தேவைப்படுவதாகத் தெரிகிறது. நீங்கள் பொறுப்பேற்க முடியுமா?
    hi: Kinward इमरजेंसी। लगता है कि {elder} को अभी मदद चाहिए। क्या आप ज़िम्मा ले सकते हैं?

  more_danger:
    purpose: alerts
    urgent: true
    courtesy: true
    exception: emergency_reason
    slots: {elder: names, reason: reason, source: source}
    en: "Kinward has a new report about {elder}, who still needs help. Reported: {reason} ({source}). The emergency is still open."
    ta: "Kinward-க்கு {elder} பற்றிப் புதிய தகவல் வந்துள்ளது. வந்த தகவல்: {reason} ({source}). அவசர நிலை இன்னும் தொடர்கிறது."
    hi: "Kinward को {elder} के बारे में नई सूचना मिली है। सूचना: {reason} ({source})। इमरजेंसी अभी जारी है।"

  pin_shared:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {elder: names, who: names, pin: pin}
    en: |
      Kinward has a location for the emergency of {elder}. It was sent by {who}.
      Open the map: {pin}
      It may not be the home address.
    ta: |
      Kinward-க்கு {elder} அவர்களின் அவசர நிலைக்கான இருப்பிடம் கிடைத்துள்ளது. அனுப்பியவர்: {who}.
      வரைபடத்தைத் திறக்க: {pin}
      இது வீட்டு முகவரியாக இல்லாமல் இருக்கலாம்.
    hi: |
      Kinward को {elder} की इमरजेंसी के लिए एक लोकेशन मिली है। भेजने वाले: {who}।
      नक्शा खोलें: {pin}
      हो सकता है यह घर का पता न हो।

  pin_passed_on:
    purpose: help
    urgent: true
    courtesy: true
    en: Thank you. Kinward is sending that location to those who can go.
    ta: நன்றி. போகக்கூடியவர்களுக்கு அந்த இருப்பிடத்தை Kinward அனுப்புகிறது.
    hi: धन्यवाद। जो जा सकते हैं, Kinward उन्हें यह लोकेशन भेज रहा है।

  stranger_page:
    purpose: alerts
    urgent: true
    slots: {topic: topic, number: number}
    options: [take, cant]
    en: "Kinward needs someone now. What happened: {topic}. They were told to call 108. Their number is {number}. Can you ring them?"
    ta: "Kinward-க்கு இப்போதே ஒருவர் தேவை. நடந்தது: {topic}. 108-ஐ அழைக்கச் சொல்லியுள்ளோம். அவரது எண்: {number}. நீங்கள் அவரை அழைக்க முடியுமா?"
    hi: "Kinward को अभी किसी की ज़रूरत है। हुआ यह है: {topic}। उन्हें 108 पर फ़ोन करने को कहा गया है। उनका नंबर: {number}। क्या आप उन्हें फ़ोन कर सकते हैं?"

  store_down_page:
    purpose: alerts
    urgent: true
    slots: {number: number}
    en: Kinward's store is down or failing, and a possible emergency, or an answer to one, came from {number}. They were told to call 108, and nobody else has been alerted. Ring them now.
    ta: Kinward-இன் தரவுத்தளம் இயங்கவில்லை. {number} என்ற எண்ணிலிருந்து அவசரம் போன்ற தகவல் வந்தது. 108-ஐ அழைக்கச் சொல்லியுள்ளோம்; வேறு யாருக்கும் தெரிவிக்கவில்லை. உடனே அவரை அழையுங்கள்.
    hi: Kinward का डेटाबेस बंद है, और {number} से इमरजेंसी जैसी सूचना आई है। उन्हें 108 पर फ़ोन करने को कहा गया है, और किसी को ख़बर नहीं हुई। उन्हें अभी फ़ोन करें।
