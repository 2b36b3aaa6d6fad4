name: sensible
about: Weighs what it wants against what it costs, and takes the likeliest road.
give_in: 3
thrift: 1
scruple: 1
tries: {violent: 0.3, sly: 0.7, lawful: 1.2, coercive: 0.7, bold: 1, greedy: 0.7, kind: 1, generous: 1, loyal: 1, peaceable: 1,
  alone: 1, order: 1.5, ask: 1, lean: 1, favor: 1, blackmail: 0.6, go between: 1, journey: 1, court: 0.7, sound: 0.8, petition: 1,
  aims: 20, expose: 3, dig: 0.5, estrange: 0.5, mend: 0.3, convert: 0.4, indulge: 0.3, move on: 0.4, befriend: 0.8, break: 0.3, fulfill: 6, train: 0.5,
  recruit: 1.2, undermine: 0.6, rest: 4}
rules:
  # Whether to Sway, duel or debate
  - {say: A friendly word costs least., do: sway, weight: 1}
  - {say: I expect to be heard., when: [sway_chance >= 50], do: sway, weight: 2}
  - {say: Charm will not carry this., when: [sway_chance < 15], do: sway, weight: -2}
  - {say: It can be argued., do: debate, weight: 1}
  - {say: I have the better case., when: [debate_edge >= 3], do: debate, weight: 1.5}
  - {say: It can be forced., do: duel, weight: 0.5}
  - {say: It matters and I am the stronger., when: [stake >= 3, edge >= 2], do: duel, weight: 3}
  - {say: Asking nicely has failed., when: [refusals >= 1, edge >= 0], do: duel, weight: 1.5}
  - {say: I do not bully my friends., when: [regard >= 2], do: duel, weight: -2}
  - {say: It pays to know whom I am talking to., do: read, game: approach, weight: 0}
  - {say: I know nothing of them yet., when: [known == 0, stake >= 4], do: read, weight: 3.2}
  - {say: It can keep., do: wait, weight: 0}
  - {say: I would sooner keep out of their way., when: [bullying >= 1, stake <= 3], do: wait, weight: 4}
  - {say: I am in no state for this., when: [wounds >= 3], do: wait, weight: 5}

  # Duel
  - {say: One clean point is best., do: attack, weight: 1}
  - {say: Two points are harder to answer than one., do: [attack+attack, attack+attack+attack, ambush+attack], weight: 0}
  - {say: I have the dice to press twice., when: [dice >= 5], do: attack+attack, weight: 2}
  - {say: It is as well to keep my guard up., do: [attack+defend, defend+attack, defend, defend+defend, attack+attack+defend], weight: 0}
  - {say: I will not be drawn., do: reject, weight: 0}
  - {say: I could hardly hurt them; I need only outlast them., when: [role == defender, power <= 1, dice <= 6, not their_burned], do: reject, weight: 3}
  - {say: I will choose my words first., do: [prepare, attack+prepare, prepare+attack, defend+prepare, prepare+defend], weight: 0}
  - {say: I will not waste a point on a wall., when: [role == aggressor, their_plan == reject, reach <= -1, room >= 1, turns_left >= 4], do: prepare, weight: 2.5}
  - {say: I know something about them., do: ambush, weight: 0}
  - {say: I know something that they cannot answer., when: [their_defends >= 1], do: ambush, weight: 3.5}
  - {say: Some things cannot be taken back., do: burn, weight: 0}
  - {say: This matters more than they do., when: [role == aggressor, stake > scruple * bridge + 2, dice <= 5, power <= 1], do: burn, weight: 5}
  - {say: I have had enough of this., do: concede, weight: 0}
  - {say: With what is on the table it is not worth a fight., when: [role == defender, stake < 1], do: concede, weight: 4}
  - {say: This is not worth being broken for., when: [wounds >= 3, turns_left >= 2, their_power >= 1, stake <= 6], do: concede, weight: 4}

  # Sway
  - {say: There is no harm in asking., do: ask, weight: 0}
  - {say: I have their ear now., when: [sway >= 1], do: ask, weight: 3}
  - {say: These things take time., do: linger, weight: 2}
  - {say: Half an hour should do., do: chat, weight: 1.5}
  - {say: I will be brief., do: hurry, weight: 1}
  - {say: I will start with something small., do: decoy, weight: 0}
  - {say: Let them spend their will on something small., when: [sway >= 2, acts_left >= 3, refusals < 2], do: decoy, weight: 4}
  - {say: There is nothing more to gain here., do: leave, weight: 0}
  - {say: I am only making it worse., when: [failures >= 2], do: leave, weight: 2.5}
  - {say: It is hopeless., when: [failures >= 4], do: [linger, chat, hurry], veto: true}
  - {say: I would be talking to a wall., when: [failures >= 4], do: [linger, chat, hurry], weight: -20}
  - {say: My time is worth more than this., when: [failures >= 1, sway == 0, hour_worth >= 2], do: leave, weight: 3}
  - {say: It is easier to go along., do: comply, game: sway, weight: 1}
  - {say: I will not be moved on this., do: refuse, game: sway, weight: 0}
  - {say: That would cost me more than saying no., when: [price > thrift * willpower_worth], do: refuse, game: sway, weight: 2}

  # Debate
  - {say: There is more to be said., do: argue, weight: 0}
  - {say: I will put it plainly., when: [role == attacker], do: argue, weight: 1}
  - {say: I will hear them out., when: [role == defender], do: argue, weight: 1}
  - {say: I know what moves them., do: frame, weight: 3}
  - {say: It is worth a guess at what moves them., do: guess, weight: 1.5}
  - {say: I have misjudged them once already., when: [offense >= 1, dice >= defense + 2], do: guess, weight: -1}
  - {say: I have no need to risk offending them., when: [dice >= defense + 5], do: guess, weight: -1}
  - {say: I will not risk offense when I know their lever., when: [lever >= 1], do: guess, weight: -1}
  - {say: That appeal is wearing thin., when: [last == frame, wear >= 2, lever <= wear + 2, turns_left >= 2], do: frame, weight: -3}
  - {say: I have said that too often., when: [role == attacker, last == argue, wear >= 2], do: argue, weight: -0.75}
  - {say: I will come at it sideways., when: [wear >= 2, wits <= wear, last != insinuate], do: insinuate, weight: 1.25}
  - {say: Hints are wearing thin., when: [last == insinuate, wear >= 2], do: insinuate, weight: -10}
  - {say: Better that they think it their own idea., do: insinuate, weight: 0}
  - {say: They will never feel the hook., when: [not noticed, dice >= defense + 6], do: insinuate, weight: 3.5}
  - {say: There is more to them than I know., do: read, game: debate, weight: 0}
  - {say: I should find the lever first., when: [lever == 0, guesses >= 3, reading >= 3, turns_left >= 4], do: read, weight: 2}
  - {say: I am getting nowhere., when: [role == attacker, defense >= dice + 3, lever == 0, guesses == 0], do: leave, weight: 4}
  - {say: I lose little by walking out on this., when: [role == defender, face <= 1, their_dice >= dice], do: leave, weight: 2}
  - {say: I will keep my strength., do: save, weight: 1}
  - {say: I mean every word., do: [channel, buy], weight: 0}
  - {say: This is worth all I believe., when: [role == attacker, channel >= 3, stake >= 6 * willpower_worth, turns_left <= 3, dice <= defense], do: channel, weight: 2}
  - {say: One more push will do it., when: [role == attacker, turns_left <= 1, obligations >= 1, stake >= 8 * willpower_worth], do: buy, weight: 1.5}
  - {say: I can bear the doubt., do: refuse, game: debate, weight: 1}
  - {say: I have heard enough., do: capitulate, weight: 0}
  - {say: Holding out would cost more than giving in., when: [obligations >= give_in * price], do: capitulate, weight: 2}
  - {say: The weight is still building., do: press, weight: 1}
  - {say: Let them feel it., do: cash, weight: 0}

  # A request, and the terms that go with it
  - {say: It costs nothing to ask., do: request, weight: 2}
  - {say: They will not do it just for the asking., when: [gap >= 3], do: request, weight: -1.5}
  - {say: It will take more than asking., do: insist, weight: 1}
  - {say: A little charm may get it for nothing., when: [asks >= 1, not serious, gap <= 2], do: insist, weight: 2}
  - {say: That is their price., do: accept, weight: 0}
  - {say: It is worth the price., when: [accept_gain >= 0.4 * stake], do: accept, weight: 2.5}
  - {say: Nothing comes for nothing., do: [offer, promise], weight: 0}
  - {say: I can make it worth their while., when: [offer_gain >= 0.35 * stake], do: offer, weight: 1.8}
  - {say: One good turn deserves another., when: [promise_gain >= 3, debts == 0], do: promise, weight: 1.6}
  - {say: They should know what no would mean., do: threaten, weight: 0}
  - {say: This matters more than their good opinion., when: [threat_gain >= 4, regard <= 0, asks >= 1], do: threaten, weight: 1.2}
  - {say: There is something that they should know., do: [tell, lie], weight: 0}
  - {say: The truth is on my side., when: [tell_gain >= 1], do: tell, weight: 1.9}
  - {say: I would rather not., do: refuse, game: parley, weight: 1}
  - {say: I see no reason to refuse., do: comply, game: parley, weight: 0}
  - {say: It is little enough to ask., when: [gap <= 0, offer == 0, menace == 0], do: comply, weight: 2}
  - {say: It is a fair exchange., when: [gap <= 0, offer > 0, menace == 0], do: comply, weight: 2}
  - {say: Saying no would cost me more., when: [gap <= 0, menace > 0], do: comply, weight: 2}
  - {say: I do as my leader asks., when: [owed], do: comply, weight: 3}
  - {say: I know what comes of crossing them., when: [bullying >= 1, gap > 0, gap <= 1], do: comply, weight: 2}
  - {say: I might be persuaded., do: haggle, weight: 0}
  - {say: I would do it for a price., when: [gap >= 2, terms >= gap, toll <= 1], do: haggle, weight: 1.5}
  - {say: I gave my word., do: keep, weight: 1}
  - {say: Things have changed., do: renege, weight: 0}
  - {say: It would cost me more than my good name., when: [cost > 5], do: renege, weight: 2}
  - {say: They never keep theirs., when: [trust <= 30], do: renege, weight: 1.5}
  - {say: I spoke in anger., do: relent, weight: 1}
  - {say: They were warned., do: punish, weight: 0}
  - {say: An empty threat is worse than none., when: [cost <= 3, regard <= 0], do: punish, weight: 2}

  # Toward one whose word has failed
  - {say: They have played false before., when: [broken >= 1, price > 0], do: refuse, weight: 4}
  - {say: I will not stay to hear them., when: [role == defender, broken >= 1], do: leave, weight: 4}
