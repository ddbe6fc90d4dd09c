households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Vaigai Heart Hospital}
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: *doctor, paper: {ecg: {}}, expect: [{to: *doctor, has: an ECG or scan}, {to: Arun, has: [an ECG or scan, /s/]}]}
  - from: *doctor
    paper: {lab_report: {patient: Gopal Nair, results: [[Haemoglobin, 13, g/dL, 12 - 15]]}}
    expect: {to: *doctor, has: Whose is it}
    never: {to: Arun}
  - {from: *doctor, text: "2", expect: {to: *doctor, has: set that paper aside}, never: {to: Arun}}
  - from: *doctor
    paper: {referral: {words: Kindly see her for a cardiology opinion and do an echo.}}
    expect: {to: Arun, has: [a referral, tests or visits to book, until you confirm]}
    never: {has: cardiology}
  - {from: Arun, text: all correct, expect: {to: Arun, has: now on record}}
