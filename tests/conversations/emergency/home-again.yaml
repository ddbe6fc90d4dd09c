households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, tap: 3}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Kauvery}
  - {from: Arun, text: she has been discharged, expect: {to: Arun, has: neighbours again}}
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call, has: Temple Street}}
