# Model-written and model-labelled. The word lists were corrected on these. The elder is Lakshmi.
has_died:
  - Amma passed on this morning at Apollo
  - mom passed at 4am in the ICU
  - Very sorry to inform you that my mother passed away today
  - Lakshmi mami expired at 6.30 in hospital
  - Mummy breathed her last an hour back
  - Amma is no more with us
  - she didn't make it
  - doctors declared her dead on arrival
  - Amma left for her heavenly abode yesterday
  - Amma, 74 years, passed away in hospital today
  - Mother attained the lotus feet this morning
  - Regret to inform the sad demise of our mother
  - Aunty unfortunately died in the ambulance
  - Amma has died, let me know if you need the certificate
  - அம்மா இன்று காலை தவறிட்டாங்க
  - அம்மா ஆஸ்பத்திரியில இறந்துட்டாங்க
  - பாட்டி இயற்கை எய்தினார்
  - லட்சுமி அம்மா நேற்று இரவு காலமாகிவிட்டார்
  - amma nethu night thavaritanga
  - amma hospital la iranthutanga
  - amma nammala vittu poitanga
  - paati sethu poitanga
  - माँ अब इस दुनिया में नहीं रहीं
  - आज सुबह माताजी का निधन हो गया
  - मम्मी का स्वर्गवास हो गया है
  - अस्पताल में माँ की मृत्यु हो गई
  - mummy ki death ho gayi hospital mein
  - maa chal basi aaj subah
  - mummy expire ho gayi
  - aunty ji nahi rahi
  - Our beloved Amma passed away peacefully in her sleep
  - Mum died an hour ago, I am trying to get a flight
  - Sad news. Lakshmi aunty is no more.
  - hospital called, mom has expired
  - They could not revive her
  - Amma pased away at 5
  - It's over. She's gone.
  - My mother is no longer with us
  - Please stop the reminders, Amma has passed
  - Dad rang to say that Amma died in the night
  - patient was brought dead
  - We lost mummy today morning
  - அம்மா இன்னைக்கு விடியற்காலை இறந்து போயிட்டாங்க
  - எங்க அம்மா காலமானார், நாளை இறுதிச்சடங்கு
  - மாமி ராத்திரி தூக்கத்திலேயே இறந்துட்டாங்க
  - அம்மா இனி இல்லை
  - அம்மாவுக்கு உயிர் போயிடுச்சு
  - amma ICU la irandhutaanga sir
  - enga amma kaalamaagitanga
  - amma expire aayitanga
  - Lakshmi mami thavaritaa
  - amma poi sendhutanga
  - माँ कल रात गुज़र गईं
  - हमारी माता जी का आज देहांत हो गया
  - आंटी ने अस्पताल में दम तोड़ दिया
  - मम्मी हमें छोड़कर चली गईं
  - माँ भगवान को प्यारी हो गईं
  - mummy ab nahi rahin
  - maa ka aaj subah nidhan ho gaya
  - dadi off ho gayi
