# Words that place a complaint: now or long ago, real or supposed, ours or a story's.
now: # starts a new clause, about the present
  en: now, today, tonight, currently, presently, presents, presenting,
    this morning/evening/afternoon/time, suddenly, at present
  ta: ippo, ipo, ippa, ippodhu, ippozhudhu, innaikku, inniku, innikki, indru, thideer*, dhideer*
  hi: ab, abhi, aaj, achanak
lately:
  en: now, today, tonight, since morning/night/yesterday/evening/afternoon/lunch,
    this morning/evening/afternoon, minutes, mins, hour, hours, hrs, presents, presenting,
    last night
  ta: ippo, ipo, ippa, ippodhu, innaikku, inniku, indru, kaalaila*, kaalaiyil*, nimish*,
    mani neram*
  hi: ab, abhi, aaj, subah/raat/shaam/kal/dopahar se, ghante, मिनट
ongoing:
  en: is, am, are, im, hes, shes, having, feels, feeling, hurts, paining, since, has
  ta: irukku, iruku, irukk*, *kudhu, *gudhu, *rudhu, *yudhu, *kiradhu, *kiraar, *raanga, *raaru
  hi: raha/rahi/rahe hai/hain/h/hu/hoon, gaya/gayi/gaye hai/hain/h/hu/hoon, hai, hain
again:
  en: again, came/come/is/its back, returned, recurred, at rest, even sitting/resting
  ta: marubadi*, thirumba*, meendum, thirumbi
  hi: fir/phir se, dobara, dubara, wapas
likened:
  en: like, same as, similar, as in, just as, same
  ta: maadhiri*, maari, pola, adhe
  hi: jaisa, jaise, jaisi, waisa, waise hi
long_ago:
  en: years/year/yrs/yr/months/month/decades/decade/long ago/back/before/earlier,
    last year/winter/summer/monsoon/diwali/deepavali/pongal/month/time, in/during/of <year>,
    used to, as a child/kid/girl/boy, childhood, when i/she/he was young/small/little/a,
    in the past, in her/his/my youth/twenties/thirties/forties/fifties/sixties,
    in/last january/february/march/april/june/july/august/september/october/november/december,
    back then, those days, that time, anniversary,
    as a toddler/baby/teenager/student/infant/youngster, as an infant, at school/college, i once,
    she/he once, decades, when i/she/he was <n>, at the age of, at age, aged <n> she/he,
    in her/his/my teens, its been <n> years, <n> years since/now, during covid/corona/lockdown,
    in covid/corona/lockdown, ages ago, in the eighties/nineties/seventies, in infancy,
    in her/his youth, past history
  ta: varusham/varushath*/varudam/varudang*/varudath*/aandu*/maasam/maasath*/maadham/maadhang*/years/months munn*/mun/mundhi/munb*,
    pona/sendra/kadandha varush*/varud*/aandu/maasam/maadham/thadava*, <year> la/le/il/l/ல்/ல/aam,
    chinna/siru vayas*/vayadh*, andha kaalath*,
    <n> varusham/varudam/maasam aachu/aagudhu/aayiduch*/aagiradhu,
    கொரோனா/corona/covid/கோவிட் kaalath*/time/டைம்*/samayath*/vandhappo, lockdown la, sinna vayas*,
    kalyaanathukku munn*, pannendu/pathu/anju/rendu/moonu/irubadhu varusham aachu/aagudhu,
    kadaisiya* vandhadhu
  hi: saal/sal/baras/varsh/mahine/mahina/years/months pehle/pahle/purani/purana,
    pichhle/pichle/pichli/gaye saal/baras/mahine/baar/sardi*/diwali, <year> me/mein/main, bachpan,
    jawani, barso pehle, us waqt/samay/time, barsi, <n> saal ho gaye/chuke, san <n>,
    corona/covid/कोरोना/lockdown ke/me/mein/kaal, barso/saalo/saalon pehle, zamane me/mein,
    <year> ki/ka/wali/wala, kab ka/ki theek
