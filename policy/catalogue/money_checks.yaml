# Why a payment waits, was refused or went wrong. Most are the ids of rules.
labels:
  check:
    only-this-patients-debts:
      en: the bill is not for this patient and this stay
      ta: இந்த பில் இந்த நோயாளியின் இந்தச் சேர்க்கைக்கு உரியதல்ல
      hi: बिल इस मरीज़ की इस भर्ती का नहीं है
    no-payment-after-a-death:
      en: automatic payments have stopped
      ta: தானாகச் செலுத்துவது நிறுத்தப்பட்டுள்ளது
      hi: अपने आप होने वाले भुगतान बंद हैं
    never-twice: {en: "that much is no longer owed", ta: "அவ்வளவு தொகை இப்போது பாக்கி இல்லை", hi: "इतनी रकम अब बकाया नहीं है"}
    only-confirmed-payees:
      en: the family has not confirmed that account
      ta: அந்தக் கணக்கைக் குடும்பம் உறுதிசெய்யவில்லை
      hi: परिवार ने उस खाते की पुष्टि नहीं की है
    only-under-a-live-mandate:
      en: the permission to pay was withdrawn
      ta: செலுத்தும் அனுமதி திரும்பப் பெறப்பட்டது
      hi: भुगतान की अनुमति वापस ले ली गई
    only-within-the-window:
      en: the permission to pay has run out
      ta: செலுத்தும் அனுமதி காலாவதியானது
      hi: भुगतान की अनुमति की अवधि ख़त्म हो गई
    only-the-cases-mandate:
      en: those limits do not apply to this stay
      ta: அந்த வரம்புகள் இந்தச் சேர்க்கைக்குப் பொருந்தாது
      hi: वे सीमाएँ इस भर्ती पर लागू नहीं हैं
    only-the-mandates-payees:
      en: the limits do not list that account or that way of paying
      ta: அந்தக் கணக்கோ செலுத்தும் முறையோ அனுமதியில் இல்லை
      hi: वह खाता या भुगतान का तरीका अनुमति में नहीं है
    only-the-households-own-funds:
      en: the family's funds with Kinward are too low
      ta: Kinward-இல் குடும்பத்தின் இருப்பு போதவில்லை
      hi: Kinward के पास परिवार की जमा रकम कम है
    with-no-mandate-a-bill-waits:
      en: no limits cover this bill
      ta: இந்த பில்லுக்கு முன் அனுமதி இல்லை
      hi: इस बिल के लिए पहले से अनुमति नहीं है
    a-forgotten-payout-stops-the-rest:
      en: Kinward was restored from a backup, and a person is still checking an earlier payment
      ta: Kinward காப்புப் பிரதியிலிருந்து மீட்கப்பட்டது; முந்தைய பணம் ஒன்றை ஒருவர் சரிபார்க்கிறார்
      hi: Kinward बैकअप से बहाल हुआ है, और एक व्यक्ति पिछले भुगतान की जाँच कर रहा है
    after-a-restore-a-bill-waits:
      en: Kinward was restored from a backup, and may have forgotten a payment or a change of limits (send SET UP PAYMENTS to give them again)
      ta: Kinward காப்புப் பிரதியிலிருந்து மீட்கப்பட்டது; செலுத்திய பணமோ வரம்பு மாற்றமோ மறந்திருக்கலாம் (மீண்டும் அமைக்க SET UP PAYMENTS அனுப்புங்கள்)
      hi: Kinward बैकअप से बहाल हुआ है, कोई भुगतान या सीमा का बदलाव भूल गया हो सकता है (दोबारा तय करने के लिए SET UP PAYMENTS भेजें)
    over-the-bill-cap-waits:
      en: it is over the limit for one bill
      ta: ஒரு பில்லுக்கான வரம்பைத் தாண்டுகிறது
      hi: यह एक बिल की सीमा से ज़्यादा है
    over-the-total-waits:
      en: it would go over the total limit
      ta: மொத்த வரம்பைத் தாண்டிவிடும்
      hi: इससे कुल सीमा पार हो जाएगी
    a-doubtful-reading-waits:
      en: the bill may have been misread, so please compare it with the paper
      ta: பில்லைத் தவறாகப் படித்திருக்கலாம்; அசலுடன் ஒப்பிடுங்கள்
      hi: बिल ग़लत पढ़ा गया हो सकता है, काग़ज़ से मिला लें
    unknown-cash-waits:
      en: Kinward cannot be sure how much was paid at the counter
      ta: கவுண்டரில் எவ்வளவு செலுத்தப்பட்டது என்று உறுதியாகத் தெரியவில்லை
      hi: पक्का पता नहीं कि काउंटर पर कितना दिया गया
    an-unexplained-advance-waits:
      en: the advance on the bill does not match what Kinward knows was paid, so please ask the hospital whose payments it includes
      ta: பில்லில் உள்ள முன்பணம் Kinward அறிந்த தொகையுடன் பொருந்தவில்லை; யார் செலுத்தியவை அதில் உள்ளன என்று மருத்துவமனையிடம் கேளுங்கள்
      hi: बिल का एडवांस Kinward के हिसाब से नहीं मिलता; अस्पताल से पूछ लें कि उसमें किसके भुगतान शामिल हैं
    another-name-waits:
      en: the name on the bill is not the payee's, and the payee would still get the money
      ta: பில்லில் உள்ள பெயர் பணம் பெறுபவரின் பெயர் அல்ல; ஆனாலும் பணம் அவருக்கே போகும்
      hi: बिल पर लिखा नाम पाने वाले के नाम से अलग है, फिर भी पैसा उसी को जाएगा
    another-upi-id-waits:
      en: the bill prints a different UPI id, which Kinward will not use
      ta: பில்லில் வேறு UPI முகவரி உள்ளது; அதை Kinward பயன்படுத்தாது
      hi: बिल पर दूसरी UPI आईडी छपी है, जिसे Kinward इस्तेमाल नहीं करेगा
    a-lookalike-waits:
      en: another bill has the same total or number, so this may be a copy of it
      ta: இதே தொகை அல்லது எண்ணுடன் வேறொரு பில் உள்ளது; இது அதன் நகலாக இருக்கலாம்
      hi: इसी रकम या नंबर का एक और बिल है, यह उसकी नकल हो सकता है
    an-overlap-waits:
      en: it may include the same charges as another of their bills, so please ask the hospital what is really due
      ta: அவர்களின் இன்னொரு பில்லில் உள்ள கட்டணங்களே இதிலும் இருக்கலாம்; உண்மையான பாக்கியை மருத்துவமனையிடம் கேளுங்கள்
      hi: इसमें उनके दूसरे बिल के खर्च भी शामिल हो सकते हैं; अस्पताल से पूछ लें कि असल में कितना बाकी है
    after-a-stop-it-waits:
      en: it includes an earlier amount that was turned down or went wrong
      ta: முன்பு மறுக்கப்பட்ட அல்லது தவறிப்போன தொகையும் இதில் உள்ளது
      hi: इसमें पहले की वह रकम भी है जो रोकी गई थी या ठीक से नहीं पहुँची
    beyond-the-estimate-waits:
      en: the insurer's final figure leaves you more to pay than Kinward estimated
      ta: காப்பீட்டின் இறுதித் தொகைப்படி, Kinward மதிப்பிட்டதைவிட நீங்கள் அதிகம் செலுத்த வேண்டும்
      hi: बीमा कंपनी की आख़िरी रकम के बाद आपका हिस्सा Kinward के अनुमान से ज़्यादा है
    an-old-bill-waits:
      en: the bill is over 30 days old
      ta: பில் 30 நாட்களுக்கு மேல் பழையது
      hi: बिल 30 दिन से ज़्यादा पुराना है
    a-spike-waits:
      en: it is over three times any earlier payment in this stay
      ta: இந்தச் சேர்க்கையின் முந்தைய தொகைகளைவிட மூன்று மடங்குக்கு மேல்
      hi: यह इस भर्ती के हर पिछले भुगतान के तीन गुने से ज़्यादा है
    a-burst-waits:
      en: two payments have already gone in the last six hours
      ta: கடந்த ஆறு மணி நேரத்தில் ஏற்கெனவே இரண்டு முறை செலுத்தப்பட்டது
      hi: पिछले छह घंटों में दो भुगतान पहले ही जा चुके हैं
    just-under-a-cap-waits:
      en: it is only just under a limit
      ta: வரம்புக்கு மிக அருகில் உள்ளது
      hi: यह सीमा से ज़रा ही कम है
    the-windows-last-tenth-waits:
      en: the permission to pay is about to run out
      ta: செலுத்தும் அனுமதி முடியப் போகிறது
      hi: भुगतान की अनुमति ख़त्म होने वाली है
    another-rule:
      en: a rule of this service holds it
      ta: இந்தச் சேவையின் ஒரு விதி தடுக்கிறது
      hi: इस सेवा का एक नियम इसे रोकता है
    approval-rejected: {en: "it was rejected", ta: "நிராகரிக்கப்பட்டது", hi: "इसे नामंज़ूर किया गया"}
    approval-expired:
      en: nobody approved it in time
      ta: யாரும் நேரத்தில் அனுமதிக்கவில்லை
      hi: किसी ने समय पर मंज़ूरी नहीं दी
    nobody-to-approve:
      en: no relative could be asked
      ta: எந்த உறவினரையும் கேட்க முடியவில்லை
      hi: किसी रिश्तेदार से पूछा नहीं जा सका
    superseded:
      en: the bill or the limits changed before it was decided
      ta: முடிவுக்கு முன் பில்லோ வரம்போ மாறியது
      hi: फ़ैसले से पहले बिल या सीमा बदल गई
    recalled: {en: "its link was withdrawn", ta: "அதன் இணைப்பு திரும்பப் பெறப்பட்டது", hi: "इसका लिंक वापस ले लिया गया"}
    not-paid: {en: "the link was not paid", ta: "இணைப்பில் பணம் செலுத்தப்படவில்லை", hi: "लिंक से भुगतान नहीं हुआ"}
    not-taken: {en: "Razorpay did not take it", ta: "Razorpay அதை ஏற்கவில்லை", hi: "Razorpay ने इसे नहीं लिया"}
    failed: {en: "the transfer failed", ta: "பணப் பரிமாற்றம் தோல்வியடைந்தது", hi: "ट्रांसफ़र नाकाम रहा"}
    reversed: {en: "the bank reversed the transfer", ta: "வங்கி பணத்தைத் திருப்பிவிட்டது", hi: "बैंक ने ट्रांसफ़र पलट दिया"}
    queued:
      en: it is queued until the service's account is topped up
      ta: சேவையின் கணக்கில் பணம் சேரும் வரை வரிசையில் உள்ளது
      hi: सेवा के खाते में पैसा आने तक यह कतार में है
    slow: {en: "the bank has not confirmed it", ta: "வங்கி இன்னும் உறுதிசெய்யவில்லை", hi: "बैंक ने अभी पुष्टि नहीं की है"}
    large-for-upi:
      en: UPI often takes no more than ₹1,00,000 at once (send ADD A HOSPITAL to give their bank account)
      ta: UPI-இல் பெரும்பாலும் ஒரே தடவையில் ₹1,00,000-க்கு மேல் அனுப்ப முடியாது (வங்கிக் கணக்கைத் தர ADD A HOSPITAL என்று அனுப்புங்கள்)
      hi: UPI से अक्सर एक बार में ₹1,00,000 से ज़्यादा नहीं जाता (उनका बैंक खाता देने के लिए ADD A HOSPITAL भेजें)
    wrong-amount: {en: "Razorpay sent a different amount", ta: "Razorpay வேறு தொகையை அனுப்பியது", hi: "Razorpay ने अलग रकम भेजी"}
    wrong-payee:
      en: Razorpay reports a different account
      ta: Razorpay வேறு கணக்கைக் காட்டுகிறது
      hi: Razorpay कोई और खाता बता रहा है
