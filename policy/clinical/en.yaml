# English. The long words of `term`, `body`, `measure` and `test` are also heard in Tamil and
# Devanagari script.
term:
  conditions: >-
    a hypo, a tia, abrasions, abscess, accidental ingestion, achalasia, acidity, acidosis, acne,
    acromegaly, addiction, addison disease, adenoma, adhd, adhesions, advanced stage, afib,
    age related, agitation, aki, aki with, alcohol abuse, alcoholi*, allerg*, allergy, alopecia,
    alzheimer, aml, amnesia, amoebi*, amyloid*, amyloidosis, anaemi*, anaphyla*, anaphylaxis,
    anemi*, anemia, aneurysm, angina, ankylosing, anorexia, anxiety, aphasia, apnea, apnoea,
    appendicitis, arrhythmia, arrythmia, arthritis, ascites, asd closure, aspiration, asthma,
    asthmatic, astigmatism, ataxia, atheroma, atopic, atrophy, autism, autoimmune, av block,
    bacteria, bacterial, barrett, bed sore, bedridden, bedsore, bee sting, bell palsy, benign,
    bipolar, bleed in, blepharitis, blindness, blood cancer, blood loss, blood poisoning, bone loss,
    bone mets, bone on bone, bp patient, bph, bppv, brain dead, brain fever, bronchiectasis,
    bronchitis, bronchospasm, bulimia, bullous, bundle branch, bunion, bursitis, c diff, ca breast,
    ca lung, ca prostate, cachexia, cad s, cad with, cancer, cancerous, candida, carbuncle,
    carcinoid, carcinoma, cardiac arrest, cardiac failure, cardiac problem, cardiomyopathy, carpal,
    cataract, ccf, celiac, cellulitis, cerumen, chalazion, chf, chicken pox, chickenpox,
    chikungunya, chlamydia, cholera, chorea, cirrhosis, ckd, claudication, cld, cleft, cll, clot,
    clotting, cml, cognitive, colic, colitis, collapsed lung, coma, comatose, concussion,
    conjunctivitis, constipat*, constipation, contagious, contracture, contusion, copd, corn on,
    corona, covid, crohn, croup, cushing, cva, cyst, cystitis, dandruff, deaf, deafness, decubitus,
    degeneration, dehydrat*, dehydration, delirious, delirium, dementia, dengue, depressed,
    depression, dermat*, dermatitis, detachment, developmental delay, diabet*, diabetes, diabetic,
    diabetic foot, diarrh*, diarrhea, disease, dislocat*, dislocation, disorder, diverticul*,
    diverticulitis, dka, dm type, dm2, dog bite, drug abuse, drug reaction, dvt, dysentery,
    dysfunction, dyspepsia, dystonia, e coli, ear infection, ear wax, early stage of, eczema, edema,
    effusion, elephantiasis, embol*, embolism, emphysema, empyema, encephal*, encephalitis,
    encephalopathy, end stage, endometri*, endometriosis, enteric, eosinophil*, epilep*, epilepsy,
    esrd, fatty liver, fell and hit, fibrillation, fibroid, fibromyalgia, fibrosis, filaria,
    fissure, fistula, fits again, floaters, flu, fluid retention, food poisoning, foreign body,
    forgetful*, fourth stage, fractur*, fracture, frozen shoulder, fungal, fungus in, gall stone,
    gallstone, ganglion, gangrene, gastric, gastritis, gastro enteritis, gbs, gerd, getting fits,
    glaucoma, glioblastoma, glioma, glucoma, goiter, goitre, gout, guillain, gunshot, h pylori,
    h1n1, had mi, haematoma, haemophilia, haemorrh*, hairline crack, hallucination, hart attack,
    has bp, has pressure, has sugar, hashimoto, hbv, hcv, head injury, hearing loss, heart attack,
    heart block, heart failure, heart murmur, heart patient, heat exhaustion, heatstroke, hematoma,
    hemiplegia, hemorrh*, hemorrhage, hep a, hep b, hep c, hepatitis, hereditary, hernia, herniat*,
    herpes, hfref, hiatus hernia, high risk preg*, hiv, hodgkin, hot flashes, hpv, htn, huntington,
    hydrocele, hydrocephalus, hydronephrosis, hypertension, hypertensive, hyperthyroid,
    hypo episode, hypoglycemia, hyponatremia, hypotension, hypothyroid, hypoxia, ibs, ihd, ild,
    ileus, illness, impacted stool, impacted tooth, impetigo, impingement, incontinen*,
    incontinence, incurable, indigestion, infarct*, infarction, infect*, infection, infertility,
    inflam*, inflammation, influenza, ingestion, ingrown, injuries, injury, inoperable, insect bite,
    insomnia, insufficiency, intoxicat*, is depressed, is stage, ischaemi*, ischemi*, ischemia,
    jaundice, keloid, kidney stone, klebsiella, koch, laceration, last stage, lazy eye, lbbb, lbp,
    learning disab*, leprosy, leptospirosis, lesion, leucoderma, leukemia, lewy, lichen, lipoma,
    loss of appetite, low sugar attack, lrti, lupus, lvf, lvh, lyme, lymphoma, malaria,
    malformation, malignan*, malignant, malnutrition, manic, mdr, measles, melanoma, memory loss,
    memory problem, meniere, meningioma, meningitis, menopaus*, menopause, mental health,
    mental illness, metasta*, metastasis, metastatic, migraine, mild attack, mini stroke,
    minor attack, miscarriage, mnd, mood swing, motor neuron*, motor vehicle accident, mrsa,
    multi organ, multiple sclerosis, mumps, murmur, myasthenia, myeloma, myopia, nafld,
    nasal congestion, necro*, neoplas*, nephritis, nervous breakdown, neuralgia, neurogenic,
    neuropathy, new valve, night sweats, nodule, nph, nstemi, oa knee, obese, obesity, ocd, oedema,
    of tia, omicron, oral thrush, osa, osteoarthritis, osteopenia, osteoporosis, overdose,
    overweight, palpitation, palsy, pancreatitis, panic attack, paraly*, paralysis, paranoia,
    paranoid, paraplegia, parkinson, pcod, pcos, pemphig*, perforat*, peritonitis, pertussis,
    phlebitis, phobia, piles, pilonidal, pinched nerve, plantar, pleurisy, pneumo*, pneumonia,
    pneumonitis, pneumothorax, poisoning, polio, polyp, polysubstance, poor appetite, precancerous,
    prediabet*, pregnan*, pregnancy, pressure patient, pressure sore, prior mi, prolapse,
    pseudomonas, psoriasis, psychiatric, psychosis, psychotic, pterygium, ptsd, purpura, pylori,
    pyorrhea, ra positive, rabies, raynaud, rbbb, reflux, regurgitation, retardation,
    retention of urine, retina detached, retinopathy, rheumat*, rheumatoid, ringworm, rosacea, rsv,
    sarcoid*, sarcoidosis, sarcoma, sars, scabies, schizo*, schizophrenia, sciatica, scleroderma,
    sclerosis, scoliosis, scrub typhus, sdh, secondaries, seizure, senile, senility, sepsis,
    septic shock, septicemia, shingles, sickle, silent attack, sinus, sinusitis, sjogren, sle,
    sleep apnea, slip disc, slip disk, slipped disc, slipped disk, snake bite, spondyl*,
    spondylitis, spondylosis, sprain, squint, stage 3, stage 4, stage four, stage ii, stage iii,
    stage iv, stage three, stage two, staph, staphylococcus, stemi, stenosis, strep, stricture,
    stroke, stye, subdural, substance abuse, sugar complaint, sugar patient, suicid*, suicidal,
    sundowning, sunstroke, svt, syncope, syndrome, syphilis, t1dm, t2dm, tachycardia, tb, tbi,
    tendin*, tendon*, tennis elbow, terminal illness, terminal stage, terminally, thalassemia,
    thinners, third stage, thrombosis, thrush, thyroid, tia and, tias, tinnitus, tobacco, tonsil,
    torsion, trauma, trigeminal, trigger finger, tuberculosis, tuberculous, tumor, tumour,
    type 2 d*, typhoid, typhus, ulcer, uri with, urine retention, urosepsis, urti, urticaria, uti,
    varicella, varices, varicose, vasculitis, vegetative, vertigo, viral fever, viral load,
    virus in, vitiligo, volvulus, wart, water retention, wear and tear of the knee, weight gain,
    weight loss, whiplash, whooping, worms in, zika, zoster
  symptoms: >-
    a boil on, a fit in, aches, aching, afebrile, an ache, backache, bed wetting, belching,
    black motion, black stool, blacked out, blackout spell*, bleed*, bleeding, blind in, blister,
    bloating, blood in, blurred vision, blurry vision, body ache, boils on, breathless*, bruis*,
    can t breathe, can t pass, can t walk, cannot pass, cannot walk, chills, chokes, choking on,
    clammy, congested, convulsion, cough, coughing, cramp, delusion*, disorient*, dizz*,
    double vision, drool*, drows*, dull ache, earache, fainted, fainting, fatigue, febrile,
    feeling weak, fever, feverish, flare up, flared up, found down, gasping, giddiness, giddy,
    going blind, going down the wrong, gone blind, had a fit, had fits, hair fall, hair loss,
    hallucinat*, has a cold, has fits, headache, hearing voices, hears voices, heartburn,
    her speech has, hiccup, his speech has, hives, hoarse*, incoherent, itch, itchy, letharg*,
    lighthead*, loose motion, loose stool, losing weight, lost consciousness, lost her sight,
    lost his sight, lost weight, lump, malaise, mental changes, mucus, nause*, no appetite,
    no motion for, no motion since, no sensation, no strength, nosebleed, not conscious,
    not healing, not passed motion, not passed urine, numb, numbness, oozing, pain, painful,
    palpitation, pass water, passed a stone, passed out, passing blood, passing water, phlegm,
    pins and needles, pus, rash, rashes, recognise any of, recognise anyone, recognise me,
    recognise us, recognize any of, recognize anyone, recognize me, recognize us,
    regained consciousness, running a temp*, runny nose, scab, semi conscious, shakiness, shaky,
    shivering, short of breath, shortness of breath, sleepiness, slurr*, sneez*, snoring,
    sore throat, soreness, sores, spasm, speech is not, speech is unclear, sputum, stiffness,
    stomachache, swelling, swollen, tactile, tenderness, threw up, throwing up, tingling, tiredness,
    toothache, tremor, turned blue, turning blue, unable to pass, unable to walk, unconscious,
    unresponsive, unsteady, urinat*, vomit*, vomiting, weakness, wets the bed, wetting the bed,
    wheez*, wheezing, wound
  procedures: >-
    a bypass for, ablation, aicd, amputat*, amputation, anaesth*, anesth*, anesthesia, angio,
    angiogram, angiography, angioplasty, antibodies, antibody, antigen, appendix, aspirated,
    av fistula, barium, biops*, biopsy, bipap, bone graft, bone marrow, bottles of blood,
    brachytherapy, breathing machine, breathing support, breathing tube, bronchoscopy,
    bypass operation, bypass surgery, c section, cabg, caesarean, camera down, camera test,
    camera up, cannula, cardiovers*, cath lab report, catheter, catheter*, cauteri*, central line,
    cesarean, chemo, chemotherapy, chest tube, circumcision, cochlear, colonoscopy, colostomy,
    cortisone, cpap, cpr, craniotomy, crt d, cycle of chemo, cystoscopy, dbs surgery, debridement,
    defibrillat*, dental implant, denture sore, dexa, dialysis, dj stent, double bypass,
    double vessel, drain tube, ecmo, ect session, endoscopy, epidural, ercp, evlt, excision,
    extubat*, fed through, feeding tube, feeds through, ffp, fibroscan, fnac, foley, general anaes*,
    glucose drip, graft, had a bypass, heart bypass, hemiarthroplasty, her bypass, hip replace*,
    his bypass, histopath*, holter, home oxygen, hospice, hysterectomy, icd implant, immunotherapy,
    implant, incision, infusion, injection, intravitreal, intubat*, iol, iv antibiotic*, iv drip,
    iv line, k wire, kidney machine, knee replace*, laparoscopy, lasik, last cycle of, life support,
    ligation, liters of oxygen, lithotripsy, litre oxygen, litres of oxygen, lumbar puncture,
    mammogra*, mammogram, manometry, mastectomy, nasal prong, nebulis*, needs a bypass, nerve block,
    ng tube, nil by mouth, niv, nose tube, npo, on a drip, on drip, on oxygen, open heart,
    operated on, orif, oxygen at, oxygen flow, oxygen mask, oxygen support, pacemaker, packed cell,
    pain patch, palliative, pap smear, pcnl, peg tube, permcath, pessary, pet ct, pet scan, phaco,
    phototherapy, physiotherapy for, picc, piece for testing, pints of blood, plasma exchange,
    plate and screw*, prbc, prosthesis, ptca, radiation, radio iodine, radioiodine, radiotherapy,
    rct done, resection, resuscitat*, rod and screw*, room air, root canal, ryle, ryles,
    second cycle of, shunt, skin graft, skin patch, spinal tap, spirometry, splint, staples out,
    staples removed, stent, stented, stenting, stitches, stoma, suction, surgeries, surgery,
    surgical history, suture, tapping fluid, tavi, tavr, thr, thrombolys*, through a tube,
    tissue sample, tkr, tooth extraction, trach, tracheostomy, traction, transfus*, transfusion,
    transplant, triple bypass, triple vessel, tube feed*, turp, under sedation, unit of blood,
    unit of plasma, unit plasma, units of blood, units of plasma, ureteric, urine bag, urine tube,
    vac dressing, valve repair, valve replacement, ventilator, wean her, wean him, weaned off,
    whipple
  results: >-
    a1c, afp, albumin, alkaline phosphatase, ammonia level, amylase, ana positive, anti ccp,
    b12 inj*, b12 shot, b12 tablet, basophil, bicarbonate, bilirubin, blood cell, blood count,
    blood culture, blood pressure, blood sugar, blood thinning, bmi, bnp, bone density, ca 125,
    ca 19, calcifi*, cardiomegaly, cea, cell count, cholesterol, ck mb, cortisol, cpk, creatinine,
    crp, d dimer, egfr, ejection fraction, electrolyte, esr, fbs, ferritin, fev1, ft3, ft4,
    gene xpert, genexpert, gfr, ggt, gleason, globulin, grbs, haemoglobin, hba1c, hbsag, hdl,
    hematocrit, hemoglobin, her2, homocysteine, ige, igg, igm, infiltrate, inr is high, inr is low,
    inr level, inr test, ketone, lactate, ldh, ldl, lipase, lvef, lymphocyte, mantoux, microalbumin,
    mmse, monocyte, neutrophil, ns1, nt probnp, occult blood, opacities, opacity, pcv, phosphorus,
    platelet, post prandial, postprandial, potassium, ppbs, probnp, procalcitonin, prolactin,
    protein leak*, prothrombin, psa, pt inr, pth, pus cell, ra factor, random sugar, rbc, red blood,
    red cell, serum level, sgot, sgpt, sinus rhythm, sodium, spo2, st elevation, sugars, t score,
    triglyceride, trop i, trop t, troponin, tsh, tumour marker, urea, uric, urine culture, vdrl,
    vit b12, vit d, vldl, wbc, white blood, white cell, white count, widal
  anatomy that only clinicians name: >-
    abdomen, abdominal, achilles, acl, adenoid, adrenal, anal, anus, aorta, aortic, arterial,
    arteries, artery, atrial, axillary, bilateral*, bile, biliary, bladder, blood vessel, bowel,
    bronchial, carotid, cartilage, cerebell*, cerebr*, cervical, cervix, clavicle, collar bone,
    collarbone, colon, cornea, coronary, cranial, distal, duoden*, ear drum, eardrum, epigastric,
    esophag*, esophagus, extremities, extremity, femoral, femur, fibula, food pipe, gall bladder,
    gallbladder, genital*, gland, gullet, hepatic, humerus, inguinal, inner ear, intestinal,
    intestine, kidney, kneecap, larynx, ligament, lumbar, lung, lymph*, macula*, marrow, meniscus,
    menses, menstrual, mitral, motor cortex, mucosa*, mucous, musculoskeletal, myocardial, nasal,
    neurologic*, nodes, oesophag*, optic nerve, ovarian, ovaries, ovary, oxygen mask, pancrea*,
    pancreas, parathyroid, patella, pelvic, pelvis, pericardi*, periton*, pharyn*, pituitary,
    pleural, prostate, proximal, pulmonary, rectal, rectum, renal, respiratory, retina*,
    rotator cuff, sciatic, sclera*, scrotum, spinal, spleen, sternum, tailbone, tendon, testic*,
    thoracic, tibia, trachea, tympanic, ureter*, urethra*, urinary, urinary tract, uterine, uterus,
    vagina*, vascular, venous, ventric*, vertebra*, vocal cord, voice box, windpipe, womb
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
  ankle, armpit, backbone, belly, bone, both ears, both eyes, both legs, brain, breast, buttock,
  elbow, eyelid, eyesight, forehead, giving her blood, groin, gums, heart beat*, heart rhythm,
  heartbeat, her blood, her breathing, her chest, her hearing is, her heart, her neck, her nose,
  her shoulder, her skin, her stool, her vision, hip, his blood, his breathing, his chest,
  his hearing is, his heart, his neck, his nose, his shoulder, his skin, his stool, his vision, jaw,
  joints, knee, left arm, left ear, left eye, left foot, left leg, left shoulder, liver, lower back,
  molar, motions, navel, needs oxygen, nerve, nostril, on oxygen, organs, rib, right arm, right ear,
  right eye, right foot, right leg, right shoulder, scalp, skull, spine, stomach, stools, swallow,
  the heart, the joint, the neck, the nose, thigh, throat, toe, tongue, tummy, urine, vein
