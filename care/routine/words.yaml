# Plain words that show what a message is, when there is no model. They are matched within a
# clause, as whole words. `*` is the rest of a word, `(a|b)` a choice, and ^ and $ the clause's ends.

# Taken out first: they ask nothing, whatever they look like.
pleasantry:
  - (good|gud|gd) (morning|mrng|afternoon|evening|night|day)
  - (hi|hii|hello|hey|gm|gn|bye|namaste|namaskar|namaskaram|vanakkam|pranam|வணக்கம்|नमस्ते|नमस्कार|प्रणाम|सुप्रभात)
  - (காலை|மாலை|இரவு|kaalai|kalai) (வணக்கம்|vanakkam)
  - (शुभ|shubh) (प्रभात|रात्रि|prabhat|ratri)
  - (राम|ram) (राम|ram)
  - how (are|r) (you|u)$
  - how (are|r) (you|u) (all|doing|today)
  - how is (everyone|everybody)
  - (what a|what an|how nice|how lovely|how sweet|take care|no need)
  - (please dont|pls dont|dont|do not) worry
  - (dont|do not) (need|want)
  - (need|want) nothing
  - (கவலைப்படாத*|கவலைப்பட வேண்டாம்|kavalapadath*|kavalaipadath*|kavala padath*)
  - (எப்படி|eppadi|epdi|epadi) (இருக்கீங்க*|இருக்கிறீர்கள்|இருக்க|irukeenga|irukinga|irukkeenga|irukkinga|iruka|irukka)$
  - (சௌக்கியமா|நலமா|sowkiyama|soukyama|nalama)
  - (कैसे|कैसी|kaise|kaisi) (हो|हैं|ho|hain)$
  - (क्या हाल|kya haal|kya hal)
  - (चिंता|फ़िक्र|chinta|fikar|fikr|tension) (मत|न|mat|na) *
  - (ख़याल|ख्याल|ध्यान|khayal|khyal|dhyan) (रख*|rakh*)
  - (नहीं चाहिए|nahi chahiye|nahin chahiye)

# A message of nothing but these is mere thanks.
thanks:
  - (thank you|thank u|got it|will do|no problem|all right)
  - (thanks|thankyou|thanku|thanx|thx|tks|ty|tq|ok|okay|okk|okie|oki|k|kk|noted|sure|great|cool|alright|understood|received|perfect)
  - (நன்றி*|சரி|சரிங்க|ஓகே|nandri|nanri|sari|seri|saringa)
  - (धन्यवाद|शुक्रिया|थैंक्स|ओके|अच्छा|जी|ठीक है|dhanyavad|dhanyavaad|dhanyawad|shukriya|acha|accha|achha|ji|theek hai|thik hai|thik h)

# They go with thanks or a greeting, and add nothing to it.
padding:
  - (for letting me know|for the update|for your help|for everything|so much|very much|a lot)
  - (many|very|sir|madam|maam|dear|all|everyone|kinward|team|amma|appa|ma|pa|beta)
  - (ரொம்ப|மிக்க|romba|mikka|बहुत|आपका|आप|तुम|நீங்க|நீங்கள்|aap|tum|neenga|बेटा|bahut|bohot|aapka)

question:
  - ^(what|whats|which|who|whos|whom|whose|where|wheres|why|how|hows|wat|wen)
  - (when|what|where|why|which|who|how)$
  - (when|what|where|why|how|who) (is|are|will|does|do|did|can|should|shall|you|u|to)
  - (how much|how many|how long|what time|which day|any update*|any news|or not$|isnt it$)
  - (can|could|will|would|shall|should|may|do|did|have|are|were|r) (you|u|someone|somebody|anyone|anybody)
  - (can|could|shall|should) (i|we)
  - ^(can|could|will|would|shall|should|may|do|did|have|has|is|are|am|was|were) (i|we|he|she|they|there|amma|appa|mom|mum|dad|mother|father|doctor)
  - ^(is|are|has|does|was|will|should) (it|this|that|the|my|her|his|our|today|tomorrow)
  - ^(is|does)
  - (என்ன|என்னாச்சு|என்னது|என்னென்ன|எப்போ|எப்ப|எப்போது|எப்பொழுது|எங்கே|எங்கு|யார்|யாரு|யாருக்கு|யாரிடம்|ஏன்|எதுக்கு|எதற்கு|எது|எந்த|எப்படி|எவ்வளவு|எவ்ளோ|எத்தனை|என்னைக்கு)
  - (எங்க$|எங்க இருக்*|இருக்கா|உண்டா|சரியா$)
  - (*ுமா|*லாமா|*ங்களா|*ர்களா|*ாரா|*ானா|*ாளா|*ச்சா|*ுதா|*றதா|*்டதா|*்ததா|*லையா|*ாயா|*றியா|*டியா|*ேனா|*ோமா)$
  - (enna|yenna|ennachu|eppo|epo|eppa|yeppo|engey|enge|yaar varu*|yaaru|yaru|yaaruku|yen|edhuku|ethuku|endha|entha|eppadi|epdi|epadi|evlo|evvalavu|ethana*|ethanai|ennaiku)
  - (enga$|enga iru*|iruka$|irukka$)
  - (*uma|*umaa|*lama|*laama|*ngala|*ngalaa|*aara|*vara|*acha|*ucha|*tacha|*udha|*utha|*laya|*laiya|*riya|*tiya)$
  - (क्या|कब|कहाँ|किधर|कौन|कौनसी|कौनसा|किस|किसे|किसको|किसने|किससे|क्यों|कैसे|कैसा|कैसी|कितना|कितनी|कितने|या नहीं$)
  - (kya|kyaa|kab|kahan|kaha hai|kahaan|kidhar|kaun|kon|kaunsi|kaunsa|konsi|konsa|kis|kise|kisko|kisne|kyun|kyon|kyu|kaise|kese|kaisa|kaisi|kitna|kitni|kitne|ya nahi$)

