# How bad, how sudden, what colour.
severe:
  en: severe*, terrible, terribly, unbearable, excruciating, intense, extreme*, agony, agonising,
    agonizing, horrible, awful, very bad/badly/much/strong, really/so bad/badly, bad, badly,
    too much, lot of, lots of, violent*, acute, screaming, writhing, doubled over/up, rolling,
    cant/cannot bear/tolerate, unable to bear/tolerate, 8/9/10 out of, serious*, massive, worst,
    crying in/with, dreadful, frightful, fierce, tremendous, crushing, very painful, very very,
    worse and worse, rapidly worsening, <score>
  ta: romba, rombha, bayangar*, kadum*, kadumai*, thaanga*, thaangav*, adhigam*, jaasthi*, mosam*,
    thudikk*, thudich*, theevir*, sema, uyir pog*/por*, kadharu*, surundu, miga, migavum,
    kadumaiyaa*, rombha*, rompa, rombave, bayangara*, semma, padu, ekkachakk*, kodum*
  hi: bahut, bohot, bahot, bhot, bht, tez, tej, bhayankar, bhayanak, zabardast, asahniya, asahaniy*,
    bardasht, sahan, saha nahi/nhi, zor, zoro, zoron, behad, buri tarah, tadap*, gambhir, bhishan,
    zyada, teevra, atyadhik, atyant, ghor, bhaari, badi, bahute, bada, jaanleva, gazab, khatarnak,
    chilla raha/rahi/rahe, chillate, chillane, chillakar
unbearable:
  en: unbearable, excruciating, agony, agonising, agonizing, screaming, writhing,
    cant/cannot bear/tolerate, worst, doubled over/up, curled up, wont let me/us/anyone touch,
    rolling in/on/around, is now severe, it is severe, 9/10 out of, <score>,
    cant/cannot stand straight, cant/cannot straighten, cant/cannot keep still
  ta: thaanga mudi*, thaangav*, thudikk*, surundu, thoda vida*/mudi*, puralu*, kadharu*,
    uyir/usuru pogudhu/poguthu/pora, nimira mudi*, purand*, perand*
  hi: asahniya, asahaniy*, bardasht nahi/nhi/ke/se, tadap*, cheekh*, lot pot/rahe/rahi/raha,
    dohre/dohri ho*, chhune nahi/nhi/bhi, seedhe/seedha/seedhi nahi/nhi ho, itna dard ki,
    chilla raha/rahi/rahe, chillate, chillane, chillakar
mild:
  en: mild, mildly, slight, slightly, little, bit, minor, small, tiny, light, occasional,
    occasionally, sometimes, superficial, drop, drops, streak, streaks, trace
  ta: lesa, lesaa*, laesa*, konjam, konjama, chinna, siriya, லைட்டா, lighta, appappo
  hi: halka, halki, halke, thoda, thodi, zara, mamuli, chhota, chhoti, kabhi kabhi
sudden:
  en: sudden, suddenly, abrupt*, all at once, out of nowhere, out of the blue, within seconds/a,
    instantly, acute, acutely, new onset
  ta: thideer*, dhideer*, thidir*, sattunu, pattunu, tapunu, ore nodi*, kanathil, oru nodi*
  hi: achanak, ekdum se, ekdam, ekaek, yakayak, jhatke se, pal bhar, ek pal, baithe baithe
worst:
  en: worst, thunderclap, thunder clap, explod*, explosion, explosive, burst, bursting, hammer,
    lightning, thunder, never had/felt/before/experienced, in my/her/his life/lifetime,
    hit with/by a, hammer blow, blow inside, like a blow/bomb/kick/bullet, kicked, struck by,
    snapped, popped inside, maximal, peaked within, split*, most painful/severe/intense,
    ive ever had/felt, i have ever, ever had
  ta: vedikk*, vedich*, idi, pilakk*, polakk*, pilandh*, vaazhkaiyil*, vaazhkaila, aayusul*,
    life la, vandhadhe illa/illai, suthiyal*, sammatti*, ore nodi*, arindhadhilla*, paarthadhilla*,
    anubavichadh*
  hi: phat, fat, phata, fati, phatne, hathod*, hathaud*, bijli, dhamaka, visfot,
    zindagi/jeevan/life ka/me/mein, kabhi nahi/nhi hua, sabse, bam, kulhadi, dhamake, jaise kisi ne
