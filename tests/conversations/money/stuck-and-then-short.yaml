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
  - {fail: payout, code: queued}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 45000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {kind: payout}}
  - wait: 3h
    expect: [{kind: task, to: Priya, has: has not settled}, {to: Arun, has: do not pay it yourself}]
    never: {has: has paid}
  - {from: Arun, text: payments, expect: {to: Arun, has: ["₹55,000 of that total is left", "On its way: ₹45,000"]}}
  - {restore: payout, expect: {to: Arun, has: "has paid ₹45,000"}}
  - {fail: payout, code: short}
  - {from: Ravi, paper: {bill: {number: INT/42, stage: interim, lines: [[Room, 60000]], paid: 45000}}}
  - {from: Ravi, text: nothing more paid}
  - wait: 1m
    expect: [{to: Arun, has: ["pay ₹15,000", "sending ₹14,900"]}, {kind: task, has: another amount}]
    never: [{has: has paid}, {kind: payout}]
