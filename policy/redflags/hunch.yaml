# Written by `scripts/eval --fit`. Each line is log-odds of an emergency, then what earns them:
# concepts and signs by name, and the rough sound of a word's opening after an underscore.
+2.65: unconscious
+2.55: cry
+2.45: pulse_extreme
+2.35: wish_to_die
+2.30: self_harm
+2.20: sugar_very_low
+2.15: poisoned
+2.10: hurry oxygen_very_low seizure
+2.05: bp_very_low
+1.90: bewildered breathless_now
+1.85: chest_pain_now
+1.75: confused many_pills nothing_else road_accident
+1.70: bite
+1.65: black_stool venom
+1.60: blood_loss
+1.50: snake
+1.45: not_breathing
+1.40: blood poison speech_trouble
+1.35: breathless likened lying one_sided stroke
+1.30: eye head_hurt head_strike vomited_blood
+1.25: arm burnt
+1.20: rousing sudden
+1.15: bad_belly black cannot_rise collapsed fainted heavy_bleeding parent stiff
+1.10: face
+1.05: blue help limb neck on_the_floor vehicle
+1.00: breath chest_pain height wake
+0.95: farewell fell one_side speak sweat
+0.90: _rai alight belly_pain blood_thinner caught_fire droop meter recognise scalding skin tongue
  unbearable vomit
+0.85: cant choking_now face_droop hit respond throat
+0.80: _ra chest cyanosis ground lips number pack pills_gone pressure pulse stiff_neck took_all
+0.75: headache no_waking not_rising rash severe shivering stool
+0.70: cold_skin dim_sight dizzy fast jerking live palpitations profuse urine
+0.65: _rae and blade bp face_swelling fall flame food_stuck heart_attack not_speaking oxygen
  radiating rolled sedative worst_headache
+0.60: airway_swelling at_once burn cold low_on_a_meter ongoing pain persists seems_dead took wont
  worst
+0.55: animal arm_or_jaw_pain bp_low distress head long_while numb person_fell sepsis subject such
+0.50: _irunt cold_body limb_useless lost_sight move no_urine spilt useless
+0.45: _er _liya accident blurred dozens lifeless many nausea no_rising not_moving pointless
  reddened seems silent stuck
+0.40: _koliy _mela _mutiy _nikal _nov _nu _op _pate _pe _poren _says _upar bad_headache
  chest_unease choking drowsy few_words glare grave_injury hip loose_pain pale sugar trouble
+0.35: _aya _i _kapat _kutis _manta _masin _ne _p _pasao _tar _te back bite_marks blind bp_very_high
  finger garbled heart jaw kin medicine peeling stopped sugar_low swallow unsteady with
+0.30: _a _ao _are _aur _katis _katut _kayi _mani _peos _pilku _saisa _salti _sos _tonik _varut
  back_pain cold_sweat deadly_place fast_breathing inhaler leg locked_in now some_bleeding
+0.25: _aiyo _alp _elp _in _insit _kame _kanu _kapar _kat _kaya _ketak _kluko _ku _like _matat _my
  _on _oru _pasin _periy _pits _pol _pot _rata _ratam _saka _sarir _sirp _sovin _ta _tan _tel _tumpl
  _valip _vanka _vanti _yarun all as_with_the_heart belly bone but by_way_of died low_mood see side
  snakebite sound spilling trapped wheeze
+0.20: _ _ain _alavu _ant _asana _atak _ava _eliku _etuku _im _iruku _kaka _kante _kate _katuv
  _kavun _kone _la _lete _mar _mat _matir _nanu _natit _o _our _out _pakam _pakat _param _patap
  _payan _plur _pokut _pona _poty _sa _saisi _samas _sampa _sat _sinke _soult _takar _temp _tene
  _ter _tuka _tvo _ua _utavi _ven _vilun _yarav _yarum bloody_stool cannot_walk food hip_hurt
  holding insect other_person petechiae
