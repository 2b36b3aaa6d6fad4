Changed: "{Says|sentence}"
CameToPass: "{Says|sentence}"
AimEnded:
  won: "An aim is won: {aim|ended}."
  foiled: "An aim is foiled: {aim|ended}."
  late: "An aim has run out of time: {aim|ended}."
  pointless: "An aim has lost its point: {aim|ended}."
aiming: "{who} will try to [see that {until|and}||get {of} to {goal@of|plain}||{goal|plain}]"
prize: {holds: "win the office of {name}", leads: "take the lead of {name}", has: "get {name|the}", rating: "rise to {name}"}
ended:
  aiming: "{who} set out to [see that {until|and}||get {of} to {goal@of|plain}||{goal|plain}]"
  trait.intimacy compassion: "[{who} ]no longer {who:loves/love} {toward}"
  trait.intimacy conviction: "[{who} ]{who:is/are} no longer loyal to {toward}"
  trait.intimacy temperance: "[{who} ]no longer {who:abstains/abstain} from {toward}"
  trait.intimacy valor: "[{who} ]no longer {who:opposes/oppose} {toward}"
  trait.failing compassion: "[{who} ]no longer {who:hates/hate} {toward}"
  trait.failing conviction: "[{who} ]no longer {who:balks/balk} at {toward}"
  trait.failing temperance: "[{who} ]no longer {who:craves/crave} {toward}"
  trait.failing valor: "[{who} ]no longer {who:fears/fear} {toward}"

# A clause that is so, or no longer so.
so: "[{who} ][{word}{is_so?}||not {word}] {name}"
so.flag: "{name}[ has not happened{is_so!}]"
so.has: "[{who} {who:has/have}{is_so?}||{who} no longer {who:has/have}||someone has] {name|the}"
so.knows: "[{who} {who:knows/know}||someone knows] a secret[{is_so?}|| no longer]"
so.knows which: "{who} {who:learns/learn} a secret: {secret|clause}"
so.exposed: "a secret is [out{is_so?}||kept]"
so.holds: "{who} [{who:holds/hold}{is_so?}||{who:loses/lose}] the office of {name}"
so.is at: "{who} {who:is/are} [no longer {is_so!}]at {name}"
so.is in: "{who} {who:is/are} [in{is_so?}||out of] {name}"
so.employs: "{who} [no longer {is_so!}]{who:employs/employ} {name}"
so.serves: "{who} [no longer {is_so!}]{who:serves/serve} {name}"
so.leads: "{who} [no longer {is_so!}]{who:leads/lead} {name}"
so.keeps: "{name} {name:is/are} [not {is_so!}]held by {who}"
so.owes: "{who} [{who:is/are} in debt to{is_so?}||no longer {who:owes/owe}] {name}"
so.is at war with: "there is [war{is_so?}||peace] between {who} and {name}"
so.is allied with: "{who} and {name} are [no longer {is_so!}]allies"
so.feels: "[{trait}{is_so?}||{trait|ended}]"
so.bond: "{who} {who:is/are} [no longer {is_so!}]{name's} {word}"
so.is: "{who} {who:is/are} [no longer {is_so!}]{name}"
so.free: "{who} {who:is/are} [not {is_so!}]free"
so.away: "{who} {who:is/are} [not {is_so!}]away"
so.captive: "{who} {who:is/are} [not {is_so!}]captive"
so.dead: "{who} {who:is/are} [not {is_so!}]dead"
so.dissolved: "[it is the end of{is_so?}||there is new life in] {who}"

moved:
  wealth: "{who's} wealth [rises{gain?}||falls] to {now}"
  influence: "{who's} Influence [rises{gain?}||falls] to {now}"
  renown: "{who's} reputation [rises{gain?}||suffers]"
  reputation: "{who's} reputation [rises{gain?}||suffers] ({name})"
  standing: "in {who}, feeling toward {name} [thaws{is_thaw?}||warms{gain?}||cools{is_warm?}||sours] to {now}"
  willpower: "{who} [{who:regains/regain} {gain}||{who:loses/lose} {loss}] Willpower"
  dominance: "{who} [{who:regains/regain} {gain}||{who:loses/lose} {loss}] Dominance"

standing: {war: open war, hostile: hostility, cold: distrust, even: indifference, warm: goodwill, friendly: friendship, devoted: devotion}

the party: the party

revealed:
  trait: "{Trait}."
  motivation: "What drives {about}: {aim|clause}."
  secret: "{Secret|sentence}"
  ratings: "{About} would bring no surprises to a quarrel now."
  paradigm: "{About} lives by this: {name}."
