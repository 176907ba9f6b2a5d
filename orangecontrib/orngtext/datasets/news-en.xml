<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written fiction: English news-style texts for trying out OrngText.
     The places are real; the events, findings and figures are invented. -->
<set name="news-en">
  <document id="Central bank raises rates again">
    <categories><category>economy</category></categories>
    <content>The central bank raised its main interest rate by a quarter of a percentage point on Thursday, the third increase since spring. Policymakers said inflation had spread from energy prices to services and was unlikely to fade by itself. Most economists had expected the move, although two members of the monetary policy committee voted against it. Banks are likely to pass the rise on to borrowers within weeks, adding to the cost of living for about two million households.</content>
  </document>
  <document id="Inflation falls to a two-year low">
    <categories><category>economy</category></categories>
    <content>Annual inflation fell to 2.8 per cent in March, its lowest level in two years, according to official figures. Cheaper petrol accounted for much of the decline, while food prices rose more slowly than at any time since last summer. The consumer price index was flat on the month. Investors now believe the central bank could cut interest rates as early as June, but economists warned that rents and insurance premiums are still climbing far too quickly for comfort.</content>
  </document>
  <document id="Mortgage costs cool the housing market">
    <categories><category>economy</category></categories>
    <content>House prices in Dublin have dropped for a fifth month as higher interest rates keep young buyers out of the housing market. Estate agents say that homes which once sold in a weekend now wait until Christmas. The monthly payment on a typical mortgage has increased by a third in two years. Lenders report few arrears so far, but many fixed deals expire next year, and the central bank has asked them to contact vulnerable borrowers early.</content>
  </document>
  <document id="Bond yields jump on budget doubts">
    <categories><category>economy</category></categories>
    <content>Investors sold government bonds on Monday after the finance ministry admitted that the budget deficit would be wider than planned. The yield on ten-year debt rose to 4.6 per cent, pushing up borrowing costs for companies as well as the state. Tax revenue has disappointed all year because of weak consumer spending. Analysts said financial markets wanted a credible plan to reduce public debt, and that promises of faster economic growth would no longer be enough to calm them.</content>
  </document>
  <document id="Shares rally on hopes of a cut">
    <categories><category>economy</category></categories>
    <content>The stock market in Frankfurt enjoyed its best day of the year as traders bet that interest rates have peaked. Property companies and retailers led the gains, and only the banks ended lower. Share prices have now recovered everything they lost in the autumn. Some analysts urged caution, pointing out that company profits are still falling and that a single bad inflation figure could change the mood in financial markets overnight. Trading was thin ahead of the holiday.</content>
  </document>
  <document id="Families switch to cheaper food">
    <categories><category>economy</category></categories>
    <content>Shoppers are buying less meat, visiting more shops and abandoning famous brands as the cost of living squeezes their budgets. A survey of four thousand households in Leeds and Sheffield found that half had dipped into savings to pay for groceries. Food prices have increased by almost a fifth in two years, well ahead of wages. Discount chains are gaining market share as a result. Economists expect consumer spending to stay weak until inflation has been low for some time.</content>
  </document>
  <document id="Currency slides after surprise decision">
    <categories><category>economy</category></categories>
    <content>The currency fell sharply against the dollar yesterday after the central bank unexpectedly left interest rates unchanged. A weaker exchange rate helps exporters, but it also makes imported fuel and medicine dearer, and so feeds inflation. Dealers said foreign investors had been selling government bonds since the morning. In a short statement the bank insisted that monetary policy was tight enough and that it had ample reserves to defend the currency if financial markets became disorderly.</content>
  </document>
  <document id="Savers wait for better returns">
    <categories><category>economy</category></categories>
    <content>Banks have been quick to charge borrowers more and slow to reward savers, a consumer group complained on Tuesday. While the official interest rate has risen by three percentage points, the average savings account pays barely one per cent. The gap has lifted bank profits to their highest level in a decade. Lenders replied that customers willing to lock money away can earn much more. The regulator has given them until the end of the month to justify their rates.</content>
  </document>
  <document id="Economy escapes recession">
    <categories><category>economy</category></categories>
    <content>The economy grew by 0.2 per cent in the third quarter, narrowly avoiding the recession that many economists had forecast. Gross domestic product was lifted by tourism and public investment, while construction shrank again under the weight of high interest rates. The finance ministry called the figures a turning point. Business groups were less cheerful, noting that output per person is lower than it was a year ago and that economic growth depends heavily on a few large projects.</content>
  </document>
  <document id="Small firms struggle to borrow">
    <categories><category>economy</category></categories>
    <content>One in three small businesses that applied for a loan last year was turned down, according to a report by the chamber of commerce in Glasgow. Those that succeeded paid an average interest rate of nine per cent. Owners said high borrowing costs had forced them to delay investment in vans, ovens and software. Banks blame a rise in bankruptcies among restaurants and builders. The report asks the government to guarantee loans for young firms with healthy cash flow.</content>
  </document>
  <document id="Budget offers modest tax cut">
    <categories><category>economy</category></categories>
    <content>Income tax will fall slightly next year under a budget designed to ease the cost of living without alarming investors. The cut will be paid for by a higher duty on tobacco and a freeze on public spending outside health. The finance ministry expects the budget deficit to narrow to three per cent of gross domestic product. Economists described the forecast as optimistic, since it assumes that economic growth will double and that borrowing costs will soon begin to decline.</content>
  </document>
  <document id="Pension funds return to bonds">
    <categories><category>economy</category></categories>
    <content>After years of chasing returns in property and private companies, pension funds in Amsterdam are buying government bonds again. Higher interest rates mean that safe assets now pay enough to cover most of their promises to retired workers. Several funds have sold shares to finance the switch, despite a strong year on the stock market. Managers say the main risk is a fresh burst of inflation, which would erode the value of fixed payments and anger their members.</content>
  </document>
  <document id="First rate cut in four years">
    <categories><category>economy</category></categories>
    <content>Borrowers received some relief on Wednesday when the central bank lowered interest rates for the first time in four years. Officials said inflation was close to target and the labour market had cooled. They stressed that monetary policy would be loosened gradually, and gave no date for another cut. Share prices increased after the announcement, the exchange rate barely moved, and two large lenders reduced their mortgage offers within the hour in the hope of reviving the housing market.</content>
  </document>
  <document id="Unemployment edges higher">
    <categories><category>economy</category></categories>
    <content>The unemployment rate rose to 5.4 per cent in the three months to August as employers put hiring plans on hold. Vacancies have fallen in nearly every industry, with the steepest decline in advertising and construction. Young workers were hit hardest. Official figures also showed that wage growth is slowing, which will reassure the central bank. Economists said the labour market was bending rather than breaking, because most companies prefer to cut overtime before they dismiss trained staff.</content>
  </document>
  <document id="Minimum wage to rise in April">
    <categories><category>economy</category></categories>
    <content>The minimum wage will increase by seven per cent in April, giving a pay rise to more than a million workers in shops, hotels and care homes. Trade unions welcomed the decision but said it would only just cover the higher cost of living. Employers warned that small businesses would respond by raising prices or trimming hours. Earlier increases had little effect on the unemployment rate, according to the commission that advises the government on low pay.</content>
  </document>
  <document id="Dockers accept pay deal">
    <categories><category>economy</category></categories>
    <content>A strike that closed much of the port of Hamburg for nine days has ended after workers accepted a pay rise of six per cent. Trade unions had demanded ten, arguing that inflation had wiped out their last two settlements. The agreement also limits night shifts and improves working conditions for agency staff. Employers estimate that clearing the queue of container ships will take three weeks, and manufacturers expect gaps in their supply chains to last until the end of the month.</content>
  </document>
  <document id="Builders cannot find skilled workers">
    <categories><category>economy</category></categories>
    <content>Construction companies in Warsaw are refusing orders because they cannot recruit enough electricians, welders and crane drivers. Wages in the trade have risen by twelve per cent in a year, yet vacancies stay open for months. With the unemployment rate near a record low, employers are looking abroad for skilled workers and paying for language lessons. Economists say the tight labour market is now a bigger obstacle to economic growth than the price of credit or materials.</content>
  </document>
  <document id="Factory closure costs 900 jobs">
    <categories><category>economy</category></categories>
    <content>A factory that has made gearboxes near Turin for sixty years will close next summer with the loss of nine hundred jobs. Its owners blamed high energy prices and falling demand for parts that electric cars do not need. Trade unions called an immediate strike and asked the government to find a buyer. Local suppliers fear further job losses, since many have no other customer. Workers have been offered retraining and a redundancy payment worth eighteen months of wages.</content>
  </document>
  <document id="Firms keep the four-day week">
    <categories><category>economy</category></categories>
    <content>Most of the forty companies that tried a four-day week in Lisbon have decided to keep it. Staff received full pay for fewer hours, and employers reported less sickness, fewer resignations and no drop in revenue. Productivity increased mainly because meetings were shortened. The arrangement proved harder for shops and clinics, which had to hire extra workers. Trade unions want shorter working hours written into law, but business groups say that each firm should be left to choose.</content>
  </document>
  <document id="Pay outpaces prices at last">
    <categories><category>economy</category></categories>
    <content>Wages are growing faster than prices for the first time in two years, official figures showed on Friday. Average earnings in the private sector rose by 5.1 per cent, against inflation of 3.9 per cent. Public sector workers did less well. The recovery in purchasing power should support retail sales over the winter, though it will take years to repair the damage to living standards. The central bank worries that strong wage growth could keep the price of services high.</content>
  </document>
  <document id="Couriers win employee rights">
    <categories><category>economy</category></categories>
    <content>Bicycle couriers in Madrid must be treated as employees and paid at least the minimum wage, a labour tribunal has ruled. The workers had argued that an app set their hours, routes and fees, leaving them independent in name only. They will now receive holiday pay and pension contributions. Delivery companies said labour costs would rise by a quarter and predicted job losses. Trade unions hope the ruling will improve working conditions for drivers and cleaners on similar contracts.</content>
  </document>
  <document id="Graduates face a slow start">
    <categories><category>economy</category></categories>
    <content>This year's graduates are entering the weakest labour market in a decade, recruiters in Toronto say. Large employers have cut their training places by a fifth, and each vacancy attracts more than a hundred applications. Starting salaries have not kept pace with the cost of living, so many young workers are moving back in with their parents. The unemployment rate among people under twenty-five is twice the national average, although demand for nurses and engineers remains strong.</content>
  </document>
  <document id="Older staff stay in work">
    <categories><category>economy</category></categories>
    <content>A record share of people over sixty-five are still in paid employment, according to official figures. Some enjoy their jobs, while others say that the cost of living has made retirement unaffordable. Employers short of skilled workers are offering flexible working hours to keep them. The trend increases revenue from income tax and eases the pressure on pension funds. Trade unions caution that roofers and carers cannot carry on as long as accountants, and oppose a higher retirement age.</content>
  </document>
  <document id="Public sector pay talks stall">
    <categories><category>economy</category></categories>
    <content>Talks on public sector pay broke down last night, making a strike by teachers and refuse collectors likely next month. The government has offered three per cent and says anything more would widen the budget deficit. Trade unions answer that their members have lost a tenth of their purchasing power and are leaving for better wages in the private sector. Both sides agreed to meet a mediator, but neither expects a deal before the next inflation figures are published.</content>
  </document>
  <document id="Childcare subsidy brings parents back">
    <categories><category>economy</category></categories>
    <content>Cheaper nursery places have drawn thousands of mothers back into the labour market, a review by the finance ministry has concluded. Employment among women with young children increased by four percentage points after the subsidy began. Extra tax revenue covers about half of the cost. The difficulty now is staffing, because nurseries pay little more than the minimum wage and lose workers to supermarkets. Economists say the scheme could raise living standards for decades if waiting lists are shortened.</content>
  </document>
  <document id="Oil climbs as supply tightens">
    <categories><category>economy</category></categories>
    <content>Oil prices rose for a fourth day on Tuesday after storms shut platforms in the Gulf of Mexico. A barrel of crude oil now costs fifteen per cent more than it did in July, and stocks at refineries are unusually low. Airlines and hauliers said they would pass the increase on to customers. Analysts expect supply to recover within a fortnight, but importers fear that another winter of high energy prices would widen the trade deficit and revive inflation.</content>
  </document>
  <document id="Exports narrow the trade gap">
    <categories><category>economy</category></categories>
    <content>Strong exports of machinery and medicines cut the trade deficit to its smallest in six years. Sales to Asia increased by eleven per cent, helped by a favourable exchange rate, while imports fell along with the price of natural gas. Manufacturers said order books were full until spring. Economists estimate that trade added half a percentage point to gross domestic product in the third quarter, making up for feeble consumer spending and a slump in the housing market.</content>
  </document>
  <document id="Steel tariff divides industry">
    <categories><category>economy</category></categories>
    <content>A new tariff on imported steel has pleased the country's mills and angered almost everyone who buys from them. Producers say cheap imports were being sold below cost and threatened heavy job losses. Manufacturers of fridges, tractors and cans reply that dearer raw materials will make their own exports uncompetitive. Trading partners have promised to retaliate with duties on cheese and wine. The government says it still believes in free trade and will review the measure after a year.</content>
  </document>
  <document id="Freight rates double">
    <categories><category>economy</category></categories>
    <content>The cost of sending a container from Shanghai to Rotterdam has doubled since October as ships take longer routes and ports become congested. Retailers are ordering summer goods early to protect their supply chains, which only adds to the demand for space. Importers of bulky, cheap products such as furniture suffer most. Analysts say the rise will reach consumer prices in about six months, though dozens of new container ships should bring freight rates down again next year.</content>
  </document>
  <document id="Mild winter lowers gas bills">
    <categories><category>economy</category></categories>
    <content>Wholesale prices for natural gas have fallen by a third after a mild winter left storage sites across Europe more than half full. Household bills should follow in July, easing the cost of living. Chemical and glass manufacturers, which cut production when energy prices soared, are cautiously restarting their furnaces. Traders warn that the market remains tight and depends on imports by sea. A cold spell in Asia could quickly draw those cargoes away and reverse the decline.</content>
  </document>
  <document id="Trade agreement signed after long talks">
    <categories><category>economy</category></categories>
    <content>Negotiators meeting in Singapore have concluded a free trade agreement that will remove tariffs on nine tenths of goods within a decade. Exporters of dairy products, timber and machinery stand to gain most, while rice farmers won a long period of protection. Customs forms will move online, a change that small businesses value more than lower duties. The government predicts a modest increase in economic growth and foreign investment. Parliament must approve the deal before it takes effect.</content>
  </document>
  <document id="Poor harvest lifts coffee prices">
    <categories><category>economy</category></categories>
    <content>Coffee has become more expensive than at any time in a decade after drought damaged the harvest in Brazil. Exports are expected to fall by a sixth, and traders are holding back stocks in the hope of further gains. Roasters, already paying more for packaging and other raw materials, say cafes will feel the increase by autumn. Wheat and sugar have grown cheaper, however, so economists do not expect a general rise in food prices or in inflation.</content>
  </document>
  <document id="Battery plant attracts suppliers">
    <categories><category>economy</category></categories>
    <content>A battery factory under construction outside Gothenburg has drawn a dozen suppliers to the region and will eventually employ three thousand workers. Officials call it the largest foreign investment in a generation. The owners chose the site for its port and its cheap renewable energy, and want a shorter supply chain for electric cars. Critics question the size of the public subsidy, noting that the raw materials will still be imported and that global demand has recently weakened.</content>
  </document>
  <document id="Manufacturers report fewer orders">
    <categories><category>economy</category></categories>
    <content>Industrial production fell by 1.3 per cent in May, the fourth decline in a row, as export orders dried up. Manufacturers are running down the stocks they built when supply chains were unreliable and buying fewer raw materials. Business confidence is at its lowest level since the last recession. Companies have so far avoided large job losses by shortening working hours, but analysts doubt that they can hold on to staff unless demand recovers before the end of the year.</content>
  </document>
  <document id="Wind farms push power prices down">
    <categories><category>economy</category></categories>
    <content>Electricity was briefly free on the wholesale market in Copenhagen on Sunday, when strong winds met low demand. Renewable energy now supplies most of the region's power and has sharply reduced imports of coal and natural gas. Low energy prices delight manufacturers but worry investors, who need steady revenue to finance new turbines at today's borrowing costs. Grid companies plan two more cables so that the surplus can be sold abroad instead of going to waste.</content>
  </document>
  <document id="Tourists bring a record summer">
    <categories><category>economy</category></categories>
    <content>Hotels along the Adriatic coast have reported their most profitable summer, with revenue up by fourteen per cent. Tourism now provides a large share of gross domestic product and offsets much of the trade deficit in goods. Retail sales also increased in Split and Zadar. The boom has a price, since holiday lets have pushed up house prices and seasonal workers can find nowhere to live. Economists advise the government to encourage investment in industries that operate all year.</content>
  </document>
  <document id="Oil producers trim investment">
    <categories><category>economy</category></categories>
    <content>Falling oil prices have prompted producers in the North Sea to postpone several projects and reduce their dividends. Crude oil has lost a fifth of its value since January because of rising supply and slower economic growth in Asia. Share prices in the industry dropped again yesterday, dragging the stock market lower. Contractors in Aberdeen are competing for work in renewable energy instead, although profit margins there are thinner and payment delays put a strain on cash flow.</content>
  </document>
  <document id="Online sellers squeeze the high street">
    <categories><category>economy</category></categories>
    <content>Retail sales rose by two per cent in December, but nearly all of the increase went to online sellers, many of them shipping directly from abroad. Shops cut prices early to defend their market share, sacrificing profit margins in the most important month of the year. Small businesses complain that cheap parcels escape the tariffs they must pay on imports. The finance ministry is considering a handling fee, which consumer groups say would add to the cost of living.</content>
  </document>
  <document id="Late header settles the derby">
    <categories><category>sport</category></categories>
    <content>A header in the last minute of stoppage time gave the home side a 2-1 win in a bad-tempered derby in Glasgow on Saturday. The visitors had taken the lead in the first half and defended well until their captain was shown a red card. The equaliser came from the resulting free kick. Victory lifts the team to the top of the league, and the head coach said it was the loudest match he could remember in twenty seasons.</content>
  </document>
  <document id="Goalkeeper wins the cup final">
    <categories><category>sport</category></categories>
    <content>A reserve goalkeeper who had played only three games all season saved twice in a penalty shootout to win the cup final in Lisbon. The match had finished goalless after extra time, with both teams hitting the post in the second half. She was told that she would start only an hour before kick-off, when the first choice injured a finger. Thousands of fans waited at the stadium until midnight to see the players carry the trophy around the pitch.</content>
  </document>
  <document id="Club dismisses its coach">
    <categories><category>sport</category></categories>
    <content>The league's bottom club has dismissed its head coach after a run of eight matches without a win. Sunday's 4-0 defeat, in which the team conceded three goals in the first half, proved to be the last straw. Supporters had left the stadium long before the final whistle. The youth coach will take charge until the end of the season and has ten games in which to avoid relegation. His first training session was held behind closed doors.</content>
  </document>
  <document id="Amateurs knock out the champions">
    <categories><category>sport</category></categories>
    <content>A team of teachers, plumbers and students knocked the defending champions out of the cup on a muddy pitch near Lyon. The only goal of the game came from a free kick early in the second half, and the amateurs spent the remaining forty minutes in their own penalty area. Their goalkeeper made eleven saves. At the final whistle fans poured over the fence, while the beaten coach admitted that resting seven players had been a serious mistake.</content>
  </document>
  <document id="Striker out for the season">
    <categories><category>sport</category></categories>
    <content>The league's top scorer will miss the rest of the season with a knee injury, her club confirmed on Monday. The striker fell awkwardly during a training session and will have surgery this week. She had scored nineteen goals in sixteen matches and was expected to captain the national team in the summer. The head coach said a crowded calendar was leaving players too little time to recover, and that the club would look for cover when the transfer window opens.</content>
  </document>
  <document id="Draw is enough to qualify">
    <categories><category>sport</category></categories>
    <content>The national team reached the tournament finals with a nervous 1-1 draw in Vienna last night. Needing only a point, they fell behind to a deflected shot and did not equalise until a substitute scored midway through the second half. The hosts had a goal disallowed for offside in stoppage time. After the match the players danced in front of three thousand travelling fans. The coach conceded that the defence must improve if the side is to survive the group stage.</content>
  </document>
  <document id="Referee's screen causes anger">
    <categories><category>sport</category></categories>
    <content>A penalty awarded after a six-minute video review decided Sunday's game in Seville and reopened the argument about technology in football. The referee had seen nothing wrong when the ball struck a defender inside the penalty area. He changed his mind at the screen, then showed a red card to the protesting goalkeeper. Fans in the stadium were told nothing. The league has promised that from next season officials will explain their decisions to the crowd during the match.</content>
  </document>
  <document id="Teenager scores three on debut">
    <categories><category>sport</category></categories>
    <content>A seventeen-year-old winger scored a hat trick in his first league match as the home side won 5-2 in Rotterdam. He joined the club at the age of eight and was a ball boy only last season. His third goal, a curling shot from outside the penalty area, was applauded by both sets of supporters. The head coach took him off before the final whistle and later asked fans to be patient, adding that the player had school in the morning.</content>
  </document>
  <document id="Promotion after thirty years">
    <categories><category>sport</category></categories>
    <content>A fishing town's football club will play in the top division for the first time in thirty years after winning the play-off 3-2 in extra time. The team trailed by two goals early in the second half before their veteran striker, the top scorer in the club's history, struck twice. A defender headed the winner. Almost half the town had travelled to the game. The stadium must now be given floodlights and two thousand more seats before the new season.</content>
  </document>
  <document id="Record crowd for women's match">
    <categories><category>sport</category></categories>
    <content>More than sixty thousand fans watched the top two teams in the women's league share four goals in Manchester. The defending champions dominated the first half, but the home side changed formation at the break and levelled with a free kick ten minutes from time. The draw leaves a single point between them with three games to play. Both coaches said that the size of the crowd should persuade clubs to open their main stadiums for every match next season.</content>
  </document>
  <document id="Quiet end to the transfer window">
    <categories><category>sport</category></categories>
    <content>The transfer window closed on Friday with few of the expected signings, as clubs chose to borrow players or promote them from their youth teams. The defending champions added only a reserve goalkeeper. Their nearest rivals failed to find a striker, although they have scored just twice in five matches. One head coach said he was relieved that the squad could think about football again. The season resumes on Saturday with a game between two sides threatened by relegation.</content>
  </document>
  <document id="Snow halts league game">
    <categories><category>sport</category></categories>
    <content>Heavy snow forced the referee to abandon a league game in Bergen after an hour, with the visitors leading by one goal. Ground staff had cleared the lines twice during the first half, and an orange ball was brought out, but players could no longer keep their feet. The away coach wanted the result to stand. Instead the match will be replayed at the end of the season, and the club will provide free buses for supporters who make the trip again.</content>
  </document>
  <document id="Holders go out in the group stage">
    <categories><category>sport</category></categories>
    <content>The defending champions are out of the tournament after losing 2-0 in their last match of the group stage. An ageing team kept the ball for long spells without troubling the goalkeeper and was caught twice on the break in the second half. A red card in stoppage time completed a miserable evening in Naples. The captain, who has played more than a hundred games for the national team, said afterwards that it was time for younger players to take over.</content>
  </document>
  <document id="Semi-final goes to penalties">
    <categories><category>sport</category></categories>
    <content>It took twenty-two kicks to separate the teams in last night's cup semi-final in Porto. The home side thought they had won the game in extra time, only for a defender to turn a harmless cross into his own goal. In the penalty shootout every outfield player scored, leaving the goalkeepers to face each other. The visitors' keeper found the net and then made the decisive save. His club will play in the cup final for the first time.</content>
  </document>
  <document id="Sprinter takes gold by a whisker">
    <categories><category>sport</category></categories>
    <content>The women's 200 metres at the national championships was decided by three thousandths of a second on Saturday. The youngest runner in the race came off the bend in fourth place, then caught the favourite on the finish line to take the gold medal. Her time was a personal best and qualifies her for the world championships. Both athletes stared at the scoreboard for a full minute before the result appeared. They share a coach and train together in Birmingham.</content>
  </document>
  <document id="Marathon record falls in Berlin">
    <categories><category>sport</category></categories>
    <content>Cool air and a flat course helped a former track runner break the world record at a marathon in Berlin on Sunday. He stayed behind the pacemakers for thirty kilometres, ran the rest of the race alone and crossed the finish line eleven seconds inside the old mark. The runner in second place also set a personal best. Afterwards the winner thanked his coach for a winter of training at altitude and said he wanted nothing except a long bath.</content>
  </document>
  <document id="Relay swimmers surprise themselves">
    <categories><category>sport</category></categories>
    <content>Four swimmers who had never raced together won the gold medal in the freestyle relay at the world championships. The team qualified slowest and started in an outside lane, where the favourites could not see them. Their last swimmer turned in third place and produced the fastest length of the night to touch first. The time was a national record and only half a second outside the world record. Australia took the silver medal after leading for most of the race.</content>
  </document>
  <document id="Climber seizes the race lead">
    <categories><category>sport</category></categories>
    <content>A young climber attacked six kilometres from the summit to win the hardest mountain stage of the race and take the overall lead. The defending champion, left without team mates after a crash in the valley, lost almost two minutes. Riders crossed the finish line above Grenoble in sleet, several too cold to unfasten their helmets. Only Saturday's time trial can change the order now, and the new leader admits that racing against the clock is his weakness.</content>
  </document>
  <document id="High jumper returns with silver">
    <categories><category>sport</category></categories>
    <content>Two years after a knee injury that doctors thought would end her career, a high jumper has won a silver medal at the indoor championships in Prague. She cleared every height at the first attempt up to 1.97 metres, equalling her personal best. The gold medal went to the defending champion, who then failed three times at a national record. Other athletes lined up to embrace the runner-up. Her next goal is a place at the Olympic Games.</content>
  </document>
  <document id="Rowers win in rough water">
    <categories><category>sport</category></categories>
    <content>The women's four won a gold medal in Lucerne after a race that was twice delayed by wind. They were last at five hundred metres, kept their rhythm while other crews struck the waves, and took the lead within sight of the finish line. The men's pair added a bronze medal an hour later. The coach said that training all winter on an exposed lake had finally paid off. Both boats have now qualified for the Olympic Games.</content>
  </document>
  <document id="Runner banned after failed test">
    <categories><category>sport</category></categories>
    <content>A distance runner has been banned for four years and stripped of a bronze medal after failing a drug test at the world championships. Her national record over ten thousand metres will also be erased. She blamed a contaminated supplement, but the panel found no evidence for the claim. The athlete who finished fourth in the race will receive the medal by post. She said she was pleased, although nobody could give her back the lap of honour.</content>
  </document>
  <document id="Skier wins from the back">
    <categories><category>sport</category></categories>
    <content>Starting forty-first on a rutted course, an unknown skier won the downhill near Innsbruck by four hundredths of a second. The leader had already given interviews and was waiting to receive the gold medal when the sun came out and the track grew faster. The winner had never before finished a race in the top twenty. He crossed the finish line, looked at his time and assumed the clock was broken. He now joins the national team for the world championships.</content>
  </document>
  <document id="Wheelchair racer breaks own record">
    <categories><category>sport</category></categories>
    <content>A wheelchair racer lowered her own world record for the 800 metres at a meeting in Zurich on Thursday evening. She led from the gun, completed the first lap in under fifty seconds and reached the finish line twenty metres clear. Three athletes behind her set a personal best. The champion, who already owns five gold medals, credited a lighter chair and a new coach. She plans to move up to the marathon at the end of the season.</content>
  </document>
  <document id="Heat forces an early start">
    <categories><category>sport</category></categories>
    <content>Organisers of the world championships have moved the marathon and the race walks to five in the morning because of extreme heat. Nine runners collapsed during a test event on the same course last year. Athletes will be offered ice every two kilometres, and doctors will wait at the finish line with cold baths. Coaches welcomed the change but said nobody should expect a world record. Several teams have been preparing by holding training sessions in heated tents.</content>
  </document>
  <document id="Cyclist wins against the clock">
    <categories><category>sport</category></categories>
    <content>A track specialist won the national time trial title on Wednesday, covering forty kilometres of flat road near Ghent in just over forty-six minutes. She was in second place at the halfway point but gained time into the wind on the way home. The defending champion suffered a puncture and had to settle for the bronze medal. The winner, who once held a junior world record, hopes the result will earn her selection as a road rider for the Olympic Games.</content>
  </document>
  <document id="Veteran swimmer says goodbye">
    <categories><category>sport</category></categories>
    <content>The country's most successful swimmer ended his career on Sunday with a silver medal in the 100 metres backstroke. He led the race at the turn and was passed in the last strokes by a teenager who once queued for his autograph. In fifteen seasons he won three gold medals at the Olympic Games and twice broke the world record. He intends to coach children at his first club, though never, he said, at six in the morning.</content>
  </document>
  <document id="Qualifier beats the top seed">
    <categories><category>sport</category></categories>
    <content>A qualifier ranked outside the first two hundred beat the top seed in straight sets at the tennis tournament in Rome. She broke serve in the opening game, won the first set in half an hour and never allowed the favourite to settle. Nerves showed only at the end, when she served a double fault on her first match point. The victory takes her into the third round and guarantees more prize money than she earned in the whole of last season.</content>
  </document>
  <document id="Five-hour final ends after midnight">
    <categories><category>sport</category></categories>
    <content>The men's final in Melbourne lasted more than five hours and ended with both players barely able to walk. The defending champion lost the first set and the second, saved a match point in the fourth and finally broke serve in the twelfth game of the fifth. It is his third grand slam title. Hardly anyone in the crowd had left. His opponent, a beaten finalist for the second time, said that he had never played better tennis or felt worse.</content>
  </document>
  <document id="Injury ends title defence">
    <categories><category>sport</category></categories>
    <content>The top seed withdrew from her quarter-final on Wednesday with a wrist injury, having lost the first set and called twice for the trainer. She had won her previous three matches in straight sets. The player said the pain began on the practice court and that she would not risk missing the next grand slam tournament, which starts in a fortnight. Her opponent, who reaches a semi-final for the first time, said it was no way to win a match.</content>
  </document>
  <document id="Sisters take the doubles trophy">
    <categories><category>sport</category></categories>
    <content>Two sisters who entered the tournament only because another pair withdrew have won the doubles title in Montreal. They dropped the first set of the final, took the second in a tie-break and sealed victory with a lob on their third match point. The pair learned tennis on a public court and are still coached by their mother. The win earns them a place at the next grand slam, and the prize money will pay for a season of travel.</content>
  </document>
  <document id="Rain delays the tennis">
    <categories><category>sport</category></categories>
    <content>Only four matches were completed on a wet second day of the tennis tournament in Hamburg. The top seed hurried through in straight sets between showers, losing just three games, but most players spent the afternoon playing cards. One contest was suspended at match point, to the loud dismay of the crowd. The referee said some competitors would have to play twice on Thursday if the first round is to be finished. The clay courts have no roof or floodlights.</content>
  </document>
  <document id="Players seek a shorter season">
    <categories><category>sport</category></categories>
    <content>Leading tennis players have asked for a shorter season after a year in which a third of them missed a grand slam through injury. Their letter complains of matches that finish at three in the morning and of balls that change from one tournament to the next. It also calls for more prize money in the first round, where many competitors fail to cover their costs. Organisers have agreed to talks, but no event has volunteered to give up its week.</content>
  </document>
  <document id="Last shot wins basketball title">
    <categories><category>sport</category></categories>
    <content>A three-point shot on the buzzer won the deciding game of the basketball final in Belgrade by 81 points to 80. The home side had trailed by seventeen in the second half and lost their top scorer to a fifth foul. The winning basket came from a guard who had missed his previous six attempts. His head coach confessed that the play had been drawn up for somebody else. It is the club's first league title in eleven seasons.</content>
  </document>
  <document id="Defence carries team to play-offs">
    <categories><category>sport</category></categories>
    <content>The lowest-scoring team in the basketball league has reached the play-offs by winning nine games in a row. On Tuesday in Athens they held the defending champions to nineteen points in the first half and collected twice as many rebounds. The head coach devotes most of every training session to defence and says players who dislike it may watch from the bench. Their captain, back from a knee injury, blocked five shots and was cheered off the court.</content>
  </document>
  <document id="Handball side wins in extra time">
    <categories><category>sport</category></categories>
    <content>The national team beat the hosts 31-29 after extra time to reach the final of the handball tournament in Cologne. They were four goals down with six minutes left when the coach replaced his goalkeeper with a seventh attacker. The gamble silenced a crowd of nineteen thousand. Victory guarantees at least a silver medal and a place at the Olympic Games. The players have one day to recover before a match against the only side that beat them in the group stage.</content>
  </document>
  <document id="Rugby visitors hold on">
    <categories><category>sport</category></categories>
    <content>Fourteen men held out for half an hour to win a rugby match in Cardiff by two points. The visitors scored three tries in the first half and seemed safe until a forward received a red card for a high tackle. The home side then camped on their line, but a penalty that would have won the game drifted wide just before the final whistle. The winning captain said his players were too tired to lift the trophy.</content>
  </document>
  <document id="Volleyball champions recover">
    <categories><category>sport</category></categories>
    <content>The defending champions came from two sets down to win their opening match of the volleyball season in Bologna. They made eleven serving errors in the first set and faced a match point in the third before a substitute turned the game with a run of blocks. The head coach blamed the slow start on a summer in which six players were away with the national team. The newly promoted visitors left the court with one point and a standing ovation.</content>
  </document>
  <document id="Junior champion turns professional">
    <categories><category>sport</category></categories>
    <content>A sixteen-year-old who won two junior grand slam titles has made a winning start to her professional tennis career. Playing on an outside court in Auckland, she beat an opponent twice her age in straight sets and did not lose a service game. She faces the top seed in the next round. Her coach intends to limit her to twelve tournaments this season, saying that too many young players are worn out by injury before they have finished growing.</content>
  </document>
  <document id="Water vapour found on a distant planet">
    <categories><category>science</category></categories>
    <content>Astronomers using a space telescope have detected water vapour in the atmosphere of a planet about ninety light years from Earth. The planet is twice the size of our own and orbits a cool red star every three weeks. Researchers measured how starlight changed as it passed through the thin shell of gas. The findings do not show that the planet has oceans, let alone life, but scientists say it is among the best places to look outside the solar system.</content>
  </document>
  <document id="Black hole tears a star apart">
    <categories><category>science</category></categories>
    <content>A flash first mistaken for a supernova was in fact a star being torn apart by a black hole, according to a new study. Telescopes in Chile followed the fading light for two years as the debris settled into a hot disc. The black hole lies in a small galaxy and has a mass a million times that of the Sun. Astronomers hope that such events will reveal how quiet black holes, which are otherwise invisible, grew in the early universe.</content>
  </document>
  <document id="Probe brings back asteroid dust">
    <categories><category>science</category></categories>
    <content>A capsule carrying dust from an asteroid has landed in the Australian desert after a six-year mission. Scientists in protective suits sealed it in nitrogen and flew it to a laboratory the same day. The samples have hardly changed since the birth of the solar system and may show how water reached the young Earth. The space agency will keep most of the material untouched for future researchers. The spacecraft itself has enough fuel to visit a second asteroid.</content>
  </document>
  <document id="Dark matter search draws a blank">
    <categories><category>science</category></categories>
    <content>An experiment buried in a mine beneath the Alps has found no trace of dark matter after three years of listening. Physicists watched a tank of liquid xenon for the faint flashes that passing particles should produce. The result rules out several popular theories, although astronomers remain sure that something unseen holds galaxies together. The research team is now designing a detector ten times larger. If that also sees nothing, scientists say, they may need a different idea of gravity.</content>
  </document>
  <document id="Radar hints at ice on Mars">
    <categories><category>science</category></categories>
    <content>Radar data from an orbiting spacecraft suggest that thick layers of ice lie beneath a dusty plain near the equator of Mars. Researchers believe the ice fell as snow millions of years ago, when the planet was tilted further towards the Sun. Other scientists say volcanic ash could produce a similar echo. The space agency is considering the site for a future mission, since astronauts would need water. Only drilling below the surface is likely to settle the question.</content>
  </document>
  <document id="Ancient galaxies look too bright">
    <categories><category>science</category></categories>
    <content>Six galaxies seen by a space telescope appear far too bright for their age, astronomers reported this week. Their light set out when the universe was only a few hundred million years old, before many stars should have formed. Computer models of the early universe produce nothing like them. Some researchers suspect that gas falling into black holes is adding to the glow, while others think the first stars were unusually massive. Further observations are planned for the spring.</content>
  </document>
  <document id="Satellites streak across the sky">
    <categories><category>science</category></categories>
    <content>Trails left by satellites now spoil one in ten images taken at twilight by a large telescope in the Canary Islands, a new study has found. Astronomers can remove the streaks with software, but faint objects behind them are lost, including asteroids that pass close to Earth. The number of spacecraft in low orbit is expected to increase fivefold within a decade. Scientists are asking operators to use darker paint and want space agencies to agree on limits for brightness.</content>
  </document>
  <document id="Lander survives the lunar night">
    <categories><category>science</category></categories>
    <content>A small lander has surprised its engineers by waking up after two weeks of darkness near the south pole of the Moon. The spacecraft had no heater and was not designed to survive such temperatures. When sunlight reached its solar panels, it resumed sending data on the soil and on faint tremors below the surface. The space agency has extended the mission by a month. Researchers will use the time to search a nearby crater for signs of ice.</content>
  </document>
  <document id="Map shows the Milky Way's past">
    <categories><category>science</category></categories>
    <content>The most detailed map yet of the Milky Way shows that our galaxy swallowed a smaller neighbour about eight billion years ago. Astronomers measured the motion of millions of stars and found a stream travelling in the wrong direction, some of it only a few thousand light years from the solar system. The shape of the stream also gives researchers a way to weigh the dark matter around it. All the data have been made public for other scientists to explore.</content>
  </document>
  <document id="Solar storm lights up the north">
    <categories><category>science</category></categories>
    <content>A cloud of charged particles from the Sun struck the Earth's magnetic field on Friday, producing auroras as far south as Milan. Scientists had a day's warning from a spacecraft that watches the star continuously. Several satellites were switched to a safe mode, and astronauts sheltered in the best shielded part of the space station. Researchers said the data would improve computer models of such storms, which can damage power lines. Solar activity is expected to rise for another year.</content>
  </document>
  <document id="Radio signal repeats every hour">
    <categories><category>science</category></categories>
    <content>A radio telescope in South Africa has picked up a signal that repeats every fifty-four minutes from a source within the Milky Way. The object is about fifteen thousand light years away and was discovered by a student checking old data. Astronomers think it may be a dead star with an intense magnetic field, though none is known to spin so slowly. The research team has ruled out a black hole and has requested time on a space telescope.</content>
  </document>
  <document id="Icy moon may hide an ocean">
    <categories><category>science</category></categories>
    <content>A slight wobble in the orbit of a small moon of Saturn points to an ocean beneath its frozen crust, according to a study published on Wednesday. Researchers compared old spacecraft images with computer models of the interior and found that solid ice could not explain the motion. The water may be only ten million years old. Scientists say the findings increase the number of places in the solar system where life might exist, and strengthen the case for a new mission.</content>
  </document>
  <document id="Glacier retreats faster than expected">
    <categories><category>science</category></categories>
    <content>A glacier in western Greenland is losing ice twice as fast as it did twenty years ago, scientists have found. Instruments lowered through boreholes showed warm sea water reaching far beneath the ice sheet at every high tide. Most computer models leave this process out, so they may underestimate the rise in sea level caused by climate change. The research team will return next summer with a robot submarine to measure the temperature and map the channels from below.</content>
  </document>
  <document id="Heat bleaches coral reefs">
    <categories><category>science</category></categories>
    <content>Two thirds of the coral reefs surveyed in the western Indian Ocean turned white during this year's marine heatwave. Corals expel the algae that feed them when the water temperature stays high for weeks. Researchers found that a few species in murky lagoons survived well, and are breeding them in the laboratory. Such work can only buy time, the scientists said, because climate change is shortening the gaps between heatwaves and a damaged reef needs a decade to recover.</content>
  </document>
  <document id="Restored bogs store carbon again">
    <categories><category>science</category></categories>
    <content>Drained peat bogs begin to absorb carbon dioxide within ten years of being flooded again, a new study in Finland shows. Researchers measured the gases above thirty sites in every season. The wet ground released some methane at first, but total greenhouse gas emissions soon fell well below those of drained land. Rare species of dragonfly and wading bird also returned. The findings suggest that restoring bogs is one of the cheapest ways to slow climate change.</content>
  </document>
  <document id="Birds arrive too late for spring">
    <categories><category>science</category></categories>
    <content>Migrating songbirds are reaching the forests of Sweden after the caterpillars they depend on have gone, according to forty years of data gathered by volunteers. Rising temperatures have brought spring forward by two weeks, while the birds, which winter in Africa, have advanced their journey by only five days. Scientists found the steepest population decline in species that travel furthest. The study adds to evidence that climate change can break up food chains even where the habitat looks healthy.</content>
  </document>
  <document id="Ice core holds a million years">
    <categories><category>science</category></categories>
    <content>Scientists in Antarctica have drilled an ice core nearly three kilometres long that preserves more than a million years of climate history. Bubbles trapped in the ice sheet hold samples of the ancient atmosphere, from which the level of carbon dioxide can be measured directly. Researchers want to know why ice ages once became longer and more severe. The core will travel to Europe in a refrigerated ship, and analysis in the laboratory is expected to take five years.</content>
  </document>
  <document id="New species found in the deep sea">
    <categories><category>science</category></categories>
    <content>An expedition to underwater mountains off Chile has discovered about sixty species that appear to be new to science. A robot filmed sponges, pale lobsters and a fish that walks on its fins, three kilometres below the surface. Researchers collected samples for genetic analysis and were dismayed to find plastic at every site. Animals in the deep sea grow very slowly, and the scientists say that the habitat should be protected before trawling or mining reaches this part of the ocean.</content>
  </document>
  <document id="City trees cool the streets">
    <categories><category>science</category></categories>
    <content>Streets shaded by mature trees were up to six degrees cooler than bare ones during last summer's heatwave in Seville, researchers report. The team fixed temperature sensors to buses and gathered two million readings. Species with broad leaves gave the most relief but suffered badly in drought. Poorer districts had the fewest trees and the most hospital admissions. As climate change makes extreme heat more common, the authors of the study argue, planting should be treated as a matter of public health.</content>
  </document>
  <document id="Emissions reach a plateau">
    <categories><category>science</category></categories>
    <content>Global greenhouse gas emissions barely increased last year, according to an estimate by an international research team. The burning of fossil fuels declined in Europe and grew more slowly in Asia as solar panels spread. However, the amount of carbon dioxide in the atmosphere continued to rise, partly because drought and fire weakened the forests that absorb it. Scientists stressed that a plateau will not halt climate change, and that temperatures will keep climbing until emissions fall close to zero.</content>
  </document>
  <document id="Salt marshes keep pace with the sea">
    <categories><category>science</category></categories>
    <content>Salt marshes can build themselves up as fast as the sea level rises, provided that rivers bring them enough mud, a study of the Wadden Sea has found. Researchers dated layers of sediment from two hundred samples. Marshes trapped behind dams were drowning, while the others protected the coast from storms and locked away carbon dioxide. The scientists warn that even healthy habitat will be overwhelmed if greenhouse gas emissions stay high and the ice sheets melt more quickly.</content>
  </document>
  <document id="Wild bees thrive beside flower strips">
    <categories><category>science</category></categories>
    <content>Sowing wild flowers along the edges of fields tripled the number of bees on farms in Bavaria, a five-year experiment has shown. Scientists counted more than a hundred species, including several thought to have vanished from the region. Nearby orchards produced more fruit. The benefit disappeared where pesticides drifted on to the strips, and researchers found traces of the chemicals in most pollen samples. They say insect populations need connected habitat if they are to move north in response to climate change.</content>
  </document>
  <document id="Thawing ground releases methane">
    <categories><category>science</category></categories>
    <content>Frozen soil in northern Canada is thawing to a greater depth each summer and releasing methane, a powerful greenhouse gas. Researchers flew instruments over the Mackenzie delta and traced most of the emissions to the edges of new lakes, where bacteria feed on ancient plants. The quantity is still small beside that from fossil fuels. Scientists are concerned because the process feeds itself as temperatures increase, and few of the computer models used to predict climate change take it into account.</content>
  </document>
  <document id="Whales return to old waters">
    <categories><category>science</category></categories>
    <content>Underwater microphones have recorded blue whales all year round near South Georgia, where hunting almost wiped out the species a century ago. Scientists trained software to pick out their calls from thirty thousand hours of data. The population seems to be growing steadily. Its future depends on krill, which breed under sea ice and are moving south as the ocean warms. The research team will next attach satellite tags to learn where the animals go in the deep sea to feed.</content>
  </document>
  <document id="Malaria vaccine passes a large trial">
    <categories><category>science</category></categories>
    <content>A new vaccine prevented three quarters of malaria cases in a clinical trial involving five thousand young children, researchers announced on Monday. It trains the immune system to attack the parasite before it reaches the liver. Side effects were mostly limited to fever and a sore arm. Protection faded after a year but was restored by a further dose. Public health experts said the vaccine should be used alongside bed nets, since neither can stop the disease alone.</content>
  </document>
  <document id="Blood test spots cancer early">
    <categories><category>science</category></categories>
    <content>An experimental blood test can detect fragments of DNA shed by cancer cells up to two years before symptoms appear, a new study suggests. Scientists in Cambridge analysed stored samples from patients who later developed the disease. The test found most tumours of the pancreas but missed many in the breast, and it raised some false alarms. Doctors said that a large clinical trial must show that earlier treatment saves lives before the method is offered to healthy people.</content>
  </document>
  <document id="Soil yields a new antibiotic">
    <categories><category>science</category></categories>
    <content>A compound made by soil bacteria kills several microbes that no longer respond to existing drugs, researchers in Leiden have discovered. It cured infections in mice without obvious side effects, and the bacteria failed to develop resistance during months of experiments in the laboratory. Antibiotic resistance is a growing threat to public health, and few new medicines are on the way. The scientists cautioned that clinical trials in patients are at least three years off and that most promising compounds fail.</content>
  </document>
  <document id="Gene therapy restores hearing">
    <categories><category>science</category></categories>
    <content>Five children who were born deaf can hear speech after receiving gene therapy, doctors have reported. The treatment uses a harmless virus to carry a working gene into the cells of the inner ear. A sixth patient did not improve, possibly because her immune system attacked the virus. No serious side effects were seen in the clinical trial. The mutation involved is rare, but researchers believe that the same approach could be adapted to more common genetic causes of deafness.</content>
  </document>
  <document id="Short sleep linked to heart disease">
    <categories><category>science</category></categories>
    <content>Adults who regularly sleep for less than six hours have a higher risk of heart disease, according to a study that followed ninety thousand people for a decade. Volunteers wore sensors on their wrists instead of filling in diaries. Short sleepers had higher blood pressure and more inflammation, even after researchers allowed for diet and smoking. The findings cannot prove cause and effect, so the scientists are planning an experiment to test whether an extra hour in bed helps patients.</content>
  </document>
  <document id="Stem cells repair damaged hearts">
    <categories><category>science</category></categories>
    <content>Patches of muscle grown from stem cells have strengthened the hearts of a small group of seriously ill patients. Surgeons stitched the tissue over scars left by heart attacks, and scans six months later showed that it was beating in time. The patients must take drugs to suppress the immune system, which increases the risk of infection. Researchers called the results encouraging but preliminary. A larger clinical trial will compare the treatment with standard care for advanced heart disease.</content>
  </document>
  <document id="Gut bacteria affect cancer treatment">
    <categories><category>science</category></categories>
    <content>The bacteria living in a patient's gut may decide whether a cancer drug works, scientists in Paris have found. People with a wide variety of species responded better to a treatment that turns the immune system against cancer cells. When researchers transferred their microbes to mice, tumours in the animals shrank too. Patients who had recently taken antibiotics did worst. The study has prompted a clinical trial of a diet rich in fibre, which has few side effects and costs little.</content>
  </document>
  <document id="Implant turns thought into speech">
    <categories><category>science</category></categories>
    <content>A woman paralysed by a stroke has held a conversation using an implant that reads signals from her brain. Software trained over several weeks converts the activity of nerve cells into words, at about half the speed of ordinary speech. It gets one word in ten wrong. The research team said the device must become wireless before patients can use it outside the laboratory. Scientists also need to learn how long the electrodes last before scar tissue weakens the signal.</content>
  </document>
  <document id="Sewage gives warning of outbreaks">
    <categories><category>science</category></categories>
    <content>Testing sewage can reveal an outbreak of influenza ten days before patients begin to fill hospitals, a new study in Zurich shows. Researchers measured genetic material from the virus in daily samples from six treatment works. The method is cheap and includes people who never see a doctor. Public health officials used the data last winter to bring forward a vaccine campaign in care homes. The scientists now hope to track measles and antibiotic resistance in the same way.</content>
  </document>
  <document id="Less salt lowers blood pressure">
    <categories><category>science</category></categories>
    <content>Replacing ordinary salt with a mixture containing potassium lowered blood pressure and prevented one stroke in eight, a trial in six hundred villages has found. Most participants could not taste the difference. Researchers saw no increase in side effects, although patients with kidney disease were excluded from the study. Because the substitute is so cheap, scientists say it could do more for public health than many new drugs, especially in regions where heart disease is common and doctors are scarce.</content>
  </document>
  <document id="Tiny organs replace some animal tests">
    <categories><category>science</category></categories>
    <content>Clusters of liver tissue grown from stem cells predicted the side effects of drugs more accurately than experiments on rats, according to a study published this week. Scientists exposed the clusters, each smaller than a grain of rice, to eighty compounds whose effects on patients were already known. The cells identified nearly all the harmful ones. Researchers say the method could make clinical trials safer, though it cannot yet imitate the immune system or the flow of blood between organs.</content>
  </document>
  <document id="Protein signals dementia years ahead">
    <categories><category>science</category></categories>
    <content>A protein that leaks from damaged nerve cells can signal dementia long before memory begins to fail, researchers in Lund report. In a study of twelve hundred older adults, a simple blood test was as accurate as an expensive brain scan. That could help doctors choose patients for clinical trials of drugs that slow the disease. Scientists advised against testing people without symptoms while treatment remains limited. Controlling blood pressure is still among the best ways to reduce the risk.</content>
  </document>
  <document id="Meteorite lands in a garden">
    <categories><category>science</category></categories>
    <content>A meteorite that fell in a garden near Ljubljana is older than the Earth and rich in carbon, scientists have confirmed. Cameras recorded the fireball from several directions, allowing astronomers to trace its orbit to the outer asteroid belt. Because the stone was collected before any rain fell, the samples are almost as clean as those returned by a space mission. Researchers have already identified amino acids in the laboratory, evidence that ingredients of life were common in the young solar system.</content>
  </document>
  <document id="Mosquitoes move north">
    <categories><category>science</category></categories>
    <content>Mosquitoes able to carry dengue have become established three hundred kilometres further north in Europe than a decade ago, researchers say. Milder winters linked to climate change allow the eggs of the species to survive. Computer models suggest that outbreaks of the disease will become regular events unless greenhouse gas emissions fall. Scientists are testing bacteria that stop the virus from multiplying inside the insects. Meanwhile, public health officials ask residents to empty buckets and flower pots after rain.</content>
  </document>
  <document id="Debut film takes the top prize">
    <categories><category>culture</category></categories>
    <content>A first feature film about a ferry pilot and her deaf father has won the top prize at a film festival in Trieste. The director shot it in nineteen days with a cast drawn mostly from her home village. The jury praised its patience and its humour, and the audience at the premiere gave it a standing ovation. The movie had no distributor when the festival opened. It will now be shown in cinemas in twelve countries next spring.</content>
  </document>
  <document id="Animated movie tops the box office">
    <categories><category>culture</category></categories>
    <content>An animated movie about a homesick octopus led the box office for a third weekend, comfortably beating two expensive sequels. Cinemas have added morning screenings to cope with the demand from families. The film was drawn largely by hand at a small studio in Galway and took six years to finish. Critics have admired its music and its refusal to explain every joke. The director says she has no plans for a second story, whatever the producers may hope.</content>
  </document>
  <document id="Space epic fails to take off">
    <categories><category>culture</category></categories>
    <content>The most expensive science fiction film of the year has had a dismal opening weekend at the box office. Critics admired the special effects but found the story impossible to follow, and audiences seem to have agreed. The movie runs for more than three hours and was rewritten twice during shooting. Its leading actor did not attend the premiere. The studio now hopes to recover some of the cost by releasing a shorter version on a streaming service before Christmas.</content>
  </document>
  <document id="Silent film found in an attic">
    <categories><category>culture</category></categories>
    <content>A silent film believed lost for a century has been discovered in an attic in Bologna and restored frame by frame. The comedy follows a waiter who is mistaken for a famous conductor. Archivists rebuilt one missing scene from photographs and the director's notes. The movie will open a summer film festival on a big screen in the main square, with a new score played by a symphony orchestra. Nobody has been able to identify the actress in the leading role.</content>
  </document>
  <document id="Neighbours rescue an old cinema">
    <categories><category>culture</category></categories>
    <content>An art deco cinema in Bristol has reopened after eight hundred neighbours bought shares to save it from demolition. Volunteers repaired the seats and will run the box office. The programme mixes new movies with classic films, and on Mondays the audience votes for what it wants to see. Tickets for the opening night sold out in an hour. The organisers believe that people who have every streaming service at home still want to laugh together in front of a big screen.</content>
  </document>
  <document id="Documentary follows the last shepherds">
    <categories><category>culture</category></categories>
    <content>A documentary that follows three shepherds through a year in the Pyrenees has become an unlikely success at the box office. The film has no narrator and almost no music. Its director lived with the families for two winters before she unpacked a camera. After winning the audience award at a film festival in Sheffield, it has played to full cinemas for nine weeks. One of its stars told reporters that he had not seen the movie because of lambing.</content>
  </document>
  <document id="Crime novel becomes a series">
    <categories><category>culture</category></categories>
    <content>A popular crime novel set in the Faroe Islands is to become a television series, with filming due to begin in March. The author refused earlier offers from movie studios because they wanted to move the story abroad. She has written the screenplay herself and changed the ending to surprise her readers. A stage actor with little screen experience will play the leading role. The six episodes will appear on a streaming service after a premiere at a film festival.</content>
  </document>
  <document id="Horror movie made for almost nothing">
    <categories><category>culture</category></categories>
    <content>A horror movie filmed in a single flat with borrowed equipment has earned two hundred times its budget at the box office. The director, a former projectionist, made the special effects from fishing line and kitchen supplies. Word spread after a midnight screening at a film festival in Toronto, where part of the audience refused to leave until the lights came on. Critics call it the most frightening film in years. Three studios are competing to produce his next screenplay.</content>
  </document>
  <document id="Actress wins first award at eighty">
    <categories><category>culture</category></categories>
    <content>An actress who spent fifty years playing neighbours, nurses and aunts has won a national film award for her first leading role. In the movie she portrays a widow who walks across Portugal to return a library book. The audience at the ceremony rose in a standing ovation before her name had been read out. She thanked the director for writing a character who is old without being wise. The drama also took the prizes for best screenplay and best music.</content>
  </document>
  <document id="Festival gives young directors a chance">
    <categories><category>culture</category></categories>
    <content>Half of the movies at this year's student film festival in Sarajevo were shot on telephones, the artistic director said on Tuesday. The programme includes ninety short films, among them a musical set in a lift and a science fiction story with cardboard special effects. Every screening is free. The winner will receive help from a producer to develop a feature film. For many of the young directors, it will be the first sight of their work on a big screen.</content>
  </document>
  <document id="Dubbing actors defend their voices">
    <categories><category>culture</category></categories>
    <content>Actors who dub foreign films are demanding that studios stop copying their voices with software. Several say they have heard themselves in a television series on which they never worked. Streaming services argue that the technique lets audiences enjoy movies in languages that would otherwise have only subtitles. Directors have largely sided with the performers, saying that a scene depends on timing and breath. The campaign will be launched with a live reading on the opening night of a film festival in Madrid.</content>
  </document>
  <document id="Sequel outshines the original">
    <categories><category>culture</category></categories>
    <content>Twenty years after a modest comedy about a village brass band, its sequel has arrived to better reviews than the first film ever received. The whole cast has returned, and the screenplay makes gentle use of their age. Critics singled out a funeral scene played entirely without words. The movie took more at the box office in its opening weekend than the original did in a year. Its soundtrack, recorded by amateur musicians in Yorkshire, has entered the album charts.</content>
  </document>
  <document id="Orchestra opens its new hall">
    <categories><category>culture</category></categories>
    <content>The city's symphony orchestra gave the first performance in its new concert hall on Friday, four years later than planned. The evening began with the world premiere of a piece for bells and strings by a local composer. Critics agreed that the sound is warm and so clear that every cough can be heard. The conductor brought the builders on stage to share the standing ovation. Tickets for the rest of the month's concerts have already sold out.</content>
  </document>
  <document id="Opera staged in a shipyard">
    <categories><category>culture</category></categories>
    <content>While its opera house is being repaired, a company in Gdansk has moved its new production into a disused shipyard. The singers arrive by crane, the chorus stands on scaffolding and the audience is given blankets. The artistic director feared that regular visitors would stay away, but every performance has sold out, and half of those attending have never seen an opera before. On the opening night the orchestra had to compete with rain on the roof and a nesting gull.</content>
  </document>
  <document id="Folk singer's album is a surprise hit">
    <categories><category>culture</category></categories>
    <content>A debut album of folk songs recorded in a kitchen on the Isle of Skye has reached the top of the charts. The singer learned most of the music from tapes left by her grandmother and accompanies herself on a harmonium. One song became popular after it was used in a television series. She had booked a tour of village halls, which sold out within minutes, and has now added a concert with a symphony orchestra in Edinburgh.</content>
  </document>
  <document id="Small venues fall silent">
    <categories><category>culture</category></categories>
    <content>One in six small venues for live music has closed in the past two years, according to a survey of promoters in London. Owners blame rents and complaints about noise from new flats. Musicians say that such rooms are where a band learns to hold an audience, long before it records a debut album or plays at a music festival. Campaigners want a small charge on tickets for arena concerts, with the money used to support young artists on tour.</content>
  </document>
  <document id="Jazz festival takes to the streets">
    <categories><category>culture</category></categories>
    <content>A jazz festival in Ljubljana abandoned its main stage this year and scattered sixty concerts among courtyards, bridges and trams. The artistic director said she wanted people to stumble upon live music on their way home. Audiences doubled. The highlight was a performance by a ninety-year-old pianist and a drummer young enough to be his great-granddaughter, who had met only that morning. A recording will be released as an album, complete with church bells and a barking dog.</content>
  </document>
  <document id="Lost quartet receives its premiere">
    <categories><category>culture</category></categories>
    <content>A string quartet found among the papers of a forgotten composer received its world premiere in Vienna on Sunday, ninety years after she wrote it. A librarian noticed the score inside a folder of piano exercises. The musicians described the piece as restless, witty and extremely hard to play. The audience in the small concert hall demanded the slow movement again. Scholars of classical music are now searching the archive for a symphony that is mentioned in her letters.</content>
  </document>
  <document id="Ballet returns to a full house">
    <categories><category>culture</category></categories>
    <content>A new ballet about a flooded town drew a standing ovation at the opera house in Copenhagen last night. Thirty dancers perform on a stage covered with shallow water, to a score that mixes classical music with recordings of storms. The choreographer developed the production from interviews with people who had lost their homes. Critics found the second act too long but called the closing duet unforgettable. The company will take the performance on tour in the autumn, along with its pumps.</content>
  </document>
  <document id="Band reunites for one summer">
    <categories><category>culture</category></categories>
    <content>A rock band that split up on stage twenty-five years ago will reunite for a music festival near Budapest. The singer and the guitarist, who had communicated only through lawyers, made peace at their drummer's wedding. They promise to play the whole of their debut album and no new songs. Weekend tickets sold out on the morning of the announcement. A film director will follow the rehearsals for a documentary, although the musicians have refused to commit themselves to a tour.</content>
  </document>
  <document id="Children get free instruments">
    <categories><category>culture</category></categories>
    <content>Every pupil at twelve primary schools in Naples has been lent a violin, flute or trumpet under a scheme run by a symphony orchestra. Musicians visit twice a week and teach whole classes together. On Saturday four hundred children gave their first performance in a concert hall, before an audience of anxious parents. The conductor said the aim was pleasure and that he did not mind whether they grew up to like classical music. The programme ended with songs from a movie.</content>
  </document>
  <document id="Theatre revives a banned play">
    <categories><category>culture</category></categories>
    <content>A satire that was banned after a single performance sixty years ago has returned to the same theatre in Prague. The new production seats an actor playing the censor in the front row, from where he interrupts the cast with the original objections. The artistic director found them in a state archive. On the opening night the audience included the playwright's daughter, who had never seen the play on stage. Critics say that its jokes have aged alarmingly well.</content>
  </document>
  <document id="Choirs gather by the sea">
    <categories><category>culture</category></categories>
    <content>Twelve thousand amateur singers met in Tallinn at the weekend for a music festival that ended with all the choirs sharing one stage. The programme ranged from folk songs to the world premiere of a work by a composer still at school. Rain fell throughout the final concert, but neither the performers nor the audience moved. The conductor, who needed a big screen to be seen from the back rows, called the tradition a cultural heritage that survives only by being used.</content>
  </document>
  <document id="Cleaning reveals a hidden portrait">
    <categories><category>culture</category></categories>
    <content>Restorers at an art museum in Antwerp have uncovered the portrait of a young woman beneath a dull painting of fruit. The artist seems to have reused the canvas when a customer failed to pay. Curators spent two years deciding whether to remove the upper layer and in the end left it alone. Visitors to a new exhibition can see a full-size image of the hidden face beside the still life, together with forty works of art from the permanent collection.</content>
  </document>
  <document id="Bronzes go home">
    <categories><category>culture</category></categories>
    <content>A museum in northern England will return eleven bronze sculptures to Nigeria, more than a century after soldiers took them. The trustees said that the works of art were part of another people's cultural heritage and should never have entered the permanent collection. Two will remain on loan for a new exhibition explaining their history. The empty cases are to be filled by contemporary artists from Lagos. Curators at several other galleries are examining the records of their own collections.</content>
  </document>
  <document id="First novel wins literary prize">
    <categories><category>culture</category></categories>
    <content>A night porter has won the country's leading literary prize for a first novel written at the desk of a hotel in Cork. The book tells the story of one building through the objects that guests leave behind. Nineteen publishers rejected it before a small press printed five hundred copies. The jury called the author a born storyteller with a perfect ear. He is now finishing a collection of short stories and has not yet decided whether to give up his job.</content>
  </document>
  <document id="Power station becomes a gallery">
    <categories><category>culture</category></categories>
    <content>A former power station on the Danube has opened as a museum of contemporary art. The architects kept the turbines and the soot, adding little except stairs and windows. The first exhibition brings together paintings, sculpture and video by sixty artists from the region, and a permanent collection will follow. Twenty thousand visitors came during the opening weekend. Critics loved the building but wondered whether any work of art could hold its own in a hall the size of a cathedral.</content>
  </document>
  <document id="Libraries lend more than ever">
    <categories><category>culture</category></categories>
    <content>Public libraries in Helsinki lent more books last year than at any time in their history, thanks largely to readers under twenty-five. Librarians say that recommendations shared online have created long queues for fantasy, science fiction and even Russian classics. Branches now stay open late and host evenings with authors, poets and translators. Publishers once feared that lending would hurt bookshops, but have noticed that a reader who borrows a first novel often goes on to buy the second.</content>
  </document>
  <document id="Photographs of a vanished district">
    <categories><category>culture</category></categories>
    <content>A new exhibition in Marseille shows three hundred photographs taken by a barber who recorded his street every day for forty years. His negatives were found at a flea market by a curator of contemporary art. The portraits of sailors, brides and children are almost all that remains of a district that was later demolished. Visitors are invited to write names on the gallery wall if they recognise a face. The museum will publish a book of the stories it collects.</content>
  </document>
  <document id="Translators ask for their names on covers">
    <categories><category>culture</category></categories>
    <content>Translators used a book fair in Leipzig to demand that publishers print their names on the front cover. Sales of foreign fiction have risen strongly, especially among young readers, and a major literary prize is now divided equally between author and translator. Yet many reviews still praise the style of a novel without mentioning who wrote the sentences. More than two hundred writers have signed a letter of support. Several small presses, which publish most translated poetry and short stories, agreed at once.</content>
  </document>
  <document id="Masterpiece turns out to be a fake">
    <categories><category>culture</category></categories>
    <content>A landscape that hung for seventy years in an art museum in Basel is a forgery, its curators have announced. The painting contains a white pigment that was not made until long after the artist's death. Instead of hiding it, the gallery has built a new exhibition around the discovery, mixing fakes with genuine works of art and asking visitors to tell them apart. So far the public has done slightly better than a panel of invited critics.</content>
  </document>
  <document id="Mosaic uncovered under a car park">
    <categories><category>culture</category></categories>
    <content>Builders in Split have uncovered a Roman mosaic showing dolphins, fishermen and a remarkably cross octopus. The floor belonged to a seaside villa and is almost complete. Officials responsible for cultural heritage have halted construction, and the archaeological museum wants to display the work where it lies, under glass. Residents have been allowed to watch the restorers from a viewing platform. Coins, lamps and fragments of wall painting from the site will join the permanent collection after an exhibition next summer.</content>
  </document>
  <document id="Poems appear on the trams">
    <categories><category>culture</category></categories>
    <content>Passengers in Krakow are reading poetry on their way to work, after the city replaced advertisements on its trams with verses by living writers. Each poem is illustrated by a student artist and changed monthly. Public libraries report that books by the chosen poets are constantly on loan, and one publisher has reprinted a collection that had sold only ninety copies. The project began as part of a book fair and was meant to last a fortnight, but readers petitioned to keep it.</content>
  </document>
  <document id="Murals transform a housing estate">
    <categories><category>culture</category></categories>
    <content>Twenty artists have spent the summer painting the ends of apartment blocks on an estate outside Lisbon. Residents chose the subjects, which include a local midwife and a map of the villages their families came from. Guided tours now bring visitors who would normally go no further than the galleries in the centre. A museum of contemporary art has bought the sketches for its permanent collection. The murals themselves will be left to fade, as the painters wished.</content>
  </document>
  <document id="Novelist's notebooks go on show">
    <categories><category>culture</category></categories>
    <content>The notebooks of a reclusive novelist have gone on display at a public library in Dublin, ten years after her death. They show that she rewrote the opening of her first novel thirty-one times and planned her short stories on the backs of seed packets. The exhibition also includes the letter in which the author declined a literary prize because the ceremony clashed with a dental appointment. An unfinished book found among the papers will be published in the autumn.</content>
  </document>
  <document id="Free entry fills the museums">
    <categories><category>culture</category></categories>
    <content>The number of visitors to city museums in Lyon has risen by half since charges for the permanent collections were dropped. Many people now come for twenty minutes at lunchtime to look at a single painting or sculpture, curators say. Tickets are still needed for each new exhibition, and those sales have increased too. Smaller private galleries complain that they cannot compete. The art museum has responded by lending them works and printing their addresses on the back of its guide.</content>
  </document>
  <document id="Comic book wins over the jury">
    <categories><category>culture</category></categories>
    <content>For the first time, a national literary prize has gone to a graphic novel. The book describes the author's childhood above a laundry in Brussels and took nine years to draw. Some writers objected that pictures give it an unfair advantage, but the jury said no other story had moved them as much. Readers queued for three hours to meet the artist at a book fair on Sunday. The original pages will be shown in a gallery, and an animated film is planned.</content>
  </document>
  <document id="Puppet theatre seeks apprentices">
    <categories><category>culture</category></categories>
    <content>The last family puppet theatre in a quarter of Palermo is looking for apprentices, since none of the owner's children wishes to take over. The craft is protected as cultural heritage, and a performer must carve the figures, paint the scenery and know dozens of stories by heart. A museum has offered to buy the collection, but the family would rather see it on stage. After a short film about their search appeared online, every performance until winter sold out.</content>
  </document>
</set>
