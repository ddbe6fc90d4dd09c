households: ../no-staff.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - {from: Lakshmi, text: english}
  - {from: Arun, text: silence 1 2 3, expect: {to: Arun, has: after 3 h}}
  - {from: Kavya, text: silence 3 6 9, expect: {to: Kavya, has: Sorry}}
  - {from: Arun, text: silence 3 2 1, expect: {to: Arun, has: must rise}}
  - {fail: whatsapp, to: Lakshmi, code: stuck}
  - {fail: sms, to: Lakshmi}
  - {fail: call, to: Lakshmi}
  - {wait: 3h50m, never: {kind: task}}
  - wait: 15m
    expect: [{to: Kavya, has: may be switched off}, {to: Ravi, kind: whatsapp}]
    never: {has: no answer}
  - {wait: 2h, expect: {kind: task, to: Arun, has: not reached their phone}}
  - {from: Lakshmi, rings: true, expect: {to: Kavya, has: now heard}}
