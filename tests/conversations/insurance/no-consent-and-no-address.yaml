# Her consent and the address are asked for when they are first needed. The insurer refuses cashless.
households: households.csv
start: 2027-03-01T09:00:00+05:30
not_joined: Lakshmi
steps:
  - {insurer: rejects}
  - {from: Lakshmi, text: START}
  - {from: Ravi, text: Lakshmi has been admitted}
  - {from: Ravi, text: "yes", expect: {to: Arun, has: photo of the policy schedule}}
  - {from: Ravi, text: Vaigai Heart Hospital}
  - {from: Arun, paper: {policy_schedule: {holder: Arun Raman}}}
  - from: Arun
    text: All correct
    expect:
      - {to: Lakshmi, has: must send the insurer}
      - {to: Arun, has: until Lakshmi agrees}
      - {to: Ravi, has: insurance desk}
    never: {kind: email}
  - {from: Lakshmi, tap: 1, expect: {to: Arun, has: needs an address}, never: {kind: email}}
  # A neighbour cannot choose where her papers go.
  - {from: Ravi, text: desk@elsewhere.example, never: [{kind: email}, {has: trust the new address}]}
  - from: Arun
    text: It is Claims@Aalamaram.example
    expect: {to: Arun, has: trust the new address claims@aalamaram.example}
    never: {kind: email}
  - {from: Arun, text: Approve, expect: {kind: email, to: claims@aalamaram.example, count: 1}}
  - {wait: 21m, expect: {to: Arun, has: it is refused}}
  - {from: Arun, text: That is right, expect: {to: Kavya, has: [refused cashless, still claim]}}
