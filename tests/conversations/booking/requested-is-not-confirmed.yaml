households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {clinic: pending}
  - {ordered: HbA1c, travels: no}
  - {wait: 11m}
  - {from: Arun, text: "1", expect: {to: Arun, has: It is not confirmed yet}, never: [{has: Confirmed for}, {to: Lakshmi}]}
  - {from: Arun, text: status, expect: {to: Arun, has: "requested, and not confirmed"}}
  - {wait: 13h, expect: {to: Priya, has: ask whether it is booked}, never: [{has: Confirmed for}, {kind: booking}]}
  - {from: Priya, tap: 1, expect: {to: Priya, has: Kurinji}}
  - {from: Priya, tap: 1}
  - {from: Priya, text: tomorrow 9 am, expect: {to: Lakshmi, has: [Confirmed for, "Wednesday 03/03, 9:00 am"]}}
  # This time the clinic confirms by itself, and nobody need ring.
  - {ordered: Serum creatinine, travels: no}
  - {wait: 11m}
  - {from: Arun, text: "1", expect: {to: Arun, has: It is not confirmed yet}}
  - {clinic: confirms}
  - {wait: 2h, expect: {to: Lakshmi, has: Confirmed for}, never: {to: Priya}}
