# What happened.
fall:
  en: fell, fel, fall, falls, fallen, falling down, felldown, slipped, sliped, slipt, tripped,
    tumbled, toppled, tumble, skidded, lost balance, lost her/his/my balance/footing, toppling,
    missed a/the step, slip in/on/and/down, slip aayi*/aagi*/ho, went down in/on/at/near,
    slid off/from, lost footing, took a tumble/toss, came down hard/heavily, landed
  ta: vizhundh*, vizhunth*, vizhunt*, vilund*, vuzhundh*, vizhunj*, vazhukk*, sarukk*, thadukki*,
    idari*, uzhundhut*, uzhundhit*, uzhundhur*, vundhut*, urundu*, keezha poitt*, thadumaari*,
    slip aay*/aag*, ஸ்லிப் aay*/aag*
  hi: gir, gira, giri, gire, girne, girkar, girke, girte, fisal*, phisal*, fisl*, स्लिप, girin,
    girli, giral, girle, gir gail, ludhak*, lurak*, dhadam, rapat*, slip ho/kar*
lying:
  en: lying, found, lies, lay, been on, stuck on, face down, flat on, sprawled, crumpled, in a heap,
    prone, unable to get
  ta: kidand*, kedand*, kidakkur*, kidakkir*, kidakkaa*, kidakken, kedakkaa*, kedakkur*, kedakken,
    kuppura*, mallaak*, mallaandh*
  hi: aundhe, ondhe, chit, leti hui, lete hue, padal,
    pade/padi/pada hain/hai/h/hu/hoon/hue/hui/the/thi/mile/mili/rahe/rahi,
    pe/par/me/mein/neeche pade/padi/pada/mile/mili
hit:
  en: hit, hits, hitting, struck, strike, bang*, bump*, knock*, bashed, smash*, cracked, whacked,
    injur*, trauma, lump, landed on, fell on, dashed, split open, rammed, whack, thud, smacked,
    slammed, clipped, against the, went straight into, into the wall/counter/door/corner/edge/tap,
    on the edge/corner, gash*, split
  ta: adi, adipatt*, adich*, adith*, idich*, idith*, odanj*, udainj*, udaindh*, kaayam*, pudaich*,
    mutti, muttik*, muttid*, pattu, pattud*, pattur*, pattuch*, pattuvitt*, modhi, modhid*, modhik*,
    modhiv*, modhir*, modhiy*, modhit*, thatti*, thookki adich*/veesi*, adipad*, adipatr*, idichu*,
    mottik*
  hi: chot, takkar, laga, lagi, lag gaya/gayi, phat gaya, ke bal, gumad, gumda, takra, takraya,
    takrayi, takrakar, takrane, phoot, phoota, thok, thoka, thok diya, uda diya, tukk*, bhid*,
    de mara, patak*, phut gaya, uda ke/kar/gaya/gayi
broken:
  en: fractur*, broke, broken, deformed, deformity, dislocat*, shortened, bent, snapped,
    turned outward/outwards/out, rotated, odd/funny/wrong angle, wrong way, hip has/is gone
  ta: murinj*, murivu*, murindh*, odanj*, udainj*, udaindh*, ஃப்ராக்சர்*
  hi: toot*, फ्रैक्चर, mud gaya/gayi, tedha/tedhi ho
sticking_out:
  en: sticking/poking/coming out/through, protruding, visible, exposed, open fracture
  ta: veliya*, veliye, theriyudh*
  hi: bahar, dikh
road_accident:
  en: rta, mvc, mva, collision, run over, ran over, knocked down/over,
    hit by a/an/the car/bus/bike/auto/lorry/truck/scooter/van/vehicle/motorbike/motorcycle/two/train,
    hit by car/bus/bike/auto/lorry/truck/scooter,
    car/bike/scooter/auto/bus/lorry/truck crash/crashed/hit/knocked/overturned/dashed/rammed,
    knocked off her/his/my/the scooter/bike/cycle/bicycle, lying on the road,
    fell/thrown off/from her/his/my/the scooter/bike/motorbike/auto/bus/train
  ta: பைக்*/கார்*/ஆட்டோ*/பஸ்*/லாரி*/vandi*/bike/car/auto/bus/lorry/ஸ்கூட்ட*/kaaran modhi*/idich*/idith*/adich*/eri*,
    கார்*/car/ஆட்டோ*/auto/vandi* kavundh*/kavizhndh*
  hi: takkar maar*/ho/lag*, kuchal*,
    gaadi/बाइक/कार/ऑटो/ट्रक/bike/car/auto/truck/scooter/स्कूटर ne takkar/maar*/thok*/uda*,
    कार/gaadi/car/auto/ऑटो/बस/बाइक/bike palat*/takra*/bhid*,
    बाइक/bike/स्कूटर/scooter/स्कूटी/scooty/ट्रेन/train se gir*,
    बस/bus/टेम्पो/tempo/रिक्शा/ट्रैक्टर/wale ne takkar/thok*/uda*/kuchal*/tukk*
