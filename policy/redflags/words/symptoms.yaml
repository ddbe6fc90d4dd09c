# What is felt or seen in a part of the body. signs.yaml says where each one matters.
pain:
  en: pain, pains, paining, painful, pained, pian, pn, painn, payn, pane, ache, aches, aching, achy,
    hurt, hurts, hurting, hurtin, cramp*, stabbing, throbbing, tender, tenderness, agony, colic*,
    killing me, pounding, splitting, thumping, stab, sharp, soreness, gnawing
  ta: vali, valik*, valich*, valith*, valid*, valila, valinu, valing*, valiu*, novu*, kodach*,
    kuthra*, vedhanai*, பெயின்*, kudaiyu*, kodaiyu*, kudaiyi*, kodaiyi*, kudaichal*, kuthudh*,
    kuthura*, kuthuradh*, kuthukir*, kuthalaa*, nogudhu, valiya, valiyaa*, valiyum, valiyo*,
    valiyud*, valiyil*, valiye*, valiyaaga, valikkar*, kudaiyar*, kodaiyar*, noval*, novudh*,
    vinnu vinnu*, surukkunu, suruk suruk*, nogudh, nogar*, kizhiy*, kizhikk*
  hi: dard, darad, dardh, peeda, pida, dukh raha/rahi/rahe, dukhta, dukhti, chubh*, marod*, ainthan,
    पेन, tees uth*, pirata, dukhat, dukhe, dukhra, dukh rha/rhi, shool, pira raha/rahi/rahal, pirat,
    vedna, kasht, dukhi, dukha, dukhne, टीस ja/uth*/ho
pressure:
  en: pressure, pressing, pressed, tight, tightness, tightening, heavy, heaviness, squeez*, crush*,
    constrict*, gripping, clutch*, clench*, vice, vise, weight, elephant, stone, rock, brick, load,
    sitting on, discomfort, uneasy, uneasiness, fullness, holding her/his/my, grabbing, catch,
    bursting, exploding, sitting, sat on, standing on, pressure like, iron, belt, rope, fist, tonne,
    ton, sack, heavyness, tite, tightnes, presure, congested, choking feeling, wringing, twisting,
    pulling, strange feeling, funny feeling, knife, spear, dagger, a/tight/iron band,
    band around/round/across
  ta: amukk*, amuth*, baarama, iruk* pidi*, irukkam*, irukkudhu pola, இறுக்குற*, pisay*, adaich*,
    adaipp*, pidich*, pudich*, pidipp*, pidith*, paarang*, kallu, kal vech*/vaith*, டைட்*, வெயிட்*,
    ennavo pann*/sei*, ennamo pann*/sei*, adaikku*, adaikka*, adaikki*, adaithu*, ganakkudh*,
    ganakkir*, ganam, ganama, ganamaa*, baaram, baaramaa*, paarai, paaraiy*, pisaiy*, pesaiy*,
    pisainj*, pizhiy*, azhuthu*, azhutham*, azhuthi*, azhuthal*, azhuthr*, pidikku*, pudikku*,
    pidikkir*, pudikkir*, ukkaandh*, ukkaarndh*, utkaarndh*, moottai*, irukkippidi*, nerukk*,
    murukk*, thinikk*, sulukk*, yaanai*, kathi, eetti*, rambam*, kavvudh*, kavvura*, kavvi,
    azhuthara*, azhutha, azhuthar*, ammi, ammikkal*
  hi: dabav, dabaav, dabao, dab, daba, bhaari, bharipan, bhaaripan, jakad*, jakdan, kasav*, kasaav,
    kas, bojh, patthar, pathar, vajan, wazan, nichod*, pakad*, pakde, bechaini, ghutan, khinch*,
    baith* ho/hai, टाइट, sil, silbatta, chattan, pahad, bori, shikanja, kas*, kasak, jakda, dabaye,
    dabta, dabti, dab raha/rahi, baitha, baith gaya, marod*, ainth*, phat raha/rahi, hook, bhaar,
    vazan, sikud*, aari, chaku, chhuri, barchhi, haathi
burning:
  en: burning, burns, on fire
  ta: erichal*, eriyudh*, eriyidh*, erigir*
  hi: jalan
