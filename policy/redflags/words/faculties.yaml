# What a well person does. Beside these a negative is the complaint: "not breathing".
breath:
  en: breath, breathe, breaths, breathes, breathing, breth, brethe, breth*, breeth*, brith*,
    breathin, brthng, respiration, respirations, respiratory, inhale, get/getting air,
    get/getting enough/any air, for air
  ta: muchu, moochi, moochu, swaas*, suvaas*, சுவாச*, mooch, moochu*, moochit*, mooche, moocha,
    moochai*, moochoda, ப்ரீதிங்*, பிரீதிங்*, mochu, mocchu
  hi: saans, saanse, saansein, saanso, saanson, swaas, shwaas, swans,
    saas lene/le/li/ful*/phool*/ruk*/atak*/ukhad*/chadh*, सास लेने/फूल*, sanse, saansh, sansh,
    shwas, shvas, saas nahi/nhi le/li, saas me/mein/ki takleef/dikkat, ब्रीदिंग
wake:
  en: wake, wakes, waking, woken, wakeup, awaken, rouse, roused, arouse, aroused, rousable,
    arousable, open/opening/opens her/his/the eyes, open/opening eyes, eyes open/opening,
    stay/keep awake, keep her/him awake, come/coming round/around, stirring, stirs, stir
  ta: kan/kannu/kanna/kannai/kanne muzhi*/vizhi*/thira*/thora*/thera*, muzhikk*, vizhikk*, ezhupp*
  hi: jaag, jag, jaagi, jaage, jaagte, jaagti, jagane, jagaya, uthane,
    aankh*/aakh/aakhe khol*/khul*
respond:
  en: respond, responds, responding, responsive, response, respnding, react, reacting, reaction,
    conscious, consciousness, concious, senses
  ta: ninaivu*, nenavu*, nenaivu*, suyaninaiv*, suyanenav*, unarvu*, sorana*, asaivu*, asaive,
    pragnai*, ரெஸ்பான்ஸ்*, ninaive, nenave, suyaninaive, unarve, asaivum, nenappe, nenappu,
    nenaippe
  hi: hosh, harkat, sudh, pratikriya, रिस्पॉन्स
answer:
  en: answer, answering, answers, reply, replying, pick, picking, picks, attending, lifting,
    opening, open, reachable
  ta: edukk*, badhil*, thirakk*, thorakk*, therakk*
  hi: utha, uthaya, uthati, uthate, jawab, khol, khola, kholti, kholte, रिसीव
rise:
  en: get/getting/gets/got/geting up, getup, stand, standing, rise,
    get/getting off the floor/ground, sit up, lift/raise/pick her/him/myself, get her/him/myself up,
    bear/put weight, weight bear, put any weight, get him/her standing/up, stand him/her up
  ta: endhiri*, endhri*, endhik*, ezhundh*, ezhundhiri*, elunthu*, thookka, ezhumba, ezhumbi*,
    ezha mudi*, endhirich*, endhrich*, endhukk*, ezhundhukk*, ezhundhiru*, yendhiri*, elundhiri*,
    ezhuppa, nimira
  hi: uth, uthi, uthe, utha, uthna, uthne, uthaya, khada, khadi, khade, khara, khari, uthal, uthat,
    uthti, uthte, uthta, uthkar, uthwa*
walk:
  en: walk, walking, balance
  ta: nadakka*, nikka, nirka, oona, oonda, oondra, oonra
  hi: chal, chala, chalne, chalna, wazan nahi/nhi, vajan nahi/nhi, bhaar nahi/nhi
move:
  en: move, moves, moving, movement, lift, lifting, raise, raising, use, feel, hold, grip, working,
    sensation
  ta: asaik*, asaiy*, asakk*, aatta, thookka*, thooka, velai seiy*, unarchi*, nagar*, nagath*
  hi: hil, hila, hilta, hilti, hilte, hilna, hilne, hildul, dul, uth, utha, kaam
speak:
  en: speak, speaks, speaking, speech, talk, talks, talking, words, word, voice, sentence,
    sentences, saying anything, say anything/a, saying a word
  ta: pesa, pesave, pesuradh*, pesurath*, kural, pechu*, peche, pecha, paechu, vaarthai, vaarthaiy*,
    vaarthaig*, pesavum, pesuna*, pesina*, pesumbodh*
  hi: bol, bola, boli, bolna, bolne, bolte, bolti, awaaz, aavaj, shabd
see:
  en: see, seeing, vision, sight, eyesight
  ta: paarvai*
  hi: dikh, dikhna, dikhai, dikhayi, dikhta, nazar, roshni
