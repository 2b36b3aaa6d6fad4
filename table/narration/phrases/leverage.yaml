# Requests, offers, promises and threats.

Warned:
  claim failed: "{Actor} {actor:warns/warn} {target} that {about} {about:tells/tell} lies."
  promise failed: "{Actor} {actor:warns/warn} {target} not to count on {about's} promises."
  threat failed: "{Actor} {actor:tells/tell} {target} that {about's} threats are empty."
  threat held: "{Actor} {actor:warns/warn} {target} that {about's} threats are meant."

terms:
  item: "{it}"
  wealth: "{it#dot} of wealth"
  secret: "a secret of {it's}"
  promise: "a promise to {it@by}"
  threat: "a threat to {it@by}"
  claim: "the claim that {it}"
  upshot: "it would [not {is_denial?}]{act}"
Requested: "{Actor} {actor:asks/ask} {target} to {deed@target}."
Laid:
  offer: "{Actor} {actor:offers/offer} {target} {terms}."
  promise: "{Actor} {actor:offers/offer} in return {terms}."
  threaten: "{Actor} {actor:backs/back} it with {terms}."
  tell: "{Actor} {actor:means/mean} to tell {target} the truth."
  lie: "{Actor} {actor:means/mean} to lie to {target}."
AnsweredRequest:
  comply: "{Actor} {actor:says/say} yes."
  refuse: "{Actor} {actor:says/say} no."
  haggle: "{Actor} {actor:names/name} a price: {terms}."
Accepted: "{Actor} {actor:takes/take} those terms."
Delivered: "{Actor} {actor:gives/give} {target} {terms}."
Delivered.short: "{Actor} can no longer give {target} {terms}."
Resented:
  threat: "{Actor} will not forget {target's} threat."
  promise: "{Actor} will not forget {target's} broken promise."
Answered:
  keep: "{Actor} {actor:keeps/keep} a promise to {target}."
  renege: "{Actor} promised {target} to {deed@actor}, and {actor:does/do} not."
  punish: "{Actor} {actor:makes/make} good a threat against {target}."
  relent: "{Actor's} threat to {deed@actor} comes to nothing."

choice.request: "You would have {other} {deed@other}.[ On the table: {terms|and}.]"
choice.request.request: [Just ask, "they may agree, or name a price"]
choice.request.insist: [Press them, "by Sway, debate or duel; or leave it"]
choice.request.accept: ["Meet their price", "{named}"]
choice.request.offer: [Offer something, paid only if they do it]
choice.request.promise: [Promise something, it will fall due]
choice.request.threaten: [Threaten them, they will hold it against you]
choice.request.tell: [Tell them something, "true, as far as you know"]
choice.request.lie: [Lie to them, they may see through it]
choice.reply: "{Other} asks you to {deed@who}.[ On the table: {terms|and}.]"
choice.reply.refuse: [Say no, they may press you]
choice.reply.comply: [Do it, "[costs {cost} Willpower]"]
choice.reply.haggle: Name your price
choice.lever: "[What do you want of {other} in return?{is_price?}||What will you put to {other}?]"
choice.lever.with: "{Terms}"
choice.promise: "You promised {other} to {deed@who}."
choice.promise.keep: Keep your word
choice.promise.renege: [Break it, "a betrayal, and their friends will hear"]
choice.promise.later: Put it off
choice.threat: "{Other} has called your threat to {deed@who}."
choice.threat.punish: Carry it out
choice.threat.relent: [Let it drop, your threats will be believed less]
choice.threat.later: Put it off
choice.risk: "Nothing says what it would risk for {other} to {deed@other}. How much?"
choice.risk.trifle: [A trifle, danger 0]
choice.risk.costly: [Something, danger 2]
choice.risk.grave: [A great deal, "danger 4, and serious"]

RatedRisk:
  trifle: "To {deed@actor} is taken to be a trifle for {actor}."
  costly: "To {deed@actor} is taken to cost {actor} something (danger 2)."
  grave: "To {deed@actor} is taken to be grave for {actor} (danger 4, and serious)."
  unsaid: "Nobody has said what it risks to {deed@actor}, so it is taken to be grave for {actor} (danger 4, and serious).
    If it is less, add --choose gm=trifle or gm=costly."
risk presumed: "Nothing says what it risks to {deed@who}, so it is taken to be grave for {who} (danger 4, and serious)."
turn.common cause: "{Me} and {friends|and} agree to stand up to {foe} together"
turn for.common cause: "They have told each other of {foe's} threats."
