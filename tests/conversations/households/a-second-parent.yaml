households: ../households.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - {from: Lakshmi, text: hide my record from Arun}
  - {from: Arun, card: Raman +919000000031}
  - {from: Arun, text: parent}
  - {from: Arun, tap: 1, expect: {to: Lakshmi, has: [Raman, cannot join unless]}, never: {to: Raman}}
  - {from: Raman, text: START, expect: {has: must agree first}}
  - {from: Arun, text: invite Raman, expect: {has: must agree first}}
  - {from: Lakshmi, tap: 1, expect: {to: Raman, has: Do you agree}}
  - {from: Raman, tap: 1}
  - {from: Raman, tap: 1}
  - {from: Raman, text: hide my record from Arun}
  - {from: Raman, text: give access}
  - {from: Raman, text: "1", never: [{has: /s/}, {to: Lakshmi}]}
  - {from: Lakshmi, text: give access}
  - {from: Lakshmi, text: "1", expect: {to: Raman, has: Arun}, never: {has: /s/}}
  - {from: Raman, text: approve, expect: {to: Arun, has: /s/}}
