# Hindi, in Devanagari and romanised. Romanised words match by sound, so one spelling is enough.
# Long English medical words need no entry; short ones, which sound like too much else, do.
term:
  conditions: >-
    बीमारी, बीमारियाँ, बीमारियों, रोग, मधुमेह, रक्तचाप, दमा, दमे, लकवा, लकवे, पक्षाघात, फालिज,
    मिर्गी, मिरगी, पीलिया, तपेदिक, क्षयरोग, गठिया, बवासीर, भगंदर, मोतियाबिंद, मोतियाबिन्द, मोतिया,
    पथरी, रसौली, संक्रमण, अवसाद, कब्ज, हैजा, पेचिश, चेचक, खसरा हो*, फोड़ा, फोड़े, छाले, नासूर,
    थक्का, थक्के, मोच, हृदयाघात, दिल का दौरा, दौरा पड़*, दौरे पड़*, दौरे आ*, अनिद्रा, बदहजमी,
    रक्तस्राव, खून की कमी, पानी की कमी हो*, गर्भवती, शुगर है, बीपी है, शुगर की मरीज, शुगर के मरीज,
    याददाश्त, भूलने की, लकवाग्रस्त, सफेद दाग, काला मोतिया, दाद, मियादी, टीबी, गलगंड, घेंघा,
    कर्क रोग, चीनी की बीमारी, दिल के मरीज, दिल की मरीज, पागलपन, को शुगर, को बीपी, कंपवात, कम्पवात,
    संधिवात, आमवात, जलोदर, रतौंधी, मनोभ्रंश, सिजोफ्रे*, स्किजोफ्रे*, सिजोफ्रि*, अधरंग, फालिज़, कोढ़,
    कुष्ठ*, खाज, सोरायसिस, दमे की, काली खाँसी, कालाजार, हाथीपाँव, फीलपाँव, छोटी माता, माता निकल*,
    गलसुआ, गलसुए, कनफेड़, कंठमाला, नकसीर, अर्श, भगन्दर, वायुगोला, अफारा, अपच, अम्लपित्त,
    गैस की शिकायत, गैस की तकलीफ, गैस की दिक्कत, गैस बन*, कृमि, कीड़े पड़*, रक्ताल्पता, रक्तकैंसर,
    अर्बुद, मस्से, फुंसी, फुंसियाँ, फफोल*, बहराप*, अंधाप*, भेंगा*, मोतियाबंद, समलबाई, नाखूना,
    मनोरोग*, मानसिक, उन्माद, वहम, स्मृतिलोप, स्मृति लोप, याददास्त, यादाश्त, हृदयरोग, हृदयगति,
    हृदय गति, रक्तशर्करा, गर्भपात, माहवारी, रजोनिवृ*, कुपोषण, लू लग*, जहर फैल*, कुत्ते ने काट*,
    साँप ने काट*, कीटाणु*, जीवाणु*, विषाणु*, लाइलाज, आखिरी स्टेज, चौथी स्टेज, तीसरी स्टेज, चौथे चरण,
    सफेद कण, लाल कण, रक्त कण*, कोशिका*, रक्त, नमक की कमी, खून पतल*, खून गाढ़*, दौरा आ*, झटके आ*,
    साइलेंट अटैक, bimari, bimariyan, rog, madhumeh, raktchaap, lakwa, lakwe, falij, mirgi, piliya,
    tapedik, gathiya, bawasir, bhagandar, motiyabind, motiya, pathri, rasauli, sankraman, kabz,
    kabj, haiza, pechish, chechak, chhaale, thakka, thakke, moch, dil ka daura, daura pad*,
    daure pad*, daure aa*, badhazmi, khoon ki kami, sugar hai, bp hai, yaaddasht, yaadasht, lakva,
    lakve, laqwa, peeliya, miyadi, dame ki, dame ka, dil ke mareez, dil ki mareez, bhoolne ki,
    khun ki kami, patthri, ko sugar, ko bp, attack aaya, attack pada, dama hai, dama ki, dama ka,
    ko dama, motia, pilia, gathia, lakhwa, bimaari, beemari, kabaz, thakkey, tanke lag*, taake lag*,
    khuraak, bawaseer, laqua, lakua, kampvaat, kampvat, jalodar, adhrang, kodh, khaaj, daad,
    nakseer, apach, afara, gas ki shikayat, gas ki takleef, gas ki dikkat, gas ban*, phoda, phode,
    foda, funsi, phunsi, fafole, nasoor, behrapan, mansik, yaddasht, yadasht, mahwari, lu lag*,
    loo lag*, zeher phail*, kutte ne kaat*, saanp ne kaat*, keetanu, lailaj, aakhri stage,
    chauthi stage, teesri stage, safed daag, safed kan, namak ki kami, khoon gaadha, daura aa*,
    jhatke aa*, masse, ghengha, kala motia, choti mata, haathipaon, pitti, rasoli, dimagi bukhar
  symptoms: >-
    दर्द, सिरदर्द, पेटदर्द, बुखार, ज्वर, खाँसी, जुकाम, बलगम, उल्टियाँ, उल्टी हो*, उल्टी आ*,
    उल्टी हु*, उल्टी और, उल्टी की, दस्त, चक्कर आ*, बेहोश*, सूजन, सूज, सूजा, सूजे, सूजी हु*, खुजली,
    मवाद, पस, घाव, जख्म, चोट, झुनझुनी, कंपकंपी, मतली, जी मिचला*, साँस फूल*, कमजोरी, चकत्ते, ऐंठन,
    सुन्न, सुन्नपन, पहचान नहीं रह*, पहचानते नहीं, पहचानती नहीं, को नहीं पहचान*, सुनाई नहीं दे*,
    कम सुनाई, ऊँचा सुन*, कम दिख*, धुंधला दिख*, दो दो दिख*, पेट साफ, पाखान*, टट्टी, पॉटी, लूज मोशन,
    मोशन, हिचकी*, डकार*, भूख नहीं लग*, भूख मर*, भूख कम, नींद नहीं आ*, निगल*, होश नहीं, होश आ*,
    होश में, बड़बड़ा*, बहकी, तुतला*, लार, छींक*, नजला, खराश, घरघराहट, हाँफ*, दम फूल*, दम घुट*,
    बेचैनी, दाने निकल*, दाने हो*, लाल दाने, खारिश, टीस, मरोड़, कंपन, झनझना*, पीप, बिस्तर गीला,
    जुलाब, शौच में, शौच नहीं, वजन घट*, वजन गिर*, किलो घट*, dard, sirdard, sardard, bukhar, khansi,
    khaasi, zukam, jukam, balgam, ultiyan, ulti ho*, ulti aa*, ulti hui, ulti aur, dast,
    chakkar aa*, behosh*, soojh*, khujli, mawad, ghaav, zakhm, chot, sunn ho*, sunn pad*, jhunjhuni,
    matli, ji michla*, saans phool*, kamzori, kamjori, chakatte, sujan hai, sujan aa*, sujan ho*,
    sujan kam, sujan badh*, me sujan, mein sujan, ki sujan, bukhaar, khasi, khaansi, jukaam, zukaam,
    jakhm, zakham, jakham, ghav, mavad, mawaad, balgum, soojan, pehchan nahi rah*, pehchante nahi,
    pehchanti nahi, ko nahi pehchan*, sunai nahi de*, kam sunai, uncha sun*, kam dikh*, pet saaf,
    shauch, pakhana, tatti, potty, hichki*, dakaar*, bhook nahi lag*, bhookh nahi lag*,
    bhukh nahi lag*, neend nahi aa*, nigal*, hosh nahi, hosh aa*, hosh me, hosh mein, badbada*,
    behki, nazla, kharash, haanf*, dum phool*, dam ghut*, bechaini, daane nikal*, daane ho*,
    dane nikal*, kharish, marod, jhanjhana*, bistar geela, julab, wajan ghat*, vajan ghat*,
    wajan gir*, kilo ghat*
  treatment: >-
    शल्य*, प्रत्यारोपण, खुराक, दो गोली, टाँके, खून चढ़*, ग्लूकोज चढ़*, बोतल चढ़*, ड्रिप,
    नींद की गोल*, नींद की दवा*, खून पतला, दर्दनिवारक, मिलीग्राम, मिग्रा, ऑक्सीजन पर, ऑक्सीजन लग*,
    सिकाई, नली लग*, नली डा*, प्लास्टर चढ़*, टुकड़ा लेकर, टुकड़ा जाँच, टुकड़े की जाँच, टुकड़ा निकाल*,
    दूरबीन से, दूरबीन वाल*, दूरबीन डाल*, चीरा, चीरे, टाँका लग*, मरहम पट्टी, पट्टी बदल*, पट्टी करन*,
    पट्टी खुल*, सेंकाई, सिंकाई, खून साफ, खून की सफाई, खून बदल*, साँस की मशीन, भाप दे*, भाप दिल*,
    परहेज, बेहोशी, कच्चा प्लास्टर, पक्का प्लास्टर, बिजली के झटके, विकिरण, टीके, आँख बनवा*,
    आँखें बनवा*, नाक से खाना, नली से खाना, सुई से, बाईपास हु*, बाईपास होग*, बाईपास करन*,
    बाईपास करवा*, बायपास हु*, बायपास होग*, ड्रेसिंग कर*, ड्रेसिंग हो*, लेजर हु*, लेजर करवा*,
    do goli, khurak, taanke, khoon chadh*, blood chadh*, glucose chadh*, drip chadh*, drip lag*,
    neend ki goli*, neend ki dawa*, khoon patla, oxygen par, oxygen pe, oxygen lag*, sikai,
    nali lag*, nali daal*, plaster chadh*, tukda leke, tukda lekar, tukda jaanch, tukde ki jaanch,
    tukda nikal*, doorbeen se, durbin se, cheera, chira lag*, marham patti, patti badal*,
    patti khul*, sekai, khoon saaf, khoon ki safai, bhaap de*, bhaap dil*, parhez, kaccha plaster,
    pakka plaster, botal chadh*, bottle chadh*, aankh banwa*, aankh banva*, naak se khana,
    nali se khana, bypass hua, bypass hui, bypass hog*, bypass karna, bypass karwa*, bypass karenge,
    laser hua, laser hui, laser karwa*, balloon dal*, ring dal*, lens dal*, lens lag*, rod dal*,
    rod daal*, plate dal*, dressing kar*, dressing ho*, tapping kar*
  inner organs: >-
    फेफड़*, गुर्द*, किडनी, पित्ताशय, पित्त की, बच्चेदानी, बच्चादानी, गर्भाशय, यकृत, अग्न्याशय,
    तिल्ली, गदूद, धमनी, धमनियों, मूत्राशय, आँत, आँतों, आँतें, आमाशय, पित्त, पित्ते, अंडाशय, अंडकोष,
    मलाशय, मलद्वार, गुदा, ग्रंथि*, खाने की नली, साँस की नली, पेशाब की नली, खाने की नाली,
    कान का पर्दा, कान के पर्दे, मज्जा, मेरुदंड, शिरा, रक्तवाहि*, बच्चे वाली थैली, अंतड़ि*,
    मनके खिसक*, phephd*, phephr*, fefd*, fefr*, fefad*, phephad*, gurda, gurde, gurdon, pitt ki,
    pit ki thaili, bachchedani, bachedani, bacchedani, bachadani, gadood, aanton, khane ki nali,
    saans ki nali, kaan ka parda, kaan ke parde, pitte, granthi, antadi*, aanto, aanth, tilli,
    bachedaani, phepda, fefda, fefde, gurdo
  from English: >-
    कीमो, टीबी, टी बी, डेंगू, कोविड, कोरोना, अल्सर, कैंसर, अस्थमा, थायराइड, थायरॉइड, थायरॉयड,
    थाइरॉइड, टाइफाइड, टायफाइड, निमोनिया, स्ट्रोक, स्टेंट, एंजियो*, हर्निया, पाइल्स, कोमा, एलर्जी,
    डोलो, टेल्मा, डोज, अटैक, यूरिक, विटामिन, इनहेलर, इन्हेलर, एनीमिया, साइनस, फ्लू, एचआईवी, ट्यूमर,
    सिस्ट, क्लॉट, एचबीए*, टीएसएच, पीएसए, आईएनआर, सीओपीडी, यूटीआई, सीआरपी, ईएसआर, फैटी, स्लिप डिस्क,
    बेडसोर, आई ड्रॉप*, आईड्रॉप*, बायोप्सी, डायबिटी*, डायबिटि*, डाइबिटी*, नेबुला*, लैसिक्स, लासिक्स,
    मलेरिया, सोडियम, डायरिया, फीवर, वर्टिगो, सलाइन, ओआरएस, बाईपास सर्जरी, बाईपास ऑपरेशन,
    बायपास सर्जरी, फिशर, एग्जिमा, डायलिसिस, ईकोस्प्रिन, इंजेक्शन, इन्जेक्शन, सर्जरी, अपेंडि*,
    अपेन्डि*, स्टोमा, कोलेस्ट*, टॉन्सिल, गैंग्रीन, कैनुला, सेप्टिक, सेप्सिस, हर्पीस, हर्पीज, गाउट,
    साइटिका, सायटिका, सर्वाइकल, लिगामेंट, यूरिन बैग, बाइपैप, सीपैप, हैमरेज, हेमरेज, नी रिप्लेस*,
    हिप रिप्लेस*, ब्लड प्रेशर, ब्लड शुगर, पैन 40, पैन डी, ओमेज, एम्लो*, अम्लो*, ऐम्लो*, डाइटोर,
    डायटोर, एविल, एलेग्रा, क्रोसिन, कालपोल, सिंडोपा, डुओलिन, वोलिनी, डाइजीन, जेलुसिल, एजिथ्र*,
    अजिथ्र*, जीरोडोल, लूज सिरप, एसिडिटी, इन्फेक्शन, इंफेक्शन, फ्रैक्चर, फंगल, वायरल हु*, वायरल है,
    वायरल बु*, ग्लूकोमा, रेटिना, कॉर्निया, कैथेटर, राइल्स, इम्प्लांट, रूट कैनाल, अल्जाइमर*,
    डिप्रेशन, स्टेरॉ*, स्टेरा*, एंटीबायो*, पेनकिलर, पेन किलर, ब्लीडिंग, एसजीपीटी, एसजीओटी, एलडीएल,
    टीएलसी, डब्ल्यूबीसी, ईजीएफआर, बिलीरु*, रेडिएशन, रेडियेशन, फिस्टुला, रेबीज, वैरिकोज, वेरिकोज,
    माइग्रेन, एनिमा, एनीमा, हेपेटा*, हाइड्रोसील, ल्यूके*, लिम्फ*, एडिमा, शंट, एड्स, ओवरी, यूट्रस,
    गॉल ब्लैडर, लंग्स, ब्लैडर, पार्किंस*, पार्किन्स*, पार्किनस*

