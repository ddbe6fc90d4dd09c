# States that one word or a fixed phrase names outright.
chest_pain:
  en: chestpain, angina, anginal, cp
  ta: nenjuvali*, nenjivali*, nenjvali*, maarvali*, maarbuvali*, nenjadai*,
    nenju/nenjula/maaru vazhi, nenjuvazhi
heart_attack:
  en: heart/hart/cardiac attack/atack/attak/attck/arrest, heartattack, myocardial infarct*, stemi,
    nstemi, acute coronary, st elevation/elevations, st segment elevation,
    having/getting/got an attack, aortic dissection, pulmonary embolism/oedema/edema, tamponade,
    ventricular tachycardia/fibrillation, complete heart block, elevated/raised troponin,
    troponin is/was elevated/raised/positive, heart failed/stopped, heart is failing, cardiogenic,
    st depression, ischaemic/ischemic changes, defibrillator/icd fired/shocked, pink frothy
  ta: maaradaip*, maradaip*, attack vandh*/maadhiri, அட்டாக்கு, அட்டாக்னு, ஹார்ட்* அட்டாக்*,
    அட்டாக் vandh*/maadhiri*/pola, ஹார்ட்அட்டாக்*, ku attack
  hi: dil ka daura/dora, अटैक, hridayaghat, attack aa/aaya/aayi/aaye/aata/aati/aane/pad*, हार्टअटैक,
    हार्ट फेल, heart fail, ko attack/अटैक, अटैक aa/aaya/aayi/aaye/aata/aati/aane
breathless:
  en: breathless*, brethless*, short/out of breath, sob, dyspn*, gasp*, suffocat*, panting,
    air hunger, stridor*, tachypn*, orthopn*, accessory muscle/muscles, retractions, silent chest,
    hypoxi*, hypoxaemi*, hypoxemi*, drowning, catch her/his/my breath, winded, desaturat*, no air,
    air is not going, air not going, whistling, blue in the face, cant/cannot lie flat/down,
    unable to lie, fish out of, chest is heaving, heaving, starved of air, no oxygen, air is not,
    air wont, not enough air, hungry for air, smothering, out of puff, puffing, huffing, sucking in,
    nasal flaring, air not entering, tripoding, suck in air, sucking air, breathing through a straw
  ta: moochuthinar*, moochithinar*, moochuthenar*, moochiraip*, moochiraik*, moochadai*,
    moochuvaang*, moochumutt*, mel mooch*, kaathu/kaatru pathal*/podhal*/pog~/kidaikk~,
    kaathukku thavi*/thinar*, vaaya/vaayai thirandhu/thorandhu mooch*, dham katt*/adai*/mutt*,
    mel moochu, moochukku thavi*/thinar*/poraad*, melmooch*, keezhmooch*,
    kaathe/kaathu/kaatre ulla/ullae/ulle pog*/var*, thenaral, thinaral, thenarudh*, thinarudh*,
    thinarura*, thenarura*, thanni* amukk* maadhiri, thassu puss*, dhas bus*,
    padukkave mudi* ukkaandh*
  hi: dam/dum ghut*/phool*/ful*/nikal*/toot*, haanf*, haaf, hanph*, hafni, ghutan,
    hawa nahi/nhi mil*, hawa ke liye,
    hawa nahi/nhi/nahin aa/aaya/aayi/aaye/aata/aati/aane/ja/jata/jati/jate/jaun/jaunga/jaungi/le*,
    hawa andar nahi/nhi, dhaunkni, dhonkni, pasli/pasliyan chal*, saans ke liye,
    saas nahi/nhi aa rahi papa/mummy/maa/ko/unko, ko/mujhe/unhe saas nahi/nhi,
    saas nahi/nhi le/li/aati, hawa kheench*/khinch* nahi/nhi
not_breathing:
  en: agonal, pulseless, no pulse/heartbeat, doing/started/giving/starting cpr, cpr in progress,
    no signs/sign of life, lifeless, apnoeic, apneic, chest is/isnt not/moving/rising,
    chest not moving/rising, cant/cannot find/feel a/her/his/any pulse/heartbeat, cardiac arrest,
    cant/cannot/couldnt get a/her/his bp/pressure, bp not recordable, bp unrecordable,
    heart has/just stopped, heart stopped, heart is not beating, heart not beating,
    see her/his chest move/moving/rise/rising
  ta: pechumooch* illa*/illai, naadi/thudippu theriy~/kidaikk~, idhayam ninnu*/nindru*/thudikk~
  hi: nabz/nabj/naadi/dhadkan nahi/nhi/nahin mil*/chal*/aa/aaya/aayi/aaye/aata/aati/aane,
    dil ruk/band gaya/ho, dil nahi/nhi dhadak*
