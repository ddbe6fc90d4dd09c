# Where to go. No text names the capability, which would tell a neighbour what is wrong.
labels:
  word:
    km: {en: "{km} km in a straight line", ta: "நேர்கோட்டில் {km} கி.மீ", hi: "सीधी दूरी {km} किमी"}
    same_pin_code: {en: in the same PIN code, ta: அதே பின்கோடு பகுதியில், hi: उसी पिन कोड में}
    suits:
      en: "listed for this kind of emergency as of {date}"
      ta: "{date} நிலவரப்படி இந்த வகை அவசரத்துக்கான பட்டியலில் உள்ளது"
      hi: "{date} तक इस तरह की इमरजेंसी के लिए सूची में"
    not_suited:
      en: not listed for this kind of emergency
      ta: இந்த வகை அவசரத்துக்கான பட்டியலில் இல்லை
      hi: इस तरह की इमरजेंसी के लिए सूची में नहीं
    in_network:
      en: "listed as in network as of {date}"
      ta: "{date} நிலவரப்படி காப்பீட்டு நெட்வொர்க்கில் உள்ளது"
      hi: "{date} तक बीमा नेटवर्क की सूची में"
    no_network: {en: no network information, ta: காப்பீட்டு நெட்வொர்க் தகவல் இல்லை, hi: बीमा नेटवर्क की जानकारी नहीं}
  trade:
    nearer_unsuited:
      en: nearer, but not listed for this
      ta: அருகில் உள்ளது, ஆனால் இதற்கான பட்டியலில் இல்லை
      hi: पास है, पर इसके लिए सूची में नहीं
    nearer_no_network:
      en: a little nearer, but not listed as in network
      ta: சற்று அருகில் உள்ளது, ஆனால் காப்பீட்டு நெட்வொர்க் பட்டியலில் இல்லை
      hi: थोड़ा पास है, पर बीमा नेटवर्क की सूची में नहीं
    further_suits:
      en: listed for this, but much further
      ta: இதற்கான பட்டியலில் உள்ளது, ஆனால் அதிக தூரம்
      hi: इसके लिए सूची में है, पर काफ़ी दूर
    further_in_network:
      en: listed as in network, but further
      ta: காப்பீட்டு நெட்வொர்க்கில் உள்ளது, ஆனால் தூரம்
      hi: बीमा नेटवर्क की सूची में है, पर दूर

entries:
  hospitals_near:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {search: hospital_search}
    en: |
      If a hospital is needed, this map searches for those nearby: {search}
      Kinward knows nothing about them. Call the ambulance first.
    ta: |
      மருத்துவமனை தேவைப்பட்டால், அருகில் உள்ளவற்றை இந்த வரைபடம் தேடும்: {search}
      அவை பற்றி Kinward-க்கு எதுவும் தெரியாது. முதலில் ஆம்புலன்ஸை அழையுங்கள்.
    hi: |
      अस्पताल की ज़रूरत हो तो यह नक्शा आसपास के अस्पताल खोजता है: {search}
      Kinward को उनके बारे में कोई जानकारी नहीं है। पहले एम्बुलेंस बुलाएँ।

  where_to_go:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {hospital: hospital, map: hospital_map}
    en: |
      If a hospital is needed, Kinward's list suggests {hospital}.
      Map: {map}
      Call the ambulance first. Its crew and those who are there decide.
    ta: |
      மருத்துவமனை தேவைப்பட்டால், Kinward பட்டியல் பரிந்துரைப்பது: {hospital}.
      வரைபடம்: {map}
      முதலில் ஆம்புலன்ஸை அழையுங்கள். அதன் குழுவும் அங்கிருப்பவர்களும்தான் முடிவெடுக்க வேண்டும்.
    hi: |
      अस्पताल की ज़रूरत हो तो Kinward की सूची का सुझाव है: {hospital}।
      नक्शा: {map}
      पहले एम्बुलेंस बुलाएँ। फ़ैसला उसकी टीम और वहाँ मौजूद लोगों का है।

  where_to_go_or:
    purpose: alerts
    urgent: true
    courtesy: true
    slots: {hospital: hospital, map: hospital_map, trade: trade, other: hospital, other_map: hospital_map}
    en: |
      If a hospital is needed, Kinward's list suggests {hospital}.
      Map: {map}
      Another is {trade}. That is {other}.
      Map: {other_map}
      Call the ambulance first. Its crew and those who are there decide.
    ta: |
      மருத்துவமனை தேவைப்பட்டால், Kinward பட்டியல் பரிந்துரைப்பது: {hospital}.
      வரைபடம்: {map}
      இன்னொன்று {trade}. அது {other}.
      வரைபடம்: {other_map}
      முதலில் ஆம்புலன்ஸை அழையுங்கள். அதன் குழுவும் அங்கிருப்பவர்களும்தான் முடிவெடுக்க வேண்டும்.
    hi: |
      अस्पताल की ज़रूरत हो तो Kinward की सूची का सुझाव है: {hospital}।
      नक्शा: {map}
      एक और अस्पताल {trade}। वह है {other}।
      नक्शा: {other_map}
      पहले एम्बुलेंस बुलाएँ। फ़ैसला उसकी टीम और वहाँ मौजूद लोगों का है।
