households: households.csv
start: 2027-03-01T18:00:00+05:30
payouts: true
insurer: part_approves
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
  - {from: Arun, paper: {policy_schedule: {co_pay: 10, holder: Arun Raman}}}
  - {from: Arun, text: All correct}
  - {from: Lakshmi Raman, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Vaigai Heart Hospital}
  - {wait: 25m}
  - {from: Arun, text: That is right, expect: {to: Kavya, has: "authorised up to ₹60,000"}}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, admitted: 2027-03-01, lines: [[Angioplasty, 30000], [Gloves, 1000]]}}}
  # A tenth of the treatment, and the gloves.
  - {from: Ravi, text: nothing more paid, expect: {kind: payout, has: "₹4,000"}}
  - {wait: 1m, expect: {to: Arun, has: ["has paid ₹4,000", estimated share under cashless]}}
  # The hospital has posted our payment and the insurer's credit. Neither is taken off twice.
  - from: Ravi
    paper: {bill: {number: INT/42, stage: interim, admitted: 2027-03-01, lines: [[Angioplasty, 40000], [Gloves, 2000]], paid: 4000, insurer: 36000}}
  - {from: Ravi, text: nothing more paid, expect: {kind: payout, has: "₹2,000"}}
  - {from: Kavya, text: ask me this stay, expect: {to: Arun, has: this hospital stay only}}
  # New standing limits do not undo that.
  - {from: Arun, text: add a hospital}
  - {from: Arun, text: Kaveri Hospital}
  - {from: Arun, text: kaveri@icici}
  - {from: Arun, text: approve}
  - {wait: 12h}
  - from: Ravi
    paper: {bill: {number: INT/43, stage: interim, admitted: 2027-03-01, lines: [[Angioplasty, 45000], [Gloves, 2000]], paid: 6000}}
  - {from: Ravi, text: nothing more paid, expect: {to: Arun, has: ["₹500", no limits cover this bill]}, never: {kind: payout}}
  # Limits for this stay alone do.
  - {from: Arun, text: set up payments}
  - {from: Arun, text: pay by itself}
  - {from: Arun, text: this stay only}
  - {from: Arun, text: "5000"}
  - {from: Arun, text: "9000"}
  - {from: Arun, text: a week, expect: {to: Arun, has: this hospital stay only}}
  - {from: Arun, tap: 1, expect: {kind: payout, has: "₹500"}}