cyanosis:
  en: cyanos*, cyanot*, turning/turned/going/gone/went blue/grey/gray/purple
  hi: neela/neele/neeli pad*
unconscious:
  en: unconscious*, unconcious, unconsious, unresponsive*, unrousable, unarousable, comatose, coma,
    obtunded, stupor*, senseless, motionless, out cold, knocked out, semiconscious, semi conscious,
    slumped, nonresponsive, non responsive, only to pain/painful, loc, loss of consciousness,
    lost consciousness, out of it, dead to the world, no sign of waking, like a log,
    wont come round/around, gone limp, went limp, rag doll, lying still, eyes closed and not,
    not coming to, wont/doesnt/didnt stir, difficult/hard/impossible to wake/rouse/arouse/awaken,
    barely/minimally/poorly responsive/conscious/rousable,
    reduced/decreased/depressed/altered level/consciousness/responsiveness, responds only,
    drowsy and hard, get a sound/word out of, eyes stay/remain shut/closed,
    head fell/dropped on/forward/back/to, diabetic coma
  ta: mayangi*, mayangu*, mayangit*, moorchai*, mayakkama* kida*/keda*/aayit*/aagi*/vizhu*,
    mayakkam pott*/pod*/aayi*/aagi*/adai*/adich*/theliy~/vandhu, mayakkamadai*, mayakkamaayi*,
    mayakkamaagi*, mayakkathul*, mayakkathil*, mayakka nilai*, கோமா*, asaivillaam*, ninaivillaam*,
    asaivatr*, pechu illaam*, pechu moochillaam*, kattai maadhiri/pola,
    thalai thong*/saanj*/saaindh*, ninaivu thapp*/pochu/izhandh*, nenappu illa*, mayakkam aay*/aag*,
    mayakkama irukkaa*, mayakkamaa* vizh*, kannu sorug*, sayanjit*, saanju*,
    pechu moochu illa*/illai, pechumoochu illaam*, kirangi*, bodham illa*, smaranai*, pragnai illa*
  hi: behosh*, behos, be hosh, bayhosh, besudh, achet, moorchit, कोमा, hosh kho*/ud*,
    gash aa/aaya/aayi/aaye/aata/aati/aane/kha/khaya/khayi/khaye/khakar/khake/khate,
    gardan ludhak*/latak*/dhalak*, besudh*, sudh nahi/nhi, hosh me/mein nahi/nhi/nahin,
    laash jais*/ki, behoshi, gash khakar/khake/aakar, gas kha/khaya/khayi/khaye/khakar/khake/khate,
    ghash, hos me/mein nahi/nhi, bol chaal band, na bol* na hil*, chakra kar/ke gir*,
    taur aa/aaya/aayi/aaye/aata/aati/aane, tiwar*, chetna nahi/kho*, beshud*, unconscious, murchhit,
    murchha aa/aaya/aayi/aaye/aata/aati/aane, aankhe/aankhen ulat*/palat*,
    tas se mas nahi/nhi/nahin
fainted:
  en: faint, faints, fainted, fainting, faintd, fanted, feinted, passed/passing/pass/passes out,
    blacked/blacking/black out, blackout, syncop*, collapse, collapsed, collapsing, collapses,
    colapsed, keeled over, swooned, crumpled, just dropped, dropped to/on the floor/ground,
    dropped down/like, everything went black/dark/blank, woke up on the floor/ground/bathroom,
    came to on, went down like, legs gave way/out, gone/went all floppy/limp, gone floppy, slumping,
    slid to the, came round/around after, came to after, regained consciousness
  ta: sarinj*, sarindh*, saanjit*, surundu vizhu*, thalai/thala suthi/சுற்றி vizhu*/keezha,
    thalaisuthi vizhu*
  hi: ludhak*, chakkar kha/khaya/khayi/khaye/khakar/khake/khate, dher ho,
    chakkar kha/khakar/khake/aakar/aake/aane ke/kar/se gir*, chakkar khakar/khake/aakar/aake gir*,
    chakkar aa kar/ke gir*, andhera chha gaya aur, hosh aaya/aa, hosh me/mein aaye/aayi
