households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Meena, text: Aunty has chest pain, expect: {to: Ravi, kind: call}, never: {to: Meena, kind: call}}
  - {from: Meena, tap: 3}
  - {from: Meena, text: at hospital}
  - {from: Meena, text: thanks, never: {has: "\"thanks\""}}
  - from: Meena
    text: Apollo, they gave her warfarin 5 mg
    expect: {to: Ravi, has: please ask Meena}
    never: {has: warfarin}
  - {wait: 3h}
  - from: Lakshmi
    text: I can't breathe
    expect: [{to: Lakshmi, has: nurse}, {to: Meena, kind: call, has: in hospital}, {to: Arun, has: in hospital}]
    never: [{to: Ravi}, {has: Temple Street}]
  - {wait: 30m, never: {to: Ravi}}
  - {from: Meena, text: I am with her}
  - {from: Meena, text: at hospital, expect: {to: Arun, has: at hospital}, never: {has: Which hospital}}
  - {wait: 17h, expect: {to: Arun, has: Where is Lakshmi}}
  - {from: Arun, tap: 2}
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call, has: Temple Street}}
