households: ../two-homes.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Arun, text: allergies, expect: {has: Which household}}
  - {from: Arun, text: Rao, expect: {has: [Sarala, allergies]}}
  - {from: Arun, text: penicillin, never: {has: Which household}}
  - {from: Arun, text: "yes", expect: {has: that is all}, never: {has: Which household}}
  - {from: Sarala, text: setup}
  - {from: Sarala, text: skip, expect: {has: Which medicines}}
  - {from: Sarala, text: sorbitrate for chest pain, expect: {has: ["108", for the record]}, never: {to: Gopal}}
  - {from: Sarala, tap: 2, expect: {has: not saved yet}}
  - {from: Sarala, tap: 1, expect: {has: illnesses}}
  - {wait: 5m, never: {}}
  # Silence is not "well".
  - {from: Sarala, text: angina, expect: {has: "108"}}
  - {wait: 61s, expect: {to: Gopal, kind: call}}
  - {from: Gopal, text: false alarm}
  - {from: Sarala, text: setup}
  - {from: Sarala, text: skip, expect: {has: illnesses}}
  - {from: Sarala, text: I have chest pain, expect: {to: Gopal, kind: call}}