organ: >-
  हड्डी, हड्डियाँ, हड्डियों, घुटन*, कूल्ह*, रीढ़, नस, नसें, नसों, पेशाब, यूरिन, धड़कन, छाती, लिवर,
  लीवर, स्तन, ब्रेन, मस्तिष्क, खून, पसली, पसलियों, आँख का पर्दा, आँख के पर्दे, आँख में, आँखों में,
  दाईं आँख, बाईं आँख, दायीं आँख, बायीं आँख, दोनों आँख*, आँखों की रोशनी, आँख की रोशनी, पेट में,
  पेट से, शरीर में, कमर में, कमर की हड्*, गर्दन, गले में, पीठ पर, पीठ में, कंधे में, कंधे का, टखन*,
  जाँघ*, एड़ी, त्वचा, चमड़ी, मसूड़*, मांसपेश*, जोड़ों, साँस, जिगर, दिल की नस*, दिल का वाल्व,
  दिमाग की, दाढ़, जबड़*, नाभि, खोपड़ी, पिंडल*, तलवे, तलवों, सीने में, haddi*, ghutna, ghutne,
  ghutno*, koolha, koolhe, kulha, kulhe, reedh, nason, nasein, peshab, dhadkan, chhati, khoon,
  pasli, khun, aankh ka parda, aankh ke parde, dhadkane, dharkan, chhaati, chaati, reed ki, ridh,
  nase, peshaab, pishab, pesab, dhadkanen, hadi, nas me, nass, aankh me, aankh mein, aankhon me*,
  aankhon ki roshni, aankh ki roshni, dono aankh*, pet me, pet mein, pet se, sharir me*,
  shareer me*, kamar me, kamar mein, gardan, gale me, gale mein, peeth pe, peeth par, peeth me*,
  kandhe me*, takhn*, jaangh*, chamdi, masood*, manspeshi*, jodon, saans, jigar, dimaag ki, daadh,
  jabda, jabde, khopdi, talve, talwe, talwo*, pindli*, aant, seene me, seene mein
