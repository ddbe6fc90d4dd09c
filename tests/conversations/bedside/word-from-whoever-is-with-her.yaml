households: households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Gopal, text: My cousin was admitted at Apollo, never: {has: Should Kinward record}}
  - {from: Gopal, text: Sarala has been admitted, expect: {to: Gopal, has: record that Sarala has been admitted}}
  - {from: Gopal, text: "yes", expect: [{to: Divya, has: Word from Gopal}, {to: Gopal, has: Which hospital}]}
  - {from: Gopal, text: Manipal Hospital, expect: {to: Gopal, has: noted the hospital}}
  - {from: Gopal, text: Transferred to Kauvery Hospital, expect: {to: Gopal, has: transferred to another}}
  - {from: Gopal, tap: 1, expect: {to: Divya, has: Sarala has been transferred}, never: {has: Which hospital}}
  - {from: Gopal, text: QR, expect: {to: Gopal, has: scan the QR}}
  - {from: &doctor "+919000000500", scans: Gopal}
  - {from: Gopal, text: I am at home, expect: {to: Gopal, has: Where is Sarala today}, never: {to: *doctor}}
  - {from: Gopal, tap: 1, never: {to: *doctor}}
  - {from: Gopal, text: aunty ko discharge kar diya, expect: {to: Gopal, has: Sarala has been discharged}}
  - from: Gopal
    tap: 1
    expect: [{to: *doctor, has: the case is closed}, {to: Divya, has: Sarala has been discharged, count: 1}]
  - {from: Gopal, text: aunty admit ho gayi, expect: {to: Gopal, has: Sarala has been admitted}}
  - {from: Gopal, tap: 1}
  - {from: Gopal, text: Manipal Hospital}
  - {from: Gopal, text: discharged, expect: {to: Divya, has: Word from Gopal is that Sarala has been discharged}}
