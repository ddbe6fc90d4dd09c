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
    மூளைக்காய்*, விரைவீக்*, கண்ணழுத்த*, வெண்புள்ளி*, சிரங்க*, எலிக்காய்*, எலி காய்*, பன்றிக்காய்*,
    டெங்கி*, பித்தக்கல*, பித்தக் கல*, பித்தக்கற்*, சிறுநீர்க்கல*, மூலவியாதி*, பவுத்திர*, பௌத்திர*,
    குடல்இறக்*, சின்னம்மை*, தட்டம்மை*, பொன்னுக்கு வீங்கி, அக்கிப்*, படை நோ*, படர்தாமரை*, சொறி*,
    கரப்பான் நோ*, வெண்குஷ்ட*, குஷ்ட*, காக்கா வலி*, காக்காய் வலி*, இழுப்பு*, முகவாத*, பாரிசவா*,
    வாதநோ*, வாதம*, சித்தப்பிரமை*, மனநோயா*, ஞாபகசக்தி*, ஞாபக சக்தி*, நினைவாற்றல*, நினைவிழ*,
    நீர்க்கோ*, நீர்கோ*, நீர்த்தாரை*, நீர் அடைப்*, நீரடைப்*, மூச்சடைப்*, இதயக்கோளா*, கருச்சிதை*,
    மாதவிடா*, வெள்ளைப்படு*, உதிரப்போக்*, கண்நோ*, மாலைக்கண்*, கிட்டப்பார்*, தூரப்பார்*, பார்வையிழ*,
    செவிட*, அஜீரண*, செரிமான*, செரிக்க*, அமிலத்*, குடற்புழு*, நச்சுத்*, விஷக்கடி*, நாய்க்கடி*,
    நாய் கடி*, பாம்பு கடி*, தேள் கொட்*, தீக்காய*, புரையோ*, புரையேறு*, ரணம*, ஆறாத, சுண்ணாம்புச் சத்*,
    சுண்ணாம்பு சத்*, சத்துக் குறை*, சத்து குறை*, அணுக்கள*, கிருமி*, சுரப்பி*, முற்றிய நிலை*,
    முத்திப்*, முத்திடு*, முத்தி போ*, முற்றிவிட்*, கடைசி ஸ்டேஜ*, நாலாவது ஸ்டேஜ*, மூணாவது ஸ்டேஜ*,
    நான்காம் நிலை*, ரத்தக்கொழு*, ரத்தசோகை*, ஈரல் சுரு*, சுருள் நரம்*, நரம்புச்சுரு*, எலும்புருக்*,
    எலும்புப்புரை*, குணமாகா*, சர்க்கரை வியா*, மறதி அதிக*, மறதி ஜாஸ்*, மறதி வியா*, குணப்படுத்த முடி*,
    noi, noy, noiy*, viyadhi*, vyadhi*, putrunoi*, puthunoi*, kaasanoi*, neerizhivu*, maaradaipp*,
    pakkavaadh*, pakka vaadh*, vaadham, valippu*, kaamalai*, kaamaala, sogai*, rathasogai*,
    kanpurai*, purai, kudalirakk*, kudal irakk*, thotru*, ovvaamai*, malachikkal*, murivu*,
    sulukku*, kodhippu*, ratha azhuth*, ratha aluth*, mana azhuth*, mana aluth*, manachorvu*,
    nyabaga maradhi*, gnabaga maradhi*, punnu, padukkai pun, vayithu pun, neerkatti*, neer kaduppu*,
    seyalizh*, theymaanam*, theimaanam*, uppu sathu*, irumbu sathu*, neer sathu*, sugar irukku*,
    bp irukku*, moolam irukku*, noyi, valipu, ratha kat*, koppulam*, vaayu thollai, mananala*,
    maradhi, noiyu, noikku, noinu, ku sugar, ku bp, kai kaal var*, kai kaal izhu*, oxygen vech*,
    oxygen vach*, blood eth*, blood yeth*, moolaila ratha*, moolaiyila, sotha pal*, sothai pal*,
    pal sotha*, nadukku vaadh*, sirangu, viyaadhi*, vyaadhi*, viyathi*, vatham, kamalai iruk*,
    manjal kamal*, mudakku vaadh*, mudakkuvaadh*, pithakal*, pitha kal*, pouthiram, pavuthiram,
    chinnammai, ammai pot*, padarthamarai, kaaka valipp*, izhuppu*, iluppu*, muga vaadh*,
    mugavaadh*, ilaippu*, elaippu, nyabaga sakthi, gnabaga sakthi, nyabagam illa*, ajeeranam,
    serimanam, naai kadi*, paambu kadi*, theekaayam, kirumi*, anukkal*, surappi*, muthi poch*,
    muthiduchu, kadaisi stage, naalavadhu stage, moonavadhu stage, venpulli*, kazhalai*, thozhunoi*,
    mananoi*, elumburukki, putru*, themal, aarave illa, aaradha, moola noi, moolam operation,
    moolam problem, ku moolam, neer adaippu, neerkorthu*, pun aar*, kolupu katti, kozhuppu katti
  symptoms: >-
    வலி, வலிக்*, வலிச்*, வலியா*, வலியும், வலியி*, வலியோ*, வலின்*, வலித்*, தலைவலி*, நெஞ்சுவலி*,
    வயிற்றுவலி*, வயித்துவலி*, மூட்டுவலி*, முதுகுவலி*, பல்வலி*, கால்வலி*, காய்ச்சல*, காச்சல*, ஜுரம*,
    ஜூரம*, சுரம், இருமல*, இருமுகி*, இருமுறா*, சளி*, வாந்தி*, பேதி*, வயிற்றுப்போக்*, வயித்துப்போக்*,
    வயிற்றுப் போக்*, மயக்க*, மயங்கி*, தலைசுற்ற*, தலைச்சுற்ற*, தலைசுத்*, தலை சுத்*, தலை சுற்ற*,
    மூச்சுத்திணற*, திணறல*, மூச்சிரைப்*, வீக்க*, வீங்கி*, அரிப்ப*, சீழ்*, மரத்துப்*, மரத்து போ*,
    நடுக்கம*, படபடப்*, குமட்ட*, காயம், காயத்த*, காயங்க*, ரத்தப்போக்*, சுயநினைவ*, நெஞ்செரிச்*,
    குழறு*, குழறி*, குளறு*, உளறு*, உளற்*, தடிப்ப*, தடிச்சு*, மோஷன*, மலம், மலத்*, ஒண்ணுக்கு போ*,
    ஒன்னுக்கு போ*, வெளிக்கு போ*, விக்கல*, ஏப்பம*, பசியே இல்ல*, பசியின்மை*, பசி எடுக்க*, தள்ளாட்*,
    தள்ளாடு*, கிறுகிறு*, மதமத*, உணர்ச்சி இல்ல*, உணர்ச்சியே, உணர்வு இல்ல*, உணர்வில்ல*, நினைவு இல்ல*,
    நினைவு திரும்*, நினைவில்லா*, நடுங்கு*, குளிர் ஜு*, முழுங்க முடி*, விழுங்க முடி*, விழுங்குவ*,
    நடக்க முடியல*, ஜலதோஷ*, தும்மல*, மூக்கடைப்*, கோழை*, குடைச்சல*, நமைச்சல*, வலிப*, இடுப்புவலி*,
    கழுத்துவலி*, காதுவலி*, உடம்புவலி*, மெலிஞ்*, இளைச்சு*, வலியை, மரத்துக்*, மரத்திருக்*,
    கிலோ குறைஞ்சிட்*, எடை குறைஞ்*, எடை குறைந்*, valikk*, valichu*, valicha*, thalaivali*,
    thalavali*, nenjuvali*, moottuvali*, kaaichal*, kaichal*, kaachal*, juram*, irumal*, vaandhi*,
    bedhi, vayithu pokku*, mayakkam*, mayangi*, thala suth*, thalai suth*, thalasuth*, thinaral*,
    veekkam*, veengi*, arippu*, seezh, marathu po*, nadukkam*, padapadappu*, kumattal*, kaayam,
    suyaninaivu*, vali irukku*, vali illa*, vali adhigam*, sali, vanthi, vandhi edu*, vanthi edu*,
    kaychal*, kachal, veekam*, kayam, kuzharu*, kularu*, olaru*, thadippu*, motion po*, motion var*,
    motion la, onnuku po*, onnukku po*, vikkal, pasiye illa, pasi illa*, thalladu*, kirukiru*,
    marathu iruk*, unarchi illa*, unarchiye, ninaivu illa*, nenavu illa*, nenavu thirumb*, nadungu*,
    muzhunga mudi*, mulunga mudi*, jaladhosham, thummal, kudaichal, valikudhu, valiya iruk*,
    moochu vaang*, moochu thinar*, seel vech*, seezh*, pechu kolar*, pechu kular*, edai kora*,
    edai kura*, weight kora*
  treatment: >-
    அறுவை*, கதிர்வீச்*, கதிரியக்க*, மயக்கமருந்*, சொட்டு மருந்*, தடுப்பூசி*, தூக்க மாத்திர*,
    வலிநிவார*, ரத்தம் ஏத்*, ரத்தம் ஏற்ற*, இரத்தம் ஏற்ற*, குளுக்கோஸ் ஏ*, ட்ரிப்ஸ்*, டிரிப்ஸ்*,
    மாவுக்கட்ட*, மாவு கட்ட*, தையல் போட்*, தையல் பிரி*, ஊசி போ*, செயற்கை சுவாச*, மில்லிகிராம*, மி கி,
    மிகி, பக்கவிளைவ*, சதை எடு*, சதைய எடு*, சதையை எடு*, சதை டெஸ்*, சதைப் பரி*, திசு*, கரண்ட் வை*,
    கரண்டு வை*, கரண்ட் ஷாக்*, மூக்கு வழி*, மூக்கில் குழா*, ரத்தம் சுத்*, ரத்த சுத்தி*,
    ரத்தச் சுத்தி*, மாற்று சிகி*, மாற்றுச் சிகி*, மயக்க ஊசி*, ஆவி பிடி*, ஒத்தட*, கட்டு போட்*,
    கட்டுப் போட்*, கட்டு பிரி*, கட்டு மாத்*, சுவாச*, ரத்தம் செலுத்*, நுண்துளை*, துளை போட்*, உறுப்பு,
    உறுப்புகள*, பத்தியம*, பைபாஸ் பண்*, பைபாஸ் செய்*, பைபாஸ் செஞ்*, லேசர் பண்*, ட்ரெஸ்ஸிங் பண்*,
    டிரஸ்ஸிங் பண்*, லென்ஸ் வெ*, லென்ஸ் வை*, sottu marundh*, thaduppoosi*, thookka maathir*,
    ratham eth*, ratham yeth*, glucose eth*, glucose yeth*, maavu kattu*, maavukattu*, thaiyal pot*,
    thaiyal pod*, thaiyal piri*, oosi pod*, oosi pot*, drips pod*, drips pot*, drips eth*,
    drips yeth*, aruvai, aruvai sigich*, sadhai edu*, sadha edu*, sadhai test, current vei*,
    current vai*, current vech*, mooku vazhi*, mookku vali*, othadam, kattu pot*, kattu piri*,
    kattu maath*, aavi pidi*, swasam, suvasam, seyarkai swas*, raththam eth*, bypass pann*,
    bypass senj*, bypass sei*, laser pann*, dressing pann*, lens vech*, lens vai*, plate vech*,
    rod vech*, tapping pann*, scopy
  inner organs: >-
    நுரையீர*, கல்லீர*, சிறுநீரக*, பித்தப்பை*, பித்தப் பை*, கணைய*, கர்ப்பப்பை*, கர்ப்பப் பை*,
    கர்ப்பபை*, கருப்பை*, தண்டுவட*, மண்ணீர*, சிறுநீர்ப்*, பெருங்குடல*, உணவுக்குழா*, மூச்சுக்குழா*,
    ரத்தக்குழா*, ரத்தக் குழா*, ரத்த நாள*, விழித்திரை*, மார்பக*, கிட்னி*, இரைப்பை*, சிறுகுடல*,
    மலக்குடல*, மலக்குழா*, பித்த நாள*, பித்தக்குழா*, பித்தநீர*, சினைப்பை*, கருமுட்டை*, விதைப்பை*,
    முதுகெலும்*, முதுகுத்தண்ட*, முதுகுத் தண்ட*, எலும்பு மஜ்*, மஜ்ஜை*, தமனி*, நிணநீர*, குரல்வளை*,
    செவிப்பறை*, கருவிழி*, தசைநார*, தசை நார*, குருத்தெலும்*, மூத்திரப்பை*, நீர்ப்பை*, ஆசனவா*,
    nuraiyeeral*, nuraieeral*, nurai eeral*, nurai yeeral*, kalleeral*, kal eeral*, siruneerag*,
    siru neerag*, pithapai*, pitha pai*, karpapai*, karpa pai*, kanaiyam*, thanduvad*, maarbaga*,
    ratha kuzhai*, ratha kuzha*, karuppaiyil*, karuppaila*, karuppai katti, karuppai edu*,
    iraippai*, eraippai*, sirukudal*, perungudal*, sinaippai*, mudhugu thand*, mudhugelumb*, majjai,
    karuvizhi*, thasai naar*, unavu kuzha*, moochu kuzha*, vizhithirai*, manneeral*, neer pai,
    moothira pai, karbapai*, garbapai*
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
    ஸ்கீசோ*, டயபட*, டயபெ*, டயபீ*, டயாபட*, டயாபெ*, டயாபீ*, வெரிகோஸ*, வெரிக்கோஸ*, அம்லாங்*, ஆம்லாங்*,
    அம்லோ*, ஆம்லோ*, பான் 40, பான் டி, பேன் 40, ஒமெஸ*, ஓமெஸ*, ஜால்ரா மாத்*, லான்டஸ*, லாண்டஸ*,
    டைட்டார*, டைடார*, அசித்ர*, அஜித்ர*, க்ரோசின*, குரோசின*, கால்பால*, சிண்டோபா*, சின்டோபா*,
    டியோலின*, வோலினி*, ஜெலுசில*, டைஜீன*, அவில், அலெக்ரா*, ஐவி, கவுட், கௌட், எக்ஸிமா*, எக்சிமா*,
    அக்ஸிமா*, ஃபேட்டி*, பேட்டி லிவ*, ஃபங்கஸ*, வைரஸ் கா*, வைரல் ஃபீ*, இன்ஃபெக*, இன்பெக*, இன்ஃபக*,
    இன்பக*, ஃப்ராக்*, பிராக்சர*, ஃபிராக்*, அசிடிட்*, அசிடிடி*, கேஸ்ட்ரி*, கேஸ் ட்ரபி*, வீசிங*,
    வீஸிங*, ஹெர்பி*, ஹெபடை*, குளுக்கோமா*, க்ளாக்கோமா*, கிளாக்கோமா*, குளோக்கோமா*, ரெட்டினா*, ரெடினா*,
    கார்னியா*, லேசர் சிகி*, கதீட்ட*, கத்தீட்ட*, ரைல்ஸ*, சிபாப்*, சிபேப்*, பைபாப்*, பைபேப்*,
    இம்ப்ளா*, ரூட் கெனா*, ரூட் கனா*, டிமென்*, டிமெண்*, அல்சைம*, அல்ஸைம*, டிப்ரஷ*, டிப்ரெஷ*, ஸ்டீரா*,
    ஸ்டெரா*, ஆன்டிபயா*, ஆண்டிபயா*, ஆன்ட்டிபயா*, பெயின்கில்*, பெயின் கில்*, பெட்சோர*, பெட் சோர*,
    ப்ளீடிங*, பிளீடிங*, ஈஎஸ்ஆர*, சிஆர்பி, எஸ்ஜிபிடி*, எல்டிஎல*, ஈஜிஎஃப*, பிலிரு*, பிலுரு*, ரேடியேஷ*,
    ஃபிஸ்டு*, பிஸ்டுலா*, ஃபிஷர*, லிகமெ*, ரேபிஸ*, செப்சிஸ*, லூகே*, லுகே*, லிம்ஃப*, லிம்போ*,
    பார்கின்ச*, பார்கின்ஸ*, பார்க்கின்ச*, பார்க்கின்ஸ*