body: >-
  हृदय, सीने, सीना, जिगर, हार्ट, कमर, पीठ, गर्दन, कंधे, कंधा, पेट, आँख*, कान, गले, गला, पैर, पैरों,
  पाँव, टाँग, टखन*, कलाई, उंगली, त्वचा, साँस, मल, वाल्व, वॉल्व, जोड़ों, दाँत, सिर, मांसपेश*, एड़ी,
  अंगूठ*, जाँघ, जीभ, जुबान, शरीर, नाक, पुतली, लैट्रिन, आवाज बैठ*, दायाँ हिस्सा, बायाँ हिस्सा,
  दाहिना हिस्सा, दाएँ हिस्से, बाएँ हिस्से, आधा शरीर, उंगलि*, उँगल*, होंठ, पलक*, नाखून, माथे, बाँह,
  बाजू, कोहनी, टाँग*, पंजा, पंजे, दाँतों, कानों, हाथों, दिल में, दिल का, दिल की, दिल के, दिमाग में,
  दिमाग का, दिमाग के, seene, seena, jigar, kamar, peeth, gardan, kandhe, pet, aant, nas, aankh*,
  kaan, gale, gala, pair, pairon, paon, taang, takhne, kalai, ungli, saans, jodon, daant, edi,
  angootha, angoothe, jaangh, jeebh, zubaan, shareer, naak, latrine, sans, chati, paanv, ankh*,
  awaaz baith*, sharir, sarir, gardhan, pairo, ankhon, kandha, jabaan, zuban, tang, paer, aankhon,
  ankh, daya hissa, baya hissa, dayan hissa, bayan hissa, ungliy*, ungli*, honth, nakhun, kohni,
  panja, panje, sir me, sar me, sir mein, sar mein, daanto*, kaano*, haatho*, taange*, tange,
  dil me, dil mein, dil ka, dil ki, dil ke, dimag me, dimag mein, dimaag me, dimaag mein, dimag ki,
  dimag ka, dimaag ka
