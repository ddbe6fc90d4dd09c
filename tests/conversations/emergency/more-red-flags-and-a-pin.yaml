households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Lakshmi, text: chest pain is bad, never: {}}
  - from: Lakshmi
    text: I can't breathe
    expect: [{to: Arun, has: [new report, trouble breathing]}, {to: Ravi, has: new report}]
    never: [{kind: call}, {to: Ravi, has: breathing}]
  - from: Lakshmi
    pin: [13.0337, 80.2687]
    expect: {to: Ravi, has: "query=13.033700%2C80.268700"}
    never: {to: Meena}
  - {wait: 2m, expect: {to: Meena, has: "query=13.033700"}}
  - {from: Meena, text: I am with her. Ambulance not needed}
  # Hours later nobody has given an outcome, and Meena may have gone home.
  - {wait: 4h}
  - {from: Lakshmi, text: I have chest pain, expect: [{to: Lakshmi, has: "108"}, {to: Ravi, kind: call}]}
