# What makes a text clinical. The lists are in the files beside this one.
# In a list, `stem*` is any word that starts so, and English words take their usual endings.

# A text is clinical if it holds a `term`, or one word from each side of a rule, with no more than
# `within` words from one to the other, and no word of the `unless` lists anywhere. A rule with
# one side needs only that word. With `after`, the first side must directly follow such a word.
# `amount` is a number that no `label` precedes, no `unit` follows and no `clock` word makes a time.
# `strength` is an amount such as tablets come in, and `volume` is a few millilitres or units.
# `reading` is an amount from 60 to 600. `name` is a word that no list holds, and so may be a brand:
# `familiar` is a list that exists only to say which words are not.
rules:
  - {of: [organ], unless: [setting], example: they could not save the toe}
  - {of: [body, organ], with: [finding], within: 5, example: there is fluid in the chest}
  - {of: [part], with: [finding], within: 3, unless: [chores], example: the left side is weak}
  - {of: [complaint], after: sufferer, unless: [household], example: amma ku pressure}
  - {of: [measure], with: [level], within: 4, example: his BP is very high}
  - {of: [measure], with: [amount], within: 4, example: pulse was 48}
  - {of: [everyday], with: [level, amount], within: 3, unless: [household], example: sugar was 310}
  - {of: [everyday], with: [finding], within: 3, unless: [household], example: the valve is leaking}
  - {of: [measure, everyday, body, organ], with: [medicine], within: 2, example: BP pills}
  - {of: [test], with: [result, shows], within: 5, example: the ECG showed changes}
  - {of: [test], with: [finding], within: 3, example: a tear on the MRI}
  - {of: [test], with: [body, organ], within: 3, unless: [mealtime], example: a chest X-ray}
  - {of: [paper], with: [result], within: 4, example: her reports came back normal}
  - {of: [medicine], with: [dosing, mealtime], within: 5, unless: [errand], example: half a pill}
  - {of: [medicine], with: [strength], within: 1, example: Zedvo 40 tablet}
  - {of: [pill], with: [count], within: 2, unless: [errand], example: give her two pills}
  - {of: [mealtime], with: [strength], within: 4, unless: [household], example: Zedvo 40 at bedtime}
  - {of: [volume], with: [dosing, mealtime, medicine], within: 5, example: 12 units after dinner}
  - {of: [patient], with: [note], within: 6, example: the patient is stable}
  - {of: [treatment], with: [outcome], within: 3, example: they have advised an operation}
  - {of: [telling], unless: [chores], example: he has been started on Zedvo}
  - {of: [clinician], with: [prescribing], within: 5, unless: [visit], example: Dr Rao wrote Zedvo}
  - {of: [lesion], with: [verdict, clinician], within: 5, unless: [chores], example: a 9 mm stone}
  - {of: [remedy], with: [usage], within: 6, unless: [chores], example: halve the pink one}
  - {of: [mealtime], with: [reading], within: 2, unless: [chores], example: 260 after food}
  - {of: [morning dose], with: [night dose], within: 7, unless: [chores], example: morning 1 night 1}
  - {of: [morning dose, night dose], after: name, unless: [chores], example: Zedvo one at night}
  - {of: [form], after: name, unless: [chores, errand], example: Zedvo syrup}
  - of: [strength]
    after: name
    with: [time of day]
    within: 2
    unless: [chores, visit]
    example: Zedvo 40 nightly

# A word with one of these endings or beginnings, and three letters more, is a term...
endings:
  conditions: >-
    algia, cardia, cytes, ectasis, emesis, emia, emic, esthesia, iasis, itis, kinesia, lysis,
    megaly, ocele, oma, omas, opathic, opathy, osis, paresis, penia, phagia, phasia, plasia, plegia,
    pnea, pnoea, ptysis, rrhage, rrhagia, rrhea, rrhoea, thermia, trophy, uria
  procedures: ectomy, ectomies, otomy, ostomy, plasty, oscopy, oscopic, opexy, centesis, tripsy
  medicines: >-
    apine, asone, azole, barbital, caine, cillin, clovir, codone, coxib, cycline, dipine, dosin,
    dronate, fenac, fibrate, floxacin, formin, gliflozin, gliptin, glitazone, glutide, grel, imab,
    isone, lafil, losin, lukast, micin, mivir, mycin, nafil, navir, olol, olone, onide, oxetine,
    oxicam, parin, peridone, piravir, platin, pramine, prazole, pril, profen, prost, rizine,
    rubicin, sartan, semide, setron, sivir, statin, tadine, taxel, terol, thiazide, tidine, tinib,
    triptan, triptyline, tropium, umab, xaban, zepam, zolam, zosin
  Indian brands: >-
    adol, bact, cef, clav, cort, derm, dopa, fen, flam, flox, gesic, glim, glip, glipt, lol, mox,
    mycetin, neuron, odol, ovas, ovit, phage, pred, pres, sart, spas, uvas, zide, zol, zyme
