title: Harbor
factions:
  - {name: Harbor Office, influence: 3}
  - {name: the Eels}
items:
  seal: {kind: prop}
  furs: {kind: clothing}
secrets:
  bribe: {about: Orrin Vale, text: Orrin took the zinc money., known_by: [Pell], exposed: {strips: influence}}
  doubt: {about: Mother Ash, text: Ash fears the quince tree.}
characters:
  - name: Isa Quill
    pc: true
    attributes: {charisma: 4, manipulation: 3, perception: 3}
    abilities: {presence: 4, socialize: 3, linguistics: 2}
    willpower: 6
    inventing: 2
    motivation: {act: help refugees}
  - name: Orrin Vale
    attributes: {manipulation: 3, intelligence: 4}
    abilities: {bureaucracy: 4}
    willpower: 6
    virtues: {conviction: 4}
    influence: 2
    items: [seal]
    intimacies:
      - {toward: Harbor Office, virtue: conviction}
      - {toward: Pell, virtue: compassion}
    motivation: {act: help Harbor Office, text: Balance the books}
    paradigm: {name: Due Process, forbids: [do smuggling]}
    member_of: [Harbor Office]
  - name: Pell
    concept: a clerk
    attributes: {perception: 4}
    abilities: {socialize: 2}
    failings:
      - {toward: gin, virtue: temperance}
    member_of: [Harbor Office]
  - name: Mother Ash
    attributes: {charisma: 4, manipulation: 4}
    abilities: {socialize: 4, presence: 3}
    willpower: 5
    notes: She buried the xebec's log.
    member_of: [{faction: the Eels, known_by: [the Eels]}]
    personas:
      - {name: the Heron, reputation: {underworld: 3}}
    wants:
      - {of: Pell, act: help the Eels, text: lose a page of the ledger, worth: 6}
