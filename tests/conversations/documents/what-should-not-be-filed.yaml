households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {from: Lakshmi, paper: {greeting: {}}, never: {}}
  - {from: Ravi, paper: {pdf: {text: A bill, password: "1952"}}, expect: {to: Ravi, has: password}, never: {to: Arun}}
  - from: Ravi
    paper: {bill: {patient: Gopal Nair, lines: [[Consultation, 800]]}}
    expect: {to: Ravi, has: [Whose is it, 1. Lakshmi]}
    never: {to: Arun}
  - {from: Ravi, text: not hers, expect: {to: Ravi, has: set that paper aside}, never: {to: Arun}}
  - {from: Ravi, paper: {ecg: {}}, expect: {to: Arun, has: an ECG or scan}}
  - {wait: 1d, never: {}}
