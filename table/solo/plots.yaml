# What endless evenings are made of. {keeper} can grant the objective; {rival} is against it.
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
    deadline: the seconds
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
  bundle of letters: Tied with a bootlace, and much reread.
  silver watch: It stopped at some important moment.
  pawn ticket: For one cradle, hardly used.
  bottle of plum brandy: Older than the quarrel.
  small portrait: The eyes have been kissed nearly off.
  brass key: Nobody will say what to.
  page from a ledger: One line has been gone over twice.
  regimental medal: With somebody else's name on the back.

cravings:
  - "{wanter} would do nearly anything for that {token}. {holder} has it, and knows that."
  - You want {wanter}? Then you want the {token}, and {holder} is sitting on it.
  - "{wanter} has asked {holder} for the {token} three times. I was there for the loud one."
finds:
  - "{wanter} lost a {token} at {place}, and has not been the same since."
  - If you should come across a {token} at {place}, {wanter} would be your friend for life.
lies:
  - "{keeper} has never had a thing to hide. I would not waste the evening looking."
  - Leave it until the last minute. {keeper} is always softer when tired.
scandals:
  - "{keeper} has been taking money from {rival}."
  - "{keeper} got where they are on somebody else's work."
  - "{keeper} was there on the night of the fire, and has always sworn otherwise."
promises:
  - {text: leave your family out of it, rumor: "{who} means to take this out on your family, whichever way it goes."}
  - {text: burn the letter that you should never have written, rumor: "{who} still has that letter of yours, and has been reading bits aloud."}
  - {text: forget what they saw you do, rumor: "{who} saw you last Tuesday, and is deciding whom to tell."}
