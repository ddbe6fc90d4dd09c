households: ../no-staff.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - {from: Lakshmi, text: hide my record from Arun}
  - {from: Lakshmi, text: Please arrange my visit to the lawyer, expect: {to: Kavya, has: lawyer}}
  - {wait: 24h, never: {to: Arun}}
  - {from: Lakshmi, text: hide my record from Kavya}
  - {wait: 48h, expect: {to: Kavya, has: needs an answer}, never: {has: lawyer}}
