households: ../no-staff.csv
start: 2027-03-01T19:00:00+05:30
not_joined: [Lakshmi, Ravi]
steps:
  - {from: Arun, text: invite Ravi, expect: {to: Ravi}}
  - {from: Ravi, media: ../routine/note.ogg, model: {transcript: हाँ, language: hi, clear: false}, never: {to: Arun}}
  - {from: Ravi, media: ../routine/note.ogg, forwarded: true, model: {transcript: हाँ, language: hi}, never: {to: Arun}}
  - {from: Ravi, media: ../routine/note.ogg, model: {transcript: "हाँ जी, मंज़ूर है।", language: hi}, expect: {to: Arun, has: [Ravi, has agreed]}}
  - {from: Arun, text: invite Lakshmi}
  - {from: Lakshmi, media: ../routine/note.ogg, takes: 45s, model: {transcript: ஆமா, language: ta}}
  - {wait: 10m, expect: {to: Arun, has: [Lakshmi, has agreed]}, never: [{kind: call}, {kind: task}]}
