households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - from: Ravi
    paper: {prescription: {medicines: ["Tab. Metformin 500 mg 1-0-1", "Tab. Atorvastatin 10 mg 0-0-1", "Tab. Paracetamol 500 mg SOS"]}}
  - {from: Arun, text: all correct}
  - {wait: 20h1m, expect: {to: Lakshmi, has: can remind}}
  - {from: Lakshmi, tap: 1, expect: {has: Reminders are on}}
  - wait: 5h31m
    expect: [{to: Lakshmi, count: 1}, {to: Lakshmi, has: [night medicines, /s/]}]
    never: &named {kind: whatsapp, has: metformin}
  - {from: Lakshmi, text: "yes", expect: {has: noted}}
  - {from: Lakshmi, text: daily check-in}
  # The morning's reminder rides with the check-in.
  - {wait: 12h30m, expect: [{to: Lakshmi, count: 1}, {to: Lakshmi, has: [check-in, /s/]}]}
  - {from: Lakshmi, tap: 2}
  - {wait: 11h30m, expect: {to: Lakshmi, count: 1}}
  - {wait: 12h30m, never: {to: Arun}}
  - {from: Lakshmi, text: Slept well but forgot my tablets}
  - {wait: 9h, expect: {to: Arun, count: 1, has: 3 times in a row}, never: *named}
  - {from: Lakshmi, text: say the names, expect: {has: voicemail}}
  - {wait: 2h28m10s, expect: {to: Lakshmi, kind: call, has: [Metformin, Atorvastatin], lacks: [Paracetamol, http]}}
  # She does not pick up, so it is written instead, without the names.
  - {wait: 10m, expect: {to: Lakshmi, kind: whatsapp, has: night medicines}, never: *named}
  - {from: Lakshmi, text: stop reminders, expect: {has: has ended}}
  - {from: Lakshmi, text: stop check-ins}
  - {wait: 2d, never: {to: Lakshmi}}
