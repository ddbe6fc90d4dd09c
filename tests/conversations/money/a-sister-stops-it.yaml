households: households.csv
start: 2027-03-01T18:00:00+05:30
steps:
  - {from: Arun, text: set up payments}
  - {from: Arun, text: Vaigai Heart Hospital}
  - {from: Arun, text: vaigai.billing@okaxis}
  - {from: Arun, text: "50,000"}
  - {from: Arun, text: 1 lakh}
  - {from: Arun, text: 30 days}
  - {from: Arun, text: approve}
  - {from: Arun, text: never mind}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: "Please pay ₹18,000"}}
  - from: Kavya
    text: stop payments
    expect:
      - {to: Kavya, has: Automatic payments have stopped}
      - {to: Arun, has: Kavya has stopped}
      - {to: Arun, has: [withdrawn its link, Had you already paid]}
  - {from: Arun, text: it was not paid, expect: {to: Arun, has: no limits cover this bill}}
  - {from: Arun, text: reject, never: {has: Please pay}}
  - {from: Arun, text: set up payments}
  - {from: Arun, text: status, expect: {to: Arun, has: just the hospital's name}}
  - {from: Arun, text: stop payments, expect: {to: Arun, has: already asks about every bill}}
  - {from: Kavya, text: stop payments, expect: {to: Kavya, has: already asks about every bill}}
  - {from: Kavya, text: pay bill, expect: [{to: Arun, has: "needs your yes to pay ₹18,000"}, {to: Kavya, has: the family's payer}]}
