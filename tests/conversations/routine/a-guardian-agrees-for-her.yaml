households: ../no-staff.csv
start: 2027-03-01T19:00:00+05:30
not_joined: Lakshmi
steps:
  - {from: Arun, text: daily check-in, expect: {to: Arun, has: Sorry}, never: {to: Lakshmi}}
  - {from: Arun, text: guardian}
  - {from: Arun, text: "yes"}
  - {from: Arun, text: daily check-in, expect: [{to: Arun, has: with Lakshmi}, {to: Kavya, has: with Lakshmi}]}
  - {from: Arun, text: say the names, expect: {to: Arun, has: Sorry}}
  - {from: Arun, text: daily digest}
  - {wait: 14h1m, expect: {to: Lakshmi, count: 1}}
  - {from: Lakshmi, text: when is the plumber coming}
  - {wait: 9h30m, expect: {to: Arun, has: [digest, "answered: 1", "Lakshmi: They sent"]}}