organ: >-
  மூளை*, மூளைய*, எலும்ப*, மூட்டு*, முழங்கா*, குடல*, நரம்ப*, சிறுநீர*, மூத்திர*, இதய*, இருதய*,
  நெஞ்ச*, லிவர*, யூரின*, லங்ஸ*, ஜவ்வ*, ரத்தம், இரத்தம், ரத்தத்*, வயித்துல, வயிற்றில், முட்டி,
  கண்ணுல, கண்ணில், கண்ல, கழுத்துல, கழுத்தில், முதுகுல, முதுகில், இடுப்ப*, தொண்டை, தொண்டையி*,
  தொண்டைல, தோல்ல, தோலில், தோலுல, உடம்புல, உடலில், வயிறு, வயிற்று*, மார்புல, மார்பில், மார்பு,
  கணுக்கா*, குதிகால*, தொடையி*, தொடைல, தோள்பட்*, விலா, மண்டையி*, மண்டை ஓ*, மூச்சு, ஈறு*, ஈரல*, தசை*,
  கால் விரல*, வலது கண்*, இடது கண்*, வலது கால*, இடது கால*, ரெண்டு கண்ணு*, ஹார்ட்ல, ஹார்ட்டுல,
  அக்குள*, தொப்புள*, idhaya*, irudhaya*, nenju*, nenjula, elumbu*, muzhangaal*, narambu*, siruneer*,
  moothiram*, moothira*, moothra*, javvu*, ratham*, vayithula, mutti, kudal, kudalla, kudalil,
  kannula, kazhuthula, kaluthula, mudhugula, iduppu*, thondaila, thondaiyila, udambula, udambil,
  vayiru, vayitru*, maarbu*, kanukkaal*, kudhikaal*, tholpattai*, moochu, kaal viral*, valadhu kan*,
  idadhu kan*, valadhu kaal*, idadhu kaal*, heart la, heartla, paarvai, moolaik*, moolaila, moottu*,
  akkul*, thoppul*, raththam*
