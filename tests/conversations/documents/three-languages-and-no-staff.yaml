households: ../no-staff.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - from: Ravi
    text: ये रहा बिल
    paper: {bill: {lines: [[Consultation, 800]], paid: 800}}
    expect: [{to: Ravi, has: धन्यवाद}, {to: Arun, has: "₹800"}]
    never: [{to: Ravi, has: "800"}, {kind: task}]
  - from: Lakshmi
    paper: {policy_schedule: {}}
    expect: [{to: Lakshmi, has: நன்றி}, {to: Arun, has: ["₹5,00,000", once you confirm]}]
  # He does not answer, so it becomes a task. With no staff, that stays in the family.
  - {wait: 13h, expect: {kind: task, has: not confirmed}}
  - {from: Arun, text: all correct, expect: {to: Arun, has: now on record}}
  - from: Ravi
    paper: {lab_report: {results: [[Sodium, 114, mmol/L, 135 - 145]]}}
    expect: [{to: Arun, kind: call}, {to: Kavya, has: must see now}]
    never: [{has: sodium}, {has: staff}]