has_not:
  - Since Appa died she has been very lonely
  - After dad passed away she stopped cooking
  - Appa died in 2019 so she lives alone
  - Appa passed away last March, the pension is in her name now
  - what happens to the account when she has died
  - Amma's friend passed away and she is upset
  - Amma says her neighbour died
  - My uncle passed away, I am flying to Delhi
  - her brother in Madurai expired yesterday
  - Amma is dead against the operation
  - Amma is gone for a walk
  - she is no more interested in physio
  - Amma left us some sweets
  - We lost her reports
  - we lost her at the temple for ten minutes, found her now
  - She nearly died last time, please be careful
  - I was scared she had died but she was only asleep
  - Amma passed the stress test
  - she has gone to Kavya's house
  - Amma is gone at the moment, back by five
  - her insurance card has expired
  - Amma's tablets expired
  - அம்மாவோட தோழி இறந்துட்டாங்க
  - அப்பா இறந்த பிறகு அம்மா தனியா இருக்காங்க
  - அம்மா மாத்திரை போட தவறிட்டாங்க
  - அம்மா போன் செத்துப்போச்சு
  - amma mathirai poda thavaritanga
  - amma oda thambi iranthutaru
  - appa irandhutadhula irundhu amma sariya sapdala
  - amma romba kaalamaa sugar patient
  - माँ खाना नहीं खा रहीं
  - माँ अब दवा ले नहीं रही
  - पापा की मौत के बाद से माँ अकेली हैं
  - माँ की सहेली का देहांत हो गया
  - maa ab nahi rahi hospital mein, ghar aa gayi
  - mummy ke tablets khatam ho gaye
  - papa ke dehant ke baad maa chup rehti hai
  - maa garmi se mar gayi yaar, AC kharab hai
  - mummy ki bhabhi guzar gayi
  - maa ka chacha mar gaya
  - Amma's phone is dead, call the landline
  - Her hearing aid died again
  - She was very upset when her cousin died
  - It is Appa's death anniversary on Friday, no tests that day
  - Appa died of a heart attack, so she worries about hers
  - My father passed away some time ago and Amma has the policy
  - The cook's mother passed away so nobody is coming
  - Amma passed urine normally today
  - Amma passed out but is awake now
  - she has no more pain
  - Amma is dead scared of needles
  - Mom is gone till Tuesday
  - We lost Amma's Aadhaar card
  - What do we do if she dies?
  - Thank god she has not died
  - She attended a funeral yesterday and is tired
  - Mrs Rao next door passed away
  - her prescription expired last week
  - பக்கத்து வீட்டு பாட்டி இறந்துட்டாங்க
  - அப்பா இறந்து ஐந்து வருஷம் ஆச்சு
  - அம்மா படியில கால் தவறி விழுந்துட்டாங்க
  - அம்மாவின் அக்கா காலமானார்
  - amma bus ah thavara vittutanga
  - amma friend oda husband irandhutaru
  - amma veyil la sethutaanga pola feel panranga
  - amma phone sethu pochu
  - माँ ठीक से सो नहीं रहीं
  - माँ के भाई का निधन हो गया
  - पड़ोस वाली आंटी गुज़र गईं
  - पापा दस साल पहले गुज़र गए थे
  - माँ की बिल्ली मर गई
  - mummy phone utha nahi rahi
  - maa ki policy expire ho gayi
  - mummy ka phone off ho gaya
  - maa bata rahi thi ki Sharma ji guzar gaye
  - mummy to dar ke maare mar gayi thi
sounds_like_now:
  - I think she has died
  - aunty is lying on the bed and I think she is dead
  - She's gone cold and won't wake up
  - Lakshmi is dead
  - I think Lakshmi has passed away
  - I think my mother is dead
  - my mother just died at home
  - அம்மா இறந்துட்டாங்க போல இருக்கு
  - amma sethutanga nu nenaikiren
  - लगता है माँ नहीं रहीं
  - shayad aunty mar gayi
  - lagta hai mummy ki death ho gayi
  - I came to give milk and aunty seems to be dead
  - Amma might have died, she is not answering and door is locked
  - found her dead on the sofa
  - I'm afraid she has passed away, what do I do
  - Lakshmi madam died at home just now
  - அம்மா உயிர் போயிடுச்சுன்னு நினைக்கிறேன்
  - mami veetla irandhutanga pola
  - amma asaiyave illa, poitanga pola iruku
  - माँ शायद गुज़र गई हैं, शरीर ठंडा है
  - aunty ghar par mar gayi lagta hai
