title: Saltmere
factions:
  - {name: Harbor Office, influence: 3, leader: Orrin Vale, resources: 3}
  - name: Dockers' Union
    influence: 2
    leader: Mara Voss
    standing: {Salt Guild: -1}
    agents: [Mara Voss, Hob Tarrow]
    intimacies: [{toward: Salt Guild, virtue: valor}]
    agenda:
      - {name: walkout, who: Dockers, to: strike, text: down tools, needs: 45%, danger: 1}
      - {name: soup, who: Brother Anselm, to: help Dockers' Union, text: open the chapel to the strikers, danger: 1,
         makes: Lantern Chapel is allied with Dockers' Union, wealth: {Dockers' Union: 1, Lantern Chapel: -1}}
      - {name: settlement, who: Silas Crane, to: help Dockers' Union, text: sign for a penny more an hour, danger: 2, when: walkout, deadline: 70,
         wealth: {Salt Guild: -1, Dockers' Union: 2}, influences: {Dockers' Union: 1}}
  - name: Salt Guild
    influence: 3
    leader: Silas Crane
    resources: 4
    standing: {Dockers' Union: -1}
    agents: [Silas Crane, Odile Fenn]
    intimacies: [{toward: Dockers' Union, virtue: valor}]
    agenda:
      - {name: lockout, who: Orrin Vale, to: harm Dockers' Union, text: close the union hall, danger: 2, when: Orrin Vale holds Harbormaster,
         influences: {Dockers' Union: -1}, standing: {Dockers' Union: {Harbor Office: -2}}}
      - {name: wharf, who: Captain Roe, to: help Salt Guild, text: post a guard on the Guild's wharf, danger: 1, when: Captain Roe holds Watch Captain,
         makes: Silas Crane is guarded, standing: {Dockers' Union: {the Watch: -1}}}
      - {name: seizure, who: Captain Roe, to: harm Mara Voss, text: seize the strike fund, danger: 2, when: [tip, Captain Roe can arrest, Mara Voss has the strike fund],
         gives: the strike fund, wealth: {Dockers' Union: -2}, makes: Mara Voss is accused}
      - {name: cells, who: Captain Roe, to: harm Mara Voss, text: "arrest {name} for sedition", danger: 3, when: [lockout, walkout, Captain Roe can arrest], unless: settlement}
  - {name: the Watch, influence: 2, leader: Captain Roe, standing: {the Eels: -2}, intimacies: [{toward: the Eels, virtue: valor}]}
  - {name: the Eels, influence: 1, hidden: false, leader: Mother Ash, resources: 3, standing: {the Watch: -1}}
  - {name: Lantern Chapel, influence: 1, leader: Brother Anselm}

places:
  Quarantine Rock: {far: true, text: A day's sail out. The boat goes when it remembers to.}

offices:
  # The Guild holds the harbor's charter, which is why Orrin sleeps badly.
  Harbormaster: {holder: Orrin Vale, appointed_by: Salt Guild, powers: [license]}
  Watch Captain: {holder: Captain Roe, appointed_by: Harbormaster, powers: [arrest]}
  Magistrate: {appointed_by: Harbormaster, influence: 2, powers: [fine, banish, outlaw, pardon]}

events:
  - {day: 18, text: The first frost finds the refugees still aboard., unless: landing, renown: {Orrin Vale: -1}}
  - {name: fleet, day: 28, text: The salt fleet comes in.}
  - {day: 30, text: The fleet lies unloaded and the salt draws damp., when: walkout, unless: settlement, wealth: {Salt Guild: -2, Silas Crane: -1}}
  - {name: crane, day: 38, text: The old crane gives way with Hob Tarrow under it., when: Hob Tarrow is free, unless: exposed bribe,
     makes: Hob Tarrow is wounded, standing: {Dockers' Union: {Harbor Office: -1}}}
  - {day: 50, text: "Fever breaks out in the holds, and Anselm goes with the sick to Quarantine Rock.", when: Brother Anselm is free, unless: landing,
     moves: {Brother Anselm: Quarantine Rock}}
  - {day: 71, text: Anselm comes back from the Rock with fewer than he took., when: Brother Anselm is at Quarantine Rock, undoes: Brother Anselm is at Quarantine Rock, renown: {Brother Anselm: 2}}

crowds:
  - name: Dockers
    size: 800
    like: commoner
    blocs:
      - {name: union hands, share: 35, intimacies: [{toward: Dockers' Union, virtue: conviction}]}
      - {name: casuals}

items:
  seal of office: {kind: prop, text: A brass seal on a chain.}
  watch badge: {kind: prop, text: Dented but polished.}
  guild furs: {kind: clothing, text: Too warm for the season.}
  black book: {kind: dossier, against: [Harbor Office], text: Who was paid and when.}
  letter of passage: {kind: prop, against: [the Watch, Harbor Office], text: Signed by someone far away.}
  the strike fund: {text: A tea tin that takes two hands to lift., known_by: [Dockers' Union]}

secrets:
  bribe: {about: Orrin Vale, text: Orrin took Guild money to lose the safety reports., known_by: [Pell, Silas Crane],
    exposed: {strips: influence, makes: Orrin Vale is accused, influences: {Harbor Office: -1}}}
  pension: {about: Silas Crane, text: Silas has been borrowing from the Guild's widows' fund., known_by: [Odile Fenn],
    exposed: {makes: Silas Crane is accused, wealth: {Silas Crane: -2}, influences: {Salt Guild: -1}}}
  brother: {about: Captain Roe, text: Roe let her brother slip out of the cells., known_by: [Mother Ash],
    exposed: {makes: Captain Roe is accused, influences: {the Watch: -1}}}
  blackleg: {about: Hob Tarrow, text: Hob worked through the last strike under another name., known_by: [Silas Crane],
    exposed: {undoes: Hob Tarrow is in Dockers' Union, renown: {Hob Tarrow: -2}}}
  doubt: {about: Brother Anselm, text: Anselm has not prayed in a year., exposed: {influences: {Lantern Chapel: -1}}}

characters:
  - name: Isa Quill
    concept: a ship's advocate
    look: Salt-stained boots, a clean collar, and a case full of other people's troubles.
    attributes: {charisma: 3, manipulation: 3, appearance: 3, perception: 3, intelligence: 3, wits: 3}
    abilities: {presence: 4, performance: 2, socialize: 3, investigation: 3, linguistics: 2, integrity: 2}
    favored: [presence, investigation]
    willpower: 6
    virtues: {compassion: 3, conviction: 3, temperance: 2, valor: 2}
    items: [letter of passage]
    intimacies:
      - {toward: refugees, virtue: compassion, known_by: [everyone]}
      - {toward: Mara Voss, virtue: conviction, known_by: [Mara Voss]}
    motivation: {act: help refugees, text: See every hold in the harbor emptied safely}
    side: good
    level: 3
    wants:
      - {of: Orrin Vale, act: help refugees, text: let the refugees ashore, serious: true, danger: 3, worth: 6, name: landing, renown: {Isa Quill: 2}}
      - {of: Pell, act: help Isa Quill, text: open the customs ledger, danger: 1, worth: 3, tells: bribe}

  - name: Mara Voss
    concept: the dockers' steward
    look: A voice made for shouting across water, kept low for now.
    personality: zealot
    attributes: {charisma: 4, manipulation: 2, appearance: 2, perception: 3, intelligence: 3, wits: 3}
    abilities: {presence: 3, performance: 4, socialize: 1, awareness: 2, integrity: 3}
    favored: [performance]
    willpower: 6
    virtues: {compassion: 3, conviction: 4, temperance: 2, valor: 3}
    items: [the strike fund]
    intimacies:
      - {toward: Dockers' Union, virtue: conviction, known_by: [everyone]}
      - {toward: Hob Tarrow, virtue: compassion, known_by: [Hob Tarrow, Silas Crane]}
      - {toward: Salt Guild, virtue: valor, known_by: [everyone]}
    motivation: {act: help Dockers' Union, text: Win the strike}
    paradigm: {name: Solidarity, forbids: [betray Dockers' Union], demands: [help Dockers' Union]}
    member_of: [Dockers' Union]
    side: good
    level: 4
    reputation: {public: 1}
    known_for: [confront Salt Guild]
    wants:
      - {act: help Dockers' Union, text: stand with the strikers, danger: 1, worth: 5, like: promote}
      - {of: Pell, act: betray Orrin Vale, text: say what became of the safety reports, danger: 2, worth: 7, when: crane, exposes: bribe}
      - {of: Orrin Vale, act: help Brother Anselm, text: "make {name} Magistrate", danger: 2, worth: 5, when: [after day 10, Magistrate is vacant]}

  - name: Orrin Vale
    concept: the harbormaster
    look: Ink on his cuffs, and one hand always near the seal.
    personality: stickler
    attributes: {charisma: 2, manipulation: 3, perception: 3, intelligence: 4, wits: 2}
    abilities: {bureaucracy: 4, presence: 2, socialize: 2, investigation: 2, integrity: 3}
    favored: [bureaucracy]
    willpower: 6
    virtues: {compassion: 2, conviction: 4, temperance: 3, valor: 1}
    influence: 2
    items: [seal of office]
    intimacies:
      - {toward: Harbor Office, virtue: conviction, known_by: [everyone]}
      - {toward: Wren Vale, virtue: compassion, known_by: [Pell, Wren Vale]}
      - {toward: gin, virtue: temperance}
    failings:
      - {toward: Silas Crane, virtue: valor}
    motivation: {act: help Harbor Office, text: Retire with the books balanced}
    paradigm: {name: Due Process, forbids: [do smuggling], demands: [help Harbor Office]}
    member_of: [Harbor Office]
    resources: 2
    bonds: [{toward: Wren Vale, kind: child}, {toward: Pell, kind: employs}]
    level: 5
    wants:
      - {act: help Harbor Office, text: report any cargo landed after dark, worth: 3, wealth: {Harbor Office: 1, the Eels: -1}}

  - name: Pell
    concept: a customs clerk
    look: He watches your coat pockets more than your face.
    personality: coward
    attributes: {manipulation: 3, perception: 4, intelligence: 3, wits: 3}
    abilities: {bureaucracy: 2, socialize: 2, awareness: 3, stealth: 2}
    virtues: {compassion: 2, conviction: 1, temperance: 3, valor: 1}
    items: [black book]
    failings:
      - {toward: gin, virtue: temperance, known_by: [Mother Ash, Orrin Vale]}
      - {toward: Orrin Vale, virtue: valor}
    member_of: [Harbor Office]
    debts: {Mother Ash: 2}
    wants:
      - {act: help Pell, text: "stand {name} a drink", worth: 2, willpower: 1}
      - {of: Silas Crane, act: help Pell, text: buy the black book, worth: 4, when: [after day 20, Pell has black book],
         makes: Silas Crane has black book, wealth: {Silas Crane: -1, Pell: 1}}

  - name: Silas Crane
    concept: the Salt Guild's factor
    look: He remembers your name, and your mother's, and what you owe.
    personality: schemer
    attributes: {charisma: 3, manipulation: 4, appearance: 3, perception: 3, intelligence: 3, wits: 4}
    abilities: {subterfuge: 4, intimidation: 2, etiquette: 3, command: 2, investigation: 3}
    willpower: 5
    virtues: {compassion: 1, conviction: 3, temperance: 3, valor: 2}
    influence: 1
    resources: 4
    items: [guild furs]
    intimacies:
      - {toward: Salt Guild, virtue: conviction, known_by: [everyone]}
      - {toward: Dockers' Union, virtue: valor, known_by: [Mara Voss]}
    failings:
      - {toward: dice, virtue: temperance, known_by: [Mother Ash]}
    motivation: {act: harm Dockers' Union, text: Break the strike before the salt fleet comes}
    member_of: [Salt Guild]
    side: evil
    level: 6
    known_for: [harm Dockers' Union]
    wants:
      - {of: Hob Tarrow, act: betray Mara Voss, text: say where the strike fund is kept, worth: 7, name: tip, wealth: {Hob Tarrow: 1}}
      - {act: harm Dockers' Union, text: speak against the strike, serious: false, worth: 4}
      - {of: Orrin Vale, act: help Odile Fenn, text: "make {name} Magistrate, and keep her busy", danger: 2, worth: 5, when: [after day 10, Magistrate is vacant]}

  - name: Captain Roe
    concept: captain of the Watch
    look: She stands in doorways as if she had paid for them.
    personality: bully
    attributes: {charisma: 3, manipulation: 2, appearance: 3, perception: 3, wits: 3}
    abilities: {intimidation: 4, command: 3, interrogation: 3, investigation: 2}
    willpower: 6
    virtues: {compassion: 1, conviction: 3, temperance: 2, valor: 4}
    items: [watch badge]
    intimacies:
      - {toward: the Watch, virtue: conviction, known_by: [everyone]}
      - {toward: the Eels, virtue: valor, known_by: [everyone]}
    motivation: {act: harm the Eels, text: Hang whoever runs the Eels}
    member_of: [the Watch]
    audience: police
    level: 6
    known_for: [harm smuggling]
    wants:
      - {act: betray the Eels, text: name one of the Eels, danger: 2, worth: 6, name: informer, makes: Tam is accused, influences: {the Eels: -1}}
      - {act: harm Tam, text: "lock {name} up until he says who the Heron is", like: arrest, worth: 5, when: [informer, Tam is accused, Captain Roe can arrest]}

  - name: Mother Ash
    concept: the landlady of the Drowned Bell
    look: Flour to the elbows. Nobody has ever seen her bake.
    personality: charmer
    attributes: {charisma: 4, manipulation: 4, perception: 4, intelligence: 3, wits: 3}
    abilities: {socialize: 4, presence: 2, larceny: 3, stealth: 2}
    favored: [socialize, larceny]
    willpower: 5
    virtues: {compassion: 3, conviction: 3, temperance: 2, valor: 2}
    intimacies:
      - {toward: the Eels, virtue: conviction}
      - {toward: Tam, virtue: compassion, known_by: [Tam]}
      - {toward: refugees, virtue: compassion}
    motivation: {act: help the Eels, text: Keep the night boats running}
    member_of: [{faction: the Eels, known_by: [the Eels]}]
    resources: 3
    bonds: [{toward: Tam, kind: ward}]
    audience: underworld
    level: 7
    personas:
      - {name: the Heron, shown_charisma: 16, side: evil, reputation: {underworld: 3, police: 2}, known_for: [smuggling], known_by: [Tam]}
    wants:
      - {act: do smuggling, text: carry a small parcel past the Watch, danger: 1, worth: 3, wealth: {the Eels: 1}}
      - {of: Tam, act: help refugees, text: row the refugees ashore by night, danger: 3, worth: 6, when: fleet, unless: landing,
         sets: landing, makes: Tam is accused, standing: {the Watch: {the Eels: -1}}}

  - name: Hob Tarrow
    concept: a docker
    look: Big, slow to start, and slower to stop.
    personality: hothead
    attributes: {charisma: 3, manipulation: 1, appearance: 3}
    abilities: {intimidation: 3, command: 1}
    willpower: 4
    virtues: {compassion: 3, conviction: 2, temperance: 1, valor: 3}
    challenger: true
    intimacies:
      - {toward: Mara Voss, virtue: compassion, known_by: [Mara Voss]}
      - {toward: Dockers' Union, virtue: conviction, known_by: [everyone]}
    failings:
      - {toward: the Watch, virtue: compassion, known_by: [Captain Roe]}
    member_of: [Dockers' Union]
    resources: 0
    debts: {Silas Crane: 1}
    wants:
      - {act: confront the Watch, text: come and shout at the Watch house, danger: 1, worth: 4, standing: {the Watch: {Dockers' Union: -1}}}

  - name: Brother Anselm
    concept: keeper of the Lantern Chapel
    look: He listens as if you might be the one with the answer.
    personality: kindly
    attributes: {charisma: 3, perception: 3, intelligence: 3}
    abilities: {presence: 3, performance: 3, socialize: 2, linguistics: 3}
    willpower: 5
    essence: 2
    virtues: {compassion: 4, conviction: 2, temperance: 3, valor: 1}
    intimacies:
      - {toward: refugees, virtue: compassion, known_by: [everyone]}
      - {toward: Lantern Chapel, virtue: conviction, known_by: [everyone]}
      - {toward: dice, virtue: temperance}
    motivation: {act: help refugees, text: Find a bed for everyone before the frost}
    paradigm: {name: the Open Door, forbids: [harm refugees], demands: [help refugees], known_by: [everyone]}
    member_of: [Lantern Chapel]
    side: good
    level: 3
    known_for: [help refugees]
    wants:
      - {act: help refugees, text: take in a family for the winter, worth: 4, renown: {$doer: 1}}

  - name: Odile Fenn
    concept: the Guild's bookkeeper
    look: She corrects your figures before you have finished giving them.
    attributes: {manipulation: 3, perception: 3, intelligence: 4, wits: 3}
    abilities: {bureaucracy: 3, socialize: 3, investigation: 3, linguistics: 3}
    willpower: 5
    virtues: {compassion: 2, conviction: 3, temperance: 4, valor: 2}
    resents_charisma: true
    intimacies:
      - {toward: Salt Guild, virtue: conviction, known_by: [everyone]}
      - {toward: Silas Crane, virtue: valor}
    motivation: {act: harm Silas Crane, text: Take Silas's chair}
    member_of: [Salt Guild]
    resources: 2
    level: 2
    wants:
      - {act: confront Silas Crane, text: ask Silas about the widows' fund, danger: 1, worth: 5, name: audit, makes: Silas Crane is accused}
      - {act: betray Silas Crane, text: force a vote on Silas's chair, danger: 2, worth: 8, when: [exposed pension, Silas Crane leads Salt Guild],
         makes: Odile Fenn leads Salt Guild}

  - name: Wren Vale
    concept: the harbormaster's daughter
    look: Printer's ink under her nails, which she hides at supper.
    personality: charmer
    attributes: {charisma: 3, appearance: 4, intelligence: 3, wits: 3}
    abilities: {presence: 2, performance: 2, linguistics: 3, socialize: 1}
    willpower: 4
    virtues: {compassion: 3, conviction: 2, temperance: 1, valor: 3}
    intimacies:
      - {toward: Orrin Vale, virtue: compassion, known_by: [Orrin Vale]}
      - {toward: Dockers' Union, virtue: conviction, known_by: [Mara Voss]}
    member_of: [{faction: Dockers' Union, known_by: [Mara Voss]}]
    side: good
    wants:
      - {act: help Dockers' Union, text: hand out a few pamphlets, worth: 3, like: promote}
      - {of: Orrin Vale, act: help Dockers' Union, text: unlock the union hall, danger: 2, worth: 6, when: lockout,
         influences: {Dockers' Union: 1}, standing: {Dockers' Union: {Harbor Office: 2}}}

  - name: Tam
    concept: a boatman's boy
    look: Wet to the knees at all hours, with no good reason for it.
    attributes: {charisma: 2, manipulation: 3, perception: 3, wits: 4}
    abilities: {subterfuge: 2, streetwise: 3, awareness: 2, stealth: 3}
    resists_with: wits+subterfuge
    resources: 0
    tags: [accused]
    virtues: {compassion: 2, conviction: 3, temperance: 1, valor: 2}
    intimacies:
      - {toward: Mother Ash, virtue: conviction, known_by: [Mother Ash]}
    failings:
      - {toward: Captain Roe, virtue: valor, known_by: [Captain Roe]}
      - {toward: informing, virtue: conviction}
    member_of: [{faction: the Eels, known_by: [the Eels]}]
    audience: underworld
    wants:
      - {act: help Tam, text: "swear that {name} was elsewhere last night", danger: 1, worth: 3, like: clear}
