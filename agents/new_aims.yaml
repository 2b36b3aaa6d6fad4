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
  when: [$culprit owes $me]
  act: confront $culprit
  gravity: 3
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
