# The deed library. Each is an act done to $name by $doer, for $asker. See docs/world-file.md.
# Words are taken for the deed with the longest cue; of equals, the first whose conditions hold.

# A crowd's. Where its cause is a practice alone, $name is an enemy of those who moved it.
strike: {act: harm $name, text: "strike against {name}", did: "struck against {name}", gravity: 6, tags: [bold], seen: public,
  when: [$doer is a crowd], wealth: {$name: -2}, cues: [strike, go on strike, down tools, walk out, stop work]}
boycott: {act: harm $name, text: "boycott {name}", did: "boycotted {name}", gravity: 5, tags: [peaceable], seen: public,
  when: [$doer is a crowd], wealth: {$name: -1}, cues: [boycott, join the boycott, shun, refuse to pay, stop paying, withhold]}
riot: {act: harm $name, text: "riot against {name}", did: "rioted against {name}", gravity: 7, danger: 3, tags: [violent], seen: public,
  when: [$doer is a crowd], wealth: {$name: -1}, influences: {$name: -1}, cues: [riot, rise, revolt, storm, loot, burn]}
protest: {act: harm $name, text: "march against {name}", did: "marched against {name}", plain: true, gravity: 4, tags: [bold], seen: public,
  when: [$doer is a crowd], influences: {$name: -1}, cues: [protest, march, demonstrate, picket, petition, demand]}
acclaim: {act: help $name, text: "turn out for {name}", did: "turned out for {name}", plain: true, gravity: 4, tags: [loyal], seen: public,
  when: [$doer is a crowd], influences: {$name: 1}, cues: [cheer, turn out, vote]}

# What a verb means when nothing more is said
speak up: {act: help $name, text: "speak up for {name}", did: "spoke up for {name}", plain: true, gravity: 1, tags: [kind], seen: public,
  when: [$name is a person], renown: {$name: 1},
  cues: [speak up, speak for, praise, vouch for, recommend, commend, honor, honour, stand up for, side with, endorse, toast, pay a, pay $name a]}
slight: {act: harm $name, text: "blacken {name}'s name", did: "blackened {name}'s name", plain: true, tags: [sly],
  when: [$name is a person], renown: {$name: -1},
  cues: [slander, libel, smear, malign, blacken, spread, snub, mock, insult, slap, spit, badmouth]}
let down: {act: betray $name, text: "leave {name} in the lurch", did: "left {name} in the lurch", plain: true, gravity: 3, tags: [sly],
  when: [$name is a person], renown: {$name: -1},
  cues: [abandon, let $name down, break a promise, break faith, stand $name up]}
call out: {act: confront $name, text: "call {name} to account in public", did: "called {name} to account in public", plain: true,
  danger: 1, tags: [bold], seen: public, when: [$name is a person], renown: {$name: -1},
  cues: [call $name out, challenge, defy, stand up to, have it out, rebuke, face $name down, threaten, warn $name off]}
show: {act: help $name, text: "let {name} see the books", did: "let {name} see the books", gravity: 1, tags: [kind],
  when: [$name is a person], unless: [$name owes $doer], makes: [$name owes $doer],
  cues: [open the ledger, open the books, show the ledger, show the books]}
oblige: {act: help $name, text: "do {name} a service", did: "did {name} a service", plain: true, tags: [loyal],
  when: [$name is a faction], unless: [$name owes $doer], makes: [$name owes $doer],
  cues: [carry, deliver, hide, pass, lend, open, lose, leave a, look the other way, unseal, alter, hand over, sell, name,
    give evidence, close, stand down, agree]}
promote: {act: help $name, text: "drum up support for {name}", did: "drummed up support for {name}", plain: true, gravity: 3,
  danger: 1, tags: [loyal, peaceable], seen: public, when: [$name is a faction], influences: {$name: 1},
  cues: [back, endorse, support, vote, sign, print, speak up, speak for, pardon, recognize, charter, license, lift, recruit, drum up]}
denounce: {act: harm $name, text: "denounce {name}", did: "denounced {name}", plain: true, gravity: 3, danger: 1, tags: [bold],
  seen: public, when: [$name is a faction], influences: {$name: -1},
  cues: [denounce, condemn, discredit, preach against, speak against, vote against]}
sell out: {act: betray $name, text: "give away the plans of {name}", did: "gave away the plans of {name}", plain: true, gravity: 5,
  danger: 2, tags: [sly], seen: secret, when: [$name is a faction], influences: {$name: -1},
  cues: [sell out, give away, leak, inform on, spy on, name, hand over a list]}
stand up: {act: confront $name, text: "defy {name} openly", did: "defied {name} openly", plain: true, danger: 1, tags: [bold],
  seen: public, when: [$name is a faction], standing: {$name: {$doer: -1}}, cues: [defy, stand up to, challenge, demand]}
champion: {act: help $name, text: "take up the cause of {name}", did: "took up the cause of {name}", plain: true, gravity: 1,
  tags: [loyal], seen: public, unless: [$name is a person, $name is a faction], makes: [$name is championed], undoes: [$name is scorned]}
scorn: {act: harm $name, text: "pour scorn on {name}", did: "poured scorn on {name}", plain: true, gravity: 1, tags: [bold],
  seen: public, unless: [$name is a person, $name is a faction], makes: [$name is scorned], undoes: [$name is championed]}
