labels:
  # What matters most comes first: a digest keeps this order, and has room for seven.
  happened:
    emergency_at_hospital: {en: An emergency ended at hospital, ta: ஒரு அவசர நிலை மருத்துவமனையில் முடிந்தது, hi: एक इमरजेंसी अस्पताल में ख़त्म हुई}
    emergency_safe_at_home: {en: "Emergencies that ended safe at home: {count}", ta: "வீட்டிலேயே முடிந்த அவசர நிலைகள்: {count}", hi: "घर पर सँभल गई इमरजेंसी: {count}"}
    admitted: {en: Admitted to hospital, ta: மருத்துவமனையில் சேர்ந்தார், hi: अस्पताल में भर्ती हुए}
    discharged: {en: Came home from hospital, ta: மருத்துவமனையிலிருந்து வீடு திரும்பினார், hi: अस्पताल से घर आए}
    felt_unwell: {en: 'Times the answer was "not so well": {count}', ta: "உடம்பு சரியில்லை என்ற பதில்கள்: {count}", hi: "तबीयत ठीक नहीं बताई: {count} बार"}
    check_in_unanswered: {en: "Check-ins unanswered for hours: {count}", ta: "பல மணி நேரம் பதில் இல்லாத விசாரிப்புகள்: {count}", hi: "घंटों जवाब नहीं मिला: {count} बार"}
    check_in_undelivered: {en: "Check-ins that did not reach the phone: {count}", ta: "போனுக்குச் சேராத விசாரிப்புகள்: {count}", hi: "हालचाल का संदेश नहीं पहुँचा: {count} बार"}
    check_in_answered: {en: "Check-ins answered: {count}", ta: "பதில் வந்த விசாரிப்புகள்: {count}", hi: "हालचाल का जवाब मिला: {count} बार"}
    dose_not_taken: {en: "Doses said not to be taken: {count}", ta: "மருந்து சாப்பிடவில்லை என்றது: {count}", hi: "दवा नहीं ली बताया: {count} बार"}
    dose_unanswered: {en: "Reminders unanswered: {count}", ta: "பதில் இல்லாத நினைவூட்டல்கள்: {count}", hi: "रिमाइंडर का जवाब नहीं: {count} बार"}
    dose_taken: {en: "Doses said to be taken: {count}", ta: "மருந்து சாப்பிட்டதாகச் சொன்னது: {count}", hi: "दवा ले ली बताया: {count} बार"}
    check_ins_declined: {en: Said no to morning check-ins, ta: காலை விசாரிப்பு வேண்டாம் என்றார், hi: सुबह के हालचाल के लिए मना किया}
    recovery_over: {en: The two weeks of check-ins have ended, ta: இரண்டு வார விசாரிப்பு முடிந்தது, hi: दो हफ़्ते का हालचाल पूछना पूरा हुआ}
    refill_due: {en: A medicine may need buying again, ta: ஒரு மருந்தை மீண்டும் வாங்க வேண்டியிருக்கலாம், hi: एक दवा फिर से लेनी पड़ सकती है}
    medicines_changed: {en: A prescription was confirmed, ta: ஒரு மருந்துச் சீட்டு உறுதி செய்யப்பட்டது, hi: एक पर्चे की पुष्टि हुई}
    lab_reported: {en: "Lab reports filed: {count}", ta: "பதிவான பரிசோதனை அறிக்கைகள்: {count}", hi: "जाँच रिपोर्ट दर्ज: {count}"}
    bill_read: {en: "New bills: {count}", ta: "புதிய பில்கள்: {count}", hi: "नए बिल: {count}"}
    payment_moved: {en: "There was news of a payment (send PAYMENTS)", ta: "கட்டணம் பற்றிப் புதிய தகவல் உள்ளது (PAYMENTS அனுப்புங்கள்)", hi: "भुगतान की नई ख़बर है (PAYMENTS लिखें)"}
    cashless_changed: {en: There was news of the cashless request to the insurer, ta: காப்பீட்டு கேஷ்லெஸ் கோரிக்கையில் மாற்றம் உள்ளது, hi: बीमा के कैशलेस अनुरोध में बदलाव हुआ}
    readings_sent: {en: "Home readings sent: {count}", ta: "வீட்டில் எடுத்து அனுப்பிய அளவுகள்: {count}", hi: "घर की रीडिंग भेजी: {count}"}
    went_away: {en: Said that they would be away, ta: ஊருக்குப் போவதாகச் சொன்னார், hi: बाहर जाने की बात बताई}
    emergency_false_alarm: {en: "False alarms: {count}", ta: "தவறான எச்சரிக்கைகள்: {count}", hi: "ग़लत अलार्म: {count}"}
  need:
    with_others: {en: "Tasks with other people: {count}", ta: "மற்றவர்களிடம் உள்ள வேலைகள்: {count}", hi: "दूसरों के पास काम: {count}"}
    more_tasks: {en: "More tasks: {count}", ta: "மேலும் வேலைகள்: {count}", hi: "और काम: {count}"}
    questions: {en: "Questions in this chat that you have not answered: {count}", ta: "இங்கே நீங்கள் பதில் சொல்லாத கேள்விகள்: {count}", hi: "इस चैट में आपके जवाब के इंतज़ार में सवाल: {count}"}
    moves: {en: "The next move is yours on {count} of the things that are waiting", ta: "மேலே உள்ளவற்றில் நீங்கள் செய்ய வேண்டியவை: {count}", hi: "ऊपर के कामों में आपकी बारी: {count}"}
  digest_every:
    daily: {en: daily, ta: தினசரி, hi: रोज़ाना}
    weekly: {en: weekly, ta: வாராந்திர, hi: साप्ताहिक}
    never: {en: switched off, ta: நிறுத்தப்பட்டது, hi: बंद}
  command:
    routine: {en: "ROUTINE - check-ins, reminders, digest and quiet hours", ta: "ROUTINE - விசாரிப்பு, நினைவூட்டல், அமைதி நேரம்", hi: "ROUTINE - हालचाल, रिमाइंडर, शांत समय"}
  refusal:
    name_her: {en: "there is more than one parent here, so please send that again with the name", ta: "இங்கே ஒன்றுக்கு மேற்பட்ட பெற்றோர் உள்ளதால் பெயரைச் சேர்த்து மீண்டும் அனுப்புங்கள்", hi: "यहाँ एक से ज़्यादा बुज़ुर्ग हैं, इसलिए नाम जोड़कर दोबारा भेजें"}
    cannot_ask_her: {en: Kinward cannot write to them just now, ta: இப்போது Kinward அவருக்கு எழுத முடியாது, hi: Kinward अभी उन्हें नहीं लिख सकता}
    no_task: {en: you have no open task, ta: உங்களிடம் நிலுவை வேலை இல்லை, hi: आपके पास कोई खुला काम नहीं है}
    no_sibling: {en: a task can only go to another member of the family whom Kinward can reach, ta: Kinward தொடர்புகொள்ளக்கூடிய குடும்பத்தினருக்கு மட்டுமே வேலையை மாற்றலாம், hi: काम परिवार के उसी सदस्य को दिया जा सकता है जिस तक Kinward पहुँच सके}
    bad_quiet_hours: {en: "quiet hours can last 14 hours at most, as in QUIET 9PM TO 8AM", ta: "அமைதி நேரம் அதிகபட்சம் 14 மணி நேரம்; உதாரணம் QUIET 9PM TO 8AM", hi: "शांत समय ज़्यादा से ज़्यादा 14 घंटे का हो सकता है, जैसे QUIET 9PM TO 8AM"}
    bad_check_in_time: {en: a check-in can be from 7 to 11 in the morning, ta: விசாரிப்பு காலை 7 முதல் 11 மணிக்குள் இருக்க வேண்டும், hi: हालचाल सुबह 7 से 11 बजे के बीच ही पूछा जा सकता है}
    bad_silence: {en: "the three hours must rise, from 1 to 10, as in SILENCE 2 4 6", ta: "மூன்று எண்களும் 1 முதல் 10-க்குள் ஏறுவரிசையில் இருக்க வேண்டும்; உதாரணம் SILENCE 2 4 6", hi: "तीनों घंटे 1 से 10 के बीच बढ़ते क्रम में हों, जैसे SILENCE 2 4 6"}

