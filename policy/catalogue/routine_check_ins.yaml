labels:
  purpose:
    check_ins: {en: A check-in each morning, ta: தினமும் காலை நலம் விசாரிப்பு, hi: रोज़ सुबह हालचाल पूछना}
  unheard:
    unanswered:
      en: It reached their phone, and there has been no answer
      ta: அது அவர் போனுக்குச் சேர்ந்தது, ஆனால் பதில் இல்லை
      hi: संदेश उनके फ़ोन पर पहुँचा, पर जवाब नहीं आया
    undelivered:
      en: It has not reached their phone, which may be switched off
      ta: அது அவர் போனுக்குச் சேரவில்லை; போன் அணைந்திருக்கலாம்
      hi: संदेश उनके फ़ोन तक नहीं पहुँचा; फ़ोन बंद हो सकता है
  asking:
    you: {en: you, ta: உங்களிடம், hi: आपसे}
    named: {en: "{name}", ta: "{name} அவர்களிடம்", hi: "{name} से"}
  telling:
    you: {en: you, ta: உங்களுக்கு, hi: आपको}
    named: {en: "{name}", ta: "{name} அவர்களுக்கு", hi: "{name} को"}
  check_in_span:
    recovery: {en: for the two weeks after leaving hospital, ta: மருத்துவமனையிலிருந்து வந்த பிறகு இரண்டு வாரங்களுக்கு, hi: अस्पताल से आने के बाद दो हफ़्ते तक}
    daily: {en: from now on, ta: இனி தொடர்ந்து, hi: अब से लगातार}
  topic:
    look_in:
      en: They have not answered their check-in. Please look in on them
      ta: நலம் விசாரிப்புக்கு அவர் பதில் தரவில்லை. நேரில் போய்ப் பாருங்கள்
      hi: उन्होंने हालचाल के संदेश का जवाब नहीं दिया। कृपया जाकर देख लें
    silent:
      en: Their check-in was delivered and they have not answered all day. Please find out how they are
      ta: நலம் விசாரிப்பு சேர்ந்தும் நாள் முழுதும் பதில் இல்லை. அவர் எப்படி இருக்கிறார் என்று கண்டறியுங்கள்
      hi: हालचाल का संदेश पहुँचा, पर दिन भर जवाब नहीं आया। कृपया पता करें कि वे कैसे हैं
    unreached:
      en: Their check-in has not reached their phone all day. Please find out how they are
      ta: நலம் விசாரிப்பு நாள் முழுதும் அவர் போனுக்குச் சேரவில்லை. அவர் எப்படி இருக்கிறார் என்று கண்டறியுங்கள்
      hi: हालचाल का संदेश दिन भर उनके फ़ोन तक नहीं पहुँचा। कृपया पता करें कि वे कैसे हैं

options:
  well_and_taken: {en: "Well, tablets taken", ta: "நலம், மருந்து ஆச்சு", hi: "ठीक हूँ, दवा ले ली"}
  well_not_taken: {en: "Well, none taken", ta: "நலம், மருந்து இல்லை", hi: "ठीक हूँ, दवा नहीं ली"}
  feel_unwell: {en: Not so well, ta: உடம்பு சரியில்லை, hi: तबीयत ठीक नहीं}

