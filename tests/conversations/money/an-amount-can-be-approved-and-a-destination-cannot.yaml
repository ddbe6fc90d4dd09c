households: households.csv
start: 2027-03-01T18:00:00+05:30
payouts: true
steps:
  - {from: Arun, text: set up payments}
  - {from: Arun, text: pay by itself}
  - {from: Arun, text: Vaigai Heart Hospital}
  - {from: Arun, text: vaigai.billing@okaxis}
  - {from: Arun, text: "50,000"}
  - {from: Arun, text: 1 lakh}
  - {from: Arun, text: 30 days}
  - {from: Arun, text: approve}
  - {from: Arun, text: add funds}
  - {from: Arun, text: 1.5 lakh}
  - {from: Arun, pays: true}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Surgery, 72000]], upi: vaigai.desk@ybl}}}
  - from: Ravi
    text: nothing more paid
    expect: {to: Arun, has: ["₹72,000", "vai•••@okaxis", over the limit for one bill, a different UPI id]}
    never: [{kind: payout}, {has: vaigai.desk}]
  - {from: Kavya, text: approve, never: {kind: payout}}
  - {from: Arun, text: approve, expect: {kind: payout, to: vaigai.billing@okaxis, has: "₹72,000", count: 1}}
  - {from: Arun, tap: 1, never: {kind: payout}}
  - {from: Ravi, paper: {bill: {number: L-9, issuer: Vaigai Diagnostics, lines: [[MRI, 31000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: [the total limit, not the payee's]}}
  - {from: Arun, text: reject, never: {kind: payout}}
  - {wait: 3d, never: [{kind: payout}, {has: needs your yes}]}
