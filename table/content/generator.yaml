# The stuff that towns are made of. {name} is a person or faction; {other} is a second one.
given: [Ada, Agnes, Alaric, Alba, Ambrose, Anneke, Ansel, Asha, Avice, Barnaby, Basil, Beatrix, Benno, Bram,
  Briony, Cass, Cecily, Clem, Colm, Corin, Dagny, Dara, Delphine, Dov, Dunstan, Edda, Edmund, Efua, Elke,
  Emeric, Enid, Esme, Ewan, Farid, Fenna, Fergus, Flora, Gideon, Gisela, Godric, Greta, Hal, Hana, Hester,
  Hob, Hugo, Ida, Idris, Ilse, Imre, Ines, Ivo, Jasper, Jocasta, Jonas, Jory, Juno, Kaspar, Keziah, Kit,
  Kofi, Lazlo, Leda, Lem, Linnet, Lorcan, Lucan, Mabel, Magnus, Marek, Maud, Milo, Mirela, Nadia, Ned,
  Nessa, Niall, Noor, Odo, Olive, Oren, Osric, Ottilie, Pavel, Perrin, Petra, Piers, Quentin, Rafe, Renata,
  Rhea, Rollo, Rosalind, Rufus, Sabine, Samir, Selma, Sim, Sunniva, Tam, Tamsin, Teodor, Thea, Tobias,
  Tova, Ulric, Una, Ursula, Vera, Viggo, Wat, Wilmot, Wynn, Xenia, Yara, Yusuf, Zelda, Zoran]
family: [Abbet, Achterberg, Alder, Amberly, Applegarth, Ashby, Bascombe, Bellweather, Birtle, Blackwood,
  Bramble, Brandt, Brock, Cadwell, Calloway, Carrow, Chandler, Cobb, Corvin, Cotter, Dace, Dunmore, Durrant,
  Eastlake, Eddowes, Ellery, Fairlie, Farrow, Finch, Flint, Foxley, Gallow, Garnet, Gault, Greaves, Hackett,
  Halloran, Harrow, Hawtrey, Heddle, Holt, Ibarra, Ingram, Ives, Jessop, Jolliffe, Karsh, Keel, Kestrel,
  Kettle, Lacey, Larkin, Ledger, Lockyer, Lovell, Maddox, Marlow, Mensah, Merrick, Moss, Nash, Nettle,
  Norrey, Novak, Oakes, Okoro, Orchard, Paget, Pike, Prewitt, Pryor, Quarles, Quennell, Radley, Rahmani,
  Reeve, Rook, Rudd, Sallow, Sayer, Shrike, Skerry, Sorrel, Stroud, Swale, Tarrow, Teague, Thackeray, Thorne,
  Tolliver, Trask, Underhill, Upton, Vance, Varga, Verrill, Wainwright, Warrick, Weir, Whitlock, Winslow,
  Wray, Yarwood, Yeo, Zeller]
town_starts: [Alder, Barrow, Cinder, Crow, Eel, Fallow, Gull, Harrow, Kings, Mill, Nether, Otter, Raven, Stone, Thorn, Wether]
town_ends: [bridge, by, combe, cross, ford, gate, haven, hithe, market, mouth, stead, wick]
places: [the Market, the Quay, Old Town, the Tanneries, Chapel Hill, the Mills, Northgate, the Warrens]
looks:
  - Never quite meets your eye.
  - A laugh that arrives before the joke.
  - Good boots, badly mended.
  - Counts on their fingers, behind their back.
  - Smells of woodsmoke and cloves.
  - Speaks so softly that people lean in.
  - A scar through one eyebrow, and three stories about it.
  - Always on the way to somewhere else.
  - Wears a dead parent's coat.
  - Finishes your sentences, usually wrongly.
  - Very clean hands.
  - Hums when the talk turns to money.
  - Stands too close, and remembers everything.
  - Has not slept well in years.
  - Dressed for a better job.
  - Feeds every stray in the street.
trades:
  agitator: {concepts: [a pamphleteer, a street speaker, a shop steward], personalities: [zealot, hothead, charmer], wealth: [0, 2]}
  clerk: {concepts: [a tax clerk, a notary, a toll keeper], personalities: [stickler, coward, schemer], wealth: [1, 2]}
  guard: {concepts: [a sergeant, a jailer, a thief-taker], personalities: [bully, stickler, hothead, sensible], wealth: [1, 2]}
  host: {concepts: [an innkeeper, a barber, a matchmaker], personalities: [charmer, kindly, sensible], wealth: [1, 3]}
  laborer: {concepts: [a carter, a smith, a weaver, a ferry hand], personalities: [sensible, hothead, kindly, coward], wealth: [0, 2]}
  merchant: {concepts: [a grain dealer, a moneylender, a wool factor], personalities: [schemer, charmer, sensible, bully], wealth: [2, 4]}
  noble: {concepts: [a landowner, a retired judge, an heir in waiting], personalities: [bully, charmer, stickler, schemer], wealth: [3, 5]}
  priest: {concepts: [a preacher, an almoner, a bell warden], personalities: [zealot, kindly, stickler], wealth: [1, 2]}
  rogue: {concepts: [a fence, a card sharp, a smuggler], personalities: [schemer, charmer, coward], wealth: [0, 3]}
  scholar: {concepts: [a physician, a schoolteacher, an archivist], personalities: [sensible, stickler, kindly], wealth: [1, 3]}
