# The closed list of reasons for an alarm. Each says what was reported, and none is a diagnosis.
labels:
  reason:
    withheld: {en: needs help, ta: உதவி தேவை, hi: मदद चाहिए}
    help: {en: a call for help, ta: உதவி கேட்டுள்ளார், hi: मदद की पुकार}
    no_answer: {en: rang Kinward and now does not answer, ta: Kinward-ஐ அழைத்தார்; இப்போது பதில் இல்லை, hi: Kinward को फ़ोन किया और अब जवाब नहीं मिल रहा}
    unclear_voice_note: {en: a voice note that we could not make out, ta: புரியாத குரல் செய்தி, hi: एक वॉइस नोट जो समझ नहीं आया}
    chest_pain: {en: chest pain, ta: நெஞ்சு வலி, hi: सीने में दर्द}
    breathing: {en: trouble breathing, ta: மூச்சுத் திணறல், hi: साँस लेने में तकलीफ़}
    self_harm: {en: thoughts of self-harm, ta: தன்னைத் துன்புறுத்திக்கொள்ளும் எண்ணம், hi: ख़ुद को नुकसान पहुँचाने के विचार}
    unwell: {en: seems unwell, ta: உடல்நிலை சரியில்லை போல் தெரிகிறது, hi: तबीयत ठीक नहीं लग रही}
