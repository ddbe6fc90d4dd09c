households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Meena, text: I am with her}
  - {from: Meena, text: at hospital}
  - {wait: 30m, expect: {kind: task, has: which hospital}}
  - {wait: 2d}
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call, has: Temple Street}}
