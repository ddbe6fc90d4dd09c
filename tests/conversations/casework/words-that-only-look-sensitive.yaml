households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: Beta roz dal khata hai, never: {has: Approve}}
  - {from: Kavya, text: Please do not suspend Ravi, never: {has: Approve}}
  - {from: Kavya, text: "Arun asked me to write. Please suspend Ravi", expect: {to: Arun, has: [suspend Ravi, Approve]}}
