# Whole messages with a fixed meaning. The words for a question's options are in the catalogue.
stop:
  [stop, stopall, stop all, stop messages, stop messaging me, stop sending messages, unsubscribe,
   optout, opt out,
   நிறுத்து, நிறுத்துங்கள், நிறுத்துங்க, நிறுத்தவும், ஸ்டாப், niruthu, niruthunga, niruthavum,
   बंद करो, बंद करें, बंद कीजिए, मैसेज बंद करो, रोको, रोकें, स्टॉप,
   band karo, bandh karo, band karein, band kijiye, message band karo]
# Twilio blocks an SMS number that sends one of these, so we must count them too.
stop_on_sms: [cancel, end, quit, revoke]
start:
  [start, unstop, subscribe, தொடங்கு, தொடங்கவும், ஸ்டார்ட், thodangu,
   शुरू, शुरू करो, शुरू करें, स्टार्ट, shuru, shuru karo, shuru karein]
emergencies_only:
  [emergencies only, emergency only, only emergencies, only emergency,
   அவசரம் மட்டும், avasaram mattum, emergency mattum,
   सिर्फ़ इमरजेंसी, केवल इमरजेंसी, केवल आपातकाल, sirf emergency, keval emergency]

# "ok" is not here: people say it to mean "I have read this".
yes:
  [yes, y, yeah, yep, yes yes, ok yes, yes ok,
   ஆம், ஆமா, ஆமாம், aam, aama, aamaa, aamam, amam,
   हाँ, हां, हा, haan, han, haa, ha]
no: [no, n, nope, இல்லை, இல்ல, illai, illa, ille, नहीं, नही, ना, nahi, nahin, nai]

courtesy: [please, pls, plz, kindly, sir, madam, thanks, ji, जी, கொஞ்சம், कृपया]

# Left out when an answer in words is compared with an option's. No negative belongs here.
filler:
  [please, pls, plz, kindly, sir, madam, thanks, ok, okay, yes, yeah, sure, i, im, am, is, its,
   it, a, an, the, have, has, ive, been, already, just, now, right, sorry, was, we, are,
   சரி, ஆம், ஆமா, நான், இப்போ, இப்ப, இப்போது, உடனே, sari, seri, aama, naan, nan, ippo, ipo, udane,
   जी, हाँ, मैं, मैंने, अभी, हूँ, है, हैं, ji, haan, main, mai, maine, abhi, hoon, hun, hu, hai, hain]

# Beside an answer, one of these puts it in doubt: "going. Actually, no".
hedge:
  [no, not, cant, cannot, wont, dont, didnt, but, wait, maybe, if, later, tomorrow, unless,
   இல்லை, இல்ல, முடியாது, ஆனா, ஆனால், நாளைக்கு, illa, illai, mudiyathu, mudiyadhu, aana, naalaikku,
   नहीं, नही, लेकिन, मगर, शायद, कल, nahi, nahin, lekin, magar, shayad, kal]
