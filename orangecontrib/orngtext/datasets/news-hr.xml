<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written fiction: Croatian news-style texts for trying out OrngText.
     The places are real; the events, findings and figures are invented. -->
<set name="news-hr">
  <document id="Središnja banka podigla kamatne stope">
    <categories><category>gospodarstvo</category></categories>
    <content>Središnja banka u četvrtak je treći put ove godine podigla ključne kamatne stope. U priopćenju se navodi da se inflacija s energije i hrane proširila na usluge te da se neće smiriti sama od sebe. Analitičari očekuju da će banke već idućega mjeseca povećati kamate na stambene kredite. Građani koji su ugovorili promjenjivu kamatnu stopu plaćat će veće rate, a poduzeća najavljuju da će dio ulaganja odgoditi dok zaduživanje ponovno ne pojeftini.</content>
  </document>
  <document id="Inflacija napokon usporava">
    <categories><category>gospodarstvo</category></categories>
    <content>Godišnja stopa inflacije spustila se u ožujku na tri posto, što je najniža razina u posljednje dvije godine. Najviše je pojeftinilo gorivo, dok cijene hrane i dalje rastu, premda sporije nego zimus. Sindikati upozoravaju da su troškovi života za većinu kućanstava još uvijek previsoki. Ekonomisti smatraju da bi središnja banka na jesen mogla sniziti kamatne stope, ali samo ako rast plaća ne potakne novo povećanje cijena u trgovini i ugostiteljstvu.</content>
  </document>
  <document id="Turistička sezona donijela veće prihode">
    <categories><category>gospodarstvo</category></categories>
    <content>Hoteli i kampovi na Jadranu ostvarili su ove godine dvanaest posto veće prihode nego lani. Turistička sezona počela je već u travnju, a broj noćenja najviše je porastao u Istri. Poslodavci se ipak žale da im nedostaje radne snage i da veći troškovi smanjuju dobit. Ekonomisti podsjećaju da bruto domaći proizvod previše ovisi o turizmu te da visoke cijene smještaja dugoročno mogu odbiti goste i usporiti gospodarski rast cijele zemlje.</content>
  </document>
  <document id="Minimalna plaća raste od siječnja">
    <categories><category>gospodarstvo</category></categories>
    <content>Minimalna plaća od siječnja će biti veća za osam posto, a povišicu će dobiti oko sto tisuća radnika. Sindikati su pozdravili odluku, iako tvrde da će povećanje jedva pokriti veće troškove života. Poslodavci u tekstilnoj i drvnoj industriji strahuju da će morati zatvarati radna mjesta jer cijene svojih proizvoda ne mogu podići. Ministarstvo financija zato priprema porezne olakšice za mala poduzeća koja zadrže sve zaposlene do kraja sljedeće godine i ulože u opremu.</content>
  </document>
  <document id="Stanovi sve nedostupniji mladima">
    <categories><category>gospodarstvo</category></categories>
    <content>Cijene stanova u Zagrebu i Splitu porasle su u godinu dana za desetinu, znatno brže od prosječne plaće. Mlade obitelji sve teže dobivaju stambene kredite jer su kamatne stope više, a banke opreznije. Posrednici kažu da se gotovo svaki drugi stan kupuje gotovinom, najčešće radi iznajmljivanja turistima. Središnja banka upozorava da se tržište nekretnina pregrijava, dok građevinska poduzeća rast cijena objašnjavaju skupim zemljištem, sporim izdavanjem dozvola i nedostatkom radne snage.</content>
  </document>
  <document id="Izvoz pogurao gospodarstvo">
    <categories><category>gospodarstvo</category></categories>
    <content>Bruto domaći proizvod porastao je u trećem tromjesečju za dva i pol posto u odnosu na isto razdoblje prošle godine. Gospodarski rast najviše su potaknuli izvoz lijekova i strojeva te ulaganja u željeznicu. Osobna potrošnja ostala je slaba jer su građani zbog inflacije oprezniji pri kupnji. Analitičari upozoravaju da se narudžbe iz inozemstva smanjuju, pa bi industrijska proizvodnja tijekom zime mogla pasti. Ministarstvo financija zasad ne mijenja prognozu za iduću godinu.</content>
  </document>
  <document id="Poslodavci traže radnike u inozemstvu">
    <categories><category>gospodarstvo</category></categories>
    <content>Stopa nezaposlenosti pala je ispod pet posto, a na tržištu rada najviše nedostaje zidara, vozača i kuhara. Poslodavci zato radnu snagu sve češće traže u inozemstvu te plaćaju smještaj i tečajeve jezika. Prosječna plaća u građevinarstvu porasla je za jedanaest posto. Sindikati zahtijevaju da strani radnici imaju jednake uvjete rada kao domaći. Ekonomisti ističu da će bez većih ulaganja u obrazovanje i tehnologiju manjak ljudi uskoro ozbiljno usporiti gospodarski rast.</content>
  </document>
  <document id="Završen štrajk u brodogradilištu">
    <categories><category>gospodarstvo</category></categories>
    <content>Radnici jednoga jadranskog brodogradilišta vratili su se na posao nakon devet dana štrajka. Sindikati i uprava dogovorili su povećanje plaća od šest posto te bolje uvjete rada u noćnoj smjeni. Radnici su tražili dvostruko više, tvrdeći da su im inflacija i troškovi života pojeli prethodnu povišicu. Poduzeće mora do proljeća isporučiti dva broda, a gotovo sve prihode ostvaruje izvozom. Uprava poručuje da radna mjesta nisu ugrožena ako banke odobre novi kredit.</content>
  </document>
  <document id="Proračun s manjim manjkom">
    <categories><category>gospodarstvo</category></categories>
    <content>Državni proračun za sljedeću godinu predviđa manjak od dva posto bruto domaćeg proizvoda. Ministarstvo financija računa na veće prihode od poreza i na gospodarski rast od tri posto. Najviše će se povećati izdaci za mirovine i plaće u javnom sektoru. Javni dug trebao bi se nastaviti smanjivati, no ekonomisti upozoravaju da više kamatne stope poskupljuju svako novo zaduživanje. Poslodavci su razočarani jer porez na dohodak, unatoč ranijim najavama, neće biti snižen.</content>
  </document>
  <document id="Suša podiže cijene hrane">
    <categories><category>gospodarstvo</category></categories>
    <content>Zbog ljetne suše prinos kukuruza u Slavoniji bit će za trećinu manji od prosjeka. Poljoprivrednici kažu da im prihodi neće pokriti troškove gnojiva i goriva, pa od banaka traže odgodu otplate kredita. Skuplja stočna hrana uskoro će utjecati na tržište mesa i mlijeka, a uvoz će se povećati. Analitičari procjenjuju da će cijene hrane do proljeća porasti za pet posto, zbog čega bi stopa inflacije mogla ostati viša od očekivane.</content>
  </document>
  <document id="Nova tvornica kraj Varaždina">
    <categories><category>gospodarstvo</category></categories>
    <content>U poslovnoj zoni kraj Varaždina počela je gradnja tvornice dijelova za električna vozila, u kojoj će se otvoriti četiristo radnih mjesta. Riječ je o najvećem stranom ulaganju u tom kraju u posljednjih deset godina. Gotovo cijela proizvodnja bit će namijenjena izvozu. Vlasnici obećavaju plaće više od prosjeka, a mala poduzeća u okolici boje se da će ostati bez radnika. Na tamošnjem tržištu rada već sada nema dovoljno tokara, električara ni inženjera.</content>
  </document>
  <document id="Građani kupuju državne obveznice">
    <categories><category>gospodarstvo</category></categories>
    <content>Građani su u samo tjedan dana kupili sve ponuđene državne obveznice, privučeni kamatom znatno višom od one koju banke plaćaju na štednju. Ministarstvo financija novcem će otplatiti stariji dio javnog duga. Analitičari vjeruju da će banke sada morati povećati kamatne stope kako bi zadržale štediše. Središnja banka procjenjuje da kućanstva većinu novca i dalje drže na tekućim računima, gdje mu inflacija iz mjeseca u mjesec smanjuje vrijednost. Novo izdanje očekuje se u lipnju.</content>
  </document>
  <document id="Skupa energija pritišće industriju">
    <categories><category>gospodarstvo</category></categories>
    <content>Industrijska proizvodnja pala je u svibnju četvrti mjesec zaredom, ponajviše zbog visokih cijena energije i slabije potražnje na stranim tržištima. Proizvođači stakla i cementa skratili su radno vrijeme kako bi sačuvali radna mjesta. Dio poduzeća ulaže u vlastite sunčane elektrane, ali se na priključak čeka dulje od godinu dana. Poslodavci traže niže poreze, dok ekonomisti smatraju da bi trajne potpore previše opteretile državni proračun i samo odgodile nužna ulaganja u učinkovitost.</content>
  </document>
  <document id="Kupci prelaze na jeftinije proizvode">
    <categories><category>gospodarstvo</category></categories>
    <content>Troškovi života promijenili su navike kupaca, pokazuje anketa provedena među dvjema tisućama kućanstava. Građani kupuju manje mesa, prate sniženja i sve češće biraju robne marke trgovačkih lanaca. Cijene hrane u dvije su godine porasle za petinu, a prosječna plaća za trinaest posto. Najteže je umirovljenicima, koji na namirnice i režije troše gotovo sve prihode. Trgovci očekuju da će se osobna potrošnja oporaviti tek kada stopa inflacije dulje vrijeme ostane niska.</content>
  </document>
  <document id="Riječka luka povećala promet">
    <categories><category>gospodarstvo</category></categories>
    <content>Kroz riječku luku ove je godine prošlo petnaest posto više kontejnera nego lani, uglavnom zahvaljujući uvozu robe za srednjoeuropsko tržište. Prijevoznička poduzeća bilježe rast prihoda i otvaraju nova radna mjesta. Daljnje povećanje prometa koči stara željeznička pruga, za čiju obnovu državni proračun još nije osigurao novac. Ekonomisti procjenjuju da bi se to ulaganje isplatilo za petnaest godina, pojeftinilo izvoz i potaknulo gospodarski rast u krajevima iz kojih se radna snaga iseljava.</content>
  </document>
  <document id="Pogodak u nadoknadi odlučio derbi">
    <categories><category>sport</category></categories>
    <content>Pogodak glavom u sudačkoj nadoknadi donio je domaćoj momčadi pobjedu od 2:1 u subotnjem derbiju u Splitu. Gosti su poveli u prvom poluvremenu i dobro se branili sve dok njihov kapetan nije dobio crveni karton. Izjednačenje je palo iz slobodnog udarca dvadeset minuta prije kraja utakmice. Navijači su još dugo pjevali na stadionu, a trener je rekao da su igrači zaslužili prvo mjesto na ljestvici, ali da je sezona tek počela.</content>
  </document>
  <document id="Vratarica junakinja finala">
    <categories><category>sport</category></categories>
    <content>Pričuvna vratarica obranila je dva jedanaesterca i donijela svojoj ekipi pobjedu u finalu nogometnog kupa u Osijeku. Utakmica je nakon produžetaka završila bez golova, premda su obje ekipe u drugom poluvremenu pogodile vratnicu. Da će braniti, doznala je samo sat prije početka susreta. Trener je priznao da je izvođenje jedanaesteraca proveo u svlačionici. Klubu je to prvi trofej u povijesti, pa su navijači igračice do ponoći čekali ispred stadiona s bakljama i bubnjevima.</content>
  </document>
  <document id="Klub smijenio trenera">
    <categories><category>sport</category></categories>
    <content>Posljednji klub prve lige smijenio je trenera nakon osam utakmica bez pobjede. Presudio je nedjeljni poraz, u kojem je momčad već u prvom poluvremenu primila tri gola. Navijači su stadion napustili mnogo prije kraja susreta. Do kraja sezone igrače će voditi dosadašnji trener juniora, koji ima deset kola da izbori ostanak. Na prvom treningu poručio je da će priliku dobiti mladi nogometaši i da od svih očekuje više trčanja, a manje isprika.</content>
  </document>
  <document id="Rukometaši u finalu nakon produžetaka">
    <categories><category>sport</category></categories>
    <content>Rukometna reprezentacija plasirala se u finale svjetskog prvenstva pobjedom nad domaćinom nakon produžetaka. Šest minuta prije kraja utakmice gubila je s četiri gola razlike, a onda je izbornik umjesto vratara uveo sedmog igrača. Dvorana je utihnula kada je kapetan izjednačio u posljednjoj sekundi. Momčad je tako osigurala barem srebrnu medalju i nastup na Olimpijskim igrama. Za zlatnu medalju igrat će u nedjelju protiv jedinog protivnika koji ju je svladao u skupini.</content>
  </document>
  <document id="Atletičarka srušila državni rekord">
    <categories><category>sport</category></categories>
    <content>Mlada atletičarka postavila je na natjecanju u Zagrebu novi državni rekord u utrci na osamsto metara. Vodila je od starta i kroz cilj prošla deset metara ispred ostalih trkačica. Osobni rekord popravila je za gotovo dvije sekunde te ispunila normu za svjetsko prvenstvo. Njezin trener kaže da je rezultat plod zimskih priprema na visini. Prošlu sezonu propustila je zbog ozljede koljena, a sada joj je najveća želja nastup na Olimpijskim igrama.</content>
  </document>
  <document id="Veslačima zlato na nemirnom jezeru">
    <categories><category>sport</category></categories>
    <content>Dvojac na pariće osvojio je zlatnu medalju na europskom prvenstvu nakon utrke koja je zbog vjetra dvaput odgađana. Veslači su na polovici staze bili tek četvrti, ali su zadržali ritam i preuzeli vodstvo stotinu metara prije cilja. Ženski četverac sat poslije dodao je brončanu medalju. Trener je rekao da su se isplatili zimski treninzi po buri. Obje posade sljedeći mjesec putuju na svjetsko prvenstvo, gdje će se boriti za odlazak na Olimpijske igre.</content>
  </document>
  <document id="Kvalifikantica izbacila prvu nositeljicu">
    <categories><category>sport</category></categories>
    <content>Osamnaestogodišnja tenisačica priredila je najveće iznenađenje turnira u Bolu pobijedivši prvu nositeljicu u dva seta. Već u prvom gemu oduzela joj je servis, a prvi set dobila je za manje od pola sata. Ruka joj je zadrhtala tek na kraju meča, kada je napravila dvije dvostruke pogreške. Bila je to njezina prva pobjeda nad igračicom iz svjetskog vrha. Trener je najavio lagan trening i rani počinak jer je četvrtfinale na rasporedu već sutra.</content>
  </document>
  <document id="Trica za naslov prvaka">
    <categories><category>sport</category></categories>
    <content>Košarkaši jednoga dalmatinskog kluba osvojili su naslov prvaka tricom u posljednjoj sekundi odlučujuće utakmice. Domaća momčad u drugom je poluvremenu zaostajala sedamnaest koševa, a najbolji strijelac morao je na klupu zbog pete osobne pogreške. Pobjedu je donio igrač koji je dotad promašio svih šest pokušaja. Trener je nakon susreta priznao da je akciju nacrtao za nekoga drugog. Navijači su iz prepune dvorane krenuli na rivu, gdje se kraj sezone slavio do jutra.</content>
  </document>
  <document id="Vaterpolisti obranili naslov">
    <categories><category>sport</category></categories>
    <content>Vaterpolska reprezentacija obranila je naslov prvaka pobjedom od 11:9 u finalu europskog prvenstva. Utakmica je bila izjednačena sve do posljednje četvrtine, kada je vratar zaustavio peterac, a najmlađi igrač momčadi postigao dva gola zaredom. Izbornik je pohvalio obranu i rekao da zlatna medalja pripada i ozlijeđenom kapetanu, koji je susret pratio s tribine. Igrače nakon kratkog odmora čeka nastavak klupske sezone, a u srpnju počinju pripreme za svjetsko prvenstvo. Doček je sutra u Dubrovniku.</content>
  </document>
  <document id="Najbolji strijelac mora na operaciju">
    <categories><category>sport</category></categories>
    <content>Najbolji strijelac prve lige neće igrati do kraja sezone zbog teške ozljede koljena. Napadač je nezgodno doskočio na treningu i već ovoga tjedna mora na operaciju. U šesnaest utakmica postigao je četrnaest golova, a izbornik reprezentacije računao je na njega u kvalifikacijama za svjetsko prvenstvo. Trener smatra da igrači zbog zgusnutog rasporeda nemaju vremena za oporavak. Klub će zamjenu potražiti u zimskom prijelaznom roku, a dotad će u momčad uskočiti jedan junior.</content>
  </document>
  <document id="Plivač nadomak svjetskom rekordu">
    <categories><category>sport</category></categories>
    <content>Samo sedam stotinki dijelilo je domaćeg plivača od svjetskog rekorda u finalu utrke na pedeset metara leptir. Na natjecanju u Rijeci osvojio je zlatnu medalju i treći put ove sezone popravio državni rekord. Nakon slabijeg starta sustigao je protivnike na polovici bazena i prvi dotaknuo cilj. Kaže da je od jeseni promijenio trenera i da na treningu pliva manje, ali brže. Svjetski rekord ponovno će napasti u kolovozu na europskom prvenstvu.</content>
  </document>
  <document id="Amateri izbacili prvaka iz kupa">
    <categories><category>sport</category></categories>
    <content>Momčad sastavljena od učitelja, vodoinstalatera i studenata izbacila je prvaka iz kupa na blatnjavom igralištu u Međimurju. Jedini gol na utakmici pao je iz slobodnog udarca početkom drugog poluvremena. Domaći igrači ostatak su susreta proveli u vlastitom kaznenom prostoru, a vratar je skupio jedanaest obrana. Gostujući kapetan u sudačkoj je nadoknadi dobio crveni karton zbog prigovora. Poraženi trener ispričao se navijačima i priznao da je pogriješio kada je odmorio sedmoricu najboljih nogometaša.</content>
  </document>
  <document id="Skijašica prvi put na postolju">
    <categories><category>sport</category></categories>
    <content>Mlada skijašica osvojila je brončanu medalju u slalomu na svjetskom prvenstvu, iako je nakon prve vožnje bila tek četrnaesta. U drugoj je napala od prvih vrata i ostvarila najbolje vrijeme utrke. U cilju je zatim gotovo pola sata gledala kako favoritkinje griješe na oštećenoj stazi. Za pobjednicom je zaostala tri desetinke sekunde. Njezin trener podsjetio je da je sezonu počela s ozljedom ramena i da je u reprezentaciju ušla tek u prosincu.</content>
  </document>
  <document id="Maraton po jakoj kiši">
    <categories><category>sport</category></categories>
    <content>Više od tri tisuće trkača nastupilo je u nedjelju na maratonu u Zagrebu unatoč kiši i hladnom vjetru. Pobjednik se od vodeće skupine odvojio na tridesetom kilometru i sam ušao u cilj. U ženskoj utrci odluka je pala u posljednjih dvjesto metara, a pobjednica je istrčala osobni rekord. Natjecanje je ujedno bilo državno prvenstvo, pa je osvojila i zlatnu medalju. Njezin trener vjeruje da po boljem vremenu može srušiti i državni rekord.</content>
  </document>
  <document id="Bod dovoljan za prvenstvo">
    <categories><category>sport</category></categories>
    <content>Nogometna reprezentacija izborila je nastup na europskom prvenstvu neodlučenim rezultatom u Beču. Domaća momčad povela je u prvom poluvremenu, a izjednačio je igrač koji je samo minutu prije ušao s klupe. Sudac je pred kraj utakmice poništio pogodak domaćina zbog zaleđa. Nakon susreta nogometaši su slavili s pet tisuća navijača koji su doputovali na stadion. Izbornik je čestitao igračima, ali je upozorio da s takvom obranom na turniru neće ostvariti nijednu pobjedu.</content>
  </document>
  <document id="Vodena para na dalekom planetu">
    <categories><category>znanost</category></categories>
    <content>Astronomi su s pomoću svemirskog teleskopa otkrili vodenu paru u atmosferi planeta udaljenog devedeset svjetlosnih godina. Planet je dvostruko veći od Zemlje i svoju zvijezdu obiđe za tri tjedna. Istraživači su mjerili kako se svjetlost mijenja dok prolazi kroz tanak sloj plina. Rezultati istraživanja ne dokazuju da ondje postoje oceani, a još manje život. Znanstvenici ipak smatraju da je riječ o jednom od najzanimljivijih svjetova izvan Sunčeva sustava i pripremaju nova promatranja.</content>
  </document>
  <document id="Crna rupa rastrgala zvijezdu">
    <categories><category>znanost</category></categories>
    <content>Bljesak koji je isprva smatran supernovom nastao je kada je crna rupa rastrgala zvijezdu, pokazuje novo istraživanje. Teleskopi u Čileu dvije su godine pratili kako svjetlost slabi, a ostaci se skupljaju u užareni disk. Crna rupa nalazi se u maloj galaksiji udaljenoj petsto milijuna svjetlosnih godina. Astronomi su podatke usporedili s računalnim modelima i procijenili njezinu masu. Znanstvenici se nadaju da će im takve pojave otkriti kako su crne rupe rasle u ranom svemiru.</content>
  </document>
  <document id="Jadran sve topliji">
    <categories><category>znanost</category></categories>
    <content>Površinska temperatura mora u srednjem Jadranu porasla je u četrdeset godina za više od jednog stupnja, utvrdili su znanstvenici iz Splita. Istraživači su analizirali podatke s dvanaest mjernih postaja i zabilježili tridesetak vrsta riba koje su prije živjele samo na jugu. Klimatske promjene najviše ugrožavaju koralje i spužve, koji se ne mogu preseliti u dublju vodu. Računalni modeli predviđaju da će toplinski valovi biti sve češći ne smanje li se emisije stakleničkih plinova.</content>
  </document>
  <document id="Cjepivo uspješno u ispitivanju">
    <categories><category>znanost</category></categories>
    <content>Novo cjepivo protiv gripe zaštitilo je četiri petine sudionika velikog kliničkog ispitivanja, objavili su istraživači u ponedjeljak. Ono potiče imunosni sustav da prepozna dio virusa koji se gotovo ne mijenja, pa se ne bi moralo primati svake godine. Nuspojave su bile blage i kratkotrajne. Znanstvenici još ne znaju koliko zaštita traje kod starijih bolesnika. Stručnjaci za javno zdravstvo kažu da rezultati istraživanja ohrabruju, ali da ih treba potvrditi tijekom još barem dviju zima.</content>
  </document>
  <document id="Nova vrsta u velebitskoj jami">
    <categories><category>znanost</category></categories>
    <content>Biolozi su u jednoj velebitskoj jami, na dubini od osamsto metara, otkrili dosad nepoznatu vrstu slijepog kornjaša. Genetska analiza uzoraka pokazala je da se od najbližih srodnika odvojio prije nekoliko milijuna godina. Životinja podnosi samo vrlo uzak raspon temperature, pa znanstvenici strahuju da bi je klimatske promjene mogle ugroziti. Istraživački tim ostavio je u podzemlju mjerne uređaje i vratit će se po podatke sljedećeg ljeta. Nova vrsta dobit će ime po planini.</content>
  </document>
  <document id="Krvna pretraga rano otkriva rak">
    <categories><category>znanost</category></categories>
    <content>Pokusna krvna pretraga može otkriti tragove stanica raka i do dvije godine prije prvih simptoma, pokazuje novo istraživanje. Znanstvenici su u laboratoriju analizirali pohranjene uzorke ljudi koji su poslije oboljeli. Metoda je prepoznala većinu tumora gušterače, ali je dala i nekoliko lažno pozitivnih nalaza. Liječnici naglašavaju da tek kliničko ispitivanje može pokazati produljuje li ranije liječenje život bolesnika. Istraživači sada prikupljaju podatke iz pet bolnica kako bi provjerili pouzdanost postupka za druge bolesti.</content>
  </document>
  <document id="Ledenjaci se ubrzano tope">
    <categories><category>znanost</category></categories>
    <content>Alpski ledenjaci izgubili su u samo dva ljeta desetinu obujma, pokazuju mjerenja međunarodnog istraživačkog tima. Znanstvenici su satelitske snimke usporedili s podacima prikupljenima na terenu i utvrdili da tamna prašina dodatno ubrzava topljenje. Glavni su uzrok ipak klimatske promjene i sve više ljetne temperature. Prema računalnim modelima, manji ledenjaci nestat će do sredine stoljeća čak i ako se emisije stakleničkih plinova smanje. Istraživači zato uzimaju uzorke leda i pohranjuju ih za buduća istraživanja.</content>
  </document>
  <document id="Antibiotik iz šumskog tla">
    <categories><category>znanost</category></categories>
    <content>Spoj koji proizvode bakterije iz šumskog tla uništava nekoliko uzročnika bolesti otpornih na postojeće lijekove, otkrili su istraživači u Zagrebu. U pokusima na miševima izliječio je upalu pluća bez vidljivih nuspojava. Bakterije ni nakon više mjeseci u laboratoriju nisu razvile otpornost. Znanstvenici upozoravaju da su klinička ispitivanja udaljena najmanje tri godine i da većina takvih spojeva nikada ne stigne do bolesnika. Otpornost na antibiotike smatra se jednom od najvećih prijetnji za javno zdravstvo.</content>
  </document>
  <document id="Meteorit pao u vinograd">
    <categories><category>znanost</category></categories>
    <content>Kamen koji je u veljači pao u vinograd kraj Kutjeva stariji je od Zemlje, potvrdili su znanstvenici. Nekoliko kamera snimilo je njegov prolazak kroz atmosferu, pa su astronomi izračunali da potječe iz pojasa asteroida. Budući da je pronađen prije prve kiše, uzorci su iznimno čisti. Analiza u laboratoriju otkrila je minerale koji nastaju samo u prisutnosti vode. Istraživači vjeruju da će im meteorit pomoći objasniti kako su nastali planeti Sunčeva sustava.</content>
  </document>
  <document id="Kratak san šteti srcu">
    <categories><category>znanost</category></categories>
    <content>Odrasli koji redovito spavaju kraće od šest sati češće obolijevaju od bolesti srca, pokazalo je desetogodišnje istraživanje. Sudionici su na zapešću nosili uređaje koji bilježe san, pa su podaci pouzdaniji od uobičajenih upitnika. Istraživači su kod njih izmjerili viši krvni tlak i ustanovili da im imunosni sustav slabije odgovara na cjepivo. Rezultati istraživanja ne dokazuju uzročnu vezu. Znanstvenici stoga pripremaju pokus kojim će provjeriti pomaže li bolesnicima dodatni sat sna više od promjene prehrane.</content>
  </document>
  <document id="Morske livade čuvaju ugljik">
    <categories><category>znanost</category></categories>
    <content>Livade morske cvjetnice oko Kornata pohranjuju više ugljikova dioksida po hektaru nego obližnje šume, pokazuje novo istraživanje. Znanstvenici su uzeli uzorke dna i u njima pronašli ostatke biljaka stare tri tisuće godina. U tom staništu mrijeste se i deseci vrsta riba. Najveću štetu nanose mu sidra, a oporavak usporava porast temperature mora. Istraživači ističu da je zaštita livada jedan od najjeftinijih načina da se ublaže klimatske promjene i obala obrani od valova.</content>
  </document>
  <document id="Matične stanice obnavljaju rožnicu">
    <categories><category>znanost</category></categories>
    <content>Tkivo uzgojeno iz matičnih stanica vratilo je vid sedmorici od deset bolesnika s teškim oštećenjem rožnice. Liječnici su stanice uzeli iz zdravog oka i tri ih tjedna umnažali u laboratoriju. Budući da potječu od samog bolesnika, imunosni ih sustav ne odbacuje. Ozbiljnih nuspojava nije bilo. Istraživački tim sada priprema veće kliničko ispitivanje u kojem će novo liječenje usporediti s presađivanjem. Znanstvenici vjeruju da bi se matične stanice slično mogle primijeniti i kod drugih bolesti.</content>
  </document>
  <document id="Letjelica pronašla led na Mjesecu">
    <categories><category>znanost</category></categories>
    <content>Svemirska letjelica otkrila je naslage leda u krateru blizu južnog pola Mjeseca, kamo Sunčeva svjetlost nikada ne dopire. Podaci pokazuju da je temperatura ondje niža nego na površini većine tijela Sunčeva sustava. Znanstvenici pretpostavljaju da su vodu prije više milijardi godina donijeli kometi. Svemirska agencija planira poslati vozilo koje će izbušiti tlo i analizirati uzorke. Istraživači napominju da se tek tada može procijeniti ima li leda dovoljno za potrebe budućih astronauta.</content>
  </document>
  <document id="Ptice stižu prekasno">
    <categories><category>znanost</category></categories>
    <content>Ptice selice vraćaju se u Kopački rit kada gusjenica kojima hrane mlade više nema dovoljno, pokazuju podaci prikupljani trideset godina. Zbog viših temperatura proljeće počinje dva tjedna ranije, a ptice su dolazak pomaknule za samo pet dana. Istraživači su najveći pad brojnosti zabilježili kod vrsta koje zimuju južno od Sahare. Rezultati istraživanja potvrđuju da klimatske promjene mogu poremetiti hranidbeni lanac i u očuvanom staništu. Znanstvenici pozivaju dobrovoljce da im pomognu u prebrojavanju.</content>
  </document>
  <document id="Najdetaljnija karta naše galaksije">
    <categories><category>znanost</category></categories>
    <content>Nova karta Mliječne staze pokazuje da je naša galaksija prije osam milijardi godina progutala manju susjedu. Astronomi su svemirskim teleskopom izmjerili gibanje milijuna zvijezda i otkrili skupinu koja kruži u suprotnom smjeru. Neke su od njih udaljene samo tisuću svjetlosnih godina od Sunčeva sustava. Istraživački tim s pomoću računalnih modela procjenjuje koliko ih tamne tvari okružuje. Svi su podaci javno dostupni, pa ih drugi znanstvenici već pretražuju u potrazi za crnim rupama.</content>
  </document>
  <document id="Glavna nagrada debitantskom filmu">
    <categories><category>kultura</category></categories>
    <content>Glavnu nagradu filmskog festivala u Puli osvojio je prvi igrani film mlade redateljice, priča o kapetanici trajekta i njezinu gluhom ocu. Snimljen je za devetnaest dana, a većina glumaca nikada prije nije stala pred kameru. Žiri je pohvalio scenarij i nenametljiv humor, dok je publika premijeru ispratila dugim pljeskom. Nagrađena je i glumica kojoj je to prva glavna uloga. Film u kina stiže na jesen, nakon gostovanja na još nekoliko europskih festivala.</content>
  </document>
  <document id="Orkestar u novoj dvorani">
    <categories><category>kultura</category></categories>
    <content>Simfonijski orkestar održao je u petak prvi koncert u novoj koncertnoj dvorani, četiri godine kasnije nego što je bilo planirano. Večer je počela praizvedbom djela za zvona i gudače koje je napisala mlada domaća skladateljica. Kritičari se slažu da je zvuk topao i neobično jasan. Dirigent je na pozornicu pozvao i graditelje, a publika ih je nagradila dugim pljeskom. Ulaznice su rasprodane do kraja mjeseca, pa umjetnički ravnatelj najavljuje dodatne koncerte klasične glazbe.</content>
  </document>
  <document id="Portret skriven ispod mrtve prirode">
    <categories><category>kultura</category></categories>
    <content>Restauratori zagrebačkog muzeja otkrili su portret mlade žene ispod neugledne slike voća. Umjetnik je platno, čini se, ponovno upotrijebio kada mu naručitelj nije platio. Kustosi su nakon duge rasprave odlučili da gornji sloj neće uklanjati. Posjetitelji nove izložbe zato mogu vidjeti snimku skrivenog lica u prirodnoj veličini, uz četrdeset umjetničkih djela iz stalnog postava. Izložba ostaje otvorena do svibnja, a prati je kratki dokumentarni film o slikarovu životu i radu u Parizu.</content>
  </document>
  <document id="Noćni portir dobio književnu nagradu">
    <categories><category>kultura</category></categories>
    <content>Književnu nagradu za najbolji roman godine dobio je noćni portir koji je knjigu napisao na recepciji jednog opatijskog hotela. Priču o zgradi ispripovijedao je kroz predmete koje gosti zaboravljaju u sobama. Rukopis je odbilo jedanaest izdavača prije nego što je tiskan u petsto primjeraka. Žiri je autora nazvao rođenim pripovjedačem, a čitatelji na njegov prvi roman u gradskoj knjižnici čekaju mjesecima. Pisac sada dovršava zbirku priča, koju će predstaviti na sajmu knjiga.</content>
  </document>
  <document id="Zabranjena drama ponovno na pozornici">
    <categories><category>kultura</category></categories>
    <content>Satira zabranjena prije šezdeset godina, nakon samo jedne izvedbe, vratila se u isto kazalište. U novoj predstavi glumac koji igra cenzora sjedi u prvom redu i prekida ansambl primjedbama koje je redatelj pronašao u arhivu. Na premijeri je u publici bila i autorova kći, koja očevo djelo nikada nije vidjela na pozornici. Kritičari pišu da su šale ostale zabrinjavajuće svježe. Ulaznice su rasprodane, a predstava će ljeti gostovati na kazališnom festivalu u Dubrovniku.</content>
  </document>
  <document id="Susjedi spasili staro kino">
    <categories><category>kultura</category></categories>
    <content>Staro kino u središtu Šibenika ponovno je otvoreno zahvaljujući susjedima koji su sami obnovili sjedala i platno. Program spaja nove igrane filmove s klasicima, a ponedjeljkom publika bira što želi gledati. Ulaznice za prvu projekciju rasprodane su za jedan sat. Prikazan je nijemi film uz glazbu koju je uživo izveo gradski orkestar. Organizatori žele da zgrada postane zaštićena kulturna baština, a za proljeće pripremaju mali filmski festival i razgovore s redateljima i glumcima.</content>
  </document>
  <document id="Tvornica postala galerija">
    <categories><category>kultura</category></categories>
    <content>U nekadašnjoj riječkoj tvornici otvorena je galerija suvremene umjetnosti. Arhitekti su sačuvali strojeve i čađave zidove, a dodali tek stubište i prozore. Prva izložba okuplja slike, skulpture i fotografije šezdesetero umjetnika, dok će stalni postav biti dovršen sljedeće godine. Već prvog vikenda došlo je osam tisuća posjetitelja. Kritičari hvale prostor, ali se pitaju može li se ijedno umjetničko djelo nametnuti u tako golemoj dvorani. Kustosi najavljuju i koncerte te plesne predstave u dvorištu.</content>
  </document>
  <document id="Album snimljen u kuhinji">
    <categories><category>kultura</category></categories>
    <content>Prvi album mlade pjevačice iz Međimurja, snimljen u bakinoj kuhinji, neočekivano je postao najslušanije domaće izdanje. Stare narodne pjesme naučila je s kaseta, a prati se na cimbalu. Jedna je skladba postala poznata nakon što se pojavila u dokumentarnom filmu. Kritičari pišu da u njezinoj izvedbi kulturna baština zvuči kao suvremena glazba. Ulaznice za sve koncerte odavno su rasprodane, pa će u prosincu nastupiti i u velikoj koncertnoj dvorani uz simfonijski orkestar.</content>
  </document>
  <document id="Mladi se vraćaju knjizi">
    <categories><category>kultura</category></categories>
    <content>Gradske knjižnice posudile su lani više knjiga nego ikada, ponajprije zahvaljujući čitateljima mlađima od dvadeset pet godina. Najtraženiji su fantastični romani i djela prema kojima su snimljeni filmovi, ali raste i zanimanje za poeziju. Knjižnice zato rade dulje te priređuju večeri s piscima i prevoditeljima. Izdavači su na sajmu knjiga u Puli najavili više naslova domaćih autora. Osnovana je i nova književna nagrada, o kojoj će umjesto kritičara odlučivati žiri sastavljen od srednjoškolaca.</content>
  </document>
  <document id="Mozaik ispod parkirališta">
    <categories><category>kultura</category></categories>
    <content>Ispod jednog splitskog parkirališta pronađen je rimski mozaik s prikazom dupina, ribara i hobotnice. Pod je pripadao vili uz more i gotovo je potpuno očuvan. Radovi su zaustavljeni, a nalazište će biti zaštićeno kao kulturna baština. Kustosi arheološkog muzeja žele da to umjetničko djelo ostane na svojem mjestu, pod staklom. Posjetitelji već sada mogu promatrati restauratore s drvene platforme. Svjetiljke i ulomci zidnih slika bit će prikazani na ljetnoj izložbi, a zatim ulaze u stalni postav.</content>
  </document>
  <document id="Opera u brodogradilištu">
    <categories><category>kultura</category></categories>
    <content>Dok se zgrada kazališta obnavlja, riječki operni ansambl preselio je novu predstavu u napuštenu halu brodogradilišta. Pjevači na pozornicu stižu dizalicom, zbor stoji na skelama, a publika na ulazu dobiva deke. Umjetnički ravnatelj bojao se da stalni posjetitelji neće doći, no sve su ulaznice rasprodane. Na premijeri se orkestar morao nadmetati s kišom koja je udarala po krovu. Kritičari su pohvalili redatelja i dirigenta te napisali da ta glazba odavno nije zvučala tako uzbudljivo.</content>
  </document>
  <document id="Film o posljednjim pastirima">
    <categories><category>kultura</category></categories>
    <content>Dokumentarni film o trojici pastira s Dinare već deveti tjedan puni kina. Nema pripovjedača ni glazbe, a redateljica je s njihovim obiteljima provela dvije zime prije nego što je počela snimati. Nakon premijere na filmskom festivalu u Sarajevu osvojio je nagradu publike. Kritičari ga opisuju kao nježnu priču o svijetu koji nestaje. Jedan od junaka priznao je da film još nije pogledao jer su se ovce janjile. Autorica sada piše scenarij za igrani film.</content>
  </document>
  <document id="Jazz u dvorištima">
    <categories><category>kultura</category></categories>
    <content>Glazbeni festival u Grožnjanu ove je godine odustao od glavne pozornice i četrdeset koncerata smjestio u dvorišta, galerije i na trgove. Umjetnički ravnatelj želio je da posjetitelji na glazbu nailaze slučajno, u šetnji. Publike je bilo dvostruko više nego lani. Najdulji pljesak dobili su devedesetogodišnji pijanist i mlada bubnjarica, koji su se upoznali toga jutra. Snimka njihove izvedbe bit će objavljena kao album, zajedno s crkvenim zvonima i lavežom susjedova psa.</content>
  </document>
  <document id="Brijačeve fotografije u muzeju">
    <categories><category>kultura</category></categories>
    <content>Nova izložba u Osijeku donosi tristo fotografija brijača koji je četrdeset godina svakoga dana snimao svoju ulicu. Negative je na buvljaku pronašla kustosica muzeja suvremene umjetnosti. Portreti lađara, mladenki i djece gotovo su sve što je ostalo od poslije srušene četvrti. Posjetitelji koji nekoga prepoznaju mogu njegovo ime zapisati na zid galerije. Muzej će prikupljene priče objaviti u knjizi, a najbolja djela dosad nepoznatog umjetnika uvrstit će u svoj stalni postav.</content>
  </document>
  <document id="Prva glavna uloga u osamdesetoj">
    <categories><category>kultura</category></categories>
    <content>Glumica koja je pola stoljeća u kazalištu i na filmu igrala susjede i tete dobila je nagradu za svoju prvu glavnu ulogu. U filmu snimljenom prema poznatom romanu tumači udovicu koja pješice prelazi pola zemlje kako bi vratila knjigu u gradsku knjižnicu. Publika na filmskom festivalu ustala je prije nego što je žiri pročitao njezino ime. S pozornice je zahvalila redatelju na liku koji je star, a nije mudar. Nagrađeni su i scenarij i glazba.</content>
  </document>
</set>
