households: ../households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, tap: 3}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Kauvery}
  - {from: Arun, text: she has been discharged}
  - {wait: 3h1m, expect: {to: Lakshmi, has: [two weeks, "9:00 am"]}}
  - {from: Lakshmi, text: "yes", expect: {to: Lakshmi, has: STOP CHECK-INS}}
  - {wait: 19h57m, expect: {to: Arun, has: DAILY DIGEST}, never: {to: Lakshmi}}
  - {wait: 4m, expect: [{to: Lakshmi, count: 1}, {to: Lakshmi, has: [feel, medicines, new]}]}
  - {from: Lakshmi, tap: 1, expect: {to: Lakshmi, has: noted}}
  - {wait: 1d, expect: [{to: Lakshmi, has: check-in}, {count: 1}]}
  - {from: Lakshmi, text: Slept well and took my tablets, expect: [{has: noted}, {count: 1}]}
  - {wait: 1d}
  - {from: Lakshmi, tap: 3, expect: [{to: Lakshmi, has: ring}, {to: Priya, has: Lakshmi}]}
  - {from: Priya, text: all well}
  - {wait: 1d}
  - {from: Lakshmi, text: nenju vali, expect: {to: Ravi, has: EMERGENCY}}
  - {from: Ravi, tap: 3}
  - {from: Ravi, text: false alarm}
  - {wait: 1d, expect: {to: Lakshmi, has: check-in}}
  - {from: Lakshmi, text: away until 15 March, expect: {to: Lakshmi, has: Monday 15/03}}
  - wait: 8d23h
    expect: {to: Arun, count: 1, has: [weekly, Came home, "Check-ins answered: 5"]}
    never: {to: Lakshmi}
  - {wait: 1h, expect: {to: Lakshmi, has: daily check-in}}
  - {from: Lakshmi, tap: 1}
  - {wait: 1d, expect: [{to: Lakshmi, count: 1}, {to: Lakshmi, has: are over}]}
  - {wait: 3d, never: {}}
