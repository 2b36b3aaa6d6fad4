# Claims, to follow "that"; and what becomes of them.
claim:
  feeling intimacy compassion: "{who} {who:loves/love} {toward}"
  feeling intimacy compassion denied: "{who} {who:does/do} not love {toward}"
  feeling intimacy conviction: "{who} {who:is/are} loyal to {toward}"
  feeling intimacy conviction denied: "{who} {who:is/are} not loyal to {toward}"
  feeling intimacy temperance: "{who} {who:abstains/abstain} from {toward}"
  feeling intimacy temperance denied: "{who} {who:does/do} not abstain from {toward}"
  feeling intimacy valor: "{who} {who:opposes/oppose} {toward}"
  feeling intimacy valor denied: "{who} {who:does/do} not oppose {toward}"
  feeling failing compassion: "{who} {who:hates/hate} {toward}"
  feeling failing compassion denied: "{who} {who:does/do} not hate {toward}"
  feeling failing conviction: "{who} {who:balks/balk} at {toward}"
  feeling failing conviction denied: "{who} {who:does/do} not balk at {toward}"
  feeling failing temperance: "{who} {who:craves/crave} {toward}"
  feeling failing temperance denied: "{who} {who:does/do} not crave {toward}"
  feeling failing valor: "{who} {who:fears/fear} {toward}"
  feeling failing valor denied: "{who} {who:does/do} not fear {toward}"
  deed harm: "{who} harmed {toward}"
  deed harm denied: "{who} did not harm {toward}"
  deed help: "{who} helped {toward}"
  deed help denied: "{who} did not help {toward}"
  deed betray: "{who} betrayed {toward}"
  deed betray denied: "{who} did not betray {toward}"
  deed confront: "{who} confronted {toward}"
  deed confront denied: "{who} did not confront {toward}"
  deed do: "{who} indulged in {toward}"
  deed do denied: "{who} did not indulge in {toward}"
  did: "{who} {did}"
  did denied: "{who} never {did}"
  member: "{who} {who:is/are} in {toward}"
  member denied: "{who} {who:is/are} not in {toward}"
  secret: '{who} {who:has/have} a secret[: "{words|clause}"]'
  secret by name: '{who} {who:has/have} a secret: "{words|clause}"'
  secret denied: '[it is not true of {who} that "{words|clause}"||{who} {who:has/have} nothing to hide]'
  item: "{who} {who:has/have} {words}"
  item denied: "{who} {who:does/do} not have {words}"
  place: "{who} {who:is/are} at {words}"
  place denied: "{who} {who:is/are} not at {words}"
  status free: "{who} {who:is/are} free"
  status free denied: "{who} {who:is/are} not free"
  status away: "{who} {who:is/are} away"
  status away denied: "{who} {who:is/are} not away"
  status captive: "{who} {who:is/are} captive"
  status captive denied: "{who} {who:is/are} not captive"
  status dead: "{who} {who:is/are} dead"
  status dead denied: "{who} {who:is/are} alive"
  debt: "{who} {who:owes/owe} {toward}"
  debt denied: "{who} {who:does/do} not owe {toward}"
  intent: "{who} {who:means/mean} to {act}"
  intent denied: "{who} {who:does/do} not mean to {act}"
  involves: "to {asked} would {act}"
  involves denied: "to {asked} would not {act}"
  words: '"{words}"'
  words denied: 'it is not true that "{words}"'

Claimed: "{Actor} {actor:tells/tell} {target} that {claim}.[ It is a lie, and costs {paid} Willpower.|| It is a lie.{is_lie?}]"
Claimed.of oneself: '{Actor} {actor:tells/tell} {target}: "{claim.words|clause}".[ It is a lie, and costs {paid} Willpower.|| It is a lie.{is_lie?}]'
Claimed.quoted: '{Actor} {actor:says/say}: "{claim.words}"'
for.testing: to tell whether it is so
RolledBelief: "[{Cause}.||1d100 for {actor}: {d100}, against {chance}; {parts}.]"
weighed:
  credence: "{speaker's} word"
  leaning: "feelings about {subject}"
  spite: "{speaker} {speaker:is/are} no friend of {subject}"
  interest: "{speaker} would say so"
  witness: "{speaker} would know"
  disproved: "{hearer} {hearer:has/have} found this false before"
  hunch: a hunch
  contrary: "{hearer} {hearer:has/have} heard otherwise"
  firsthand: "{hearer} {hearer:knows/know} at first hand"
  read: "{hearer} can tell whether {speaker} {speaker:means/mean} it"
  already: "{hearer} thought so already"
TookClaim:
  believed: "{Actor} {actor:believes/believe} it."
  doubted: "{Actor} {actor:doubts/doubt} it."
  caught: "{Actor} {actor:does/do} not believe a word of it."
LieExposed: "{Actor} {actor:knows/know} that {target} lied in saying that {claim}.[ So now do all who believed it: {undeceived}.]"
Inquired:
  asked: "{Actor} {actor:asks/ask} {target} whether it is true that {claim}."
  in vain: "{Actor} {actor:asks/ask} {target} whether it is true that {claim}. {Target} cannot say."
  silent: "{Actor} {actor:asks/ask} {target} whether it is true that {claim}. {Target} will not answer."
  again: "{Actor} {actor:asks/ask} {target} whether it is true that {claim}, and {actor:gets/get} the same answer as before."
FoundOut:
  "true": "{Actor} {actor:finds/find} it true that {claim}."
  "false": "{Actor} {actor:finds/find} it false that {claim}."
hearsay:
  meant: who meant it
  "true": found true
  "false": found false

# On unattended days.
upshot.slander:
  believed: "{Actor} {actor:lies/lie} to {target} that {claim}, and {actor:is/are} believed"
  doubted: "{Actor} {actor:lies/lie} to {target} that {claim}, and {actor:is/are} doubted"
  caught: "{Actor} {actor:lies/lie} to {target} that {claim}, and {actor:is/are} caught at it"
  heard: "{Actor} {actor:lies/lie} to {target} that {claim}"
upshot.gossip: "{Actor} {actor:passes/pass} it on to {target} that {claim}[, and {actor:is/are} believed{is_believed?}]"
upshot.denounced: "{Actor} {actor:declares/declare}, wrongly but in good faith, that {claim}"
upshot.verify:
  exposed: "{Actor} {actor:asks/ask} {target}, and {actor:learns/learn} that {liar} lied in saying that {claim}"
  "true": "{Actor} {actor:asks/ask} {target}, and {actor:finds/find} it true that {claim}"
  "false": "{Actor} {actor:asks/ask} {target}, and {actor:finds/find} it false that {claim}"
  misled: "{Actor} {actor:asks/ask} {target} whether {claim}, and {actor:is/are} misled"
  open: "{Actor} {actor:asks/ask} {target} whether {claim}, and {actor:is/are} none the wiser"
held.slander: "{Actor} wants to lie to {target} that {claim}"
held.gossip: "{Actor} wants to tell {target} that {claim}"
held.verify: "{Actor} wants to ask {target} whether {claim}"
title.lie: "{Who's} lie about {other}"
why.out to: "{Aim}."
why.deceitful: "{Me} has no scruple about a lie."
why.had it: "{Me} had it from {source} that {claim}, and [believes{is_held?}||doubts] it."
