households: ../no-staff.csv
start: 2027-03-01T19:00:00+05:30
not_joined: Lakshmi
steps:
  # A number that has never said yes may not be hers at all.
  - from: Lakshmi
    text: export
    expect: [{to: Lakshmi, has: STOP}, {kind: task}]
  - {from: Arun, text: guardian}
  - {from: Arun, tap: 1}
  - {from: Arun, text: leave, expect: {to: Arun, has: The household goes on without you}}
  - {from: Arun, text: erase, expect: {to: Arun, has: the whole household}}
  - from: Arun
    text: close and erase
    expect: [{to: Arun, has: has closed this household}, {to: Lakshmi, has: Arun}]
  - {wait: 370d, never: [{to: Arun}, {kind: task}]}
