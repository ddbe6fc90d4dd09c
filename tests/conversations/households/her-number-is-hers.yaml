households: ../households.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - {from: Arun, text: new number Lakshmi}
  - {from: Arun, text: "+919000000033"}
  - {from: Arun, tap: 1, expect: {to: Lakshmi, has: [Arun, "+919000000033"]}, never: {to: "+919000000033"}}
  - {from: "+919000000033", text: START, expect: {has: not registered}}
  - {from: Arun, text: remove Lakshmi, expect: {has: for the parent to decide}}
  - {from: Lakshmi, tap: 2, expect: {to: Arun, has: keeps the same number}, never: {to: "+919000000033"}}
  - {from: Arun, text: new number Lakshmi}
  - {from: Arun, text: "+919000000033"}
  - {from: Arun, tap: 1}
  - {wait: 2h, expect: {to: Priya, has: old phone has not agreed}, never: {to: "+919000000033"}}
  - {from: "+919000000001", text: chest pain, expect: {to: Ravi, kind: call}}
