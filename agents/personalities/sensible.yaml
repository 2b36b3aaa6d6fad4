name: sensible
about: Weighs what it wants against what it costs, and takes the likeliest road.
give_in: 3
thrift: 1
scruple: 1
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
  - {say: I am in no state for this., when: [wounds >= 3], do: wait, weight: 5}

  # Duel
  - {say: One clean point is best., do: attack, weight: 1}
  - {say: They have left themselves open., when: [not first, their_defends == 0, their_attacks == 0], do: attack+attack, weight: 2}
  - {say: I can strike and still cover myself., when: [their_attacks >= 1, dice >= 7], do: attack+defend, weight: 1.5}
  - {say: I need only outlast them., when: [role == defender, first], do: reject, weight: 2}
  - {say: Let them come at a wall., when: [role == defender, their_attacks >= 1], do: reject, weight: 2}
  - {say: I will not waste a point on a wall., when: [their_plan == reject, turns_left >= 3, prepared < 2], do: prepare, weight: 2}
  - {say: I know something that they cannot answer., when: [secrets >= 1, their_defends >= 1, role == aggressor], do: ambush, weight: 4}
  - {say: This matters more than they do., when: [can_burn, stake > scruple * bridge + 1, turns_left <= 2, role == aggressor], do: burn, weight: 5}
  - {say: This is not worth being broken for., when: [wounds >= 3, their_attacks >= 1, stake <= 2], do: concede, weight: 6}

  # Sway
  - {say: I have their ear now., do: ask, weight: 3}
  - {say: These things take time., do: linger, weight: 2}
  - {say: Half an hour should do., do: chat, weight: 1.5}
  - {say: I will be brief., do: hurry, weight: 1}
  - {say: Let them spend their will on something small., when: [sway >= 2, acts_left >= 3, refusals < 2], do: decoy, weight: 4}
  - {say: There is nothing more to gain here., do: leave, weight: 0}
  - {say: I am only making it worse., when: [failures >= 2], do: leave, weight: 2.5}
  - {say: It is easier to go along., do: comply, weight: 1}
  - {say: I will not be moved on this., do: refuse, game: sway, weight: 0}
  - {say: That would cost me more than saying no., when: [price > thrift * willpower_worth], do: refuse, game: sway, weight: 2}

  # Debate
  - {say: I will put it plainly., do: argue, weight: 1}
  - {say: I know what moves them., do: frame, weight: 3}
  - {say: It is worth a guess at what moves them., do: guess, weight: 1.5}
  - {say: Better that they think it their own idea., do: insinuate, weight: 0}
  - {say: They will never feel the hook., when: [dice >= defense + 6], do: insinuate, weight: 3.5}
  - {say: There is more to them than I know., do: read, game: debate, weight: 0}
  - {say: I should find the lever first., when: [lever == 0, defense >= 4, turns_left >= 4], do: read, weight: 2}
  - {say: I am getting nowhere., when: [defense >= dice + 3, lever == 0, has_read], do: leave, weight: 4}
  - {say: I will keep my strength., do: save, weight: 1}
  - {say: I mean every word., do: [channel, buy], weight: 0}
  - {say: This is worth all I believe., when: [role == attacker, channel >= 3, stake >= 4 * willpower_worth], do: channel, weight: 2}
  - {say: One more push will do it., when: [role == attacker, turns_left <= 1, stake >= 5 * willpower_worth], do: buy, weight: 1.5}
  - {say: I can bear the doubt., do: refuse, game: debate, weight: 1}
  - {say: I have heard enough., do: capitulate, weight: 0}
  - {say: Holding out would cost more than giving in., when: [obligations >= give_in * price], do: capitulate, weight: 2}
  - {say: The weight is still building., do: press, weight: 1}
  - {say: Let them feel it., do: cash, weight: 0}
  - {say: They will never give in; make it hurt., when: [hesitation >= 3, turns_left <= 2], do: cash, weight: 2}
