# Model-written and model-labelled, after the word lists. Never correct a list on these.
has_died:
  - Amma passed away at 3.20 this afternoon. Doctors tried a lot
  - With a heavy heart, our mother has left us
  - mom died
  - Lakshmi ji expired last night at Fortis
  - She passed away before we reached
  - They switched off the ventilator and Amma is gone
  - Mummy succumbed to the infection this morning
  - The hospital has informed us that she is no more
  - Amma's death was at 6 am, cremation is tomorrow
  - grandma has passed away
  - அம்மா நம்மை விட்டுப் பிரிந்துவிட்டார்
  - பாட்டி இன்று அதிகாலை காலமானார்
  - அம்மா இறந்துட்டாங்கன்னு டாக்டர் சொல்லிட்டார்
  - லட்சுமி மாமி தவறிவிட்டார்
  - அம்மாவை காப்பாத்த முடியல
  - amma kaalaila 5 manikku iranthu poitanga
  - paati thavaritanga
  - amma death aagitanga sir
  - amma ini illa
  - मम्मी का अभी अस्पताल में देहांत हो गया
  - माँ चल बसीं
  - दादी जी का कल निधन हो गया
  - माताजी परलोक सिधार गईं
  - आंटी नहीं रहीं
  - mummy ji guzar gayi hain
  - doctor ne bola maa nahi rahi
  - amma ka inteqal ho gaya
  - maa ko bacha nahi paye
has_not:
  - Amma's sister in Salem passed away, please go easy on her today
  - her old teacher died and she wants to go
  - My boss's father expired so I am covering for him
  - Amma has gone to the bank
  - She passed the eye test
  - Amma's TV is dead
  - Amma said she almost died of laughing
  - If Amma dies who do we call
  - Dad died when I was ten
  - Appa passed away two years back in the same hospital
  - she is no more dizzy
  - I lost her prescription
  - we lost Amma's keys again
  - The battery died while she was talking
  - Amma left us at the station and went home
  - she saw on the news that a famous singer died
  - அம்மாவோட சித்தி இறந்துட்டாங்க
  - அப்பா இறந்ததுக்கு அப்புறம் அம்மா கோயிலுக்கு போறதில்ல
  - அம்மா அப்பாயிண்ட்மெண்ட் தவற விட்டுட்டாங்க
  - எதிர் வீட்டு தாத்தா காலமானார்
  - amma ku therinjavanga oruthar iranthutaru
  - amma romba naala hospital poga thavaritanga
  - appa pona varusham iranthutaru
  - माँ आजकल टहलने जा नहीं रहीं
  - माँ की बचपन की दोस्त गुज़र गईं
  - जब पापा गुज़र गए तब से वो अकेली हैं
  - मम्मी का कार्ड एक्सपायर हो गया
  - mummy sun nahi rahi meri baat
  - maa ke guruji ka dehant ho gaya
  - mummy ka paudha mar gaya
sounds_like_now:
  - Aunty is not moving, I think she's gone
  - she looks dead, please send someone
  - Amma died in her chair just now, I am alone here
  - maybe Lakshmi has expired, no sound from inside
  - பாட்டி செத்துட்டாங்களோன்னு பயமா இருக்கு
  - amma uyir illa pola
  - मुझे लगता है आंटी मर गई हैं
  - mummy abhi ghar pe guzar gayi shayad
readings:
  Morning sugar 131: [sugar 131]
  BP today is 134/80, feeling fine: [bp 134/80]
  checked sugar just now 162: [sugar 162]
  my weight is 63.5: [weight 63.5]
  Pressure reading was 148/90 after my bath: [bp 148/90]
  sugar post lunch 204: [sugar 204]
  bp machine says 128/76: [bp 128/76]
  இன்னைக்கு சுகர் 148: [sugar 148]
  பிபி இப்போ 132/84: [bp 132/84]
  sugar ippo 119 dhan: [sugar 119]
  edai 60: [weight 60]
  शुगर खाने के बाद 176 है: [sugar 176]
  मेरा बीपी 142/86 आया: [bp 142/86]
  wazan 61 kilo hai: [weight 61]
  mera sugar aaj 137 nikla: [sugar 137]
  sugar clinic token number 45: []
  The maid's BP is 160/100: []
  BP tablets cost 120: []
  sugar price has gone to 52: []
  my weight was 70 when I was young: []
  gas weight 30 kg: []
  சுகர் டெஸ்ட்டுக்கு 200 ரூபாய்: []
  behen ka sugar 280 hai: []
  डॉक्टर ने कहा शुगर 140 से कम रखो: []
directions:
  1-0-1 p.c. x 1 month: morning night
  0-0-2: night
  One tablet every morning: morning
  t.d.s. for 5 days: morning afternoon night
  5 ml thrice daily: morning afternoon night
  after lunch and dinner: afternoon night
  14 units at 10 pm: night
  1 OD BBF: morning
  every 12 hrs: morning night
  1/0/1: morning night
  once a month: ""
  every third day in the morning: ""
  Tue and Sat at night: ""
  1-0-1 if BP is above 140: ""
  before dialysis: ""
  sos max 3 times a day: ""
  மதியம் மட்டும் ஒன்று: afternoon
  காலையும் மாலையும்: morning evening
  ஞாயிறு காலை மட்டும்: ""
  kaalaila oru maathirai: morning
  रोज़ रात एक गोली: night
  सुबह दोपहर शाम: morning afternoon evening
  दर्द हो तो रात को: ""
  din mein do baar: morning night
