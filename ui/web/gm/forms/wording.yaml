# Each form's sections, and in each the world file's keys in a GM's words. A key's control comes
# from its annotation, unless `as` names one. A section that ends in "…" starts closed.
forms:
  character:
    one: person
    many: People
    about: Players' characters and NPCs. Whatever you leave alone is an ordinary person's.
    retiring: Their ties and secrets go too, as does any want or agenda step that is theirs to do.
    sections:
      Who they are:
        concept: {label: Concept, example: a harbor clerk}
        personality: Personality
        at: {label: Where they are, as: place}
        pc: A player's character
        look: {label: Look, as: prose}
        notes: {label: Notes, as: prose}
      Ties:
        feelings:
          label: Feelings
          add: Add a feeling
          as: feelings
          fields: &feeling {kind: Feeling, toward: Toward, known_by: Known to}
        member_of:
          label: Factions
          add: Add a faction
          fields: {faction: Member of, known_by: {label: Known to, start: [everyone]}}
        bonds:
          label: Kin, employers and acquaintances
          add: Add a bond
          fields:
            kind: {label: Bond, as: bond}
            toward: Who that is
            known_by: {label: Known to, start: [everyone]}
      What they want:
        motivation.act: {label: "Motivation: they live to"}
        motivation.text: {label: Motivation in your words, is_wide: true}
        wants:
          label: Wants
          add: Add a want
          fields:
            of: {label: Who is to do it, none: Anyone}
            act: What it amounts to
            text: &words {label: "In your words, after “to”", example: hand over the keys, is_wide: true}
            effects: &effects {label: What follows, as: effects}
            when: &when {label: Only when, as: conditions}
            unless: &unless {label: Never while, as: conditions, is_rare: true}
            name: &step {label: A name for others to wait on, example: the theft, is_rare: true}
            deadline: &deadline {label: Last day, is_rare: true}
            danger: &danger {label: "Danger to the doer, 0 to 5", is_rare: true}
            like: &like {label: With the effects of a stock deed, as: deed, is_rare: true}
      What they have:
        secrets:
          label: Secrets about them
          add: Add a secret
          as: secrets
          fields: {text: {label: The secret, is_wide: true}, known_by: Known to}
        items: Items
        resources: Wealth
        influence: Influence
      Ratings:
        attributes: {as: ratings}
        virtues: {as: ratings}
        willpower: Willpower
        willpower_left: {label: Willpower left, as: count}
        dominance: {label: Dominance left, as: count}
        essence: Essence
        level: Level
        abilities: {label: Abilities, add: Add an Ability, fields: {key: Ability, value: Dots}}
      How they stand…:
        status: Status
        kept_by: {label: Held captive by, none: Nobody}
        hidden: Nobody has heard of them
        reserved: Ask me before their status changes
        tags: {label: Tags, as: tag}
        debts: {label: Debts, add: Add a debt, fields: {key: Owed to, value: Dots}}
      Beliefs and nature…:
        paradigm.name: Paradigm
        nature: Nature
        demeanor: Demeanor
        paradigm.forbids: {label: The Paradigm forbids them to, add: Forbid something}
        paradigm.demands: {label: The Paradigm demands that they, add: Demand something}
        paradigm.known_by: Paradigm known to
        motivation.known_by: Motivation known to
      Reputation and disguise…:
        side: Side
        audience: {label: Judges reputations as, as: audience}
        shown_charisma: Shown charisma
        training.spread: Training in acting
        training.disguise: Training in disguise
        reputation: {label: Reputation, add: Add reputation, fields: {key: {label: With, as: audience}, value: Points}}
        personas: {label: Personas, add: Add a persona, fields: {name: {label: Goes by, as: text}, known_by: Known to}}
      Powers…:
        mega: {label: Mega-Attributes, add: Add a Mega-Attribute, fields: {key: Attribute, value: Dots}}
        favored: Favored Abilities
        resist_bonus: Extra dice to resist
        multitasking: Multitasking
        challenger: Likes a challenge
        resents_charisma: Resents charisma
  faction:
    one: faction
    many: Factions
    about: A faction works through its agenda between sessions, with its best speakers.
    retiring: Its agenda and its memberships go too.
    sections:
      Who it is:
        leader: {label: Leader, none: Nobody}
        resources: Wealth
        influence: Influence
        members: Members
        notes: {label: Notes, as: prose}
      Agenda:
        agenda:
          add: Add to the agenda
          fields:
            who: Who is to do it
            to: What it amounts to
            text: *words
            effects: *effects
            when: *when
            unless: *unless
            name: *step
            deadline: *deadline
            danger: *danger
            needs: {label: "Of a crowd, the % to be won", is_rare: true}
            like: *like
      Friends and foes:
        standing: {label: Standing, add: Add a standing, fields: {key: {label: Toward, as: rival}, value: {label: It is, as: standing}}}
        feelings: {label: Feelings, add: Add a feeling, as: feelings, fields: *feeling}
      More…:
        motivation.act: {label: "Motivation: it exists to"}
        agents: Sends only these
        hidden: Nobody has heard of it
        dissolved: Dissolved
  secret:
    one: secret
    many: Secrets
    about: Something to learn, trade, hold over someone or bring out.
    retiring: Nobody will know it, and effects that tell it go too.
    name: "A short name for you alone, if you like"
    sections:
      The secret:
        about: Whom it is about
        reserved: Never comes out between sessions
        text: {label: The secret, as: prose, is_needed: true}
        known_by: Known to
        exposed: {fields: {effects: {label: If it comes out, as: effects}, strips: {label: It also costs them their, none: Nothing more}}}
  item:
    one: item
    many: Items
    about: Something to offer, steal or flourish. Any kind but a thing helps in an argument.
    retiring: Nobody will have it, and effects that give it go too.
    sections:
      The item:
        kind: Kind
        text: {label: Description, as: prose}
        held_by: Held by
        known_by: Who knows who has it
      In an argument…:
        against: Works only on
        rating: Rating
        accuracy: Accuracy
        damage: Damage
        soak: Soak
  office:
    one: office
    many: Offices
    about: A seat of power that can be won and lost. Its powers let its holder arrest, pardon and so on.
    retiring: Effects that bestow it go too.
    sections:
      The office:
        holder: {label: Held by, none: Vacant}
        appointed_by: {label: Appointed by, none: Nobody}
        influence: Influence
        powers: {label: Powers, as: power}
  crowd:
    one: crowd
    many: Crowds
    about: People by the hundred, for speeches and agendas. Each bloc is a part whose members are alike.
    retiring: Any agenda step that is theirs to do goes too.
    sections:
      The crowd:
        size: How many
        blocs:
          label: Blocs
          add: Add a bloc
          fields:
            name: Bloc
            share: Share of 100
            like: {label: Rate them as, as: template}
            willpower: {label: Willpower, example: 2-5}
            personality: Personality
            feelings: {label: Feelings, add: Add a feeling, as: feelings, fields: {kind: Feeling, toward: Toward}}
  place:
    one: place
    many: Places
    about: Only a far place needs listing. Those who are there take no part in the town's days.
    retiring: Whoever is there stays, and it is no longer far.
    sections:
      The place:
        text: {label: Description, as: prose}
        far: Far from town
  ideal:
    one: ideal
    many: Ideals
    about: Causes and practices that people love, hate or crave. Naming a new one in a feeling adds it.
    retiring: All feelings toward it go too.
    sections: {}

