labels:
  word:
    the_family: {en: the family, ta: குடும்பத்தினர், hi: परिवार}
    nobody: {en: nobody, ta: யாரும் இல்லை, hi: कोई नहीं}
    nothing: {en: nothing, ta: எதுவும் இல்லை, hi: कुछ नहीं}
    press_number: {en: Press the number., ta: அந்த எண்ணை அழுத்துங்கள்., hi: वह नंबर दबाएँ।}
  missing:
    organiser: {en: nobody in the family has joined yet, ta: குடும்பத்தில் யாரும் இன்னும் சேரவில்லை, hi: परिवार से अभी कोई नहीं जुड़ा}
    elder: {en: the parent has not been added, ta: பெற்றோர் இன்னும் சேர்க்கப்படவில்லை, hi: माता या पिता को अभी जोड़ा नहीं गया}
    elder_consent: {en: a parent has not agreed yet, ta: பெற்றோர் இன்னும் சம்மதிக்கவில்லை, hi: माता या पिता ने अभी सहमति नहीं दी}
    nearby: {en: nobody nearby has agreed yet, ta: அருகில் உள்ள யாரும் இன்னும் சம்மதிக்கவில்லை, hi: आस-पास से अभी किसी ने सहमति नहीं दी}
    nearby_now: {en: nobody nearby can be alerted at present, ta: இப்போது அருகில் யாரையும் அழைக்க முடியாது, hi: अभी आस-पास किसी को सूचना नहीं दी जा सकती}
    address: {en: the home address, ta: வீட்டு முகவரி, hi: घर का पता}
    allergies: {en: allergies, ta: ஒவ்வாமை விவரம், hi: एलर्जी}
    medicines: {en: medicines, ta: மருந்துகள், hi: दवाएँ}
    insurer: {en: the health insurer, ta: மருத்துவக் காப்பீட்டு நிறுவனம், hi: स्वास्थ्य बीमा कंपनी}
  role:
    elder: {en: a parent to look after, ta: கவனிக்க வேண்டிய பெற்றோர், hi: देखभाल पाने वाले बुज़ुर्ग}
    family: {en: family, ta: குடும்பத்தினர், hi: परिवार}
    responder: {en: someone nearby, ta: அருகில் இருப்பவர், hi: आस-पास के मददगार}
  topic:
    number_unconfirmed:
      en: Someone gave a new number for them, and their old phone has not agreed. Please check with them in person or by voice
      ta: அவருக்குப் புதிய எண் தரப்பட்டுள்ளது; பழைய தொலைபேசியிலிருந்து சம்மதம் வரவில்லை. அவரிடமே பேசி உறுதிசெய்யுங்கள்
      hi: किसी ने उनका नया नंबर दिया है, पर पुराने फ़ोन से सहमति नहीं आई। कृपया उन्हीं से बात करके पक्का करें
  refusal:
    asked_enough:
      en: that number has said no, or has already been asked twice
      ta: அந்த எண் மறுத்துவிட்டது, அல்லது ஏற்கெனவே இருமுறை கேட்கப்பட்டது
      hi: वह नंबर मना कर चुका है, या उससे दो बार पूछा जा चुका है
    other_elder:
      en: the parent who has already joined must agree first. They can send INVITE
      ta: ஏற்கெனவே சேர்ந்துள்ள பெற்றோர் முதலில் சம்மதிக்க வேண்டும். அவர் INVITE என்று அனுப்பலாம்
      hi: पहले से जुड़े बुज़ुर्ग की सहमति पहले चाहिए। वे INVITE भेज सकते हैं
    email_taken:
      en: someone in this household already has that email address
      ta: அந்த மின்னஞ்சல் முகவரி ஏற்கெனவே இங்கு ஒருவருக்கு உள்ளது
      hi: वह ईमेल पता इस परिवार में पहले से किसी का है
  change:
    joined: {en: has agreed and joined, ta: சம்மதித்துச் சேர்ந்துவிட்டார், hi: सहमति देकर जुड़ गए हैं}
    declined:
      en: has said no, and will not be asked again
      ta: வேண்டாம் என்று சொல்லிவிட்டார்; மீண்டும் கேட்கப்படாது
      hi: मना कर चुके हैं, उनसे दोबारा नहीं पूछा जाएगा
    unreached:
      en: has not answered the invitation. Please check the number, or ask them to send START to Kinward on WhatsApp
      ta: அழைப்புக்குப் பதில் அளிக்கவில்லை. எண்ணைச் சரிபாருங்கள், அல்லது WhatsApp-இல் Kinward-க்கு START அனுப்பச் சொல்லுங்கள்
      hi: न्योते का जवाब नहीं दे पाए हैं। नंबर जाँच लें, या उनसे WhatsApp पर Kinward को START भेजने को कहें
    invited: {en: is being invited, ta: அழைக்கப்படுகிறார், hi: न्योता पाने वाले हैं}
    not_invited:
      en: cannot be invited again. They can still send START to Kinward on WhatsApp
      ta: மீண்டும் அழைக்கப்பட முடியாது. அவரே WhatsApp-இல் Kinward-க்கு START அனுப்பலாம்
      hi: दोबारा न्योता नहीं पा सकते। वे ख़ुद WhatsApp पर Kinward को START भेज सकते हैं
    removed:
      en: has been removed, and will hear nothing more
      ta: நீக்கப்பட்டுவிட்டார்; இனி அவருக்கு எதுவும் அனுப்பப்படாது
      hi: हटा दिए गए हैं, उन्हें अब कुछ नहीं भेजा जाएगा
    left: {en: has left Kinward, ta: Kinward-இலிருந்து விலகிவிட்டார், hi: Kinward छोड़ चुके हैं}
    no_alerts: {en: has turned off emergency alerts, ta: அவசரச் செய்திகளை நிறுத்திவிட்டார், hi: आपात संदेश बंद कर चुके हैं}
    new_number:
      en: has a new number, and must agree again from it
      ta: புதிய எண்ணுக்கு மாறியுள்ளார்; அதிலிருந்து மீண்டும் சம்மதிக்க வேண்டும்
      hi: अब नए नंबर पर हैं, और उन्हें वहाँ से फिर सहमति देनी होगी
    awaits_elder:
      en: will be invited once the parent who has already joined agrees
      ta: ஏற்கெனவே சேர்ந்துள்ள பெற்றோர் சம்மதித்ததும் அழைக்கப்படுவார்
      hi: पहले से जुड़े बुज़ुर्ग की सहमति के बाद न्योता पाएँगे
    move_asked:
      en: must first agree from the old number. If that phone is lost, a person will be asked to check. Until then nothing changes
      ta: முதலில் பழைய எண்ணிலிருந்து சம்மதிக்க வேண்டும். அந்தத் தொலைபேசி தொலைந்திருந்தால் ஒருவர் சரிபார்ப்பார். அதுவரை எதுவும் மாறாது
      hi: पहले पुराने नंबर से सहमति देंगे। वह फ़ोन खो गया हो तो कोई व्यक्ति जाँच करेगा। तब तक कुछ नहीं बदलेगा
    moving:
      en: keeps the old number until the new one agrees
      ta: புதிய எண்ணிலிருந்து சம்மதம் வரும் வரை பழைய எண்ணிலேயே இருப்பார்
      hi: नए नंबर से सहमति आने तक पुराने नंबर पर ही रहेंगे
    moved: {en: is now at the new number, ta: இப்போது புதிய எண்ணில் உள்ளார், hi: अब नए नंबर पर हैं}
    not_moved: {en: keeps the same number as before, ta: பழைய எண்ணிலேயே தொடர்கிறார், hi: पहले वाले नंबर पर ही रहेंगे}
    organiser: {en: is now the organiser, ta: இனி ஒருங்கிணைப்பாளர், hi: अब संयोजक हैं}
    hidden: {en: cannot see the medical record, ta: மருத்துவப் பதிவைப் பார்க்க முடியாது, hi: मेडिकल रिकॉर्ड नहीं देख सकते}
    back: {en: is back and will be alerted again, ta: திரும்பிவிட்டார்; மீண்டும் அவசரச் செய்திகள் அனுப்பப்படும், hi: लौट आए हैं और उन्हें फिर से सूचना मिलेगी}
    guardian:
      en: is on record as the legal guardian, and has agreed on the parent's behalf
      ta: சட்டப்படியான பாதுகாவலராகப் பதிவாகி, பெற்றோர் சார்பில் சம்மதித்துள்ளார்
      hi: क़ानूनी अभिभावक के रूप में दर्ज हैं, और बुज़ुर्ग की ओर से सहमति दे चुके हैं

