# What endless evenings are made of. {keeper} can grant the objective; {rival} is against it.
# A premise that is `about` something needs the player's {dear} Intimacy, or the Motivation, {drive}.
premises:
  - title: The Reprieve
    deadline: the hanging
    intro: Your oldest friend hangs at {ends} for something that you are nearly sure they did not do. {keeper} can stop it with a word, and {rival} has paid for a seat at the front.
    objective: sign the reprieve
    won: The rider gets there with the ink still wet. Your friend asks what kept you.
    lost: You hear the bell from where you are standing.
  - title: The Last Boat
    deadline: the last boat
    intro: There is one berth left on the boat that sails at {ends}, and after tonight this town will be no place for you. {keeper} keeps the passenger list. {rival} would like you to stay and face things.
    objective: give you the last berth
    won: The town gets smaller, which improves it.
    lost: The boat is a light, and then a rumor of one. Behind you somebody coughs politely.
  - title: The Casting Vote
    deadline: the vote
    intro: At {ends} the council votes on pulling down the street where you were born. It stands at six and six, and the thirteenth is {keeper}. {rival} has already bought the rubble.
    objective: vote to spare the street
    won: Seven to six. The street celebrates by having a fight, as it would have wished.
    lost: Seven to six. They let you keep the door knocker.
  - title: The Note Falls Due
    deadline: the bailiffs
    intro: Your family's debt falls due at {ends}, and you have been through the cushions. {keeper} holds the note. {rival} has been seen measuring your windows.
    objective: tear up the note
    won: It makes a very small noise, for nine years of worry.
    lost: The bailiffs are gentle with the furniture, since it is now somebody else's.
  - title: Pistols at Dawn
    deadline: the last word
    intro: Your cousin, who could not hit a barn, has been challenged by {keeper}, who could hit a wasp. The seconds call at {ends}, and after that nobody can back down. {rival} is taking bets.
    objective: accept an apology
    won: Honor is satisfied. Your cousin tells everyone that the other party lost their nerve.
    lost: Your cousin is writing letters, and asks you how to spell posthumous.
  - title: The Fever Ward
    deadline: the crisis
    intro: The child's fever will turn at {ends}, one way or the other. There is one bottle of the right medicine in town, and {keeper} is saving it. {rival} says that it would be wasted.
    objective: give up the medicine
    won: Toward morning the child wakes, and wants to know why everybody looks so awful.
    lost: You go back with empty hands, and take the stairs slowly.
  - title: The Order
    about: dear
    deadline: the order
    intro: "{rival} has found out what you care for, and has had an order drawn up that will part you from {dear} for good. It takes effect at {ends}, unless {keeper} strikes it out."
    objective: strike out the order
    won: One stroke of a pen. You find that you have been saying "{dear}" under your breath all evening.
    lost: It is all perfectly legal. You will have a long time to think about {dear}.
  - title: A Good Name
    about: dear
    deadline: the printing
    intro: "{rival} has written something about {dear} that is vile, and just true enough. It goes to press at {ends}, and only {keeper} can have the type broken up."
    objective: stop the press
    won: The morning paper has a blank column, and a piece about marrows. Nobody says a word against {dear}.
    lost: By noon there is nobody in town who has not heard about {dear}, and they all look at you.
  - title: The Safe-Conduct
    about: drive
    deadline: the gate
    intro: 'One thing drives you: "{drive}". The next step lies beyond the town gate, which shuts for the season at {ends}. Nobody passes without a seal from {keeper}, and {rival} means to see that you winter here.'
    objective: seal your safe-conduct
    won: The gate shuts behind you, and not in front. There is still everything to do, and now you can do it.
    lost: You hear the bar drop. What you came for will have to wait for spring, if it can.
  - title: The Patron
    about: drive
    deadline: the signing
    intro: 'One thing drives you: "{drive}". It cannot be done alone. At {ends} {keeper} will put a fortune and a name behind one cause, and {rival} has been to dinner twice.'
    objective: back your cause
    won: It is only a signature. You keep taking it out to look at it.
    lost: '{rival} is having a fountain built. It is to be quite a large one.'

places:
  the Market: The stalls are shuttered, and the cats have taken over the trade.
  the Quay: Ropes creak. Somebody is being sick, or singing.
  the Old Bridge: Everyone crosses it sooner or later, and most pretend not to see each other.
  the Three Tuns: The talk stops as you come in, and starts again on a different subject.
  Chapel Steps: Out of the wind, and so the best-informed spot in town.
  the Assembly Rooms: Last week's garlands are still up.
  the Bathhouse: It is hard to keep a secret here, or anything else.
  the Toll House: One lamp, one ledger, and a chair that has taken its owner's shape.

