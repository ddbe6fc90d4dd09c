households: ../two-homes.csv
start: 2027-03-01T19:00:00+05:30
not_joined: [Lakshmi, Raman]
steps:
  - {fail: whatsapp, to: Lakshmi, code: 63024}
  - {from: Arun, text: invite Lakshmi}
  - {from: Arun, text: Iyer, expect: {to: Lakshmi, kind: call, has: Do you agree}}
  - {from: Lakshmi, press: 1, expect: {kind: call, has: ["1. Lakshmi; 2. Raman", number is 3, Press the number]}}
  - {from: Lakshmi, press: 3, expect: {to: Arun, has: has agreed, count: 2}}
