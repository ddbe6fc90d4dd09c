households: ../households.csv
start: 2027-03-04T19:00:00+05:30
steps:
  - {from: Meena, text: Amma is away until Monday, never: {has: will not alert}}
  - {from: Priya, text: done}
  - from: Ravi
    text: I'm out of station till Monday
    expect: [{to: Ravi, has: Monday 08/03}, {to: Arun, has: [Ravi, Monday 08/03, can still be alerted]}]
  - {from: Lakshmi, text: chest pain, expect: {to: Meena, kind: call}, never: [{to: Ravi}, {kind: task}]}
  - {wait: 12m, never: [{to: Ravi}, {kind: task}]}
  - {from: Meena, text: false alarm, never: {to: Ravi}}
  - {from: Meena, text: away, expect: {has: Until when}}
  - {from: Meena, text: "10", expect: {to: Arun, has: [Sunday 14/03, nobody nearby]}}
  - {from: Meena, text: I am back, expect: {has: You will be alerted}}
  - {wait: 3d5h}
  - {from: Lakshmi, text: chest pain, expect: {to: Ravi, kind: call}}