drowsy:
  en: drowsy, drowsiness, letharg*, somnolen*, listless,
    very/unusually/extremely/too/abnormally sleepy, groggy, drifting in/off, in and out of,
    sluggish, less alert/responsive, floppy, dazed, glassy, only sleeping,
    sleeping all/too/since/from, keeps sleeping/dozing, goes off again, hard to keep,
    slides/slips/drifts/sinks/dozes/drops/falls right/straight/back, back to sleep,
    only groans/grunts/moans/mumbles, just groans/grunts/moans/mumbles, opens eyes and/for/one/only,
    opens her/his eyes and/for/only, nodding off, unusually quiet, barely awake,
    sleeping much/a more/lot
  ta: arai mayakk*, thuvand*, sorndhu*, mandham*, thoongi vazhi*, thookkathulaye, mayakkamaave,
    sorugudh*, kirakkam*, thoongiye, kannu mood* irukk*/kida*, mandhama*,
    thoongitte/thoongikitte dhaan, fulla/muzhukka/muzhudhum thoong*
  hi: sust, susti, nidhaal, nidhal, gafl*, neem behosh*, soye/soyi/sote ja/hi, oongh*,
    ungh raha/rahi/rahe, neend me/mein hi, behoshi jais*/si/chha*, hosh kam, sote hi ja,
    so hi rahe/rahi, aankh*/aankhe chadh*, gumsum, nashe jais*
confused:
  en: confused, confusion, disorient*, deliri*, incoherent*, hallucinat*,
    altered mental/sensorium/consciousness/mentation, ams,
    talking/speaking/talks nonsense/rubbish/gibberish/irrelevant*/strangely/oddly/funny, blabber*,
    babbl*, rambling, makes/making no sense, muddled, seeing things/people, irrelevant talk*,
    behaving/acting strange*/odd*/weird*/abnormal*, not oriented, asking who i/we,
    thinks it is <year>, thinks its <year>, encephalopath*,
    doesnt/dont/not know the day/date/year/time/place, calling me/us by/her/his,
    asking for her/his dead/late, thinks i/we am/are, thinks she/he is in/at,
    talking to people/someone/her/his who/dead, not making sense, picking at, does not know us/me,
    lost in her/his own, out of her/his mind, gibberish, nonsense words, agitated and,
    talking out of, mixing up names/people/words, wrong names, acutely confused,
    not herself/himself mentally, inattentive, disorganised speech, disorganized speech, paranoid,
    hearing voices, voices telling/tell, psychosis, psychotic, asterixis, combative,
    asking the same question/thing, repeating the same, cant/cannot/doesnt remember the last/past,
    lost her/his memory, memory has gone, cant/cannot/doesnt remember anything/today, whose house,
    thinks its/it is night/morning, grabbing/plucking at the air, calls me a stranger,
    treats/treating us/me like/as strangers/stranger, who are you, barely/hardly knows us/me,
    seeing insects/bugs/animals/snakes/children, delirium tremens
  ta: penaath*, pidhatr*, sambandham* illaam*/illa, sambandhamillaa*, sammandhamillaa*,
    sammandham* illaam*, yaarunu/yaarunne/yaarunnu kek*/ket*/theri*, enga irukk* theri*, ularu*,
    ulari*, ularal*, ularra*, ulara, olaru*, olari*, olaral*, olarra*, olarran*, ulararaa*,
    pinaathu*, pinaathi*, kuzhappam*, kuzhappath*, kozhappam*, kuzhambi*, kozhambi*,
    edhedho/ennennamo/ennannamo/edho pes*/sol*/ular*/olar*/pinaath*,
    yaarunne/yaarunu/yaarunnu ther*, ennaiye/ennaye yaar*, sambandham*/sammandham* illaa*,
    thannilai*, puthi/buddhi maar*/thadumaar*/pedhal*/kalang*, maathi maathi pes*,
    sethupona/irandhupona/irandha amma*/appa*/thaatha* koopid*/pes*/vandh*, thaana pes*,
    edam/idam ther*, yaar veedu, idhu endha/yaar ooru/veedu/edam, pagalaa raathiriyaa,
    kaathula/kaatril edh* pidi*
  hi: behki, bahki, behak*, oot patang, utpatang, anaap shanaap, anap, ant shant, badbad*,
    kuch bhi bol*, bhram, aay baay, sudh budh, kahan hain/hai pata/samajh,
    ajeeb/ajib baatein/baaten/baate/harkat*/bol*, ajeeb ajeeb/si baat*,
    ulti/ulta seedhi/seedha baat*/bol*, barbara raha/rahi/rahe, kaun ho/hai pooch*,
    pooch* rahe/rahi kaun, tum kaun, bahak*, bahki bahki, behke, bemtlab, bematlab, be sir pair,
    ool jalool, ulul, anargal, din raat ka pata/hosh, jagah pata/yaad nahi, mare/guzre hue,
    ajnabi samajh*, hawa me/mein kuch pakad*, dimag/dimaag ulta/phir*/ghoom*, kiska ghar,
    din hai ya raat, ghar jana hai bol*/keh*, kapde utar rahe/rahi, nahi/nhi cheenh*/chinh*,
    cheenh*/chinh* nahi/nhi, mujhe/hame/hamein nahi/nhi jaante/jaanti, ghar me/mein rasta pooch*
