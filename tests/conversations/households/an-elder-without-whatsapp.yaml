households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {fail: whatsapp, to: "+919000000031", code: 63024}
  - {from: Arun, text: add, expect: {has: Whom do you want to add}}
  - {from: Arun, text: Raman +91 90000 00031, expect: {has: Who are they}}
  - {from: Arun, tap: 3}
  - {from: Arun, tap: 1, expect: {to: Arun, has: will be invited once}}
  - from: Lakshmi
    tap: 1
    expect: [{to: Raman, kind: sms, lacks: [with a number, voice note]}, {to: Raman, kind: call, has: [Arun, press 1], lacks: voice note}]
  - from: Raman
    press: 1
    expect: [{to: Raman, kind: call, has: [Ravi, tell your neighbours, press 1]}, {to: Arun, has: [Raman, has agreed]}]
  - {from: Raman, press: 2, expect: {to: Raman, has: noted your choice}}
  - {wait: 5d, never: {}}
