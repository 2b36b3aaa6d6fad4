# The kinds of aim that play gives rise to. Each has its reason in `phrases/turns.yaml`, under
# `aim for`. $me takes it up. After a deed, $culprit did it to $victim, and $item was lost by it.
# The first kind that fits is taken.

rescue:
  after: wrong
  when: [$victim is captive]
  act: help $victim
  until: [$victim is free]
  days: 28
recovery:
  after: wrong
  when: [$victim is a person]
  unless: [$victim is dead]
  act: help $victim
  until: [$victim has $item]
repayment:
  after: wrong
  when: [$culprit owes $me, $culprit is a person, $culprit has 1 wealth]
  act: help $me
  like: repay
  of: $culprit
justice:
  after: wrong
  duty: true
  least: 7
  when: [$me can arrest, $culprit is a person, $culprit is free]
  act: confront $culprit
  until: [$culprit is captive]
revenge:
  after: wrong
  in_kind: true
  act: harm $culprit
reckoning:
  after: wrong
  act: confront $culprit
  days: 14

defense:
  after: threat
  act: confront $culprit
  gravity: 3
  days: 14

gratitude:
  after: kindness
  least: 5
  act: help $culprit
  gravity: 3
  days: 28

# $me believes $victim dead, on the word of $teller.
blame:
  after: loss
  when: [$foe keeps $victim]
  act: harm $foe
  gravity: 7
suspicion:
  after: loss
  when: [$me is against $foe, $foe is a person, $foe is free]
  act: harm $foe
  gravity: 6
inquest:
  after: loss
  act: confront $teller
  days: 14

office:
  after: vacancy
  act: help $me
  until: [$me holds $office]
  days: 35
succession:
  after: vacancy
  unless: [$me loves $chief, $me is loyal to $chief]
  act: confront $chief
  until: [$me leads $side]
  days: 28

# For one with no aim, by weight. A Motivation names a $quarry to harm, or a $charge to help.
undoing:
  after: idleness
  weight: 3
  act: harm $quarry
  gravity: 5
devotion:
  after: idleness
  weight: 1.5
  unless: [$me is a faction]
  act: help $charge
  gravity: 4
hatred:
  after: idleness
  weight: 2
  when: [$me hates $foe, $foe is a person, $foe is free, $me is near $foe]
  act: harm $foe
  gravity: 6
rivalry:
  after: idleness
  when: [$me is a person, $me opposes $foe, $foe is free, $me is near $foe]
  act: harm $foe
  gravity: 4
envy:
  after: idleness
  weight: 2
  when: [$me is a person, $me is against $foe, $foe has $item, $me is near $foe]
  act: harm $foe
  until: [$me has $item]
supplanting:
  after: idleness
  weight: 2
  when: [$me is a person, $me has 1 influence, $me is against $foe, $foe holds $office]
  unless: [$me holds $any, $me is far, $me leads $side]
  act: harm $foe
  until: [$me holds $office]
  days: 35
command:
  after: idleness
  weight: 0.7
  when: [$me has 2 influence, $me is in $side, $chief leads $side]
  unless: [$me leads $any, $me loves $chief, $me is loyal to $chief, $chief is a player]
  act: confront $chief
  until: [$me leads $side]
  days: 28
deliverance:
  after: idleness
  weight: 6
  when: [$me loves $dear, $dear is captive]
  act: help $dear
  until: [$dear is free]
  days: 28
vindication:
  after: idleness
  weight: 4
  when: [$me loves $dear, $dear is accused, $dear is free]
  act: help $dear
  like: clear
match:
  after: idleness
  weight: 4
  when: [$dear is suitor of $me, $me loves $dear]
  unless: [$any is spouse of $me, $any is spouse of $dear, $dear is a player]
  act: help $dear
  until: [$dear is spouse of $me]
  days: 35
collection:
  after: idleness
  weight: 2
  when: [$debtor owes $me, $debtor is a person, $debtor is free, $me is a person]
  act: help $me
  like: repay
  of: $debtor
livelihood:
  after: idleness
  unless: [$me has 1 wealth, $me has 2 influence]
  act: help $me
  until: [$me has 1 wealth]
fortune:
  after: idleness
  weight: 0.08
  when: [$me is a person, $me has 1 wealth]
  unless: [$me has 2 wealth, $me has 2 influence]
  act: help $me
  until: [$me has 2 wealth]
  days: 28
rise:
  after: idleness
  weight: 0.25
  when: [$me is a person, $me has 2 wealth]
  unless: [$me has 1 influence]
  act: help $me
  until: [$me has 1 influence]
  days: 28
campaign:
  after: idleness
  weight: 2
  when: [$me is a faction, $me is against $foe]
  act: harm $foe
  gravity: 5
offensive:
  after: idleness
  weight: 8
  when: [$me is at war with $foe, $foe is a faction]
  act: harm $foe
  gravity: 7
