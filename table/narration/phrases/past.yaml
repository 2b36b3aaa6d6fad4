# The recap's voice, to be read aloud. Any other phrase is only put in the past tense.
past:
  CameToPass: "{Says|sentence}"
  secret.of: "“{text|sentence}” That was {who's} secret."
  Exposed: "[{Actor} confessed: “{secret.slots.text|sentence}”{is_own?}||{Actor} made {target's} secret known: “{secret.slots.text|sentence}”{actor?}||{Actor} made it known: {secret}||It came out: {secret}][ {Target} was ruined by it.{strips_influence?}]"
  SharedSecret: "[{Actor} confided in {hearers|and}: “{secret.slots.text|sentence}”{is_own?}||{Actor} let {hearers|and} in on {secret.slots.who's} secret: “{secret.slots.text|sentence}”||{Actor} told {hearers|and}: {secret}]"
  Trained: "[{Face} worked at being better known.||{Actor} practiced acting a part.]"
  TriedSway.success: "{Actor} spent time with {target}, and won some goodwill."
  TriedSway.failure: "{Actor} spent time with {target}, and got nowhere."
  TriedSway.botch: "{Actor} spent time with {target}, and gave offense."
  OpenedUp: "{Target} opened up to {actor}."
  AnsweredDemand.done: "{Actor} went along with it."
  AnsweredDemand.refused: "{Actor} refused."
  AnsweredDemand.short: "{Actor} would not go so far."
  AnsweredDemand.impossible: "{Actor} would not hear of it."
  GaveUpBelief: "{Actor} no longer felt the same about {toward}."
  Faded: "{Actor's} feelings about {toward} faded."
  LetItGo: "{Actor} let it go."
  TookOffense: "{Target} misjudged {actor}, who took offense."
  AnsweredAttack.capitulate: "{Actor} [gave in{target?}||felt an urge to {goal@actor}, and gave in]."
  AnsweredAttack.refuse: "{Actor} [felt an urge to {goal@actor}, and {target!}]refused."
  FoundPointless: "{Actor} needed no urging."
  LeftStanding: The matter was left standing.
  Balked: "No pressure would make {actor} do that."
  Burned: "{Actor} said what could not be unsaid."
  Ambushed: "{Actor} brought out a secret: {secret|sentence}"
  DuelEnded: "{Target} [was crushed{is_crushing?}||got the worst of it]."
  DuelEnded.concession: "{Actor} had the better of it."
  DuelEnded.time: "{Actor} held out to the end."
  Grew.success: "{Actor} came to {goal@actor}."
  LieExposed: "{Actor} found out that {target} had lied in saying that {claim}."
  Abandoned: "{Actor} went back on a promise to {deed@actor}."
  Fulfilled: "{Actor} had done what they set out to, and turned to this: {next_aim}."
  WalkedOn: "{Actor} came on the scene."
  JoinedCast: "{Actor} came on the scene."
  LeftStory: "{Actor} was seen no more."
  CameBack: "{Actor} came back."
  Decreed: "{Actor} came to {goal@actor}."
  Renamed: "{was} went by {actor} from then on."
  Awarded: "{Actor's} name [suffered{is_loss?}||grew][: {earned_by|clause}]."
  Claimed.of oneself: '{Actor} told {target}: "{claim.words|clause}".[ It was a lie.{is_lie?}]'
  Claimed: "{Actor} told {target} that {claim}.[ It was a lie.{is_lie?}]"
  Convened: "{Actor} petitioned [{target} to {goal@target}||{voters|and} for a vote to {goal}]."
  Counted: "The vote was [carried{is_carried?}||lost]."
  Helped: "{Actor} backed {target} up."
  Spoke: "[Some were won over{won?}||Nobody was won over]."
  Rose: "{Actor} resolved to {goal}."
  LookedOver: "{Actor} looked {target} over, and were mostly {outcome}."
  ReadCrowd: "Among {target} ({bloc}), {finding}."
  SwayedCrowd.success: "{Actor} won goodwill among {target}[, and some agreed to {deed}{complied?}]."
  SwayedCrowd.botch: "{Actor} worked on {target}, and gave offense."
  crowd.driven: "some were driven by this: {aim|clause}"
  terms.wealth: money
  goal.motivation add: "resolve to {deed}"
  goal.motivation destroy: "give up what drove them[: {motivation.text|clause}||, to {motivation.act}]"
  goal.paradigm add: "live by {paradigm.name}"
  goal.paradigm destroy: give up their creed
  frame.motivation: "what drove [{whose}||them]"
  frame.paradigm: "[{whose's}||their] creed"
  found.lever: "{about} turned out to be moved by {frame}."
  found.motivation: "What drove {about} was this: {aim|clause}."
  found.nature: "At heart {about} was a {nature}."
  found.rating: "They took the measure of {about's} {name}."
  found.favored: "{about} had a gift for {ability}."
  revealed.motivation: "What drove {about} was this: {aim|clause}."
  revealed.paradigm: "{About} lived by this: {name}."

  upshot.rallied: "{Actor} called on {target} to {goal}[, and carried them{carried?}||, and won some of them over {other's} heckling{won?}||, and won some of them{won?}||, but {other} shouted them down||, but nobody was moved]"

  so.has: "{who} [came by{is_so?}||parted with] {name|the}"
  so.knows: "{who} [learned{is_so?}||forgot] a secret"
  so.holds: "{who} [took up{is_so?}||lost] the office of {name}"
  so.is at: "{who} [went to{is_so?}||left] {name}"
  so.is in: "{who} [joined{is_so?}||left] {name}"
  so.leads: "{who} [took{is_so?}||lost] the lead of {name}"
  so.owes: "{who} [fell in debt to{is_so?}||was quits with] {name}"
  so.is at war with: "{who} and {name} [went to war{is_so?}||made peace]"
  so.is allied with: "{who} and {name} [became allies{is_so?}||parted ways]"
  so.bond: "{who} [became{is_so?}||was no longer] {name's} {word}"
  so.free: "{who} was [free again{is_so?}||no longer free]"
  so.away: "{who} [left town{is_so?}||came back]"
  so.captive: "{who} was [taken captive{is_so?}||set free]"
  so.dead: "{who} [died{is_so?}||was alive after all]"
  so.dissolved: "[that was the end of{is_so?}||there was new life in] {who}"
  turn.succession: "{Me} took the lead of {side}[ in {old's} place]"
  turn.war: "It came to open war between {me} and {foe}"
  turn.tribute: "A tribute from {me} bought peace with {foe}"
  turn.served time: "{Me} was let out, the sentence served"
  turn.escaped: "{Me} escaped"
  turn.let go: "{Keeper} let {me} go"
  turn.comes home: "{Me} came home"

