# The closed list of reasons for an alarm. Each says what was reported, and none is a diagnosis.
labels:
  reason:
    withheld: {en: needs help, ta: உதவி தேவை, hi: मदद चाहिए}
    help: {en: a call for help, ta: உதவி கேட்டுள்ளார், hi: मदद की पुकार}
    no_answer: {en: rang Kinward and now does not answer, ta: Kinward-ஐ அழைத்தார்; இப்போது பதில் இல்லை, hi: Kinward को फ़ोन किया और अब जवाब नहीं मिल रहा}
    unclear_voice_note: {en: a voice note that we could not make out, ta: புரியாத குரல் செய்தி, hi: एक वॉइस नोट जो समझ नहीं आया}

    # Given by the red-flag table.
    not_breathing: {en: may not be breathing, ta: மூச்சு இல்லாமல் இருக்கலாம், hi: शायद साँस नहीं आ रही}
    unresponsive: {en: not responding, ta: கூப்பிட்டாலும் அசைவு இல்லை, hi: पुकारने पर कोई हरकत नहीं}
    choking: {en: choking, ta: தொண்டையில் அடைப்பு, hi: गले में कुछ अटका है}
    self_harm: {en: thoughts of self-harm, ta: தன்னைத் துன்புறுத்திக்கொள்ளும் எண்ணம், hi: ख़ुद को नुकसान पहुँचाने के विचार}
    chest_pain: {en: chest pain, ta: நெஞ்சு வலி, hi: सीने में दर्द}
    breathing: {en: trouble breathing, ta: மூச்சுத் திணறல், hi: साँस लेने में तकलीफ़}
    stroke_signs: {en: "a change in face, speech, sight or strength", ta: "முகம், பேச்சு, பார்வை அல்லது கைகால் பலத்தில் மாற்றம்", hi: "चेहरे, बोली, नज़र या हाथ-पैर की ताक़त में बदलाव"}
    seizure: {en: a fit, ta: வலிப்பு, hi: दौरा या झटके}
    swelling: {en: swelling of the face or throat, ta: முகம் அல்லது தொண்டை வீக்கம், hi: चेहरे या गले में सूजन}
    bleeding: {en: bleeding or signs of it, ta: இரத்தப்போக்கு அல்லது அதன் அறிகுறி, hi: ख़ून बहना या उसके संकेत}
    poisoning: {en: "too many tablets, poison or a venomous bite", ta: "அதிக மாத்திரை, விஷம் அல்லது விஷக்கடி", hi: "ज़्यादा गोलियाँ, ज़हर या ज़हरीले जीव का काटना"}
    collapse: {en: fainted or collapsed, ta: மயங்கி விழுந்துள்ளார், hi: बेहोशी या अचानक गिर पड़ना}
    not_getting_up: {en: not getting up, ta: எழுந்திருக்கவில்லை, hi: उठ नहीं रहे हैं}
    head_injury: {en: a blow to the head, ta: தலையில் அடி, hi: सिर पर चोट}
    bad_fall: {en: a fall that needs help now, ta: கீழே விழுந்துள்ளார்; உடனே உதவி தேவை, hi: गिरने के बाद तुरंत मदद चाहिए}
    injury: {en: an accident or injury, ta: விபத்து அல்லது காயம், hi: दुर्घटना या चोट}
    burn: {en: a burn, ta: தீக்காயம், hi: जलने की चोट}
    confusion: {en: confused or very drowsy, ta: குழப்பம் அல்லது அரை மயக்கம், hi: उलझन या बहुत सुस्ती}
    worst_headache: {en: a sudden or very bad headache, ta: திடீர் அல்லது கடும் தலைவலி, hi: अचानक या बहुत तेज़ सिरदर्द}
    fever_and_worse: {en: signs of being very ill, ta: உடல்நிலை மிக மோசமாக இருப்பதன் அறிகுறிகள், hi: तबीयत बहुत बिगड़ने के संकेत}
    belly_pain: {en: severe belly pain, ta: கடும் வயிற்று வலி, hi: पेट में तेज़ दर्द}
    severe_pain: {en: pain with other worrying signs, ta: வலியுடன் கவலை தரும் அறிகுறிகள், hi: दर्द के साथ चिंता वाले लक्षण}
    dangerous_reading: {en: a reading or signs that need help now, ta: உடனே உதவி தேவைப்படும் அளவு அல்லது அறிகுறி, hi: ऐसी रीडिंग या लक्षण जिसमें तुरंत मदद चाहिए}
    fall: {en: a fall, ta: கீழே விழுந்துள்ளார், hi: गिरने की ख़बर}
    worrying_reading: {en: a worrying reading, ta: கவலை தரும் பரிசோதனை அளவு, hi: चिंता वाली रीडिंग}
    fever: {en: fever, ta: காய்ச்சல், hi: बुख़ार}
    vomiting: {en: vomiting or loose motions, ta: வாந்தி அல்லது வயிற்றுப்போக்கு, hi: उल्टी या दस्त}
    medicine: {en: a medicine missed or wrongly taken, ta: மருந்து தவறியது அல்லது தவறாக எடுக்கப்பட்டது, hi: दवा छूट गई या ग़लत ली गई}
    not_eating: {en: not eating or drinking, ta: சாப்பிடவோ குடிக்கவோ இல்லை, hi: खाना-पीना बंद है}
    wound: {en: a wound that looks worse, ta: புண் மோசமாகத் தெரிகிறது, hi: घाव बिगड़ता दिख रहा है}
    leg_swelling: {en: a swollen leg, ta: கால் வீக்கம், hi: पैर में सूजन}
    not_answering: {en: cannot be reached, ta: தொடர்புகொள்ள முடியவில்லை, hi: संपर्क नहीं हो पा रहा}
    unwell: {en: seems unwell, ta: உடல்நிலை சரியில்லை போல் தெரிகிறது, hi: तबीयत ठीक नहीं लग रही}
