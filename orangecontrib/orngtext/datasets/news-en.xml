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
    <content>Heavy snow forced the referee to abandon a league game in Bergen after an hour, with the visitors leading by one goal. Ground staff had cleared the lines twice during the first half, and an orange ball was brought out, but players could no longer keep their feet. The away coach wanted the result to stand. Instead the match will be replayed at the end of the season, and the club will provide free coaches for supporters who make the trip again.</content>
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
</set>