setting: >-
  अस्पताल, हॉस्पिटल, क्लिनिक, विभाग, वार्ड, मंजिल, सैंपल, नमूना, जाँच, टेस्ट, लैब, अपॉइंटमेंट, दान,
  बेल्ट, वाले डॉक्टर, के डॉक्टर, aspatal, manzil, jaanch, wale doctor, ke doctor
finding: >-
  गाँठ*, गिल्टी, रुकावट, ब्लॉक*, खराब*, कमजोर, टूट*, दरार, घिस*, खिसक*, दब, दबी, फट, फटी, सिकुड़*,
  बढ़ा हुआ, बढ़ गया, पानी भर*, पानी निकाल*, पानी जम*, जम, जमा, छेद, धब्ब*, दाग, जलन, तकलीफ, दिक्कत,
  परेशानी, समस्या, धुंधल*, फेल*, काम नहीं कर*, फैल*, ऑपरेशन, आपरेशन, सर्जरी, बाईपास, बायपास,
  रिप्लेसमेंट, बदलना, बदलने, बदला, स्टोन, रॉड, खून आ*, खून बह*, अनियमित, जकड़*, भारीपन, पंपिंग,
  प्लास्टर, चर्बी, स्टेज, ही काम कर*, कम काम कर*, छल्ला, छल्ले, सड़*, गल गया, गल गई, काटना, काटनी,
  काटा, काट दि*, निकालनी, निकालना पड़*, टेढ़*, लड़खड़ा*, पीला, पीली, काला पड़*, नली, लेंस,
  प्लेट डा*, प्लेट लग*, उतर गया, उतर गई, रुक गया, रुक गई, बंद हो, बंद हैं, बंद निकल*, बंद है, फूल*,
  अकड़*, रिसाव, मस्सा, सूख*, जवाब दे, सुई, ट्यूब, पाइप, थैली, निकाल दिया, मशीन लग*, मशीन पर, काँप*,
  उखाड़*, उखड़वा*, निकलवा*, लेजर, बैटरी लग*, बैटरी डा*, तार डा*, पेंच, नीला, नीले, नीली, काला हो*,
  काली पड़*, काले पड़*, लाल हो*, हिल नहीं, उठ नहीं, मुड़ नहीं, बेजान, जान नहीं, ताकत नहीं, सिकुड*,
  मोटी हो*, सख्त, पक गया, पक गई, रिस*, बह रहा, दबाव, दब*, गैप, चिपक*, उलझ*, फँस*, मुड़ ग*, लटक*,
  दाने, चोट, कट ग*, काटने, खोलकर, धीमी, धीमा, प्रतिशत, परसेंट, फीसदी, लीक*, डैमेज, क्रैक, पंप, आकार,
  बड़ा हो*, बढ़े हु*, बढ़ी हु*, कीड़ा, बूँद*, ड्रॉप*, gaanth*, gilti, rukawat, kharab*, kamzor,
  kamjor, toot*, daraar, ghis, ghisa, khisak*, dab, dabi, phat, sikud*, badha hua, badh gaya,
  paani bhar*, paani nikal*, jam, chhed, dhabb*, daag, jalan, takleef, dikkat, pareshani, dhundhl*,
  fail, kaam nahi kar*, badalna, badalne, badla, khoon aa*, khoon beh*, jakdan, bhaaripan, charbi,
  hi kaam kar*, kam kaam kar*, percent kaam, chhalla, chhalle, challa, sad gaya, sad gayi, gal gaya,
  kaatna, kaatni, kaata, kaat di*, nikalni, nikalna pad*, tedha, tedhi, ladkhada*, peela, peeli,
  kaala pad*, nali, utar gaya, utar gayi, ruk gaya, ruk gayi, band ho, band hain, band hai,
  band nik*, phool*, akad*, massa, jawab de, tut, tuti, tuta, ganth*, pani bhar*, pani nikal*,
  khun aa*, kam nahi kar*, sui, thaili, nikal diya, machine lag*, machine pe, machine par, sujan,
  kharaab, darar, dikat, ganth, gath, chhala, kaanp*, ukhad*, ukhaad*, nikalwa*, battery lag*,
  battery daal*, neela, neele, neeli, kaali pad*, kaale pad*, kala pad*, laal ho*, hil nahi,
  uth nahi, mud nahi, bejaan, jaan nahi, takat nahi, sakht, pak gaya, pak gayi, dabav, dabaav,
  ulajh*, latak*, daane, kat gaya, kat gayi, kaatne, dheemi, pratishat, pump nahi, bada ho gaya,
  badhe hue, badhi hui, keeda, boond*
