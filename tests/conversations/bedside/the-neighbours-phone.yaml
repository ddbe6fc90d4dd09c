households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - from: Ravi
    scans: Ravi
    expect: [{to: Ravi, has: family must agree}, {to: Arun, has: [phone of Ravi, Do you allow it]}]
  - {from: Arun, tap: 2, expect: {to: Ravi, has: have not agreed}}
  - {from: Ravi, scans: Ravi}
  - {from: Arun, tap: 1, expect: {to: Ravi, has: line to the family of Lakshmi}}
  - {from: Ravi, text: BP is steady now, expect: {to: Ravi, has: ["1. Lakshmi, my patient", "2. Iyer"]}}
  - {from: Ravi, text: "1", expect: {to: Arun, has: BP is steady now}}
  # STOP ends the binding, and he is still her neighbour.
  - {from: Ravi, text: STOP, expect: {to: Ravi, has: you sent STOP, count: 1}, never: {has: stopped all messages}}
  - {from: Lakshmi, text: I can't breathe, expect: {to: Ravi, kind: call}}
