households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {fail: store}
  - {from: Arun, text: good morning, never: {}}
  - from: Lakshmi
    text: I have chest pain
    expect:
      - {to: Lakshmi, has: "108"}
      - {to: Priya, kind: call, has: store is down}
      - {to: Priya, kind: sms, has: "+919000000001"}
    never: {to: Ravi}
  - {from: Lakshmi, text: chest pain, expect: {to: Lakshmi, has: "108"}, never: {to: Priya}}
  - {from: Meena, rings: true, expect: [{to: Meena, kind: call, has: 1 0 8}, {to: Priya, kind: call}]}
  - {wait: 10m, never: {}}
  - {restore: store, expect: [{to: Ravi, kind: call, count: 1}, {to: Arun, has: chest pain}]}
