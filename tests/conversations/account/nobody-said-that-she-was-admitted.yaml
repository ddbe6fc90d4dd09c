households: ../documents/households.csv
start: 2027-03-02T10:00:00+05:30
steps:
  - {from: Arun, paper: {policy_schedule: {room: 5000}}}
  - {wait: 1m}
  - {from: Arun, text: all correct}
  - {wait: 20m}
  - from: Ravi
    paper: {bill: {stage: interim, admitted: 2027-03-01, dated: 2027-03-02, lines: [[Room rent, 1, 8000], [Doctor visits, 2, 2000]]}}
    expect: {to: Arun, has: "costs ₹8,000 a day"}
  - {from: Arun, text: account, expect: {to: Arun, has: ["Billed: ₹12,000", "covered: ₹7,500"]}}
  # When the stay is known, nothing is counted twice.
  - {wait: 20m}
  - from: Ravi
    paper: {discharge_summary: {admitted: 2027-03-01, discharged: 2027-03-02}}
    never: {has: each day}
  - {from: Kavya, text: account, expect: {to: Kavya, has: ["Billed: ₹12,000", "covered: ₹7,500"]}}
