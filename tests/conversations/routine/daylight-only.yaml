households: ../households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - {from: Lakshmi, text: check in at 3pm, expect: {has: from 7 to 11}}
  - {from: Lakshmi, text: check in at 11, expect: {has: "11:00 am"}}
  - {from: Lakshmi, text: silence 4 7 10}
  - {wait: 10h1m, expect: {to: Lakshmi, kind: call}}
  - {wait: 13h55m, never: [{to: Ravi}, {to: Lakshmi}]}
  - {wait: 10m, expect: {to: Ravi, has: look in}}