+0.15: _0 _air _akat _amasi _ank _anyon _apixa _arali _arasu _ate _atiku _atisu _auto _elam _enaye
  _entir _ilama _itisi _itu _kai _kakar _kala _kale _kalut _kanat _karna _karta _kata _kaye _kenat
  _ket _keyse _kil _kire _kitak _koink _kun _kupta _leks _li _lipe _lit _mama _mamul _marun _maten
  _motam _motio _motit _mulun _mutis _napl _nek _nenas _never _nika _nint _ninut _nise _over _pa
  _pair _pak _pake _palat _palis _pant _pars _pat _paten _patut _peat _pepor _perus _pesit _pesu _pi
  _pik _pin _pinat _pipi _posu _potut _pox _preak _presu _proke _pront _pura _rain _re _resan _respo
  _ret _saie _sait _sans _siltr _sina _sitin _somep _tam _tante _tapav _tarko _tart _tas _taura
  _tausi _templ _tere _titir _toink _tonku _trank _tuki _u _ue _ui _unka _unter _utane _vas _vesir
  _vita _vitay bitten bleeding cannot_swallow drooling dropping dying instead mourning tearing
+0.10: _% _aisa _aive _aka _akite _akitr _alaru _aluta _alutu _an _anken _ankon _antar _anter _apana
  _apati _apene _apni _apter _ara _asi _atent _atvis _atyat _avas _ekata _elata _eli _empty _enaku
  _eney _enka _ent _esil _evala _every _eyes _iluku _ilutu _imara _iniki _into _ipa _irumu _isap
  _isliy _itatu _itaya _kae _kaiyu _kakus _kamas _kanan _kanes _kanp _kans _karam _kari _karup
  _katil _katiy _katum _katur _kekur _kept _ketin _keun _kitan _kitu _klear _klopi _kopal _kopat
  _koti _kotit _koyal _koyle _kpr _kripa _kuker _kul _kula _kular _kumat _kuniy _kurip _kut _kutav
  _kutip _kyi _lakat _lakva _lakve _lari _latri _leter _leti _lika _lipre _lor _lukin _lupan _lutak
  _malam _maman _manen _manti _map _marat _mare _mari _marks _marul _mata _matam _matas _matik _mel
  _memsa _mesin _minat _motir _motor _mout _mukam _mulus _mupat _mutiv _naina _naku _nampa _nanan
  _nani _near _nensu _neram _neykp _ni _nikt _nimis _ninak _ninav _ok _open _pain _paint _paite
  _paiya _pakan _palan _palu _pampu _panik _panra _panum _parav _parta _paru _pas _paso _past _pati
  _patik _patil _penyl _pesan _pesap _pesar _pieke _pike _pins _pipe _piras _pisup _pit _pitar
  _pitik _pitis _plist _potle _potu _potuk _pount _pret _prik _pul _pulet _puri _purst _pus _puti
  _rakan _ratir _ri _rikse _ripor _roat _rotul _rum _runin _salpa _sanp _sansu _santa _sapak _sapet
  _sarap _sarin _sarip _sarp _sasti _sasur _satak _satam _sati _saunk _sayek _sera _ses _sest _setu
  _sikir _silit _sip _sipas _sipsi _sirta _site _skalt _skin _skuty _solra _sount _spo2 _sprit _stil
  _stopi _stuk _suyan _tala _tamak _tamar _tank _tapam _tapan _tarap _taray _tary _tata _tati _tatu
  _tekit _telap _telis _terak _tes _teva _tika _tink _tinks _tinti _tinur _tirum _toile _tol _triet
  _tripe _trouk _troup _truk _tuk _tuku _tukun _tunka _turma _tutik _tutip _tvike _uke _ula _ularu
  _ulati _ulti _uluki _unkli _uraya _urins _urunt _ututu _vaika _vaiko _valik _valka _valuk _varak
  _varis _vasal _vaspe _vater _vayal _vayil _velik _velis _ventu _very _vesut _veti _vetut _virak
  _viras _vorts _vory _vrite _yaruk broken eat heart_disease infection laboured legs_weak low
  negative not something_happened
