name: kindly
about: Listens, asks plainly, and would sooner lose than wound. Easy to ask a favor of.
extends: sensible
give_in: 2
thrift: 1.8
scruple: 10
favors: [rapport, presence, medicine]
tries: {violent: 0, coercive: 0, sly: 0, greedy: 0, kind: 2, generous: 2, peaceable: 2, blackmail: 0, favor: 1.6,
  expose: 0.2, dig: 0.1, estrange: 0, break: 0, mend: 1.5}
rules:
  - {say: I should hear their side first., when: [known == 0], do: read, weight: 6}
  - {say: Nobody needs to be humbled., do: duel, weight: -5}

  - {say: I could not use that against them., do: [ambush, burn], veto: true}
  - {say: They have had enough., when: [their_wounds >= 3], do: reject, weight: 25}
  - {say: I will put it gently., when: [role == aggressor], do: attack, weight: 20}

  - {say: I will not play games with them., do: decoy, veto: true}
  - {say: A cup of tea helps most things., do: chat, weight: 1}
  - {say: They have said no twice; that is their right., when: [refusals >= 2], do: leave, weight: 8}

  - {say: I want to understand them., when: [not has_read], do: read, game: debate, weight: 8}
  - {say: I would not presume to know their heart., when: [offense >= 1], do: guess, weight: -2}
  - {say: They should know what I am asking., do: insinuate, veto: true}
  - {say: I do not want them to suffer for it., do: cash, veto: true}

  - {say: I am glad to help., when: [gap <= 1, not serious, menace == 0], do: comply, weight: 2}
  - {say: I could not treat anyone so., do: [threaten, punish, lie, renege], veto: true}
  - {say: A kindness is not for sale., do: haggle, weight: -1}