forsake: {act: betray $name, text: "break faith with {name}", did: "broke faith with {name}", plain: true, tags: [sly],
  unless: [$name is a person, $name is a faction], makes: [$name is scorned], undoes: [$name is championed]}
question: {act: confront $name, text: "take a stand against {name}", did: "took a stand against {name}", plain: true, gravity: 1,
  tags: [bold], seen: public, unless: [$name is a person, $name is a faction], makes: [$name is scorned]}
take up: {act: do $name, text: "turn to {name}", did: "turned to {name}", plain: true, gravity: 0,
  when: [$doer is a person], sets: $name}

# Name and favor
disgrace: {act: harm $name, text: "shame {name} before everyone", did: "shamed {name} before everyone", gravity: 4, danger: 1,
  tags: [bold], seen: public, when: [$name is a person, $name is free, $doer is near $name, $doer has 1 influence], renown: {$name: -2},
  cues: [shame $name, humiliate $name, disgrace $name, denounce $name, make $name apologize, make a fool of $name]}
cast off: {act: harm $name, text: "shut {name} out of every circle that matters", did: "shut {name} out of every circle that matters",
  gravity: 5, danger: 2, tags: [coercive], seen: public, when: [$name is a person, $name has 1 influence, $doer has 3 influence],
  unless: [$name has 4 influence], influences: {$name: -1}, cues: [shut $name out, ostracize $name, sideline $name, undermine $name, demote $name]}
sponsor: {act: help $name, text: "introduce {name} to the right people", did: "introduced {name} to the right people", gravity: 3,
  tags: [generous], when: [$name is a person, $name is free, $doer has 2 influence], unless: [$name has 2 influence],
  influences: {$name: 1}, cues: [introduce, sponsor, present $name, promote $name, advance $name, knight $name]}
run errand: {act: help $name, text: "carry a private message for {name}", did: "carried a private message for {name}", danger: 1,
  tags: [loyal, sly], seen: secret, when: [$name is a person], unless: [$name owes $doer], makes: [$name owes $doer],
  cues: [carry, deliver, take a letter, take a message, take word, run an errand, cover for, lie for]}
intimidate: {act: confront $name, text: "put a scare into {name}", did: "put a scare into {name}", gravity: 4, danger: 2,
  involves: [harm $name], tags: [coercive], when: [$name is a person, $name is free, $doer is near $name],
  unless: [$name fears $doer, $doer fears $name, $name holds $office, $name leads $side, $name has 2 influence, $name is guarded,
    $name is a player], makes: [$name fears $doer],
  cues: [intimidate $name, terrorize $name, frighten $name, scare $name, cow $name]}
hearten: {act: help $name, text: "help {name} to face an old fear", did: "helped {name} to face an old fear", gravity: 3, danger: 2,
  tags: [kind, bold], when: [$name is a person, $name fears $foe, $name loves $doer, $doer is near $name],
  unless: [$doer fears $foe, $name fears $doer, $name is a player], undoes: [$name fears $foe], cues: [hearten $name, embolden $name]}
make up: {act: help $name, text: "end the quarrel with {name}", did: "ended the quarrel with {name}", gravity: 4,
  tags: [peaceable], seen: public, when: [$name is a person, $doer opposes $name], undoes: [$doer opposes $name],
  renown: {$doer: 1}, cues: [forgive $name, make peace, make up with, reconcile, apologize, apologise, end the quarrel]}

# Money
give money: {act: help $name, text: "give money to {name}", did: "gave money to {name}", gravity: 3, tags: [generous],
  when: [$doer has 3 wealth, $name is free], unless: [$name has 3 wealth], wealth: {$doer: -1, $name: 1},
  cues: [pay, fund, endow, donate, finance, reward, equip, give money, give $name money, send money, buy $name]}
lend: {act: help $name, text: "lend {name} money", did: "lent {name} money", gravity: 3, tags: [generous],
  when: [$name is a person, $doer has 2 wealth], unless: [$name has 3 wealth, $name owes $doer, $doer owes $name],
  wealth: {$doer: -1, $name: 1}, makes: [$name owes $doer],
  cues: [lend $name money, lend money, lend $name the rent, lend $name a sum, loan, advance money, stake $name, lend $name the money]}
repay: {act: help $name, text: "pay {name} back", did: "paid {name} back", gravity: 3, tags: [lawful],
  when: [$doer owes $name, $doer has 1 wealth], wealth: {$doer: -1, $name: 1}, undoes: [$doer owes $name],
  cues: [repay, pay $name back, pay back, pay up, pay what, pay the debt, settle up]}
clear debt: {act: help $name, text: "pay off what {name} owes", did: "paid off what {name} owed", gravity: 4, tags: [generous],
  when: [$name owes $lender, $doer has 3 wealth], unless: [$name owes $doer],
  wealth: {$doer: -1, $lender: 1}, undoes: [$name owes $lender], cues: [pay off, settle, stand surety, clear the debt]}
