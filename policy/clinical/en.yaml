# English. The long words of `term`, `body`, `measure` and `test` are also heard in Tamil and
# Devanagari script.
term:
  conditions: >-
    a tia, abrasions, abscess, accidental ingestion, achalasia, acidity, acne, acromegaly,
    addiction, addison disease, adenoma, adhd, adhesions, advanced stage, afib, agitation, aki with,
    alcohol abuse, alcoholi*, allerg*, allergy, alopecia, alzheimer, amnesia, amyloid*, amyloidosis,
    anaemi*, anaphyla*, anaphylaxis, anemi*, anemia, aneurysm, angina, ankylosing, anorexia,
    anxiety, aphasia, apnea, apnoea, appendicitis, arrhythmia, arrythmia, arthritis, ascites,
    aspiration, asthma, asthmatic, astigmatism, ataxia, atheroma, atopic, atrophy, autism,
    autoimmune, bacteria, bacterial, barrett, bed sore, bedridden, bedsore, bee sting, bell palsy,
    benign, bipolar, blepharitis, blindness, blood loss, bp patient, bph, bronchiectasis,
    bronchitis, bulimia, bullous, bunion, bursitis, cachexia, cad s, cad with, cancer, cancerous,
    candida, carbuncle, carcinoid, carcinoma, cardiac arrest, cardiac problem, cardiomyopathy,
    carpal, cataract, celiac, cellulitis, cerumen, chf, chicken pox, chickenpox, chikungunya,
    chlamydia, cholera, chorea, cirrhosis, ckd, claudication, cleft, clot, clotting, cognitive,
    colic, colitis, coma, comatose, concussion, conjunctivitis, constipat*, constipation,
    contracture, contusion, copd, corona, covid, crohn, croup, cushing, cva, cyst, cystitis,
    deafness, decubitus, degeneration, dehydrat*, dehydration, delirious, delirium, dementia,
    dengue, depression, dermat*, dermatitis, detachment, developmental delay, diabet*, diabetes,
    diabetic, diarrh*, diarrhea, disease, dislocat*, dislocation, disorder, diverticul*,
    diverticulitis, dm type, dm2, dog bite, drug abuse, drug reaction, dvt, dysentery, dysfunction,
    dystonia, e coli, ear infection, ear wax, eczema, edema, effusion, embol*, embolism, emphysema,
    empyema, encephalitis, encephalopathy, endometri*, endometriosis, epilep*, epilepsy, esrd,
    fatty liver, fell and hit, fibrillation, fibroid, fibromyalgia, fibrosis, filaria, fissure,
    fistula, flu, fluid retention, food poisoning, foreign body, forgetful*, fractur*, fracture,
    frozen shoulder, fungal, gall stone, gallstone, ganglion, gangrene, gastric, gastritis, gerd,
    glaucoma, glioblastoma, glioma, goiter, goitre, gout, guillain, gunshot, h pylori, h1n1, had mi,
    haematoma, haemorrh*, hallucination, hart attack, has bp, has sugar, hashimoto, head injury,
    hearing loss, heart attack, heart block, heart failure, heart patient, heatstroke, hematoma,
    hemiplegia, hemorrh*, hemorrhage, hepatitis, hernia, herniat*, herpes, hiatus hernia,
    high risk preg*, hiv, hodgkin, hot flashes, htn, huntington, hydrocele, hydrocephalus,
    hypertension, hypertensive, hyperthyroid, hypoglycemia, hyponatremia, hypotension, hypothyroid,
    hypoxia, ibs, ihd, ild, ileus, illness, impetigo, impingement, incontinen*, incontinence,
    incurable, indigestion, infarct*, infarction, infect*, infection, infertility, inflam*,
    inflammation, influenza, ingestion, ingrown, injuries, injury, inoperable, insect bite,
    insomnia, insufficiency, intoxicat*, is depressed, is stage, ischaemi*, ischemi*, ischemia,
    jaundice, keloid, klebsiella, laceration, last stage, learning disab*, leprosy, leptospirosis,
    lesion, leukemia, lewy, lichen, lipoma, loss of appetite, low sugar attack, lupus, lvh, lyme,
    lymphoma, malaria, malformation, malignan*, malignant, malnutrition, measles, melanoma,
    memory loss, memory problem, meniere, meningioma, meningitis, menopaus*, menopause,
    mental health, metasta*, metastasis, metastatic, migraine, mild attack, mini stroke,
    minor attack, miscarriage, mood swing, motor neuron*, motor vehicle accident, mrsa, multi organ,
    mumps, murmur, myasthenia, myeloma, myopia, nasal congestion, neoplas*, nephritis,
    nervous breakdown, neuralgia, neuropathy, new valve, night sweats, nodule, nstemi, obese,
    obesity, oedema, of tia, osa, osteoarthritis, osteopenia, osteoporosis, overdose, overweight,
    palpitation, palsy, pancreatitis, panic attack, paraly*, paralysis, paranoia, paraplegia,
    parkinson, pcos, pemphig*, perforat*, peritonitis, pertussis, phlebitis, piles, pinched nerve,
    pleurisy, pneumo*, pneumonia, pneumothorax, poisoning, polio, polyp, polysubstance,
    poor appetite, precancerous, prediabet*, pregnan*, pregnancy, pressure sore, prior mi, prolapse,
    pseudomonas, psoriasis, psychiatric, psychosis, psychotic, pterygium, ptsd, purpura, pylori,
    rabies, raynaud, reflux, regurgitation, retardation, retinopathy, rheumat*, rheumatoid,
    ringworm, rosacea, sarcoid*, sarcoidosis, sarcoma, scabies, schizo*, schizophrenia, sciatica,
    scleroderma, sclerosis, scoliosis, scrub typhus, secondaries, seizure, sepsis, septic shock,
    septicemia, shingles, sickle, silent attack, sinus, sinusitis, sjogren, sleep apnea, slip disc,
    slipped disc, snake bite, spondyl*, spondylitis, spondylosis, sprain, staph, staphylococcus,
    stemi, stenosis, strep, stricture, stroke, subdural, substance abuse, sugar complaint,
    sugar patient, suicid*, suicidal, sundowning, sunstroke, syncope, syndrome, syphilis, t2dm,
    tachycardia, tb, tendin*, tendon*, terminal stage, terminally, thalassemia, thinners,
    thrombosis, thrush, thyroid, tia and, tias, tinnitus, tobacco, tonsil, torsion, trauma,
    trigeminal, tuberculosis, tumor, tumour, type 2 d*, typhoid, typhus, ulcer, uri with,
    urine retention, urticaria, uti, varices, varicose, vasculitis, vertigo, viral fever, vitiligo,
    volvulus, wart, water retention, weight gain, weight loss, whiplash, whooping, zoster
  symptoms: >-
    aches, aching, afebrile, an ache, backache, bleed*, bleeding, blister, bloating, blood in,
    blurred vision, blurry vision, body ache, breathless*, bruis*, can t walk, cannot walk, chills,
    congested, convulsion, cough, cramp, disorient*, dizz*, drows*, dull ache, earache, fainted,
    fainting, fatigue, febrile, feeling weak, fever, feverish, found down, giddiness, giddy,
    had fits, hallucinat*, has a cold, has fits, headache, heartburn, hives, hoarse*, itch, itchy,
    letharg*, lighthead*, loose motion, loose stool, lump, malaise, mental changes, nause*,
    nosebleed, numb, numbness, pain, painful, palpitation, passed out, phlegm, pus, rash, rashes,
    runny nose, shakiness, shaky, short of breath, shortness of breath, sleepiness, slurr*, sneez*,
    snoring, sore throat, soreness, spasm, sputum, stiffness, stomachache, swelling, swollen,
    tactile, tenderness, tingling, tiredness, toothache, tremor, unable to walk, unconscious,
    unresponsive, unsteady, urinat*, vomit*, vomiting, weakness, wheez*, wheezing, wound
  procedures: >-
    ablation, amputat*, amputation, anaesth*, anesth*, anesthesia, angio, angiogram, angiography,
    angioplasty, antibodies, antibody, antigen, appendix, biops*, biopsy, bipap, bone marrow,
    bottles of blood, brachytherapy, bronchoscopy, bypass operation, bypass surgery, c section,
    cabg, caesarean, cannula, catheter, catheter*, central line, cesarean, chemo, chemotherapy,
    circumcision, cochlear, colonoscopy, colostomy, cpap, cpr, cystoscopy, debridement,
    defibrillat*, dexa, dialysis, drain tube, endoscopy, epidural, ercp, excision, extubat*,
    feeding tube, ffp, fnac, glucose drip, graft, holter, home oxygen, hysterectomy, immunotherapy,
    implant, incision, injection, intubat*, iv drip, iv line, laparoscopy, lasik, life support,
    ligation, liters of oxygen, lithotripsy, litre oxygen, litres of oxygen, mammogra*, mammogram,
    mastectomy, nasal prong, ng tube, nose tube, on a drip, on drip, on oxygen, open heart,
    oxygen at, oxygen flow, oxygen support, pacemaker, packed cell, pain patch, palliative,
    pap smear, peg tube, pet ct, pet scan, phaco, physiotherapy for, picc, plasma exchange,
    plate and screw*, prbc, prosthesis, ptca, radiation, radiotherapy, resection, resuscitat*,
    rod and screw*, root canal, ryles, shunt, skin graft, skin patch, spinal tap, spirometry,
    splint, stent, stitches, stoma, suction, surgeries, surgery, surgical history, suture,
    tapping fluid, tavi, tavr, thr, through a tube, tkr, tooth extraction, tracheostomy, traction,
    transfus*, transfusion, transplant, tube feed*, turp, unit of blood, unit of plasma,
    unit plasma, units of blood, units of plasma, urine bag, urine tube, valve repair,
    valve replacement, ventilator
  results: >-
    a1c, albumin, ammonia level, amylase, ana positive, b12 inj*, b12 shot, b12 tablet, bilirubin,
    blood cell, blood count, blood culture, blood pressure, blood sugar, bmi, bnp, bone density,
    ca 125, calcifi*, cardiomegaly, cea, cell count, cholesterol, creatinine, crp, d dimer, egfr,
    ejection fraction, electrolyte, esr, fbs, ferritin, gfr, gleason, haemoglobin, hba1c, hbsag,
    hdl, hematocrit, hemoglobin, infiltrate, inr is high, inr is low, inr level, inr test, ketone,
    lactate, ldl, lipase, lymphocyte, microalbumin, neutrophil, opacities, opacity, platelet,
    potassium, ppbs, procalcitonin, psa, pt inr, pus cell, ra factor, rbc, red blood, red cell,
    sgot, sgpt, sinus rhythm, sodium, spo2, triglyceride, troponin, tsh, urea, uric, urine culture,
    vit b12, vit d, wbc, white blood, white cell, white count, widal
  anatomy that only clinicians name: >-
    abdomen, abdominal, adenoid, aorta, aortic, arterial, arteries, artery, atrial, axillary,
    bilateral*, biliary, bladder, bowel, bronchial, carotid, cerebr*, cervical, cervix, colon,
    cornea, coronary, cranial, distal, duoden*, epigastric, esophag*, esophagus, extremities,
    extremity, femoral, femur, food pipe, gall bladder, gallbladder, genital*, hepatic, inguinal,
    intestine, kidney, ligament, lumbar, lung, lymph*, macula*, meniscus, menses, menstrual, mitral,
    mucosa*, mucous, musculoskeletal, myocardial, nasal, neurologic*, oesophag*, ovarian, ovaries,
    ovary, oxygen mask, pancrea*, pancreas, pelvic, pelvis, pharyn*, pleural, prostate, proximal,
    pulmonary, rectal, rectum, renal, respiratory, retina*, rotator cuff, sclera*, spinal, spleen,
    tendon, testic*, thoracic, tibia, tympanic, ureter*, urethra*, urinary, uterine, uterus,
    vagina*, vascular, venous, ventric*, vertebra*, windpipe, womb
  the language of notes: >-
    abnormalit*, acute, afebrile, alert and oriented, ambulat*, anicteric, anterior, apgar,
    apparent distress, as per hpi, asymptomatic, atraumatic, auscult*, auscultation, b i d, bds,
    bilaterally, breath sounds, bruit*, capillary, chief complaint, chronic, clinically,
    code status, comorbid*, complains of, confusion and, congenital, cranial nerves, crepit*,
    current medication, cyanosis, deformit*, degenerative, denies any, deranged, diagnos*,
    diaphragm, diastolic, differential, distended, dnr, dosage, dose, drug use, dx, edematous, egd,
    eomi, essentially negative, essentially unchanged, etiology, exacerbation, exposure to, exudate,
    family history, for evaluation, gait, gallop, gestation*, gravida, h s, has a history of,
    he denies, heart sounds, heent, history is negative, history is significant, history of present,
    home medication, hospitalisations, hospitalizations, hpi, hx, icterus, idiopathic, immunis*,
    immuniz*, in good health, in the chart, intravenous, jerking, k c o, known case of, lab values,
    laboratory data, lateral aspect, lesion, lesions, mcg, medial, medical condition,
    medical history, medical management, medical problem, medication list, medications none,
    mental status, microgram, milligram, mmhg, mmol, month followup, mood and affect,
    motor strength, need refills, negative for, neuro exam, nkda, no complaints of, no history of,
    no known, no medication, no smoking or, no surgeries, non contributory, noncomplian*,
    noncontributory, nondistended, none known, none significant, nonfocal, nonicteric,
    nonsignificant, nonsmoker, nontender, normal limits, normocephalic, normotensive,
    not significant, nothing significant, on shots, oriented x, orthopedic surgery, orthopnea,
    otherwise healthy, otherwise negative, otherwise reviewed, otherwise unchanged,
    over the counter medic*, p r n, palpa*, palpitations, past history, pathogen, pathology report,
    pathology show*, patient denies, per chart, perinatal, perrla, physical exam*, physical therapy,
    pmh, positive for, post op, posterior, postop*, postoperative, postpartum, prenatal, preop*,
    preoperative, presented with, presents with, prn, prognosis, pulses are, q d, q i d, qd, qhs,
    qid, radiolog*, rales, range of motion, rate and rhythm, recurrent, refill of, reflexes,
    relapse, remarkable for, remission, review of systems, reviewed and noted, rhonchi, rule out,
    rx with, s p, secondary to, see chart, sensory, she denies, shots are, side effect,
    significant for, smoker, stable condition, status post, subcutaneous, supple, surgical,
    symmetric, symptom*, systolic, t i d, test negative, test positive, tested negative,
    tested positive, thought process, tid, turgor, unknown etiology, unremarkable, vital signs,
    vitals, week followup, well child, well developed, well nourished, within normal, wnl, workup,
    year old female, year old male

