households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: STOP, expect: [{to: Lakshmi, has: EMERGENCIES ONLY}, {to: Arun, has: no longer reach Lakshmi}]}
  - {from: Lakshmi, text: HELP, expect: [{to: Lakshmi, has: "108"}, {to: Ravi, kind: call}]}
  - {from: Ravi, tap: 1, expect: {to: Lakshmi, has: on my way}}
  - {from: Lakshmi, text: STOP}
  - {from: Ravi, tap: 1, never: {to: Lakshmi}}