profuse:
  en: heavy, heavily, profuse*, lot of, lots of, a lot, so/too much, pouring, gush*, spurt*,
    pumping, soak*, pool, pools, everywhere, all over, flowing, streaming, clots, large, cupful,
    bowl, bucket, full of, drench*, filled, deep, soaking through, fountain, jet, tap, squirt*,
    puddle, litres, mug, mugful, glassful, bright red, running down, dripping,
    in pulses/spurts/jets, wont clot
  ta: peech*, peerit*, niraiya, neraya, nerya, nanainj*, nananj*, aaraa, vellam, ozhug*, oothu*,
    vazhiy*, aazham*, tharaiyellam, kubu*, gubu*, sotta*, kulam*, perukk*, aaru maadhiri, bucket,
    kottudh*, kottur*, kottit*, kotti, kottikk*, kottuv*, kottidh*
  hi: beh, bah, behta, bahe, behna, favvar*, fawar*, fuvar*, dhaar, lathpath, bheeg*, dher, kaafi,
    bhar gaya/gayi, gehra, gehri, gahra, thakke, khoon hi, pichkari, nadi, tar ho, tar batar,
    bhar ke, katora, baalti, tapak*, gir raha, lothde, lothda
black:
  en: black, blackish, tarry, tar, coal, charcoal, maroon,
    coffee ground/grounds/coloured/colored/powder/decoction, like coffee, pitch, jet, ink, inky,
    dark and sticky, boot polish
  ta: karupp*, kannangar*, thaar, kari maadhiri, kaapi/காபி thool*/podi*/nir*/kalar*, karuthu po*,
    karukaru*, karu karu*, kariya*, mai maadhiri, kanna kare*, kannangare*,
    kari color/கலர்*/nirath*/niram*/pola/maari, pisin*
  hi: kaala, kaali, kaale, koltar, tarkol, damar, koyl*, coffee/कॉफी jais*/ke, kariya, alkatra,
    syah, kajal, kaalikh, kalikh
blue:
  en: blue, bluish, purple, dusky, grey, gray, ashen, greyish, grayish, bluey, black and blue
  ta: neelam*, neela, neelama, ஊதா, karuneel*, karunjivapp*, neelamaa*, neelam
  hi: neela, neele, neeli, jamuni, baingani, kaale pad*
pale:
  en: pale, pallor, white as, ashen, grey, gray, gone white, very white, like a sheet, colourless,
    waxy, ash colour/color/coloured
  ta: veluth*, velir*
  hi: peela/peele/safed pad*, chehra/muh/munh/rang safed/peela/fak/ud*, safed pad*
cold:
  en: cold, icy, ice, cool, chill
  ta: jill*, sillunu, sillid*, kulirndh*, ஐஸ், jillunu, jillid*, sillida*, kulirndhu*
  hi: thanda, thande, thandi, barf, thande/thandi/thanda pad*
fast:
  en: fast, rapid*, racing, quick*, pounding, galloping
  ta: vegam*, vegaveg*, vega, ஃபாஸ்ட்*
  hi: tez, tej, jaldi jaldi
slow:
  en: slow, slowly, shallow, feeble, thready, irregular*, faint, erratic*
  ta: medhuva*, vittu vittu
  hi: dheemi, dheere, dhimi, ruk ruk
high:
  en: high, shot up, shooting up, spiking, spiked, raging, soaring, elevated, increas*, rising,
    climbing
  ta: adhigam*, jaasthi*, eri*, egiri*, koodi*, ஹை, adhigari*
  hi: tez, tej, zyada, badh*, bahut/kaafi हाई, हाई ho/aa/aaya/aayi/aaye/aata/aati/aane, uchch,
    adhik, atyadhik, उच्च
