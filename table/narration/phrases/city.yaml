# Unattended days. An upshot has no full stop, since a digest adds notes to it.
Happened: "{Says|sentence}"
Rumored: "Word goes round that {target} chose to {deed@target}."
secret.deed: "{who} agreed to {deed@who}, for {asker}."
secret.member: "{who} is in {faction}."
found.told: "{teller} {teller:tells/tell} {hearer}: {dirt}"

upshot:
  won by sway: "{Actor} coaxes {target} to {words@target|plain}"
  won by debate: "{Actor} persuades {target} to {words@target|plain}"
  won by duel: "{Actor} forces {target} to {words@target|plain}"
  lost by wait: "{Actor} sizes up {target}, but does not yet ask them to {words@target|plain}"
  lost by sway: "{Actor} courts {target}, but cannot get them to {words@target|plain}"
  lost by debate: "{Actor} argues with {target}, who will not {words@target|plain}"
  lost by duel: "{Target} faces down {actor}, and will not {words@target|plain}"
  backfired: "{Actor} would have {target} {words@target|plain}, but is talked round, and will {instead@actor|plain}"
  reneged: "{Target} promises {actor} to {words@target|plain}, and goes back on it"
  needless: "{Actor} finds that {target} needs no urging to {goal@target|plain}"
  leaned: "{Actor} [writes to urge{by_letter?}||quietly works on{is_subtle?}||leans on] {target} to {goal@target|plain}[: {held} of {needed} Obligations||: {held#Obligation}, though no number would do||, and gets no answer{by_letter?}||, and is seen through{is_subtle?}||, and gets nowhere][; {friend} notices]"
  gave in: "[A letter from {actor} moves {target} to{by_letter?}||{Actor's} whispers bring {target} to{is_subtle?}||{Target} gives in to {actor}, and will] {goal@target|plain}"
  warned: "{Actor} warns {target} that {other} is working on them to {goal@target|plain}"
  settled: "{Actor} [keeps{is_kept?}||breaks] a promise to {target}: to {goal@actor}"
  watched: "{Actor} watches {target}[, and learns a secret: {dirt|clause}||: {finding|clause}||, and learns nothing]"
  told nothing: "{Actor} asks {target} about {other}, and is told nothing"
  pumped: "{Actor} gets [a secret out of {target}: {dirt|clause}||{target} talking about {other}, but hears nothing new]"
  leaked: "{Actor} makes it public: {dirt|clause}[. {Target} loses all Influence{strips_influence?}]"
  prepared: "{Actor} prepares to blackmail {target}"
  blackmailed: "{Actor} blackmails {target}, who will {goal@target}"
  defied: "{Actor} tries blackmail, but {target} will [never{is_forbidden?}||not] {goal@target}"
  backed off: "{Actor} thinks better of blackmailing {target}"
  balked: "{Actor} thinks better of it"
  heard enough: "{Actor} finds that {target} have heard enough for one day"
  already won: "{Actor} finds that {target} need no urging to {goal|plain}"
  rallied: "{Actor} calls on {target} to {goal|plain}, [and wins {won} over {other's} heckling||and wins {won}||but {other} shouts them down||but nobody is moved][ and turns {lost} the other way{other?}][. That makes {carried|percent}: it is carried]"
  short of: "{rally}: {share|percent} of the {needs}% needed"
  unchanged: "{Actor} tries and fails to {goal@actor|plain}"
  changed: "{Actor} [resolves to {goal@actor|plain}, who {cause}||is ready to {goal@actor|plain}{is_easy?}||manages to {goal@actor|plain}]"
  indulged: "{Actor} gives in to {other}"
  abstained: "{Actor} keeps away from {other}, with an effort"

# This follows "to".
urge: "urge {other} to {goal@other|plain}"

# What waits for the GM, by the kind of intent.
held: "{Actor} wants to get {target} to {goal@target|plain}"
held.dig: "{Actor} wants to find out {target's} secrets"
held.pump: "{Actor} wants to ask {target} about {other}"
held.leak: "{Actor} wants to make {target's} secret public"
held.prepare: "{Actor} wants to blackmail {target} to {goal@target|plain}"
held.blackmail: "{Actor} wants to blackmail {target} to {goal@target|plain}"
held.enlist: "{Actor} wants to have {target} get {other} to {goal@other|plain}"
held.warn: "{Actor} wants to warn {target} about {other}"
held.settle: "{Actor} wants to make good a promise to {target}: to {goal@actor|plain}"
held.burning: "{Who} would burn their bridges with {other} [to get them to{is_asking?}||rather than] {words|plain}"
held.deed: "{Asker} would get {who} to {deed@who}"

# These follow "who".
cause:
  deed: "[agreed{was_asked?}||chose] to {deed}"
  unknown: had a hand in it
  leak: made their secret public
  blackmail: stooped to blackmail
  subtle: worked on them in secret

hold:
  duty: "{who} is bound to {toward}"
  sway: "{who} holds Sway over {toward}"
  secret: "{who} knows a secret of {toward's}"
  member: "{who} is in {toward}"

why:
  all: "{parts|space}"
  feeling: "{Trait}[, and {member} is one of them]."
  own good: "{Me} stands to gain by it."
  unsaid: "{Me} has reasons of their own."
  wanted: "{Me} has long wanted it."
  driven: "It is what drives {me}: {drive|clause}."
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
  leverage: "A hold on {who} would help {faction} get them to {goal@who|plain}."
  traitor: "A traitor in {enemy} would be worth much to {faction}."
  influence: "{Who} has Influence."
  no motivation: "{Me} has had nothing to strive for."
  no paradigm: "{Me} has had nothing to believe in."
  stirred: "{Me} knows that it was {who} who {cause}.[ {feeling}] {Me} takes it to heart."
  not always: "{Me} was not always like this."
  time: Time has passed.
  warm: "{Me} is {attitude} toward {who}."
