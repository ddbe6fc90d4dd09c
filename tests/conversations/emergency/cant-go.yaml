households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, press: 2, expect: [{to: Meena, kind: call}, {to: Ravi, has: not ring you again}]}
  - {from: Meena, text: "Sorry, out of town", expect: {to: Arun, kind: call}}
  - {from: Arun, text: "2", expect: {to: Priya, kind: call}}
  - {from: Priya, tap: 2, expect: {to: Joseph, kind: call}}
  - {wait: 2h, expect: {to: Joseph, kind: call}, never: [{to: Ravi}, {to: Meena}, {to: Arun}, {to: Priya}]}
  # He changes his mind, with a button from two hours ago.
  - {from: Ravi, tap: 1, expect: {to: Arun, has: [Ravi, on my way]}}
  - from: Ravi
    text: false alarm
    expect: [{to: Meena, has: false alarm}, {to: Arun, has: false alarm}, {to: Joseph, has: false alarm}]
  - {from: Meena, tap: 1, expect: [{to: Meena, has: already closed}, {count: 1}]}
  - {wait: 2d, never: {}}
