households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - from: Ravi
    paper: {bill: {issuer: Poonkuzhal Home Care, lines: [[Nurse visits, 7, 800], [Physiotherapy, 5750]], total: 13150}}
    expect: {to: Arun, has: [do not add up, "₹13,150", before anyone pays]}
  - {from: Kavya, text: correct bill, expect: {to: Kavya, has: "total as ₹13,150"}}
  - {from: Kavya, text: "Rs 11,350", expect: {to: Kavya, has: balance due}}
  - from: Kavya
    text: "11350"
    expect: [{to: Arun, has: ["₹11,350", A person has checked]}, {to: Kavya, has: "₹11,350"}]
    never: {to: Ravi, has: ₹}
