# The game's own values. A key that is missing falls back on its first part.
you: you
your: your
yours: yours
they: they
them: them
their: their
theirs: theirs
own: "{whose} own"
oneself: "{who:themselves/yourself}"
something: something
chose to: "chose to {deed}"
as said: "{it}"
quote: "{text}"
secret: "{text|sentence}"
secret.of: "{text|clause} (said of {who})."

# Acts and goals follow "to".
act: "{verb} {node}"
act.help asker: lend a hand
act.pass up: "pass up a chance to {verb} {node}"
act.pass up do: "go without {node}"
goal: "[give up{destroy?}||take on] a {virtue|title} {aim|title} toward {node}"
goal.task: "{deed}"
goal.motivation add: "take on the Motivation to {deed}"
goal.motivation destroy: "give up {doer:their/your} Motivation[: {motivation.text|clause}|| to {motivation.act}]"
goal.paradigm add: "take on the Paradigm {paradigm.name}"
goal.paradigm destroy: "give up {doer:their/your} Paradigm"

# Without the rules' terms: {goal|plain}.
plain:
  goal.intimacy compassion add: "care for {node}"
  goal.intimacy compassion destroy: "stop caring for {node}"
  goal.intimacy conviction add: "stand with {node}"
  goal.intimacy conviction destroy: "break with {node}"
  goal.intimacy temperance add: "swear off {node}"
  goal.intimacy temperance destroy: "go back to {node}"
  goal.intimacy valor add: "turn against {node}"
  goal.intimacy valor destroy: "make peace with {node}"
  goal.failing compassion add: "hate {node}"
  goal.failing compassion destroy: "stop hating {node}"
  goal.failing conviction add: "balk at {node}"
  goal.failing conviction destroy: "face up to {node}"
  goal.failing temperance add: "crave {node}"
  goal.failing temperance destroy: "give up {node}"
  goal.failing valor add: "fear {node}"
  goal.failing valor destroy: "stop fearing {node}"

trait:
  intimacy compassion: "[{who} ]{who:loves/love} {toward}"
  intimacy conviction: "[{who} ]{who:is loyal to/are loyal to} {toward}"
  intimacy temperance: "[{who} ]{who:abstains from/abstain from} {toward}"
  intimacy valor: "[{who} ]{who:opposes/oppose} {toward}"
  failing compassion: "[{who} ]{who:hates/hate} {toward}"
  failing conviction: "[{who} ]{who:balks at/balk at} {toward}"
  failing temperance: "[{who} ]{who:craves/crave} {toward}"
  failing valor: "[{who} ]{who:fears/fear} {toward}"

frame.motivation: "[{whose's}||their] Motivation"
frame.paradigm: "[{whose's}||their] Paradigm"
frame.traits: "[{whose's}||their] feelings about {nodes|and}"
