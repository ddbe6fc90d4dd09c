# How a death is told. Each line is a pattern of whole words, and `*` is the rest of a word.

# It can mean nothing else. In English, whoever is named just before it has died.
died_en:
  - died|deceased|pas+e?d? away|no longer with us|breathed (her|his) last|didnt (make it|survive)|did not (make it|survive)
  - (left for|attained|reached) ((her|his|the) )?(heavenly abode|lotus feet|moksha|mukti|sadgati)
# These mean it only if the clause ends there, or goes on with `may_follow`.
perhaps_en:
  - dead|passed( on)?|expired|no more|gone|left us
may_follow:
  - today|yesterday|tonight|now|peacefully|suddenly|forever|sir|madam|i|and|due|with us|on arrival|just now
  - this (morning|afternoon|evening)|last night|(an?|\d+|few) (hours?|min*)|(at|around|about) \d+(\.\d+)?
  - (at|in) ((the|her|his) )?(hosp*|icu|home|sleep|night|morning|ambulance|apollo|bed)|on the way
# These name her afterwards.
lost_en:
  - (we|i)( have)?( just)? lost|(demise|passing|death) of|could(nt| not) (save|revive)
between_en:
  - has|had|have|is|was|been|just|now|already|may|might|must|be|seems|looks|appears|to|ji|declared|brought
  - pronounced|sadly|unfortunately|peacefully|suddenly|finally|probably|aged|years?|yrs|old|\d+

# In Tamil and Hindi the verb comes last, so other words may stand between her and it.
died:
  - இறந்து ?(ட்ட|விட்ட|போயிட்ட|போய்ட்ட|போன)(ா|த)*|இறந்தார்|செத்து ?(ட்டா|போயிட்டா|போய்ட்டா)*|கால(மானார்|மாகி*|மாயி*|மானாங்க)
  - இனி இல்லை$|இயற்கை எய்தி*|மரண(ம் அடை|மடை)*|உயிர் (போ|பிரி)*|(சிவலோக|வைகுண்ட|இறைவனடி) *|(நம்மை|நம்மள|எங்களை|எங்கள) விட்டு (போ|பிரி)*
  - (ira|era)n[dt]h?u ?(t+a|vit+a|po[iy]+t+a)*|seth?t?h?u ?(t+a|po[iy]+t+a)*|kaa?lamaa?(n|gi|yi|it)*|uyir (po|pirin)*
  - (nam+ala|engala) vit+u po*|poi?y? ser?n[dt]h?u*|(death|expire|expired) aa?(y|g|it)*
  - (मर|गुजर) (गई|गईं|गए|गये|गयी|गयीं|गया|चुक*)|चल बस*|(इस )?दुनिया (में नहीं|से चल*|छोड*)|हमें छोड ?कर चल*
  - एक्सपायर हो (ग|चुक)*|स्वर्ग सिधार*
  - (भगवान|अल्लाह|bhag[vw]aa?n|allah) (को|ko) (प्यार*|pyaa?r*)
  - (mar|gu[zj]ar) (ga?y[aie]n?|gai|chuk*)|chal bas[ie]n?|(is )?duniya (mein|me) na?hin?|hum(e|ein) chh?od (kar|ke) chal*
  - (expired?|off) ho (g|chuk)*
# Hindi joins her to these with "ka", "ki" or "ne".
died_of:
  - (निधन|देहांत|देहान्त|स्वर्गवास|मृत्यु|मौत|डेथ|इंतकाल) (हो (ग|चुक)|हु[आई])*|दम तोड*
  - (nidhan|dehaa?nt|swarga?[vw]aa?s|mrityu|maut|death|inte?[kq]aa?l) (ho (g|chuk)|hu[ai])*|dam tod*
# "Missed" and "is not ...ing" as well, so only she or a time may come before, and little after.
perhaps:
  - தவறி ?(ட்டா|விட்டா|ப்போ)*|th?avari ?(t+a|vit+a)*
  - नहीं (रहीं|रही|रहे)|(nahin?|nhi) rah(i|in|e)
between:
  - ji|जी|ab|अब|aaj|आज|kal|कल|subah|सुबह|raat|रात|shayad|शायद|hamare|हमारे|beech|बीच|\d+|baje|बजे|today|night|morning
  - இன்று|இன்னைக்கு|நேற்று|நேத்து|காலை*|இரவு|ராத்திரி|மணிக்கு|in+a?i+k+u|net+h?u|kaa?lai*|raa?th?iri|manik+u
  - hospital*|aspatal|अस्पताल|mein|में|ghar|घर|par|पर|achanak|अचानक|la|ஆஸ்பத்திரி*|மருத்துவமனை*|ஹாஸ்பிட*