entries:
  offer_recovery:
    purpose: replies
    slots: {elder: asked_of, at: hour}
    options: ["yes", "no"]
    en: For two weeks after hospital, Kinward can ask {elder} how things are, each morning at {at}. If there is no answer, it tells the family and asks a neighbour to look in. Would you like that?
    ta: மருத்துவமனைக்குப் பிறகு இரண்டு வாரங்களுக்கு, {elder} தினமும் காலை {at} மணிக்கு Kinward நலம் விசாரிக்கலாம். பதில் இல்லை என்றால் குடும்பத்திடம் சொல்லி, அருகில் உள்ளவரைப் போய்ப் பார்க்கச் சொல்லும். இது வேண்டுமா?
    hi: अस्पताल के बाद दो हफ़्ते तक Kinward रोज़ सुबह {at} बजे {elder} हालचाल पूछ सकता है। जवाब न मिले तो परिवार को बताएगा और पड़ोसी से देख आने को कहेगा। क्या आप यह चाहेंगे?

  offer_daily:
    purpose: replies
    slots: {elder: asked_of, at: hour}
    options: ["yes", "no"]
    en: The family would like Kinward to ask {elder} how things are, each morning at {at}. If there is no answer, it tells them and asks a neighbour to look in. Would you like that?
    ta: தினமும் காலை {at} மணிக்கு {elder} Kinward நலம் விசாரிக்க வேண்டும் என்று குடும்பம் விரும்புகிறது. பதில் இல்லை என்றால் அவர்களிடம் சொல்லி, அருகில் உள்ளவரைப் போய்ப் பார்க்கச் சொல்லும். இது வேண்டுமா?
    hi: परिवार चाहता है कि Kinward रोज़ सुबह {at} बजे {elder} हालचाल पूछे। जवाब न मिले तो वह उन्हें बताएगा और पड़ोसी से देख आने को कहेगा। क्या आप यह चाहेंगे?

  check_ins_on:
    purpose: service
    courtesy: true
    slots: {at: hour}
    en: |
      Thank you. Kinward will check in each morning at {at}, and chase only if there is no answer.
      > To be rung instead, send VOICE. Before a trip, send AWAY UNTIL MONDAY, or any day. To end it, send STOP CHECK-INS.
    ta: |
      நன்றி. Kinward தினமும் காலை {at} மணிக்கு ஒரு முறை நலம் விசாரிக்கும்.
      > போனில் கேட்க VOICE என்று அனுப்புங்கள். ஊருக்குப் போனால் "திங்கள் வரை வெளியூர்" என்பது போல அனுப்புங்கள். நிறுத்த "விசாரிப்பு வேண்டாம்" என்று அனுப்புங்கள்.
    hi: |
      धन्यवाद। Kinward रोज़ सुबह {at} बजे एक बार हालचाल पूछेगा।
      > फ़ोन पर पूछवाना हो तो VOICE लिखें। बाहर जाएँ तो "सोमवार तक बाहर" जैसा लिखें। बंद करने के लिए "हालचाल बंद" लिखें।

  check_ins_off:
    purpose: service
    courtesy: true
    en: Kinward has ended the morning check-ins. Emergencies are heard as before. To start again, send DAILY CHECK-IN.
    ta: காலை நலம் விசாரிப்பை Kinward நிறுத்திவிட்டது. அவசர உதவி முன்போலவே கிடைக்கும். மீண்டும் தொடங்க "தினமும் விசாரிப்பு" என்று அனுப்புங்கள்.
    hi: Kinward ने सुबह हालचाल पूछना बंद कर दिया है। आपात मदद पहले की तरह मिलेगी। फिर शुरू करने के लिए "रोज़ हालचाल" लिखें।

  your_check_ins_ended:
    purpose: check_ins
    courtesy: true
    slots: {who: names}
    en: Kinward's morning check-ins have ended, at the request of {who}. If you want them, send DAILY CHECK-IN.
    ta: காலை நலம் விசாரிப்பு {who} கேட்டுக்கொண்டதால் நிறுத்தப்பட்டது. உங்களுக்கு வேண்டும் என்றால் "தினமும் விசாரிப்பு" என்று அனுப்புங்கள்.
    hi: सुबह हालचाल पूछना {who} के कहने पर बंद हुआ है। आप चाहें तो "रोज़ हालचाल" लिखें।

  check_in:
    purpose: check_ins
    scheduled: true
    slots: {elder: names}
    options: &answers [well_and_taken, well_not_taken, feel_unwell]
    en: |
      Hello {elder}, this is Kinward's daily check-in. How do you feel, and have you taken your medicines?
      > If anything is new, write it here or send a voice note.
    ta: |
      வணக்கம் {elder}, இது Kinward-இன் தினசரி நலம் விசாரிப்பு. எப்படி இருக்கிறீர்கள், மருந்து சாப்பிட்டீர்களா?
      > புதிதாக ஏதாவது இருந்தால் இங்கே எழுதுங்கள் அல்லது குரல் செய்தி அனுப்புங்கள்.
    hi: |
      नमस्ते {elder}, Kinward आज का हालचाल पूछ रहा है। तबीयत कैसी है, और क्या आपने दवा ले ली?
      > कुछ नया हो तो यहाँ लिखें या वॉइस नोट भेजें।

  check_in_listed:
    purpose: check_ins
    scheduled: true
    slots: {elder: names, link: link}
    options: *answers
    en: |
      Hello {elder}, this is Kinward's daily check-in. How do you feel, and have you taken your morning medicines?
      Your list is at {link} if you need it.
      > If anything is new, write it here or send a voice note.
    ta: |
      வணக்கம் {elder}, இது Kinward-இன் தினசரி நலம் விசாரிப்பு. எப்படி இருக்கிறீர்கள், காலை மருந்து சாப்பிட்டீர்களா?
      மருந்துப் பட்டியல் {link} என்ற இணைப்பில் உள்ளது.
      > புதிதாக ஏதாவது இருந்தால் இங்கே எழுதுங்கள் அல்லது குரல் செய்தி அனுப்புங்கள்.
    hi: |
      नमस्ते {elder}, Kinward आज का हालचाल पूछ रहा है। तबीयत कैसी है, और क्या आपने सुबह की दवा ले ली?
      आपकी सूची {link} पर है।
      > कुछ नया हो तो यहाँ लिखें या वॉइस नोट भेजें।

  check_in_aloud:
    purpose: check_ins
    scheduled: true
    exception: medicines_aloud
    minimal: check_in_listed
    slots: {elder: names, link: link, medicines: medicine_names}
    options: *answers
    en: |
      Hello {elder}, this is Kinward's daily check-in. For the morning, your prescription lists {medicines}. How do you feel, and have you taken them?
      Your list is at {link} if you need it.
    ta: |
      வணக்கம் {elder}, இது Kinward-இன் தினசரி நலம் விசாரிப்பு. உங்கள் சீட்டில் காலைக்கு {medicines} உள்ளது. எப்படி இருக்கிறீர்கள், அவற்றைச் சாப்பிட்டீர்களா?
      மருந்துப் பட்டியல் {link} என்ற இணைப்பில் உள்ளது.
    hi: |
      नमस्ते {elder}, Kinward आज का हालचाल पूछ रहा है। आपके पर्चे में सुबह के लिए {medicines} लिखा है। तबीयत कैसी है, और क्या आपने ये ले लीं?
      आपकी सूची {link} पर है।

  check_in_again:
    purpose: check_ins
    scheduled: true
    slots: {elder: names}
    options: *answers
    en: Hello {elder}, Kinward has not heard from you since its check-in. Any answer will do, so that nobody worries. How do you feel?
    ta: வணக்கம் {elder}, நலம் விசாரித்த பிறகு உங்களிடமிருந்து Kinward-க்குப் பதில் வரவில்லை. யாரும் கவலைப்படாமல் இருக்க ஒரு பதில் போதும். எப்படி இருக்கிறீர்கள்?
    hi: नमस्ते {elder}, हालचाल पूछने के बाद Kinward को आपका जवाब नहीं मिला। कोई भी जवाब काफ़ी है, ताकि किसी को चिंता न हो। तबीयत कैसी है?

  recovery_over:
    purpose: check_ins
    scheduled: true
    courtesy: true
    en: |
      Your two weeks of check-ins from Kinward are over. If you ever feel unwell, write or ring here as before.
      > To carry on with one each morning, send DAILY CHECK-IN.
    ta: |
      Kinward-இன் இரண்டு வார நலம் விசாரிப்பு முடிந்தது. உடம்பு சரியில்லை என்றால் முன்போலவே இங்கே எழுதுங்கள் அல்லது அழையுங்கள்.
      > தொடர வேண்டும் என்றால் "தினமும் விசாரிப்பு" என்று அனுப்புங்கள்.
    hi: |
      Kinward का दो हफ़्ते का हालचाल पूछना पूरा हुआ। कभी तबीयत ठीक न लगे तो पहले की तरह यहाँ लिखें या फ़ोन करें।
      > इसे जारी रखना हो तो "रोज़ हालचाल" लिखें।

  check_ins_wait:
    purpose: service
    courtesy: true
    slots: {day: day}
    en: Kinward will not check in while you are away, and will start again on {day}. If you come home sooner, send I AM BACK.
    ta: நீங்கள் ஊரில் இல்லாதபோது Kinward விசாரிக்காது; மீண்டும் {day} அன்று தொடங்கும். முன்பே திரும்பினால் I AM BACK என்று அனுப்புங்கள்.
    hi: आपके बाहर रहने तक Kinward हालचाल नहीं पूछेगा, और {day} से फिर शुरू करेगा। पहले लौट आएँ तो I AM BACK लिखें।

  check_ins_began:
    purpose: updates
    courtesy: true
    slots: {elder: names, span: check_in_span}
    en: Kinward will check in with {elder} each morning, {span}. You will be told if there is no answer. For a summary every day, send DAILY DIGEST.
    ta: Kinward தினமும் காலை {elder} அவர்களிடம் நலம் விசாரிக்கும், {span}. பதில் இல்லை என்றால் உங்களுக்குத் தெரிவிப்போம். தினசரிச் சுருக்கத்துக்கு DAILY DIGEST என்று அனுப்புங்கள்.
    hi: Kinward रोज़ सुबह {elder} से हालचाल पूछेगा, {span}। जवाब न मिले तो आपको बताया जाएगा। रोज़ का सार चाहिए तो DAILY DIGEST लिखें।

  check_ins_ended:
    purpose: updates
    slots: {elder: names, who: names}
    en: Kinward has ended its morning check-ins with {elder}, at the word of {who}. It will no longer notice a silent day.
    ta: Kinward இனி {elder} அவர்களிடம் காலையில் நலம் விசாரிக்காது; இது {who} அவர்களின் முடிவு. பதில் இல்லாத நாளை இனி அது கவனிக்காது.
    hi: Kinward ने {elder} से सुबह हालचाल पूछना {who} के कहने पर बंद कर दिया है। अब किसी दिन की चुप्पी उसे पता नहीं चलेगी।

  she_is_away:
    purpose: updates
    courtesy: true
    slots: {elder: names, day: day}
    en: Kinward has heard from {elder} that they are away until {day}. Check-ins will wait until then.
    ta: Kinward-க்கு {elder} சொன்னபடி, அவர் {day} வரை ஊரில் இல்லை. அதுவரை நலம் விசாரிப்பு இருக்காது.
    hi: Kinward को {elder} ने बताया है कि वे {day} तक बाहर हैं। तब तक हालचाल नहीं पूछा जाएगा।

  she_is_silent:
    purpose: updates
    slots: {elder: names, since: when, how: unheard, visitor: roll, contacts: contacts}
    en: |
      Kinward has not heard from {elder} since its morning check-in ({since}, your time). {how}. It has tried again, and rung.
      Asked to look in: {visitor}. Please ring {contacts} if you can. You will be told when there is news.
    ta: |
      Kinward நலம் விசாரித்த பிறகு (உங்கள் நேரப்படி {since}) {elder} அவர்களிடமிருந்து தகவல் இல்லை. {how}. மீண்டும் எழுதியும் அழைத்தும் பார்த்தோம்.
      போய்ப் பார்க்கக் கேட்கப்பட்டவர்: {visitor}. முடிந்தால் {contacts} அவர்களை அழையுங்கள். தகவல் வந்ததும் உங்களுக்குச் சொல்வோம்.
    hi: |
      Kinward के हालचाल पूछने (आपके समय से {since}) के बाद से {elder} की कोई ख़बर नहीं है। {how}। दोबारा लिखा और फ़ोन भी किया।
      देख आने को कहा गया: {visitor}। हो सके तो {contacts} को फ़ोन करें। ख़बर मिलते ही आपको बताया जाएगा।

  look_in:
    purpose: alerts
    at_once: true
    slots: {elder: names, since: when, how: unheard, home: home}
    options: [all_well, cant, needs_help_now]
    en: Kinward has not heard from {elder} since its check-in of {since}. {how}. Nothing is known to be wrong. Please look in at {home}, and say what you find.
    ta: Kinward நலம் விசாரித்த பிறகு ({since}) {elder} அவர்களிடமிருந்து தகவல் இல்லை. {how}. பிரச்சினை இருப்பதாகத் தெரியவில்லை. {home} என்ற முகவரியில் போய்ப் பார்த்துச் சொல்லுங்கள்.
    hi: Kinward के हालचाल पूछने ({since}) के बाद से {elder} की कोई ख़बर नहीं है। {how}। किसी गड़बड़ की जानकारी नहीं है। कृपया {home} पर जाकर देखें और बताएँ।

  no_need_to_look_in:
    purpose: alerts
    courtesy: true
    slots: {elder: names}
    en: Kinward now has word of {elder}, so there is no need to look in. Thank you.
    ta: இப்போது {elder} பற்றித் தகவல் கிடைத்துவிட்டது; போய்ப் பார்க்கத் தேவையில்லை. நன்றி.
    hi: अब {elder} की ख़बर मिल गई है, इसलिए जाने की ज़रूरत नहीं है। धन्यवाद।

  she_has_answered:
    purpose: updates
    slots: {elder: names}
    en: Kinward has now heard from the phone of {elder}, and has stopped chasing.
    ta: இப்போது {elder} அவர்களின் போனிலிருந்து Kinward-க்குப் பதில் வந்துவிட்டது.
    hi: अब {elder} के फ़ोन से Kinward को जवाब मिल गया है।

  she_was_seen:
    purpose: updates
    slots: {elder: names, who: names}
    en: Kinward has word from {who}, who has checked on {elder} and raised no alarm.
    ta: Kinward-க்கு {who} தகவல் தந்தார்; அவர் {elder} அவர்களை விசாரித்தார், அவசரம் எதுவும் சொல்லவில்லை.
    hi: Kinward को {who} से ख़बर मिली है। उन्होंने {elder} का हाल लिया और कोई ख़तरा नहीं बताया।
