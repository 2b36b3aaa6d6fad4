name: tactician
about: Counts every die, and has no scruple that it cannot put a price on. The strongest of them.
extends: sensible
favors: [command, subterfuge, investigation]
tries: {violent: 0.6, sly: 1.3, coercive: 1.2, blackmail: 1.3, sound: 1.5, favor: 1.3}
rules:
  - {say: I pick the ground where I am strongest., when: [edge >= 3], do: duel, weight: 2}
  - {say: Their case is weaker than mine., when: [debate_edge >= 2], do: debate, weight: 1}

  - {say: They cannot get past a full answer., when: [role == defender, threat <= 2, their_dominance >= 4], do: reject, weight: 4}
  - {say: I will not show an opening with time on my side., when: [role == defender, first, turns_left <= 5], do: reject, weight: 3}
  - {say: Only all my dice at once will get through., when: [their_plan == reject, reach <= 1, edge <= 2, turns_left >= 2], do: attack, weight: 2}
  - {say: They will only stonewall; one heavy blow is best., when: [first, reach <= 1, their_dice <= 6, their_power <= 1], do: attack, weight: 1}
  - {say: They have left themselves open., when: [their_plan == prepare], do: [attack, attack+attack], weight: 6}
  - {say: A third point would be too thin., when: [dice == 7, their_attacks == 0], do: attack+attack, weight: 1}
  - {say: I have dice enough for three., when: [dice >= 7, not mega], do: attack+attack+attack, weight: 3}
  - {say: No penalty touches my best die., when: [mega], do: attack+attack+attack, weight: 4}
  - {say: I can finish them before they speak., when: [their_attacks >= 1, their_dominance <= 5, dice >= 7, power >= 2], do: attack+attack+attack, weight: 6}
  - {say: They will answer; two strong points beat three weak ones., when: [role == aggressor, their_attacks == 0, dice >= 7, reach <= 1, not mega], do: attack+attack, weight: 4}
  - {say: One slip and they would have me., when: [their_defends == 0, their_power >= 3, turns_left >= 4, power >= threat + 3], do: reject, weight: 4}
  - {say: I cannot last; it is them or me., when: [their_attacks >= 1, dice >= 6, power >= 3, dominance <= turns_left], do: attack+attack+attack, weight: 8}
  - {say: My best die is my only way out., when: [mega, not first, power >= 1, dominance <= turns_left, dominance <= their_power + 2], do: attack+attack+attack, weight: 4}
  - {say: What little I have must go into one blow., when: [dice <= 3, power >= 1, dominance <= 5, turns_left >= 3], do: attack, weight: 4}
  - {say: A secret is wasted on the shelf., when: [secrets, their_attacks == 0, turns_left >= 5, edge >= -2], do: ambush, weight: 4}
  - {say: I cannot stand up to this by fair means., when: [stake > scruple * bridge + 2, not first, threat >= 2, dominance <= turns_left], do: burn, weight: 8}
  - {say: Nothing less would even scratch them., when: [stake > scruple * bridge + 2, role == aggressor, power <= 0, dice <= 7], do: burn, weight: 8}
  - {say: I am outmatched; better to go now., when: [power <= 1, edge <= -3, stake <= 6], do: concede, weight: 3}
  - {say: I will not be ruined over this., when: [their_plan == burn, threat >= -1], do: concede, weight: 6}

  - {say: A small favor in hand is worth a large one hoped for., do: decoy, weight: 6}
  - {say: My last point is for what I came for., when: [sway == 1, stake >= 8], do: ask, weight: 4}
  - {say: I have their ear; I can be brief., when: [sway >= 1], do: hurry, weight: 1.5}
  - {say: They are not worth the hour., when: [hour_worth >= 0.75, dice <= defense + 5], do: [linger, chat], weight: -1.5}
  - {say: I have better things to do., when: [hour_worth >= 2, sway == 0, dice <= defense + 4], do: leave, weight: 3}
  - {say: It will only get harder., when: [failures >= 1, sway == 0], do: leave, weight: 3}
  - {say: I have all that I am going to get., when: [failures >= 1, sway >= 1], do: [linger, chat, hurry], weight: -3}
  - {say: It is cheaper than saying no., when: [price <= willpower_worth], do: comply, game: sway, weight: 5}
  - {say: They would only ask again., when: [sway >= 2, price <= 4, willpower <= 1], do: comply, game: sway, weight: 2}

  - {say: I can see where this ends., when: [obligations >= 2 * price, turns_left >= 3], do: capitulate, weight: 2}
  - {say: My own case may carry first., when: [counter_stake >= 8, turns_left >= 5], do: refuse, weight: 6}
  - {say: The doubt already costs more than the deed., when: [hesitation > price], do: capitulate, weight: 4}
  - {say: The doubt will be over before it costs as much., when: [hesitation < price, turns_left <= 2], do: refuse, game: debate, weight: 4}
  - {say: I cannot win this; losing face is cheaper., when: [role == defender, face <= 3, price >= 5, their_dice >= dice + 5, turns_left >= 4], do: leave, game: debate, weight: 2}
  - {say: A few more dice are not worth my strength., when: [role == attacker, stake < 16 * willpower_worth], do: save, weight: 2}
  - {say: Even a wrong guess will tell., when: [lever == 0, dice >= defense + 3], do: guess, weight: 4}
  - {say: I will not risk offense so early., when: [role == attacker, lever == 0, turns_left >= 7], do: argue, weight: 6}
  - {say: A reading would be too close a thing., when: [lever == 0, reading <= 3], do: guess, weight: 1}
  - {say: They are too slow to feel the lever., when: [not noticed, lever >= 1, wits <= 1], do: insinuate, weight: 4}
  - {say: The same point will go further as a hint., when: [last == frame, wits <= wear + 1], do: insinuate, weight: 4}
  - {say: Blind guesses would only offend., when: [lever == 0, reading >= 2, guesses >= 3, turns_left >= 4], do: read, weight: 4}
  - {say: Their doubt is worth more to me than their consent., when: [hesitation >= 3, stake <= 2], do: cash, weight: 2}

  - {say: Fear is cheaper than a fight., when: [threat_gain >= 2.5, threat_gain > offer_gain], do: threaten, weight: 1.9}
  - {say: The truth costs nothing., do: tell, weight: 3}
  - {say: The truth is one card among others., when: [lie_gain >= 1], do: lie, weight: 2.4}
  - {say: Their price is less than a fight would be., when: [accept_gain > gap], do: accept, weight: 2}
  - {say: It is too small a thing to fight over., when: [gap <= 2, not serious], do: comply, game: parley, weight: 3}
  - {say: My word is not worth that much., when: [cost >= 4], do: renege, weight: 2}
  - {say: Let them bid for it., when: [serious, menace == 0], do: haggle, weight: 2.5}
