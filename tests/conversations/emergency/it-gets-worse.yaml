households: ../no-staff.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {wait: 3h}
  - {from: Lakshmi, text: I have chest pain, expect: [{to: Ravi, kind: call}, {to: Arun, kind: call}]}
  - {from: Kavya, text: I am with her. Ambulance not needed}
  - {wait: 10m}
  - from: Lakshmi
    text: chest pain again
    expect: [{to: Arun, has: new report}, {to: Kavya, kind: call, has: Has one been called}]
  - {from: Kavya, text: I can't}
  - {from: Ravi, tap: 2}
  - from: Arun
    tap: 2
    expect: [{kind: task}, {to: Arun, has: Nobody is with}, {to: Lakshmi, has: யாராலும் வர முடியவில்லை}]
  - {wait: 1d, never: [{to: Ravi}, {to: Arun, kind: call}]}
  # Yesterday's "can't" says nothing about today.
  - {from: Lakshmi, text: I have chest pain, expect: [{to: Ravi, kind: call}, {to: Kavya, kind: call}]}
