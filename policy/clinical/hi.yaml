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
    संधिवात, आमवात, जलोदर, रतौंधी, मनोभ्रंश, सिजोफ्रे*, स्किजोफ्रे*, सिजोफ्रि*, bimari, bimariyan,
    rog, madhumeh, raktchaap, lakwa, lakwe, falij, mirgi, piliya, tapedik, gathiya, bawasir,
    bhagandar, motiyabind, motiya, pathri, rasauli, sankraman, kabz, kabj, haiza, pechish, chechak,
    chhaale, thakka, thakke, moch, dil ka daura, daura pad*, daure pad*, daure aa*, badhazmi,
    khoon ki kami, sugar hai, bp hai, yaaddasht, yaadasht, lakva, lakve, laqwa, peeliya, miyadi,
    dame ki, dame ka, dil ke mareez, dil ki mareez, bhoolne ki, khun ki kami, patthri, ko sugar,
    ko bp, attack aaya, attack pada, dama hai, dama ki, dama ka, ko dama, motia, pilia, gathia,
    lakhwa, bimaari, beemari, kabaz, thakkey, tanke lag*, taake lag*, khuraak, bawaseer, laqua,
    lakua, kampvaat, kampvat, jalodar
  symptoms: >-
    दर्द, सिरदर्द, पेटदर्द, बुखार, ज्वर, खाँसी, जुकाम, बलगम, उल्टियाँ, उल्टी हो*, उल्टी आ*,
    उल्टी हु*, उल्टी और, उल्टी की, दस्त, चक्कर आ*, बेहोश*, सूजन, सूज, सूजा, सूजे, सूजी हु*, खुजली,
    मवाद, पस, घाव, जख्म, चोट, झुनझुनी, कंपकंपी, मतली, जी मिचला*, साँस फूल*, कमजोरी, चकत्ते, ऐंठन,
    सुन्न, सुन्नपन, dard, sirdard, sardard, bukhar, khansi, khaasi, zukam, jukam, balgam, ultiyan,
    ulti ho*, ulti aa*, ulti hui, ulti aur, dast, chakkar aa*, behosh*, soojh*, khujli, mawad,
    ghaav, zakhm, chot, sunn ho*, sunn pad*, jhunjhuni, matli, ji michla*, saans phool*, kamzori,
    kamjori, chakatte, sujan hai, sujan aa*, sujan ho*, sujan kam, sujan badh*, me sujan,
    mein sujan, ki sujan, bukhaar, khasi, khaansi, jukaam, zukaam, jakhm, zakham, jakham, ghav,
    mavad, mawaad, balgum, soojan
  treatment: >-
    शल्य*, प्रत्यारोपण, खुराक,
    दो गोली, do goli, टाँके, खून चढ़*, ग्लूकोज चढ़*, बोतल चढ़*, ड्रिप, नींद की गोल*, नींद की दवा*,
    खून पतला, दर्दनिवारक, मिलीग्राम, मिग्रा, ऑक्सीजन पर, ऑक्सीजन लग*, सिकाई, नली लग*, नली डा*, प्लास्टर चढ़*,
    khurak, taanke, khoon chadh*, blood chadh*, glucose chadh*, drip chadh*, drip lag*, neend ki goli*,
    neend ki dawa*, khoon patla, oxygen par, oxygen pe, oxygen lag*, sikai, nali lag*, nali daal*,
    plaster chadh*
  inner organs: >-
    फेफड़*, गुर्द*, किडनी, पित्ताशय, पित्त की, बच्चेदानी, बच्चादानी, गर्भाशय, यकृत, अग्न्याशय,
    तिल्ली, गदूद, धमनी, धमनियों, मूत्राशय, आँत, आँतों, आँतें, phephd*, phephr*, fefd*, fefr*,
    fefad*, phephad*, gurda, gurde, gurdon, pitt ki, pit ki thaili, bachchedani, bachedani,
    bacchedani, bachadani, gadood, aanton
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
    हिप रिप्लेस*, ब्लड प्रेशर, ब्लड शुगर