vices: [gin, dice, poppy, cards, finery, brawling]
factions:
  - {name: Carters' Union, trades: [agitator, laborer], creed: Solidarity, drive: Win a living wage, bloc: working folk,
     cause: strike, rally: down tools, favors: [sign the wage petition, open the books to the union]}
  - {name: Grain Guild, trades: [merchant, clerk], creed: Sound Money, drive: Corner the harvest, bloc: shopkeepers,
     cause: the boycott, rally: shun the free traders, favors: [vote for the grain monopoly, sell the old granary]}
  - {name: the Watch, trades: [guard, clerk], creed: Law and Order, drive: Bring the streets to heel, bloc: householders,
     cause: the curfew, rally: keep the curfew, favors: [name the smugglers, give evidence at the assize]}
  - {name: the Magpies, trades: [rogue, host], creed: Honor Among Thieves, drive: Own the night, bloc: night people, hidden: yes,
     cause: the toll revolt, rally: stop paying the tolls, favors: [leave a gate unlocked, lose an arrest warrant]}
  - {name: Ember Chapel, trades: [priest, scholar], creed: The Kept Flame, drive: Fill the pews again, bloc: the devout,
     cause: the pledge, rally: take the pledge, favors: [endow the almshouse, close the gaming rooms]}
  - {name: the Old Families, trades: [noble, merchant], creed: Birthright, drive: Keep the council in the right hands, bloc: tenants,
     cause: the levy, rally: pay the wall levy, favors: [stand down from the council, agree to the marriage]}
  - {name: the Reform League, trades: [agitator, scholar], creed: One Voice Each, drive: Force an open election, bloc: apprentices,
     cause: the march, rally: march on the town hall, favors: [print the manifesto, unseal the council's minutes]}
  - {name: the Gray Lodge, trades: [noble, rogue], creed: Silence, drive: Place a friend in every office, bloc: hangers-on, hidden: yes,
     cause: the recall, rally: demand a new mayor, favors: [hand over the town seal, alter the land register]}
# `needs` names what, in plots.yaml, must be so for the want to make sense.
wants:
  - {verb: help, text: "lend {name} the rent", needs: means}
  - {verb: help, text: "find a place for {name}"}
  - {verb: help, text: "forgive what {name} owes", needs: debt}
  - {verb: help, text: "stand surety for {name}", needs: debt elsewhere}
  - {verb: harm, text: "testify against {name}"}
  - {verb: harm, text: "break off all trade with {name}"}
  - {verb: harm, text: "turn {name} out of doors", needs: tenancy}
  - {verb: harm, text: "buy up what {name} owes", needs: debt elsewhere}
  - {verb: harm, text: "have {name} dismissed", needs: employment}
  - {verb: harm, text: "intercept {name}'s letters"}
  - {verb: help, text: "drop the suit against {name}", needs: charge}
  - {verb: help, text: "hide {name} for a week", needs: charge}
  - {verb: help, text: "take {name} into partnership"}
  - {verb: confront, text: "make {name} apologize in public"}
drives:
  help: ["See {name} safe and settled", "Make it up to {name}", "Get {name} out of debt"]
  harm: ["See {name} ruined", "Drive {name} out of town", "Take all that {name} has built"]
secrets:
  - {text: "{name} has been skimming from the poor box.", exposed: {makes: $name is accused, renown: {$name: -2}}}
  - {text: "{name} started the tannery fire.", exposed: {makes: $name is accused, renown: {$name: -3}}}
  - {text: "{name} is living under a dead cousin's name.", exposed: {makes: $name is accused, wealth: {$name: -1}}}
  - {text: "{name} owes more than the house is worth.", exposed: {wealth: {$name: -2}}}
  - {text: "{name} forged a will.", exposed: {makes: $name is accused, wealth: {$name: -2}}}
  - {text: "{name} has a second family upriver.", exposed: {renown: {$name: -2}}}
  - {text: "{name} let {other} take the blame for a theft.", exposed: {makes: [$name is accused, $other hates $name]}}
  - {text: "{name} writes the unsigned letters about {other}.", exposed: {makes: $other hates $name, renown: {$name: -1}}}
  - {text: "{name} is being paid to watch {other}.", exposed: {makes: $other opposes $name, wealth: {$name: -1}}}
  - {text: "{name} ran from the flood and left {other} behind.", exposed: {makes: $other hates $name, renown: {$name: -2}}}
  - {text: "{name} has been selling watered medicine.", exposed: {makes: $name is accused, wealth: {$name: -1}}}
  - {text: "{name} bought the vote at the last election.", exposed: {makes: $name is accused, renown: {$name: -1}}}
