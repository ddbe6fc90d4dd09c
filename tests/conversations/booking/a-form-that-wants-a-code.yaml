households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
live_forms: Mullai Scans
steps:
  - {ordered: MRI brain, travels: yes}
  - {wait: 11m}
  - from: Arun
    text: "1"
    expect: [{kind: booking, has: [Lakshmi, "9000000001", MRI brain]}, {to: Lakshmi, has: type that code}]
    never: {has: Confirmed for}
  - {from: Lakshmi, text: 482913 is your OTP for coded.example, expect: {to: Arun, has: [Confirmed for, Mullai Scans, "9:00 am in India"]}}
  - {from: Lakshmi, text: "482913", expect: {to: Lakshmi, has: no longer waiting for a code}}
