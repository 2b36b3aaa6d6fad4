title:
  named: "{Name}"
  against: "{Who} against {other}"
  revenge: "{Who's} revenge on {other}"
  between: "{Who}[ and {other}]"
  question: "Will {of} {goal@of|plain}?"
  plea: "Will {who} get anyone to {goal|plain}?"
  anyone: anyone
  feud: "The feud between {who} and {other}"
  secret: "{Who's} secret"
  service: "{Who's} service to {other}"
  inquiry: "Who wronged {who}?"
  has: "The hunt for {name|the}"
  holds: "The office of {name}"
  leads: "The leadership of {name}"
  free: "The freeing of {who}"
  wealth: "{Who's} fortune"
  influence: "{Who's} rise"
  day: "{Who} bides their time"

clock:
  open: "[won by {winner}; not yet over||waits for the table{is_held?}||{share|percent}, with {needs}% needed||{steps#step} to go for {who}||unsettled][, by {deadline}{winner!}]"
  ended:
    won: "ends[, won by {who}]"
    foiled: "ends[, with {who} foiled]"
    late: "ends[, too late for {who}]"
    pointless: comes to nothing
    over: ends
    quiet: dies down

coming: "{Steps|then}"

# How others take a deed, told with it.
answer:
  valor: "it turns {who|and} against {culprit}"
  compassion: "it endears {culprit} to {who|and}"
  revenge: "{who|and} will seek revenge[ on {culprit}]"
  reckoning: "{who|and} will have it out with {culprit}"
  defense: "{who|and} will try to stop it"
  affront: "it is resented in {who|and}"
  goodwill: "it is well taken in {who|and}"
  gratitude: "{who|and} will not forget it"

altered:
  exposed: "{who's} secret is public"
  learned: "{who} {who:knows/know} a secret of {whose's}"
  carried: "{crowd} are won for {who}"
  driven: "{who} now lives to {act}"
