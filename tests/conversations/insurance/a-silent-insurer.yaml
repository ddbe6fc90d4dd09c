households: households.csv
start: 2027-03-01T09:00:00+05:30
insurer: silent
steps:
  - {from: Arun, paper: {policy_schedule: {holder: Arun Raman}}}
  - {from: Arun, text: All correct}
  - {from: Ravi, text: Lakshmi has been admitted}
  - {from: Ravi, text: "yes", never: {kind: email}}
  # Nobody names the hospital, and the request does not wait long for that.
  - {wait: 11m, expect: {kind: email, has: cashless request, count: 1}}
  - {wait: 58m, never: {has: is late}}
  - wait: 2m
    expect:
      - {kind: email, has: Reminder, count: 1}
      - {to: Arun, has: [is late, "10:10 am", we do not know when it arrived, entitle, grievance letter, /s/]}
    never: {to: Ravi, has: late}
  - {from: Kavya, text: STATUS, expect: {has: [decision is overdue, "Next move: the insurer"]}}
  - {wait: 3h, expect: [{kind: email, has: Reminder}, {kind: task, to: Arun, has: should be rung}]}
  # Arun rings them, and passes on what he is told.
  - {from: Arun, text: Insurer replied, expect: {has: 1. approved}}
  - {from: Arun, text: "1", expect: {has: whole amount}}
  - {from: Arun, text: plenty, expect: {has: whole amount}}
  - {from: Arun, text: 1.5 lakh, expect: {has: ["₹1,50,000", Is that right]}}
  - {from: Arun, text: That is right, expect: {to: Kavya, has: "authorised up to ₹1,50,000"}}
  - {wait: 13h, never: [{kind: email}, {has: should be rung}]}
