households: ../households.csv
start: 2027-03-01T09:00:00+05:30
steps:
  - from: Lakshmi
    text: Good morning, how are you? I had my breakfast
    expect: [{to: Lakshmi, has: noted}, {count: 1}]
  - {from: Lakshmi, text: "", expect: [{to: Lakshmi, has: noted}, {count: 1}]}
  - {from: Lakshmi, media: sticker.webp, expect: [{to: Lakshmi, has: noted}, {count: 1}]}
  - {from: Lakshmi, pin: [13.03, 80.27], expect: [{to: Lakshmi, has: noted}, {count: 1}]}
  - from: Lakshmi
    text: Did you know that lemons keep flies away? Please share
    forwarded: true
    expect: [{to: Lakshmi, has: noted}, {count: 1}]
  - {from: Arun, text: "ok, thanks a lot", never: {}}
  - {from: Arun, text: 👍, never: {}}
  - {from: Arun, text: Hello, expect: [{to: Arun, has: has your message}, {count: 1}]}
  - {from: Priya, text: I am back from lunch, expect: [{to: Priya, has: status page}, {count: 1}]}
  - {from: Priya, text: thanks, never: {}}
  - from: Lakshmi
    media: photo.png
    text: What is this?
    expect:
      - {to: Lakshmi, has: could not read}
      - {to: Lakshmi, has: look at it}
      - {kind: task, to: Priya, has: photo}
  - {from: Priya, text: done, expect: {to: Priya, has: closed}}
  - {wait: 2d, never: {}}