body: >-
  armpit, belly, blood, breath, breathing, calf, cardiac, cheek, chest, disc, ear, elbow, eye,
  eyelid, eyesight, feet, finger, flank, foot, forearm, forehead, gums, gut, head, heart,
  heart valve, heel, her back, her face, her hand, her left side, her memory, her right side,
  his back, his face, his hand, his left side, his memory, his right side, jaw, joint, left hand,
  leg, legs, limb, lip, lobe, lower back, mole, motion, mouth, muscle, neck, nose, pupil,
  right hand, scalp, shin, shoulder, skin, stool, swallow, teeth, thumb, toenail, tooth, upper back,
  valve leak*, vision, wrist
setting: >-
  appointment, bank, belt, block b, bone china, brace, camp, cap, center, centre, chicken, clinic,
  college, container, counter, department, dept, donat*, donor, empty stomach, floor, foundation,
  heart of, hip hop, hospital, institute, lab, mother tongue, mutton, on my nerve, opd, pillow,
  sample, sock, soup, specialist, technician, test, toe ring, token, ward, wing
finding: >-
  abnormal*, ache, affected, air in, attack, bag fitted, balloon, ballooned, bandage, battery put,
  beating, bent, bigger, bite, bitten, black, bloated, block, blockage, blocked, blocks, blue,
  blurred, blurry, boil, broke, broken, bug in, bulge, burn, burning, burnt, bypass, calcified,
  cannot move, cast, cavities, cavity, clear, clogged, clogging, cloudy, cold, collapse, compress*,
  condition, congest*, crack, cream, crushed, crusted, curved, cut, cut off, cut open, damage, dark,
  dead, decay*, defect, deficien*, deposit, deteriorat*, device, difficult*, dilated, dim,
  discharge from, discomfort, drain, drained, dressing, drilled, droop, dropped, drops, drying up,
  enlarge*, exam, examination, extracted, fading, failed, failing, failure, filling, fitted,
  flicker*, fluid, frozen, function, fused, fusion, gel, germ, giving way, gone, gone black, growth,
  hardened, hazy, heal*, heaviness, heavy, hole, hurt, impair*, infected, inflamed, injured, intact,
  irregular, irritation, jab, laser, lazy, leak, lens, locked up, loose, loss, mass, masses,
  missing beats, narrow*, needle, no feeling, normal, not moving, not working, obstruct*, ointment,
  opened up, operated, operation, pale, paralysed, patch, peeling, percent, pinched, pinned, pins,
  pipe, plaque, plaster, plate, poor, pressing, problem, puffy, pulled, pumping, racing,
  reconstruction, red, redness, removal, removed, repair, replaced, replacement, replacing, rhythm,
  ring put, ringing, rod, rotting, rupture*, sagging, scar, scarring, scraped, screws, sewn, shadow,
  shak*, shattered, shaved off, shocked, shot in, shrink*, shrunk, shutting down, skipping, skips,
  sling, slipped, slow, sluggish, snapped, sore, spot, spread, stage, stiff, stitch, stone, stopped,
  strain, swell*, taken out, tapped, tear, tender, thick*, thin, thinning, tight*, took out, torn,
  trapped, trembl*, trouble, tube, turned black, twisted, uneven*, wasted, wasting, water around,
  water in, watering, weak, wire, worn, worse, worsen*, yellow
