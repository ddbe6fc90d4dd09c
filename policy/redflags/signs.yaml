# A sign is shown by its own words in words/, or by any one of its patterns here.
#   a|b     either concept
#   a + b   near each other in one sentence, in any order
#   a ~ b   at most two words apart in one clause, in any order
#   a > b   the same, with a first
#   a - b   a, with no b within four words of it in its clause
#   a ! b   a, with no b anywhere after it
# A pattern is read from left to right, and may use the signs above it.

negative: [no, not, not_after, wont, cant]
came_back: [again - negative]

# Heart and breath
chest_pain:
  - chest + pain|pressure|burning|tearing
  - chest ~ trouble
  - heart ~ pain|pressure
chest_pain_now: [chest_pain ! passed, chest_pain + persists]
chest_unease: [chest + palpitations|unwell|indigestion|sweat]
arm_or_jaw_pain:
  - jaw + pain|pressure
  - arm ~ side + pain|pressure|numb
  - radiating > arm|jaw
breathless:
  - breath + trouble - usual
  - cant > breath
  - breath > cant
  - breath + cant - walk|rise|eat|move|see|speak
  - breath ~ laboured|pressure|slow
  - breath > such|severe > laboured
fast_breathing: [breath ~ fast]
breathless_now: [breathless|fast_breathing ! passed, breathless + persists]
not_breathing:
  - no|not > breath
  - breath > not|not_after|wont
  - stopped ~ breath
  - pulse|heart > stopped|not_after - phone|thing
  - cant|not > move|answer > pulse
cyanosis: [lips|face|skin ~ blue]
palpitations: [heart|pulse ~ fast|slow]
few_words: [cant + speak + breath|wheeze]

# Brain
unconscious:
  - respond > negative|stopped|low - phone|thing|medicine|critical_medicine
  - not|cant|trouble > wake - thing|usual
  - wake > negative - thing
  - no_waking - thing|limb
  - rousing + no_rising
  - not_after > rise + rousing
  - rise > not_after|wont + rousing - phone
  - no|not|cant|stopped > respond - phone|thing|medicine|critical_medicine
  - not > respond + rousing
  - rousing + rise > cant
  - wake + rousing + stopped|again
not_rising:
  - not > rise - thing
  - not_after > rise - phone|thing|limb|answer
  - no_rising
  - rise > not_after|wont - phone|thing|limb
cannot_rise: [cant > rise, rise > cant, not_rising]
not_moving: [not|no > move - thing|limb, move > not_after|wont - thing|limb]
not_speaking: [not|stopped > speak - phone, speak > not_after|wont|stopped - phone, not_after > speak]
collapsed: [fainted - thing]
confused:
  - negative ~ recognise - thing|phone
  - recognise > garbled|blurred
  - trouble > recognise
speech_trouble:
  - speak|tongue ~ garbled - phone|thing
  - speak ~ trouble - phone|thing|breath
  - cant > speak - phone|thing|throat
  - speak > cant - phone|thing|throat
  - sudden + not_speaking
face_droop:
  - face + droop - thing
  - face + one_side + weak|numb|lifeless
  - face ~ weak|numb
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
  - arm + limb_useless - pain|swelling|phone|usual
lost_sight:
  - blind
  - stopped ~ see - phone|thing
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
bad_headache: [headache ~ severe]
seizure:
  - limb|skin + jerking - wound|blood
  - eye ~ rolled
  - skin ~ stiff + shivering|jerking
stiff_neck: [neck + stiff, neck + cant + move]

# Airway
choking_now: [choking - thing, throat + stuck]
airway_swelling:
  - tongue|throat + swelling
  - throat ~ closing
face_swelling: [lips|face + swelling]
cannot_swallow: [cant|trouble ~ swallow]

# Blood
blood_loss: [blood - bp|sugar|oxygen|blood_thinner, bleeding - thing]
heavy_bleeding:
  - blood_loss + profuse|persists - mild
  - blood_loss ~ severe - mild
vomited_blood:
  - vomit + blood_loss
  - vomit + black
  - cough + blood_loss - mild
  - face ~ blood_loss - nose|mild|wound
black_stool: [stool|diarrhoea + black - household]
bloody_stool: [stool|diarrhoea + blood_loss]
some_bleeding: [bleeding - thing|mild, blood_loss + urine|cough|nose|head]

# Injury
fell:
  - fall - thing|sugar|bp|oxygen|pulse|temperature|scalding|medicine
  - person_fell
  - parent|me|kin > fall - sugar|bp|oxygen|pulse|temperature|thing
on_the_floor: [lying + ground - thing|medicine]
head_strike: [head ~ hit, head + hit + fell, head + blood_loss, head ~ wound]
head_hurt: [head + hit|swelling|wound]
hip_hurt: [hip + pain|broken|cant|hit]
cannot_walk: [cant ~ walk|move]
fracture: [bone|limb|hip|leg ~ broken]
open_fracture: [bone ~ sticking_out]
burnt: [burn - thing, scalding + spilt + limb|leg|face|skin|chest|belly|parent|me|kin]
caught_fire: [alight - thing|burning]
venom: [snakebite, snake + bite]
bitten: [animal ~ bite, animal > me|parent|kin > bite]
poisoned: [poison + took]
many_pills:
  - overdose
  - medicine + took + many - routine_dose
  - medicine + took + many + at_once
  - medicine + at_once + many
  - number ~ medicine + took + at_once
  - medicine ~ many + took + at_once
  - medicine > many > took - double|routine_dose
pills_gone: [medicine + at_once]
took_all: [took ~ many]
wrong_dose: [medicine|critical_medicine|blood_thinner + double + took]
no_medicine: [critical_medicine|blood_thinner + ran_out, critical_medicine|blood_thinner ~ no|not_after]

# Belly and back
belly_pain: [belly + pain]
bad_belly: [belly_pain + severe|unbearable|worst, belly + stiff]
back_pain: [back + pain, back]
torn_inside: [back|belly|chest + tearing]
saddle_numb: [saddle + numb]
legs_weak: [leg + weak|numb]
groin_pain: [groin + pain|swelling]
eye_pain: [eye + pain + severe|sudden]
no_urine: [no|not|cant > urine, urine > negative|stopped, urine + not_after - blood|pain|burning]

# Fever and the whole person
high_fever: [fever + high|severe|persists|for_days - mild]
cold_skin: [skin|limb ~ cold]
cold_sweat: [sweat ~ cold|profuse|sudden]
sugar_low: [hypo, sugar ~ low]
sugar_high: [sugar ~ high + severe]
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
infected_wound: [pus, wound + festering|infection|swelling|black]
swollen_leg: [leg + swelling - usual]
unanswered:
  - no_answer + phone|parent
  - not|no|not_after > answer|respond + phone|parent
  - answer > not_after|wont + phone|parent
  - phone + no|not > answer|respond
  - negative > answer|respond + phone
  - no > answer - thing
self_harm: [live ~ pointless]
seems_dead:
  - died + seems - thing|other_person|mourning
  - parent|kin ~ died - thing|other_person|mourning|me