low:
  en: low, dropp*, crash*, dipp*, falling, fell, fallen, plummet*, gone/going/went down,
    unrecordable, very low
  ta: kammi*, kuraiv*, koranj*, kuraindh*, kuranj*, erangi*, irangi*, லோ
  hi: kam, gir, gira, giri, girta, girti, लो, डाउन
repeatedly:
  en: <n>/three/four/five/six/seven/eight/ten/many/several/multiple times/episodes/x, thrice, twice,
    repeated*, again and again, all/whole night/day, keeps, kept, frequent*, recurrent,
    every hour/time, everything, whatever, anything, nine times
  ta: <n>/moonu/naalu/anju/aaru/ezhu/ettu/pathu/pala/moondru/naangu/aindhu/anjaavadhu/neraya thadava*/murai/vaati*/dharam,
    adikkadi, thirumba thirumba, edhu saap*,
    naalaavadhu/moonaavadhu/moondraavadhu murai/thadava*/vaati, edhu kuduth*/koduth*
  hi: <n>/teen/char/paanch/chhe/chah/saat/aath/das/kai baar/dafa, baar baar, raat/din bhar, ultiyan,
    ultiya, kuch bhi, chaar baar
for_days:
  en: <n>/two/three/four/five/six/few/several/third/fourth/fifth days/day/nights,
    since yesterday/morning/last/night/monday/tuesday/wednesday/thursday/friday/saturday/sunday,
    from yesterday/morning/last, a/one week, all/whole day, <n> hours/hrs, <n> rd/th day, for days,
    second day
  ta: <n>/rendu/moonu/naalu/anju/irandu/moondru/naangu naal*/naat*/velai*/days,
    nethu*/netru/nethula/kaalail*/kaalaiyil* irundhu/lendhu/mudhal/la, nethulendhu, nethulerundhu,
    nethuleirundhu, kaalailendhu, kaalailerundhu, oru vaaram*, naal muzhu*/fulla,
    <n>/iru/irandu/moondru/rendu/moonu dhinang*/dhinam*, dhinangalaaga,
    mundhaanethu*/nethu lerndhu/lendhu/irundhu
  hi: <n>/do/teen/char/paanch/kai din/dino/dinon, kal/parso/parson/subah/raat/hafte se,
    teesra/chautha din, poore/pura din, chaar din, du din, teen/do/chaar टाइम/waqt/time se
many:
  en: whole, entire, full, handful, bunch, bottle, bottles, strip, strips, packet, many, too many,
    lot of, lots of, dozen, excess, fistful, packets, sheet, sheets, box of, loads, stack,
    months/weeks supply/worth/tablets/pills/medicines
  ta: motham*, mothath*, neraya, niraiya, attai*, பாட்டில்*, kai niraiya, dabba*, alavukku, full,
    fulla, fullaa, strip, ஸ்ட்ரிப்*, kothaa, pidi, alli, kaipidi*, nerayaa, ambutt*, poora*, muzhu,
    muzhusaa*, muzhuvadh*, maasathukk*, maasa maathirai*
  hi: poori, poora, puri, pura, sheeshi, botal, mutthi, dher, kai, zyada, patti, poore, dibba,
    dibbi, mahine bhar/ki, bahut saari/si/sari, saari ki saari, sab ki sab, poora/pura/ek patta
at_once:
  en: at once, together, in one go, at a time, on purpose, deliberately, intentionally, empty
  ta: onna, onnaa, ore nerath*/adiy*, mothama*, kovath*, kaali*, venumne
  hi: ek saath/sath, ikatth*, ek hi baar, gusse, khaali, jaanboojh*
