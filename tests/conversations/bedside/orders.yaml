households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: *doctor, text: No need for an MRI., expect: {to: Arun, has: No need for an MRI}, never: {has: seems to}}
  - {from: *doctor, text: We may need some scan later, expect: {to: *doctor, count: 1}, never: {has: seems to}}
  - from: *doctor
    text: Please get a CBC and an echo
    expect: [{to: Arun, has: Please get a CBC and an echo}, {to: *doctor, has: [Lakshmi, "order: CBC."]}]
  - {from: *doctor, text: "yes", expect: {to: *doctor, has: "order: echo."}, never: {to: Arun}}
  - {from: *doctor, tap: 2, expect: {to: *doctor, has: Which test should Lakshmi have}}
  - {from: *doctor, text: stress echo, expect: {to: *doctor, has: "order: stress echo."}, never: {to: Arun}}
  - {from: *doctor, tap: 1, expect: {to: *doctor, has: Can Lakshmi travel}}
  - {from: *doctor, tap: 2, expect: {to: *doctor, has: Nothing is booked yet}}
  - {from: *doctor, text: Cancel the CBC, expect: {to: *doctor, has: the order for CBC is cancelled}}
  - {from: *doctor, tap: 1, expect: {to: *doctor, has: recorded that for Lakshmi}}