trouble:
  en: trouble, difficulty, difficulties, difficult, dificulty, problem, problems, prob, issue,
    issues, hard, struggl*, distress, laboured, labored, effort, fighting, short, shortness,
    impaired, compromise, failure, troubled, strain*, gasping, heavy, tough, painful, restricted,
    bad, worse, poor, insufficient, work of, cut off, catching
  ta: kashtam*, kashtap*, siramam*, siramap*, sramam*, thinar*, thenar*, prachanai*, prachna*,
    pirachanai*, பிராப்ள*, ப்ராப்ள*, thondharav*, kolaaru*, thavik*, kadinam*, thadai, sikkal*,
    avadhi*, avasthai*, paadu pad*, kuraivu, இஷ்யூ*, டிஃபிகல்*
  hi: takleef, taklif, takliph, dikkat, pareshani, mushkil, kathinai, samasya, प्रॉब्लम, kasht,
    kathin, badha, rukawat, diqqat, dikat, tangi, kami, zor lag*
laboured: # said of breath
  en: gurgl*, rattl*, noisy, grunt*, heavily, strange*, funny, snoring
  ta: vaangu*, vaangi*, vaangur*, izhukk*, izhuth*, izhupp*, adaik*, adaich*, adaipp*, pidik*,
    iraikku*, eraikku*, ilaikku*, iraippu*, muttu*, mutti, muttal*
  hi: phool*, ful, fulna, fulne, fulti, ukhad*, ukhar*, atak*, atk*, chadh*, toot*, khinch*,
    ghar ghar, gharghar*, ulti chal*, bhaari, ghut, ghutti, ghutne laga/lagi
wheeze:
  en: wheez*, weez*, asthma attack/flare/exacerbation
  ta: வீசிங்*, izhuppu, ilaippu, gara gara, kara kara, karakara*, gargar*, visil
  hi: dame ka daura/attack, seeti, gharghar*, kharkhar*, khar khar, saay saay
weak:
  en: weak, weakness, weaker, weakened, limp, floppy, clumsy, no strength/power,
    lost strength/power, loss of strength/power, gave/giving way, heavy
  ta: balaveen*, balam/thembu/sakthi/sathu/valu illa*/illai, sorv*, thalarndh*, weak, வீக்கா,
    வீக்னஸ்
  hi: kamzor*, kamjor*, takat/taqat/jaan nahi/nhi/nahin
numb:
  en: numb, numbness, numbed, no feeling/sensation, loss of feeling/sensation, sensory loss,
    anaesthesia, anesthesia, cant/cannot feel
  ta: maruthu po*, unarchi/sorana/unarvu illa*/illai, madhamadh*, marathu, marathup*, marathud*,
    marathir*, marathuk*, marathuv*
  hi: sun pad*/ho, sunnpan, sunn ho*/pad*/hai/hain/h/lag*/sa/si/aur
lifeless: # said of a limb or a side
  en: dead, useless, lifeless, hanging, dangling, dragging, drags, drift*, flaccid, dropping things,
    keeps dropping/falling, not working, stopped working, wont work/obey, not obey*, paralysed,
    hangs, hang, flops, flopping, flopped, dangles, like a log/rope/dead, like wood/stone/cotton,
    wooden, not mine
  ta: vilang~, velang~, vilangaam*, izhuthuk*, izhuthud*, izhuthu, seyalizh*,
    seyal izha*/illa*/pad~, thong*, thuvand*, varala, varavillai, varave illa, vizhundhuduch* pola,
    seyalpad~, iyang~, velai seiy~, varamaat*, vara maat*, velai*/velaiye seiy~, velaiye seiy*,
    thovand*
  hi: latak*, latk*, bejaan, jhool*, ghisat*, ghaseet*, ghasit*, maar gaya, dheela/dhila pad*,
    kaam nahi/nhi/nahin, kaam karna band, chal nahi/nhi/nahin, sun/sunn pad*, mar gaya
