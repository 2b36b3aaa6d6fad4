# A solo campaign. Numbered phrases are ways to say one thing, and are taken in rotation.
# In an evening, {target} is to {deed}, for the sake of {friend} and against {rival}, by {ends}.
# A {threat} is {doer}'s, with someone {behind} it perhaps. The {claim} is a lie of the player's.
evening:
  wish:
    1:
      title: Your Own Business
      deadline: closing time
      intro: "You have been put off three times, each time more politely. Tonight {target} is out of doors and cannot be in a meeting, and you mean to hear a yes by {ends}.[ {Rival} would rather that you went on waiting.]"
      won: You had a speech ready for the next refusal, and you find that you rather miss it.
      lost: "{Target} is so sorry. By morning everyone knows how sorry, and that you took it."
    2:
      title: What You Came For
      deadline: the last post
      intro: "It is easy, in this town, to spend all your days on other people's troubles. Not tonight. If {target} has not agreed by {ends} it goes into the tray where things are kept until they stop mattering.[ {Rival} knows that tray well.]"
      won: It takes a moment, and it is done. You walk home the long way, to make it last.
      lost: It goes into the tray. People who saw you try are kind about it, which is worse.
  drive:
    1:
      title: The Patron
      deadline: the signing
      intro: 'One thing drives you: "{drive}". It cannot be done alone. At {ends} {target} will put a name behind one cause for the year[, and {rival} has been to dinner twice].'
      won: It is only a signature. You keep taking it out to look at it.
      lost: "The money goes to a fountain. It is to be quite a large one[, with {rival's} name on it]."
    2:
      title: The Right Door
      deadline: the door shutting
      intro: 'You say it to yourself on bad mornings: "{drive}". The next step lies behind a door that only {target} can open, and after {ends} it stays shut for the season.[ {Rival} has a foot against it.]'
      won: There is still everything to do, and now you can do it.
      lost: You hear the bolt go across. What you came for will have to keep, if it can.
  cause:
    1:
      title: Somebody Has To
      deadline: the meeting
      intro: "Nobody who counts has a word to say for {friend}. There is a meeting at {ends}, at which {target} will be listened to, and will say whatever was said to them last.[ {Rival} means to be last.]"
      won: It is not a great speech, but it is made, and by someone whom they cannot call a crank.
      lost: "The matter of {friend} comes up, and there is a laugh, and they go on to the drains."
    2:
      title: Names on a List
      deadline: the printer
      intro: "The appeal for {friend} goes to the printer at {ends}, and so far the best name on it is yours. With {target} at the top, the rest would follow.[ {Rival} has been going round explaining the risks.]"
      won: By the time that the ink is dry, several people remember having always thought so.
      lost: It is printed as it stands. You see a copy next day, round some fish.
  favor:
    1:
      title: A Leg Up
      deadline: bedtime
      intro: "Nobody is in danger tonight, which makes a change, and you could do with a friend who is worth something. {Target} goes to bed at {ends}.[ {Rival} does not care to see you get on.]"
      won: It is a small thing, and you stand a little straighter for it.
      lost: You have been seen to ask, and seen not to get.
  errand:
    1:
      title: A Friend in Need
      deadline: the last chance
      intro: "{Friend} turns up at your door, having plainly walked past it twice. It is about {target}, who will no longer hear it from {friend}, but might from you. After {ends} it will be too late to matter.[ {Rival} has been seen smiling.]"
      won: "{Friend} does not know where to look, and says that this will not be forgotten. You will see to that."
      lost: "{Friend} says that it was good of you to try. The word try is given a good deal of room."
    2:
      title: Other People's Troubles
      deadline: the bell
      intro: 'The note is from {friend}, and has been crossed out more than written. What is left says "{target}", "by {ends}" and "please".[ On the back, underlined: "Mind {rival}."]'
      won: "You bring the news yourself. {Friend} makes you say it twice."
      lost: "You bring the news yourself. {Friend} had already put out two glasses."
    3:
      title: Since You Are Going That Way
      deadline: lamps out
      intro: "{Friend} has heard that you have a way with people, and wonders if you would have it with {target}. It need only take until {ends}.[ There is the small matter of {rival}, who wants the opposite.]"
      won: "{Friend} had not really thought that you could. That is worth a favor by itself."
      lost: "{Friend} tells people, without malice, that you are not what you were said to be."
  debt:
    1:
      title: The Note Falls Due
      deadline: the reckoning
      intro: "{Friend} would like a word about what you owe. It need not be money. There is a thing that {target} could do, and if it is done by {ends} the two of you need never mention the other business again.[ {Rival} would enjoy seeing you default.]"
      won: "{Friend} draws a line through your name, with a ruler."
      lost: "{Friend} takes it in kind, out of your rooms, and has stopped saying good morning."
    2:
      title: No Hurry, They Said
      deadline: the bailiffs
      intro: "You did say that you would do anything, and {friend} wrote it down. The anything has turned out to be {target}. You have until {ends}, when some large people are coming to look at your furniture.[ {Rival} has offered to hold the door.]"
      won: The large people are sent home. One of them looks sorry about the armchair.
      lost: They are gentle with the furniture, since it is now somebody else's.
  avert:
    1:
      title: A Word to the Wise
      deadline: the blow
      intro: "Someone who will not give a name stops you in the street. {Doer} means to {threat}[, and it is {behind} who wants it done]. It will be settled by {ends}. Then your informant remembers an appointment."
      won: Nothing happens. You lie awake, enjoying it.
      lost: You hear the hour strike, and find that you have been counting.
    2:
      title: Your Name Comes Up
      deadline: the appointed hour
      intro: "People have begun being nice to you, in the way that they are to the ill. It takes until dusk to learn why: {doer} is going to {threat}[, to oblige {behind}]. You have until {ends}."
      won: By morning people are as rude to you as ever. It is a great relief.
      lost: At least you no longer have it to look forward to.
    3:
      title: Nothing Personal
      deadline: the deadline
      intro: "{Doer} has made no secret of it, and has even named the hour: {ends}. The plan is to {threat}.[ The voice is {doer's}, but the idea is {behind's}.]"
      won: "{Doer} lets it be known that it was never seriously meant."
      lost: "{Doer} is punctual."
  protect:
    1:
      title: Before It Is Done
      deadline: the blow
      intro: "{Doer} is going to {threat}[, because {behind} wishes it]. You have it from someone who was dusting. It is fixed for {ends}, and nobody else who knows is going to lift a finger."
      won: "It will never be in any history, since it did not happen. But word of it gets to {friend}."
      lost: You run the last two streets, for all the good that it does.
    2:
      title: One of Your Own
      deadline: the order
      intro: "[{Behind} has found out what you care for||They have found out what you care for], and it is {friend}. At {ends} {doer} will {threat}, and it will all be perfectly in order."
      won: You find that your hands are shaking, now that there is time for it.
      lost: It is all perfectly in order. You will have a long time to think about what else you might have said.
    3:
      title: The Wrong Side of the Door
      deadline: the knock
      intro: "You were not meant to hear it, but the door was thin. The words were {friend}, and {ends}, and the voice was {doer's}. The plan is to {threat}.[ You know {behind's} cough when you hear it, too.]"
      won: The hour comes, and goes by, and is only an hour.
      lost: The hour comes. You are near enough to hear it, and no nearer.
  thwart:
    1:
      title: A Spoke in the Wheel
      deadline: the handshake
      intro: "{Behind} has it all arranged. {Doer} is to {threat}, and they shake on it at {ends}. It is no business of yours, except that whatever {behind} gains will be used on you."
      won: "{Behind} is left holding out a hand. You would have paid to see it, and perhaps you have."
      lost: "They shake on it. {Behind} looks round for you, to be sure that you saw."
    2:
      title: The Quiet Arrangement
      deadline: the signing
      intro: "For once you hear of a thing before it is done. {Behind} wants {doer} to {threat}, and expects to have it by {ends}, as {behind} expects most things."
      won: "Somewhere a glass is put down too hard. {Behind} is not used to this."
      lost: "It goes through as smoothly as {behind} said that it would."
  rescue:
    1:
      title: Visiting Hours
      deadline: the transfer
      intro: "They would not let you see {friend}, but they took the blanket. At {ends} the prisoner is to be moved somewhere with thicker walls and fewer witnesses. {Target} could prevent it.[ {Rival} has asked to ride along.]"
      won: "{Friend} comes out blinking, wearing the blanket, and asks what kept you."
      lost: "You get one look at {friend} as the door opens and shuts. They have not been gentle."
    2:
      title: The Key
      deadline: the questioning
      intro: "{Friend} has said nothing so far. At {ends} they are going to ask again, properly. It comes down to {target}, and to you.[ {Rival} has sent out for supper, and expects a long night.]"
      won: "It is a very ordinary key. {Friend} does not speak until you are three streets away."
      lost: You wait outside until it is light. The walls are not as thick as you had hoped.
  clear:
    1:
      title: A Good Name
      deadline: the charge sheet
      intro: "There is a charge against {friend}, and it is just true enough. The sheet is made up at {ends}. A word from {target} would keep it off[, and {rival} has been helping with the spelling]."
      won: The clerk sighs, and starts a fresh sheet.
      lost: It is written down in a good round hand, and the costs are to be paid in advance.
    2:
      title: The Witness
      deadline: the hearing
      intro: "The case against {friend} is heard at {ends}, by people who would like their supper. They would believe {target}, who is at present planning to be elsewhere.[ {Rival} has offered a carriage.]"
      won: It is over in four minutes, and everybody gets their supper.
      lost: The name is called three times. Nobody stands up.
  cover:
    1:
      title: Getting the Story Straight
      deadline: the question
      intro: "You told {friend} that {claim}, and it did very well at the time. Now {friend} has been thinking, and at {ends} is going to ask {target}, who so far has no idea what to say.[ {Rival} would love to be there.]"
      won: "{Target} tells it better than you did, and adds a detail about the weather."
      lost: "{Friend} asks. {Target} says, what? You could have done without the silence after that."
    2:
      title: A Small Correction
      deadline: the comparing of notes
      intro: "It had seemed such a little thing to say: that {claim}. But {friend} has been repeating it, and has been asked for particulars, and hopes to get them from {target} at {ends}.[ {Rival} has cleared the evening.]"
      won: "{Target} remembers it clearly, and by the end is quite indignant. You could almost believe it yourself."
      lost: "It takes two questions. {Friend} did not even need the second."
  amends:
    1:
      title: Found Out
      deadline: the telling
      intro: "{Target} knows that it was a lie, what you said: that {claim}. So far it has gone no further than a few friends. At {ends} {target} is dining with everybody else.[ {Rival} is bringing the wine.]"
      won: "{Target} will never quite believe you again, but has agreed to find it funny."
      lost: "{Target} tells it between the soup and the fish, and does your voice."
    2:
      title: Humble Pie
      deadline: the letter
      intro: "You said that {claim}, and {target} has since had the leisure to find out. There is a letter about you, with copies, and it goes round at {ends}.[ {Rival} has offered to pay for the stamps.]"
      won: "{Target} puts the letter in a drawer. It is not the fire, but it will do."
      lost: It is a good letter. People quote bits of it to you.
  strike:
    1:
      title: Your Turn
      deadline: lost nerve
      intro: "So far it has all been {rival} doing, and you being done to. But {target} has a grievance too, and tonight is just angry enough. By {ends} that will have worn off."
      won: "For the first time, {rival} has had to ask someone what you are up to."
      lost: "{Rival} hears of it, of course, and calls on {target} in the morning, just to chat."
    2:
      title: A Crack in the Wall
      deadline: the return
      intro: "{Rival} has been careless, and does not know it yet. There is something that {target} could do about that, if it is done by {ends}."
      won: "It is not the end of {rival}. But people have seen that it can be done."
      lost: "The crack is plastered over by breakfast, and {target} is made to hold the bucket."
  topple:
    1:
      title: The Last Evening
      deadline: the end of it
      intro: "It cannot go on, and you both know it. At {ends} {rival} will [{threat}||make an end of you], unless {rival} is finished first. There is one person left who could do that, and it is {target}. With three of the town at your back it would be certain, so whatever you are owed, tonight is the night to ask for it."
      won: "It is very quiet, when it comes. {Rival} looks round the room for someone to give an order to."
      lost: "{Target} will not meet your eye. Across the room, {rival} is putting on a pair of gloves."
  yield:
    1:
      title: Face to Face
      deadline: the end of it
      intro: "No more go-betweens, you said, and then thought of several. At {ends} {target} will [{threat}||make an end of you]. Before then one of you has to give way, in front of people. With three of the town at your back it would be certain, so whatever you are owed, tonight is the night to ask for it."
      won: "{Target} says it in a low voice, and is asked to speak up."
      lost: "{Target} hears you out to the very end, and then looks at the clock."

