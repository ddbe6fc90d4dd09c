# Written by `scripts/eval --fit`. Each line is log-odds of an emergency, then what earns them:
# concepts and signs by name, and the rough sound of a word's opening after an underscore.
+2.60: unconscious
+2.50: cry
+2.40: pulse_extreme
+2.35: wish_to_die
+2.30: self_harm
+2.25: sugar_very_low
+2.15: oxygen_very_low
+2.10: seizure
+2.05: hurry
+2.00: poisoned
+1.90: bewildered bp_very_low breathless_now
+1.85: many_pills
+1.80: chest_pain_now
+1.75: bite confused nothing_else
+1.70: road_accident venom
+1.50: black_stool blood_loss likened snake
+1.45: blood
+1.40: lying not_breathing poison speech_trouble stroke
+1.35: breathless vomited_blood
+1.30: burnt head_strike rousing
+1.25: arm eye head_hurt one_sided
+1.20: face sudden
+1.15: black cannot_rise fainted heavy_bleeding parent
+1.10: bad_belly breath collapsed help on_the_floor
+1.05: height limb one_side vehicle
+1.00: chest neck
+0.95: blue droop fell stiff
+0.90: _rai belly_pain farewell ground pulse recognise speak sweat throat vomit wake
+0.85: blood_thinner chest_pain face_droop headache pills_gone respond scalding skin unbearable
+0.80: alight cant caught_fire hit lips pack pressure profuse tongue
+0.75: _ra _rae and choking_now cyanosis dim_sight meter not_rising stiff_neck stool
+0.70: bp cold_skin fall flame live no_waking number oxygen rash rolled severe took_all
+0.65: at_once cold dizzy not_speaking palpitations persists seems_dead subject urine
+0.60: airway_swelling face_swelling fast food_stuck jerking low_on_a_meter ongoing shivering took
  worst_headache
+0.55: animal arm_or_jaw_pain blade burn cold_body heart_attack long_while no_urine not_moving numb
  pain sedative such wont worst
+0.50: _irunt accident bp_low distress lifeless limb_useless person_fell radiating sepsis sound
  useless
+0.45: _liya _op _upar dozens few_words finger grave_injury head heart loose_pain lost_sight many
  pale seems stuck
+0.40: _er _mutiy _nikal _nov _p _pate _pe _poren _says all but garbled hip reddened spilt trouble
  unsteady
+0.35: _aya _i _kapat _katut _koliy _kutis _masin _mela _nu _te blind bone choking cold_sweat drowsy
  glare jaw medicine move nausea no_rising silent stopped sugar_low swallow with
+0.30: _a _ao _are _aur _katis _kayi _ku _mani _manta _ne _pasao _ratam _salti _sos _tar
  as_with_the_heart back back_pain belly bite_marks blurred chest_unease deadly_place locked_in
  peeling pointless sugar trapped
+0.25: _aiyo _ant _kame _kanu _kapar _kat _like _oru _pasin _peos _periy _pilku _pits _pokut _pol
  _pot _saisa _saka _sarir _sovin _ta _tan _tel _tumpl _valip _vanka _vanti _varut _yarun
  bad_headache bloody_stool bp_very_high hip_hurt inhaler kin nose now see side some_bleeding
  spilling wheeze
+0.20: _ _ain _alavu _alp _asana _atak _ava _eliku _elp _etuku _im _in _insit _iruku _itu _kante
  _kate _katuv _kavun _ketak _kluko _kone _la _lete _mar _mat _matat _matir _my _nanu _natit _o _on
  _our _pakam _pakat _param _patap _plur _pona _posu _potut _poty _pura _sa _saisi _samas _sampa
  _sat _sinke _sirp _takar _tart _temp _tene _ter _tonik _tuka _u _ua _utavi _vilun _yarav _yarum
  bitten by_way_of cannot_walk cough died drooling fast_breathing holding insect leg petechiae
  snakebite
+0.15: _air _aisa _akat _amasi _ank _anyon _apixa _arali _arasu _ate _atiku _ave _enaku _enaye
  _entir _ilama _itisi _kai _kaka _kakar _kala _kale _kalut _kanat _karna _karta _kata _katur _kaya
  _kaye _kenat _ket _kil _kire _kitak _kitan _koink _kopal _kun _kupta _li _lipre _lit _mama _mamul
  _marun _motit _mulun _mutis _napl _nek _nint _ninut _nise _out _pa _pair _pake _palat _palis _pars
  _pat _paten _patut _payan _peat _perus _pesit _pi _pin _pinat _pipi _piras _pox _pront _pul _rain
  _rata _re _respo _ret _roat _rum _sait _sans _sapak _sayek _sina _sitin _somep _soult _tam _tante
  _tas _taura _tausi _templ _tik _tink _tinur _titir _toink _trank _tuki _tvo _ue _ula _unka _utane
  _vas _ven _vesir _vita _vitay bleeding cannot_swallow dying eat heart_disease laboured low_mood
  other_person tearing