organ: >-
  ankle, bone, brain, breast, giving her blood, groin, heartbeat, her blood, her chest, her heart,
  hip, his blood, his chest, his heart, knee, liver, needs oxygen, nerve, on oxygen, rib, skull,
  spine, stomach, the heart, thigh, throat, toe, tongue, urine, vein
body: >-
  arm, armpit, belly, blood, breath, breathing, calf, cardiac, cheek, chest, disc, ear, elbow, eye,
  eyelid, eyesight, feet, finger, flank, foot, forearm, forehead, gums, head, heart, heart valve,
  heel, her back, her face, her hand, her left side, her memory, her right side, his back, his face,
  his hand, his left side, his memory, his right side, jaw, joint, left hand, leg, limb, lip, lobe,
  lower back, motion, mouth, muscle, neck, nose, pupil, right hand, scalp, shoulder, skin, stool,
  swallow, teeth, thumb, tooth, upper back, valve leak*, vision, wrist
setting: >-
  appointment, bank, belt, block b, bone china, brace, camp, cap, center, centre, chicken, clinic,
  college, container, counter, department, dept, donat*, donor, empty stomach, floor, foundation,
  heart of, hip hop, hospital, institute, lab, mother tongue, mutton, on my nerve, opd, pillow,
  sample, sock, soup, specialist, technician, test, toe ring, token, ward, wing
