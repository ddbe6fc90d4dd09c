entries:
  counter_question:
    purpose: replies
    slots: {bill: bill_to_pay}
    options: [paid_nothing, paid_part, paid_all]
    en: One question about {bill}, so that nothing is paid twice. Has anyone paid at the counter, in cash or by card, beyond what the bill shows?
    ta: இருமுறை செலுத்தாமல் இருக்க, {bill} பற்றி ஒரு கேள்வி. பில்லில் உள்ளதைத் தவிர, கவுண்டரில் பணமாகவோ கார்டிலோ யாராவது செலுத்தினார்களா?
    hi: दो बार भुगतान न हो, इसलिए {bill} पर एक सवाल। बिल में जो दिख रहा है उसके अलावा, क्या किसी ने काउंटर पर नकद या कार्ड से कुछ दिया है?

  counter_amount:
    purpose: replies
    slots: {bill: bill_to_pay}
    en: How much was paid at the counter that {bill} does not show? Send just the amount, like 10,000.
    ta: "கவுண்டரில் செலுத்தி, {bill} காட்டாத தொகை எவ்வளவு? தொகையை மட்டும் அனுப்புங்கள்: உதாரணமாக 10,000."
    hi: काउंटर पर कितना दिया गया जो {bill} में नहीं दिखता? सिर्फ़ रकम भेजें, जैसे 10,000।

  counter_amount_again:
    purpose: replies
    slots: {bill: bill_to_pay}
    en: Kinward could not read that as an amount. For {bill}, send just what was paid at the counter, like 10,000.
    ta: "அதைத் தொகையாகப் படிக்க முடியவில்லை. {bill}-க்கு கவுண்டரில் செலுத்திய தொகையை மட்டும் அனுப்புங்கள்: உதாரணமாக 10,000."
    hi: Kinward इसे रकम की तरह नहीं पढ़ पाया। {bill} के लिए काउंटर पर दी गई रकम ही भेजें, जैसे 10,000।

  counter_noted:
    purpose: service
    courtesy: true
    en: Thank you. Kinward has noted that. If anyone pays there later, send PAID AT COUNTER.
    ta: நன்றி. Kinward அதைக் குறித்துக்கொண்டது. பிறகு யாராவது அங்கே செலுத்தினால், "கவுண்டரில் கட்டினோம்" என்று அனுப்புங்கள்.
    hi: धन्यवाद। Kinward ने यह दर्ज कर लिया है। बाद में कोई वहाँ भुगतान करे, तो "काउंटर पर भुगतान किया" लिख भेजें।

  counter_cash_reported:
    purpose: billing
    slots: {who: names, amount: rupees, bill: bill_to_pay}
    en: Kinward has heard from {who} that {amount} was paid at the counter on {bill}, so it will not pay that part. If that is wrong, correct it on MY PAGE.
    ta: கவுண்டரில் {amount} செலுத்தப்பட்டதாக {who} சொல்கிறார்; இது {bill}. அந்தப் பகுதியை Kinward செலுத்தாது. தவறு என்றால் MY PAGE-இல் திருத்துங்கள்.
    hi: Kinward को {who} ने बताया कि काउंटर पर {amount} दिए गए; यह {bill} है। उतना हिस्सा Kinward नहीं चुकाएगा। ग़लत हो तो MY PAGE पर सुधारें।

  bill_with_no_payee:
    purpose: billing
    slots: {amount: rupees, bill: bill_to_pay}
    options: [set_up_payments, i_paid, leave_bill]
    en: There is {amount} to pay on {bill}. Kinward has no confirmed account for them, and never takes one from a bill. What would you like to do?
    ta: செலுத்த வேண்டியது {amount}; இது {bill}. அவர்களின் உறுதிசெய்த கணக்கு Kinward-இடம் இல்லை; பில்லில் உள்ள கணக்கை அது எடுப்பதில்லை. என்ன செய்யலாம்?
    hi: अभी {amount} देना है, यह {bill} है। Kinward के पास उनका पक्का खाता नहीं है, और वह बिल पर छपा खाता कभी नहीं लेता। आप क्या करना चाहेंगे?

  payment_approval:
    purpose: billing
    weighty: true
    slots: {act: act, why: check_list}
    options: [approve, reject]
    en: |
      Kinward needs your yes to {act}.
      It has stopped to ask because {why}.
      Nothing is paid unless you approve. Do you?
    ta: |
      இதற்கு Kinward-க்கு உங்கள் அனுமதி தேவை: {act}.
      கேட்பதற்கான காரணம்: {why}.
      நீங்கள் அனுமதிக்காமல் எதுவும் செலுத்தப்படாது. அனுமதிக்கிறீர்களா?
    hi: |
      Kinward को इसके लिए आपकी हाँ चाहिए: {act}।
      पूछने की वजह: {why}।
      आपकी मंज़ूरी के बिना कुछ नहीं चुकाया जाएगा। क्या आप मंज़ूरी देते हैं?

  payment_stopped:
    purpose: billing
    slots: {payment: payment, why: check_list}
    en: |
      Kinward has not paid {payment}.
      The reason: {why}. Send PAYMENTS to see where things stand.
    ta: |
      Kinward இதைச் செலுத்தவில்லை: {payment}.
      காரணம்: {why}. நிலையை அறிய PAYMENTS அனுப்புங்கள்.
    hi: |
      Kinward ने यह नहीं चुकाया है: {payment}।
      वजह: {why}। स्थिति देखने के लिए PAYMENTS भेजें।

  payer_asked:
    purpose: replies
    courtesy: true
    en: Kinward is putting that to the family's payer. Thank you.
    ta: குடும்பத்தின் பணம் செலுத்துபவரிடம் Kinward கேட்கிறது. நன்றி.
    hi: Kinward यह परिवार के भुगतानकर्ता से पूछ रहा है। धन्यवाद।

  bill_overpaid:
    purpose: billing
    slots: {amount: rupees, bill: bill_to_pay}
    en: By the latest figures, {amount} more has been paid or sent than you owe on {bill}. Ask the hospital to set it against the next bill, or to return it.
    ta: புதிய கணக்கின்படி, {amount} அதிகமாகச் செலுத்தப்பட்டுள்ளது; இது {bill}. அடுத்த பில்லில் கழிக்கவோ திருப்பித் தரவோ மருத்துவமனையிடம் கேளுங்கள்.
    hi: ताज़ा हिसाब से {amount} ज़्यादा चुकाया या भेजा जा चुका है; यह {bill} है। अस्पताल से इसे अगले बिल में घटाने या लौटाने को कहें।

  upi_request:
    purpose: billing
    weighty: true
    slots: {payment: payment, link: link}
    options: [i_paid, not_paid]
    en: |
      Please pay {payment}.
      This link opens your UPI app, or shows a QR code: {link}
      Kinward cannot see your payment, so tell it here. If you have already paid, do not pay again.
    ta: |
      தயவுசெய்து செலுத்துங்கள்: {payment}.
      இந்த இணைப்பு UPI செயலியைத் திறக்கும் அல்லது QR காட்டும்: {link}
      நீங்கள் செலுத்தியது Kinward-க்குத் தெரியாது; இங்கே சொல்லுங்கள். ஏற்கெனவே செலுத்தியிருந்தால் மீண்டும் செலுத்த வேண்டாம்.
    hi: |
      कृपया चुकाएँ: {payment}।
      यह लिंक आपका UPI ऐप खोलेगा या QR दिखाएगा: {link}
      Kinward आपका भुगतान देख नहीं सकता, इसलिए यहाँ बताएँ। पहले चुका चुके हों तो दोबारा न दें।

  upi_recalled:
    purpose: billing
    weighty: true
    slots: {payment: payment}
    options: [i_paid, was_not_paid]
    en: Kinward has withdrawn its link to pay {payment}. Please do not pay it now. Had you already paid?
    ta: "இதற்கான இணைப்பை Kinward திரும்பப் பெற்றுவிட்டது: {payment}. இப்போது செலுத்த வேண்டாம். ஏற்கெனவே செலுத்திவிட்டீர்களா?"
    hi: "Kinward ने इसका लिंक वापस ले लिया है: {payment}। अब इसे न चुकाएँ। क्या आप पहले ही चुका चुके थे?"

  upi_noted:
    purpose: billing
    courtesy: true
    slots: {payment: payment}
    en: "Recorded as reported paid, on your word: {payment}. Keep your UPI app's receipt for the counter."
    ta: "நீங்கள் சொன்னபடி செலுத்தியதாகப் பதிவானது: {payment}. UPI ரசீதைக் கவுண்டருக்காக வைத்திருங்கள்."
    hi: "आपके कहने पर चुकाया हुआ दर्ज किया: {payment}। काउंटर के लिए UPI की रसीद सँभालकर रखें।"

  upi_reported_by:
    purpose: billing
    slots: {who: names, payment: payment}
    en: Kinward has heard from {who} that they paid {payment}. That is their word, and no bank has confirmed it to Kinward.
    ta: "செலுத்திவிட்டதாக {who} சொல்கிறார்: {payment}. இது அவர் சொன்னது; வங்கி Kinward-க்கு உறுதிசெய்யவில்லை."
    hi: "Kinward को {who} ने बताया कि उन्होंने चुका दिया: {payment}। यह उनका कहना है, बैंक ने Kinward को पुष्टि नहीं दी है।"

  upi_left:
    purpose: billing
    courtesy: true
    slots: {bill: bill_to_pay}
    en: "Noted: that link for {bill} was not paid, and it no longer works. Send PAY BILL if you want another."
    ta: "குறித்துக்கொண்டோம்: {bill}-க்கான இணைப்பில் செலுத்தவில்லை; அது இனி வேலை செய்யாது. புதியது வேண்டுமானால் PAY BILL அனுப்புங்கள்."
    hi: "दर्ज किया: {bill} के लिंक से भुगतान नहीं हुआ, और वह अब नहीं चलेगा। नया चाहिए तो PAY BILL भेजें।"

  payment_settled:
    purpose: billing
    slots: {payment: payment, utr: transfer_reference}
    en: Kinward has paid {payment}. The bank has confirmed it, with transfer reference {utr}. Send PAYMENTS to see whether more is owed.
    ta: "Kinward செலுத்திவிட்டது: {payment}. வங்கி உறுதிசெய்தது; பரிமாற்ற எண் {utr}. இன்னும் பாக்கி உள்ளதா என்று அறிய PAYMENTS அனுப்புங்கள்."
    hi: "Kinward ने चुका दिया है: {payment}। बैंक ने पुष्टि की है, ट्रांसफ़र नंबर {utr} है। और बकाया है या नहीं, यह देखने के लिए PAYMENTS भेजें।"

  payment_went_back:
    purpose: billing
    weighty: true
    slots: {payment: payment, why: check_list}
    options: [pay_again, leave_bill]
    en: |
      The hospital does not have this payment: {payment}.
      The reason: {why}. The money is back in your funds, and the bill is unpaid. Shall Kinward send it again?
    ta: |
      இந்தப் பணம் மருத்துவமனையிடம் இல்லை: {payment}.
      காரணம்: {why}. பணம் உங்கள் இருப்புக்குத் திரும்பிவிட்டது; பில் செலுத்தப்படவில்லை. மீண்டும் அனுப்பட்டுமா?
    hi: |
      यह भुगतान अस्पताल के पास नहीं है: {payment}।
      वजह: {why}। पैसा आपकी जमा रकम में लौट आया है और बिल बाकी है। क्या Kinward इसे फिर भेजे?

  payment_stuck:
    purpose: billing
    slots: {payment: payment}
    en: "This payment has not settled yet: {payment}. It may still arrive, so please do not pay it yourself. A person has been asked to chase it."
    ta: "இந்தப் பணம் இன்னும் சேரவில்லை: {payment}. இனியும் சேரலாம்; நீங்கள் தனியாகச் செலுத்த வேண்டாம். விசாரிக்க ஒருவரிடம் சொல்லியுள்ளோம்."
    hi: "यह भुगतान अभी पहुँचा नहीं है: {payment}। यह अब भी पहुँच सकता है, इसलिए खुद न चुकाएँ। एक व्यक्ति को पता करने को कहा गया है।"

  payment_wrong_amount:
    purpose: billing
    slots: {payment: payment, moved: rupees}
    en: Kinward asked Razorpay to pay {payment}, but it reports sending {moved}. Kinward will not make up any difference unasked. A person has been asked to look into it.
    ta: "Kinward செலுத்தச் சொன்னது: {payment}. ஆனால் Razorpay அனுப்பியது {moved}. வித்தியாசத்தைக் கேட்காமல் செலுத்த மாட்டோம். விசாரிக்க ஒருவரிடம் சொல்லியுள்ளோம்."
    hi: "Kinward ने यह चुकाने को कहा था: {payment}। पर Razorpay ने {moved} भेजा बताया है। फ़र्क़ बिना पूछे नहीं भरा जाएगा। एक व्यक्ति को जाँचने को कहा गया है।"

  payment_misdirected:
    purpose: billing
    slots: {payment: payment}
    en: Kinward asked Razorpay to pay {payment}, but it reports a different account. Do not count the bill as paid. A person has been asked to look into it.
    ta: "Kinward செலுத்தச் சொன்னது: {payment}. ஆனால் Razorpay வேறு கணக்கைக் காட்டுகிறது. பில் செலுத்தப்பட்டதாகக் கருத வேண்டாம். விசாரிக்க ஒருவரிடம் சொல்லியுள்ளோம்."
    hi: "Kinward ने यह चुकाने को कहा था: {payment}। पर Razorpay कोई और खाता बता रहा है। बिल को चुकाया हुआ न मानें। एक व्यक्ति को जाँचने को कहा गया है।"

  counter_told_paid:
    purpose: replies
    at_once: true
    slots: {bill: bill_to_pay, utr: transfer_reference}
    en: The family has made a payment on {bill}. If the counter asks, the transfer reference (UTR) is {utr}. Please do not pay it again. If the counter says that more is due, tell the family.
    ta: குடும்பம் {bill}-க்குப் பணம் செலுத்திவிட்டது. கவுண்டரில் கேட்டால், பரிமாற்ற எண் (UTR) {utr}. மீண்டும் செலுத்த வேண்டாம். இன்னும் பாக்கி என்று கவுண்டரில் சொன்னால் குடும்பத்திடம் தெரிவியுங்கள்.
    hi: परिवार ने {bill} पर भुगतान कर दिया है। काउंटर पूछे तो ट्रांसफ़र नंबर (UTR) {utr} है। कृपया दोबारा न दें। काउंटर और बकाया बताए तो परिवार को बताएँ।

  counter_told_reported:
    purpose: replies
    slots: {bill: bill_to_pay}
    en: The family says that it has made a payment on {bill} by UPI. Please do not pay it again. If the counter says that more is due, tell the family.
    ta: UPI மூலம் {bill}-க்குச் செலுத்திவிட்டதாகக் குடும்பம் சொல்கிறது. மீண்டும் செலுத்த வேண்டாம். இன்னும் பாக்கி என்று கவுண்டரில் சொன்னால் குடும்பத்திடம் தெரிவியுங்கள்.
    hi: परिवार का कहना है कि {bill} पर UPI से भुगतान हो गया है। कृपया दोबारा न दें। काउंटर और बकाया बताए तो परिवार को बताएँ।

  counter_told_reversed:
    purpose: replies
    slots: {bill: bill_to_pay}
    en: The bank has reversed a payment on {bill}, so its transfer reference no longer holds. The family has been asked what to do.
    ta: வங்கி {bill}-க்கான பணத்தைத் திருப்பிவிட்டது; அந்தப் பரிமாற்ற எண் இனி செல்லாது. குடும்பத்திடம் கேட்டுள்ளோம்.
    hi: बैंक ने {bill} का एक भुगतान पलट दिया है, उसका ट्रांसफ़र नंबर अब मान्य नहीं है। परिवार से पूछा गया है।

  funds_ask_amount:
    purpose: service
    en: How much would you like to add to the family's funds with Kinward? Send just the amount, like 50,000.
    ta: "Kinward-இல் குடும்பத்தின் இருப்பில் எவ்வளவு சேர்க்க வேண்டும்? தொகையை மட்டும் அனுப்புங்கள்: உதாரணமாக 50,000."
    hi: Kinward के पास परिवार की जमा रकम में कितना जोड़ना है? सिर्फ़ रकम भेजें, जैसे 50,000।

  funds_ask_again:
    purpose: service
    en: Kinward could not read that as an amount. Send just the amount, like 50,000, or NEVER MIND.
    ta: அதைத் தொகையாகப் படிக்க முடியவில்லை. தொகையை மட்டும் (50,000 போல) அல்லது NEVER MIND அனுப்புங்கள்.
    hi: Kinward इसे रकम की तरह नहीं पढ़ पाया। सिर्फ़ रकम भेजें, जैसे 50,000, या NEVER MIND भेजें।

  funds_link:
    purpose: billing
    slots: {amount: rupees, link: funds_link}
    en: |
      To add {amount} to the family's funds with Kinward, pay here within three days: {link}
      This does not pay the hospital. What is not spent can be refunded.
    ta: |
      குடும்பத்தின் இருப்பில் {amount} சேர்க்க, மூன்று நாட்களுக்குள் இங்கே செலுத்துங்கள்: {link}
      இது மருத்துவமனைக்குச் செலுத்துவது அல்ல. செலவாகாததைத் திரும்பப் பெறலாம்.
    hi: |
      परिवार की जमा रकम में {amount} जोड़ने के लिए तीन दिन में यहाँ भुगतान करें: {link}
      इससे अस्पताल को भुगतान नहीं होता। जो ख़र्च न हो, वह वापस मिल सकता है।

  funds_short:
    purpose: billing
    slots: {payment: payment, amount: rupees, link: funds_link}
    en: |
      The family's funds are too low to pay {payment}.
      Add {amount} here, and Kinward will try again: {link}
      This link does not itself pay the hospital. To pay by UPI instead, send PAY BILL.
    ta: |
      இதைச் செலுத்த இருப்பு போதவில்லை: {payment}.
      இங்கே {amount} சேர்த்தால் Kinward மீண்டும் முயலும்: {link}
      இந்த இணைப்பு மருத்துவமனைக்குச் செலுத்தாது. UPI மூலம் செலுத்த PAY BILL அனுப்புங்கள்.
    hi: |
      यह चुकाने के लिए जमा रकम कम है: {payment}।
      यहाँ {amount} जोड़ें, Kinward फिर कोशिश करेगा: {link}
      इस लिंक से अस्पताल को भुगतान नहीं होता। UPI से चुकाना हो तो PAY BILL भेजें।

  funds_link_failed:
    purpose: billing
    en: Kinward could not make a link for adding funds. Send ADD FUNDS to try again, or PAY BILL to pay a bill by UPI.
    ta: இருப்பு சேர்க்கும் இணைப்பை உருவாக்க முடியவில்லை. மீண்டும் முயல ADD FUNDS, அல்லது UPI மூலம் செலுத்த PAY BILL அனுப்புங்கள்.
    hi: पैसे जमा करने का लिंक नहीं बन पाया। दोबारा कोशिश के लिए ADD FUNDS, या UPI से बिल चुकाने के लिए PAY BILL भेजें।

  funds_arrived:
    purpose: billing
    slots: {amount: rupees, funds: rupees}
    en: Kinward has received {amount} for the family's funds, which now stand at {funds}. This is not a payment to the hospital.
    ta: குடும்பத்தின் இருப்புக்கு {amount} வந்துள்ளது; இப்போது இருப்பு {funds}. இது மருத்துவமனைக்குச் செலுத்தியது அல்ல.
    hi: परिवार की जमा रकम में {amount} आ गए हैं, अब कुल {funds} है। यह अस्पताल को किया गया भुगतान नहीं है।

  refund_question:
    purpose: service
    weighty: true
    slots: {amount: rupees}
    options: [approve, reject]
    en: Shall Kinward return the unspent {amount} to whoever put it in? It could then pay no bill by itself.
    ta: செலவாகாத {amount} தொகையை, போட்டவர்களுக்கே திருப்பட்டுமா? அதன் பின் Kinward தானாக எந்த பில்லையும் செலுத்த முடியாது.
    hi: क्या Kinward बचे हुए {amount} जमा करने वालों को लौटा दे? उसके बाद वह अपने आप कोई बिल नहीं चुका पाएगा।

  refund_begun:
    purpose: billing
    courtesy: true
    slots: {amount: rupees}
    en: Kinward has asked for {amount} to be returned, and will tell you when it has been.
    ta: திருப்பி அனுப்பும்படி {amount} கோரப்பட்டுள்ளது. முடிந்ததும் Kinward தெரிவிக்கும்.
    hi: Kinward ने {amount} लौटाने को कह दिया है। लौटने पर आपको बताएगा।

  refund_done:
    purpose: billing
    slots: {amount: rupees, who: names}
    en: A refund of {amount} has gone to {who}. A bank can take seven working days to show it.
    ta: திருப்பிய தொகை {amount}, பெறுபவர் {who}. வங்கியில் தெரிய ஏழு வேலை நாட்கள் ஆகலாம்.
    hi: वापसी के {amount} अब {who} को भेज दिए गए हैं। बैंक में दिखने में सात कामकाजी दिन लग सकते हैं।
