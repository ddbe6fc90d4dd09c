# Tamil, in its own script and romanised. Romanised words match by sound, so one spelling is enough.
# Long English medical words need no entry; short ones, which sound like too much else, do.
term:
  conditions: >-
    நோய், நோயா, நோயால*, நோயி*, நோய்க்*, நோய்த்*, நோயும், நோய்னு, நோயாம், வியாதி*, புற்று*, காசநோ*,
    நீரிழிவ*, சர்க்கரைநோ*, இதயநோ*, மனநோ*, தொழுநோ*, மாரடைப்ப*, பக்கவாத*, வாதம், முடக்குவாத*,
    கீல்வாத*, மூட்டுவாத*, வலிப்ப*, காமாலை*, மஞ்சள்காமால*, சோகை*, ரத்தசோக*, இரத்தசோக*, கண்புரை*,
    புரை, குடலிறக்க*, குடல் இறக்க*, குடல்வால்*, மூலநோ*, மூலம் இருக்*, தொற்று*, கிருமி தொற்*,
    ஒவ்வாமை*, மலச்சிக்கல*, முறிவ*, எலும்புமுறி*, சுளுக்க*, ரத்தக்கொதிப்*, ரத்த கொதிப்*,
    ரத்தக் கொதிப்*, ரத்த அழுத்த*, இரத்த அழுத்த*, ரத்தஅழுத்த*, மனச்சோர்வ*, மன அழுத்த*, மனச்சிதைவ*,
    ஞாபக மறதி*, அம்மை, அம்மை போட்*, அக்கி, படுக்கைப்புண்*, வயிற்றுப்புண்*, குடல்புண்*, புண்,
    புண்ணு*, புண்ணா*, நீர்க்கட்டி*, நீர்க்கடுப்ப*, செயலிழ*, ரத்தக்கசிவ*, கர்ப்பம*, சுகர் இருக்*,
    பிபி இருக்*, உப்புச்சத்த*, உப்பு சத்த*, உப்புச் சத்த*, இரும்புச்சத்த*, இரும்பு சத்த*,
    இரும்புச் சத்த*, தட்டணு*, வெள்ளை அணு*, சிவப்பணு*, வெள்ளையணு*, தேய்மான*, நரம்புத்தளர்ச்*,
    தூக்கமின்மை*, நீர்ச்சத்த*, நீர்ச் சத்த*, மறதி நோ*, இளைப்ப*, ஈளை, மூலம் முத்*, தேமல*, சொரியா*,
    வாயுத் தொல்*, வாயு தொல்*, மனநல*, மனநிலை பாதி*, யானைக்கால*, நீர்கட்*, நீர் கட்*, ரத்தக்கட்*,
    ரத்தக் கட்*, ரத்த கட்*, கொப்புள*, பார்வை குறை*, பார்வைக் குறை*, காது கேக்*, காது கேட்*,
    கை கால் வர*, கை கால் இழு*, கை கால் விள*, ஆக்சிஜன் வெச்*, ஆக்சிஜன் வைச்*, ஆக்சிஜன் வைத்*,
    ஆக்ஸிஜன் வெச்*, பிளட் ஏத்*, கழலை*, பல் சொத்தை*, சொத்தைப் பல்*, சொத்தை பல்*, நடுக்குவாத*,
    மூளைக்காய்*, விரைவீக்*, கண்ணழுத்த*, வெண்புள்ளி*, சிரங்க*, noi, noy, noiy*, viyadhi*, vyadhi*,
    putrunoi*, puthunoi*, kaasanoi*, neerizhivu*, maaradaipp*, pakkavaadh*, pakka vaadh*, vaadham,
    valippu*, kaamalai*, kaamaala, sogai*, rathasogai*, kanpurai*, purai, kudalirakk*, kudal irakk*,
    thotru*, ovvaamai*, malachikkal*, murivu*, sulukku*, kodhippu*, ratha azhuth*, ratha aluth*,
    mana azhuth*, mana aluth*, manachorvu*, nyabaga maradhi*, gnabaga maradhi*, punnu, padukkai pun,
    vayithu pun, neerkatti*, neer kaduppu*, seyalizh*, theymaanam*, theimaanam*, uppu sathu*,
    irumbu sathu*, neer sathu*, sugar irukku*, bp irukku*, moolam irukku*, noyi, valipu, ratha kat*,
    koppulam*, vaayu thollai, mananala*, maradhi, noiyu, noikku, noinu, ku sugar, ku bp,
    kai kaal var*, kai kaal izhu*, oxygen vech*, oxygen vach*, blood eth*, blood yeth*,
    moolaila ratha*, moolaiyila, sotha pal*, sothai pal*, pal sotha*, nadukku vaadh*, sirangu,
    viyaadhi*, vyaadhi*, viyathi*, vatham, kamalai iruk*, manjal kamal*, mudakku vaadh*,
    mudakkuvaadh*
  symptoms: >-
    வலி, வலிக்*, வலிச்*, வலியா*, வலியும், வலியி*, வலியோ*, வலின்*, வலித்*, தலைவலி*, நெஞ்சுவலி*,
    வயிற்றுவலி*, வயித்துவலி*, மூட்டுவலி*, முதுகுவலி*, பல்வலி*, கால்வலி*, காய்ச்சல*, காச்சல*, ஜுரம*,
    ஜூரம*, சுரம், இருமல*, இருமுகி*, இருமுறா*, சளி*, வாந்தி*, பேதி*, வயிற்றுப்போக்*, வயித்துப்போக்*,
    வயிற்றுப் போக்*, மயக்க*, மயங்கி*, தலைசுற்ற*, தலைச்சுற்ற*, தலைசுத்*, தலை சுத்*, தலை சுற்ற*,
    மூச்சுத்திணற*, திணறல*, மூச்சிரைப்*, வீக்க*, வீங்கி*, அரிப்ப*, சீழ்*, மரத்துப்*, மரத்து போ*,
    நடுக்கம*, படபடப்*, குமட்ட*, காயம், காயத்த*, காயங்க*, ரத்தப்போக்*, சுயநினைவ*, நெஞ்செரிச்*,
    valikk*, valichu*, valicha*, thalaivali*, thalavali*, nenjuvali*, moottuvali*, kaaichal*,
    kaichal*, kaachal*, juram*, irumal*, vaandhi*, bedhi, vayithu pokku*, mayakkam*, mayangi*,
    thala suth*, thalai suth*, thalasuth*, thinaral*, veekkam*, veengi*, arippu*, seezh,
    marathu po*, nadukkam*, padapadappu*, kumattal*, kaayam, suyaninaivu*, vali irukku*, vali illa*,
    vali adhigam*, sali, vanthi, vandhi edu*, vanthi edu*, kaychal*, kachal, veekam*, kayam
  treatment: >-
    அறுவை*, கதிர்வீச்*, கதிரியக்க*, மயக்கமருந்*, சொட்டு மருந்*, தடுப்பூசி*, தூக்க மாத்திர*,
    வலிநிவார*, ரத்தம் ஏத்*, ரத்தம் ஏற்ற*, இரத்தம் ஏற்ற*, குளுக்கோஸ் ஏ*, ட்ரிப்ஸ்*, டிரிப்ஸ்*,
    மாவுக்கட்ட*, மாவு கட்ட*, தையல் போட்*, தையல் பிரி*, ஊசி போ*, செயற்கை சுவாச*, மில்லிகிராம*, மி கி,
    மிகி, பக்கவிளைவ*, sottu marundh*, thaduppoosi*, thookka maathir*, ratham eth*, ratham yeth*,
    glucose eth*, glucose yeth*, maavu kattu*, maavukattu*, thaiyal pot*, thaiyal pod*,
    thaiyal piri*, oosi pod*, oosi pot*, drips pod*, drips pot*, drips eth*, drips yeth*, aruvai,
    aruvai sigich*
  inner organs: >-
    நுரையீர*, கல்லீர*, சிறுநீரக*, பித்தப்பை*, பித்தப் பை*, கணைய*, கர்ப்பப்பை*, கர்ப்பப் பை*,
    கர்ப்பபை*, கருப்பை*, தண்டுவட*, மண்ணீர*, சிறுநீர்ப்*, பெருங்குடல*, உணவுக்குழா*, மூச்சுக்குழா*,
    ரத்தக்குழா*, ரத்தக் குழா*, ரத்த நாள*, விழித்திரை*, மார்பக*, கிட்னி*, nuraiyeeral*, nuraieeral*,
    nurai eeral*, nurai yeeral*, kalleeral*, kal eeral*, siruneerag*, siru neerag*, pithapai*,
    pitha pai*, karpapai*, karpa pai*, kanaiyam*, thanduvad*, maarbaga*, ratha kuzhai*,
    ratha kuzha*, karuppaiyil*, karuppaila*, karuppai katti, karuppai edu*
  from English: >-
    கீமோ*, டிபி, டி பி, டெங்கு*, கோவிட்*, கொரோனா*, அல்சர*, கேன்சர*, கான்சர*, ஆஸ்துமா*, ஆஸ்த்மா*,
    தைராய்ட*, தைராயிட*, டைபாய்ட*, டைஃபாய்ட*, நிமோனியா*, ஸ்ட்ரோக்*, ஸ்டென்ட*, ஸ்டெண்ட*, ஸ்டண்ட்,
    ஆஞ்சியோ*, ஹெர்னியா*, ஹெர்ணியா*, பைல்ஸ*, கோமா, கோமாவி*, கோமால, அலர்ஜி*, ஃபிட்ஸ*, டோலோ*, டெல்மா*,
    டோஸ்*, டோஸை, அட்டாக்*, யூரிக்*, வைட்டமின*, விட்டமின*, இன்ஹேலர*, அனீமியா*, சைனஸ*, ஃப்ளூ, எச்ஐவி*,
    டியூமர*, ட்யூமர*, எம்ஜி மாத்*, ஹெச்பிஏ*, எச்பிஏ*, டிஎஸ்ஹெச்*, டிஎஸ்எச்*, பிஎஸ்ஏ*, ஐஎன்ஆர்*,
    கிளாட்*, பிசியோதெரபி செய்*, கொலஸ்ட்ரா*, கொலஸ்டிரா*, பயாப்*, எக்கோஸ்பி*, பேஸ்மேக்*, பேஸ் மேக்*,
    பிளேட்லெ*, ப்ளேட்லெ*, வார்ஃபரின*, வார்பரின*, சோடியம*, லேசிக்ஸ*, லாசிக்ஸ*, மலேரியா*, காலரா*,
    நெபுலை*, டயாலி*, கிரியாட்*, கிரியேட்டின*, ஃபீவர*, பீவர், மைக்ரே*, வெர்டிகோ*, எடிமா*, சிஸ்ட்,
    டயரியா*, சலைன*, ஓஆர்எஸ்*, பைபாஸ் சர்*, பைபாஸ் ஆப*, கேட்ராக்*, கேட்டராக்*, யுடிஐ*, சிஓபிடி*,
    வெண்டிலே*, வென்டிலே*, இன்ஜெக்*, இஞ்செக்*, இஞ்ஜெக்*, சர்ஜரி*, அப்பெண்டி*, அப்பென்டி*, அபெண்டி*,
    ஸ்டோமா*, கொலெஸ்ட*, செப்டிக் ஆ*, சயாட்டிக*, யூரின் பேக*, யூரின் பை*, டான்சில*, ஸ்கிசோ*, சிசோ*,
    ஸ்கீசோ*, டயபட*, டயபெ*, டயபீ*, டயாபட*, டயாபெ*, டயாபீ*

