households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - from: Ravi
    paper: {prescription: {medicines: ["Moxifloxacin 0.5% eye drops, 3 times a day for 7 days"], allergies: [Sulfa]}}
    expect: [{to: Arun, has: ["medicines to add (1)", until you confirm, /s/]}, {to: Ravi, has: thank you}]
    never: [{has: Moxifloxacin}, {has: sulfa}, {has: to stop}, {has: to change}]
  - {from: Arun, text: all correct, expect: {to: Arun, has: now on record}}
  # Her warfarin is still there, so a fall is still an emergency.
  - {from: Lakshmi, text: I slipped and fell but I am up now, expect: {to: Lakshmi, has: "108"}}
