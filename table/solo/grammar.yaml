# The words of typed sentences. Each list is phrases with commas between; `_` is a person or a pronoun.

# A sentence is the kind of move whose longest phrase it begins with.
verbs:
  go: >-
    go, goto, walk, head, run, hurry, travel, move, return, back, off, climb, fly, drive, ride, stroll, enter, wander, make for, leave for,
    set off, make my way, to, over to, get to, get back, i am off, i am going, i am heading, going, heading, proceed, sneak, dash, rush,
    pop, nip, swing by, stop by, take me, check out, make our way, set out, depart for
  talk: >-
    talk to, talk with, talk, speak to, speak with, turn to, visit, see, find, meet, approach, greet, look for, seek out, seek, call on,
    drop in on, drop by, have a word with, say hi to, say hello to, say hello, go see, go and see, go to see, go find, go and find, go talk
    to, go and talk to, go visit, track down, join, go in to see, go over to, walk up to, speak, chat to, catch, corner, address _, hello,
    hi, pay _ a visit, look in on, switch to _, try _, where is, go looking for, turn my attention to, pay a call on, pay a visit to, knock
    on, search for
  gossip: >-
    gossip, chat, chat with, make small talk, small talk, make conversation, any news, any gossip, any rumors, any rumours, news, rumors,
    what is the news, what is new, what is going on, what is happening, what is up, heard anything, have you heard anything, what have you
    heard, what do you know, ask for news, ask _ for news, ask around, catch up, ask _ what _ knows, ask _ what _ has heard, ask _ what is
    going on, question, interview, sound out, sound _ out, pump, anything new, anything interesting, what is the word, what is the latest,
    fish for, gather, shoot the breeze, tell me everything, tell me what you know, get _ talking
  about: >-
    ask about, ask _ about, ask after, enquire about, enquire after, inquire about, question _ about, tell me about, who is, what about,
    what do you know about, what does _ know about, do you know, does _ know anything about, what can you tell me about, what do you think
    of, what do you think about, what does _ think of, what does _ think about, what do you make of, ask what _ thinks, ask _ what _ thinks,
    ask what _ knows about, ask _ what _ knows about, how do you feel about, what is the deal with, what is the story with, anything i
    should know about, anything on, bring up, mention, talk about, talk to _ about, chat about, pump _ for, find out about, learn about, ask
    _ how, how do i win, how can i win, how do i get round, how do i get through to, ask _ re, ask re, ask _ regarding, ask regarding, ask _
    who, ask who, info on, information on, thoughts on, grill _ about, quiz _ about, press _ about, discuss, enquire, inquire, what can you
    tell me of, tell me of
  listen: >-
    what do you want, what do you need, what can i do for you, ask _ what _ wants, ask what _ wants, ask what _ needs, ask _ what _ needs,
    what does _ want, hear _ out, listen, how can i help, offer to help, offer my help
  watch: >-
    watch, observe, study, read, examine, scrutinize, look at, look _ over, size up, size _ up, keep an eye on, get a read on, is _ lying,
    is _ telling the truth, tell if, see if _ is lying, sense motive, eye, assess, inspect, scan, gauge, suss _ out, suss out, check _ out,
    insight, look closely at, take a good look at, take a look at, figure _ out, feel _ out
  check: >-
    check, verify, confirm, corroborate, double check, cross check, fact check, ask _ if, ask _ whether, is it true, run _ story, test,
    validate
  wait: >-
    wait, kill time, kill some time, pass the time, pass time, hang around, hang about, loiter, do nothing, bide my time, sit tight, idle,
    sit, rest, stall, linger, hang out, let time pass, let some time pass, skip time, stay put, twiddle my thumbs
  prepare: >-
    prepare, rehearse, get ready, take a minute, take a moment, steel myself, practice, gather my thoughts, collect myself, psych myself up,
    step out, step outside, compose myself
  expose: >-
    expose, tell everyone, tell everybody, reveal, make public, go public, denounce, unmask, out _, publish, tell the world, tell the whole
    town, announce
  become: >-
    become, change into, dress as, dress up as, put on, disguise myself as, turn into, transform into, suit up, switch to, change,
    transform, don, disguise, get changed, wear, be, time to be
  speak: >-
    address, give a speech, make a speech, speech, rally, harangue, preach, rouse, stir up, speak out, speak up, appeal to, speak to the
    crowd, orate, shout to, call out to
  do: rescue, save, get, fetch, have, take, grab, drink
  request: >-
    ask, request, beg, plead, implore, entreat, urge, call on _ to, get _ to, have _, tell _ to, i need, need, i want, want, can i have,
    could i have, may i have, can i get, can i see, may i see, could you, can you, will you, would you, give me, let me have, please, what
    would it take, what will it take, name your price, what is your price, ask _ what it would take, gimme, ask _ if _ would, ask _ if _
    will, ask _ if _ could, ask _ if _ can, ask _ whether _ would, ask _ whether _ will, ask _ whether _ could, ask _ whether _ can,
    hear his price, hear her price, show me, let me see, hand me, lend me, i would like, may i, can
    i, could i, how much, any chance, i ask, ask the price, put it to _, appeal for, petition, do you think you could, i was hoping, would
    you mind, be so kind, might i, might i have, enquire whether, inquire whether, have a look at, wonder if you
  persuade: >-
    persuade, convince, win _ over, win over, bring _ round, talk _ round, make the case, work on, get _ on side, bring _ around, talk _
    around, change _ mind
  sway: >-
    sway, charm, sweet talk, flatter, coax, cajole, wheedle, butter _ up, butter up, talk _ into, flirt, befriend, soften _ up, chat _ up,
    schmooze, seduce, woo, compliment, be nice, be friendly, turn on the charm, use my charm, take my time, talk it over, warm _ up
  debate: >-
    debate, argue, reason, dispute, make a case, make the case for, explain, make my case, state my case, plead her case, plead his case, plead my case, lay
    out, use logic, make an argument, make the argument, try logic
  appeal: do it for, do this for, appeal to his, appeal to her, appeal to their, appeal to your
  duel: >-
    duel, force, bully, demand, confront, browbeat, pressure, press, insist, order, make _, compel, lean on _, shout at, push _ to, push _
    into, stare _ down, strong arm, get tough, pull rank, yell at, put pressure on, put the screws on, twist _ arm, get in _ face, command,
    push _
  bribe: >-
    offer, bribe, pay, trade, give, hand, swap, slip, buy _ off, show, i will give, i will pay, i will trade, grease, buy, purchase,
    exchange, barter, tip, present, slide, donate, take this, take these, here is, here are, i can pay, pay for, pay _ off, you can have,
    press a few, press some, use, toss, flip, pass
  promise: >-
    promise, swear, vow, pledge, give _ my word, give my word, i will owe, owe, assure, i will owe _, you have my word, give _ my promise
  threaten: threaten, intimidate, scare, frighten, menace, blackmail, make a threat, warn _ that i will
  say: >-
    tell, say, claim, warn, inform, let slip, let _ know, suggest, hint, insinuate, mention that, point out, explain that, confide, spread
    the rumor, spread a rumor, whisper, imply, accuse, let it slip
  lie: >-
    lie, lie and say, lie and tell, pretend, bluff, make _ believe, make _ think, convince _ that, fib, tell _ a lie, lie to _ that, lie
    that, make up a story, trick _ into thinking, deceive, invent a story, make up, spin a tale
  amends: >-
    apologize, apologise, make amends, make it up to, make up with, make peace, patch things up, smooth things over, beg _ pardon, beg
    forgiveness, grovel, take it all back, eat humble pie, bury the hatchet, make nice, make it right
  collect: >-
    call in, cash in, collect, call it in, call my favor, call my favour, remind _ that _ owes, remind _ _ owes, remind _ what _ owes, remind
    _ of the favor, remind _ of the favour, remind _ of the debt, you owe me, tell _ _ owes me, tell _ that _ owes me, use my favor, use
    my favour, use the favor, use the favour
  task: keep my word, keep my promise, keep the promise, honor my promise, honour my promise, make good, do as i promised, do what i promised
  treat: stand _ a, treat _, drink with, toast, wine and dine, buy a round, get _ drunk
  sleep: give up, go home, go to bed, go to sleep, call it a night, call it a day, turn in, end the evening, end the night
  oracle: oracle, ask the oracle, i wonder whether, i wonder if, wonder whether, wonder if
  complication: >-
    complication, complicate, twist, plot twist, a complication, a twist, give me a complication, give me a twist, add a complication, add a
    twist, throw in, something goes wrong, something happens, what happens, surprise me, random event, shake things up, something
    unexpected, random encounter, make something happen, throw me a curveball

