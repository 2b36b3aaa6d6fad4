title: Halcyon Is Down
house: {duel_turns: 4, debate_turns: 4}

scenario:
  player: Nell Okoro
  intro: |
    Nine days ago the Tanner Street bridge fell into the harbor with Halcyon standing under it, and the city has decided whose fault that was. You were Halcyon. You still are, from the neck up; the wings have not worked since. Somebody rang the Halcyon line at six that evening, to say that there was a child under the bridge. There was no child. Three people have that number: Commissioner Hale, Rex Tully of the radio, and your nemesis.

    By day you are Nell Okoro, who inspects drains. That is how you know that the sea wall is made of the same concrete as the bridge, and that at midnight the spring tide will come through it into the Narrows.

    Two thousand people are sitting in the Fish Market there, refusing to be evicted. They have been told to leave four times this month, always by liars. You cannot carry them. You will have to be believed.
  clock: {start: "16:05", ends: "00:00", travel: 10m, deadline: the tide}
  ways: [sway, debate]
  objective: [march, lead, hold, clear]
  places:
    Sea Wall: It is sweating. You can push a pencil into it up to the eraser, and you have. Behind it a school bus has nosed into a flooded underpass.
    Fish Market: Mattresses, soup, banners, babies. It is the happiest that the Narrows has been in years, and it is eleven feet below high water.
    Channel Six: A lobby full of photographs of you. Somebody has been turning them to the wall, and has got about halfway.
    City Hall: The emergency committee has been in session since noon, and has agreed on sandwiches.
    The Bilge: A bar for people who have been thrown through things. Capes are left at the door, along with anything that hums.

  questions:
    - text: Who called you to the bridge?
      answers:
        hale_called: {who: Commissioner Hale, sets: [hale_lies], truth: "Commissioner Hale made the call. Slade knew that the bridge was going, and she wanted it to be somebody else's fault."}
        tully_called: {who: Rex Tully, sets: [tully_lies], truth: "Rex Tully made the call. Slade knew that the bridge was going, and threw in an outboard motor."}
        undertow_called: {who: Undertow, sets: [undertow_lies], truth: "Undertow made the call. Slade told him that it was a prank, and he has not been sober since."}
    - text: What would make Kit Marsh run the story?
      when: [has core report]
      answers:
        kit_careful: {text: a second source, truth: "Kit only wanted to hear that somebody else had said it first."}
        kit_jealous: {text: a rival, truth: "Kit would have aired her own obituary to beat Channel Nine to it."}
        kit_a_fan: {text: an interview, truth: "Kit still has the lunchbox, and wanted an hour with Halcyon."}

  leads:
    hale_says:
      from: [Commissioner Hale]
      text: When the bridge went I was giving Kit Marsh forty minutes on parking.
      rules_out: [hale_called]
      lie_when: [hale_lies]
      checked_by: [Kit Marsh]
    tully_says:
      from: [Rex Tully]
      text: Six o'clock that night I was on the air, live, same as always. That kid in the beak tapes every show, to write in about it.
      rules_out: [tully_called]
      lie_when: [tully_lies]
      checked_by: [Dex]
    undertow_says:
      from: [Undertow]
      text: The bridge? I was carrying soup for Mrs. Adeyemi. Two hundred hours, the judge said.
      rules_out: [undertow_called]
      lie_when: [undertow_lies]
      checked_by: [Mrs. Adeyemi]
    born_here: {doing: [tape], unless: [hale_called, in_plaster], rules_out: [hale_called], text: "The voice is put on, but it says Tanner to rhyme with honor, and you have to be born here for that. Hale came from inland three years ago."}
    a_listener: {doing: [tape], unless: [tully_called, three_at_a_time], rules_out: [tully_called], text: "The voice is put on, but it lets you finish a sentence. Twice. Rex Tully has never been known to."}
    a_drip: {doing: [tape], unless: [undertow_called, door_shut], rules_out: [undertow_called], text: "Behind the voice a gutter is dripping, in perfect time. No water keeps time within a block of Undertow."}
    in_plaster: {doing: [diagram], unless: [hale_called, born_here], rules_out: [hale_called], text: "This arrow is them running away from the phone box. The Commissioner had her foot in plaster till Monday. I signed it."}
    three_at_a_time: {doing: [diagram], unless: [tully_called, a_listener], rules_out: [tully_called], text: "This is them going up the harbor steps from the phone box, three at a time. Mr. Tully gets out of breath doing the weather."}
    door_shut: {doing: [diagram], unless: [undertow_called, a_drip], rules_out: [undertow_called], text: "This is the phone box, with them in it and the door shut. Undertow doesn't fit. I've measured his action figure."}
    never_checks: {from: [Commissioner Hale], unless: [kit_careful], rules_out: [kit_careful], checked_by: [Dex], text: "Never tell Kit Marsh that City Hall has confirmed a thing. She rings City Hall."}
    no_race: {from: [Sunil Rao], unless: [kit_jealous], rules_out: [kit_jealous], checked_by: [Dex], text: "Somebody once told Kit Marsh that he would take his story to Channel Nine. She called him a cab."}
    no_fan: {from: [Dex], unless: [kit_a_fan], rules_out: [kit_a_fan], checked_by: [Dex], text: "Kit Marsh got offered a whole hour with Halcyon last year. She said she doesn't do celebrities."}
    above_all_that:
      from: [Gordon Slade]
      text: If you are thinking of Miss Marsh, do not bother waving Channel Nine at her. She is quite above that. I have tried.
      rules_out: [kit_jealous]
      lie_when: [kit_jealous]
      checked_by: [Dex]
    the_cores:
      from: [Sunil Rao]
      text: I drilled the bridge piers a year ago. Half sand. I put it in a report, and Slade's office put me on leave. I still have a copy. I also have a mortgage.
      reveals: {Sunil Rao: [the truth]}
    one_honest_reporter:
      from: [Sunil Rao]
      text: Kit Marsh at Channel Six rang me every day for a month. She would sooner be right than employed. I hung up on her.
      reveals: {Kit Marsh: [the truth]}
    be_seen:
      from: [Dex]
      text: People don't hate Halcyon. They're just waiting for her to do something. If she got that bus out, where everyone could see, they'd go nuts.
    the_children:
      from: [Mrs. Adeyemi, Dex]
      text: Nobody here will shift for a wall, or for the Mayor. But there are four hundred children asleep in that market, and nobody has said a word about them.
    her_terms:
      from: [Mrs. Adeyemi]
      text: I'll move when I have it on paper, from Halcyon's own hand. And not while that Tully is up there calling it a trick, and being believed.
    paid_mouth:
      from: [Kit Marsh]
      text: Rex Tully has a new boat. On a radio salary. Ask anyone at the Bilge who carries the envelopes.
    not_paid:
      from: [Rex Tully]
      lie: true
      checked_by: [Undertow]
      text: Nobody pays me to say this, friend. I just love the little guy.
    the_envelopes:
      from: [Undertow]
      when: [paid_mouth]
      unless: [as Halcyon]
      text: Tully? I take him Slade's envelope every Friday. It's honest work. I'd never tell the bird that, mind.
      tells: [envelopes]
    old_enemy:
      from: [Undertow]
      when: [as Halcyon]
      text: Sure, I could hold a tide for a night. For a friend. Twelve years you've been hitting me, and I don't even know your name.
      reveals: {Undertow: [ratings]}
    his_mother:
      failing: [hold]
      text: He keeps checking a phone with a cracked case. The picture on it is an old woman outside the Fish Market.
      reveals: {Undertow: [the Narrows]}
    gas_and_horses:
      from: [Commissioner Hale]
      text: I can empty that market in twenty minutes, with gas and horses. Not before ten, and I'd want somebody in a cape to have asked me to.
    shouted_down:
      failing: [march]
      unless: [exposed envelopes, off_air]
      text: Every time that you had them, Tully took them back. They will not hear you twice. But they would follow Mrs. Adeyemi anywhere, if he were shown up.
    still_believed:
      failing: [march]
      when: [off_air]
      unless: [exposed envelopes]
      text: They will not hear you twice. They would follow Mrs. Adeyemi, but Tully has only been sent home, and not shown up. She still half believes him.
    wrong_face:
      failing: [lead, march]
      unless: [bus]
      text: They were not listening to what you said. They were deciding who you are. A stranger is nobody here, and Halcyon is the one who dropped the bridge.

  events:
    - {when: [caught not_paid], unless: [knows envelopes], tells: [envelopes], text: "He is being paid, then, and there is only one man in town who wants the Narrows empty the hard way."}
    - when: [exposed envelopes]
      moves: {Rex Tully: away}
      text: It goes round the market faster than soup. Rex Tully leaves by the fish door, wearing some.
    - when: [misquoted, after 21:00]
      reputation: {public: -1}
      text: City Hall has denied confirming anything, which is the first true statement that it has issued. Kit tells the viewers who told her otherwise.
    - {at: "20:00", text: The drains along Tanner Street have started running backward.}
    - {at: "22:00", text: "There is a noise from the sea wall like a very large, slow person clearing their throat."}
    - {at: "23:15", text: "Water is standing in the market, an inch deep and perfectly calm. The children think that it is wonderful."}

  endings:
    - name: Under Contract
      when: [buyout]
      score: 0
      text: The new wings are better than the old ones, and have a logo. You are trying them out, a long way up, when the lights of the Narrows go out street by street.
    - name: Gas and Horses
      when: [clear]
      score: 1
      text: Nobody drowns. Sixty are hurt, and the picture on every front page is a mounted policeman, a dropped doll, and the words AT HALCYON'S REQUEST. Slade has the site cleared by spring.
    - name: Just Nell
      when: [safe, exposed identity]
      score: 2
      text: Everybody lives. Everybody also knows where you live, and by Friday so does everyone that you ever put in prison. You are moving to another city, where there are other drains.
    - name: We Regret the Error
      when: [safe, libel]
      score: 2
      text: Everybody lives. But you said the wrong name on television, and Slade's lawyers play it to the jury eleven times. If you were wrong about that, they say, what is sand, really?
    - name: Dead Air
      when: [safe, booked]
      unless: [interview]
      score: 2
      text: Everybody lives. Channel Six shows an empty chair for an hour, with your name under it. Kit had bet her job on that chair, and the story leaves the building in the same cardboard box.
    - name: Halcyon Days
      when: [safe, broadcast, named]
      score: 4
      text: |
        At four minutes past midnight the sea comes for the Narrows, and gets nobody. By one, the whole city has seen the core samples, and Gordon Slade is explaining them to a detective.

        On Monday you are down a manhole on Tanner Street when a child on the pavement tells you, pityingly, that Halcyon could do that much faster. Between your shoulders something itches, like a foot waking up.
    - name: Person or Persons
      when: [safe, broadcast]
      score: 3
      text: Everybody lives, and Slade is fined. Without whoever made the call, nobody can show that he knew. Some nights the Halcyon line rings, and you stand and look at it.
    - name: Dry, and Blamed
      when: [safe]
      score: 3
      text: Everybody lives. By morning Slade is on the radio, regretting that the wall was weakened when Halcyon dropped the bridge. He has been given the contract to rebuild it.
    - name: High Water
      score: 0
      text: You are in the market when it comes, and you get eleven of them onto the roof. You will always know that it was eleven.

  variants:
    - sets: [hale_lies]
    - sets: [tully_lies]
      tellers: {never_checks: [Sunil Rao], no_race: [Mrs. Adeyemi], no_fan: [Undertow]}
      personalities: {Kit Marsh: bully}
      moves: {Dex: Fish Market}
    - sets: [undertow_lies]
      tellers: {never_checks: [Mrs. Adeyemi], no_race: [Commissioner Hale], no_fan: [Sunil Rao]}
      personalities: {Sunil Rao: sensible, Kit Marsh: charmer}
      secrets: {envelopes: {known_by: [Commissioner Hale]}}