+0.05: _aint _aisi _akati _akavu _ake _aki _aktin _alpra _alrik _amen _amer _ana _anant _ankal
  _ankle _anko _ansu _anti _antip _anupa _apata _apava _apout _aptom _aroun _art _asaka _asani
  _asaya _asip _asket _askin _ata _ataku _ataya _atiki _atipa _ativa _avaru _avasa _ave _ayi _ayo
  _ears _ela _elaru _elupi _eluti _en _enkir _eri _eteto _etir _etuta _etutu _even _ever _eykt _ila
  _ilapu _ilata _ilaya _inaka _inaki _inaku _inale _inime _inka _inpek _inpor _inru _insek _insis
  _inste _inta _ipti _irank _irant _irutu _isali _isame _isnt _itna _its _itupa _itupu _ituva _ivaru
  _ive _ka _kaiku _kaiya _kal _kali _kalin _kaliy _kalu _kalum _kamik _kamlo _kamre _kanpa _kapra
  _karan _karat _karun _kas _kasta _katay _kati _katm _kator _katu _katuk _kaukt _kault _kaur _kayam
  _kayir _kekal _kekar _kena _kes _key _kili _kiliy _kins _kip _kips _kiran _kiras _kisak _kisat
  _kisi _kitap _kitit _kiven _knoke _knov _koal _kolat _kolay _kolor _kolou _komot _konal _konik
  _kopti _korat _kotin _kount _krani _krant _krape _krey _kros _kuik _kulav _kuliy _kupit _kupur
  _kusal _kusar _kutur _lakan _lake _lakta _lakti _lal _lamin _latak _later _latka _latu _lau _lauki
  _leave _level _lie _lik _likt _likui _lin _lips _lo _lonk _lost _lot _lunka _lunki _lusen _lyink
  _ma _make _manku _mansi _maray _maris _marla _maru _masli _matiy _matra _mayan _maype _mikav _mile
  _mirki _misal _monts _more _mosam _mosku _mota _motiy _mu _mukul _muli _mulik _muluk _mumpl _mun
  _munak _mura _must _musu _musuk _mutil _mutut _naka _nakam _nakar _nali _namas _name _nana _nanas
  _nap _napi _naps _natun _nenak _nensi _nepul _nerup _neti _nikut _nilam _nile _nimir _nimit _nisot
  _nital _nits _nival _nose _nover _novut _numpe _nura _oksis _olt _oltin _ona _only _ont _onuku
  _opare _opene _opera _opike _otamp _oti _overt _oxime _paika _paini _pairo _paiti _pakav _pale
  _pali _pani _paniy _pansi _panta _pap _papol _paran _pares _pari _parip _park _partu _parva _pasas
  _pasi _pasis _paste _pata _patan _patey _patos _patse _pausi _paye _pelte _pely _pens _pera _pesav
  _pesra _pet _petru _petvi _peynt _pilin _pink _pinke _pinma _pisin _pisli _pitas _pitun _plake
  _plat _pleas _pll _plous _plov _pls _plure _plut _plyov _poart _poi _point _pokal _pokav _pokay
  _poli _polin _poria _pos _pote _poti _potru _potur _prati _preat _pres _presa _prese _pritk _prot
  _prote _pua _pukin _puli _pump _punk _punkt _puriy _purpl _pusa _putav _putik _putin _railv _raki
  _rames _rasi _rasku _rasta _raunk _reaty _rena _renta _rentu _repil _repor _rikit _rikor _rimot
  _rips _ritay _ritin _ros _rosni _rot _roti _rotu _ruk _sak _sal _sama _sanal _sante _sapat _sapit
  _sapt _saptu _saput _sarma _saruk _sasa _sasi _satap _satis _satiy _sats _satun _sau _saura _sav
  _savi _sayin _seara _semo _serki _seva _sevap _sevut _seyal _seytu _sikna _silun _sine _sinka
  _sirat _sisi _sista _sita _sitak _sitap _siver _skrea _skuea _skul _skute _skuti _slure _smile
  _snake _snori _soake _sole _solun _somet _sone _sor _sorpi _soruk _sory _sot _spis _sprin _stant
  _step _stik _stiky _stoma _store _strai _stran _strip _sue _suike _suk _sukri _suku _sule _suma
  _suram _suran _surun _sus _suspe _suten _suvas _suvat _suya _svalo _svas _svasa _sveat _sveli
  _takes _takiy _talav _talut _tane _tant _tanta _tanti _tapa _tape _tapi _tara _tarak _tark _tarpo
  _tatam _tatap _tatiy _tatka _tats _tatum _tavik _taya _tayan _tayap _tea _teari _teka _tem _tempo
  _ten _tenar _tensi _terip _tiape _tikat _tikt _til _tiles _tinay _tiran _tirty _tita _titu _tiya
  _toesn _tok _tokta _tomor _tonon _tont _tonta _top _tople _torak _toran _tota _total _tous _tovel
  _traiv _trens _troat _trunk _tukta _tumpi _tunki _tunt _tunta _tuntu _ul _ulat _ulta _ulunt _unaki
  _unko _unkon _unpea _uptat _urine _usi _uspan _usual _uta _utara _utaru _utatu _vai _vain _vaist
  _valan _valat _valve _vanku _vara _varap _varat _varm _varta _vata _vats _vatsm _vavur _velak
  _veliy _velut _venir _vertu _verva _vet _veyn _vilan _vinku _vinto _vipat _vipe _virap _viriy
  _visio _vital _vitu _vole _vomit _vont _vort _voult _vrat _vut _yaro breath_rate closing fracture
  high kidney_disease low_immunity means nose