finding: >-
  abnormal*, ache, attack, bag fitted, balloon, bandage, bite, bitten, block, blockage, blurred,
  blurry, broke, broken, bulge, burn, burning, burnt, bypass, cannot move, cast, cavities, cavity,
  clear, clogged, cloudy, collapse, compress*, condition, congest*, crack, cut, damage, dark, dead,
  decay*, defect, deficien*, difficult*, discomfort, drain, drained, dressing, droop, drying up,
  enlarge*, exam, examination, extracted, fading, failed, failing, failure, filling, fluid,
  function, fusion, giving way, gone black, growth, heaviness, heavy, hole, hurt, impair*, injured,
  intact, irregular, irritation, jab, leak, lens, loss, mass, masses, narrow*, needle, normal,
  not moving, not working, obstruct*, operated, operation, patch, pipe, plaster, plate, problem,
  puffy, pulled, pumping, reconstruction, red, redness, removal, removed, repair, replaced,
  replacement, replacing, ring put, rod, rotting, rupture*, scar, scarring, screws, shadow, shak*,
  shot in, shrink*, shrunk, shutting down, sling, slipped, sore, spot, spread, stage, stiff, stitch,
  stone, strain, swell*, taken out, tear, tender, thin, thinning, tight*, took out, torn, trembl*,
  trouble, tube, turned black, twisted, water around, water in, weak, worn, worse, worsen*, yellow
