# Solo play. All of it is said to the player. `who` and `other` are met in person, and so go by the
# faces that they wear; anyone who is only spoken of is `about`.
Told: "[{says}]"
Sought: "{Actor} {actor:wants/want} {target} to {deed@target}."

# Plainer words for the table's own events and questions.
solo:
  claim.secret by name: "{words}"
  act.do: "indulge in {node}"
  AnsweredAttack.refuse: "{Actor} {actor:holds/hold} out[ against an urge to {goal@actor}{target!}], for now."
  frame.traits: "[{whose's} feelings about {nodes|and}||{nodes|and}]"
  choice.debate.frame: "Make it about {frame}"
  choice.frame.on: "Make it about {frame}"
  choice.insight:
    strongest.hint: "costs {cost}"
    trait.hint: "costs {cost}"
    motivation: [What drives them, "costs {cost}"]
    secret.hint: "costs {cost}"
    subtle.hint: "costs {cost}"
    truth.hint: "costs {cost}"
    nature.hint: "costs {cost}"
    favored.hint: "costs {cost}"
    virtue.hint: "costs {cost}"
    rating.hint: "costs {cost}"
  choice.request: Is it worth it?
  choice.request.accept: [Meet that price, "{named}"]
  choice.request.insist: [Leave it for now, there may be other ways]
  choice.reply.refuse: [Say no, that may not be the end of it]
  choice.promise: "You promised to {deed@who}, and {other} has not forgotten."
  choice.promise.keep: [Keep your word, takes half an hour]
  choice.promise.later: [Put it off, they will think the less of you]
  Grew.success: "{Actor} {actor:resolves/resolve} to {goal@actor|plain}."
  Grew.failure: "{Actor} cannot bring {actor:themselves/yourself} to {goal@actor|plain}."
  TriedSway.failure: "{Actor} {actor:works/work} on {target}, and {actor:gets/get} nowhere."
  TookOffense: "{Target} {target:has/have} misjudged {actor}, which will make the rest harder."
  Laid.offer: "{Actor} {actor:offers/offer} {terms}."
after all.Did: "{Actor} {actor:gives/give} way after all, and will {deed@actor}."
as promised.Did: "The promise was to {deed@actor}, and it is done."
too late.Did: "{Actor} proceeds to {deed@actor}."
own:
  Urged: "You [write to {target}{is_written?}||turn the talk][, appealing{is_written?}][ to {frame}]."
  Argued.hit: "That tells: {obligations#Obligation} so far."
  Argued.miss: "{Target} [sees what you are up to, and {is_subtle?}]is unmoved."
  TookOffense: "It was a wrong guess, and {actor} bristles. The rest will be harder."
repeated.Urged: "{Actor} [turns the talk to {frame}||comes back to the charge]."
overheard:
  DuelEnded: "{Actor} keeps at it until {target}, Defeated, has nothing left to say."
  DuelEnded.concession: "{Target} does not care to have it out."
  DuelEnded.time: "Voices are raised, and lowered again. {Actor} has not budged."
  Ambushed: "{Actor} leans closer, and you just catch it: {secret|sentence}"
reading for:
  trait compassion: Whom they love, or hate
  trait conviction: What they are loyal to, or balk at
  trait temperance: What they crave, or abstain from
  trait valor: Whom they oppose, or fear
choice.more: "{title}"
choice.more.line: ["{text}", "[{note}]"]
choice.more.back: Never mind
choice.offer: "{Other} would have you {deed@who}."
choice.offer.decline: Turn it down
choice.offer.accept: [Agree, "[costs {cost} Willpower]"]

