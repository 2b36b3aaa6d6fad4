# What holds someone back in a campaign's evening. `about` is whom the doubt concerns.
doubt:
  trust:
    deed: hear {about} out
    name: does not trust you
    raised:
      1: '"Before we come to what you want," says {who}, "tell me why I should believe a word of it."'
      2: "{Who} has been made a fool of before, by someone who began just as you are beginning."
      3: "{Who} listens to your first sentence, and spends the second wondering who put you up to it."
      4: "{Who} asks who your people are, and does not seem to have heard of them."
      5: '"You have an honest face," says {who}. "So had the last one."'
    eased:
      1: "{Who} moves a hat off the other chair."
      2: '"Say that I believe you," says {who}. It is the first thing tonight that has not been a no.'
      3: "{Who} stops listening for the catch, and starts listening."
      4: "{Who} sends for a second glass."
      5: "{Who} tells you something small and true, to see what you will do with it."
  fear:
    deed: risk crossing {about}
    name: "is afraid of {about}"
    raised:
      1: '"And when {about} hears of it?" says {who}. "You will be at home in bed. I shall be here."'
      2: "{Who} looks at the door before answering. It is {about} who might come through it."
      3: "{Who} knew someone who once disobliged {about}, and tells you where that person lives now."
      4: "{Who} will not say the name aloud, and writes it on the table with a wet finger: {about}."
      5: '"I have windows," says {who}, "and {about} knows where they are."'
    eased:
      1: '"{About} cannot be everywhere," says {who}, trying how it sounds.'
      2: "{Who} has been afraid of {about} for a long time, and has just noticed how tiring it is."
      3: "{Who} shifts round, to sit facing you and not the door."
      4: "{Who} says something rude about {about}, quite softly, and nothing happens."
      5: "{Who} supposes that one can only be ruined once."
  duty:
    deed: leave {about} out of it
    name: "must answer to {about}"
    raised:
      1: '"It is not up to me," says {who}. "There is {about} to think of."'
      2: "{Who} would have to explain it to {about}, and is already hearing how that would go."
      3: "{Who} says we, and means {about}. You will get nowhere until it is I."
      4: "{Who} took an oath to {about} once, and is the only one who remembers the words."
      5: '"Put it in writing," says {who}, "and I shall lay it before {about}. In the spring, probably."'
    eased:
      1: "{Who} supposes that {about} need not be told everything."
      2: '"Speaking only for myself," says {who}, and seems surprised that it can be done.'
      3: "{Who} finds that, strictly read, there is no rule against it."
      4: "{Who} recalls being passed over by {about}, and the date."
      5: "It occurs to {who} that it is after hours."
  gain:
    deed: call it a fair bargain
    name: sees nothing to gain
    raised:
      1: '"I follow what you get out of it," says {who}. "I must have missed the other part."'
      2: "{Who} agrees that it is right, and fair, and overdue, and waits for you to come to the point."
      3: "{Who} has done people favors before, and can tell you to the penny what they fetched."
      4: "{Who} turns your proposal over, and looks underneath for the money."
      5: '"And then what do I have," says {who}, "that I had not at breakfast?"'
    eased:
      1: "{Who} does a sum, and does it again, and it comes out the same."
      2: "{Who} allows that there might be something in it after all."
      3: "It has become business, and {who} is much more comfortable."
      4: "{Who} has begun spending it already. You can see the lips move."
      5: '"Put like that," says {who}, "it would be a waste not to."'
  pride:
    deed: climb down
    name: will not be seen to give way
    raised:
      1: "{Who} has said no already, in front of people. Push, and it will only be said louder."
      2: '"I have made my position clear," says {who}, who would plainly like a way out of it.'
      3: "{Who} never goes back on a decision, and is rather known for it."
      4: "{Who} might have done it unasked. Being asked has spoiled it."
      5: '"People would say that I had been got at," says {who}, and looks to see who is listening.'
    eased:
      1: "It turns out that {who} has thought so all along."
      2: '"I never actually said never," says {who}. You are careful to agree.'
      3: "{Who} begins explaining your own idea to you. You are struck by it."
      4: "{Who} is prepared to be generous, so long as it is called that."
      5: "You agree between you that the facts have changed, and {who} has not."
  past:
    deed: "take {about} on trust"
    name: wonders what you are hiding
    raised:
      1: '"Is there anything about you that I should hear first?" says {who}.[ You think of it at once: "{secret}".] You say no, a little too soon.'
      2: '{Who} has a feeling of having heard your name somewhere, and is trying to think where.[ You could say: "{secret}". You talk about the weather.]'
      3: '{Who} will not be tied to anyone with a past, and asks after yours.[ It would go in one line: "{secret}".] You give the long version.'
    eased:
      1: "{Who} supposes that everybody has something. You breathe out, by installments."
      2: "{Who} decides that it must have been somebody else. You let it be somebody else."
      3: '"I shall not ask, then," says {who}. It is not the same as not wondering, but it will do.'
  nerve:
    deed: count on your nerve
    name: doubts your nerve
    raised:
      1: '"And if it turns nasty?" says {who}. "Is there nothing that you would run from?" You think of {about}, and it shows.'
      2: "{Who} has been left holding things before, and asks what frightens you. You had gone nearly all day without thinking of {about}."
      3: "Somebody at the next table is talking about {about}. You lose the end of your sentence, and {who} notices."
    eased:
      1: "{Who} looks at your hands, which have the decency to keep still."
      2: '"Frightened, and here anyway," says {who}. "I have worked with worse."'
      3: "{Who} concludes that you will not run, or not first."
  forced:
    eased:
      1: "{Who} lets the point go, and does not pretend to be convinced."
      2: "{Who} has one objection fewer, and one grievance more."
      3: '"Have it your way," says {who}, looking at the wall.'
  none:
    raised:
      1: "{Who} has run out of reasons, which is not the same as saying yes. Now you can ask."
      2: "That leaves the thing itself. {Who} waits to see if you will really say it."
      3: "There is nothing in the way now but the asking."
  remark: "Before you can ask: {who} {doubts|and}. [The first{is_first?}||That] is proof against {ways|and}."
  worn: "{Way} will not work again for {minutes} minutes."
  way:
    sway: charm
    debate: argument
    duel: force
    request: plain asking
    bribe: a bribe
    promise: a promise
    threat: a threat
    claim: a story
told:
  doubts again: "What you had won from {who} by it is lost."
  forgiven: "You say that you were wrong, and do not add anything. {Who} lets you stand there for a while, and then says that it will be remembered as a favor owed."
unforgiven: "{Who} [will not take your word for anything{is_liar?}||will hear no fair words from you][ again tonight, having forgiven you once{is_final?}|| until you make amends]."
menu:
  amends: [Make amends, you will owe a favor]
  treat: [Stand a drink, may loosen a tongue]
