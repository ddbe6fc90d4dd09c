# Small words that say whether, and of whom.
"no": # denies what follows
  en: no, without, nil, zero, neither, negative for, free of, absence of,
    no sign/signs/evidence/history/complaint/complaints of,
    dont/doesnt/didnt/never have/had/has/get, do/does/did not have, not had/having,
    hasnt/havent had, nothing
  hi: bina, bagair
denies:
  en: denies, denied, denying, deny
not:
  en: not, nt, dont, doesnt, didnt, isnt, wasnt, hasnt, havent, hadnt, arent, werent, never, wont,
    nor, no longer, doesn, didn, dint, dnt, aint
neither: # denies only as one of a pair, since "na" also ends a question
  hi: na, न
not_after: # denies what came before
  en: not there/present, none, absent, nil, ruled out, is/was negative, are/were negative,
    is/are absent, denied, not seen/noted
  ta: illa, illai, ille, illaye, illaiye, illama, illainga, illeng*, illada, illadi, illanu,
    illainu, illaiyaam, kidaiyaadhu, kedaiyaadhu, varala, varalai, varale, varavillai, varla,
    aagala, aagalai, aagavillai, padala, padavillai, edukkala, podala, adikkala, vendaam, venaam,
    theva illa, thevai illai, thevaiyilla*, illappa, illapa, illanga, padalai, pannala, pannale,
    pannalai, pannavillai, pannave illa
  hi: nahi, nahin, nhi, nai, nahee, nahe, nhin, nehi, mat,
    nahi/nhi/nahin laga/lagi/lage/gir/giri/gira/gire/takra*, hai/hua/hui hi nahi/nhi/nahin,
    kuch/kuchh nahi/nhi/nahin, naikhe, naahi, nahii, wehosh/vehosh nahi/nhi
wont: # a negative inside the verb
  ta: maateng*, marukk*, maatraang*, maatraar*, maattaang*, maattaar*, maatten*, maattraa, maattik*,
    maatting*, maattudhu
cant:
  en: cant, cannot, cnt, can not/t, couldnt, could not, unable, inability, not able,
    not been/being able, isnt/wasnt able, barely, hardly, scarcely, impossible, no longer able,
    not possible, unble, canot, cudnt
  ta: mudiyal*, mudila, mudilai, mudile, mudilay*, mudilang*, mudilanu, mudiyav*, mudiyaam*,
    mudiyaadh*, mudiala, mudyala, mudla, mudiyl*, iyalav*, iyalaam*, mudiyala*, mudiyalla,
    mudiyale*, mudiliy*, mudiyila*, mudiyeel*, vara maat*, varamaat*, mudiyalee*, mudiyaleenga,
    *mudiyala
  hi: nahi/nhi/nai/nahin pa/paa/pate/pati/pata/paya/payi/paye/sak*/ban/banta,
    nahi/nhi/nahin ja/jata/jati,
    nahi/nhi/nahin le/li/liya/hua/ho pa/ja/paa/paya/payi/paye/pata/pati/pate/sak*,
    theek/thik/dhang/sahi se nahi/nhi/nahin, asamarth, hi nahi/nhi/nahin raha/rahi/rahe,
    na pa/paa/ja raha/rahi/rahe/rahal, ni pa/paa/ja/aa, naikhe pavat/paavat/hot/jaat
persists:
  en: not/isnt/wont/doesnt/hasnt/didnt/never go/going/gone/stop/stopping/stopped/reduc*/subsid*/settl*/eas*/improv*/reliev*/better/controlled/help/helping/helped,
    not/isnt/wont/hasnt coming/come/getting down/better, cant/cannot/couldnt stop/control,
    unable/able to stop/control, no relief/improvement/better, not fully/completely gone/resolved,
    still, continuous*, continuing, continues, constant*, nonstop, non stop, persist*, ongoing,
    unrelenting, unrelieved, uncontrol*, getting worse, worsening, increasing, keeps
  ta: nikk~, nikkaam*, nirk~, nirkaam*, nikka maat*, nikkave illa/illai/maat*, koraiy~, kuraiy~,
    koray~, koraiyave/kuraiyave/pogave/vidave/adangave/erangave/irangave illa/illai/maat*, pogala,
    pogavillai, poga maat*, vidala, vidaama, adang~, erang~, irang~, kekkala, innum, thodarndhu,
    adhigamaag*, jaasthiyaag*, *kitte, *ttey
  hi: nahi/nhi/nahin/nai ruk*/tham*/utar*/utr*/ghat*, nahi/nhi/nahin ja raha/rahi,
    ja/ruk*/tham*/band/bandh/kam/utar/aaram/rahat/farak nahi/nhi/nahin/nai,
    ja/ruk/band/bandh/kam/utar hi nahi/nhi/nahin, nahi/nhi/nahin gaya, rukne ka naam,
    abhi/ab/fir/phir bhi/tak, lagatar, badh raha/rahi/gaya, badhta, badhti
