households: ../households.csv
start: 2027-03-01T19:00:00+05:30
steps:
  - {from: Ravi, text: menu, expect: {to: Ravi, has: LEAVE, lacks: EXPORT}}
  # From anyone but her or her guardian, ERASE is about themselves.
  - {from: Ravi, text: erase, expect: {to: Ravi, has: The household goes on without you}}
  - from: Ravi
    tap: 2
    expect:
      - {to: Ravi, has: will be erased on 29/02/2028}
      - {to: Arun, has: [Ravi, has left Kinward]}
      - {to: Lakshmi, has: [Ravi, has left Kinward]}
  - from: Lakshmi
    text: I have chest pain
    expect: {to: Meena, has: EMERGENCY}
    never: {to: Ravi}
