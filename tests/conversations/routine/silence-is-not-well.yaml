households: ../households.csv
start: 2027-03-01T08:00:00+05:30
steps:
  - {from: Lakshmi, text: daily check-in}
  - {wait: 2h59m, expect: {to: Lakshmi, count: 1}}
  - {wait: 2m, expect: [{to: Lakshmi, kind: whatsapp, has: not heard from you}, {count: 1}]}
  - {wait: 2h, expect: [{to: Lakshmi, kind: call, has: press 1}, {count: 1}]}
  - wait: 2h
    expect: {to: Ravi, has: [reached their phone, Temple Street]}
    never: [{to: Arun}, {to: Priya}]   # it is half past four in New York
  - {from: Ravi, text: cant go, expect: {to: Meena, has: look in}}
  - wait: 2h   # nobody has seen her, so he is woken
    expect: [{to: Priya, has: was delivered}, {to: Arun, has: [no answer, "+919000000001"]}]
  - {wait: 30m, never: {}}
  - from: Meena
    tap: 1
    expect: {to: Arun, has: Meena}
  - {wait: 15h, never: [{to: Joseph}, {to: Priya}, {to: Lakshmi}]}
  # The next day she answers late, before her son is up. He is never worried.
  - {wait: 7h, expect: {to: Ravi, has: look in}}
  - {from: Lakshmi, text: ok, expect: {to: Ravi, has: no need}}
  - {wait: 12h, never: {}}
  # The day after, the neighbour finds her on the floor.
  - {wait: 12h}
  - {from: Ravi, tap: 3, expect: {to: Arun, has: EMERGENCY}}
