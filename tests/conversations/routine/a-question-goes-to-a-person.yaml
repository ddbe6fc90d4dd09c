households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - from: Lakshmi
    text: when is the plumber coming
    expect:
      - {to: Lakshmi, count: 1}
      - {to: Lakshmi, has: passed your message}
      - {kind: task, to: Priya}
      - {to: Priya, has: [Lakshmi +919000000001, when is the plumber coming], lacks: translat}
  - from: Lakshmi
    text: Kindly send the gas man also
    expect: [{to: Lakshmi, count: 1}, {to: Priya, count: 1}, {to: Priya, has: gas man}]
    never: {kind: task}
  - {wait: 23h, expect: {to: Joseph, has: plumber}}
  - {from: Joseph, text: done, expect: {to: Joseph, has: closed}}
  - from: Arun
    text: Should she go on with warfarin 5 mg?
    expect: [{to: Arun, has: passed your message}, {to: Priya, has: read it on the status page}]
    never: {has: warfarin}
