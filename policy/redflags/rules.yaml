# Which signs give which level, the gravest first. A rule is met by any one line of its `when`:
# "a|b & c" needs a or b, and c, anywhere in the message. Any sign under `unless` sets it aside.
# `source` names the guidance that a rule follows. No clinician has checked it against that source.
sources:
  ambulance: NHS guidance on when to call an ambulance
  be_fast: BE-FAST, the signs of a stroke
  sepsis: NHS and UK Sepsis Trust advice on sepsis and meningitis
  head_injury: NICE guidance on head injury
  diabetes: American Diabetes Association advice on low sugar and ketoacidosis
  pressure: American Heart Association advice on very high blood pressure
  urgent_care: NHS 111 advice on what needs a clinician today
  kinward: Kinward's own levels, in docs/red-flags.md

# The hunch keeps silent where the table has understood why a message is no emergency.
understood: [something_set_aside, unanswered, fell, over, normal_reading, got_up, joking, usual]

rules:
  - reason: not_breathing
    level: emergency
    source: ambulance
    when: [not_breathing]
  - reason: unresponsive
    level: emergency
    source: ambulance
    when: [unconscious]
    unless: [swooning]
  - reason: unresponsive
    level: emergency
    source: ambulance
    when:
      - seems_dead
      - not_moving & not_speaking|not_rising|on_the_floor|cold_skin
      - not_rising & not_speaking|cold_skin
      - lying|on_the_floor & cold_skin|not_speaking
      - lying & not_moving|not_rising|cannot_rise
      - not_speaking & cold|sweat|pale & parent|kin
      - vacant & not_speaking|no_reply|unanswered|sudden|jerking|not_moving|parent
      - rousing & unanswered|not_speaking|not_moving|not_rising
      - locked_in & distress
      - cold_body & parent|kin
      - stiff & parent & cold|not_moving|not_speaking|no_waking
      - cold_body & silent|droop|stiff|died
      - rousing & persists & negative
  - reason: choking
    level: emergency
    source: ambulance
    when:
      - choking_now
      - food_stuck & silent|neck|blue|cant
      - food_stuck & eye|distress|holding
  - reason: self_harm
    level: emergency
    source: ambulance
    when:
      - wish_to_die
      - farewell & sedative|poison|pointless|low_mood|medicine
      - farewell & deadly_place
      - pointless & me & medicine & farewell|low_mood|useless
  - reason: chest_pain
    level: emergency
    source: ambulance
    when:
      - chest_pain_now
      - chest_pain & came_back|sweat|collapsed
      - chest_unease|arm_or_jaw_pain & sweat|breathless
      - arm_or_jaw_pain & chest_unease|nausea|vomit
      - chest & radiating & pain & arm|jaw|neck|pale
      - chest & cold_sweat
      - arm_or_jaw_pain & jaw & arm
      - palpitations & sweat
      - indigestion & sweat & pale|nausea|vomit|arm|jaw|diabetes|heart_disease
      - palpitations & kidney_disease|collapsed|dizzy
      - heart_attack & hurry|sweat|chest
      - as_with_the_heart
      - holding & pressure & sweat
      - chest & pale & pain|pressure|distress
      - jaw & arm & sweat
      - heart_attack & really
      - pressure & radiating|neck|jaw & sweat
  - reason: chest_pain
    level: emergency
    source: ambulance
    when: [heart_attack]
    unless: [joking]
  - reason: chest_pain
    level: emergency
    source: ambulance
    when: [chest & loose_pain]
    unless: [something_set_aside, passed, planned]
  - reason: breathing
    level: emergency
    source: ambulance
    when:
      - breathless_now|cyanosis|few_words
      - breathless & came_back
      - wheeze & severe|persists|speech_trouble
      - asthma & inhaler & persists|repeatedly|many|useless & wheeze|cough|pressure
      - wheeze & useless|fast_breathing|oxygen_low|distress
      - clot_signs & swollen_leg|palpitations|pulse_fast|oxygen_low|cough & leg|pulse_fast|oxygen_low
  - reason: stroke_signs
    level: emergency
    source: be_fast
    when:
      - stroke|face_droop|one_sided|speech_trouble|lost_sight
      - sudden & unsteady|cannot_walk & dizzy|dim_sight|headache|vomit
      - side & limb & weak|numb|lifeless|dropping|limb_useless & garbled|droop|spilling|not_speaking
      - face & droop & limb|speak|garbled
      - garbled & speak & droop|lifeless|one_side
  - reason: seizure
    level: emergency
    source: ambulance
    when: [seizure]
  - reason: swelling
    level: emergency
    source: ambulance
    when:
      - anaphylaxis|airway_swelling
      - face_swelling & hives|rash|wheeze|bitten|cannot_swallow|sudden|took|dizzy
      - hives & wheeze|dizzy|vomit|cannot_swallow
      - cannot_swallow & drooling
      - face_swelling & eye|medicine|food
      - drooling & throat & severe|fever
      - insect & face_swelling|sound|tongue|throat
      - face_swelling & sound|throat
  - reason: bleeding
    level: emergency
    source: ambulance
    when:
      - heavy_bleeding|vomited_blood|black_stool
      - bloody_stool & dizzy|pale|weak|blood_thinner|profuse
      - blood_loss & persists|profuse & wound|nose
      - pregnant & blood_loss
      - vomit & blood_loss
      - vomit & black|reddened
      - linen & profuse & vein|wound|pregnant|blood_loss
      - black & likened & dizzy|weak|pale
      - frail & blood_loss
      - bleeding & linen & profuse
      - reddened & blood_loss & nausea|profuse|many
  - reason: poisoning
    level: emergency
    source: ambulance
    when:
      - poisoned|many_pills|venom
      - pills_gone & took_all|drowsy
      - poison & took & thing|double|vomit|burning
      - medicine|critical_medicine & took & many|dozens & at_once
      - bite & bite_marks
      - snake & bite|bite_marks
      - took & dozens & instead & unit_of_dose
  - reason: collapse
    level: emergency
    source: ambulance
    when: [collapsed|on_the_floor|dying]
  - reason: not_getting_up
    level: emergency
    source: kinward
    when: [not_rising & parent|kin]
    unless: [phone]
  - reason: head_injury
    level: emergency
    source: head_injury
    when:
      - fell & head_strike|head_hurt
      - head_strike & blood_thinner|vomit|drowsy|blood_loss|severe
      - head_strike & swelling|height|dizzy|wound
  - reason: head_injury
    level: emergency
    source: head_injury
    when: [fell & head]
    unless: [something_set_aside, got_up, fine]
  - reason: bad_fall
    level: emergency
    source: head_injury
    when:
      - fell & blood_thinner|cannot_rise|cannot_walk|not_moving|not_speaking|hip_hurt|fracture|height|vomit|drowsy
      - ground & cannot_rise
      - fell & head & wound|blood_loss|swelling
      - ground & cannot_walk & long_while|for_days
      - fell & cant|lying|distress|heavy_bleeding|blue|pale|sweat|unbearable|vacant
  - reason: injury
    level: emergency
    source: ambulance
    when:
      - road_accident|grave_injury|open_fracture
      - trapped & vehicle|parent|kin|me
      - accident & parent|kin|hit|blood_loss|hurry|cry|broken
  - reason: injury
    level: emergency
    source: ambulance
    when: [accident]
    unless: [traffic]
  - reason: burn
    level: emergency
    source: ambulance
    when:
      - caught_fire
      - burnt & peeling|severe|face|chest|belly|scalding|many
      - flame & peeling & skin
      - burnt & flame & all|back|leg|limb|skin
      - poison & spilt & eye|face
      - scalding & peeling|spilt & skin|peeling|many
      - scalding & spilt|rolled & parent|kin|me|limb|leg
    unless: [mild]
  - reason: confusion
    level: emergency
    source: ambulance
    when:
      - drowsy & sudden|sugar_low|sugar_high|vomit|headache|wrong_dose
      - drowsy & rousing|such|cannot_rise|not_speaking
      - bewildered
  - reason: worst_headache
    level: emergency
    source: ambulance
    when: [worst_headache, bad_headache & sudden|worst|stiff_neck|dim_sight|pregnant, headache & sudden & worst|vomit|stiff_neck]
  - reason: fever_and_worse
    level: emergency
    source: sepsis
    when:
      - sepsis|extreme_fever
      - fever|infection|infected_wound & drowsy|stiff_neck|petechiae|cold_skin|no_urine|bp_low|fast_breathing
      - fever & low_immunity|glare
      - fever & shivering & pulse_fast|cannot_rise
      - stiff_neck & glare|petechiae
      - fever & outbreak & shivering|rash|blood_loss|belly_pain|vomit
      - fever & pulse_fast & shivering|infection|dizzy|cough|back_pain
      - fever & rash & headache|vomit
      - fever & wound & unbearable|radiating|blue|black
      - infant & fever|weak|drowsy|no_urine
      - fever & frail
      - low_temperature & drowsy|unwell|pulse_fast|shivering|infection
      - shivering & no_urine
  - reason: belly_pain
    level: emergency
    source: ambulance
    when:
      - bad_belly|surgical|torn_inside
      - belly_pain & pregnant|unbearable|cold_sweat|bp_low|bloody_stool
      - belly_pain & vomit & swelling|fever
      - belly_pain & distress|jaundice|stiff
      - belly_pain & severe & vomit|fever|sudden|radiating
      - jaundice & drowsy|fever|blood_loss
      - belly & unbearable|stiff & swelling|vomit
      - no_urine & unbearable
  - reason: severe_pain
    level: emergency
    source: ambulance
    when:
      - back_pain & saddle_numb|incontinent
      - back_pain & legs_weak & no_urine
      - groin_pain & sudden|severe|vomit|nausea
      - eye_pain & dim_sight|vomit|nausea
      - cold_skin & pale|blue & pain|numb
      - back_pain & unbearable|sudden & vomit|nausea|sweat|dizzy|groin_pain
      - limb & cold & pale|blue|numb & sudden|pain
      - eye & pain & reddened & vomit|nausea|blurred
      - back_pain & unbearable & sudden|radiating
  - reason: dangerous_reading
    level: emergency
    source: diabetes
    when:
      - sugar_very_low
      - sugar_low & sweat|shivering|drowsy|not_speaking
      - sugar_high & vomit|ketones|drowsy|belly_pain|fast_breathing
      - ketones & diabetes|thirst|vomit
      - diabetes & vomit & thirst
      - diabetes & thirst & nausea|fast_breathing|belly_pain
      - low_on_a_meter & diabetes|shivering|sweat
  - reason: dangerous_reading
    level: emergency
    source: pressure
    when:
      - bp_very_high & headache|dim_sight|dizzy|vomit|chest_pain|breathless|weak|numb|blood_loss|drowsy|sweat|palpitations|unwell
      - bp_very_high & blurred|distress
      - pregnant & headache & blurred|swelling|bp|see
  - reason: dangerous_reading
    level: emergency
    source: kinward
    when:
      - oxygen_very_low|pulse_extreme|bp_very_low|lab_critical
      - bp_low|pulse_slow|pulse_fast & cold_sweat|cold_skin|drowsy
      - cold_sweat & pale|dizzy|palpitations|unwell
  - reason: help
    level: emergency
    source: kinward
    when:
      - cry
      - help & nothing_else
      - hurry & fell|blood_loss|unwell|drowsy|dizzy|cannot_rise|not_speaking|not_moving|distress|sweat|wheeze|burnt|pale|chest|breath|on_the_floor|head_strike
      - hurry & something_happened

  - reason: chest_pain
    level: urgent
    source: urgent_care
    when: [chest_pain]
  - reason: breathing
    level: urgent
    source: urgent_care
    when: [breathless|fast_breathing|wheeze]
  - reason: fall
    level: urgent
    source: urgent_care
    when: [fell]
  - reason: injury
    level: urgent
    source: urgent_care
    when: [head_strike|fracture|bitten|caught_fire]
  - reason: burn
    level: urgent
    source: urgent_care
    when: [burnt]
    unless: [mild]
  - reason: bleeding
    level: urgent
    source: urgent_care
    when: [some_bleeding|bloody_stool|petechiae]
  - reason: worrying_reading
    level: urgent
    source: kinward
    when:
      - sugar_low|sugar_high|oxygen_low|pulse_slow|pulse_fast|bp_low|bp_high|bp_very_high|lab_abnormal
      - high_on_a_meter & diabetes|me|kin|parent
  - reason: fever
    level: urgent
    source: urgent_care
    when: [high_fever, fever & shivering|for_days|vomit|rash|urine|back_pain|swelling|belly_pain]
  - reason: vomiting
    level: urgent
    source: urgent_care
    when: [much_vomiting, vomit & diarrhoea|belly_pain|dizzy|repeatedly, diarrhoea & weak|dizzy|repeatedly]
  - reason: medicine
    level: urgent
    source: kinward
    when:
      - wrong_dose|no_medicine
      - critical_medicine|blood_thinner & double & took
  - reason: not_eating
    level: urgent
    source: urgent_care
    when: [not_eating & for_days|weak|parent|drowsy]
  - reason: wound
    level: urgent
    source: urgent_care
    when: [infected_wound]
  - reason: leg_swelling
    level: urgent
    source: urgent_care
    when: [swollen_leg]
  - reason: not_answering
    level: urgent
    source: kinward
    when:
      - unanswered|missing
      - no_reply & phone
  - reason: unwell
    level: urgent
    source: urgent_care
    when:
      - unwell|drowsy|needs_a_call|no_urine|cannot_rise|chest_unease|palpitations|low_mood|face_swelling
      - hives & parent|kin|me|skin|rash
      - bad_headache|eye_pain|groin_pain|cannot_swallow|cold_sweat|saddle_numb|ketones
      - pain & unbearable
      - belly_pain & persists|for_days
      - dizzy & severe|persists|sudden|repeatedly|for_days|unsteady|nausea|headache|sweat
      - dim_sight & sudden
      - urine & burning
      - jaundice|distress|not_moving & parent|kin|me
      - hurry & parent|kin & pain|weak|lying|shivering|vomit|swelling|cant
      - pale & face|parent|kin|seems
      - dim_sight & vomit|headache|dizzy
      - something_happened & parent|kin
      - locked_in & parent|kin & phone|ground|for_days
      - unsteady & sudden|parent|kin
      - pregnant & pain|headache
  - reason: unwell
    level: urgent
    source: kinward
    when: [chest|breath & parent|kin|me|ongoing]
    unless: [something_set_aside, planned, joking, shopping, fine, respond, usual, mild]
  # The net: worrying words in a form that no sign knows. A person rings and finds out.
  - reason: unwell
    level: urgent
    source: kinward
    when:
      - numb|jerking|dizzy|vomit|shivering|snake|poison|not_speaking|limb_useless|silent & parent|kin|me|sudden|hurry
      - blood_loss & parent|kin|me|severe|profuse|linen|face|limb|leg
      - peeling & skin|limb|face
      - garbled|droop|spilling & speak|face|tongue
      - lifeless|dropping & limb|one_side
      - hit|stuck|lying|blue|cold_skin & parent|kin & severe|negative|hurry|sudden
      - took & at_once|many & medicine|critical_medicine
      - pointless & live|low_mood
      - hurry & parent|kin
      - pain|weak|swelling & severe|sudden|hurry
      - sweat & sudden|hurry
    unless: [something_set_aside, planned, joking, usual, mild, it]
