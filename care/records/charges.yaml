# Patterns, between commas, over a line's words in lower case and without punctuation.
# Plurals are understood.

# The first head that matches is the line's.
heads:
  adjustment: >-
    ^(?:add )*(?:[csi]?gst|tax), round(?:ed|ing)? off, rounding, ^(?:less )*(?:discount|concession)
  icu_care: >-
    (?:icc?u|ccu|[msn]icu|hdu) (?:nurs\w+|doctor|consult\w+|visit|monitor\w*|procedure),
    (?:nurs\w+|doctor|consult\w+|visit)\b.*\b(?:icc?u|ccu|[msn]icu|hdu), intensivist, ventilat\w+
  doctor: >-
    doctor, dr, consult\w+, surgeon, physician, ana?esthe\w*ist, \w+ologist, specialist,
    professional, visit, rmo, dmo, medical officer
  implant: >-
    implant, stent, pacemaker, prosthe\w+, iol, intraocular lens, mesh, valve, device,
    plate and screw, bone (?:plate|cement|screw), pfn, balloon
  pharmacy: >-
    pharmacy, medicine, drug, medication, consumable, disposable, tab, tablet, capsule, cap, inj,
    injection, syrup, syp, iv fluid, saline, syringe, catheter, cannula, suture
  theatre: >-
    theat(?:re|er), ot, cath lab, operati(?:on|ng), procedure, surgery, ana?esthesia, recovery room,
    \w+(?:plasty|ectomy|otomy), replacement, fixation
  diagnostics: >-
    diagnostic, lab, laboratory, investigation, pathology, radiology, imaging, test, x ray, ecg,
    echo\w*, eeg, mri, ct, scan, usg, ultrasound, doppler, profile, culture, blood count, cbc,
    serum, troponin, biochemistry, ha?ematology, microbiology, hba1c, tsh, angiogra\w+
  other: emergency room, casualty, physiotherapy, oxygen, blood, dialysis, package, monitor\w*
  icu: >-
    icc?u, ccu, [msn]icu, hdu, intensive care, critical care, coronary care, high dependency
  nursing: ^(?!.*\b(?:room|bed)\b).*\bnurs\w+
  room: room, bed, ward, accommodation, boarding, suite, deluxe, twin sharing, semi private

# IRDAI/HLT/REG/CIR/176/09/2019, Lists I to IV. The longest match wins, and outranks a head.
items:
  ambulance: ambulance
  not_medical: >-
    baby (?:food|utilit\w+), beauty, barber, bud, carry bag, e mail, internet, wi fi, telephone,
    phone (?:call|charge), television, tv, laundry, mineral water, water bottle, guest, attendant,
    attender, bystander, extra (?:diet|bed), visitors? (?:food|meal), ^food, canteen, sugar free,
    toiletr\w+, talcum, moisturi[sz]er, sanitary (?:pad|napkin), diaper,
    certificate, medical record, mrd, photo cop\w+, xerox, courier, conveyance, mortuary, surcharge,
    ^(?:hospital )*service charge, (?:private|special) nurs\w+, donors? sample,
    belt, brace, legging, crepe bandage, collar, (?:arm )*sling, splint, immobili[sz]er, binder,
    walking (?:aid|stick), walker, crutch, diabetic foot wear, (?:hot|cold|ice) pack,
    (?:nimbus|water|air) bed, ambulance (?:collar|equipment), oxygen cylinder,
    spacer, spiromet(?:er|re), nebuli[sz]\w+ (?:kit|mask), steam inhaler, thermometer,
    ecg electrode, glove, ^kit, (?:delivery|ortho|recovery) kit, kidney tray, mask, ounce glass,
    pan can, trolle?y cover, urometer, urine jug, vasofix
  inside_room: >-
    baby charge, cradle, hand wash, (?:shoe|foot) cover, ^cap(?=s?$), (?:surgical|head|disposable) cap,
    comb, cologne, room fresh\w+, gown, slipper, tissue (?:paper|roll|box), tooth (?:paste|brush),
    bed pan, (?:face|flexi) mask, hand holder, sputum cup, disinfectant lotion, luxury tax, hvac,
    house keeping, air condition(?:er|ing) charge, ^ac charge, im iv injection,
    (?:clean|bed) sheet, linen, blanket, admission kit, (?:diabetic|daily) chart, documentation,
    admin(?:istrative)? (?:charge|expense|fee), ^administration (?:charge|fee),
    discharge (?:procedure|processing), (?:entrance|visitors?) pass, prescription on discharge,
    file (?:opening|charge), incidental, ^misc, ^miscellaneous, (?:identification|id|wrist) band,
    name tag, pulse ox[iy]meter
  inside_procedure: >-
    hair removal, razor, eye (?:pad|shield|sheild|kit|drape), (?:camera|microscope) cover, dvd,
    ^cd(?=$| charge), gau[sz]e, (?:ward|theatre|ot) booking, (?:arthro|endo)scopy instrument,
    surgical (?:blade|drill|tape), harmonic scalpel, shaver, x ray film, boyles? apparatus, cotton,
    apron, tou?rniquet, (?:ortho|gynaec) bundle
  inside_treatment: >-
    (?:admission|registration) (?:charge|fee), ^registration, hospitali[sz]ation for evaluation,
    urine (?:container|bag), uro bag, blood reservation, ante natal booking, bipap machine,
    (?:cpap|capd) (?:equipment|machine), infusion pump, hydrogen peroxide, spirit, disinfectant,
    nutrition planning, dieti[ct]ian, diet charge, hiv kit, mouth (?:wash|paint), lozenge,
    vaccination, alcohol swab, scrub solution, sterill?ium, glucometer
