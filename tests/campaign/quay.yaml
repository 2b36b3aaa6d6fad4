title: The Quay
calendar: {days: [Moon, Tide, Net], months: {Thaw: 30}}
places: {the Capital: {far: true}, the Sheds: {}}
offices:
  Reeve: {holder: Orrin Vale, appointed_by: Warden, influence: 2, powers: [arrest, fine]}
  Warden: {holder: Mother Ash, powers: [pardon, dismiss]}
items: {seal: prop, furs: clothing}
crowds: [{name: Dockers, size: 40, blocs: [hands, casuals]}]
secrets:
  bribe: {about: Orrin Vale, text: Orrin took the zinc money., known_by: [Pell],
          exposed: {strips: influence, exposes: doubt, undoes: Orrin Vale holds Reeve}}
  doubt: {about: Mother Ash, text: Ash fears the quince tree., exposed: {exposes: bribe, makes: Tam is accused}}
events:
  - {name: ball, day: 2, text: The lamps are lit., when: Pell has furs, tells: bribe, moves: {Tam: the Sheds}}
factions:
  - name: Harbor Office
    leader: Orrin Vale
    agents: [Pell]
    standing: {the Eels: -1}
    agenda:
      - {name: raid, who: Orrin Vale, to: harm Tam, text: "arrest {name}", deadline: 6}
      - {who: Dockers, to: add intimacy conviction Harbor Office, needs: 30%}
  - name: the Eels
    leader: Mother Ash
    agenda: [{who: Isa Quill, to: harm Orrin Vale, text: speak out, when: raid, exposes: bribe}]
characters:
  - {name: Isa Quill, pc: true, attributes: {charisma: 4}, abilities: {presence: 4}, willpower: 6,
     resources: 3, intimacies: [{toward: Tam, virtue: compassion}]}
  - {name: Orrin Vale, personality: bully, influence: 2, items: [seal], member_of: [Harbor Office],
     intimacies: [{toward: Pell, virtue: compassion}], paradigm: {name: Due Process, forbids: [do smuggling]}}
  - name: Pell
    items: [furs]
    debts: {Mother Ash: 2}
    failings: [{toward: gin, virtue: temperance}]
    member_of: [Harbor Office]
    believes: [Tam is in the Eels]
    wants: [{of: Isa Quill, act: help Pell, text: stand by him, unless: exposed doubt, tells: bribe}]
  - name: Mother Ash
    personality: schemer
    attributes: {charisma: 4, manipulation: 4}
    abilities: {socialize: 4, presence: 3}
    resources: 4
    notes: She buried the xebec's log.
    member_of: [{faction: the Eels, known_by: [the Eels]}]
    personas: [{name: the Heron, reputation: {underworld: 3}}]
    wants: [{of: Orrin Vale, act: help the Eels, text: hand over the seal, worth: 6, gives: seal}]
  - {name: Tam, intimacies: [{toward: Pell, virtue: valor}], member_of: [the Eels]}
  - {name: Dusk, hidden: true, member_of: [the Eels], wants: [{of: Tam, act: harm Pell, when: Pell knows bribe}]}