+0.10: _% _0 _aka _ake _akite _akitr _alaru _alutu _an _anken _ankon _antar _anter _apana _apava
  _apene _apni _ara _asi _ataku _atent _atisu _atvis _auto _avas _avasa _ekata _elam _elata _eli
  _empty _enka _esil _etuta _etutu _evala _every _iluku _ilutu _imara _inaku _into _ipa _isap _itatu
  _itaya _ivaru _kae _kaiyu _kakus _kalum _kamas _kanan _kanp _kans _karam _kari _karup _katay
  _katil _katiy _katum _kayir _kekur _kena _kept _ketin _keun _keyse _kitu _klopi _knov _kopat _koti
  _kotit _kouk _koyle _kpr _kripa _kuker _kul _kula _kular _kumat _kuniy _kut _kutip _kyi _lakat
  _lakva _lakve _lari _latri _leks _leti _lipe _lukin _lupan _malam _maman _manen _manti _mare _mari
  _marks _marul _mata _matam _matas _maten _matik _matiy _mel _memsa _mesin _minat _mirki _motam
  _motio _motir _motor _mout _mukam _mukul _mulus _mupat _musu _mutiv _naku _nanan _nani _near
  _nenas _nensu _neram _never _ni _nika _nikt _nimir _nimis _nimit _ninak _ninav _nose _ok _olt
  _open _opene _over _paint _paite _paiya _pak _palu _pampu _panra _pant _panum _parav _parta _pas
  _paso _pata _pati _patik _patil _penyl _pepor _pesan _pesap _pesar _pesu _pieke _pik _pike _pinke
  _pins _pisup _pit _pitik _pitis _pll _potle _potu _potuk _pount _preak _presu _prik _proke _pulet
  _puri _purst _puti _rakan _ratir _resan _ri _rikse _ripor _rotul _saie _sanp _santa _sapet _sarap
  _sarin _sarp _sasti _sasur _satak _satam _sati _saunk _sera _ses _sikir _silit _siltr _sip _sipsi
  _sirat _site _skalt _skin _skuty _solra _sount _spis _spo2 _sprit _stil _stopi _stuk _suyan _tala
  _tamak _tamar _tank _tapam _tapan _tapav _tarap _taray _tarko _tary _tata _tati _tatu _tekit
  _telis _terak _tere _teva _tiape _tika _tinks _tinti _toile _tol _tonku _triet _tripe _trouk
  _troup _truk _tuk _tukun _tunka _tutik _tutip _tvike _ui _ularu _ulati _uluki _unkli _unter _uraya
  _usi _uta _ututu _vaika _vaiko _valik _valka _valuk _varak _varis _vasal _vaspe _vater _vayal
  _velis _ventu _vesut _veti _vetut _virak _viras _vomit _vorts _vory _yaruk dropping food fracture
  infection instead legs_weak low negative something_happened temperature