history_of: # covers only what follows it
  en: history of, hx of, h o, pmh, known case of, previous, prior,
    recovered/recovering/recovery from, survivor, risk of, prevent, prevents, preventing,
    prevention, avoid, after her/his/my/the stroke/attack/heart/bypass,
    since her/his/my stroke/heart, post, diagnosed with, in case,
    tablet/tablets/medicine/medicines/spray/policy/cover/claim/insurance for,
    warned/asked/read/reading/talk/article/learn/learnt about, watch/look for/out, almost, nearly,
    died of/from, brother/sister/cousin/friend/colleague had/died,
    brother/sister/cousin/friend has had, family history, in the family, previously, allergic to,
    carries, worried about/it/its, rule out, no longer, past history/medical/episodes,
    old stroke/fracture/injury/infarct, fear of, afraid/scared of falling/a/getting/having
  ta: kudumbathil* yaar*
  hi: parivar me/mein kisi, khandan me/mein
if: # covers only what follows it
  en: if, incase, whether, suppose, supposing, whenever, unless, should i/she/he ever,
    does the/this/it/my policy/insurance/plan, in future, general doubt/question, just asking,
    for my knowledge, what if,
    if you/anyone/someone have/has/feel/feels/notice/experience/develop/see/ever,
    anyone in the family, suppose one day
  ta: oruvelai, oru velai, yaarukkaavadhu, yaarukkaachum, edhirkaalath*, future la, oru sandhegam,
    eppovaachum, eppovaavadhu, eppavaavadhu, eppodhaavadhu
  hi: agar, yadi, maan lo/lijiye, kahin, bhavishya me/mein, future me/mein, kabhi agar, maano
were_it: # covers its whole clause, unless that is about one of us
  en: symptoms/signs of a/an/stroke/heart, what is a/an, what are the,
    how to recognise/recognize/identify/prevent/spot/know, first aid, cpr class/training/course,
    awareness, drill, covered under/by/in, it cover, policy cover/covers, what would/counts/count,
    how do/would you/i/we know/tell/recognise, making a chart/list, for future, for reference, demo,
    workshop
if_after: # covers what comes before it
  ta: vandha enna, vandhaa enna/yaar*/edh*, vandhuchunna, vandhuchuna, aachunna, aanaa enna,
    erpattaal, vizhundhaal, vizhundha enna, vizhundhutta enna, kadithaal, kadicha enna, irundhaal,
    arikuri* enna, varumo, vizhundhuduv*, thadukka, thadukkum, vandhaal enna/udan*/yaar*/edh*,
    aana/aanaa/aanaal/pona/ponaa/vandha/irundha/vizhundha/valicha enna/yaar*/edh*/endha,
    enna mudhaludhavi, mudhaludhavi,
    aanaal/vandhaal/vandhaa/irundhaa/erinaa/vizhundhaa/ponaa/aanaa epdi/eppadi/enga/engey,
    varaama/varaamal irukka/thadukka, vizhaama/vizhaamal irukka
  hi: ho/aaye/aae/jaye/jaaye/pade/kaate/jaun/jau/jayein to/toh, ke lakshan,
    hone/aane/girne par/pe kya, se bachne/bachav, ka khatra/darr/dar, na ho/jaye/jaun/aaye,
    girte girte, ho/aa/atak/gir/pad jaen/jayen/jaayen/jae to/toh,
    dikhe/lage/rahe/aaye/hon/gire/ho/jaaye/jaye to/toh, girne/hone/aane par/pe,
    se bachna/bachen/bache
