households: ../two-homes.csv
start: 2027-03-01T03:00:00+05:30
not_joined: [Lakshmi, Raman]
steps:
  - {from: Lakshmi, text: START, expect: {has: "1. Lakshmi; 2. Raman"}}
  - {from: Lakshmi, text: "yes", expect: {has: could not tell}}
  - {from: Lakshmi, text: "2", expect: {has: tell your neighbours}}
  - {from: Lakshmi, text: "yes"}
  # His yes is not hers.
  - {from: Lakshmi, text: chest pain, expect: {to: Ravi}, never: {to: Ravi, has: chest}}