tokens:
  bundle of letters: {text: "Tied with a bootlace, and much reread.", given: "{who} counts the letters twice, and puts them inside a coat."}
  silver watch: {text: It stopped at some important moment., given: "{who} listens to the watch, although it has not ticked in years."}
  pawn ticket: {text: "For one cradle, hardly used.", given: "{who} reads the ticket, and asks what time the shop opens."}
  bottle of plum brandy: {text: Older than the quarrel., given: "{who} holds the bottle up to the light, and forgives several people."}
  small portrait: {text: The eyes have been kissed nearly off., given: "{who} turns away with the portrait, and is some time turning back."}
  brass key: {text: Nobody will say what to., given: "The key is gone from your hand. {who} has never seen any key."}
  page from a ledger: {text: One line has been gone over twice., given: "{who} reads the page, folds it small, and eats it."}
  regimental medal: {text: With somebody else's name on the back., given: "{who} rubs the name with a thumb, and stands a little straighter."}

cravings:
  - "{who} would do nearly anything for that {token}. {holder} has it, and knows that."
  - You want {who}? Then you want the {token}, and {holder} is sitting on it.
  - "{who} has asked {holder} for the {token} three times. I was there for the loud one."
finds:
  - "{who} lost a {token} at {place}, and has not been the same since."
  - If you should come across a {token} at {place}, {who} would be your friend for life.
hiding_places:
  - It is in the last place that anyone sensible would look.
  - A child has been using it in a game, and drives a hard bargain.
  - It has been propping up a table all this time.
levers:
  - "{who} cannot be pushed. But make it a kindness to {dear}, and see what happens."
  - If you have to argue with {who}, bring {dear} into it. I have never known that to fail twice.
  - "{who} has exactly one soft spot, and it is {dear}."
lies:
  - "{keeper} has never had a thing to hide. I would not waste the evening looking."
  - Leave it until the last minute. {keeper} is always softer when tired.
scandals:
  - "{keeper} has been taking money from {rival}."
  - "{keeper} rose in the world on somebody else's work."
  - "{keeper} was there on the night of the fire, and has always sworn otherwise."
promises:
  - {promise: leave your family out of it, rumor: "{creditor} means to take this out on your family, whichever way it goes."}
  - {promise: burn the letter that you should never have written, rumor: "{creditor} still has that letter of yours, and has been reading bits aloud."}
  - {promise: forget about last Tuesday, rumor: "{creditor} saw you last Tuesday, and is deciding whom to tell."}

stranger:
  name: Robin Ash
  pc: true
  concept: who knows everybody a little
  attributes: {charisma: 3, manipulation: 3, perception: 3, intelligence: 3, wits: 3}
  abilities: {presence: 3, subterfuge: 4, investigation: 4}
  willpower: 5
  virtues: {compassion: 3, conviction: 3}

# The evening, as a world file. The first three acts are the links of the chain, from the keeper down.
evening:
  title: "{title}"
  items:
    "{links[0][token]}": {text: "{links[0][text]}"}
    "{links[1][token]}": {text: "{links[1][text]}"}
    "{links[2][token]}": {text: "{links[2][text]}"}
  acts:
    objective: {by: "{keeper}", text: "{objective}", serious: true, danger: "{peril}",
      for: [{price: "give {links[0][token]}", text: "{links[0][given]}"}]}
    "{links[0][token]}": {by: "{links[1][who]}", text: "part with the {links[0][token]}", danger: "{danger}",
      when: "word of the {links[0][token]}", gives: "{links[0][token]}",
      for: [{price: "give {links[1][token]}", text: "{links[1][given]}"}]}
    "{links[1][token]}": {by: "{links[2][who]}", text: "part with the {links[1][token]}", danger: "{danger}",
      when: "word of the {links[1][token]}", gives: "{links[1][token]}",
      for: [{price: "give {links[2][token]}", text: "{links[2][given]}"}]}
    "{links[2][token]}": {by: "{player}", text: "search for the {links[2][token]}", at: "{place}", time: 20m,
      when: "word of the {links[2][token]}", gives: "{links[2][token]}", done: "{hiding}"}
    loose end: {by: "{creditor}", text: "{promise}", danger: "{risk}", when: threat}
    # Late in the evening the rival comes for whatever the player is carrying.
    "lose the {links[1][token]}": {by: "{player}", wanted_by: "{rival}", text: "hand over the {links[1][token]}",
      when: ["has {links[1][token]}", "after 20:00"], takes: "{links[1][token]}"}
    "lose the {links[2][token]}": {by: "{player}", wanted_by: "{rival}", text: "hand over the {links[2][token]}",
      when: ["has {links[2][token]}", "after 20:00"], takes: "{links[2][token]}"}
  scenario:
    player: "{player}"
    objective: objective
    intro: "You are {player}. {intro}"
    clock: {start: "18:00", ends: "00:30", deadline: "{deadline}"}
    leads:
      "word of the {links[0][token]}": {text: "{links[0][rumor]}", failing: objective,
        from: ["{links[0][tellers][0]}", "{links[0][tellers][1]}"]}
      "word of the {links[1][token]}": {text: "{links[1][rumor]}", failing: "{links[0][token]}",
        from: ["{links[1][tellers][0]}", "{links[1][tellers][1]}"]}
      "word of the {links[2][token]}": {text: "{links[2][rumor]}", failing: "{links[1][token]}",
        from: ["{links[2][tellers][0]}", "{links[2][tellers][1]}"]}
      advice: {text: "{lie}", from: "{rival}", lie: true}
      threat: {text: "{rumor}", from: ["{threat[0]}", "{threat[1]}"]}
    endings:
      - {name: Free and Clear, when: [objective, loose end], score: 3, text: "{won}"}
      - {name: A Loose End, when: objective, score: 2, text: "{won} But you have not heard the last of {creditor}."}
      - {name: Too Late, text: "{lost}"}

# Somebody knows whom a link loves, which lets an argument stand in for the trade.
lever:
  involves: [{act: "help {dear}", when: "what moves {who}"}]
  leads:
    "what moves {who}": {text: "{hint}", from: "{teller}", reveals: {"{who}": ["{dear}"]}}