measure: >-
  b12 came, b12 def*, b12 is, b12 level, b12 low, b12 was, blood level, body salt, body temp*, bp,
  calcium, cbc, count has, count is, counts, creat, d3, ef, enzyme, eye power, eye pressure,
  fasting is, fasting sugar, fasting was, fat level, glucose, hb, heart function, heart rate,
  her count, her iron, her salt, her sugar, her temp*, her weight, his count, his iron, his salt,
  his sugar, his temp*, his weight, inr came, inr was, iron is, iron level, iron low, kft, lft,
  lipid, low iron, magnesium, markers, o2, o2 sat, oxygen, pp, protein is, protein level, pulse,
  pumping, pumping power, rbs, salt in her, salt in his, salt level, salts, sat 8*, sat 9*, sats,
  saturation, sugar level, sugar reading, t3, t4, weight has, weight is down
everyday: >-
  fasting, pressure, sugar, valve
household: >-
  air, atta, bag, baggage, bank, bathroom, boiler, boss, bought, buy, cane, car, coffee, computer,
  cooker, courier, cylinder, dal, ekadashi, ekadasi, engine, flush, fridge, gas, geyser, grocer*,
  jar, kg, kilo, kitchen, laptop, luggage, mechanic, milk, motor, office, oil, packet, parcel,
  phone, pipe, plumber, price, pump, purifier, ration, rice, shop, shower, suitcase, tank, tap, tea,
  technician, temple, tin, tire, tyre, washing, water, weather, work