organ: >-
  हड्डी, हड्डियाँ, हड्डियों, घुटन*, कूल्ह*, रीढ़, नस, नसें, नसों, पेशाब, यूरिन, धड़कन, छाती, लिवर,
  लीवर, स्तन, ब्रेन, मस्तिष्क, खून, पसली, पसलियों, आँख का पर्दा, आँख के पर्दे, haddi*, ghutna,
  ghutne, ghutno*, koolha, koolhe, kulha, kulhe, reedh, nason, nasein, peshab, dhadkan, chhati,
  khoon, pasli, khun, aankh ka parda, aankh ke parde, dhadkane, dharkan, chhaati, chaati, reed ki,
  ridh, nase, peshaab, pishab, pesab, dhadkanen, hadi, nas me, nass
body: >-
  दिल, हृदय, सीने, सीना, जिगर, हार्ट, दिमाग, कमर, पीठ, गर्दन, कंधे, कंधा, पेट, आँख*, नजर, कान, गले,
  गला, पैर, पैरों, पाँव, टाँग, टखन*, कलाई, उंगली, त्वचा, साँस, मल, वाल्व, वॉल्व, जोड़ों, दाँत, सिर,
  मांसपेश*, हाथ, एड़ी, अंगूठ*, जाँघ, जीभ, जुबान, मुँह, चेहरा, शरीर, नाक, पुतली, लैट्रिन, आवाज बैठ*,
  dil, seene, seena, jigar, dimaag, kamar, peeth, gardan, kandhe, pet, aant, nas, aankh*, nazar,
  kaan, gale, gala, pair, pairon, paon, taang, takhne, kalai, ungli, saans, jodon, daant, haath,
  edi, angootha, angoothe, jaangh, jeebh, zubaan, munh, chehra, shareer, naak, latrine, sans, chati,
  paanv, ankh*, awaaz baith*, sharir, sarir, dimag, gardhan, pairo, ankhon, kandha, jabaan, zuban,
  dimagh, tang, paer, aankhon, ankh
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
  उखाड़*, उखड़वा*, निकलवा*, gaanth*, gilti, rukawat, kharab*, kamzor, kamjor, toot*, daraar, ghis,
  ghisa, khisak*, dab, dabi, phat, sikud*, badha hua, badh gaya, paani bhar*, paani nikal*, jam,
  chhed, dhabb*, daag, jalan, takleef, dikkat, pareshani, dhundhl*, fail, kaam nahi kar*, badalna,
  badalne, badla, khoon aa*, khoon beh*, jakdan, bhaaripan, charbi, hi kaam kar*, kam kaam kar*,
  percent kaam, chhalla, chhalle, challa, sad gaya, sad gayi, gal gaya, kaatna, kaatni, kaata,
  kaat di*, nikalni, nikalna pad*, tedha, tedhi, ladkhada*, peela, peeli, kaala pad*, nali,
  utar gaya, utar gayi, ruk gaya, ruk gayi, band ho, band hain, band hai, band nik*, phool*, akad*,
  massa, jawab de, tut, tuti, tuta, ganth*, pani bhar*, pani nikal*, khun aa*, kam nahi kar*, sui,
  thaili, nikal diya, machine lag*, machine pe, machine par, sujan, kharaab, darar, dikat, ganth,
  gath, chhala, kaanp*, ukhad*, ukhaad*, nikalwa*
measure: >-
  शुगर, सुगर, शर्करा, बीपी, बी पी, नब्ज, पल्स, ऑक्सीजन, आक्सीजन, यूरिया, एचबी, धड़कन, खून, फास्टिंग,
  बी 12, nabz, dhadkan, khoon
everyday: >-
  प्रेशर, शक्कर, shakkar
household: >-
  चाय, दूध, चावल, खरीद*, राशन, दुकान, पानी, नल, टंकी, कुकर, टायर, किलो, मोटर, काम, डाल*, chai,
  doodh, chawal, kharid*, dukaan, paani, pani, nal, tanki, kaam, daal*, dalna, dalo
level: >-
  बढ़*, ज्यादा, हाई, लो हो*, लो है, कम, गिर*, घट*, स्तर, लेवल, कंट्रोल, काबू, नॉर्मल, सामान्य, तेज, ऊपर नीचे,
  badh*, zyada, jyada, kam, gir, gira, girkar, giri, ghat, kaabu, tez, upar neeche
test: >-
  स्कैन, एक्सरे, एक्स रे, ईसीजी, इको, ईको, एमआरआई, सीटी स्कैन, खून की जाँच, खून की रिपोर्ट, पेशाब की जाँच, ब्लड टेस्ट,
  ब्लड रिपोर्ट, कल्चर, khoon ki jaanch, khoon ki report, peshab ki jaanch
