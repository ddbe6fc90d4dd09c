labels:
  money:
    the_hospital: {en: "the hospital", ta: "மருத்துவமனை", hi: "अस्पताल"}
    bill: {en: "bill {number} from {hospital}", ta: "{hospital} பில் {number}", hi: "{hospital} का बिल {number}"}
    unnumbered_bill: {en: "the bill from {hospital}", ta: "{hospital} பில்", hi: "{hospital} का बिल"}
    payment:
      en: "{amount} to {payee}, for {bill} ({basis})"
      ta: "{bill}-க்காக {payee} கணக்குக்கு {amount} ({basis})"
      hi: "{bill} के लिए {payee} को {amount} ({basis})"
    balance:
      en: its balance, less anything already paid
      ta: ஏற்கெனவே செலுத்தியது போக மீதி
      hi: पहले चुकाई रकम घटाकर बकाया
    residual:
      en: your estimated share under cashless, less anything already paid
      ta: கேஷ்லெஸ் போக உங்கள் பங்கின் மதிப்பீடு; ஏற்கெனவே செலுத்தியது நீங்கலாக
      hi: कैशलेस के बाद आपका अनुमानित हिस्सा, पहले चुकाई रकम घटाकर
    remainder:
      en: the part of the bill that the insurer has not authorised, less anything already paid
      ta: காப்பீட்டு நிறுவனம் அனுமதிக்காத பகுதி; ஏற்கெனவே செலுத்தியது நீங்கலாக
      hi: बिल का वह हिस्सा जो बीमा कंपनी ने मंज़ूर नहीं किया, पहले चुकाई रकम घटाकर
    shortfall:
      en: what the insurer's final figure leaves, less anything already paid
      ta: காப்பீட்டின் இறுதித் தொகை போக மீதி; ஏற்கெனவே செலுத்தியது நீங்கலாக
      hi: बीमा कंपनी की आख़िरी रकम के बाद बचा हिस्सा, पहले चुकाई रकम घटाकर
    their_bill: {en: "bill {number}", ta: "பில் {number}", hi: "बिल {number}"}
    bounds:
      en: "{payees}, up to {bill_cap} a bill and {total_cap} in all, for {scope}, until {ends}"
      ta: "{payees}; ஒரு பில்லுக்கு {bill_cap} வரை, மொத்தம் {total_cap} வரை, {scope}, {ends} வரை"
      hi: "{payees}; हर बिल पर {bill_cap} तक, कुल {total_cap} तक, {scope}, {ends} तक"
    with_left:
      en: "{bounds} ({left} of that total is left)"
      ta: "{bounds} (மொத்தத்தில் மீதம் {left})"
      hi: "{bounds} (कुल सीमा में से {left} बाकी)"
    may_pay:
      en: Kinward may pay {mandate}.
      ta: "Kinward செலுத்த அனுமதி: {mandate}."
      hi: "Kinward को भुगतान की अनुमति: {mandate}।"
    no_mandate:
      en: No limits are set, so Kinward asks about every bill.
      ta: வரம்பு எதுவும் இல்லை; எனவே ஒவ்வொரு பில்லுக்கும் Kinward கேட்கும்.
      hi: कोई सीमा तय नहीं है, इसलिए Kinward हर बिल पर पूछेगा।
    totals:
      en: "Paid: {paid}. Reported paid by UPI: {reported}. On its way: {in_flight}. Still to pay: {owed}."
      ta: "செலுத்தியது: {paid}. UPI மூலம் செலுத்தியதாகச் சொன்னது: {reported}. வழியில்: {in_flight}. இன்னும் செலுத்த வேண்டியது: {owed}."
      hi: "चुकाया: {paid}। UPI से चुकाया बताया गया: {reported}। रास्ते में: {in_flight}। अभी देना है: {owed}।"
    funds:
      en: "Your funds with Kinward: {funds}."
      ta: "Kinward-இல் உங்கள் இருப்பு: {funds}."
      hi: "Kinward के पास आपकी जमा रकम: {funds}।"
  payment_scope:
    every_stay: {en: "every hospital stay", ta: "ஒவ்வொரு மருத்துவமனைச் சேர்க்கைக்கும்", hi: "हर भर्ती के लिए"}
    one_stay: {en: "this hospital stay only", ta: "இந்தச் சேர்க்கைக்கு மட்டும்", hi: "सिर्फ़ इस भर्ती के लिए"}
  payer_duty:
    payer:
      en: the payer, who sets the limits and approves bills
      ta: வரம்புகளை அமைத்து பில்களை அனுமதிப்பவர்
      hi: भुगतानकर्ता, जो सीमा तय करते और बिल मंज़ूर करते हैं
    in_india:
      en: the payer in India, who gets the UPI links
      ta: இந்தியாவில் UPI இணைப்புகளைப் பெற்றுச் செலுத்துபவர்
      hi: भारत में भुगतानकर्ता, जिन्हें UPI लिंक मिलेंगे
  command:
    payments:
      en: "PAYMENTS: bills, limits and who pays"
      ta: "PAYMENTS: பில்கள், வரம்புகள், செலுத்துபவர்"
      hi: "PAYMENTS: बिल, सीमाएँ और कौन चुकाता है"
  act:
    payment: {en: "pay {payment}", ta: "{payment} செலுத்துதல்", hi: "{payment} चुकाना"}
  matter:
    bill_to_pay: {en: "A bill is still to be paid", ta: "ஒரு பில் இன்னும் செலுத்தப்படவில்லை", hi: "एक बिल का भुगतान बाकी है"}
    upi_to_pay:
      en: A UPI link for a bill is waiting to be paid
      ta: ஒரு பில்லுக்கான UPI இணைப்பு காத்திருக்கிறது
      hi: एक बिल का UPI लिंक भुगतान के इंतज़ार में है
    bill_sent:
      en: A payment has been sent, and has not settled yet
      ta: பணம் அனுப்பப்பட்டது; இன்னும் சேரவில்லை
      hi: भुगतान भेजा गया है, अभी पहुँचा नहीं है
  topic:
    bill_unpaid:
      en: A bill is still unpaid. Send PAY BILL to have it put to the payer, or pay the hospital yourself
      ta: ஒரு பில் செலுத்தப்படவில்லை. PAY BILL அனுப்புங்கள், அல்லது நீங்களே செலுத்துங்கள்
      hi: एक बिल बाकी है। PAY BILL भेजें, या अस्पताल को खुद चुकाएँ
    upi_unreported:
      en: Nobody has said whether a UPI link for a bill was paid. Please find out, and mark it on the family's payments page
      ta: UPI இணைப்பில் பணம் செலுத்தப்பட்டதா என்று யாரும் சொல்லவில்லை. விசாரித்து, பணப் பக்கத்தில் குறியுங்கள்
      hi: किसी ने नहीं बताया कि UPI लिंक से भुगतान हुआ या नहीं। पता करके भुगतान पेज पर दर्ज करें
    payment_stuck:
      en: Money sent through Razorpay has not settled. Please check the account's balance, and ask Razorpay
      ta: Razorpay வழியே அனுப்பிய பணம் சேரவில்லை. கணக்கு இருப்பைப் பார்த்து Razorpay-இடம் கேளுங்கள்
      hi: Razorpay से भेजा पैसा पहुँचा नहीं है। खाते का बैलेंस देखें और Razorpay से पूछें
    payment_wrong:
      en: Razorpay reports another amount or payee than Kinward asked for. Please take it up with Razorpay
      ta: Kinward கேட்டதற்கு மாறான தொகை அல்லது கணக்கை Razorpay காட்டுகிறது. Razorpay-இடம் விசாரியுங்கள்
      hi: Razorpay जो रकम या खाता बता रहा है, वह Kinward के कहे से अलग है। Razorpay से बात करें
    payout_forgotten:
      en: Razorpay made a payout that the restored backup does not have. Please tell the family's payer that this bill was paid. Their payments stop until you close this
      ta: மீட்ட காப்புப் பிரதியில் இல்லாத பணத்தை Razorpay அனுப்பியுள்ளது. அந்த பில் செலுத்தப்பட்டதைக் குடும்பத்திடம் சொல்லுங்கள். இதை முடிக்கும் வரை அவர்களுக்குப் பணம் செல்லாது
      hi: Razorpay ने एक भुगतान किया है जो बहाल बैकअप में नहीं है। परिवार को बताएँ कि यह बिल चुक गया है। इसे बंद करने तक उनके भुगतान रुके रहेंगे
    refund_by_hand:
      en: A family has asked for its funds back, and Razorpay cannot return them. Please return them yourself
      ta: ஒரு குடும்பம் தன் இருப்பைத் திரும்பக் கேட்கிறது; Razorpay மூலம் முடியாது. நீங்களே திருப்பிக் கொடுங்கள்
      hi: एक परिवार ने जमा रकम वापस माँगी है, जो Razorpay से नहीं लौट सकती। कृपया खुद लौटाएँ
  money_refusal:
    not_family:
      en: Only family can see or change payments, from a phone of their own.
      ta: குடும்பத்தினர் மட்டுமே, தங்கள் சொந்த போனிலிருந்து, பணம் செலுத்துவதைப் பார்க்கவோ மாற்றவோ முடியும்.
      hi: भुगतान सिर्फ़ परिवार के लोग, अपने फ़ोन से, देख या बदल सकते हैं।
    not_the_payer:
      en: Only the family's payer can do that. They can hand it over by sending CHANGE PAYER.
      ta: குடும்பத்தின் பணம் செலுத்துபவர் மட்டுமே அதைச் செய்யலாம். அவர் CHANGE PAYER அனுப்பிப் பொறுப்பை மாற்றலாம்.
      hi: यह सिर्फ़ परिवार के भुगतानकर्ता कर सकते हैं। वे CHANGE PAYER भेजकर ज़िम्मा सौंप सकते हैं।
    nothing_owed:
      en: Kinward knows of nothing that is still to be paid.
      ta: செலுத்த வேண்டியது எதுவும் Kinward-க்குத் தெரிந்து இல்லை.
      hi: Kinward की जानकारी में कुछ भी बकाया नहीं है।
    already_answered:
      en: That payment has already been dealt with.
      ta: அந்தப் பணம் செலுத்தல் ஏற்கெனவே முடிந்துவிட்டது.
      hi: वह भुगतान पहले ही निपट चुका है।
    no_payouts:
      en: This Kinward holds no funds. It sends a UPI link for each bill.
      ta: இந்த Kinward பணம் வைத்திருப்பதில்லை. ஒவ்வொரு பில்லுக்கும் UPI இணைப்பு அனுப்பும்.
      hi: यह Kinward पैसा जमा नहीं रखता। यह हर बिल का UPI लिंक भेजता है।
    no_funds:
      en: The family has no unspent funds with Kinward.
      ta: Kinward-இல் குடும்பத்தின் இருப்பு எதுவும் இல்லை.
      hi: Kinward के पास परिवार की कोई बची रकम नहीं है।
    no_mandate:
      en: No limits are set, so Kinward already asks about every bill.
      ta: வரம்பு எதுவும் இல்லை; ஏற்கெனவே ஒவ்வொரு பில்லுக்கும் Kinward கேட்கிறது.
      hi: कोई सीमा तय नहीं है, Kinward पहले से हर बिल पर पूछता है।
    no_stay:
      en: Kinward cannot tell which hospital stay that is for.
      ta: அது எந்த மருத்துவமனைச் சேர்க்கைக்கு என்று Kinward-க்குத் தெரியவில்லை.
      hi: Kinward समझ नहीं पाया कि यह किस भर्ती के लिए है।
    too_little:
      en: The amount must be at least ₹1.
      ta: தொகை குறைந்தது ₹1 இருக்க வேண்டும்.
      hi: रकम कम से कम ₹1 होनी चाहिए।
    bad_amount:
      en: Write just the amount in rupees, like 50,000 or 1.5 lakh.
      ta: "தொகையை மட்டும் ரூபாயில் எழுதுங்கள்: 50,000 அல்லது 1.5 லட்சம்."
      hi: सिर्फ़ रकम रुपयों में लिखें, जैसे 50,000 या 1.5 लाख।
    total_below_bill:
      en: The total cannot be less than the limit for one bill.
      ta: மொத்த வரம்பு ஒரு பில்லின் வரம்பைவிடக் குறைவாக இருக்கக்கூடாது.
      hi: कुल सीमा एक बिल की सीमा से कम नहीं हो सकती।
    bad_name:
      en: Write just the hospital's name, in 3 to 50 letters.
      ta: மருத்துவமனையின் பெயரை மட்டும், 3 முதல் 50 எழுத்துகளில் எழுதுங்கள்.
      hi: सिर्फ़ अस्पताल का नाम लिखें, 3 से 50 अक्षरों में।
    bad_account:
      en: Write one UPI id, like name@bank, or one account number with its IFSC.
      ta: ஒரு UPI முகவரி (name@bank), அல்லது ஒரு கணக்கு எண்ணும் IFSC-யும் எழுதுங்கள்.
      hi: एक UPI आईडी (जैसे name@bank), या एक खाता नंबर और उसका IFSC लिखें।
    needs_upi:
      en: A UPI link needs the hospital's UPI id, like name@bank.
      ta: UPI இணைப்புக்கு மருத்துவமனையின் UPI முகவரி (name@bank) வேண்டும்.
      hi: UPI लिंक के लिए अस्पताल की UPI आईडी चाहिए, जैसे name@bank।
    payee_count:
      en: List from one to five hospitals.
      ta: ஒன்று முதல் ஐந்து மருத்துவமனைகள் வரை சேர்க்கலாம்.
      hi: एक से पाँच अस्पताल तक जोड़ सकते हैं।
    bad_window:
      en: The limits must end within a year from now.
      ta: வரம்புகள் ஓராண்டுக்குள் முடிய வேண்டும்.
      hi: सीमाएँ एक साल के भीतर ख़त्म होनी चाहिए।
    offer_gone:
      en: That read-back is out of date. Please set the limits again.
      ta: அந்த விவரம் காலாவதியாகிவிட்டது. வரம்புகளை மீண்டும் அமையுங்கள்.
      hi: वह ब्योरा पुराना हो चुका है। सीमाएँ दोबारा तय करें।
    nobody_payer:
      en: No other relative has joined. Send ADD PERSON first.
      ta: வேறு உறவினர் யாரும் சேரவில்லை. முதலில் ADD PERSON அனுப்புங்கள்.
      hi: कोई और रिश्तेदार नहीं जुड़ा है। पहले ADD PERSON भेजें।
    nobody_in_india:
      en: No other relative with an Indian number has joined. Send ADD PERSON first.
      ta: இந்திய எண் உள்ள வேறு உறவினர் சேரவில்லை. முதலில் ADD PERSON அனுப்புங்கள்.
      hi: भारतीय नंबर वाला कोई और रिश्तेदार नहीं जुड़ा है। पहले ADD PERSON भेजें।