+0.05: _aint _aisi _aive _akati _akavu _aki _aksis _aktin _alpra _alrik _amer _ana _anant _ankal
  _ankle _anko _ansu _anta _anti _antip _anupa _any _apata _apati _apne _apout _apter _aptom _aroun
  _asaka _asani _asaya _asip _asket _askin _ata _atiki _atipa _ativa _atyat _avaru _avink _ayi _ayo
  _ears _eas _elaru _elump _elupi _eluti _en _eney _enkir _ent _eri _eteto _etir _even _ever _eyes
  _eykt _ila _ilata _ilaya _inaka _inaki _inale _iniki _inime _inpek _inpor _inru _insek _insis
  _inste _inta _ipti _irank _irant _iruma _irutu _isali _isame _isliy _isnt _itna _its _itupa _itupu
  _ituva _kaiku _kaiya _kal _kali _kalin _kaliy _kalu _kamik _kamre _kane _kanes _kapra _karat
  _karuk _kas _kaspi _kasta _katm _kator _katu _katuk _kaukt _kault _kaur _kayam _kekal _kekar _kes
  _ketay _key _kili _kiliy _kins _kip _kiran _kiras _kisak _kisat _kisi _kitap _kitit _klas _klear
  _knoke _koal _koi _kolat _kolay _kolor _kolou _komot _konal _konik _kopti _korat _kotin _kotuk
  _kount _kovat _koyal _krani _krant _krape _krey _kros _kuik _kulir _kuliy _kupit _kupur _kurip
  _kusar _kutay _kutur _lakan _lake _lakta _lakti _lal _lamin _latak _later _latka _latu _lau _leave
  _leter _level _lie _lik _lika _likt _likui _lin _lips _lo _lonk _lor _lost _lot _lunka _lunki
  _lusen _lutak _lyink _ma _manku _map _marat _maray _maris _maru _masli _mayan _maype _mikav _mile
  _misal _monts _more _mosku _mota _motiy _mu _muli _mulik _muluk _mumpl _mun _munak _mura _musuk
  _mutil _mutut _nain _naina _naka _nakam _nakar _nakun _nali _namas _name _nampa _nana _nanas _nap
  _napi _naps _natun _nensi _nepul _nerup _neti _neykp _nikut _nilam _nile _nisot _nital _nits
  _nival _nover _novut _numpe _nura _oksis _oltin _ona _only _ont _onuku _opare _opera _otamp _oti
  _overt _oxime _pain _paini _pairo _paiti _pakan _pakav _palan _pale _pali _pani _panik _paniy
  _panta _pap _papol _paran _pari _park _partu _paru _parva _pasas _pasi _pasis _past _paste _patar
  _patey _patie _patne _patse _pausi _paye _pelte _pely _pens _pesav _pesra _pet _petru _petvi _pink
  _pinma _pipe _pisli _pitar _pitas _pitun _plake _plist _plous _plov _pls _plure _plut _plyov
  _poart _point _pokal _pokav _pokay _polan _poli _polin _pos _pote _poti _potru _potur _pres _prese
  _pret _pritk _prot _prote _pua _pukar _pukin _puli _pump _punk _punkt _puriy _purpl _pus _pusa
  _putik _putin _r _railv _raki _rames _ras _rasi _rasta _rat _raunk _reaty _rena _renta _rentu
  _repil _repor _resek _rikit _rikor _rimot _ritay _ritin _ros _rosni _rot _roti _rotu _ruk _runin
  _sak _sal _salpa _sama _same _sanal _sanse _sansu _sapat _sapit _sapt _saptu _saput _sarip _sarma
  _saruk _sasa _sasi _satap _satar _satis _satiy _satke _satun _sau _saura _sav _savi _sayin _seara
  _serki _sest _setu _sevap _sevut _seyal _seytu _sik _sikna _silun _sine _sinka _sipas _sirta _sisi
  _sista _sita _sitak _sitap _siver _skrea _skuea _skul _skuti _slure _smile _snake _snori _sokin
  _sole _solre _solun _sone _sor _sorpi _soruk _sory _sot _sprin _stant _start _step _stik _stiky
  _stoma _store _strai _stran _strip _sue _suike _suk _sukar _suku _sule _suma _suram _suran _surun
  _suspe _sust _suten _suvas _suvat _suya _svalo _svas _svasa _sveat _sveli _tak _takes _takiy
  _talav _talut _tane _tant _tanta _tanti _tapa _tape _tapi _tarak _tark _tatak _tatam _tatap _tatiy
  _tatka _tats _tatum _tavik _taya _tayan _tayap _tea _teari _teka _telap _tem _tempo _ten _tenar
  _tensi _terip _tes _tikat _tikt _til _tiles _tinay _tiran _tirum _tiya _toari _toesn _tok _tokta
  _tolpa _tomor _tonon _tont _tonta _top _tople _torak _toran _tota _total _traiv _tri _troat _trunk
  _tukta _tuku _tul _tumpi _tunki _tunt _tunta _tuntu _turma _uke _ul _ulat _ulatu _ulta _ulti
  _ulunt _unko _unkon _unpea _upale _uptat _urine _urins _urunt _uspan _usual _utal _utara _utaru
  _utate _utatu _vai _vain _vaist _valan _valat _vali _valiy _valve _vanku _vara _varap _varat _varm
  _varpa _varta _vata _vats _vatsm _vavur _vayil _vayuv _velik _veliy _velut _venam _venir _vertu
  _verva _very _vet _vilan _vinku _vinto _vipat _vipe _virap _viriy _visio _vitu _vole _vont _vort
  _voult _vrat _vrite _yaro _your breath_rate broken high kidney_disease low_immunity means mourning
  vein
