households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {wait: 2m, expect: [{to: Meena, kind: call}, {to: Arun, kind: call}]}
  - {wait: 2m59s, expect: {to: Lakshmi, has: call 108}, never: {kind: call}}
  - wait: 1s
    expect:
      - {to: Ravi, kind: call, has: nobody is there yet}
      - {to: Meena, kind: call}
      - {to: Arun, kind: call}
      - {to: Priya, kind: whatsapp}
    never: {to: Priya, kind: call}
  - {wait: 5m, expect: {to: Priya, kind: call}, never: {to: Joseph, kind: call}}
  - {wait: 1m, expect: {to: Joseph, kind: call}, never: {to: Priya}}
  - {wait: 9m, expect: [{to: Ravi, kind: call, count: 1}, {to: Priya, kind: call, count: 1}]}
  - {wait: 14m, never: {to: Ravi}}
  - {wait: 1m, expect: {to: Ravi, kind: call}}
  - {wait: 3d}
  - {wait: 1h, expect: [{to: Ravi, kind: call, count: 1}, {to: Joseph, kind: call, count: 1}]}
  - {from: Ravi, tap: 1, expect: {to: Arun, has: [Ravi, on my way]}}