forgive debt: {act: help $name, text: "forgive what {name} owes", did: "forgave what {name} owed", gravity: 4, danger: 2, tags: [generous, kind],
  when: [$name owes $doer], undoes: [$name owes $doer],
  cues: [forgive what, forgive the debt, forgive $name s debt, forgive $name s debts, cancel, write off, tear up]}
buy debt: {act: harm $name, text: "buy up what {name} owes", did: "bought up what {name} owed", gravity: 3, tags: [sly, greedy],
  when: [$name owes $lender, $doer has 3 wealth], unless: [$name owes $doer], wealth: {$doer: -1, $lender: 1},
  undoes: [$name owes $lender], makes: [$name owes $doer], cues: [buy up]}
call in: {act: harm $name, text: "call in what {name} owes", did: "called in what {name} owed", gravity: 4, tags: [lawful, greedy],
  when: [$name owes $doer, $name has 1 wealth], wealth: {$name: -1, $doer: 1}, undoes: [$name owes $doer],
  cues: [call in, collect, demand payment]}
ruin: {act: harm $name, text: "foreclose on {name}", did: "foreclosed on {name}", gravity: 7, danger: 1, tags: [lawful, greedy, coercive],
  seen: public, when: [$name is a person, $name owes $doer, $doer has 3 wealth],
  wealth: {$name: -3, $doer: 1}, influences: {$name: -1}, undoes: [$name owes $doer], cues: [ruin $name, bankrupt $name, foreclose]}
undercut: {act: harm $name, text: "wreck a deal that {name} was counting on", did: "wrecked a deal that {name} was counting on",
  gravity: 4, danger: 1, tags: [sly], when: [$name has 2 wealth, $name is free, $doer has 2 wealth], wealth: {$name: -1},
  cues: [undercut, outbid, wreck a deal, break off, boycott, cut off, evict, turn $name out, sue, raise the rent]}
swindle: {act: harm $name, text: "cheat {name} out of a large sum", did: "cheated {name} out of a large sum", gravity: 5, danger: 2,
  tags: [sly, greedy], when: [$name is a person, $name has 3 wealth, $name is free, $doer is near $name],
  unless: [$doer holds $office, $asker can arrest, $name has 4 influence, $asker has 5 wealth], wealth: {$name: -1, $asker: 1},
  cues: [swindle, cheat, defraud, con $name, fleece, rob $name, steal money, pick $name s pocket]}
extort: {act: harm $name, text: "squeeze money out of {name}", did: "squeezed money out of {name}", gravity: 5, danger: 1,
  tags: [coercive, greedy], when: [$name fears $doer, $name has 1 wealth, $name is free, $doer is near $name],
  unless: [$name leads $side], wealth: {$name: -1, $asker: 1}, cues: [extort, squeeze, shake $name down, shake down, blackmail]}
bribe: {act: help $name, text: "slip {name} a bribe", did: "slipped {name} a bribe", gravity: 3, danger: 1, tags: [sly], seen: secret,
  when: [$name holds $office, $doer has 3 wealth], unless: [$name owes $doer, $name has 4 wealth, $name is a player],
  wealth: {$doer: -1, $name: 1}, makes: [$name owes $doer], cues: [bribe, buy $name off, pay $name off]}
find work: {act: help $name, text: "find paying work for {name}", did: "found paying work for {name}", tags: [kind],
  when: [$name is a person, $name is free, $doer has 1 influence], unless: [$name has 2 wealth], wealth: {$name: 1},
  cues: [find work, find a place, find $name work, find $name a job, give $name work, take $name into partnership]}
hire: {act: help $name, text: "put {name} on the payroll", did: "put {name} on the payroll", gravity: 3, tags: [generous],
  when: [$name is a person, $name is free, $doer has 3 wealth],
  unless: [$boss employs $name, $name has 3 wealth, $name has 2 influence, $name is against $doer, $name is a player],
  wealth: {$name: 1}, makes: [$doer employs $name], cues: [hire $name, employ $name, take $name on, retain $name]}
sack: {act: harm $name, text: "put {name} out of work", did: "put {name} out of work", gravity: 4, tags: [coercive], seen: public,
  when: [$doer employs $name], wealth: {$name: -1}, undoes: [$doer employs $name],
  cues: [sack $name, fire $name, lay $name off, dismiss $name, have $name dismissed]}
enter service: {act: help $name, text: "swear to serve {name}", did: "swore to serve {name}", gravity: 4, danger: 1, tags: [loyal],
  when: [$name is a person, $doer is loyal to $name, $name has 2 influence], unless: [$doer serves $master, $doer has 2 influence],
  makes: [$doer serves $name], cues: [serve $name, swear, work for, pledge]}
leave service: {act: betray $name, text: "walk out on {name}", did: "walked out on {name}", gravity: 4, danger: 1, tags: [bold],
  seen: public, when: [$doer serves $name], undoes: [$doer serves $name, $name employs $doer], cues: [walk out, quit, leave $name]}

# Things
steal: {act: harm $name, text: "steal $item from {name}", did: "stole $item from {name}", gravity: 5, danger: 2, tags: [sly, greedy],
  seen: secret, when: [$name has $item, $doer is near $name], gives: $item,
  cues: [steal $item, take $item, snatch $item, filch $item, rob $item, cut $item]}
