title: Last Train from Orlo
house: {duel_turns: 4}

scenario:
  player: Vera Lasko
  intro: |
    Orlo, the last town before the frontier, on the last night that there will be one to cross. At two the mail train goes over the bridge, and then the bridge is closed.

    You are Vera Lasko, who deals cards at the Hotel Europa and has never needed luck. Your brother Emil set the type for the wrong pamphlet. He is behind a false wall in Bruno Tesk's print shop with a suitcase and a cough.

    Get him on that train. The Prefect could do it with one signature. There may be other ways, and other people who will pay for it if you are careless. And be careful whom you ask. At ten last night a woman went to the back door of the Cafe Merkur, and told Inspector Kroll about the pamphlet. Only three knew of it: Madame Szabo, Ilse Marek of the mail van, and Doctor Weiss.
  clock: {start: "16:30", ends: "02:00", travel: 10m, deadline: the train}
  ways: [sway, duel]
  objective: [permit, forgery, van, valet]
  places:
    Hotel Europa: Half the chandelier is lit. Everyone in the lounge is sitting on luggage and pretending that it is furniture.
    Prefecture: The queue was sent home at noon, leaving a bench polished by a year of waiting. Somebody is burning paper upstairs.
    Print Shop: It smells of lead and wet newsprint. From behind the type cases comes a cough, and then the sound of a man trying not to.
    Station: The engine is already in, breathing on the platform like a cow. Two soldiers are painting out the name of the town.
    Cafe Merkur: One table has a view of every door on the square. It is always the same table, and nobody else sits there.

  questions:
    - text: Who is Kroll's informer?
      answers:
        szabo_informs: {who: Madame Szabo, sets: [szabo_lies], truth: "Kroll's informer was Madame Szabo. It is how she has kept a hotel under four governments."}
        ilse_informs: {who: Ilse Marek, sets: [ilse_lies], truth: "Kroll's informer was Ilse Marek, at five crowns a name, against nine hundred."}
        weiss_informs: {who: Doctor Weiss, sets: [weiss_lies], truth: "Kroll's informer was Doctor Weiss. He paid her in morphine, and she gave it to her patients."}
    - text: What would make Pim lose your file?
      when: [the_list]
      answers:
        pim_greedy: {text: a bribe, truth: "Pim would have done anything for coffee."}
        pim_timid: {text: a threat, truth: "Pim only needed to be more afraid of you than of Kroll."}
        pim_drafted: {text: a promise, truth: "Pim had his call-up papers in his pocket, and would have believed anyone."}

  leads:
    the_informer:
      from: [Bruno Tesk, Count Fitz, Pim Anders]
      text: Kroll believes every word that his informer brings him, and she puts it all in writing, for the file. If she heard something untrue tonight, he would send every man he has after it.
    szabo_says:
      from: [Madame Szabo]
      text: I was in that chair all last night, darling, letting the Count cheat me at bezique. Ask him.
      rules_out: [szabo_informs]
      lie_when: [szabo_lies]
      checked_by: [Count Fitz]
    ilse_says:
      from: [Ilse Marek]
      text: Ten last night I was weighing the Prefecture's sacks. That clerk stood over me.
      rules_out: [ilse_informs]
      lie_when: [ilse_lies]
      checked_by: [Pim Anders]
    weiss_says:
      from: [Doctor Weiss]
      text: I spent last evening with the Prefect's ulcer. He was there too.
      rules_out: [weiss_informs]
      lie_when: [weiss_lies]
      checked_by: [Prefect Dorn]
    four_lines: {doing: [report], unless: [szabo_informs, a_bicycle], rules_out: [szabo_informs], text: "Four lines, and not one adjective. I've known Madame Szabo take longer over a laundry list."}
    a_semicolon: {doing: [report], unless: [ilse_informs, narrow_shoe], rules_out: [ilse_informs], text: "Look, a semicolon. Mrs. Marek does all her forms in capitals."}
    fair_hand: {doing: [report], unless: [weiss_informs, five_stubs], rules_out: [weiss_informs], text: "It's a lovely clear hand. We have to send the doctor's out to a chemist."}
    a_bicycle: {doing: [alley], unless: [szabo_informs, four_lines], rules_out: [szabo_informs], text: "She came on a bicycle. Madame Szabo has not been seen on fewer than four wheels since the Emperor."}
    narrow_shoe: {doing: [alley], unless: [ilse_informs, a_semicolon], rules_out: [ilse_informs], text: "She waited in a narrow shoe, with a heel. Ilse Marek was married in boots."}
    five_stubs: {doing: [alley], unless: [weiss_informs, fair_hand], rules_out: [weiss_informs], text: "Five stubs, where she waited. Doctor Weiss once threw a colonel's cigar out of a moving train."}
    not_for_sale: {from: [Count Fitz], unless: [pim_greedy], rules_out: [pim_greedy], checked_by: [Prefect Dorn], text: "Somebody once left fifty crowns in Pim's inkwell. He ran the length of the square to give it back, dripping."}
    by_the_ankles: {from: [Ilse Marek], unless: [pim_timid], rules_out: [pim_timid], checked_by: [Prefect Dorn], text: "They hung that Pim off the bridge by his ankles once, for a name. He cried the whole time, and never gave it."}
    heard_it_all: {from: [Bruno Tesk], unless: [pim_drafted], rules_out: [pim_drafted], checked_by: [Prefect Dorn], text: "Everyone in that queue has promised Pim something. He writes them down, and reads them when he wants to feel sad."}
    old_flame:
      from: [Madame Szabo]
      text: Dorn proposed to me in that window seat, twenty-six years ago. I said ask me something easier. He never has.
      reveals: {Prefect Dorn: [Madame Szabo]}
    sweet_tooth:
      from: [Madame Szabo]
      text: Promises are wasted on Dorn's clerk. He has been drinking roasted acorns since spring, and I happen to have the last real coffee in Orlo. I merely mention it.
      rules_out: [pim_drafted]
      lie_when: [pim_drafted]
      checked_by: [Prefect Dorn]
    the_list:
      from: [Pim Anders]
      text: I shouldn't say. There's a list for the morning, and I typed it. You're on it, Miss Lasko. I did spell you right.
    the_raid:
      from: [Pim Anders, Inspector Kroll]
      text: A lorry has been ordered for the print shop at half past twelve. I expect that somebody wants some visiting cards.
    the_register:
      failing: [permit]
      unless: [register]
      text: Twice while he refused you, Dorn looked at the permit register on his clerk's desk. There is something in that book.
      sets: [register]
    burning_paper:
      from: [Bruno Tesk, Count Fitz]
      text: Dorn has signed no permit for a week, and yet the numbers in his register have gone up by one. I should like to see that page.
      sets: [register]
    engraver:
      from: [Bruno Tesk]
      unless: [palsy]
      text: Bring me one blank form, with the watermark, and I will give you a permit that Dorn would swear he remembered signing.
    bad_hands: {from: [Bruno Tesk], when: [palsy], text: "A year ago I would have made you a permit myself. Look at them. I cannot forge my own name."}
    sealed_van: {from: [Ilse Marek], when: [sealed], text: "Don't look at my van like that. They put a lead seal on it at noon, and a corporal."}
    the_van:
      from: [Ilse Marek]
      unless: [sealed]
      text: Nobody counts the sacks in my van but me. Only I can't lose this job. My husband signed a note to that Count, and it's all we have and then some.
      reveals: {Ilse Marek: [Count Fitz]}
    no_room:
      from: [Count Fitz]
      lie: true
      checked_by: [Ilse Marek, Prefect Dorn]
      text: I should love to help, but a diplomatic passport covers nobody but oneself. Ask anyone.
    a_servant:
      from: [Ilse Marek]
      when: [no_room]
      text: He told you that? It says bearer and one servant. I've punched it twice.
      sets: [servant]
    marked_deck:
      failing: [note, valet]
      text: When the Count is rattled he touches his left cuff. You have dealt cards long enough to know what lives there.
      tells: [cuff]
    his_ladder:
      from: [Doctor Weiss]
      text: Kroll cares nothing for printers. It is the Prefect's chair that he wants. He asked me once what Dorn's heart was like. And do not raise your voice to him, or to that clerk. Kroll learns such people by heart.
      reveals: {Inspector Kroll: [Prefect Dorn, motivation]}

  events:
    - {at: "21:00", text: "The wireless in every window plays the anthem, and then plays it again. Five hours."}
    - when: [caught no_room]
      sets: [servant]
      text: If the Count troubled to lie about his passport, then it covers more than the Count.
    - when: [pressed Pim Anders]
      unless: [pim_timid, informed]
      sets: [informed]
      text: Pim waits until your back is turned, and runs across the square to cry at Kroll's table. He takes your file with him, from wherever it was.
    - when: [pressed Inspector Kroll]
      unless: [informed]
      sets: [informed]
      text: Kroll writes something on his cuff. Wherever your file may get to, he now has you by heart.
    - when: [name_taken, after 22:00]
      unless: [locked]
      sets: [locked]
      text: Pim has asked Kroll whether he was pleased with what he sent for. Kroll has come and taken away the key of the desk.
    - at: "23:30"
      unless: [flee, call_off, sold]
      text: A lorry is being fuelled behind the Cafe Merkur. Somebody asks the way to the print shop.
    - at: "00:30"
      unless: [flee, call_off]
      sets: [raided]
      moves: {Bruno Tesk: away}
      text: Glass breaks across town. Bruno holds the shop door for as long as it takes Emil to get over the yard wall and into the coal sheds. Then they put the old man in the lorry.
    - {at: "01:30", text: The engine whistles once. They have begun shutting the carriage doors.}

  endings:
    - name: Behind the Wall
      when: [give_up]
      score: 0
      text: Kroll thanks you. He is careful to do it in front of people. They do not even break the false wall; they knock on it.
    - name: Return to Sender
      when: [van, ilse_informs]
      unless: [decoyed]
      score: 0
      text: The train stops in the middle of the bridge, and Kroll walks straight to the right sack. Ilse does not look at you. It came to five crowns.
    - name: The Price of a Ticket
      when: [sold, leaving]
      score: 1
      text: Emil leans from the window and asks you to thank Bruno for him. You say that you will. He writes every month for eleven years, and every letter asks.
    - name: Ashes
      when: [leaving, burned Prefect Dorn]
      score: 1
      text: Emil goes over the bridge. But you said things in that office that cannot be unsaid, and the Prefect has one order left to give before morning, and it has your name in it.
    - name: Blankets
      when: [leaving, stranded]
      score: 2
      text: Emil is over the bridge. In the morning there is a flask on the river bank, still warm at the bottom, and you are the only person in Orlo who knows what she thought she was doing there.
    - name: Fit for Service
      when: [leaving, word_given]
      unless: [unfit]
      score: 2
      text: Emil is over the bridge. On Monday the recruits are marched to the station, and one of them, in his father's collar, keeps looking round for you. He thinks that you have left it rather late.
    - name: Scrap Iron
      when: [leaving, file, smashed]
      unless: [informed]
      score: 3
      text: Emil is over the bridge, and nobody comes for you. Bruno lives eleven more years in the doctor's cellar and her spare room, and is always polite. You never see him read anything again.
    - name: Two Lumps, No Acorns
      when: [leaving, file, bruno_safe, decoyed]
      unless: [informed]
      score: 4
      text: |
        The tail lamp crosses the bridge at four minutes past two, and nobody shoots at it, because everybody with a rifle is lying in the reeds two miles downstream. In the morning they come for the people on the list. Bruno is not to be had, and you were never on it.

        You open the table at eight as usual. In April there is a postcard of a harbor, with no message, beautifully set in ten-point Garamond.
    - name: A Friend of the Family
      when: [leaving, file, bruno_safe]
      unless: [informed]
      score: 3
      text: Emil is over the bridge, Bruno is safe, and you are on no list. Three women tell you how glad they are. By the end of the week Kroll has begun a new file, and it is very well informed.
    - name: The Morning List
      when: [leaving, bruno_safe]
      score: 3
      text: Emil is over the bridge, and Bruno is out of their reach. That leaves one name for the morning. You put on your good coat, and sit by the door, and shuffle.
    - name: Pied Type
      when: [leaving]
      score: 2
      text: Emil is over the bridge. In the morning you walk by the print shop, which you should not do. The door is off. Forty years of type is lying in the gutter, and nobody will say where they took the man who could have sorted it.
    - name: The Bridge Is Closed
      score: 0
      text: The train goes at two exactly, for the first time in living memory. Emil hears it from where he is hiding. When you come in he has already unpacked, so that you will not have to tell him.

  variants:
    - sets: [szabo_lies, palsy]
    - sets: [ilse_lies, sealed]
      tellers: {not_for_sale: [Doctor Weiss], by_the_ankles: [Bruno Tesk], heard_it_all: [Ilse Marek]}
      personalities: {Count Fitz: hothead}
      secrets: {ticket: {known_by: [Pim Anders, Madame Szabo]}}
    - sets: [weiss_lies]
      tellers: {not_for_sale: [Bruno Tesk], by_the_ankles: [Doctor Weiss], heard_it_all: [Count Fitz]}
      personalities: {Inspector Kroll: bully}
      secrets: {cuff: {known_by: [Madame Szabo]}}

