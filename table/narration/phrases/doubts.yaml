# What holds someone back in a campaign's evening. `about` is whom the doubt concerns.
doubt:
  trust:
    deed: hear {about} out
    name: does not trust you
    raised:
      1: '"Before we come to what you want," says {who}, "tell me why I should believe a word of it."'
      2: "{Who} has been made a fool of before, by someone who began just as you are beginning."
      3: "{Who} listens to your first sentence, and spends the second wondering who put you up to it."
    eased:
      1: "{Who} moves a hat off the other chair."
      2: '"Say that I believe you," says {who}. It is the first thing tonight that has not been a no.'
      3: "{Who} stops listening for the catch, and starts listening."
  fear:
    deed: risk crossing {about}
    name: "is afraid of {about}"
    raised:
      1: '"And when {about} hears of it?" says {who}. "You will be at home in bed. I shall be here."'
      2: "{Who} looks at the door before answering. It is {about} who might come through it."
      3: "{Who} knew someone who once disobliged {about}, and tells you where that person lives now."
    eased:
      1: '"{About} cannot be everywhere," says {who}, trying how it sounds.'
      2: "{Who} has been afraid of {about} for a long time, and has just noticed how tiring it is."
      3: "{Who} shifts round, to sit facing you and not the door."
  duty:
    deed: leave {about} out of it
    name: "must answer to {about}"
    raised:
      1: '"It is not up to me," says {who}. "There is {about} to think of."'
      2: "{Who} would have to explain it to {about}, and is already hearing how that would go."
      3: "{Who} says we, and means {about}. You will get nowhere until it is I."
    eased:
      1: "{Who} supposes that {about} need not be told everything."
      2: '"Speaking only for myself," says {who}, and seems surprised that it can be done.'
      3: "{Who} finds that, strictly read, there is no rule against it."
  gain:
    deed: call it a fair bargain
    name: sees nothing to gain
    raised:
      1: '"I follow what you get out of it," says {who}. "I must have missed the other part."'
      2: "{Who} agrees that it is right, and fair, and overdue, and waits for you to come to the point."
      3: "{Who} has done people favors before, and can tell you to the penny what they fetched."
    eased:
      1: "{Who} does a sum, and does it again, and it comes out the same."
      2: "{Who} allows that there might be something in it after all."
      3: "It has become business, and {who} is much more comfortable."
  pride:
    deed: climb down
    name: will not be seen to give way
    raised:
      1: "{Who} has said no already, in front of people. Push, and it will only be said louder."
      2: '"I have made my position clear," says {who}, who would plainly like a way out of it.'
      3: "{Who} never goes back on a decision, and is rather known for it."
    eased:
      1: "It turns out that {who} has thought so all along."
      2: '"I never actually said never," says {who}. You are careful to agree.'
      3: "{Who} begins explaining your own idea to you. You are struck by it."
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
