households: ../money/households.csv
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
  - {from: Ravi, paper: {bill: {lines: [[Pharmacy, 8000]]}}}
  - {from: Ravi, tap: Nothing more paid, expect: {kind: payout}}
  - {from: Lakshmi Raman, text: erase}
  - from: Lakshmi Raman
    tap: Close and erase
    expect:
      - {to: Arun, has: "still holds ₹42,000"}
      - {to: Arun, has: ["₹8,000 was on its way", before you pay it again]}
      - {kind: task, to: Priya, has: money unspent or under way, count: 1}
    never: {to: Ravi, has: ₹}
  - {wait: 3d, expect: {to: Priya, has: money unspent}, never: {to: Arun}}
  - {from: Priya, text: done}
  - {wait: 3d, never: {}}
