households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - from: Lakshmi
    media: note.ogg
    model: {transcript: I have been to the temple}
    expect: [{to: Lakshmi, has: noted}, {count: 1}]
  - from: Lakshmi
    media: note.ogg
    model: {transcript: When is the plumber coming, intent: question}
    expect: [{to: Lakshmi, count: 1}, {to: Priya, has: [we heard, plumber]}]
  # Her own photo is slow, and the model misses what the table does not.
  - {from: Lakshmi, media: photo.png, takes: 5m, never: {}}
  - from: Lakshmi
    media: note.ogg
    model: {transcript: nenju vali, language: ta, level: routine}
    expect: [{to: Lakshmi, has: "108"}, {to: Ravi, kind: call}, {to: Arun, has: [heard, chest pain]}]
