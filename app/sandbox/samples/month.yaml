# A month for one family. The tests play it with and without staff, and the demo shows its chapters.
households: staff.csv
founded: Raman
centres: centres.csv
insurer: part_approves
payouts: true
start: 2027-03-01T18:30:00+05:30
steps:
  - chapter: Joining
    about: Arun, in New York, sets Kinward up for his mother in Chennai. Everyone agrees for themselves.
  - {from: &arun "+12025550101", joins: Raman}
  - {from: *arun, text: English}
  - {from: *arun, tap: "Yes, I agree"}
  - {from: *arun, text: Arun}
  - {from: Arun, card: Lakshmi +919000000001}
  - {from: Arun, tap: English, expect: {to: Lakshmi, has: Do you agree}}
  - {from: Arun, tap: Skip}
  - {from: Arun, pin: [13.0339, 80.2696]}
  - {from: Arun, text: "12 Temple Street, Mylapore, Chennai 600004"}
  - {from: Arun, tap: Save}
  - {from: Arun, text: Ravi 90000 00002}
  - {from: Arun, tap: English}
  - {from: Arun, tap: Skip}
  - {from: Arun, text: Kavya +44 7400 123456}
  - {from: Arun, tap: English}
  - {from: Arun, tap: Skip}
  - {from: Arun, text: penicillin}
  - {from: Arun, tap: Save}
  - {from: Arun, text: metformin 500 mg}
  - {from: Arun, tap: Save}
  - {from: Arun, text: diabetes}
  - {from: Arun, tap: Save}
  - {from: Arun, paper: {policy_schedule: {co_pay: 10, holder: Arun Raman}}}
  - {from: Arun, tap: All correct, expect: {to: Arun, has: test call}}
  - {from: Lakshmi, tap: "Yes, I agree"}
  - {from: Lakshmi, tap: "Yes"}
  - {from: Lakshmi, tap: Test call}
  - {from: Lakshmi, press: 1}
  - {from: Ravi, tap: "Yes, I agree"}
  - {from: Ravi, tap: Test call}
  - {from: Ravi, press: 1}
  - {from: Kavya, tap: "Yes, I agree"}
  - {wait: 2h, never: {}}
  - {from: Arun, text: set up payments}
  - {from: Arun, tap: Pay by itself}
  - {from: Arun, text: &hospital Vaigai Hospital}
  - {from: Arun, text: vaigai.billing@okaxis}
  - {from: Arun, text: "50,000"}
  - {from: Arun, text: 1 lakh}
  - {from: Arun, tap: 30 days}
  - {from: Arun, tap: Approve}
  - {from: Arun, text: add funds}
  - {from: Arun, text: 1 lakh}
  - {from: Arun, pays: true, expect: {to: Arun, has: "received ₹1,00,000"}}
  - {until: 2027-03-05T06:30:00+05:30, never: {kind: task}}

  - chapter: A fall
    about: At 6:30 on Friday Lakshmi falls. Her neighbour Ravi goes to her, and her children are told.
  - from: Lakshmi
    text: I fell in the bathroom and cannot get up
    expect: [{to: Lakshmi, has: "108"}, {to: Ravi, kind: call}, {to: Arun}, {to: Kavya}]
  - {from: Ravi, tap: I am going}
  - {from: Arun, tap: I will take charge}
  - {wait: 2m}
  - {from: Ravi, tap: I am there now}
  - {from: Ravi, tap: Ambulance called}
  - {wait: 15m}

  - chapter: Admission
    about: Ravi names the hospital. With her yes, Kinward asks the insurer for cashless treatment.
  - {from: Ravi, tap: At hospital}
  - {from: Ravi, text: *hospital}
  - {from: Arun, always_taps: At hospital}
  - {wait: 10m, never: {kind: email}}
  - {from: Lakshmi, tap: "Yes"}
  - {from: Arun, text: claims@aalamaram.example}
  - {from: Arun, tap: Approve, expect: {kind: email, has: cashless request}}
  - {wait: 25m}
  - {from: Arun, tap: That is right, expect: {to: Arun, has: "authorised up to ₹60,000"}}
  - {from: Arun, text: room rent 5000}

  - chapter: The bedside
    about: The doctor scans the QR on Ravi's phone, reads her summary, and writes to the family.
  - {from: &doctor "+919000000500", scans: Ravi}
  - {from: *doctor, text: Fracture of the left hip. She is comfortable. Surgery tomorrow morning., never: {has: hip}}
  - {from: Lakshmi, tap: "Yes"}
  - {from: Arun, text: "Ask doctor: how long will she be in hospital?"}
  - {wait: 11m, expect: {to: *doctor, has: how long}}
  - {from: *doctor, text: About four days if all goes well., expect: {to: Arun, has: four days}}
  - {until: 2027-03-06T10:30:00+05:30}
  - {from: *doctor, scans: Ravi}
  - {from: *doctor, text: The operation went well. She is awake and back on the ward., never: {to: Ravi}}
  - {until: 2027-03-07T18:45:00+05:30, never: {kind: task}}

  - chapter: Bills
    about: Ravi sends the running bill. Kinward works out the family's share, and asks the insurer for more.
  - from: Ravi
    paper:
      bill:
        issuer: *hospital
        number: INT/41
        stage: interim
        dated: 2027-03-07
        admitted: 2027-03-05
        lines: [[Room rent, 2, 5000], [Hip surgery, 60000], [Pharmacy, 8000], [Gloves, 1000]]
    expect: [{kind: email, has: Enhancement}, {to: Arun, has: "₹79,000"}]
    never: {to: Ravi, has: ₹}

  - chapter: Payment
    about: The share is within the limits that Arun set, so Kinward pays it, and reads the payment back.
  - {from: Ravi, tap: Nothing more paid, expect: {kind: payout, has: "₹8,800"}}
  - {wait: 25m, expect: {to: Arun, has: "paid ₹8,800"}}
  - {from: Arun, tap: That is right}
  - {until: 2027-03-09T18:00:00+05:30, never: {kind: task}}

  - chapter: Discharge
    about: The insurer authorises less than was hoped. Arun approves the rest, and she goes home.
  - from: Ravi
    paper:
      bill:
        issuer: *hospital
        number: FIN/57
        stage: final
        dated: 2027-03-09
        admitted: 2027-03-05
        discharged: 2027-03-09
        paid: 8800
        lines:
          - [Room rent, 4, 5000]
          - [Doctor's fees, 20000]
          - [Hip surgery, 60000]
          - [Pharmacy, 14000]
          - [Laboratory tests, 4000]
          - [Gloves, 2000]
    expect: {kind: email, has: Request at discharge}
  - {from: Ravi, tap: Nothing more paid}
  - {from: Ravi, tap: They have sent it}
  - {wait: 65m}
  - {from: Arun, tap: That is right, expect: {to: Arun, has: "₹72,000"}}
  - {from: Arun, tap: Approve, expect: {kind: payout}}
  - {wait: 10m}
  - from: Ravi
    paper:
      discharge_summary:
        issuer: *hospital
        admitted: 2027-03-05
        discharged: 2027-03-09
        diagnoses: [Fracture of the left hip]
        medicines: [Tab. Metformin 500 mg 1-0-1, Tab. Calcium 500 mg 1-0-0]
        advice: [Repeat complete blood count in 1 week]
  - {from: Lakshmi, tap: They may see them}
  - {from: Arun, tap: All correct}

  - chapter: A booked test
    about: The summary orders a blood test in a week. Arun chooses a lab that comes to the house.
  - {wait: 15m}
  - {from: Arun, text: option 3, never: {kind: booking}}
  - {from: Lakshmi, tap: You may tell them, expect: [{kind: booking}, {to: Lakshmi, has: Confirmed}]}

  - chapter: The claim
    about: Kinward puts the claim together for what cashless left. Nothing goes until Arun has signed and approved.
  - from: Ravi
    paper: {lab_report: {issuer: *hospital, dated: 2027-03-06, results: [[Haemoglobin, 10.9, g/dL, 12 - 15]]}}
    expect: {to: Arun, has: [sign, "₹48,000"]}
  - {wait: 2h}
  - {from: Arun, text: Signed, paper: {pdf: {text: "H. Declaration\nArun Raman"}}, never: {kind: email}}
  - {from: Arun, tap: Approve, expect: {kind: email, has: Claim for reimbursement}}

  - chapter: Recovery
    about: Two weeks of check-ins. Her question goes to a person, the test is done, and the insurer pays.
  - {until: 2027-03-10T10:30:00+05:30, expect: {to: Lakshmi, has: two weeks}}
  - {from: Lakshmi, tap: "Yes"}
  - {from: Lakshmi, always_taps: ["Well, tablets taken", It took place]}
  - {until: 2027-03-12T19:00:00+05:30, never: {kind: task}}
  - {from: Lakshmi, text: "Can I take a painkiller with my sugar tablet?", expect: {kind: task}}
  - {wait: 30m}
  - {from: owner, text: Done}
  - {until: 2027-03-14T22:00:00+05:30}
  - {from: Arun, tap: That is right, expect: {to: Arun, has: "₹28,800"}}
  - {from: Arun, tap: Let it be}
  - {until: 2027-03-17T19:00:00+05:30, expect: {to: Lakshmi, has: Kurinji}, never: {kind: task}}
  - {from: Arun, paper: {lab_report: {dated: 2027-03-16, results: [[Haemoglobin, 12.1, g/dL, 12 - 15]]}}}
  - {from: Arun, always_taps: That is right}
  - {until: 2027-03-31T19:00:00+05:30, expect: {to: Lakshmi, has: are over}, never: {kind: task}}
  - {from: Arun, text: status, never: {has: Next move}}
