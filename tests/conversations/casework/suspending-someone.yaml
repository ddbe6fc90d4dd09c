households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - from: Kavya
    text: Please suspend Ravi, he has moved away
    model: {intent: request, proposals: [{action: done}]}
    expect: {to: Arun, has: [suspend Ravi, Approve]}
  - {from: Arun, text: "yes", expect: {to: Kavya, has: "done, and checked"}}
  - {from: Ravi, text: START, never: {has: will alert you}}
  - {from: Ravi, text: reinstate, expect: {to: Ravi, has: has paused}, never: {to: Arun}}
  - {from: Ravi, text: Aunty has chest pain, expect: [{to: Ravi, has: "108", count: 1}, {to: Arun, kind: call}], never: {to: Ravi, has: Temple}}
  - {from: Ravi, text: false alarm, never: {has: closed}}
  - {from: Arun, text: false alarm}
  - {from: Arun, text: reinstate}
  - {from: Arun, tap: 1, expect: {to: Arun, has: [reinstate Ravi, Approve]}}
  - {from: Arun, tap: 1}
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call}}
