households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {wait: 16h}
  - from: Ravi
    paper: {death_summary: {}}
    expect: [{to: Priya, kind: whatsapp, has: must read now}, {to: Ravi, has: asked a person}]
    never: [{to: Arun}, {to: Kavya}, {to: Lakshmi}]