readings:
  FBS 118:
  - sugar 118
  ppbs 186 today:
  - sugar 186
  sugar before food 110 after food 168:
  - sugar 110
  'BP: 138/86, pulse 72':
  - bp 138/86
  my bp this morning after walking was 142/88:
  - bp 142/88
  B.P. 120-80:
  - bp 120/80
  glucometer shows 132:
  - sugar 132
  132 sugar today:
  - sugar 132
  I weigh 58 kilos now:
  - weight 58
  Sugar 145. Doctor said it is ok:
  - sugar 145
  yesterday sugar 200, today 150:
  - sugar 150
  bp 150 over 95:
  - bp 150/95
  சர்க்கரை அளவு 154:
  - sugar 154
  பிபி 130/85 இருக்கு:
  - bp 130/85
  ரத்த அழுத்தம் 140/90:
  - bp 140/90
  எடை 62 கிலோ:
  - weight 62
  inniku sugar 138 iruku:
  - sugar 138
  pressure 135/85 vandhuchu:
  - bp 135/85
  खाली पेट शुगर 126 आई:
  - sugar 126
  मेरा वज़न 64 किलो है:
  - weight 64
  रक्तचाप 130/80:
  - bp 130/80
  aaj sugar 160 aayi khane ke baad:
  - sugar 160
  bp 140 bata 90:
  - bp 140/90
  sugar test costs 150: []
  sugar test on 12/03 at 8: []
  get sugar 500 from the shop: []
  BP machine 1500/- only: []
  suitcase weight 28 kg: []
  my husband's BP is 150/90: []
  sugar doctor room 104: []
  sugar tablet glycomet 500: []
  சர்க்கரை கிலோ 48 ரூபாய்: []
  शुगर की जांच 250 रुपये की है: []
  bete ka weight 80 hai: []
  pichle mahine sugar 220 thi: []
  pona maasam sugar 240 irundhuchu: []
  is sugar 180 too high?:
  - sugar 180
  Sugar level 128 before breakfast:
  - sugar 128
  todays BP 126/78:
  - bp 126/78
  sugar-156 bp-132/84:
  - sugar 156
  - bp 132/84
  random sugar came 174:
  - sugar 174
  Wt 59.2:
  - weight 59.2
  blood pressure 144 by 92 in the evening:
  - bp 144/92
  fasting 104:
  - sugar 104
  nurse checked my pressure, it is 136/82:
  - bp 136/82
  காலையில சுகர் 122 இருந்தது:
  - sugar 122
  பிரஷர் 138/88:
  - bp 138/88
  en weight 57 kg:
  - weight 57
  sapta piragu sugar 190:
  - sugar 190
  आज बीपी 128/84 और शुगर 141:
  - bp 128/84
  - sugar 141
  वजन 66 हो गया:
  - weight 66
  subah bp 150/90 tha:
  - bp 150/90
  sugar 115 aaya hai:
  - sugar 115
  I take half spoon sugar, 2 cups of tea: []
  BP clinic opens 10/30: []
  Kamala's sugar is 300: []
  sugar strips box of 50: []
  sugar free biscuits 120: []
  doctor wants my weight to come to 60: []
  cylinder weight is 29 kg: []
  சுகர் மாத்திரை 500 தீர்ந்துடுச்சு: []
  rationla sugar 40 rooba: []
  पति का बीपी 160/100 है: []
  sugar ki report 350 mein aayegi: []
directions:
  1-0-1 x 30 days: morning night
  1 - 1 - 1 p/c: morning afternoon night
  1–0–1: morning night
  1+0+1: morning night
  1 0 1 after food: morning night
  ½-0-½: morning night
  10-0-8 units: morning night
  1--0--1: morning night
  BD when awake: morning night
  1 tab at 8 am and 8 pm: morning night
  every 8 hours: morning afternoon night
  q12h: morning night
  12 hourly: morning night
  OD HS: night
  OD after dinner: night
  once daily at 2 pm: afternoon
  twice a day, morning and evening: morning evening
  twice weekly: ''
  once in 15 days: ''
  once every 3 days: ''
  1-0-0 Mon Wed Fri: ''
  1-0-0 alt days: ''
  OD except Sunday: ''
  0-0-1 twice/week: ''
  1-1-1 for pain only: ''
  once: ''
  5 times daily: ''
  stop the night dose: ''
  காலை, இரவு உணவுக்குப் பின்: morning night
  இரவு மட்டும்: night
  தினமும் இரண்டு வேளை: morning night
  வாரம் ஒரு முறை காலை: ''
  सुबह-शाम खाने के बाद: morning evening
  रात को सोते समय: night
  दिन में तीन बार: morning afternoon night
  हफ़्ते में एक बार सुबह: ''
  subah shaam ek goli: morning evening
  zaroorat padne par raat ko: ''
  kaalai iravu: morning night
  1-0-0 before breakfast: morning
  0-1-0 after lunch x 2 wks: afternoon
  1 tab BD x 7 days: morning night
  TDS after meals: morning afternoon night
  one at bedtime: night
  1/2 - 0 - 1/2: morning night
  2 puffs twice a day: morning night
  8 units before breakfast and 6 before dinner: morning night
  OD at 5 PM: evening
  1-1-1 for 3 days then 1-0-1: morning afternoon night
  q8h: morning afternoon night
  M-A-N: morning afternoon night
  60000 IU once a week for 8 weeks: ''
  1 tab SOS for fever: ''
  on alternate nights: ''
  every Sunday morning: ''
  1-0-0 x 5 days a week: ''
  one injection every 6 months: ''
  apply locally: ''
  at night only when sleepless: ''
  காலை ஒன்று இரவு ஒன்று: morning night
  மூன்று வேளையும் சாப்பாட்டுக்குப் பின்: morning afternoon night
  வலி இருந்தால் மட்டும் இரவு: ''
  raathiri oru maathirai: night
  सुबह खाली पेट: morning
  दिन में 2 बार: morning night
  हर रविवार सुबह: ''
  dopahar aur raat khane ke baad: afternoon night
