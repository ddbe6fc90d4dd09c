households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - from: Ravi
    text: I am going
    expect: {to: Ravi, has: [scan the QR, /s/], count: 1}
    never: {to: Ravi, has: chest}
  - {from: Ravi, text: I am with her, never: {has: scan the QR}}
  - from: &doctor "+919000000500"
    scans: Ravi
    expect:
      - {to: *doctor, has: [line to the family of Lakshmi, RING], count: 1}
      - {to: Arun, has: ["+919000000500", cannot check who holds it]}
    never: {to: Ravi}
  - from: *doctor
    text: Chest pain has settled. Admitted to Apollo Hospital for observation.
    expect:
      - {to: Arun, has: '"Chest pain has settled. Admitted to Apollo Hospital for observation."'}
      - {to: Kavya, has: [Chest pain has settled, மருத்துவக் குழு]}
      - {to: *doctor, has: [Lakshmi, "admitted to Apollo Hospital. Should"]}
    never: [{to: Ravi}, {kind: call}, {has: "108"}]
  - from: *doctor
    tap: 1
    expect: [{to: Ravi, has: closed the emergency}, {to: Arun, has: "the treating team is: at hospital"}]
    never: [{has: Which hospital}, {kind: task}]
  - from: *doctor
    text: She was unresponsive for a minute, and is fine now. Shifted to ICU.
    expect: [{to: Arun, has: unresponsive}, {to: *doctor, count: 1}]
    never: [{to: Ravi}, {kind: call}, {has: EMERGENCY}]
  - {wait: 12h1m, expect: {to: *doctor, has: twelve hours have passed}}
  - {from: *doctor, text: She slept well, expect: {to: *doctor, has: was not passed on}, never: [{to: Arun}, {kind: task}]}
  # It may now be the doctor's own cry, so it is heard as any stranger's is.
  - from: *doctor
    text: Chest pain again
    expect: [{to: *doctor, has: call 108 for an ambulance}, {to: *doctor, has: was not passed on}, {kind: task}]
    never: {to: Arun}
  - {from: &day "+919000000501", scans: Ravi, expect: {to: Arun, has: "+919000000501"}}
  - {from: *day, text: Discharged today. Repeat INR in 1 week., expect: {to: *day, has: "INR, on 08/03/2027"}}
  - {from: *day, tap: 1, expect: {to: *day, has: Can Lakshmi travel}}
  - {from: *day, tap: 1, expect: {to: *day, has: "discharged, which ends this line"}}
  - from: *day
    tap: 1
    expect: [{to: Arun, has: Lakshmi has been discharged}, {to: *day, has: the case is closed}]
  - {from: Lakshmi, text: I have chest pain, expect: {to: Ravi, kind: call, has: Temple Street}}