# Each line of the menu, and its note.
heading: "[Get {who} to {goal@who}]"
chosen: "[Get {who} to {goal@who}: ]{line}"
menu:
  typed: "{text}"
  end: End it here
  ask: Call in the goodwill
  which: Which do you mean?
  complication: A complication
  plainly: [Just put it to them, or hear their price]
  bargain: "Bargain, threaten or lie..."
  lever:
    bribe: ["Offer {terms}", paid only on a yes]
    promise: ["Promise to {deed}", it will be called in]
    threaten: ["Threaten to {deed}", it will not be forgiven]
    lie: ["Pretend that {it}", a lie]
    plead: "Point out that {it}"
  enquire: Bring up someone else...
  about: "Ask about {about}"
  stories: Check a story...
  check: '[{Teller}: "{text}"||Is it true that {claim}?]'
  confide: Tell them something...
  say: ["Say that {claim}", "[a lie, as far as you know{is_lie?}]"]
  due:
    promise: "See to your promise to {deed}"
    threat: "See to your threat to {deed}"
    task: "See to your Task: to {deed}"
  linger: Take your time over it
  chat: Talk it over
  trust: [Win some trust, too much to ask as yet]
  court: [Give it the whole day, "Sway, step by step"]
  debate: Argue the case
  duel: [Force the issue, "[Influence will soak your hits{influence?}]"]
  speak: ["Speak to them[ of {appeal}]", "one try[; {other} heckles]"]
  give: ["[{label}||Offer the {price}]", "costs the {price}"]
  show: "[{label}||Show the {price}]"
  tell: ["[{label}||Trade a secret: {price}]", "[costs your secret{confides?}]"]
  spoken:
    ask: "[{label}||Ask]"
    lie: ["[{label}||Tell a lie]", "a lie, which may come out"]
    threat: ["[{label}||Make a threat]", "a threat, which will be remembered"]
    promise: ["[{label}||Give your word]", "a promise, to be kept tonight"]
  promise: "[{label}||Agree to {promise}]"
  do: ["{Deed}", "[fame for {face}||{willpower|signed} Willpower]"]
  gossip: [Ask for news, "[uphill work{is_cold?}]"]
  watch: ["Watch {who}", "[may catch a lie{has_claims?}||may turn up a soft spot]"]
  prepare: [Step out and rehearse, "+{dice} dice to open a duel"]
  expose: ["[Make it public: {secret}||Make the secret public]", "[strips Influence; no Ambush{strips?}||no Ambush after]"]
  become: "Become [{persona}||yourself again]"
  turn: ["Turn to {who}", "[{concept}]"]
  call: ["Go and see {who}", "[{concept}]"]
  go: ["Go to {place}", "[{people}]"]
  wait: Let time pass
  listen: "Hear what {who} wants"
  task: "See to your Task: to {deed}"

# What happens.
told:
  self: "You are {name}[, {concept}]."
  objective: "Objective: [get {who} to ]{deed}[ ({place})]."
  arrival: "{time}[  {place}][, with {who}]"
  portrait: "[{Who}, {concept}. {look}||{Who}, {concept}.||{Who}. {look}||You come upon {who}.]"
  mood: "{Who} [cools toward you, and now seems {mood}{is_cooler?}||now seems {mood} toward you]."
  crowd: "The mood of {crowd} toward {face} is {mood}."
  forestalled: "{Other} has been to see {who} before you."
  visit: "{Who} [has business with you{is_here?}||has come looking for you]."
  earshot: "{Who} draws {other} aside. You keep within earshot."
  want: "{Who} wants you to {deed}."
  put off: "{Who} thinks better of it, and leaves it for another day."
  unmoved: "{Who} has done what can be done, and {other} is not moved."
  hint: "{Who} knows something about {about}, and stops short."
  question: "To work out: {text} Your notes keep what bears on it."
  mistaken: You have guessed wrong.
  slip: It was not for nothing. Something has slipped out.
  changed: "You slip out of sight, and come back as [{persona}||yourself]."
  gained: "You have the {item}.[ {text}]"
  lost: "You no longer have the {item}."
  trait: "{Trait}."
  secret: "{About's} secret: {text}"
  barren: It should have put heart into you, but Hesitation will not let it.
  change: "You [regain {gain}||lose {loss}] {what}."
  reputation: "Word of {face} gets about: {points|signed} reputation ({audience})."
  bloc: "Of {bloc}, {won} in {size}."
  share: "That is {share|percent}, and it takes {needs}%."
  passed: "The {span} ends."
  tight lipped: "{Who} has nothing to say to you about {about}."
  nothing on: "{Who} can tell you nothing new about {about}[, except to try {place}]."
  holds back: "{Who} knows more about {about}, but will have to be persuaded to say it."
  rebuffed: "{Who} comes away with nothing."
  old news: "{Who} lets you get to the end of it, having known for some time."
  cannot say: "{Who} could not say, one way or the other."
  bears out: "{Who} bears {other} out."
  gives the lie: "{Who} knows better. {Other} has lied to you."
  calls in: "{Who} [comes to remind you of{has_come?}||has not forgotten] your promise, and wants it kept tonight."
  second thoughts: "{Who} has been thinking it over, and [comes to find you with{has_come?}||has] terms to propose."
  found out: "{Who} [catches up with you, having asked around{has_come?}||is handed a note, reads it twice], and knows that you lied in saying that {claim}."
  avenges: "{Who} [has tracked you down, and {has_come?}]means to have it out with you[ over what you did to {about}]."
  hinders: "Some friends of {about's} stop you in the street with a great many questions, and no interest in the answers. It is {minutes} minutes before they let you by."
  complains: "[{Hearer} has had a message from {about}, with plenty in it{is_here?}||Word reaches you that {about} has been to {hearer}, with plenty to say] about you."
  tells all: "{About} has found a way to pay you back."
  backed down: "You apologize, at length, and in front of people."
  stunt: "You now add [{dice}||nothing] to your dice."
