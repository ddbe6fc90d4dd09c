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
  - {from: Arun, text: add a hospital, expect: {to: Arun, has: Which hospital}}
  - {from: Arun, text: Kaveri Hospital}
  - {from: Arun, text: kaveri@icici, expect: {to: Arun, has: [vaigai.billing@okaxis, kaveri@icici, "₹50,000"]}}
  - {from: Arun, text: approve, expect: {to: Kavya, has: [Arun has let, Kaveri Hospital]}}
  - {from: Arun, text: never mind}
  - {from: Ravi, paper: {bill: {number: K-1, issuer: Kaveri Hospitals Pvt Ltd, lines: [[Room, 9000]]}}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: ["₹9,000 to Kaveri Hospital", "@icici"]}}
  - {wait: 25h, expect: [{to: Arun, has: do not pay again}, {kind: task, has: whether a UPI link}]}
  - {from: Arun, text: I have paid}
  # Lower limits are nobody else's news.
  - {from: Arun, text: change limits}
  - {from: Arun, text: "20000"}
  - {from: Arun, text: "40000"}
  - {from: Arun, text: a week}
  - {from: Arun, text: approve, expect: {to: Arun, has: "₹31,000 of that total is left"}, never: {to: Kavya}}
  - {from: Arun, text: never mind}
  - {from: Arun, text: change payer}
  - {from: Arun, text: Kavya, expect: {to: Kavya, has: Kavya is the payer}}
  - {from: Arun, text: set up payments, expect: {to: Arun, has: Only the family's payer}}
