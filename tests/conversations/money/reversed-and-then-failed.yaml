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
  - {fail: payout, code: reverses}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {kind: payout}}
  - {wait: 1m, expect: {to: Arun, has: has paid}}
  - {fail: payout, code: fails}
  - wait: 2d
    expect:
      - {to: Arun, has: [bank reversed, back in your funds, send it again]}
      - {to: Ravi, has: no longer holds}
    never: {kind: payout}
  - {from: Arun, text: send it again, expect: {kind: payout, has: "₹18,000"}}
  - {wait: 1m, expect: {to: Arun, has: transfer failed}}
  - {restore: payout}
  - {wait: 25h, expect: {kind: task, to: Arun, has: still unpaid}, never: {kind: payout}}
  - {from: Arun, text: pay bill}
  - {from: Arun, text: approve, expect: {kind: payout}}
  - {wait: 1m, expect: {to: Arun, has: has paid}}