# The hint on the menu of evenings.
why evening:
  wish: your own business
  drive: for your Motivation
  cause: "for {friend}"
  favor: for yourself
  errand: "{friend} asks it"
  debt: "{friend} calls in your debt"
  avert: "a threat[, from {behind}]"
  protect: "a threat[, from {behind}]"
  thwart: "to spoil a plan of {behind's}"
  rescue: "{friend} is locked up"
  clear: "{friend} {friend:is/are} accused"
  cover: "{friend} is checking your lie"
  amends: you have been found out
  strike: "a blow at {rival}"
  topple: the last evening
  yield: the last evening

# Deeds, to follow "to". {name} is left for the deed to fill.
plea:
  drop: "drop the plan to {words}"
  refuse: "refuse to {words}"
  forgive: "overlook your lie"
  back: "back up your story to {name}"
  word: "put in a word with {name}"
  inform: "tell what {name} is hiding"
  oblige: "sign the paper that {name} needs"
  swear: "swear to what {name} is hiding"
  stand: "stand with you against {name}"
  pledge: "promise to give {name} nothing"
  stay out: "stay out of it"
  yield: "give up the quarrel, before the whole town"
  topple: "break with {name}, and tell the town why"
  drive:
    1: back your cause for the year
    2: open the right doors for you

