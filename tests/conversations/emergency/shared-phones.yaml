households: ../shared-phones.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: Lakshmi
    text: I have chest pain
    expect: [{to: Lakshmi, count: 1}, {to: Ravi, kind: call, count: 1}, {to: Kavya, count: 1}]
  - {from: Lakshmi, text: false alarm, expect: {to: Lakshmi, has: Who is writing}}
  - {from: Lakshmi, text: "1", expect: {to: Ravi, has: I am fine}, never: {has: closed}}
  - {wait: 3m, expect: {to: Kavya, kind: call}}
  - {from: Ravi, tap: 2, never: {to: Ravi, kind: call}}
  - {from: Kavya, text: I am going, expect: {to: Ravi, has: on my way, count: 1}}
  - {from: Lakshmi, text: I am with her}
  - {from: Lakshmi, text: Selvi, expect: {to: Kavya, has: [Selvi, there now]}}