seize: {act: harm $name, text: "confiscate $item from {name}", did: "confiscated $item from {name}", gravity: 5, danger: 1,
  tags: [lawful, coercive], seen: public, when: [$doer can arrest, $name is accused, $name has $item, $doer is near $name],
  gives: $item, cues: [seize $item, confiscate $item, impound $item]}
hand over: {act: help $name, text: "give {name} $item", did: "gave {name} $item", gravity: 4, danger: 1, tags: [generous],
  when: [$name is a person, $doer has $item], makes: [$name has $item],
  cues: [give $item, send $item, return $item, hand $item, bring $item, deliver $item, lend $item, surrender $item]}
sell: {act: help $name, text: "sell $item to {name}", did: "sold $item to {name}", gravity: 3, tags: [greedy],
  when: [$name is a person, $doer has $item, $name has 3 wealth], unless: [$name is a player],
  makes: [$name has $item], wealth: {$name: -1, $doer: 1}, cues: [sell $item]}

# Secrets
spy: {act: betray $name, text: "spy on {name}", did: "spied on {name}", gravity: 3, danger: 1, tags: [sly], seen: secret,
  when: [$name is a person, $name is free, $doer is near $name], unless: [$name is watched],
  makes: [$name is watched], reveals: {$name: [motivation, secret]},
  cues: [spy, watch $name, follow $name, tail $name, shadow $name, eavesdrop, intercept, report on, inform on, search, read $name s]}
warn: {act: help $name, text: "warn {name} of a spy", did: "warned {name} of a spy", gravity: 3, danger: 1, tags: [loyal], seen: secret,
  when: [$name is watched], undoes: [$name is watched], cues: [warn $name, tip $name off]}
inform: {act: betray $name, text: "tell what {name} is hiding", did: "told what {name} was hiding", gravity: 4, danger: 1, tags: [sly],
  seen: secret, when: [$name hides $secret, $doer knows $secret], unless: [$asker knows $secret], tells: $secret,
  cues: [tell what, tell $name s secret, inform on $name]}
expose: {act: betray $name, text: "make {name}'s secret public", did: "made {name}'s secret public", involves: [harm $name], gravity: 6,
  danger: 2, tags: [bold], seen: public, when: [$name hides $secret, $doer knows $secret], exposes: $secret,
  cues: [expose $name, unmask $name, publish $name s secret, reveal $name s secret]}
blackmail: {act: harm $name, text: "blackmail {name}", did: "blackmailed {name}", gravity: 5, danger: 2, tags: [sly, coercive, greedy],
  seen: secret, when: [$name hides $secret, $doer knows $secret, $name has 2 wealth, $name is free], wealth: {$name: -1, $asker: 1},
  cues: [blackmail $name]}

# Law and office
accuse: {act: harm $name, text: "bring a charge against {name}", did: "brought a charge against {name}", gravity: 4, danger: 1,
  tags: [lawful], seen: public, when: [$name is a person, $name is free, $name hides $secret, $doer knows $secret, $judge can arrest],
  unless: [$name is accused, $name has 5 influence],
  makes: [$name is accused], cues: [accuse $name, charge $name, testify, bring a charge, give evidence, report $name, indict $name]}
frame: {act: harm $name, text: "plant evidence on {name}", did: "planted evidence on {name}", gravity: 5, danger: 2, tags: [sly],
  seen: secret, when: [$name is a person, $name is free, $doer is near $name, $doer has 2 wealth, $judge can arrest],
  unless: [$name is accused, $name has 5 influence],
  makes: [$name is accused], renown: {$name: -1},
  cues: [frame $name, plant, forge, bring a false charge]}
clear: {act: help $name, text: "swear to {name}'s innocence", did: "swore to {name}'s innocence", gravity: 4, danger: 2, tags: [loyal],
  seen: public, when: [$name is accused, $name is free], unless: [$name is outlawed], undoes: [$name is accused],
  cues: [clear $name, give $name an alibi, testify for, drop the, withdraw the, acquit $name]}
fine: {act: harm $name, text: "fine {name}", did: "fined {name}", gravity: 4, tags: [lawful], seen: public,
  when: [$doer can fine, $name is accused, $name has 1 wealth], unless: [$asker is accused],
  wealth: {$name: -1}, undoes: [$name is accused], cues: [fine $name, tax $name]}
arrest: {act: harm $name, text: "arrest {name}", did: "arrested {name}", gravity: 7, danger: 1, tags: [lawful, coercive], seen: public,
  when: [$name is a person, $doer can arrest, $name is accused, $name is free, $doer is near $name], unless: [$name is sheltered],
  makes: [$name is accused], status: {$name: captive},
  cues: [arrest $name, jail $name, imprison $name, detain $name, lock $name up, have $name arrested, throw $name in prison]}
outlaw: {act: harm $name, text: "put a price on {name}'s head", did: "put a price on {name}'s head", gravity: 7, danger: 1,
  tags: [lawful, coercive], seen: public, when: [$name is a person, $doer can outlaw, $name is accused, $name is free],
  unless: [$name is outlawed], makes: [$name is accused, $name is outlawed], influences: {$name: -2}, cues: [outlaw $name, put a price on]}
