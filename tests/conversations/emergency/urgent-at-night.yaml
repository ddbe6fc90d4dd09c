households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  # The staff are asleep, and it is afternoon in New York.
  - from: Lakshmi
    text: fever since 3 days, not coming down
    expect: [{to: Lakshmi, has: within the hour}, {to: Arun, has: ["+919000000001", Can you]}, {kind: task}]
    never: [{to: Priya}, {to: Ravi}, {kind: call}, {has: fever}]
  - {wait: 14m, never: {}}
  - {wait: 1m, expect: {to: Priya, has: ring within the hour}}
  - {from: Priya, tap: 1, expect: {to: Priya, has: No answer}}
  - {wait: 20m, never: {}}
  - from: Priya
    tap: 2
    expect: [{to: Ravi, kind: call, has: [look in, Temple Street]}, {to: Arun, has: look in}]
  - {from: Ravi, press: 2, expect: {to: Meena, kind: call}}
  - {from: Meena, tap: 1}
  - {from: Meena, tap: 1, expect: {to: Arun, has: [is over, Meena]}}
  - {wait: 1d, never: {}}
