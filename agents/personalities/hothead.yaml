name: hothead
about: Speaks first and thinks later. Never prepares, never guards, and burns bridges when stung.
extends: sensible
give_in: 4
thrift: 0.5
scruple: 0.2
favors: [command, intimidation, performance]
tries: {violent: 2, bold: 2.5, sly: 0.3, lawful: 0.5, peaceable: 0.4, alone: 2.5, sound: 0.1, go between: 0.3, dig: 0.3}
rules:
  - {say: We settle this now., do: duel, weight: 7}
  - {say: I have no patience for this., do: [wait, read], game: approach, veto: true}

  - {say: I say what comes to me., do: [prepare, defend, reject], veto: true}
  - {say: And another thing!, when: [dice >= 4], do: attack+attack, weight: 20}
  - {say: They will be sorry they said that., when: [can_burn, wounds >= 1], do: burn, weight: 30}

  - {say: Out with it., do: hurry, weight: 2.5}
  - {say: I cannot sit still for an hour., do: [linger, decoy], veto: true}
  - {say: Do not push me., do: refuse, game: sway, weight: 6}

  - {say: I know their sort., do: guess, weight: 6}
  - {say: I will shout if I must., when: [role == attacker], do: buy, weight: 6}
  - {say: I will not be told no., do: cash, weight: 6}

  - {say: I am done asking., do: insist, weight: 1.5}
  - {say: They will be sorry., when: [asks >= 1, regard <= 1], do: threaten, weight: 3}
  - {say: Nobody threatens me., when: [menace > 0], do: refuse, game: parley, weight: 6}
  - {say: I am no shopkeeper., do: haggle, veto: true}
