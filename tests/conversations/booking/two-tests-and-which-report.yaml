households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: Complete blood count, travels: no}
  - {ordered: Haemoglobin electrophoresis, travels: no}
  - {ordered: Echo, travels: yes}
  - {wait: 11m, expect: {to: Arun, has: Where shall Kinward, count: 1}}
  - from: Arun
    text: "1"
    expect:
      - {kind: booking, has: [blood count, electrophoresis, "08:30"], count: 1}
      - {to: Lakshmi, has: Confirmed for, count: 1}
      - {to: Arun, has: [Where shall Kinward, Palai]}
  - {from: Arun, text: "3"}
  # It is from before the orders.
  - {from: Arun, paper: {lab_report: {dated: 2027-02-10, results: [[Haemoglobin, 12.9, g/dL, 12 - 15]]}}, expect: {has: filed a lab report}, never: {has: which order}}
  - {wait: 25h}
  - {from: Arun, paper: {lab_report: {dated: 2027-03-02, results: [[Haemoglobin, 12.4, g/dL, 12 - 15]]}}, expect: {to: Lakshmi, has: which order it closes, lacks: blood}}
  - {from: Lakshmi, text: order 1, never: {kind: booking}}
  - {from: Arun, text: status, expect: {to: Arun, has: [report is awaited, arranged without Kinward]}}
