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
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}}
  - from: Ravi
    text: nothing more paid
    expect: {to: Arun, has: [funds are too low, "Add ₹18,000", does not itself pay the hospital]}
    never: {kind: payout}
  - {from: Kavya, text: add funds}
  - {from: Kavya, text: 25k, expect: {to: Kavya, has: ["₹25,000", does not pay the hospital]}}
  - from: Kavya
    pays: true
    expect: [{to: Kavya, has: not a payment to the hospital}, {kind: payout, has: "₹18,000"}]
  - {from: Arun, pays: true, expect: {to: Arun, has: "stand at ₹25,000"}, never: {kind: payout}}
  - {from: Kavya, text: refund, expect: {to: Kavya, has: Only the family's payer}}
  - {from: Arun, text: refund, expect: {to: Arun, has: "unspent ₹25,000"}}
  - {from: Arun, text: approve, never: {has: has gone to}}
  - {wait: 1m, expect: {to: Arun, has: "refund of ₹25,000 has gone to Kavya"}}
  - {from: Arun, text: refund, expect: {to: Arun, has: no unspent funds}}
