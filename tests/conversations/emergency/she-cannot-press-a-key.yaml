households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, rings: true}
  - {from: Lakshmi, text: hello}
  - {wait: 1m, expect: {to: Lakshmi, kind: call}}
  - {from: Lakshmi, text: yes please come, expect: {to: Ravi, kind: call}}
  - {from: Ravi, text: false alarm}
  - {from: Lakshmi, rings: true}
  - {wait: 50s}
  - {from: Lakshmi, rings: true}
  - {wait: 50s, never: {to: Ravi}}
  # She has a landline.
  - {fail: whatsapp, to: Lakshmi, code: 63003}
  - {fail: sms, to: Lakshmi, code: 30006}
  - {from: Lakshmi, rings: true, expect: [{to: Ravi, kind: call}, {to: Lakshmi, kind: call, has: Temple Street}]}
  - {from: Ravi, tap: 1, expect: {to: Lakshmi, kind: call, has: on my way}}
