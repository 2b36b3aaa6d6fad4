# Unattended days. An upshot has no full stop, since a digest adds notes to it.
Happened: "{Says|sentence}"
Rumored: "Word goes round that {target} {deed@target|did}."
secret.deed: "{who} {deed@who|did}[, for {asker}]."
secret.member: "{who} is in {faction}."
found.told: "{teller} {teller:tells/tell} {hearer}: {dirt}"


upshot:
  won by request: "[{Target} {target:agrees/agree}{is_for_self?}||{Actor} {actor:gets/get} {target}] to {words@target|plain}[, with {terms|and}{is_for_self!}]"
  won by sway: "[{Target} {target:is/are} coaxed{is_for_self?}||{Actor} {actor:coaxes/coax} {target}] to {words@target|plain}[, with {terms|and}]"
  won by debate: "[{Target} {target:is/are} persuaded{is_for_self?}||{Actor} {actor:persuades/persuade} {target}] to {words@target|plain}[, with {terms|and}]"
  won by duel: "{Actor} {actor:forces/force} {target} to {words@target|plain}[, with {terms|and}]"
  lost by wait: "{Actor} {actor:puts/put} off asking {target} to {words@target|plain}"
  lost by sway: "{Actor} {actor:courts/court} {target}, but cannot get {target:them/you} to {words@target|plain}"
  lost by debate: "{Actor} {actor:argues/argue} with {target}, who will not {words@target|plain}"
  lost by duel: "{Target} {target:faces/face} down {actor}, and will not {words@target|plain}"
  backfired: "{Actor} would have {target} {words@target|plain}, but {actor:is/are} talked round, and will {instead@actor|plain}"
  reneged: "{Target} {target:promises/promise} {actor} to {words@target|plain}, and {target:goes/go} back on it"
  needless: "{Actor} {actor:finds/find} that {target} {target:needs/need} no urging to {goal@target|plain}"
  leaned: "{Actor} [{actor:writes/write} to urge{by_letter?}||quietly {actor:works/work} on{is_subtle?}||{actor:leans/lean} on] {target} to {goal@target|plain}[: {held} of {needed} Obligations||: {held#Obligation}, though no number would do||, and {actor:gets/get} no answer{by_letter?}||, and {actor:is/are} seen through{is_subtle?}||, and {actor:gets/get} nowhere][; {friend} {friend:notices/notice}]"
  gave in: "[A letter from {actor} moves {target} to{by_letter?}||{Actor's} whispers bring {target} to{is_subtle?}||{Target} {target:gives/give} in to {actor}, and will] {goal@target|plain}"
  warned: "{Actor} {actor:warns/warn} {target} that {other} {other:is/are} working on {target:them/you} to {goal@target|plain}"
  settled: "{Actor} [{done@actor|present}, as promised||{actor:keeps/keep} a promise to {target}: to {deed@actor}{is_kept?}||{actor:breaks/break} a promise to {target}: to {deed@actor}]"
  threatened: "{Actor} [{done@actor|present}, as threatened||{actor:makes/make} good a threat to {deed@actor}{is_kept?}||{actor:drops/drop} a threat to {deed@actor}]"
  watched: "{Actor} {actor:watches/watch} {target}[, and {actor:learns/learn} a secret: {dirt|clause}||. {Finding|clause}||, and {actor:learns/learn} nothing]"
  told nothing: "{Actor} {actor:asks/ask} {target} about {other}, and {actor:is/are} told nothing"
  denied: "{Actor} {actor:asks/ask} {target} about {other}, and [{actor:catches/catch} {target:them/you} in a lie{is_caught?}||{actor:is/are} told a lie: that there is nothing to tell{is_lie?}||{actor:is/are} told that there is nothing to tell]"
  sounded: "{Actor} {actor:sounds/sound} {target} out[. {Finding|clause}||, and {actor:learns/learn} nothing]"
  courted: "{Actor} {actor:spends/spend} the day with {target}, and [{actor:wins/win} {target:their/your} confidence{is_close?}||{actor:grows/grow} closer{net?}||{actor:gets/get} no closer]"
  trained: "{Actor} [{actor:practices/practice} the part of {other}||{actor:works/work} at being known in town]"
  fulfilled: "{Actor} {actor:has/have} done what {actor:they/you} set out to, and {actor:is/are} ready to {goal@actor}"
  pumped: "{Actor} {actor:gets/get} [a secret out of {target}: {dirt|clause}||{target} talking about {other}, but {actor:hears/hear} nothing new]"
  leaked: "{Actor}[, as {persona},] {actor:makes/make} it public: {dirt|clause}[. {Target} {target:loses/lose} all Influence{strips_influence?}]"
  prepared: "{Actor} {actor:prepares/prepare} to blackmail {target}"
  blackmailed: "{Actor}[, as {persona},] {actor:blackmails/blackmail} {target}, who will {goal@target}"
  defied: "{Actor}[, as {persona},] {actor:tries/try} blackmail, but {target} will [never{is_forbidden?}||not] {goal@target}"
  backed off: "{Actor} {actor:thinks/think} better of blackmailing {target}"
  balked: "{Actor} {actor:thinks/think} better of it"
  heard enough: "{Actor} {actor:finds/find} that {target} have heard enough for one day"
  already won: "{Actor} {actor:finds/find} that {target} need no urging to {goal|plain}"
  rallied: "{Actor} {actor:calls/call} on {target} to {goal|plain}, [and {actor:wins/win} {won} over {other's} heckling||and {actor:wins/win} {won}||but {other} {other:shouts/shout} {actor:them/you} down||but nobody is moved][ and {other:turns/turn} {lost} the other way{other?}][. That makes {carried|percent} on the day: it is carried]"
  short of: "{rally}: {share|percent}, with {needs}% needed"
  unchanged: "{Actor} {actor:tries/try} and {actor:fails/fail} to {goal@actor|plain}"
  changed: "{Actor} [{actor:resolves/resolve} to {goal@actor|plain}, who {cause@goal.node}||{actor:comes/come} to {goal@actor|plain}{is_easy?}||{actor:manages/manage} to {goal@actor|plain}]"
  rumored: "Word goes round that {target} {deed@target|did}"
  indulged: "{Actor} {actor:gives/give} in to {other}"
  abstained: "{Actor} {actor:keeps/keep} away from {other}, with an effort"