body: >-
  மார்ப*, ஈரல*, முட்டி*, இடுப்ப*, முதுக*, கழுத்*, தோள்*, வயிற*, வயித்*, ரத்த*, இரத்த*, கண், கண்ணு,
  கண்ணுல, கண்ணில், கண்ல, கண்கள*, பார்வை, காது*, காதில், தொண்டை*, தொண்டைய*, கால்ல, காலில், கால்,
  காலு, கால்கள*, பாதம், பாதத்*, விரல*, மணிக்கட்*, கணுக்கா*, தோல், தோலில், மூச்ச*, மலம், மலத்*,
  வால்வ*, சவ்வ*, தசை*, பல், பல்லு, ஹார்ட்*, டிஸ்க்*, தலையில*, உடம்ப*, கை, தொடை*, குதிகால*, நாக்க*,
  விலா*, மண்டை*, ஆசனவா*, நாடி, மூக்க*, பற்கள*, நகம், உதடு*, கன்னத்*, தாடை*, நெத்தி*, நெற்றி*, தலைல,
  காலுல, பல்ல, பல்லை, maarbu*, moolai*, moolaila, moottu*, mutti, iduppu*, mudhugu*, kazhuthu*,
  vayiru*, vayithu*, vayir*, ratha, rathath*, kannu, kannula, kan, paarvai, kaadhu*, thondai*,
  thonda, kaalu, kaal, kaal la, kaalula, moochu*, thalai, thala, udambu*, pallu, kai, thodai*,
  naakku, kalu, kaalla, kaal viral*, mutti la, muttila, udal, kannil, malam, eeral, mookku*,
  mookula, mandaila, mandaiyila, pal, kaluthu*, kalula, parvai, marbu*, udhadu, thol, tholla,
  thalaila, thalaiyila, paadham, paadhathula, viral*, naaku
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
  புடுங்க*, சொத்தை*, லேசர*, பேட்டரி வெ*, பேட்டரி வை*, மெஷின் வெ*, மெஷின் வை*, கருவி*, பொருத்*,
  நகர்ந்*, நழுவி*, அழுத்து*, நசுங்*, வளைஞ்*, வளைந்*, கருப்பா*, கறுப்பா*, கருத்து*, நீலமா*, வெளுத்*,
  வெளிறி*, அசைக்க முடி*, அசைவ*, தூக்க முடி*, மடக்க முடி*, நீட்ட முடி*, செயல்பட*, இயங்க*, மங்கி*,
  மங்கு*, பழுத்*, பழுப்*, வடியு*, ஒழுகு*, துண்டிக்*, துண்டித்*, எடுக்கணும்னு, எடுத்துட்டாங்க*,
  எரியு*, குத்துது, இறுக்க*, விறைப்*, வெடிப்ப*, புள்ளி*, நிழல*, ஸ்க்ரூ*, ராடு*, வீங்க*, தளர்*,
  மருந்து விட*, சொட்டு*, கிராக்*, க்ராக்*, லீக்*, டேமேஜ*, எடுத்தாச்சு, கேக்கல, கேட்கல, கேட்கவி*,
  adaippu*, adaichu*, adaich*, katti irukk*, kallu, kal irukk*, neer, korthu*, kothirukk*,
  thanni ser*, baadhippu*, baadhich*, kolaaru*, prachan*, pirachan*, prachin*, balaveen*, udainj*,
  udanj*, odanj*, murinj*, virisal*, theinj*, thenj*, theynj*, kizhinj*, vilagi*, kasivu*, uraivu*,
  urainj*, surung*, perusa*, ottai, erichal*, mangal, mangala, kozhuppu*, maatru, paravi*,
  vela seiy*, velai seiy*, azhutham*, thudippu*, adi pat*, adipat*, vali, ratham var*, ratham po*,
  ratham van*, azhugi*, erangi iruk*, irangi iruk*, irakkam, vetti edu*, izhuthu*, konal, vilangala,
  manjala, sadhai*, kettu po*, vedich*, pisagi*, pidippu*, uppusam, vida mudiy*, vaangudhu,
  katti vand*, katti onnu, chinna katti, kattiya edu*, thanni kat*, thanni edu*, vela pann*,
  velai pann*, vela seyy*, velai seyy*, thaiyal, oosi*, kuzhai*, poo vizhu*, pura, vida kashtam,
  pudung*, pidung*, alugi*, alutham*, badhich*, badhippu*, kilinj*, nagandh*, nazhuvi*, nasungi*,
  valainj*, karuppa, karuthu po*, asaikka mudi*, thookka mudi*, madakka mudi*, seyalpad*, mangi*,
  vadiyudhu, eduthutanga*, edukanum nu, eriyudhu, kuthudhu, irukkama, vedippu, battery vech*,
  machine vech*, poruth*, kambi*, sottu*, vela seiyala, sivandh*, sevandh*, kasiy*, eduthachu,
  kekkala, kekala