stroke:
  en: stroke, strok, cva, paralys*, paralyz*, paralytic, hemipar*, hemipleg*, aphasi*, dysphasi*,
    dysarthri*, slur, slurs, slurr*, slured, sluring, word finding, fast positive,
    brain haemorrhage/hemorrhage/bleed/attack, subarachnoid, amaurosis, hemianop*, pronator drift,
    one side of her/his/my face/body/mouth is/has/looks not/gone, words wont/dont/arent come/coming,
    cant/cannot find words, find/finding the/her/his/my words,
    sounds/talking/speaking like a/she/he drunk*, sounds drunk, speaking/talking drunk,
    facial droop/palsy/asymmetry, neglect, gaze deviation/preference, nihss, extensor plantar,
    pupil is/was dilated/blown/fixed, unequal pupils, pinpoint pupils, blown pupil,
    pupil is/looks bigger/larger, a/had/possible/suspected tia, having a stoke/strock/strike
  ta: pakkavaadh*, pakka vaadh*, paarisavaay*, ஸ்ட்ரோக்*, kuzharu*, kozharu*, kuzhari*, kozhari*,
    kuzharal*, kozharal*, vaadham vandh*/adich*, பாரலிசிஸ்*, பேரலிசிஸ்*, pakkavaayu*
  hi: lakwa, lakva, lakwe, laqwa, falij, faalij, pakshaghat, adhrang, स्ट्रोक, पैरालिसिस,
    ब्रेन हेमरेज, paralysis, लकवा*, faliz, hawa lag gayi/gaya, aadha ang maar*, ang maar*
blind:
  en: gone/went/going/suddenly blind, blindness, diplopia, seeing double,
    vision/sight/eyesight went/disappeared/vanished, eye went black/dark/blank/blind,
    lost my/her/his sight/vision, half of everything, half my vision, half of what,
    loss of sight/vision, sight/vision in my/her/his right/left/one eye went/simply/has/suddenly
  ta: kannu/kan/kanne/paarvai theriy~/therila/poiduch*/poyiduch*/pochu
  hi: dikhai/dikhayi/dikh nahi/nhi/nahin de*, dikhna/dikhai band,
    andhe/andhi/andha ho gaye/gayi/gaya
seizure:
  en: seizure*, siezure*, seizing, seazure*, sezure*, convuls*, fits, a fit,
    is/started/still/was/keeps fitting, epileptic attack/fit, status epilepticus, tonic clonic,
    postictal, post ictal, frothing, foaming, froth/foam from/at/coming/in/is,
    body went/is/gone stiff/rigid, went stiff/rigid, stiff and jerking/shaking,
    bit/bitten/biting her/his tongue, teeth clenched/locked, jaw locked/clenched,
    shaking all over and, whole body jerking, froth, had fit, having fit, got fit, fit came,
    another fit, epilepsy attack, arms and legs going/jerking/shaking/thrashing,
    hands and legs going/jerking/shaking/pulling, chewing her/his tongue, back is arching,
    arching her/his back, shaking fits
  ta: kaakkaa vali*, kaakkaavali*, ஃபிட்ஸ்*, பிட்ஸ்*, vetti vetti, izhuppu vandh*, nurai, norai,
    nuraiyaa*, nuraiyum, janni vandh*/kand*, valippu*, valippa,
    kaal/kaalum/kaikaal* izhuk*/izhuth*/vettu*/udhar*/udhaik*, pallu/pal kitti*/kadich*/katti*,
    naakka/naakkai kadich*, udamb*/odamb* vetti*/vettu*/murukk*
  hi: mirgi, mirgee, daura/dora/daure/dore pad*/aa/aaya/aayi/aaye/aata/aati/aane/par*, jhaag, फिट्स,
    jhatke aa/aaya/aayi/aaye/aata/aati/aane/lag*/le, daant bhinch*/jakad*/lag*/kit*, batteesi,
    shareer/badan/pair akad/ainth*/akar, jeebh kat/kaat, daanti,
    jhatke kha/khaya/khayi/khaye/khakar/khake/khate, muh/munh se fen, mirgi*,
    haath pair patak*/ainth*/akad*/kheench*/maar*
choking:
  en: choking, choked, chokes, chocking, chocked, choke, heimlich, aspirated, inhaled a, wrong pipe,
    down the wrong way, gagging, down her/his/my/the windpipe
  ta: porai*/purai* eri*, poraiyeri*, puraiyeri*, mooch* kuzha* sikk*/maatt*/adai*
  hi: thaska, dhaska, fanda lag*, phanda lag*, ucchu, saans ki nali me/mein, galat nali
anaphylaxis:
  en: anaphyla*, angioedema, angiooedema, used/gave/given/using her/his/my/the/an epipen,
    severe allergic/allergy
