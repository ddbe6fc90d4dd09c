# States that one word or a fixed phrase names outright.
chest_pain:
  en: chestpain, angina, anginal, cp
  ta: nenjuvali*, nenjivali*, nenjvali*, maarvali*, maarbuvali*, nenjadai*,
    nenju/nenjula/maaru vazhi/vazhikk*, nenjuvazhi*
heart_attack:
  en: heart/hart/cardiac attack/atack/attak/attck/arrest, heartattack, myocardial infarct*, stemi,
    nstemi, acute coronary, st elevation/elevations, st segment elevation,
    having/getting/got an attack, aortic dissection, pulmonary embolism/oedema/edema, tamponade,
    ventricular tachycardia/fibrillation, complete heart block, elevated/raised troponin,
    troponin is/was elevated/raised/positive
  ta: maaradaip*, maradaip*, attack vandh*/maadhiri, அட்டாக்கு, அட்டாக்னு, ஹார்ட்* அட்டாக்*,
    அட்டாக் vandh*/maadhiri*/pola, ஹார்ட்அட்டாக்*
  hi: dil ka daura/dora, अटैक, hridayaghat, attack aa*/pad*/aaya
breathless:
  en: breathless*, brethless*, short/out of breath, sob, dyspn*, gasp*, suffocat*, panting,
    air hunger, stridor*, tachypn*, orthopn*, accessory muscle/muscles, retractions, silent chest,
    hypoxi*, hypoxaemi*, hypoxemi*, drowning, catch her/his/my breath, winded, desaturat*, no air,
    air is not going, air not going
  ta: moochuthinar*, moochithinar*, moochuthenar*, moochiraip*, moochiraik*, moochadai*,
    moochuvaang*, moochumutt*, mel mooch*
  hi: dam/dum ghut*/phool*/ful*/nikal*/toot*, haanf*, haaf, hanph*, hafni, ghutan,
    hawa nahi/nhi mil*
not_breathing:
  en: agonal, pulseless, no pulse/heartbeat, doing/started/giving/starting cpr, cpr in progress,
    no signs/sign of life, lifeless, apnoeic, apneic
  ta: pechu mooch*, pechumooch*, mooch* pech*
cyanosis:
  en: cyanos*, cyanot*, turning/turned/going/gone/went blue/grey/gray/purple
  hi: neela/neele/neeli pad*
unconscious:
  en: unconscious*, unconcious, unconsious, unresponsive*, unrousable, unarousable, comatose, coma,
    obtunded, stupor*, senseless, motionless, out cold, knocked out, semiconscious, semi conscious,
    slumped, nonresponsive, non responsive, only to pain/painful, loc
  ta: mayangi*, mayangu*, mayangit*, moorchai*, mayakkama* kida*/keda*/aayit*/aagi*/vizhu*,
    mayakkam pott*/pod*/aayi*/aagi*/adai*/adich*/theliy~/vandhu, mayakkamadai*, mayakkamaayi*,
    mayakkamaagi*, mayakkathul*, mayakkathil*, mayakka nilai*, கோமா*, asaivillaam*, ninaivillaam*,
    asaivatr*
  hi: behosh*, behos, be hosh, bayhosh, besudh, achet, murchh*, moorchit, कोमा, hosh kho*/ud*,
    gash aa*/kha*
fainted:
  en: faint, faints, fainted, fainting, faintd, fanted, feinted, passed/passing/pass/passes out,
    blacked/blacking/black out, blackout, syncop*, collapse, collapsed, collapsing, collapses,
    colapsed, keeled over, swooned, crumpled
  ta: sarinj*, sarindh*, saanjit*, surundu vizhu*
  hi: ludhak*, chakkar kha*, dher ho
drowsy:
  en: drowsy, drowsiness, letharg*, somnolen*, listless,
    very/unusually/extremely/too/abnormally sleepy, groggy, drifting in/off, in and out of,
    sluggish, less alert/responsive, floppy, dazed, glassy, only sleeping,
    sleeping all/too/since/from, keeps sleeping/dozing, goes off again, hard to keep
  ta: arai mayakk*, thoongitte, thoongikitte, thuvand*, sorndhu*, mandham*
  hi: sust, susti, nidhaal, nidhal, gafl*, neem behosh*, soye/soyi/sote ja/hi
