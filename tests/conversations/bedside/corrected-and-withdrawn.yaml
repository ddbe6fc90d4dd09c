households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: *doctor, text: withdraw, expect: {to: *doctor, has: no note on Lakshmi}}
  - {from: *doctor, text: This is Dr Kumar. Fracture of the left wrist., expect: {to: Arun, has: a phone linked at the bedside}}
  - {from: *doctor, text: correct, expect: {to: *doctor, has: as it should read}, never: {to: Arun}}
  - {from: *doctor, text: Fracture of the right wrist., expect: {to: Arun, has: [A correction, right wrist]}}
  - {from: *doctor, text: "Correction: no fracture.", expect: {to: Arun, has: [A correction, '"no fracture."']}}
  - {from: *doctor, text: Withdraw, expect: {to: Arun, has: has been withdrawn, lacks: fracture}}
  - {from: *doctor, text: thanks, never: {to: Arun}}
  - {from: *doctor, text: Fracture of the hip, forwarded: true, expect: {to: *doctor, has: of your own}, never: {to: Arun}}
  - {from: "+919000000666", text: This is Dr Kumar. Stop her warfarin., never: {to: Arun}}
  - {from: Ravi, text: "Doctor says: fracture of the right wrist, needs surgery", never: {has: fracture}}
