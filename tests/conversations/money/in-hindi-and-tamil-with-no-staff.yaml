households: no-staff.csv
start: 2027-03-01T18:00:00+05:30
steps:
  - {from: Arun, text: भुगतान सीमा तय करें, expect: {to: Arun, has: किस अस्पताल}}
  - {from: Arun, text: Vaigai Heart Hospital}
  - {from: Arun, text: vaigai.billing@okaxis}
  - {from: Arun, text: ५० हज़ार}
  - {from: Arun, text: 2 लाख}
  - {from: Arun, text: एक साल, expect: {to: Arun, has: ["₹50,000", सोते समय]}}
  - {from: Arun, tap: 1, expect: {to: Arun, has: तय हो गया}}
  - {from: Ravi, paper: {bill: {number: INT/41, stage: interim, lines: [[Room, 18000]]}}, expect: {to: Ravi, has: கவுண்டரில்}}
  - {from: Ravi, text: இல்லை, expect: {to: Arun, has: [कृपया चुकाएँ, "₹18,000"]}}
  - {from: Arun, text: मैंने चुका दिया, expect: {to: Ravi, has: மீண்டும் செலுத்த வேண்டாம்}}
