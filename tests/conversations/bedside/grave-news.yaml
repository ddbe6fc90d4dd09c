households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - from: *doctor
    text: The scan shows cancer that has spread
    expect: {to: *doctor, has: [may be hard news, Lakshmi]}
    never: [{to: Arun}, {to: Kavya}]
  - from: *doctor
    tap: 2
    expect: [{to: Arun, kind: call, has: ring them}, {to: Arun, kind: whatsapp, has: "+919000000500"}]
    never: [{to: Arun, has: cancer}, {to: Kavya}]
  # It is just after three in the morning for Kavya.
  - {wait: 4m, expect: {to: Kavya, kind: call}, never: [{to: Ravi}, {has: cancer}]}
  - {from: Kavya, press: "1", expect: {to: *doctor, has: Expect a call about Lakshmi from Kavya}}
  - {from: Kavya, text: done}
  - {wait: 2h, never: {kind: call}}
  - {from: *doctor, text: ring me on 044 2829 3333, expect: {to: Arun, kind: whatsapp, has: "+914428293333"}}
  - {from: Arun, tap: 2, expect: {to: Kavya, kind: call}}
