households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Kavya, text: give access}
  - {from: Kavya, text: Kavya, expect: {to: Lakshmi, has: let Kavya read}, never: [{has: /s/}, {to: Arun}]}
  - {from: Lakshmi, tap: 1, expect: {to: Kavya, has: /s/}}
  - {from: Lakshmi, text: remove access}
  - {from: Lakshmi, text: Kavya, expect: {to: Lakshmi, has: [stop Kavya, "done, and checked"]}}
