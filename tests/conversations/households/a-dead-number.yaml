households: ../households.csv
start: 2027-03-01T20:00:00+05:30
steps:
  - {fail: whatsapp, to: Ravi, code: 21211}
  - {fail: call, to: Ravi, code: 21211}
  - from: Lakshmi
    text: I have chest pain
    expect: [{to: Meena, kind: call}, {to: Arun, has: [no longer reach Ravi, number no longer works]}]
