labels:
  word:
    move:
      en: "{stands}. Next move: {mover}"
      ta: "{stands}. அடுத்துச் செய்ய வேண்டியவர்: {mover}"
      hi: "{stands}। अगला कदम: {mover}"
    move_by:
      en: "{stands}. Next move: {mover}, by {due}"
      ta: "{stands}. அடுத்துச் செய்ய வேண்டியவர்: {mover}; கெடு: {due}"
      hi: "{stands}। अगला कदम: {mover}, {due} तक"
    more_on_page:
      en: "and {count} more: send MY PAGE"
      ta: "மேலும் {count} உள்ளன: MY PAGE அனுப்புங்கள்"
      hi: "और {count} बाकी हैं: MY PAGE भेजें"

  mover:
    kinward: {en: Kinward, ta: Kinward சேவை, hi: Kinward सेवा}
    family: {en: the family, ta: குடும்பத்தினர், hi: परिवार}
    hospital: {en: the hospital, ta: மருத்துவமனை, hi: अस्पताल}
    insurer: {en: the insurer, ta: காப்பீட்டு நிறுவனம், hi: बीमा कंपनी}
    centre: {en: the centre, ta: பரிசோதனை மையம், hi: जाँच केंद्र}
    bank: {en: the bank, ta: வங்கி, hi: बैंक}

entries:
  status_and_matters:
    purpose: service
    courtesy: true
    slots: {matters: matter_list, elder: roll, nearby: roll, family: roll, missing: missing_list}
    en: |
      This is what is under way for {elder} just now:
      {matters}

      In an emergency I alert {nearby} nearby, and {family} in the family.
      Still missing: {missing}. Send MENU for more.
    ta: |
      இப்போது {elder} அவர்களுக்காக நடந்துகொண்டிருக்கும் வேலைகள் இவை:
      {matters}

      அவசரத்தில் அருகில் உள்ள {nearby} அவர்களையும், குடும்பத்தில் {family} அவர்களையும் அழைப்பேன்.
      இன்னும் தேவை: {missing}. மேலும் அறிய MENU அனுப்புங்கள்.
    hi: |
      अभी {elder} के लिए ये काम चल रहे हैं:
      {matters}

      इमरजेंसी में आस-पास {nearby} को और परिवार में {family} को सूचना जाती है।
      अभी बाकी: {missing}। और जानने के लिए MENU भेजें।
