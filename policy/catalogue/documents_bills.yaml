labels:
  bill_lead:
    new: {en: It is a new bill, ta: இது புதிய பில், hi: यह नया बिल है}
    replaced:
      en: It replaces the last running bill, and does not add to it
      ta: இது முந்தைய இடைக்கால பில்லுக்குப் பதிலானது; அதனுடன் கூடுவதில்லை
      hi: यह पिछले अंतरिम बिल की जगह है, उसमें जुड़ता नहीं
    retaken:
      en: It is the same bill as before, read again
      ta: இது முந்தைய பில்தான்; மீண்டும் படிக்கப்பட்டது
      hi: यह वही बिल है, जिसे दोबारा पढ़ा गया है
    corrected:
      en: A person has checked these figures against the paper
      ta: இந்தத் தொகைகளை ஒருவர் தாளுடன் சரிபார்த்துள்ளார்
      hi: एक व्यक्ति ने ये रक़में काग़ज़ से मिलाकर जाँची हैं
  bill_state:
    read: {en: Its lines are not shown to you, ta: அதன் விவரங்கள் உங்களுக்குக் காட்டப்படவில்லை, hi: इसका ब्योरा आपको नहीं दिखाया गया है}
    doubted: {en: These figures still need checking, ta: இந்தத் தொகைகளை இன்னும் சரிபார்க்க வேண்டும், hi: इन रक़मों की जाँच अभी बाक़ी है}
  bill_query:
    does_not_add_up: {en: its lines do not add up to its printed total, ta: வரிகளின் கூட்டுத்தொகை அச்சிட்ட மொத்தத்துடன் பொருந்தவில்லை, hi: मदों का जोड़ छपे हुए कुल से नहीं मिलता}
    no_total: {en: no total could be read, ta: மொத்தத்தைப் படிக்க முடியவில்லை, hi: कुल रक़म पढ़ी नहीं जा सकी}
    balance_differs: {en: its balance is not the total less what was paid, ta: செலுத்தியதைக் கழித்தால் நிலுவை பொருந்தவில்லை, hi: चुकाई रक़म घटाने पर बकाया नहीं मिलता}
    page_missing: {en: a page seems to be missing, ta: ஒரு பக்கம் விடுபட்டதாகத் தெரிகிறது, hi: एक पन्ना छूटा हुआ लगता है}
    unclear: {en: some of it was hard to read, ta: சில பகுதிகளைப் படிப்பது கடினமாக இருந்தது, hi: कुछ हिस्सा पढ़ना मुश्किल था}
    read_differently: {en: two photographs of it gave different totals, ta: அதன் இரண்டு படங்களில் மொத்தம் வேறுபடுகிறது, hi: उसकी दो फ़ोटो में कुल रक़म अलग निकली}
    fell: {en: it is for less than the running bill before it, ta: முந்தைய இடைக்கால பில்லைவிட இது குறைவாக உள்ளது, hi: यह पिछले अंतरिम बिल से कम का है}
    may_be_a_copy: {en: "another bill has the same total, so it may be a copy", ta: இன்னொரு பில்லிலும் இதே மொத்தம் உள்ளது; இது நகலாக இருக்கலாம், hi: "एक और बिल की कुल रक़म यही है, इसलिए यह नक़ल हो सकता है"}

options:
  correct_bill:
    en: Correct the bill
    ta: பில்லைத் திருத்து
    hi: बिल सुधारें
    words: [correct bill, fix the bill, fix bill, check bill, check the bill, bill is wrong, the bill is wrong]
  as_read: {en: That is right, ta: அதுவே சரியான தொகை, hi: यही रक़म सही है, means: "yes"}
  nothing_due: {en: Nothing is due, ta: நிலுவை இல்லை, hi: कुछ बकाया नहीं, words: [nil, zero, nothing, fully paid]}

