households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Arun, card: Vikram +919000000031}
  - {from: Arun, text: family}
  - {from: Arun, tap: 1, expect: {to: Lakshmi, has: [Vikram, Arun, last word]}}
  - {from: Vikram, text: "yes"}
  - {from: Vikram, text: remove Ravi, expect: {has: only the parent or the organiser}}
  - {from: Lakshmi, tap: 3, expect: [{to: Lakshmi, has: removed}, {to: Arun, has: [Vikram, removed]}]}
  - {from: Arun, card: Vicky +919000000031}
  - {from: Arun, tap: 2}
  - {from: Arun, tap: 1, expect: {has: only the parent can add them again}, never: {to: Vikram}}
  - {from: Lakshmi, text: hide my record from Arun, expect: {to: Lakshmi, has: [Arun, cannot see]}, never: {to: Arun}}
  - {from: Arun, text: give access}
  - {from: Arun, text: "1", never: [{has: /s/}, {to: Lakshmi}]}
  - {from: Arun, text: remove Lakshmi, expect: {has: for the parent to decide}}
  - {from: Arun, text: guardian, expect: {has: for the parent to decide}}
  - {from: Lakshmi, text: give access}
  - {from: Lakshmi, text: "1", expect: {to: Arun, has: /s/}}