paper: रिपोर्ट, जाँच, टेस्ट, रिजल्ट, jaanch
result: नॉर्मल, नार्मल, सामान्य, पॉजिटिव, पाजिटिव, नेगेटिव, निगेटिव, गड़बड़*, gadbad*
shows: >-
  दिखा, दिखी, दिखे, निकला, निकली, पता चला, बदलाव, साफ, क्लियर, कुछ नहीं,
  dikha, dikhi, dikhe, nikla, nikli, pata chala, badlav, saaf, kuch nahi
medicine: >-
  गोली, गोलियाँ, दवा, दवाई, दवाइयाँ, दवाएँ, टैबलेट, टेबलेट, कैप्सूल, सिरप, इंजेक्शन, टीका, मलहम,
  मरहम, पफ, बूँद, बूँदें, सुई लग*, सूई लग*, टिकिया, प्लाज्मा, पुड़िया, goli, goliyan, dawa, dawai,
  dawaiyan, teeka, malham, marham, boond, boonde*, dava, davai, davaai, dawaai, sui lag*, dawaiya,
  dawaiyaan, dawayi, tikiya, tikia
dosing: >-
  आधी, रोज, रोजाना, सुबह शाम, दो बार, तीन बार, एक बार, चम्मच, बंद कर*, बंद है, बढ़ा, बढ़ाई, घटा*,
  कम कर*, दुगनी, शुरू, रोक*, रात को एक, सुबह एक, चलेगी, लगेगा, लगेंगे, देनी, लेनी है, खानी, खिला*,
  बदल*, हफ्ते में, एक दिन छोड़*, चढ़*, aadhi, roz, rozana, subah shaam, do baar, teen baar, 2 baar,
  3 baar, chammach, band kar*, badha, badhai, ghata, kam kar*, dugni, shuru, rok, raat ko ek,
  subah ek, chalegi, lagenge, deni, leni hai, khani, khila*, badal*, badli, hafte me, hafte mein,
  ek din chhod*, chadh*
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
  दुकान, केमिस्ट, डिलीवरी, बिल, ले आना, पत्ता, पत्ते, मँगवा*, खरीद*, dukaan, le aana, patta, patte,
  mangwa*, kharid*
treatment: ऑपरेशन, आपरेशन, सर्जरी
outcome: >-
  सफल, करना पड़*, करना होगा, करवाना, सलाह, जरूरत, जरूरी,
  safal, karna pad*, karna hoga, karwana, salah, zaroorat, zaroori
unit: >-
  बजे, मिनट, घंटे, दिन, तारीख, रुपये, रुपए, रु, हजार, किलो, ग्राम, लीटर, पैकेट, पत्ते, पत्ता, बोतल, चम्मच,
  ghante, din, tarikh, rupaye, rupay, hazar, patte, patta, chammach
liquid unit: >-
  मिली, एमएल, यूनिट
label: रु, कमरा, रूम, नंबर, वार्ड, बेड, टोकन, बिल, कीमत, किराया, kamra, kiraya, keemat
harmless: >-
  स्कैन करके, स्कैन कर दो, स्कैन सेंटर, बाईपास रोड, बाईपास पर, बाईपास से, हार्ट इंस्टीट्यूट,
  हार्ट हॉस्पिटल, दवा की दुकान, दवाई की दुकान, बीपी मशीन, बीपी की मशीन, शुगर फ्री, शुगर मिल,
  ऑक्सीजन सिलेंडर, रोग विभाग, रोग विशेषज्ञ, दिल से, दिमाग खराब, बड़ा सिरदर्द, कम से कम,
  खून का सैंपल, किडनी हॉस्पिटल, किडनी सेंटर, किडनी अस्पताल, हाथ में दे*, हाथ से, के हाथ, मेरी नजर,
  ब्लड प्रेशर मशीन, ब्लड प्रेशर की मशीन, खून पसीन*, scan karke, scan kar do, dawa ki dukan,
  dawai ki dukan, bp ki machine, dil se, dimaag kharab, bada sirdard, kam se kam, khoon ka sample,
  haath me de*, haath se, ke haath, meri nazar, khoon pasin*
