households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - from: Arun
    text: export
    expect: {to: Arun, has: for the parent to decide}
  - from: Lakshmi
    text: Delete my data
    expect: {to: Lakshmi, has: [cannot be undone, nobody is alerted, "29/02/2028", send EXPORT]}
  # A yes may be meant for anything.
  - {from: Lakshmi, text: "yes", never: {has: has closed}}
  - {from: Lakshmi, text: change nothing, expect: {to: Lakshmi, has: carries on as before}}
  - {from: Lakshmi, text: erase, forwarded: true, never: {has: cannot be undone}}
  # STOP does not take her right away.
  - {from: Lakshmi, text: STOP}
  - {from: Lakshmi, text: erase, expect: {to: Lakshmi, has: cannot be undone}}
  - from: Lakshmi
    tap: 2
    expect:
      - {to: Lakshmi, has: [has closed this household, call 108], count: 1}
      - {to: Arun, has: [as Lakshmi asked, no longer alert anyone], count: 1}
      - {to: Ravi, has: no longer alert anyone, count: 1}
      - {to: Meena, has: no longer alert anyone, count: 1}
  # They are strangers now: a call for help gets the ambulance number, and alerts nobody.
  - from: Ravi
    text: she has collapsed and is not breathing
    expect: {to: Ravi, has: "108"}
    never: [{to: Arun}, {to: Meena}]
  - {wait: 2h, never: [{to: Lakshmi}, {to: Arun}, {to: Meena}, {has: erasure}]}
