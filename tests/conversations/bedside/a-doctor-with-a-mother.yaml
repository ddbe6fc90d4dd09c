households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: Divya, scans: Ravi, expect: {to: Divya, has: family of Lakshmi}}
  - from: Divya
    media: photo.png
    expect: {to: Divya, has: ["Whose paper is this, and what for?", "1. Lakshmi", "2. Rao"]}
  - {from: Divya, text: "2", never: [{to: Arun}, {to: Kavya}]}
  - {from: Divya, text: Severe chest pain again, expect: {to: Divya, has: "call 108"}, never: {to: Gopal}}
  - {from: Divya, text: "1", expect: {to: Arun, has: Severe chest pain again}, never: {to: Gopal}}
  - {from: Divya, text: Amma has collapsed, never: {to: Arun}}
  - {wait: 61s, expect: {to: Gopal, kind: call, has: Sarala}, never: {to: Arun}}
