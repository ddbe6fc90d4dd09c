labels:
  topic:
    question:
      en: They sent a message that needs an answer from a person
      ta: ஒருவர் நேரடியாகப் பதில் சொல்ல வேண்டிய செய்தியை அனுப்பியுள்ளார்
      hi: उन्होंने ऐसा संदेश भेजा है जिसका जवाब किसी व्यक्ति को देना है
    voice_note:
      en: They sent a voice note that Kinward could not make out. Please listen to it, or ring them
      ta: அவர் அனுப்பிய குரல் செய்தி Kinward-க்குப் புரியவில்லை. அதைக் கேளுங்கள் அல்லது அவரை அழையுங்கள்
      hi: उनका वॉइस नोट Kinward समझ नहीं पाया। कृपया उसे सुनें या उन्हें फ़ोन करें
    attachment:
      en: They sent a photo or a file. Please look at it
      ta: அவர் ஒரு படம் அல்லது கோப்பை அனுப்பியுள்ளார். அதைப் பாருங்கள்
      hi: उन्होंने एक फ़ोटो या फ़ाइल भेजी है। कृपया उसे देख लें
  came_as:
    written: {en: They wrote, ta: அவர் எழுதியது, hi: उन्होंने लिखा}
    forwarded: {en: They forwarded, ta: அவர் பகிர்ந்தது, hi: उन्होंने फ़ॉरवर्ड किया}
    heard: {en: In their voice note we heard, ta: குரல் செய்தியில் நாங்கள் கேட்டது, hi: वॉइस नोट में हमने सुना}
  answer_by:
    any: {en: ring them or write to them, ta: அவரை அழையுங்கள் அல்லது அவருக்கு எழுதுங்கள், hi: उन्हें फ़ोन करें या लिखें}
    call:
      en: ring them, as they prefer speaking to writing
      ta: அவரை அழையுங்கள்; எழுதுவதைவிடப் பேசுவதையே விரும்புகிறார்
      hi: उन्हें फ़ोन करें, उन्हें लिखने से ज़्यादा बोलना पसंद है
  translation:
    made: {en: Translated by machine, ta: இயந்திர மொழிபெயர்ப்பு, hi: मशीन से अनुवाद}
    missing:
      en: Kinward could not translate this
      ta: இதை Kinward மொழிபெயர்க்க முடியவில்லை
      hi: Kinward इसका अनुवाद नहीं कर पाया

