households: ../no-staff.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Arun, text: pass to Kavya, expect: {to: Arun, has: no open task}}
  - {from: Lakshmi, text: when is the plumber coming, expect: {to: Arun, has: plumber}}
  - {from: Ravi, text: talk to a person, expect: {kind: task, to: Arun}}
  - {from: Arun, text: pass to Ravi, expect: {to: Arun, has: member of the family}}
  - {from: Arun, text: pass this to Kavya, expect: {to: Arun, has: Which task}}
  - from: Arun
    text: "1"
    expect: [{to: Arun, has: now with Kavya}, {to: Kavya, has: request of Arun}, {to: Kavya, has: plumber}]
  - {from: Kavya, text: done, expect: {to: Kavya, has: closed}}
