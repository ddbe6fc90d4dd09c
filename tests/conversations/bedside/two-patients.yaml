households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: Divya, text: QR, expect: [{to: Divya, has: scan the QR}]}
  - {from: *doctor, scans: Divya, expect: {to: *doctor, has: family of Sarala}}
  - from: *doctor
    text: Breathless at night, better on oxygen
    expect: {to: *doctor, has: ["1. Lakshmi", "2. Sarala"], count: 1}
    never: [{to: Arun}, {to: Divya}, {has: "108"}]
  - {from: *doctor, text: Get an ECG, never: [{to: Arun}, {to: Divya}]}
  - from: *doctor
    text: "2"
    expect: [{to: Divya, has: better on oxygen}, {to: *doctor, has: note on Sarala}, {to: *doctor, has: Whom is your message}]
    never: [{to: Arun}, {has: ECG}, {to: Gopal}]
  - from: *doctor
    text: Lakshmi
    expect: [{to: Arun, has: Get an ECG}, {to: *doctor, has: "Lakshmi seems to order: ECG"}]
    never: {to: Divya}
  - {from: *doctor, tap: 3, expect: {to: *doctor, has: will not act on that for Lakshmi}}
  - {from: *doctor, text: Sugar is high}
  - {wait: 16m, expect: {to: *doctor, has: was not confirmed, count: 2}, never: {has: Sugar}}
  - {from: *doctor, text: STOP, expect: {to: *doctor, has: you sent STOP, count: 2}}
  - {from: *doctor, scans: Divya, expect: {to: *doctor, has: family of Sarala}}
