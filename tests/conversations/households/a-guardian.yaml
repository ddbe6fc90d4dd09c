households: ../households.csv
start: 2027-03-01T19:00:00+05:30
not_joined: Lakshmi
steps:
  - {from: Ravi, text: guardian, expect: {has: Nothing has changed}}
  # Set-up's open question does not put his yes in doubt.
  - {from: Arun, text: setup}
  - {from: Arun, text: I am her guardian, expect: {has: [Lakshmi, legal guardian, in your name]}}
  - {from: Arun, text: "yes", expect: [{to: Arun, has: on record as the legal guardian}, {to: Lakshmi, has: [Arun, your own word]}]}
  - {from: Arun, text: consent, expect: {has: "1. Arun; 2. Lakshmi"}}
  - {from: Arun, text: "2", expect: {has: "what is wrong: off"}}
  - {from: Arun, text: "5", expect: {has: "what is wrong: ON"}}
  # She can decide after all, so nothing that he gave for her stands.
  - {from: Lakshmi, text: START, expect: {has: Do you agree}}
  - {from: Lakshmi, tap: 1, expect: {has: tell your neighbours}}
  - {from: Arun, text: consent, expect: {has: what Arun has agreed}}
  - {from: Lakshmi, text: chest pain, expect: {to: Ravi}, never: {to: Ravi, has: chest}}