beginnings: >-
  adeno, amlo, angio, arthro, atorv, azith, brady, calci, cardiom, cardiov, cef, cilni, clopi,
  dapag, diclo, dysar, dysl, dysp, erythe, esome, gabap, gastroe, glime, glimi, glyc, haemat, hemat,
  hemi, hepat, hyperch, hyperg, hyperk, hyperl, hypern, hypersens, hyperten, hyperth, hypog, hypok,
  hypon, hypoten, hypoth, hypox, intracr, laparo, leuko, levo, metfor, metopr, nephr, neurop, olme,
  osteo, pantop, predn, pregab, rabep, rosuv, tachy, telmi, tenel, thromb, vilda, vogli
# ...unless it is one of these. Nor is any of them taken for a misspelt or borrowed term.
ordinary: >-
  academia, academic, addition, allopathic, allopathy, analysis, anton, aromas, bhoopathy, blaster,
  blending, bohemia, boopathy, breaching, breeding, cardiovascular, catastrophy, clothing,
  concession, confusion, constitution, contested, delicious, diagnostic, dichotomy, diploma,
  diplomas, dwelling, electoral, endemic, epidemic, feasting, hemingway, hemisphere, homeopathic,
  homeopathy, homoeopathy, hyperlink, hypothecation, hypotheses, hypothesis, hypothetical,
  hypothetically, idhaya, idhayan, inflection, infraction, insufficient, irudayam, irudayaraj,
  irudhayaraj, kamala, kathuria, madras, manchuria, mandate, mandates, mandatory, marathi,
  microscopic, naturopathy, nostalgia, oklahoma, osmosis, overdone, painting, paloma, pandemic,
  rejection, serenade, shelling, singhuria, smelling, sonoma, spelling, stemming, structure,
  switches, systemic, tacoma, thinkers, unicef, uprising, vallikannu, vedic, ventilation, wanting,
  wheeling, whopping, अंजुमन, एक्सचेंज, करनाल, कलेक्शन, कल्चरल, चलकर, चलाकर, चिल्लाकर, जमकर, जलकर,
  जलाकर, टंडन, मुश्किल, सर्जिकल, सिंगल्स, सेंचुरी, स्ट्रक्चर, இதயராஜ், இதயா, இருதயராஜ், கங்காரு,
  கருப்பையா, கலக்காமல், செஞ்சுரி, ஜாக்சன், நேரப்படி, பேக்டரி, மனுஷன், மரபணு

# Each of these is clinical by its shape. They are matched against the text in lower case.
patterns:
  a strength: '\d ?(?:mgs?|mcg|iu|meq)\b(?! ?(?:road|rd|marg|nagar|r\b))'
  a lab unit: '\b(?:mg|gm?|mmol|meq|ng|iu) ?/ ?[dm]?l\b|\d ?bpm\b'
  a daily schedule: '(?<![\d/.-])(?<!flat )(?<!no )(?<!no\. )(?:[012]|1/2) ?- ?(?:[012]|1/2) ?- ?(?:[012]|1/2)(?![\d/-])'
  every few hours: '\bq\.? ?\d{1,2}\.? ?h\b'
  a clotting ratio, which is not a sum in rupees: '\binr\b\D{0,16}(?<![\d,])\d\.\d(?![\d,]| ?(?:l|k|cr))'
  a fever: '\b(?:temp|temperature)\b\D{0,16}\b(?:99|10[0-6])\b|\b(?:99|10[0-6])(?:\.\d)? ?(?:°|degree|டிகிரி|डिग्री)'
  blood pressure: '(?:pressure|பிரஷர்|ப்ரெஷர்|பிரெஷர்|प्रेशर)\D{0,20}\b[12]?\d\d ?(?:/|by|over) ?1?\d\d\b'
  a medical ending in Devanagari: 'ाइटिस|[^\s]{2}ोसिस|[ीे]मिया|(?:सिन|[^्]ल|[म्]फ|[नट]|र्क)ोमा|ेक्ट[ॉो]मी|स्कोपी|प्लास्टी|माइसिन|स्ट[ेै]टिन|सार्टन|प्राज[ोॉ]ल|सिलिन|ोपैथी(?<!होम्योपैथी)(?<!एलोपैथी)'
  a medical ending in Tamil script: 'ோசிஸ|ீமியா|ைடிஸ|ைட்டிஸ|ெக்டமி|ஸ்கோப்?பி|பிளாஸ்டி(?!க்)|மைசின|ஸ்ட[ாே](?:ட்)?டின|சார்ட்?டன|பிரசோல|சிலின்'
  haemoglobin in grams: '\b(?:hb|khoon|ratham)\b\D{0,12}\d\d?(?:\.\d)? ?(?:g|point)|(?:खून|ரத்தம்)\D{0,12}\d\d?(?:\.\d)? ?(?:ग्राम|கிராம)'
  a lab's shorthand: '\b(?:tlc|plt|bun|alt|ast|alp)\b\W{0,3}(?:is |was )?\d|\bna\+?\W{1,3}1[1-6]\d\W{1,3}k\b'
  a bare blood pressure: '\b[12]\d\d (?:over|by|बटा|bata) (?:[5-9]\d|1[0-3]\d)\b(?! ?(?:f|sq|cm|mm|inch))'
  a change of weight: '\b(?:lost|gained|put on) (?:\w+ ){1,2}(?:kg|kilo)'
  a level of the spine: '\b[lc][1-7][ /-][lsc][1-7]\b'
