households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: Complete blood count, travels: no}
  - {ordered: Haemoglobin electrophoresis, travels: no}
  - {ordered: Echo, travels: yes}
  - {wait: 11m, expect: {to: Arun, has: Where shall I, count: 1}}
  - from: Arun
    text: "1"
    expect:
      - {kind: booking, has: [blood count, "08:30"]}
      - {kind: booking, has: [electrophoresis, "09:00"]}
      - {to: Arun, has: [Where shall I, Palai]}
  - {from: Arun, text: "3"}
  # It is from before the orders.
  - {from: Arun, media: old-report.pdf, expect: {has: filed a lab report}, never: {has: which order}}
  - {wait: 25h}
  - {from: Arun, media: blood-count.pdf, expect: {to: Lakshmi, has: which order it closes, lacks: blood}}
  - {from: Lakshmi, text: order 1, never: {kind: booking}}
  - {from: Arun, text: status, expect: {to: Arun, has: [took place, arranged without Kinward]}}
