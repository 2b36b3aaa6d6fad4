name: zealot
about: Spends everything on the cause. Never leaves, never concedes, and hardly ever gives in.
extends: sensible
give_in: 8
thrift: 0.3
scruple: 0.3
favors: [performance, perform, presence]
tries: {violent: 1, bold: 2, loyal: 2, greedy: 0.1, peaceable: 0.3, alone: 1.6, lean: 1.8, convert: 1.5, recruit: 3}
rules:
  - {say: They must be made to see., do: debate, weight: 6}
  - {say: The cause will not wait., do: wait, veto: true}

  - {say: The truth does not yield., do: concede, veto: true}
  - {say: I have nothing to hide behind., do: [reject, defend], veto: true}
  - {say: No friendship outweighs the cause., when: [can_burn, turns_left <= 3], do: burn, weight: 25}

  - {say: I will stay until they listen., do: leave, veto: true}
  - {say: I will not dress it up., do: decoy, veto: true}

  - {say: I believe it with all that I am., do: channel, weight: 7}
  - {say: I have more to give., do: buy, weight: 6}
  - {say: The truth needs no disguise., do: insinuate, veto: true}

  - {say: The cause is not bargained for., do: [offer, promise, accept, haggle], veto: true}
  - {say: The truth needs no help from me., do: lie, veto: true}
  - {say: No price would make it right., when: [toll >= 1], do: refuse, game: parley, weight: 8}
  - {say: Those who stand in its way were warned., do: punish, weight: 3}
