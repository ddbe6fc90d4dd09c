households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: ok, expect: {to: Ravi, has: Can you go}, never: {to: Arun}}
  - {from: Ravi, text: "yes", expect: {to: Arun, has: [Ravi, on my way]}}
  - {from: Ravi, tap: 3, expect: {to: Arun, has: ambulance has been called}}
  - {wait: 14m59s, never: {}}
  - {wait: 1s, expect: [{to: Ravi, kind: call}, {to: Meena, kind: call}, {to: Arun, kind: call}]}
  - {from: Meena, press: 1}
  - from: Meena
    tap: 2
    expect: [{to: Arun, has: [Meena, cannot do it]}, {to: Ravi, kind: call}, {to: Arun, kind: call}]
  - {from: Ravi, tap: 3, expect: {to: Ravi, has: Safe at home}}
  # He is with her, and forgets to say how it ended.
  - {wait: 20m, expect: {to: Ravi, has: how things stand}, never: {to: Arun}}
  - {wait: 30m, expect: [{to: Ravi, kind: call}, {to: Arun, has: how things stand}]}
  - {wait: 45m, expect: {kind: task, has: how the emergency ended}}
  - {from: Arun, tap: 2, expect: [{to: Ravi, has: safe at home}, {to: Lakshmi, has: safe at home}]}
  - {wait: 2d, never: {}}
