households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: Arun
    text: Amma says she has chest pain
    expect:
      - {to: Arun, has: [does not work from abroad, "+919000000002", 12 Temple Street]}
      - {to: Ravi, kind: call}
    never: {to: Arun, has: "108"}
  - {from: Arun, text: I am coming, expect: {to: Ravi, has: [Arun, not there]}}
  - {wait: 2m, expect: {to: Meena, kind: call}, never: {to: Arun, kind: call}}
  - {wait: 3m, expect: [{to: Ravi, kind: call}, {to: Arun, has: ambulance}, {to: Arun, has: Nobody is with}]}
  - {from: Arun, text: ambulance called}
  - {wait: 5m, expect: {to: Priya, kind: call}, never: {to: Arun, has: Has one been called}}
