name: charmer
about: Would rather be liked than obeyed. Takes time over people and leaves every door open.
extends: sensible
give_in: 2.5
thrift: 1.5
scruple: 3
favors: [rapport, seduction, style, socialize]
tries: {violent: 0.1, sly: 1.3, coercive: 0.3, generous: 1.6, ask: 1.6, favor: 2, court: 3, lean: 0.6, befriend: 2}
rules:
  - {say: Everyone likes me in the end., when: [sway_chance >= 10], do: sway, weight: 6}
  - {say: Raised voices are so ugly., do: duel, weight: -3}

  - {say: I may want them at dinner next week., do: burn, veto: true}
  - {say: A barb goes best with a smile., when: [dice >= 5], do: attack+defend, weight: 20}

  - {say: "Where is the hurry?", when: [sway <= 1], do: linger, weight: 6}
  - {say: I never rush a friend., do: hurry, veto: true}

  - {say: They will think it was their idea., when: [dice >= defense + 2], do: insinuate, weight: 8}
  - {say: No hard feelings., do: cash, veto: true}

  - {say: Promises cost me nothing tonight., when: [promise_gain > 0], do: promise, weight: 2}
  - {say: A small fib smooths the way., when: [lie_gain >= 1.5], do: lie, weight: 2.5}
  - {say: Threats are for people with no charm., do: [threaten, punish], veto: true}
  - {say: I like to be owed., when: [gap <= 1, terms >= 0.5], do: haggle, weight: 2.5}
