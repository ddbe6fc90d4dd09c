households: ../households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, tap: 3}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Kauvery}
  - {from: Arun, text: she has been discharged}
  - {wait: 4h}
  - {from: Lakshmi, tap: 1}
  - {wait: 20h, expect: {to: Lakshmi, has: daily check-in}}
  - {from: Meena, text: Lakshmi has collapsed}
  - {from: Ravi, tap: 3}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Kauvery}
  - {wait: 1d, never: [{to: Lakshmi}, {has: look in}]}
  - {from: Arun, text: she has been discharged}
  - {wait: 23h30m, expect: {to: Lakshmi, has: daily check-in}, never: {has: Would you like}}
  - {from: Arun, text: stop check-ins, expect: {to: Arun, has: Sorry}}
  - {from: Lakshmi, text: stop asking me, expect: [{to: Lakshmi, has: has ended}, {to: Arun, has: silent day}]}
  - {wait: 2d, never: {to: Lakshmi}}
