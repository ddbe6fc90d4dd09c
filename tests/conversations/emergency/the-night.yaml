households: ../households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - from: Lakshmi
    text: I have chest pain
    expect:
      - {to: Lakshmi, has: ["108", 12 Temple Street]}
      - {to: Ravi, kind: whatsapp, has: [Lakshmi, 12 Temple Street, I am going]}
      - {to: Ravi, kind: call, has: [Lakshmi, 12 Temple Street, press 1]}
      - {to: Arun, kind: whatsapp, has: [chest pain, 4:30 pm, "+919000000002", /s/]}
      - {to: Priya, kind: whatsapp, has: chest pain}
    never: [{to: Ravi, has: chest}, {to: Meena}, {to: Arun, kind: call}, {kind: task}]
  - {wait: 119s, never: {}}
  - wait: 1s
    expect: [{to: Meena, kind: whatsapp}, {to: Meena, kind: call}, {to: Arun, kind: call}]
    never: [{to: Ravi}, {to: Priya}]
  - from: Meena
    press: 1
    expect:
      - {to: Meena, kind: whatsapp, has: [12 Temple Street, I am there now]}
      - {to: Ravi, has: [Meena, on my way]}
      - {to: Arun, has: [Meena, on my way]}
      - {to: Lakshmi, has: [Meena, on my way]}
  - {wait: 6m, expect: {to: Meena, has: ambulance}, never: [{kind: call}, {to: Ravi}]}
  - from: Meena
    text: I am with her, ambulance called
    expect:
      - {to: Arun, has: [Meena, there now]}
      - {to: Arun, has: ambulance has been called}
      - {to: Meena, count: 1}
      - {to: Meena, has: At hospital}
  - {wait: 19m, never: {}}
  - from: Meena
    tap: 1
    expect:
      - {to: Ravi, has: at hospital}
      - {to: Arun, has: at hospital}
      - {to: Priya, has: at hospital}
      - {to: Meena, has: Which hospital}
  - from: Meena
    text: Apollo, Greams Road
    expect: [{to: Arun, has: "Apollo, Greams Road"}, {to: Ravi, has: "Apollo, Greams Road"}]
  - {wait: 12h, never: {}}
