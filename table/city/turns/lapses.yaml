# What time undoes, once play has made `since` so. Each is worded in `phrases/turns.yaml`, under
# `turn` and `turn for`. After `days`, it has its `chance` in 100 each week; the first to fall is it.

deposed:
  since: $me is captive
  days: 21
  chance: 50
  when: [$me holds $office]
  undoes: [$me holds $office]
  weight: 6
ransomed:
  since: $me is captive
  days: 14
  chance: 35
  when: [$keeper keeps $me, $friend loves $me, $friend is free, $friend has 2 wealth]
  unless: [$me is accused, $keeper is a player, $friend keeps $me]
  by: $friend
  wealth: {$friend: -1, $keeper: 1}
  status: {$me: free}
  weight: 7
served time:
  since: $me is captive
  days: 21
  chance: 40
  when: [$me is accused, $keeper keeps $me]
  unless: [$keeper is a player]
  undoes: [$me is accused]
  status: {$me: free}
  weight: 6
escaped:
  since: $me is captive
  days: 14
  chance: 15
  status: {$me: free}
  weight: 7
let go:
  since: $me is captive
  days: 28
  chance: 40
  when: [$keeper keeps $me]
  by: $keeper
  seen: secret
  status: {$me: free}
  weight: 6

struck off:
  since: $me is away
  days: 21
  chance: 50
  when: [$me holds $office]
  undoes: [$me holds $office]
  weight: 6
comes home:
  since: $me is away
  days: 28
  chance: 30
  unless: [$me is outlawed]
  status: {$me: free}
  weight: 6

healed: {since: $me is wounded, days: 14, chance: 60, undoes: [$me is wounded], weight: 1, seen: secret}
unwatched: {since: $me is watched, days: 21, chance: 60, undoes: [$me is watched], weight: 0.5, seen: secret}
unguarded: {since: $me is guarded, days: 28, chance: 60, undoes: [$me is guarded], weight: 0.5, seen: secret}
unsheltered: {since: $me is sheltered, days: 28, chance: 60, undoes: [$me is sheltered], weight: 0.5, seen: secret}
dropped: {since: $me is accused, days: 35, chance: 40, unless: [$me is captive], undoes: [$me is accused], weight: 2}
amnesty: {since: $me is outlawed, days: 70, chance: 25, undoes: [$me is outlawed]}

repaid:
  since: $me owes $lender
  days: 28
  chance: 50
  when: [$me is free, $me has 2 wealth]
  wealth: {$me: -1, $lender: 1}
  undoes: [$me owes $lender]
  weight: 2
  seen: secret
written off:
  since: $me owes $lender
  days: 84
  chance: 50
  undoes: [$me owes $lender]
  weight: 1
  seen: secret

broken:
  since: $me is at war with $foe
  days: 14
  chance: 35
  when: [$foe is a faction, $foe is free, $foe has 2 wealth]
  unless: [$me has 1 wealth, $me has 3 influence]
  dissolves: $me
  weight: 9
tribute:
  since: $me is at war with $foe
  days: 21
  chance: 20
  when: [$foe is a faction, $foe has 3 wealth, $me has 1 wealth]
  unless: [$me has 3 wealth]
  wealth: {$me: -1, $foe: 1}
  undoes: [$me is at war with $foe]
  weight: 8
truce:
  since: $me is at war with $foe
  days: 35
  chance: 15
  when: [$foe is a faction]
  undoes: [$me is at war with $foe]
  weight: 8
