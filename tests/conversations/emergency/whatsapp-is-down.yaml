households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {fail: whatsapp}
  - {fail: model}
  - from: Lakshmi
    text: I have chest pain
    expect:
      - {to: Lakshmi, kind: sms, has: "108"}
      - {to: Ravi, kind: sms, lacks: reply}
      - {to: Ravi, kind: call, count: 1}
      - {to: Meena, kind: call}
      - {to: Arun, kind: sms, has: Reply with a number}
    never: {kind: whatsapp}
  - {from: Arun, text: "1", channel: sms, expect: {to: Ravi, kind: sms, has: taking charge}}
  - {from: Ravi, press: 1, expect: [{to: Ravi, kind: call, has: Tell Kinward when you are there}]}
  - {from: Ravi, press: 1, expect: {to: Arun, kind: sms, has: [Ravi, there now]}}