swallow:
  en: swallow, swallowing
  ta: muzhunga, vizhunga, muzhungave
  hi: nigal, nigalne, nigla, gatka, gatak, gatakna, nigalna
recognise:
  en: recognis*, recogniz*, recognising, know/knowing me/us, know/remember her/his/my own/name,
    make/making sense, making any sense, think clearly/straight, thinking clearly,
    know/knows/knowing/remember/tell where/who she/he/we/shes/hes,
    know/knows/remember/tell who i/is, know/remember where i am,
    know/knows/tell which house/day/year/place/city/room, know what day/year
  ta: adaiyaal*, adayal*, yaarunu, yaarunne, yaarunnu
  hi: pehchan*, pahchan*, pechan*
eat:
  en: eat, eats, eating, eaten, ate, drink, drinks, drinking, drunk, food, meals, fluids, intake,
    appetite, feeds, feeding
  ta: saapd*, saapid*, saapaad*, saapt*, saappud*, kudikk*, aagaram*, soru, saadham, thanni, kanji
  hi: kha, khaya, khaye, khana, khati, khate, pee, piya, peena, peeti, bhookh, ann, anaj, khurak,
    khaa, niwala
urine:
  en: urine, urinate, urinating, urinated, urination, pee, peed, peeing, void, voided, catheter,
    bladder, wee
  ta: siruneer*, moothir*, onnukk*, யூரின்*
  hi: peshab, pesab, pishab, susu, यूरिन
live:
  en: live, living, alive, go on, carry on
  ta: vaazha, vaazhav*, vaazhr*, vaazhndh*, vaazhk*, uyiroda, usuroda, uyir vaazh*
  hi: jeena, jeene, jeekar, jee kar/ke, zinda, zindagi, jeevan
no_food:
  en: only/just a/two/few sips/spoons/spoonfuls, untouched, refusing food/water/meals,
    not touched her/his/any food/meals/plate, not eaten/drunk/ate, hasnt/havent eaten/drunk,
    eaten/ate/drunk/drank/eating/drinking nothing, nothing to eat/drink since/for/all,
    not taking fluids/food/water/anything, plate back
  ta: saapd~, saapid~, saappud~, saapt~, kudikk~, thodave illa, thod~, pachai thanni*, pattini*,
    aagaram edhuvum*/onnum, ulla pog~, thattu thirumb*
  hi: na kuch kha/khaya/khayi/khaye/khakar/khake/khate, na khaya, na piya, na kha, daana nahi/nhi,
    ann ka daana, kha rahi/rahe hai/hain na, kha pi nahi/nhi/nahin, khana peena band/chhod*/nahi,
    khana pina band, thali wapas/waisi/vaisi, chai tak nahi/nhi, thali lauta*, na kaur,
    paani ko bhi mana
no_rising:
  ta: endhirikk~, endhrikk~, endhikk~, ezhundhirikk~, ezhundhukk~, ezhavillai, ezhala, ezhumb~,
    ezhundhirukk~, endhirukk~, ezhundhirik~, endhirich~, ezhumbav*
no_waking:
  ta: muzhikk~, vizhikk~, asaiy~, kan/kannu/kanna/kannai/kanne thirakk~/thorakk~/therakk~,
    koopt*/koopitt* badhil*/pes~
  hi: hil dul nahi/nhi/nahin, aankh*/aakh/aakhe nahi/nhi/nahin khol*/khul*,
    aankh*/aakhe bhi/hi nahi/nhi/nahin khol*/khul*
no_answer:
  en: unreachable, not reachable, switched off
  ta: edukk~, thirakk~, thorakk~, therakk~
no_urine:
  en: anuri*, oliguri*, urinary retention, no wet nappy/nappies/diaper/diapers,
    dry nappy/nappies/diapers, bag is/was empty/dry, nothing in the bag/catheter, pass a drop
  ta: siruneer*/moothir*/onnukk*/யூரின்*/urine pog~/var~
useless: # said of a remedy
  en: not/isnt/arent/hasnt/didnt/doesnt/wont work*/help*/relieve*/touch*,
    done/does/did/doing nothing, no use/effect/relief/improvement, barely/hardly help*,
    little relief, only help*, wears off, without relief/improvement, despite,
    not responsive/responding to, unresponsive to
  ta: kekk~, kekkave illa, velai seiy~, payan*/prayojan* illa*/illai
  hi: kaam/asar/fayda/aaram/farak/rahat nahi/nhi/nahin