level: >-
  all over the place, are down, are up, borderline, came down, climbed, climbing, come down,
  control, controlled, crashed, creeping, deficien*, dip, dipped, doubled, down to, dropped,
  dropping, elevated, fallen, falling, fell, fluctuat*, gone down, gone up, high, higher, improved,
  improving, in range, increased, is down, is up, less, level, low, lower, normal, off the chart*,
  out of range, percent, plummet*, raised, reading, reduced, rising, shooting, shot up, spiked,
  stable, touch*, uncontrolled, up to, very low, went down, went up
test: >-
  angio report, audiogram, blood report, blood test, blood work, bloodwork, bone scan, cect, ct,
  culture, doppler, ecg, echo, echocardiogram, eeg, ekg, emg, eye test, fundus, hearing test, hrct,
  imaging, lab report, labs, lung test, memory test, mrcp, mri, ncv, nerve study, nerve test,
  oct scan, pft, rt pcr, rtpcr, scan, scope, sleep study, smear, sonography, stool test,
  stress test, swab, tmt, treadmill test, ultrasound, urinalysis, urine report, urine test, usg,
  x ray, xray
paper: >-
  report, result, test
result: >-
  abnormal*, borderline, detected, elevated, germ, negative, normal, not good, positive, reactive,
  resistant
