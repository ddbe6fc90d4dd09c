# Things and creatures that a complaint may involve. They are no complaint themselves.
thing: # what else falls, burns, chokes or dies
  en: phone, mobile, remote, glass, plate, vessel, tree, branch, coconut, rain, price, prices,
    market, sensex, shares, rupee, hair, leaves, tooth, photo, frame, specs, battery, charger,
    laptop, tv, wifi, internet, inverter, bulb, plant, plants, sink, drain, pipe, wall, roof,
    building, bridge, batting, team, wicket, wickets, app, website, server, fridge, rice, milk,
    toast, roti, dosa, cake, shelf, curtain, dog, cat, rat, lizard, bottle, pot, button, paint,
    plaster, engine, watch, printer, computer, wall/the clock, emergency light
  ta: கடிகார*, ரிமோட்*, மொபைல்*, maram, thengaai*, vilai, chedi*, பேட்டரி*, paathiram, டம்ளர்*,
    kannaadi, mazhai, thalaimudi, mudi kott*/udhir*/vizhu*, mattai
  hi: ped, paara, daam, bhav, baal, daant, gilas, bartan, gamla, paudha, paudhe, barish, बैटरी,
    मोबाइल, रिमोट, chashma, ghadi, bazar, sarkar, ole, बल्ब, taapman, patte, barf, snow, roti,
    sabzi, doodh, chawal
ground:
  en: on/to the floor/ground, on floor/ground,
    on the/bathroom/bedroom/kitchen bathroom/bedroom/kitchen/floor, off the floor
  ta: tharaiyil*, tharaila, tharayil*, keezha, keezhe
  hi: zameen, farsh, neeche
height:
  en: down/from/off the/a stairs/staircase/steps/ladder/terrace/roof/balcony/tree,
    down/from stairs/ladder/terrace, flight of
  ta: maadiyil*/maadila/padiyil*/padila/eniyil*/marathul* irundhu, padikkatt*, urundu
  hi: seedhi/seedhiyon/seedhiyo/sidhiyo/chhat/sidi se
snake:
  en: snake, cobra, viper, krait, scorpion, snak
  ta: paamb*, paampu, viriyan*, kattuviriyan*, naagam, thel, thelu, naagapaamb*
  hi: saanp, sanp, naag, nagin, karait, bichhu, bichchhu, कोबरा, saap ne/kaat*/ka
animal:
  en: dog, cat, monkey, rat, bee, bees, wasp, wasps, hornet, hornets, bat, stray, centipede
  ta: naai, kurang*, eli, kulavi*, theni, theneekk*, naay, naayi, poonai, pooraan
  hi: kutta, kutte, billi, bandar, chuha, chuhe, madhumakkhi*, tataiya
medicine:
  en: tablet, tablets, tabs, pill, pills, capsule, capsules, medicine, medicines, meds, medication,
    medications, dose, doses, injection, paracetamol, acetaminophen, tylenol, dolo, crocin, alprax,
    alprazolam, restyl, zolpidem, diazepam, clonazepam, sedatives, painkillers, opioids, oxycodone,
    insulin
  ta: maathirai*, maathra*, marundh*, டேப்லெட்*, டோஸ்*, oosi*
  hi: goli, goliya, goliyan, goliyon, goliyo, dawa, dawai, dawaiyan, dawaiya, dawaiyon, टैबलेट,
    टेबलेट, khurak, डोज
routine_dose:
  en: on time, as usual/prescribed/advised/directed, morning, night, evening, todays, daily,
    regularly, after food/breakfast/lunch/dinner, correctly, properly, mg, pharmacy, box, for today,
    my/her/his tablets/medicines/meds
  ta: nerathukk*, sariyaa*, correct*, கரெக்ட்*, kaalai*, raathiri*, vaangi*, dhinamum, vazhakkam*
  hi: samay/time/टाइम/waqt par/pe/se, subah, raat, roz, aaj ki, shaam
phone:
  en: phone, call, calls, calling, called, mobile, landline, ringing, rang, door, doorbell, bell,
    knocking, knocked, messages, ring
  ta: pona, கால் pann*, adichu*, phone, போன், போனை, போன்ல, போனும், பெல், kadhavu, kadhava, kadhavai,
    kadhavum
  hi: फोन, fone, कॉल, darwaza, darwaze, darvaja, ghanti, गेट
rousing:
  en: shaking/shook/shake her/him, sprinkl*/splash* water, calling her/his name, tried waking,
    shouted, shouting at, pinch*, slapp*
  ta: ezhupp*, ulukk*, thatti*, thanni thelich*
  hi: hila*/jaga*/utha* raha/rahi/rahe hu/hoon/hain, hilane, jagane, uthane, hilaya, jagaya,
    chheente, jhakjhor*, jhinjhod*
scalding:
  en: boiling, hot oil/water/milk/tea/sambar/dal/rasam, cooker burst/exploded/blast
  ta: kodhikk*, kodhich*, sudu thanni*/ennai*, sudu thanneer*, venneer*, kukkar vedi*
  hi: khaulta, khaulti, khaulte, ubalta, ubalti, ubalte, garam tel/paani/doodh/chai/daal,
    cooker/कुकर phat*