# Whole sentences that stand for a command of the terminal's.
pages:
  notes: >-
    my notes, show notes, show my notes, check my notes, what do i know, what do i know so far, what have i learned, objectives, inventory,
    what are my objectives, what is my objective, what am i doing, what should i do, what do i have, what am i carrying, notes, notebook, what i know,
    check notes, read my notes, open notes, my inventory, check inventory, inv, items, my items, goals, my goal, what is my goal, objective,
    quest, quests, clues, leads, recap, remind me, what now, what do i do, what do i do now, what was i doing, what was i supposed to be
    doing, what am i supposed to do, what am i supposed to be doing, how much time do i have, how much time do i have left, how much time is
    left, how long do i have, how long have i got, time left, time, what time is it, what have i got, what is in my bag, what is in my
    pockets, what clues do i have, what leads do i have, bag, pockets
  sheet: >-
    who am i, my sheet, show my sheet, stats, my stats, character sheet, sheet, my character, my character sheet, character, my skills,
    status
  undo: >-
    take that back, take it back, go back a move, oops, undo that, undo, undo it, undo my last move, undo last move, rewind, scratch that, i
    did not mean that
  look: where am i, look around, look, menu, options, who is here, what are my options
  why: why did he do that, why did she do that, why did they do that, why not, why did that fail, why did that not work
  help: what can i do, what can i type, how do i play, how does this work, commands, i am stuck

