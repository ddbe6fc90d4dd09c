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
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 30000]], paid: 5000}}}
  - {from: Ravi, text: part was paid, expect: {to: Ravi, has: How much}}
  - {from: Ravi, text: some cash, expect: {to: Ravi, has: could not read}}
  - {from: Ravi, text: "10,000", expect: [{kind: payout, has: "₹15,000"}, {to: Arun, has: "Ravi that ₹10,000"}]}
  - {wait: 24h}
  # The hospital has posted the cash, but not our payment.
  - {from: Ravi, paper: {bill: {number: INT/42, stage: interim, dated: 2027-03-02, lines: [[Room, 52000]], paid: 15000}}}
  - {from: Ravi, text: nothing more paid, expect: {kind: payout, has: "₹22,000"}}
  - {wait: 24h}
  # Now it has posted everything, and ₹4,000 that nobody told us of.
  - {from: Ravi, paper: {bill: {number: FIN/57, stage: final, dated: 2027-03-03, lines: [[Room, 80000]], paid: 56000}}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: ["₹24,000", advance on the bill]}, never: {kind: payout}}
  - {from: Arun, text: approve, expect: {kind: payout, has: "₹24,000"}}
  - {wait: 3h}
  - {from: Arun, text: payments, expect: {to: Arun, has: ["Paid: ₹61,000", "Still to pay: ₹0", "with Kinward: ₹89,000"]}}
