# Things and creatures that a complaint may involve. They are no complaint themselves.
thing: # what else falls, burns, chokes or dies
  en: phone, mobile, remote, glass, plate, vessel, tree, branch, coconut, rain, price, prices,
    market, sensex, shares, rupee, hair, leaves, tooth, photo, frame, specs, battery, charger,
    laptop, tv, wifi, internet, inverter, bulb, plant, plants, sink, drain, pipe, wall, roof,
    building, bridge, batting, team, wicket, wickets, app, website, server, fridge, rice, milk,
    toast, roti, dosa, cake, shelf, curtain, dog, cat, rat, lizard, bottle, pot, button, paint,
    plaster, engine, watch, printer, computer, wall/the clock, emergency light, nifty, funds, curry,
    car, scooter, network, signal, line, fan, ac, motor, pump, stove, geyser, lift, cooker, tap,
    gas cylinder, stick, cane, walker, modem, router, spoon, tumbler, cup, ball, kite, mango,
    mangoes, gold, insurer, insurance, tpa, lab, bank, office, company, email, emails, mail, agency,
    pharmacy, portal, link, customer care, plumber, electrician, reception, clothes stand, bucket,
    cupboard, tiles, calendar, picture, lamp, vase, gate, pole, wire, trousers
  ta: கடிகார*, ரிமோட்*, மொபைல்*, maram, thengaai*, vilai, chedi*, பேட்டரி*, paathiram, டம்ளர்*,
    kannaadi, mazhai, thalaimudi, mudi kott*/udhir*/vizhu*, mattai, dosai*, remote, sambar,
    மோட்டார்*, டிவி, சார்ஜர்*, பல்ப்*, kilai, marakkilai, பக்கெட், jannal, kambam, thosai*, ஃபேன்,
    pallum, pallu
  hi: ped, paara, bhav, baal, gilas, bartan, gamla, paudha, paudhe, barish, बैटरी, मोबाइल, रिमोट,
    chashma, ghadi, bazar, sarkar, ole, बल्ब, taapman, patte, barf, snow, roti, sabzi, doodh,
    chawal, pyaz, pyaaj, tamatar, chhadi, lathi, sona, rate, keemat, शेयर, photo, tasveer, thali,
    ka bhav, baalti, balti, daal, khichdi, parda, pankha, khamba, almari, dibba, batti,
    daam gir*/badh*, rupaya, rupya, dollar
ground:
  en: on/to the floor/ground, on floor/ground,
    on the/bathroom/bedroom/kitchen bathroom/bedroom/kitchen/floor, off the floor,
    in the hall/bathroom/kitchen/toilet/corridor/garden/courtyard/passage/verandah/road,
    on the tiles/stairs/road/landing, near the toilet/commode, beside the bed/cot, face down,
    between the cot/bed, on the veranda/verandah/balcony/terrace, wet tiles/floor
  ta: tharaiyil*, tharaila, tharayil*, keezha, keezhe, பாத்ரூம்*, kuppura*, koodath*, vaasal*,
    ரோட்டுல, ரோட்ல, kollaiy*
  hi: zameen, farsh, neeche, बाथरूम, bathroom, aangan, sadak, gusalkhan*, aundhe
height:
  en: down/from/off the/a stairs/staircase/steps/ladder/terrace/roof/balcony/tree,
    down/from stairs/ladder/terrace, flight of
  ta: maadiyil*/maadila/padiyil*/padila/eniyil*/marathul* irundhu, padikkatt*, urundu
  hi: seedhi/seedhiyon/seedhiyo/sidhiyo/chhat/sidi se
snake:
  en: snake, cobra, viper, krait, scorpion, snak, russell, russells, serpent, adder
  ta: paamb*, paampu, viriyan*, kattuviriyan*, naagam, thel, thelu, naagapaamb*, kannaadi viriyan*,
    nallapaamb*, sarpam*, nattuvakk*
  hi: saanp, sanp, naag, nagin, karait, bichhu, bichchhu, कोबरा, saap ne/kaat*/ka, sarp, saanpon,
    gehuan, kobra, bichhoo
animal:
  en: dog, cat, monkey, rat, bee, bees, wasp, wasps, hornet, hornets, bat, stray, centipede
  ta: naai, kurang*, eli, kulavi*, theni, theneekk*, naay, naayi, poonai, pooraan
  hi: kutta, kutte, billi, bandar, chuha, chuhe, madhumakkhi*, tataiya
