households: households.csv
start: 2027-03-01T18:00:00+05:30
payouts: true
steps:
  - {from: Arun, text: set up payments}
  - {from: Arun, text: pay by itself}
  - {from: Arun, text: Vaigai Heart Hospital}
  - {from: Arun, text: vaigai.billing@okaxis}
  - {from: Arun, text: "50,000"}
  - {from: Arun, text: 1 lakh}
  - {from: Arun, text: 30 days}
  - {from: Arun, text: approve}
  - {from: Arun, text: add funds}
  - {from: Arun, text: 1.5 lakh}
  - {from: Arun, pays: true}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}}
  - {wait: 61m, expect: {to: Arun, has: cannot be sure how much was paid}, never: {kind: payout}}
  # The neighbour's answer comes late, and is still heard.
  - {from: Ravi, tap: 1, expect: {kind: payout, has: "₹18,000"}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: already closed}, never: {kind: payout}}
  - {from: Ravi, paper: {bill: {number: INT/42, stage: interim, lines: [[Room, 21000]], total: 31000}}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: may have been misread}, never: {kind: payout}}
  - {wait: 25h, expect: {kind: task, to: Arun, has: still unpaid}, never: {kind: payout}}
