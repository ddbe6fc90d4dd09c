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
  - {fail: payout, code: lost}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {kind: payout, count: 1}}
  - {wait: 30m, expect: {to: Arun, has: has paid, count: 1}, never: {kind: payout}}
  # No webhook comes for this one.
  - {fail: payout, code: silent}
  - {from: Ravi, paper: {bill: {number: INT/42, stage: interim, lines: [[Room, 30000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {kind: payout, has: "₹12,000"}}
  - {wait: 20m, expect: {to: Arun, has: "has paid ₹12,000"}}
  # Razorpay is down, and the mandate is revoked before it is back.
  - {wait: 23h}
  - {fail: payout, code: busy}
  - {from: Ravi, paper: {bill: {number: INT/43, stage: interim, dated: 2027-03-02, lines: [[Room, 39000]]}}}
  - {from: Ravi, text: nothing more paid}
  - {from: Arun, text: stop payments}
  - {restore: payout}
  - {wait: 1h, expect: {to: Arun, has: ["₹9,000", did not take it]}, never: {kind: payout}}
