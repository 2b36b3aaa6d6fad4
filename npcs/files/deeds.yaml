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

# A crowd's. Where its cause is a practice alone, $name is an enemy of those who moved it.
strike:
  act: harm $name
  text: strike against {name}
  did: struck against {name}
  cues: [strike, go on strike, down tools, walk out, stop work]
  gravity: 6
  tags: [bold]
  seen: public
  when: [$doer is a crowd]
  wealth: {$name: -2}
boycott:
  act: harm $name
  text: boycott {name}
  did: boycotted {name}
  cues: [boycott, refuse to pay, withhold]
  gravity: 5
  tags: [peaceable]
  seen: public
  when: [$doer is a crowd]
  wealth: {$name: -1}
riot:
  act: harm $name
  text: riot against {name}
  did: rioted against {name}
  cues: [riot, rise, revolt, storm, loot, burn]
  gravity: 7
  danger: 3
  tags: [violent]
  seen: public
  when: [$doer is a crowd]
  wealth: {$name: -1}
  influences: {$name: -1}
protest:
  act: harm $name
  text: march against {name}
  did: marched against {name}
  cues: [protest, march, demonstrate, picket, petition]
  gravity: 4
  plain: true
  tags: [bold]
  seen: public
  when: [$doer is a crowd]
  influences: {$name: -1}
acclaim:
  act: help $name
  text: turn out for {name}
  did: turned out for {name}
  cues: [cheer, turn out, vote]
  gravity: 4
  plain: true
  tags: [loyal]
  seen: public
  when: [$doer is a crowd]
  influences: {$name: 1}
