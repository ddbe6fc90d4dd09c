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
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}}
  - {from: Ravi, text: Lakshmi aunty passed away at the hospital}
  - {from: Priya, tap: 1, never: {to: Arun}}
  - {from: Ravi, text: nothing more paid, never: [{kind: payout}, {to: Arun}]}
  - from: Ravi
    paper: {bill: {number: FIN/57, stage: final, lines: [[Room, 26000]]}}
    never: [{kind: payout}, {has: at the counter}]
  - {wait: 25h, expect: {kind: task, to: Priya, has: still unpaid}, never: [{kind: payout}, {has: needs your yes}]}
  # The family can still pay, by asking.
  - {from: Arun, text: pay bill, expect: {to: Arun, has: "₹26,000", lacks: died}}
  - {from: Arun, text: approve, expect: {kind: payout, has: "₹26,000"}}