measure: >-
  b12 def*, b12 is, b12 level, b12 low, body temp*, bp, calcium, cbc, counts, creat, d3, ef,
  eye pressure, fasting sugar, glucose, hb, heart rate, her count, her temp*, her weight, his count,
  his temp*, his weight, iron level, kft, lft, lipid, magnesium, o2, oxygen, pp, pulse, rbs, sats,
  saturation, sugar level, sugar reading, t3, t4
everyday: >-
  fasting, pressure, sugar, valve
household: >-
  air, atta, bank, bathroom, boiler, boss, bought, buy, cane, car, coffee, computer, cooker,
  cylinder, dal, ekadashi, ekadasi, engine, flush, fridge, gas, geyser, grocer*, jar, kg, kilo,
  kitchen, laptop, mechanic, milk, motor, office, oil, packet, phone, pipe, plumber, price, pump,
  purifier, ration, rice, shop, shower, tank, tap, tea, technician, temple, tin, tire, tyre,
  washing, water, weather, work
level: >-
  borderline, control, controlled, uncontrolled, deficien*, dipped, dropped, dropping, elevated,
  fallen, falling, fell, fluctuat*, high, higher, level, low, lower, normal, raised, reading,
  rising, shot up, spiked, stable, come down, came down, gone up, went up, gone down, went down
