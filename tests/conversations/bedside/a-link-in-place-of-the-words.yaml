households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: Arun, text: my consent}
  - {from: Arun, text: "5", expect: {to: Arun, has: "off"}}
  - from: *doctor
    text: It is pneumonia
    expect: [{to: Arun, has: /s/, lacks: pneumonia}, {to: Kavya, has: pneumonia}]
  - {from: Lakshmi, text: my consent}
  - {from: Lakshmi, text: "6", expect: {to: Lakshmi, has: "what a doctor says: off"}}
  - from: *doctor
    text: We have started antibiotics
    expect: [{to: Arun, has: /s/}, {to: Kavya, has: /s/}]
    never: [{has: antibiotics}, {to: Ravi}]
  # Her no to the summary ends the line, and holds against the family.
  - {from: Lakshmi, text: "4"}
  - {from: *doctor, text: Fever is down, expect: {to: *doctor, has: access was withdrawn}, never: {to: Arun}}
  - {from: Arun, text: release summary, expect: {to: Arun, has: have said no}, never: {has: /s/}}
