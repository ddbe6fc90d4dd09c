households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Ravi, text: "What have I agreed to?", expect: {has: "4. Emergency alerts and calls: ON", lacks: Bills}}
  - {from: Ravi, text: "4", expect: [{to: Ravi, has: "calls: off"}, {to: Arun, has: [Ravi, turned off]}]}
  - {from: Ravi, text: "2"}
  - {from: Ravi, text: "When is her next visit?", expect: {has: CONSENT}, never: {kind: task}}
  - {from: Meena, text: consent}
  - {from: Meena, text: "5", expect: [{to: Meena, has: will not contact you}, {to: Arun, has: [Meena, has left, nobody nearby]}]}
  - {from: Lakshmi, text: chest pain, expect: {to: Arun, kind: call}, never: [{to: Ravi}, {to: Meena}]}
  - {from: Lakshmi, text: false alarm}
  - {from: Arun, text: false alarm}
  - {from: Ravi, text: consent}
  - {from: Ravi, text: "4", expect: {to: Ravi, has: "calls: ON"}}
  - {from: Lakshmi, text: chest pain, expect: {to: Ravi, kind: call}}