droop:
  en: droop*, drop, dropped, sagg*, lopsided, crooked, twisted, deviat*, uneven, asymmetr*, slanted,
    tilted, pulled, pulling, to one side, fallen on/to, skewed, slipped, slid, sloping, slant*,
    hanging, fallen, gone to, turned to, wonky, bent, twisting, shifted, dropping, collapsed on
  ta: kon, konal*, koni*, konu*, konik*, kona*, izhuth*, izhukk*, thong*, oru pakkama*, kona,
    konalaa*, valainj*, valanj*, sarinj*, sainj*, oru sidea
  hi: tedha, tedhi, tedhe, terha, teda, tedi, tircha, tirchha, latak*, latk*, khinch*, mud gaya,
    ghoom gaya, ek taraf, tedhapan, tirchi, bhenga, ainth*, jhuk*, utar gaya ek, vakra, mud
garbled: # said of speech or the tongue
  en: garbled, jumbled, unclear, not clear, thick, muddled, mixed up, wrong, gibberish, drunk,
    funny, mumbl*, incomprehensible, unintelligible, not coming, wont come, jumble*, slow and,
    strange, weird, odd, different, not understand*, cant/cannot understand, stammer*, stutter*,
    heavy, nonsense, mush*, twisted, stuck, incoherent, made up
  ta: kuzhar*, kozhar*, kuzhair*, thadumaar*, puriy~, pural~,
    thelivaa*/thelivu/sariyaa* illa*/varala/varavillai, varala, varavillai, varave, thikku*, thikki,
    kuzhaiyu*, kuzhaiyi*, kuzhainj*, kolar*, kular*, kozha kozha*, thadikk*, thadich*, sikku*,
    ularal*, kozhaiy*, sariyaa vara*, purala
  hi: ladkhad*, larkhar*, ladkhar*, atak*, atk*, tutla*, totl*, lathad*, saaf/spasht nahi/nhi/nahin,
    aspasht, fisal*, ainth*, bhaari, lag/fans/phans rahi, samajh nahi/nhi/me/mein, gadbad, ajeeb,
    hakla*, lar khara*, gol gol, lapat*, ulajh*, band ho, moti, nahi/nhi/nahin nikal*/nikl*/phoot*
swelling:
  en: swell*, swollen, swolen, puffy, puffed, oedema, edema, oedematous, edematous, bloated up,
    ballooned, distended, distension, thick, double the/its size, twice the/its size, blown up,
    bigger, huge, puffing, balloon*, too big, fatter, fat, enlarged, bulging, larger than
  ta: thadich*, thadith*, uppi*, uppus*, veekkam*, veekkath*, veengi*, veengu*, perusaa* aag*/aayi*,
    thadippaa*, veengud*, veengip*, veekam, perusaag*, oodhi*, pussunu, pusunu, veengiy*
  hi: sujan, suja, suji, suje, phool gaya/gayi/gaye/raha/rahi/rahe, phoola, phooli, sooj,
    soojh gay*, soojne, soojkar, soojta, soojti, soojte, moti/mota ho, phoolti/phoolta ja, phoolkar,
    phool kar/ke, dugne/dugna/dugni ho, moti dikh*/lag*, mota dikh*/lag*
closing: # said of the throat
  en: closing, closed, closes, tight, tightness, tightening, constrict*, blocked, narrowing,
    obstruct*
  ta: adaich*, adaipp*, irukkam*, இறுக்குற*, moodu*, nerik*, adaikk*, adaithu*
  hi: band/bandh ho/sa/hota, jakad*, kas, ghut, ghutne laga/lagi, ghutta, ghutan
stuck:
  en: stuck, lodged, caught, went down the wrong, gone down the wrong, blocked, blocking, jammed,
    obstruct*
  ta: maatti*, maatik*, adaich*, sikki*, adaithu*, sikkun*, sikkuch*, maattik*
  hi: atak*, atk*, fas, fasa, fasi, fase, fansa, phans, phansa, phanse, phansi hui/hai,
    ad gaya/gayi, ruk gaya/gayi, chipak*