double:
  en: twice, double, doubled, two times, 2 times, extra, wrong, second time/dose, by mistake,
    mistakenly, accidentally, two doses, unintentionally, repeated his/her/my
  ta: rendu/irandu thadava*/murai/vaati*/dose/டோஸ்*, thappa*, thavarudhal*, thavaraa*, maathi,
    theriyaama, டபுள், rendu/irandu dharam/tharam/time*, rettai*, marubadiyum pott*, thirumba pott*
  hi: do baar/dose/डोज/khurak, galti/bhool/bhul se, galat, dugni, dugna, डबल, dobara, डबल ho,
    double ho, do martaba/dafa, fir/phir laga liya/li, anjane me/mein
passed: # the complaint has ended
  en: went with/after, gone now/by/after/in, it went/passed/stopped/settled/eased/cleared,
    has passed, passed off/after/in/within, resolved, resolves, subsided, subsides, settled,
    settles, relieved, eased off/after/with, eases with/after/when, disappeared,
    fine/ok/okay/alright/normal/better/well now/today/since/after/afterwards,
    now fine/ok/okay/alright/normal/better,
    now/today i/she/he/im/shes/hes/its/fully/totally/all fine/ok/okay/alright/normal,
    now i/she/he/it am/is/feel/feels fine/ok/okay/alright/normal, lasted, pain free,
    nothing now/since, not come/happened again/back, no pain now, stops when/with/after,
    improves with rest, went/gone/goes/go away, went off, is/its/was/now/all gone, it/pain has gone
  ta: poiduch*, poyiduch*, poyiruch*, poiruch*, poyvitt*,
    sariyaa* poch*/poyid*/poid*/aayid*/aagi*/aachu, sariyaayid*, sariyaagi*, sariyaach*,
    sariyaayiruch*, sariyapoch*, sari aayid*/aagid*/aachu/aayiruch*/aagivitt*,
    ippo/ipo/ippa/ippodhu illa/illai/paravailla*/nalla*/onnum/onnumilla*/normal*/ok/sari*/edhuvum,
    koranjiduch*, kuranjiduch*, korainj*, adangiduch*, ninnuduch*,
    apram/appuram varala/varave/onnum, konja neram, normal ah/aa dhaan/irukk*,
    ippo/ippa/ipo suthama/onnume/edhuvume illa/illai, irundhadhu ippo/ippa, ninruvitt*, nindruvitt*,
    ninnuruch*, vittuduch*, vitruch*, piragu var~, adhukkapram*/adhukapram var~/varalayaam,
    sariyaanadhu
  hi: chala/chali gaya/gayi/jata/jati,
    theek/thik/normal/sahi/band/gayab/shant ho gaya/gayi/gaye/jata/jati/gyi,
    ab/abhi theek/thik/aaram/normal/nahi/nhi/bilkul/sab, aaram aa/ho/mil gaya,
    tab se theek/thik/bilkul/nahi, baad se nahi/nhi, bilkul normal/theek/thik, thodi der, kuch der,
    baad se aaram/bilkul/kuch/theek/thik, kuch मिनट
all: # of the day's tablets, this is good news
  en: all, every, everything
  ta: ella, ellaa*, athanai*, anaithu*
  hi: saari, saare, sari, sab, sabhi
dozens:
  en: <many>, eight, ten, twelve, fourteen, fifteen, sixteen, eighteen, twenty, thirty, forty,
    fifty, sixty, hundred
  ta: pathu, irubadhu*, irubath*, iruvadhu, muppadhu*, padhinanju, padhinaindhu, naappadhu,
    naarpadhu, aimbadhu, ambadhu
  hi: das, barah, pandrah, bees, pachchis, pachees, tees, chalis, pachas
meter_low: # what a meter shows below its range
  en: says/shows/showing/reads/reading lo, alarm lo
long_while:
  en: for/since <many>/ten/fifteen/twenty/thirty/half/an/one/two minutes/mins/min/hour/hours/an
  ta: <many> nimish*, arai/oru mani neram*
  hi: <many> मिनट se, aadhe/ek ghante se
