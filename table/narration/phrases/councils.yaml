# Councils, and help from one's own.

Convened: "{Actor} {actor:petitions/petition} [{target} to {goal@target}||for a vote to {goal}. Voting: {voters}]."
TookSide:
  for: "{Actor} {actor:rises/rise} to speak for it."
  against: "{Actor} {actor:rises/rise} to speak against it."
  silent: "{Actor} {actor:keeps/keep} silent."
WasDrawn: "What weighs with {actor}: {pulls|semi}."
pull:
  motivation: "it touches {who:their/your} Motivation"
  paradigm: "it touches {who:their/your} Paradigm"
  friend: "{who} {who:thinks/think} well of {speaker}"
  enemy: "{who} {who:thinks/think} ill of {speaker}"
Pleaded: "{Actor} {actor:argues/argue} [against{is_against?}||for] it[, appealing to {frame}]."
Tipped: "[It tells: {target} now {target:has/have} {in_favor#Obligation} for it{net?}||It tells: {target} now {target:has/have} {opposed#Obligation} against it{net?}||It tells: the two sides now stand even with {target}{net?}||{Target} {target:is/are} unmoved]."
Voted: "{Actor} {actor:votes/vote} [for{in_favor?}||against]."
GaveVerdict:
  granted: "{Actor} {actor:grants/grant} the petition."
  denied: "{Actor} {actor:denies/deny} the petition, and will not {goal@actor}."
Counted: "The vote is [carried{is_carried?}||lost], with [{ayes}||none] of {voters} for it."
StoodByVerdict: "{Actor} {actor:has/have} given a verdict on that today, and will not hear {target}."
Helped: "{Actor} {actor:backs/back} {target} up[, for {dice#die/dice}]."

council.speech: "{Who} {who:argues/argue} [against{is_against?}||for] it[, appealing to {frame}][, and {who:moves/move} {moved|and}||, in vain]."
council.offense: "{Who} {who:has/have} guessed wrong, and offended {offended|and}."
council.leaning: "{who} ([now {in_favor#Obligation} for it||now {opposed#Obligation} against it||now undecided])"

choice.side: "{Other} {other:petitions/petition} [{decider} to {goal@decider}||for a vote to {goal}]. Will you speak?"
choice.side.for: Speak for it
choice.side.against: Speak against it
choice.side.silent: Keep silent
choice.verdict: "{Other} would have you [vote to {is_vote?}]{goal@who}. You have [{in_favor#Obligation} for it||{opposed#Obligation} against it||no Obligations either way]."
choice.verdict.for: ["[Vote for it{is_vote?}||Grant it]", "[brings Hesitation: {opposed|hesitation}]"]
choice.verdict.against: ["[Vote against it{is_vote?}||Deny it]", "[brings Hesitation: {in_favor|hesitation}]"]
