# Common words, as typed, that show which language a message in Latin letters is in.
en: the is are was has have had and of for with this that she her his my not been from will you it in
ta: illa illai ila iruku irukku irukken iruken romba konjam enna enaku enakku naan nan ipo ippo la ku
  nu dhan thaan ah um oru vali kai kaal mudiyala mudila vaanga vanga pannunga panna venum aachu achu
  pochu nenju moochu ratham avar avanga ellam onnum nalla sari seri inniku nethu
  vandhu vanthu kooda ennala thala thalai
hi: hai hain h nahi nahin nhi nai ka ki ke ko se mein mai raha rahi rahe rha rhi rhe gaya gayi gaye
  gya gyi gye hua hui ho kya aur bhi bahut bohot kuch koi mujhe mera meri mere kar karo tha thi ab
  abhi aaj kal pe par ne hu hoon liye wala wali dard saans sans khoon gir seene ulti madad
  muje hamare hamari apna apne apni karen kare karna yaad paas unko unki unhe inko toh bhai beta ji
tamil_endings: udhu uthu nga ngal ukku uchu ichu aachu kala yala laam anum
# English words that sound like a Tamil or Hindi entry, or are one letter from an English one.
ordinary:
  acres adapt adaptation adapted addition additional additionally additions alice alike angles
  anxiety anxious arbitrary arbitration arches arose articles artifacts artificial artillery artist
  artistic artists arts artwork ashes aside attach attached attachment attacking attacks attitude
  attitudes balanced bald balls beach bean beethoven bella belle bells berth biden bids bikes
  bilateral billy bitch bitches bits bitter blacks blanc bland blend blending blends blink bloke
  blond bloom brake breach breaches breadth breathtaking breed breeding breeds brett brink brock
  broker brooke broth bullied bully buried burner burying busting calif california catchy caves
  certain chalk chapter chapters chester clinch clones closer closest closet code codes coding cody
  collar collusion command commanded commander commanders commanding commands completion confuse
  construct constructed constructing construction constructions constructive consume consumer cooke
  cooked cooking cottage cotton cracker creek crest dared dash data dated dean dial dirt dirty doll
  dong doubles downing draper draws drugs dual eater eaton educate educated education educational
  educators efforts emergence enthusiasm enthusiastic expire expires exploring expose exposes fail
  failed failing fails failures fallon false fans felix fellow fellows fellowship felony fences
  fewer fills finishes flaming flashed flats flint fluid fool foolish fools framing frank fruit
  fruits fulfill fulfilled fulfilling fuller genital gesture ghana glossy goddamn goddess gods gonna
  gotta gotten grain grown halls halves handed handing handle handy hangs hardcore harder hardest
  hardware hardy hearts hearty heel helps hides hikes hill hires hunting hunts incest infected
  infection infections infectious inferior inject insect insects intestinal invest invested
  investigate investigated investigates investigating investigation investigations investigative
  investigator investigators investing investment investments investor investors issued jill kane
  kate klein kooda lodge logged loving lumber madison mall marble matt means meats medals messed
  metals misses modes modi moses motivated motivation motive motives moved movements movies mukkiyam
  mutual mutually naval opener para pays penn petty phase philadelphia pickle pitch pitched pitcher
  pitching pits pittsburgh plains planting plates platform platforms platinum potato potatoes
  purported purse push radial radiant raid raining raises reach reaching reactions recognition
  relying rental repay replay responses reuse rights rising roller rollins rouge route routed rushes
  scoring scots secure secured seeking seeming sensed sentenced sewing shading shadows shady shaft
  shaming shaving sheer shine shiny shipped shoot sighs singles sings slash slated slept sliced
  sling slip slips slots smiled smiles smiley sneak sneaking sniff spanning spear spears spice spike
  spins sport sports spurs stack staff stands starring steak steaks stems stepped stick stint
  stirling stoke stole stolen stony stood store storing stove strand stranded stride strife striker
  strikes string stringent strings stripe strive strokes stronger strongest strongly strung stuff
  stunt suing super swapped swine swing swings switches swung synopsis tales tammy tanks tasks
  teaming teasing temperatures tended thirds thirteen threat threshold timmy tinder titled token
  toll tommy topped total trapped trash trick tripoli troubled troubles tumblr tutor tutorial
  ultimate ultimately ultra upward utah utilities utility utilize utilized valid validation validity
  ventures verdict verge vertical visibly voices voluntarily voluntary wages walked walker walks
  waves waving weaken weaver wedding weddings weigh weighs weights wells wheels winged wishing women
  woods woody wording works worlds worms woven wright कला गार्डन चक्र जिक्र डील दावा नई नए नयी फाइल
  बाहरी बॉल भरी हाउस இலங்கை இலை இளமை காதலை சுத்தும்போது பாலு பிபிசி மாற்று வள்ளி
