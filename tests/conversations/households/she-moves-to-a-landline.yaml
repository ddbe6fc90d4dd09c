households: ../households.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - {fail: whatsapp, to: "+919000000033", code: 63024}
  - {from: Arun, text: new number Lakshmi}
  - {from: Arun, text: "+919000000033"}
  - {from: Arun, tap: 1}
  - {from: Lakshmi, tap: 1, expect: {to: "+919000000033", kind: call, has: do you agree}}
  - {from: "+919000000033", press: 1, expect: {to: Arun, has: now at the new number}}
  - {from: Arun, text: remove Lakshmi, expect: {has: for the parent to decide}}