entries:
  check_in_noted:
    purpose: replies
    courtesy: true
    en: Thank you, Kinward has noted that. If you need help, send HELP or call 108.
    ta: நன்றி, Kinward குறித்துக்கொண்டது. உதவி தேவை என்றால் "உதவி" என்று அனுப்புங்கள் அல்லது 108-ஐ அழையுங்கள்.
    hi: धन्यवाद, Kinward ने नोट कर लिया है। मदद चाहिए तो "मदद" लिखें या 108 पर फ़ोन करें।

  message_noted:
    purpose: replies
    courtesy: true
    en: Kinward has your message. If you need something, write it here. In an emergency call 108.
    ta: உங்கள் செய்தி Kinward-க்கு வந்தது. ஏதாவது தேவை என்றால் இங்கே எழுதுங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: आपका संदेश Kinward को मिल गया है। कुछ चाहिए तो यहाँ लिखें। आपात स्थिति में 108 पर फ़ोन करें।

  passed_on:
    purpose: replies
    courtesy: true
    slots: {who: names}
    en: Kinward has passed your message to {who}, who will get back to you. In an emergency call 108.
    ta: உங்கள் செய்தியை Kinward இப்போது {who} அவர்களிடம் கொடுத்துள்ளது; அவர் உங்களைத் தொடர்புகொள்வார். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward ने आपका संदेश {who} को दे दिया है, वे आपसे बात करेंगे। आपात स्थिति में 108 पर फ़ोन करें।

  file_passed_on:
    purpose: replies
    courtesy: true
    en: Kinward has your message, and has asked a person to look at it. In an emergency call 108.
    ta: உங்கள் செய்தி Kinward-க்கு வந்தது; அதைப் பார்க்கும்படி ஒருவரிடம் கேட்டுள்ளது. அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: आपका संदेश Kinward को मिल गया है; एक व्यक्ति से उसे देखने को कहा है। आपात स्थिति में 108 पर फ़ोन करें।

  voice_passed_on:
    purpose: replies
    courtesy: true
    en: Kinward could not make out your voice note, and has asked a person to listen to it. If it cannot wait, type it here. In an emergency call 108.
    ta: உங்கள் குரல் செய்தி Kinward-க்குப் புரியவில்லை; அதைக் கேட்கும்படி ஒருவரிடம் சொல்லியுள்ளது. காத்திருக்க முடியாது என்றால் இங்கே எழுதுங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: आपका वॉइस नोट Kinward समझ नहीं पाया; एक व्यक्ति से उसे सुनने को कहा है। बात रुक नहीं सकती तो यहाँ लिखें। आपात स्थिति में 108 पर फ़ोन करें।

  voice_received:
    purpose: replies
    courtesy: true
    en: Kinward has your voice note, but has not heard it yet. If it cannot wait, type it here. In an emergency call 108.
    ta: உங்கள் குரல் செய்தி வந்தது, ஆனால் Kinward அதை இன்னும் கேட்கவில்லை. காத்திருக்க முடியாது என்றால் இங்கே எழுதுங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: आपका वॉइस नोट मिल गया है, पर Kinward ने अभी सुना नहीं है। बात रुक नहीं सकती तो यहाँ लिखें। आपात स्थिति में 108 पर फ़ोन करें।

  nobody_to_ask:
    purpose: replies
    courtesy: true
    en: Kinward has kept your message, but cannot deal with it and has nobody else to ask. Please ring someone yourself if you need an answer. In an emergency call 108.
    ta: உங்கள் செய்தியை Kinward வைத்துள்ளது, ஆனால் அதைக் கவனிக்க முடியவில்லை; கேட்பதற்கு வேறு யாரும் இல்லை. பதில் தேவை என்றால் நீங்களே யாரையாவது அழையுங்கள். அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward ने आपका संदेश रख लिया है, पर ख़ुद इसे संभाल नहीं सकता और पूछने के लिए कोई और नहीं है। जवाब चाहिए तो कृपया ख़ुद किसी को फ़ोन करें। आपात स्थिति में 108 पर फ़ोन करें।

  staff_unheard:
    purpose: replies
    courtesy: true
    en: That answers nothing that Kinward has asked you, so nothing has changed and it was not passed on. Open tasks are on the status page.
    ta: இது Kinward உங்களிடம் கேட்ட எதற்கும் பதில் அல்ல; எதுவும் மாறவில்லை, யாருக்கும் அனுப்பப்படவில்லை. நிலுவை வேலைகள் நிலைப் பக்கத்தில் உள்ளன.
    hi: यह Kinward के किसी सवाल का जवाब नहीं है, इसलिए कुछ नहीं बदला और यह किसी को भेजा नहीं गया। खुले काम स्टेटस पेज पर हैं।

  language_chosen:
    purpose: service
    courtesy: true
    en: Kinward will write to you in English from now on. To change that, send TAMIL or HINDI.
    ta: இனி Kinward உங்களுக்குத் தமிழில் எழுதும். மாற்ற வேண்டும் என்றால் ENGLISH அல்லது HINDI என்று அனுப்புங்கள்.
    hi: अब से Kinward आपको हिंदी में लिखेगा। बदलना हो तो ENGLISH या TAMIL लिखकर भेजें।

  voice_chosen:
    purpose: service
    courtesy: true
    en: Kinward has noted that you prefer voice. Check-ins and reminders will come as calls. You can send voice notes, and whoever answers you will be asked to ring.
    ta: நீங்கள் பேசுவதையே விரும்புகிறீர்கள் என்று Kinward குறித்துக்கொண்டது. விசாரிப்பும் நினைவூட்டலும் அழைப்பாக வரும். குரல் செய்தி அனுப்பலாம்; பதில் சொல்பவரிடம் உங்களை அழைக்கச் சொல்வோம்.
    hi: Kinward ने नोट कर लिया है कि आपको बोलना पसंद है। हालचाल और रिमाइंडर फ़ोन पर आएँगे। आप वॉइस नोट भेज सकते हैं, और जवाब देने वाले से फ़ोन करने को कहा जाएगा।

  text_chosen:
    purpose: service
    courtesy: true
    en: Kinward has noted that you prefer writing to voice. It will still ring you if someone may be in danger.
    ta: பேசுவதைவிட எழுதுவதையே விரும்புகிறீர்கள் என்று Kinward குறித்துக்கொண்டது. யாருக்காவது ஆபத்து என்றால் அப்போதும் உங்களை அழைக்கும்.
    hi: Kinward ने नोट कर लिया है कि आपको बोलने से ज़्यादा लिखना पसंद है। किसी को ख़तरा हो तो वह तब भी फ़ोन करेगा।

  words_passed_on:
    purpose: updates
    slots: {who: contacts, how: came_as, words: text, answer_by: answer_by}
    minimal: words_withheld
    en: |
      Kinward has a message from {who} that needs an answer.
      {how}: "{words}"
      To do: {answer_by}. Any other messages are on the status page.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward-க்கு {who} அனுப்பிய செய்திக்குப் பதில் தேவை.
      {how}: "{words}"
      செய்ய வேண்டியது: {answer_by}. வேறு செய்திகள் இருந்தால் அவை நிலைப் பக்கத்தில் உள்ளன.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward को {who} का एक संदेश मिला है जिसका जवाब देना है।
      {how}: "{words}"
      करना है: {answer_by}। और संदेश हों तो वे स्टेटस पेज पर हैं।
      > काम हो जाए तो "हो गया" लिखकर भेजें।

  words_translated:
    purpose: updates
    slots: {who: contacts, how: came_as, words: text, translation: text, answer_by: answer_by}
    minimal: words_withheld
    en: |
      Kinward has a message from {who} that needs an answer.
      {how}: "{words}"
      ({translation})
      To do: {answer_by}. Any other messages are on the status page.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward-க்கு {who} அனுப்பிய செய்திக்குப் பதில் தேவை.
      {how}: "{words}"
      ({translation})
      செய்ய வேண்டியது: {answer_by}. வேறு செய்திகள் இருந்தால் அவை நிலைப் பக்கத்தில் உள்ளன.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward को {who} का एक संदेश मिला है जिसका जवाब देना है।
      {how}: "{words}"
      ({translation})
      करना है: {answer_by}। और संदेश हों तो वे स्टेटस पेज पर हैं।
      > काम हो जाए तो "हो गया" लिखकर भेजें।

  words_withheld:
    purpose: updates
    slots: {who: contacts, answer_by: answer_by}
    en: |
      Kinward has a message from {who} that needs an answer. Please ask them, or read it on the status page if you have access.
      To do: {answer_by}.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward-க்கு {who} அனுப்பிய செய்திக்குப் பதில் தேவை. அவரிடமே கேளுங்கள்; அனுமதி இருந்தால் நிலைப் பக்கத்தில் படியுங்கள்.
      செய்ய வேண்டியது: {answer_by}.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward को {who} का एक संदेश मिला है जिसका जवाब देना है। उन्हीं से पूछें, या अनुमति हो तो स्टेटस पेज पर पढ़ें।
      करना है: {answer_by}।
      > काम हो जाए तो "हो गया" लिखकर भेजें।