measure: >-
  शुगर, सुगर, शर्करा, बीपी, बी पी, नब्ज, पल्स, ऑक्सीजन, आक्सीजन, यूरिया, एचबी, धड़कन, खून, फास्टिंग,
  बी 12, कैल्शियम, आयरन, काउंट, पंपिंग, सैचुरेशन, प्रोटीन, nabz, dhadkan, khoon
everyday: >-
  प्रेशर, शक्कर, वजन, shakkar, wajan, vajan, wazan, vazan
household: >-
  चाय, दूध, चावल, खरीद*, राशन, दुकान, पानी, नल, टंकी, कुकर, टायर, मोटर, काम, डाल*, सूटकेस, बैग,
  सामान, पार्सल, chai, doodh, chawal, kharid*, dukaan, paani, pani, nal, tanki, kaam, daal*, dalna,
  dalo, saman, samaan
level: >-
  बढ़*, ज्यादा, हाई, लो हो*, लो है, कम, गिर*, घट*, स्तर, लेवल, कंट्रोल, काबू, नॉर्मल, सामान्य, तेज,
  ऊपर नीचे, badh*, zyada, jyada, kam, gir, gira, girkar, giri, ghat, kaabu, tez, upar neeche
test: >-
  स्कैन, एक्सरे, एक्स रे, ईसीजी, इको, ईको, एमआरआई, सीटी स्कैन, खून की जाँच, खून की रिपोर्ट,
  पेशाब की जाँच, ब्लड टेस्ट, ब्लड रिपोर्ट, कल्चर, khoon ki jaanch, khoon ki report,
  peshab ki jaanch
