entries:
  merged:
    purpose: replies
    slots: {news: merged_news}
    en: |
      Kinward kept this news for you, so as not to disturb you.
      {news}
      Send STATUS to see how things stand now.
    ta: |
      உங்களைத் தொந்தரவு செய்ய வேண்டாம் என்று Kinward இந்தத் தகவலை வைத்திருந்தது.
      {news}
      இப்போதைய நிலவரத்துக்கு STATUS என்று அனுப்புங்கள்.
    hi: |
      आपको परेशान न करने के लिए Kinward ने यह ख़बर रोक रखी थी।
      {news}
      अभी की स्थिति जानने के लिए STATUS लिखें।
