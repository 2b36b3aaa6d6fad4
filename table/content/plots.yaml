# What `generate` sets going in a town. Each `world` is a piece of a world file, laid over the people who are cast in it.
# <role> is whoever plays it. <n> tells one use of a plot from the next. <start>, <soon> and <last> are days, in that order.

# Every town of any size has this, and any plot may name its cast.
government:
  cast: {governor: noble, mayor: merchant, magistrate: noble, constable: guard}
  world:
    places:
      the Capital: {far: true, text: Four days by road.}
    offices:
      Governor: {holder: <governor>, influence: 5, powers: [pardon, dismiss, outlaw]}
      Mayor: {holder: <mayor>, appointed_by: Governor, influence: 3, powers: [license, outlaw]}
      Magistrate: {holder: <magistrate>, appointed_by: Mayor, influence: 3, powers: [fine, banish, pardon]}
      Constable: {holder: <constable>, appointed_by: Mayor, influence: 2, powers: [arrest]}
    items:
      the town seal: {kind: prop, text: Nothing is law without it., known_by: [everyone]}
    characters:
      - {name: <governor>, concept: a grandee who has never seen the town, at: the Capital, resources: 5}
      - {name: <mayor>, concept: an alderman of twenty years, resources: 3, items: [the town seal], bonds: [{toward: <governor>, kind: serves}]}
      - {name: <magistrate>, concept: a lawyer of good family, resources: 3}
      - {name: <constable>, concept: an old soldier, resources: 2, bonds: [{toward: <mayor>, kind: serves}]}

# What makes sense of a small want: that <wisher> would have <asked> do something to <name>.
grounds:
  means: {world: {characters: [{name: <asked>, resources: 3}]}}
  debt: {world: {characters: [{name: <name>, debts: {<asked>: 1}}]}}
  debt elsewhere: {world: {characters: [{name: <name>, debts: {<wisher>: 1}}, {name: <asked>, resources: 3}]}}
  tenancy: {world: {characters: [{name: <asked>, bonds: [{toward: <name>, kind: tenant}]}]}}
  employment: {world: {characters: [{name: <asked>, bonds: [{toward: <name>, kind: employs}]}]}}
  charge: {world: {characters: [{name: <name>, tags: [accused]}]}}