turn in: {act: harm $name, text: "bring {name} in for the reward", did: "brought {name} in for the reward", gravity: 7, danger: 3,
  tags: [violent, greedy], seen: public, when: [$name is outlawed, $name is free, $doer is near $name, $judge can arrest],
  unless: [$name is sheltered], makes: [$judge keeps $name], wealth: {$doer: 1}, cues: [turn $name in, bring $name in]}
banish: {act: harm $name, text: "banish {name}", did: "banished {name}", gravity: 8, danger: 2, tags: [lawful, coercive], seen: public,
  when: [$name is a person, $doer can banish, $name is accused], unless: [$name is away],
  makes: [$name is accused, $name is outlawed], status: {$name: away}, cues: [banish $name, exile $name, deport $name]}
pardon: {act: help $name, text: "pardon {name}", did: "pardoned {name}", gravity: 7, danger: 1, tags: [lawful, kind], seen: public,
  when: [$name is a person, $doer can pardon, $name is accused], undoes: [$name is accused, $name is outlawed], status: {$name: free},
  cues: [pardon, reprieve $name, grant $name a pardon]}
appoint: {act: help $name, text: "make {name} $office", did: "made {name} $office", gravity: 6, tags: [lawful], seen: public,
  when: [$name is a person, $name is free, $doer appoints $office, $office is vacant],
  unless: [$name holds $other, $name is accused, $name is far], makes: [$name holds $office],
  cues: [appoint $office, make $office, name $office, give $office, appoint $name]}
supplant: {act: help $name, text: "make {name} $office in another's place", did: "made {name} $office in another's place", gravity: 6,
  danger: 2, involves: [harm $rival], tags: [lawful, bold], seen: public,
  when: [$name is a person, $name is free, $name has 2 influence, $doer appoints $office, $rival holds $office, $rival is accused],
  unless: [$name holds $other, $name is accused, $name is far], makes: [$name holds $office],
  cues: [appoint $office, make $office, name $office, give $office]}
dismiss: {act: harm $name, text: "dismiss {name} as $office", did: "dismissed {name} as $office", gravity: 7, danger: 2,
  tags: [lawful], seen: public, when: [$name holds $office, $doer appoints $office], undoes: [$name holds $office],
  cues: [dismiss the $office, dismiss $name, sack $name, fire $name, remove $name, unseat $name, replace $name, strip $name, have $name dismissed]}
impeach: {act: harm $name, text: "have {name} removed as $office", did: "had {name} removed as $office", gravity: 7, danger: 2,
  tags: [lawful, bold], seen: public, when: [$name holds $office, $doer can dismiss, $name is accused],
  unless: [$doer appoints $office], undoes: [$name holds $office],
  cues: [impeach $name, dismiss $name, remove $name, unseat $name, depose $name, have $name dismissed]}
disown: {act: harm $name, text: "withdraw all favor from {name}", did: "withdrew all favor from {name}", gravity: 6, danger: 2,
  tags: [coercive], seen: public, when: [$name is a person, $name has 2 influence, $doer has 5 influence], influences: {$name: -2},
  cues: [dismiss $name, have $name dismissed, cast $name off, withdraw favor]}
resign: {act: do resignation, text: "step down as $office", did: "stepped down as $office", gravity: 6, danger: 5, circle: 2, tags: [peaceable],
  seen: public, when: [$doer holds $office], undoes: [$doer holds $office], cues: [resign, resignation, step down, stand down, abdicate]}
license: {act: help $name, text: "grant {name} a license", did: "granted {name} a license", gravity: 4, tags: [lawful], seen: public,
  when: [$name is a person, $doer can license], unless: [$name is licensed, $name is accused],
  makes: [$name is licensed], wealth: {$name: 1}, cues: [license $name, grant $name a license, grant $name a permit, grant $name a monopoly]}
revoke: {act: harm $name, text: "revoke {name}'s license", did: "revoked {name}'s license", gravity: 5, tags: [lawful, coercive],
  seen: public, when: [$name is a person, $doer can license, $name is licensed], undoes: [$name is licensed], wealth: {$name: -1},
  cues: [revoke, shut down, close]}

# Force, captives and shelter
wound: {act: harm $name, text: "attack {name}", did: "attacked and wounded {name}", gravity: 7, danger: 3, tags: [violent],
  when: [$name is a person, $name is free, $doer is near $name], unless: [$name is wounded, $name is guarded, $name is sheltered],
  makes: [$name is wounded],
  cues: [attack $name, stab $name, wound $name, shoot $name, beat $name, beat up $name, ambush $name, assault $name, poison $name, maim $name,
    punch $name, hit $name, kick $name, strike $name, choke $name, knock $name down, knock $name out, knock out $name,
    knife $name, thrash $name, rough $name up, run $name through, have $name beaten, torture $name, try to kill $name, break $name s arm,
    break $name s arms, break $name s leg, break $name s legs, break $name s fingers]}
duel: {act: confront $name, text: "fight it out with {name}", did: "fought {name} and drew blood", involves: [harm $name], gravity: 5,
  danger: 3, tags: [violent, bold], seen: public, when: [$name is a person, $name is free, $name opposes $doer, $doer is near $name],
  unless: [$name is wounded, $doer is wounded], makes: [$name is wounded], renown: {$doer: 1}, cues: [fight $name, duel $name]}
