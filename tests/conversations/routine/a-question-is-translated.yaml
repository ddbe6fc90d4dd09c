households: three-languages.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - from: Lakshmi
    text: நாளை 10:30 மணிக்கு கார் வருமா
    model:
      intent: question
      language: ta
      translations: {en: "Will the car come at 10:30 tomorrow?", hi: "क्या गाड़ी कल 10:30 बजे आएगी?"}
    expect:
      - {to: Lakshmi, count: 1}
      - {to: Priya, has: [கார் வருமா, "Translated by machine: Will the car come at 10:30"]}
  - {wait: 23h, expect: {to: Joseph, has: [கார் வருமா, "मशीन से अनुवाद: क्या गाड़ी"]}}
  - {from: Joseph, text: done}
  # A figure has changed, so the translation is thrown away.
  - from: Lakshmi
    text: 500 ரூபாய் கொடுக்கலாமா
    model: {intent: question, language: ta, translations: {en: "May I give 5000 rupees?"}}
    expect: {to: Priya, has: [500 ரூபாய், could not translate], lacks: "5000"}
  - {from: Priya, text: done}
  # The original is clinical and its translation is not, and then the other way round.
  - from: Lakshmi
    text: warfarin மாத்திரை போடலாமா
    model: {intent: question, language: ta, translations: {en: "May I have it?"}}
    expect: {to: Priya, has: read it on the status page}
    never: [{has: warfarin}, {has: May I have it}]
  - from: Lakshmi
    text: அதைப் போடலாமா
    model: {intent: question, language: ta, translations: {en: "May I take the insulin?"}}
    expect: {to: Priya, has: read it on the status page}
    never: {has: insulin}
  - {fail: model}
  - from: Lakshmi
    text: பால்காரர் எப்போ வருவார்
    expect: {to: Priya, has: [பால்காரர், could not translate]}
