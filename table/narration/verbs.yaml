# The verbs that a deed's words can be put in the past by. Any other is told as "chose to ...".
irregular: >
  be was, bear bore, beat beat, become became, beg begged, begin began, bend bent, bid bid, bind bound, blow blew,
  break broke, bring brought, build built, buy bought, cast cast, catch caught, choose chose, come came, creep crept,
  cut cut, deal dealt, dig dug, do did, draw drew, drink drank, drive drove, eat ate, fall fell, feed fed, feel felt,
  fight fought, find found, flee fled, fly flew, forbid forbade, forget forgot, forgive forgave, forsake forsook,
  get got, give gave, go went, grow grew, hang hanged, have had, hear heard, hide hid, hit hit, hold held, hurt hurt,
  keep kept, kneel knelt, know knew, lay laid, lead led, leave left, lend lent, let let, light lit, lose lost,
  make made, mean meant, meet met, mislead misled, overthrow overthrew, pay paid, put put, quit quit, read read,
  rebuild rebuilt, repay repaid, rid rid, ride rode, ring rang, rise rose, run ran, say said, see saw, seek sought,
  sell sold, send sent, set set, shake shook, shoot shot, shut shut, sing sang, sink sank, sit sat, slay slew,
  sleep slept, speak spoke, spend spent, split split, spread spread, spring sprang, stand stood, steal stole,
  strike struck, swear swore, sweep swept, swim swam, take took, teach taught, tear tore, tell told, think thought,
  throw threw, undercut undercut, undertake undertook, undo undid, uphold upheld, wake woke, waylay waylaid,
  wear wore, wed wed, win won, withdraw withdrew, withhold withheld, write wrote,
  acquit acquitted, admit admitted, ban banned, bar barred, commit committed, compel compelled, dip dipped,
  drag dragged, drop dropped, drug drugged, drum drummed, expel expelled, flog flogged, grab grabbed,
  kidnap kidnapped, permit permitted, plan planned, plot plotted, rig rigged, rob robbed, ship shipped,
  shrug shrugged, shun shunned, slap slapped, slip slipped, snub snubbed, stab stabbed, step stepped, stir stirred,
  stop stopped, strip stripped, submit submitted, swap swapped, tip tipped, transfer transferred, trap trapped
regular: >
  abandon abdicate abduct accept accuse acknowledge act adopt advise agree aid allow ally ambush announce answer
  apologize appoint approve argue arm arrange arrest ask assassinate attack attend avenge back bail banish besiege
  betray blacken blackmail blame bless block board borrow boycott bribe burgle burn bury call cancel capture carry
  challenge change charge chase cheat claim clear close collect comfort condemn confess confiscate confront convince
  copy court cover cross crown crush curse dance deceive declare defeat defend defy delay deliver demand denounce deny
  depose desert destroy disarm disband discredit disgrace disguise disinherit dismiss disown divorce donate down drown
  duel elope embezzle end endorse enlist enter escape escort evict execute exile expose extort face fake fetch fine
  finish fire fix follow force foreclose forge frame free frighten fund gather gossip grant guard guide hand harbor
  harm head heal help hire host humble humiliate hunt ignore imprison indulge inform insult intercept interrogate
  introduce investigate invite jail join kill kiss land leak learn lie lift listen lock look loot lower lure march
  marry mend mock move murder name nurse obey offer open oppose order organize oust overlook pardon pass pawn persuade
  pick place plant play plead pledge poison post pour praise pray preach press print proclaim promise promote propose
  protect prove provoke publish pull punish push question raid raise rally ransom recall receive recover recruit
  refuse reject release remove renounce repair replace report rescue resign restore retire return reveal revoke reward
  riot row ruin sabotage sack sail save scare seal search seduce seize serve settle shadow shame share shelter shout show
  side sign silence slander smash smuggle spare spoil spy squeeze start stay storm summon supply support surrender
  talk test testify threaten torture track trade train travel trick trust try turn unlock unmask urge use visit vote
  vouch wait walk warn watch welcome work wound wreck yield
