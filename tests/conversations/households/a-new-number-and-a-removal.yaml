households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Meena, text: my number has changed, expect: {has: new number for Meena}}
  - {from: Meena, text: 90000 00033, expect: {has: ["+919000000033", Is that right]}, never: {to: "+919000000033"}}
  - {from: Meena, tap: 1, expect: [{to: "+919000000033", has: do you agree}, {to: Meena, has: keeps the old number}]}
  - {from: "+919000000033", text: status, expect: {has: not registered}}
  - {from: "+919000000003", text: status, expect: {has: will be alerted}}
  - {from: "+919000000033", text: "yes", expect: [{to: Arun, has: new number}, {to: Lakshmi, has: new number}]}
  - {from: "+919000000003", text: status, expect: {has: not registered}}
  - {from: Arun, text: remove, expect: {has: "1. Ravi; 2. Meena"}}
  - {from: Arun, text: "1", expect: {has: [Ravi, go ahead]}}
  - {from: Arun, tap: 1, expect: {to: Lakshmi, has: [Ravi, removed]}}
  - {from: Ravi, text: status, expect: {has: not registered}}
  - from: Lakshmi
    text: chest pain
    expect: {to: "+919000000033", kind: call}
    never: [{to: Ravi}, {to: "+919000000003"}, {kind: task}]
  - {from: Meena, text: "1", expect: {to: Arun, has: [Meena, way]}}
