households: ../households.csv
start: 2027-03-01T03:00:00+05:30
templates: false
steps:
  - {from: Ravi, text: thanks}
  - {from: Lakshmi, text: I have chest pain, never: {kind: sms, to: Priya, has: "?"}}
  - {from: Lakshmi, text: I am fine}
  - {from: Ravi, text: "3", expect: {to: Ravi, has: could not tell}, never: {has: closed}}
  - {from: Ravi, press: 1}
  - {from: Ravi, text: "1", expect: {to: Ravi, has: could not tell}, never: {to: Arun}}
  - {from: Ravi, text: "1", expect: {to: Arun, has: there now}}
