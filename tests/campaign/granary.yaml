title: The Granary
factions: [Millers]
items:
  gown: {kind: clothing}
  seal: {kind: prop}
secrets:
  flour: {about: Cob, text: Cob cuts the flour with chalk., known_by: [Ada]}
characters:
  - name: Ada
    attributes: {charisma: 4, intelligence: 3}
    abilities: {presence: 3}
    willpower: 6
    influence: 4
    items: [gown, seal]
  - name: Bram
    willpower: 8
    attributes: {charisma: 5}
    failings: [{toward: dice, virtue: temperance, known_by: [Ada]}]
  - name: Cob
    willpower: 8
    attributes: {charisma: 5}
    items: [gown]
    virtues: {conviction: 4}
    failings: [{toward: ale, virtue: temperance, known_by: [Ada]}]
  - name: Dell
    lost: [paradigm]
    failings: [{toward: cards, virtue: temperance, known_by: [everyone]}]
  - name: Edda
    intimacies: [{toward: Millers, virtue: conviction}]
    motivation: {act: help Millers}
    forced_motivations: [{act: harm Cob}, {text: See the sea before winter.}]
  - name: Finch
    scores: {charisma: 12, intelligence: 20}
    personas: [{name: the Grey Lady, shown_charisma: 14}]
    abilities: {presence: 2}
  - {name: Pia, pc: true, scores: {intelligence: 15}}
