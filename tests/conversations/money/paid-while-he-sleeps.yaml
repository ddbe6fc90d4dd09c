households: households.csv
start: 2027-03-01T08:00:00+05:30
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
  - {wait: 4h}
  - from: Ravi
    paper: {bill: {number: INT/41, stage: interim, lines: [[ICU charges, 2, 12000], [Pharmacy, 14650]], upi: vaigai.billing@okaxis}}
    never: {kind: payout}
  - from: Ravi
    text: nothing more paid
    expect: {kind: payout, to: vaigai.billing@okaxis, has: "₹38,650 for INT 41", count: 1}
    never: {has: has paid}
  - wait: 1m
    expect: {to: Ravi, has: [INT/41, "706012345601"], lacks: ₹}
    never: {to: Arun}
  # A retake, by someone else.
  - from: Kavya
    paper: {bill: {number: INT/41, stage: interim, lines: [[ICU, 2, 12000], [Pharmacy, 14650]]}}
    never: [{kind: payout}, {has: at the counter}]
  - wait: 6h
    expect: {to: Arun, has: ["has paid ₹38,650", its balance, "706012345601"]}
    never: [{kind: payout}, {kind: task}]
