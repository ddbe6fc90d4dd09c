households: ../no-staff.csv
start: 2027-03-01T11:00:00+05:30
not_joined: [Arun, Kavya]
steps:
  - {from: Kavya, text: START}
  - {from: Arun, text: START, expect: [{to: Kavya, has: [Arun, now the organiser]}, {to: Lakshmi, has: Arun}]}