shows: >-
  all good, blockage, changes, clean, clear, confirm a, confirms, crack, damage, enlarge*, finding,
  fine, fluid, found a, found some*, found that, grew, growth, harmless, indicate, mass, not good,
  nothing serious, nothing to worry, nothing wrong, patch, picked up a, reveal, says there, shadow,
  shadowing, show, showed, shown, spot, stone, suggest, suspicious, swelling, worrying
medicine: >-
  cap, capsule, drug, inj, jab, lotion, medication, medicine, meds, ointment, pill, plasma, puff,
  sachet, supplement, suspension, syrup, tab, tablet, tonic, vaccination, vaccine
dosing: >-
  a week, added, alternate day, apply, as needed, at night, bd, both eyes, changed, chew, continue,
  course, crush, cut down, daily, discontinu*, dissolve, double, doubled, doubling, each eye,
  every 12, every 4, every 6, every 8, every morning, every night, every other day, for life,
  four times, half, halve*, hold the, hourly, if needed, in the morning, increase, is on, lifelong,
  lower, missed, morning and, new, no more, od, once a, only if, prescribed, put her on, put him on,
  put on, quarter, reduce, restart*, skip, sos, spoon, started on, stop giving, stop taking,
  stop the, stopped, stronger, swallow, switched, takes, taking, taper*, tds, teaspoon, three times,
  thrice, times a, to be taken, tsp, twice, two times, wean*, weekly, when needed, withhold
