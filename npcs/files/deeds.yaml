# The deed library. Each is an act done to $name by $doer, for $asker. See docs/world-file.md.
slight:
  act: harm $name
  text: blacken the name of {name}
  did: blackened the name of {name}
  plain: true
  when: [$name is a person]
  renown: {$name: -1}
steal:
  act: harm $name
  text: steal $item from {name}
  did: stole $item from {name}
  cues: [steal $item, take $item]
  gravity: 5
  danger: 2
  tags: [sly]
  seen: secret
  when: [$name has $item, $doer is near $name]
  gives: $item
hand over:
  act: help $name
  text: give {name} $item
  did: gave {name} $item
  cues: [give $item, send back $item, return $item, hand over $item]
  gravity: 4
  when: [$doer has $item]
  makes: [$name has $item]
lend:
  act: help $name
  text: lend {name} money
  did: lent {name} money
  cues: [lend]
  gravity: 3
  when: [$doer has 2 wealth]
  wealth: {$doer: -1, $name: 1}
  makes: [$name owes $doer]
abduct:
  act: harm $name
  text: abduct {name}
  did: abducted {name}
  cues: ["abduct {name}", "kidnap {name}"]
  gravity: 8
  danger: 3
  tags: [violent]
  when: [$name is a person, $name is free, $doer is near $name]
  status: {$name: captive}
release:
  act: help $name
  text: let {name} go
  did: let {name} go
  cues: ["release {name}", "free {name}"]
  gravity: 7
  when: [$doer keeps $name]
  status: {$name: free}
kill:
  act: harm $name
  text: kill {name}
  did: killed {name}
  cues: ["kill {name}", "murder {name}", "assassinate {name}"]
  gravity: 10
  danger: 5
  circle: 3
  tags: [violent]
  when: [$name is a person, $doer is near $name]
  status: {$name: dead}
disband:
  act: harm $name
  text: disband {name}
  did: disbanded {name}
  cues: ["disband {name}", "dissolve {name}", "outlaw {name}"]
  gravity: 9
  danger: 2
  tags: [lawful]
  seen: public
  when: [$name is a faction, $doer can outlaw]
  dissolves: $name