# Among neighbors. One that has `once` is not used twice in a town.
households:
  will:
    cast: {elder: merchant, heir: host, cousin: rogue, notary: clerk}
    world:
      characters:
        - name: <elder>
          concept: a rich mill owner in failing health
          resources: 5
          intimacies: [{toward: <heir>, virtue: compassion, known_by: [everyone]}]
          bonds: [{toward: <heir>, kind: heir}, {toward: <cousin>, kind: cousin}, {toward: <notary>, kind: employs}]
        - name: <heir>
          concept: the heir to a mill
          intimacies: [{toward: <elder>, virtue: compassion}, {toward: <cousin>, virtue: valor}]
          wants: [{of: <notary>, act: help <heir>, text: "hand over <elder>'s will for safekeeping", gives: <elder>'s will, when: after day <start>, worth: 5}]
        - name: <cousin>
          concept: a poor relation with rich tastes
          personality: schemer
          failings: [{toward: <heir>, virtue: compassion}]
          motivation: {act: harm <heir>, text: "Have the mill, and see <heir> beg"}
          wants:
            - {of: <notary>, act: betray <heir>, text: "make it known what {name} has borrowed", exposes: mortgage<n>, when: after day <start>, danger: 1, worth: 6}
            - {of: <elder>, act: harm <heir>, text: "strike {name} out of the will", when: exposed mortgage<n>, deadline: <last>, worth: 8,
               undoes: <heir> is heir of <elder>, makes: <cousin> is heir of <elder>}
        - {name: <notary>, concept: a notary, items: [<elder>'s will]}
      items: {<elder>'s will: {known_by: [<heir>, <cousin>, <elder>]}}
      secrets:
        mortgage<n>: {about: <heir>, text: "<heir> has borrowed against <elder>'s death.", known_by: [<notary>],
          exposed: {renown: {<heir>: -2}, undoes: <elder> loves <heir>}}
      events: [{day: <last>, text: "<elder> dies in the night, after a long illness.", when: <elder> is free, status: {<elder>: dead}}]

  foreclosure:
    cast: {lender: merchant, debtor: laborer, spouse: host, friend: scholar}
    world:
      characters:
        - name: <lender>
          concept: a moneylender
          personality: bully
          resources: 4
          motivation: {act: harm <debtor>, text: "Own <debtor>'s workshop"}
          wants:
            - {name: signed<n>, of: <debtor>, act: help <lender>, text: sign over the workshop, when: [after day <start>, <debtor> owes <lender>], danger: 2, worth: 6,
               gives: the deed to <debtor>'s workshop, undoes: <debtor> owes <lender>, wealth: {<debtor>: -1}}
            - {of: <constable>, act: harm <debtor>, text: "jail {name} for debt", like: arrest, when: [after day <soon>, <debtor> owes <lender>, <constable> holds Constable], unless: signed<n>, worth: 6}
        - name: <debtor>
          concept: a cabinetmaker with no orders
          items: [the deed to <debtor>'s workshop]
          debts: {<lender>: 3}
          intimacies: [{toward: <spouse>, virtue: compassion, known_by: [everyone]}]
          failings: [{toward: <lender>, virtue: valor, known_by: [<lender>]}]
          bonds: [{toward: <spouse>, kind: spouse}]
        - name: <spouse>
          intimacies: [{toward: <debtor>, virtue: compassion, known_by: [everyone]}, {toward: <lender>, virtue: valor}]
          motivation: {act: help <debtor>, text: Keep the workshop in the family}
          wants: [{of: <friend>, act: help <debtor>, text: "pay off what {name} owes", when: [after day <start>, <debtor> owes <lender>], danger: 2, deadline: <last>, worth: 7}]
        - {name: <friend>, resources: 3, intimacies: [{toward: <spouse>, virtue: compassion, known_by: [<spouse>]}]}
      items: {the deed to <debtor>'s workshop: {known_by: [<lender>, <spouse>]}}
      secrets:
        usury<n>: {about: <lender>, text: "<lender> alters the figures after a note is signed.", known_by: [<friend>],
          exposed: {makes: <lender> is accused, undoes: <debtor> owes <lender>}}

  match:
    cast: {parent: noble, child: scholar, lover: laborer, suitor: merchant}
    world:
      characters:
        - name: <parent>
          concept: a landowner with more name than money
          debts: {<suitor>: 2}
          intimacies: [{toward: <child>, virtue: compassion, known_by: [everyone]}, {toward: <lover>, virtue: valor, known_by: [everyone]}]
          bonds: [{toward: <child>, kind: child}, {toward: <child>, kind: heir}]
          wants:
            - {name: wedding<n>, of: <child>, act: help <suitor>, text: "marry {name}", when: after day <start>, unless: elopement<n>, danger: 3, deadline: <last>, worth: 7,
               makes: <child> is spouse of <suitor>, undoes: <parent> owes <suitor>}
        - name: <child>
          concept: the only child of an old house
          intimacies: [{toward: <lover>, virtue: compassion, known_by: [<lover>]}, {toward: <parent>, virtue: conviction}]
        - name: <lover>
          concept: a penniless stable hand
          personality: hothead
          resources: 0
          intimacies: [{toward: <child>, virtue: compassion, known_by: [<child>, <suitor>]}, {toward: <suitor>, virtue: valor}]
          motivation: {act: help <child>, text: "Marry <child>, whatever the family says"}
          wants:
            - {name: elopement<n>, of: <child>, act: help <lover>, involves: betray <parent>, text: "marry {name} in secret", when: after day <start>, unless: wedding<n>, danger: 3, worth: 8,
               makes: [<child> is spouse of <lover>, <suitor> hates <lover>], undoes: <child> is heir of <parent>}
        - name: <suitor>
          concept: a widowed brewer with money
          resources: 4
          intimacies: [{toward: <lover>, virtue: valor}]
          wants: [{act: harm <lover>, text: "plant stolen silver on {name}", when: after day <start>, unless: wedding<n>, worth: 5}]
      secrets:
        tryst<n>: {about: <child>, text: "<child> meets <lover> at night.", known_by: [<lover>], exposed: {renown: {<child>: -1}, makes: <parent> hates <lover>}}

  scapegoat:
    cast: {prisoner: laborer, sibling: agitator, culprit: merchant, witness: host}
    world:
      characters:
        - {name: <prisoner>, concept: a night watchman, bonds: [{toward: <sibling>, kind: sibling}], intimacies: [{toward: <sibling>, virtue: compassion}]}
        - name: <sibling>
          intimacies: [{toward: <prisoner>, virtue: compassion, known_by: [everyone]}]
          motivation: {act: help <prisoner>, text: "See <prisoner> safe and settled"}
          wants: [{of: <witness>, act: betray <culprit>, text: say who set the fire, exposes: arson<n>, when: fire<n>, danger: 3, deadline: <last>, worth: 9}]
        - name: <culprit>
          concept: a warehouse owner, well insured
          personality: schemer
          side: evil
          resources: 3
          intimacies: [{toward: <witness>, virtue: valor}]
          wants:
            - {of: <magistrate>, act: harm <prisoner>, text: "banish {name} for the fire", like: banish, when: [fire<n>, <prisoner> is accused, <magistrate> holds Magistrate], unless: exposed arson<n>, danger: 2, worth: 6}
            - {act: harm <witness>, text: "run {name} out of town", when: fire<n>, unless: exposed arson<n>, worth: 6}
        - {name: <witness>, personality: coward, failings: [{toward: <culprit>, virtue: valor}]}
      secrets:
        arson<n>: {about: <culprit>, text: "<culprit> sets fires for the insurance.", known_by: [<witness>],
          exposed: {makes: <culprit> is accused, undoes: [<prisoner> is accused, <prisoner> is outlawed], status: {<prisoner>: free}, wealth: {<culprit>: -2}}}
      events:
        - {name: fire<n>, day: <start>, text: "<culprit>'s warehouse burns, and <prisoner> is locked up for it.", when: [<prisoner> is free, <constable> holds Constable],
           unless: exposed arson<n>, makes: [<prisoner> is accused, <constable> keeps <prisoner>]}

  letters:
    cast: {worthy: priest, leech: rogue, friend: guard}
    world:
      characters:
        - name: <worthy>
          concept: a preacher of spotless name
          influence: 2
          resources: 3
          failings: [{toward: <leech>, virtue: compassion}]
          wants: [{of: <friend>, act: harm <leech>, text: "steal the letters back from {name}", gives: <worthy>'s letters, when: [paid<n>, <leech> has <worthy>'s letters], danger: 2, worth: 8}]
        - name: <leech>
          concept: a dismissed servant
          personality: schemer
          side: evil
          items: [<worthy>'s letters]
          motivation: {act: harm <worthy>, text: "Live off <worthy> for good"}
          wants:
            - {name: paid<n>, of: <worthy>, act: help <leech>, text: pay for silence, wealth: {<worthy>: -1, <leech>: 1}, when: after day <start>, unless: exposed affair<n>, worth: 6}
            - {of: <worthy>, act: help <leech>, text: "pay again, and double", wealth: {<worthy>: -2, <leech>: 2}, when: [paid<n>, after day <soon>], unless: exposed affair<n>, danger: 2, worth: 6}
        - {name: <friend>, intimacies: [{toward: <worthy>, virtue: conviction, known_by: [everyone]}]}
      items: {<worthy>'s letters: {kind: dossier, against: [<worthy>], known_by: [<worthy>]}}
      secrets:
        affair<n>: {about: <worthy>, text: "<worthy> has a child that nobody knows of.", known_by: [<leech>],
          exposed: {strips: influence, renown: {<worthy>: -2}, undoes: <friend> is loyal to <worthy>}}

  tolls:
    once: true
    cast: {deputy: clerk, upstart: rogue, backer: merchant}
    world:
      offices: {Toll Master: {appointed_by: Mayor, influence: 2, powers: [license, fine]}}
      characters:
        - name: <deputy>
          concept: a toll clerk twice passed over
          intimacies: [{toward: <upstart>, virtue: valor, known_by: [everyone]}]
          wants: [{of: <mayor>, act: help <deputy>, text: "make {name} Toll Master", makes: <deputy> holds Toll Master, when: [after day <start>, Toll Master is vacant, <mayor> holds Mayor], danger: 2, worth: 7}]
        - {name: <upstart>, concept: a charming nobody, debts: {<backer>: 2}, intimacies: [{toward: <deputy>, virtue: valor}]}
        - name: <backer>
          concept: a carrier with forty wagons
          resources: 4
          wants:
            - {of: <mayor>, act: help <upstart>, text: "make {name} Toll Master", makes: <upstart> holds Toll Master, when: [after day <start>, <mayor> holds Mayor], danger: 2, worth: 7}
            - {of: <upstart>, act: help <backer>, text: "wave {name}'s wagons through", when: <upstart> holds Toll Master, wealth: {<backer>: 1}, undoes: <upstart> owes <backer>, worth: 5}
      secrets:
        papers<n>: {about: <upstart>, text: "<upstart>'s references are forged.", known_by: [<backer>],
          exposed: {undoes: <upstart> holds Toll Master, makes: <upstart> is accused}}

  homecoming:
    cast: {exile: guard, usurper: merchant, beloved: host, accomplice: clerk}
    world:
      characters:
        - name: <exile>
          concept: a sailor long given up for dead
          status: away
          resources: 2
          intimacies: [{toward: <beloved>, virtue: compassion}]
          failings: [{toward: <usurper>, virtue: compassion}]
          motivation: {act: harm <usurper>, text: "Take back all that <usurper> took"}
          wants:
            - {of: <accomplice>, act: betray <usurper>, text: own up to the false letter, exposes: letter<n>, danger: 2, worth: 8}
            - {of: <beloved>, act: betray <usurper>, text: "leave {name}", when: exposed letter<n>, undoes: <beloved> is spouse of <usurper>, wealth: {<usurper>: -1, <beloved>: 1}, danger: 1, worth: 8}
        - name: <usurper>
          concept: a shipowner who married well
          resources: 4
          influence: 2
          intimacies: [{toward: <beloved>, virtue: compassion, known_by: [everyone]}, {toward: <exile>, virtue: valor}]
          bonds: [{toward: <beloved>, kind: spouse}, {toward: <accomplice>, kind: employs}]
          wants: [{of: <constable>, act: harm <exile>, text: "arrest {name} as an impostor", like: arrest, when: [return<n>, <constable> holds Constable], unless: exposed letter<n>, danger: 2, worth: 7}]
        - {name: <beloved>, intimacies: [{toward: <exile>, virtue: compassion}]}
        - {name: <accomplice>, concept: a shipping clerk who drinks, personality: coward}
      secrets:
        letter<n>: {about: <usurper>, text: "<usurper> forged the news of <exile>'s death.", known_by: [<accomplice>],
          exposed: {strips: influence, makes: [<usurper> is accused, <beloved> hates <usurper>], undoes: <exile> is accused}}
      events: [{name: return<n>, day: <start>, text: "<exile> walks into town, seven years drowned.", status: {<exile>: free}}]

  boundary:
    cast: {farmer: laborer, neighbor: noble, youth: guard, priest: priest}
    world:
      characters:
        - name: <farmer>
          concept: a farmer with a dry well
          intimacies: [{toward: <youth>, virtue: compassion, known_by: [everyone]}, {toward: <neighbor>, virtue: valor, known_by: [everyone]}]
          bonds: [{toward: <youth>, kind: child}]
          wants: [{name: ruling<n>, of: <magistrate>, act: harm <neighbor>, text: "order {name}'s dam pulled down", when: [dam<n>, <magistrate> holds Magistrate], wealth: {<neighbor>: -1, <farmer>: 1}, danger: 2, deadline: <last>, worth: 7}]
        - {name: <neighbor>, concept: the landowner upstream, personality: bully, resources: 4, intimacies: [{toward: <farmer>, virtue: valor, known_by: [everyone]}]}
        - name: <youth>
          concept: a farmer's child home from the army
          personality: hothead
          intimacies: [{toward: <farmer>, virtue: compassion, known_by: [everyone]}]
          failings: [{toward: <neighbor>, virtue: compassion, known_by: [everyone]}]
          wants: [{act: harm <neighbor>, text: "burn down {name}'s barns", when: [dam<n>, after day <soon>], unless: [ruling<n>, truce<n>], worth: 7}]
        - name: <priest>
          intimacies: [{toward: <farmer>, virtue: compassion}, {toward: <neighbor>, virtue: compassion}]
          wants: [{name: truce<n>, of: <neighbor>, act: help <farmer>, text: "share the water with {name}", when: dam<n>, danger: 2, worth: 6,
                   wealth: {<farmer>: 1}, undoes: [<neighbor> opposes <farmer>, <farmer> opposes <neighbor>]}]
      events: [{name: dam<n>, day: <start>, text: "<neighbor> dams the stream above <farmer>'s fields.", when: <neighbor> is free, wealth: {<farmer>: -1}}]

  relic:
    cast: {warden: priest, thief: rogue, collector: noble}
    world:
      characters:
        - name: <warden>
          concept: the keeper of a shrine
          influence: 2
          items: [<warden>'s reliquary]
          intimacies: [{toward: <thief>, virtue: compassion, known_by: [everyone]}]
          bonds: [{toward: <thief>, kind: ward}]
          wants: [{of: <constable>, act: harm <collector>, text: "search {name}'s house for the reliquary", when: [<collector> has <warden>'s reliquary, <constable> holds Constable],
                   gives: <warden>'s reliquary, makes: <collector> is accused, danger: 2, worth: 8}]
        - {name: <thief>, concept: a foundling with quick hands, resources: 0, debts: {<collector>: 2}}
        - name: <collector>
          concept: a collector of holy things
          personality: schemer
          resources: 4
          wants: [{of: <thief>, act: betray <warden>, text: steal the reliquary, when: [after day <start>, <warden> has <warden>'s reliquary], danger: 2, deadline: <last>, worth: 8,
                   gives: <warden>'s reliquary, undoes: <thief> owes <collector>}]
      items: {<warden>'s reliquary: {kind: prop, text: Silver and crystal., known_by: [everyone]}}
      secrets:
        hoard<n>: {about: <collector>, text: "Half of <collector>'s collection is stolen.", known_by: [<thief>], exposed: {strips: influence, makes: <collector> is accused}}
      events:
        - {day: <last>, text: "The feast day comes, and <warden> has no reliquary to show.", unless: <warden> has <warden>'s reliquary, influences: {<warden>: -2}, renown: {<warden>: -2}}

  partners:
    cast: {honest: scholar, crooked: merchant, bookkeeper: clerk}
    world:
      characters:
        - name: <honest>
          concept: an apothecary with no head for figures
          resources: 3
          bonds: [{toward: <crooked>, kind: partner}, {toward: <bookkeeper>, kind: employs}]
          wants: [{of: <bookkeeper>, act: betray <crooked>, text: open the second set of books, when: loss<n>, gives: <crooked>'s ledger, exposes: skimming<n>, danger: 2, worth: 7}]
        - name: <crooked>
          concept: an apothecary's partner
          personality: charmer
          resources: 3
          wants:
            - {of: <honest>, act: help <crooked>, text: sell the other half of the shop for a song, when: loss<n>, unless: exposed skimming<n>, wealth: {<honest>: -2, <crooked>: 1}, danger: 3, worth: 7}
            - {of: <honest>, act: harm <bookkeeper>, text: "sack {name} for the losses", like: sack, when: loss<n>, unless: exposed skimming<n>, worth: 5}
        - {name: <bookkeeper>, concept: a bookkeeper, items: [<crooked>'s ledger], intimacies: [{toward: <honest>, virtue: conviction}], failings: [{toward: <crooked>, virtue: valor}]}
      items: {<crooked>'s ledger: {kind: dossier, against: [<crooked>], known_by: [<crooked>]}}
      secrets:
        skimming<n>: {about: <crooked>, text: "<crooked> has been robbing <honest> for years.", known_by: [<bookkeeper>],
          exposed: {makes: [<crooked> is accused, <honest> hates <crooked>, <crooked> owes <honest>]}}
      events: [{name: loss<n>, day: <start>, text: "<honest>'s shop cannot meet its bills, and nobody can say why.", unless: exposed skimming<n>, wealth: {<honest>: -1}}]

  ransom:
    cast: {banker: merchant, child: scholar, plotter: clerk, ruffian: guard}
    world:
      characters:
        - name: <banker>
          concept: a banker
          resources: 5
          intimacies: [{toward: <child>, virtue: compassion, known_by: [everyone]}]
          bonds: [{toward: <child>, kind: child}, {toward: <plotter>, kind: employs}]
        - {name: <child>, concept: a banker's bookish child, personality: kindly}
        - name: <plotter>
          concept: a banker's trusted secretary
          personality: schemer
          side: evil
          failings: [{toward: <banker>, virtue: compassion}]
          motivation: {act: harm <banker>, text: "Make <banker> pay for an old ruin"}
          wants:
            - {name: taken<n>, of: <ruffian>, act: harm <child>, text: "abduct {name}", when: after day <start>, danger: 2, worth: 8}
            - {of: <banker>, act: help <child>, text: pay the ransom, when: [taken<n>, <child> is captive], wealth: {<banker>: -3, <plotter>: 3}, status: {<child>: free}, danger: 3, worth: 8}
        - {name: <ruffian>, concept: a prizefighter past the prime, personality: bully, resources: 0, debts: {<plotter>: 2}}
      secrets:
        name<n>: {about: <plotter>, text: "<plotter> is the child of someone whom <banker> ruined.", known_by: [<ruffian>],
          exposed: {undoes: <banker> employs <plotter>, makes: <banker> opposes <plotter>}}

  audit:
    once: true
    cast: {printer: agitator, clerk: clerk, builder: merchant}
    world:
      characters:
        - name: <printer>
          concept: the printer of the town's one newssheet
          intimacies: [{toward: <mayor>, virtue: valor, known_by: [everyone]}]
          motivation: {act: harm <mayor>, text: "See <mayor> out of the town hall"}
          wants:
            - {name: proof<n>, of: <clerk>, act: betray <mayor>, text: hand over the bridge accounts, when: collapse<n>, gives: the bridge accounts, tells: kickback<n>, danger: 2, worth: 7}
            - {of: <governor>, act: harm <mayor>, text: "remove {name} as Mayor", when: [proof<n>, <mayor> holds Mayor], undoes: <mayor> holds Mayor, danger: 2, worth: 9}
        - {name: <clerk>, concept: a town hall clerk, items: [the bridge accounts]}
        - name: <builder>
          concept: the builder of the new bridge
          resources: 4
          intimacies: [{toward: <mayor>, virtue: conviction}, {toward: <printer>, virtue: valor}]
          wants: [{of: <magistrate>, act: harm <printer>, text: "fine {name} for libel", wealth: {<printer>: -1}, renown: {<printer>: -1}, when: [collapse<n>, <magistrate> holds Magistrate], unless: exposed kickback<n>, danger: 1, worth: 6}]
      items: {the bridge accounts: {kind: dossier, against: [<mayor>, <builder>], known_by: [<printer>, <mayor>]}}
      secrets:
        kickback<n>: {about: <mayor>, text: "<mayor> and <builder> split the money for the bridge's piers.", known_by: [<clerk>, <builder>],
          exposed: {makes: [<mayor> is accused, <builder> is accused], renown: {<mayor>: -2}}}
      events: [{name: collapse<n>, day: <start>, text: The new bridge falls into the river., renown: {<builder>: -2}}]

# A faction's, with its <leader> and an <agent>, against a <rival> with its <chief> and a <deputy>. An <outsider> is in neither.
campaigns:
  prosecution:
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: charge<n>, who: <outsider>, to: harm <chief>, text: "swear that {name} is a thief", like: frame, when: after day <start>, danger: 2}
            - {name: arrest<n>, who: <constable>, to: harm <chief>, text: "arrest {name}", when: [charge<n>, <chief> is accused, <constable> holds Constable], danger: 2}
            - {name: sentence<n>, who: <magistrate>, to: harm <chief>, text: "banish {name}", when: [arrest<n>, <chief> is captive, <magistrate> holds Magistrate], danger: 3, deadline: <last>}
            - {name: ban<n>, who: <mayor>, to: harm <rival>, text: "ban {name}", when: [sentence<n>, <mayor> holds Mayor], danger: 4}
      characters: [{name: <outsider>, debts: {<leader>: 1}}]
  turncoat:
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: rolls<n>, who: <deputy>, to: betray <rival>, text: hand over the membership rolls, when: after day <start>, gives: the rolls of <rival>, influences: {<rival>: -1}, danger: 2}
            - {name: defection<n>, who: <deputy>, to: help <faction>, text: "leave <rival> for {name}", when: rolls<n>, undoes: <deputy> is in <rival>, makes: <deputy> is in <faction>, danger: 2}
            - {name: raid<n>, who: <agent>, to: harm <rival>, text: "raid the strongroom of {name}", when: rolls<n>, wealth: {<rival>: -2, <faction>: 1}, standing: {<rival>: {<faction>: -2}}, danger: 3, deadline: <last>}
      characters: [{name: <deputy>, items: [the rolls of <rival>], intimacies: [{toward: <chief>, virtue: valor}], debts: {<agent>: 2}}]
      items: {the rolls of <rival>: {kind: dossier, against: [<rival>], known_by: [<chief>, <agent>]}}
  constabulary:
    once: true
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: complaint<n>, who: <outsider>, to: betray <constable>, text: "say what {name} takes from the prisoners", exposes: fees<n>, when: after day <start>, danger: 2}
            - {name: dismissal<n>, who: <mayor>, to: harm <constable>, text: "dismiss {name}", undoes: <constable> holds Constable, when: [exposed fees<n>, <mayor> holds Mayor], danger: 2}
            - {name: appointment<n>, who: <mayor>, to: help <agent>, text: "make {name} Constable", makes: <agent> holds Constable, when: [Constable is vacant, <mayor> holds Mayor], danger: 2, deadline: <last>}
            - {name: closure<n>, who: <agent>, to: harm <rival>, text: "close the doors of {name}", when: <agent> holds Constable, danger: 1}
      secrets:
        fees<n>: {about: <constable>, text: "<constable> sells the prisoners' food.", known_by: [<outsider>], exposed: {makes: <constable> is accused, renown: {<constable>: -2}}}
  charter:
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: backing<n>, who: <outsider>, to: help <faction>, text: put up the fee for a charter, when: after day <start>, wealth: {<outsider>: -2, <faction>: 1}, danger: 2}
            - {name: seal<n>, who: <mayor>, to: help <faction>, text: "seal a charter for {name}", when: [backing<n>, <mayor> has the town seal, <mayor> holds Mayor], influences: {<faction>: 1}, standing: {<rival>: {<faction>: -1}}, danger: 2}
            - {name: charter<n>, who: <governor>, to: help <faction>, text: "give {name} the market rights of <rival>", when: seal<n>, deadline: <last>, danger: 3,
               wealth: {<faction>: 2, <rival>: -2}, standing: {<rival>: {<faction>: -1}}}
        - name: <rival>
          agenda: [{who: <deputy>, to: harm <mayor>, text: steal the town seal, gives: the town seal, when: [backing<n>, <mayor> has the town seal], unless: seal<n>, danger: 3}]
      characters: [{name: <outsider>, resources: 4}]
  hostage:
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: warning<n>, who: <agent>, to: harm <rival>, text: "wreck the stores of {name}", when: after day <start>, wealth: {<rival>: -1}, standing: {<rival>: {<faction>: -1}}, danger: 2}
            - {name: hostage<n>, who: <agent>, to: harm <outsider>, text: "take {name} hostage", when: [warning<n>, after day <soon>], danger: 3}
            - {name: tribute<n>, who: <chief>, to: help <outsider>, text: "pay <faction> for {name}'s freedom", when: [hostage<n>, <outsider> is captive], danger: 3, deadline: <last>,
               wealth: {<rival>: -2, <faction>: 2}, status: {<outsider>: free}}
      characters: [{name: <chief>, bonds: [{toward: <outsider>, kind: ward}], intimacies: [{toward: <outsider>, virtue: compassion, known_by: [everyone]}]}]
  puppet:
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: scandal<n>, who: <outsider>, to: betray <chief>, text: "tell the town where the dues of <rival> go", exposes: dues<n>, when: after day <start>, danger: 2}
            - {name: coup<n>, who: <deputy>, to: betray <chief>, text: "take over <rival> from {name}", when: [exposed dues<n>, <chief> leads <rival>], makes: <deputy> leads <rival>, danger: 2, deadline: <last>}
            - {name: pact<n>, who: <deputy>, to: help <faction>, text: "bring <rival> in behind {name}", when: <deputy> leads <rival>, danger: 2,
               makes: <rival> is allied with <faction>, undoes: [<rival> opposes <faction>, <faction> opposes <rival>]}
      characters: [{name: <deputy>, influence: 2, intimacies: [{toward: <chief>, virtue: valor}]}]
      secrets:
        dues<n>: {about: <chief>, text: "<chief> keeps a country house on the dues of <rival>.", known_by: [<outsider>], exposed: {strips: influence, influences: {<rival>: -1}}}
  purchase:
    once: true
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: loan<n>, who: <magistrate>, to: help <faction>, text: "take a quiet loan from {name}", when: [after day <start>, <magistrate> holds Magistrate], wealth: {<faction>: -1, <magistrate>: 1}, makes: <magistrate> owes <leader>, danger: 2}
            - {name: suit<n>, who: <magistrate>, to: harm <rival>, text: "find against {name} in the old lawsuit", like: denounce, when: [loan<n>, <magistrate> holds Magistrate], wealth: {<rival>: -2, <faction>: 2}, standing: {<rival>: {<faction>: -1}}, danger: 2, deadline: <last>}
        - name: <rival>
          agenda: [{who: <mayor>, to: harm <magistrate>, text: "dismiss {name} from the bench", undoes: <magistrate> holds Magistrate, when: [suit<n>, <mayor> holds Mayor], danger: 3}]
      secrets:
        cards<n>: {about: <magistrate>, text: "<magistrate> has lost a ward's fortune at cards.", known_by: [<agent>], exposed: {makes: <magistrate> is accused, renown: {<magistrate>: -2}}}
  schism:
    world:
      factions:
        - name: <faction>
          agenda:
            - {name: parley<n>, who: <chief>, to: help <faction>, text: "come to terms with {name}", when: after day <start>, unless: outrage<n>, danger: 3, deadline: <last>,
               standing: {<rival>: {<faction>: 2}, <faction>: {<rival>: 2}}}
      characters:
        - name: <agent>
          personality: zealot
          influence: 2
          failings: [{toward: <rival>, virtue: compassion, known_by: [<faction>]}]
          wants:
            - {name: outrage<n>, act: harm <deputy>, text: "ambush {name}, to wreck the talks", when: after day <soon>, unless: parley<n>, danger: 2, worth: 7,
               makes: <deputy> is wounded, standing: {<rival>: {<faction>: -2}}}
            - {act: betray <leader>, text: "seize the leadership from {name}", makes: <agent> leads <faction>, when: [parley<n>, <leader> leads <faction>], danger: 3, worth: 7}