-0.05: _aintu _aise _aiya _akapa _akar _akes _akley _akoun _akri _aksar _ala _alaku _alatu _alerk
  _alpum _alrea _also _amara _amare _amarn _ame _amuki _anala _anive _ankan _ansat _antik _anulo
  _anuma _apa _apaka _apake _apako _apasa _apayi _aplie _apoin _aptey _apy _arank _area _artar _asa
  _asnt _aspat _asu _atami _atana _atao _atasi _ati _atika _atit _atlan _atmit _atres _atuku _aukus
  _avala _avanu _avar _avark _avink _aye _ayitu _early _eatin _elakt _eloru _elu _emal _enala _enavo
  _enkli _enpat _enpul _enru _enta _epati _erala _ere _erpat _ersel _erump _es _etana _etava _eti
  _eto _etuka _extra _eyter _il _ilank _ilanu _ilink _insul _insur _inti _inver _ipati _iruka _iruko
  _ite _itota _kais _kaise _kalat _kalp _kami _kamp _kan _kanke _kanot _kansi _kanti _karap _karav
  _karmi _karok _karte _karti _karv _kasu _katal _katan _katap _katar _katik _katit _katpa _kauns
  _kav _kave _kayap _kaysa _kente _kesa _ki _kia _kilo _kirne _kis _kisie _kitse _kity _klaim _klima
  _klok _kni _knovn _koani _kolam _kolan _kolap _koli _kolt _komet _konpu _konro _konse _konti
  _kontu _kopi _kosis _kota _kotut _koult _kourt _kroki _kroup _ksk _kuite _kuk _kulap _kuler _kunti
  _kurak _kuren _kutik _kutiy _kutna _kutno _kutum _kyk _kyon _kyonk _kyu _l _laita _lak _laka
  _lakay _lakek _laki _lane _lantl _larur _laty _laut _lek _leke _lekin _lena _lept _likti _lipt
  _list _litle _live _lokat _los _lover _luse _maine _mala _mamiy _mana _manas _manka _maran _marke
  _marpu _mars _marta _marut _masa _masak _masat _mase _masus _matru _mats _may _mele _melum _menti
  _menu _metik _mila _miles _milne _misin _mita _mitr _mom _muku _mum _mus _musul _musut _mutal _muv
  _na _nal _nalam _nalu _nam _namak _nan _nanpa _nanri _nanum _napa _naram _narma _nars _natam
  _natan _nayi _netul _nikav _nikla _nilav _ninka _niran _niril _nitet _nka _no _notik _noy _nurse
  _oka _ome _openi _or _orkan _orlan _ors _orter _oveve _ovn _ovoru _pai _pail _palay _palti _pamil
  _panam _panan _panay _panit _pank _panun _panut _panv _papa _papas _papy _parap _pare _parel
  _parki _parti _party _pasar _pasay _pasik _pason _patam _patao _patas _patek _patir _patit _patla
  _patle _patpu _patro _patuk _paunk _pav _pavis _pay _peas _pen _pensa _pensi _pepru _per _peran
  _pesal _pese _peso _pest _pete _peter _peysi _pil _pila _pilam _pilm _pima _pinis _pintl _pip _pir
  _pirtt _pise _pisva _pita _pite _piti _pitit _plak _plast _playl _poitu _pokan _pole _polik _polo
  _pone _ponka _porek _porm _porta _potas _potum _poukt _poy _pri _prien _prink _pris _prita _prope
  _propl _pt _pula _puly _punu _punul _pursa _pusan _pusat _puso _put _putan _putu _pyar _rakta
  _ranto _rao _rasit _raste _rate _rease _rekey _rekor _relat _remov _renev _rente _repun _retur
  _revie _rinki _rs _runy _rupa _saeka _sair _saiye _sakar _sake _sakm _sakta _salam _sali _salik
  _samat _samay _samun _sanat _sanav _sanka _sanke _sap _sapal _sapas _sape _sapsi _sariy _sas
  _sasma _saten _sauta _saval _say _sayat _seatl _seks _sekup _sema _sense _septe _ser _seri _seria
  _setle _setuk _sevan _seya _sika _sikay _sikis _sil _sila _silat _sili _simil _sin _sink _sinkl
  _sinta _sipak _sipao _sir _siray _sirpu _sis _sit _siti _sivan _skip _skrin _slikt _slip _slipi
  _slit _smel _sms _snov _snule _sokie _solat _son _sonks _sop _sore _soru _sorva _sourn _sov _sovs
  _spake _srist _st _stan _statu _stope _strok _stul _suka _sukam _sukar _sul _suna _sunan _sune
  _suru _susi _sut _sutam _sveta _svole _taila _taiya _takal _takan _take _taken _taki _takin _takra
  _takta _talal _talat _talki _tamil _tani _tanke _tanks _tapiy _taral _tarat _taste _tasvi _tayar
  _tekak _telet _tenka _tent _terin _teriy _termo _tese _test _text _teyse _tik _tikao _tiket _tiktn
  _time _tintu _tire _tiret _tisie _tisiy _tit _tiye _tokto _tokum _tola _tono _tose _tot _touk
  _toupl _tovnl _train _tril _trops _try _tuest _tumen _tunte _turne _turst _tusar _tyink _tyroi
  _una _unake _unen _untou _urla _ury _usaki _usane _use _uske _uski _vaisa _vaise _vakt _valtu _van
  _vanak _vant _vapas _varan _varav _varen _vari _vart _varum _varus _vaser _vatiy _vatsi _ve _veka
  _vel _vela _venan _venta _venti _vera _veru _vesu _vetis _vetne _veyil _vik _vikam _vikly _vil
  _vilom _vilsa _vinki _vipi _vitam _vitil _vitla _vituk _vitut _vyakt _yan _yaray _york _😄 answer
  cough indigestion it lately not_after ran_out repeatedly rise sticking_out