organ: >-
  மூளை*, மூளைய*, எலும்ப*, மூட்டு*, முழங்கா*, குடல*, நரம்ப*, சிறுநீர*, மூத்திர*, இதய*, இருதய*,
  நெஞ்ச*, லிவர*, யூரின*, லங்ஸ*, ஜவ்வ*, ரத்தம், இரத்தம், ரத்தத்*, வயித்துல, வயிற்றில், முட்டி,
  idhaya*, irudhaya*, nenju*, nenjula, elumbu*, muzhangaal*, narambu*, siruneer*, moothiram*,
  moothira*, moothra*, javvu*, ratham*, vayithula, mutti, kudal, kudalla, kudalil
body: >-
  மார்ப*, ஈரல*, முட்டி*, இடுப்ப*, முதுக*, கழுத்*, தோள்*, வயிற*, வயித்*, ரத்த*, இரத்த*, கண், கண்ணு,
  கண்ணுல, கண்ணில், கண்ல, கண்கள*, பார்வை, காது*, காதில், தொண்டை*, தொண்டைய*, கால்ல, காலில், கால்,
  காலு, கால்கள*, பாதம், பாதத்*, விரல*, மணிக்கட்*, கணுக்கா*, தோல், தோலில், மூச்ச*, மலம், மலத்*,
  வால்வ*, சவ்வ*, தசை*, பல், பல்லு, ஹார்ட்*, டிஸ்க்*, தலையில*, உடம்ப*, கை, தொடை*, குதிகால*, நாக்க*,
  முகம், வாய், விலா*, மண்டை*, ஆசனவா*, நாடி, மூக்க*, குரல், பற்கள*, maarbu*, moolai*, moolaila,
  moottu*, mutti, iduppu*, mudhugu*, kazhuthu*, vayiru*, vayithu*, vayir*, ratha, rathath*, kannu,
  kannula, kan, paarvai, kaadhu*, thondai*, thonda, kaalu, kaal, kaal la, kaalula, moochu*, thalai,
  thala, udambu*, pallu, kai, thodai*, naakku, vaai, kalu, kaalla, kaal viral*, mutti la, muttila,
  udal, kannil, malam, eeral, mookku*, mookula, kural, mandaila, mandaiyila, pal, kaluthu*, kalula,
  parvai, marbu*
