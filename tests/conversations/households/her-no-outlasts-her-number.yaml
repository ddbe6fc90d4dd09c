households: ../households.csv
start: 2027-03-01T11:00:00+05:30
not_joined: Lakshmi
steps:
  - {from: Arun, text: invite Lakshmi}
  - {from: Lakshmi, tap: 2}
  - {from: Arun, text: new number Lakshmi}
  - {from: Arun, text: "+919000000033"}
  - {from: Arun, tap: 1, expect: {to: "+919000000033", has: Do you agree}}
  - {from: Arun, text: guardian, expect: {has: for the parent to decide}}