request:
  - (please|pls|plz|kindly|let me know|let us know|call me|ring me|call back|would like|id like)
  - (need|needs|needed|want|wants|require*|wondering)
  - ^(send|book|order|call|ring|tell|ask|bring|arrange|pay|check|remind|get|buy|cancel|change|give|share|confirm|inform|find|fix|add|remove)
  - (so|and|then) (send|book|order|tell|ask|bring|arrange|remind)
  - (run|ran|running) (out|low)
  - (not working|not come|didnt come|did not come|dont understand|cant read|cannot read)
  - (வேணும்|வேண்டும்|தேவை|தயவு*|ப்ளீஸ்|வாங்க$|வாங்கணும்|தீர்ந்*|தீந்*|புரியல*|புரியவில்லை|தெரியாது|தாங்க$)
  - இன்னும் (வரல|வரவில்லை)
  - (*ுங்க|*ுங்கள்|*ுங்களேன்|*க்கவும்|*யவும்|*ப்பவும்|*லவும்|சொல்லு|அனுப்பு|பண்ணு|கொடு|குடு)$
  - (venum|vennum|veenum|vendum|thevai|vaanga$|vanganum|vaanganum|theern*|theendh*|puriyala|puriyale|theriyadhu|theriyathu|thanga$|thaanga$)
  - innum (varala|varale)
  - (*unga|*ungo|*ungal|*ungalen|sollu|anuppu|anupu|pannu|kudu)$
  - (चाहिए|चाहिये|ज़रूरत|कृपया|प्लीज़|ख़त्म|समझ नहीं|नहीं आती|तक नहीं|रख लो)
  - (*िए|*िये|*इए|*इये|करो|करें|करना|भेजो|भेजें|भेजना|बताओ|बताएँ|बताना|लाओ|लाना|देना|दें|दो|बुलाओ|मँगवा*|करवाओ)$
  - (करना|करवाना|करवानी|मँगवानी|मँगवाना|लानी|लाना|दिखाना) (है|हैं)
  - (chahiye|chaiye|chahie|zarurat|zaroorat|jarurat|kripya|khatam|khatm|samajh nahi|nahi aati|tak nahi|rakh lo)
  - (*iye|karo|karein|karna|kardo|bhejo|bhejna|batao|batana|lao|lana|dena|dein|bulao|karwao|mangwao)
  - (kar|kara|karwa|bhej|bata|la|laa|de|dila|mangwa|manga|bula|bol|laga) (do|de|dijiye)

# Words that look like a question or an order, and are not.
lookalike:
  - (लिए|लिये|इसलिए|दिए|किए|पिए|liye|isliye|diye|kiye|piye)
  - (சும்மா|summa|uma|suma|upma|uppuma|உப்புமா|kuruma|kurma|குருமா)
  - ^when (i|we|he|she|it)

# Common words that belong to one language alone, as typed in Latin letters.
en:
  - (i|im|am|the|are|was|were|have|has|had|my|and|you|your|will|with|for|this|that|of|not|today|feeling|went|going|she|her|it|very|can|please|when|what|after|from|been|but|at|well|fine)
ta-Latn:
  - (naan|nan|naa|enaku|enakku|ennoda|neenga|unga|ungaluku|avanga|avaru|namma|romba|konjam|nalla|illa|illai|ille|inniku|innaiku|iniku|innikku|indru|naalaiku|nalaiku|nethu|ippo|ipo|eppo|enna|enga|epdi|eppadi|evlo|venum|vendam|venam|mudiyala|aachu|achu|dhan|thaan|dhaan|ku|kku|oru|indha|andha|ellam|onnum|apram|appuram|kaalaila|kalaila|raathiri|veetla|veetuku|mattum|kitta|vali|paati|thatha)
  - (iruk*|irund*|irunth*|saap*|sapt*|sapd*|pann*|soll*|sonn*|vandh*|vanth*|varu*|varala|poit*|poyit*|poren|ponen|thoong*|thung*|maathir*|mathir*|marundh*|marunth*|vaang*|kudi*|edut*|paath*|theri*|*kuthu|*kudhu|*unga|*anga|*itten|*uchu)
