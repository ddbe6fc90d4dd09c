# A sign is shown by its own words in words/, or by any one of its patterns here.
#   a|b     either concept
#   a + b   near each other in one sentence, in any order
#   a ~ b   at most two words apart in one clause, in any order
#   a > b   the same, with a first
#   a - b   a, with no b within four words of it in its clause
#   a ^ b   a, with no b just before it
#   a ! b   a, with no b anywhere after it
# A pattern is read from left to right, and may use the signs above it.

negative: [no, not, not_after, wont, cant]
means: [thing > by_way_of]
it: [thing - means] # a thing that is the subject, as in "the clock fell"
came_back: [again - negative]
over: [passed ^ fever|cough|vomit|diarrhoea|indigestion|headache]

# Heart and breath
chest_pain:
  - chest + pain|pressure|burning|tearing
  - chest ~ trouble
  - chest ~ holding
  - chest + likened - planned
  - chest + distress
  - heart + holding + distress|pale|sweat
  - heart + pain - joking
  - heart ~ pain|pressure - medicine|critical_medicine
chest_pain_now: [chest_pain + persists, chest_pain ! over]
chest_unease:
  - chest + palpitations|unwell|indigestion|sweat
  - indigestion|belly + pressure|pain|burning + sweat
loose_pain: [pain - head|leg|back|belly|limb|neck|hip|eye|throat|face|usual|mild]
arm_or_jaw_pain:
  - jaw + pain|pressure
  - arm ~ side + pain|pressure|numb
  - radiating > arm|jaw
  - arm + jaw + pain
breathless:
  - breath + trouble - usual
  - cant > breath
  - breath > cant
  - breath + cant - walk|rise|eat|move|see|speak
  - breath ~ laboured|pressure|slow
  - breath > such|severe > laboured
  - breath > likened - fine|planned
fast_breathing: [breath ~ fast, breath ~ deep - planned|took]
breathless_now: [breathless|fast_breathing ! over, breathless + persists]
not_breathing:
  - no|not > breath
  - breath > not|not_after|wont
  - stopped ~ breath
  - cant|not > move|answer > pulse
  - nose + holding + not_after
  - pulse > stopped|not_after - phone|normal_reading ^ it
cyanosis: [lips|face|skin ~ blue, lips + blue]
palpitations: [heart|pulse ~ fast|slow]
few_words: [cant + speak + breath|wheeze, inhaler + useless - shopping]

# Brain
unconscious:
  - respond > negative|stopped|low - phone|medicine|critical_medicine ^ it
  - not|cant|trouble > wake - usual ^ it
  - wake > negative ^ it
  - no_waking - limb ^ it
  - rousing + no_rising
  - not_after > rise + rousing
  - rise > not_after|wont + rousing - phone
  - not > respond + rousing
  - rousing + rise > cant
  - wake + rousing + stopped|again
  - rousing + drowsy|distress
  - no|not|cant|stopped > respond - phone|medicine|critical_medicine|thing
  - no|not|cant > respond + parent|kin - phone|medicine|critical_medicine
  - answer > not_after|wont + rousing
  - not_after > wake - phone
  - cant + wake - usual ^ it
swooning: [unconscious + delight|joking - fall|ground|parent|kin|lying]
not_rising:
  - not > rise ^ it
  - not_after > rise - phone|limb|answer ^ it
  - no_rising
  - rise > not_after|wont - phone|limb ^ it
cannot_rise:
  - cant > rise
  - rise > cant
  - not_rising
  - leg|limb > not|cant > move + me
  - hip + move > not_after
not_moving: [not|no > move - limb|rise ^ it, move > not_after|wont - limb|rise ^ it]
not_speaking: [not|stopped > speak - phone, speak > not_after|wont|stopped - phone, not_after > speak]
collapsed: [fainted - thing|delight, fainted + parent|kin - delight|joking]
confused:
  - negative ~ recognise - phone ^ it
  - recognise > garbled|blurred
  - trouble > recognise
bewildered: [confused - paperwork, confused + parent|kin + sudden]
speech_trouble:
  - speak|tongue ~ garbled - phone ^ it
  - speak ~ trouble - phone|breath ^ it
  - sudden + not_speaking
  - cant > speak - phone|throat ^ it ! busy
  - speak > cant - phone|throat ^ it ! busy
  - speak + garbled - phone|food|breath ^ it
face_droop:
  - face + droop ^ it
  - face + one_side + weak|numb|lifeless
  - face ~ weak|numb
  - one_side + spilling
  - face + one_side - pain|swelling|rash|wound
  - spilling|drooling + side + face
limb_useless:
  - negative > move
  - move > negative
  - move > cant
one_sided:
  - one_side + weak|numb|lifeless|limb_useless
  - side ~ limb + weak|lifeless|numb
  - side ~ limb + limb_useless - pain|swelling
  - limb ~ lifeless
  - sudden + limb + weak|numb|limb_useless
  - side ~ limb + dropping - pain|swelling
  - limb > limb > dropping|limb_useless|weak|numb + side
  - one_side + dropping
  - cant > move + leg - pain|swelling|usual
  - arm ~ limb_useless - pain|swelling|phone|usual
lost_sight:
  - blind
  - stopped ~ see - phone ^ it
  - sudden + see|eye + negative|blurred
  - side ~ eye + see + negative|blurred
  - cant > see + eye
  - eye + see ~ not_after
dim_sight: [see|eye ~ blurred]
headache: [head ~ pain, head + pain - leg|back|belly]
worst_headache:
  - headache + worst|unbearable
  - head + worst + sudden
  - headache + severe + sudden
  - headache + such + negative
  - head + worst + pain|likened ^ it
