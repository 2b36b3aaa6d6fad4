# How a solo game is set out. A character's own `lines` come first; those here stand in for what it lacks.

# For each kind of event that is not set as a rule.
styles: {intro: story, oracle: story, story: story, portrait: story, happening: story, visit: story, want: story, aside: aside,
  arrival: heading, note: note, lead: note, insight: note, choice: choice, roll: roll}

# For each kind of event and its outcome: whose line it is, and the keys to try, in order.
cues:
  greeting violent: [actor violent, actor hostile, actor greet]
  greeting hostile: [actor hostile, actor greet]
  greeting suspicious: [actor suspicious, actor greet]
  greeting neutral: [actor neutral, actor greet]
  greeting agreeable: [actor agreeable, actor greet]
  greeting friendly: [actor friendly, actor greet]
  greeting enthusiastic: [actor enthusiastic, actor friendly, actor greet]
  greeting again: [actor again]
  greeting again warily: [actor again warily, actor again]
  greeting smooth: [actor smooth]
  greeting grudge: [actor grudge]
  greeting heard: [actor heard]
  cue idle: [actor idle]
  cue trade: [actor trade]
  cue treat: [actor treat]
  cue confide: [actor confide]
  cue outlasted: [actor outlasted]
  cue wait: [actor wait]
  want ask: [actor ask]
  sway success: [target warm]
  sway failure: [target cold]
  sway botch: [target offended, target cold]
  answer done: [actor persuaded, actor give_in]
  request comply: [actor give_in, actor granted]
  request comply threaten: [actor cowed]
  request comply offer: [actor give_in, actor trade]
  request refuse threaten: [actor defiant]
  request refuse: [actor refuse, actor unwilling]
  answer refused: [actor decline, actor refuse]
  answer impossible: [actor never, actor refuse]
  answer capitulate: [actor convinced, actor give_in]
  answer refuse: [actor waver]
  argument miss: [target unmoved, target refuse]
  attack hit: [actor strike, target hurt]
  attack miss: [target parry]
  ambush: [target ambushed]
  burn: [target ambushed]
  verdict defeat: [actor gloat, target beaten, target give_in]
  verdict burned: [actor gloat, target beaten, target give_in]
  verdict concession: [actor gloat, target beaten, target give_in]
  verdict time: [actor held, actor refuse]
  verdict repulsed: [target repulsed]
  exposure: [target exposed]