# Whole answers to a scene's question, under the keys of the choices that they may pick.
answers:
  accept comply keep do capitulate punish: >-
    yes, y, yeah, yep, ok, okay, sure, fine, all right, alright, very well, deal, it is a deal, done, agreed, agree, accept, do it, do so,
    of course, gladly, why not, go on
  accept: pay, pay it, pay up, take it, take the deal
  insist refuse decline back: >-
    no, n, nope, nah, no way, no deal, no thanks, no thank you, never, not a chance, certainly not, i will not, i will not do it, refuse,
    decline, forget it, never mind, cancel
  keep: keep my word, keep my promise, keep the promise, keep it, honor it, honour it
  renege abandon: break my word, break my promise, go back on it, go back on my word
  later insist: later, not now, not yet, another time, stall
  reject refuse: stand my ground, hold my ground, stand firm, hold firm, hold out, resist
  concede capitulate: give in, give up, give way, back down, yield, surrender
  leave: walk away, walk out, drop it, stop
  haggle: haggle, what is in it for me, name my price, it will cost you

# With no verb to begin it, a sentence may be told by one of these anywhere in it.
cues:
  amends: sorry, apology, apologies, apologize, apologise, forgive, forgiveness, amends, i was wrong, my fault
  treat: drink, drinks, beer, ale, wine, pint, round, whisky, whiskey, brandy, glass, dinner
  watch: >-
    lying, telling the truth, hiding something, body language, his face, her face, his reaction, her reaction, closely, vibe, vibes, mood
  check: story, alibi
  about: >-
    about, think of, thinks of, opinion, take on, view of, thoughts on, regarding, know, knows, dirt on, deal with, scoop on, word on, story
    on, lowdown on
  gossip: >-
    news, gossip, rumor, rumors, rumour, rumours, heard, info, information, going on, know anything, knows anything, he knows, she knows,
    juicy, scoop, lowdown, latest
  become: costume, mask, disguise, cape
  speak: speech

