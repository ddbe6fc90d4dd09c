entries:
  staff_reply:
    purpose: replies
    at_once: true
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
  staff_left_emergency:
    purpose: alerts
    urgent: true
    slots: {elder: names}
    en: |
      Kinward update about {elder}: the staff member who had taken this emergency is no longer available. We are asking others now.
    ta: |
      Kinward தகவல், {elder} பற்றி: இந்த அவசரநிலைக்குப் பொறுப்பேற்றிருந்த பணியாளரால் இனி உதவ முடியாது. இப்போது மற்றவர்களிடம் கேட்கிறோம்.
    hi: |
      Kinward की सूचना, {elder} के बारे में: जिस कर्मचारी ने इस आपात स्थिति की ज़िम्मेदारी ली थी, वे अब उपलब्ध नहीं हैं। हम अभी दूसरों से पूछ रहे हैं।
