households: ../no-staff.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: Lakshmi
    text: nenju vali
    expect:
      - {to: Lakshmi, has: 108-ஐ அழைத்து}
      - {to: Ravi, kind: call, has: 1 दबाएँ}
      - {to: Kavya, has: [chest pain, I am going, I will take charge]}
    never: {has: staff}
  - {wait: 10m, expect: {to: Ravi, kind: call, count: 2}, never: {has: staff}}
  - {from: Ravi, text: मैं जा रहा हूँ, expect: {to: Lakshmi, has: வந்துகொண்டிருக்கிறேன்}}
  - {from: Ravi, text: pahunch gaya, expect: {to: Arun, has: there now}}
  - {from: Ravi, text: "२", expect: {to: Arun, has: No ambulance is needed}}
  - {from: Ravi, text: घर पर सुरक्षित, expect: [{to: Arun, has: safe at home}, {to: Kavya, has: safe at home}]}