measure: >-
  சுகர*, ஷுகர*, பிபி*, பி பி, பீபி*, பல்ஸ்*, நாடித்துடிப்*, நாடி, இதயத்துடிப்*, ஆக்சிஜன*, ஆக்ஸிஜன*,
  கொழுப்ப*, யூரியா*, உப்பு அளவ*, ஹெச்பி, ரத்தம், ரத்தத்*, இரத்தம், பி 12, உடம்புல உப்பு, கால்சியம*,
  கவுண்ட், பம்பிங*, சாச்சுரே*, ஃபாஸ்டிங*, இரும்பு அளவ*, புரத*, naadi*, kozhuppu*, uppu alavu*,
  ratham, rathathula, koluppu*, udambula uppu, uppu level, sakkarai alavu
everyday: >-
  சர்க்கரை*, சக்கரை*, பிரஷர*, ப்ரெஷர*, பிரெஷர*, பிரசர*, எடை*, sakkarai*, sarkkarai*, sakkara, edai
household: >-
  வாங்கி*, வாங்கணு*, டீ, டீல, டீயில*, காபி*, பால், அரிசி*, விலை*, ரேஷன*, கடை*, தண்ணி*, தண்ணீர*,
  குழா*, குக்கர*, டயர*, கிலோ*, மோட்டார*, லக்கேஜ*, பெட்டி*, சூட்கேஸ*, பார்சல*, பை, vaangi*,
  vaanganum, kaapi, paal, arisi, kadai*, thanni*, petti*