grave_injury:
  en: electrocut*, electric shock, got a current shock, current shock, stabbed, stab wound, gunshot,
    impaled, amputat*, severed, chopped off, drowned, fell into/in the well/river/pond/tank,
    gas leak/leaking, gas is leaking, smell of gas, carbon monoxide, smoke inhalation,
    cylinder burst/blast/exploded, house/kitchen/flat/room is on fire, house/kitchen on fire,
    full of smoke, gored, attacked by, strangled, finger/fingers/thumb/toe cut/chopped off,
    crushed under/by, trapped under, wall fell on, pulled out of the water/pool/well,
    pulled from the water/pool, lightning struck, struck by lightning, fumes
  ta: கரண்ட்/current/ஷாக்/shock adich*/adith*/ஷாக், minsaaram thaakk*/paainj*/paaindh*,
    கேஸ்/gas லீக்*/leak/kasi*, சிலிண்டர்/cylinder vedi*, kathiyaal* kuth*, maadu mutt*,
    kinathul* vizhu*, thanniyil*/thannila/kulathul*/aathul* moozhg*/muzhug*, pugai* mooch*,
    viral thundaa*
  hi: करंट/current/karant lag*, bijli ka jhatka, गैस/gas लीक/leak, सिलेंडर/cylinder phat*,
    chaku maar*/ghop*, ghar/rasoi me/mein aag, doob gaye/gayi/gaya, deewar ke neeche, malbe,
    ungli kat ke/kar, dhuan bhar*, saand/gaay/bail ne, kuen me/mein gir*
burn:
  en: burn, burnt, burned, burns, scald*
  ta: theekkaay*, thee kaay*/pun*, karugi*, erinj*, erindh*, pothu po*, vendhu, vendhud*,
    vendhuruch*, vendhuruk*, vendhupo*, vendhuvitt*, suttuduch*, suttuk*, suttuvitt*, suttuten
  hi: jal gaya/gayi/gaye/gyi, jala, jali, jale, jhulas*
alight:
  en: caught/catch/catches fire, on fire, in flames, third/second degree, acid fell/splashed/thrown,
    charred, caught the/a flame/diya/lamp/candle,
    saree/sari/nightie/nighty/dupatta/clothes/dress/dhoti/pallu/shawl/sleeve/blanket caught,
    set alight, ablaze
  ta: thee/neruppu/theey* pidi*/pudi*/pathi*/patri*, theeppidi*, theeppudi*
  hi: aag lag*/pakad*, tezab, lapat pakad*
spilt:
  en: spill*, spilt, fell, poured, splash*, tipped, overturned, sprayed, squirted, got into,
    went into, overturn*, flipped, turned over/turtle, rolled over, skidded, toppled
  ta: kavizhndh*, therich*, sindhi*, kotti*, kottudh*, kottuch*, oothid*, oothik*, oothi, kavundhu*,
    pattuch*, pattud*
  hi: gir, gira, giri, palat*, chhalak*
peeling:
  en: peel*, blister*, coming/came off, raw, melted, come/came/coming away
  ta: uriy*, urinj*, urindh*, koppul*, koppal*, vazhand*, vazhatt*, urich*, urinju*, kazhand*
  hi: udhad*, fafol*, phaphol*, nikal gayi, utar, utri, utarne,
    chhaale pad*/ho/aa/aaya/aayi/aaye/aata/aati/aane/nikal*, chipak*, udhar*, ukhad*, phaphole,
    fafole
snakebite:
  en: snakebite, envenom*, snake/cobra/viper/krait/scorpion bit
  ta: paambukadi*
  hi: sarpdansh
bite:
  en: bite, bites, bitten, biten, stung, sting, stings, struck, fang, fangs, bitn, puncture,
    got him/her/me/grandma/grandpa/amma/appa/dad/mom, sank its,
    bit me/him/her/my/his/the/our/your/amma/appa/dad/mom/mum/papa/mummy/grandma/grandpa/uncle/aunty/madam/sir
  ta: kadi, kadich*, theendi*, kothid*, kothiru*, kothich*, kothivitt*, kottid*, kottiru*,
    kottivitt*, kadithu*, kadithadhu, pottuduch*, potruch*, pottruch*, pottuchu, kottina*, kothina*,
    kadicha*, thel/thelu/kulavi/theni kotti, pottur*
  hi: kaat, kaata, kata, kaate, das, dasa, dans, dank, katle, katlas, daant gada*/laga*/maar*, dass,
    chhu liya