# A sentence with a `clause` is that clause, under `key` if it is an effect. Any other fills `key`.
effects:
  People:
    - {says: "{person} is now {status}", key: status}
    - {says: "{person} goes to {place}", key: moves}
    - {says: "{party} takes {person} captive", key: makes, clause: "{} keeps {}"}
    - {says: "{person} comes to love {node}", key: makes, clause: "{} loves {}"}
    - {says: "{person} comes to hate {node}", key: makes, clause: "{} hates {}"}
    - {says: "{person} comes to fear {node}", key: makes, clause: "{} fears {}"}
    - {says: "{person}'s reputation changes by {amount}", key: renown}
  Things and money:
    - {says: "{person} gets {item}", key: makes, clause: "{} has {}"}
    - {says: "{person} loses {item}", key: undoes, clause: "{} has {}"}
    - {says: "Whoever asked gets {item}", key: gives}
    - {says: "Whoever asked loses {item}", key: takes}
    - {says: "{party}'s wealth changes by {amount}", key: wealth}
    - {says: "{party} owes {party}", key: makes, clause: "{} owes {}"}
  Secrets:
    - {says: "{secret} comes out", key: exposes}
    - {says: "{person} learns {secret}", key: makes, clause: "{} knows {}"}
    - {says: "Whoever asked learns {secret}", key: tells}
  Power:
    - {says: "{person} takes {office}", key: makes, clause: "{} holds {}"}
    - {says: "{person} is put out of {office}", key: undoes, clause: "{} holds {}"}
    - {says: "{party}'s influence changes by {amount}", key: influences}
  Factions:
    - {says: "{person} joins {faction}", key: makes, clause: "{} is in {}"}
    - {says: "{person} leaves {faction}", key: undoes, clause: "{} is in {}"}
    - {says: "{person} takes the lead of {faction}", key: makes, clause: "{} leads {}"}
    - {says: "{faction} goes to war with {faction}", key: makes, clause: "{} is at war with {}"}
    - {says: "{faction} makes peace with {faction}", key: undoes, clause: "{} is at war with {}"}
    - {says: "{faction} allies with {faction}", key: makes, clause: "{} is allied with {}"}
    - {says: "{faction}'s standing toward {rival} changes by {amount}", key: standing}
    - {says: "{faction} is dissolved", key: dissolves}
  Marks:
    - {says: "{person} is tagged {tag}", key: makes, clause: "{} is {}"}
    - {says: "{person} is no longer tagged {tag}", key: undoes, clause: "{} is {}"}
    - {says: "{event} has now happened", key: sets}
    - {says: "It is now so that {event}", key: makes, clause: "{}"}
    - {says: "It is no longer so that {event}", key: undoes, clause: "{}"}
