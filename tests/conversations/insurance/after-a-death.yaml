households: households.csv
start: 2027-03-01T10:00:00+05:30
insurer: rejects
steps:
  - {from: Arun, paper: {policy_schedule: {holder: Lakshmi Raman}}}
  - {from: Arun, text: All correct}
  - {from: Ravi, text: Lakshmi has been admitted}
  - {from: Ravi, text: "yes"}
  - {from: Ravi, text: Vaigai Heart Hospital}
  - {wait: 21m}
  - {from: Arun, text: That is right}
  - {insurer: approves}
  - {from: Arun, paper: {bill: {stage: final, lines: [[ICU charges, 1, 9000]], paid: 9000}}}
  - {from: Ravi, paper: {death_summary: {}}, never: [{has: claim}, {kind: email}]}
  - {from: Priya, text: "Yes, it is so", never: [{to: Arun}, {to: Kavya}, {to: Lakshmi}]}
  - {from: Priya, text: DONE}
  - {wait: 3d, never: [{has: claim}, {to: Lakshmi}]}
  # It is ready whenever they are.
  - {from: Arun, text: CLAIM, expect: {to: Arun, has: [to sign, "₹9,000"]}}
  - {from: Arun, text: signed, paper: {pdf: {text: Declaration}}}
  - {from: Arun, text: Approve, expect: {kind: email, has: Claim for reimbursement}}
  - {wait: 5d1m}
  - from: Arun
    text: That is right
    expect: {to: Arun, has: ["paid ₹9,000", reached the bank]}
    never: [{to: Lakshmi}, {has: drafted}]
