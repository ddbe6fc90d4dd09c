households: ../no-staff.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - from: Ravi
    text: I think she has died
    expect: [{to: Ravi, has: "108"}, {to: Arun, has: EMERGENCY}]
    never: {to: Arun, has: died}
  - {from: Kavya, text: I am going}
  - {from: Ravi, text: she passed away at the hospital, expect: {to: Arun, has: ring Ravi}, never: {has: passed away}}
  - {from: Arun, text: done, expect: {to: Arun, has: start them again}, never: {has: died}}
  - {from: Arun, tap: 2, expect: {to: Arun, has: please confirm}}
  - {from: Arun, tap: 1, expect: [{to: Arun, has: told nobody}, {count: 1}]}
  - {wait: 8d, never: {}}
