households: ../documents/households.csv
start: 2027-03-04T10:00:00+05:30
steps:
  - {from: Kavya, text: account, expect: {to: Kavya, has: no bills for a hospital stay}}
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am there now}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Vaigai Heart Hospital}
  - {wait: 2d}
  - from: Ravi
    paper:
      bill:
        stage: interim
        dated: 2027-03-06
        lines: [[Room rent, 2, 8000], [Surgeon fee, 20000], [MRI brain, 6000], [MRI brain, 6000], [Admission kit, 1000]]
    expect: {to: Arun, has: ["₹7,000 is for", billed twice, belong inside other charges]}
    never: {to: Ravi, has: "₹"}
  - {from: Kavya, text: account, expect: {to: Kavya, has: ["share: ₹49,000", counts no insurance]}}
  # The policy comes after the bill, and the warning with it.
  - {from: Arun, paper: {policy_schedule: {room: 5000}}}
  - {wait: 1m}
  - from: Arun
    text: all correct
    expect:
      - {to: Kavya, has: ["costs ₹8,000 a day", "estimated ₹13,500 so far"]}
      - {to: Kavya, has: ["come to ₹49,000", "covers ₹34,500", "₹14,500 falls"]}
  - {wait: 2d}
  # The final bill takes the interim one's place. It is the worked example, and too late to move.
  - from: Ravi
    paper:
      bill:
        stage: final
        number: F-1
        dated: 2027-03-08
        lines: [[Room rent, 4, 8000], [Surgeon fee, 40000], [Pharmacy, 18000], [MRI brain, 12000]]
    expect: {to: Arun, has: ["come to ₹1,02,000", "estimates that insurance covers ₹75,000"]}
    never: [{has: each day}, {has: billed twice}]
