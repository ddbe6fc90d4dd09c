households: ../households.csv
start: 2027-03-01T19:00:00+05:30
not_joined: Meena
steps:
  - {from: Ravi, text: drill, never: {has: practice}}
  - from: Arun
    text: Drill
    expect: [{to: Ravi, kind: call, has: only a practice}, {to: Arun, has: DRILL}]
    never: [{has: EMERGENCY.}, {to: Priya}, {to: Lakshmi}]
  - {from: Arun, tap: 1}
  - wait: 10m
    expect: {to: Arun, has: [not reached, Ravi, Meena]}
    never: [{to: Arun, kind: call}, {to: Meena}, {to: Priya, kind: call}]
  - {wait: 1h, never: {to: Ravi}}
  # A real emergency takes over from a drill.
  - {from: Arun, text: drill}
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call, has: EMERGENCY}}
  - {from: Ravi, tap: 1, back: 1, never: {has: on my way}}
  - {wait: 11m, expect: {to: Priya, kind: call}, never: {has: DRILL}}
