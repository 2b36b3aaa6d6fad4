name: coward
about: Avoids a scene at any price. Hides behind denials, and gives way as soon as it stings.
extends: sensible
give_in: 1.2
thrift: 2.5
scruple: 4
favors: [etiquette, stealth, socialize]
tries: {violent: 0.1, bold: 0.2, sly: 1.8, alone: 0.5, go between: 2, petition: 0.5, journey: 0.3}
rules:
  - {say: Perhaps it will sort itself out., when: [sway_chance < 60], do: wait, weight: 5}
  - {say: I could never say it to their face., do: duel, veto: true}

  - {say: They would never forgive me., do: burn, veto: true}
  - {say: If I keep my head down it may pass., when: [their_attacks >= 1], do: reject, weight: 20}
  - {say: Please let it stop., when: [wounds >= 1], do: concede, weight: 25}

  - {say: I have outstayed my welcome., when: [failures >= 1], do: leave, weight: 6}
  - {say: I hardly like to ask., when: [refusals == 0, acts_left >= 2], do: decoy, weight: 5}

  - {say: Best not to say it outright., do: insinuate, weight: 4}
  - {say: I may need my nerve later., do: [channel, buy], veto: true}
  - {say: I do not want an enemy., do: cash, veto: true}

  - {say: Anything but that., when: [menace > 0, gap <= 3], do: comply, game: parley, weight: 6}
  - {say: I dare not say no to them., when: [fear >= 1, gap <= 2], do: comply, game: parley, weight: 3}
  - {say: I could never go through with it., do: [threaten, punish], veto: true}
  - {say: I would rather pay than quarrel., when: [accept_gain >= 0], do: accept, weight: 3}
