# Each topic's question, and each move's label and hint. They are said to `who`, about `other`.
choice.approach: "You would have {other} {deed@other}."
choice.approach.sway: [Talk them round, "Sway: friendly, but Willpower can refuse it"]
choice.approach.debate: [Argue the case, "debate: they give in, or bear Hesitation"]
choice.approach.duel: [Force the issue, "duel: the loser has no say"]
choice.approach.read: Study them first
choice.approach.wait: Leave it

choice.pair: "{purpose}"
choice.pair.use: ["{pair}", "{pool}"]
choice.switch: "{purpose}"
choice.switch.use: ["{pair}", "{pool}"]
pair for:
  sway: How?
  debate: How will you argue?
  attack: How will you attack?
  answer: How will you answer?
  reading: What do you watch for?
choice.effort: "You have {pool} {purpose}. Spend Willpower?"
choice.effort.save: Just roll
choice.effort.channel: ["Channel {virtue|title}", "+{dice} dice for 1 Willpower[; or name another Virtue, such as {second|title}]"]
choice.effort.buy: [Will it, +1 success for 1 Willpower]

choice.sway: "You hold {casual} Casual and {intimate} Intimate Sway over {other}."
choice.sway.ask: "Ask {other} to {deed@other}"
choice.sway.linger: [Take your time, "{minutes|duration}; {chance|percent} as far as you know"]
choice.sway.chat: [Talk a while, "{minutes|duration}; {chance|percent} as far as you know"]
choice.sway.hurry: [Be quick, "{minutes|duration}; {chance|percent} as far as you know"]
choice.sway.decoy: ["First ask them to {deed@other}", to wear them down]
choice.sway.leave: Let it go
choice.demand: "{Other} would have you {deed@who}."
choice.demand.comply: [Go along with it, "[costs {cost} Willpower]"]
choice.demand.refuse: [Refuse, "costs {refusal} Willpower"]

choice.debate: "[You speak to {other} against the petition.{is_against?}||You ask for a vote to {goal}.{is_vote?}||You would have {other} {goal@other}.||Stay?]"
choice.debate.argue: ["[Argue it plainly{goal?}||Hear them out]", "[{odds} {defense}, as it wears thin{argue_wear?}||{odds} {defense}{goal?}||{odds} 0{goal?}]"]
choice.debate.frame: ["Appeal to {frame}", "{odds} [{framed}||0][, as it wears thin{frame_wear?}]"]
choice.debate.guess: [Guess at what moves them, a wrong guess gives offense]
choice.debate.insinuate: [Be subtle, "they add Wits, but may never notice[; it is wearing thin{insinuate_wear?}]"]
choice.debate.read: [Study them, takes the turn]
choice.debate.strive: [Put Willpower into it, "then say how you argue"]
choice.debate.leave: [Break off, any Obligations then turn to Hesitation]
debate odds: "{dice} dice[, at difficulty {difficulty},] against about"
choice.frame: What might move them?
choice.frame.on: "Appeal to {frame}"
choice.virtue: "With no Paradigm, your {virtue|title} counts as 0. Pay to count it?"
choice.virtue.pay: [Pay, "{dots} dice for 1 Willpower"]
choice.virtue.save: Do not
choice.obligations: "[{Other} would have you||You find yourself wanting to] {goal@who}: {obligations#Obligation}."
choice.obligations.refuse: [Refuse, "risks Hesitation: {obligations|hesitation}"]
choice.obligations.capitulate: [Capitulate, "[costs {cost} Willpower]"]
choice.cash: "You hold {obligations#Obligation} over {other}."
choice.cash.press: Let them build
choice.cash.cash: [Cash them now, "{obligations|hesitation}"]
choice.task: "You have accepted a Task from {other}: to {deed@who}."
choice.task.do: Do it now
choice.task.later: Put it off
choice.task.abandon: [Abandon it, "costs {cost} Willpower"]

choice.equipment: Use what you have?
choice.equipment.invoke: "Call attention to it: {items}"
choice.equipment.bare: Do without
choice.plan: "[{Other} has declared {actions|then}.||You declare first.] Your plan?"
choice.plan.attack: [Attack, "all your dice, and no answer to theirs"]
choice.plan.attack+defend: [Attack and defend, "2 dice fewer to attack, 3 fewer to answer"]
choice.plan.attack+attack: [Attack twice, "2 dice fewer on the first, 3 on the second"]
choice.plan.prepare: [Prepare, more dice for your next attack]
choice.plan.reject: [Reject, "answer every attack, and make none"]
choice.plan.ambush: [Ambush, use up a secret or a private Failing; it cannot be answered]
choice.plan.ambush.needs: a secret or private Failing of theirs that is not used up
choice.ambush: What do you spring on {other}?
choice.ambush.with: "{Dirt}"
choice.plan.burn: [Burn Bridges, "+5 dice, and a hit wins; ruins the relationship; costs 1 Dominance and [a permanent dot of{is_close?}||1] Willpower"]
choice.plan.burn.needs: a known secret, Intimacy or Failing of theirs, 2 Dominance, 1 Willpower and an unburned bridge
choice.plan.concede: [Concede, "lose the goal, but not be Defeated"]
choice.mega: "You attack at difficulty {difficulty}. Trade Mega dots to lower it?"
choice.mega.trade: ["Trade [{dots}||none]", "{chance|percent} as far as you know"]
choice.crushing: "{Other} is Defeated. Was it crushing?"
choice.crushing.plain: A plain defeat
choice.crushing.crushing: A crushing one

choice.temptation: "{Trait}, and here is the chance."
choice.temptation.resist: [Let it pass, "[costs {cost} Willpower]"]
choice.temptation.indulge: "{Act}"

choice.insight: "You have {successes#success/successes} to spend on {other}."
choice.insight.strongest: [What matters most to them, "{cost}"]
choice.insight.trait: ["An Intimacy or Failing of {which|title}", "{cost}"]
choice.insight.motivation: [Their Motivation, "{cost}"]
choice.insight.secret: [A secret, "{cost}"]
choice.insight.subtle: [Whom they are working on, "{cost}"]
choice.insight.truth: ['Is it true? "{which}"', "{cost}"]
choice.insight.nature: [Their Nature, "{cost}"]
choice.insight.favored: [A Favored Ability, "{cost}"]
choice.insight.virtue: ["Their {which|title}", "{cost}"]
choice.insight.rating: [Their Wits (or name another rating), "{cost}"]
choice.insight.done: Nothing more
