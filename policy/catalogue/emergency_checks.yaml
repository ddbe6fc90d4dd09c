# Short of an emergency: her calls, unclear voice notes, and "ring her within the hour".
entries:
  call_menu:
    purpose: help
    urgent: true
    options: [need_help, im_fine]
    en: This is Kinward. In an emergency, call 108 for an ambulance. Do you need help now?
    ta: இது Kinward. அவசரம் என்றால் 108-ஐ அழைத்து ஆம்புலன்ஸ் கேளுங்கள். இப்போது உதவி வேண்டுமா?
    hi: यह Kinward है। आपात स्थिति में एम्बुलेंस के लिए 108 पर फ़ोन करें। क्या आपको अभी मदद चाहिए?

  voice_unclear:
    purpose: help
    urgent: true
    options: [need_help, im_fine]
    en: Kinward has your voice note, but could not make it out. In an emergency call 108. Do you need help now?
    ta: உங்கள் குரல் செய்தி Kinward-க்கு வந்தது, ஆனால் புரியவில்லை. அவசரம் என்றால் 108-ஐ அழையுங்கள். இப்போது உதவி வேண்டுமா?
    hi: आपका वॉइस नोट Kinward को मिला, पर समझ नहीं आया। आपात स्थिति में 108 पर फ़ोन करें। क्या आपको अभी मदद चाहिए?

  ring_back:
    purpose: help
    urgent: true
    options: [need_help, im_fine]
    en: This is Kinward. You tried to reach us just now. In an emergency call 108. Do you need help now?
    ta: இது Kinward. சற்று முன் எங்களைத் தொடர்புகொண்டீர்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள். இப்போது உதவி வேண்டுமா?
    hi: यह Kinward है। आपने अभी हमसे संपर्क किया था। आपात स्थिति में 108 पर फ़ोन करें। क्या आपको अभी मदद चाहिए?

  glad_to_hear:
    purpose: help
    urgent: true
    courtesy: true
    en: That is good to hear. Write or ring Kinward whenever you need to.
    ta: கேட்க மகிழ்ச்சி. தேவைப்படும்போது Kinward-க்கு எழுதுங்கள் அல்லது அழையுங்கள்.
    hi: सुनकर अच्छा लगा। जब भी ज़रूरत हो, Kinward को लिखें या फ़ोन करें।

  will_ring:
    purpose: help
    urgent: true
    courtesy: true
    en: Kinward is asking someone to ring and check within the hour. If things get worse, do not wait, and call 108.
    ta: ஒரு மணி நேரத்துக்குள் அழைத்து விசாரிக்க Kinward ஒருவரிடம் சொல்கிறது. நிலைமை மோசமானால் காத்திருக்காமல் 108-ஐ அழையுங்கள்.
    hi: Kinward किसी से कह रहा है कि एक घंटे के अंदर फ़ोन करके हाल पूछे। हालत बिगड़े तो इंतज़ार न करें, 108 पर फ़ोन करें।

  nobody_to_ring:
    purpose: help
    urgent: true
    courtesy: true
    en: Kinward has nobody whom it can ask to ring. Please tell someone near you now. If things get worse, call 108.
    ta: அழைக்கச் சொல்ல Kinward-இடம் யாரும் இல்லை. அருகில் உள்ள ஒருவரிடம் இப்போதே சொல்லுங்கள். நிலைமை மோசமானால் 108-ஐ அழையுங்கள்.
    hi: Kinward के पास फ़ोन करवाने के लिए कोई नहीं है। कृपया अभी आसपास किसी को बताएँ। हालत बिगड़े तो 108 पर फ़ोन करें।

  ring_her:
    purpose: alerts
    urgent: true
    slots: {who: names, source: source, contacts: contacts}
    options: [take, cant]
    en: "Kinward has word that {who} may be unwell ({source}). Someone should ring within the hour: {contacts}. Can you?"
    ta: "Kinward-க்கு வந்த தகவல்படி {who} அவர்களுக்கு உடம்பு சரியில்லாமல் இருக்கலாம் ({source}). ஒரு மணி நேரத்துக்குள் ஒருவர் அழைக்க வேண்டும்: {contacts}. உங்களால் முடியுமா?"
    hi: "Kinward को ख़बर मिली है कि {who} की तबीयत शायद ठीक नहीं है ({source})। एक घंटे के अंदर किसी को फ़ोन करना चाहिए: {contacts}। क्या आप कर सकते हैं?"

  ring_her_taken:
    purpose: alerts
    urgent: true
    slots: {contacts: contacts}
    options: [all_well, no_pickup, needs_help_now]
    en: "Thank you. Please ring now: {contacts}. Then tell Kinward how it went."
    ta: "நன்றி. இப்போதே அழையுங்கள்: {contacts}. பிறகு என்ன ஆனது என்று Kinward-க்குச் சொல்லுங்கள்."
    hi: "धन्यवाद। कृपया अभी फ़ोन करें: {contacts}। फिर Kinward को बताएँ कि क्या हुआ।"

  visit_her:
    purpose: alerts
    urgent: true
    slots: {who: names, home: home}
    options: [take, cant]
    en: Kinward is worried about {who}, whom nobody has reached by phone. The address is {home}. Can you look in now, or send someone?
    ta: Kinward {who} பற்றிக் கவலைப்படுகிறது; தொலைபேசியில் யாரும் அவரிடம் பேசவில்லை. முகவரி {home}. இப்போது போய்ப் பார்க்கவோ ஒருவரை அனுப்பவோ முடியுமா?
    hi: Kinward को {who} की चिंता है, फ़ोन पर उनसे बात नहीं हो पाई। पता {home} है। क्या आप अभी जाकर देख सकते हैं, या किसी को भेज सकते हैं?

  visit_her_taken:
    purpose: alerts
    urgent: true
    slots: {who: names}
    options: [all_well, needs_help_now, cant]
    en: Thank you. Once you have seen {who}, tell Kinward how things are. In an emergency call 108 first.
    ta: நன்றி. {who} அவர்களைப் பார்த்ததும் நிலைமையை Kinward-க்குச் சொல்லுங்கள். அவசரம் என்றால் முதலில் 108-ஐ அழையுங்கள்.
    hi: धन्यवाद। {who} से मिलने के बाद Kinward को हाल बताएँ। आपात स्थिति हो तो पहले 108 पर फ़ोन करें।

  sending_visitor:
    purpose: help
    urgent: true
    courtesy: true
    en: Thank you for trying. Kinward is now asking someone to look in.
    ta: முயன்றதற்கு நன்றி. நேரில் போய்ப் பார்க்க Kinward இப்போது ஒருவரிடம் கேட்கிறது.
    hi: कोशिश के लिए धन्यवाद। Kinward अब किसी से जाकर देखने को कह रहा है।

  family_worry:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    en: Kinward has word that {elder} may be unwell. It is asking someone to ring within the hour, and will tell you what they find.
    ta: Kinward-க்கு வந்த தகவல்படி {elder} அவர்களுக்கு உடம்பு சரியில்லாமல் இருக்கலாம். ஒரு மணி நேரத்துக்குள் அழைக்க ஒருவரிடம் கேட்கிறது; என்ன தெரிந்தது என்று சொல்லும்.
    hi: Kinward को ख़बर मिली है कि {elder} की तबीयत शायद ठीक नहीं है। वह किसी से एक घंटे के अंदर फ़ोन करने को कह रहा है, और आपको हाल बताएगा।

  family_no_pickup:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    en: Nobody has reached {elder} by phone, so Kinward is asking someone to look in.
    ta: தொலைபேசியில் யாரும் {elder} அவர்களிடம் பேசவில்லை. அதனால் நேரில் போய்ப் பார்க்க Kinward ஒருவரிடம் கேட்கிறது.
    hi: फ़ोन पर {elder} से बात नहीं हो पाई, इसलिए Kinward किसी से जाकर देखने को कह रहा है।

  family_worry_over:
    purpose: alerts
    urgent: true
    slots: {elder: names, who: names}
    en: Kinward's worry about {elder} is over. The check was made by {who}, who raised no alarm.
    ta: Kinward-க்கு {elder} பற்றி இருந்த கவலை தீர்ந்தது. {who} விசாரித்தார்; அவசரம் எதுவும் தெரிவிக்கவில்லை.
    hi: Kinward की {elder} को लेकर चिंता दूर हुई। {who} ने हाल पूछ लिया है, और कोई ख़तरा नहीं बताया।
