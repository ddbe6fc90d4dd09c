labels:
  topic:
    question:
      en: They sent a message that needs an answer from a person
      ta: ஒருவர் நேரடியாகப் பதில் சொல்ல வேண்டிய செய்தியை அனுப்பியுள்ளார்
      hi: उन्होंने ऐसा संदेश भेजा है जिसका जवाब किसी व्यक्ति को देना है

entries:
  check_in_noted:
    purpose: replies
    courtesy: true
    en: Thank you, Kinward has noted that. If you need help, send HELP or call 108.
    ta: நன்றி, Kinward குறித்துக்கொண்டது. உதவி தேவை என்றால் "உதவி" என்று அனுப்புங்கள் அல்லது 108-ஐ அழையுங்கள்.
    hi: धन्यवाद, Kinward ने नोट कर लिया है। मदद चाहिए तो "मदद" लिखें या 108 पर फ़ोन करें।

  passed_on:
    purpose: replies
    courtesy: true
    en: Kinward has passed your message to a person. In an emergency call 108.
    ta: உங்கள் செய்தியை Kinward ஒருவரிடம் ஒப்படைத்துள்ளது. அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: Kinward ने आपका संदेश एक व्यक्ति को दे दिया है। आपात स्थिति में 108 पर फ़ोन करें।
