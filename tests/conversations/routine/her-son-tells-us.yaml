households: ../no-staff.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - {from: Ravi, text: my mother expired in hospital, never: {has: paused}}
  - {from: Arun, text: done}
  - {from: Arun, text: Amma passed away in hospital last night, expect: [{to: Arun, has: please confirm}, {count: 1}]}
  - {wait: 5h, never: [{to: Lakshmi}, {has: died}]}
  - {from: Arun, tap: 1, expect: {to: Arun, has: automatic payment}}
  - {wait: 3d, never: [{to: Lakshmi}, {has: died}, {has: digest}]}