acts:
  permit:
    by: Prefect Dorn
    text: sign Emil's exit permit
    act: help Emil
    involves: [{act: betray the Ministry, unless: has doctor's letter}]
    serious: true
    ways: [duel]
    deaf_to: [request, bribe, promise, claim]
    for:
      - price: ask
        when: [softened]
        label: Lay the form in front of him
        text: He has the window-seat look. He does not read the name.
    done: The pen scratches. He blots it twice, and holds on to the corner a moment longer than he needs to.
    failed: Dorn squares the form with the edge of the desk, and slides it back.
    sets: [leaving]
  forgery:
    by: Bruno Tesk
    text: forge a permit
    deaf_to: [bribe]
    when: [engraver, has blank form]
    act: help Emil
    ways: [sway]
    done: It takes him nine minutes. He adds a thumb smudge, because Dorn has damp hands.
    failed: Bruno holds his hand out flat, and you both watch it shake. "Not yet," he says. "Talk to me a while longer."
    sets: [leaving]
  van:
    by: Ilse Marek
    text: hide Emil in the mail van
    deaf_to: [request, bribe]
    when: [the_van]
    act: help Emil
    danger: 2
    ways: [sway]
    for:
      - price: give promissory note
        label: Hand her the Count's note
        text: She reads it through, opens the firebox of the van stove, and watches until it is all gone.
    done: Emil leaves Orlo as forty kilos of seed catalogues and twenty of overweight.
    sets: [leaving]
  valet:
    by: Count Fitz
    text: take Emil over as his valet
    deaf_to: [request]
    when: [servant]
    act: help Emil
    danger: 2
    ways: [duel]
    done: '"Can he at least tie a tie?" says the Count. Emil cannot. He learns by the frontier.'
    sets: [leaving]

  coffee:
    by: Madame Szabo
    text: part with her last pound of coffee
    deaf_to: [request]
    when: [sweet_tooth]
    unless: [file, informed]
    ways: [sway]
    for: [{price: give pearl earrings, text: "She holds them to the good half of the chandelier. \"Your mother's. I shall keep them until you can afford to be sentimental.\""}]
    done: It comes out of the hotel safe, from behind the jewels.
    gives: [coffee]
  plead:
    by: Madame Szabo
    text: go and ask Dorn something easier
    deaf_to: [bribe]
    when: [old_flame]
    act: help Emil
    danger: 1
    ways: [sway]
    for:
      - price: tell ticket
        label: Tell her that Dorn is leaving
        text: '"Tonight," she says. "And not a word to me." She sends for her hat.'
    done: She crosses the square in the hat that she wore twenty-six years ago. You follow, and listen at the door.
    asks: soften
  soften:
    by: Prefect Dorn
    text: do one kind thing before he goes
    when: [plead]
    wanted_by: Madame Szabo
    act: help Madame Szabo
    danger: 1
    ways: [debate]
    done: There is a long quiet. "Send the girl in," he says.
    sets: [softened]
  page:
    by: Pim Anders
    text: show you the permit register
    deaf_to: [request, bribe, promise, threat]
    when: [register]
    unless: [knows ticket, locked]
    for: [{price: lie, label: Say that Kroll sent you, unless: [name_taken], sets: [name_taken], text: "He has it open before you have finished the name."}]
    done: Permit 4471, issued last Tuesday, one adult, the two o'clock train. The bearer and the signatory are the same man.
    tells: [ticket]
  blank:
    by: Pim Anders
    text: let a blank form fall off the desk
    deaf_to: [request, bribe, promise, threat]
    when: [engraver]
    unless: [locked]
    danger: 1
    for: [{price: lie, label: Say that Kroll wants one, unless: [name_taken], sets: [name_taken], text: '"Does he? He only had to ask. He did ask. Sorry."'}]
    done: It planes down and lands by your shoe. Pim studies the ceiling, sweating.
    gives: [blank form]
  file:
    by: Pim Anders
    text: lose your file
    when: [the_list]
    unless: [informed]
    ways: []
    for:
      - price: give coffee
        supposes: pim_greedy
        text: He smells it through the bag and through your coat. His eyes fill.
        otherwise: {sets: [informed], text: '"Oh, I wish you hadn''t," says Pim. "There is a form for bribes." He pins the coffee to your file, and takes both over to Kroll.'}
      - price: threat
        label: Tell him whose name you will give first
        supposes: pim_timid
        text: You spell it for him. He goes the color of blotting paper.
        otherwise: {sets: [informed], text: 'He shakes all over, and it makes no difference. "I''m always frightened, Miss Lasko. I''m used to it." Your file goes over to Kroll.'}
      - price: promise
        label: Promise to keep him out of the army
        supposes: pim_drafted
        text: He takes the papers out of his breast pocket. They have gone soft with being read. "The doctor could, if somebody asked her."
        sets: [word_given]
        otherwise: {sets: [informed], text: '"That''s kind. I have flat feet." He writes your promise down, and since it is now a document, it goes over to Kroll with the file.'}
    done: He files you under Livestock, 1911. "Nobody has ever been found there," he says, with some pride.
  unfit:
    by: Doctor Weiss
    text: find Pim unfit for the army
    when: [word_given]
    act: help Pim Anders
    ways: [sway]
    done: '"A murmur," she says. "He does, you know. Constantly."'
  report:
    by: Pim Anders
    text: show you the informer's last report
    deaf_to: [request, bribe, promise, threat]
    when: [the_informer]
    unless: [locked, decoyed]
    ways: [sway]
    for: [{price: lie, label: Say that Kroll wants it checked, unless: [name_taken], sets: [name_taken], text: He is so glad to be told what to do.}]
    done: It is not signed. He reads it over your shoulder.
  alley:
    by: Vera Lasko
    at: Cafe Merkur
    text: look over the mud by the back door
    when: [the_informer]
    unless: [decoyed]
    time: 30m
    done: It has not rained since last night. You hold up your hem, and go over it like a discard pile.
  tell_szabo:
    by: Madame Szabo
    text: send Kroll the wrong way
    when: [the_informer]
    unless: [decoyed]
    ways: []
    for:
      - price: lie
        label: Confide that Emil goes by the river
        supposes: szabo_informs
        text: '"How clever," she says, and pats your hand. A minute later she remembers that she must telephone the fishmonger.'
        otherwise: {sets: [stranded], moves: {Madame Szabo: away}, text: '"In that cough?" She tells nobody. She takes a flask and the best blankets down to the river herself, and a patrol finds her there.'}
    sets: [decoyed]
  tell_ilse:
    by: Ilse Marek
    text: send Kroll the wrong way
    when: [the_informer]
    unless: [decoyed]
    ways: []
    for:
      - price: lie
        label: Confide that Emil goes by the river
        supposes: ilse_informs
        text: '"I wish you hadn''t told me that," says Ilse, and means it. She goes to see about a sack, in the direction of the Merkur.'
        otherwise: {sets: [stranded], moves: {Ilse Marek: away}, text: '"He can''t row." She tells nobody. She takes a flask and her own oars down to the river, and a patrol finds her there.'}
    sets: [decoyed]
  tell_weiss:
    by: Doctor Weiss
    text: send Kroll the wrong way
    when: [the_informer]
    unless: [decoyed]
    ways: []
    for:
      - price: lie
        label: Confide that Emil goes by the river
        supposes: weiss_informs
        text: She shuts her eyes. Then she looks into the morphine drawer, and writes a short note, and calls a boy.
        otherwise: {sets: [stranded], moves: {Doctor Weiss: away}, text: '"With that chest?" She tells nobody. She takes a flask and her bag down to the river, and a patrol finds her there.'}
    sets: [decoyed]
  letter:
    by: Doctor Weiss
    text: certify that Emil is contagious
    act: help Emil
    ways: [sway]
    done: '"Galloping, I think," she says, writing. "They hate it when it gallops. The regulations say that he must be removed from the district."'
    gives: [doctor's letter]
  note:
    by: Count Fitz
    text: give up the Mareks' debt
    danger: 1
    deaf_to: [request]
    when: [the_van]
    ways: [duel]
    done: He finds it among several others, and drops it where you will have to bend.
    gives: [promissory note]
  flee:
    by: Bruno Tesk
    text: leave the shop tonight
    deaf_to: [request, bribe]
    when: [the_raid]
    unless: [call_off, sold]
    act: help Bruno Tesk
    involves: [harm the press]
    for:
      - price: betray the press
        label: Take a hammer to the press
        text: It is the only thing keeping him here. You are crying by the third blow, and he has stopped shouting by the tenth.
        willpower: -2
        sets: [smashed]
    done: He takes his composing stick and the cat. He and Emil will wait in the doctor's cellar, by the station.
    failed: '"Forty years," says Bruno, with one hand on the press. "Let them come and read something."'
    sets: [bruno_safe]
    moves: {Bruno Tesk: Station}
  call_off:
    by: Inspector Kroll
    text: call off the raid
    when: [the_raid]
    unless: [flee, raided, sold]
    act: help Bruno Tesk
    danger: 2
    ways: [duel]
    deaf_to: [request, bribe, promise]
    for:
      - price: tell ticket
        label: Give him the Prefect instead
        text: Kroll puts down his spoon. A printer is a line in a report. A Prefect is a career.
        exposes: [ticket]
    done: He makes a very short telephone call. The lorry will be needed elsewhere.
    sets: [bruno_safe]
  brandy:
    by: Vera Lasko
    at: Hotel Europa
    text: sit down with a brandy
    when: [after 20:00]
    time: 20m
    willpower: 2
    dominance: 3
    done: You lay out a hand of patience and, for once, do not cheat. It comes out.

  lock:
    by: Pim Anders
    wanted_by: Inspector Kroll
    text: hand over the key of the desk
    when: [after 22:00]
    danger: 1
    pitch: '"Such a responsibility, all those forms," Kroll is saying. "Let me carry it for you."'
    done: The key goes into Kroll's waistcoat. Nothing more will be coming out of that desk.
    sets: [locked]
  sold:
    by: Vera Lasko
    wanted_by: Inspector Kroll
    text: sign a statement against Bruno
    when: [after 20:00]
    unless: [flee, call_off, raided]
    act: betray Bruno Tesk
    ways: [offer]
    pitch: '"I need one printer by morning, Miss Lasko, and I am not particular which. Sign for the old one, and I shall tell the Prefect that the young one may go."'
    done: It is already typed. He even has a pen that works.
    failed: '"No," he agrees. "Not yet."'
    sets: [softened]
    moves: {Bruno Tesk: away}
  give_up:
    by: Vera Lasko
    wanted_by: Inspector Kroll
    text: say where Emil is hiding
    when: [after 00:00]
    unless: [call_off, sold]
    act: harm Emil
    danger: 5
    ways: [duel]
    pitch: This time he does not take off his gloves. "Where is your brother?"
    failed: Kroll looks at his watch, and then at you, as if comparing the two.
    ends: true
  stake:
    by: Vera Lasko
    wanted_by: Count Fitz
    text: lend him the coffee to stake on one last hand
    when: [has coffee]
    unless: [defeated Count Fitz]
    ways: [sway]
    pitch: '"Vera, angel, I can smell it from here. I have a system, and it wants only a very little capital."'
    done: The system takes four minutes.
    takes: [coffee]

items:
  green silk dress: {kind: clothing, accuracy: 2, text: Your working clothes.}
  pearl earrings: {text: Your mother's. The only thing you own that is not a fake.}
  coffee: {text: "A pound of it, real."}
  blank form: {text: Watermarked with the eagle.}
  promissory note: {text: "Nine hundred crowns, signed J. Marek."}
  doctor's letter: {kind: prop, against: [Prefect Dorn], text: "With this, letting Emil go is only following the rules."}

secrets:
  ticket: {about: Prefect Dorn, text: He has signed an exit permit for himself. He means to be on the train., exposed: {strips: influence}}
  cuff: {about: Count Fitz, text: "The Count keeps two kings in his left cuff, and is no more a count than you are.", exposed: {strips: influence}}

ideals: [Emil, the press]
factions: [{name: the Ministry}]

characters:
  - name: Vera Lasko
    pc: true
    concept: a dealer of cards
    at: Hotel Europa
    attributes: {charisma: 4, manipulation: 3, appearance: 5, perception: 3, intelligence: 3, wits: 4}
    abilities: {style: 3, subterfuge: 3, rapport: 3, etiquette: 3, awareness: 4}
    willpower: 5
    virtues: {compassion: 3, conviction: 2, temperance: 2, valor: 3}
    items: [green silk dress, pearl earrings]
    intimacies:
      - {toward: Emil, virtue: compassion}
      - {toward: Bruno Tesk, virtue: conviction}
    motivation: {act: help Emil, text: Get Emil out}

  - name: Madame Szabo
    concept: who owns the Europa
    at: Hotel Europa
    look: She has run a hotel under four governments, and keeps all the portraits in the same frame.
    personality: charmer
    attributes: {charisma: 4, manipulation: 3, appearance: 3, perception: 4, wits: 3}
    abilities: {presence: 3, socialize: 2}
    willpower: 3
    virtues: {compassion: 3, conviction: 2, temperance: 2, valor: 2}
    intimacies: [{toward: Prefect Dorn, virtue: compassion}]
    motivation: {text: She wants to be asked a second time}
    lines:
      greet: ["You are not working tonight, I see. You have your honest face on. It does not suit you."]
      again: ["Still here? So am I. It is becoming a distinction.", "Sit, before somebody checks you in as luggage."]
      warm: ["You are a wicked girl, and I taught you none of it."]
      cold: ["Darling, I was using that voice before you were born."]
      refuse: ["No. And I say it with love, which is extra."]
      give_in: ["Oh, very well. It is the end of the world; one may as well be obliging."]
      idle: ["I know nothing else. It is a horrible sensation."]

  - name: Count Fitz
    concept: a guest with a diplomatic passport
    at: Hotel Europa
    look: Beautiful shoes, and a bill upstairs that has been running since the armistice.
    personality: bully
    influence: 1
    attributes: {charisma: 3, manipulation: 3, appearance: 3, wits: 2}
    abilities: {style: 3, subterfuge: 3, intimidation: 2}
    willpower: 5
    virtues: {compassion: 1, conviction: 2, temperance: 3, valor: 1}
    failings: [{toward: cards, virtue: temperance}, {toward: Inspector Kroll, virtue: valor}]
    motivation: {text: He wants to leave one town without being found out}
    lines:
      greet: ["The fair Vera! Have you come to give me back my money, or only to visit it?"]
      grudge: ["I do not know you, madam. I am telling everyone so."]
      strike: ["One forgets that you are staff.", "My people were insulting people when yours were still being insulted."]
      hurt: ["That is a damnable thing to say, and who told you?", "I have been thrown out of better hotels than this."]
      parry: ["Is this a scene? I adore a scene."]
      beaten: ["Not so loud. For God's sake. What is it that you want?"]
      held: ["How bracing. Do send the waiter as you go."]
      exposed: ["It is a courtesy title! They were being courteous!"]

  - name: Prefect Dorn
    concept: who signs the permits
    at: Prefecture
    look: A grey, exact man. His desk is bare, and there is a pale square on the wall where a photograph was.
    personality: stickler
    influence: 3
    attributes: {charisma: 3, manipulation: 4, intelligence: 4, wits: 3}
    abilities: {bureaucracy: 4, etiquette: 2, command: 2}
    willpower: 7
    virtues: {compassion: 3, conviction: 4, temperance: 3, valor: 1}
    member_of: [the Ministry]
    intimacies:
      - {toward: the Ministry, virtue: conviction, known_by: [everyone]}
      - {toward: Madame Szabo, virtue: compassion}
    failings: [{toward: Inspector Kroll, virtue: valor}]
    motivation: {text: He wants to reach two o'clock without being noticed}
    lines:
      greet: ["The office is closed, Miss Lasko. I am merely still in it."]
      again: ["The regulations have not changed since you went out.", "You are persistent. I shall note it."]
      grudge: ["If you have come to raise your voice again, there is a form for that."]
      idle: ["Enquiries are on Thursdays."]
      parry: ["That is a matter for the Ministry.", "Paragraph nine.", "I do not make the rules. I only enjoy them."]
      hurt: ["That is not... that is not the relevant paragraph.", "Kindly lower your voice.", "I have served this district for thirty years."]
      ambushed: ["Who has shown you that? Pim. Pim!"]
      exposed: ["It is a clerical error. I shall have myself looked into."]
      beaten: ["Give it here. Give it here, and then I never saw you."]
      held: ["The office reopens on Monday. I do not say under whom."]
      waver: ["Irma, it is not so simple.", "You might have come sooner. Any year would have done."]

  - name: Pim Anders
    concept: the Prefect's clerk
    at: Prefecture
    look: Twenty-two, in his father's collar. He jumps when the radiator knocks.
    personality: coward
    attributes: {charisma: 2, manipulation: 2, intelligence: 3}
    abilities: {bureaucracy: 2}
    willpower: 3
    virtues: {compassion: 3, conviction: 1, temperance: 3, valor: 1}
    failings: [{toward: coffee, virtue: temperance}, {toward: Inspector Kroll, virtue: valor}]
    motivation: {text: He wants nobody to be angry with him}
    lines:
      greet: ["We're shut. Sorry. I mean, can I help you? I can't, but can I?"]
      again: ["Oh dear.", "Were you followed? I always think I am."]
      grudge: ["Please don't. I've only just stopped shaking."]
      warm: ["Nobody's ever asked what I think before."]
      cold: ["I'd better not. I'd better not even listen."]
      hurt: ["Please, he'll hear you."]
      give_in: ["I'm going to look out of the window for a bit.", "Mother always said I was easily led."]
      idle: ["That's all I know. It's more than I wanted to."]

  - name: Bruno Tesk
    concept: the printer who raised you both
    at: Print Shop
    look: Seventy years old and black to the wrists. He is oiling the press as if it had a future.
    personality: kindly
    attributes: {charisma: 3, manipulation: 3, intelligence: 3, wits: 3}
    abilities: {integrity: 3, presence: 2}
    willpower: 5
    virtues: {compassion: 3, conviction: 1, temperance: 2, valor: 3}
    intimacies:
      - {toward: the press, virtue: conviction, known_by: [Vera Lasko]}
      - {toward: Vera Lasko, virtue: compassion, known_by: [Vera Lasko]}
    motivation: {text: He wants to see both of you grown and gone}
    lines:
      greet: ["He has eaten. He has complained about it. So he is well."]
      again: ["Wipe your feet. It may be evidence.", "Any news? Then don't stand in the light."]
      grudge: ["I taught you those words, and not for that."]
      warm: ["You had that look at six, and it cost me a bicycle."]
      cold: ["Don't deal to me, Vera. I know where you keep the aces."]
      refuse: ["I am too old to be sensible."]
      hurt: ["That was well set. Cruel, but well set."]
      give_in: ["Enough, enough. Where are my glasses?"]

  - name: Ilse Marek
    concept: guard of the mail van
    at: Station
    look: She throws sacks like a woman who has somebody in mind.
    attributes: {charisma: 2, manipulation: 2, perception: 3, wits: 3}
    abilities: {streetwise: 2, intimidation: 2}
    willpower: 5
    virtues: {compassion: 2, conviction: 3, temperance: 3, valor: 3}
    intimacies: [{toward: Count Fitz, virtue: valor}]
    motivation: {text: She wants to owe nothing to anybody}
    lines:
      greet: ["If it's not got a stamp on it, I'm not interested."]
      again: ["Mind the sacks.", "Two o'clock, and I don't hold it for anyone."]
      cold: ["That's nice. Lift your feet."]
      refuse: ["I've two children and a fool. I can't."]
      give_in: ["He doesn't sneeze, he doesn't smoke, and if anyone kicks him he's catalogues."]

  - name: Doctor Weiss
    concept: the railway's medical officer
    at: Station
    look: She has been awake since Tuesday, and is taking her own pulse out of curiosity.
    attributes: {intelligence: 4, perception: 3}
    abilities: {medicine: 4, awareness: 1}
    willpower: 4
    virtues: {compassion: 4, conviction: 2, temperance: 2, valor: 2}
    intimacies: [{toward: the Ministry, virtue: valor}]
    motivation: {text: She wants one patient this week to get better}
    lines:
      greet: ["Unless you are bleeding, you are the best news I have had all day."]
      again: ["Still not bleeding? Well done."]
      warm: ["Go on. It is almost like sleeping."]
      cold: ["I am sorry, I was looking at your thyroid. You were saying?"]
      give_in: ["I have signed so many true ones. It will make a change."]

  - name: Inspector Kroll
    concept: of the political police
    at: Cafe Merkur
    look: A soft, clean man, eating a boiled egg. He knows your name, and lets you see him not use it.
    personality: schemer
    attributes: {charisma: 2, manipulation: 3, perception: 4, intelligence: 3, wits: 4}
    abilities: {interrogation: 2, subterfuge: 2, investigation: 3}
    willpower: 6
    virtues: {compassion: 1, conviction: 3, temperance: 4, valor: 2}
    member_of: [the Ministry]
    intimacies: [{toward: Prefect Dorn, virtue: valor}]
    motivation: {act: harm Prefect Dorn, text: He wants the Prefect's chair}
    lines:
      greet: ["Do sit. Everybody does, in the end."]
      again: ["You get about so much. My men are quite worn out.", "I was just writing you down."]
      strike: ["That cough of his carries, you know.", "You have your mother's ears. We have a photograph.", "Take your time. I have all of it."]
      hurt: ["That was unwise, and rather good.", "I shall remember that you said so."]
      parry: ["Go on. It is all useful."]
      gloat: ["There. Was that so hard?"]
      held: ["A pleasure. We must do it again, at my place."]