poison:
  en: poison, pesticide, insecticide, weedkiller, weed/rat/cockroach killer, bleach, phenyl, phenol,
    kerosene, acid, harpic, lizol, dettol, toilet/floor/drain cleaner, organophosph*, paraquat,
    antifreeze, detergent, naphthalene, mothballs, button battery, oleander, camphor,
    all out liquid, sanitiser, sanitizer, turpentine, finit, baygon, hit spray, rogor, celphos,
    thinner bottle, varnish, diesel, petrol, caustic, cleaning liquid/fluid, floor liquid,
    mosquito liquid/repellent, rat paste/cake, ratol, ant powder/chalk, fertiliser, fertilizer,
    wild mushrooms, methanol, lotion, under the sink, chemical, chemicals, cleaner,
    coin/button battery/cell, magnets, swallowed a battery, mosquito refill/coil, refill liquid
  ta: visham*, vishath*, poochi/eli/vayal marundh*/maruntha*/kolli*, poochikkolli*, poochimarundh*,
    elimarundh*, பினாயில்*, ஃபினாயில்*, phenoil, mannennai*, mannenn*, ஆசிட்*, arali*, ஹார்பிக்*,
    paaldaayil*, saani powder/பவுடர், paalidaal*, urea, kalaikkolli*, erumbu marundh*/podi,
    karappaan marundh*, ப்ளீச்*, டெட்டால்*, லைசால்*, aasid*, டாய்லெட் கிளீனர்*,
    eli paste/பேஸ்ட்*/பிஸ்கட்*/cake/கேக்*, vayalukku/payirukku/chedikku adikk* marundh*,
    vayal marundh*
  hi: zeher, zahar, jahar, jehar, vish, keetnashak, kitnashak, finail, फिनाइल, फिनायल, tezab,
    sulfas, salfas, chuhe/chuha/keede/kide/chuho/machhar maar*/ki/wali, mitti ka tel, हार्पिक, एसिड,
    khet/fasal/keedon/chuhon/chuhe ki/wali dawa*, chuhamar, keetnashak*, डेटॉल, ब्लीच,
    टॉयलेट क्लीनर, dhatura, jaherila/zehrila, kerosin, केरोसिन, ऑलआउट,
    gehun/gehu/anaj me/mein rakhne/dalne, gehun/gehu wali goli
overdose:
  en: overdos*, over dose/dosed, od, poisoned, poisoning
  ta: ஓவர்டோஸ்*
  hi: ओवरडोज
took:
  en: took, taken, swallow*, drank, drunk, drink, consumed, ate, eaten, ingest*, gulped, popped,
    downed, had, gave, given, injected, take, finished off, sipped, sip, swig, mouthful, chewed,
    finished, mistook
  ta: saapt*, saapitt*, saaptu*, muzhung*, vizhung*, mulung*, kudich*, kudith*, thinnu*, eduthu*,
    eduthut*, kuduthu*, koduthu*, arundh*, pottu*, pottaa*, potten, pottach*, vizhungi*, muzhungi*,
    vaayila pott*, ullaa thall*, saapputt*, saaptt*, kudichut*, kuduchu*
  hi: kha, khayi, khai, khaya, khali, khaali, khaliya, nigal*, pee, pi, piya, peeli,
    le li/liya/lee/lin, li, gatak*, laga di/li/liya/diya, de di/diya, nigli, khila, khilaya,
    khilayi, khaye, khaa, phaank*, faank*, gutak*, ghonk*, pi li/liya/gaye/gayi, leli, lelee,
    khaalin
ran_out:
  en: ran/run/running/runs out, out of, finished, over, exhausted, missed, skipped, no stock,
    none left, empty, not taken, stopped, forgot, last of, last tablet/pill/dose/vial/strip,
    none at home, no more of
  ta: theerndh*, theendh*, theerdh*, kaali*, mudinj*, pod~, stock illa, kadaisi, onnu kooda illa
  hi: khatam, khatm, nahi/nhi li/lagayi/lagi/bachi/mili, chhoot, aakhri, aur nahi/nhi hai,
    toot gayi, khalas, nagha, naga
missing:
  en: she/he/amma/appa/mom/dad/papa/mummy/uncle/aunty is/went missing, gone missing,
    wandered off/away/out, cant/cannot find her/him/amma/appa/mom/dad/papa/mummy,
    not come/returned home/back
  ta: amma*/appa*/paati*/thaatha* kaanom/kaanavillai/kaanala
  hi: laapata, ghar nahi/nhi laut*
person_fell: # the verb itself shows that it was a person
  ta: vizhundhutaa*, vizhundhuten*, vizhundhutar*, vizhundhutan*, vizhundhitaa*, vizhundhiten*,
    vizhundhuvittaa*, vizhundhuvitten*, vizhunten*, vizhuntaa*, vizhundhaar*, vizhundhaang*,
    vizhundhen, vazhukki
accident: # of a kind that is not said
  en: accident, acident, accidnt
  ta: vibath*, ஆக்சிடென்*, ஆக்ஸிடென்*, ஆக்சிடன்*
  hi: durghatna, एक्सीडेंट, ऐक्सिडेंट, hadsa
