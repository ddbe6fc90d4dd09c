households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: Arun, text: "Ask doctor: when can we visit?", expect: {to: Arun, has: within the hour}, never: {to: *doctor}}
  - {wait: 5m}
  - {from: Kavya, text: "ask the doctor can we bring food from home?"}
  - {wait: 6m, expect: {to: *doctor, has: [Lakshmi, "Arun: when can we visit?", "Kavya: can we bring food"], count: 1}}
  - {from: Arun, text: "Ask doctor is the chest pain from her warfarin?", never: {has: EMERGENCY}}
  - {wait: 50m, never: {to: *doctor}}
  - {from: *doctor, text: Visit at five. Home food is fine., expect: {to: Arun, has: Visit at five}}
  - {wait: 11m, expect: {to: *doctor, has: [have a question, /s/], lacks: warfarin, count: 1}}
  - {wait: 4h, expect: {to: Arun, has: have not answered}, never: {to: *doctor}}