setting: >-
  மருத்துவமன*, ஆஸ்பத்*, ஹாஸ்பி*, கிளினிக*, பிரிவ*, வார்ட*, மாடி*, சாம்பிள*, மாதிரி, டெஸ்ட*,
  பரிசோதன*, லேப*, அப்பாயி*, நன்றி*, வாழ்த்*, சூப*, வெறும், தானம*, பெல்ட*, aaspathiri*, maadi*,
  nandri*, verum
finding: >-
  அடைப்ப*, அடைச்*, கட்டி, கட்டிய, கட்டியை, கட்டின்*, கட்டிகள*, கல், கல்லு, கற்கள*, கல்லை, நீர்,
  கோர்த்*, கோத்*, தண்ணி சேர்*, பாதிப்*, பாதிக்*, பாதிச்*, கோளாற*, பிரச்சன*, பிரச்சின*, பிரச்ன*,
  பலவீன*, வீக், வீக்கா*, உடைஞ்*, உடைந்*, ஒடஞ்*, முறிஞ்*, முறிந்*, விரிசல*, தேய்ஞ்*, தேய்ந்*, தேஞ்*,
  கிழிஞ்*, கிழிந்*, விலகி*, கசிவ*, உறைஞ்*, உறைந்*, உறைவ*, சுருங்*, சுருக்க*, பெரிசா*, பெருசா*,
  ஓட்டை*, எரிச்சல*, மங்கல*, கொழுப்ப*, மாற்று, அகற்ற*, பரவி*, வேலை செய்ய*, அழுத்த*, துடிப்ப*,
  அடிபட்*, அடி பட்*, தையல*, ஆபரேஷன*, ஆப்ரேஷன*, ஆபரேசன*, சர்ஜரி*, பிளாக்*, ப்ளாக்*, ஃபெயில*,
  பெயிலிய*, பைபாஸ*, ஸ்டோன*, ரத்தம் வ*, ரத்தம் போ*, சிரம*, அழுகி*, இறங்கி*, இறக்கம*, வெட்டி எடு*,
  அறுத்*, நீக்க*, செயல்படல*, செயல்படவி*, இழுத்துக்*, கோணி*, கோணல*, விளங்கல*, கருத்து போ*, மஞ்சளா*,
  சிவந்*, டியூப*, ட்யூப*, குழாய் போ*, பிளேட் வ*, லென்ஸ*, கம்பி வ*, வளர்ச்சி*, சதை*, தழும்ப*,
  கெட்டுப்*, கெட்டு போ*, சதவீத*, வெடிச்*, பிசகி*, பிடிப்ப*, உப்பி*, உப்புச*, கலந்து*, விட முடிய*,
  வாங்குது, ஊசி*, குழாய*, கட்டிய எடு*, கரைக்க*, பூ விழு*, கட்டியிருக்*, விட கஷ்ட*, பிடுங்க*,
  புடுங்க*, சொத்தை*, adaippu*, adaichu*, adaich*, katti irukk*, kallu, kal irukk*, neer, korthu*,
  kothirukk*, thanni ser*, baadhippu*, baadhich*, kolaaru*, prachan*, pirachan*, prachin*,
  balaveen*, udainj*, udanj*, odanj*, murinj*, virisal*, theinj*, thenj*, theynj*, kizhinj*,
  vilagi*, kasivu*, uraivu*, urainj*, surung*, perusa*, ottai, erichal*, mangal, mangala, kozhuppu*,
  maatru, paravi*, vela seiy*, velai seiy*, azhutham*, thudippu*, adi pat*, adipat*, vali,
  ratham var*, ratham po*, ratham van*, azhugi*, erangi iruk*, irangi iruk*, irakkam, vetti edu*,
  izhuthu*, konal, vilangala, manjala, sadhai*, kettu po*, vedich*, pisagi*, pidippu*, uppusam,
  vida mudiy*, vaangudhu, katti vand*, katti onnu, chinna katti, kattiya edu*, thanni kat*,
  thanni edu*, vela pann*, velai pann*, vela seyy*, velai seyy*, thaiyal, oosi*, kuzhai*,
  poo vizhu*, pura, vida kashtam, pudung*, pidung*, alugi*, alutham*, badhich*, badhippu*, kilinj*
