# To a bound phone with two patients, or a household of its own. Only a whole answer places a note.

labels:
  word:
    as_clinician: {en: "{name}, my patient", ta: "{name}, என் நோயாளி", hi: "{name}, मेरे मरीज़"}
    as_member: {en: "{name}, as one of that household", ta: "{name}, அந்த வீட்டைச் சேர்ந்தவராக", hi: "{name}, उस घर के सदस्य के नाते"}
    as_staff: {en: my work for Kinward, ta: Kinward-க்கான என் பணி, hi: Kinward का मेरा काम}

entries:
  which_patient:
    <<: &asking {purpose: service, courtesy: true, urgent: true, weighty: true}
    slots: {time: time, choices: text}
    en: |
      Whom is your message of {time} for? It has not gone to anyone yet. {choices}.
      > Reply with the number.
    ta: |
      நீங்கள் {time} மணிக்கு அனுப்பிய செய்தி யாருக்கானது? இன்னும் யாருக்கும் செல்லவில்லை. {choices}.
      > எண்ணை அனுப்புங்கள்.
    hi: |
      आपका {time} का संदेश किसके लिए है? वह अभी किसी को नहीं गया है। {choices}।
      > नंबर लिखकर भेजें।

  which_patient_now:
    <<: *asking
    slots: {time: time, choices: text}
    en: |
      If someone at home needs help, call 108 now. Whom is your message of {time} for? {choices}.
      > Reply with the number, or in a minute Kinward will treat it as being about your own household.
    ta: |
      வீட்டில் யாருக்காவது உதவி தேவை என்றால் இப்போதே 108-ஐ அழையுங்கள். {time} மணிக்கு அனுப்பிய செய்தி யாருக்கானது? {choices}.
      > எண்ணை அனுப்புங்கள்; இல்லையெனில் ஒரு நிமிடத்தில் அது உங்கள் வீட்டைப் பற்றியது என்று Kinward எடுத்துக்கொள்ளும்.
    hi: |
      घर पर किसी को मदद चाहिए तो अभी 108 पर फ़ोन करें। आपका {time} का संदेश किसके लिए है? {choices}।
      > नंबर लिखकर भेजें, वरना एक मिनट में Kinward इसे आपके अपने घर की बात मानेगा।

  whose_paper_and_why:
    <<: *asking
    slots: {time: time, choices: text}
    en: |
      Whose paper is this, and what for? Your photo of {time} is not filed yet. {choices}.
      > Reply with the number.
    ta: |
      இது யாருடைய ஆவணம், எதற்காக? {time} மணிக்கு அனுப்பிய படம் இன்னும் சேர்க்கப்படவில்லை. {choices}.
      > எண்ணை அனுப்புங்கள்.
    hi: |
      यह काग़ज़ किसका है, और किसलिए? आपकी {time} की फ़ोटो अभी दर्ज नहीं हुई है। {choices}।
      > नंबर लिखकर भेजें।
