households: ../households.csv
start: 2027-03-01T11:00:00+05:30
steps:
  - {from: Lakshmi, text: My email is iyer@example.org}
  - {from: Arun, text: My email is Iyer@example.org, expect: {has: already has that email}}