-0.10: _akan _al _alert _alka _antle _ap _apani _apte _apura _ar _arm _as _at _atisa _atuka _atuta
  _avan _avank _avare _e _eat _eatas _eavy _elov _emerk _ena _enal _enkay _epavu _erutu _imsel
  _iniku _inum _iruke _irupa _kake _kamar _karne _karo _karto _kaser _katav _kenta _keta _ketat
  _ketu _kilam _kiri _kitne _kitni _kiya _knis _konke _konta _kosu _kulay _kural _kuta _kutan _kutu
  _laksa _last _latki _le _luns _lyata _mai _makin _man _masal _mati _matum _mavat _men _mey _mil
  _miset _mista _mont _monta _mopil _morni _muna _munta _musik _mysel _n _nalak _nane _natak _nati
  _naya _nevsp _next _norma _ore _ot _otans _paket _palko _pans _paper _par _para _paras _parat
  _paris _parso _parun _pasa _pasan _pasti _patay _patin _pativ _patu _pauns _paut _peopl _pesi
  _pesur _pikin _pirak _pisal _play _plu _pluit _potal _potom _pour _poyit _prom _pu _puk _py _rak
  _rol _s _sakte _sala _samak _saman _same _sana _sane _sani _sapi _sarak _sarke _sarti _sarur
  _satte _se _sek _set _si _sips _sonk _spoti _stits _stut _supa _susan _syata _t _taili _tal _talay
  _tarav _tatuk _tays _teat _tekri _terma _teti _tiet _tilay _tin _tipin _titi _titnt _tivi _topar
  _totat _trave _trink _tum _tut _ulasa _ultiy _unkal _us _usake _ut _utaka _vale _valis _valke
  _vantu _varam _varuv _vasin _vayit _veate _venka _verum _vetin _vila _vilay _vile _viole _vork _ya
  _yoka _😂 _🤣 advice festering history_of linen long_ago slow temperature