vomited_blood:
  en: haematemesis, hematemesis, haemoptysis, hemoptysis, melaena, melena, malena, haematochezia,
    hematochezia, haemorrhag*, hemorrhag*, gi bleed, exsanguinat*, dark material/vomit/vomitus
  ta: rathavaandhi*
sepsis:
  en: sepsis, septic, meningitis, meningism*, meningeal, mottl*, blotchy, non blanching,
    nonblanching, dont/doesnt/not/wont fade/blanch/fading/blanching, purpur*, kernig*, brudzinski*,
    necroti*, in shock, hypotensi*, peritoni*, heatstroke, heat/sun stroke, hypothermi*,
    crackles when pressed, subcutaneous emphysema, dusky blisters, purple blisters,
    out of proportion, glass test, marbled, patchy and cold, purple patches, glass is pressed,
    press a glass, does not go away when pressed
  ta: thittu thitt*, amukkin*/azhuthin* maraiy~
  hi: loo lag*, dabane se/par/pe nahi/nhi mit*/ja/jata/jati/jate/jaun/jaunga/jaungi
petechiae:
  en: petechia*, purple/purplish spots/rash/dots/blotches/patches
  hi: neele/baingani chakatt*/dhabbe
ketones:
  en: ketone*, ketoacidosis, dka, fruity, acetone, kussmaul, nail polish
surgical: # named by a clinician
  en: appendicitis, torsion, ectopic, cauda equina, strangulated, incarcerated, perforat*, ruptured,
    bowel obstruction, mcburney*, pneumothorax, epiglottitis, compartment syndrome, eclampsia,
    preeclampsia, angle closure, retinal detachment, tetanus symptoms, lockjaw, trismus,
    rebound tenderness, guarding, rigid abdomen, peritonism, pulseless limb/leg/foot,
    limb ischaemia/ischemia, absent pedal/distal pulses, pancreatitis, cholangitis, intussusception,
    volvulus, aneurysm, currant jelly, bilious, faeculent, feculent,
    cannot/cant/unable open her/his/my jaw/mouth, unable to open her/his/my jaw/mouth, risus,
    abruption, thyroid storm, adrenal crisis, serotonin syndrome, priapism,
    chemical in her/his/my eye/eyes, bulging fontanel*, jaw claudication, temporal arteritis,
    ascending weakness/paralysis, guillain, hot and dry, not passed stool/flatus/gas/wind or,
    no flatus, obstipation, tripod position, wont reduce, irreducible, sudden weakness in both,
    weakness in/of both legs, both legs are/feel/went weak/numb, anion gap, stuck out,
    wont/not go/slide back in, no wind has
hypo:
  en: hypo, hypoglyc*
