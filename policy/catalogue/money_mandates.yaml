entries:
  payments_status:
    purpose: billing
    courtesy: true
    slots: {summary: payment_summary}
    en: |
      This is where payments stand:
      {summary}
      > You can send: SET UP PAYMENTS, ADD A HOSPITAL, STOP PAYMENTS, ASK ME THIS STAY, PAY BILL, PAYER IN INDIA, CHANGE PAYER. MY PAGE has every payment.
    ta: |
      பணம் செலுத்தும் நிலவரம் இது:
      {summary}
      > அனுப்பக்கூடியவை: SET UP PAYMENTS, ADD A HOSPITAL, STOP PAYMENTS, ASK ME THIS STAY, PAY BILL, PAYER IN INDIA, CHANGE PAYER. எல்லா விவரமும் MY PAGE-இல் உள்ளது.
    hi: |
      भुगतान की स्थिति यह है:
      {summary}
      > आप भेज सकते हैं: SET UP PAYMENTS, ADD A HOSPITAL, STOP PAYMENTS, ASK ME THIS STAY, PAY BILL, PAYER IN INDIA, CHANGE PAYER। हर भुगतान MY PAGE पर है।

  payments_with_funds:
    purpose: billing
    courtesy: true
    slots: {summary: payment_summary}
    en: |
      This is where payments stand:
      {summary}
      > You can send: SET UP PAYMENTS, ADD A HOSPITAL, STOP PAYMENTS, ASK ME THIS STAY, PAY BILL, PAYER IN INDIA, CHANGE PAYER, ADD FUNDS, REFUND. MY PAGE has every payment.
    ta: |
      பணம் செலுத்தும் நிலவரம் இது:
      {summary}
      > அனுப்பக்கூடியவை: SET UP PAYMENTS, ADD A HOSPITAL, STOP PAYMENTS, ASK ME THIS STAY, PAY BILL, PAYER IN INDIA, CHANGE PAYER, ADD FUNDS, REFUND. எல்லா விவரமும் MY PAGE-இல் உள்ளது.
    hi: |
      भुगतान की स्थिति यह है:
      {summary}
      > आप भेज सकते हैं: SET UP PAYMENTS, ADD A HOSPITAL, STOP PAYMENTS, ASK ME THIS STAY, PAY BILL, PAYER IN INDIA, CHANGE PAYER, ADD FUNDS, REFUND। हर भुगतान MY PAGE पर है।

  money_not_done:
    purpose: service
    courtesy: true
    slots: {why: money_refusal}
    en: Kinward has not done that. {why} Nothing has changed.
    ta: Kinward அதைச் செய்யவில்லை. {why} எதுவும் மாறவில்லை.
    hi: Kinward ने यह नहीं किया। {why} कुछ नहीं बदला है।

  mandate_ask_rail:
    purpose: service
    options: [pay_by_itself, pay_by_upi]
    en: Kinward can pay a hospital by itself, from funds that you put in beforehand. Or it can send a UPI link for a relative to pay. Which would you like?
    ta: நீங்கள் முன்பே போடும் இருப்பிலிருந்து Kinward தானே மருத்துவமனைக்குச் செலுத்தலாம். அல்லது உறவினர் செலுத்த UPI இணைப்பு அனுப்பலாம். எது வேண்டும்?
    hi: Kinward आपकी पहले से जमा रकम से अस्पताल को अपने आप भुगतान कर सकता है। या किसी रिश्तेदार को UPI लिंक भेज सकता है। आप क्या चाहेंगे?

  mandate_ask_case:
    purpose: service
    options: [pay_every_stay, pay_this_stay]
    en: Are these limits for every hospital stay, or only for this one?
    ta: இந்த வரம்புகள் ஒவ்வொரு மருத்துவமனைச் சேர்க்கைக்குமா, இதற்கு மட்டுமா?
    hi: ये सीमाएँ हर भर्ती के लिए हैं, या सिर्फ़ इसी के लिए?

  mandate_ask_name:
    purpose: service
    en: Which hospital may Kinward pay? Send its name as its bills print it.
    ta: Kinward எந்த மருத்துவமனைக்குச் செலுத்தலாம்? பில்லில் அச்சிட்டபடியே அதன் பெயரை அனுப்புங்கள்.
    hi: Kinward किस अस्पताल को भुगतान कर सकता है? उसका नाम वैसे ही भेजें जैसे बिल पर छपता है।

  mandate_ask_address:
    purpose: service
    en: What is the hospital's UPI id? Get it from the hospital's own billing desk, and not from a message or a photo.
    ta: மருத்துவமனையின் UPI முகவரி என்ன? செய்தியிலோ படத்திலோ இருந்து அல்ல, அதன் பில்லிங் கவுண்டரிலேயே கேட்டுப் பெறுங்கள்.
    hi: अस्पताल की UPI आईडी क्या है? इसे अस्पताल के बिलिंग काउंटर से ही लें, किसी संदेश या फ़ोटो से नहीं।

  mandate_ask_account:
    purpose: service
    en: What is the hospital's UPI id, or its account number and IFSC? Get it from the hospital's own billing desk, and not from a message or a photo.
    ta: மருத்துவமனையின் UPI முகவரி, அல்லது கணக்கு எண்ணும் IFSC-யும் என்ன? செய்தியிலோ படத்திலோ இருந்து அல்ல, அதன் பில்லிங் கவுண்டரிலேயே கேட்டுப் பெறுங்கள்.
    hi: अस्पताल की UPI आईडी, या खाता नंबर और IFSC क्या है? इसे अस्पताल के बिलिंग काउंटर से ही लें, किसी संदेश या फ़ोटो से नहीं।

  mandate_ask_bill_cap:
    purpose: service
    en: What is the most that Kinward may pay on one bill without asking? Send just the amount, like 50,000.
    ta: "கேட்காமல் ஒரு பில்லுக்கு Kinward அதிகபட்சம் எவ்வளவு செலுத்தலாம்? தொகையை மட்டும் அனுப்புங்கள்: உதாரணமாக 50,000."
    hi: बिना पूछे Kinward एक बिल पर ज़्यादा से ज़्यादा कितना दे सकता है? सिर्फ़ रकम भेजें, जैसे 50,000।

  mandate_ask_total_cap:
    purpose: service
    en: And the most in all, over every bill? Send just the amount, like 2 lakh.
    ta: "எல்லா பில்களுக்கும் சேர்த்து அதிகபட்சம் எவ்வளவு? தொகையை மட்டும் அனுப்புங்கள்: உதாரணமாக 2 லட்சம்."
    hi: और सारे बिल मिलाकर ज़्यादा से ज़्यादा कितना? सिर्फ़ रकम भेजें, जैसे 2 लाख।

  mandate_ask_ends:
    purpose: service
    options: [pay_for_a_week, pay_for_a_month, pay_for_a_year]
    en: How long should these limits last, from today?
    ta: இன்றிலிருந்து இந்த வரம்புகள் எவ்வளவு காலம் இருக்க வேண்டும்?
    hi: आज से ये सीमाएँ कब तक चलें?

  mandate_ask_again:
    purpose: service
    slots: {why: money_refusal}
    en: Kinward cannot use that. {why} Please try again, or send NEVER MIND.
    ta: Kinward அதை ஏற்க முடியவில்லை. {why} மீண்டும் அனுப்புங்கள், அல்லது NEVER MIND அனுப்புங்கள்.
    hi: Kinward इसे नहीं ले सकता। {why} दोबारा भेजें, या NEVER MIND भेजें।

  mandate_read_back_upi:
    purpose: service
    weighty: true
    slots: {mandate: payment_offer}
    options: [approve, add_hospital, reject]
    en: |
      Please check every letter. Kinward may arrange payment to {mandate}.
      It will send a UPI link for each bill. It cannot pay while you sleep, and UPI needs an Indian bank account, so please have a payer in India.
      Do you approve?
    ta: |
      ஒவ்வொரு எழுத்தையும் சரிபாருங்கள். Kinward பணம் செலுத்த ஏற்பாடு செய்யலாம்: {mandate}.
      ஒவ்வொரு பில்லுக்கும் UPI இணைப்பு வரும். நீங்கள் தூங்கும்போது Kinward செலுத்த முடியாது; UPI-க்கு இந்திய வங்கிக் கணக்கு வேண்டும். எனவே இந்தியாவில் செலுத்த ஒருவர் இருக்கட்டும்.
      அனுமதிக்கிறீர்களா?
    hi: |
      हर अक्षर जाँच लें। Kinward इनके भुगतान का इंतज़ाम कर सकेगा: {mandate}।
      हर बिल का UPI लिंक आएगा। आपके सोते समय Kinward भुगतान नहीं कर सकता, और UPI के लिए भारतीय बैंक खाता चाहिए, इसलिए भारत में कोई भुगतानकर्ता रखें।
      क्या आप मंज़ूरी देते हैं?

  mandate_read_back_payout:
    purpose: service
    weighty: true
    slots: {mandate: payment_offer}
    options: [approve, add_hospital, reject]
    en: |
      Please check every letter. Kinward may pay {mandate}.
      It will pay without asking you, from the family's funds only, and will ask about anything unusual. Money that is sent cannot be called back.
      Do you approve?
    ta: |
      ஒவ்வொரு எழுத்தையும் சரிபாருங்கள். Kinward செலுத்தலாம்: {mandate}.
      உங்களைக் கேட்காமல், குடும்பத்தின் இருப்பிலிருந்து மட்டும் செலுத்தும்; வழக்கத்துக்கு மாறானதைக் கேட்கும். அனுப்பிய பணத்தைத் திரும்பப் பெற முடியாது.
      அனுமதிக்கிறீர்களா?
    hi: |
      हर अक्षर जाँच लें। Kinward यह भुगतान कर सकेगा: {mandate}।
      वह आपसे पूछे बिना, सिर्फ़ परिवार की जमा रकम से चुकाएगा, और कुछ असामान्य हो तो पूछेगा। भेजा हुआ पैसा वापस नहीं बुलाया जा सकता।
      क्या आप मंज़ूरी देते हैं?

  mandate_dropped:
    purpose: service
    courtesy: true
    en: All right. Nothing about payments has changed.
    ta: சரி. பணம் செலுத்துவதில் எதுவும் மாறவில்லை.
    hi: ठीक है। भुगतान के बारे में कुछ नहीं बदला है।

  mandate_granted_upi:
    purpose: billing
    slots: {mandate: payment_mandate}
    en: |
      That is set. Kinward will send UPI links for {mandate}.
      > Send PAYER IN INDIA to name who gets them, or STOP PAYMENTS to end this at once.
    ta: |
      அமைத்தாகிவிட்டது. Kinward UPI இணைப்புகளை அனுப்பும்: {mandate}.
      > யாருக்கு என்று சொல்ல PAYER IN INDIA, உடனே நிறுத்த STOP PAYMENTS அனுப்புங்கள்.
    hi: |
      तय हो गया। Kinward इनके UPI लिंक भेजेगा: {mandate}।
      > लिंक किसे जाएँ, यह बताने के लिए PAYER IN INDIA, और तुरंत रोकने के लिए STOP PAYMENTS भेजें।

  mandate_granted_payout:
    purpose: billing
    slots: {mandate: payment_mandate, funds: rupees}
    en: |
      That is set. Kinward may pay {mandate}.
      It can spend only the family's funds, which stand at {funds} now.
      > Send ADD FUNDS to put money in, or STOP PAYMENTS to end this at once.
    ta: |
      அமைத்தாகிவிட்டது. Kinward செலுத்தலாம்: {mandate}.
      குடும்பத்தின் இருப்பை மட்டுமே செலவிடும்; இப்போது {funds} உள்ளது.
      > பணம் போட ADD FUNDS, உடனே நிறுத்த STOP PAYMENTS அனுப்புங்கள்.
    hi: |
      तय हो गया। Kinward यह भुगतान कर सकता है: {mandate}।
      वह सिर्फ़ परिवार की जमा रकम ख़र्च कर सकता है, जो अभी {funds} है।
      > पैसे डालने के लिए ADD FUNDS, और तुरंत रोकने के लिए STOP PAYMENTS भेजें।

  mandate_announced:
    purpose: billing
    slots: {who: names, mandate: payment_mandate}
    en: |
      So that you know: {who} has let Kinward arrange payment to {mandate}.
      > If that looks wrong, send STOP PAYMENTS and speak to them.
    ta: |
      உங்கள் தகவலுக்கு: {who} இதற்குப் பணம் செலுத்த Kinward-ஐ அனுமதித்துள்ளார்: {mandate}.
      > தவறாகத் தோன்றினால் STOP PAYMENTS அனுப்பி அவரிடம் பேசுங்கள்.
    hi: |
      आपकी जानकारी के लिए: {who} ने Kinward को इनके भुगतान की अनुमति दी है: {mandate}।
      > यह ग़लत लगे तो STOP PAYMENTS भेजें और उनसे बात करें।

  payments_stopped:
    purpose: replies
    slots: {scope: payment_scope}
    en: Automatic payments have stopped, for {scope}. Kinward will ask about each bill. Money that has already been sent cannot be called back.
    ta: தானாகச் செலுத்துவது {scope} நிறுத்தப்பட்டது. ஒவ்வொரு பில்லுக்கும் Kinward கேட்கும். ஏற்கெனவே அனுப்பிய பணத்தைத் திரும்பப் பெற முடியாது.
    hi: अपने आप होने वाले भुगतान {scope} बंद हो गए हैं। Kinward हर बिल पर पूछेगा। जो पैसा जा चुका है, वह वापस नहीं बुलाया जा सकता।

  payments_stopped_by:
    purpose: billing
    slots: {who: names, scope: payment_scope}
    en: "So that you know: {who} has stopped automatic payments, for {scope}. Kinward will ask about each bill."
    ta: "உங்கள் தகவலுக்கு: {who} தானாகச் செலுத்துவதை {scope} நிறுத்தியுள்ளார். ஒவ்வொரு பில்லுக்கும் Kinward கேட்கும்."
    hi: "आपकी जानकारी के लिए: {who} ने अपने आप होने वाले भुगतान {scope} बंद कर दिए हैं। Kinward हर बिल पर पूछेगा।"

  choose_in_india:
    purpose: service
    slots: {choices: name_list}
    en: |
      Who in India should get the UPI links, and pay them? {choices}
      > Reply with a number, or NEVER MIND.
    ta: |
      இந்தியாவில் யார் UPI இணைப்புகளைப் பெற்றுச் செலுத்த வேண்டும்? {choices}
      > எண்ணை அல்லது NEVER MIND அனுப்புங்கள்.
    hi: |
      भारत में UPI लिंक किसे मिलें, जो उन्हें चुकाएँ? {choices}
      > नंबर या NEVER MIND भेजें।

  choose_payer:
    purpose: service
    weighty: true
    slots: {choices: name_list}
    en: |
      Who should be the payer in your place? They will set the limits and approve bills. {choices}
      > Reply with a number, or NEVER MIND.
    ta: |
      உங்களுக்குப் பதில் யார் பொறுப்பேற்க வேண்டும்? அவர் வரம்புகளை அமைத்து பில்களை அனுமதிப்பார். {choices}
      > எண்ணை அல்லது NEVER MIND அனுப்புங்கள்.
    hi: |
      आपकी जगह भुगतानकर्ता कौन हो? वही सीमाएँ तय करेंगे और बिल मंज़ूर करेंगे। {choices}
      > नंबर या NEVER MIND भेजें।

  payer_named:
    purpose: billing
    slots: {who: names, chosen: names, duty: payer_duty}
    en: From now on, as {who} has asked, {chosen} is {duty}. Send PAYMENTS to see the limits.
    ta: "இனி, {who} கேட்டபடி, {chosen} அவர்களின் பொறுப்பு: {duty}. வரம்புகளைப் பார்க்க PAYMENTS அனுப்புங்கள்."
    hi: "अब से, {who} के कहने पर, {chosen} की भूमिका है: {duty}। सीमाएँ देखने के लिए PAYMENTS भेजें।"
