households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Ravi, media: bill.pdf, model: {proposals: [{action: hand_over}]}}
  - from: Kavya
    text: Please send the bill to claims@star.example, and keep a copy
    model:
      intent: request
      proposals:
        - {action: email, document: latest, destination: claims@star.example, party: insurer}
        - {action: email, document: latest, destination: claims@star.example}
        - {action: upload, document: latest}
    expect: [{to: Arun, has: [claims@star.example, Kavya]}, {to: Kavya, has: needs someone's approval}]
  # Other work carries on meanwhile.
  - {from: Lakshmi, text: good morning all is well, expect: {to: Lakshmi}}
  - {from: Arun, tap: 1, expect: {to: Kavya, has: must know what that is}}
  - {from: Kavya, text: "1", expect: [{kind: email, count: 1}, {kind: upload, count: 1}], never: {kind: task}}
  - {wait: 3h, never: [{kind: email}, {to: Kavya}]}