level: >-
  அளவ*, அதிக*, ஜாஸ்தி*, கூடி*, கூடுத*, ஏறி*, எகிறி*, உயர்ந்*, குறைஞ்*, குறைந்*, குறைவ*, கொறஞ்*,
  குறைய*, கம்மி*, இறங்கி*, கட்டுப்பா*, கட்டுக்குள்*, கண்ட்ரோல*, கன்ட்ரோல*, நார்மல*, லோ, ஹை, லெவல*,
  சீரா*, alavu*, adhigam*, jaasthi*, koodi*, eri, eridu*, eriru*, yeri*, egiri*, kurainj*, koranj*,
  kuranj*, korainj*, kuraiv*, kammi*, erangi*, irangi*, seera*, jasthi*, jasti*, jaasti*
test: >-
  ஸ்கேன*, எக்ஸ்ரே*, எக்ஸ் ரே*, ஈசிஜி*, இசிஜி*, எக்கோ*, எம்ஆர்ஐ*, சிடி, சி டி, ரத்தப் பரிசோதன*,
  ரத்த பரிசோதன*, ரத்த டெஸ்ட*, கல்ச்சர*, ratha parisodhan*, ratha test
paper: >-
  ரிப்போர்ட*, ரிசல்ட*, டெஸ்ட*, பரிசோதன*, parisodhan*