paper: >-
  रिपोर्ट, जाँच, टेस्ट, रिजल्ट, jaanch
result: >-
  नॉर्मल, नार्मल, सामान्य, पॉजिटिव, पाजिटिव, नेगेटिव, निगेटिव, गड़बड़*, gadbad*
shows: >-
  दिखा, दिखी, दिखे, निकला, निकली, पता चला, बदलाव, साफ, क्लियर, कुछ नहीं, dikha, dikhi, dikhe, nikla,
  nikli, pata chala, badlav, saaf, kuch nahi
medicine: >-
  गोली, गोलियाँ, दवा, दवाई, दवाइयाँ, दवाएँ, टैबलेट, टेबलेट, कैप्सूल, सिरप, इंजेक्शन, टीका, मलहम,
  मरहम, पफ, बूँद, बूँदें, सुई लग*, सूई लग*, टिकिया, प्लाज्मा, पुड़िया, goli, goliyan, dawa, dawai,
  dawaiyan, teeka, malham, marham, boond, boonde*, dava, davai, davaai, dawaai, sui lag*, dawaiya,
  dawaiyaan, dawayi, tikiya, tikia
dosing: >-
  आधी, रोज, रोजाना, सुबह शाम, दो बार, तीन बार, एक बार, चम्मच, बंद कर*, बंद है, बढ़ा, बढ़ाई, घटा*,
  कम कर*, दुगनी, शुरू, रोक*, रात को एक, सुबह एक, चलेगी, लगेगा, लगेंगे, देनी, लेनी है, खानी, खिला*,
  बदल*, हफ्ते में, एक दिन छोड़*, चढ़*, लिखी, लिख दी, जारी, चालू, चलती, चलेंगी, नई, जिंदगी भर,
  उम्र भर, छोड़नी, चबा*, घोल*, चूस*, डालनी, डबल, दोगुनी, जरूरत पड़*, aadhi, roz, rozana,
  subah shaam, do baar, teen baar, 2 baar, 3 baar, chammach, band kar*, badha, badhai, ghata,
  kam kar*, dugni, shuru, rok, raat ko ek, subah ek, chalegi, lagenge, deni, leni hai, khani,
  khila*, badal*, badli, hafte me, hafte mein, ek din chhod*, chadh*, likhi, likh di, jaari, chalu,
  chalti, nayi, zindagi bhar, umar bhar, chaba*, ghol*, daalni, dalni, doguni, zarurat pad*, adhi
pill: >-
  गोली, टैबलेट, टेबलेट, कैप्सूल, टिकिया, goli, tikiya, tikia
count: >-
  एक, डेढ़, तीन, चौथाई, ek, dedh, derh, teen, chauthai
mealtime: >-
  खाली पेट, खाने के बाद, खाने से पहले, नाश्ते से पहले, नाश्ते के बाद, सोने से पहले, सोते समय,
  जीभ के नीचे, दिन में दो बार, दिन में तीन बार, सुबह शाम, khali pet, khane ke baad, khane se pehle,
  nashte se pehle, nashte ke baad, sone se pehle, sote samay, jeebh ke neeche, din me do baar,
  din me teen baar, subah shaam, nashte se pahle, naashte se pehle, naashte ke baad, khane se pahle,
  khaane ke baad, khaane se pehle, khaali pet, sone se pahle, subah sham
errand: >-
  दुकान, केमिस्ट, डिलीवरी, बिल, ले आना, पत्ता, पत्ते, मँगवा*, खरीद*, लिस्ट, पर्ची, पर्चा, dukaan,
  le aana, patta, patte, mangwa*, kharid*, parchi, parcha
treatment: >-
  ऑपरेशन, आपरेशन, सर्जरी
outcome: >-
  सफल, करना पड़*, करना होगा, करवाना, सलाह, जरूरत, जरूरी, safal, karna pad*, karna hoga, karwana,
  salah, zaroorat, zaroori
unit: >-
  बजे, मिनट, घंटे, दिन, तारीख, रुपये, रुपए, रु, हजार, किलो, ग्राम, लीटर, पैकेट, पत्ते, पत्ता, बोतल,
  चम्मच, ghante, din, tarikh, rupaye, rupay, hazar, patte, patta, chammach
liquid unit: >-
  मिली, एमएल, यूनिट
label: >-
  रु, कमरा, रूम, नंबर, वार्ड, बेड, टोकन, बिल, कीमत, किराया, kamra, kiraya, keemat
