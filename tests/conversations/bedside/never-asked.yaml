households: households.csv
start: 2027-03-01T03:00:00+05:30
not_joined: Lakshmi
steps:
  - {from: Arun, text: wallet card, expect: {to: Arun, has: not yet agreed}}
  - {from: Arun, text: release summary, expect: {to: Arun, has: not yet agreed}}
  - {from: Ravi, text: Aunty has collapsed}
  - {from: Ravi, text: I am with her, expect: {to: Arun, has: you can release it}}
  - {from: Ravi, text: release summary, expect: {to: Ravi, has: That is for family}}
  - {from: Arun, tap: 1, expect: {to: Ravi, has: Arun has released the summary}}
  - {from: &doctor "+919000000500", scans: Ravi, expect: {to: *doctor, has: family of Lakshmi}}
  - {from: *doctor, text: It was low sugar, expect: {to: Arun, has: /s/}, never: {has: sugar}}
  - {from: Ravi, text: false alarm, expect: {to: *doctor, has: the case is closed}}