measure: >-
  சுகர*, ஷுகர*, பிபி*, பி பி, பீபி*, பல்ஸ்*, நாடித்துடிப்*, நாடி, இதயத்துடிப்*, ஆக்சிஜன*, ஆக்ஸிஜன*,
  கொழுப்ப*, யூரியா*, உப்பு அளவ*, ஹெச்பி, ரத்தம், ரத்தத்*, இரத்தம், பி 12, naadi*, kozhuppu*,
  uppu alavu*, ratham, rathathula, koluppu*
everyday: >-
  சர்க்கரை*, சக்கரை*, பிரஷர*, ப்ரெஷர*, பிரெஷர*, பிரசர*, sakkarai*, sarkkarai*, sakkara
household: >-
  வாங்கி*, வாங்கணு*, டீ, டீல, டீயில*, காபி*, பால், அரிசி*, விலை*, ரேஷன*, கடை*, தண்ணி*, தண்ணீர*,
  குழா*, குக்கர*, டயர*, கிலோ*, மோட்டார*, vaangi*, vaanganum, kaapi, paal, arisi, kadai*, thanni*
level: >-
  அளவ*, அதிக*, ஜாஸ்தி*, கூடி*, கூடுத*, ஏறி*, எகிறி*, உயர்ந்*, குறைஞ்*, குறைந்*, குறைவ*, கொறஞ்*,
  குறைய*, கம்மி*, இறங்கி*, கட்டுப்பா*, கட்டுக்குள்*, கண்ட்ரோல*, கன்ட்ரோல*, நார்மல*, லோ, ஹை, லெவல*,
  சீரா*, alavu*, adhigam*, jaasthi*, koodi*, eri, eridu*, eriru*, yeri*, egiri*, kurainj*, koranj*,
  kuranj*, korainj*, kuraiv*, kammi*, erangi*, irangi*, seera*, jasthi*, jasti*, jaasti*