# A documented command, as against a sentence that begins with the same word.
commands: >-
  (goal|write|mingle|achieve|train|stunt)\b.*|(want|do) (help|harm|betray|confront|do|pass up) .*|demand (once|scene|session|story) .*|change
  (add|destroy|task) .*|pass \w+|do (?!i |you |we |they |the |nothing|it |this |that |me |us )[^?]*|speak (?!to |with |up\b|out\b).+ to .*|warn \w+( \w+)?|want|do|demand|change|pass|speak|warn|say|lie

words:
  # Passed over at the start of a sentence.
  preamble: >-
    i, ok, okay, so, um, uh, well, now, then, right, hey, maybe, just, first, next, and, let us, lets, let me, i will, i would like to, i
    want to, i need to, want to, wanna, try to, try and, attempt to, i am going to, time to, i think, i guess, quietly, gently, carefully,
    politely, quickly, oh, ah, hmm, alright, all right, fine, yeah, yes, sure, oops, actually, but, please, lol, can i, i shall, i should, i
    am gonna, gonna, i decide to, i try to, i would, going to, i will try to, how about i, how about, why not, guess, i had better, go ahead
    and, my character, we, k, kk, yo, nvm, never mind, cmon, come on, ugh, meh, anyway, welp, cool
  # Passed over wherever they are.
  asides: >-
    really, nicely, kindly, gently, politely, quietly, calmly, casually, firmly, softly, humbly, sincerely, simply, honestly, slowly,
    carefully, quickly, directly, straight, outright, bluntly, discreetly, possibly, perhaps
  # Passed over in a sentence that asks for a page of notes.
  paging: please, again, remind, tell, show, me, see, view, open, check, so far, consult, review, read, look at
  # They say nothing of which thing is meant.
  slight: >-
    a, an, the, very, my, your, his, her, their, our, its, some, any, that, this, those, these, it, me, us, myself, him, them, he, she, they, you,
    i, we, to, for, of, with, on, in, at, into, onto, up, out, over, down, off, about, from, by, and, is, are, am, was, were, be, do, does,
    did, has, had, will, would, should, can, could, must, please, nicely, kindly, gently, politely, really, just, now, again, back, there,
    here, until, agree, agrees, one, little, bit, around, tonight, information, himself, herself, so, why, maybe, instead, lately, already,
    thanks, thing, somehow, if
  # Verbs that only hand a thing over, and so agree with any act that names it.
  giving: >-
    give, get, have, hand, show, see, let, spare, lend, part, tell, say, share, go, look, take, provide, bring, grant, need, want, gimme,
    like, obtain, fetch, peek, glance, hand over, might
  # What costs the doer next to nothing. Any other deed that is only words is taken to be grave.
  small favors: >-
    buy me a drink, stand me a drink, get me a drink, have a drink with me, drink with me, buy me dinner, buy me supper, dine with me,
    have dinner with me, have supper with me, make me tea, make me some tea, make me a cup of tea, put in a word for me, put in a good word for me,
    speak well of me, walk with me, walk me home, see me home, keep me company, sit with me, dance with me, hear me out, listen to me,
    wish me luck, give me advice, give me some advice, do me a favor, do me a favour, do me a small favor, do me a small favour, lend me a hand,
    give me a hand, lend me a coat, lend me a book, lend me a lamp, put me up, put me up for the night, show me round, show me around,
    carry a message, take a message, keep an eye out, keep an ear open, give me a hug, hug me
  owners: my, your, his, her, their, our
  kin: mother, father, brother, sister, aunt, uncle, cousin
  them: him, her, them, he, she, they, you
  # A sentence with one of these and a name asks about that person; a place after one of the next is gone to.
  enquiries: ask, enquire, inquire, conversation, subject, topic, who, what
  toward: to, toward, towards, for
  # As the other side of a bargain, these stand for whatever is being asked.
  assent: sign, cooperate, accept, consent, comply, help, play, along, go, say, yes, come, round, deal
  # Between evenings, these begin the choice of the next.
  undertaking: help, support, protect, get, stop, spoil, deal, work, free, rescue, save, defend, clear
  denials: not, never, no, stop, refuse
  money: >-
    money, cash, coin, coins, gold, silver, wealth, purse, crowns, dollars, pay, donation, bribe, bucks, dot, funds, fee, tip, payment, sum,
    price
  secrets: secret, secrets, everyone, everybody, blackmail, expose, reveal, public
  crowds: crowd, people, mob, audience, masses, room
  stories: story, stories, alibi, claim, said, says, told, true, truth
  # What comes before these is put on the table, and what follows is asked for.
  hinges: in exchange for, in return for, as long as, provided, so that, so he, so she, so they, if, unless, for, into
  ultimatums: or else i will, or else i, or i will, or i, or else, otherwise i
  questions: is, are, am, was, were, does, do, did, has, have, had, will, would, can, could, should
  asking: where, what, who, why, when, how
  # The oracle leaves to play what someone will do, or hides, or has done to or feels for another; and a mystery's past.
  bygone: was, were, did, had, has, have
  coming: will, would, should, going
  inward: >-
    guilty, innocent, culprit, killer, murderer, traitor, spy, thief, liar, lying, lie, honest, true, truth, secret, hide, plan, trust, behind,
    responsible, blame, involved, one, paid, bribe, corrupt, believe, suspect, steal, stole, kill, murder, poison, betray, forge, cheat, inform, informer
  feelings: know, want, like, friend, enemy, love, hate, fear, afraid, ally, against, side, dislike, angry, foe
  # What it answers from the player's own knowledge.
  self: i, me, my, mine
  having: have, got, carrying, own, holding
  warmth: friend, ally, like, fond
  enmity: enemy, foe, against, dislike, rival

