households: ../two-homes.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain, expect: {to: Arun, has: Lakshmi / Raman}}
  - {from: Sarala, text: I can't breathe, expect: {to: Arun, has: Sarala}}
  - from: Arun
    text: "1"
    expect: [{to: Arun, has: could not tell}, {to: Arun, has: [Sarala, Can you take charge]}]
    never: {has: taking charge}
  - {from: Arun, text: "1", expect: {to: Gopal, has: taking charge}, never: {to: Ravi}}
  - {from: Priya, tap: 1, back: 1, expect: {to: Ravi, has: [Priya, taking charge]}, never: {to: Gopal}}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Kauvery, expect: {to: Ravi, has: "1. Lakshmi; 2. Raman"}}
  - {from: Ravi, text: Raman}
  # One of them is still at home.
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call, has: Temple Street}}
