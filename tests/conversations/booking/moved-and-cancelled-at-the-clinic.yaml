households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: Lipid profile, travels: no}
  - {wait: 11m}
  - {from: Arun, text: "1", expect: {kind: booking, has: "booked: Lakshmi"}}
  - {from: Arun, text: "Can we move amma's test to Friday?"}
  - {from: Arun, text: Friday, expect: {kind: booking, has: cancelled}}
  - {wait: 1m, expect: [{kind: booking, has: [booked, Fri 05/03]}, {to: Lakshmi, has: [Confirmed, Friday 05/03]}]}
  - {clinic: down}
  - {from: Arun, text: cancel booking}
  - {from: Arun, tap: 1, expect: {to: Arun, has: stands until the centre knows}, never: {has: is cancelled}}
  - {wait: 2m, never: {has: is cancelled}}
  - {clinic: well}
  - {wait: 5m, expect: [{kind: booking, has: cancelled}, {to: Arun, has: The centre knows}]}
  - {from: Arun, text: cancel booking, expect: {to: Arun, has: no appointment}}
