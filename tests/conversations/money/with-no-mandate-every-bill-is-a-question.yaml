households: households.csv
start: 2027-03-01T18:00:00+05:30
steps:
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]], upi: vaigai.billing@okaxis}}}
  - from: Ravi
    text: nothing more paid
    expect: {to: Arun, has: ["₹18,000 to pay", never takes one from a bill]}
  - {from: Arun, text: set up payments}
  - {from: Arun, text: Vaigai Heart Hospital}
  - {from: Arun, text: vaigai.billing@okaxis}
  - {from: Arun, text: "30000"}
  - {from: Arun, text: "90000"}
  - {from: Arun, text: a week}
  - {from: Arun, text: approve, expect: {to: Arun, has: "Please pay ₹18,000"}}
  - {from: Arun, text: I have paid}
  - {from: Ravi, paper: {bill: {number: P-7, issuer: Selvi Medicals, lines: [[Tablets, 640]]}}}
  - {from: Ravi, text: all of it is paid, never: {has: [needs your yes]}}
  - {wait: 8d, never: {kind: task}}
  # The week is over.
  - {from: Ravi, paper: {bill: {number: INT/49, stage: interim, dated: 2027-03-09, lines: [[Room, 25000]], paid: 18000}}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: ["₹7,000", no limits cover this bill]}}
  - {from: Arun, text: approve, expect: {to: Arun, has: "Please pay ₹7,000"}}
