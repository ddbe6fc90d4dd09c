households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - from: Lakshmi
    media: note.ogg
    expect:
      - {to: Lakshmi, count: 1}
      - {to: Lakshmi, has: Do you need help now}
      - {kind: task, to: Priya, has: listen}
  - {from: Lakshmi, tap: 2, expect: {to: Lakshmi, count: 1}}
  - from: Arun
    media: note.ogg
    expect: [{to: Arun, count: 1}, {to: Arun, has: could not make out}, {kind: task, has: Arun}]