stiff:
  en: stiff, stiffness, stiffened, rigid, rigidity, board like, hard as, rock hard, guarding,
    rebound, cant/cannot bend, touch her/his/my chin, wont bend, tense, hard like, is hard,
    gone hard, very hard, like a drum/board/rock/plank
  ta: viraip*, veraip*, viraich*, veraich*, kallu maadhiri/pola, thiruppa/kuniya/valaikka mudi*,
    viraithu*, asaikka/thiruppa var~
  hi: akar gay*, akdan, akdi, sakht, kadak, patthar jaisa, mud/jhuk/ghoom nahi/nhi, akad, akda,
    akde, akadna, akadne, jakad*, tan gaya/gayi, kada, kadi, tight, lakdi jais*
jerking:
  en: jerk*, twitch*, thrash*, flailing, shaking violently/uncontrollably, violently shaking
  ta: vetti vetti, vetti izhu*, udharu*, udhari*, udharal*, udhaikku*, vettudh*, vettur*
  hi: jhatke, jhatka, ainth*, ainthan
rolled:
  en: rolled, rolling, roll, upwards
  ta: sorug*, serug*, sorik*, mela po*
  hi: palat*, ulat*, chadh*, upar ho*/chali/chadh*
blood:
  en: blood, bloody, blod, bld, bloodstained
  ta: ratham*, rathath*, ratha, rattam, iratham*, iratha, rathap*, ப்ளட்*, பிளட்*, rathamaa*,
    rethham*, retham*, udhiram*, kuruthi*
  hi: khoon, khun, khooni, rakt, lahu, ब्लड, khoonn, lahoo, rakat
bleeding:
  en: bleed, bleeds, bleeding, bled, bleding, bleedin, nosebleed, nosebleeds, epistaxis
  ta: rathapokk*, rathakasiv*, ப்ளீடிங்*, பிளீடிங்*
  hi: raktsrav, ब्लीडिंग, nakseer, naksir
vomit:
  en: vomit*, vomt*, vommit*, womit*, omitting, puk*, threw/throw/throwing/throws/thrown up, emesis,
    retching, brought/bringing up, being/been sick, keep anything/nothing/food/fluids/water down,
    spew*, hurl*, chucked up, coughed up, staying down, what came up, been sick
  ta: vandi edu*, வாமிட்*, vaandhiy*, vaandhiedu*, vaandhila, vaandhikk*, vaandhi, vaayileduth*,
    omatt*, kakkur*, kakki*, kakkut*, kakkuna*, kakkudh*, kumatti edu*
  hi: ulti, ultee, ultiyan, ultiya, ultiyon, ultia, vaman, वॉमिट*, ugal*, कै me/mein/ho/hui/kar*
nausea:
  en: nausea, nauseous, nauseated, queasy, sick to
  ta: kumatt*, komatt*
  hi: matli, ji/jee michla*/machla*/machal*, ubkai
diarrhoea:
  en: diarrh*, diarh*, diarrhea, loose/watery motion/motions/stool/stools, loosies, dysentery,
    purging, the runs, toilet <n>/five/six/seven/eight/nine/ten times
  ta: vayitruppokk*, vayithupokk*, வயிற்றுப்போக்*, vayitru/vayithu/வயிற்று pokk*, vayithaala,
    லூஸ் மோஷன்*, thanniya po*, bedhi, bedhiy*
  hi: dast, patle/patli/patla dast/latrin*/tatti/pakhana/potty, लूज मोशन*, pet chal*, pechish,
    pet paani ki
cough:
  en: cough*, spit*, spat, sputum, phlegm
  ta: sali, saliyil*, thuppu*, thuppin*, iruma*, irumi*, irumum*, irumb*, irumuna*, irumur*
  hi: khaans*, khasi, balgam, thook me/mein, thookne, thookte
fever:
  en: fever, fevers, feverish, fevr, febrile, pyrexia, pyrexial, burning up, high temperature/temp,
    a temperature
  ta: kaaichal*, kaachal*, kaaychal*, juram*, joram*, ஃபீவர்*,
    udamb*/odamb* kodhik*/sudu*/anal*/nerupp*, analaa*
  hi: bukhar, bukar, jwar, फीवर, badan/shareer tap*, taap, hararat, deh tap*, tap raha/rahi/rahe
shivering:
  en: shiver*, rigor, rigors, rigours, chills, shaking, shaky, trembling, teeth chattering
  ta: nadung*, kulir, kulirl*, kulirud*, kulirk*, thookki thookki, nadukkam*, nadukkath*
  hi: kaap, kapkap*, kampkamp*, kanpkanp*, thithur*, thand lag*, thar thar, kaanp, kaanpna, kaanpne,
    kaanpte, kaanpti, kanpkap*