pill: >-
  capsule, pill, puff, tab, tablet
count: >-
  1, 2, 3, extra, one, quarter, three, two
mealtime: >-
  after breakfast, after dinner, after food, after lunch, after meal, after meals, alternate days,
  at bed time, bd, bedtime, before bed, before breakfast, before dinner, before food, before lunch,
  before meal, before meals, before sleep*, before tea, empty stomach, every 12 hours,
  every 6 hours, every 8 hours, hs, od, on waking, once a day, once a week, once daily, post dinner,
  post lunch, sos, tds, thrice, times a day, twice a day, twice daily, under the tongue,
  with breakfast, with dinner, with food, with lunch, with meal
errand: >-
  bag, battery, bill, buy, charger, chemist, collect, courier, deliver*, list, order, pharmacy,
  photo, pick up, recharge, refund, screen, shop, strip, wifi
patient: >-
  patient, pt
note: >-
  alcohol, complain, critical, denied, denies, evaluat*, examin*, examine, follow up, followup,
  history, improv*, management, medication, noted, presents, reports, smoking, stable, states,
  treated, undergo*, underwent
treatment: >-
  operation, procedure, therapy
outcome: >-
  advised, emergency, had, keyhole, laser, major, minor, needs, no, none, previous, prior,
  recommend*, recover*, removed, success*, undergo*, underwent, went well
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
  bed, bill, bus, by, charge, cost, costs, counter, door, fee, flat, floor, gate, no, number, paid,
  pay, platform, plot, price, rate, rent, room, route, rs, rupee, sector, till, token, ward
remedy: >-
  balm, blue one, cream, drops, gel, green one, orange one, patch, pen, pink one, powder, pump,
  red one, round one, shot, small one, spray, white one, yellow one
