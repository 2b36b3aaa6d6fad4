# Plans, and the scenes that carry them out.
Undertook: "{Actor} {actor:undertakes/undertake} to {deed@actor}[, for {target}]."

# Deeds that only a scene asks for. These follow "to".
deed:
  gossip: "gossip about {name}"
  go between: "act as go-between for {name}"
  try: try to
  tried: tried to
  lie: lie to
  lied: lied to
  hide: hide the truth from
  hid: hid the truth from
  imprison: imprison
  imprisoned: imprisoned

for.daring: to bring it off
for.mishap: for what stands in the way
for.searching: to pick up the trail

someone: someone
purpose: "[get {doer} to {goal@doer|plain}||{goal|plain}]"

# Steps to come, by the kind of scene.
step: "{actor} {actor:asks/ask} {target} to {goal@target|plain}"
step.lean: "{actor} [{actor:writes/write} to urge{by_letter?}||{actor:presses/press}] {target} to {goal@target|plain}"
step.order: "{actor} {actor:orders/order} {target} to {goal@target|plain}"
step.enlist: "{actor} {actor:sends/send} {target} to {other}"
step.petition: "{actor} {actor:petitions/petition} {target} to {goal@target|plain}"
step.prepare: "{actor} {actor:gets/get} ready to blackmail {target}"
step.blackmail: "{actor} {actor:blackmails/blackmail} {target}, to make them {goal@target|plain}"
step.court: "{actor} {actor:grows/grow} close to {target}"
step.sound: "{actor} {actor:finds/find} out what moves {target}"
step.dig: "{actor} {actor:watches/watch} {target} for a secret"
step.pump: "{actor} {actor:asks/ask} {target} about {other}"
step.rally: "{actor} {actor:calls/call} on {target} to {goal|plain}"
step.journey: "{actor} {actor:travels/travel} to {target}"
step.search: "{actor} {actor:looks/look} for where {target} is held"
step.look: "{actor} {actor:finds/find} out who has it"
step.plot: "{actor} {actor:lays/lay} plans"
step.do: "{actor} {actor:means/mean} to {goal@actor|plain}"

upshot:
  toward: "Hoping to {purpose}, {says}"
  did: "[{Behind} {behind:has/have} {doer} {deed@doer}{is_order?}||{Doer} {deed@doer|present}{is_stock?}, for {behind}||{Doer} {deed@doer|present}{is_stock?}||{Doer} {doer:manages/manage} to {deed@doer}, for {behind}||{Doer} {doer:manages/manage} to {deed@doer}][, but not unseen{seen_by?}]"
  foiled: "[{Behind} {behind:sends/send} {doer}{is_order?}||{Doer} {doer:tries/try}] to {deed@doer}, but [{doer:is/are} foiled{guard?}{is_order!}||it is foiled{guard?}||it goes wrong]"
  too late: "{Actor} {actor:sets/set} out to {goal@actor}, and {actor:finds/find} that it cannot be done"
  ordered: "{Actor} {actor:orders/order} {target} to {goal@target}"
  ordered in vain: "{Actor} {actor:orders/order} {target} to {goal@target}, but it cannot be done"
  disobeyed: "{Actor} {actor:orders/order} {target} to {goal@target}, and {actor:is/are} refused"
  spurned: "{Actor} would have {target} {words@target|plain}, but {target} will not hear of it"
  plotted: "{Actor} {actor:lays/lay} plans to {deed@actor}[, for {behind}][; {watcher} {watcher:gets/get} wind of it][, and {watcher:warns/warn} {victim}]"
  traveled: "{Actor} [{actor:travels/travel} to {place}, where {target} is||{actor:comes/come} to town after {target}||{actor:goes/go} home to {place}||{actor:comes/come} home]"
  searched: "{Actor} [{actor:learns/learn} that {holder} {holder:has/have} {item|the}||{actor:learns/learn} that {holder} {holder:is/are} holding {target}||{actor:asks/ask} after {item|the}, in vain||{actor:searches/search} for {target}, in vain]"
  moot: "{Who} {who:has/have} no more need [to get {of} to {goal@of|plain}||to {goal|plain}]"
  quit: "{Who} will no longer try [to see that {until|and}||to get {of} to {goal@of|plain}||to {goal|plain}][, after one setback too many{is_refused?}]"
  petitioned: "{Actor} {actor:petitions/petition} {target} to {goal@target|plain}[, against {opponents|and}], and [it is granted{is_won?}||{actor:is/are} refused]"

held.journey: "{Actor} is coming for {target}"
held.search: "{Actor} is looking for {target}"

why:
  plan: "{Aim}.[ {cause}][ This step: {step}.{is_the_aim!}][ {reason}][ To come: {plan|then}.]"
  curious: "{Me} would first know what moves {who}."
  wants a hold: "A secret of {who's} would serve."
  in authority: "{Who} is in authority, and will hear both sides."
  far: "{Who} is far away."
  homesick: "{Me} has no more business there."
  resolved: "{Me} has made up their mind to it."
  setbacks: "{Aim|ended}, but {me} has failed too often."
  moot: "It would change nothing, as things now stand."
  no way: "{Aim|ended}, but {me} can see no way left."