# What is said along the roads to an objective.
road:
  hold:
    1: "You will get nowhere with {target} on your own. Try {who}.[ {How}, you know.]"
    2: "If it came from {who}, now, {target} would have to listen.[ {How}.]"
    3: "There is one person whom {target} never keeps waiting, and it is {who}."
  secret:
    1: "Watch {target} when {who} comes into a room. That is not liking. That is arithmetic."
    2: "{Who} knows something about {target}, and has been living on it very comfortably."
    3: "Ask {who} why {target} is so polite lately. Do not say that I sent you."
  price:
    1: "Everybody wants something. {Target} wants {who} to {price@who}, and is too proud to ask again."
    2: "You could have {target} on toast, if you got {who} to {price@who}."
    3: "{Target} talks of nothing but how {who} ought to {price@who}. It would be a mercy to us all."
  rift:
    1: "{Target} does not trust {rival} an inch. It would not take much. It would not even have to be true."
    2: "They are very civil, {target} and {rival}. One good story would finish that."
    3: "{Target} would believe anything of {rival} just now. I only mention it."
  lever:
    1: "{Target} cannot be pushed. But make it a kindness to {dear}, and see what happens."
    2: "If you have to argue with {target}, bring {dear} into it. I have never known that to fail twice."
    3: "{Target} has a soft spot, and it is {dear}."
  advice:
    1: "I am on your side in this, whatever you have heard. Leave it until the last minute. {Target} is softer when tired."
    2: "Save your shoes. Nobody here knows a thing about {target} that would help."
    3: "You need not hurry on my account. I shall not be going anywhere near {target} tonight."
  pledged:
    1: "Word reaches you that {rival} has got to {target}, and come away with a promise. It will be harder going now."
    2: "{Rival} is going about like a cat after cream. {Target} has given a promise, and to help you now would be to break it."
  pledged here:
    1: "To help you now would be to break that promise. It will be harder going."
  warned off:
    1: "A child brings a message from {who}, who has talked to {rival} and is suddenly very busy."
    2: "You hear that {rival} has had a word with {who}. You can cross that one off."
  call in:
    label: {1: "Call in what {who} owes you"}
    text:
      1: "You mention it very lightly. {Who} has been waiting for you to, and is almost glad."
      2: '"And then we are square," says {who}, and makes you say it too.'
      3: "{Who} starts to explain why it is difficult, looks at you, and remembers."
  credit:
    label: {1: "Owe {who} a favor for it"}
    text:
      1: '"Oh, we need not settle what," says {who}. "I shall think of something."'
      2: "{Who} agrees so quickly that you wish you had offered less."
      3: "{Who} takes out a small book, and finds that there is room on your page."
  blackmail:
    label: {1: "Mention the secret, and make an enemy"}
    text:
      1: "You get no further than the first few words. {Target} will do it, and will be thinking of you often."
      2: "{Target} goes quite still, and then asks in a pleasant voice what it was that you wanted."
  trade:
    label: {1: "Point out what you got from {who}"}
    text:
      1: "{Target} has heard already, and does not care to be in anyone's debt overnight."
      2: '"That was you?" says {target}, and has to put away a perfectly good refusal.'
      3: "{Target} had been wondering what had come over {who}, and looks at you with a new interest."
  obliged:
    label: {1: "Ask, while {target} is grateful"}
    text:
      1: "{Target} has been trying for a year to get that out of {who}, and cannot very well say no to you now."
      2: '"I shall not ask what you have on {who}," says {target}, and looks as if it would be unwise to find out by refusing.'
  turned:
    label: {1: "Remind {who} of your story about {rival}"}
    text:
      1: "{Who} has had time to brood on it, and still believes that {claim}. You need only say whom this would annoy."
      2: '"You were the only one who would tell me the truth about {rival}," says {who}. "Of course I will." You look at the floor.'
      3: "{Who} does not even ask what it is for, so long as {rival} will hate it. The story has grown since you planted it."
  debtor:
    1: "{Target} would do a good deal to see {who} {price@who}. There is no chance of that, of course. Unless it is true that {who} owes you something?"
    2: "{Target} could refuse you nothing, if {who} were to {price@who}. It would take a real debt to make {who} do it, so think whether you want to spend yours."
  dupe:
    1: "{Who} is going about saying shocking things of {rival}, and would even {price@who} out of spite. {Target} would be grateful. I wonder who started it."
    2: "Somebody has poisoned {who} against {rival}. Whoever it was could get {who} to {price@who}, and {target} would refuse them nothing."
  good turn:
    1: "I know that you are busy. But get {who} to {price@who}, and {needy} would be in your debt, and {needy} pays."
    2: "It is no help to you tonight. Only, {needy} would owe a favor to anyone who got {who} to {price@who}."
    3: "While you are about it, could you get {who} to {price@who}? You may want a favor from {needy} some day."
  stands:
    1: "{Who} goes to fetch a coat."
    2: '"I never could bear {foe}," says {who}, a little too loudly.'
    3: "{Who} leaves word not to wait up."
  enough:
    1: "That makes three. They fall in behind you, and people come to their doors to see where you are all going."
  backed:
    label: {1: "Point to who has come with you"}
    text:
      1: "You say very little. {Target} looks past you, and counts, and looks again in case it is fewer."
  watched:
    label: {1: "Ask it, with all three looking on"}
    text: {1: "Nobody coughs. {Target} has never been listened to so carefully, and does not enjoy it."}
  spite:
    label: {1: "Point out how it would gall {rival}"}
    text:
      1: "{Target} has been brooding on what you said about {rival}. You hardly have to finish the sentence."
      2: '"After what you told me?" says {target}. "With pleasure." You do not enjoy it as much as you expected.'

