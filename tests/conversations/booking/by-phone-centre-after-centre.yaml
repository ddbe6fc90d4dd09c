households: households.csv
centres: centres.csv
home: [13.0339, 80.2696]
start: 2027-03-01T18:30:00+05:30
steps:
  - {ordered: Echocardiogram, travels: yes}
  - {wait: 11m, expect: {to: Arun, has: ["1. a visit to Palai", "2. a visit to Marutham"], lacks: home collection}}
  - {from: Arun, text: "1", expect: {to: Priya, has: ring and book it}, never: {has: Confirmed for}}
  - {from: Priya, tap: 2, expect: {to: Ravi, has: ring and book it}}
  - {from: Ravi, tap: 1, expect: {to: Ravi, has: [Palai, "+914424990004", What to say], lacks: echo}}
  - {from: Ravi, tap: 2, expect: {to: Priya, has: ring and book it}}
  - {from: Priya, tap: 1, expect: {to: Priya, has: [call Marutham, "Palai Heart Centre, by phone: a caller found it not booked"]}}
  - {from: Priya, tap: 1, expect: {to: Priya, has: what day and time}, never: {has: Confirmed for}}
  - {from: Priya, text: Thursday at 7, expect: {to: Priya, has: am or pm}}
  - {from: Priya, text: Thursday 7.30 am, expect: {to: Arun, has: [Confirmed, Marutham, "Thursday 04/03, 7:30 am in India"]}}
  - {from: Arun, text: move booking, expect: {to: Arun, has: From which day}}
  - {from: Arun, text: Saturday, expect: [{to: Arun, has: stands until the centre knows}, {to: Priya, has: move it}], never: {to: Lakshmi}}
  - {from: Priya, tap: 1}
  - {from: Priya, tap: 1}
  - {from: Priya, text: 6/3 10 am, expect: {to: Lakshmi, has: [has moved, "Saturday 06/03, 10:00 am"]}}
  - {from: Lakshmi, text: cancel my appointment}
  - {from: Lakshmi, tap: 1, expect: {to: Priya, has: ring and cancel it}, never: {has: is cancelled}}
  - {from: Priya, tap: 1}
  - {from: Priya, tap: 1, expect: [{to: Arun, has: is cancelled}, {to: Lakshmi, has: is cancelled}]}
  - {wait: 7d, never: [{has: reminder}, {has: take place}, {kind: task}]}