options:
  routine: {en: Routine, ta: தினசரி அமைப்பு, hi: दिनचर्या, words: [settings, quiet hours, quiet, digest]}
  check_in_daily:
    en: Daily check-in
    ta: தினமும் விசாரிப்பு
    hi: रोज़ हालचाल
    words: [daily checkin, daily check ins, daily checkins, start check ins, start checkins, check ins on, check in every day, check on me every day, roz haalchaal]
  check_ins_off:
    en: Stop check-ins
    ta: விசாரிப்பு வேண்டாம்
    hi: हालचाल बंद
    words: [stop check in, stop checkins, stop checkin, stop daily check in, stop daily check ins, no more check ins, no check ins, end check ins, check ins off,
            stop asking, stop asking me, dont ask me every day, stop checking on me, visarippu vendam, हालचाल बंद करो, haalchaal band, roz mat pucho]
  remind_me: {en: Reminders, ta: ரிமைண்டர், hi: रिमाइंडर, words: [reminder, reminders on, start reminders, medicine reminders]}
  reminders_off:
    en: Stop reminders
    ta: ரிமைண்டர் வேண்டாம்
    hi: रिमाइंडर बंद
    words: [stop reminder, no reminders, no more reminders, reminders off, stop reminding me, reminder vendam, reminder band, reminder band karo]
  names_aloud: {en: Say the names, ta: பெயர்களைச் சொல், hi: नाम बोलो, words: [say my medicines, say medicine names, read out my medicines, naam bolo]}
  names_not_aloud: {en: No names, ta: பெயர்கள் வேண்டாம், hi: नाम मत बोलो, words: [dont say names, naam mat bolo]}
  my_medicines: {en: My medicine list, ta: மருந்துப் பட்டியல், hi: दवा की सूची, words: [my list, medicine list]}
  digest_daily: {en: Daily digest, ta: தினசரிச் சுருக்கம், hi: रोज़ का सार, words: [digest daily, daily summary]}
  digest_weekly: {en: Weekly digest, ta: வாரச் சுருக்கம், hi: हफ़्ते का सार, words: [digest weekly, weekly summary]}
  digest_never: {en: No digest, ta: சுருக்கம் வேண்டாம், hi: सार बंद, words: [stop digest, digest off, no summary]}
  pass_task:
    en: Pass my task
    ta: வேலையை மாற்று
    hi: काम सौंपो
    words: [pass, pass task, pass this, pass that, pass this task, give task, give this task, hand over, hand this over]

