households: family-only.csv
start: 2027-03-01T20:00:00+05:30
steps:
  - from: Lakshmi
    text: Who is coming on Sunday?
    expect: [{to: Lakshmi, has: passed your message}, {to: Arun, has: coming on Sunday}]
  - from: Arun
    text: Can somebody take her to the bank?
    expect: [{to: Arun, has: nobody else to ask}, {count: 1}]
  - from: Kamala
    text: Who is coming on Sunday?
    expect: [{to: Kamala, has: nobody else to ask}, {to: Kamala, count: 1}, {kind: task}]
