households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - from: Ravi
    paper:
      pdf:
        text: |
          Kaveri Hospital
          INVOICE
          Patient: Lakshmi Raman
          Bill No: K-77
          Particulars | Amount
          Room rent | 9,000.00
          Nursing | 2,400.00
          Page 1 of 2
    never: {}
  - {wait: 30s, expect: {to: Ravi, has: send the rest}, never: {to: Arun}}
  - from: Ravi
    paper:
      pdf:
        text: |
          Particulars | Amount
          Pharmacy | 3,100.00
          Total | 14,500.00
          Advance paid | 14,500.00
          Balance due | 0.00
          Page 2 of 2
    expect: {to: Arun, has: ["₹14,500", a new bill], count: 1}
    never: {has: needs checking}
  - {wait: 1h, never: {}}
