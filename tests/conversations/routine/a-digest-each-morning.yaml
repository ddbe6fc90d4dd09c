households: ../no-staff.csv
start: 2027-03-12T19:00:00+05:30   # New York's clocks go forward on the 14th
steps:
  - {from: Arun, text: daily digest, expect: {has: now daily}}
  - {from: Kavya, text: no digest}
  - {from: Lakshmi, text: weight 61 kg}
  - {from: Lakshmi, text: when is the plumber coming}
  - {from: Arun, text: I will do it}
  - {wait: 23h25m, never: {has: digest}}
  - {wait: 10m, expect: {to: Arun, count: 1, has: [daily, "readings sent: 1"]}}
  - {from: Lakshmi, text: weight 62 kg}
  - {wait: 22h50m, never: {has: digest}}
  - {wait: 10m, expect: {to: Arun, count: 1, has: digest}, never: {to: Kavya, has: digest}}
  - {from: Arun, text: quiet 9pm to 9.30am, expect: {has: "9:00 pm to 9:30 am"}}
  - {from: Arun, text: quiet 6pm to 11am, expect: {has: 14 hours}}
  - {from: Arun, text: routine, expect: {has: [digest is daily, "9:30 am"]}}