medicine:
  en: tablet, tablets, tabs, pill, pills, capsule, capsules, medicine, medicines, meds, medication,
    medications, dose, doses, injection, paracetamol, acetaminophen, tylenol, dolo, crocin, alprax,
    alprazolam, restyl, zolpidem, diazepam, clonazepam, sedatives, painkillers, opioids, oxycodone,
    insulin, aspirin, ibuprofen, sleeping, amitriptyline, antidepressants, benzodiazepine*,
    tramadol, morphine, metformin
  ta: maathirai*, maathra*, marundh*, டேப்லெட்*, டோஸ்*, oosi*, பாராசிட்டமால்*, பாரசிட்டமால்*, டோலோ,
    pill, marundha
  hi: goli, goliya, goliyan, goliyon, goliyo, dawa, dawai, dawaiyan, dawaiya, dawaiyon, टैबलेट,
    टेबलेट, khurak, डोज, patti nigal*/kha, dawaai, davai, dawayi, tikiya, पैरासिटामोल, पेरासिटामोल,
    डोलो, क्रोसिन, poora/pura/ek patta
routine_dose:
  en: on time, as usual/prescribed/advised/directed, morning, night, evening, todays, daily,
    regularly, after food/breakfast/lunch/dinner, correctly, properly, mg, pharmacy, for today,
    my/her/his tablets/medicines/meds
  ta: nerathukk*, sariyaa*, correct*, கரெக்ட்*, raathiri*, dhinamum, vazhakkam*, kaalai, kaalaiy*,
    kaalaila
  hi: samay/time/टाइम/waqt par/pe/se, subah, raat, roz, aaj ki, shaam
phone:
  en: phone, call, calls, calling, called, mobile, landline, ringing, rang, door, doorbell, bell,
    knocking, knocked, messages, ring, hear you, line, signal
  ta: pona, கால் pann*, adichu*, phone, போன், போனை, போன்ல, போனும், பெல், kadhavu, kadhava, kadhavai,
    kadhavum
  hi: फोन, fone, कॉल, darwaza, darwaze, darvaja, ghanti, गेट, khatkhat*, kundi baja*
rousing:
  en: shaking/shook/shake her/him, sprinkl*/splash* water, calling her/his name, tried waking,
    shouted, shouting at, pinch*, slapp*, trying/tried to wake/rouse, tapping, nudg*, poking,
    splashed
  ta: ezhupp*, ulukk*, thanni thelich*, thatti ezhupp*/koopt*/koopitt*
  hi: hila*/jaga*/utha* raha/rahi/rahe hu/hoon/hain, hilane, jagane, uthane, hilaya, jagaya,
    chheente, jhakjhor*, jhinjhod*
scalding:
  en: boiling, hot oil/water/milk/tea/sambar/dal/rasam, cooker burst/exploded/blast,
    geyser/kettle water, steam, hot kadai/pan
  ta: kodhikk*, kodhich*, sudu thanni*/ennai*, sudu thanneer*, venneer*, kukkar vedi*, suduthanni*,
    sudhuthanni*, kodhinee*
  hi: khaulta, khaulti, khaulte, ubalta, ubalti, ubalte, garam tel/paani/doodh/chai/daal,
    cooker/कुकर phat*
linen: # what blood soaks
  en: towel, towels, pads, bandage, bandages, dressing, gauze, cloth, cloths, sheet, sheets,
    bedsheet, napkin, napkins, a/big/one pad
  ta: thundu*, thuni*, துண்டு*, kattu
  hi: tauliya, tauliye, toliya, patti, pattiyan, kapda, kapde, chadar, gamchha, gamchhe, rumal
vein:
  en: vein, veins, varicose, artery, fistula
  ta: narambu*
  hi: nas
inhaler:
  en: inhaler, inhalers, puff, puffs, nebuliser, nebulizer, neb, nebs, albuterol, salbutamol,
    asthalin, ventolin, reliever
  ta: இன்ஹேலர்*, பஃப், நெபுலைசர்*, inhaler
  hi: इनहेलर, इन्हेलर, पंप, नेबुलाइजर
food:
  en: food, piece, morsel, idli, vada, bone, meat, chicken, bread, banana, nut, peanut, seed,
    denture, dentures, tablet, sweet, laddu, roti, chapati, eating
  ta: saappaad*, idli, vadai*, mullu, elumb*, pal set*, saapidumbodh*, saapdumbodh*, thundu
  hi: niwala, nivala, kaur, tukda, roti, khana, kaanta, guthli, khate
sound:
  en: sound, voice, cough, noise, hoarse
  ta: satham*, kural, iruma*, sathame, kurale
  hi: awaaz, khaans*
outbreak: # what brings a dangerous fever
  en: malaria, dengue, tick, ticks, africa, travelled to, returned from, typhoid, leptospirosis,
    traveling/travelling/travelled/traveled in, tropics, jungle
flame:
  en: flame, flames, fire, diya, lamp, candle, camphor, stove, cracker, crackers, agarbatti, heater,
    blaze
  ta: thee, neruppu*, vilakk*, adupp*, karpoor*, pattaas*
  hi: aag, diye, diya se, chulh*, angeethi, patakh*, हीटर, lapat*
