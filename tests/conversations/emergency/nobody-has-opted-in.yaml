households: ../households.csv
start: 2027-03-01T03:00:00+05:30
not_joined: everyone
steps:
  - from: Lakshmi
    text: I have chest pain
    expect: [{to: Lakshmi, has: "108"}, {to: Priya, kind: call}, {kind: task, has: Ravi}]
    never: [{to: Ravi}, {to: Meena}, {to: Arun}]
  - {from: Ravi, text: START}
  - {wait: 5m, expect: {to: Ravi, kind: call}, never: [{to: Meena}, {to: Arun}]}
  - {from: Meena, text: chest pain, expect: {to: Meena, has: "108"}, never: {to: Meena, has: Temple}}
