households: staff-only.csv
founded: Iyer
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: "+12025550101", joins: Iyer, expect: {has: [Which language, भाषा, மொழி]}}
  - {from: "+12025550199", joins: Iyer, expect: {has: has been used}}
  - {from: "+12025550101", text: English, expect: {has: Do you agree, lacks: சம்மதமா}}
  - {from: "+12025550101", tap: 1, expect: {has: What is your name}}
  - {from: "+12025550101", text: My name is Arun, expect: {has: Whom should Kinward look after}}
  - {from: Arun, card: Lakshmi +919000000001, expect: {has: ["+919000000001", Which language]}}
  - from: Arun
    text: Tamil
    expect: [{to: Lakshmi, kind: whatsapp, has: [Arun, சம்மதமா]}, {to: Arun, has: another parent}]
  - {from: Arun, text: "no", expect: {has: home address}}
  - {from: Arun, pin: [13.03, 80.27], expect: {has: pin is saved}}
  - {from: Arun, text: "12 Temple Street\nMylapore", expect: {has: "12 Temple Street, Mylapore"}}
  - {from: Arun, text: "yes", expect: {has: Who lives nearby}}
  - {from: Arun, text: Ravi 90000 0002, expect: {has: one whole number}}
  - {from: Arun, text: 90000 00002, expect: {has: "+919000000002"}}
  - {from: Arun, tap: 1, expect: {to: Ravi, has: [Arun, Lakshmi, Do you agree]}}
  # He is called away. A question is no answer, and an hour later nothing is.
  - {from: Arun, text: "status?", expect: {has: [nobody nearby has agreed yet, allergies]}}
  - {wait: 61m, expect: {to: Arun, has: [paused, Send SETUP]}}
  - {from: Ravi, tap: 1, expect: [{to: Ravi, has: contact card, count: 2}, {to: Arun, has: [Ravi, has agreed]}]}
  - {from: Ravi, text: "yes", expect: {to: Ravi, kind: call, has: test call}}
  - {from: Ravi, press: 1}
  - {from: Lakshmi, tap: 1, expect: [{to: Lakshmi, has: "Arun, Ravi"}, {to: Arun, has: [Lakshmi, has agreed]}]}
  - {from: Lakshmi, text: ஆம், expect: {to: Lakshmi, has: சோதனை அழைப்பு}}
  - {from: Arun, text: setup, expect: {has: another relative}}
  - {from: Arun, text: Kavya +44 7400 123456}
  - {from: Arun, tap: 1, expect: [{to: Kavya, has: Do you agree}, {to: Lakshmi, has: [Kavya, Arun]}]}
  - {from: Arun, text: skip, expect: {has: [Lakshmi, allergies]}}
  - {from: Arun, text: none, expect: {has: Which medicines}}
  - {from: Arun, text: warfarin}
  - {from: Arun, tap: 1, expect: {has: illnesses}, never: {kind: task}}
  - {from: Arun, text: "she had a stroke in 2019, chest pain sometimes", never: {to: Ravi}}
  - {from: Arun, text: save, expect: {has: health policy}, never: {to: Ravi}}
  - {from: Arun, text: Star Health, expect: {has: Star Health}}
  - {from: Arun, tap: 1, expect: {has: "Still missing: nothing"}}
  - {from: Lakshmi, text: nenju vali, expect: [{to: Ravi, kind: call, has: "12 Temple Street, Mylapore"}, {to: Arun}], never: {to: Kavya}}
