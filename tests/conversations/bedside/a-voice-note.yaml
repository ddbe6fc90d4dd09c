households: households.csv
start: 2027-03-01T03:00:00+05:30
steps:
  - {from: Lakshmi, text: I have chest pain}
  - {from: Ravi, text: I am with her}
  - {from: Ravi, text: at hospital}
  - {from: Ravi, text: Apollo}
  - {from: &doctor "+919000000500", scans: Ravi}
  - from: *doctor
    media: rounds.ogg
    model:
      level: emergency
      reason: chest_pain
      transcript: Her chest pain is better. We stopped the 3 mg tablet.
      translations: {ta: "நெஞ்சு வலி குறைந்துள்ளது. 3 mg மாத்திரையை நிறுத்தினோம்."}
    expect: {to: *doctor, has: [Lakshmi, Her chest pain is better, has not gone]}
    never: [{to: Arun}, {to: Kavya}, {to: Ravi}]
  - {wait: 6m, expect: {to: *doctor, has: Her chest pain is better, count: 1}, never: {to: Arun}}
  - from: *doctor
    tap: 1
    expect:
      - {to: Arun, has: Her chest pain is better, lacks: translation}
      - {to: Kavya, has: [Her chest pain is better, "இயந்திர மொழிபெயர்ப்பு: \"நெஞ்சு வலி"]}
  - {from: *doctor, media: mumble.ogg, model: {clear: false}, expect: {to: *doctor, has: could not make out}}
  - wait: 31m
    expect:
      - {to: *doctor, has: could not make out, count: 2}
      - {to: Arun, has: [nobody confirmed, "+919000000500"]}