# For the verb of an act.
acts:
  help: help, aid, assist, protect, support, defend, back, look after, stand by
  harm: harm, hurt
  betray: betray, sell out, turn on
  confront: confront, stand up to, challenge

# In a request, any of these will do for another.
synonyms:
  - frighten, scare, intimidate, spook
  - lend, loan
  - drop, abandon, cancel, scrap
  - refuse, decline
  - drum, raise, rally
  - clear, innocence

# In 100, for a question that ends with one of these. Otherwise it is 50.
likelihoods: {very likely: 90, very unlikely: 10, unlikely: 25, likely: 75, probably: 75}

spellings:
  "won't": will not
  "can't": can not
  "n't": not
  "'ll": will
  "'d": would
  "'m": am
  "'re": are
  "'ve": have
  "let's": lets
  "what's": what is
  "who's": who is
  "he's": he is
  "it's": it is
  "there's": there is
  whats: what is
  whos: who is
  dont: do not
  doesnt: does not
  didnt: did not
  cant: can not
  wont: will not
  im: i am
  ive: i have
  hes: he is
  shes: she is
  "she's": she is
  "here's": here is
  "that's": that is
  "where's": where is
  wheres: where is
  ill owe: i will owe
  ill give: i will give
  ill pay: i will pay
  ill trade: i will trade
  ill help: i will help
  r there: are there
  wat: what
  bout: about
  head 2: head to
  ill tell: i will tell
  lemme: let me
  abt: about
  u: you
  ur: your
  talk 2: talk to
  go 2: go to
  pls: please
  plz: please

# So that a claim can be read.
sayings: {is going to: means to, is planning to: means to, is about to: means to, is scared of: fears, is in love with: loves, works for: is in,
  is working for: is in, is plotting to: means to, plans to: means to, wants to: means to}
