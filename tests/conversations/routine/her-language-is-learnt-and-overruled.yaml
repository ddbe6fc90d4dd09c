households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - {from: Lakshmi, text: சரி, never: {}}
  - {from: Lakshmi, text: இன்று கோவிலுக்குப் போனேன் நல்லா இருக்கேன், expect: {has: noted}}
  - {from: Lakshmi, text: காலையில் இட்லி சாப்பிட்டேன், expect: {has: noted}}
  - {from: Lakshmi, text: பேரன் போன் செய்தான், expect: {has: நன்றி, lacks: noted}}
  - {from: Lakshmi, text: हिंदी में, expect: [{has: हिंदी में लिखेगा}, {count: 1}]}
  - {from: Lakshmi, text: இன்று நல்ல மழை, expect: {has: धन्यवाद}}
  - {from: Lakshmi, text: "English and Tamil please", expect: {has: [in English, தமிழில்]}}
  - {from: Lakshmi, text: voice please, expect: {has: prefer voice}}
  - {from: Lakshmi, text: "Where is my passbook?", expect: {to: Priya, has: prefer speaking}}
  - {from: Lakshmi, text: no voice, expect: {has: prefer writing}}
  - from: Lakshmi
    text: And where is my pen?
    expect: {to: Priya, has: [my pen, write to them]}
  - from: Lakshmi
    text: I have chest pain
    expect: {to: Lakshmi, has: [ambulance, "108", ஆம்புல]}
