households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - {from: Lakshmi, media: note.ogg, model: {transcript: I slept well}, takes: 40s, never: {}}
  - {wait: 29s, never: {}}
  - {wait: 1s, expect: [{to: Lakshmi, has: Do you need help now}, {count: 1}]}
  - {wait: 1h, never: {}}
  - {from: Arun, media: note.ogg, model: {transcript: um, clear: false}, takes: 40s, never: {}}
  - {wait: 30s, expect: [{to: Arun, has: not heard it yet}, {count: 1}]}
  - {wait: 10s, expect: {kind: task, has: listen}, never: {to: Arun}}
  - {from: Lakshmi, media: note.ogg, model: {transcript: I have chest pain}, takes: 40s}
  - {wait: 40s, expect: {to: Ravi, kind: call}}