stopped:
  en: stopped, stops, stop, ceased, lost, loss, losing, gone, refus*, off
  ta: ninnu*, nindru*, ninru*, poch*, poyid*, poiduch*, poyiruch*, izhandh*, thappi*, niruthi*,
    venaang*, vendaang*, venaam, vendaam, vendaamnu, venaamnu
  hi: band, bandh, ruk, ruki, ruka, tham, chhod*, chor, chali gayi, kho, mana
fine:
  en: fine, ok, okay, normal, normally, good, clear, clearly, alright, well, steady, intact,
    comfortably, easily, stable
  ta: nalla, nallaa, nallaadhaan, normal*, நார்மல்*, paravailla*, seeraa, seeraaga
  hi: sahi, normal, नॉर्मल, badhiya, saaf, samanya, theek/thik hai/hain/h/se/chal/thak/aayi/aaya
carries: # a denial passes over these
  en: a, an, any, the, my, her, his, have, has, had, having, been, be, being, feel, feels, feeling,
    felt, more, further, other, new, recent, known, real, really, actually, even, ever, currently,
    current, active, associated, obvious, visible, apparent, significant, major, of, in, on, at all,
    taking, take, takes, using, got, get, getting, seem, seems, look, looks, appear, appears,
    experiencing, experienced, noticed, report, reports, complain*, episode, episodes, signs, sign,
    is, was, are, to, want, need, for, focal, acute, much, such thing, kind/sort/type of, very, too,
    that, thought, thoughts, plan, plans, intent, intention, ideas, urge, wish, ideation, suffered,
    shown, show, shows, evidence, history, sudden, particular, actual, true, frank, it
  ta: ellam, ellaam, onnum, onnume, ondrum, edhuvum, edhum, edhuvume, endha, um, lam, laam, kooda,
    ipo, ippo, ippodhu, innaiku, perusa, maadhiri, edhu, ethuvum, ah, la, nu, dhaan, suthama,
    enakku, yaarukkum, vum
  hi: koi, kuch, kuchh, bilkul, bhi, to, toh, ab, aaj, abhi, kahin, kabhi, ki, ka, ke, me, mein,
    vagairah, wagera, jaisa, jaisi, baat, hi, zara, ekdum, zyada, shikayat, zaroorat, jarurat,
    ukhar, vukhar, wukhar, vard, ward, shard, vakkar, lete, leti, karne, wali, wala, wehosh, vehosh,
    shehosh
or:
  en: or, nor
  ta: alladhu, valiyo, mayakkamo, thinaralo, vaandhiyo, kaaichalo
  hi: ya
any_of_them:
  ta: edhuvum, edhuvume, edhum
  hi: kuch/kuchh bhi, jaisa/jaisi kuch/koi, vagairah, wagera
and:
  en: and, n, plus
but:
  en: but, however, although, though, except, yet, only, just, apart from, whereas
  ta: aana, aanaa, aanaal, aanaalum
  hi: lekin, magar, parantu, kintu, bas
with:
  en: with, who, develop*, brought, found, comes, came, complains, complaining, reports, c o
such:
  en: like this/that, such, this bad/much/severe, so bad/much/severe, before but/and/this
  ta: ipdi, ippadi*, ivlo, ivvalavu, indha maadhiri/alavu*
  hi: aisa, aisi, itna, itni
subject:
  en: i, im, ive, he, hes, she, shes, they, we, it, its, there, patient, since, reports, endorses,
    admits, presents
me:
  en: i, im, ive, my, myself, our
  ta: naan, enakku, ennai, ennala, ennoda, en
  hi: mujhe, mujhko, mera, meri, mere, maine, hamare, hamari