acts:
  march:
    by: the sit-in
    at: Fish Market
    text: leave for high ground
    act: do evacuation
    involves: [{act: help the children, when: the_children}]
    danger: 2
    needs: 60
    heckler: Rex Tully
    time: 30m
    done: A woman near the front stands up and begins rolling a mattress. Then it is like watching a field in the wind.
    failed: Some go. The rest close up the gaps, and somebody starts a song.
    sets: [safe]
  lead:
    by: Mrs. Adeyemi
    text: lead them out herself
    act: help the children
    involves: [{act: betray the Narrows, unless: has core report}]
    danger: 3
    deaf_to: [request, bribe, threat]
    for:
      - price: show core report
        when: [as Halcyon, likes Mrs. Adeyemi, exposed envelopes]
        label: Put the report in her hands
        text: She reads all nineteen pages, with her finger, while you die quietly.
    done: She bangs a ladle on a pot, twice. You have seen armies move slower.
    sets: [safe]
  hold:
    by: Undertow
    text: hold back the tide
    deaf_to: [request, bribe]
    when: [old_enemy]
    act: help the Narrows
    involves: [{act: help Halcyon, when: as Halcyon}]
    danger: 3
    ways: [debate, duel]
    for:
      - price: tell identity
        label: Tell him your name
        text: '"Nell," he says. "Nell! From Drains!" He means to keep it to himself. He lasts until the door.'
        exposes: [identity]
    done: He finishes his drink, walks down the slipway, and puts his back against the Atlantic.
    sets: [safe]
  clear:
    by: Commissioner Hale
    text: clear the market by force
    deaf_to: [bribe]
    when: [gas_and_horses, after 22:00]
    act: harm the Narrows
    danger: 2
    ways: [duel]
    done: She picks up the red telephone, and looks at you while she dials.

  bus:
    by: Nell Okoro
    at: Sea Wall
    text: wade in after the school bus
    act: help the Narrows
    time: 30m
    willpower: -1
    reputation: {public: 1}
    done: No wings, so you do it with a tow chain and your knowledge of the drains. Thirty-one children and a driver. On the embankment a great many phones are pointing at whoever you are dressed as.
  report:
    by: Sunil Rao
    text: hand over his report
    deaf_to: [request, bribe]
    when: [the_cores]
    act: help the truth
    danger: 1
    for: [{price: give savings book, label: Pay off his mortgage, text: "It was going to be new wings. He reads the figure, and has to sit down on the wall, and gets up again quickly."}]
    done: It is in the boot of his car, under the spare wheel, where he has been not thinking about it for a year.
    gives: [core report]
  broadcast:
    by: Kit Marsh
    text: put the report on the air
    when: [has core report]
    act: help the truth
    ways: []
    for:
      - price: lie
        label: Say that City Hall has confirmed it
        unless: [spiked]
        supposes: kit_careful
        sets: [misquoted]
        text: '"Two sources," she says, and breathes out for what may be the first time this year.'
        otherwise: {sets: [spiked], text: 'She rings City Hall, looking at you. "Slade owns a third of this station," she says, hanging up, "and I nearly did it anyway."'}
      - price: threat
        label: Threaten to take it to Channel Nine
        unless: [spiked]
        supposes: kit_jealous
        text: '"To Brad?" she says. "To BRAD?"'
        otherwise: {sets: [spiked], text: '"Slade owns half of Channel Nine," says Kit. "Give them my love." She will not look at the report again.'}
      - price: promise
        label: Promise her an hour with Halcyon
        unless: [spiked]
        supposes: kit_a_fan
        sets: [booked]
        text: She says that it would be of some public interest. Her ears have gone red.
        otherwise: {sets: [spiked], text: '"So it''s publicity," says Kit, and gives you back the report. "I thought that it was news."'}
      - price: tell identity
        label: Offer her the other story too
        text: She does not even gloat. She just asks you to spell it.
        exposes: [identity]
    done: She walks onto the set in the middle of the weather.
    exposes: [sand]
  interview:
    by: Nell Okoro
    at: Channel Six
    text: give Kit the interview that you promised
    when: [booked]
    time: 45m
    done: You do it in the mask. She asks what it was like under the bridge, and you find that nobody else has.
  tape:
    by: Nell Okoro
    at: Channel Six
    text: play back the tape of the call
    unless: [named]
    time: 30m
    done: The station has run it so often that nobody listens any more. You put on the headphones, and hear yourself say that you are on your way.
  diagram:
    by: Dex
    text: explain his diagram
    when: [be_seen]
    unless: [named]
    act: help the truth
    ways: [sway]
    deaf_to: [request, bribe]
    for: [{price: ask, when: [as Halcyon], label: Ask as one professional to another, text: He salutes with the wrong hand.}]
    done: It unfolds to the size of a door. He was on the embankment that night, and nobody has asked him a thing.
  name_hale:
    by: Nell Okoro
    at: Channel Six
    text: name Commissioner Hale on the air
    when: [broadcast]
    unless: [named]
    supposes: hale_called
    done: Hale rings the studio before you have finished. She would like it noted that it was Slade's idea.
    sets: [named]
    moves: {Commissioner Hale: away}
    otherwise: {sets: [libel], reputation: {public: -1}, text: "Hale sends round the log of her telephone, by motorcycle. Kit has to read it out. It was not her."}
  name_tully:
    by: Nell Okoro
    at: Channel Six
    text: name Rex Tully on the air
    when: [broadcast]
    unless: [named]
    supposes: tully_called
    done: Tully, who is live at the time, says "He told me that nobody would get hurt," and then, "Are we on?"
    sets: [named]
    moves: {Rex Tully: away}
    otherwise: {sets: [libel], reputation: {public: -1}, text: "For once in his life Rex Tully has been wronged, and can prove it. He has never been so happy."}
  name_undertow:
    by: Nell Okoro
    at: Channel Six
    text: name Undertow on the air
    when: [broadcast]
    unless: [named]
    supposes: undertow_called
    done: Every tap in the building runs for a moment. Then the desk sergeant rings to say that a large man has come in, crying, with Slade's cheque.
    sets: [named]
    moves: {Undertow: away}
    otherwise: {sets: [libel], moves: {Undertow: away}, text: 'The Halcyon line rings. "Twelve years," says Undertow, in his own voice, "and you thought I would lie about a kid." It was not him, and he has left town.'}
  off_air:
    by: Rex Tully
    text: go home with a sore throat
    when: [paid_mouth]
    ways: []
    for: [{price: give savings book, label: Outbid whoever is paying him, text: "It was going to be new wings. He coughs, experimentally."}]
    moves: {Rex Tully: away}
  noodles:
    by: Nell Okoro
    at: The Bilge
    text: eat something, for once
    when: [after 19:00]
    time: 20m
    willpower: 2
    dominance: 3
    done: A man who once threw a tram at you passes the soy sauce.

  gag:
    by: Sunil Rao
    wanted_by: Gordon Slade
    text: take a holiday, starting now
    when: [after 21:00]
    unless: [report]
    danger: 1
    ways: [duel]
    pitch: '"Somewhere dry," Slade is saying. "Take the family. How is the mortgage?"'
    done: Sunil drives off without looking at you, and the report goes with him.
    moves: {Sunil Rao: away}
  buyout:
    by: Nell Okoro
    wanted_by: Gordon Slade
    text: take new wings, and the night off
    when: [after 19:00, as Halcyon]
    unless: [broadcast]
    act: betray the Narrows
    ways: [offer]
    pitch: Slade opens a long case lined with velvet. In it is a pair of wings, and they are beautiful. "All I ask is that you test them. Tonight. Out of town."
    failed: '"They will keep," says Slade. "Unlike some things."'
    ends: true
  unmask:
    by: Nell Okoro
    wanted_by: Kit Marsh
    text: admit on camera who Halcyon is
    when: [after 20:00]
    unless: [broadcast, exposed identity]
    act: harm Nell Okoro
    danger: 5
    ways: [duel]
    pitch: The light on the camera is already red. "Funny thing. Every time Halcyon turns up, a drain goes uninspected."
    done: You hear yourself say it. It sounds smaller than you had expected.
    failed: Kit makes a cutting motion at the cameraman. "Next time."
    exposes: [identity]