confused:
  en: confused, confusion, disorient*, deliri*, incoherent*, hallucinat*,
    altered mental/sensorium/consciousness/mentation, ams,
    talking/speaking/talks nonsense/rubbish/gibberish/irrelevant*/strangely/oddly/funny, blabber*,
    babbl*, rambling, makes/making no sense, muddled, seeing things/people, irrelevant talk*,
    behaving/acting strange*/odd*/weird*/abnormal*, not oriented, asking who i/we,
    thinks it is <year>, thinks its <year>, encephalopath*
  ta: penaath*, pidhatr*, sambandham* illaam*/illa, sambandhamillaa*, sammandhamillaa*,
    sammandham* illaam*, yaarunu/yaarunne/yaarunnu kek*/ket*/theri*, enga irukk* theri*, ularu*,
    ulari*, ularal*, ularra*, ulara, olaru*, olari*, olaral*, olarra*, olarran*, ulararaa*,
    pinaathu*, pinaathi*, kuzhappam*, kuzhappath*, kozhappam*, kuzhambi*, kozhambi*,
    edhedho/ennennamo/ennannamo/edho pes*/sol*/ular*/olar*/pinaath*
  hi: behki, bahki, behak*, oot patang, utpatang, anaap shanaap, anap, ant shant, badbad*,
    kuch bhi bol*, bhram, aay baay, sudh budh, kahan hain/hai pata/samajh,
    ajeeb/ajib baatein/baaten/baate/harkat*/bol*, ajeeb ajeeb/si baat*,
    ulti/ulta seedhi/seedha baat*/bol*, barbara raha/rahi/rahe
stroke:
  en: stroke, strok, tia, cva, paralys*, paralyz*, paralytic, hemipar*, hemipleg*, aphasi*,
    dysphasi*, dysarthri*, slur, slurs, slurr*, slured, sluring, word finding, fast positive,
    brain haemorrhage/hemorrhage/bleed/attack, subarachnoid, amaurosis, hemianop*, pronator drift
  ta: pakkavaadh*, pakka vaadh*, paarisavaay*, ஸ்ட்ரோக்*, kuzharu*, kozharu*, kuzhari*, kozhari*,
    kuzharal*, kozharal*
  hi: lakwa, lakva, lakwe, laqwa, falij, faalij, pakshaghat, adhrang, स्ट्रोक, पैरालिसिस,
    ब्रेन हेमरेज
blind:
  en: gone/went/going/suddenly blind, blindness, diplopia, seeing double
seizure:
  en: seizure*, siezure*, seizing, seazure*, sezure*, convuls*, fits, a fit,
    is/started/still/was/keeps fitting, epileptic attack/fit, status epilepticus, tonic clonic,
    postictal, post ictal, frothing, foaming, froth/foam from/at/coming/in/is
  ta: kaakkaa vali*, kaakkaavali*, ஃபிட்ஸ்*, பிட்ஸ்*, vetti vetti, izhuppu vandh*, nurai, norai,
    nuraiyaa*, nuraiyum, janni vandh*/kand*, valippu*, valippa
  hi: mirgi, mirgee, daura/dora/daure/dore pad*/aa*/aaya/par*, jhaag, फिट्स, jhatke aa*/lag*/le,
    daant bhinch*/jakad*/lag*/kit*, batteesi
choking:
  en: choking, choked, chokes, chocking, chocked, choke, heimlich, aspirated, inhaled a
  ta: porai*/purai* eri*, poraiyeri*, puraiyeri*
anaphylaxis:
  en: anaphyla*, angioedema, angiooedema, used/gave/given/using her/his/my/the/an epipen,
    severe allergic/allergy
vomited_blood:
  en: haematemesis, hematemesis, haemoptysis, hemoptysis, melaena, melena, malena, haematochezia,
    hematochezia, haemorrhag*, hemorrhag*, gi bleed, exsanguinat*
  ta: rathavaandhi*
sepsis:
  en: sepsis, septic, meningitis, meningism*, meningeal, mottl*, blotchy, non blanching,
    nonblanching, dont/doesnt/not/wont fade/blanch/fading/blanching, purpur*, kernig*, brudzinski*,
    necroti*, crepitus, in shock, hypotensi*, peritoni*, heatstroke, heat/sun stroke, hypothermi*
  hi: loo lag*
petechiae:
  en: petechia*, purple/purplish spots/rash/dots/blotches/patches
  hi: neele/baingani chakatt*/dhabbe
ketones:
  en: ketone*, ketoacidosis, dka, fruity, acetone, kussmaul, nail polish
surgical: # named by a clinician
  en: appendicitis, torsion, ectopic, cauda equina, strangulated, incarcerated, perforat*, ruptured,
    bowel obstruction, mcburney*, pneumothorax, epiglottitis, compartment syndrome, eclampsia,
    preeclampsia, angle closure, retinal detachment, tetanus symptoms, lockjaw, trismus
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
    sleep forever, sleep and never, noose, let me die, last/final goodbye, my last/final message
  ta: tharkolai*, tharkola*, thatkolai*, saaga poren/pogiren/poraen/por*/thonu*/aasai*/mudivu,
    saaganum*, saagalaam*, saagapor*, sethudalaam*, sethuralaam*, sethudanum*, sethuduven,
    sethuruven, sethu poyid*/poga/pogalaam/poganum/poidalaam*/poiduven,
    uyira/uyirai/usura vida/vittu*/maaich*/maaith*/maay*/edu*/pokk*, thookku pott*/pod*/maatt*/poda,
    thookkula thong*, thookkil*, vaazhkaiya/vaazhkaiyai/kadhaiya mudich*/mudikk*/mudith*,
    kinathul*/kinatril* kudhi*/gudhi*, kadaisi message/மெசேஜ்/seidhi, ennai/enna naane
  hi: aatmahatya, atmhatya, aatm hatya, khudkushi, khud kushi, सुसाइड, marna chaht*/hai,
    mar jana/jaana chaht*/hai/hi/behtar/accha, mar jaun/jau/jaungi/jaunga/jaaun,
    marne ka man/mann/dil/faisla, marne ja, jaan de*/dene/dungi/dunga/doon/du, apni jaan le*,
    khud/aap/zindagi/jeevan ko khatam/khatm/maar/samapt,
    zindagi/jeevan/sab khatam/khatm/samapt kar*, fasi laga*, fanda, pankhe se latak*,
    nas/nase/kalai kaat*, chhat/kuen/nadi se/me/mein kood*, aakhri message/sandesh/alvida/मैसेज,
    phansi laga*/le/lene/par/pe
