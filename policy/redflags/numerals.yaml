# Numbers in words, as a transcript may have them. Only those that a worrying reading needs.
1: one एक ek
2: two ரெண்டு இரண்டு rendu दो do
3: three மூணு மூன்று moonu तीन teen
4: four நாலு நான்கு naalu चार char chaar
5: five அஞ்சு ஐந்து anju पांच पाँच paanch panch
6: six
7: seven
8: eight
9: nine
10: ten பத்து pathu दस das
11: eleven
12: twelve
13: thirteen
14: fourteen
15: fifteen
16: sixteen
17: seventeen
18: eighteen
19: nineteen
20: twenty இருப* iruba* बीस bees
25: पच्चीस pachchis pachees
28: अट्ठाईस
30: thirty முப்ப* muppa* तीस tees
31: इकतीस iktees
32: बत्तीस battis battees
33: तैंतीस taintis
34: चौंतीस chauntis
35: पैंतीस paintis paintees
36: छत्तीस chhattis chattis
37: सैंतीस saintis
38: अडतीस adtis adtees
39: उनतालीस untalis
40: forty fourty நாற்ப* நாப்ப* narpa* naarpa* naapa* nappa* चालीस chalis chaalis chalees
41: इकतालीस iktalis
42: बयालीस bayalis
43: तैंतालीस taintalis
44: चौवालीस चवालीस chawalis
45: पैंतालीस paintalis
46: छियालीस chhiyalis
47: सैंतालीस saintalis
48: अडतालीस adtalis
49: उनचास unchas
50: fifty ஐம்ப* அம்பத* aimba* ambath* ambadh* पचास pachas pachaas
51: इक्यावन ikyavan
52: बावन bawan
53: तिरपन tirpan
55: पचपन pachpan
60: sixty அறுப* aruba* aruvath* साठ
65: पैंसठ painsath
68: अडसठ
70: seventy எழுப* ezhuba* ezhuvath* सत्तर sattar
72: बहत्तर bahattar
74: चौहत्तर
75: पचहत्तर pachhattar
76: छिहत्तर
78: अठहत्तर athattar
79: उन्यासी
80: eighty எண்ப* எம்பத* enba* embath* embadh* अस्सी assi
81: इक्यासी ikyasi
82: बयासी bayasi
83: तिरासी tirasi
84: चौरासी chaurasi
85: पचासी pachasi
86: छियासी chhiyasi
87: सत्तासी sattasi
88: अठासी अट्ठासी athasi
89: नवासी
90: ninety தொண்ணூ* thonnoo* thonnu* नब्बे nabbe
100: hundred நூறு நூத்* நூற்* nooru nooth* सौ sau
200: இருநூ* எரநூ* irunoo* eranoo*
300: முன்னூ* முந்நூ* munnoo*
400: நானூ* naanoo* nanoo*
500: ஐநூ* ஐந்நூ* ainoo*
