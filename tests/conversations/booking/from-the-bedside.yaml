households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: *doctor, text: Please get an echo}
  # It is only a proposal until the doctor confirms it.
  - {wait: 12m, never: {has: Where shall Kinward}}
  - {from: *doctor, tap: 1, expect: {to: *doctor, has: Can Lakshmi travel}}
  - {from: *doctor, tap: 1}
  - {wait: 1m, expect: {to: Arun, has: [Where shall Kinward, a visit to Palai, "the hospital, will arrange it"], lacks: echo}}
  - {from: Arun, text: option 1, expect: {to: Priya, has: ring and book it}}
  - {from: Priya, tap: 1}
  - {from: Priya, tap: 1}
  - {from: Priya, text: Wednesday 11 am, expect: {to: Arun, has: Confirmed for}}
  - {from: *doctor, text: Cancel the echo}
  - {from: *doctor, tap: 1, expect: {to: Priya, has: ring and cancel it}, never: {has: The centre knows}}
