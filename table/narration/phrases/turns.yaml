# How the town answers and moves on. A turn has no full stop.
Turned: "{Says|sentence}"

turn.rescue: "{Who}[, for {side},] {who:sets/set} out to free {victim}"
turn.recovery: "{Who}[, for {side},] {who:sets/set} out to get {item} back[ for {victim}]"
turn.repayment: "{Who}[, for {side},] {who:means/mean} to make {culprit} pay what is owed"
turn.justice: "{Who}[, for {side},] {who:wants/want} {culprit} under lock and key[, for what was done to {victim}]"
turn.revenge: "{Who}[, for {side},] {who:vows/vow} revenge on {culprit}, [who was behind it when {agent} {did}||who {did}]"
turn.reckoning: "{Who}[, for {side},] {who:means/mean} to have it out with {culprit}, [who was behind it when {agent} {did}||who {did}]"
turn.defense: "{Who}[, for {side},] {who:learns/learn} what {culprit} intends[ for {victim}], and {who:means/mean} to stop it"
turn.gratitude: "{Who}[, for {side},] {who:owes/owe} a debt of honor to {culprit}, [who was behind it when {agent} {did}||who {did}]"
turn.quits: "{Who}[, for {side},] {who:lets/let} the feud with {culprit} end there"
turn.affront: "In {side}, they will hold it against {others|and} that [{agent}||{culprit}] {did}"
turn.goodwill: "In {side}, they will remember, to the credit of {others|and}, that [{agent}||{culprit}] {did}"

aim for:
  rescue: "{Victim} must not be left a captive."
  recovery: "What was taken must be got back."
  repayment: "{Culprit} is in debt to {me} besides."
  justice: "It falls to {me} to keep the peace."
  revenge: "{Culprit} must be made to pay."
  reckoning: "{Me} would do {culprit} no harm, but cannot let it pass."
  defense: "It must be stopped before it is done."
  gratitude: "Such a thing must be repaid."

why.did: "{Who} {did}[, for {behind}]."
why.means to: "{Who} would have someone {deed}."
why.own skin: "It was done to {me}."
why.one of ours: "{Me} is in {side}[, and so is {who}]."
why.its own: "[{Who} is one of {side}.||It touches all of {side}.]"
why.enough: Blow has answered blow, and it is enough.
exposing: "make {name's} secret public"
