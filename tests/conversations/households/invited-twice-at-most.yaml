households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Arun, card: [Kumar +919000000031, Selvi +919000000032], expect: {has: "+919000000031"}}
  - {from: Arun, tap: 1}
  - {from: Arun, tap: 1, expect: [{to: Kumar, count: 1}, {to: Arun, has: "+919000000032"}]}
  - {from: Arun, tap: 1}
  - {from: Arun, tap: 1, expect: {to: Selvi, has: Do you agree}}
  - {from: Selvi, tap: 2, expect: {to: Arun, has: [Selvi, said no]}}
  - {from: Arun, text: invite Selvi, expect: {to: Arun, has: cannot be invited}, never: {to: Selvi}}
  - {wait: 49h, expect: {to: Kumar, count: 1}, never: {to: Selvi}}
  - {wait: 20d, expect: {to: Arun, has: [Kumar, has not answered]}, never: [{to: Kumar}, {kind: task}]}
  # Removing and adding her again does not undo her no.
  - {from: Arun, text: remove Selvi}
  - {from: Arun, text: "yes"}
  - {from: Arun, card: Selvi +919000000032}
  - {from: Arun, tap: 1}
  - {from: Arun, tap: 1, expect: {to: Arun, has: cannot invite them}, never: {to: Selvi}}
  - {from: Selvi, text: START, expect: {to: Selvi, has: will alert you}}