result: >-
  நார்மல*, பாசிட்டிவ*, பாஸிட்டிவ*, நெகட்டிவ*, நெகடிவ*, பாசிடிவ*, இயல்பா*, கிருமி*, kirumi*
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
  மாத்திட்*, மாத்தியி*, மாற்றி*, வாரத்துக்கு, வாரம் ஒ*, ஒரு நாள் விட்டு, எழுதி*, தொடர*, விடாம,
  விடணும*, கரைச்சு*, மென்னு*, சப்பி*, புது, புதுசா, வேண்டாம்னு, நிப்பாட்*, ஆயுசுக்கும், வாழ்நாள*,
  டபுள*, கால் மாத்திர*, paadhi*, dhinamum, niruth*, nippaat*, korach*, kuraich*, kurach*, kootti*,
  thadava, thadavai, raathiri onnu, night onnu, kaalaila onnu, aarambi*, start pann*, stop pann*,
  arai, ara maathir*, oru vela, oru velai, podanum, poda sonn*, saapdanum, maathi, maathitaru,
  maathitanga, maathittaanga, maathirukanga, vaarathukku, vaaram oru, ezhudhi*, eludhi*, thodar*,
  vidama, vidanum, pudhu, pudhusa, vendam nu, venam nu, continue pann*, kaal maathir*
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
  கடை*, பார்மசி*, டெலிவரி*, பில், வாங்கிட்டு, ஸ்ட்ரிப்*, அட்டை*, வாங்கணு*, லிஸ்ட*, சீட்ட*, kadai*,
  vaangitu, vaanganum, attai, seettu
treatment: >-
  ஆபரேஷன*, ஆப்ரேஷன*, ஆபரேசன*, சர்ஜரி*
outcome: >-
  பண்ணணும*, செய்யணும*, செய்ய வேண்டு*, நல்லபடி*, வெற்றி*, தேவை*, pannanum*, seiyanum*, nalla padi*,
  nallapadi*, thevai*
unit: >-
  மணி*, நிமிஷ*, நிமிட*, நாள்*, நாளை*, தேதி*, ஆம், ரூபா*, ரூ, கிலோ*, கிராம்*, லிட்டர*, பாக்கெட*,
  அட்டை*, பாட்டில*, ஸ்பூன*, mani*, nimisham*, naal, naalaikku, naalukku, thedhi*, rooba*, ruba*,
  attai
liquid unit: >-
  மில்லி, மிலி, யூனிட*
label: >-
  ரூ, ரூபாய், அறை, ரூம், எண், நம்பர், வார்டு, டோக்கன், விலை, பில், கட்டணம், vilai
clinician: >-
  டாக்டர*, மருத்துவர*, சர்ஜன*, daktar*, maruthuvar*
prescribing: >-
  நிறுத்த*, நிறுத்தி*, நிப்பாட்*, எழுதிக் கொடு*, எழுதி கொடு*, எழுதி குடு*, எழுதியிரு*,
  ஆரம்பிச்சிரு*, குறைச்சி*, கூட்டியிரு*, சந்தேகப்*, போடச் சொன்*, போட சொன்*, சாப்பிடச் சொன்*,
  சாப்பிட சொன்*, சாப்பிடக் கூடா*, உப்பு அதிக*, உப்பு கூடி*, உப்பு குறை*, niruth*, nippaat*,
  ezhudhi*, eludhi*, start pann*, stop pann*, korach*, poda sonn*, saapda sonn*, sandhega*,
  uppu adhig*, uppu kora*
lesion: >-
  கட்டி, கட்டிய, கட்டியை, கட்டிக்கு, கட்டிதான், அடைப்ப*, கல், கல்லு, கல்லை, ஓட்டை*, விரிசல*, katti,
  kattiya, adaippu*, kallu, ottai
verdict: >-
  சாதாரண*, ஆபத்த*, பரவ*, சதவீத*, பர்சன்*, கரைக்க*, கரைஞ்*, கரைய*, அகற்ற*, வளர்ந்*, லேசர*, ஆபரேஷன*,
  சிட்டிங*, மிமீ, இருக்குன்னு, இருக்குதாம், saadharan*, aabath*, parav*, karaikka*, karainj*,
  valarndh*
