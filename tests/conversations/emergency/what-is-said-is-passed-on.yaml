households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Lakshmi, text: "The key is under the mat", never: {to: Ravi}}
  - {from: Ravi, tap: 1, expect: {to: Ravi, has: [Lakshmi, under the mat]}}
  - {from: Ravi, text: The gate is locked, expect: {to: Arun, has: [Ravi, gate is locked]}}
  - {from: Lakshmi, text: I take warfarin 3 mg every night, never: {has: warfarin}}
  - {from: Priya, tap: 1}
  - {from: Priya, text: "no", expect: {to: Priya, has: Has one been called}}
  - {from: Priya, text: "yes", expect: {to: Arun, has: ambulance has been called}}
  - {from: Ravi, text: ambulance not called, expect: {to: Arun, has: No ambulance has been called}}
  - {from: Priya, text: she is unconscious now, expect: {to: Arun, has: new report}, never: {to: Joseph, kind: call}}
  - {wait: 2h, expect: {to: Meena, kind: call}, never: {to: Joseph, kind: call}}
  - {from: Arun, text: I am with her, expect: {to: Arun, has: same room}, never: {to: Ravi}}
  - {from: Arun, tap: 1, expect: {to: Ravi, has: [Arun, there now]}}
  - {from: Arun, text: at hospital}
  - {from: Arun, text: I don't know, expect: {kind: task}, never: {to: Ravi}}
