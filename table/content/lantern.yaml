title: The Ninth Lantern
house: {debate_turns: 4}

scenario:
  player: Tiren Osk
  intro: |
    For six hundred years the House of the Pass has kept nine lanterns burning, so that the dead will stay on their side of the mountain. Last night the ninth was dark for a quarter of an hour.

    The novice who had the watch is called Sefa. At dawn she will be put out of the north gate without a coat.

    You are the Doubter, whose office is to argue against every sentence. It is a ceremonial post: no Doubter has won since the roof was slate. But you trimmed that lantern yourself as a child, and you know that it does not go out by accident. Besides the watch, three people have a key to the wall: the cellarer, the warden, and the precentor who brought the charge.
  clock: {start: "21:15", ends: "06:00", travel: 10m, deadline: dawn}
  ways: [debate]
  objective: [pardon, withdraw, postern, substitute]
  places:
    Cells: Cut into the rock, and warmer than the dormitories. It is thought to make the morning worse.
    Chapter House: Nine niches, nine flames, and a floor worn into a shallow dish by kneeling.
    Cellars: Jars to the ceiling, each with its year. It smells of oil, and a little of something that is not oil.
    North Gate: The bars are furred with frost on the outer side only. Beyond them the road goes up, and nothing has ever come down it.
    Bell Tower: A hundred and twelve steps. From here you can see the whole wall, and the one who lives here cannot.

  questions:
    - text: Who darkened the lantern?
      answers:
        hask_did: {who: Brother Hask, sets: [hask_lies], truth: "It was Brother Hask. He had been watering the oil, and sending the rest to his village, and he drowned the wick in topping it up."}
        ilo_did: {who: Warden Ilo, sets: [ilo_lies], truth: "It was Warden Ilo. He put it out, so that his dead wife might come as far as the gate."}
        yun_did: {who: Precentor Yun, sets: [yun_lies], truth: "It was Precentor Yun, who brought the charge. She put it out to see if anything would come."}
    - text: What would make the Abbess bend?
      when: [the_rule]
      answers:
        oru_grieves: {text: word of her sister, truth: "The Abbess had been waiting forty years for word of her sister."}
        oru_loves: {text: the fear of losing you, truth: "The Abbess could have borne to lose anyone but you."}
        oru_fears: {text: a surer watch, truth: "The Abbess was only afraid of the dark, and wanted somebody to stand in it."}

  leads:
    her_story:
      from: [Sefa]
      lie: true
      text: I fell asleep, and it went out. That is all. You need not go to any trouble.
    the_porter:
      from: [Jory]
      text: She's not slept on watch in her life. She can't hardly sleep in bed. I mean, so I've heard.
      reveals: {Jory: [Sefa], Sefa: [Jory]}
    cellarer_says:
      from: [Brother Hask]
      text: I was never near the wall. I was up the tower, taking Pema her supper. She will remember; it was dumplings.
      rules_out: [hask_did]
      lie_when: [hask_lies]
      checked_by: [Pema]
    warden_says:
      from: [Warden Ilo]
      text: I was at this gate from dusk to dawn. The porter's lodge looks right at me.
      rules_out: [ilo_did]
      lie_when: [ilo_lies]
      checked_by: [Jory]
    precentor_says:
      from: [Precentor Yun]
      text: I was at my prayers when I saw the dark, in the stall behind the Abbess.
      rules_out: [yun_did]
      lie_when: [yun_lies]
      checked_by: [Abbess Oru]
    no_wheeze: {doing: [listen], unless: [hask_did, the_gap], rules_out: [hask_did], text: "Somebody took the wall stair in one go, and had breath left at the top. Hask rests twice, and talks to his knees."}
    no_keys: {doing: [listen], unless: [ilo_did, the_bucket], rules_out: [ilo_did], text: "Somebody went along the wall, and did not clink. Ilo has had those keys riveted to his belt for ten years."}
    nailed_boots: {doing: [listen], unless: [yun_did, bare_hand], rules_out: [yun_did], text: "Boots, with nails in. Yun vowed at twenty to go in felt, so as not to interrupt anything."}
    the_gap: {doing: [wall], unless: [hask_did, no_wheeze], rules_out: [hask_did], text: "Whoever it was left by the gap behind the buttress, and left a thread there. Hask would have left Hask."}
    the_bucket: {doing: [wall], unless: [ilo_did, no_keys], rules_out: [ilo_did], text: "A bucket has been turned over and stood on. Ilo could reach that lantern kneeling."}
    bare_hand: {doing: [wall], unless: [yun_did, nailed_boots], rules_out: [yun_did], text: "There is a whole hand in the soot of the hood, with five fingers. The frost had two of Yun's when she was a novice."}
    not_her_sister: {from: [Warden Ilo], unless: [oru_grieves], rules_out: [oru_grieves], checked_by: [Pema], text: "A pedlar told Oru once that he'd seen her sister living. She had him fed, and put out. She has buried that."}
    not_for_you: {from: [Brother Hask], unless: [oru_loves], rules_out: [oru_loves], checked_by: [Pema], text: "The last Doubter told Oru that he would go out too, if she did not relent. She had a lunch packed for him."}
    not_afraid: {from: [Jory], unless: [oru_fears], rules_out: [oru_fears], checked_by: [Pema], text: "We all offered to stand double watches, if she'd let it go. The Abbess said it's not the dark she minds."}
    no_favorites:
      from: [Precentor Yun]
      text: Do not suppose that the Abbess is fond of you. She has told me that she is not.
      rules_out: [oru_loves]
      lie_when: [oru_loves]
      checked_by: [Pema]
    the_rule:
      from: [Abbess Oru]
      text: The Rule says that whoever darkened the lantern goes out. It does not say Sefa. Bring me another name, from its owner's mouth, and I may listen.
      reveals: {Abbess Oru: [paradigm]}
    her_sister:
      from: [Pema]
      text: Oru was Doubter once, did you know? She argued for her own sister, and lost, and rang this bell for it. Talk to her about the novices. She counts them every night.
      reveals: {Abbess Oru: [the novices]}
    three_griefs:
      from: [Pema]
      text: Hask sends everything down to his village. Ilo talks to his dead wife through the bars. And Yun loves the truth so much that it has never dared love her back.
      reveals: {Brother Hask: [the village], Warden Ilo: [Anneke], Precentor Yun: [the truth]}
    good_ears:
      from: [Jory, Sefa]
      text: Old Pema hears everything on that wall. She won't tell, though. She says that it's not what ears are for.
    the_postern:
      from: [Jory]
      when: [recant]
      text: There's a goat door behind the cells. It goes down, not up. I've the key, and I wish to the Nine I hadn't.
    one_head:
      from: [Sefa]
      when: [recant]
      text: Jory wanted to go instead of me. The Rule only counts heads, you know. You must not let anybody think of that.
    no_appeal:
      failing: [pardon]
      text: The Abbess wanted you to win. But she cannot break the Rule for anyone. She needs to be shown that it points at someone else.
    thin_oil:
      failing: [withdraw]
      text: Yun is not cruel, only exact. She would drop the charge at once if the girl took back her confession.

  events:
    - {when: [caught cellarer_says], text: "So there were no dumplings. But a cellarer has many reasons to be where he should not, and a lie is not yet a lantern."}
    - {when: [caught warden_says], text: "So the Warden left his gate last night. He would not be the first to walk about in the dark for no reason."}
    - {when: [caught precentor_says], text: "So the accuser was not at her prayers. It may only be that she cannot say them any more."}
    - when: [bluffed, after 03:00]
      unless: [spare]
      sets: [hardened]
      text: The Abbess has climbed the tower, and asked Pema what she really heard. She knows now how you came by your confession. You may have the girl, but you will get no favors.
    - {at: "00:00", text: The midnight bell. Eight lanterns burn as they always have. Everybody keeps looking at the ninth.}
    - {at: "03:00", sets: [snowed], text: "It has begun to snow. Two brothers go by with brooms, to clear the way to the north gate."}
    - {at: "05:00", text: "The stars are going out over the pass. In the kitchen somebody is making one bowl of porridge, with honey."}

  endings:
    - name: The Doubter Rests
      when: [resign]
      score: 0
      text: You sign, and sleep, and are woken by the bell. The office of Doubter is a comfortable one, and you hold it for thirty more years.
    - name: Without a Coat
      when: [substitute]
      score: 1
      text: The Rule allows it; nobody had thought to ask. The gate shuts behind you. It is very quiet on the road, and after a while not cold, and you find that you are curious.
    - name: The Goat Door
      when: [postern]
      score: 2
      text: Two sets of footprints go down the mountain, close together, and the snow fills them in. At dawn the Abbess opens the north gate on nobody. She looks at you for a long time. Whoever darkened the lantern is still in the House.
    - name: Forsworn
      when: [freed, sworn]
      unless: [spare]
      score: 1
      text: Sefa is given her coat back. At dawn someone else is brought to the gate, looking about for you, quite calmly, because you promised.
    - name: The Empty Watch
      when: [freed, watch_owed]
      unless: [stand_watch]
      score: 2
      text: Nobody goes out of the gate. The Abbess stood the watch that you promised her, at eighty-one, in the snow. She is buried before the thaw, and Yun has the Rule.
    - name: Eight and a Half
      when: [freed, spare, wronged]
      score: 3
      text: Nobody goes out of the gate, and it is called a great victory. But you said one name too many in the Chapter House. Its owner eats alone now, and passes you the salt.
    - name: Nine Lanterns
      when: [freed, confessed, spare]
      score: 4
      text: |
        At dawn the whole House stands in the snow, and the Abbess has the north gate opened, as the Rule requires. She lets it stand open for a quarter of an hour. Then she remarks that it is letting in a draught.

        The one who did it will carry oil up the wall every night for life. Sefa has the watch. The clerk, who has never had to record a Doubter winning, asks you how to spell it.
    - name: A Name for a Name
      when: [freed, confessed]
      score: 3
      text: Sefa is given her coat back. At dawn someone else walks up the road, quite steadily, because you made a very good case. You are the first Doubter to win in four hundred years. You do not go in to breakfast.
    - name: Not Proven
      when: [freed]
      score: 2
      text: Nobody goes out of the gate. Nobody knows what happened, either, and the House has begun to count its members at meals. Eleven nights later the eighth lantern goes out.
    - name: Dawn
      score: 0
      text: She thanks you for your trouble. She walks up the road with her hands in her sleeves, and at the bend she turns round, as they all do, to see if anybody has changed their mind.

  variants:
    - sets: [hask_lies]
    - sets: [ilo_lies]
      tellers: {not_her_sister: [Brother Hask], not_for_you: [Pema], not_afraid: [Warden Ilo]}
    - sets: [yun_lies]
      tellers: {not_her_sister: [Pema], not_for_you: [Warden Ilo], not_afraid: [Sefa]}

