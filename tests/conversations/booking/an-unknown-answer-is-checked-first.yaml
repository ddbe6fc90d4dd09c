households: households.csv
centres: awkward-centres.csv
live_forms: [Aambal Scans, Thumbai Scans]
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: USG abdomen, travels: yes}
  - {wait: 1m}
  - from: Arun
    text: "1"
    expect: [{kind: booking, to: charging.example}, {to: Priya, has: ask whether it is booked}]
    never: {has: Confirmed for}
  - {wait: 1h, never: {kind: booking}}
  - {from: Priya, tap: 1, expect: {to: Priya, has: "it asked for payment, and nothing was paid"}}
  - {from: Priya, tap: 2, expect: [{kind: booking, to: polite.example}, {to: Arun, has: [Thumbai, not confirmed yet]}]}
  - {wait: 12h, expect: {to: Priya, has: ask whether it is booked}, never: {has: Confirmed for}}