test: >-
  audiogram, blood report, blood test, blood work, bloodwork, ct, culture, doppler, ecg, echo,
  echocardiogram, eeg, ekg, emg, imaging, lab report, labs, mri, scan, sonography, stress test, tmt,
  treadmill test, ultrasound, urinalysis, urine test, urine report, usg, x ray, xray, rt pcr, rtpcr,
  swab, smear
paper: report, result, test
result: >-
  abnormal*, normal, negative, positive, reactive, borderline, elevated, detected
shows: >-
  blockage, changes, clean, clear, crack, enlarge*, finding, fine, fluid, found a, found some*,
  found that, grew, growth, indicate, mass, nothing serious, nothing to worry, nothing wrong, patch,
  picked up a, reveal, shadow, show, showed, shown, spot, stone, suggest
medicine: >-
  cap, capsule, drug, inj, lotion, medication, medicine, meds, ointment, pill, plasma, puff, sachet,
  supplement, syrup, tab, tablet, vaccination, vaccine
dosing: >-
  a week, alternate day, apply, at night, bd, changed, course, daily, discontinu*, doubled,
  every 12, every 4, every 6, every 8, every morning, every night, half, halve*, hourly,
  in the morning, increase, is on, morning and, od, once a, prescribed, reduce, skip, sos, spoon,
  started on, stop giving, stop taking, stop the, stopped, switched, takes, taking, taper*, tds,
  teaspoon, thrice, times a, to be taken, tsp, twice, weekly
pill: >-
  capsule, pill, puff, tab, tablet
count: >-
  1, 2, 3, extra, one, quarter, three, two
mealtime: >-
  after breakfast, after dinner, after food, after lunch, after meal, before bed, before breakfast,
  before dinner, before food, before lunch, before meal, bedtime, empty stomach, with food,
  with meal, under the tongue, twice daily, twice a day, once daily, once a day, thrice, times a day,
  bd, tds, od, hs, sos
errand: >-
  bag, battery, bill, buy, charger, chemist, collect, courier, deliver*, order, pharmacy, photo,
  pick up, recharge, refund, screen, shop, strip, wifi
patient: patient, pt
note: >-
  alcohol, complain, critical, denied, denies, evaluat*, examin*, examine, follow up, followup,
  history, improv*, management, medication, noted, presents, reports, smoking, stable, states,
  treated, undergo*, underwent
treatment: >-
  operation, procedure, therapy
outcome: >-
  advised, recommend*, success*, went well, underwent, undergo*, needs, had, major, minor, emergency,
  previous, prior, recover*, removed, no, none, keyhole, laser