campaign:
  objective: "[get {target} to ]{deed@target}"
  evening: "Evening {number}: {title}"
  closed: "{Title}: {verdict}"
  won: won
  lost: lost
  open: "Still open: {loose|space}"
  week: "A week goes by"
  heard: "{events|space}"
  did: "[{Doer} {done}||{Doer} {deed@doer|did}]."
  outset: '[What drives you: "{drive}". ][You can count on {others} and {last}. ||You can count on {last}. ][{loose|space}]'
  meanwhile:
    threat: "You could not be in two places, and {doer} did not wait."
    debt: "{Friend} waited up for you, and in the morning sent round for what was owed."
    cover: "While you were busy elsewhere, {friend} put the question to {target}, who had no idea what to say."
  called off: "It takes one short call. {Doer} had hoped that you would want it for something smaller, and will not now {threat}."
  answers for: "You cannot very well call on {side} for a favor, so {who} takes on the debt."
  next: "Evening {number}: which will it be?"
  first: Or first
  drive: "See {cause} come out on top"
  grudge: "{Foe} has not finished with {me}."
  successor: "With {old} out of the way you had hoped for some peace. But {foe} has taken up the quarrel."
  slipped out: "There was a day or two when it seemed that the town had dealt with {foe} for you. But {foe} knows people, and is back in the usual chair."
  adversary:
    1: "It is a small town, and {foe} has decided that it would be improved by your leaving it."
    2: "Most people here can take you or leave you. {Foe} has given it more thought, and has begun keeping notes."
    3: "You have one real enemy, which is {foe}, who is thorough and in no hurry."
  quiet:
    1: Whatever the town is up to, nobody tells you.
    2: It rains, and people stay in and think about each other.
    3: Nothing happens that anyone will admit to.
  bailed:
    captive: "You spend it behind a locked door. [{Friend} gets you out in the end, and does not say what it took.||It takes most of what you have to get out.]"
    away: "You spend it on the road. [{Friend} brings you back under a load of turnips.||It takes most of what you have to get back.]"

