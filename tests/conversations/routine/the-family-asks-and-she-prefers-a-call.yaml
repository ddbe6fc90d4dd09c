households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Lakshmi, text: voice, expect: {has: as calls}}
  - {from: Ravi, text: daily check-in, never: {to: Lakshmi}}
  - {from: Arun, text: daily check-in, expect: [{to: Arun, has: to agree}, {to: Lakshmi, kind: call}]}
  - {from: Lakshmi, press: "1", expect: {to: Arun, has: each morning}}
  - {wait: 14h10s, expect: {to: Lakshmi, kind: call, has: How do you feel}, never: {to: Lakshmi, kind: whatsapp}}
  - {from: Lakshmi, press: "1"}
  - {wait: 23h, never: {to: Lakshmi}}
  - {wait: 1h10m, expect: [{to: Lakshmi, kind: call}, {to: Lakshmi, kind: whatsapp, has: check-in}]}
  - {from: Lakshmi, text: I am going out of town, expect: {has: Until when}}
  - {from: Lakshmi, text: Friday, expect: {to: Lakshmi, has: Friday}}
  - {wait: 1d, expect: {to: Arun, has: away until Friday}, never: {to: Lakshmi}}
  - {from: Lakshmi, text: I am back, expect: {has: each morning}}
  - {from: Lakshmi, text: routine, expect: {has: "check-ins: on"}}
  - {from: Lakshmi, text: stop check-ins}
  - {from: Arun, text: daily check-in, expect: {to: Arun, has: Sorry}, never: {to: Lakshmi}}