unit: >-
  am, apr, april, aug, august, bag, baje, bottle, box, boxes, copies, cube, cylinder, day, dec,
  december, each, feb, february, floor, g, gm, gram, hour, hr, jan, january, jul, july, jun, june,
  k, kg, kilo, km, l, lakh, liter, litre, ltr, mar, march, min, minute, month, nd, nov, november,
  o clock, oclock, oct, october, pack, packet, people, per, pm, rd, rs, rupee, sep, sept, september,
  spoon, st, strip, th, week, year
liquid unit: >-
  drop, ml, unit
usual strength: >-
  0.125, 0.25, 0.4, 0.5, 1.25, 2.5, 3.125, 5, 6.25, 7.5, 10, 12.5, 15, 20, 25, 30, 40, 50, 60, 75,
  80, 100, 125, 150, 200, 250, 300, 325, 400, 500, 625, 650, 750, 800, 850, 1000
clock: >-
  about, after, around, at, before, from, until
label: >-
  rs, rupee, room, bed, ward, flat, gate, door, no, number, token, counter, floor, bus, route,
  platform, plot, sector, bill, cost, costs, pay, paid, price, rate, fee, charge, rent, by, till

# These are set aside before anything else is read.
harmless: >-
  a pain to, a real headache, a real pain, acute power, acute shortage, acute water, all her heart,
  all his heart, amazon echo, an eye on, android tablet, antivirus scan, appendix a, appendix b,
  appendix of, appointment is fine, are a headache, arm of, be patient, big headache, blood bank,
  blood donation, blood pressure machine, blood pressure monitor, blood sample, bp apparatus,
  bp cuff, bp machine, bp monitor, bp petrol, bp pump, branch head, broke her heart,
  broke his heart, bus depo, by hand, by heart, bypass road, cap and, chair leg, chest hospital,
  chest of, court hearing, cricket fever, critical illness, depression in the bay, diagnostic cent*,
  diagnostic lab*, diagnostics, disease waiting, dose of laughter, dressing table, driving test,
  echo dot, election fever, existing illness, eye care, eye clinic, eye hospital, face id,
  face mask, feet road, foot of, foot over*, four stroke, fuel injection, gave me a heart attack,
  give me a heart attack, hand bag, hand it, hand luggage, hand over, hand pump, hand rail,
  hand shower, hand the, head nurse, head of, head office, head to, hearing aid, heart cent*,
  heart foundation, heart hospital, heart institute, heart shape*, her blood relat*, high court,
  high road, high school, in hand, in the appendix, injection room, is a headache, joint account,
  kidney bean, kidney care, kidney cent*, kidney foundation, kidney hospital, kidney institute,
  knee cap, left hand side, leg of, leg room, less sugar, lithium battery, lithium ion,
  liver and biliary sciences, low sugar biscuit, lower berth, lump sum, lung cent*, masala dose,
  no problem, normal post, normal queue, normal rate, normal room, normal size, normal ward,
  not clear, on foot, on her feet, on his feet, oxygen at the, oxygen concentrator, oxygen cylinder,
  oxygen delivery, pain in the neck to, patient copy, patient file, patient history form,
  patient id, patient name, patient number, patient portal, patient registration, piles of,
  plaster of, positive reply, positive response, pre existing disease, procedure for, procedure to,
  pulse of, pulse oximeter, pulse polio, qr scan, radiology, rash driv*, rashly, red cell phone,
  right hand side, sacred heart, samsung tablet, scan and, scan cent*, scan copy, scan the,
  scan this, second hand, show it, show the, show them, show this, show your, shown at,
  slot is fine, sodium lamp, sore point, spinal injuries cent*, sq feet, square feet, stomach for,
  stopped working, stroke of, such a headache, such a pain, suction machine, suction pump,
  sugar free, sugar less, sugar machine, sugar mill, surgery block, surgery department,
  surgery dept, surgery ward, surgical block, surgical icu, surgical shop, surgical store,
  surgical ward, table leg, tap drip, tb drive, tb hard, tb sanatorium, test call, test drive,
  test match, test message, test payment, the cap, the nerve to, the pain of, time is fine,
  to heart, tobacco shop, transplant the, trauma care, trauma cent*, two stroke, urea bag,
  virus scan, what a headache, wound up
