households: ../two-homes.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: Arun
    text: she has chest pain
    expect: [{to: Arun, has: ["108", Iyer, Rao]}, {to: Priya, kind: call}]
    never: [{to: Ravi}, {to: Gopal}]
  - {from: Arun, text: Rao, expect: {to: Gopal, kind: call}, never: {to: Ravi}}
  - {from: Gopal, text: false alarm}
  - {from: Arun, text: she has chest pain}
  - {wait: 1m, expect: [{to: Gopal, kind: call}, {to: Ravi, kind: call}]}
  - {from: Gopal, text: false alarm}
  - {from: Ravi, text: false alarm}
  - {from: Arun, text: "When is the next visit?", expect: {to: Arun, has: Which household}, never: {kind: task}}
  - {wait: 2h, expect: {kind: task, has: did not say which}}
  - {from: Arun, text: STOP, expect: {to: Arun, count: 1}}
  - {from: Lakshmi, text: chest pain, never: {to: Arun}}
  - {from: Sarala, text: chest pain, never: {to: Arun}}
