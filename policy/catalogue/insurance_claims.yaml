# The claim, and the family's own deadlines.
entries:
  insurance_dates:
    purpose: claims
    courtesy: true
    slots: {elder: names, due: day, since: day, until: day}
    en: The insurance claim for {elder} should go by {due}, and Kinward will put it together. Bills for this illness from {since} to {until} can be claimed too, so send a photo of each.
    ta: இனி {elder} அவர்களின் காப்பீட்டுக் க்ளெய்ம் {due} தேதிக்குள் போக வேண்டும்; Kinward அதைத் தயாரிக்கும். இந்த நோய்க்கான {since} முதல் {until} வரையிலான பில்களையும் சேர்க்கலாம். ஒவ்வொன்றின் புகைப்படத்தையும் அனுப்புங்கள்.
    hi: अब {elder} का बीमा क्लेम {due} तक जाना चाहिए, और Kinward उसे तैयार करेगा। इस बीमारी के {since} से {until} तक के बिल भी क्लेम हो सकते हैं, इसलिए हर एक की फ़ोटो भेजें।

  insurance_no_claim:
    purpose: claims
    slots: {elder: names, why: no_claim}
    en: Kinward has made no insurance claim for {elder}, because {why}. Nothing has gone to the insurer for it.
    ta: "Kinward இதுவரை {elder} அவர்களுக்குக் க்ளெய்ம் செய்யவில்லை. காரணம்: {why}. இதற்காக நிறுவனத்துக்கு எதுவும் அனுப்பப்படவில்லை."
    hi: Kinward ने {elder} का बीमा क्लेम नहीं बनाया, क्योंकि {why}। इसके लिए कंपनी को कुछ नहीं भेजा गया है।

  insurance_send_summary:
    purpose: replies
    slots: {elder: names}
    en: The insurance claim for {elder} needs the summary that the hospital gives at the end of a stay. If you have it, please send a photo of each page.
    ta: இப்போது {elder} அவர்களின் க்ளெய்முக்கு, மருத்துவமனை கடைசியில் தரும் அறிக்கை (சம்மரி) தேவை. உங்களிடம் இருந்தால் ஒவ்வொரு பக்கத்தின் புகைப்படத்தையும் அனுப்புங்கள்.
    hi: अब {elder} के बीमा क्लेम के लिए वह समरी चाहिए जो अस्पताल आख़िर में देता है। आपके पास हो तो हर पन्ने की फ़ोटो भेजें।

  insurance_send_bill:
    purpose: replies
    slots: {elder: names}
    en: The insurance claim for {elder} needs the hospital's final bill. If you have it, please send a photo of each page.
    ta: இப்போது {elder} அவர்களின் க்ளெய்முக்கு மருத்துவமனையின் இறுதி பில் தேவை. உங்களிடம் இருந்தால் ஒவ்வொரு பக்கத்தின் புகைப்படத்தையும் அனுப்புங்கள்.
    hi: अब {elder} के बीमा क्लेम के लिए अस्पताल का आख़िरी बिल चाहिए। आपके पास हो तो हर पन्ने की फ़ोटो भेजें।

  insurance_fetch:
    purpose: replies
    slots: {elder: names, gaps: evidence_list}
    en: The insurance claim for {elder} still needs {gaps}. If you have any of that, or the hospital can give it, please send a photo.
    ta: "இப்போது {elder} அவர்களின் க்ளெய்முக்கு இன்னும் தேவை: {gaps}. உங்களிடம் இருந்தாலோ மருத்துவமனை தந்தாலோ புகைப்படம் அனுப்புங்கள்."
    hi: "अब {elder} के बीमा क्लेम के लिए ये बाकी हैं: {gaps}। आपके पास हों या अस्पताल दे सके तो फ़ोटो भेजें।"

  insurance_evidence:
    purpose: claims
    slots: {elder: names, score: score, gaps: evidence_list, link: link}
    options: [go_without]
    en: |
      The papers for the claim for {elder} score {score} on Kinward's checks. The insurer is likely to ask for {gaps}.
      The details are at {link} to read.
      Send photos of what is missing, or of corrected papers. In three days Kinward goes on with what it has.
    ta: |
      Kinward சரிபார்ப்பில் {elder} அவர்களின் க்ளெய்ம் ஆவணங்களுக்கு {score} மதிப்பெண். நிறுவனம் கேட்கக்கூடியவை: {gaps}.
      விவரங்கள் {link} இணைப்பில் உள்ளன.
      இல்லாத அல்லது திருத்திய ஆவணங்களின் புகைப்படங்களை அனுப்புங்கள். மூன்று நாளில், இருப்பதை வைத்து Kinward தொடரும்.
    hi: |
      Kinward की जाँच में {elder} के क्लेम के काग़ज़ों को {score} अंक मिले। कंपनी शायद ये माँगेगी: {gaps}।
      पूरी जानकारी {link} पर है।
      बाकी या सुधारे हुए काग़ज़ों की फ़ोटो भेजें। तीन दिन बाद Kinward जो है उसी से आगे बढ़ेगा।

  insurance_sign:
    purpose: replies
    slots: {elder: names, amount: rupees, estimate: rupees, link: link}
    options: [will_sign, dont_claim]
    en: |
      The insurance claim for {elder} is ready for the policyholder to sign. It asks for {amount}, and Kinward estimates that the policy pays {estimate} of that.
      The form is at {link} to check and print.
      > Sign its last page, and send a photo of that page here with the word SIGNED.
    ta: |
      இப்போது {elder} அவர்களின் க்ளெய்ம், பாலிசிதாரரின் கையெழுத்துக்குத் தயார். கேட்கும் தொகை {amount}; அதில் {estimate} கிடைக்கலாம் என்பது Kinward-இன் மதிப்பீடு.
      சரிபார்த்து அச்சிட, படிவம் {link} இணைப்பில் உள்ளது.
      > கடைசிப் பக்கத்தில் கையெழுத்திட்டு, அதன் புகைப்படத்தை "கையெழுத்து" என்ற சொல்லுடன் அனுப்புங்கள்.
    hi: |
      अब {elder} का बीमा क्लेम पॉलिसीधारक के दस्तख़त के लिए तैयार है। इसमें {amount} माँगे हैं, और Kinward का अनुमान है कि {estimate} मिलेंगे।
      जाँचने और छापने के लिए फ़ॉर्म {link} पर है।
      > आख़िरी पन्ने पर दस्तख़त करें, और उसकी फ़ोटो "दस्तख़त" लिखकर यहाँ भेजें।

  insurance_to_be_signed:
    purpose: claims
    courtesy: true
    slots: {who: names, amount: rupees, link: link}
    en: |
      The insurance claim for {amount} is ready, and Kinward has asked {who} to sign it.
      The form is at {link} if you can help to print it. Anyone can send the signed page here, with the word SIGNED.
    ta: |
      இப்போது {amount} தொகைக்கான க்ளெய்ம் தயார். கையெழுத்திடுமாறு {who} அவர்களிடம் Kinward கேட்டுள்ளது.
      அச்சிட உதவ முடிந்தால், படிவம் {link} இணைப்பில் உள்ளது. கையெழுத்திட்ட பக்கத்தை யார் வேண்டுமானாலும் "கையெழுத்து" என்ற சொல்லுடன் அனுப்பலாம்.
    hi: |
      अब {amount} का बीमा क्लेम तैयार है, और Kinward ने {who} से दस्तख़त करने को कहा है।
      छापने में मदद कर सकें तो फ़ॉर्म {link} पर है। दस्तख़त वाला पन्ना कोई भी "दस्तख़त" लिखकर यहाँ भेज सकता है।

  insurance_signed_thanks:
    purpose: replies
    courtesy: true
    en: Thank you. Kinward has put that in the claim as the signed page. Nothing goes until the claim is approved.
    ta: நன்றி. அதைக் கையெழுத்திட்ட பக்கமாக Kinward க்ளெய்மில் சேர்த்துள்ளது. அனுமதி கிடைக்கும் வரை எதுவும் அனுப்பப்படாது.
    hi: धन्यवाद। Kinward ने इसे दस्तख़त वाले पन्ने के तौर पर क्लेम में लगा दिया है। मंज़ूरी से पहले कुछ नहीं जाएगा।

  insurance_approve:
    purpose: replies
    weighty: true
    slots: {elder: names, errand: errand, amount: rupees, place: destination, link: link}
    options: [approve, not_right]
    en: |
      Kinward is ready to email {errand} for {elder} to {place}. The amount claimed is {amount}.
      Everything that will go is at {link} to check.
      > To send it elsewhere, write that email address here.
      Nothing goes unless you approve. Do you?
    ta: |
      Kinward இப்போது {elder} அவர்களுக்கான {errand} ஆவணத்தை {place} முகவரிக்கு அனுப்பத் தயார். கேட்கும் தொகை {amount} ஆகும்.
      அனுப்பப்படும் அனைத்தும் {link} இணைப்பில் உள்ளன.
      > வேறு முகவரிக்கு அனுப்ப, அந்த மின்னஞ்சல் முகவரியை இங்கே எழுதுங்கள்.
      நீங்கள் அனுமதிக்காமல் எதுவும் போகாது. அனுமதிக்கிறீர்களா?
    hi: |
      Kinward अब {elder} का {errand} इस पते पर भेजने को तैयार है: {place}। क्लेम की रकम {amount} है।
      जो भी जाएगा वह {link} पर देख लें।
      > कहीं और भेजना हो तो वह ईमेल पता यहाँ लिखें।
      आपकी मंज़ूरी के बिना कुछ नहीं जाएगा। क्या आप मंज़ूरी देते हैं?

  insurance_approve_by_hand:
    purpose: replies
    weighty: true
    slots: {elder: names, errand: errand, amount: rupees, link: link}
    options: [approve, not_right]
    en: |
      Kinward is ready to have {errand} for {elder} handed to the insurer. The amount claimed is {amount}.
      Everything that will go is at {link} to check.
      Nothing goes unless you approve. Do you?
    ta: |
      இப்போது {elder} அவர்களுக்கான {errand} நிறுவனத்திடம் நேரில் கொடுக்கத் தயார். கேட்கும் தொகை {amount} ஆகும்.
      கொடுக்கப்படும் அனைத்தும் {link} இணைப்பில் உள்ளன.
      நீங்கள் அனுமதிக்காமல் எதுவும் போகாது. அனுமதிக்கிறீர்களா?
    hi: |
      अब {elder} का {errand} बीमा कंपनी को हाथ से देने के लिए तैयार है। क्लेम की रकम {amount} है।
      जो भी जाएगा वह {link} पर देख लें।
      आपकी मंज़ूरी के बिना कुछ नहीं जाएगा। क्या आप मंज़ूरी देते हैं?

  insurance_approve_answer:
    purpose: replies
    weighty: true
    slots: {elder: names, place: destination, link: link}
    options: [approve, not_right]
    en: |
      Kinward is ready to email the answer to the insurer's query about {elder} to {place}.
      Everything that will go is at {link} to check.
      Nothing goes unless you approve. Do you?
    ta: |
      Kinward இப்போது {elder} அவர்களைப் பற்றிய நிறுவனத்தின் கேள்விக்கான பதிலை {place} முகவரிக்கு அனுப்பத் தயார்.
      அனுப்பப்படும் அனைத்தும் {link} இணைப்பில் உள்ளன.
      நீங்கள் அனுமதிக்காமல் எதுவும் போகாது. அனுமதிக்கிறீர்களா?
    hi: |
      Kinward अब {elder} के बारे में कंपनी के सवाल का जवाब इस पते पर भेजने को तैयार है: {place}।
      जो भी जाएगा वह {link} पर देख लें।
      आपकी मंज़ूरी के बिना कुछ नहीं जाएगा। क्या आप मंज़ूरी देते हैं?

  insurance_which_holder:
    purpose: claims
    weighty: true
    slots: {elder: names, choices: name_list, last: option_number}
    en: |
      The claim for {elder} must be signed by the policyholder, and Kinward cannot tell from the schedule who that is. Whose name is the policy in?
      > Reply with a number: {choices}; or {last}. someone else
    ta: |
      இப்போது {elder} அவர்களின் க்ளெய்மில் பாலிசிதாரர் கையெழுத்திட வேண்டும். அவர் யார் என்று பாலிசியிலிருந்து தெரியவில்லை. பாலிசி யார் பெயரில் உள்ளது?
      > எண்ணை அனுப்புங்கள்: {choices}; அல்லது {last}. வேறொருவர்
    hi: |
      अब {elder} के क्लेम पर पॉलिसीधारक के दस्तख़त चाहिए, पर पॉलिसी से पता नहीं चलता कि वे कौन हैं। पॉलिसी किसके नाम पर है?
      > नंबर लिखकर भेजें: {choices}; या {last}. कोई और

  insurance_no_holder:
    purpose: claims
    slots: {elder: names, errand: errand, link: link}
    options: [holder_sent]
    en: |
      Only the policyholder can approve {errand} for {elder}, and Kinward cannot reach them, so it will not send it.
      It is ready at {link} for you to pass on. They can sign it and send it to the insurer themselves.
      > Say when it has gone, and Kinward will watch the insurer's time.
    ta: |
      பாலிசிதாரர் மட்டுமே {elder} அவர்களுக்கான {errand} ஆவணத்தை அனுமதிக்க முடியும். அவரைத் தொடர்புகொள்ள முடியாததால் Kinward அதை அனுப்பாது.
      அது {link} இணைப்பில் தயாராக உள்ளது. அவரே கையெழுத்திட்டு நிறுவனத்துக்கு அனுப்பலாம்.
      > அனுப்பியதும் சொல்லுங்கள்; Kinward கெடுவைக் கவனிக்கும்.
    hi: |
      सिर्फ़ पॉलिसीधारक ही {elder} का {errand} मंज़ूर कर सकते हैं। उनसे संपर्क नहीं हो पा रहा, इसलिए Kinward इसे नहीं भेजेगा।
      यह {link} पर तैयार है। वे ख़ुद दस्तख़त करके इसे कंपनी को भेज सकते हैं।
      > चला जाए तो बताएँ, Kinward समय पर नज़र रखेगा।

  insurance_now_more:
    purpose: claims
    slots: {elder: names, amount: rupees, link: link}
    en: |
      Since the claim for {elder} went, the figures have changed, and there is {amount} more to claim. Kinward cannot add that, so please write to the insurer.
      The claim and its reference are at {link} for a week.
    ta: |
      முன்பு {elder} அவர்களின் க்ளெய்ம் சென்ற பிறகு தொகைகள் மாறியுள்ளன; இன்னும் {amount} கேட்கலாம். Kinward அதைச் சேர்க்க முடியாது; நிறுவனத்துக்கு எழுதுங்கள்.
      க்ளெய்மும் அதன் எண்ணும் {link} இணைப்பில் ஒரு வாரம் இருக்கும்.
    hi: |
      जब से {elder} का क्लेम गया है, रकम बदल गई है और {amount} और माँगे जा सकते हैं। Kinward इसे जोड़ नहीं सकता, इसलिए कंपनी को लिखें।
      क्लेम और उसका नंबर {link} पर एक हफ़्ते तक रहेंगे।

  insurance_now_less:
    purpose: claims
    slots: {elder: names, amount: rupees, link: link}
    en: |
      Since the claim for {elder} went, the figures have changed, and it now asks for {amount} too much. Kinward cannot correct that, so please write to the insurer.
      The claim and its reference are at {link} for a week.
    ta: |
      முன்பு {elder} அவர்களின் க்ளெய்ம் சென்ற பிறகு தொகைகள் மாறியுள்ளன; அதில் {amount} அதிகமாகக் கேட்கப்பட்டுள்ளது. Kinward அதைத் திருத்த முடியாது; நிறுவனத்துக்கு எழுதுங்கள்.
      க்ளெய்மும் அதன் எண்ணும் {link} இணைப்பில் ஒரு வாரம் இருக்கும்.
    hi: |
      जब से {elder} का क्लेम गया है, रकम बदल गई है और उसमें {amount} ज़्यादा माँगे गए हैं। Kinward इसे सुधार नहीं सकता, इसलिए कंपनी को लिखें।
      क्लेम और उसका नंबर {link} पर एक हफ़्ते तक रहेंगे।

  insurance_sent_back:
    purpose: replies
    courtesy: true
    en: It will not go. Send a photo of any paper that was wrong or missing, and Kinward will make it again.
    ta: அது அனுப்பப்படாது. தவறான அல்லது விடுபட்ட ஆவணத்தின் புகைப்படத்தை அனுப்புங்கள்; Kinward மீண்டும் தயாரிக்கும்.
    hi: यह नहीं भेजा जाएगा। जो काग़ज़ ग़लत था या छूट गया उसकी फ़ोटो भेजें, Kinward इसे फिर बनाएगा।

  insurance_promised:
    purpose: claims
    slots: {elder: names, amount: rupees, estimate: rupees}
    en: The insurer has approved {amount} on the claim for {elder}, where Kinward estimated {estimate}. It has not paid yet, and Kinward is watching for that.
    ta: நிறுவனம் {elder} அவர்களின் க்ளெய்முக்கு {amount} அனுமதித்துள்ளது; Kinward-இன் மதிப்பீடு {estimate} ஆகும். பணம் இன்னும் வரவில்லை; Kinward கவனித்து வருகிறது.
    hi: बीमा कंपनी ने {elder} के क्लेम पर {amount} मंज़ूर किए हैं; Kinward का अनुमान {estimate} था। भुगतान अभी नहीं हुआ, Kinward उस पर नज़र रखे है।

  insurance_paid:
    purpose: claims
    slots: {elder: names, amount: rupees, estimate: rupees, link: link}
    en: |
      The insurer says that it has paid {amount} on the claim for {elder}. Kinward estimated {estimate}. Please check that it has reached the bank.
      The two are compared at {link} line by line.
    ta: |
      நிறுவனம் {elder} அவர்களின் க்ளெய்முக்கு {amount} செலுத்தியதாகச் சொல்கிறது. Kinward-இன் மதிப்பீடு {estimate} ஆகும். வங்கிக்கு வந்ததா என்று பாருங்கள்.
      வரிவாரியான ஒப்பீடு {link} இணைப்பில் உள்ளது.
    hi: |
      बीमा कंपनी के अनुसार उसने {elder} के क्लेम पर {amount} दे दिए हैं। Kinward का अनुमान {estimate} था। देख लें कि पैसा बैंक में आया है।
      हर मद की तुलना {link} पर है।

  insurance_paid_short:
    purpose: claims
    slots: {elder: names, amount: rupees, estimate: rupees, short: rupees}
    en: The insurer says that it has paid {amount} on the claim for {elder}. That is {short} less than Kinward's estimate of {estimate}. An estimate can be wrong, but it is worth asking why.
    ta: நிறுவனம் {elder} அவர்களின் க்ளெய்முக்கு {amount} செலுத்தியதாகச் சொல்கிறது. இது Kinward மதிப்பிட்ட {estimate} தொகையைவிட {short} குறைவு. மதிப்பீடு தவறாகவும் இருக்கலாம்; ஆனாலும் காரணம் கேட்பது நல்லது.
    hi: बीमा कंपनी के अनुसार उसने {elder} के क्लेम पर {amount} दिए हैं। यह Kinward के अनुमान {estimate} से {short} कम है। अनुमान ग़लत भी हो सकता है, फिर भी कारण पूछना ठीक रहेगा।

  insurance_rejected:
    purpose: claims
    slots: {elder: names, estimate: rupees}
    en: The insurer has rejected the claim for {elder}, on which Kinward estimated {estimate}. You can ask it to review that, and then go to the Insurance Ombudsman.
    ta: நிறுவனம் {elder} அவர்களின் க்ளெய்மை நிராகரித்துவிட்டது. Kinward-இன் மதிப்பீடு {estimate} ஆகும். மறுபரிசீலனை கேட்கலாம்; பிறகு காப்பீட்டுக் குறைதீர்ப்பாளரை அணுகலாம்.
    hi: बीमा कंपनी ने {elder} का क्लेम ख़ारिज कर दिया है। Kinward का अनुमान {estimate} था। आप दोबारा विचार माँग सकते हैं, और फिर बीमा लोकपाल के पास जा सकते हैं।

  insurance_appeal:
    purpose: claims
    slots: {elder: names, link: link}
    options: [appeal_sent, let_it_be]
    en: |
      An answer to the insurer about the claim for {elder} is drafted at {link} for the policyholder to sign and send. Kinward has not sent it.
      > Say when you have sent it, or that you will let it be.
    ta: |
      இப்போது {elder} அவர்களின் க்ளெய்ம் பற்றிய பதில் கடிதம் {link} இணைப்பில் தயார். பாலிசிதாரர் கையெழுத்திட்டு அனுப்ப வேண்டும்; Kinward அனுப்பவில்லை.
      > அனுப்பியதும் சொல்லுங்கள்; வேண்டாம் என்றாலும் சொல்லுங்கள்.
    hi: |
      अब {elder} के क्लेम पर कंपनी के लिए जवाब {link} पर तैयार है। पॉलिसीधारक दस्तख़त करके भेजें; Kinward ने इसे नहीं भेजा है।
      > भेज दें तो बताएँ, या बताएँ कि नहीं भेजना।

  insurance_deadline_near:
    purpose: claims
    slots: {elder: names, duty: duty, due: when}
    en: |
      The time for {duty} for {elder} ends on {due}, and it has not been done. Check your policy, which may allow longer.
      > Reply CLAIM to see what it is waiting for.
    ta: |
      இன்னும் {elder} அவர்களுக்காக {duty} நடக்கவில்லை. அதற்கான கெடு {due} ஆகும். பாலிசி கூடுதல் நேரம் தருகிறதா என்று பாருங்கள்.
      > எதற்காகக் காத்திருக்கிறது என்று அறிய CLAIM அனுப்புங்கள்.
    hi: |
      अभी {elder} के लिए {duty} बाकी है, और इसका समय {due} को पूरा होता है। पॉलिसी देख लें, शायद ज़्यादा समय हो।
      > क्या रुका है, यह जानने के लिए CLAIM भेजें।

  insurance_deadline_passed:
    purpose: claims
    slots: {elder: names, duty: duty, due: when}
    en: |
      The time for {duty} for {elder} ended on {due}. It is still worth doing, since the regulator does not let an insurer reject a claim only for late notice.
      > Reply CLAIM to see what it is waiting for.
    ta: |
      இப்போது {elder} அவர்களுக்காக {duty} கெடு {due} அன்று முடிந்தது. இன்னும் செய்யலாம்; தாமதமாகத் தெரிவித்ததற்காக மட்டும் க்ளெய்மை நிராகரிக்க IRDAI அனுமதிப்பதில்லை.
      > எதற்காகக் காத்திருக்கிறது என்று அறிய CLAIM அனுப்புங்கள்.
    hi: |
      अब {elder} के लिए {duty} का समय {due} को निकल गया। फिर भी करें, क्योंकि IRDAI सिर्फ़ देर से सूचना के कारण क्लेम ख़ारिज करने नहीं देता।
      > क्या रुका है, यह जानने के लिए CLAIM भेजें।

  insurance_later_bills:
    purpose: claims
    slots: {elder: names, until: day}
    en: Bills for the illness that kept {elder} in hospital can be claimed only up to {until}. Send a photo of any that you still have, and Kinward will put them together then.
    ta: மருத்துவமனையில் {elder} இருந்த நோய்க்கான பில்களை {until} வரை மட்டுமே க்ளெய்ம் செய்யலாம். மீதமுள்ளவற்றின் புகைப்படங்களை அனுப்புங்கள்; அன்று Kinward அவற்றைத் தொகுக்கும்.
    hi: जिस बीमारी से {elder} अस्पताल में थे, उसके बिल सिर्फ़ {until} तक के क्लेम हो सकते हैं। जो बचे हों उनकी फ़ोटो भेजें, Kinward तब उन्हें जोड़ देगा।

  insurance_renew:
    purpose: replies
    slots: {elder: names, until: day}
    en: The health insurance of {elder} ends on {until}. A gap can restart its waiting periods, so renew it before then, and send a photo of the new schedule.
    ta: இப்போதுள்ள {elder} அவர்களின் மருத்துவக் காப்பீடு {until} அன்று முடிகிறது. இடைவெளி வந்தால் காத்திருப்புக் காலம் மீண்டும் தொடங்கலாம். அதற்குள் புதுப்பித்து, புதிய பாலிசியின் புகைப்படத்தை அனுப்புங்கள்.
    hi: अभी चल रहा {elder} का स्वास्थ्य बीमा {until} को ख़त्म होता है। बीच में टूटा तो प्रतीक्षा अवधि फिर शुरू हो सकती है। उससे पहले रिन्यू कराएँ और नई पॉलिसी की फ़ोटो भेजें।

  insurance_lapsed:
    purpose: replies
    slots: {elder: names, until: day}
    en: The health insurance that Kinward knows of for {elder} ended on {until}. If it is renewed, send a photo of the new schedule. If not, ask the insurer today about its grace period.
    ta: Kinward அறிந்த {elder} அவர்களின் மருத்துவக் காப்பீடு {until} அன்று முடிந்தது. புதுப்பித்திருந்தால் புதிய பாலிசியின் புகைப்படத்தை அனுப்புங்கள். இல்லையெனில் சலுகைக் காலம் பற்றி இன்றே நிறுவனத்திடம் கேளுங்கள்.
    hi: Kinward के पास दर्ज {elder} का स्वास्थ्य बीमा {until} को ख़त्म हो गया। रिन्यू हो गया हो तो नई पॉलिसी की फ़ोटो भेजें। नहीं तो आज ही कंपनी से छूट की अवधि पूछें।
