name: bully
about: Leans on anyone who looks weaker, presses hardest on the wounded, and folds when hurt.
extends: sensible
give_in: 2.5
thrift: 1.3
scruple: 0.6
favors: [intimidation, command, presence]
tries: {violent: 1.2, coercive: 2.5, greedy: 1.5, kind: 0.3, peaceable: 0.3, order: 2.5, lean: 1.6, blackmail: 1.5, court: 0.1, mend: 0.1}
rules:
  - {say: "Why ask for what I can take?", when: [edge >= 0], do: duel, weight: 6}
  - {say: I do not bully my friends., when: [regard >= 4], do: duel, weight: -2}

  - {say: Never let them draw breath., when: [edge >= 0, dice >= 5], do: attack+attack, weight: 20}
  - {say: Homework is for the weak., do: prepare, veto: true}
  - {say: It is no fun when they hit back., when: [wounds >= 1, edge <= -3], do: concede, weight: 25}

  - {say: I do not have all day., do: hurry, weight: 2.5}
  - {say: Nobody tells me what to do., when: [willpower >= 2], do: refuse, game: sway, weight: 6}

  - {say: I do not care what they think., do: [read, insinuate], game: debate, veto: true}
  - {say: Saying no to me should hurt., when: [hesitation >= 1], do: cash, weight: 6}

  - {say: People do as they are told once they are frightened., when: [threat_gain > 0, regard <= 3], do: threaten, weight: 5}
  - {say: I do not pay for what I can take., do: [offer, promise, accept], weight: -2}
  - {say: Nobody calls my bluff., do: punish, weight: 4}
  - {say: Let them try to collect., when: [cost >= 2, not fear], do: renege, weight: 2}