sweat:
  en: sweat*, swet*, perspir*, diaphore*, clammy, drenched, soaked in/with, wet with, dripping with
  ta: verk*, verth*, verv*, viyarv*, viyark*, viyarth*, verthu*, vervai*, thoppal*, verthu kott*,
    kuppunu, guppunu, udambellaam/udambu thanniyaa*
  hi: paseen*, pasina, pasine
dizzy:
  en: dizzy, dizziness, giddy, giddiness, lightheaded*, light headed, woozy, vertigo, spinning,
    reeling, presyncop*, feel/feels/feeling/felt faint, going/about to faint/collapse,
    head/is swimming, nearly pass/passed out
  ta: thalaisuth*, thalasuth*, thalai/thala suth*/சுற்ற*, தலைசுற்ற*, kirukiru*, kiru kiru,
    mayakkam*, kannu/kan irutt*
  hi: chakkar, sir/sar ghoom*/chakra*, andhera chha*/aa/aaya/aayi/aaye/aata/aati/aane
unsteady:
  en: unsteady, stagger*, off balance, loss of balance, lost her/his/my balance, ataxi*, veering,
    imbalance, leaning to, uncoordinated
  ta: thallaad*, thadumaar*
  hi: ladkhad*, larkhar*, santulan, dagmag*
headache:
  en: headache, headaches, hedache, head ache, cephalgia
  ta: thalaivali*, thalavali*, mandaivali*, mandaiyidi*, mandaidi*
  hi: sirdard, sardard
belly_pain:
  en: stomachache, tummyache, bellyache
  ta: vayithuvali*, vayiruvali*, வயிற்றுவலி*, vayitruvali*, vayithuvazhi*
  hi: petdard
rash:
  en: rash, rashes, spots, blotches, patches, dots
  ta: thadipp*, pulli*, thittu*, pulli, pottu pott*
  hi: chakatt*, daane, dhabbe, dadore
hives:
  en: hives, urticaria*, welts, wheals, allergic reaction, itching/itchy all over
  ta: அலர்ஜி*, ovvaamai*
  hi: pitti, एलर्जी
glare:
  en: photophobi*, light/lights hurt*/bother*, sensitive/sensitivity to light/bright,
    bright light/lights, light sensitivity
  ta: velicham*, velichath*
  hi: roshni chubh*/bardasht/se, ujale/roshni se aankh*
blurred:
  en: blurr*, blury, double, dark, curtain, shadow, black, blank, dim, halos, haloes, flashes,
    floaters, misty, hazy, cloudy, foggy, rainbow, rings around
  ta: mangal*, rendu rend*, rendaa*, irutt*, theriy~, therila
  hi: do do, andhera, dhundhla*, dhundla, dhundli
wound:
  en: wound, wounds, cut, gash, laceration, ulcer, sore, bedsore, stitches, incision, boil, abscess,
    operation/surgery/surgical site
  ta: pun, punnu*, punnil*, kaayam*, kaayath*, thaiyal*, vetti*, vettu*, pazhuth*
  hi: ghaav, ghav, zakhm, jakham, taanke, tanko, tankon, foda, phoda, kat gaya/gayi
festering:
  en: smell*, stink*, foul, ooz*, red, redness, hot, warm, discharge, opened, gaping, angry,
    yellow stuff/fluid/liquid
  ta: naatram*, naaru*, sivandh*, sevandh*, sivapp*, neer vadi*/kasi*, naatham, vaadai, naathama*
  hi: badbu, laal, pak gaya/gayi/gaye, paani aa/aaya/aayi/aaye/aata/aati/aane/nikal*, ris raha/rahi,
    peela paani
infection:
  en: infect*, uti, pneumonia, cellulitis
  ta: இன்ஃபெக்*, இன்பெக்*, thotru*
  hi: इन्फेक्शन, इंफेक्शन, sankraman