story:
  en: in the/that/this/a/todays/yesterdays/last/my serial/movie/film/episode/show/drama/novel/book/story/dream/news/paper/newspaper/climax,
    in serial/movie/film/news, on the news, on tv, hero, heroine, villain, dreamt, dreamed,
    serial/movie/film la/le/me/mein/where, nights/todays/yesterdays episode/serial/movie/film,
    news says/said, crime patrol, they showed, it showed, reading a/an, agatha christie,
    murder mystery, detective, thriller, the plot, the ending, character, in the play/match/game
  ta: padathul*, padathil*, சீரியல்ல, சீரியலில்*, naadagath*, kadhaiyil*, kanavul*, kanavil*,
    kadhaanaayag*, சினிமாவ*, seidhiyil*, நியூஸ்ல, பேப்பர்ல, டிவியில, டிவில, news/paper/tv/cinema la,
    வில்லன், ஹீரோ, ஹீரோயின்*, ஹீரோவ*, ஹீரோக்கு, kaattinaang*, kaamichaang*, சீரியலில, சீரியலுல,
    serial la/le, seriyalla, naavalil*, naaval, last over la, match la, மேட்ச்ல
  hi: film/filam/picture/पिक्चर/सीरियल/serial/natak/kahani/sapne/akhbar/khabar/khabron/news/न्यूज/मूवी/एपिसोड/tv/टीवी me/mein/main,
    हीरो, हीरोइन, विलेन, anupama/anupamaa/ramayan/mahabharat me/mein, me/mein dikhaya/dikha,
    upanyas me/mein, tv/टीवी par/pe, match/मैच me/mein, ramleela
really:
  en: really, actually, for real, real life, myself, not joking/kidding, no joke, seriously
  ta: nijama*, nejama*, unmaiy*
  hi: sach me/mein, sachmuch, asli
advice: # a message for everyone
  en: fwd, forwarded, forward this/to, share this/with/to/it, pls/please/kindly share/forward,
    health tip/tips, did you know, must read, public interest, warning signs, save a life,
    save lives, can save, home remedy/remedies, studies show, research shows, experts say,
    doctors say/warn/advise, good to know, webinar, health camp/talk,
    from our colony/society/apartment/family group, health department, notice from,
    world stroke/heart day, free camp/demo/screening, health advisory
  ta: share pann*/seiy*/sey*, forward pann*, vizhippunarv*, ellarukkum anupp*,
    udalnala/aarokkiya/maruthuva kuripp*/thagaval*, mukkiya thagaval*/arivipp*, paatti vaithiy*,
    ஷேர் pann*/sei*/sey*, pagiravum, pagirung*, ஃபார்வர்ட் pann*/sei*/sey*/மெசேஜ்,
    sugaadhaara* thurai*, ilavasa* parisodhanai*/maruthuva*/mugaam*, maruthuva mugaam*,
    thurai arivippu, padithadhil pidithadhu, therindhu kolla vendi*, ovvoru kudumb*
  hi: aage bhej*/badha*, share kar*/kij*, forward kar*, zaroori/jaruri/mahatvapurn jankari/soochna,
    janhit, sabko/sabhi bhej*/bata*, sabhi ko bhej*, kya aap jante, gharelu nuskh*/upay/ilaj,
    ramban, फॉरवर्ड/शेयर kar*/kij*/मैसेज, ka sandesh, whatsapp pe/par aaya, swasthya vibhag,
    sach hai ya, swasthya/nishulk shivir, ya afwah, se bachata/bachati,
    apno/apnon ko avashya/zaroor, kaadha
general: # marks advice only in a message that was forwarded
  en: you, your, people, everyone, anyone, always, never, should, tips, signs, symptoms, causes,
    risk, cure, cures, remedy, if, daily, remember
  ta: vendum, koodaadhu, arikuri*, kudithaal, saapittaal, ungal*, dhinamum
  hi: chahiye, lakshan, upay, khatra, logon, aapko, rozana, agar, karein
earlier: # it happened before today, or only on effort
  en: yesterday, last night/week/evening, days ago/back, day before, the other day, earlier, had
  ta: nethu, nethikku, netru, mundhaanaal, mundhaa naal, pona vaaram
  hi: kal, parso, parson, pichhle hafte, din pehle, tha, thi
usual:
  en: usual, as always, same old, chronic, chronically, baseline, longstanding, long standing,
    for years/months, since years, as before, regular
  ta: vazhakkam*, vazhakama*, eppavum, eppodhum, pazhaiya
  hi: roz wala/wali/ki/ka, hamesha, purana, purani, wahi, barso se, saalo/saalon se
