title:
  named: "[{Whose}: {name}||{Name}]"
  against: "{Who} against {other}"
  revenge: "{Who's} revenge on {other}"
  between: "{Who}[ and {other}]"
  wish: "{Who}: {goal@of|plain}"
  has: "The hunt for {name}"
  holds: "The office of {name}"
  leads: "The leadership of {name}"
  free: "The freeing of {who}"
  wealth: "{Who's} fortune"
  influence: "{Who's} rise"
  day: "{Who} bides their time"

clock:
  open: "[waits for the table{is_held?}||{share|percent} of the {needs}% needed||{steps#step} to go for {who}||no way yet for {who}][, by day {deadline}]"
  ended:
    won: "ends[, won by {who}]"
    foiled: "ends[, with {who} foiled]"
    late: "ends[, too late for {who}]"
    pointless: "ends, with nothing left to gain"
    quiet: dies down

coming: "[{Steps|then}||{Aim}]"

altered:
  exposed: "{who's} secret is public"
  carried: "{crowd} are won for {who}"
  driven: "{who} now lives to {act}"
