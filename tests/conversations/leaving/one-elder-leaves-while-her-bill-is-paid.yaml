households: two-elders.csv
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
  - {from: Arun, text: "50,000"}
  - {from: Arun, pays: true}
  - {fail: payout, code: stuck}
  - {from: Arun, paper: {bill: {patient: Lakshmi, lines: [[Pharmacy, 8000]]}}}
  - {from: Arun, tap: Nothing more paid, expect: {kind: payout}}
  - {from: Lakshmi, text: erase}
  - {from: Lakshmi, tap: Leave and erase, expect: {to: Arun, has: has left Kinward}}
  - {restore: payout, expect: {to: Arun, has: "paid ₹8,000"}, never: {kind: task}}
  - {wait: 2d, never: [{kind: payout}, {kind: task}]}
  - {from: Arun, text: payments, expect: {has: "₹42,000"}}
  - {wait: 370d, never: {kind: task}}
