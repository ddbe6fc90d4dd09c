# With no staff and no email, the family carries each paper and photographs each answer.
households: no-staff.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - {from: Arun, paper: {policy_schedule: {holder: Kavya Raman}}}
  - {from: Arun, text: All correct}
  - {from: Ravi, text: Lakshmi has been admitted}
  - {from: Ravi, text: "yes"}
  - {from: Ravi, text: Vaigai Heart Hospital, expect: {to: Arun, has: needs an address}}
  - {from: Arun, text: No email, expect: {to: Ravi, has: hand it to}}
  - {from: Ravi, text: DONE}
  - {from: Ravi, paper: {letter: {decision: approved, amount: 50000}}}
  - {from: Arun, text: That is right}
  - from: Arun
    paper: {bill: {stage: final, lines: [[Surgeon's fees, 70000]], insurer: 50000, paid: 20000}}
    expect: {to: Arun, has: [request for final authorisation, hand it to]}
    never: {to: Ravi, has: /s/}
  - {from: Arun, text: DONE, expect: {to: Ravi, has: sent the final bill}}
  # The three hours do not start until the hospital has asked.
  - {from: Ravi, text: Not sent yet}
  - {wait: 61m, expect: {to: Ravi, has: sent the final bill}, never: {has: is late}}
  - {from: Ravi, text: They have sent it, expect: {to: Arun, has: "1:01 pm"}}
  - {wait: 3h1m, expect: {to: Arun, has: [is late, the insurer's to pay, please ring them]}}
  - {from: Arun, paper: {discharge_summary: {admitted: 2027-03-01, diagnoses: []}}, never: {has: to sign}}
  - {from: Kavya, text: STATUS, expect: {has: [final authorisation is overdue, waiting for the final cashless amount]}}
  - {wait: 10m}
  - {from: Arun, paper: {letter: {decision: settled, amount: 55000}}}
  - from: Arun
    text: That is right
    expect: [{to: Arun, has: "paid the hospital ₹55,000"}, {to: Kavya, has: [to sign, "₹15,000"]}]
  - {from: Kavya, text: Do not claim, expect: {to: Arun, has: chose not to}}
  - {from: Kavya, text: CLAIM, expect: {to: Kavya, has: to sign}}
  - {from: Kavya, text: signed, paper: {pdf: {text: Declaration}}, expect: {to: Kavya, has: handed to the insurer}}
  - {from: Kavya, text: Approve, expect: [{kind: task, to: Arun}, {to: Arun, has: [the claim, hand it to]}]}
  - {from: Arun, text: DONE, expect: {to: Kavya, has: [the claim has gone, Tuesday 16/03]}}
  - {wait: 15d1m, expect: {to: Arun, has: [is late, 2% above the bank rate]}, never: {kind: email}}
