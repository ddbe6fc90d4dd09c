entries:
  staff_reply:
    purpose: replies
    slots: {who: names, words: text}
    en: |
      Kinward has a reply for you from {who}. It says, "{words}". A person wrote this.
      > You can answer here.
    ta: |
      Kinward வழியாக உங்களுக்கு ஒரு பதில் வந்துள்ளது. அனுப்பியவர்: {who}. பதில்: "{words}". இதை எழுதியது ஒரு மனிதர்.
      > நீங்கள் இங்கேயே பதில் அனுப்பலாம்.
    hi: |
      Kinward पर आपके लिए {who} का जवाब आया है। जवाब है: "{words}"। यह एक व्यक्ति ने लिखा है।
      > आप यहीं जवाब दे सकते हैं।