-0.05: _aise _aiya _akan _akapa _akar _akes _akley _akoun _akri _aksar _ala _alaku _alpum _alrea
  _also _amara _amari _amarn _ame _amuki _anala _ane _anive _ankan _ansat _antik _anulo _anuma _ap
  _apa _apasa _apayi _api _aplie _apoin _aptey _apy _arank _area _ariku _artar _aru _asa _asnt
  _aspat _atami _atana _atao _atasu _ati _atit _atlan _atmit _atres _atuka _atuku _aukus _avank
  _avanu _avar _avare _aye _ayitu _early _eatas _eatin _elakt _eloru _elu _eluta _emal _emerk _enala
  _enkli _enpat _enpul _enru _epati _ere _ersel _erump _etana _etava _eti _eto _etuka _extra _eyter
  _il _ilank _ilanu _ilink _inasa _insur _inti _inver _ipati _ipo _iruka _iruko _irupa _itava _ite
  _itota _kais _kaise _kalat _kalp _kamar _kami _kamp _kan _kanot _kanti _karap _karav _karmi _karok
  _karte _karti _karv _kasu _katal _katan _katap _katar _katav _katik _katit _katpa _kauns _kav
  _kave _kayap _kentu _kesa _ki _kia _kilo _kiri _kis _kisie _kitse _kity _klaim _klima _klok _kni
  _knovn _koani _kola _kolam _kolan _kolap _kome _komet _konpu _konro _konti _kontu _kopi _kosis
  _kota _kotut _koult _kourt _kovil _kroup _kuk _kulap _kuler _kunti _kurak _kuren _kursi _kutik
  _kutna _kutno _kutum _kyk _kyon _l _laita _lak _lakay _lakek _laki _laksa _lane _lantl _larur
  _laty _laut _leke _lena _lept _likti _lipt _list _live _lokat _los _luse _mala _mana _manas _manka
  _maran _marke _marpu _mars _marta _marut _masa _masak _masat _mase _mast _masus _mats _mele _menti
  _menu _meriy _metik _mila _miles _milne _misin _mita _mitr _mom _movet _muku _mum _mus _musul
  _musut _mutal _muv _na _nal _nalu _nam _namak _nan _nanpa _nanri _napa _naram _narma _nars _natam
  _natan _nayi _nensa _netul _nevsp _nikav _nikla _niran _nitet _nka _no _notik _notin _oka _ome
  _openi _ore _orkan _orlan _ors _orter _otel _ovn _ovoru _pai _pail _paink _paise _pakur _palti
  _pamil _panam _panan _panay _pans _panun _panut _panv _papa _papas _papy _parap _pare _parel
  _parki _parti _party _pasar _pasay _pasik _pason _pasti _patam _patao _patas _patek _patin _patir
  _patit _pativ _patla _patle _patpu _patro _patuk _paunk _pav _pavis _peas _pekom _pen _pensa
  _pensi _peopl _pepru _per _peran _pesal _pese _peso _pest _pete _peter _pever _peysi _pil _pila
  _pilam _pilm _pinis _pintl _pip _pir _pirtt _pise _pisva _pita _pite _pitit _plak _plast _playl
  _pluit _poitu _pole _polik _polo _pone _ponka _porek _porm _potal _potas _potom _poukt _poy _pri
  _prien _prink _pris _prita _prope _propl _pula _puly _punu _punul _pursa _pusan _pusat _puso
  _putan _putu _pyar _ranto _rao _raste _rate _rease _rekey _rekor _remot _remov _renev _rente
  _repun _repus _retur _revie _rinki _rs _rupa _saeka _sake _sakta _salam _sali _samat _samay _samun
  _sanat _sanav _sanka _sap _sapal _sapas _sape _sapsi _sare _sariy _sas _sasma _sate _saten _sauta
  _saval _sayat _seatl _seks _sekup _sema _sense _septe _ser _seri _setle _setuk _sevan _seya _si
  _sika _sikay _sil _sila _sili _sin _sink _sinkl _sinta _sipak _sipao _sir _siray _sirpu _sis
  _sivan _skip _skrin _slikt _slipi _slit _smel _sms _snov _snule _sokie _solat _son _sonks _sop
  _sopa _sore _soru _sorva _sourn _sov _sovs _srist _st _stan _statu _stope _stul _stup _suka _suna
  _sunan _sune _suru _susi _sut _sutam _sveta _svits _svole _t _taila _taiya _takal _takan _take
  _taken _taki _takin _takra _takta _talal _talat _talki _tamil _tani _tanke _tanks _tapiy _taral
  _taste _tasvi _tekak _telet _tenka _tent _terin _teriy _termo _tese _test _teyse _tikao _tiktn
  _tin _tintu _tipin _tire _tiret _tisie _tisiy _tit _titi _tiye _tokto _tokum _tola _tono _tose
  _tot _touk _tovnl _train _tril _trink _trops _tuest _tumen _tunte _turi _turne _turst _tusar
  _tyink _tyroi _una _unake _unapl _unen _untou _urla _ury _usaki _usane _use _uske _uski _vaisa
  _vaise _vakt _valis _valtu _van _vanak _vant _vapas _varan _varav _varen _vari _vart _varum _varus
  _vaser _vatiy _vatsi _vayit _veka _vel _venan _venti _vera _vesu _vetis _vetne _veyil _vik _vikam
  _vikly _vil _vilom _vilsa _vinki _vipi _virum _vitam _vitla _vituk _vitut _vyakt _ya _yan _yaray
  _york _you _😄 answer festering indigestion lately not_after or ran_out rise
