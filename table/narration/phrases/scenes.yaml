# Events, by class and outcome. `phrasebook.py` explains the marks.

Rolled: "{Actor} {actor:rolls/roll} {pool} {purpose}: {roll}."
for:
  pair: "for {pair}[, at difficulty {difficulty}]"
  sway: "for {pair}, at difficulty {difficulty}"
  attacking: "to attack with {pair}"
  answering: "to answer with {pair}"
  again: again, in Hesitation
  resisting: to resist
  hiding: to give nothing away
  damage: for damage
  well disposed: for those who are well disposed
  changing: to change
  waking: for Conviction, on waking
StoodIn: "{Actor} {actor:has/have} no {ability|title}, so {used|title} stands in."
Hesitated: "[Hesitation leaves {actor} {left}.||{Actor} {actor:hesitates/hesitate}, and {actor:botches/botch}.]"
Strove: "{Actor} {actor:spends/spend} 1 Willpower [to channel {virtue|title}||for a success]."
SummonedWill: "{Actor} {actor:spends/spend} {cost} Willpower just to act."

Weighed:
  sway: "{Actor} {actor:weighs/weigh} how to move {target}: talk them round."
  debate: "{Actor} {actor:weighs/weigh} how to move {target}: argue the case."
  duel: "{Actor} {actor:weighs/weigh} how to move {target}: force the issue."
  read: "{Actor} {actor:weighs/weigh} how to move {target}: study them first."
  wait: "{Actor} {actor:weighs/weigh} how to move {target}: leave it."
Reacted: "{Actor} [{actor:was/were} {was} toward {target}, and {actor:is/are} now {outcome}||{actor:is/are} {outcome} toward {target}]."
RolledReaction: "1d20 for {actor}: {d20}; [{parts}||no modifier]."
standing:
  charisma: "charisma {score}[, resented{resented?}||, with a grudge{grudge?}]"
  sides: "sides: {viewer} sees {subject}"
  reputation: "reputation ({audience})[, by the GM{ruled?}||, known for {fame}]"
  repute: "[{verb}ing ]{node}"
  habit: "a taste for {node}"
  feelings: "feelings: [{felt}||none]"
  trait: "{says} {toward}"
  bridge: a burned bridge
modifier: "{what} {amount|signed}"
Trained: "[{Face} {face:builds/build} a name with {audiences|the}.||{Actor} {actor:trains/train} at acting a part.]"

Studied: "{Actor} {actor:studies/study} {target}."
Learnt: "{Finding}"
found:
  nothing: "{who} {who:learns/learn} nothing of {about}."
  empty: There is nothing more of the kind to find, so that costs nothing.
  acting: "{who} {who:sees/see} that {about} {about:is/are} putting on an act."
  lever: "The guess strikes home: {about} {about:is/are} moved by {frame}."
  trait: "{trait}."
  motivation: "What drives {about}: {aim|clause}."
  secret: "{about's} secret: {text|clause}."
  membership: "{about} {about:is/are} secretly in {faction}."
  mask: "{about} and {persona} are one and the same."
  subtle: "{about} is quietly working on {target} to {goal@target}."
  truth: '{about} [meant it{is_meant?}: {claim|sentence}||lied: {claim}{claim.is_quoted?}||lied in saying that {claim}.]'
  nature: "{about's} Nature is {nature}."
  favored: "{about} favors {ability|title}."
  rating: "{about} has {name|title} {dots}."
motivation: "[{aim.text}||to {aim.act}||nothing remarkable]"
Exposed: "[{Actor} {actor:owns/own} up: {secret.slots.text|sentence}{is_own?}||{Actor} {actor:makes/make} it known: {secret}||It comes out: {secret}][ {Target} {target:loses/lose} all Influence.{strips_influence?}]"

Courted: "{Actor} {actor:works/work} on {target} with {pair}."
TriedSway:
  success: "{Actor} {actor:spends/spend} {minutes|duration} on {target}: {held} [Intimate{is_intimate?}||Casual] Sway."
  failure: "{Actor} {actor:spends/spend} {minutes|duration} on {target}, and {actor:gets/get} nowhere."
  botch: "{Actor} {actor:spends/spend} {minutes|duration} on {target}, and {actor:botches/botch}. It will be remembered [for good{is_intimate?}||for the rest of the story]."
OpenedUp: "{Target} {target:has/have} opened up to {actor}: Intimate Sway is now possible."
Demanded: "{Actor} {actor:asks/ask} {target} to {deed@target}."
AnsweredDemand:
  done: "{Actor} {actor:goes/go} along with it. That takes {spent} of {target's} [Intimate{is_intimate?}||Casual] Sway."
  refused: "[{Actor} {actor:spends/spend} {willpower} Willpower and {actor:refuses/refuse}. That takes {spent} of {target's} Sway.||{Actor} {actor:has/have} already said no to that, and {actor:means/mean} it.]"
  short: "{Actor} {actor:does/do} not: it would take {spent}[ Intimate{is_intimate?}] Sway, which {target} {target:lacks/lack}."
  impossible: "{Actor} will never be swayed to that: {bar}."
