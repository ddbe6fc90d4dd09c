households: ../no-staff.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Lakshmi, text: மெனு, expect: {has: [HIDE, ஒருவரிடம் பேச], lacks: DRILL}}
  - {from: Lakshmi, text: "என்ன நிலவரம்?", expect: {has: [Ravi, Kavya]}}
  - {from: Lakshmi, text: yarkittayavathu pesanum, expect: [{to: Lakshmi, has: Arun}, {to: Arun, has: talk to a person}]}
  - {from: Ravi, text: स्थिति बताओ, expect: {has: Lakshmi, lacks: [Kavya, बाकी]}}
  - {from: Ravi, text: menu, expect: {has: AWAY, lacks: [PAGE, PAPERWORK, REMOVE]}}
  - {from: Ravi, text: page, never: {has: /s/}}
  - {from: Ravi, text: मुझे किसी इंसान से बात करनी है, expect: {kind: task, has: Ravi}}
  - {from: Ravi, text: मैं सोमवार तक बाहर हूँ, expect: {to: Ravi, has: सोमवार 08/03}}
  - {from: Arun, text: "What can you do?", expect: {has: [PAPERWORK, DRILL, SETUP]}}
  - {from: Arun, text: "Can I talk to a real person please?", expect: {to: Kavya, has: talk to a person}}
  - {from: Kavya, text: send me the link, expect: {to: Kavya, has: [/s/, 15 minutes]}}
  - {from: Kavya, text: add, expect: {has: only the parent or the organiser}}
  - {from: Arun, text: make Kavya the organiser, expect: [{to: Kavya, has: now the organiser}, {to: Lakshmi, has: Kavya}]}
  - {from: Kavya, text: add, expect: {has: Whom do you want to add}}
  - {from: Arun, text: add, expect: {has: only the parent or the organiser}}
