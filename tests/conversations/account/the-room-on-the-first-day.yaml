households: ../documents/households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - {from: Arun, paper: {policy_schedule: {room: 5000, co_pay: 10}}}
  - {wait: 1m}
  - {from: Arun, text: all correct}
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am there now}
  - from: Ravi
    text: at hospital
    expect: {to: Arun, has: ["up to ₹5,000 a day", ROOM RENT]}
  - {from: Ravi, text: Vaigai Heart Hospital}
  # The number on the door is no rent.
  - {from: Ravi, text: room 6204, never: {has: "₹"}}
  - from: Ravi
    text: Room rent is Rs 8,000 per day
    expect:
      - {to: Arun, has: ["costs ₹8,000 a day", "other ₹3,000 each day", "₹3,750 of every ₹10,000", today]}
      - {to: Ravi, has: cheaper one, lacks: "₹"}
  # The first bill says the same of the room, so they are not warned twice.
  - {wait: 1d}
  - from: Ravi
    paper: {bill: {stage: interim, dated: 2027-03-02, lines: [[Room rent, 1, 8000], [Doctor visits, 2, 2000]]}}
  - from: Arun
    text: account
    expect: {to: Arun, has: ["Billed: ₹12,000", "covered: ₹6,750", "share: ₹5,250", only the insurer decides, /s/]}
    never: {has: each day}
  - {from: Ravi, text: account, expect: {to: Ravi, has: not open to you, lacks: "₹"}}
  - {from: Kavya, text: room rent 4.5k, expect: {to: Kavya, has: within the policy's limit}}