usage: >-
  after food, apply, bedtime, before food, dab, each eye, each nostril, empty stomach, every 4,
  every 6, every 8, halve*, in half, prescribed, rub, swallow, three times, thrice, times a day,
  twice a day, twice daily, under the tongue, units
clinician: >-
  cardiologist, consultant, dentist, diabetologist, doc, doctor, dr, nephrologist, neurologist,
  oncologist, ortho, physician, psychiatrist, specialist, surgeon, urologist
prescribing: >-
  been started on, discontinu*, doubled, found a, halved, has added, has stopped, has written,
  increased the, prescribed, put her on, put him on, reduced the, restrict*, ruled out, said stop,
  said to start, said to stop, says it is a, started her on, started him on, stop the, stopped the,
  suspect, suspects, switched her, switched him, taken her off, taken him off, thinks it,
  told her to stop, told him to stop, took her off, took him off, wants to start, wrote
telling: >-
  bad kind, been started on, blockage, clicks tonight, curable, died of, germ in, germs,
  hair has begun, hasn t spread, keep her comfortable, keep him comfortable, keyhole,
  months at most, months to live, next cycle, no cure, not curable, not making sense, on 2 litres,
  on 3 litres, on 4 litres, on three litres, on two litres, only if needed, responding to the,
  responding to treatment, salt in her, salt in his, second cycle, spread everywhere, spread to her,
  spread to his, spread to the, started her on, started him on, switched her to, switched him to,
  taken her off, taken him off, tapered, tapering, third cycle, through the vein, took her off,
  took him off, was started on, weeks to live
lesion: >-
  blockage, blocks, crack, fluid, growth, hole, mass, narrowing, node, pints, shadow, stone
verdict: >-
  bad kind, blast*, cm, dissolve, grown, harmless, laser, mm, operation, percent, procedure,
  removed, shrunk, spread, suspicious
morning dose: >-
  1 in the morning, 2 in the morning, half in the morning, morning 1, morning half, morning one,
  one in the morning, two in the morning
night dose: >-
  1 at night, 2 at night, half at night, night 1, night half, night one, one at bedtime,
  one at night, two at night
time of day: >-
  afternoon, breakfast, daily, dinner, evening, lunch, morning, night, nightly, noon, weekly
form: >-
  capsule, dsr, eye drop, forte, inhaler, inj, lotion, ointment, sr, syp, syrup, tablet, tonic, xr
chores: >-
  ac, account, advance, agency, almond, app, apple, attendant, attender, auto, banana, bathroom,
  bill, billing, biscuit, booking, bread, bus, business, cab, cake, call, camera, car, cash,
  ceiling, chair, chapati, chappati, charg*, cheque, chimney, claim, class, cockroach, coconut,
  coffee, cook, course fee, court, cupboard, curd, damp, deliver*, discount, door, dosa, drain,
  driver, earring, egg, entrance, fan, fare, fee, fire, flight, floor, fridge, fruit, garden, gas,
  gate, gossip, gst, guard, guests, gutter, honey, idli, idly, interest, juice, key, kitchen, lane,
  laptop, letter, lift, list, loan, lock, luggage, maid, maple, milk, money, mosquito, mould,
  necklace, netflix, network, news, newspaper, nurse comes, packet, paid, paint*, paperwork,
  parking, password, pay, people, person, phone, photo, pipe, plant, plumber, policy, rent, rice,
  ring, road, roof, room, rose, roti, rs, rumour, rupee, salary, saree, school, screen, send, sewer,
  shift, shirt, shoe, sink, slot, sofa, soup, stairs, street, subscription, suitcase, sweets, table,
  tank, tap, taxi, tea, termite, ticket, tiffin, tile, tip, toilet, token, train, transfer, trip,
  tv, upi, visit*, wall, watchman, water can, wifi, word, youtube, zoom
visit: >-
  address, appointment, bill, cab, car, certificate, clinic, come, coming, consult*,
  discharge summary, email, fee, fees, form, home, late, leave, letter, mail, mobile, name,
  note for, number, opd, parking, phone, practice, practis*, prescription, queue, referral,
  report ready, rounds, seeing, signature, slot, taxi, timing, token, traffic, video, visit*,
  whatsapp
familiar: >-
  also, amma, android, another, appa, arrive, aunt, aunty, between, bring, brought, carry, check,
  chocolate, closes, collect, costs, daddy, date, each, every, extra, father, find, first, forgot,
  from, gave, give, given, grandma, grandpa, have, here, just, keep, kept, lands, last, leave,
  leaving, left, lenovo, makes, mama, missing, monthly, mother, mummy, nannari, need, next, only,
  opens, other, papa, please, reach, regular, remaining, same, second, size, some, spare, starts,
  sugar, take, that, their, them, then, there, these, this, those, today, tomorrow, took, uncle,
  until, usual, want, what, when, which, will, with, your
