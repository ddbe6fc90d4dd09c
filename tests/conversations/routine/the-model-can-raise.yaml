households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - {from: Lakshmi, text: The garden is green, model: blocked, expect: [{has: noted}, {count: 1}]}
  - {from: Lakshmi, text: The roses are out, model: malformed, expect: [{has: noted}, {count: 1}]}
  - {fail: model}
  - from: Lakshmi
    text: The walls are melting
    model: {level: emergency, reason: unwell}
    expect: [{has: noted}, {count: 1}]
  - {restore: model}
  # A slow model costs five seconds. What it then says still counts, and gets no second reply.
  - from: Lakshmi
    text: The gate squeaks all night
    model: {intent: request}
    takes: 20s
    never: {}
  - {wait: 5s, expect: [{to: Lakshmi, has: noted}, {count: 1}]}
  - {wait: 15s, expect: [{kind: task}, {to: Priya, has: gate squeaks}], never: {to: Lakshmi}}
  - from: Lakshmi
    text: The walls are melting
    model: {level: emergency, reason: unwell}
    expect: [{to: Lakshmi, has: "108"}, {to: Ravi, kind: call}, {to: Arun, has: unwell}]