# A deed with no words of its own, as a deed's text.
did:
  help: "helped {name}"
  harm: "harmed {name}"
  betray: "betrayed {name}"
  confront: "confronted {name}"

recap:
  done: "{who} {done@who}"
  undone: "{who} [agreed{was_asked?}||chose] to {deed@who}"
  seen: "{Says}."
  heard: "[Word went round{first?}||It was said{second?}||The talk was] that {says}."
  heard too: "{first}, and that {says}."
  hearsay: "{Says}, or so it was said[; certainly {result}]."
  and: "{first}, and {second}"
  cried: "{When} came the news: “{says}”"
  then: "{When}, {says}"
  when:
    next day: the next day
    a day: a day later
    a few days: a few days later
    soon: soon after
    a week: a week or so later
    a fortnight: two weeks on
    later: weeks afterward
    later still: later still
    one day: one day
    then: then
    at last: in the end
    named: "on {day}"
    meanwhile named: "meanwhile, on {day}"
    meanwhile: meanwhile
    elsewhere: elsewhere
  # Before a name: those that are dropped on a second mention, and those that keep it whole.
  titles: >
    King Queen Prince Princess Duke Duchess Count Countess Baron Baroness Lord Sir Captain Colonel Major General
    Sergeant Lieutenant Commander Admiral Inspector Constable Sheriff Judge Mayor Governor Chancellor Cardinal
    Bishop Abbot Brother Sister Doctor Dr. Professor Master Alderman Senator Magistrate
    Marshal Prefect Emperor Empress Earl Viscount Marquess Margrave Sultan Khan Chief Warden Provost Reeve Steward
    Minister President Secretary Ambassador Consul Councillor Commissioner Detective Officer Agent Corporal Ensign
    Archbishop Abbess Prior Friar Deacon Reverend Pastor Rabbi Imam Elder Squire Nurse
  styles: >
    The A La Le De Du Van Von El Al Lady Dame Madame Madam Mademoiselle Monsieur Mr Mr. Mrs Mrs. Ms Ms. Miss Mistress
    Comte Comtesse Duc Marquis Don Dona Herr Frau Mother Father Aunt Uncle Widow Saint St. Old Young Little Big
    Black Red White Grey Mad Long