clinician: >-
  डॉक्टर*, डाक्टर*, डॉ, सर्जन, वैद्य*, daktar, vaidya
prescribing: >-
  बंद कर*, बंद करवा*, शुरू कर*, शुरू की, चालू कर*, लिखी, लिख दी, बढ़ा दी, घटा दी, कम कर दी, रोक दी,
  रोकने, शक, आशंका, खाने को कहा, लेने को कहा, जवाब दे दिया, band kar*, shuru kar*, shuru ki,
  chalu kar*, likhi, likh di, badha di, ghata di, kam kar di, rok di, shak, jawab de diya
lesion: >-
  गाँठ*, गिल्टी, रुकावट, छेद, धब्ब*, स्टोन, gaanth*, ganth*, gilti, rukawat, chhed, dhabb*
verdict: >-
  सादी, साधारण, मामूली, खतरनाक, फैल*, प्रतिशत, परसेंट, फीसदी, निकली, निकला, निकाल*, ऑपरेशन, लेजर,
  एमएम, बताई, बताया, saadi, sadharan, mamuli, khatarnak, phail*, nikli, nikla, nikal*, batayi,
  batai, bataya
morning dose: >-
  सुबह एक, एक सुबह, सुबह आधी, आधी सुबह, सुबह दो, subah ek, ek subah, subah aadhi, aadhi subah,
  subah do
night dose: >-
  रात को एक, रात में एक, रात एक, एक रात को, शाम को एक, एक शाम, रात को आधी, रोज एक, रोजाना एक,
  raat ko ek, raat me ek, raat ek, ek raat ko, shaam ko ek, ek shaam, raat ko aadhi, roz ek,
  rozana ek, daily ek
time of day: >-
  सुबह, रात, शाम, दोपहर, रोज, रोजाना, subah, raat, shaam, dopahar, roz, rozana
remedy: >-
  ड्रॉप*, क्रीम, जेल, स्प्रे, पाउडर, पैच, ट्यूब, चूर्ण, काढ़ा, सफेद वाली, पीली वाली, लाल वाली,
  गुलाबी वाली, नीली वाली, छोटी वाली, churan, kadha, safed wali, peeli wali, laal wali, gulabi wali,
  neeli wali, chhoti wali
usage: >-
  दिन में दो बार, दिन में तीन बार, सुबह शाम, खाली पेट, आधी, मलनी, din me do baar, din me teen baar,
  din mein do baar, din mein teen baar, subah shaam, khali pet, aadhi, malni
form: >-
  सिरप, टैबलेट, टेबलेट, कैप्सूल
chores: >-
  दूध, पैकेट, रोटी*, चाय, केला, केले, सेब, अंडा, अंडे, नारियल, बादाम, फल, दलिया, खिचड़ी, टिफिन,
  आदमी, लड़का, लड़की, बाई, नर्स आ*, ड्राइवर, पैसे, पैसा, रुपये, रुपए, किराया, तनख्वाह, फीस, बिल,
  ऑटो, बस, ट्रेन, गाड़ी, फ्लाइट, टिकट, नल, नाली, पाइप, टंकी, छत, दीवार, सिंक, प्लंबर, रस्सी, धाग*,
  कपड़*, कुर्त*, साड़ी, चादर, सड़क, रास्त*, पौध*, अखबार, फोन, चाबी, कमरा, कमरे, सामान, बैग, सूटकेस,
  पार्सल, चक्कर लगा*, बजे, बाथरूम, सीवर, गटर, रसोई, चार्ज*, खबर, बात फैल*, दीमक, सीलन, लिफ्ट,
  कुर्सी, पंखा, एसी, फोटो, लिस्ट, कूलर, गर्मी, बिजली, महँगाई, ट्रैफिक, डिब्ब*, चप्पल, कीमत, मीटिंग,
  doodh, chai, kela, kele, seb, anda, ande, nariyal, badam, phal, daliya, khichdi, aadmi, ladka,
  ladki, bai, paise, paisa, rupaye, kiraya, gaadi, nal, naali, tanki, chhat, deewar, rassi, kapd*,
  kurta, chadar, sadak, rasta, raste, paudh*, akhbar, chabi, kamra, kamre, saman, samaan, baje,
  suitcase, parcel, luggage, rasoi, khabar, deemak, seelan, kursi, pankha, cooler, garmi, bijli,
  mehngai, traffic, dabba, dibba, keemat, meeting, party
visit: >-
  क्लिनिक, आना, आने, आएँगे, बुलाया, छुट्टी, फीस, चिट्ठी, पर्ची, सर्टिफिकेट, टोकन, नंबर, ओपीडी,
  बैठना, देखना, समय, टाइम, तारीख, फोन, aana, aane, aayenge, bulaya, chhutti, chitthi, parchi,
  baithna, dekhna, samay, tarikh
