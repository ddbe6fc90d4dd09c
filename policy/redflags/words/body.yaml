# Parts of the body. How to read and change these files is in docs/red-flags.md.
chest:
  en: chest, chst, cheast, chets, breastbone, breast bone, sternum, sternal, substernal,
    retrosternal, precordial, ribcage, rib cage, thoracic, thorax, ribs
  ta: nenj*, nenc*, ninju, maarb*, maarula, maarla, maaril, செஸ்ட்*, maaru vali*, maar vali*, மாரு,
    maaru romba/ellam/adai*/azhuth*/baaram*/pidi*, maar, maarai, maara, maarukk*, nenjaang*,
    nenjukk*, nenjuk*, nenchu, neju, nejula, nenji
  hi: seena, seene, seeney, seenay, chhati, chhaathi, chatti, kaleja, kaleje, चेस्ट, chhatiya, sina,
    sine, seenae, chati, karejwa, kareja, pasli, pasliyon, vaksh, vakshsthal
heart:
  en: heart, hart, cardiac
  ta: idhayam, idhayath*, irudhay*, ஹார்ட்*
  hi: dil, hriday, हार्ट, hruday, hridya, hirday
head:
  en: head, skull, forehead, scalp, temple area, occiput, occipital
  ta: thalai, thala, thalaiy*, thalaila, thalaik*, manda, mandai, mandaiy*, mandaila, mandel*,
    pinmanda*, pinnanthala*, pinthala*, nethi, nethiy*, nethila, நெற்றி*, mandaikk*, thalaikk*,
    uchi mandai*, uchanthala*
  hi: sar, सिर,
    sir me/mein/main/pe/par/per/se/ke/ki/ka/dard/fat*/takra*/lag*/bhari/ghoom*/phoot*/deewar,
    maatha, maathe, khopdi, khopri, हेड, kapar, kapaal, mund
face:
  en: face, facial, mouth, smile, cheek, lip, lips, eyelid
  ta: mugam*, mugath*, moonji*, moonchi*, vaai, vaay, vaaya, vaaiy*, vaayi*, vaaila, udhad*, uthat*,
    vaayum, vaaiku, vaayai, vaaye, mugam, moonju*, kannam*
  hi: chehra, chehre, chera, munh, muh, moonh, muhn, मुंह, honth, hont, hoth, hothon, honthon,
    hotho, gaal
lips:
  en: lip, lips, nails, fingertips, fingernails, tongue
  ta: udhad*, uthat*, nagam*, nagang*, naakku*
  hi: honth, hont, hoth, hothon, honthon, hotho, nakhun*, nakhoon, jeebh
tongue:
  en: tongue, tounge, toung, uvula
  ta: naakku*, naaku, naakk
  hi: jeebh, jeeb, jibh, zubaan, zabaan, juban
throat:
  en: throat, windpipe, wind pipe, airway, gullet
  ta: thondai*, thonda*, moochu kuzha*
  hi: gala, gale, halak, saans ki nali, saans nali
neck:
  en: neck, nuchal
  ta: kazhuth*, pidari*
  hi: gardan
jaw:
  en: jaw, jaws
  ta: thaadai, thaadaiy*, thaadaila, thaadaik*
  hi: jabda, jabde, jabra, jabre
limb:
  en: arm, arms, hand, hands, leg, legs, limb, limbs, extremity, extremities, foot, grip
  ta: kai, kaiy*, kaila, kaikaal*, kaal, kaalu, kaalum, kaala, kaalai, kaalla, kaalil, kaalgal*,
    kaigal*
  hi: haath, hath, haatho, haathon, haat, baazu, baju, baanh, pair, पैर, pairo, pairon, paon, paanv,
    paav, पांव, taang, tange, tango, taangon
arm:
  en: arm, arms, shoulder
  ta: kai, kaiy*, kaila, tholpatt*, thol la, tholla, tholula, tholil
  hi: haath, baazu, baanh, kandha, kandhe
leg:
  en: leg, legs, calf, calves, ankle, ankles, foot, feet, thigh, shin, knee, joint
  ta: kaal, kaalu, kaalum, kaalla, kaalil, kaalgal*, paadham*, paadhang*, kendai*, kanukkaal*,
    kanukal*
  hi: pair, पैर, pairo, pairon, paon, paanv, paav, पांव, taang, tange, tango, taangon, pindli*,
    takhn*
hip:
  en: hip, hips, pelvis, femur
  ta: idupp*
  hi: koolha, koolhe, kulha, kule
back:
  en: my/her/his/lower/upper/low/mid/the back, back pain/ache, backache, spine, lumbar,
    shoulder blade/blades, interscapular, flank, loin
  ta: mudhug*
  hi: peeth, kamar, reedh
belly:
  en: stomach, stomache, tummy, belly, abdomen, abdominal, abd, epigastric, epigastrium, quadrant,
    rlq, ruq, llq, pelvic, navel, iliac fossa, periumbilical, hernia, gut, lower right side,
    right lower, umbilicus
  ta: vayir*, vayith*, vayar*, vairu, வயிற்*, adivay*, vayathula, vayathu vali*, vaithu vali*,
    vayathuvali*, vayiru, vavuru, vavuth*, vauthu*, vairula, vaitru, vaithula, vaithil
  hi: pet, pait, pedu, petwa, udar
eye:
  en: eye, eyes
  ta: kan, kannu, kanna, kannai, kannum, kannula, kannil, kangal*, kanne
  hi: aankh*, aakh, aakhe, aakhen, ankhe