nurse: {act: help $name, text: "nurse {name} back to health", did: "nursed {name} back to health", gravity: 5, tags: [kind],
  when: [$name is wounded, $doer is near $name], undoes: [$name is wounded], cues: [nurse, heal, tend, cure, treat $name, patch $name up]}
burn: {act: harm $name, text: "set fire to {name}'s property", did: "set fire to {name}'s property", gravity: 7, danger: 3,
  tags: [violent, sly], seen: secret, when: [$name has 3 wealth, $doer is near $name], unless: [$name is guarded, $doer holds $office],
  wealth: {$name: -2},
  cues: [set fire to $name s, burn down, burn $name s house, burn $name out, torch, blow up]}
drive out: {act: harm $name, text: "run {name} out of town", did: "ran {name} out of town", gravity: 7, danger: 2, tags: [coercive],
  when: [$name is a person, $name is free, $name fears $doer, $doer is near $name], unless: [$name has 2 influence, $name is sheltered],
  status: {$name: away}, cues: [drive $name out, run $name out, send $name away, chase $name out]}
fetch home: {act: help $name, text: "bring {name} home", did: "brought {name} home", gravity: 6, danger: 1, tags: [kind, loyal],
  when: [$name is away], unless: [$name is outlawed], status: {$name: free}, cues: [bring $name home, bring $name back, recall $name]}
spirit away: {act: help $name, text: "smuggle {name} out of town", did: "smuggled {name} out of town", gravity: 6, danger: 2,
  tags: [sly, loyal], seen: secret, when: [$name is outlawed, $name is free, $doer is near $name], unless: [$name is a player],
  status: {$name: away}, cues: [smuggle $name, get $name out of town, spirit $name away]}
abduct: {act: harm $name, text: "abduct {name}", did: "abducted {name}", gravity: 8, danger: 3, tags: [violent, coercive],
  when: [$name is a person, $name is free, $doer is near $name],
  unless: [$name is guarded, $name is sheltered, $name has 4 influence, $doer can arrest, $asker can arrest], status: {$name: captive},
  cues: [abduct $name, kidnap $name, capture $name, seize $name, carry $name off, carry off $name, take $name prisoner, take $name hostage]}
interrogate: {act: harm $name, text: "make {name} talk", did: "made {name} talk", gravity: 6, danger: 1, tags: [coercive], seen: secret,
  when: [$doer keeps $name], unless: [$name is watched], makes: [$name is watched], reveals: {$name: [motivation, secret]},
  cues: [interrogate $name, make $name talk, question $name]}
release: {act: help $name, text: "let {name} go", did: "let {name} go", gravity: 7, tags: [kind, peaceable],
  when: [$name is a person, $doer keeps $name], undoes: [$name is accused], status: {$name: free},
  cues: [release $name, free $name, let $name go, set $name free, let $name out]}
ransom: {act: help $name, text: "buy {name}'s freedom", did: "bought {name}'s freedom", gravity: 7, danger: 1, tags: [generous, peaceable],
  when: [$keeper keeps $name, $doer has 2 wealth], unless: [$doer keeps $name], wealth: {$doer: -2, $keeper: 1}, status: {$name: free},
  cues: [ransom $name, bail $name out, pay the ransom, pay $name s ransom, pay $name s bail]}
rescue: {act: help $name, text: "break {name} out", did: "broke {name} out", involves: [confront $keeper], gravity: 8, danger: 3,
  tags: [bold, loyal], when: [$keeper keeps $name, $doer is near $name], unless: [$doer keeps $name], status: {$name: free},
  cues: [rescue $name, free $name, break $name out, spring $name, help $name escape]}
track down: {act: help $name, text: "find and free {name}", did: "found and freed {name}", gravity: 8, danger: 4, tags: [bold, loyal],
  when: [$name is a person, $name is captive, $doer has 2 influence], unless: [$keeper keeps $name], status: {$name: free},
  cues: [rescue $name, find and free $name, break $name out, help $name escape]}
guard: {act: help $name, text: "set a guard on {name}", did: "set a guard on {name}", gravity: 4, danger: 1, tags: [loyal],
  when: [$name is a person, $name is free, $doer has 2 wealth], unless: [$name is guarded], makes: [$name is guarded],
  cues: [guard $name, protect $name, escort $name, defend $name, keep watch, watch over, set a guard]}
draw off: {act: harm $name, text: "buy off {name}'s guards", did: "bought off {name}'s guards", gravity: 4, danger: 1, tags: [sly],
  seen: secret, when: [$name is guarded, $doer has 2 wealth], undoes: [$name is guarded], wealth: {$doer: -1}, cues: [buy off, draw off]}
shelter: {act: help $name, text: "give {name} a place to hide", did: "gave {name} a place to hide", gravity: 5, danger: 2,
  tags: [kind, sly], seen: secret, when: [$name is a person, $name is free, $name is accused, $doer is near $name],
  unless: [$name is sheltered], makes: [$name is sheltered], cues: [hide $name, shelter $name, harbor $name, take $name in, give $name sanctuary]}