test: >-
  ஸ்கேன*, எக்ஸ்ரே*, எக்ஸ் ரே*, ஈசிஜி*, இசிஜி*, எக்கோ*, எம்ஆர்ஐ*, சிடி, சி டி, ரத்தப் பரிசோதன*, ரத்த பரிசோதன*,
  ரத்த டெஸ்ட*, கல்ச்சர*, ratha parisodhan*, ratha test
paper: ரிப்போர்ட*, ரிசல்ட*, டெஸ்ட*, பரிசோதன*, parisodhan*
result: நார்மல*, பாசிட்டிவ*, பாஸிட்டிவ*, நெகட்டிவ*, நெகடிவ*, பாசிடிவ*, இயல்பா*, கிருமி*, kirumi*
shows: >-
  தெரிஞ்ச*, தெரியுது, தெரிந்த*, தெரிகிற*, காட்டு*, மாற்றம*, மாறுதல*, ஒண்ணும் இல்ல*, கிளியர*,
  therinj*, theriyudhu, kaattudhu, maatram*, onnum illa*
medicine: >-
  மாத்திர*, மருந்து, மருந்தை*, மருந்த, மருந்துகள*, மருந்தும், ஊசி, ஊசிய*, சிரப்*, டானிக்*, களிம்ப*,
  டேப்லெட*, கேப்ஸ்யூல*, இன்ஜெக்*, பஃப்*, சொட்டு, பிளாஸ்மா*, maathir*, mathra*, marundh*, oosi*,
  tonic, kalimbu*, sottu, mathir*, maatir*, maathra*, marunth*, marund*
