households: ../households.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - from: Ravi
    text: Aunty has been vomiting since morning, 5 times
    expect: [{to: Priya, has: ring within the hour}, {to: Arun, has: may be unwell}]
  - {wait: 59m, expect: [{to: Joseph}, {to: Meena}], never: {kind: call}}
  - {wait: 1m, expect: {to: Ravi, kind: call, has: look in}}
  - {from: Ravi, tap: 1}
  - {from: Ravi, tap: 2, expect: [{to: Ravi, has: "108"}, {to: Arun, has: EMERGENCY}, {to: Meena, kind: call}]}
  - {from: Ravi, text: safe at home}
  - {from: Ravi, tap: 2}
  - {wait: 1d, never: {}}