acts:
  pardon:
    by: Abbess Oru
    text: pardon Sefa
    act: help the novices
    involves: [{act: betray the Rule, unless: confessed}]
    danger: 1
    deaf_to: [request, bribe, promise, threat]
    done: She takes the sentence out of her sleeve, where it has been all night, and holds it in the ninth flame.
    failed: '"That was well argued," says the Abbess. "They always are."'
    sets: [freed]
  withdraw:
    by: Precentor Yun
    text: withdraw the charge
    deaf_to: [bribe]
    when: [recant]
    unless: [yun_confess]
    act: help the truth
    involves: [harm the Rule]
    danger: 1
    done: '"Then I was in error," says Yun, and goes at once to say so, like someone having a tooth out.'
    sets: [freed]
  postern:
    by: Jory
    text: unlock the goat door, and go with her
    deaf_to: [bribe]
    when: [the_postern]
    act: help Sefa
    involves: [betray the Rule]
    danger: 2
    done: He has had a bag packed since noon. He only needed someone in authority to tell him not to.
  substitute:
    by: Tiren Osk
    at: North Gate
    text: offer to go out in her place
    when: [one_head, after 05:00]
    time: 10m

  recant:
    by: Sefa
    text: say where she really was
    deaf_to: [request, bribe]
    act: help the truth
    involves: [help Jory]
    danger: 1
    for:
      - price: ask
        when: [caught her_story]
        label: Tell her that you know she is lying
        text: She holds out for about as long as it takes to say so.
    done: She was in the porter's lodge, for twenty minutes, being asked a question. She said yes. She thought that if nobody knew, then only one of them need go out.
    gives: [retraction]
  listen:
    by: Pema
    text: tell what she heard on the wall
    deaf_to: [request, bribe]
    when: [good_ears]
    unless: [accused]
    act: help Sefa
    danger: 1
    for: [{price: give honey cake, text: '"That is bribery," says Pema, with her mouth full.'}]
    done: She turns her face to the wall, and listens to last night.
  cake:
    by: Brother Hask
    text: spare a honey cake for Pema
    deaf_to: [bribe]
    when: [good_ears]
    unless: [listen, accused]
    act: help Pema
    done: He wraps it in a page of last year's accounts.
    gives: [honey cake]
  wall:
    by: Tiren Osk
    at: North Gate
    text: climb up and look at the ninth lantern
    unless: [snowed, accused]
    time: 45m
    done: You go over it on your knees, with a candle, while the wind goes over you.
  name_hask:
    by: Tiren Osk
    at: Chapter House
    text: accuse Brother Hask
    when: [the_rule]
    unless: [accused]
    supposes: hask_did
    done: Hask is sent for, and drops a jar that he did not know he was holding. He goes back down to the cellars. It must still come from his own mouth.
    sets: [accused]
    otherwise: {sets: [wronged], willpower: -2, text: "Hask is sent for, and turns out his sleeves, weeping. There is nothing in them but walnuts for Sefa. Before he has finished you know that it was not him, and that the House will always think so."}
  name_ilo:
    by: Tiren Osk
    at: Chapter House
    text: accuse Warden Ilo
    when: [the_rule]
    unless: [accused]
    supposes: ilo_did
    done: Ilo is sent for, and hears you out, and does not say no. He goes back to his gate. It must still come from his own mouth.
    sets: [accused]
    otherwise: {sets: [wronged], willpower: -2, text: 'Ilo is sent for. "I thought of it," he says. "Every night for ten years. And I never did." He lays his keys on the floor, belt and all. It was not him.'}
  name_yun:
    by: Tiren Osk
    at: Chapter House
    text: accuse Precentor Yun
    when: [the_rule]
    unless: [accused]
    supposes: yun_did
    done: Yun's pen goes on to the end of the line, and through the paper. It must still come from her own mouth.
    sets: [accused]
    otherwise: {sets: [wronged], willpower: -2, text: "Yun takes your case apart in four sentences, and is right in all of them. Then she finds that the novices have moved away from her along the bench, and has no sentence for that."}
  hask_confess:
    by: Brother Hask
    text: confess
    deaf_to: [request, bribe, promise, threat]
    when: [name_hask]
    act: help the truth
    involves: [help the village]
    danger: 2
    for:
      - {price: promise, label: Swear that nobody will go out, sets: [sworn], text: '"You can do that? Oh, my dear. You can really do that?"'}
      - {price: threat, label: Threaten to have the village searched, willpower: -2, text: He looks at you as if you had been rude about the food.}
    done: One jar in five, all winter, down the mountain on the goat cart, and the rest made up with water. The village had no light to birth lambs by. He went up to top the ninth, and it drowned.
    failed: Hask begins counting jars, loudly, and will not be interrupted.
    sets: [confessed]
    gives: [confession]
  ilo_confess:
    by: Warden Ilo
    text: confess
    deaf_to: [request, bribe, promise]
    when: [name_ilo]
    act: help the truth
    involves: [help Anneke]
    danger: 2
    for:
      - {price: promise, label: Swear that nobody will go out, sets: [sworn], text: '"I would not mind it," he says. "But she would."'}
      - {price: lie, label: Say that Pema heard him call her name, sets: [bluffed], text: '"Did I say it aloud?"'}
    done: It was ten years to the night. He thought that if it were dark for just a little while, she might come as far as the bars. "She did not," he says. "I waited. Nobody came at all."
    failed: Ilo turns back to the bars. You might as well argue with the gate.
    sets: [confessed]
    gives: [confession]
  yun_confess:
    by: Precentor Yun
    text: confess
    deaf_to: [request, bribe, promise]
    when: [name_yun]
    act: help the truth
    danger: 2
    for:
      - {price: promise, label: Swear that nobody will go out, sets: [sworn], text: '"That is not in your gift," says Yun. But she has put down the pen.'}
      - {price: lie, label: Say that Pema knew her step, sets: [bluffed], text: '"Then it is a fact," says Yun, with something like relief.'}
    done: She had to know. She put it out and counted to nine hundred, and nothing came, and six hundred years of oil had been for nothing. Then she heard herself screaming for the guard.
    failed: Yun corrects your grammar, and her voice hardly shakes.
    sets: [confessed]
    gives: [confession]
  spare:
    by: Abbess Oru
    text: promise that nobody goes out of the gate
    when: [confessed]
    unless: [hardened]
    act: help the novices
    ways: []
    for:
      - price: lie
        label: Tell her that her sister got over the pass
        supposes: oru_grieves
        willpower: -1
        text: You give the sister a farm, and a bad hip. The Abbess asks what color the door is. She knows, and she asks anyway.
        otherwise: {sets: [hardened], text: '"I found her myself, in the spring," says the Abbess. "Somebody must go, Doubter. Or why did she?"'}
      - price: threat
        label: Say that you will go out too
        supposes: oru_loves
        text: She taught you your letters. She looks at your coat, and you see her think of you without it.
        otherwise: {sets: [hardened], text: '"Then that will be two," says the Abbess, "and I shall be sorry for both." She will not speak of it again.'}
      - price: promise
        label: Promise to stand the ninth watch yourself
        supposes: oru_fears
        sets: [watch_owed]
        text: '"Tonight," she says. "Now, before you ask me for anything else. I have not shut my eyes since it happened."'
        otherwise: {sets: [hardened], text: '"I have forty who can stand on a wall," says the Abbess. "I thought that you had understood me." She will not speak of it again.'}
    done: '"The Rule says that the gate shall be opened," she says slowly. "I have never noticed before that it stops there."'
  stand_watch:
    by: Tiren Osk
    at: North Gate
    text: stand the watch that you promised
    when: [watch_owed]
    time: 30m
    done: Nothing comes down the road. You look at it very hard, on her behalf.
  precedent:
    by: Tiren Osk
    at: Bell Tower
    text: search the old Doubters' notebooks
    time: 45m
    done: Four centuries of losing arguments, in the hands of people who went on making them. The last is Oru's. It is the best that you have ever read.
    gives: [old notebook]
    willpower: 2
  tea:
    by: Tiren Osk
    at: Cellars
    text: sit by the stove with butter tea
    when: [after 00:00]
    time: 30m
    willpower: 3
    done: It is disgusting, as it has been every night of your life, and you feel much better.

  hush:
    by: Pema
    wanted_by: Precentor Yun
    text: take a vow of silence until dawn
    when: [after 01:00]
    unless: [listen, confessed]
    act: help the Rule
    danger: 1
    pitch: '"It would be a comfort to the House," Yun is saying, "if one of us were praying instead of talking."'
    done: Pema lays a finger on her lips, and seems to be enjoying it already.
    moves: {Pema: away}
  resign:
    by: Tiren Osk
    wanted_by: Precentor Yun
    text: sign that you have no more doubts
    when: [after 23:00]
    unless: [confessed]
    act: harm Sefa
    danger: 5
    pitch: '"You are giving that child hope," says Yun. "Have you thought what it will be like for her at six?"'
    failed: Yun leaves the paper where you will see it.
    ends: true
  vigil:
    by: Tiren Osk
    wanted_by: Jory
    text: take his coat to Sefa
    when: [after 22:00]
    act: help Sefa
    ways: [offer]
    pitch: He has it folded small. "It's not allowed in the morning. But it's allowed tonight. I can't give it her myself, I'd only make a noise."
    done: It is still warm. You had forgotten that this is what the arguing is for.
    failed: He nods several times, and carries it away as if it were asleep.
    willpower: 1

