households: two-elders.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Lakshmi, text: export}
  - from: Lakshmi
    tap: 2
    expect: [{to: Lakshmi, has: asked them first}, {to: Raman, has: May they have it}]
    never: {has: /s/}
  - from: Raman
    tap: 1
    expect: [{to: Lakshmi, has: has not agreed}, {kind: task, has: copy of their records}]
    never: {has: /s/}
  - {from: Lakshmi, text: export}
  - {from: Lakshmi, tap: 2}
  - {from: Raman, tap: 2, expect: {to: Lakshmi, has: [They have agreed, /s/]}}
  - {from: Lakshmi, text: erase, expect: {to: Lakshmi, has: What is shared with the other elder stays}}
  - from: Lakshmi
    tap: 2
    expect: {to: Raman, has: has left Kinward}
  - {from: Raman, text: export}
  - {from: Raman, tap: 2, expect: {to: Raman, has: an elder who has left}, never: {has: /s/}}
  - {from: Raman, text: erase, expect: {to: Raman, has: the whole household}}
  - {from: Raman, tap: 2, expect: {to: Arun, has: has closed for Raman}}