pus:
  en: pus, puss, purulent, gangren*, maggots, red streak/streaks
  ta: seezh, seezhu, seezhum, சலம் var*, seel var*/vadi*/vech*/pidi*, சலம் vai*/vech*/kat*,
    pazhuthu
  hi: mavad, mawad, peep, पस aa/aaya/aayi/aaye/aata/aati/aane/nikal*/pad*/bhar*, pus
radiating:
  en: radiat*, spread*, shooting, going/goes/moving/travelling/running to/down/into/up
  ta: paravu*, varaikkum po*/eru*
  hi: phail*, tak ja/jata/jati/jate/jaun/jaunga/jaungi
tearing:
  en: tearing, ripping, pulsating, pulsatile
indigestion:
  en: indigestion, heartburn, acidity, gas, gastric
  ta: vaayu*, கேஸ்*, nenjerichal*, vaaivu, vaayv*, ajeeran*
  hi: गैस, एसिडिटी, badhazmi
palpitations:
  en: palpitation*, fluttering, tachycardi*, arrhythmi*, skipping beats, heart suddenly took,
    heart took off, wont slow down
  ta: padapad*, pada pada*
  hi: ghabrahat, ghabrahut, dhak dhak
thirst:
  en: thirst*, polyuria, polydipsia, urinating/peeing constantly/frequently/a, frequent urination,
    dehydrat*
  ta: thaagam*
  hi: pyaas
incontinent:
  en: incontinen*, retention, wet/wetting/soiled/soiling myself/herself/himself, leaking urine,
    bladder/bowel control/dysfunction, control my/her/his/of bladder/bowel/bowels/urine
saddle:
  en: saddle, perineal, perineum, perianal, groin, buttocks, genitals, inner thighs,
    between my/her/his legs, around my/her/his/the bottom/anus/privates, private parts, when i wipe,
    when wiping
drooling:
  en: drool*, dribbl*, muffled, tripod*
  ta: echil vazhi*/ozhug*
  hi: laar
distress: # what an onlooker sees of pain
  en: groan*, moan*, grimac*, screaming, crying, rolling, writhing, thud, crash, scream,
    shouting for help, howl*, yell*
  ta: munagu*, munang*, anath*, thudikk*, thudich*, kathur*, kadhar*, dhamaal*, alaru*, alari*
  hi: karah*, tadap*, cheekh*, chhatpat*, lot raha/rahi/rahe, dham se, chilla raha/rahi/rahe,
    chillate, chillane, chillakar, dhadam ki
holding:
  en: holding, clutching, rubbing, grabbing, grabbed, gripping, hand/hands/fist on/at/to,
    pointing to/at
  ta: pidich*, pudich*, pidith*, thadav*, theikk*, kai vech*/vaith*
  hi: pakad*, pakde, dabaye, daba, mal raha/rahi/rahe, sehla*, thaam*, haath rakh*
reddened: # said of what was vomited or passed
  en: bright/fresh/dark red, red, dark brown, clots
  ta: sivapp*, segapp*, sevapp*
  hi: laal
spilling: # from the mouth
  en: dribbl*, drool*, leaking from/out, running out, spilling from/out, coming out of one,
    falls out of
  ta: vazhiy*, ozhug*, vadiy*, sindhu*
  hi: tapak*, beh, bah, nikal raha/rahi, gir raha/rahi
dropping: # said of a limb or what it holds
  en: drops, dropped, dropping, falls, falling, fell from/out, slipped from/out, flops, wont obey,
    not obey*, not cooperating, not listening, like jelly/rubber, buckl*, gave way,
    cant/cannot hold/grip, no control, not in control/her/his/my
  ta: vizhudhu, vizhuthu, thoppu*, nazhuv*, pidikka mudi*, sonna pech*, ottuzhaikk*, othuzhaikk*,
    seyalpad~, iyang~, sondham illa*, thugi*
  hi: chhoot*, chhut raha/rahi/gaya, gir jata/jati/raha, saath nahi/nhi/nahin,
    kaabu/bas me/mein nahi/nhi, pakad nahi/nhi/nahin, jawab de
deep:
  en: deep, deeper, deeply, gaping, to the bone
  ta: aazham*
  hi: gehra, gehri, gahra, lambi lambi
clot_signs:
  en: pleuritic, pleurisy