part: >-
  arm, face, hand, hearing, left side, memory, nail, one side, right side, sight, sole, speech,
  waist

# These are set aside before anything else is read.
harmless: >-
  a pain to, a real headache, a real pain, acute power, acute shortage, acute water, all her heart,
  all his heart, amazon echo, an eye on, android tablet, antivirus scan, appendix a, appendix b,
  appendix of, appointment is fine, are a headache, arm of, at hand, back gate, be patient,
  big headache, billing cycle, blocks away, blocks from, blood bank, blood donation,
  blood pressure machine, blood pressure monitor, blood sample, body lotion, bone doctor,
  bp apparatus, bp cuff, bp machine, bp monitor, bp petrol, bp pump, branch head, broke her heart,
  broke his heart, bus depo, by hand, by heart, bypass road, cap and, chair leg, chest freezer,
  chest hospital, chest of, chest pocket, cold coffee, cold drink, cold water, court hearing,
  cricket fever, critical illness, dbs bank, deaf ear, deaf to, depression in the bay,
  diagnostic cent*, diagnostic lab*, diagnostics, disease waiting, dose of laughter, dressing table,
  driving test, ear doctor, echo dot, elbow grease, election fever, existing illness, eye care,
  eye clinic, eye doctor, eye hospital, eye on, eye out, eye specialist, face cream, face id,
  face mask, face powder, face recogni*, face the, face to face, face wash, feet road, foot cream,
  foot mat, foot of, foot over*, four stroke, fuel injection, gave me a heart attack, give a hand,
  give me a heart attack, hand bag, hand brake, hand deliver*, hand her, hand him, hand in, hand it,
  hand luggage, hand over, hand pump, hand rail, hand sanit*, hand shower, hand the, hand them,
  hand to, hand towel, hand wash, hand written, head bath, head nurse, head of, head office,
  head to, hearing aid, hearing aids, hearing date, hearing is at, hearing is on, heart cent*,
  heart doctor, heart foundation, heart hospital, heart institute, heart of, heart shape*,
  heart specialist, her blood relat*, high court, high road, high school, ice cream, in hand,
  in the appendix, injection room, is a headache, joint account, joint family, joint holder,
  joint name, kidney bean, kidney care, kidney cent*, kidney doctor, kidney foundation,
  kidney hospital, kidney institute, kidney specialist, knee cap, left hand side, left side of the,
  leg of, leg room, lend a hand, less sugar, lithium battery, lithium ion,
  liver and biliary sciences, low sugar biscuit, lower berth, lump sum, lung cent*, masala dose,
  memory card, motion sensor, nail cutter, neck pillow, no problem, no problems, normal post,
  normal queue, normal rate, normal room, normal size, normal ward, not a problem, not clear,
  on foot, on hand, on her feet, on his feet, on the left hand, on the left side, on the right hand,
  on the right side, oxygen at the, oxygen concentrator, oxygen cylinder, oxygen delivery,
  pain in the neck to, patient copy, patient file, patient history form, patient id, patient name,
  patient number, patient portal, patient registration, phone memory, piles of, plaster of,
  positive reply, positive response, potty chair, pre existing disease, procedure for, procedure to,
  pulse of, pulse oximeter, pulse polio, qr scan, radiology, rash driv*, rashly, red cell phone,
  right hand side, right side of the, rubber feet, rubber foot, sacred heart, samsung tablet,
  scan and, scan cent*, scan copy, scan the, scan this, second hand, shaving cream, show it,
  show the, show them, show this, show your, shown at, skin doctor, skin specialist, slot is fine,
  sodium lamp, sole nominee, sole of, sore point, spinal injuries cent*, sq feet, square feet,
  stomach for, stopped working, stroke of, such a headache, such a pain, suction machine,
  suction pump, sugar cane, sugar free, sugar less, sugar machine, sugar mill, surgery block,
  surgery department, surgery dept, surgery ward, surgical block, surgical icu, surgical shop,
  surgical store, surgical ward, table leg, tap drip, tb drive, tb hard, tb sanatorium, tear off,
  test call, test drive, test match, test message, test payment, the cap, the joint account,
  the neck of, the nerve to, the pain of, time is fine, to heart, tobacco shop, tooth brush,
  tooth paste, transplant the, trauma care, trauma cent*, two stroke, urea bag, virus scan,
  voice call, voice message, voice note, waist size, weighing scale, what a headache, wound up,
  wrist band, wrist watch, wrote back, wrote to
