households: households.csv
start: 2027-03-01T18:00:00+05:30
steps:
  - {from: Kavya, text: set up payments, expect: {to: Kavya, has: Only the family's payer}}
  - {from: Ravi, text: payments, expect: {to: Ravi, has: Only family}, never: {has: ₹}}
  - {from: Arun, text: payments, expect: {to: Arun, has: asks about every bill}}
  - {from: Arun, text: set up payments, expect: {to: Arun, has: Which hospital}}
  - {from: Arun, text: Vaigai Heart Hospital, expect: {to: Arun, has: UPI id}}
  - {from: Arun, text: 50100234567890 HDFC0000053, expect: {to: Arun, has: needs the hospital's UPI id}}
  - {from: Arun, text: Their id is Vaigai.Billing@okaxis, expect: {to: Arun, has: on one bill}}
  - {from: Arun, text: whatever it takes, expect: {to: Arun, has: just the amount}}
  - {from: Arun, text: "Rs. 50,000/-", expect: {to: Arun, has: the most in all}}
  - {from: Arun, text: 20k, expect: {to: Arun, has: cannot be less}}
  - {from: Arun, text: 2 lakh, expect: {to: Arun, has: How long}}
  - from: Arun
    tap: 2
    expect:
      to: Arun
      has: [vaigai.billing@okaxis, "₹50,000 a bill", "₹2,00,000 in all", 31/03/2027, cannot pay while you sleep, a payer in India]
    never: {to: Kavya}
  - from: Arun
    text: approve
    expect:
      - {to: Arun, has: That is set}
      - {to: Arun, has: [Who in India, 1. Kavya]}
      - {to: Kavya, has: [Arun has let, "vai•••@okaxis", "₹2,00,000"]}
    never: {has: vaigai.billing}
  - {from: Arun, text: Kavya, expect: {to: Kavya, has: payer in India}}
  - from: Ravi
    paper: {bill: {number: INT/41, stage: interim, lines: [[ICU charges, 2, 12000], [Pharmacy, 14650]], paid: 10000}}
    expect: {to: Ravi, has: paid at the counter}
    never: {has: Please pay}
  - from: Ravi
    text: "no"
    expect: {to: Kavya, has: ["Please pay ₹28,650 to Vaigai Heart Hospital", INT/41, its balance, /s/]}
    never: [{to: Arun}, {kind: payout}, {to: Ravi, has: ₹}]
  - from: Kavya
    text: I have paid
    expect:
      - {to: Kavya, has: reported paid}
      - {to: Arun, has: [Kavya, "₹28,650", no bank has confirmed]}
      - {to: Ravi, has: do not pay it again, lacks: ₹}
  - {from: Arun, text: payments, expect: {to: Arun, has: ["₹1,71,350 of that total is left", "Paid: ₹0", "by UPI: ₹28,650"]}}
