# After The Three Musketeers, by Alexandre Dumas (1844, public domain). The words here are model-written.
# Paris, with the affair of the diamond studs about to begin. The players are D'Artagnan, Athos and Aramis.
title: The Queen's Diamonds

places:
  London: {far: true, text: "Five days off, and the ports are watched."}
  Tours: {far: true, text: Where the King sends people he is tired of.}

offices:
  King: {holder: Louis XIII, influence: 5, powers: [pardon, banish, outlaw, dismiss]}
  First Minister: {holder: Richelieu, appointed_by: King, influence: 5, powers: [license]}
  Keeper of the Seals: {holder: Seguier, appointed_by: King, influence: 3, powers: [fine]}
  Captain of Musketeers: {holder: Treville, appointed_by: King, influence: 3}
  Captain of Guards: {holder: Jussac, appointed_by: First Minister, influence: 2, powers: [arrest]}

items:
  the diamond studs: {text: "Twelve, on a blue ribbon, in a rosewood box.", known_by: [Anne of Austria, Constance Bonacieux, Cardinalists]}
  the carte blanche: {kind: prop, text: The Cardinal's signature under whatever the bearer has done., known_by: [Milady de Winter]}
  the Tours letters: {kind: dossier, against: [Madame de Chevreuse], text: Signed by a seamstress who spells like a duchess.}

secrets:
  gift:
    about: Anne of Austria
    text: The Queen made Buckingham a present of the King's diamonds.
    known_by: [Buckingham, Constance Bonacieux, Madame de Lannoy, Richelieu]
    # The Cardinal wants the King to see it for himself, so it waits for the ball or for the GM.
    reserved: true
    exposed: {strips: influence, influences: {Queen's Party: -1}, makes: Anne of Austria is accused}
  brand:
    about: Milady de Winter
    text: "Milady has a felon's lily on her shoulder, and a first husband living."
    known_by: [Athos]
    reserved: true
    exposed: {makes: [Milady de Winter is accused, Milady de Winter is outlawed], undoes: Milady de Winter is heir of Lord de Winter}
  count: {about: Athos, text: Athos was a count until the day he hanged his wife., known_by: [Treville], exposed: {renown: {Athos: -2}}}
  post: {about: Aramis, text: Aramis is the post between Tours and the Queen., known_by: [Madame de Chevreuse], exposed: {makes: Aramis is accused}}
  informant:
    about: Madame de Lannoy
    text: What the Queen says at night, Madame de Lannoy tells the Cardinal by morning.
    known_by: [Richelieu, Rochefort]
    exposed: {undoes: Madame de Lannoy is in Queen's Party, strips: influence}
  duchess: {about: Porthos, text: The duchess who keeps Porthos is an attorney's wife., known_by: [Madame Coquenard], exposed: {renown: {Porthos: -2}}}
  poison:
    about: Milady de Winter
    text: Milady's English husband died three hours after dining with her.
    known_by: [Kitty]
    exposed: {makes: [Milady de Winter is accused, Lord de Winter hates Milady de Winter]}

events:
  - {name: ball night, day: 21, when: ball, text: "The aldermen's ball opens, and the King looks first at the Queen's shoulder."}
  - {name: triumph, day: 21, when: [ball night, Anne of Austria has the diamond studs], unless: shame,
     text: "The Queen wears all twelve studs, and the Cardinal has to admire them.", renown: {Anne of Austria: 2, Richelieu: -2}, influences: {Queen's Party: 1, Cardinalists: -1}}
  - {name: shame, day: 21, when: ball night, unless: triumph,
     text: "The Queen comes without the studs, and the King leaves before the first dance.", influences: {Anne of Austria: -2, Queen's Party: -1}, renown: {Anne of Austria: -2}}
  - {name: siege, day: 35, text: English ships are sighted off La Rochelle., when: England is free, makes: Cardinalists is at war with England}
  - {name: crossing, day: 40, when: [commission, Milady de Winter is free], text: Milady takes the Calais packet., moves: {Milady de Winter: London}}
  - {day: 75, when: [Milady de Winter is at London, Milady de Winter is free], text: "Milady is seen again in the Place Royale, in mourning for nobody.", moves: {Milady de Winter: Place Royale}}

factions:
  - name: Cardinalists
    leader: Richelieu
    agents: [Rochefort, Milady de Winter]
    influence: 4
    resources: 5
    standing: {Musketeers: -1, Queen's Party: -1, England: -2}
    intimacies: [{toward: Queen's Party, virtue: valor}, {toward: Musketeers, virtue: valor}, {toward: England, virtue: valor}]
    agenda:
      - {name: ball, who: Louis XIII, to: confront Anne of Austria, text: "give a ball, and ask the Queen to wear her diamonds", deadline: 20, renown: {Louis XIII: 1}}
      - {name: husband, who: Monsieur Bonacieux, to: betray Constance Bonacieux, text: report where his wife goes at night,
         makes: [Constance Bonacieux is watched, Rochefort employs Monsieur Bonacieux], wealth: {Monsieur Bonacieux: 1}}
      - {name: abduction, who: Jussac, to: harm Constance Bonacieux, text: "carry {name} off in a closed carriage", when: husband, danger: 1, status: {Constance Bonacieux: captive}}
      - {name: search, who: Seguier, to: harm Anne of Austria, text: search the Queen's writing desk, when: ball night, danger: 2,
         makes: [Anne of Austria is watched, La Porte is accused]}
      - {name: disbanding, who: Louis XIII, to: harm Musketeers, text: disband the Musketeers, when: shame, unless: amnesty, danger: 4, deadline: 60}
      - {name: commission, who: Milady de Winter, to: help Cardinalists, text: accept the carte blanche and an errand in England, when: siege, danger: 2,
         makes: Milady de Winter has the carte blanche}
      - {name: murder, who: John Felton, to: harm Buckingham, text: "assassinate {name}", when: crossing, danger: 5, deadline: 75,
         status: {Buckingham: dead}, makes: Lord de Winter keeps John Felton}
  - name: Musketeers
    leader: Treville
    agents: [Treville, Porthos]
    influence: 2
    standing: {Cardinalists: -1, party: 2}
    intimacies: [{toward: Cardinalists, virtue: valor}]
    agenda:
      - {name: amnesty, who: Louis XIII, to: help Musketeers, text: overlook the fight behind the convent, danger: 3,
         undoes: [Porthos is accused, Athos is accused], influences: {Musketeers: 1}}
      - {who: Louis XIII, to: harm Jussac, text: "dismiss {name} for seizing the Queen's servant", when: abduction, danger: 3, undoes: Jussac holds Captain of Guards}
      - {who: Parisians, to: add intimacy conviction Musketeers, needs: 30%}
  - name: Queen's Party
    leader: Anne of Austria
    agents: [Constance Bonacieux, La Porte, Madame de Chevreuse]
    influence: 2
    standing: {Cardinalists: -1}
    intimacies: [{toward: Cardinalists, virtue: valor}]
    agenda:
      - {name: leave, who: Treville, to: help Anne of Austria, text: spare four men for a ride to the coast, when: ball, danger: 2, deadline: 21,
         makes: Musketeers is allied with Queen's Party}
      - {name: studs, who: Buckingham, to: help Anne of Austria, text: send the diamond studs back, when: [leave, Buckingham has the diamond studs], danger: 3, deadline: 21,
         makes: Anne of Austria has the diamond studs}
      - {name: recall, who: Louis XIII, to: help Madame de Chevreuse, text: "recall {name} to court", when: triumph, danger: 2, moves: {Madame de Chevreuse: Louvre}}
      - {name: fall, who: Louis XIII, to: harm Richelieu, text: dismiss the Cardinal, when: recall, danger: 5}
  - name: England
    leader: Buckingham
    agents: [Buckingham]
    influence: 3
    resources: 4
    standing: {Cardinalists: -2}
    intimacies: [{toward: Cardinalists, virtue: valor}]
    agenda:
      - {name: gold, who: Madame de Chevreuse, to: help England, text: take English gold for the Queen's friends, when: siege, danger: 2,
         wealth: {England: -1, Queen's Party: 2}, makes: Madame de Chevreuse is accused}

crowds:
  - name: Parisians
    size: 2000
    like: commoner
    blocs:
      - {name: shopkeepers, share: 40, intimacies: [{toward: Louis XIII, virtue: conviction}]}
      - {name: Huguenots, share: 15, intimacies: [{toward: Richelieu, virtue: valor}]}
      - {name: the poor}

characters:
  - name: D'Artagnan
    pc: true
    concept: a Gascon with a sword and a letter he has lost
    at: Rue des Fossoyeurs
    attributes: {charisma: 4, wits: 4, appearance: 3, perception: 3}
    abilities: {presence: 3, performance: 2, investigation: 2, socialize: 1}
    willpower: 6
    virtues: {valor: 4, compassion: 3, conviction: 3, temperance: 1}
    resources: 0
    debts: {Monsieur Bonacieux: 1}
    intimacies:
      - {toward: Constance Bonacieux, virtue: compassion}
      - {toward: Rochefort, virtue: valor, known_by: [everyone]}
      - {toward: Musketeers, virtue: conviction, known_by: [everyone]}
    member_of: [Musketeers]
    bonds: [{toward: Planchet, kind: employs}]
  - name: Athos
    pc: true
    concept: a musketeer who drinks alone
    at: Hotel de Treville
    attributes: {charisma: 4, wits: 3, perception: 4, intelligence: 3}
    abilities: {presence: 4, awareness: 3, socialize: 2, integrity: 4}
    willpower: 8
    virtues: {valor: 4, conviction: 4}
    tags: [accused]
    intimacies: [{toward: Porthos, virtue: compassion, known_by: [everyone]}]
    failings: [{toward: wine, virtue: temperance, known_by: [Musketeers]}, {toward: Milady de Winter, virtue: compassion}]
    member_of: [Musketeers]
  - name: Aramis
    pc: true
    concept: a musketeer for the time being
    at: Hotel de Treville
    attributes: {charisma: 3, manipulation: 4, appearance: 4, wits: 3, perception: 3, intelligence: 4}
    abilities: {socialize: 4, performance: 3, linguistics: 4, presence: 2}
    willpower: 6
    items: [the Tours letters]
    intimacies: [{toward: Madame de Chevreuse, virtue: compassion}]
    member_of: [Musketeers]

  - name: Louis XIII
    concept: the King, who would rather be hunting
    look: He yawns, and watches to see who notices.
    at: Louvre
    personality: coward
    abilities: {presence: 2, socialize: 2}
    willpower: 5
    virtues: {compassion: 1, valor: 3}
    resources: 5
    intimacies:
      - {toward: Musketeers, virtue: conviction, known_by: [everyone]}
      - {toward: Treville, virtue: compassion, known_by: [everyone]}
      - {toward: Buckingham, virtue: valor, known_by: [everyone]}
    failings: [{toward: Richelieu, virtue: valor}, {toward: hunting, virtue: temperance, known_by: [everyone]}]
    paradigm: {name: Divine Right, forbids: [help England]}
    bonds: [{toward: Anne of Austria, kind: spouse}]
  - name: Anne of Austria
    concept: the Queen, a Spaniard among spies
    look: Beautiful hands, never still.
    at: Louvre
    personality: kindly
    attributes: {charisma: 4, appearance: 5}
    abilities: {presence: 3, socialize: 3}
    willpower: 6
    virtues: {compassion: 4, conviction: 3, temperance: 3}
    influence: 4
    resources: 3
    intimacies:
      - {toward: Buckingham, virtue: compassion, known_by: [Constance Bonacieux, Madame de Chevreuse, Richelieu]}
      - {toward: Madame de Chevreuse, virtue: compassion}
      - {toward: Constance Bonacieux, virtue: compassion}
    failings: [{toward: Richelieu, virtue: compassion}]
    member_of: [Queen's Party]
    bonds: [{toward: Constance Bonacieux, kind: employs}, {toward: La Porte, kind: employs}]
  - name: Richelieu
    concept: the Cardinal, who governs
    look: A sick man's face, and a cat asleep on the dispatches.
    at: Palais Cardinal
    personality: schemer
    attributes: {charisma: 4, manipulation: 5, intelligence: 5, wits: 4, perception: 5}
    abilities: {presence: 4, socialize: 5, investigation: 5, linguistics: 4, performance: 3}
    willpower: 9
    virtues: {conviction: 5, temperance: 4, valor: 3, compassion: 1}
    influence: 3
    resources: 5
    tags: [guarded]
    items: [the carte blanche]
    intimacies:
      - {toward: France, virtue: conviction, known_by: [everyone]}
      - {toward: Buckingham, virtue: valor, known_by: [everyone]}
      - {toward: Anne of Austria, virtue: valor}
    motivation: {act: harm Anne of Austria, text: Leave the King nobody else to listen to}
    paradigm: {name: Reason of State, forbids: [betray France, harm Louis XIII]}
    member_of: [Cardinalists]
    wants:
      - {of: D'Artagnan, act: help Cardinalists, text: accept a lieutenancy in the Guards, when: ball night, worth: 4,
         undoes: D'Artagnan is in Musketeers, makes: D'Artagnan is in Cardinalists, wealth: {D'Artagnan: 2}}
  - name: Milady de Winter
    concept: an English widow, and the Cardinal's sharpest tool
    look: Fair, gentle, and never seen with a bare shoulder.
    at: Place Royale
    personality: schemer
    side: evil
    attributes: {charisma: 4, manipulation: 5, appearance: 5, wits: 4, perception: 4, intelligence: 4}
    abilities: {socialize: 5, presence: 4, performance: 5, investigation: 3}
    willpower: 8
    virtues: {compassion: 1, conviction: 4, valor: 4}
    resources: 3
    intimacies: [{toward: Comte de Wardes, virtue: compassion}, {toward: Cardinalists, virtue: conviction}]
    failings:
      - {toward: D'Artagnan, virtue: compassion}
      - {toward: Lord de Winter, virtue: compassion}
      - {toward: Athos, virtue: valor}
    motivation: {act: harm Lord de Winter, text: Be the last of the de Winters}
    member_of: [{faction: Cardinalists, known_by: [Richelieu, Rochefort]}]
    bonds: [{toward: Kitty, kind: employs}]
    wants:
      - {of: Rochefort, act: harm D'Artagnan, text: "have {name} waylaid on the road", like: wound, when: triumph, worth: 6}
  - name: Rochefort
    concept: the Cardinal's equerry
    look: A scar at the temple, and a way of leaving just as you arrive.
    at: Palais Cardinal
    personality: bully
    side: evil
    attributes: {charisma: 3, manipulation: 3, wits: 3, perception: 3}
    abilities: {presence: 4, investigation: 3, socialize: 2}
    willpower: 6
    virtues: {conviction: 4, valor: 3, compassion: 1}
    influence: 1
    resources: 3
    intimacies: [{toward: Richelieu, virtue: conviction, known_by: [everyone]}, {toward: D'Artagnan, virtue: valor}]
    member_of: [Cardinalists]
    bonds: [{toward: Richelieu, kind: serves}, {toward: Comte de Wardes, kind: cousin}]
    wants:
      - {of: Jussac, act: harm La Porte, text: "arrest {name}", when: [search, La Porte is accused, Jussac can arrest], worth: 5}
  - name: Jussac
    concept: a swordsman with a wound to pay back
    at: Palais Cardinal
    personality: hothead
    like: guard
    intimacies: [{toward: Musketeers, virtue: valor, known_by: [everyone]}, {toward: Richelieu, virtue: conviction}]
    member_of: [Cardinalists]
    wants: [{act: harm Porthos, text: "arrest {name} for dueling", when: [after day 7, Porthos is accused, Jussac can arrest], unless: amnesty, worth: 5}]
  - {name: Comte de Wardes, concept: a courier with a title, at: Palais Cardinal, like: noble, resources: 3, member_of: [Cardinalists],
     intimacies: [{toward: Richelieu, virtue: conviction}],
     wants: [{of: Richelieu, act: help Comte de Wardes, text: "make {name} Captain of Guards", when: Captain of Guards is vacant, worth: 5}]}
  - name: Madame de Lannoy
    concept: a lady of the bedchamber who counts the jewels
    at: Louvre
    personality: schemer
    like: noble
    intimacies: [{toward: Richelieu, virtue: conviction}]
    member_of: [Queen's Party, {faction: Cardinalists, known_by: [Richelieu, Rochefort]}]
  - name: Seguier
    concept: the Chancellor, who does as he was last told
    at: Louvre
    personality: stickler
    like: clerk
    resources: 3
    intimacies: [{toward: Louis XIII, virtue: conviction, known_by: [everyone]}]
    failings: [{toward: Richelieu, virtue: valor}]

  - name: Treville
    concept: a Gascon who has kept the King's ear for twenty years
    look: He shouts at his men with the door shut, and for them with it open.
    at: Hotel de Treville
    personality: stickler
    side: good
    attributes: {charisma: 4, manipulation: 3, wits: 3, perception: 3}
    abilities: {presence: 4, socialize: 3, performance: 2}
    willpower: 8
    virtues: {valor: 4, conviction: 5, compassion: 3}
    resources: 3
    intimacies:
      - {toward: Louis XIII, virtue: conviction, known_by: [everyone]}
      - {toward: Musketeers, virtue: compassion, known_by: [everyone]}
      - {toward: Cardinalists, virtue: valor, known_by: [everyone]}
    paradigm: {name: The King's Man, forbids: [betray Louis XIII, betray Musketeers]}
    member_of: [Musketeers]
  - name: Porthos
    concept: a very large musketeer
    look: A baldric of gold, in front.
    at: Hotel de Treville
    personality: hothead
    attributes: {charisma: 3, strength: 5, intelligence: 1}
    abilities: {presence: 3}
    willpower: 5
    virtues: {valor: 4, compassion: 3, conviction: 3, temperance: 1}
    resources: 0
    tags: [accused]
    intimacies:
      - {toward: Athos, virtue: compassion}
      - {toward: Aramis, virtue: compassion}
      - {toward: Musketeers, virtue: conviction, known_by: [everyone]}
    failings: [{toward: finery, virtue: temperance, known_by: [everyone]}]
    member_of: [Musketeers]
    wants: [{of: Madame Coquenard, act: help Porthos, text: pay for a horse fit to be seen on, when: siege, worth: 5}]
  - {name: Madame Coquenard, concept: an attorney's wife with the key of the strongbox, at: Rue aux Ours, like: merchant, resources: 3,
     intimacies: [{toward: Porthos, virtue: compassion}]}
  - name: Constance Bonacieux
    concept: the Queen's seamstress, and her only road out of the Louvre
    look: Always a little out of breath.
    at: Rue des Fossoyeurs
    personality: kindly
    side: good
    attributes: {charisma: 3, appearance: 4, wits: 3}
    abilities: {socialize: 2, presence: 2}
    willpower: 6
    virtues: {compassion: 4, conviction: 4, valor: 3}
    intimacies: [{toward: Anne of Austria, virtue: conviction, known_by: [everyone]}, {toward: D'Artagnan, virtue: compassion}]
    motivation: {act: help Anne of Austria, text: Get the Queen safely through the ball}
    paradigm: {name: Fidelity, forbids: [betray Anne of Austria]}
    member_of: [Queen's Party]
    bonds: [{toward: Monsieur Bonacieux, kind: spouse}]
    wants:
      - {of: D'Artagnan, act: help Anne of Austria, text: ride to London for the studs, when: [ball, Buckingham has the diamond studs], danger: 3, deadline: 21, worth: 8,
         makes: [Anne of Austria has the diamond studs, Anne of Austria owes D'Artagnan]}
  - name: Monsieur Bonacieux
    concept: a retired draper with rooms to let
    look: He bows before he knows to whom.
    at: Rue des Fossoyeurs
    personality: coward
    willpower: 2
    virtues: {valor: 1, compassion: 1, conviction: 1}
    resources: 2
    intimacies: [{toward: Constance Bonacieux, virtue: compassion, known_by: [everyone]}]
    failings: [{toward: Richelieu, virtue: valor}]
    wants: [{of: D'Artagnan, act: help Monsieur Bonacieux, text: pay up the rent, worth: 3}]
  - name: La Porte
    concept: the Queen's cloak-bearer
    at: Louvre
    personality: stickler
    like: clerk
    willpower: 6
    intimacies: [{toward: Anne of Austria, virtue: conviction}, {toward: Constance Bonacieux, virtue: compassion}]
    member_of: [Queen's Party]
    bonds: [{toward: Constance Bonacieux, kind: ward}]
  - name: Madame de Chevreuse
    concept: a duchess in exile, conspiring by post
    at: Tours
    personality: charmer
    attributes: {charisma: 4, manipulation: 4, appearance: 4, wits: 4}
    abilities: {socialize: 4, linguistics: 4, presence: 3}
    willpower: 6
    influence: 2
    resources: 4
    intimacies:
      - {toward: Anne of Austria, virtue: conviction, known_by: [everyone]}
      - {toward: Aramis, virtue: compassion}
      - {toward: Richelieu, virtue: valor, known_by: [everyone]}
    motivation: {act: harm Richelieu, text: Dance at the Cardinal's funeral}
    member_of: [Queen's Party]
  - name: Kitty
    concept: Milady's maid, who hears through the wall
    at: Place Royale
    personality: kindly
    intimacies: [{toward: D'Artagnan, virtue: compassion}]
    failings: [{toward: Milady de Winter, virtue: valor}]
  - {name: Planchet, concept: a lackey owed wages, at: Rue des Fossoyeurs, like: commoner, intimacies: [{toward: D'Artagnan, virtue: conviction}]}

  - name: Buckingham
    concept: the Duke, who would start a war to be invited to the peace
    look: He sheds pearls as he walks, and does not turn round.
    at: London
    personality: hothead
    attributes: {charisma: 5, appearance: 5, manipulation: 3}
    abilities: {presence: 4, socialize: 3, performance: 3, linguistics: 2}
    willpower: 7
    virtues: {compassion: 4, valor: 4, temperance: 1}
    influence: 5
    resources: 5
    items: [the diamond studs]
    intimacies: [{toward: Anne of Austria, virtue: compassion}, {toward: Richelieu, virtue: valor, known_by: [everyone]}]
    motivation: {act: help Anne of Austria, text: Stand in the same room as the Queen once more}
    member_of: [England]
  - name: Lord de Winter
    concept: a baron with a fortune and one heir
    at: London
    personality: stickler
    like: noble
    resources: 4
    intimacies: [{toward: Buckingham, virtue: conviction}, {toward: John Felton, virtue: compassion}]
    member_of: [England]
    bonds: [{toward: Milady de Winter, kind: heir}, {toward: John Felton, kind: employs}]
  - name: John Felton
    concept: a lieutenant who prays too much
    at: London
    personality: zealot
    willpower: 6
    virtues: {conviction: 5, temperance: 4, compassion: 3, valor: 3}
    intimacies: [{toward: Lord de Winter, virtue: conviction}]
    failings: [{toward: Buckingham, virtue: compassion}]
    member_of: [England]