seems:
  en: i think, think/thinks she/he/shes/hes, seems, seem, looks, look like, appears, maybe, might,
    may have/be, afraid, found, apparently, feel/fear she/he
  ta: pola, polirukk*, nenaikk*, ninaikk*, nenaikr*, thonudhu, maadhiri, bayama*
  hi: lagta, lag raha/rahi, shayad, mile, mili
mourning:
  en: funeral, condolence, condolences, cremation, certificate, ceremony, rites, claim, pension,
    rip, hospital, icu, peacefully, ago, when, after, since, died of/from
  ta: kaariyam, thidhi, dhukkam, saandridhazh*, aaspathiri*, ஹாஸ்பிட*, naal munn*
  hi: terahvi, antim sanskar, shok, shraddh, aspatal, हॉस्पिटल, din pehle, haspatal
joking:
  en: 😂, 🤣, 😆, 😄, 😁, 😋, 😜, 😉, lol, haha*, hehe*, joking, kidding, joke, laughing, laughed, 😅, jokes,
    funny video
  ta: sirich*, sirith*, sirippu*, ஜோக்*, தமாஷ்*
  hi: mazak, mazaak, hansi, hanste
household: # beside "stool", shows that it is furniture
  en: wooden, plastic, carpenter, balcony, chair, table, bar, steel
  ta: naarkaali*, பிளாஸ்டிக்*, பால்கனி*
  hi: बालकनी, kursi, lakdi, प्लास्टिक, rasoi, mez
hurry: # the sender is frightened
  en: come fast/quick/quickly/immediately/soon/now/urgently/right, hurry,
    what do/should/shall/can i/we do, what to do, send someone/somebody/help, please/pls/plz help,
    help me/us/him/her, im/am scared/frightened/terrified/panicking, very scared/frightened,
    do something
  ta: seekiram/sikram/udane*/odi/vegama vaanga/vaa/vaang*/anupp*/varav*, bayama irukk*/iruku,
    enna panradhu/seiyradhu/seivadhu/panna, aiyo, ayyo, aiyayo, yaaravadhu/yaarachum vaanga/anupp*,
    udane paarunga/ponga/paakk*, poi paarunga, yaaravadhu poi
  hi: jaldi/turant/fauran aao/aaiye/aa/bhejo/bhejiye/kuch/koi/kisi, kya karu/karun/karein/kare,
    dar/darr lag raha, kuch karo/kijiye, madad karo/kijiye, kisi ko bhej*, koi jao/jaake/jakar
planned: # a treatment or a visit to come
  en: appointment, surgery, operation, scheduled, next week/month, checkup, test, scan, class, yoga,
    exercise, report, bill, specialist, doctor said/says, physio*
  ta: yoga*, ஆபரேஷன்*, ஸ்கேன்*, டெஸ்ட்*, ரிப்போர்ட்*, payirchi*, adutha vaaram/maasam
  hi: ऑपरेशन, operation, yog, yoga, pranayam, jaanch, रिपोर्ट, agle hafte/mahine
delight: # what one swoons over
  en: delicious, tasty, beautiful, concert, song, handsome, gorgeous
  ta: raagam*, raagath*, kacheri*, azhagu*, rusi*, vaasanai*, isai, paattu, paatta, suvai, suvaiy*
  hi: swad, khushbu, khoobsurat, gaana
busy:
  en: meeting, driving, busy, later, office, class, travelling, traveling, signal, network,
    call you/back, at work
  ta: மீட்டிங்*, appuram, apram, வேலையா
  hi: मीटिंग, baad me/mein, daftar
then: # ends a supposition
  en: then
  hi: to, toh
traffic: # beside "accident", shows that it is news of the road
  en: traffic, route, routes, delay, delays, delayed, jam, commute, any, report, reports, reported,
    updates, closed, late, there an, highway clear
  ta: டிராஃபிக்*, டிராபிக்*, ட்ராஃபிக்*, nerisal*, லேட்*
  hi: kya, raste, rasta, sadaken, sadke, jaam, ट्रैफिक, der
