households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Arun, text: STOP, channel: sms}
  - {fail: sms, to: Arun, code: 21610}
  - {from: Arun, text: emergencies only}
  - {fail: whatsapp, to: Arun}
  - {from: Lakshmi, text: I have chest pain, expect: {to: Arun, kind: call}}
  - {wait: 5m, expect: {to: Arun, kind: call}}