items:
  honey cake: {text: Pema's one weakness.}
  retraction: {text: "Sefa's mark, under the truth."}
  confession: {text: "Signed, and smudged."}
  old notebook: {text: A fresh line of argument. Anyone who has heard you out will hear you once more.}

ideals: [the Rule, the novices, the truth, the village, Anneke]

characters:
  - name: Tiren Osk
    pc: true
    concept: the Doubter
    at: Cells
    attributes: {charisma: 3, manipulation: 2, perception: 4, intelligence: 4, wits: 3}
    abilities: {presence: 4, investigation: 5, socialize: 2, integrity: 3}
    willpower: 5
    virtues: {compassion: 3, conviction: 3, temperance: 2, valor: 2}
    intimacies: [{toward: Sefa, virtue: compassion}, {toward: the truth, virtue: conviction}]
    motivation: {text: Win one}

  - name: Sefa
    concept: the condemned novice
    at: Cells
    look: Nineteen. She has folded her blanket for whoever has the cell next.
    attributes: {manipulation: 1, wits: 2}
    willpower: 4
    virtues: {compassion: 3, conviction: 4, temperance: 2, valor: 3}
    intimacies: [{toward: Jory, virtue: compassion}]
    motivation: {text: She wants only one of them to die}
    lines:
      greet: ["They said that you would come. They said not to mind it."]
      again: ["Is it still night?", "You should get some sleep, Doubter."]
      waver: ["Please don't be good at this.", "It makes no difference where I was."]
      unmoved: ["I have said what happened."]
      give_in: ["You must promise that he won't be in trouble. No, you can't, can you?"]

  - name: Jory
    concept: the porter
    at: Cells
    look: A large young man, guarding the door with his back to it and his eyes red.
    personality: kindly
    willpower: 3
    virtues: {compassion: 3, conviction: 3, temperance: 2, valor: 1}
    intimacies: [{toward: Sefa, virtue: compassion}, {toward: the Rule, virtue: conviction}]
    motivation: {text: He wants to be told to do what he is going to do}
    lines:
      greet: ["It's the cold. It makes my eyes run."]
      again: ["Anything? No. Sorry. Anything?"]
      waver: ["I took an oath, though.", "They'd never let us back."]
      give_in: ["Right. Right, then. Oh, help."]

  - name: Abbess Oru
    concept: who passed the sentence
    at: Chapter House
    look: Small, old, and upright as a nail. She has not been to bed either.
    attributes: {charisma: 3, manipulation: 2, perception: 4, wits: 3}
    abilities: {presence: 3, socialize: 2}
    willpower: 7
    essence: 2
    virtues: {compassion: 3, conviction: 4, temperance: 4, valor: 2}
    intimacies:
      - {toward: the Rule, virtue: conviction, known_by: [everyone]}
      - {toward: the novices, virtue: compassion}
    paradigm: {name: the Rule, forbids: [betray the Rule], demands: [help the Rule], known_by: [everyone]}
    motivation: {text: She wants somebody to beat her}
    lines:
      greet: ["Doubter. You have until the sun touches the gate. I would use it elsewhere first."]
      again: ["Have you brought me something, or only yourself?", "The night is getting on."]
      waver: ["Go on.", "I said that once. It did not work then.", "That is nearly an argument."]
      unmoved: ["No. You can do better than that, and you had better."]
      give_in: ["Oh, thank the Nine."]

  - name: Precentor Yun
    concept: who brought the charge
    at: Chapter House
    look: She is copying out tomorrow's order of service. She has already ruled a line through one name.
    personality: sensible
    attributes: {charisma: 3, manipulation: 2, intelligence: 4, wits: 3}
    abilities: {presence: 2, socialize: 1}
    willpower: 6
    virtues: {compassion: 1, conviction: 4, temperance: 3, valor: 2}
    intimacies: [{toward: the truth, virtue: conviction}, {toward: the Rule, virtue: compassion}]
    motivation: {text: She wants to be certain of one thing}
    lines:
      greet: ["I bear the girl no ill will. I should like that written down."]
      again: ["You are dripping on the psalter."]
      waver: ["That does not follow. It does not quite follow.", "Define your terms."]
      unmoved: ["Sentiment."]
      give_in: ["Yes. That is valid. How horrible."]

  - name: Brother Hask
    concept: the cellarer
    at: Cellars
    look: A fat man's skin on a man who has stopped eating. He offers you something before you are through the door.
    attributes: {charisma: 3, manipulation: 2, wits: 2}
    abilities: {socialize: 1}
    willpower: 4
    virtues: {compassion: 3, conviction: 4, temperance: 1, valor: 1}
    intimacies: [{toward: the village, virtue: compassion}]
    motivation: {text: He wants everyone fed}
    lines:
      greet: ["Terrible business. Terrible. Will you have a pickled walnut?"]
      again: ["Mind the jars. They are all counted."]
      waver: ["You do not know what it is like down there in winter.", "I only keep the stores."]
      unmoved: ["I really could not say. Walnut?"]
      give_in: ["Oh, my dear. Oh, dear. Sit down, I shall have to."]

  - name: Warden Ilo
    concept: keeper of the north gate
    at: North Gate
    look: He stands facing the road. There is a second stool beside his, with a cushion on it.
    attributes: {charisma: 2, manipulation: 1, perception: 3, wits: 3}
    willpower: 6
    virtues: {compassion: 3, conviction: 4, temperance: 3, valor: 4}
    intimacies: [{toward: Anneke, virtue: compassion}]
    motivation: {text: He wants to see her once more}
    lines:
      greet: ["It is me that has to open it. Nobody thinks of that."]
      again: ["Doubter.", "Wind is going round."]
      waver: ["Leave her out of it.", "She would have liked you. She liked a talker."]
      unmoved: ["Said my piece."]
      give_in: ["Aye. Well."]

  - name: Pema
    concept: the blind bell-ringer
    at: Bell Tower
    look: She said your name when you were on the fortieth step, and has had the tea poured since the ninetieth.
    personality: stickler
    attributes: {perception: 5, manipulation: 3, wits: 3}
    abilities: {socialize: 2}
    willpower: 5
    virtues: {compassion: 3, conviction: 3, temperance: 2, valor: 2}
    intimacies: [{toward: Sefa, virtue: compassion}]
    failings: [{toward: honey, virtue: temperance}]
    motivation: {text: She wants not to ring that bell again}
    lines:
      greet: ["You walk like someone who is going to lose. Pick your feet up."]
      again: ["A hundred and twelve steps, and again! It must be love."]
      waver: ["If I told what I hear, nobody would dare breathe."]
      unmoved: ["La, la, la."]
      give_in: ["Once, then. And you never had it from me."]