options:
  payments: {en: "Payments", ta: "பணம் செலுத்தல்", hi: "भुगतान", words: [payment, my payments, bhugtan]}
  set_up_payments: {en: "Set up payments", ta: "வரம்பு அமை", hi: "भुगतान सीमा तय करें", words: [setup payments, set payments, mandate, new mandate, change limits, set limits]}
  add_hospital: {en: "Add a hospital", ta: "மருத்துவமனை சேர்", hi: "अस्पताल जोड़ें", words: [add payee, add another hospital]}
  stop_payments: {en: "Stop payments", ta: "பணம் அனுப்பாதே", hi: "भुगतान रोकें", words: [stop payment, stop paying, stop all payments, revoke mandate, cancel mandate, cancel payments, payment band karo]}
  ask_each_bill: {en: "Ask me this stay", ta: "இம்முறை கேள்", hi: "इस भर्ती में पूछें", words: [decline mandate]}
  pay_bill: {en: "Pay bill", ta: "பில் செலுத்து", hi: "बिल चुकाएँ", words: [pay bills, pay hospital]}
  add_funds: {en: "Add funds", ta: "இருப்பு சேர்", hi: "पैसे जमा करें", words: [add money, top up]}
  refund_funds: {en: "Refund", ta: "இருப்பைத் திருப்பு", hi: "रकम वापस करें", words: [refund funds, refund my money]}
  payer_in_india: {en: "Payer in India", ta: "இந்தியாவில் செலுத்துபவர்", hi: "भारत में भुगतानकर्ता"}
  change_payer: {en: "Change payer", ta: "செலுத்துபவரை மாற்று", hi: "भुगतानकर्ता बदलें"}
  pay_by_itself: {en: "Pay by itself", ta: "தானே செலுத்து", hi: "अपने आप चुकाएँ"}
  pay_by_upi: {en: "Send a UPI link", ta: "UPI இணைப்பு அனுப்பு", hi: "UPI लिंक भेजें", words: [upi, upi link]}
  pay_every_stay: {en: "Every stay", ta: "ஒவ்வொரு முறையும்", hi: "हर भर्ती"}
  pay_this_stay: {en: "This stay only", ta: "இம்முறை மட்டும்", hi: "सिर्फ़ यह भर्ती", words: [this stay]}
  pay_for_a_week: {en: "A week", ta: "ஒரு வாரம்", hi: "एक हफ़्ता", words: [one week, 1 week, 7 days]}
  pay_for_a_month: {en: "30 days", ta: "30 நாட்கள்", hi: "30 दिन", words: [month, one month, 1 month]}
  pay_for_a_year: {en: "A year", ta: "ஓராண்டு", hi: "एक साल", words: [one year, 1 year, 12 months]}
  paid_nothing: {en: "Nothing more paid", ta: "எதுவும் இல்லை", hi: "और कुछ नहीं दिया", means: "no", words: [nothing paid, nothing, no cash]}
  paid_part: {en: "Part was paid", ta: "பகுதி செலுத்தினோம்", hi: "कुछ हिस्सा दिया", means: "yes", words: [part, part paid]}
  paid_all: {en: "All of it is paid", ta: "முழுதும் கட்டினோம்", hi: "पूरा दे दिया", words: [all paid, paid in full, fully paid]}
  i_paid: {en: "I have paid", ta: "செலுத்திவிட்டேன்", hi: "मैंने चुका दिया", means: "yes", words: [payment done, kattiten, de diya]}
  not_paid: {en: "I will not pay it", ta: "செலுத்தவில்லை", hi: "नहीं चुकाया", means: "no", words: [not paid, not paying, did not pay, didnt pay]}
  was_not_paid: {en: "It was not paid", ta: "பணம் கட்டவில்லை", hi: "भुगतान नहीं हुआ", means: "no", words: [not paid, did not pay, didnt pay]}
  leave_bill: {en: "Leave it to us", ta: "நாங்கள் பார்ப்போம்", hi: "हम देख लेंगे", means: "no", words: [leave it]}
  pay_again: {en: "Send it again", ta: "மீண்டும் அனுப்பு", hi: "फिर से भेजें", means: "yes", words: [try again]}
