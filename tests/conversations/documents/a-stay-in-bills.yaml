households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - from: Ravi
    paper: {bill: {number: INT/41, stage: interim, admitted: 2027-02-26, dated: 2027-02-28, lines: [[ICU charges, 2, 12000], [Pharmacy, 14650]], paid: 38650}}
    expect:
      - {to: Arun, has: ["₹38,650", Vaigai Heart Hospital, a new bill, /s/]}
      - {to: Kavya, has: "₹38,650"}
      - {to: Ravi, has: thank you}
    never: [{to: Ravi, has: ₹}, {to: Lakshmi}, {kind: task}]
  # Another copy of it, which prints one line differently.
  - from: Kavya
    text: Here is the bill
    paper: {bill: {number: INT/41, stage: interim, admitted: 2027-02-26, dated: 2027-02-28, lines: [[ICU, 2, 12000], [Pharmacy, 14650]], paid: 38650}}
    expect: {to: Kavya, has: not counted it twice}
    never: [{to: Arun}, {kind: task}]
  - from: Ravi
    paper: {bill: {number: FIN/57, stage: final, admitted: 2027-02-26, lines: [[ICU charges, 2, 12000], [Pharmacy, 21384.50], [Angioplasty, 78000]], discount: 5000, paid: 38650}}
    expect: {to: Arun, has: ["₹1,18,384.50", "₹79,734.50", replaces the last running bill]}
    never: {to: Ravi, has: ₹}
