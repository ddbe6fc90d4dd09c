households: ../households.csv
start: 2027-03-01T03:00:00+05:30
not_joined: Meena
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Lakshmi, text: theek hai, never: {has: I am fine}}
  - {from: Lakshmi, text: is the ambulance coming, never: {has: has been called}}
  - {from: Arun, text: is it a false alarm, never: {has: closed}}
  - {from: Arun, text: is she in hospital, never: {has: closed}}
  - {from: Arun, text: in hospital, expect: {to: Arun, has: how things stand}, never: {has: closed}}
  - {from: Ravi, text: "Can't come, I am in hospital", expect: {to: Arun, kind: call}, never: {has: closed}}
  # She has never joined, and was sent nothing.
  - {from: Meena, text: "yes", never: {has: on my way}}
  - {from: Meena, text: false alarm, never: {has: closed}}
  - {from: Meena, text: START, expect: {to: Meena, has: Can you go}}
  - {from: Meena, text: going}
  - {from: Meena, text: STOP, expect: {to: Arun, kind: call}}