hi-Latn:
  - (hai|hain|hoon|hun|hu|ho|tha|thi|main|mai|maine|mujhe|mera|meri|mere|aap|aapka|tum|hum|unko|unki|unka|nahi|nahin|nhi|aaj|kal|abhi|subah|shaam|raat|bahut|bohot|thoda|theek|thik|sab|kuch|kya|kab|kaise|aur|bhi|ka|ki|ke|ko|se|mein|ne|kar|kiya|karo|karna|raha|rahi|rahe|gaya|gayi|gaye|liya|li|diya|hua|hui|khana|dawai|dawa|ghar|chahiye|wala|wali|aaya|aayi|accha|achha|lekin|baje)

# A wish is a short message of nothing but names from these lists, and `wishing` words.
wish_en: ["(english*|angrezi|angreji|aangilam|ஆங்கில*|இங்கிலீ*|இங்கிலி*|अंग्रेज़ी|इंग्लिश)"]
wish_ta: ["(tamil|tamizh|thamizh|thamil|tamilil|tamilla|tamila|tamizhil|tamizhla|thamizhil|தமிழ*|तमिल)"]
wish_hi: ["(hindi|hindila|hindiyil|हिंदी|हिन्दी|ஹிந்தி*|இந்தி|இந்தியில்)"]
wish_voice: ["(voice|audio|kural|awaaz|awaz|வாய்ஸ்|குரல்|वॉइस|वॉयस|आवाज़)"]
wish_text: ["(text|texts|writing|ezhuthu|likhkar|likh kar|likh ke|டெக்ஸ்ட்|எழுத்தில்|लिखकर|लिख कर|टेक्स्ट)"]
not_before: ["(no more|no|not|dont|stop|instead of)"]
not_after: ["(vendam|venam|vendaam|வேண்டாம்|வேணாம்|nahi|nahin|mat|नहीं|मत)"]
wishing:
  - (please|pls|plz|kindly|in|only|and|both|write|reply|send|talk|speak|use|switch|change|to|me|my language|i|prefer|want|would|like|can|could|you|message|messages|note|notes|language|from|now|on|is|better|thanks|ok|sir|madam)
  - (la|le|il|mattum|enakku|enaku|venum|pesu*|ezhuth*|ezhudh*|anupu*|anuppu*|sollu*|pannu*)
  - (ல|மட்டும்|எனக்கு|வேணும்|வேண்டும்|பேசு*|பேசவும்|எழுது*|எழுதவும்|அனுப்ப*|சொல்லு*|தயவுசெய்து|தயவு|செய்து|செய்தி|மற்றும்|ப்ளீஸ்)
  - (mein|main|mai|sirf|aur|mujhe|mujhse|chahiye|baat|kar*|kijiye|likh*|bhej*|bol*|kripya|ji|hi)
  - (में|सिर्फ़|केवल|और|मुझे|मुझसे|चाहिए|बात|कर*|कीजिए|लिख*|भेज*|बोल*|कृपया|जी|ही|संदेश|मैसेज|नोट|प्लीज़)

# With something clinical beside it, one of these asks for a doctor's opinion.
advice:
  - (can|could|should|shall|may|must) (i|she|he|amma|appa) (take|stop|skip|eat|drink|have|use|increase|reduce|double|continue|go on)
  - (is|are) (it|this|that|they) (ok|okay|safe|normal|serious|alright|dangerous|fine)
  - (how much|how many|what dose|which tablet|which medicine|side effect*|what does * mean|too high|too low)
  - (*லாமா|*laama|*lama|எவ்வளவு|evlo)
  - (ले|खा|रोक|le|kha|rok) (सकती|सकता|सकते|लूँ|लूं|sakti|sakta|sakte|lu|loon)
  - (कितनी|kitni) (गोली|दवा|goli|dawa*)

# About her medicines, in her own words.
dose:
  - (tablet*|tabs|medicine*|meds|pills|dose|insulin|மாத்திரை*|மருந்து*|maathir*|mathir*|marundh*|marunth*|दवा*|गोली|गोलियाँ|dawa*|goli)
dose_not_taken:
  - (not|didnt|havent|never) (yet take*|take*|had|have)
  - (forgot|missed|skipped|போடல*|சாப்பிடல*|சாப்பிடவில்லை|மறந்*|podala*|sapdala*|saapdala*|saapidala*|marandh*|maranth*|भूल|bhool|bhul)
  - (नहीं|nahi|nahin) (ली|खाई|li|khai|khayi)
dose_taken:
  - (took|taken|had my|போட்டாச்சு|போட்டேன்|சாப்பிட்ட*|pottach*|potach*|potten|poten|saapt*|sapt*)
  - (ले|खा|le|kha) (ली|लिया|li|liya)