entries:
  digest:
    purpose: updates
    slots: {every: digest_every, elder: roll, happened: tally_list, waiting: waiting_list, needs: need_list}
    en: |
      Your {every} Kinward digest about {elder}.

      What happened:
      {happened}

      What is waiting:
      {waiting}

      What needs you:
      {needs}

      Send PAGE for more, or ROUTINE to change this.
    ta: |
      உங்கள் {every} Kinward சுருக்கம்: {elder} பற்றி.

      நடந்தவை:
      {happened}

      காத்திருப்பவை:
      {waiting}

      நீங்கள் செய்ய வேண்டியவை:
      {needs}

      மேலும் அறிய PAGE, மாற்ற ROUTINE அனுப்புங்கள்.
    hi: |
      आपका {every} Kinward सार, {elder} के बारे में।

      क्या हुआ:
      {happened}

      क्या रुका है:
      {waiting}

      आपको क्या करना है:
      {needs}

      और जानने के लिए PAGE, बदलने के लिए ROUTINE लिखें।

  digest_chosen:
    purpose: service
    courtesy: true
    slots: {every: digest_every}
    en: Your digest is now {every}. One comes only when there is something to say, at 8 in your morning, and a weekly one on Sunday.
    ta: "உங்கள் சுருக்கம் இப்போது: {every}. சொல்ல ஏதாவது இருந்தால் மட்டுமே உங்கள் காலை 8 மணிக்கு வரும்; வாரச் சுருக்கம் ஞாயிறு அன்று."
    hi: आपका सार अब {every} है। कुछ बताने को हो तभी आपकी सुबह 8 बजे आएगा; हफ़्ते वाला रविवार को।

  routine_for_family:
    purpose: service
    courtesy: true
    slots: {every: digest_every, since: hour, until: hour}
    en: |
      Your digest is {every}. Your quiet hours are {since} to {until}. You can send:
      DAILY DIGEST, WEEKLY DIGEST or NO DIGEST
      QUIET 9PM TO 8AM - or any hours
      PASS TO, and a name - hand a task over
      The organiser can also send:
      DAILY CHECK-IN or REMINDERS - your parent is asked to agree
      CHECK IN AT 10 - or any time from 7 to 11
      SILENCE 2 4 6 - the hours until a nudge, a call, and word to you
    ta: |
      உங்கள் சுருக்கம்: {every}. அமைதி நேரம் {since} முதல் {until} வரை. நீங்கள் அனுப்பலாம்:
      DAILY DIGEST, WEEKLY DIGEST அல்லது NO DIGEST
      "அமைதி 9 முதல் 8 வரை" - அமைதி நேரத்தை மாற்ற
      PASS TO, அதன் பின் பெயர் - வேலையை மாற்ற
      ஒருங்கிணைப்பாளர் இவற்றையும் அனுப்பலாம்:
      DAILY CHECK-IN அல்லது REMINDERS - பெற்றோரிடம் சம்மதம் கேட்கப்படும்
      "10 மணிக்கு விசாரிப்பு" - காலை 7 முதல் 11 வரை
      SILENCE 2 4 6 - நினைவூட்டல், அழைப்பு, உங்களுக்குத் தகவல் வர எத்தனை மணி நேரம்
    hi: |
      आपका सार {every} है। शांत समय {since} से {until} तक है। आप भेज सकते हैं:
      DAILY DIGEST, WEEKLY DIGEST या NO DIGEST
      "शांत 9 से 8 तक" - शांत समय बदलें
      PASS TO और नाम - काम सौंपें
      संयोजक ये भी भेज सकते हैं:
      DAILY CHECK-IN या REMINDERS - माता-पिता से सहमति ली जाएगी
      "10 बजे हालचाल" - सुबह 7 से 11 के बीच
      SILENCE 2 4 6 - दोबारा पूछने, फ़ोन करने और आपको बताने तक के घंटे

  routine_for_her:
    purpose: service
    courtesy: true
    slots: {check_ins: word, reminders: word, since: hour, until: hour}
    en: |
      Morning check-ins: {check_ins}. Reminders: {reminders}. Your quiet hours are {since} to {until}. You can send:
      DAILY CHECK-IN or STOP CHECK-INS
      CHECK IN AT 10 - or any time from 7 to 11
      AWAY UNTIL MONDAY - or any day
      REMINDERS or STOP REMINDERS
      MY MEDICINE LIST
      VOICE - to be rung instead
      QUIET 9PM TO 8AM - or any hours
    ta: |
      காலை விசாரிப்பு: {check_ins}. நினைவூட்டல்: {reminders}. அமைதி நேரம் {since} முதல் {until} வரை. நீங்கள் அனுப்பலாம்:
      "தினமும் விசாரிப்பு" அல்லது "விசாரிப்பு வேண்டாம்"
      "10 மணிக்கு விசாரிப்பு" - காலை 7 முதல் 11 வரை
      "திங்கள் வரை வெளியூர்" - எந்த நாளும் சொல்லலாம்
      "ரிமைண்டர்" அல்லது "ரிமைண்டர் வேண்டாம்"
      "மருந்துப் பட்டியல்"
      VOICE - போனில் கேட்க
      "அமைதி 9 முதல் 8 வரை" - அமைதி நேரத்தை மாற்ற
    hi: |
      सुबह का हालचाल: {check_ins}। रिमाइंडर: {reminders}। शांत समय {since} से {until} तक है। आप भेज सकते हैं:
      "रोज़ हालचाल" या "हालचाल बंद"
      "10 बजे हालचाल" - सुबह 7 से 11 के बीच
      "सोमवार तक बाहर" - या कोई भी दिन
      "रिमाइंडर" या "रिमाइंडर बंद"
      "दवा की सूची"
      VOICE - फ़ोन पर पूछा जाए
      "शांत 9 से 8 तक" - शांत समय बदलें

  she_is_asked:
    purpose: service
    courtesy: true
    slots: {elder: names}
    en: Kinward is asking {elder} to agree. If it is night there, that will wait for the morning.
    ta: Kinward இதற்கு {elder} அவர்களிடம் சம்மதம் கேட்கிறது. அங்கே இரவு என்றால் காலையில் கேட்கும்.
    hi: Kinward इसके लिए {elder} से सहमति माँग रहा है। वहाँ रात हो तो सुबह पूछेगा।

  quiet_chosen:
    purpose: service
    courtesy: true
    slots: {since: hour, until: hour}
    en: Your quiet hours are now {since} to {until}, your time. Only an emergency, a deadline or a reminder that you asked for will break them.
    ta: உங்கள் அமைதி நேரம் இனி {since} முதல் {until} வரை. அவசரம், கெடு அல்லது நீங்கள் கேட்ட நினைவூட்டல் மட்டுமே அப்போது வரும்.
    hi: आपका शांत समय अब {since} से {until} तक है। उसमें सिर्फ़ इमरजेंसी, समय-सीमा या आपका माँगा रिमाइंडर आएगा।

  time_chosen:
    purpose: service
    courtesy: true
    slots: {at: hour}
    en: The morning check-in, and any morning reminder, will now come at {at} at home.
    ta: காலை விசாரிப்பும் காலை நினைவூட்டலும் இனி வீட்டு நேரப்படி {at} மணிக்கு வரும்.
    hi: सुबह का हालचाल और सुबह का रिमाइंडर अब घर के समय से {at} बजे आएगा।

  silence_chosen:
    purpose: service
    courtesy: true
    slots: {nudge: how_many, call: how_many, tell: how_many}
    en: If a check-in gets no answer, Kinward will ask again after {nudge} h, ring after {call} h, and tell the family and a neighbour after {tell} h. It does so in daylight only.
    ta: விசாரிப்புக்குப் பதில் இல்லை என்றால் Kinward {nudge} மணி நேரத்தில் மீண்டும் கேட்கும், {call} மணி நேரத்தில் அழைக்கும், {tell} மணி நேரத்தில் குடும்பத்திடமும் அருகில் உள்ளவரிடமும் சொல்லும். பகலில் மட்டுமே.
    hi: हालचाल का जवाब न मिले तो Kinward {nudge} घंटे बाद फिर पूछेगा, {call} घंटे बाद फ़ोन करेगा, और {tell} घंटे बाद परिवार और पड़ोसी को बताएगा। यह सिर्फ़ दिन में होगा।

  which_task:
    purpose: replies
    courtesy: true
    slots: {choices: topic_list}
    en: |
      Which task do you want to pass on? Yours are: {choices}.
      > Reply with its number.
    ta: |
      எந்த வேலையை மாற்ற வேண்டும்? உங்கள் வேலைகள்: {choices}.
      > அதன் எண்ணை அனுப்புங்கள்.
    hi: |
      कौन सा काम सौंपना है? आपके काम ये हैं: {choices}।
      > उसका नंबर लिखें।

  pass_to_whom:
    purpose: replies
    courtesy: true
    slots: {choices: name_list}
    en: |
      Who should have that task? It can be: {choices}.
      > Reply with their number.
    ta: |
      அந்த வேலையை யாரிடம் கொடுக்க வேண்டும்? {choices}.
      > அவரது எண்ணை அனுப்புங்கள்.
    hi: |
      वह काम किसे देना है? {choices}।
      > उनका नंबर लिखें।

  task_passed_on:
    purpose: service
    courtesy: true
    slots: {who: names}
    en: That task is now with {who}. If it is not done, Kinward will pass it on again, and it may come back to you.
    ta: அந்த வேலை இப்போது {who} அவர்களிடம் உள்ளது. முடிக்கப்படாவிட்டால் Kinward அதை மீண்டும் மாற்றும்; உங்களிடமே திரும்பலாம்.
    hi: वह काम अब {who} के पास है। पूरा न हुआ तो Kinward उसे फिर आगे देगा, और वह आपके पास लौट सकता है।

  task_passed_to_you:
    purpose: updates
    courtesy: true
    slots: {who: names}
    en: Kinward has passed you a task, at the request of {who}. It comes as a message of its own. Send PAGE for its details.
    ta: உங்களிடம் ஒரு வேலையை {who} கேட்டுக்கொண்டதால் Kinward ஒப்படைத்துள்ளது. அது தனிச் செய்தியாக வரும். விவரங்களுக்கு PAGE என்று அனுப்புங்கள்.
    hi: Kinward ने {who} के कहने पर आपको एक काम सौंपा है। वह अलग संदेश में आएगा। पूरी जानकारी के लिए PAGE लिखें।
