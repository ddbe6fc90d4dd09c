# She refuses disclosure, so nothing is sent. The family still hears of each date.
households: households.csv
start: 2027-03-01T16:00:00+05:30
not_joined: Lakshmi
insurer: approves
steps:
  - {from: Lakshmi, text: START}
  - {from: Arun, paper: {policy_schedule: {holder: Arun Raman, starts: 2026-04-06, ends: 2027-04-05}}}
  - {from: Arun, text: All correct}
  - {from: Ravi, text: Lakshmi has been admitted}
  - {from: Ravi, text: "yes"}
  - {from: Ravi, text: Vaigai Heart Hospital, expect: {to: Lakshmi, has: must send the insurer}}
  - {from: Lakshmi, tap: 2, expect: {to: Arun, has: will not send the cashless request}}
  - {wait: 17h, expect: {to: Arun, has: [telling the insurer of the admission, "Tuesday 02/03, 4:00 pm"]}}
  - {wait: 8h, expect: {to: Arun, has: still worth doing}, never: {kind: email}}
  - {from: Ravi, text: discharged, expect: {to: Arun, has: [should go by Wednesday 17/03, Saturday 30/01 to Saturday 01/05]}}
  - {wait: 4h1m, expect: {to: Ravi, has: needs the summary}}
  - {wait: 4d, expect: {to: Arun, has: [insurance of Lakshmi ends on Monday 05/04]}}
  - {wait: 8d, expect: {to: Kavya, has: [sending in the claim, Wednesday 17/03]}, never: {kind: email}}
  - {from: Kavya, text: STATUS, expect: {has: [discharge summary is needed, must be renewed]}}
  - {from: Arun, paper: {policy_schedule: {holder: Arun Raman, starts: 2027-04-06, ends: 2028-04-05}}}
  - {from: Arun, text: All correct}
  - {from: Kavya, text: STATUS, expect: {has: discharge summary is needed, lacks: renewed}}
