# The mail server will not take it, so a person carries it.
households: households.csv
start: 2027-03-01T02:00:00+05:30
insurer: silent
steps:
  - {from: Arun, paper: {policy_schedule: {holder: Arun Raman}}}
  - {from: Arun, text: All correct}
  - {fail: email, code: rejects}
  - {from: Ravi, text: Lakshmi has been admitted}
  - {from: Ravi, text: "yes"}
  - from: Ravi
    text: Vaigai Heart Hospital
    expect: [{kind: task, to: Ravi}, {to: Ravi, has: [hand it to, /s/]}]
    never: [{kind: email}, {has: has gone to the insurer}]
  - {from: Arun, text: STATUS, expect: {has: [ready to be handed over, "Next move: Ravi"]}}
  - {wait: 20m}
  - {from: Ravi, text: DONE, expect: {to: Arun, has: [has gone to the insurer, "3:20 am"]}}
  - {wait: 61m, expect: {to: Arun, has: [is late, please ring them]}}