vehicle:
  en: car, bus, bike, auto, lorry, truck, scooter, scooty, van, tempo, motorbike, motorcycle,
    rickshaw, tractor, train, wheeler, cab, taxi, vehicle
  ta: பைக்*, கார், கார்ல, காரு, ஆட்டோ*, பஸ், பஸ்ஸு, பஸ்ல, லாரி*, vandi, vandiy*, ஸ்கூட்ட*, வேன்,
    டெம்போ, வீலர்*
  hi: gaadi, बाइक, ऑटो, ट्रक, स्कूटर, स्कूटी, टेम्पो, टेंपो, रिक्शा, ट्रैक्टर, मोटरसाइकिल,
    बस ne/se/wale, कार ne/se/palat*/ka/ki
sedative:
  en: sleeping pill/pills/tablet/tablets, sleep tablets/pills, sedative, sedatives, alprax, restyl,
    alprazolam, zolpidem, diazepam
  ta: thookka maathirai*/marundh*/tablet*, thookkamaathirai*
  hi: neend ki/wali goli*/dawa*/tablet*
unit_of_dose: # beside a number, shows that it is no count of tablets
  en: mg, mcg, ml, units, unit, am, pm, oclock, rs, rupees, at <n>, for <n>, minutes, mins
  ta: mani*, யூனிட்*, rooba*, nimish*
  hi: baje, यूनिट, rupay*, मिनट
it_fell: # the verb is the one for things
  ta: vizhundhuduch*, vizhundhuruch*, vizhundhadhu, vizhundhuvittadhu, vizhundhuchu, vizhundhiduch*
shopping: # beside "sugar", shows that it is the sweet kind
  en: paid, bought, buy, price, kilo, kg, shop, packet, jaggery, grocery, groceries, spoon, spoons,
    coffee with, in coffee/tea, in the/my coffee/tea, rent, rupees, order, donate, outside, weather,
    forecast
  ta: kaapi/காபி/coffee/tea/டீ la, kaapiyil*, kaapila, கிலோ*, kadai, kadaiyil*, kadaila,
    vaangi vech*/vaith*/anupp*/kudu*, vaanganum, veyil*
  hi: kilo, dukan, chai me/mein, rashan, daan, mangwa*, kharid*, mausam, bahar ka
paperwork: # what anyone may find confusing
  en: bill, bills, form, forms, tax, account, accounts, statement, app, policy, instructions, kyc,
    aadhaar, website, calculation, remote, buttons, phone settings, password, plan, plans, recharge,
    saree, which, choose, options
  ta: பில், பில்லு, ஃபார்ம்*, vari, ஆதார்*, ரிமோட்*, remote, மொபைல்*, kanakku, பட்டன், endha,
    பிளான்*, ரீசார்ஜ்*, edhu
  hi: hisaab, बिल, फॉर्म, आधार, रिमोट, बटन, kaunsa, kaunsi, प्लान
bite_marks:
  en: fang marks, two marks/punctures/dots/holes, puncture marks, hood, hissing, slither*
  ta: pal/pallu thadam*/pattu*/kuri*, padam eduth*, rendu pulli*/ottai*
  hi: daant/daanto/danton ke nishan, do nishan/chhed, phan, fufkar*
locked_in:
  en: locked, bolted, not coming out, hasnt come out, from inside
  ta: poott*, thaazhpaal*, ullaye, veliya var~
  hi: andar se band, kundi, bahar nahi/nhi aa/aaya/aayi/aaye/aata/aati/aane/nikl*/nikal*
pack: # of tablets
  en: strip, strips, bottle, sheet, blister
  ta: attai, ஸ்ட்ரிப்*, strip
  hi: sheeshi, स्ट्रिप, poora/pura/ek patta
meter: # a reading with no name
  en: reading, reads, read, omron, machine, meter, monitor, shows, showing
  ta: ரீடிங்*, மெஷின்*, மீட்டர்*
  hi: रीडिंग, मशीन, मीटर
insect:
  en: bee, bees, wasp, wasps, hornet, hornets
  ta: theni, kulavi*
  hi: madhumakkhi*, tataiya
deadly_place:
  en: railway track/tracks/line, train track/tracks, the well, the lake, the canal, the river,
    the bridge, the sea, ceiling fan, rope, terrace edge, the beam
  ta: thandavaal*, kinaru, kinath*, uthirath*, kayiru, kayith*, ஃபேன்ல, aathul*
  hi: patri, nahar, kuan, kuen, nadi, rassi, pankhe, pul se
instead:
  en: instead of, in place of
  ta: badhilaa, badhilaaga
  hi: ki jagah, ke bajay/bajaye/badle
finger:
  en: finger, clip, fingertip
  ta: viral*
  hi: ungli
blade:
  en: knife, blade, glass, sickle, chopper, axe, razor, grinder
  ta: kathi, aruvaa*, arivaal*, kannaadi*, பிளேடு*
  hi: chaku, hansiya, hasiya, kaanch, ब्लेड, daranti, kulhadi