options:
  thats_fine: {en: That is fine, ta: பரவாயில்லை, hi: कोई बात नहीं, means: "yes"}
  hide_record:
    en: Hide my record
    ta: என் பதிவை மறை
    hi: मेरा रिकॉर्ड छिपाओ
    words: [hide, hide record, hide my medical record, hide my records, மறை, marai, छिपाओ, रिकॉर्ड छिपाओ, chhipao, record chhipao]
  remove_person:
    en: Remove
    ta: நீக்கு
    hi: हटाओ
    words: [remove them, remove someone, remove person, remove attendant, remove neighbour, நீக்கவும், neekku, हटाएँ, hatao]

entries:
  person_added:
    purpose: replies
    slots: {who: contacts, role: role, by: adder}
    options: [thats_fine, hide_record, remove_person]
    en: |
      Someone new has been added to your Kinward by {by}: this is {who}, as {role}.
      You have the last word. If you are happy with this, you need do nothing.
    ta: |
      உங்கள் Kinward-இல் {by} புதிதாக ஒருவரைச் சேர்த்துள்ளார்: அவர் {who}, அதாவது {role}.
      இறுதி முடிவு உங்களுடையது. இதில் சம்மதம் என்றால் எதுவும் செய்ய வேண்டாம்.
    hi: |
      आपके Kinward में {by} ने एक नया नाम जोड़ा है: {who}, यानी {role}।
      आख़िरी फ़ैसला आपका है। आपको यह ठीक लगे तो कुछ करने की ज़रूरत नहीं।

  elder_added:
    purpose: replies
    weighty: true
    slots: {who: contacts, role: role, by: adder}
    options: [thats_fine, remove_person]
    en: |
      Someone new has been listed on your Kinward by {by}: this is {who}, as {role}.
      They could add and remove people, as you can. They cannot join unless you say that it is fine.
    ta: |
      உங்கள் Kinward-இல் {by} புதிதாக ஒருவரைப் பட்டியலிட்டுள்ளார்: அவர் {who}, அதாவது {role}.
      உங்களைப் போலவே அவரும் ஆட்களைச் சேர்க்கவும் நீக்கவும் முடியும். நீங்கள் சம்மதித்தால் மட்டுமே அவர் சேர முடியும்.
    hi: |
      आपके Kinward में {by} ने एक नया नाम लिखवाया है: {who}, यानी {role}।
      आपकी तरह वे भी लोगों को जोड़ और हटा सकेंगे। आपकी हाँ के बिना वे जुड़ नहीं सकते।

  circle_news:
    purpose: replies
    courtesy: true
    slots: {who: names, change: change}
    en: "Kinward news about {who}, who {change}. To see everyone, send STATUS on WhatsApp."
    ta: "Kinward தகவல்: {who} அவர்கள் {change}. எல்லோரையும் பார்க்க WhatsApp-இல் STATUS என்று அனுப்புங்கள்."
    hi: "Kinward की सूचना: {who} जी {change}। सबको देखने के लिए WhatsApp पर STATUS भेजें।"

  organiser_news:
    purpose: updates
    slots: {who: names, change: change, missing: missing_list}
    en: |
      Kinward news about {who}, who {change}.
      Still missing: {missing}. To change anything, send MENU on WhatsApp.
    ta: |
      Kinward தகவல்: {who} அவர்கள் {change}.
      இன்னும் தேவை: {missing}. எதையாவது மாற்ற WhatsApp-இல் MENU என்று அனுப்புங்கள்.
    hi: |
      Kinward की सूचना: {who} जी {change}।
      अभी बाकी: {missing}। कुछ बदलना हो तो WhatsApp पर MENU भेजें।

  guardian_agreed:
    purpose: replies
    slots: {who: names}
    en: Kinward has been told by {who} that they are your legal guardian, and they have agreed to it for you. If you decide for yourself, send START or STOP on WhatsApp, and your own word will count.
    ta: உங்கள் சட்டப்படியான பாதுகாவலர் என்று கூறி {who} உங்கள் சார்பில் Kinward-க்குச் சம்மதித்துள்ளார். நீங்களே முடிவெடுப்பவர் என்றால் WhatsApp-இல் START அல்லது STOP அனுப்புங்கள்; உங்கள் சொல்லே செல்லும்.
    hi: आपका क़ानूनी अभिभावक होने की बात कहकर {who} ने आपकी ओर से Kinward को सहमति दी है। आप अपने फ़ैसले ख़ुद लेते हों तो WhatsApp पर START या STOP भेजें, आपकी ही बात मानी जाएगी।

  is_number_right:
    purpose: service
    slots: {who: names, number: number}
    options: ["yes", "no"]
    en: Please check each digit. The new number for {who} is {number}. Is that right?
    ta: ஒவ்வொரு இலக்கத்தையும் சரிபாருங்கள். இனி {who} அவர்களின் புதிய எண் {number}. இது சரியா?
    hi: हर अंक जाँच लें। अब {who} का नया नंबर {number} है। क्या यह सही है?

  may_number_change:
    purpose: replies
    at_once: true
    weighty: true
    slots: {who: names, by: adder, number: number}
    options: ["yes", "no"]
    en: |
      Kinward has been asked by {by} to change the number for {who} to {number}. Whoever holds that phone could then read and decide everything as you, and this phone would get nothing more.
      Is that your own new number?
    ta: |
      Kinward-இடம் {by} கேட்டிருப்பது: {who} அவர்களின் எண்ணை {number} என்று மாற்ற வேண்டும். அந்தத் தொலைபேசியை வைத்திருப்பவர் உங்கள் பெயரில் எல்லாம் படிக்கவும் முடிவெடுக்கவும் முடியும்; இந்த எண்ணுக்கு எதுவும் வராது.
      அது உங்கள் சொந்தப் புதிய எண்ணா?
    hi: |
      Kinward से {by} ने कहा है कि {who} का नंबर बदलकर {number} कर दें। फिर वह फ़ोन जिसके पास होगा, वह आपके नाम से सब पढ़ और तय कर सकेगा, और इस फ़ोन पर कुछ नहीं आएगा।
      क्या वह आपका अपना नया नंबर है?

  invite_new_number:
    purpose: service
    at_once: true
    slots: {who: names}
    options: ["yes", "no"]
    en: Kinward has been given this as the new number for {who}. If that is you, its messages and calls will come here, as you agreed before. Is that you, and do you agree?
    ta: இது {who} அவர்களின் புதிய எண் என்று Kinward-இடம் சொல்லப்பட்டுள்ளது. அது நீங்கள் என்றால், முன்பு சம்மதித்தபடி செய்திகளும் அழைப்புகளும் இங்கு வரும். அது நீங்கள்தானா, சம்மதமா?
    hi: Kinward को बताया गया है कि यह {who} का नया नंबर है। अगर वह आप हैं, तो पहले दी गई सहमति के अनुसार संदेश और फ़ोन यहाँ आएँगे। क्या वह आप हैं, और आपको मंज़ूर है?
