households: ../households.csv
start: 2027-03-01T03:00:00+05:30
not_joined: everyone
steps:
  - {from: Ravi, text: hello, expect: {to: Ravi, has: [Lakshmi, Do you agree]}}
  - {from: Ravi, text: "no", expect: {to: Ravi, has: will not contact you}}
  - {from: Meena, text: START, expect: {to: Meena, has: will alert you}}
  # START after STOP restores only what was held before, which was nothing.
  - {from: Arun, text: STOP}
  - {from: Arun, text: START, expect: {to: Arun, has: Do you agree}}
  - {from: Lakshmi, text: "Who is this?", expect: {to: Lakshmi, has: Do you agree}, never: {kind: task}}
  - {from: Lakshmi, tap: 1, expect: [{to: Lakshmi, has: tell your neighbours}, {kind: task}]}
  - {from: Lakshmi, text: "yes"}
  - from: Lakshmi
    text: I have chest pain
    expect: {to: Meena, kind: call, has: chest pain}
    never: [{to: Ravi}, {to: Arun}]
