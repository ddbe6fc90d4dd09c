labels:
  track:
    cashless: {en: cashless request, ta: கேஷ்லெஸ் கோரிக்கை, hi: कैशलेस अनुरोध}
    claim: {en: claim, ta: க்ளெய்ம், hi: क्लेम}
    supplement: {en: claim for later bills, ta: பிந்தைய பில்களுக்கான க்ளெய்ம், hi: बाद के बिलों का क्लेम}
  errand:
    cashless: {en: the cashless request, ta: கேஷ்லெஸ் கோரிக்கை, hi: कैशलेस अनुरोध}
    enhancement: {en: the request for a higher cashless amount, ta: கேஷ்லெஸ் தொகையை உயர்த்தும் கோரிக்கை, hi: कैशलेस रकम बढ़ाने का अनुरोध}
    final: {en: the request for final authorisation, ta: இறுதி அனுமதிக்கான கோரிக்கை, hi: आख़िरी मंज़ूरी का अनुरोध}
    claim: {en: the claim, ta: க்ளெய்ம், hi: क्लेम}
    answer: {en: the answer to the insurer's query, ta: காப்பீட்டு நிறுவனத்தின் கேள்விக்கான பதில், hi: बीमा कंपनी के सवाल का जवाब}
  clock_basis:
    received:
      en: from when the insurer acknowledged it
      ta: நிறுவனம் பெற்றதாகச் சொன்ன நேரத்திலிருந்து
      hi: कंपनी के पावती देने के समय से
    sent:
      en: from when it was sent, as we do not know when it arrived
      ta: எப்போது சேர்ந்தது என்று தெரியாததால், அனுப்பிய நேரத்திலிருந்து
      hi: भेजने के समय से, क्योंकि पहुँचने का समय पता नहीं
  decision:
    approved: {en: it is approved, ta: அனுமதிக்கப்பட்டுள்ளது, hi: मंज़ूरी मिल गई है}
    final: {en: the final authorisation is given, ta: இறுதி அனுமதி வழங்கப்பட்டுள்ளது, hi: आख़िरी मंज़ूरी मिल गई है}
    settled: {en: the insurer has paid, ta: நிறுவனம் பணம் செலுத்திவிட்டது, hi: कंपनी ने भुगतान कर दिया है}
    queried: {en: the insurer wants more papers or details, ta: நிறுவனம் கூடுதல் ஆவணங்களையோ விவரங்களையோ கேட்கிறது, hi: कंपनी और काग़ज़ या जानकारी माँग रही है}
    rejected: {en: it is refused, ta: மறுக்கப்பட்டுள்ளது, hi: मना कर दिया गया है}
    bounced: {en: our email did not reach the insurer, ta: எங்கள் மின்னஞ்சல் நிறுவனத்தைச் சேரவில்லை, hi: हमारा ईमेल कंपनी तक नहीं पहुँचा}
  entitlement:
    cashless: &prompt
      en: The regulator's rules entitle you to a decision by then, and to complain
      ta: IRDAI விதிப்படி அதற்குள் முடிவு பெறவும், புகார் செய்யவும் உங்களுக்கு உரிமை உண்டு
      hi: IRDAI के नियम से आपको तब तक फ़ैसला पाने और शिकायत करने का हक़ है
    enhancement: *prompt
    final:
      en: Under the regulator's rules, whatever more the hospital charges for this delay is the insurer's to pay
      ta: IRDAI விதிப்படி, இந்தத் தாமதத்துக்கு மருத்துவமனை கேட்கும் கூடுதல் கட்டணத்தை நிறுவனமே ஏற்க வேண்டும்
      hi: IRDAI के नियम से इस देरी का अस्पताल का अतिरिक्त ख़र्च बीमा कंपनी को देना होगा
    claim:
      en: Under the regulator's rules you can ask for interest on a late payment, at 2% above the bank rate
      ta: IRDAI விதிப்படி, தாமதத்துக்கு வங்கி விகிதத்தைவிட 2% கூடுதல் வட்டி கேட்கலாம்
      hi: IRDAI के नियम से आप देरी पर बैंक दर से 2% ज़्यादा ब्याज माँग सकते हैं
  chasing:
    email: {en: Kinward is writing to chase it, ta: Kinward நினைவூட்டல் அனுப்புகிறது, hi: Kinward उन्हें याद दिला रहा है}
    phone: {en: "Kinward cannot email the insurer, so please ring them", ta: Kinward மின்னஞ்சல் அனுப்ப முடியாது; நீங்கள் அவர்களை அழையுங்கள், hi: "Kinward ईमेल नहीं भेज सकता, इसलिए आप उन्हें फ़ोन करें"}
  duty:
    notice: {en: telling the insurer of the admission, ta: மருத்துவமனையில் சேர்ந்ததை நிறுவனத்துக்குத் தெரிவித்தல், hi: बीमा कंपनी को भर्ती की सूचना देना}
    claim: {en: sending in the claim, ta: க்ளெய்மை அனுப்புதல், hi: क्लेम जमा करना}
  no_claim:
    no_policy:
      en: no policy is on record for the day of admission. If there is one, send a photo of its schedule
      ta: சேர்ந்த நாளுக்கான பாலிசி பதிவில் இல்லை. இருந்தால் அதன் புகைப்படத்தை அனுப்புங்கள்
      hi: भर्ती के दिन की कोई पॉलिसी दर्ज नहीं है। हो तो उसकी फ़ोटो भेजें
    no_bill:
      en: no bill for the stay has come. Send a photo of it, and the claim will go on
      ta: மருத்துவமனை பில் வரவில்லை. அதன் புகைப்படத்தை அனுப்பினால் க்ளெய்ம் தொடரும்
      hi: अस्पताल का बिल नहीं आया है। उसकी फ़ोटो भेजें, क्लेम आगे बढ़ेगा
    nothing_left:
      en: cashless covered every bill that has come
      ta: வந்த எல்லா பில்களையும் கேஷ்லெஸ் ஈடுசெய்துவிட்டது
      hi: अब तक आए सारे बिल कैशलेस से चुक गए हैं
    declined:
      en: the policyholder chose not to. They can send CLAIM to take it up again
      ta: பாலிசிதாரர் வேண்டாம் என்றார். மீண்டும் தொடர அவர் CLAIM அனுப்பலாம்
      hi: पॉलिसीधारक ने मना किया है। दोबारा शुरू करने के लिए वे CLAIM भेज सकते हैं
  evidence:
    schedule: {en: a copy of the policy schedule, ta: பாலிசியின் நகல், hi: पॉलिसी की कॉपी}
    final_bill: {en: the hospital's final bill, ta: மருத்துவமனையின் இறுதி பில், hi: अस्पताल का आख़िरी बिल}
    cashless_letter: {en: the insurer's final authorisation letter, ta: நிறுவனத்தின் இறுதி அனுமதிக் கடிதம், hi: बीमा कंपनी का आख़िरी मंज़ूरी पत्र}
    reports: {en: the reports of the tests that were billed, ta: பில்லில் உள்ள பரிசோதனைகளின் அறிக்கைகள், hi: बिल में लिखी जाँचों की रिपोर्ट}
    prescription: {en: the prescription for the pharmacy's bills, ta: மருந்துக்கடை பில்களுக்கான மருந்துச்சீட்டு, hi: दवा के बिलों का पर्चा}
    names: {en: the same patient's name on every paper, ta: எல்லா ஆவணங்களிலும் ஒரே நோயாளி பெயர், hi: हर काग़ज़ पर मरीज़ का एक ही नाम}
    hospital: {en: the same hospital on the bill and the summary, ta: பில்லிலும் அறிக்கையிலும் ஒரே மருத்துவமனை, hi: बिल और समरी पर एक ही अस्पताल}
    dates: {en: the same dates on the bill and the summary, ta: பில்லிலும் அறிக்கையிலும் ஒரே தேதிகள், hi: बिल और समरी पर एक जैसी तारीख़ें}
    policy_dates: {en: the dates that the policy covers, ta: பாலிசி செல்லும் தேதிகள், hi: पॉलिसी की अवधि}
    totals: {en: bills whose lines add up to their totals, ta: கூட்டுத்தொகை சரியாக உள்ள பில்கள், hi: ऐसे बिल जिनका जोड़ सही हो}

  topic:
    insurance_hand_over: {en: Papers must be handed to the insurer, ta: ஆவணங்களைக் காப்பீட்டு நிறுவனத்திடம் கொடுக்க வேண்டும், hi: काग़ज़ बीमा कंपनी को देने हैं}
    insurance_waits: {en: An insurance request is waiting for someone who has not answered, ta: காப்பீட்டுக் கோரிக்கை ஒருவரின் பதிலுக்காகக் காத்திருக்கிறது, hi: बीमा का एक काम किसी के जवाब पर रुका है}
    insurer_silent: {en: "The insurer has still not answered, and should be rung", ta: காப்பீட்டு நிறுவனம் இன்னும் பதில் தரவில்லை; அழைக்க வேண்டும், hi: बीमा कंपनी ने अब भी जवाब नहीं दिया; फ़ोन करना है}
    insurance_not_made: {en: A letter for the insurer could not be made. Closing this tries again, ta: காப்பீட்டுக் கடிதத்தைத் தயாரிக்க முடியவில்லை. இதை முடித்தால் மீண்டும் முயலும், hi: बीमा का पत्र बन नहीं पाया। इसे बंद करने पर फिर कोशिश होगी}
    insurance_claim_wrong: {en: The policyholder says that something in the claim is wrong, ta: க்ளெய்மில் ஏதோ தவறு என்று பாலிசிதாரர் சொல்கிறார், hi: पॉलिसीधारक के अनुसार क्लेम में कुछ ग़लत है}
    insurance_claim_outdated: {en: "The figures have changed since the claim went, and the insurer must be told", ta: க்ளெய்ம் சென்ற பிறகு தொகைகள் மாறியுள்ளன; நிறுவனத்துக்குச் சொல்ல வேண்டும், hi: क्लेम जाने के बाद रकम बदल गई है; कंपनी को बताना है}
    insurance_stray_letter: {en: An insurer's letter has come that fits no admission on record, ta: பதிவில் உள்ள எந்தச் சேர்க்கைக்கும் பொருந்தாத காப்பீட்டுக் கடிதம் வந்துள்ளது, hi: बीमा कंपनी का एक पत्र आया है जो किसी दर्ज भर्ती से नहीं जुड़ता}

  matter:
    insurance_no_policy: {en: "Insurance: the policy schedule is needed", ta: "காப்பீடு: பாலிசி ஆவணம் தேவை", hi: "बीमा: पॉलिसी का काग़ज़ चाहिए"}
    insurance_no_summary: {en: "Claim: the discharge summary is needed", ta: "க்ளெய்ம்: டிஸ்சார்ஜ் அறிக்கை தேவை", hi: "क्लेम: डिस्चार्ज समरी चाहिए"}
    insurance_no_bill: {en: "Claim: the hospital's bill is needed", ta: "க்ளெய்ம்: மருத்துவமனை பில் தேவை", hi: "क्लेम: अस्पताल का बिल चाहिए"}
    insurance_no_final: {en: "Claim: waiting for the final cashless amount", ta: "க்ளெய்ம்: இறுதி கேஷ்லெஸ் தொகைக்காகக் காத்திருக்கிறது", hi: "क्लेम: आख़िरी कैशलेस रकम का इंतज़ार"}
    insurance_gathering: {en: "Claim: some papers are missing or disagree", ta: "க்ளெய்ம்: சில ஆவணங்கள் இல்லை அல்லது பொருந்தவில்லை", hi: "क्लेम: कुछ काग़ज़ नहीं हैं या मेल नहीं खाते"}
    insurance_preparing: {en: "Insurance: a letter is being prepared", ta: "காப்பீடு: கடிதம் தயாராகிறது", hi: "बीमा: पत्र तैयार हो रहा है"}
    insurance_which_holder: {en: "Claim: someone must say who the policyholder is", ta: "க்ளெய்ம்: பாலிசிதாரர் யார் என்று சொல்ல வேண்டும்", hi: "क्लेम: बताना है कि पॉलिसीधारक कौन हैं"}
    insurance_no_holder: {en: "Claim: ready, for the policyholder to sign and send", ta: "க்ளெய்ம்: தயார்; பாலிசிதாரர் கையெழுத்திட்டு அனுப்ப வேண்டும்", hi: "क्लेम: तैयार है, पॉलिसीधारक को दस्तख़त करके भेजना है"}
    insurance_later: {en: "Claim: later bills are being kept, to go together", ta: "க்ளெய்ம்: பிந்தைய பில்கள் ஒன்றாக அனுப்ப வைக்கப்பட்டுள்ளன", hi: "क्लेम: बाद के बिल साथ भेजने के लिए रखे हैं"}
    insurance_signing: {en: "Claim: the form is to be signed", ta: "க்ளெய்ம்: படிவத்தில் கையெழுத்து தேவை", hi: "क्लेम: फ़ॉर्म पर दस्तख़त बाकी"}
    insurance_consent: {en: "Insurance: consent is needed before anything is sent", ta: "காப்பீடு: அனுப்பும் முன் ஒப்புதல் தேவை", hi: "बीमा: भेजने से पहले सहमति चाहिए"}
    insurance_withheld: {en: "Insurance: consent was refused, so Kinward sends nothing", ta: "காப்பீடு: ஒப்புதல் இல்லாததால் Kinward எதையும் அனுப்பாது", hi: "बीमा: सहमति नहीं है, इसलिए Kinward कुछ नहीं भेजेगा"}
    insurance_address: &address {en: "Insurance: the insurer's email address is needed", ta: "காப்பீடு: நிறுவனத்தின் மின்னஞ்சல் முகவரி தேவை", hi: "बीमा: कंपनी का ईमेल पता चाहिए"}
    insurance_which_address: *address
    insurance_approving: {en: "Claim: ready, and waiting for approval", ta: "க்ளெய்ம்: தயார்; அனுமதிக்காகக் காத்திருக்கிறது", hi: "क्लेम: तैयार है, मंज़ूरी बाकी"}
    insurance_sending: {en: "Insurance: an email is on its way", ta: "காப்பீடு: மின்னஞ்சல் அனுப்பப்படுகிறது", hi: "बीमा: ईमेल भेजा जा रहा है"}
    insurance_hand_over: {en: "Insurance: papers are ready to be handed over", ta: "காப்பீடு: ஆவணங்கள் கொடுக்கத் தயார்", hi: "बीमा: काग़ज़ देने के लिए तैयार हैं"}
    insurance_with_hospital: {en: "Cashless: the hospital must ask for final authorisation", ta: "கேஷ்லெஸ்: மருத்துவமனை இறுதி அனுமதி கேட்க வேண்டும்", hi: "कैशलेस: अस्पताल को आख़िरी मंज़ूरी माँगनी है"}
    insurance_cashless: {en: "Cashless: requested, not yet authorised", ta: "கேஷ்லெஸ்: கேட்கப்பட்டது; இன்னும் அனுமதி இல்லை", hi: "कैशलेस: माँगा गया, अभी मंज़ूरी नहीं"}
    insurance_cashless_late: {en: "Cashless: requested, and the decision is overdue", ta: "கேஷ்லெஸ்: கேட்கப்பட்டது; முடிவு தாமதம்", hi: "कैशलेस: माँगा गया, फ़ैसले में देरी"}
    insurance_enhancement: {en: "Cashless: a higher amount is requested", ta: "கேஷ்லெஸ்: கூடுதல் தொகை கேட்கப்பட்டது", hi: "कैशलेस: ज़्यादा रकम माँगी गई"}
    insurance_enhancement_late: {en: "Cashless: the decision on a higher amount is overdue", ta: "கேஷ்லெஸ்: கூடுதல் தொகை பற்றிய முடிவு தாமதம்", hi: "कैशलेस: ज़्यादा रकम के फ़ैसले में देरी"}
    insurance_final: {en: "Cashless: final authorisation is requested", ta: "கேஷ்லெஸ்: இறுதி அனுமதி கேட்கப்பட்டது", hi: "कैशलेस: आख़िरी मंज़ूरी माँगी गई"}
    insurance_final_late: {en: "Cashless: final authorisation is overdue", ta: "கேஷ்லெஸ்: இறுதி அனுமதி தாமதம்", hi: "कैशलेस: आख़िरी मंज़ूरी में देरी"}
    insurance_claim: {en: "Claim: submitted, not yet settled", ta: "க்ளெய்ம்: அனுப்பப்பட்டது; இன்னும் பணம் வரவில்லை", hi: "क्लेम: जमा हुआ, अभी भुगतान नहीं"}
    insurance_claim_late: {en: "Claim: submitted, and settlement is overdue", ta: "க்ளெய்ம்: அனுப்பப்பட்டது; பணம் தாமதம்", hi: "क्लेम: जमा हुआ, भुगतान में देरी"}
    insurance_unconfirmed: {en: "Insurance: a reply has come, and someone must check it", ta: "காப்பீடு: பதில் வந்துள்ளது; சரிபார்க்க வேண்டும்", hi: "बीमा: जवाब आया है, उसे जाँचना है"}
    insurance_queried: {en: "Insurance: the insurer has asked for more", ta: "காப்பீடு: நிறுவனம் மேலும் விவரம் கேட்டுள்ளது", hi: "बीमा: कंपनी ने और जानकारी माँगी है"}
    insurance_authorised: {en: "Cashless: authorised, until the final bill", ta: "கேஷ்லெஸ்: இறுதி பில் வரை அனுமதிக்கப்பட்டது", hi: "कैशलेस: आख़िरी बिल तक मंज़ूर"}
    insurance_promised: {en: "Claim: approved, not yet paid", ta: "க்ளெய்ம்: அனுமதிக்கப்பட்டது; இன்னும் பணம் வரவில்லை", hi: "क्लेम: मंज़ूर, अभी भुगतान नहीं"}
    insurance_disputed: {en: "Claim: an answer to the insurer is drafted", ta: "க்ளெய்ம்: நிறுவனத்துக்கான பதில் கடிதம் தயார்", hi: "क्लेम: कंपनी के लिए जवाब तैयार है"}
    insurance_appealed: {en: "Claim: the insurer is asked to think again", ta: "க்ளெய்ம்: மறுபரிசீலனை கேட்கப்பட்டது", hi: "क्लेम: दोबारा विचार माँगा गया"}
    insurance_ended: {en: "Insurance: nothing more is awaited", ta: "காப்பீடு: நிலுவையில் எதுவும் இல்லை", hi: "बीमा: अब कुछ बाकी नहीं"}
    insurance_renewal: {en: "Insurance: the policy must be renewed", ta: "காப்பீடு: பாலிசியைப் புதுப்பிக்க வேண்டும்", hi: "बीमा: पॉलिसी रिन्यू करानी है"}

  command:
    claim: {en: "CLAIM: where the insurance stands", ta: "CLAIM: காப்பீட்டின் நிலை", hi: "CLAIM: बीमा की स्थिति"}

options:
  claim: {en: Claim, ta: க்ளெய்ம், hi: क्लेम, words: [insurance, cashless, claim status, காப்பீடு, बीमा, bima]}
  insurer_replied: {en: Insurer replied, ta: காப்பீடு பதில், hi: बीमा का जवाब, words: [insurance replied, insurer answered]}
  signed: {en: Signed, ta: கையெழுத்து, hi: दस्तख़त, words: [sign, signature, kaiyezhuthu, sign panniten, கையெழுத்திட்டது, हस्ताक्षर, dastkhat, sign kar diya, दस्तख़त कर दिए, साइन]}
  the_form: {en: Claim form, ta: படிவம், hi: फ़ॉर्म, words: [form, page, copy, declaration, attached, here, heres, this, the, is, it, have]}
  explain: {en: Explain in words, ta: விளக்கம் எழுத, hi: लिखकर समझाएँ, words: [explain]}
  holder_sent: {en: It has gone, ta: அனுப்பியாயிற்று, hi: भेजा जा चुका}
  another_holder: {en: Someone else, ta: வேறொருவர், hi: कोई और}
  by_hand: {en: No email, ta: மின்னஞ்சல் இல்லை, hi: ईमेल नहीं है, words: [by hand]}
  that_is_right: {en: That is right, ta: சரியாக உள்ளது, hi: यही लिखा है, means: "yes"}
  not_right: {en: That is wrong, ta: இது தவறு, hi: यह ग़लत है, means: "no"}
  go_without: {en: Go on without, ta: இல்லாமலே தொடர், hi: इनके बिना बढ़ें, words: [go ahead]}
  will_sign: {en: I will sign it, ta: கையெழுத்திடுகிறேன், hi: दस्तख़त करेंगे, means: "yes"}
  dont_claim: {en: Do not claim, ta: க்ளெய்ம் வேண்டாம், hi: क्लेम नहीं करना, words: [dont claim]}
  desk_has_sent: {en: They have sent it, ta: அனுப்பிவிட்டார்கள், hi: उन्होंने भेज दिया, means: "yes"}
  desk_not_yet: {en: Not sent yet, ta: இன்னும் அனுப்பலை, hi: अभी नहीं भेजा, means: "no", words: [not yet]}
  all_gathered: {en: That is all, ta: அவ்வளவுதான், hi: बस इतना ही, words: [thats all]}
  already_answered: {en: Already answered, ta: பதில் தந்தாயிற்று, hi: जवाब दिया जा चुका}
  appeal_sent: {en: I have sent it, ta: அனுப்பிவிட்டேன், hi: मैंने भेज दिया}
  let_it_be: {en: Let it be, ta: இருக்கட்டும், hi: जाने दीजिए}