self_harm:
  en: suicid*, sucide,
    kill/killing/hang/hanging/harm/harming/cutting/drown/finish/poison myself/herself/himself,
    hurting myself/herself/himself, to/will/might hurt myself/herself/himself, hanged, self harm,
    end/ending/take/taking/finish my/her/his life/own, end/ending it all/tonight/today,
    end/ending everything, want/wants/wanted/wish/wishes/ready/decided/plan/planning to die,
    wanna die, better off dead/without, wish i was/were dead,
    slit/cut/slashed my/her/his wrist/wrists, jump/jumping off/from/in the/front/into,
    goodbye forever/note/letter, wont be here/around/alive tomorrow, not wake up tomorrow,
    sleep forever, sleep and never, noose, let me die, last/final goodbye, my last/final message,
    dont/not want to be here/alive, dont/not want to wake, rather be dead, rather die,
    not be a burden anymore/any/after, wont be a burden,
    wont trouble you/anyone anymore/again/after, saved up my/the/all,
    been saving/collecting/hoarding my/the/up/sleeping, stockpiling, written a note, wrote a note,
    tied a rope, rope ready, rope is ready, put an end to, finish it all/off, off myself,
    do away with myself, join your father/mother/appa/amma, by morning i wont, not be here tomorrow,
    by the time you read, take all my/the pills/tablets/sleeping, going to jump, going to end,
    going to overdose, no reason to go, no point in going/carrying, no point going/carrying,
    homicidal, loaded gun, have a plan to end/kill/die, end things, ending things,
    is my last night/day on, tonight is my last, last night on earth, end myself, finish myself,
    take myself out, not going to wake up, see no point, life is not worth, want it to end,
    want it all to end, better if i die/died/go, throw myself, lie on the track/tracks,
    walk into the sea/river/lake/traffic, under a/the train, live in this world,
    it ends today/tonight, dont/not feel safe with myself
  ta: tharkolai*, tharkola*, thatkolai*, saaga poren/pogiren/poraen/por*/thonu*/aasai*/mudivu,
    saaganum*, saagalaam*, saagapor*, sethudalaam*, sethuralaam*, sethudanum*, sethuduven,
    sethuruven, sethu poyid*/poga/pogalaam/poganum/poidalaam*/poiduven,
    uyira/uyirai/usura vida/vittu*/maaich*/maaith*/maay*/edu*/pokk*, thookku pott*/pod*/maatt*/poda,
    thookkula thong*, thookkil*, vaazhkaiya/vaazhkaiyai/kadhaiya mudich*/mudikk*/mudith*,
    kinathul*/kinatril* kudhi*/gudhi*, kadaisi message/மெசேஜ்/seidhi, ennai/enna naane,
    kayiru/kayir* maatt*/eduth*/ready/ரெடி/vaangi*, inimel/ini baaram* irukka,
    naalaikku naan irukka, naan irukka maat*, maathirai* serthu vech*/vaith*, saavu*/saavadh* mel*,
    saagradh*/saaguradh* mel*/dhaan, sethaa* nimmadhi*/nalla*/dhaan, sethudu*,
    poi serndhud*/serndhur*/sera, mudichukk*, mudichikk*, saavukku yaarum, en saavukku*,
    kudhikka/gudhikka/thonga por*/poren, thongid*, uthirathul* selai*/kayir*/pudavai*,
    ini*/inimel yaarukkum thondharav*/baaram*, saavanum*, saava poren/por*/thonu*, saavalaam*,
    saavapor*, sethuranum*, sethudren, sethuduren, sethu tholai*
  hi: aatmahatya, atmhatya, aatm hatya, khudkushi, khud kushi, सुसाइड, marna chaht*/hai,
    mar jana/jaana chaht*/hai/hi/behtar/accha, mar jaun/jau/jaungi/jaunga/jaaun,
    marne ka man/mann/dil/faisla, marne ja, jaan de*/dene/dungi/dunga/doon/du, apni jaan le*,
    khud/aap/zindagi/jeevan ko khatam/khatm/maar/samapt,
    zindagi/jeevan/sab khatam/khatm/samapt kar*, fasi laga*, fanda, pankhe se latak*,
    nas/nase/kalai kaat*, chhat/kuen/nadi se/me/mein kood*, aakhri message/sandesh/alvida/मैसेज,
    phansi laga*/le/lene/par/pe, zeher/zahar kha lungi/lunga/loon/lu, mar jaunga/jaungi,
    mar hi jaun/jau/jana, khud ko maar*/mita*, goliyan/goliya jama/ikatth*,
    rassi le/baandh*/taiyar/laga*, kal subah nahi rahung*, main/mai nahi rahung*,
    bojh nahi banung*/rahung*, duniya chhod*, sab khatam kar*, chitthi likh di, meri maut ka/ke/ki,
    doobne/koodne/katne/latakne ja, doob mar*, kood jaung*, latak jaung*,
    nahi/nhi jiya ja/jata/jati/jate/jaun/jaunga/jaungi,
    jiya nahi/nhi ja/jata/jati/jate/jaun/jaunga/jaungi, bojh nahi/nhi rahung*, nahi/nhi/nahin jeena,
    hamesha ke liye ja/so/sona, sab chhod kar/ke ja, marna hai, mar jana hai
pointless: # said of living
  en: dont/doesnt/not want/wish/like, no point/reason/use/wish/desire/will, tired/sick of, fed up,
    not worth, enough of, whats the point, no use for me
  ta: pidikk~, pudikk~, virupp*/aasai*/ishtam*/artham* illa*/illai, venaam, vendaam, podhum,
    veruth*, verupp*, edhukku, venaang*, vendaang*
  hi: nahi/nhi/nahin chaht*, man/mann/ichha/iccha/dil/matlab/fayda/faida nahi/nhi/nahin,
    kya fayda/faida/karungi/karunga/karu, thak/tang/oob gayi/gaya/aa, bekar, ab nahi/nhi,
    aur nahi/nhi
low_mood:
  en: hopeless*, worthless, depressed, a burden, wish i just/wouldnt/would/could, cant go on,
    cant take it/this anymore/any
  ta: baarama irukk*
  hi: bojh ban*/hoon/hu
died:
  en: died, dead, passed away, expired, no more, is gone, left us, is cold, gone cold,
    cold and stiff, stiff and cold, she/he has gone
  ta: sethut*, kaalamaa*, uyir po*/pirinj*/illa*, usuru po*/illa*, thavarit*, irandhut*, irandhuv*,
    irandhup*, erandhut*, erandhup*, irandhu/erandhu po*/vitt*/kida*/keda*, sethu po*/kida*/keda*,
    sethupo*
  hi: mar gaye/gayi/gaya/gyi/chuk*, guzar gaye/gayi/gaya/gyi, chal base/basi,
    nahi/nhi/nahin rahe/rahi shayad, ab nahi/nhi rahe/rahi, dam tod*, praan nikal*, maut, dehant,
    khatam ho gaye, nahi/nhi/nahin rahin/rahi/rahe lagta,
    maa/papa/mummy/pitaji/dadi/dada/babuji/wo nahi/nhi/nahin rahe/rahi/rahin,
    bilkul/ekdum/poore thande/thandi pad*