bar:
  forbidden: "[{who:their/your}||their] Paradigm forbids it"
  nature: Sway cannot change a nature
  personality: Sway cannot change a personality
  self-harm: "nothing inclines [{who:them/you}||them] to harm [{who:themselves/yourself}||themselves]"
GaveUpBelief: "{Actor} {actor:gives/give} up a {virtue|title} Intimacy toward {toward}."
LetItGo: "{Actor} {actor:lets/let} it go."

Urged: "{Actor} [{actor:nudges/nudge}{is_subtle?}||{actor:writes/write} to urge{is_written?}||{actor:urges/urge}] {target} to {goal@target}[, appealing to {frame}]."
WoreThin: "The same appeal wears thin: {actor} {actor:adds/add} {dice#die/dice}."
TookOffense: "{Target} {target:has/have} misjudged {actor}, who takes offense: {dice#die/dice} more against {target} from here on."
SameRoll: "The same roll stands against {target}: {successes#success/successes}."
Argued:
  hit: "It tells: {actor} {actor:holds/hold} {obligations#Obligation} over {target}."
  miss: "{Target} [{target:sees/see} that {actor} {actor:is/are} working on {target:them/you} to {goal@target}, and {is_subtle?}]{target:is/are} unmoved."
AnsweredAttack:
  capitulate: "{Actor} [{actor:Capitulates/Capitulate}, and will {goal@actor}{target?}||{actor:feels/feel} an urge to {goal@actor}, and {actor:Capitulates/Capitulate}]."
  refuse: "{Actor} [{actor:feels/feel} an urge to {goal@actor}, and {target!}]{actor:Refuses/Refuse}."
FoundPointless: "{Actor} [{actor:has/have} no such {goal.aim|title}{goal.destroy?}||already {actor:has/have} a Paradigm. Destroy it first{goal.paradigm?}||already {actor:has/have} that {goal.aim|title}]."
BrokeOff: "{Actor} {actor:breaks/break} off."
Cashed: "{obligations#Obligation} {obligations/turns/turn} to Hesitation for {target}: {obligations|hesitation}."
Troubled: "{Actor} {actor:is/are} troubled: {obligations|hesitation}."
Noticed: "{Target} {target:sees/see} that {attacker} {attacker:has/have} been working on {target:them/you} to {goal@target}."

Prepared: "{Actor} {actor:prepares/prepare} to face {target}."
Pressed: "{Actor} {actor:presses/press} {target} [again {is_resumed?}]to {deed@target}."
LeftStanding: "The duel is left standing, with {turns_left#turn} to go."
Balked: "No pressure will make {actor} do that: {actor:their/your} Paradigm forbids it."
Invoked: "{Actor} {actor:brings/bring} to bear: {items}."
TurnBegan: "{turns_left#turn} left. Dominance: {standings}. {Actor} {actor:is/are} quicker."
dominance: "{who} {left}/{most}"
Declared: "{Actor} {actor:declares/declare} {actions|then}."
Declared.concede: "{Actor} {actor:concedes/concede}."
Burned: "{Actor} {actor:says/say} what cannot be unsaid, for 1 Dominance and [a permanent dot of{is_close?}||1] Willpower."
Ambushed: "{Actor} {actor:springs/spring} an Ambush: {secret|sentence}"
Struck:
  hit: "{Actor} {actor:takes/take} {lost} Dominance from {target}."
  miss: "[{Actor} {actor:lands/land} a point, but {target} {target:shrugs/shrug} it off.{was_soaked?}||{Target} {target:turns/turn} {actor's} attack aside.{was_answered?}||{Actor's} attack falls flat.]"
DuelEnded: "{Target} {target:is/are} [crushed and {is_crushing?}]Defeated, and {target:loses/lose} 1 Willpower."
DuelEnded.concession: "{Actor} {actor:wins/win} the duel."
DuelEnded.time: "Time is up, and {actor} {actor:has/have} held out."

Did: "{Actor} [{actor:agrees/agree}{target?}||{actor:chooses/choose}] to {deed@actor}."
PaidToll: "That costs {actor} {paid} Willpower: {traits|semi}."
against motivation: "it goes against {who:their/your} Motivation"
against bond: "{who} {who:is/are} bound to {deed@who}"
bought back: "with no Paradigm, {virtue} counts only when it is paid for"
craving: "indulge a craving for {node}"
called to: "{who} {who:is/are} driven to {act}"
Abandoned: "{Actor} {actor:spends/spend} {cost} Willpower and {actor:abandons/abandon} the Task: to {deed@actor}."
Grew:
  success: "{Actor} {actor:manages/manage} to {goal@actor}."
  failure: "{Actor} {actor:tries/try} and {actor:fails/fail} to {goal@actor}."
Fulfilled: "{Actor} {actor:has/have} done what {actor:they/you} set out to, and {actor:turns/turn} to this: {next_aim}."
Woke: "{Actor} {actor:wakes/wake} with {regained} more Willpower."
Faded: "{Actor's} {virtue|title} Intimacy toward {toward} fades."
