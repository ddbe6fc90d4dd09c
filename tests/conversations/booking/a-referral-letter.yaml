households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {from: Arun, paper: {referral: {words: Kindly do an echo.}}, expect: {to: Arun, has: until you confirm}}
  - {wait: 15m, never: {has: Where shall Kinward}}
  - {from: Arun, text: all correct}
  - {wait: 1m, expect: {to: Arun, has: [Where shall Kinward, a visit to Palai], lacks: echo}}
  # Nobody chooses, so she is asked, and then it goes to a person.
  - {wait: 13h, expect: {to: Lakshmi, has: Where shall Kinward}, never: {kind: task}}
  - {wait: 4h, expect: {kind: task, to: Priya, has: could not be booked}}
  - {from: Arun, text: option 1, expect: {to: Priya, has: ring and book it}}
