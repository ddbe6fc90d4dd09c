households: no-staff.csv
home: [13.0339, 80.2696]
on_the_map:
  "Vaigai Lab: medical laboratory": [13.0400, 80.2700]
  "Faraway Lab: medical laboratory": [12.6000, 80.1000]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: Fasting blood sugar, travels: no}
  - {wait: 11m, expect: {to: Arun, has: [listed on Google Maps, within 3 km, "2. We"], lacks: Vaigai}}
  - {from: Arun, text: "1", expect: {to: Ravi, has: फ़ोन करके बुक करें}}
  - {from: Ravi, tap: 1, expect: {to: Ravi, has: query_place_id}}
  - {from: Ravi, tap: 1}
  - {from: Ravi, text: परसों सुबह 8 बजे, expect: {to: Lakshmi, has: [உறுதியானது, "03/03, 8:00 am"]}}
  - {wait: 41h, expect: [{to: Lakshmi, has: நினைவூட்டல்}, {to: Lakshmi, has: நடந்து முடிந்ததா}]}
  - {from: Lakshmi, tap: 2}
  - {wait: 7h, expect: [{to: Arun, has: did not take place}, {to: Ravi, has: फ़ोन करके बुक करें}]}
  - {from: Ravi, tap: 1}
  - {from: Ravi, tap: 2, expect: {kind: task, to: Arun, has: could not be booked}}