conditions:
  Time:
    - {says: "{event} has happened", clause: "{}"}
    - {says: "It is after day {count}", clause: "after day {}"}
  People:
    - {says: "{person} is {status}", clause: "{} is {}"}
    - {says: "{person} is at {place}", clause: "{} is at {}"}
    - {says: "{person} is tagged {tag}", clause: "{} is {}"}
    - {says: "{party} holds {person} captive", clause: "{} keeps {}"}
    - {says: "{person} loves {node}", clause: "{} loves {}"}
    - {says: "{person} hates {node}", clause: "{} hates {}"}
    - {says: "{person} fears {node}", clause: "{} fears {}"}
  Things and secrets:
    - {says: "{person} has {item}", clause: "{} has {}"}
    - {says: "{party} has wealth of at least {count}", clause: "{} has {} wealth"}
    - {says: "{party} owes {party}", clause: "{} owes {}"}
    - {says: "{person} knows {secret}", clause: "{} knows {}"}
    - {says: "{secret} is out", clause: "exposed {}"}
  Power:
    - {says: "{person} holds {office}", clause: "{} holds {}"}
    - {says: "{office} is vacant", clause: "{} is vacant"}
    - {says: "{party} has influence of at least {count}", clause: "{} has {} influence"}
    - {says: "{person} is in {faction}", clause: "{} is in {}"}
    - {says: "{person} leads {faction}", clause: "{} leads {}"}
    - {says: "{faction} is at war with {faction}", clause: "{} is at war with {}"}
    - {says: "{faction} is allied with {faction}", clause: "{} is allied with {}"}
    - {says: "{faction} is dissolved", clause: "{} is dissolved"}

# The controls that `as` and a sentence's blanks name. `called` is how a blank reads in a menu.
controls:
  text: {type: text}
  prose: {type: prose, is_wide: true}
  count: {type: number, min: 0, called: a number}
  amount: {type: number, min: -5, max: 5, start: 1, called: some dots}
  person: {type: pick, of: [character, role], called: someone}
  party: {type: pick, of: [character, faction, role], called: someone}
  faction: {type: pick, of: [faction], called: a faction}
  rival: {type: pick, of: [faction, party], called: another}
  node: {type: pick, of: [character, faction, crowd, ideal, role], called: someone}
  item: {type: pick, of: [item], called: an item}
  secret: {type: pick, of: [secret], called: a secret}
  office: {type: pick, of: [office], called: an office}
  deed: {type: pick, of: [deed], none: None}
  template: {type: pick, of: [template], none: As they are}
  status: {type: pick, options: [captive, dead, away, free], called: "captive, dead, away or free"}
  place: {type: text, suggests: place, called: a place}
  event: {type: text, suggests: event, called: something named}
  tag: {type: text, suggests: tag, called: with a word}
  power: {type: text, suggests: power}
  bond: {type: text, suggests: bond}
  audience: {type: text, suggests: audience}
  standing:
    type: pick
    options: [[-3, at war], [-2, hostile], [-1, cold], [0, even], [1, warm], [2, allied], [3, devoted]]
bonds: [knows, spouse, parent, child, sibling, heir, friend, employs, serves]
meanings:
  known: "Taken to mean: {effects}. Add an effect to overrule that."
  unknown: "These words fit no known deed, so: {effects}. Add an effect to say what follows."
endings:
  won: Done on day {day}.
  foiled: Foiled on day {day}.
  late: Time ran out on day {day}. A later last day opens it again.
  pointless: Given up on day {day}. A change to its conditions opens it again.