dosing: >-
  பாதி, பாதிய*, அரை, வேளை*, வேள, தினமும், தினம், தினசரி, டெய்லி, நிறுத்*, குறைச்*, குறைக்*, குறைத்*,
  கூட்டி*, அதிகரி*, ஸ்பூன*, தடவை, தடவ, ராத்திரி ஒ*, காலையில ஒ*, காலை ஒ*, இரவு ஒ*, ஆரம்பி*, தடவு*,
  தடவணு*, ஒரு வேள*, மணி நேரத்துக்கு ஒ*, போடணும*, போட சொன்*, போடச் சொன்*, சாப்பிடணும*, மாத்தி,
  மாத்திட்*, மாத்தியி*, மாற்றி*, வாரத்துக்கு, வாரம் ஒ*, ஒரு நாள் விட்டு, paadhi*, dhinamum, niruth*,
  nippaat*, korach*, kuraich*, kurach*, kootti*, thadava, thadavai, raathiri onnu, night onnu,
  kaalaila onnu, aarambi*, start pann*, stop pann*, arai, ara maathir*, oru vela, oru velai,
  podanum, poda sonn*, saapdanum, maathi, maathitaru, maathitanga, maathittaanga, maathirukanga,
  vaarathukku, vaaram oru
pill: >-
  மாத்திர*, maathir*, mathra*
count: >-
  ஒண்ணு, ஒன்று, ஒரு, ரெண்டு, இரண்டு, ஒன்றரை, ஒண்ணரை, onnu, oru, rendu, onnarai, onnara
