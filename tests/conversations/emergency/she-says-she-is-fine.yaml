households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {wait: 1m}
  - from: Lakshmi
    text: I'm fine
    expect: [{to: Ravi, has: [I am fine, False alarm]}, {to: Arun, has: I am fine}, {to: Lakshmi}]
  - {wait: 2m, never: {kind: call}}
  - {from: Lakshmi, text: false alarm, never: {has: closed}}
  - {wait: 59s, never: {kind: call}}
  - {wait: 1s, expect: [{to: Meena, kind: call}, {to: Arun, kind: call}]}
  - {from: Ravi, tap: 3, expect: [{to: Arun, has: false alarm}, {to: Meena, has: false alarm}]}
  - {wait: 1d, never: {}}
  # A red flag after "I'm fine" ends the hold at once.
  - {from: Lakshmi, text: I have chest pain}
  - {from: Lakshmi, text: I am fine}
  - {from: Lakshmi, text: I can't breathe, expect: [{to: Meena, kind: call}, {to: Arun, kind: call}]}
