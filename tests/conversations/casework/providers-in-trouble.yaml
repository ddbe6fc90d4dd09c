households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Arun, media: bill.pdf}
  - {from: Arun, text: add an address}
  - {from: Arun, tap: 1}
  - {from: Arun, text: Claims@Star.example, expect: {to: Arun, has: [claims@star.example, the insurer, typed message]}}
  - {from: Arun, text: approve, expect: {to: Arun, has: "done, and checked"}}
  - {fail: email, code: unknown}
  - {from: Arun, text: send}
  - {from: Arun, tap: 1}
  - {from: Arun, tap: 1}
  - {from: Arun, text: "1", expect: [{kind: email, count: 1}, {kind: task}], never: {has: has been sent}}
  - {restore: email}
  - {wait: 1d, never: {kind: email}}
  # The server says "not now", so nothing has gone, and it is safe to try again.
  - {fail: email, code: busy}
  - {from: Arun, text: send}
  - {from: Arun, tap: 1}
  - {from: Arun, tap: 1, never: {}}
  - {wait: 10m, expect: {kind: task, has: still trying}, never: {to: Arun}}
  - {restore: email}
  - {wait: 1h, expect: [{kind: email, count: 1}, {to: Arun, has: has been sent}]}
  - {fail: upload}
  - {from: Arun, text: upload}
  - {from: Arun, tap: 1, never: {}}
  - {wait: 10m, expect: {kind: task, has: still trying}}
  - {restore: upload}
  - {wait: 1h, expect: [{kind: upload, count: 1}, {to: Arun, has: "done, and checked"}]}