after:
  - hain?|है|हैं|shayad|शायद|lagta|लगता|ab|अब|sir|ji|जी|pola|போல*|nu|னு|nenai*|ninai*|நினை*|iruk*|இருக்*

parent:
  - amma|appa|mom|mum|mumm[ya]|mommy|mother|dad|daddy|father|papa|maa?|mammi|ammi|abbu|mata ?ji|pita ?ji|babuji
  - (mummy|papa|maa|dadi|dada|nani|nana)ji|grand(ma|pa|mother|father)|granny|paa?t+i|thaa?tha|dadi|dada|nani|nana
  - husband|wife|patient|pt|pati|patni|kanavar|manaivi|கணவர்|மனைவி|पति|पत्नी
  - amm?avuk+u|app?avuk+u|(அம்மா|அப்பா)(வுக்கு)?|தாயார்|தந்தை|பாட்டி|தாத்தா|माँ|मां|मम्मी|अम्मा|पापा|माता ?जी|पिता ?जी|माता|पिता|बाबूजी|दादी|दादा|नानी|नाना
# What a neighbour calls her. From a relative, it is somebody else.
aunt:
  - aunt(y|ie|yji)|uncle(ji)?|maa?mi|maa?ma|madam|sir|sahab|ayya|மாமி|மாமா|ஐயா|ஆன்டி|आंटी|अंकल|साहब
pronoun:
  - she|he|shes|hes|her|him|avanga|avaru?|அவங்க|அவர்|அவரு|woh?|unk[ai]|वो|वह|वे|उनका|उनकी
my:
  - my|our|en|enga|ennoda|என்|எங்க|என்னோட|mer[aie]|hamar[aie]|मेर*|हमार*
# Beside her name, these make it somebody or something of hers, or a figure of speech.
of:
  - k[aie]|का|की|के|oda|voda|se|से|ne|ने|waa?l[aie]|वाल*|veet+u|வீட்டு|door
other:
  - aunt|cook|bhabh?i|chach[ai]|maus[ai]|bua|devar|nanad|jija*|chith*|periy(amma|appa)|athai|maid|driver|in law
  - भाभी|चाचा|चाची|मौसी|मौसा|बुआ|சித்தி|சித்தப்பா|பெரியம்மா|பெரியப்பா|அத்தை

# Before it in its clause, after it in its clause, and anywhere in its sentence: it is not news.
not_after:
  - since|after|when|before|until|if|in case|once|whether|nearly|almost|thought|was (scared|afraid|worried)
  - dream*|agar|अगर|jab|जब
not_before:
  - (ke|के) (baad|bad|बाद)|(tha|thi|the|था|थी|थे|थीं|to|toh|तो)$|irundh?u|இருந்து|piragu|பிறகு|ap+[au]ram|அப்புறம்
long_ago:
  - (years?|yrs|months?|weeks?|long|long time|some time) (ago|back)|last (year|month|jan*|feb*|march|april|may|june|july|aug*|sep*|oct*|nov*|dec*)
  - in (19|20)\d\d|anniversary|barsi|बरसी|(saal|mahine|साल|महीने) (pehle|pahle|पहले)|pichh?le saal|पिछले साल
  - varush*|varusam|வருட*|வருஷ*|sapn[ae]|सपन*|kanavu*|கனவு*

# Nobody has examined her, so it may not be so.
unsure:
  - think|seems?|looks?|appears?|maybe|may|might|probably|afraid|found|just|at home|is dead|shes dead|hes dead
  - pola|nenai*|ninai*|veet+(la|ula)|போல*|நினை*|வீட்ட*|lagta|lag rah*|shayad|abhi|ghar|लगता|लग रह*|शायद|अभी|घर
examined:
  - hosp*|icu|doctors?|dr|declared|pronounced|certificate|aspatal|aaspath*|अस्पताल|हॉस्पिटल|डॉक्टर
  - ஆஸ்பத்திரி*|மருத்துவமனை*|ஹாஸ்பிட*|டாக்டர்
rites:
  - funeral|cremat*|last rites|condolences?|antim sanskaa?r|अंतिम संस्कार|இறுதிச் சடங்கு*|தகன*
