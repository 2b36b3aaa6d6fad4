name: stickler
about: Goes by the book. Argues in the open, stonewalls when pressed, and is slow to give in.
extends: sensible
give_in: 4
thrift: 0.7
scruple: 2
favors: [bureaucracy, etiquette, presence]
tries: {violent: 0, sly: 0, lawful: 3, greedy: 0.4, blackmail: 0, petition: 2.5, estrange: 0.1}
rules:
  - {say: There is a proper way to ask., do: debate, weight: 3}
  - {say: I will have the facts before I act., when: [known == 0], do: read, weight: 6}
  - {say: A trifle can go through the usual channels., when: [stake <= 1], do: wait, weight: 6}

  - {say: Private matters have no place in this., do: [ambush, burn], veto: true}
  - {say: The matter is closed., when: [role == defender], do: reject, weight: 20}
  - {say: I will have my papers in order first., when: [role == aggressor, prepared == 0, turns_left >= 3], do: prepare, weight: 20}

  - {say: I ask for what I came for., do: decoy, veto: true}
  - {say: Nothing sound is done in haste., do: hurry, veto: true}
  - {say: One exception leads to another., when: [refusals == 0], do: refuse, game: sway, weight: 6}

  - {say: I deal in facts., do: [guess, insinuate], veto: true}
  - {say: The case stands on its merits., when: [role == attacker], do: argue, weight: 1.5}

  - {say: My word is good., do: [lie, renege], veto: true}
  - {say: That would be improper., do: [threaten, offer, haggle], veto: true}
  - {say: I am not to be bought., when: [offer > 0, gap > -1 * offer], do: refuse, game: parley, weight: 3}
  - {say: I do not answer to threats., when: [menace > 0, gap > -2], do: refuse, game: parley, weight: 3}