familiar: >-
  पापा, मम्मी, पिताजी, माताजी, दादी, दादा, नानी, नाना, बाबूजी, उनका, उनकी, उनके, उनको, उन्हें, मेरा,
  मेरी, अपना, अपनी, वाला, वाली, वाले, पुराना, सारी, बाकी, लिए, करीब, लगभग, सिर्फ, अम्मा, बच्चों,
  unka, unki, unke, unko, unhe, mera, meri, apna, apni, wala, wali, wale, purana, saari, baaki,
  liye, kareeb, lagbhag, sirf, dadi, dada, nani, nana, mein, bhaiya, didi
telling: >-
  ब्लॉकेज, गाँठ, गाँठें, गिल्टी, फैल चुका, फैल गया, फैल गई, gaanth, ganth, gilti, phail chuka,
  fail chuka, phail gaya
part: >-
  हाथ, मुँह, चेहरा, चेहरे, दिमाग, दिल, नजर, haath, munh, muh, mooh, moonh, chehra, chehre, dimaag,
  dimag, dimagh, dil, nazar
sufferer: >-
  को, उन्हें, उनको, ko, unhe, unko, unhein
complaint: >-
  शक्कर है, शक्कर हो*, शक्कर की शिका*, चीनी है, बादी, वात, गैस है, प्रेशर, दौरा, दौरे, पित्त,
  बाय की, बाय है, shakkar hai, shakkar ho*, shakkar ki shika*, baay, gas hai, daura, daure

# These are set aside before anything else is read.
harmless: >-
  स्कैन करके, स्कैन कर दो, स्कैन सेंटर, बाईपास रोड, बाईपास पर, बाईपास से, हार्ट इंस्टीट्यूट,
  हार्ट हॉस्पिटल, दवा की दुकान, दवाई की दुकान, बीपी मशीन, बीपी की मशीन, शुगर फ्री, शुगर मिल,
  ऑक्सीजन सिलेंडर, रोग विभाग, रोग विशेषज्ञ, दिल से, दिमाग खराब, बड़ा सिरदर्द, कम से कम,
  खून का सैंपल, किडनी हॉस्पिटल, किडनी सेंटर, किडनी अस्पताल, हाथ में दे*, हाथ से, के हाथ, मेरी नजर,
  ब्लड प्रेशर मशीन, ब्लड प्रेशर की मशीन, खून पसीन*, साँस लेने की फुर्सत, साँस लेने की भी,
  चैन की साँस, राहत की साँस, पेट में चूहे, गले में चेन, गले में माला, गले में डाल*, रक्त दान,
  रक्त बैंक, हाथ का पंखा, हाथ की घड़ी, आँख वाले, आँखों के डॉक्टर, आँख के डॉक्टर, दाँत के डॉक्टर,
  दाँतों के डॉक्टर, दिल के डॉक्टर, वजन की मशीन, वजन वाली मशीन, सामान का वजन, बैग का वजन, एक बजे,
  दो बजे, दो घंटे, एक घंटा, एक घंटे, सुबह एक बार, हाथ जोड़*, साँस में साँस, खून पी, दिमाग का दही,
  दिमाग खा*, दिमाग चाट*, दिमाग से निकल*, दिमाग से उतर*, दिल टूट*, दिल खुश, दिल छोटा, दिल पर,
  सिर खा*, नाक में दम, नाक कट*, कमर तोड़*, खून खौल*, खून जल*, खून चूस*, हाथ तंग, हाथ खाली,
  हाथ बँटा*, नजर रख*, नजर लग*, नजर नहीं आ*, पेट भर*, गले पड़*, गले लग*, जान खा*, घुटने टेक*,
  सिरदर्द बन*, सिर दर्द बन*, दवा वाल*, दवाई वाल*, scan karke, scan kar do, dawa ki dukan,
  dawai ki dukan, bp ki machine, dil se, dimaag kharab, bada sirdard, kam se kam, khoon ka sample,
  haath me de*, haath se, ke haath, meri nazar, khoon pasin*, saans lene ki fursat,
  saans lene ki bhi, chain ki saans, pet me chuhe, pet mein chuhe, haath ki ghadi, aankh wale,
  aankh ke doctor, aankhon ke doctor, dil ke doctor, daant ke doctor, chai patti, pair chappal,
  pair socks, pair of, ek baje, do baje, do ghante, ek ghanta, ek ghante, subah ek baar, haath jod*,
  saans me saans, khoon pee, dimag kharab, dimagh kharab, dimag ka dahi, dimaag ka dahi, dimag kha*,
  dimaag kha*, dimag se nikal*, dimaag se nikal*, dimag se utar*, dil toot*, dil tut*, dil khush,
  dil chhota, sir kha*, sar kha*, naak me dam, naak mein dam, nak me dam, naak kat*, kamar tod*,
  khoon khaul*, khoon jal*, khoon choos*, haath tang, hath tang, haath khali, nazar rakh*,
  nazar lag*, najar rakh*, pet bhar*, gale pad*, gale lag*, ghutne tek*, sirdard ban*, sardard ban*,
  sir dard ban*, sar dard ban*, bada sardard, bada sir dard, dawa wal*, dawai wal*
