households: ../shared-phones.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: Sarala
    text: I have chest pain
    expect: [{to: Sarala, has: 7 Lake Road}, {to: Gopal, kind: call}, {to: Sarala, has: Which household}]
  - {wait: 90s, never: [{to: Vinod}, {has: Hill Road}]}
  - {from: Divya, text: I am with her}
  - {from: Divya, text: at hospital}
  - {from: Divya, text: Kauvery}
  - {from: Divya, text: Mohan}
  - {from: Mohan, text: I can't breathe, expect: {to: Divya, has: Mohan is in hospital}, never: {to: Gopal}}
  - {from: Mohan, text: I am back home, expect: [{to: Mohan, has: 7 Lake Road}, {to: Gopal, kind: call}]}
