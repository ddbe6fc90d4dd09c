households: ../households.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - {fail: whatsapp, to: "+12025550188", code: 21211}
  - {fail: sms, to: "+12025550188", code: 21211}
  - {fail: call, to: "+12025550188", code: 21211}
  - {from: Arun, text: new number Arun}
  - {from: Arun, text: "+12025550188"}
  - {from: Arun, tap: 1, expect: {to: Arun, has: keeps the same number}, never: {kind: task}}
  - {from: Lakshmi, text: chest pain, expect: {to: "+12025550101"}}