bad_headache: [headache ~ severe]
seizure:
  - limb|skin + jerking - wound|blood
  - eye ~ rolled
  - skin ~ stiff + shivering|jerking
stiff_neck: [neck + stiff, neck + cant + move]

# Airway
choking_now:
  - throat + stuck
  - neck|throat ~ holding + negative
  - choking ^ it
food_stuck: [food + stuck ^ it]
silent: [negative ~ sound, sound > negative]
airway_swelling:
  - tongue|throat + swelling
  - throat ~ closing
face_swelling: [lips|face + swelling]
cannot_swallow: [cant|trouble ~ swallow]

# Blood
blood_loss: [blood - bp|sugar|oxygen|blood_thinner, bleeding ^ it]
heavy_bleeding:
  - blood_loss + profuse|persists - mild
  - blood_loss ~ severe - mild
  - linen + profuse + wound|vein|reddened
  - vein + worst|profuse
  - wound + deep
  - bleeding + long_while
  - blade + profuse
  - linen + profuse + hit
  - nose + reddened + long_while|profuse
vomited_blood:
  - vomit + blood_loss
  - vomit + black
  - cough + blood_loss - mild
  - face ~ blood_loss - nose|mild|wound
black_stool: [stool|diarrhoea + black - household, black + stool|diarrhoea + likened]
bloody_stool: [stool|diarrhoea + blood_loss, stool + reddened - household]
some_bleeding: [bleeding - mild ^ it, blood_loss + urine|cough|nose|head]

# Injury
fell:
  - person_fell
  - parent|me|kin > fall - sugar|bp|oxygen|pulse|temperature ^ it
  - fall - sugar|bp|oxygen|pulse|temperature|scalding|medicine|it_fell ^ it
got_up: [rise - negative|trouble ^ it]
on_the_floor: [lying + ground - medicine ^ it, me > ongoing > ground ^ it]
head_strike:
  - head ~ hit
  - head + hit + fell
  - head + blood_loss
  - head ~ wound
  - head + hit + height|swelling
  - head + hit + ground|fall
head_hurt: [head + hit|swelling|wound]
road_accident: [vehicle ~ hit, vehicle ~ spilt|rolled]
hip_hurt: [hip + pain|broken|cant|hit]
cannot_walk: [cant ~ walk|move]
fracture: [bone|limb|hip|leg ~ broken]
open_fracture: [bone ~ sticking_out]
burnt:
  - scalding + spilt + limb|leg|face|skin|chest|belly|parent|me|kin
  - burn - joking ^ it
  - scalding + peeling
caught_fire: [alight - burning ^ it]
venom:
  - snakebite
  - snake + bite
  - bite + bite_marks
  - snake + limb|leg + took
bitten: [animal ~ bite, animal > me|parent|kin > bite]
poisoned: [poison + took - planned]
many_pills:
  - overdose
  - medicine + took + many - routine_dose
  - medicine|critical_medicine + many|all|dozens + took + at_once
  - medicine + at_once + many|dozens
  - dozens ~ medicine + took - routine_dose|unit_of_dose|for_days
  - sedative + all|many|dozens + took - unit_of_dose
  - took > many > pack - routine_dose
  - many > pack + took - routine_dose
  - dozens ~ medicine + took - unit_of_dose|routine_dose
  - took + dozens + instead
pills_gone: [medicine + at_once]
took_all: [took ~ many|all]
wrong_dose:
  - medicine|critical_medicine|blood_thinner + double + took
  - medicine|critical_medicine + took + double
  - medicine|critical_medicine|blood_thinner + double - ran_out|paperwork|shopping|phone
no_medicine: [critical_medicine|blood_thinner + ran_out, critical_medicine|blood_thinner ~ no|not_after]

# Belly and back
belly_pain: [belly + pain]
bad_belly:
  - belly_pain + severe|unbearable|worst
  - belly + stiff
  - belly + unbearable
back_pain: [back + pain, back]
torn_inside: [back|belly|chest + tearing]
saddle_numb: [saddle + numb]
legs_weak: [leg + weak|numb]
groin_pain: [groin + pain|swelling]
eye_pain: [eye + pain + severe|sudden, eye + pain + reddened]
no_urine: [no|not|cant > urine, urine > negative|stopped, urine + not_after - blood|pain|burning]

# Fever and the whole person
high_fever: [fever + high|severe|persists|for_days - mild]
cold_skin: [skin|limb ~ cold]
cold_body: [skin ~ cold]
cold_sweat: [sweat ~ cold|profuse|sudden]
sugar_low: [hypo, sugar ~ low - shopping]
sugar_very_low: [sugar + meter_low]
sugar_high: [sugar ~ high + severe, sugar + high + persists|for_days - shopping]
bp_low: [bp ~ low]
bp_high: [bp ~ high + severe]
oxygen_low: [oxygen ~ low]
much_vomiting: [vomit|diarrhoea + repeatedly|persists|severe|for_days, number ~ vomit|diarrhoea, stool + repeatedly]
not_eating:
  - no_food
  - not|stopped|cant > eat
  - eat > not_after|wont|stopped
  - not_after|neither > eat
  - neither ~ eat
  - neither ~ eat
  - eat ~ eat > not_after
infected_wound: [pus, wound + festering|infection|swelling|black]
swollen_leg: [leg + swelling - usual]
unanswered:
  - no_answer + phone|parent
  - not|no|not_after > answer|respond + phone|parent
  - answer > not_after|wont + phone|parent
  - phone + no|not > answer|respond
  - negative > answer|respond + phone
no_reply: [no > answer]
wish_to_die: [self_harm ^ it, live ~ pointless]
seems_dead:
  - died + seems - thing|other_person|mourning
  - parent|kin ~ died - thing|other_person|mourning|me