morning dose: >-
  காலை ஒண்ணு, காலை ஒன்று, காலையில ஒண்ணு, காலைல ஒண்ணு, காலையில் ஒன்று, காலையில அரை, காலை அரை,
  காலையில பாதி, காலையில ரெண்டு, காலை 1, kaalaila onnu, kaalai onnu, morning onnu, kaalaila paadhi,
  kaalaila rendu, kalaila onnu
night dose: >-
  ராத்திரி ஒண்ணு, இரவு ஒன்று, இரவில் ஒன்று, நைட் ஒண்ணு, நைட்டு ஒண்ணு, ராத்திரி அரை, இரவு அரை,
  ராத்திரி பாதி, ராத்திரி ரெண்டு, ராத்திரிக்கு ஒண்ணு, இரவு 1, தினமும் ஒண்ணு, தினம் ஒண்ணு,
  தினமும் ஒன்று, டெய்லி ஒண்ணு, raathiri onnu, night onnu, night la onnu, nightu onnu, night paadhi,
  night rendu, daily onnu, dhinamum onnu, rathiri onnu
time of day: >-
  காலை, காலையி*, காலைல, ராத்திரி*, இரவ*, மதியம*, சாயங்கால*, நைட்*, தினமும், kaalaila, kalaila,
  raathiri*, madhiyam, saayangaalam, dhinamum
remedy: >-
  ட்ராப்ஸ*, டிராப்ஸ*, க்ரீம*, கிரீம*, ஜெல், ஸ்ப்ரே*, பவுடர*, பேட்ச்*, ஆயின்*, தைலம*, thailam
usage: >-
  தடவணு*, தடவுங்*, தடவச்*, மூணு வேள*, ரெண்டு வேள*, thadavanum, thadavunga, moonu vela*, rendu vela*
form: >-
  சிரப்*, டேப்லெட*, ஆயின்ட்மெ*
chores: >-
  பால், பாக்கெட*, இட்லி*, தோசை*, சப்பாத்தி*, பழம*, வாழைப்*, முட்டை*, இளநீ*, டீ, காபி*, கஞ்சி*, ஆள்,
  ஆளு*, ஒருத்த*, பணம*, பணத்*, காசு*, ரூபா*, பில்*, வாடகை*, சம்பள*, ஃபீஸ*, பீஸ், கட்டண*, வரி, ஆட்டோ*,
  பஸ்*, ரயில*, ட்ரெயின*, டிக்கெட*, டிரைவர*, வண்டி*, சிங்க்*, பிளம்பர*, பைப்*, சாக்கடை*, பாத்ரூம*,
  டாய்லெட*, சுவர*, சுவத்*, கூரை*, தொட்டி*, மோதிர*, மூக்குத்தி*, கம்மல*, தோடு*, சாவி*, மாடி*, ரோடு*,
  ரோட்*, கேன், பேப்பர*, செடி*, வீடு, சாப்பாடு, பிரீமிய*, ரசீத*, பூ, போன், கதவ*, கிச்சன*, சமையல*,
  வாஷ்*, கழிவ*, டிரெய்ன*, ட்ரைன*, மோட்டார*, தெரு*, வாட்ச்மே*, சார்ஜ*, லிஃப்ட*, லிப்ட*, கேமரா*,
  போட்டோ*, லிஸ்ட*, போன்ல, சிக்னல*, நாற்காலி*, சேர், ஃபேன*, ஏசி*, குளியல*, கழிப்பறை*, paal, pazham*,
  muttai, ilaneer, kanji, aal, aalu, oruthar*, panam, kaasu, rooba*, vaadagai, sambalam, vandi*,
  saakadai, suvar*, mookuthi, modhiram, saavi, maadi*, chedi*, veedu, saapadu, kadhav*, dosai,
  kuduthuten, katten, theru*, samayal*, motor, basin, drainage, kuliyal*
visit: >-
  வர, வரச்*, வருவ*, வரல*, கிளினிக*, அப்பாயி*, லெட்டர*, கடிதம*, சர்டிபி*, சான்றி*, ஃபீஸ*, பீஸ்,
  டோக்கன*, நம்பர*, லீவ*, கார், காரை, வண்டி*, நேரம*, கையெழுத்*, சீட்ட*, vara, varuv*, varala, vandi*,
  neram, kaiyezhuth*, seettu
familiar: >-
  அப்பா*, அம்மா*, பாட்டி*, தாத்தா*, அவர*, அவங்க*, அந்த, இந்த, எல்லா*, புது, பழைய, இன்னைக்கு,
  நாளைக்கு, சுமார், மட்டும், appa*, amma*, paati*, thatha*, avar*, avanga*, andha, indha, ella*,
  oda, pazhaya, innaiku, inniku, naalaiku, mattum, anna, akka
telling: >-
  அடைப்ப*, அடையாளம் தெரிய*, அடையாளமே, ஆறவே இல்ல*, ஆறல, பரவிடுச்*, பரவியிரு*, பரவிவிட்*, adaippu*,
  adayalam theri*, adaiyalam theri*, adayalame, paraviduch*, paraviruk*
part: >-
  வலது பக்க*, இடது பக்க*, ஒரு பக்க*, பேச்சு, முகம், வாய், குரல், கையில், கையில, கைல, valadhu pakkam,
  idadhu pakkam, oru pakkam, pechu, mugam, vaai, kural, kaila, kaiyila
