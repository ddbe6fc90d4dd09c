households: households.csv
start: 2027-03-01T10:00:00+05:30
steps:
  - from: Lakshmi
    paper: {lab_report: {dated: 2027-02-27, results: [[Haemoglobin, 10.6, g/dL, 12.0 - 15.0, LOW]]}}
    expect: [{to: Arun, has: [a lab report, /s/]}, {to: Lakshmi, has: thank you}]
    never: [{has: "10.6"}, {has: haemoglobin}, {kind: task}, {to: Ravi}]
  - {wait: 16h}
  - from: Ravi
    paper: {lab_report: {results: [[Potassium, 6.9, mmol/L, 3.5 - 5.1]]}}
    expect: [{to: Priya, kind: call}, {to: Arun, has: [must see now, /s/]}, {to: Ravi, has: thank you}]
    never: [{has: "6.9"}, {has: potassium}, {to: Ravi, has: must see}]
  - {wait: 20m, expect: {to: Arun, has: Can you take it}}
