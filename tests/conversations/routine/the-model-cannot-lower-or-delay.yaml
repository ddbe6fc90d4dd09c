households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - from: Lakshmi
    text: I have chest pain
    model: {level: routine}
    takes: 1m
    expect: [{to: Lakshmi, has: "108"}, {to: Ravi, kind: call}]
  - from: Ravi
    text: Taking my scooter out
    model: {level: routine}
    takes: 1m
    expect: {to: Ravi}
