households: ../no-staff.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - {from: Arun, text: Appa passed away in hospital, expect: {to: Arun, has: please confirm}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: automatic payment}}
  - {from: Arun, tap: 2, expect: [{to: Arun, has: carry on}, {to: Arun, has: put right}]}
  - {wait: 1h1m, expect: {to: Lakshmi, count: 1}}