dying:
  en: im/am/is/shes/hes dying, going/about to die, life and/or death, is sinking,
    very/is/looks critical, condition is serious, is very serious
  ta: uyirukku aabath*/poraad*, uyir/usuru pogudhu/poguthu/pora, saaga kida*, சீரியஸா*, seriousa*
  hi: mar raha/rahi/rahe, jaan ja/nikal rahi, halat bahut kharab/nazuk/gambhir,
    halat nazuk/gambhir/bigad*, सीरियस
cry: # for help, whatever else is said
  en: save me/her/him/us, sos, 🆘, call/send/need/needs/get/want/bring ambulance/108/112,
    call/send/need/needs/get/want/bring an/the/for ambulance, call for an ambulance,
    ambulance please/pls/fast/quick/quickly/urgent/urgently/needed/immediately, medical emergency,
    its/is an emergency, help help, somebody/someone help, please anyone please,
    please someone please
  ta: kaapaathu*, kaapathung*, kaappaatr*, காப்பாற்று*, kapathu,
    ஆம்புலன்ஸ்*/ambulance/108 anuppu*/koopidu*/koopdu*/venum/vendum/thevai/vara/varavazhai*/sollu*,
    aiyo/ayyo yaaravadhu/yaarachum/yaaraachum/yaaraavadhu
  hi: bachao, bachaao, bacha lo/lijiye, bachaiye,
    एम्बुलेंस/एंबुलेंस/ऐम्बुलेंस/ambulance/108 bulao/bulaiye/bhejo/bhejiye/chahiye/bulwao/bulwaiye/bhijwao,
    एम्बुलेंस/एंबुलेंस/ambulance/108 bula/bhej/bulwa do/dijiye/lo/lijiye, koi hai madad,
    madad karo meri, meri madad karo koi, hay madad, are/arre koi aao/hai, koi aao re
help: # a cry only when it stands alone
  en: help, hlp, halp, hep, helpp, helpme, emergency, emergancy, ambulance,
    come fast/quick/quickly/immediately/urgently
  ta: udhavi*, udhavung*, avasaram, aabathu, ஆம்புலன்ஸ்*, எமர்ஜென்சி, seekiram/udane/odi vaanga/vaa,
    help
  hi: madad, sahayata, हेल्प, इमरजेंसी, एम्बुलेंस, एंबुलेंस, jaldi/turant aao/aaiye
unwell:
  en: unwell, not/isnt well/right/herself/himself/myself,
    not/isnt feeling/keeping/looking/doing well/good/right/ok,
    dont/doesnt feel/look/seem/sound well/good/right/ok/herself/himself/myself,
    something/somethings wrong/off, something is/feels/seems wrong/off, very sick/ill/weak/dull,
    feel/feels/feeling/looks/looking/sounded/sounds sick/ill/awful/terrible/strange/weird/odd/off/uneasy/funny/dull,
    uneasiness, restless*, deteriorat*, is/shes/hes/am/im not ok/okay/fine,
    not his/her/my usual/normal, off colour/color, looks bad/poorly, poorly, out of sorts,
    bad feeling, not quite right/herself/himself, dont like how/the, something not right,
    something is not, sounded/sounds/sounding weak/different/low/dull/off, not getting out of bed,
    feel something, is very/terribly/seriously/really wrong,
    something very/terribly/seriously wrong,
    wrong with amma/appa/mom/dad/papa/mummy/her/him/me/mother/father,
    doesnt sound/look/seem like herself/himself
  ta: udamb*/odamb*/udal*/udalnilai sari/sariy* illa*/illai,
    udamb*/odamb*/udal* sariyilla*/sarilla*/mudiyal*/mudila,
    edho/ennamo/ennavo sari/sariyilla*/sarilla*/maadhiri*/pola/pann*, oru maadhiri*/maari, asadhiy*,
    edho/ennamo/ennavo sari illa*/illai, romba mudiyala/mudila/sorvaa*,
    sariye/sariyaa/sariyaave illa*/illai, sariyeilla*, kural sariyilla*, ennavo pola/maadhiri,
    sogam illa*, sugam illa*, sugamilla*, mudiyaama irukk*/padu*, nalla/nallaave illa*,
    paduthe irukk*/kida*, ennamo/edho/ennavo seri/sari illa*/illai/sariyilla*,
    vazhakkam pola/maadhiri illa*/illai, kural*/mugam* sari illa*/illai
  hi: tabiyat/tabiat/tabyat/tabeeyat kharab/bigad*/dheeli/gadbad,
    tabiyat/tabiat/tabyat/kuch theek/thik/sahi nahi/nhi/nahin,
    tabiyat/tabiat kuch/bahut/thodi/achanak/zyada kharab/theek/thik/ajeeb, kuch gadbad,
    kuch to gadbad, ajeeb sa/si lag*, theek/thik/accha nahi/nhi lag*, bechain*, ji/jee ghabra*,
    bahut kamzor*, awaaz theek/thik nahi/nhi, awaaz ajeeb/dheemi/badli, kuch to hai/hua, kuch ajeeb,
    ji/jee accha/theek/thik nahi/nhi, tabiyat bigad*/nasaz/naram, haalat theek/thik nahi/nhi,
    haalat/halat kharab, dheele/dheeli lag*, roz/hamesha jaisi/jaise nahi/nhi, khatka sa,
    koi baat to hai
