Hooked: "{Says|sentence}"
Hooked.put off: "Put off: {says|sentence}"
Hooked.dismissed: "Dismissed: {says|sentence}"
Hooked.lifted: "No longer vetoed: {says|sentence}"
Hooked.reserved: "Reserved for the table: {says|sentence}"
Hooked.released: "No longer reserved: {says|sentence}"
held.change: "[{Who} is about to learn whether {claim}, and then ||If {who} goes ahead, ]{change}"
why.ruled out: It would have come to something that is vetoed, or to a reserved secret.

hook: "{Who} {who:has/have} cause."
hook.line: "{Says|sentence}"
hook.why: "{why}[ {Cares|and}.]"
hook.want: "{Who} {who:has/have} long wanted it."
hook.agenda: "It is on the agenda of {who}."
hook.cares: "{Cares|and}."
hook.charge: "{who} {who:is/are} in {side}, which would help {toward}"
hook.captive: "{who} {who:is/are} still held[ by {keeper}]"
hook.rescue: "set {who} free"
hook.stopped: "{Who} {who:tries/try} to {deed@who}, and {who:is/are} stopped"
hook.thwarted: "{Who} {who:is/are} stopped"
choice.attempt: "{Doer} tries to {deed@doer}. Play it out: how does it end?"
choice.attempt.done: It is done
choice.attempt.stopped: It is stopped

# What became of one that is gone. Its own line follows.
hook.over:
  late: "Ran out after {due}"
  since: "Over, as {says}"
  for now: "Off for now, as {says}"
  won: Done
  foiled: Given up
  pointless: Overtaken by events
  passed: The moment has passed

# What an agenda item waits for.
awaits: "[waits until {clauses|and}||cannot be while {bars|and}||waits on a condition]"
awaits.in vain: "waited in vain until {clauses|and}"
awaits.day: "day {day} is past"
awaits.aim: "{of} can be brought to {goal@of|plain}"
awaits.flag: "“{name}” has happened"
held.overtaken: "{Says}; but by the end of these days [{who} {who:is/are} no more||the moment has passed]"
held.turn: "This waits on your word: {says}"
