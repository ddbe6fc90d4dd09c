labels:
  topic:
    undelivered:
      en: A message could not be delivered. Please reach them another way, and check their number
      ta: ஒரு செய்தியைச் சேர்க்க முடியவில்லை. வேறு வழியில் தொடர்புகொண்டு எண்ணைச் சரிபாருங்கள்
      hi: एक संदेश पहुँच नहीं पाया। कृपया किसी और तरह संपर्क करें और नंबर जाँच लें
    may_not_contact:
      en: A message was not sent, because they have not agreed to it or have stopped messages
      ta: அவர் ஒப்புதல் தராததால் அல்லது செய்திகளை நிறுத்தியதால் ஒரு செய்தி அனுப்பப்படவில்லை
      hi: एक संदेश नहीं भेजा गया, क्योंकि उन्होंने सहमति नहीं दी है या संदेश बंद कर दिए हैं
    flooding:
      en: Their phone sent more messages than Kinward takes, so some were not read. Please ring them
      ta: அவரது தொலைபேசியிலிருந்து அளவுக்கு மீறிச் செய்திகள் வந்ததால் சில படிக்கப்படவில்லை. அவரை அழையுங்கள்
      hi: उनके फ़ोन से सीमा से ज़्यादा संदेश आए, इसलिए कुछ पढ़े नहीं गए। कृपया उन्हें फ़ोन करें
    provider_problem:
      en: Twilio refused a message because of the account or a template
      ta: கணக்கு அல்லது வார்ப்புருச் சிக்கலால் Twilio ஒரு செய்தியை மறுத்தது
      hi: खाते या टेम्पलेट की वजह से Twilio ने एक संदेश नहीं भेजा
    event_failed:
      en: Kinward could not handle something that came in. Please check on them yourself
      ta: வந்த ஒரு தகவலை Kinward கையாள முடியவில்லை. நீங்களே நேரடியாக விசாரியுங்கள்
      hi: Kinward एक आई हुई सूचना संभाल नहीं पाया। कृपया ख़ुद हाल पूछ लें

options:
  take:
    en: I will do it
    ta: நான் செய்கிறேன்
    hi: मैं देखता/देखती हूँ
    means: "yes"
    words:
      [will do, ill do it, will take it, ill take it, on it, will call, ill call, will ring, calling,
       பார்க்கிறேன், பாக்கறேன், pakaren, paakuren, parkiren, pannuren, panren,
       देखता, देखती, करता, करती, dekhta, dekhti, karta, karti]
  done:
    en: Done
    ta: முடிந்தது
    hi: हो गया
    words: [finished, dealt with, completed, முடிஞ்சுது, ஆச்சு, mudinthathu, mudinjathu, aachu, कर दिया, ho gaya, hogaya, kar diya]

entries:
  task_notice:
    purpose: updates
    slots: {who: names, topic: topic}
    en: |
      Kinward has a task for you about {who}.
      To do: {topic}. The details are on the status page.
      > Reply DONE when it is dealt with.
    ta: |
      Kinward உங்களுக்கு ஒரு வேலை வைத்துள்ளது. இது {who} தொடர்பானது.
      செய்ய வேண்டியது: {topic}. விவரங்கள் நிலைப் பக்கத்தில் உள்ளன.
      > செய்து முடித்ததும் "முடிந்தது" என்று அனுப்புங்கள்.
    hi: |
      Kinward के पास {who} के बारे में आपके लिए एक काम है।
      करना है: {topic}। पूरी जानकारी स्टेटस पेज पर है।
      > काम हो जाए तो "हो गया" लिखकर भेजें।

  urgent_task_notice:
    purpose: alerts
    urgent: true
    slots: {who: names, topic: topic}
    options: [take, cant]
    en: |
      Kinward needs someone now, about {who}.
      To do: {topic}. The details are on the status page. Can you take it?
    ta: |
      Kinward-க்கு இப்போதே ஒருவர் தேவை. இது {who} தொடர்பானது.
      செய்ய வேண்டியது: {topic}. விவரங்கள் நிலைப் பக்கத்தில் உள்ளன. உங்களால் முடியுமா?
    hi: |
      Kinward को {who} के बारे में अभी किसी की ज़रूरत है।
      करना है: {topic}। पूरी जानकारी स्टेटस पेज पर है। क्या आप यह कर सकते हैं?

  task_taken:
    purpose: alerts
    urgent: true
    slots: {who: names}
    options: [done, cant]
    en: Thank you. The task about {who} is yours. Tell Kinward when it is done.
    ta: நன்றி. {who} தொடர்பான வேலை உங்களுடையது. முடிந்ததும் Kinward-க்குச் சொல்லுங்கள்.
    hi: धन्यवाद। {who} से जुड़ा काम अब आपका है। हो जाने पर Kinward को बताएँ।

  task_thanks:
    purpose: service
    courtesy: true
    en: Thank you. Kinward has closed that task.
    ta: நன்றி. அந்த வேலையை Kinward முடித்துவைத்தது.
    hi: धन्यवाद। Kinward ने वह काम बंद कर दिया है।
