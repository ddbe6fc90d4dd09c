labels:
  command:
    running_account: {en: ACCOUNT - the hospital bill so far, ta: ACCOUNT - இதுவரையான மருத்துவமனைக் கணக்கு, hi: ACCOUNT - अस्पताल का अब तक का हिसाब}
  queried_items:
    twice:
      en: items that seem to be billed twice
      ta: இருமுறை கணக்கிடப்பட்டதாகத் தோன்றுபவை
      hi: ऐसी मदें जो दो बार जुड़ी लगती हैं
    inside:
      en: items that the insurance regulator says belong inside other charges
      ta: காப்பீட்டு ஆணையத்தின்படி மற்ற கட்டணங்களிலேயே அடங்க வேண்டியவை
      hi: ऐसी मदें जो बीमा नियामक के अनुसार दूसरे शुल्कों में ही शामिल होनी चाहिए
    both:
      en: items that seem to be billed twice, or that the insurance regulator says belong inside other charges
      ta: இருமுறை கணக்கிடப்பட்டதாகத் தோன்றுபவை, அல்லது காப்பீட்டு ஆணையத்தின்படி மற்ற கட்டணங்களிலேயே அடங்க வேண்டியவை
      hi: ऐसी मदें जो दो बार जुड़ी लगती हैं, या बीमा नियामक के अनुसार दूसरे शुल्कों में ही शामिल होनी चाहिए
  room_verdict:
    within:
      en: That room is within the policy's limit.
      ta: அந்த அறை பாலிசியின் வரம்புக்குள் உள்ளது.
      hi: वह कमरा पॉलिसी की सीमा के भीतर है।
    over:
      en: That room costs more than the policy allows. Please ask the hospital whether it has a cheaper one.
      ta: அந்த அறையின் வாடகை பாலிசியின் வரம்பை விட அதிகம். குறைந்த வாடகை அறை உள்ளதா என்று மருத்துவமனையில் கேளுங்கள்.
      hi: उस कमरे का किराया पॉलिसी की सीमा से ज़्यादा है। अस्पताल से पूछें कि कोई सस्ता कमरा है या नहीं।
    unknown:
      en: Kinward knows of no limit on the room. If there is a policy, please send a photo of its schedule.
      ta: அறை வாடகைக்கான வரம்பு எதுவும் Kinward-க்குத் தெரியாது. பாலிசி இருந்தால், அதன் அட்டவணையைப் படம் எடுத்து அனுப்புங்கள்.
      hi: Kinward को कमरे के किराए की कोई सीमा मालूम नहीं है। पॉलिसी हो तो उसके शेड्यूल की फ़ोटो भेजें।
  estimate_basis:
    policy:
      en: This is an estimate, and only the insurer decides.
      ta: இது ஒரு மதிப்பீடு மட்டுமே; முடிவு காப்பீட்டு நிறுவனத்தினுடையது.
      hi: यह सिर्फ़ अनुमान है; फ़ैसला बीमा कंपनी का होगा।
    unchecked:
      en: This is an estimate, and one of the bills still needs checking against its paper.
      ta: இது ஒரு மதிப்பீடு மட்டுமே; ஒரு பில்லை இன்னும் அதன் தாளுடன் சரிபார்க்க வேண்டும்.
      hi: यह सिर्फ़ अनुमान है, और एक बिल को अभी उसके काग़ज़ से मिलाना बाकी है।
    insurer:
      en: The amount covered is the insurer's final figure for the hospital. Kinward estimates the rest.
      ta: காப்பீட்டுத் தொகை, மருத்துவமனைக்குக் காப்பீட்டு நிறுவனம் இறுதியாக ஒப்புக்கொண்டது. மற்றவை Kinward-இன் மதிப்பீடு.
      hi: बीमा की रक़म अस्पताल के लिए बीमा कंपनी का अंतिम आँकड़ा है। बाकी Kinward का अनुमान है।
    refused:
      en: Cashless was refused, so this is an estimate for a claim afterwards, which may be refused too.
      ta: கேஷ்லெஸ் மறுக்கப்பட்டது. இது பின்னர் செய்யும் கோரிக்கைக்கான மதிப்பீடு; அதுவும் மறுக்கப்படலாம்.
      hi: कैशलेस नामंज़ूर हुआ है, इसलिए यह बाद के क्लेम का अनुमान है, जो नामंज़ूर भी हो सकता है।
    no_policy:
      en: This estimate counts no insurance. If there is a policy, please send a photo of its schedule.
      ta: இந்த மதிப்பீட்டில் காப்பீடு சேர்க்கப்படவில்லை. பாலிசி இருந்தால், அதன் அட்டவணையைப் படம் எடுத்து அனுப்புங்கள்.
      hi: इस अनुमान में बीमा नहीं गिना गया है। पॉलिसी हो तो उसके शेड्यूल की फ़ोटो भेजें।