parent:
  en: amma, appa, mom, mum, mummy, mommy, mother, dad, daddy, father, papa, ma, maa, aunty, auntie,
    uncle, grandma, grandpa, granny, grandmother, grandfather, paati, patti, thatha, dadi, dada,
    nani, nana, husband, wife, madam, fil, mil, ammas, appas, moms, mums, dads, papas, mothers,
    fathers, uncles, auntys, husbands, wifes, grandmas, grandpas, mataji, pitaji, ajji, ammamma,
    ammachi, old man/lady/woman/gentleman, gentleman, patient, mrs, mr
  ta: amma*, appa, appaa, appav*, appak*, appaku, paati*, thaatha*, athai*, maama*, maami*, ayya*,
    aiyaa, periyamma*, periyappa*, veetukkaar*, manaivi*, kanavar*, periyavar*, periyavang*, ammaa*,
    aachi*, aayaa, maamanaar*, maamiyaar*, chithi*, chithappa*, aathukkaar*, purushan*, pondaatti*
  hi: maa, माँ, mummy, mammi, papa, pitaji, mataji, babuji, bauji, amma, ammi, abbu, dadi, dada,
    dadaji, dadiji, nani, nana, nanaji, uncle, अंकल, aunty, आंटी, pati, patni, sasur*, sahab, bapu,
    baba, taai, tau, chacha*, chachi, bua, mausi, mausa*, buzurg, saasu, maaji, maanji, mummyji,
    papaji, bebe, biji
kin:
  en: she, he, her, him, shes, hes
  ta: avar, avaru, avanga, avarukku, avangalukku, ivar, ivaru, ivanga, ivarukku
  hi: wo, woh, vah, ve, unko, unhe, unki, unka, inko, inhe, inki, inka
other_person:
  en: friend, friends, sister, brother, cousin, colleague, classmate, neighbour, neighbours,
    neighbor, neighbors, relative, actor, minister, someone, somebody
  ta: thangach*, thangai*, akka, annan*, thambi*, nanbar*, thozhi*, pakkathu veet*, sondhak*,
    nadigar*
  hi: dost, saheli, behen, bahan, bhai, padosi, padosan, rishtedar
number:
  en: <n>
plea: # what may stand beside HELP and leave it a bare cry
  en: please, pls, plz, plzz, pleas, kindly, someone, somebody, anyone, anybody, us, need, needs,
    needed, want, now, quick, quickly, fast, urgent, urgently, immediately, asap, come, send, get,
    oh, god, sir, hello, hurry, soon, some, right, is, its, it, an, a, this, very, her, him, she,
    he, call, and, we, required, beta, son, me
  ta: yaaravadhu, yaarachum, yaaraachu*, seekiram*, sikram, udane*, vaanga, vaa, vaangalen, odi,
    odiva*, pannunga, pannu, pannungalen, seiyung*, seyyung*, venum, vendum, thevai, konjam, aiyo,
    ayyo, aiyayo, ayyayo, kadavule, dhayavu*, seidhu, senju, ippo, ippave, ப்ளீஸ், ayya, amma,
    saami, enakku
  hi: koi, karo, kare, karein, kijiye, kariye, kar, do, chahiye, jaldi, turant, fauran, abhi, aao,
    aaiye, aa, jao, bhejo, kripya, are, arre, hey, he, bhagwan, ram, hai, to, ko, ki, se, प्लीज,
    haay, meri, mujhe
unit: # after a number, shows that it is no reading
  en: kg, kgs, kilo, kilos, g, gm, gms, grams, rs, rupees, rupee, per kg/kilo, years, year, yrs, yr,
    yo, y, days, day, weeks, months, hours, hour, hrs, minutes, mins, min, times, am, pm, oclock,
    tablets, tablet, tabs, strips, strip, units, unit, litres, liters, litre, l, lpm, ml, spoons,
    spoon, packet, packets, th, st, nd, rd, mcg, off, steps, sleeping
  ta: kilo*, கிலோ*, rooba*, ruba*, vayas*, nimish*, nimid*, mani, manikk*, thadava*, murai, vaati,
    maathirai*, varush*, maasam*, vayadhu, naal, naalaa*, naala
  hi: kilo, rupay*, rupe*, rupy*, saal, din, ghant*, minat, मिनट, baje, baar, goli*, mahin*, tarikh,
    यूनिट, ग्राम
before_count:
  en: rs, ₹, age, aged, price, cost, costs, costing, room, flat, number, no, bill, paid, hba, mrp,
    called, call
by_way_of: # shows that a thing is a place or a means
  ta: la, mela, irundhu, lendhu, kitta, edukka
  hi: se, pe, par, lene, uthane, me, mein