open:
  owing: "You owe [{others} and ]{last}."
  owed: "[{Others} and {last}||{Last}] [owe{others?}||owes] you."
  promise: "You promised {friend} to {deed}[, and it is due{is_due?}]."
  lie: "{Dupe} believes that {claim}, because you said so."
  foes: "[{Others} and {last}||{Last}] [are{others?}||is] against you."
  captive: "{Friend} is held[ by {keeper}]."

turned on:
  favor: 'the favor that {debtor} owed you[ from "{since}"]'
  lie: "the lie that you had told {dupe}"
told.turned on: "What turned it was {causes|and}."
told.nearing: "Doors are closing as people take sides. It will come to a head with {foe} before long, and you will want three people behind you. A favor that you keep until then is one of them."
told.level: "You are now level {level}, which is worth one training."
menu:
  evening: ["{Objective}", "{why}[; it will not wait{is_due?}]"]
  call off: ["Call in what {doer} owes you", "stops the plan to {threat}[; it will not wait{is_due?}]"]
  go home: [Give up for tonight, the evening is lost]
  slander: ["Say that {claim}", "to be believed; a lie to build on"]
  build a name: ["Train: build a name", "+1 reputation"]
  act a part: ["Train: work on your act", harder to see through]
  stand by: ["Stand by {about} from now on", a new Intimacy]
  oppose: ["Set yourself against {about}", "a new Intimacy; to meet and hold back costs Willpower"]
  let go: ["Stop caring about {about}", one Intimacy fewer]
  hunt: ["Live to bring down {foe}", "a new Motivation; {cost} Willpower and a roll"]
  repay: ["Pay {friend} back", "costs 1 of your {left} wealth"]