-0.10: _al _alerk _alert _alka _amare _antle _apani _apte _apura _ar _arm _as _at _atasi _atisa
  _atuta _avala _avan _e _eat _elov _ena _enal _enkay _enta _epavu _es _imsel _iniku _insul _inum
  _iruke _kake _kanke _karne _karo _karto _kaser _katam _kenta _ketat _ketu _kilam _kitne _kitni
  _kiya _knis _koli _konke _konse _konta _kosu _kot _kulay _kural _kuta _kutan _kutu _latki _le _lek
  _luns _mai _maine _man _masal _mati _matum _mavat _men _mey _mil _miset _mista _mont _monta _mopil
  _morni _muna _munta _mysel _n _nai _nalak _nane _natak _nati _naya _next _onum _ot _otans _oxyke
  _paket _palko _pank _paper _par _para _paras _parat _paris _parso _parun _pasa _pasan _patay _patu
  _pauns _pay _pesi _pikin _pirak _pisal _play _potum _pour _poyit _prom _pu _puk _put _py _rak
  _rink _rol _s _saiye _sakte _sala _samak _saman _sana _sane _sanke _sapi _sarak _sarke _sarti
  _sarur _satte _se _sek _seria _sips _slip _some _sonk _spoti _stits _stut _suki _sul _supa _susan
  _taili _tal _talay _taniy _tarav _tatuk _tays _teat _tekri _terma _teti _text _tiet _tilay _titnt
  _tivi _topar _totat _toupl _trave _tum _tut _ulasa _ultiy _us _usake _ut _utaka _vale _valke
  _vantu _varam _varuv _vasin _ve _veate _venka _verum _vetin _vila _vilay _vile _viole _vork _yoka
  _🤣 history_of it linen long_ago no no_food plea slow weak
-0.15: _akle _am _amas _ansve _aval _eavy _ek _enamo _enanu _erutu _etuvu _eveni _iruki _k _kaisa
  _kam _kant _kap _kapi _kar _karen _keta _last _lyata _makin _mausa _meri _moter _musik _muti
  _nense _nev _noise _none _norma _one _onu _ospit _pal _panal _paut _pes _pesur _pm _poite _pon
  _rest _sata _satur _set _slipe _someo _sonan _stok _syata _tatav _tava _teliv _ti _times _tinar
  _tolo _tumar _up _utamp _valak _vanta _varal _venum _veykt _visam _yat _😂 advice came_back
  diabetes sticking_out unit_of_dose walk
-0.20: _anupu _event _karpe _kel _kitna _ko _kompl _konsa _lesa _main _mumy _nala _not _pana _peti
  _pev _poka _por _putus _sent _soly _tast _tek _tempe _tena _tiner _totay _trapi _tu _um _utar
  _vanki _viken _vilal before_count high_on_a_meter neither passed repeatedly unit
-0.25: _ampul _apane _ester _kana _me _mesak _muse _pase _pola _remin _sakat _sunta _tat _to _valki
  _vit fever no_reply over really swooning thing wound
-0.30: _it _kus _patal _so busy if it_fell routine_dose
-0.35: _alarm _ke _timer again household paperwork phone
-0.40: _kya _mere _pel _va me no_answer
-0.45: _ai _kare critical_medicine got_up much_vomiting
-0.50: _tom any_of_them usual
-0.60: high_fever not_eating planned
-0.65: general mild no_medicine
-0.70: _liye delight fine pus sugar_high wrong_dose
-0.75: earlier
-0.80: infected_wound
-0.85: joking shopping
-0.95: diarrhoea unanswered
-1.00: swollen_leg then
-1.20: for_days traffic
-1.25: unwell
-1.30: normal_reading
-1.70: something_set_aside
-3.20: (bias)