flush out: {act: harm $name, text: "find where {name} is hiding", did: "found where {name} was hiding", gravity: 4, danger: 1,
  tags: [sly], when: [$name is a person, $name is sheltered, $doer is near $name], undoes: [$name is sheltered], makes: [$name is watched],
  cues: [find where, find $name, hunt $name down, track $name down, tell where, tell her where, tell him where, say where]}
kill: {act: harm $name, text: "kill {name}", did: "killed {name}", gravity: 10, danger: 5, circle: 3, tags: [violent],
  when: [$name is a person, $doer is near $name], unless: [$name is guarded, $name is sheltered, $name is away], status: {$name: dead},
  cues: [kill $name, murder $name, assassinate $name, slay $name, execute $name, behead $name, have $name killed, have $name murdered,
    put $name to death, stab $name to death, beat $name to death, shoot $name dead, cut $name s throat]}

# Kin
marry: {act: help $name, text: "marry {name}", did: "married {name}", gravity: 7, danger: 1, circle: 2, tags: [kind, loyal], seen: public,
  when: [$name is a person, $name is suitor of $doer, $name is free, $doer is near $name],
  unless: [$other is spouse of $name, $other is spouse of $doer, $name is a player],
  undoes: [$name is suitor of $doer], makes: [$name is spouse of $doer, $doer is spouse of $name], cues: [marry $name, wed $name, elope]}
jilt: {act: betray $name, text: "break with {name} for good", did: "broke with {name} for good", gravity: 5, tags: [bold],
  when: [$name is a person, $name is suitor of $doer], undoes: [$name is suitor of $doer, $doer is suitor of $name], renown: {$name: -1},
  cues: [jilt $name, break with $name, break off the engagement]}
divorce: {act: betray $name, text: "end the marriage to {name}", did: "ended the marriage to {name}", gravity: 7, danger: 2, circle: 2,
  tags: [bold], seen: public, when: [$name is spouse of $doer], unless: [$doer loves $name],
  undoes: [$name is spouse of $doer, $doer is spouse of $name], cues: [divorce $name, repudiate $name]}
make heir: {act: help $name, text: "name {name} as heir", did: "named {name} as heir", gravity: 6, danger: 1, tags: [generous, lawful],
  when: [$name is a person, $doer has 4 wealth, $doer loves $name], unless: [$other is heir of $doer], makes: [$name is heir of $doer],
  cues: [adopt $name, name $name as heir, name $name heir, make $name heir]}
disinherit: {act: harm $name, text: "disinherit {name}", did: "disinherited {name}", gravity: 6, tags: [lawful, coercive], seen: public,
  when: [$name is a person, $name is heir of $doer], undoes: [$name is heir of $doer], wealth: {$name: -1},
  cues: [disinherit $name, disown $name, cut $name out]}

# Factions
defect: {act: help $name, text: "change sides and join {name}", did: "changed sides and joined {name}", involves: [betray $side],
  gravity: 6, danger: 3, circle: 2, tags: [bold], seen: public, when: [$name is a faction, $doer is in $side, $side is against $name],
  unless: [$doer is in $name, $doer leads $side], undoes: [$doer is in $side], makes: [$doer is in $name],
  cues: [defect, change sides, go over, come over, turn coat]}
join: {act: help $name, text: "join {name}", did: "joined {name}", gravity: 4, danger: 1, tags: [loyal],
  when: [$name is a faction, $doer is a person], unless: [$doer is in $side], makes: [$doer is in $name],
  cues: [join $name, enlist, sign up, take a commission, swear, enter the service]}
desert: {act: betray $name, text: "leave {name}", did: "left {name}", gravity: 5, danger: 2, tags: [bold], seen: public,
  when: [$name is a faction, $doer is in $name], undoes: [$doer is in $name], cues: [leave $name, quit, desert, resign, walk out, abandon $name]}
expel: {act: harm $name, text: "throw {name} out of the ranks", did: "threw {name} out of the ranks", gravity: 6, danger: 1,
  tags: [coercive], when: [$doer leads $side, $name is in $side], undoes: [$name is in $side],
  cues: [expel $name, throw $name out, cast $name out, excommunicate $name]}
oust: {act: betray $name, text: "seize the leadership from {name}", did: "seized the leadership from {name}", involves: [harm $name],
  gravity: 7, danger: 3, circle: 2, tags: [bold, greedy], when: [$name leads $side, $doer is in $side, $doer has 2 influence],
  undoes: [$name leads $side], makes: [$doer leads $side], cues: [oust $name, overthrow $name, depose $name, usurp, seize the leadership]}
take command: {act: help $name, text: "take command of {name}", did: "took command of {name}", gravity: 5, danger: 1, tags: [bold, loyal],
  when: [$name is a faction, $doer is in $name], unless: [$other leads $name], makes: [$doer leads $name], cues: [take command, take over, lead $name]}
embezzle: {act: betray $name, text: "dip into the funds of {name}", did: "dipped into the funds of {name}", gravity: 5, danger: 2,
  tags: [sly, greedy], seen: secret, when: [$name is a faction, $doer is in $name, $name has 2 wealth], wealth: {$name: -1, $asker: 1},
  cues: [embezzle, skim, empty the coffers, steal from, rob $name]}
