households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - from: Arun
    text: Please tell Kavya to ring me
    model: {intent: request, proposals: [{action: message, person: Kavya, text: Send me the house keys}]}
    expect: {to: Arun, has: [house keys, Approve]}
    never: {to: Kavya}
  - {from: Arun, tap: 2, expect: {to: Arun, has: [said no, house keys]}, never: {to: Kavya}}
  - from: Lakshmi
    text: Please let Kavya know how I am getting on
    model: {intent: request, proposals: [{action: open_record, person: Kavya}]}
    expect: {to: Lakshmi, has: [Kavya, Approve]}
    never: {to: Kavya}
  - {from: Lakshmi, text: Tamil please, model: {intent: request}, never: {kind: task}}
