households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {from: Arun, text: add an address}
  - {from: Arun, tap: 1}
  - {from: Arun, text: claims@star.example}
  - {from: Arun, text: approve}
  - from: Arun
    text: Please email this bill to the insurer
    paper: {bill: {lines: [[Consultation, 800]], paid: 800}}
    model:
      intent: request
      proposals: [{action: email, document: latest, destination: claims@star.example}]
    expect: [{to: Kavya, has: "₹800"}, {to: Arun, has: [email a bill, Approve]}]
    never: [{kind: email}, {has: must know what that is}]
  - {from: Arun, text: approve, expect: {kind: email, to: claims@star.example, count: 1}}