epilogue:
  evening: "{number}. {Title}: {aim}. {Played.ending}[, by {played.turned_on|and}]."
  tally: 'Of {count#evening}, you won [none{is_none?}||every one{is_all?}||{won}].[ You said "{drive}", and it is nearer than it was.{is_nearer?}|| You said "{drive}", and that is still to do.]'
  clean:
    name: A Town You Can Live In
    text: "[{Foe} is still to be seen about, and is asked to move along like anybody else.{is_free?}||{Foe's} name comes up less and less.] You can walk down any street here, and there is hardly a door that you have to hurry past."
  dear:
    name: What It Took
    text: "You have beaten {foe}. People tell you so, and you agree. Some nights you go through what it took, name by name, and wonder which of you the town was better off without."
  standing:
    name: Still Here
    text: "{Foe} has had the last word, and it was a heavy one. But you did some things first that cannot be undone, and there are people who know it. You have not unpacked, and you have not left."
  beaten:
    name: Their Town
    text: "It is {foe's} town, and perhaps it always was. In a year you will be a story that is told to newcomers, about what comes of making a fuss."
  unfinished:
    name: Unfinished Business
    text: "You leave it there, for now.[ {Foe} has not.]"
  person: '{Name}, in {count#evening}.[ You came through in "{kept}".][ You could not help in "{failed}".] {Stand}'
  stand:
    debtor: Still owes you, and brings it up before you can.
    creditor: Has not forgotten what you owe.
    dupe: Goes on repeating what you said, and it is still not true.
    enemy: Crosses the street.
    friend: Keeps a chair for you.
    grateful: Tells the story often, and you are taller in it.
    moved: 'Has never quite understood how you did it, in "{moved}".'
    known: Nods, when you pass.
    gone: Is not there to hear how it came out.
  loss:
    dead: "{Friend} is dead."
    away: "{Friend} has gone from the town."
    dissolved: "There is nothing left of {friend}."
