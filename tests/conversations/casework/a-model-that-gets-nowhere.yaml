households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - from: Arun
    text: Please sort out the insurance
    model: {intent: request, proposals: [malformed, {action: email}]}
    expect: [{kind: task}, {to: Arun, has: passed it to a person}]
  - from: Arun
    text: Please tell Kavya to ring me
    model:
      intent: request
      proposals: [&tell {action: message, person: Kavya, text: ring me}, *tell]
    expect: [{to: Kavya, count: 1}, {kind: task}]
  - from: Arun
    text: Please renew the policy
    model: {intent: request, proposals: [{action: done}]}
    expect: {kind: task}
  - {fail: model}
  - {from: Arun, text: Please find her a new attendant, expect: {kind: task}}
