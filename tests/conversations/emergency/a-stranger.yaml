households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: "+919000000777"
    text: my father has chest pain
    expect: [{to: "+919000000777", has: "108", count: 1}, {to: Priya, kind: call}, {to: Priya, has: "+919000000777"}]
    never: [{has: Lakshmi}, {has: chest}, {to: Ravi}]
  - {from: "+919000000777", text: chest pain, expect: {to: "+919000000777"}, never: {to: Priya}}
  - {wait: 15m, expect: {to: Joseph, kind: call}}
  - {from: Joseph, tap: 1}
  - {from: Joseph, tap: 1, expect: {to: Joseph, has: closed that task}}
  - {wait: 1d, never: {}}
  - {from: "+919000000777", rings: true, expect: {kind: call, has: 1 0 8, count: 1}}
