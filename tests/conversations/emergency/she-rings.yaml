households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, rings: true, expect: {to: Lakshmi, kind: call, has: [1 0 8, press 1]}}
  - {from: Lakshmi, press: 2, expect: {to: Lakshmi, kind: call, has: good to hear}}
  - {wait: 1h, never: {}}
  - {from: Lakshmi, rings: true}
  - {from: Lakshmi, press: 7, expect: {to: Lakshmi, kind: call, has: press 1}}
  - from: Lakshmi
    press: 1
    expect: [{to: Lakshmi, kind: call, has: Temple Street}, {to: Ravi, kind: call}, {to: Arun, has: phone call}]
  - {from: Ravi, text: false alarm}
  # The line drops. She is rung back, and does not answer.
  - {from: Lakshmi, rings: true}
  - {wait: 1m, expect: {to: Lakshmi, kind: call, has: tried to reach us}, never: {to: Ravi}}
  - {wait: 2m, expect: [{to: Ravi, kind: call}, {to: Arun, has: does not answer}]}
  - {from: Lakshmi, press: 2, expect: {to: Arun, has: I am fine}}