options:
  running_account: {en: Account, ta: கணக்கு, hi: हिसाब, words: [running account, estimate, bill so far, hospital account, kanakku, hisaab, hisab, மதிப்பீடு, अनुमान]}

entries:
  estimate_changed:
    purpose: billing
    slots: {elder: names, billed: rupees, covered: rupees, share: rupees, basis: estimate_basis}
    en: |
      The bills for {elder}'s stay come to {billed} so far. Kinward estimates that insurance covers {covered} and that {share} falls to the family. {basis}
      > Send ACCOUNT to see why, line by line.
    ta: |
      மருத்துவமனையில் {elder} அவர்களின் பில்கள் இதுவரை {billed} ஆகின்றன. Kinward-இன் மதிப்பீட்டில் காப்பீடு {covered} தரும்; குடும்பத்தின் பங்கு {share} ஆகும். {basis}
      > காரணங்களை வரிவாரியாகப் பார்க்க ACCOUNT என்று அனுப்புங்கள்.
    hi: |
      अस्पताल में {elder} के बिल अब तक {billed} के हुए हैं। Kinward का अनुमान है कि बीमा {covered} देगा और परिवार के हिस्से {share} आएँगे। {basis}
      > हर मद का कारण देखने के लिए ACCOUNT भेजें।

  bill_and_estimate:
    purpose: billing
    slots: {elder: names, issuer: issuer, lead: bill_lead, total: amount_read, owed: amount_read, link: link, billed: rupees, covered: rupees, share: rupees, basis: estimate_basis}
    en: |
      A bill for {elder}, from {issuer}: total {total}, balance on the bill {owed}. Note: {lead}. See it here: {link}
      The bills for the stay come to {billed} so far. Kinward estimates that insurance covers {covered} and that {share} falls to the family. {basis}
      > Send ACCOUNT to see why, or CORRECT BILL if a figure is wrong.
    ta: |
      பில் வந்துள்ளது. {elder} அவர்களுக்கு, {issuer} வழங்கியது: மொத்தம் {total}, பில்லில் உள்ள நிலுவை {owed}. குறிப்பு: {lead}. இங்கே பாருங்கள்: {link}
      மருத்துவமனை பில்கள் இதுவரை {billed} ஆகின்றன. Kinward-இன் மதிப்பீட்டில் காப்பீடு {covered} தரும்; குடும்பத்தின் பங்கு {share} ஆகும். {basis}
      > காரணங்களுக்கு ACCOUNT என்றும், தொகை தவறானால் CORRECT BILL என்றும் அனுப்புங்கள்.
    hi: |
      बिल आया है। {elder} के लिए, {issuer} से: कुल {total}, बिल पर बकाया {owed}। ध्यान दें: {lead}। यहाँ देखें: {link}
      अस्पताल के बिल अब तक {billed} के हुए हैं। Kinward का अनुमान है कि बीमा {covered} देगा और परिवार के हिस्से {share} आएँगे। {basis}
      > कारण देखने के लिए ACCOUNT भेजें, और रक़म ग़लत हो तो CORRECT BILL भेजें।

  bill_items_queried:
    purpose: billing
    slots: {elder: names, amount: rupees, what: queried_items}
    en: |
      On {elder}'s hospital bills, {amount} is for {what}. It is worth asking the billing desk to take them off.
      > Send ACCOUNT to see which they are.
    ta: |
      மருத்துவமனையில் {elder} அவர்களின் பில்களில் {amount} இந்த வகையைச் சேர்ந்தது: {what}. அவற்றை நீக்கும்படி பில் பிரிவில் கேட்டுப் பாருங்கள்.
      > அவை எவை என்று பார்க்க ACCOUNT என்று அனுப்புங்கள்.
    hi: |
      अस्पताल में {elder} के बिलों में {amount} इन मदों के हैं: {what}। बिलिंग काउंटर से इन्हें हटाने को कहकर देखें।
      > ये कौन-सी हैं, यह देखने के लिए ACCOUNT भेजें।

  room_limit_known:
    purpose: billing
    at_once: true
    slots: {elder: names, limit: rupees}
    en: |
      The policy pays for {elder}'s room up to {limit} a day, and a dearer room can cut what it pays for doctors too. Please ask the hospital what the room costs.
      > Send ROOM RENT and the amount, and Kinward will work out the difference.
    ta: |
      பாலிசி, {elder} அவர்களின் அறைக்கு ஒரு நாளுக்கு {limit} வரை தரும். அதைவிட வாடகை அதிகமானால் மருத்துவர் கட்டணத்துக்கான தொகையும் குறையலாம். அறை வாடகை எவ்வளவு என்று மருத்துவமனையில் கேளுங்கள்.
      > ROOM RENT என்றும் தொகையையும் அனுப்பினால் Kinward வித்தியாசத்தைக் கணக்கிடும்.
    hi: |
      पॉलिसी {elder} के कमरे के लिए रोज़ {limit} तक देती है। कमरा इससे महँगा हो तो डॉक्टरों की फ़ीस में भी कटौती हो सकती है। अस्पताल से कमरे का किराया पूछ लें।
      > ROOM RENT के साथ रकम भेजें, Kinward फ़र्क़ निकाल देगा।

  room_over_limit:
    purpose: billing
    at_once: true
    slots: {elder: names, rate: rupees, limit: rupees, extra: rupees, cost: rupees}
    en: >-
      The room for {elder} costs {rate} a day, and the policy allows {limit}. The family would pay the other {extra} each day: an estimated {cost} so far.
      To avoid more, ask the hospital today for a room within the limit.
    ta: >-
      மருத்துவமனையில் {elder} அவர்களின் அறை வாடகை ஒரு நாளுக்கு {rate}; பாலிசி தருவது {limit} மட்டுமே. மீதி {extra} தினமும் குடும்பத்தின் செலவு: இதுவரை சுமார் {cost} என்பது மதிப்பீடு.
      மேலும் கூடாமல் இருக்க, வரம்புக்குள் உள்ள அறையை இன்றே கேளுங்கள்.
    hi: >-
      अस्पताल में {elder} के कमरे का किराया रोज़ {rate} है, और पॉलिसी {limit} देती है। बाकी {extra} रोज़ परिवार को देने होंगे: अब तक अनुमानित {cost} हुए हैं।
      और ख़र्च से बचने के लिए आज ही सीमा के भीतर का कमरा माँगें।

  room_over_limit_cuts_fees:
    purpose: billing
    at_once: true
    slots: {elder: names, rate: rupees, limit: rupees, extra: rupees, cut: rupees, fees: rupees, cost: rupees}
    en: >-
      The room for {elder} costs {rate} a day, and the policy allows {limit}. The family would pay the other {extra} each day, and also about {cut} of every {fees} of fees such as the doctors'.
      That is an estimated {cost} so far. To avoid more, ask the hospital today for a room within the limit.
    ta: >-
      மருத்துவமனையில் {elder} அவர்களின் அறை வாடகை ஒரு நாளுக்கு {rate}; பாலிசி தருவது {limit} மட்டுமே. மீதி {extra} தினமும் குடும்பத்தின் செலவு. மருத்துவர் கட்டணம் போன்றவற்றிலும் ஒவ்வொரு {fees} தொகைக்கும் சுமார் {cut} குடும்பமே தர வேண்டியிருக்கும்.
      இதுவரை சுமார் {cost} என்பது மதிப்பீடு. மேலும் கூடாமல் இருக்க, வரம்புக்குள் உள்ள அறையை இன்றே கேளுங்கள்.
    hi: >-
      अस्पताल में {elder} के कमरे का किराया रोज़ {rate} है, और पॉलिसी {limit} देती है। बाकी {extra} रोज़ परिवार को देने होंगे, और डॉक्टरों की फ़ीस जैसे शुल्कों के हर {fees} में से लगभग {cut} भी।
      अब तक अनुमानित {cost} हुए हैं। और ख़र्च से बचने के लिए आज ही सीमा के भीतर का कमरा माँगें।

  room_rent_noted:
    purpose: service
    slots: {verdict: room_verdict}
    en: Kinward has noted the rent. {verdict} Thank you for finding out.
    ta: Kinward வாடகையைக் குறித்துக்கொண்டது. {verdict} கேட்டுச் சொன்னதற்கு மிக்க நன்றி.
    hi: Kinward ने किराया नोट कर लिया है। {verdict} पता करने के लिए धन्यवाद।

  account_and_link:
    purpose: service
    slots: {elder: names, billed: rupees, covered: rupees, share: rupees, paid: rupees, basis: estimate_basis, link: link}
    en: |
      The account for {elder}'s stay
      Billed: {billed}
      Estimated covered: {covered}
      Estimated family's share: {share}
      Paid: {paid} so far
      {basis}
      Each line and its reason: {link} (good for 7 days)
    ta: |
      மருத்துவமனையில் {elder} அவர்களின் கணக்கு
      பில் தொகை: {billed}
      காப்பீடு (மதிப்பீடு): {covered}
      குடும்பத்தின் பங்கு (மதிப்பீடு): {share}
      செலுத்தியது: {paid} (இதுவரை)
      {basis}
      ஒவ்வொரு வரியும் அதன் காரணமும்: {link} (7 நாட்கள் வரை)
    hi: |
      अस्पताल में {elder} का हिसाब
      कुल बिल: {billed}
      बीमा (अनुमान): {covered}
      परिवार का हिस्सा (अनुमान): {share}
      चुकाया: {paid} (अब तक)
      {basis}
      हर मद और उसका कारण: {link} (7 दिन तक)

  account_figures:
    purpose: service
    slots: {elder: names, billed: rupees, covered: rupees, share: rupees, paid: rupees, basis: estimate_basis}
    en: |
      The account for {elder}'s stay
      Billed: {billed}
      Estimated covered: {covered}
      Estimated family's share: {share}
      Paid: {paid} so far
      {basis}
      Its lines are part of the medical record, which is closed to you.
    ta: |
      மருத்துவமனையில் {elder} அவர்களின் கணக்கு
      பில் தொகை: {billed}
      காப்பீடு (மதிப்பீடு): {covered}
      குடும்பத்தின் பங்கு (மதிப்பீடு): {share}
      செலுத்தியது: {paid} (இதுவரை)
      {basis}
      அதன் விவரங்கள் மருத்துவப் பதிவின் பகுதி; அது உங்களுக்குத் திறக்கப்படவில்லை.
    hi: |
      अस्पताल में {elder} का हिसाब
      कुल बिल: {billed}
      बीमा (अनुमान): {covered}
      परिवार का हिस्सा (अनुमान): {share}
      चुकाया: {paid} (अब तक)
      {basis}
      इसकी मदें मेडिकल रिकॉर्ड का हिस्सा हैं, जो आपके लिए बंद है।

  no_account_yet:
    purpose: service
    en: Kinward has no bills for a hospital stay. Send a photo of one to start the account.
    ta: மருத்துவமனையில் தங்கியதற்கான பில் எதுவும் Kinward-இடம் இல்லை. கணக்கைத் தொடங்க ஒரு பில்லைப் படம் எடுத்து அனுப்புங்கள்.
    hi: Kinward के पास अस्पताल में भर्ती का कोई बिल नहीं है। हिसाब शुरू करने के लिए किसी बिल की फ़ोटो भेजें।