items:
  savings book: {text: Eleven years of drains.}
  core report: {kind: prop, text: "Nineteen pages, of which the important word is sand."}

secrets:
  identity: {about: Nell Okoro, text: Nell Okoro is Halcyon.}
  sand: {about: Gordon Slade, text: "Slade built the bridge and the sea wall, and sold the cement.", exposed: {strips: influence}}
  envelopes: {about: Rex Tully, text: "Slade pays Rex Tully to keep the Narrows sitting where the water will come.", exposed: {strips: influence}}

ideals: [the Narrows, the children, the truth, evacuation]

crowds:
  - name: the sit-in
    size: 2000
    virtues: {compassion: 2-4, conviction: 2-4}
    blocs:
      - name: the families
        share: 50
        intimacies: [{toward: the Narrows, virtue: compassion}, {toward: the children, virtue: compassion}]
      - name: the old hands
        share: 30
        intimacies: [{toward: the Narrows, virtue: conviction}]
      - {name: the students, share: 20}

characters:
  - name: Nell Okoro
    pc: true
    concept: an inspector of drains
    at: Sea Wall
    items: [savings book]
    attributes: {charisma: 4, manipulation: 2, appearance: 3, perception: 3, intelligence: 3, wits: 3}
    abilities: {presence: 3, performance: 3, command: 4, awareness: 3, integrity: 3}
    willpower: 6
    virtues: {compassion: 3, conviction: 2, temperance: 2, valor: 3}
    scores: {charisma: 14, intelligence: 14}
    side: good
    intimacies: [{toward: the Narrows, virtue: conviction}]
    motivation: {text: Get everybody out}
    personas:
      - {name: Halcyon, shown_charisma: 16, level: 12, reputation: {public: 4, police: 2, underworld: 3}, known_for: [harm the Narrows]}

  - name: Sunil Rao
    concept: a city engineer, on leave
    at: Sea Wall
    look: He has come to look at the wall, as people visit someone in hospital.
    personality: kindly
    attributes: {intelligence: 4, wits: 2}
    willpower: 4
    virtues: {compassion: 2, conviction: 3, temperance: 3, valor: 1}
    intimacies: [{toward: the truth, virtue: conviction}]
    failings: [{toward: Gordon Slade, virtue: valor}]
    motivation: {text: He wants to have been wrong}
    lines:
      greet: ["I would not lean on that."]
      as Halcyon: ["Oh. It is you. I owe you an apology that I am not at liberty to make."]
      again: ["Four more millimetres since you left."]
      warm: ["You actually know what a slump test is. I could weep."]
      cold: ["I signed something, you see. It had a lot of pages."]
      waver: ["They would know that it came from me."]
      give_in: ["Appendix C is the one. I was rather proud of Appendix C."]

  - name: Dex
    concept: the last member of the fan club
    at: Sea Wall
    look: Eleven years old, in a home-made beak. Someone has recently pushed him into a puddle about it.
    side: good
    intimacies: [{toward: Halcyon, virtue: compassion, known_by: [everyone]}]
    motivation: {text: He wants to be right about you}
    lines:
      greet: ["It wasn't her fault. The bridge. I've done a diagram."]
      as Halcyon: ["I KNEW it. I told them. I'm not going to cry, it's just the beak."]
      again: ["I'm keeping lookout. I don't know what for."]
      treat: ["Can it be a milkshake? I'll have to take the beak off."]
      idle: ["Do you think she has a favorite sandwich?"]

  - name: Mrs. Adeyemi
    concept: who runs the sit-in
    at: Fish Market
    look: Five feet tall, with a ladle. Three mayors have tried to have her arrested, and one now sends a card at Christmas.
    personality: stickler
    attributes: {charisma: 4, perception: 4, wits: 3}
    abilities: {presence: 3, socialize: 2}
    willpower: 7
    virtues: {compassion: 3, conviction: 5, temperance: 3, valor: 4}
    intimacies:
      - {toward: the Narrows, virtue: conviction, known_by: [everyone]}
      - {toward: the children, virtue: compassion}
    motivation: {text: She wants not to be fooled a fifth time}
    lines:
      greet: ["If you have come to tell us to leave, there is a queue."]
      hostile: ["My sister's shop was under that bridge. Say what you came to say."]
      again: ["Take a bowl or take a broom."]
      waver: ["Last month it was a gas leak. Before that, rats.", "And if we go, and it is dry, who lets us back in?"]
      unmoved: ["The last one had a chart."]
      cold: ["You have a nice manner. So had the bailiff."]
      give_in: ["If you are wrong, I will find you."]

  - name: Rex Tully
    concept: the voice of Harbor Talk Radio
    at: Fish Market
    look: He is broadcasting live from among the people, on a platform, in waders.
    personality: bully
    influence: 1
    attributes: {charisma: 3, manipulation: 3, wits: 2}
    abilities: {performance: 4}
    willpower: 3
    side: evil
    failings: [{toward: money, virtue: temperance}]
    motivation: {text: He wants a bigger boat}
    lines:
      greet: ["Folks, we have a visitor, and I think that we all know what kind."]
      again: ["Caller, you're on the air."]
      exposed: ["We'll be right back after these messages."]

  - name: Kit Marsh
    concept: a reporter
    at: Channel Six
    look: She has a wall of string and photographs about Halcyon. One of the photographs is of your van.
    attributes: {charisma: 3, manipulation: 3, perception: 4, intelligence: 3, wits: 3}
    abilities: {interrogation: 3, investigation: 3, subterfuge: 1}
    willpower: 5
    virtues: {compassion: 2, conviction: 4, temperance: 2, valor: 3}
    intimacies: [{toward: the truth, virtue: conviction}]
    motivation: {text: She wants one story that mattered}
    lines:
      greet: ["Have we met? You have a very familiar chin."]
      as Halcyon: ["Halcyon. On foot. Somebody get me a camera and somebody lock the door."]
      again: ["Talk fast. I'm on in ten, whenever it is."]
      strike: ["Where were you when the bridge fell? Exactly?", "Same height. Same limp, since Tuesday."]
      hurt: ["Okay. That's fair. Cut that."]
      waver: ["Legal will have kittens.", "Have you got a second source?"]
      give_in: ["I never liked this job anyway. Give it here."]

  - name: Commissioner Hale
    concept: of the harbor police
    at: City Hall
    look: She has two plans on her desk, and has put her cup down on the gentle one.
    personality: stickler
    audience: police
    influence: 1
    attributes: {charisma: 3, manipulation: 3, wits: 3}
    abilities: {command: 3}
    willpower: 5
    virtues: {compassion: 2, conviction: 3, temperance: 3, valor: 3}
    motivation: {text: She wants it to be somebody else's idea}
    lines:
      greet: ["You have until I finish this sandwich."]
      parry: ["Noted.", "Put it in writing."]
      beaten: ["On your head, then. I'll see that it is."]

  - name: Gordon Slade
    concept: who builds things
    at: City Hall
    look: He has a model of the Narrows as it is going to be. There are tiny people in it, and none of them lives there now.
    personality: schemer
    influence: 2
    side: evil
    attributes: {charisma: 3, manipulation: 3, intelligence: 3, wits: 3}
    abilities: {subterfuge: 2, etiquette: 2}
    willpower: 6
    intimacies: [{toward: the Narrows, virtue: valor}]
    motivation: {act: harm the Narrows, text: He wants the sea to do his demolition}
    lines:
      greet: ["That wall will outlast us all. Some of us, certainly."]
      as Halcyon: ["No hard feelings about my bridge. These things happen, when people stand under them."]
      idle: ["Do take a brochure."]
      exposed: ["I should like to telephone someone."]

  - name: Undertow
    concept: your nemesis, semi-retired
    at: The Bilge
    look: A huge damp man. The beer in every glass in the room leans slightly toward him.
    personality: hothead
    side: evil
    audience: underworld
    attributes: {charisma: 4, manipulation: 4, wits: 3}
    abilities: {intimidation: 4}
    influence: 1
    mega: {charisma: 1}
    willpower: 6
    virtues: {compassion: 3, conviction: 3, temperance: 1, valor: 2}
    intimacies: [{toward: Halcyon, virtue: valor, known_by: [everyone]}, {toward: the Narrows, virtue: compassion}]
    motivation: {text: He wants to be asked}
    lines:
      greet: ["I'm off duty. Whatever it is, I was here all night."]
      as Halcyon: ["Well, look what the tide left. Did you come on the bus?"]
      again: ["Pull up a stool. Not that one, it's Gary."]
      strike: ["At least when I knock a bridge down I mean it.", "How are the wings?"]
      hurt: ["Leave my mother out of this."]
      waver: ["I've got a reputation to think of."]
      give_in: ["Nobody hears about this. I was trying to steal it, all right? The sea."]
