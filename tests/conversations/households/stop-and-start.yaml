households: ../households.csv
start: 2027-03-01T20:00:00+05:30
steps:
  - from: Ravi
    text: Stop
    expect: [{to: Ravi, has: EMERGENCIES ONLY}, {to: Arun, has: [Ravi, can still be alerted]}]
  - {from: Meena, text: நிறுத்து, expect: {to: Arun, has: [Meena, nobody nearby]}}
  - {from: Ravi, text: hello, expect: {to: Ravi, has: START}}
  - {from: Ravi, text: hello again, never: {}}
  - from: Lakshmi
    text: I have chest pain
    expect: {to: Arun, kind: call}
    never: [{to: Ravi}, {to: Meena}]
  - {from: Meena, text: emergencies only, expect: {to: Meena, has: emergencies only}}
  - {from: Ravi, text: START, expect: {to: Ravi, has: is on}}
  - {wait: 5m, expect: [{to: Ravi, kind: call}, {to: Meena, kind: call}]}