nose:
  en: nose, nostril, nostrils, gums, gum
  ta: eerula, eerugal*, mookku*, mookkil*
  hi: naak, masud*
skin:
  en: skin, body, complexion
  ta: udamb*, odamb*, udal, thol, tholu, tholellam
  hi: badan, shareer, sarir, khaal, chamdi, chamri, twacha, jism, deh
groin:
  en: testicle, testicles, testicular, testis, scrotum, scrotal
  ta: viraippai*, vidhaippai*
  hi: andkosh, fota, fote
one_side:
  en: one/left/right/lt/rt side/sided/half, unilateral, half of her/his/my/the body/face, half body
  ta: oru/idadhu/valadhu/edadhu/left/right pakk*/side/சைடு, orupakk*, paadhi udamb*
  hi: ek/baayi/daayi/baaye/daaye/baayin/daayin/left/right/dahini/dahine taraf/side/or/hiss*,
    aadha/aadhe shareer/badan/ang/chehr*/hiss*
side:
  en: left, right, lt, rt, one
  ta: idadhu, edadhu, valadhu, idathu*, valathu*, oru, peechang*, sothu, லெஃப்ட், ரைட்
  hi: baaya, baayan, baayi, baaye, baayen, baen, daaya, daayan, daayi, daaye, daayen, ek, ulta,
    ulte, seedha, seedhe, लेफ्ट, राइट, dahina, dahini, dahine
stool:
  en: stool, stools, motion, motions, poo, poop, potty, faeces, feces, bowel, bowels, rectum,
    rectal, rectally, back passage, latrine, toilet, commode, diaper, anus, bottom
  ta: malam*, malath*, மோஷன்*, kakkoos*, டாய்லெட்*, aasana*, velikku, bedhi, velikki*, velikku*,
    kollaikku, aayi, rendukku, டூபாத்ரூம், kaalaikkadan*, மோசன்
  hi: pakhana, pakhane, paikhan*, tatti, mal, latrin*, letrin*, मोशन, टॉयलेट, dast,
    shauch me/mein/ke/kaala/kaali, paikhana, pekhana, tatty, jhada, sandas, लैट्रिन, लेट्रिन, स्टूल,
    potty me/mein/kaali/kaala/se, पॉटी me/mein/kaali/kaala, kaali potty
bone:
  en: bone, bones
  ta: elumb*
  hi: haddi*
sugar:
  en: sugar, sugars, suger, glucose, glucometer, rbs, fbs, ppbs, cbg, grbs, bsl, bg, fingerstick,
    accuchek, accu chek/check, accucheck, onetouch, one touch, glucometre, dr morepen, freestyle,
    libre, cgm, fasting, blood sugar/sugars/glucose
  ta: sakkarai*, sarkkarai*, sugar*, சுகர்*, ஷுகர்*, குளுக்கோ*, க்ளூக்கோ*, குளுகோ*
  hi: shugar, शुगर, सुगर, shakkar, ग्लूकोज*, ग्लूकोमीटर, ब्लड शुगर
oxygen:
  en: oxygen, oxigen, o2, spo2, sp02, sao2, sats, saturation, saturations, saturating, oximeter,
    oxymeter, pulse ox/oximeter/oximetry, o2 sat, finger machine/clip, clip on the finger,
    finger clip/meter
  ta: ஆக்சிஜ*, ஆக்ஸிஜ*, ஆக்சிமீ*, ஆக்ஸிமீ*, aaksijan*, சாச்சுரே*, viral* மெஷின்*/மீட்டர்*,
    viral* maattu* மெஷின்*/மீட்டர்*
  hi: ऑक्सीजन, आक्सीजन, ऑक्सीमीटर, आक्सीमीटर, सैचुरेशन, ungli wali मशीन/machine
pulse:
  en: pulse, puls, heartbeat, heartbeats, heart rate/beat/beats, heartrate, hr, bpm,
    heart is going/at/beating/doing, heart going, pr, watch says/shows/reads
  ta: naadi, naadiy*, thudipp*, idhayathudip*, பல்ஸ்*, ஹார்ட் ரேட்/பீட், naadithudi*
  hi: nabz, nabj, naadi, naari, dhadkan*, dharkan*, पल्स, हार्ट रेट/बीट, dil ki raftar/gati
bp:
  en: bp, blood pressure, pressure, systolic, b p, omron, cuff, top/upper number/reading
  ta: பிபி*, பீபி*, பிரஷர்*, ப்ரஷர்*, பிரசர்*, ratha/raththa azhuth*/kodhipp*, இரத்த அழுத்*,
    iratha azhuth*
  hi: बीपी, बी पी, प्रेशर, raktchap, ब्लड प्रेशर
temperature:
  en: temp, temperature, fever, feverish, febrile, thermometer, t, tmax
  ta: kaaichal*, kaachal*, kaaychal*, juram*, joram*, டெம்பரேச்சர்*, ஃபீவர்*, தெர்மாமீட்டர்*,
    தெர்மோமீட்டர்*, udambu soodu
  hi: bukhar, bukar, taapman, टेम्परेचर, फीवर, taap, थर्मामीटर, hararat
breath_rate:
  en: rr, respiratory/resp/breathing rate, respirations
potassium:
  en: potassium, k
sodium:
  en: sodium
inr:
  en: inr
haemoglobin:
  en: hb, hgb, haemoglobin, hemoglobin
coma_score:
  en: gcs, glasgow coma scale/score