sufferer: >-
  அவருக்கு*, அவங்களுக்கு*, அப்பாவுக்கு*, அம்மாவுக்கு*, அப்பாக்கு*, அம்மாக்கு*, தாத்தாவுக்கு*,
  பாட்டிக்கு*, மாமாவுக்கு*, அத்தைக்கு*, ku, kku, avaruku, avangaluku, appaku, ammaku, appavuku,
  ammavuku, paatiku, thathaku
complaint: >-
  சர்க்கரை இருக்*, சக்கரை இருக்*, சர்க்கரை வந்*, சர்க்கரை உண்டு, பிரஷர*, ப்ரெஷர*, பிரெஷர*, சுகர்,
  பிபி, மூலம், உப்பு அதிக*, உப்பு கூடி*, உப்பு ஜாஸ்*, உப்பு குறை*, கொழுப்பு, வாயு*, பித்தம*,
  sakkarai iruk*, sakkara iruk*, sakkarai vandh*, pressure, moolam, uppu adhig*, uppu jaas*,
  uppu kora*, kozhuppu, vaayu, pitham

# These are set aside before anything else is read.
harmless: >-
  ஸ்கேன் பண்ணி அனுப்*, ஸ்கேன் செய்து அனுப்*, ஸ்கேன் சென்ட*, கண் மருத்துவமன*, கண் ஆஸ்பத்*,
  இதய மருத்துவமன*, ரத்த வங்கி*, இரத்த வங்கி*, ரத்த தான*, பைபாஸ் ரோ*, பைபாஸ் சால*, கால் பண்*,
  கால் செய்*, கால் டாக்*, வீடியோ கால், போன் கால், கால் கிலோ, கால் லிட்*, கால் மணி*, மருந்து கடை*,
  மருந்துக் கடை*, பிபி மெஷின*, ஆக்சிஜன் சிலிண்*, ஆக்ஸிஜன் சிலிண்*, சர்க்கரை பொங்கல*,
  சர்க்கரைப் பொங்கல*, பெரிய தலைவலி*, ஒரே தலைவலி*, தண்ணி ஊத்*, அரை மணி*, காயத்திரி*, புற்றுக்கோ*,
  ஸ்ட்ரீட்*, செல்கள*, கார்டு*, லைசன்ஸ*, காட்டூர*, கலாமின், பலரால*, கலசம், கிட்னி சென்ட*,
  கிட்னி ஹாஸ்*, கை கடிகார*, கால் வந்*, பிரஷர் குக்*, நோயாளி*, அடிப்படை*, சிரமங்கள*, பிரான்ஸ*,
  பிரான்சி*, பரபர*, இதயம் நல்லெ*, இதயம் எண்*, கண்ணுல படல*, கண்ணுல பட்*, கண்ணில் பட*, கண்ணுல காட்*,
  மூச்சு விட நேர*, மூச்சு விடக்கூட நேர*, வயிறு நிறை*, வயிறு ஃபுல்*, இடுப்பு பெல்ட*, இடுப்பு அளவ*,
  கிருமி நாசினி*, கிருமிநாசினி*, பார்வை நேர*, எடை மெஷின*, எடை போ*, வெயிட் பண்*, கல் உப்பு,
  கட்டி வெ*, கட்டி வை*, கட்டி முடி*, கட்டி விட*, கை பை*, கண் டாக்டர*, பல் டாக்டர*, தோல் டாக்டர*,
  எலும்பு டாக்டர*, இதய டாக்டர*, மோஷன் சென்*, வாய் விட்டு, கையில குடு*, கையில கொடு*, கையில் கொடு*,
  நெஞ்சு நிறை*, மூச்சு விடாம*, மண்டை காய*, மண்டைய உடை*, மண்டையில ஏற*, மூளைய கசக்*, வயித்தெரிச்*,
  நெஞ்சார்ந்த, இதயப்பூர்வ*, இதயபூர்வ*, இதயம் கனிந்த, தலைவலியா போ*, தலைவலி புடிச்*, பெரிய தலை வலி*,
  மூலம் நட்சத்*, ஒண்ணும் பிரச்*, உடம்ப பாத்*, உடம்பை பார்*, இரவு 1 மணி*, காலை 1 மணி*,
  scan panni anupp*, marundhu kadai*, sakkarai pongal*, periya thalavali*, kaal kilo, ara mani*,
  arai mani*, idhayam nall*, idhayam oil, idhayam enn*, kannula padala, kannula pat*, vayiru full,
  vayiru nera*, iduppu belt, katti vech*, katti mudi*, kan doctor, pal doctor, elumbu doctor,
  kirumi naasini, kaila kudu*, kaiyila kudu*, moochu vidama, nenju nira*, thalavaliya po*,
  thalaivaliya po*, periya thalaivali*, periya thala vali, periya thalai vali, ore thalavali*,
  ore thalaivali*, manda kaay*, onnum prach*, onnum pirach*, udamba paath*, night 1 mani*,
  morning 1 mani*
