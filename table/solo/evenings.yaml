# What a solo campaign is made of. Its words are in `narration/phrases/evenings.yaml`.
# In each kind of evening, $me has to move $who, for the sake of $friend and against $rival.
# `won` and `lost` follow beside the deed itself, and beside any threat that is then carried out.
kinds:
  wish: {weight: 6, lost: {renown: {$me: -1}}}
  drive: {weight: 4.5, won: {influences: {$me: 1}}, lost: {influences: {$rival: 1}, renown: {$me: -1}}}
  cause: {weight: 4, won: {renown: {$me: 1}}, lost: {renown: {$me: -1}, makes: $friend is scorned}}
  favor: {weight: 0, lost: {renown: {$me: -1}}}
  errand: {weight: 5.5, won: {makes: $friend owes $me}, lost: {renown: {$me: -1}, undoes: [$friend is loyal to $me]}}
  debt: {weight: 6, won: {undoes: $me owes $friend},
    lost: {wealth: {$me: -1, $friend: 1}, undoes: [$me owes $friend, $friend is loyal to $me], makes: $friend opposes $me}}
  avert: {weight: 5}
  protect: {weight: 5, won: {makes: $friend owes $me}}
  thwart: {weight: 4, won: {makes: $friend owes $me}, lost: {renown: {$rival: 1}}}
  rescue: {weight: 10, won: {makes: $friend owes $me}, lost: {makes: $friend is wounded}}
  clear: {weight: 6.5, won: {makes: $friend owes $me}, lost: {renown: {$friend: -1}, wealth: {$friend: -1}}}
  cover: {weight: 6}
  amends: {weight: 8, won: {undoes: [$who opposes $me, $who hates $me]}, lost: {renown: {$me: -2}, makes: $who opposes $me}}
  strike: {weight: 3.5, lost: {influences: {$rival: 1}, makes: $who fears $rival}}
  topple: {weight: 2, won: {influences: {$rival: -2}, renown: {$me: 2}}}
  yield: {weight: 1, won: {influences: {$who: -2}, renown: {$me: 2}, undoes: [$who opposes $me]}}

clocks:
  - {start: "18:00", ends: "23:00"}
  - {start: "19:00", ends: "00:00"}
  - {start: "19:30", ends: "00:30"}
  - {start: "17:00", ends: "22:00"}
  - {start: "20:00", ends: "00:30"}

# For a world that has too few of its own.
places:
  the Market: The stalls are shuttered, and the cats have taken over the trade.
  the Quay: Ropes creak. Somebody is being sick, or singing.
  the Old Bridge: Everyone crosses it sooner or later, and most pretend not to see each other.
  the Three Tuns: The talk stops as you come in, and starts again on a different subject.
  Chapel Steps: Out of the wind, and so the best-informed spot in town.
  the Assembly Rooms: Last week's garlands are still up.
  the Bathhouse: It is hard to keep a secret here, or anything else.
  the Toll House: One lamp, one ledger, and a chair that has taken its owner's shape.

# What a new character can be. Each is a sheet, and its name is the calling.
callings:
  - {name: advocate, concept: an advocate with more cases than fees, willpower: 6, favored: [investigation],
     attributes: {charisma: 3, manipulation: 3, perception: 3, intelligence: 4, wits: 3},
     abilities: {presence: 3, investigation: 4, bureaucracy: 3, socialize: 2, integrity: 2},
     virtues: {compassion: 2, conviction: 3, temperance: 2, valor: 2}}
  - {name: charmer, concept: a charmer who is asked everywhere once, willpower: 5, favored: [socialize],
     attributes: {charisma: 4, manipulation: 3, appearance: 4, perception: 3, wits: 3},
     abilities: {presence: 3, socialize: 4, performance: 3, awareness: 2, integrity: 1},
     virtues: {compassion: 3, conviction: 3, temperance: 1, valor: 2}}
  - {name: swindler, concept: a swindler who is trying to give it up, willpower: 5, favored: [subterfuge],
     attributes: {charisma: 3, manipulation: 4, appearance: 3, perception: 3, wits: 4},
     abilities: {subterfuge: 4, socialize: 3, presence: 2, streetwise: 3, awareness: 2},
     virtues: {compassion: 2, conviction: 3, temperance: 2, valor: 2}}
  - {name: veteran, concept: a veteran who is used to being obeyed, willpower: 7, favored: [presence],
     attributes: {charisma: 4, manipulation: 2, appearance: 3, perception: 3, wits: 3},
     abilities: {intimidation: 4, command: 3, presence: 3, interrogation: 2, integrity: 3},
     virtues: {compassion: 2, conviction: 3, temperance: 1, valor: 4}}
stranger: Robin Ash
