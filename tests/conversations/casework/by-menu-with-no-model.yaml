households: households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Arun, text: SEND, expect: {to: Arun, has: no papers yet}}
  - {from: Ravi, media: bill.pdf, expect: {to: Ravi, has: could not read}}
  - {from: Arun, text: paperwork, expect: {to: Arun, has: 1. email a paper}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: Which paper}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: ADD AN ADDRESS}}
  - {from: Arun, text: add an address}
  - {from: Arun, tap: 1}
  - {from: Arun, text: Claims@Star.example, expect: {to: Arun, has: [claims@star.example, the insurer, typed message]}}
  - {from: Arun, text: approve, expect: {to: Arun, has: "done, and checked"}}
  - {from: Arun, text: send}
  - {from: Arun, tap: 1, expect: {to: Arun, has: "1. claims@star.example"}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: must know what that is}, never: {kind: email}}
  - from: Arun
    text: "1"
    expect:
      - {kind: email, to: claims@star.example, has: [Lakshmi, bill.pdf]}
      - {to: Arun, has: cannot confirm that it arrived}
  - {from: Kavya, text: upload}
  - {from: Kavya, tap: 1, expect: [{kind: upload}, {to: Kavya, has: "done, and checked"}]}
  - {from: Lakshmi, text: tell someone}
  - {from: Lakshmi, text: Kavya}
  - from: Lakshmi
    text: Bring the spare keys on Sunday
    expect: [{to: Kavya, has: [Lakshmi, spare keys]}, {to: Lakshmi, has: "done, and checked"}]
  - {from: Lakshmi, text: tell someone}
  - {from: Lakshmi, text: Kavya}
  - from: Lakshmi
    text: Doctor has raised warfarin to 5 mg
    expect: [{kind: task}, {to: Lakshmi, has: passed it to a person}]
    never: {has: warfarin}
