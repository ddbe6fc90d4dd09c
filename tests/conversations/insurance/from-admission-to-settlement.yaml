# The insurer authorises a part of each request, and the rest is claimed.
households: households.csv
start: 2027-03-01T09:00:00+05:30
insurer: part_approves
steps:
  - {from: Arun, paper: {policy_schedule: {co_pay: 10, holder: Arun Raman}}}
  - {from: Arun, text: All correct}
  # An alarm may be false, so nothing is filed for it.
  - {from: Lakshmi, text: I have chest pain, never: {kind: email}}
  - {from: Ravi, text: I am with her}
  - from: Ravi
    text: at hospital
    expect: {to: Ravi, has: [insurance desk, AHI/27/004471, photo ID]}
    never: {kind: email}
  - from: Ravi
    text: Vaigai Heart Hospital
    expect:
      - {kind: email, to: claims@aalamaram.example, has: cashless request, count: 1}
      - {to: Arun, has: [Nothing is decided yet, "10:00 am", from when it was sent]}
  - {wait: 5m}
  - {from: Kavya, text: STATUS, expect: {has: ["requested, not yet authorised", the insurer, "10:02 am"]}}
  - wait: 20m
    expect: {to: Arun, has: [it is approved, "₹60,000", Is that right]}
    never: {has: is authorised up to}
  - from: Arun
    text: That is right
    expect: [{to: Kavya, has: "authorised up to ₹60,000"}, {to: Ravi, has: it is approved, lacks: ₹}]

  # The bills come near it.
  - from: Ravi
    paper: {bill: {number: INT/41, stage: interim, admitted: 2027-03-01, lines: [[Room rent, 1, 5000], [Angioplasty, 60000]]}}
    expect: [{kind: email, has: Enhancement request}, {to: Arun, has: higher cashless amount}]
  - {wait: 25m, expect: {to: Arun, has: "₹99,000"}}
  - {from: Arun, text: That is right, expect: {to: Arun, has: "authorised up to ₹99,000"}, never: {kind: email}}

  - {wait: 8h}
  - from: Ravi
    paper: {bill: {number: FIN/57, stage: final, admitted: 2027-03-01, discharged: 2027-03-01, lines: [[Room rent, 1, 5000], [Doctor's fees, 30000], [Angioplasty, 90000], [Laboratory tests, 9000], [Gloves, 1000]]}}
    expect: [{kind: email, has: Request at discharge}, {to: Ravi, has: sent the final bill}]
  - {from: Ravi, text: They have sent it, expect: {to: Arun, has: [final authorisation, from when it was sent]}}
  - {wait: 61m, expect: {to: Arun, has: [final authorisation is given, "₹81,000"]}}
  - {from: Arun, text: That is right, expect: {to: Arun, has: final cashless amount}}

  # The claim is for what that left.
  - from: Ravi
    paper: {discharge_summary: {admitted: 2027-03-01, discharged: 2027-03-01}}
    expect:
      - {to: Arun, has: [88/100, reports of the tests]}
      - {to: Ravi, has: reports of the tests, lacks: ₹}
  - from: Ravi
    paper: {lab_report: {results: [[Haemoglobin, 12.8, g/dL, 12 - 15]]}}
    expect: {to: Arun, has: [to sign, "₹54,000", /s/]}
    never: {kind: email}
  - from: Arun
    text: Signed
    paper: {pdf: {text: "H. Declaration\nArun Raman"}}
    expect: {to: Arun, has: [claims@aalamaram.example, Nothing goes unless you approve]}
    never: {kind: email}
  - from: Arun
    text: Approve
    expect: [{kind: email, has: [Claim for reimbursement, .pdf], count: 1}, {to: Arun, has: the claim has gone}]
  - {wait: 5d1h, expect: {to: Arun, has: [the insurer has paid, "₹32,400"]}}
  - from: Arun
    text: That is right
    expect: [{to: Arun, has: less than Kinward's estimate}, {to: Arun, has: [is drafted, has not sent it]}]
    never: {kind: email}
  - {from: Arun, text: I have sent it}
  - {from: Arun, text: STATUS, expect: {has: asked to think again}}