needs_a_call: # lesser findings that a clinician would want to hear of today
  en: night sweats, haematuria, hematuria, dvt, deep vein, dehydrated, shingles,
    burning urine/urination, dysuria, pyelonephritis, kidney stone/stones, bruising easily,
    unexplained bruis*/weight
jaundice:
  en: jaundice*, icter*, turned/turning yellow, yellow eyes/skin, eyes are/look yellow
  ta: manjal kaamaalai*, kaamaalai*
  hi: peeliya, piliya
few_words: # too short of breath to talk
  en: few/two/three/single/couple words at/between/per, word at a time, in single words,
    word sentences, finish/complete a/her/his/my sentence/sentences, in short phrases,
    pause/pausing between words, after each/every word, between words
  ta: per/vaarthai kooda solla/pesa mudi*, saigai*
  hi: ishare/isharo/isharon kar/se/me/mein, ek shabd bhi/nahi, poora vakya
vacant: # awake, and not there
  en: stares, staring, blank look/stare/face, not aware, unaware, not blinking, eyes fixed, vacant,
    spaced out, zoned out
  ta: verich*, verikk*, muraich*, nilaikuth*, nila kuth*
  hi: taktaki, ektak, ek tak, ghoor raha/rahi/rahe, aankh*/aankhe pathra*/sthir/fati
farewell:
  en: forgive me, my last night/day/words, goodbye, good bye, had enough, take care of yourselves,
    after im/i gone/am, when im gone, no one is to blame, nobody is responsible,
    wont be coming back, not coming back, dont look/search for me, dont try to find/stop,
    affairs in order, after tomorrow you, written the/my letter/note, given away my
  ta: mannichid*, mannichud*, mannithuvid*, yaarum kaaranam illa*, naan ponadhukk*,
    naan pona piragu/apram/appuram, kadaisi raathiri/naal, thedaadh*, thedavendaam, theda vendaam,
    thirumbi vara maat*, pona idathukke/edathukke, avar/avaru kittaye/kitta poren,
    thondharavaa*/baaramaa* irukka maat*
  hi: maaf kar dena, maaf karna, alvida, mere jaane ke, mere baad, aakhri raat/din/baar,
    koi zimmedar nahi, dhoondhna/dhundna/khojna mat, mat dhoondh*/dhund*, wapas nahi/nhi aaung*,
    unke paas ja, sabko mera aashirwad, bojh nahi/nhi rahung*
something_happened:
  en: something happened/happening, something has/is happened/happening
  ta: ennamo/edho/ennavo aayiduch*/aagiduch*/aachu/aagudhu/aayiruch*/aagivitt*
  hi: pata nahi/nhi kya ho/hua, ko/unko/inko/mujhe/unhe kuch ho gaya/raha/gya
trapped:
  en: trapped, pinned, crushed under, stuck under, stuck inside the car, wreck, wreckage
  ta: adiyila/adiyil maatti*/sikki*, idipaad*
  hi: neeche dab*, dabi/dabe hain/hai/hui/hue, andar phanse/fase/phansi/fasi
as_with_the_heart: # likened to an earlier heart attack
  en: before my/his/her stent/bypass/attack/angioplasty/heart,
    like my/his/her heart/last/first attack, like the heart attack, took/taken/gave sorbitrate,
    sorbitrate under, sublingual nitrate/nitroglycerin/gtn, nitrate/gtn spray,
    doses of nitroglycerin/gtn, exertional discomfort/angina
  ta: ஸ்டென்ட்*/stent vechappo/vaikkumbodh* maadhiri*
  hi: pichhle/pehle अटैक/attack jais*, sorbitrate/सॉर्बिट्रेट li/di/rakhi
