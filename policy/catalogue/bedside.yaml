# To a clinician. Each is a courtesy, so that none falls back to a call that reads a note aloud.

labels:
  proposed:
    test: {en: "{what}", ta: "{what} பரிசோதனை", hi: "{what} जाँच"}
    test_on: {en: "{what}, on {day}", ta: "{what} பரிசோதனை, {day} அன்று", hi: "{what} जाँच, {day} को"}
    cancel: {en: "the order for {what} is cancelled", ta: "{what} பரிசோதனை ரத்து", hi: "{what} जाँच रद्द है"}
    admitted: {en: admitted to hospital, ta: மருத்துவமனையில் அனுமதி, hi: अस्पताल में भर्ती}
    admitted_to: {en: "admitted to {what}", ta: "{what}-இல் அனுமதி", hi: "{what} में भर्ती"}
    transferred: {en: transferred to another hospital, ta: வேறு மருத்துவமனைக்கு மாற்றம், hi: दूसरे अस्पताल भेजा गया}
    transferred_to: {en: "transferred to {what}", ta: "{what}-க்கு மாற்றம்", hi: "{what} भेजा गया"}
    discharged: {en: "discharged, which ends this line", ta: "டிஸ்சார்ஜ்; இத்துடன் இந்த இணைப்பு முடியும்", hi: "छुट्टी हो गई, जिससे यह लाइन बंद हो जाएगी"}
  binding_end:
    stopped: {en: you sent STOP, ta: நீங்கள் STOP அனுப்பினீர்கள், hi: आपने STOP भेजा}
    shift: {en: twelve hours have passed, ta: பன்னிரண்டு மணி நேரம் ஆகிவிட்டது, hi: बारह घंटे हो गए}
    over: {en: the case is closed, ta: இந்த நிகழ்வு முடிந்துவிட்டது, hi: यह मामला बंद हो गया}
    revoked: {en: access was withdrawn, ta: அனுமதி திரும்பப் பெறப்பட்டது, hi: अनुमति वापस ले ली गई}
  unbound:
    not_this_phone: {en: The code is for the treating team's own phone, ta: இந்தக் குறியீடு மருத்துவக் குழுவின் போனுக்கானது, hi: यह कोड इलाज कर रही टीम के फ़ोन के लिए है}
    too_many: {en: Too many phones are linked already. Please write on the page, ta: ஏற்கெனவே பல போன்கள் இணைந்துள்ளன. பக்கத்தில் எழுதுங்கள், hi: पहले से कई फ़ोन जुड़े हैं। कृपया पेज पर लिखें}
    family_asked: {en: "You are one of the household's helpers, so the family must agree first. Kinward has asked them", ta: நீங்கள் இந்த வீட்டின் உதவியாளர் என்பதால் குடும்பம் முதலில் ஒப்புக்கொள்ள வேண்டும். Kinward அவர்களிடம் கேட்டுள்ளது, hi: "आप इस घर के मददगार हैं, इसलिए पहले परिवार की हाँ चाहिए। Kinward ने उनसे पूछा है"}
    no_yes: {en: The family have not agreed to it, ta: குடும்பம் ஒப்புக்கொள்ளவில்லை, hi: परिवार ने हाँ नहीं कहा है}
    ended: {en: "The line has ended, so that was not passed on. Please scan a fresh QR", ta: இணைப்பு முடிந்துவிட்டதால் அது அனுப்பப்படவில்லை. புதிய QR-ஐ ஸ்கேன் செய்யுங்கள், hi: "लाइन बंद हो चुकी है, इसलिए वह आगे नहीं गया। कृपया नया QR स्कैन करें"}

options:
  send_note: {en: Send it, ta: அனுப்புங்கள், hi: भेज दें, means: "yes"}
  ring_me: {en: Ask them to ring me, ta: என்னை அழைக்கச் சொல், hi: मुझे फ़ोन करवाएँ}
  discard_note: {en: Discard it, ta: நீக்கிவிடுங்கள், hi: इसे हटा दें, means: "no"}
  # A bare yes or no must not text grave news, or lose it.
  send_as_text: {en: Send it as a text, ta: எழுத்தாக அனுப்பு, hi: लिखकर भेज दें}
  drop_note: {en: Drop the note, ta: குறிப்பை நீக்கு, hi: नोट हटा दें}
  arrange_test: {en: Confirm the order, ta: உறுதி செய்கிறேன், hi: जाँच पक्की करें, means: "yes"}
  change_test: {en: Correct it, ta: திருத்த வேண்டும், hi: इसे सुधारें}
  no_order: {en: No order, ta: பரிசோதனை வேண்டாம், hi: जाँच नहीं चाहिए, means: "no"}
  can_travel: {en: Can travel, ta: பயணிக்கலாம், hi: जा सकते हैं, means: "yes"}
  cannot_travel: {en: Cannot travel, ta: பயணிக்க இயலாது, hi: सफ़र मना है, means: "no"}
  travel_unsaid: {en: Cannot say, ta: சொல்ல இயலாது, hi: कह नहीं सकते}

entries:
  bound:
    <<: &to_clinician {purpose: service, courtesy: true, urgent: true}
    slots: {patient: patient, until: when}
    en: |
      This phone is now a line to the family of {patient}, until {until} India time. From now on, what you type or say here goes to them as a note from the treating team.
      For news that should not arrive as a text, send RING and they will ring you.
      To order a test, write "Order:" and its name. CORRECT or WITHDRAW changes your last note. Say so if the patient is admitted, transferred or discharged. STOP ends this line.
    ta: |
      இந்த போன் இப்போது {patient} அவர்களின் குடும்பத்துடன் இணைந்துள்ளது; இந்திய நேரப்படி {until} வரை. இனி இங்கே நீங்கள் எழுதுவதும் பேசுவதும் மருத்துவக் குழுவின் குறிப்பாக அவர்களுக்குச் செல்லும்.
      எழுத்தில் சொல்லக் கூடாத செய்திக்கு RING என்று அனுப்புங்கள்; அவர்கள் உங்களை அழைப்பார்கள்.
      பரிசோதனைக்கு "Order:" உடன் அதன் பெயரை எழுதுங்கள். கடைசிக் குறிப்பை மாற்ற CORRECT அல்லது WITHDRAW. அனுமதி, மாற்றம், டிஸ்சார்ஜ் இருந்தால் சொல்லுங்கள். இணைப்பை முடிக்க STOP.
    hi: |
      यह फ़ोन अब {patient} के परिवार से जुड़ा है, भारतीय समय {until} तक। अब से यहाँ आप जो लिखेंगे या बोलेंगे, वह इलाज कर रही टीम के नोट के रूप में उन तक जाएगा।
      जो ख़बर लिखकर नहीं देनी, उसके लिए RING भेजें; वे आपको फ़ोन करेंगे।
      जाँच के लिए "Order:" और उसका नाम लिखें। पिछला नोट बदलने के लिए CORRECT या WITHDRAW भेजें। भर्ती, ट्रांसफ़र या छुट्टी हो तो बताएँ। STOP से यह लाइन बंद होगी।

  not_bound:
    <<: *to_clinician
    slots: {why: unbound}
    en: This phone is not linked to the bedside. {why}. In an emergency call 108.
    ta: இந்த போன் மருத்துவக் குழுவின் போனாக இணைக்கப்படவில்லை. {why}. அவசரம் என்றால் 108-ஐ அழையுங்கள்.
    hi: यह फ़ोन इलाज कर रही टीम के फ़ोन के रूप में नहीं जुड़ा है। {why}। आपात स्थिति में 108 पर फ़ोन करें।

  binding_ended:
    <<: *to_clinician
    slots: {elder: names, why: binding_end}
    en: Your line to the family of {elder} has ended, because {why}. Thank you for your care.
    ta: "உங்களுக்கும் {elder} அவர்களின் குடும்பத்துக்குமான இணைப்பு முடிந்தது. காரணம்: {why}. உங்கள் கவனிப்புக்கு நன்றி."
    hi: आपकी {elder} के परिवार से लाइन बंद हो गई है, क्योंकि {why}। आपकी देखभाल के लिए धन्यवाद।

  note_passed_on:
    <<: *to_clinician
    slots: {patient: patient}
    en: Your note on {patient} is recorded, and is on its way to the family. CORRECT or WITHDRAW changes it.
    ta: நீங்கள் {patient} பற்றி எழுதிய குறிப்பு பதிவாகி, குடும்பத்துக்குச் செல்கிறது. மாற்ற CORRECT அல்லது WITHDRAW அனுப்புங்கள்.
    hi: आपका {patient} के बारे में नोट दर्ज हो गया है और परिवार को भेजा जा रहा है। बदलने के लिए CORRECT या WITHDRAW भेजें।

  nobody_to_reach:
    <<: *to_clinician
    slots: {patient: patient}
    en: That is recorded for {patient}, but Kinward can reach no relative just now. Please try the numbers on the summary.
    ta: அது {patient} அவர்களுக்காகப் பதிவானது; ஆனால் இப்போது எந்த உறவினரையும் Kinward தொடர்புகொள்ள முடியவில்லை. சுருக்கத்தில் உள்ள எண்களை முயலுங்கள்.
    hi: यह {patient} के लिए दर्ज है, पर Kinward अभी किसी परिजन तक नहीं पहुँच सकता। कृपया सारांश में दिए नंबर आज़माएँ।

  is_transcript_right:
    <<: *to_clinician
    exception: clinician_update
    weighty: true
    slots: {patient: patient, words: own_words}
    options: [send_note, ring_me, discard_note]
    en: |
      This is what Kinward heard, about {patient}. It has not gone to anyone:
      {words}
      Check any names and doses. Is it right to send to the family?
    ta: |
      நீங்கள் {patient} பற்றிப் பேசியதில் Kinward கேட்டது இது. இன்னும் யாருக்கும் செல்லவில்லை:
      {words}
      பெயர்களையும் அளவுகளையும் சரிபாருங்கள். குடும்பத்துக்கு அனுப்பலாமா?
    hi: |
      Kinward ने {patient} के बारे में यह सुना। यह अभी किसी को नहीं गया है:
      {words}
      नाम और ख़ुराक जाँच लें। क्या इसे परिवार को भेज दें?

  send_or_ring:
    <<: *to_clinician
    exception: clinician_update
    weighty: true
    slots: {patient: patient, words: own_words}
    options: [send_as_text, ring_me, drop_note]
    yes_is: ring_me
    en: |
      This may be hard news for the family of {patient}, so it has not gone yet:
      {words}
      Should they ring you instead?
    ta: |
      இது {patient} அவர்களின் குடும்பத்துக்குக் கடினமான செய்தியாக இருக்கலாம்; எனவே இன்னும் அனுப்பவில்லை:
      {words}
      அதற்குப் பதிலாக அவர்கள் உங்களை அழைக்க வேண்டுமா?
    hi: |
      यह {patient} के परिवार के लिए कठिन ख़बर हो सकती है, इसलिए अभी भेजी नहीं गई:
      {words}
      क्या इसके बजाय वे आपको फ़ोन करें?

  ring_for_this:
    <<: *to_clinician
    exception: clinician_update
    weighty: true
    slots: {patient: patient, words: own_words}
    options: [ring_me, discard_note]
    yes_is: ring_me
    en: |
      Kinward never sends news of a death, so this has not gone to the family of {patient}:
      {words}
      Should they ring you?
    ta: |
      மரணச் செய்தியை Kinward ஒருபோதும் அனுப்பாது; எனவே இது {patient} அவர்களின் குடும்பத்துக்குச் செல்லவில்லை:
      {words}
      அவர்கள் உங்களை அழைக்க வேண்டுமா?
    hi: |
      Kinward मृत्यु की ख़बर कभी नहीं भेजता, इसलिए यह {patient} के परिवार को नहीं गया:
      {words}
      क्या वे आपको फ़ोन करें?

  note_unheard:
    <<: *to_clinician
    weighty: true
    slots: {patient: patient}
    options: [ring_me, discard_note]
    en: Kinward could not make out your voice note about {patient}, so nothing has gone to the family. Please type it, or they can ring you.
    ta: நீங்கள் {patient} பற்றி அனுப்பிய குரல் செய்தி Kinward-க்குப் புரியவில்லை; குடும்பத்துக்கு எதுவும் செல்லவில்லை. எழுதி அனுப்புங்கள், அல்லது அவர்கள் உங்களை அழைக்கலாம்.
    hi: Kinward {patient} के बारे में आपका वॉइस नोट समझ नहीं पाया, इसलिए परिवार को कुछ नहीं गया। कृपया लिखकर भेजें, या वे आपको फ़ोन कर सकते हैं।

  confirm_test:
    <<: *to_clinician
    exception: clinician_update
    weighty: true
    slots: {patient: patient, proposal: own_proposal}
    options: [arrange_test, change_test, no_order]
    en: "Your note on {patient} seems to order: {proposal}. Should the family arrange it?"
    ta: "உங்கள் குறிப்பு {patient} அவர்களுக்கு இதைக் கேட்பதாகத் தெரிகிறது: {proposal}. குடும்பம் இதை ஏற்பாடு செய்ய வேண்டுமா?"
    hi: "आपके नोट से लगता है कि {patient} के लिए यह चाहिए: {proposal}। क्या परिवार इसका इंतज़ाम करे?"

  confirm_change:
    <<: *to_clinician
    exception: clinician_update
    weighty: true
    slots: {patient: patient, proposal: own_proposal}
    options: ["yes", "no"]
    en: "Your note on {patient} seems to say: {proposal}. Should Kinward record that?"
    ta: "உங்கள் குறிப்பு {patient} பற்றி இதைச் சொல்வதாகத் தெரிகிறது: {proposal}. Kinward இதைப் பதிவு செய்யலாமா?"
    hi: "आपके नोट से {patient} के बारे में यह लगता है: {proposal}। क्या Kinward इसे दर्ज करे?"

  name_the_test:
    <<: *to_clinician
    slots: {patient: patient}
    en: Which test should {patient} have instead? Please type its name.
    ta: அதற்குப் பதிலாக {patient} அவர்களுக்கு எந்தப் பரிசோதனை? அதன் பெயரை எழுதுங்கள்.
    hi: इसकी जगह {patient} की कौन-सी जाँच हो? कृपया उसका नाम लिखें।

  can_she_travel:
    <<: *to_clinician
    urgent: false
    at_once: true
    weighty: true
    slots: {patient: patient}
    options: [can_travel, cannot_travel, travel_unsaid]
    en: Can {patient} travel to a test centre?
    ta: பரிசோதனை மையத்துக்கு {patient} பயணம் செய்யலாமா?
    hi: क्या {patient} जाँच केंद्र तक जा सकते हैं?

  orders_placed:
    <<: *to_clinician
    slots: {patient: patient}
    en: What you confirmed for {patient} is on order, for the family to arrange. Nothing is booked yet.
    ta: நீங்கள் {patient} அவர்களுக்கு உறுதி செய்தவை பதிவாயின; குடும்பம் ஏற்பாடு செய்யும். இன்னும் முன்பதிவு ஆகவில்லை.
    hi: आपने {patient} के लिए जो पक्का किया, वह दर्ज है; परिवार इंतज़ाम करेगा। अभी बुकिंग नहीं हुई है।

  order_dropped:
    <<: *to_clinician
    slots: {patient: patient}
    en: Your correction leaves out a test that you had ordered for {patient}, so that order is withdrawn. If you still want it, please ask for it again.
    ta: நீங்கள் {patient} அவர்களுக்குக் கேட்டிருந்த ஒரு பரிசோதனை திருத்தத்தில் இல்லை; எனவே அது திரும்பப் பெறப்பட்டது. இன்னும் தேவை என்றால் மீண்டும் கேளுங்கள்.
    hi: आपने {patient} के लिए जो जाँच कही थी, वह सुधार में नहीं है, इसलिए वापस ले ली गई। अब भी चाहिए तो फिर से लिखें।

  change_recorded:
    <<: *to_clinician
    slots: {patient: patient}
    en: Kinward has recorded that for {patient}. Thank you.
    ta: Kinward அதை {patient} அவர்களுக்காகப் பதிவு செய்தது. நன்றி.
    hi: Kinward ने यह {patient} के लिए दर्ज कर लिया है। धन्यवाद।

  nothing_changed:
    <<: *to_clinician
    slots: {patient: patient}
    en: Kinward will not act on that for {patient}. Your note stands.
    ta: Kinward அதை {patient} அவர்களுக்காகச் செயல்படுத்தாது. உங்கள் குறிப்பு அப்படியே இருக்கும்.
    hi: Kinward {patient} के लिए उस पर कुछ नहीं करेगा। आपका नोट बना रहेगा।

  step_passed:
    <<: *to_clinician
    slots: {patient: patient}
    en: That question about {patient} has passed, so nothing has changed.
    ta: அந்த {patient} பற்றிய கேள்வி முடிந்துவிட்டது; எதுவும் மாறவில்லை.
    hi: वह {patient} के बारे में सवाल निकल चुका है, इसलिए कुछ नहीं बदला।

  note_dropped:
    <<: *to_clinician
    slots: {patient: patient}
    en: That note on {patient} has not gone to anyone. You can type it afresh.
    ta: அந்த {patient} பற்றிய குறிப்பு யாருக்கும் செல்லவில்லை. புதிதாக எழுதி அனுப்பலாம்.
    hi: वह {patient} के बारे में नोट किसी को नहीं गया। आप उसे दोबारा लिख सकते हैं।

  note_withdrawn:
    <<: *to_clinician
    slots: {patient: patient}
    en: Your last note on {patient} is withdrawn, with any order from it, and the family are being told.
    ta: நீங்கள் {patient} பற்றி எழுதிய கடைசிக் குறிப்பும் அதன் பரிசோதனைகளும் திரும்பப் பெறப்பட்டன. குடும்பத்துக்குத் தெரிவிக்கப்படுகிறது.
    hi: आपका {patient} के बारे में पिछला नोट और उसकी जाँचें वापस ले ली गई हैं। परिवार को बताया जा रहा है।

  send_the_correction:
    <<: *to_clinician
    slots: {patient: patient}
    en: Please send your note on {patient} as it should read. Both versions will be kept.
    ta: தயவுசெய்து {patient} பற்றிய குறிப்பைச் சரியான வடிவில் அனுப்புங்கள். இரண்டு வடிவங்களும் வைக்கப்படும்.
    hi: कृपया {patient} के बारे में अपना नोट सही रूप में भेजें। दोनों रूप रखे जाएँगे।

  no_note_stands:
    <<: *to_clinician
    slots: {patient: patient}
    en: You have no note on {patient} to change.
    ta: மாற்றுவதற்கு {patient} பற்றிய உங்கள் குறிப்பு எதுவும் இல்லை.
    hi: बदलने के लिए {patient} के बारे में आपका कोई नोट नहीं है।

  note_too_long:
    <<: *to_clinician
    slots: {patient: patient}
    en: That is too long for one note on {patient}, so it has not gone. Please send it in parts.
    ta: அது {patient} பற்றிய ஒரு குறிப்புக்கு மிக நீளம்; அனுப்பப்படவில்லை. பகுதிகளாக அனுப்புங்கள்.
    hi: यह {patient} के बारे में एक नोट के लिए बहुत लंबा है, इसलिए नहीं गया। कृपया हिस्सों में भेजें।

  nothing_passed_on:
    <<: *to_clinician
    slots: {patient: patient}
    en: Kinward has not passed that on. Write a sentence of your own, and it goes to the family of {patient} as a note.
    ta: Kinward அதை அனுப்பவில்லை. உங்கள் சொற்களில் ஒரு வாக்கியமாக எழுதினால், அது {patient} அவர்களின் குடும்பத்துக்குக் குறிப்பாகச் செல்லும்.
    hi: Kinward ने वह आगे नहीं भेजा। अपने शब्दों में पूरा वाक्य लिखें, वह {patient} के परिवार को नोट के रूप में जाएगा।

  left_unconfirmed:
    <<: *to_clinician
    slots: {patient: patient}
    en: Something that you sent was not confirmed for {patient}, so Kinward has not acted on it. Someone will check with the ward, or you can send it again.
    ta: நீங்கள் அனுப்பிய ஒன்று {patient} அவர்களுக்காக உறுதி செய்யப்படவில்லை; Kinward அதைச் செயல்படுத்தவில்லை. ஒருவர் வார்டில் விசாரிப்பார்; அல்லது மீண்டும் அனுப்பலாம்.
    hi: आपकी भेजी एक बात {patient} के लिए पक्की नहीं हुई, इसलिए Kinward ने उस पर कुछ नहीं किया। कोई वार्ड से पूछेगा, या आप दोबारा भेज सकते हैं।

  ringing_family:
    <<: *to_clinician
    slots: {patient: patient}
    en: Kinward is ringing the family of {patient} now, one after another, to ask them to ring you. It tells them nothing else.
    ta: உங்களை அழைக்கச் சொல்ல Kinward இப்போது {patient} அவர்களின் குடும்பத்தினரை ஒவ்வொருவராக அழைக்கிறது. வேறு எதுவும் சொல்லாது.
    hi: Kinward अभी {patient} के परिजनों को एक-एक करके फ़ोन कर रहा है, ताकि वे आपको फ़ोन करें। उन्हें और कुछ नहीं बताया जाएगा।

  family_will_ring:
    <<: *to_clinician
    slots: {patient: patient, contacts: contacts}
    en: Expect a call about {patient} from {contacts} shortly.
    ta: விரைவில் {patient} பற்றி உங்களை {contacts} அழைப்பார் என்று சொல்லியுள்ளார்.
    hi: थोड़ी देर में {patient} के बारे में {contacts} आपको फ़ोन करेंगे।

  family_asks:
    <<: *to_clinician
    minimal: family_asks_by_link
    slots: {patient: patient, questions: text, link: link}
    en: |
      When you have a moment, the family of {patient} ask:
      {questions}
      Answer here, or at {link} if you prefer. They can write to you once an hour at most.
    ta: |
      நேரம் கிடைக்கும்போது பாருங்கள்; {patient} அவர்களின் குடும்பம் கேட்பது:
      {questions}
      இங்கேயே, அல்லது {link} பக்கத்தில் பதில் அளிக்கலாம். மணிக்கு ஒரு முறைக்கு மேல் கேள்விகள் வராது.
    hi: |
      समय मिले तो देखें, {patient} का परिवार पूछ रहा है:
      {questions}
      यहीं जवाब दें, या {link} पर। सवाल घंटे में एक बार से ज़्यादा नहीं आएँगे।

  family_asks_by_link:
    <<: *to_clinician
    slots: {patient: patient, link: link}
    en: When you have a moment, the family of {patient} have a question. Read it at {link} and answer there or here. They can write to you once an hour at most.
    ta: நேரம் கிடைக்கும்போது பாருங்கள்; {patient} அவர்களின் குடும்பத்துக்கு ஒரு கேள்வி உள்ளது. அதை {link} பக்கத்தில் படித்து, அங்கே அல்லது இங்கே பதில் அளியுங்கள்.
    hi: समय मिले तो देखें, {patient} के परिवार का एक सवाल है। उसे {link} पर पढ़ें और वहीं या यहाँ जवाब दें।
