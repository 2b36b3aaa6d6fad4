name: schemer
about: Learns first and strikes once. Fond of decoys, secrets and arguments that go unnoticed.
extends: sensible
give_in: 3
thrift: 1.1
scruple: 0.8
favors: [subterfuge, investigation, socialize]
tries: {violent: 0.5, sly: 2.5, bold: 0.4, greedy: 1.2, alone: 0.6, order: 2, blackmail: 2, favor: 1.6, sound: 1.3,
  expose: 4, dig: 1.5, estrange: 1.2}
rules:
  - {say: Everyone has a handle; I have only to find it., when: [known <= 1, secrets == 0], do: read, weight: 7}
  - {say: What I know will finish them., when: [secrets >= 1], do: duel, weight: 5}

  - {say: Every word will be in place before I speak., when: [prepared < 2, turns_left >= 3, their_attacks == 0], do: prepare, weight: 20}
  - {say: I smile and take notes., when: [prepared < 2, turns_left >= 3, their_attacks >= 1], do: defend+prepare, weight: 20}
  - {say: Now for what I have been saving., when: [secrets >= 1, prepared >= 1], do: ambush, weight: 25}

  - {say: They must not see what I am after., when: [acts_left >= 2, refusals < 2], do: decoy, weight: 8}

  - {say: First I watch., when: [not has_read], do: read, game: debate, weight: 8}
  - {say: The best hook is never felt., when: [has_read, dice >= defense], do: insinuate, weight: 6}
  - {say: A debt is worth more unspent., when: [turns_left >= 2], do: press, weight: 6}

  - {say: They will believe what suits me., when: [lie_gain > 0], do: lie, weight: 5}
  - {say: A promise is the cheapest coin., when: [promise_gain > 0], do: promise, weight: 2}
  - {say: I have what I wanted., when: [cost >= 2, regard <= 1], do: renege, weight: 2}
  - {say: Nobody has anything of me for nothing., when: [offer == 0, menace == 0, terms >= gap, regard <= 2], do: haggle, weight: 3}