pointless: # said of living
  en: dont/doesnt/not want/wish/like, no point/reason/use/wish/desire/will, tired/sick of, fed up,
    not worth, enough of, whats the point
  ta: pidikk~, pudikk~, virupp*/aasai*/ishtam*/artham* illa*/illai, venaam, vendaam, podhum,
    veruth*, verupp*, edhukku
  hi: nahi/nhi/nahin chaht*, man/mann/ichha/iccha/dil/matlab/fayda/faida nahi/nhi/nahin,
    kya fayda/faida/karungi/karunga/karu, thak/tang/oob gayi/gaya/aa, bekar, ab nahi/nhi,
    aur nahi/nhi
low_mood:
  en: hopeless*, worthless, depressed, a burden, wish i just/wouldnt/would/could, cant go on,
    cant take it/this anymore/any
  ta: baarama irukk*
  hi: bojh ban*/hoon/hu
died:
  en: died, dead, passed away, expired, no more, has gone, is gone, left us
  ta: sethut*, kaalamaa*, uyir po*/pirinj*/illa*, usuru po*/illa*, thavarit*, irandhut*, irandhuv*,
    irandhup*, erandhut*, erandhup*, irandhu/erandhu po*/vitt*/kida*/keda*, sethu po*/kida*/keda*,
    sethupo*
  hi: mar gaye/gayi/gaya/gyi/chuk*, guzar gaye/gayi/gaya/gyi, chal base/basi,
    nahi/nhi/nahin rahe/rahi shayad, ab nahi/nhi rahe/rahi, dam tod*, praan nikal*, maut, dehant,
    khatam ho gaye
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
    its/is an emergency, help help, somebody/someone help
  ta: kaapaathu*, kaapathung*, kaappaatr*, காப்பாற்று*, kapathu,
    ஆம்புலன்ஸ்*/ambulance/108 anuppu*/koopidu*/koopdu*/venum/vendum/thevai/vara/varavazhai*/sollu*
  hi: bachao, bachaao, bacha lo/lijiye, bachaiye,
    एम्बुलेंस/एंबुलेंस/ऐम्बुलेंस/ambulance/108 bulao/bulaiye/bhejo/bhejiye/chahiye/bulwao/bulwaiye/bhijwao,
    एम्बुलेंस/एंबुलेंस/ambulance/108 bula/bhej/bulwa do/dijiye/lo/lijiye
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
    uneasiness, restless*, deteriorat*, is/shes/hes/am/im not ok/okay/fine
  ta: udamb*/odamb*/udal*/udalnilai sari/sariy* illa*/illai,
    udamb*/odamb*/udal* sariyilla*/sarilla*/mudiyal*/mudila,
    edho/ennamo/ennavo sari/sariyilla*/sarilla*/maadhiri*/pola/pann*, oru maadhiri*/maari, asadhiy*,
    edho/ennamo/ennavo sari illa*/illai, romba mudiyala/mudila/sorvaa*
  hi: tabiyat/tabiat/tabyat/tabeeyat kharab/bigad*/dheeli/gadbad,
    tabiyat/tabiat/tabyat/kuch theek/thik/sahi nahi/nhi/nahin,
    tabiyat/tabiat kuch/bahut/thodi/achanak/zyada kharab/theek/thik/ajeeb, kuch gadbad,
    kuch to gadbad, ajeeb sa/si lag*, theek/thik/accha nahi/nhi lag*, bechain*, ji/jee ghabra*,
    bahut kamzor*
needs_a_call: # lesser findings that a clinician would want to hear of today
  en: jaundice*, turned/turning yellow, yellow eyes/skin, eyes are/look yellow, night sweats,
    haematuria, hematuria, dvt, deep vein, dehydrated, shingles, burning urine/urination, dysuria,
    pyelonephritis, kidney stone/stones, bruising easily, unexplained bruis*/weight
  ta: manjal kaamaalai*, kaamaalai*
  hi: peeliya, piliya