entries:
  bill_read:
    purpose: billing
    slots: {elder: names, issuer: issuer, lead: bill_lead, total: amount_read, owed: amount_read, link: link}
    en: |
      A bill for {elder}, from {issuer}: total {total}, balance on the bill {owed}.
      Note: {lead}. See it here: {link}
      > If a figure is wrong, send CORRECT BILL.
    ta: |
      பில் வந்துள்ளது. {elder} அவர்களுக்கு, {issuer} வழங்கியது: மொத்தம் {total}, பில்லில் உள்ள நிலுவை {owed}.
      குறிப்பு: {lead}. இங்கே பாருங்கள்: {link}
      > தொகை தவறாக இருந்தால் CORRECT BILL என்று அனுப்புங்கள்.
    hi: |
      बिल आया है। {elder} के लिए, {issuer} से: कुल {total}, बिल पर बकाया {owed}।
      ध्यान दें: {lead}। यहाँ देखें: {link}
      > कोई रक़म ग़लत हो तो CORRECT BILL भेजें।

  bill_doubted:
    purpose: billing
    slots: {elder: names, issuer: issuer, lead: bill_lead, total: amount_read, owed: amount_read, why: bill_query, link: link}
    en: |
      A bill for {elder}, from {issuer}, needs checking: {why}.
      As read: total {total}, balance on the bill {owed}. Note: {lead}.
      Please compare it with the paper before anyone pays, and correct it here: {link}
      > Or send CORRECT BILL.
    ta: |
      ஒரு பில்லைச் சரிபார்க்க வேண்டும். {elder} அவர்களுக்கு, {issuer} வழங்கியது. காரணம்: {why}.
      படித்தபடி: மொத்தம் {total}, பில்லில் உள்ள நிலுவை {owed}. குறிப்பு: {lead}.
      பணம் செலுத்தும் முன் தாளுடன் ஒப்பிட்டு, இங்கே திருத்துங்கள்: {link}
      > அல்லது CORRECT BILL என்று அனுப்புங்கள்.
    hi: |
      एक बिल जाँचना है। {elder} के लिए, {issuer} से। वजह: {why}।
      जैसा पढ़ा गया: कुल {total}, बिल पर बकाया {owed}। ध्यान दें: {lead}।
      भुगतान से पहले काग़ज़ से मिलाकर यहाँ सुधारें: {link}
      > या CORRECT BILL भेजें।

  bill_amounts:
    purpose: billing
    slots: {elder: names, issuer: issuer, lead: bill_lead, total: amount_read, owed: amount_read, state: bill_state}
    en: |
      A bill for {elder}, from {issuer}: total {total}, balance on the bill {owed}.
      Note: {lead}. Also: {state}. Kinward has kept the paper.
    ta: |
      பில் வந்துள்ளது. {elder} அவர்களுக்கு, {issuer} வழங்கியது: மொத்தம் {total}, பில்லில் உள்ள நிலுவை {owed}.
      குறிப்பு: {lead}. மேலும்: {state}. தாளை Kinward வைத்துள்ளது.
    hi: |
      बिल आया है। {elder} के लिए, {issuer} से: कुल {total}, बिल पर बकाया {owed}।
      ध्यान दें: {lead}। साथ ही: {state}। काग़ज़ Kinward के पास है।

  bill_is_older:
    purpose: service
    courtesy: true
    en: Got it, thank you. Kinward already has a later bill for that stay, which includes this one.
    ta: கிடைத்தது, நன்றி. இதையும் உள்ளடக்கிய பிந்தைய பில் ஏற்கெனவே Kinward-இடம் உள்ளது.
    hi: मिल गया, धन्यवाद। Kinward के पास उस भर्ती का बाद वाला बिल पहले से है, जिसमें यह शामिल है।

  bill_ask_total:
    purpose: billing
    slots: {issuer: issuer, read: amount_read}
    options: [as_read]
    en: |
      For the bill from {issuer}, Kinward has the total as {read}, before any advance.
      If the paper says otherwise, write the right amount.
    ta: |
      இந்த பில்லை {issuer} வழங்கியது. முன்பணத்தைக் கழிக்கும் முன் மொத்தம் {read} என்று Kinward பதிந்துள்ளது.
      தாளில் வேறாக இருந்தால், சரியான தொகையை எழுதுங்கள்.
    hi: |
      यह बिल {issuer} का है। एडवांस घटाने से पहले की कुल रक़म Kinward के पास {read} है।
      काग़ज़ पर कुछ और हो तो सही रक़म लिखें।

  bill_ask_balance:
    purpose: billing
    slots: {issuer: issuer, read: amount_read}
    options: [as_read, nothing_due]
    en: |
      For the bill from {issuer}, Kinward has the balance due as {read}, after advances.
      If the paper says otherwise, write the right amount.
    ta: |
      இந்த பில்லை {issuer} வழங்கியது. முன்பணம் போக நிலுவை {read} என்று Kinward பதிந்துள்ளது.
      தாளில் வேறாக இருந்தால், சரியான தொகையை எழுதுங்கள்.
    hi: |
      यह बिल {issuer} का है। एडवांस के बाद का बकाया Kinward के पास {read} है।
      काग़ज़ पर कुछ और हो तो सही रक़म लिखें।

  bill_not_an_amount:
    purpose: service
    courtesy: true
    en: Please write only the amount in rupees, like 12,500. To stop, send NEVER MIND.
    ta: தொகையை மட்டும் ரூபாயில், 12,500 என்பது போல எழுதுங்கள். நிறுத்த NEVER MIND என்று அனுப்புங்கள்.
    hi: कृपया सिर्फ़ रक़म रुपयों में लिखें, जैसे 12,500। रोकने के लिए NEVER MIND भेजें।

  bill_over_total:
    purpose: service
    courtesy: true
    en: The balance cannot be more than the total.
    ta: நிலுவை மொத்தத்தைவிட அதிகமாக இருக்க முடியாது.
    hi: बकाया कुल रक़म से ज़्यादा नहीं हो सकता।

  bill_changed_meanwhile:
    purpose: service
    en: That bill has changed meanwhile, so Kinward has not corrected it. To start again, send CORRECT BILL.
    ta: இதற்கிடையில் அந்த பில் மாறிவிட்டது; அதனால் திருத்தப்படவில்லை. மீண்டும் தொடங்க CORRECT BILL என்று அனுப்புங்கள்.
    hi: इस बीच वह बिल बदल गया है, इसलिए सुधार नहीं हुआ। फिर से शुरू करने के लिए CORRECT BILL भेजें।

  no_bill_yet:
    purpose: service
    courtesy: true
    en: Kinward has no recent bill for this household. Send a photo or PDF of one.
    ta: இந்தக் குடும்பத்துக்குச் சமீபத்திய பில் எதுவும் Kinward-இடம் இல்லை. பில்லின் படம் அல்லது PDF அனுப்புங்கள்.
    hi: Kinward के पास इस परिवार का कोई हाल का बिल नहीं है। बिल की फ़ोटो या PDF भेजें।