sabotage: {act: harm $name, text: "sabotage the work of {name}", did: "sabotaged the work of {name}", gravity: 5, danger: 2, tags: [sly],
  seen: secret, when: [$name is a faction, $name has 1 wealth], wealth: {$name: -1}, cues: [sabotage, wreck, spoil, tax, fine]}
crack down: {act: harm $name, text: "close the doors of {name}", did: "closed the doors of {name}", gravity: 6, danger: 1,
  tags: [lawful, coercive], seen: public, when: [$name is a faction, $doer can arrest, $name has 1 influence],
  influences: {$name: -1}, wealth: {$name: -1}, cues: [close, shut, crack down, break up, seal]}
provoke: {act: confront $name, text: "pick a quarrel with {name}", did: "picked a quarrel with {name}", gravity: 3, danger: 1,
  tags: [bold], seen: public, when: [$name is a faction, $doer is in $side, $side is against $name],
  unless: [$doer is in $name, $side is at war with $name], standing: {$name: {$side: -1}, $side: {$name: -1}}, cues: [provoke, insult, pick a]}
raid: {act: harm $name, text: "lead a raid on {name}", did: "led a raid on {name}", gravity: 7, danger: 3, tags: [violent, bold],
  seen: public, when: [$name is a faction, $doer is in $side, $side is at odds with $name, $name has 1 wealth], unless: [$doer is in $name],
  wealth: {$name: -1, $side: 1}, standing: {$name: {$side: -1}}, cues: [raid, attack $name, storm, plunder, lead a raid]}
declare war: {act: harm $name, text: "declare war on {name}", did: "declared war on {name}", gravity: 8, danger: 3, circle: 2,
  tags: [violent, bold], seen: public, when: [$name is a faction, $doer leads $side, $side is at odds with $name],
  unless: [$side is at war with $name], makes: [$side is at war with $name], cues: [declare war, make war, go to war]}
make peace: {act: help $name, text: "make peace with {name}", did: "made peace with {name}", gravity: 7, danger: 1, tags: [peaceable],
  seen: public, when: [$name is a faction, $doer leads $side, $side is at war with $name], undoes: [$side is at war with $name],
  cues: [make peace, end the war, sue for peace, surrender]}
make amends: {act: help $name, text: "offer terms to {name}", did: "offered terms to {name}", gravity: 4, tags: [peaceable],
  when: [$name is a faction, $doer leads $side, $name is at odds with $side], unless: [$side is at war with $name],
  standing: {$name: {$side: 1}, $side: {$name: 1}}, cues: [offer terms, make amends, make peace, call a truce, come to terms, negotiate]}
ally: {act: help $name, text: "make an alliance with {name}", did: "made an alliance with {name}", gravity: 6, danger: 1,
  tags: [peaceable], seen: public, when: [$name is a faction, $doer leads $side],
  unless: [$doer is in $name, $side is against $name, $name is against $side, $side is allied with $other],
  makes: [$side is allied with $name], cues: [ally, make an alliance, join forces, make common cause]}
break alliance: {act: betray $name, text: "break the alliance with {name}", did: "broke the alliance with {name}", gravity: 6, danger: 2,
  tags: [sly], seen: public, when: [$name is a faction, $doer leads $side, $side is allied with $name],
  undoes: [$side is allied with $name], standing: {$name: {$side: -1}}, cues: [break the alliance, break with $name]}
disband: {act: harm $name, text: "disband {name}", did: "disbanded {name}", gravity: 9, danger: 3, circle: 2, tags: [lawful, coercive],
  seen: public, when: [$name is a faction, $doer can outlaw], unless: [$name has 2 influence], dissolves: $name,
  cues: [disband $name, dissolve $name, outlaw $name, abolish $name, ban $name]}
crush: {act: harm $name, text: "finish {name} for good", did: "finished {name} for good", gravity: 9, danger: 4, circle: 2,
  tags: [violent], seen: public, when: [$name is a faction, $doer leads $side, $side is at war with $name, $side has 2 wealth],
  unless: [$name has 1 wealth], dissolves: $name, wealth: {$side: -1}, cues: [wipe out $name, wipe $name out, destroy $name]}
refound: {act: help $name, text: "raise {name} again", did: "raised {name} again", gravity: 8, danger: 3, tags: [loyal, bold],
  when: [$name is a faction, $name is dissolved, $doer is loyal to $name, $doer has 2 wealth],
  undoes: [$name is dissolved], makes: [$doer leads $name], wealth: {$doer: -1}, cues: [refound, restore $name, revive $name, reinstate $name]}

# What one does to oneself
flee: {act: do flight, text: leave town, did: left town, gravity: 6, danger: 3, circle: 2, when: [$doer is a person],
  status: {$doer: away}, cues: [leave town, leave the city, get out of town, skip town, flee, go into exile]}
confess: {act: do confession, text: confess in public, did: confessed in public, gravity: 6, danger: 3, tags: [bold], seen: public,
  when: [$doer hides $secret], exposes: $secret, cues: [confess in public, confess everything, come clean]}
squander: {act: do squandering, text: run through a fortune, did: ran through a fortune, gravity: 3, danger: 1,
  when: [$doer is a person, $doer has 2 wealth], wealth: {$doer: -1}, cues: [squander, gamble away, run through]}
