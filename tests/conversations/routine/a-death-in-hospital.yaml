households: ../households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - {from: Lakshmi, text: my sister died, expect: [{to: Lakshmi, has: noted}, {count: 1}]}
  - {wait: 1h1m, expect: {to: Lakshmi, has: check-in}}
  - from: Ravi
    text: Lakshmi aunty passed away at the hospital this morning
    expect: [{to: Ravi, has: [sorry, Priya]}, {to: Priya, has: [has died, Ravi +919000000002]}]
    never: {to: Arun}
  - {from: Priya, tap: 2, expect: {to: Priya, has: carry on}}
  - {wait: 1d, expect: {to: Lakshmi, has: check-in}, never: {has: died}}
  - {from: Ravi, text: She passed away at the hospital}
  - {wait: 20m, expect: {to: Joseph, has: has died}}
  - {from: Joseph, tap: 1, expect: [{to: Joseph, has: stay available}, {count: 1}]}
  - {wait: 8d, never: {}}
  - from: Arun
    text: Amma passed away. What about the insurance?
    expect: {to: Arun, has: Priya}
    never: [{to: Ravi}, {kind: call}]
