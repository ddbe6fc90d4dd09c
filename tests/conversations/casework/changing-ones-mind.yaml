households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Arun, text: add an address}
  - {from: Arun, text: "1"}
  - {from: Arun, text: never mind, never: [{has: Approve}, {kind: task}]}
  - {from: Arun, text: add an address}
  - {from: Arun, text: "1"}
  - {from: Arun, text: claims@star.example, expect: {to: Arun, has: Approve}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: [approved, claims@star.example]}}
  - {from: Arun, text: remove an address, expect: {to: Arun, has: claims@star.example}}
  - {from: Arun, text: "1"}
  - {from: Arun, text: remove an address, never: {has: claims@star.example}}
