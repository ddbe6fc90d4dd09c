labels:
  paper:
    referral: {en: a referral, ta: பரிந்துரைக் கடிதம், hi: रेफ़रल}
    scan: {en: an ECG or scan, ta: ஈசிஜி அல்லது ஸ்கேன், hi: ईसीजी या स्कैन}
    insurer_letter: {en: an insurer's letter, ta: காப்பீட்டு நிறுவனக் கடிதம், hi: बीमा कंपनी का पत्र}
    # Kinward never breaks that news.
    death_summary: {en: a hospital paper, ta: மருத்துவமனை ஆவணம், hi: अस्पताल का काग़ज़}