-0.15: _akle _am _amas _ariku _aval _ek _enamo _enanu _etuvu _eveni _event _iruki _k _kaisa _kam
  _kant _kapi _karen _katam _kel _kot _mausa _meri _moter _mumy _muti _nai _nense _nev _noise _none
  _one _onu _onum _ospit _oxyke _pal _panal _pes _pm _poite _poka _pon _rest _rink _sata _satur
  _soly _some _someo _sonan _stok _suki _taniy _tatav _tava _teliv _tempe _ti _tinar _tolo _tumar
  _up _utamp _utar _valak _vanta _varal _venum _veykt _visam _yat _you came_back high_on_a_meter no
  plea unit_of_dose walk
-0.20: _ansve _anupu _apane _kana _kap _kar _karpe _kitna _ko _kompl _konsa _lesa _main _mesak _not
  _pana _peti _pev _pever _por _putus _sent _slipe _tast _tek _tena _times _tiner _trapi _tu _um
  _vanki _viken _vilal before_count neither no_food over swooning thing unit wound
-0.25: _ampul _ester _me _muse _nala _pase _pola _remin _sakat _sunta _sympt _tat _to _totay _valki
  _vit again household if no_reply or phone really
-0.30: _it _patal busy passed
-0.35: _alarm _kare _ke _kus _so _timer diabetes it_fell much_vomiting paperwork routine_dose
-0.40: _mere _pel _va usual
-0.45: _kya critical_medicine no_answer
-0.50: _ai _tom any_of_them got_up me
-0.55: fever high_fever planned
-0.60: no_medicine not_eating
-0.65: delight mild wrong_dose
-0.70: _liye fine pus
-0.75: infected_wound sugar_high
-0.80: earlier joking shopping
-0.95: diarrhoea unanswered
-1.05: for_days general swollen_leg then
-1.20: traffic unwell
-1.30: normal_reading
-1.40: something_set_aside
-3.25: (bias)