lines:
  violent: ["{name} cannot stand the sight of you, and is making an effort to.", "{name} looks at you as at something found in the soup."]
  hostile: ["{name} was having a tolerable evening.", "{name} sees who it is, and does not trouble to hide the disappointment.", "{name} folds both arms and waits for you to leave.",
    "{name} has a low opinion of you, and has been keeping it warm.", "{name} goes on with what was being done, harder."]
  suspicious: ["{name} puts something away as you come up.", "{name} would like to know who sent you.", "{name} looks you over as if checking a coin for lead.", "{name} answers your greeting a moment too late.",
    "{name} says your name as if it were an alias.", "{name} keeps a hand on one pocket.", "{name} asks what you want before asking how you are."]
  neutral: ["{name} finishes a thought before attending to you.", "{name} has a minute, and shows you about how long it is.", "{name} gives you a nod that promises nothing.", "{name} glances up, and waits to hear what it is.",
    "{name} places you, after a moment.", "{name} says that it has turned colder, and leaves the next move to you.", "{name} is neither busy nor free.", "{name} shifts along a few inches, which is manners and no more."]
  agreeable: ["{name} remembers your name, and is pleased to.", "{name} puts down what can wait.", "{name} makes room for you.", "{name} seems glad of the interruption.",
    "{name} asks after your health, and waits for the answer.", "{name} was just thinking that it was too quiet.", "{name} turns all the way round to talk to you."]
  friendly: ["{name} was hoping that it would be you.", "{name} has a story saved up, and you get the end of it first.", "{name} brightens at the sight of you.", "{name} waves you over before you have said a word.",
    "{name} has been saving you the good seat.", "{name} starts in the middle, as people do with friends.", "{name} says that you look tired, and means to do something about it."]
  enthusiastic: ["{name} has your hand, and is in no hurry to give it back.", "{name} would like everyone to meet you.", "{name} greets you like the first good news of the day.", "{name} takes to you at once, and does not care who knows it.",
    "{name} drops everything, some of it audibly.", "{name} was talking about you only this morning."]
  again: ["{name} makes the same room for you as before.", "{name} had a feeling that you were not finished.", "{name} has not gone anywhere.", "{name} picks up where the two of you left off.",
    "{name} has kept your place in the conversation.", "{name} sees you coming, and marks the page.", "{name} is where you left off, and a little more tired."]
  again warily: ["{name} looks up. You again.", "{name} wonders aloud if you have a home to go to.", "{name} had hoped that the last time was the last time.", "{name} does not offer you the chair."]
  grudge: ["{name} has not forgotten how you spoke last time.", "{name} keeps some furniture between you.",
    "{name} sees you, and takes care not to have.", "{name} is perfectly polite. It is like touching a railing in January.", "{name} has been going over what you did, and has it by heart."]
  heard: ["{name} has heard how you treat people, and it was a friend that you treated so.", "Word of your methods has reached {name} ahead of you.",
    "{name} has had the story already, and not your side of it."]
  idle: ["{name} talks freely, and none of it is any use.", "You learn a good deal about the weather from {name}.", "{name} has nothing to tell you that you did not know.",
    "{name} has a theory about drains, and you get all of it.", "{name} asks if you have heard anything. You compare blanks.", "{name} lowers a confiding voice, and tells you what everybody knows.", "{name} has been indoors all day, and is sorry."]
  trade: ["{name} weighs it, and does not weigh it long.", "{name} looks left, looks right, and nods.", "{name} had a refusal all ready, and has to put it away.", "{name} tries not to look eager, and fails.", "{name} shakes on it before you can think again."]
  wait: [Time passes. None of it is on your side., Somewhere a door shuts. Other people are not waiting., You count things. There are eleven of them.,
    "A clock strikes somewhere, and is wrong.", "You read a notice twice. It is about dogs."]
  ask: ["{name} has plainly been rehearsing this.", "{name} comes to the point by the long way round.",
    "{name} would not ask, of course, if there were anyone else.", "{name} admires your coat first."]
  warm: ["{name} laughs, and looks surprised to have done it.", "Somewhere in the talk {name} stops watching the door.", "{name} begins to say we instead of you.",
    "{name} tells you something about an aunt that has not been told to anyone.", "You get {name} on to a favorite subject, and have the sense to stay there."]
  cold: ["You give it your best, and {name} looks at the clock.", "{name} hears you out with the face of someone waiting for rain to stop.", "You are charming. {name} has met charming.", "{name} agrees with everything, and moves not an inch."]
  offended: ["You hear it as it leaves your mouth. So does {name}.", "It was meant as a joke. {name} will be repeating it for years."]
  treat: ["{name} says that it will have to be a quick one, and it is not.", "{name} orders something modest, and then has it again.", "{name} protests, and is already sitting down.", "You pay. {name} notices that you do not count the change.", "By the bottom of the glass {name} is doing most of the talking."]
  confide: ["{name} looks to see who is near, and then tells you.", "{name} thought that everybody knew.", "{name} does not like to gossip, and does it very well.", "{name} takes a moment to decide how much to say.", "You did not have this from {name}.", "{name} has been waiting for somebody to ask."]
  outlasted: ["You have said it every way that you know, and {name} is still saying no.", "You hear yourself begin again from the top. So does {name}, and that is the end of it.", "{name} will give it some thought, which is what people give instead."]
  smooth: ["{name} is delighted to see you, and you count your fingers afterward.", "{name} smiles. You have seen what happens to people who are smiled at like that.", "{name} could not be more civil, and you both know what it is worth."]
  cowed: ["{name} looks at you for a long moment, and you see it being put by for later.", "{name} works out whether you would, and decides that you would.", "{name} says yes, with a face that says something else."]
  defiant: ["{name} invites you to try it.", "{name} has been threatened by experts, and says so.", "{name} goes pale, and stays put."]
  granted: ["{name} had only been waiting to be asked.", "{name} thinks about it for as long as it takes to nod.", "{name} looks for a reason to say no, and does not look hard.",
    "{name} cannot see the harm in it, and has looked.", "{name} says yes in the tone of someone paying a small fine."]
  unwilling: ["{name} hears you to the end, which is all that you are going to get.", "{name} has the answer ready before you have finished.", "{name} would rather talk about something else, and does.",
    "{name} is sorry, in a way that has had a lot of practice.", "{name} waits to see if there is any more, and then says no.", "{name} says no, slowly, so that it will not need saying twice."]
  persuaded: ["{name} sighs, and finds that it is no great thing after all.", "{name} shrugs. For you, then."]
  convinced: ["{name} looks for an answer, and is honest enough not to find one.", "{name} is quiet for a while, and then nods.",
    "{name} goes back over it, looking for the trick, and there is none.", "{name} holds up a hand. You can stop now.", "{name} says a short word, and it is not no.", "{name} has been nodding for some time without noticing.", "{name} would like it remembered whose idea this was."]
  decline: ["{name} would like to. You can see what it costs not to.", "{name} very nearly says yes, and takes a step back from it."]
  never: ["{name} does not even have to think.", "You might as well ask {name} to be taller."]
  waver: ["{name} says no, more quietly than before.", "{name} starts an answer, and has to start it again.", "{name} will not meet your eye.", "{name} says that it is not so simple. It is getting simpler.",
    "{name} asks you to say that last part again.", "{name} moves something on the table, and moves it back.", "{name} has stopped saying never, and started saying not now.", "{name} raises a difficulty, and it is a smaller one.", "{name} frowns, but at the problem and not at you.", "{name} would need to think. You can see it being done.", "{name} grants you that much, and no more.", "{name} looks for help to a spot on the wall."]
  unmoved: ["{name} has heard better, and says so.", "{name} finds the hole in it at once.", "It slides off {name} like rain off slate.",
    "{name} waits politely for the argument to begin.", "{name} corrects a detail, and considers the matter closed.", "It sounded better in your head. {name} lets you hear that.", "{name} has an answer to that, and it is a good one.", "{name} repeats it back to you, slowly, and it does not survive.", "{name} is thinking about supper.", "You lose the thread, and {name} does not help you look."]
  strike: ["{name} finds the soft place, and leans on it.", "{name} says it pleasantly, which is worse.", "{name} lets a silence do the work.", "{name} has an answer ready, and it has an edge.",
    "{name} quotes you, accurately.", "{name} asks one short question, and waits."]
  hurt: ["{name} flinches, and knows that you saw.", "The color climbs out of {name}'s collar.", "{name} starts a reply, and finds nothing to put in it.", "{name} looks round for support, and finds none.",
    "{name} laughs a moment too late.", "That goes in. {name} has to put something down."]
  parry: ["{name} does not so much as blink.", "{name} waits to hear if that was all.", "{name} has been called worse by better.",
    "{name} steps aside from it, and lets it hit the wall.", "{name} thanks you for your frankness.", "{name} was ready for that one."]
  ambushed: ["{name} goes perfectly still.", "Whatever {name} was about to say is gone."]
  gloat: ["{name} takes a moment to enjoy it.", "{name} straightens a cuff. That is that."]
  beaten: ["{name} sits down, and seems to go on sinking.", "All the argument goes out of {name} at once."]
  held: ["{name} is still standing, and you have run out of things to say.", "{name} has simply outlasted you."]
  repulsed: ["{name} came for something, and is leaving without it.", "{name} remembers an appointment."]
  exposed: ["By the time that {name} has denied it, everyone has heard.", "People begin to stand a little further from {name}."]