mealtime: >-
  வெறும் வயி*, சாப்பாட்டுக்கு முன்*, சாப்பாட்டுக்கு அப்*, சாப்பாட்டுக்கு பி*, சாப்பாட்டுக்குப் பி*,
  சாப்பிட்ட பி*, சாப்பிட்ட அப்*, சாப்பிட்டதும், உணவுக்கு மு*, உணவுக்குப் பி*, உணவுக்கு பி*,
  படுக்கும் முன்*, தூங்கும் முன்*, தூங்கறதுக்கு முன்*, நாக்குக்கு அடி*, மூணு வேள*, ரெண்டு வேள*,
  இரண்டு வேள*, மூன்று வேள*, verum vayi*, saapaatukku mun*, saapaatukku ap*, saapaatukku pin*,
  saapta ap*, saapta pi*, saapittu ap*, saaptadhum, thoongum mun*, naakku adi*, moonu vela*,
  rendu vela*, sapta ap*, sapta pi*, sapatuku mun*, sapatuku ap*
errand: >-
  கடை*, பார்மசி*, டெலிவரி*, பில், வாங்கிட்டு, ஸ்ட்ரிப்*, அட்டை*, வாங்கணு*, kadai*, vaangitu,
  vaanganum, attai
treatment: ஆபரேஷன*, ஆப்ரேஷன*, ஆபரேசன*, சர்ஜரி*
outcome: >-
  பண்ணணும*, செய்யணும*, செய்ய வேண்டு*, நல்லபடி*, வெற்றி*, தேவை*,
  pannanum*, seiyanum*, nalla padi*, nallapadi*, thevai*
unit: >-
  மணி*, நிமிஷ*, நிமிட*, நாள்*, நாளை*, தேதி*, ஆம், ரூபா*, ரூ, கிலோ*, கிராம்*, லிட்டர*, பாக்கெட*, அட்டை*, பாட்டில*, ஸ்பூன*,
  mani*, nimisham*, naal, naalaikku, naalukku, thedhi*, rooba*, ruba*, attai
liquid unit: >-
  மில்லி, மிலி, யூனிட*
label: ரூ, ரூபாய், அறை, ரூம், எண், நம்பர், வார்டு, டோக்கன், விலை, பில், கட்டணம், vilai
harmless: >-
  ஸ்கேன் பண்ணி அனுப்*, ஸ்கேன் செய்து அனுப்*, ஸ்கேன் சென்ட*, கண் மருத்துவமன*, கண் ஆஸ்பத்*,
  இதய மருத்துவமன*, ரத்த வங்கி*, இரத்த வங்கி*, ரத்த தான*, பைபாஸ் ரோ*, பைபாஸ் சால*, கால் பண்*,
  கால் செய்*, கால் டாக்*, வீடியோ கால், போன் கால், கால் கிலோ, கால் லிட்*, கால் மணி*, மருந்து கடை*,
  மருந்துக் கடை*, பிபி மெஷின*, ஆக்சிஜன் சிலிண்*, ஆக்ஸிஜன் சிலிண்*, சர்க்கரை பொங்கல*,
  சர்க்கரைப் பொங்கல*, பெரிய தலைவலி*, ஒரே தலைவலி*, தண்ணி ஊத்*, அரை மணி*, காயத்திரி*, புற்றுக்கோ*,
  ஸ்ட்ரீட்*, செல்கள*, கார்டு*, லைசன்ஸ*, காட்டூர*, கலாமின், பலரால*, கலசம், கிட்னி சென்ட*,
  கிட்னி ஹாஸ்*, கை கடிகார*, கால் வந்*, பிரஷர் குக்*, நோயாளி*, அடிப்படை*, சிரமங்கள*, பிரான்ஸ*,
  பிரான்சி*, பரபர*, இதயம் நல்லெ*, இதயம் எண்*, scan panni anupp*, marundhu kadai*, sakkarai pongal*,
  periya thalavali*, kaal kilo, ara mani*, arai mani*, idhayam nall*, idhayam oil, idhayam enn*
