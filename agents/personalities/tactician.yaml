name: tactician
about: Counts every die, and has no scruple that it cannot put a price on. The strongest of them.
extends: sensible
favors: [command, subterfuge, investigation]
rules:
  - {say: I pick the ground where I am strongest., when: [edge >= 3], do: duel, weight: 2}
  - {say: Their case is weaker than mine., when: [debate_edge >= 2], do: debate, weight: 1}

  - {say: They cannot get past a full answer., when: [role == defender, threat <= 2, power <= 2], do: reject, weight: 4}
  - {say: I will not show an opening with time on my side., when: [role == defender, first, turns_left <= 5], do: reject, weight: 2}
  - {say: Only all my dice at once will get through., when: [their_plan == reject, reach <= 0], do: attack, weight: 4}
  - {say: They have left themselves open., when: [their_plan == prepare], do: [attack, attack+attack], weight: 6}
  - {say: No penalty touches my best die., when: [mega >= 1, role == aggressor], do: attack+attack, weight: 2}
  - {say: A secret is wasted on the shelf., when: [their_attacks == 0, their_dominance <= 6], do: ambush, weight: 2}
  - {say: I can spring it and follow through., when: [dice >= 7], do: ambush+attack, weight: 4}
  - {say: If it is to be ruin then I strike first., when: [their_plan == burn, stake > scruple * bridge], do: burn, weight: 8}
  - {say: I cannot stand up to this by fair means., when: [stake > scruple * bridge + 2, their_attacks >= 2, their_power >= 2, turns_left >= 4], do: burn, weight: 5}
  - {say: There is no way back from here., when: [wounds >= 3, power <= 1, turns_left >= 3], do: concede, weight: 6}

  - {say: I will win them over fully before I ask., when: [sway >= 1, sway < acts_left], do: [linger, chat], weight: 3}
  - {say: I can afford to start with the least., when: [sway >= acts_left], do: decoy, weight: 6}
  - {say: There is no room left for feints., when: [sway <= 2, sway < acts_left, minutes_left < 30], do: ask, weight: 2}
  - {say: They are not worth the hour., when: [sway == 0, hour_worth >= 2, dice <= defense + 4], do: leave, weight: 3}

  - {say: I can see where this ends., when: [obligations >= 2 * price, turns_left >= 3], do: capitulate, weight: 2}
