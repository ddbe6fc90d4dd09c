labels:
  word:
    someone: {en: Someone, ta: ஒருவர், hi: कोई}
    not_on_record: {en: not on record, ta: பதிவில் இல்லை, hi: दर्ज नहीं है}
    reply_with_number: {en: "Reply with a number:", ta: "எண்ணை அனுப்புங்கள்:", hi: "नंबर लिखकर भेजें:"}
    press_if_heard:
      en: Press 1 if you have heard this.
      ta: இதைக் கேட்டுவிட்டீர்கள் என்றால் 1 அழுத்துங்கள்.
      hi: आपने यह सुन लिया हो तो 1 दबाएँ।
    press:
      en: "For '{option}', press {key}."
      ta: "'{option}' என்றால், {key} அழுத்துங்கள்."
      hi: "'{option}' के लिए {key} दबाएँ।"

options:
  "yes": {en: "Yes", ta: ஆம், hi: हाँ, means: "yes"}
  "no": {en: "No", ta: இல்லை, hi: नहीं, means: "no"}
  cant:
    en: I can't
    ta: என்னால் முடியாது
    hi: मुझसे नहीं होगा
    means: "no"
    words:
      [cant, cannot, can not, cant go, cannot go, cant come, cannot come, cant make it, not going,
       not coming, unable, unable to go, not able to go, not possible, out of town, out of station,
       not in town, not at home, away, cant take it,
       முடியாது, போக முடியாது, வர முடியாது, என்னால முடியாது, என்னால் போக முடியாது, ஊரில் இல்லை, ஊர்ல இல்ல,
       mudiyathu, mudiyadhu, poga mudiyathu, poga mudiyadhu, vara mudiyathu, vara mudiyadhu,
       ennala mudiyathu, ennala mudiyadhu, oorla illa,
       नहीं जा सकता, नहीं जा सकती, नहीं आ सकता, नहीं आ सकती, नहीं जा पाऊँगा, नहीं जा पाऊँगी, शहर से बाहर,
       nahi ja sakta, nahi ja sakti, nahi jaa sakta, nahi jaa sakti, nahi aa sakta, nahi aa sakti,
       nahi ja paunga, nahi ja paungi, nahi hoga, shahar se bahar]

entries:
  key_noted:
    purpose: service
    courtesy: true
    urgent: true
    en: Thank you. Kinward has noted your answer.
    ta: நன்றி. உங்கள் பதிலை Kinward பதிவு செய்துவிட்டது.
    hi: धन्यवाद। Kinward ने आपका जवाब दर्ज कर लिया है।

  key_lost:
    purpose: help
    courtesy: true
    urgent: true
    en: Kinward could not record your answer. If someone needs help, please go if you can, and call 108.
    ta: உங்கள் பதிலை Kinward பதிவு செய்ய முடியவில்லை. யாருக்காவது உதவி தேவை என்றால், முடிந்தால் செல்லுங்கள்; 108-ஐ அழையுங்கள்.
    hi: Kinward आपका जवाब दर्ज नहीं कर पाया। किसी को मदद चाहिए तो हो सके तो जाएँ, और 108 पर फ़ोन करें।

  question_closed:
    purpose: service
    courtesy: true
    en: That question is already closed, so nothing has changed. If someone needs help now, call 108.
    ta: அந்தக் கேள்வி ஏற்கெனவே முடிந்துவிட்டது; எதுவும் மாறவில்லை. இப்போது உதவி தேவை என்றால் 108-ஐ அழையுங்கள்.
    hi: वह सवाल पहले ही बंद हो चुका है, इसलिए कुछ नहीं बदला। अभी किसी को मदद चाहिए तो 108 पर फ़ोन करें।

  answer_unclear:
    purpose: service
    courtesy: true
    en: Kinward could not tell what that answers, so nothing has changed. Please answer the question that comes with this.
    ta: அது எதற்கான பதில் என்று Kinward-க்குப் புரியவில்லை; எதுவும் மாறவில்லை. இதனுடன் வரும் கேள்விக்குப் பதில் அளியுங்கள்.
    hi: Kinward समझ नहीं पाया कि यह किसका जवाब है, इसलिए कुछ नहीं बदला। कृपया इसके साथ आए सवाल का जवाब दें।
