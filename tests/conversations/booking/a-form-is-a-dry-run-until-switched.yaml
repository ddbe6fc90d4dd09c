households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: CT chest, travels: yes}
  - {wait: 1m}
  - {from: Arun, text: "1", expect: {to: Priya, has: ring and book it}, never: [{kind: booking}, {to: Lakshmi}]}
  - {from: Priya, tap: 1, expect: {to: Priya, has: "by its web form: it was filled as a dry run, and not sent"}}
