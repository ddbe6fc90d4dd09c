# Standing facts, from her record or from the message. They raise nothing alone.
blood_thinner:
  en: blood thinner/thinners/thinning, thinner, thinners, anticoagula*, antiplatelet*, warfarin,
    warf, coumadin, uniwarfin, sofarin, acitrom, acenocoumarol, nicoumalone, sintrom, acenomac,
    apixaban, eliquis, apigat, apixa*, rivaroxaban, xarelto, rivaflo, ixarola, rivaxo*, dabigatran,
    pradaxa, dabigo, dabiclot, edoxaban, heparin, enoxaparin, clexane, lonopin, dalteparin,
    fondaparinux, clopidogrel, plavix, clopilet, clopitab, deplatt, clavix, ceruvit, plagril,
    clopivas, ticagrelor, brilinta, axcer, prasugrel, prasita, effient, aspirin, ecosprin,
    ecospirin, loprin, delisprin, doac, noac, thin her/his/my/the blood, thins her/his/my/the blood,
    for clots
  ta: ratham/raththa*/ratha neerkk*/ilakk*/meli*/uraiyaa*/thinner, வார்ஃபரின்*, வார்பரின்*,
    அசிட்ரோம்*, ஆஸ்பிரின்*, எக்கோஸ்பிரின்*, தின்னர்,
    ratham/iratham/raththa uraiyaam*/urayaam*/kattaam*/kattiyaagaam*/neerth*/thanniyaa*,
    ratham/raththa thin/thinner
  hi: khoon/khun patla/patle/patli, वारफरिन, वार्फरिन, एसिट्रोम, एस्पिरिन, इकोस्प्रिन, थिनर,
    khoon na/nahi jam*, thakke ki dawa*/goli*
diabetes:
  en: diabet*, dm, insulin, metformin, glycomet, glimepiride, amaryl, gliclazide, glipizide,
    glibenclamide, mixtard, lantus, empagliflozin, dapagliflozin, jardiance
  ta: neerizhiv*, sakkarai/sarkkarai noi*/viyaadhi*, இன்சுலின்*
  hi: madhumeh, डायबिटीज, इंसुलिन
heart_disease:
  en: heart patient/disease/failure/condition, cardiac patient, coronary, cad, ihd, chf, stent,
    stents, bypass, cabg, angioplasty, atrial fibrillation, afib, sorbitrate, nitroglycerin*
  hi: dil ke/ki mareez/bimari
low_immunity:
  en: chemo, chemotherapy, neutropeni*, immunocompromised, immunosuppress*, transplant,
    methotrexate, tacrolimus, leukaemia, leukemia, lymphoma, splenectomy
  ta: கீமோ*
  hi: कीमो*
pregnant:
  en: pregnan*, gestation, missed/late period/periods, missed her/my/a period, period is/was late,
    last period/menstrual, lmp, amenorrh*, postpartum, hcg, had my/a/her baby, gave birth,
    after delivery, after childbirth, weeks along
  ta: garbam*, garbini*
  hi: garbhvati, garbh, प्रेग्नेंट
kidney_disease:
  en: dialysis, ckd, esrd, kidney/renal disease/failure
critical_medicine:
  en: insulin,
    heart/bp/pressure/sugar/diabetes/seizure/epilepsy/fits/cardiac tablet/tablets/medicine/medicines/pill/pills/meds/medication/injection,
    inhaler, digoxin, eptoin, phenytoin, levipil, levetiracetam, oxygen cylinder, steroid, steroids,
    tablet/tablets/medicine for fits/seizures/heart/bp/sugar, metoprolol, amlodipine,
    stent tablet/tablets
  ta: இன்சுலின்*, இன்ஹேலர்*,
    சுகர்/பிபி/பிரஷர்/ஹார்ட்/sakkarai/idhaya/valippu/heart/bp/sugar/pressure maathirai*/marundh*/oosi*,
    valippukku podu* maathirai*, valippukku saapid*/saapd* maathirai*
  hi: इंसुलिन, इन्सुलिन, इनहेलर,
    dil/शुगर/बीपी/हार्ट/mirgi/bp/sugar/heart ki/wali/ka dawa*/goli*/tablet/injection,
    sugar/शुगर/bp/बीपी/neend ki poori/puri/saari
asthma:
  en: asthma, asthmatic, copd, emphysema
  ta: ஆஸ்துமா*
  hi: dama, अस्थमा
infant:
  en: infant, newborn, neonate, my baby, <n> week/weeks/day/days old baby/infant/boy/girl
frail: # a condition in which a fever or pain is graver
  en: sickle, cirrhosis, varices, addison*, adrenal insufficiency