resumed: "You are {name}.[ Objective: get {who} to {deed}|| Objective: {deed}][ ({place}).||.{deed?}]"
recalled: 'Some talk that you overheard comes back to you: "{text}"'
speaks: '{Who}: "{text}"'
thinks: "{Who} thinks: {reasons|space}"
oracle:
  known: "[Yes{is_so?}||No]."
  again: "[Yes{is_so?}||No], as you were told."
  rolled: "[Yes{is_so?}||No][, but it is a near thing{is_close?}]. ({d100} against {chance} in 100.)"
  withheld: That is for play to show. Ask someone, or watch them.
  leaves: "{Who} is sent for, and goes off to {place} without a word of apology."
  arrives: "The door opens on {who}, who shows no sign of leaving again."
  sours: "Somebody has been talking to {who} about you, and not to praise you."
amends: "beg {about's} pardon"
guess: only if you are right
confidence: "speak freely about {about}"

# What the player knows, above the menu and in the notebook.
aim: "[get {who} to ||get {about} to ]{deed}[ ({place})]."
stuck: "You cannot get {who} to {deed@who} as things stand. Come back with something new."
dressed: "You are dressed as {face}."
remark:
  person: "{Who}[ {facts|semi}.||:][ Motivation: {drives|semi}.]"
  mood: "seems {mood}"
  trait: "{stance} {toward}"
  paradigm: "lives by {name|clause}"
  influence: "has Influence {dots}"
  defeated: is Defeated
  drive: "{aim|clause}"
  edges: "In hand: {edges}."
  sway: "{held} Sway"
  ambush: a secret for an Ambush
  prepared: a prepared opening
page:
  item: "{Item}.[ {text}]"
  lead: '[{Who}: "{text}"||{text}][ A lie.{caught?}|| True.{tested?}]'
  answers: "[It was {proved}.||It may be {answers|or}.]"
  clue: "{entry}[ That would rule out {answers|and}.][ {Witnesses|or} would know.]"
  score: "Score {score}[ of {best}, one of {endings#ending}|| of {best}||, one of {endings#ending}]"
  seed: "Seed {seed}, on {level}."
  motives: '{About}[ {traits|and}.||:][ {Drives|semi}.][ Answering you: "{reasons|space}"]'
  keepers: "[{Others} and {about} each||{About}] had a secret that you never learned."
  lie: '{Who} lied to you: "{text}"'
  undone: "[{Who} might have been brought to||You did not stop to] {deed@who}."
  unheard: "{leads#lead} never reached you."
  gain: "{who} to {goal@who}"
  gains: "[You got {gains|semi}.||Nobody has done a thing that you asked.]"
  gained: "{count#thing} gained"