brief.terms.promise: a promise of favors to come
brief.terms.wealth: a purse
brief.terms.threat: threats
brief.terms.claim: "the lie that [it is for their own good{is_flattery?}||{it}]"

# This follows "to".
urge: "urge {other} to {goal@other|plain}"

# What waits for the GM, by the kind of intent.
held: "{Actor} wants to get {target} to {goal@target|plain}"
held.dig: "{Actor} wants to find out {target's} secrets"
held.sound: "{Actor} wants to find out what moves {target}"
held.court: "{Actor} wants to grow close to {target}, so as to get them to {goal@target|plain}"
held.pump: "{Actor} wants to ask {target} about {other}"
held.leak: "{Actor} wants to make {target's} secret public"
held.prepare: "{Actor} wants to blackmail {target} to {goal@target|plain}"
held.blackmail: "{Actor} wants to blackmail {target} to {goal@target|plain}"
held.enlist: "{Actor} wants to have {target} get {other} to {goal@other|plain}"
held.warn: "{Actor} wants to warn {target} about {other}"
held.settle: "{Actor} wants to make good a promise to {target}: to {goal@actor|plain}"
held.burning: "{Who} would burn their bridges with {other} [to get them to{is_asking?}||rather than] {words|plain}"
held.deed: "{Who} is ready to {deed@who}[, for {behind}||, for {asker}]"

# These follow "who".
cause:
  deed: "{deed|did}"
  unknown: had a hand in it
  leak: made their secret public
  blackmail: stooped to blackmail
  subtle: worked on them in secret

hold:
  duty: "{who} is bound to {toward}"
  sway: "{who} holds Sway over {toward}"
  secret: "{who} knows a secret of {toward's}"
  member: "{who} is in {toward}"
  bond verb: "{who} {kind} {toward}"
  bond state: "{who} {who:is/are} {kind} {toward}"
  bond noun: "{toward} {toward:is/are} {who's} {kind}"
  bond: "{who} {who:has/have} a tie to {toward} ({kind})"

why:
  all: "{parts|space}"
  feeling: "{Trait}[, and {member} is one of them]."
  own good: "{Me} stands to gain by it."
  unsaid: "{Me} has reasons of their own."
  wanted: "{Me} has long wanted it."
  driven: "It is what drives {me}: {drive|clause}."
  gave word: "{Me} said that it would be done."
  accepted: "{Me} accepted the Task."
  spotted: "{Me} has seen what {who} is doing."
  sent: "{Sender} sent {me}."
  begun: It was begun at the table.
  has dirt: "{Me} knows something: {dirt}"
  go-between: "{Me} cannot get through to them, but {holds|and}."
  informant: "{Who} may know something, since {hold}."
  unattached: "{Who} belongs to no faction that {me} knows of."
  threat: "{Who} lives to {act}."
  defied: "{Who} would not be blackmailed."
  agenda: "It is on the agenda of {faction}."
  following: "A following is worth having, for {faction}."
  bad blood: "There is bad blood between {faction} and {rival}."
  enemy: "{Who} is [in {enemy}, ]an enemy of {faction}."
  no motivation: "{Me} has had nothing to strive for."
  no paradigm: "{Me} has had nothing to believe in."
  stirred: "{Me} knows that it was {who} who {cause}.[ {feeling}] {Me} takes it to heart."
  not always: "{Me} was not always like this."
  fulfilled: "{Me} lived to {act}, and has seen it done {times} times."
  acting: "{Me} puts on an act[ as {persona}], and would not have it seen through."
  unknown: "{Me} speaks for {faction}, and a name would help."
  too much: "{Who} has warmed to {me}, but what {me} wants is too much to ask of a mere acquaintance."
  puzzled: "{Who} has turned {me} down, and {me} would know what moves them."
  talked of: Those who know of it talk, and it concerns a player's character.
  overheard: "It would reach {players|and}, and it touches on something secret."
  time: Time has passed.
  warm: "{Me} is {attitude} toward {who}."
