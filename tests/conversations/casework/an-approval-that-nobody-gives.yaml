households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Ravi, forwarded: true, text: "Our UPI id has changed to apollo.desk@okaxis", expect: {to: Arun, has: [apollo.desk@okaxis, forwarded message]}}
  - {wait: 6h, expect: {to: Arun, has: apollo.desk@okaxis}, never: {to: Kavya}}
  - {wait: 6h, expect: {to: Kavya, has: apollo.desk@okaxis}, never: {to: Arun}}
  - {wait: 6h, never: {}}
  - {wait: 6h, expect: {to: Kavya}}
  - {wait: 24h, expect: {kind: task}, never: [{to: Lakshmi}, {has: checked}]}
  - {from: Kavya, tap: 1, expect: {has: already closed, count: 1}, never: {has: checked}}
