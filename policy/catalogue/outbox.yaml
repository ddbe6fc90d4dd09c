entries:
  merged:
    purpose: replies
    slots: {news: merged_news}
    en: |
      Kinward kept these for you, to send as one message.
      {news}
      Send STATUS to see how things stand now.
    ta: |
      இவற்றை ஒரே செய்தியாக அனுப்ப Kinward வைத்திருந்தது.
      {news}
      இப்போதைய நிலவரத்துக்கு STATUS என்று அனுப்புங்கள்.
    hi: |
      Kinward ने ये बातें एक साथ भेजने के लिए रखी थीं।
      {news}
      अभी की स्थिति जानने के लिए STATUS लिखें।
