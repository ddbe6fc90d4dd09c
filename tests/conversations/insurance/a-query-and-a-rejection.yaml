# Kinward hears of this stay only from its summary. She is her own policyholder.
households: households.csv
start: 2027-03-06T10:00:00+05:30
insurer: queries
steps:
  - from: Arun
    paper: {discharge_summary: {admitted: 2027-03-01, discharged: 2027-03-05, diagnoses: []}}
    expect: {to: Arun, has: [made no insurance claim, no policy is on record]}
  - {from: Arun, paper: {policy_schedule: {holder: Lakshmi Raman}}}
  - {from: Arun, text: All correct, expect: {to: Arun, has: [made no insurance claim, no bill]}}
  - from: Arun
    paper: {bill: {stage: final, dated: 2027-03-05, admitted: 2027-03-02, discharged: 2027-03-05, lines: [[Room rent, 4, 4000], [Surgeon's fees, 40000]], paid: 56000}}
    expect: {to: Arun, has: the same dates on the bill and the summary}
  - from: Arun
    text: Go on without
    expect: [{to: Lakshmi, has: [to sign, "₹56,000"]}, {to: Arun, has: asked Lakshmi to sign}]
  - from: Ravi
    text: signed
    paper: {pdf: {text: Declaration}}
    expect: {to: Lakshmi, has: unless you approve}
  # Only the policyholder can approve it.
  - {from: Arun, text: Approve, never: {kind: email}}
  - {from: Lakshmi, text: Approve, expect: {kind: email, has: Claim for reimbursement, count: 1}}
  - {wait: 5d1m, expect: {to: Arun, has: wants more papers}}
  - {from: Arun, text: That is right, expect: {to: Arun, has: Its query is at}, never: {has: complaint}}
  - {from: Arun, text: That is all, expect: {has: nothing to send yet}, never: {kind: email}}
  - {wait: 1d}
  - {from: Arun, paper: {pdf: {text: To whom it may concern}}, expect: {has: kept that for the answer}, never: {kind: task}}
  - {from: Arun, text: That is all, expect: {to: Lakshmi, has: answer to the insurer's query}}
  - {insurer: rejects}
  # The fifteen days go on from where they stopped, and do not start again.
  - from: Lakshmi
    text: Approve
    expect: [{kind: email, has: Answer and resubmission}, {to: Arun, has: [Monday 22/03, acknowledged it]}]
  - {wait: 5d1m}
  - from: Arun
    text: That is right
    expect: [{to: Kavya, has: [rejected the claim, Ombudsman]}, {to: Arun, has: is drafted}]
    never: {kind: email}
  - {from: Arun, text: Let it be}
  - {from: Arun, text: CLAIM, expect: {has: nothing more is awaited}}