# Reactions whose name in the rules would mislead, among people who are only talking.
moods: {violent: bitterly hostile}

# What can be typed in free play.
verbs:
  want: [ACT, "ask for any act: help, harm, betray, confront or do, and a name"]
  goal: [GOAL, "argue for a change: destroy intimacy NAME, add failing VIRTUE NAME..."]
  write: [GOAL, argue by letter]
  demand: [SPAN ACT, "spend Sway on an act that lasts once, a scene, session or story"]
  say: [TEXT, "say that something is so"]
  lie: [TEXT, say something false]
  speak: [CROWD to GOAL, "make a speech; end with for NAME to appeal to it"]
  mingle: [CROWD to ACT, "work on a crowd with Sway, and ask it of all who are reached"]
  warn: [NAME, tell someone of a subtle attack that you have spotted]
  do: [ACT, "do something yourself, at its cost in Willpower"]
  change: [GOAL, change a trait of your own]
  achieve: [ACT, your Motivation is fulfilled; take this one up]
  train: [WHAT, "disguise, spread, or reputation with the audiences named"]
  pass: [SPAN, "end the scene, day, session or story"]
  stunt: [N, "extra dice from now on, for a Charm or a stunt"]

# Each is shown once, when it first matters, and again on `help TOPIC`.
lessons:
  playing:
    on: [cue scenario]
    terminal: true
    text: >-
      Type a number, a word of its line, or a plain sentence. Everything takes time, and the odds shown are only as good as what you
      know: a "?" marks a guess. People are easier to move once you have asked around. `notes` keeps
      track, `undo` takes a move back, and `help` has the rest.
  campaign:
    on: [intro free]
    terminal: true
    text: >-
      Type a number to choose how to spend an evening. What you owe and what you say will still be so
      at the next. `talk NAME` calls on anyone, `notes` keeps track, and `help` has the rest.
  doubts:
    on: [cue doubt]
    text: >-
      Doubts come first, one at a time, and then the thing itself. Each is deaf to some ways, and no way works
      twice in an hour. An argument that fails can be had again when the hour strikes. What you bring from other people answers any of them.
  clues:
    on: [note question]
    text: >-
      The answer changes from game to game, and no one clue gives it. What you find for yourself is
      true. What you are told may not be, and the innocent lie too: check a story with someone who
      would know. A line marked "only if you are right" costs you dearly if you are not.
  sway:
    on: [opening sway]
    text: >-
      Sway is friendly persuasion, and the longer you take the easier it is. Win some, and you can ask
      a small thing. Anyone may still say no by spending 1 Willpower, and that no stands until you part.
  leverage:
    on: [opening request]
    text: >-
      Anyone may simply say yes, or name a price, and will hear you three times. What you put on the table
      stays there until you part, and counts in Sway, debate and duel too. Promises are called in, stories
      are checked, and a threat is paid back.
  duel:
    on: [opening duel, duel]
    text: >-
      A duel is a fight with words. A hit moves Dominance from its target to the attacker, and whoever
      runs out must give way. Manipulation and Influence "soak" hits, so against the powerful most do
      nothing. If the turns run out, the defender wins. You get one try, until you have a new item or
      secret. Enter takes the starred choice, and `all` takes it to the end.
  plans:
    on: [choice plan]
    text: >-
      Each turn both sides declare a plan. Doing two things costs dice on both. To reject is to do
      nothing but answer attacks. You can type a plan of your own, such as `prepare+defend`.
  influence:
    on: [equipment influence]
    text: >-
      Influence is rank and connections. In a duel it adds dice to attacks and soaks hits. Making the
      right secret public strips it away.
  defeat:
    on: [verdict defeat, verdict burned]
    text: Whoever is Defeated has no Dominance left, loses 5 dice from social rolls, and cannot duel again until a day has passed.
  paradigm:
    on: [choice frame, choice virtue, move frame.paradigm, answer impossible]
    text: >-
      A Paradigm is the code that someone lives by, and a Motivation is what they want most. Either
      is a lever in a debate, if it calls for what you are asking.
  debate:
    on: [opening debate]
    text: >-
      In a debate each point that tells piles up Obligations, until giving in is easier than holding
      out. An appeal to something that they care about takes dice off their defense. They can walk
      away from the third turn, and you get one try until you have a new item or secret. Enter takes the
      starred choice, and `all` takes it to the end.
  reading:
    on: [opening read]
    text: >-
      A reading is one roll, and its successes buy facts: what someone cares about, or whether what
      they told you was true. You pay only for what you find.
  reactions:
    on: [greeting violent, greeting hostile, greeting friendly, greeting enthusiastic]
    text: >-
      First impressions come of charisma, reputation and luck, and they last. A warm one adds dice to
      your Sway. A cold one makes it harder, and makes people slow to talk.
  willpower:
    on: [toll, effort, demand, choice effort]
    terminal: true
    text: >-
      Willpower pays for saying no, for trying harder, and for acting against what you care about.
      Everyone has only a little, and it comes back with sleep. You are asked to spend it on a roll
      when that looks worth it, or with `detail`, on every one.
  secrets:
    on: [note secret]
    text: >-
      A secret is good for one Ambush in a duel, an attack that cannot be answered. Or make it public,
      which may cost them their Influence. Some people will trade for one.
  items:
    on: [note prop, note clothing, note dossier]
    text: Some things add dice against the right person. You bring them to bear without being asked.
  hesitation:
    on: [cash, choice obligations]
    text: >-
      Obligations that are refused do not vanish. When the debate ends they turn to Hesitation, which
      spoils later rolls or drains Willpower. To Capitulate is to do as you are asked, and be rid of them.
  sentences:
    text: >-
      Say what you do: `ask her about the clerk`, `offer him the ring if he signs`, `threaten to tell the
      captain`, `tell her that Pell is dead`, `check his story`, `go and see the doctor`. You are shown
      how it was taken, and asked if it could be more than one thing.
  oracle:
    on: [oracle]
    text: >-
      The oracle answers a question with a yes or a no to it. It tells you what you could know, leaves
      secrets, pasts and feelings to play, and rolls for the rest; end with `likely` or `unlikely` to weight
      the roll. `complication` makes something happen.
  typing:
    text: >-
      Menus list the usual moves, and others can be typed. In a duel: any plan, such as
      `attack+attack+defend`. In a duel or debate: `switch`, to use another Ability. In a reading:
      `rating manipulation`, or any other rating, and `virtue valor`. When asked about Willpower:
      `channel valor`, or any other Virtue.
  reputation:
    on: [note reputation, story persona]
    text: >-
      Each face that you wear has its own reputation. A big name helps with those who like what it is
      known for, and hurts just as much with those who do not.
  crowds:
    on: [opening speech]
    text: >-
      A speech is a debate with everyone at once. Each listener weighs it alone, an appeal works only
      on those who share the feeling, and a heckler pulls the other way.

commands:
  notes: "what you are after, what you have, and all that you have learned"
  sheet: "your character, or with a name, what you know of theirs"
  why: "others' reasons for what they just did, with what they nearly did instead"
  rolls: "the dice behind what just happened"
  undo: "take back the last move; the same move will meet the same dice"
  look: "show the menu again"
  journal: "write the evening so far to a Markdown file, named or not"
  dice: "switch: show every roll"
  detail: "switch: be asked about every Ability, item and point of Willpower"
  hints: "switch: explain each rule as it comes up"
  help: "this list, or with a topic, that rule"
  end: "stop here, and see how it comes out"
  quit: "leave; the game is saved, even in the middle of a scene"
