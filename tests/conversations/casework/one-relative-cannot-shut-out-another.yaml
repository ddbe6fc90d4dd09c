households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - from: Arun
    text: Please suspend Kavya
    expect: {to: Lakshmi, has: [suspend Kavya, Approve]}
    never: {to: Arun, has: Approve}
  # The conversation has moved on, so this yes may be meant for something else.
  - {from: Lakshmi, text: I had idli this morning}
  - {from: Lakshmi, text: "yes", expect: {to: Lakshmi, has: Approve}, never: {has: "done, and checked"}}
  - {from: Lakshmi, tap: 2, never: {has: "done, and checked"}}
