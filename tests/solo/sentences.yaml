# 300 sentences as players type them, each with the move meant. Model-written and model-labelled.
# The grammar has since been mended with these in view, so they guard it and no longer measure it.
#
# Each group says whom the player is `with`, and what has been `set`, is had, or is known.
# A move is its kind, and then words that its line must have. `@` names whom it is said to, if that is
# someone else. `want` asks for what is no act of the scenario's. `none` cannot be done.
- world: orlo
  with: Madame Szabo
  set: [sweet_tooth, old_flame]
  sentences:
    "coffee pls": request coffee
    "can i have the coffee": request coffee
    "i ask her nicely if she'd give me the coffee": request coffee
    '"Madame, I really need that coffee."': request coffee
    "ok fine, give her the earings": offer coffee pearl earrings
    "swap earrings for coffee": offer coffee pearl earrings
    "I take off my pearls and slide them across the table": offer coffee pearl earrings
    "buy the coffee": offer coffee
    "how much for the coffee?": request coffee
    "butter her up so she gives me the coffee": sway coffee
    "any gossip?": gossip
    "so whats going on around here": gossip
    "make small talk": gossip
    "tell me about kroll": about Kroll
    "who is fitz": about Fitz
    "ask abuot dorn": about Dorn
    "what's her take on the doctor": about Weiss
    "buy her a drink": treat
    "size her up": watch
    "is she lying?": watch
    "thank her and head to the station": go Station
    "prefecture": go Prefecture
    "lets go find bruno": talk Bruno
    "talk to the count instead": talk Fitz
    "steal the coffee when she isn't looking": none
    "inventory": notes
- world: orlo
  with: Pim Anders
  set: [sweet_tooth, the_list, engraver, register]
  has: [coffee]
  sentences:
    "let me see the register": request page
    "show me the register please": request page
    "i put the coffee on his desk and ask to see the register": offer page coffee
    "coffee for the register": offer page coffee
    "give pim the coffee if he loses my file": offer file coffee
    "bribe him with money to lose my file": offer file wealth
    "slip him some cash for a blank form": offer blank wealth
    "could a blank form maybe fall off the desk": request blank
    "intimidate him into showing me the register": threaten page
    "lean on him about the blank form": duel blank
    "sweet talk him into losing my file": sway file
    '"Show me the register or I tell Kroll."': threaten page
    "threten him": threaten
    "what does he know about ilse": about Ilse
    "pump him for info": gossip
    "study his face": watch
    "go in to see the prefect": talk Dorn
    "back to the hotel": go Hotel
    "goto cafe": go Cafe
    "wait around a bit": wait
    "punch him": none
    "dont give him the coffee": none
- world: orlo
  with: Prefect Dorn
  knows: [ticket]
  wronged: threat
  sentences:
    "apologize": amends
    "say sorry": amends
    '"I''m sorry, I shouldn''t have said that."': amends
    "try to smooth things over with him": amends
    "demand he sign the permit": duel permit
    "force him to sign": duel permit
    "blackmail him": threaten permit
    "go public with his secret": expose
    "tell everyone about his secret": expose
    "take a minute to rehearse what i'll say": prepare
    "screw this, i'm going to the print shop": go Print Shop
    "oops undo that": undo
    "what was i supposed to be doing again": notes
    "is there a window in here?": oracle
- world: lantern
  with: Sefa
  set: [good_ears, the_postern]
  heard: {her_story: Sefa}
  sentences:
    "where were you really?": request recant
    "ask sefa where she really was that night": request recant
    "reason with her": debate recant
    "convince her to tell me where she was": debate recant
    "argue that the truth will save her": debate recant
    "i watch her closely while she talks": watch
    "read her": watch
    "what do you think of yun": about Yun
    "ask her about the abbess": about Oru
    "does she know anything about hask?": about Hask
    "ask about jorry": about Jory
    "heard anything?": gossip
    "ask jory what he's heard": gossip @Jory
    "ask jory about sefa": about Sefa @Jory
    "turn to jory": talk Jory
    "head down to the cellar": go Cellars
    "climb the bell tower": go Bell Tower
    "i want to talk to the warden": go North Gate
    "tell her yun is dead": claim Yun dead
    "pick the lock": none
    "is it raining": oracle
    "hug her": none
- world: lantern
  with: Brother Hask
  set: [good_ears]
  heard: {cellarer_says: Brother Hask, her_story: Sefa}
  sentences:
    "can you spare a honey cake": request cake
    "ask for cake": request cake
    "get a cake for pema": request cake
    "pay him for the cake": offer cake wealth
    "ill owe you one if you give me a cake": promise cake
    "make the case that pema deserves a cake": debate cake
    "is sefa's story true?": verify Sefa
    "run sefa's story past him": verify Sefa
    "double check what sefa told me": verify Sefa
    "see if he's telling the truth": watch
    "have a drink with him": treat
    "question him about the precentor": about Yun
    "what about pema": about Pema
    "leave and go see pema": talk Pema
    "north gate": go North Gate
    "kill some time": wait
    "search the barrels": none
    "show my character sheet": sheet
- world: lantern
  with: Abbess Oru
  sentences:
    "beg her to pardon sefa": request pardon
    '"Please, Mother, pardon her."': request pardon
    "plead sefa's case": debate pardon
    "i try to persuade the abbess to pardon sefa": debate pardon
    "appeal to her mercy": debate pardon
    "debate her": debate pardon
    "offer a donation in exchange for a pardon": offer pardon wealth
    "observe the abbess for a while": watch
    "speak with yun": talk Yun
    "ask her not to pardon sefa": none
    "something unexpected happens": complication
    "is yun here?": oracle
- world: halcyon
  with: Sunil Rao
  set: [the_cores]
  sentences:
    "gimme the report": request report
    "i need that report, sunil": request report
    "ask him to hand it over": request report
    "talk him into handing over the report": sway report
    "explain why he should give me the report": debate report
    "offer him money": offer report wealth
    "save the bus": do bus
    "wade in after the bus!": do bus
    "suit up": become Halcyon
    "change into halcyon": become Halcyon
    "put on my costume": become Halcyon
    "what's the deal with slade": about Slade
    "ask him re hale": about Hale
    "hey dex": talk Dex
    "fly to city hall": go City Hall
    "go see kit at channel 6": talk Kit
    "chat with him, see what he knows": gossip
    "lift the sea wall": none
    "is the water still rising? likely": oracle
    "how much time do i have left": notes
- world: halcyon
  with: Mrs. Adeyemi
  set: [the_children]
  has: [core report]
  sentences:
    "ask her to lead them out": request lead
    '"Will you lead them out? They trust you."': request lead
    "give her the core report so she'll lead them out": offer lead core report
    "win her over": sway lead
    "argue with her": debate lead
    "give a speech": speak
    "get up on a crate and address the crowd": speak
    "rally the crowd, talk about the children": speak children
    "tell her slade is working for undertow": claim Slade
    "ask what she thinks about rex": about Rex
    "talk 2 rex": talk Rex
    "im off to the bilge": go Bilge
    "do nothing": wait
    "evacuate everyone myself": none
- world: town
  player: Isa Quill
  evening: customs ledger
  with: Pell
  sentences:
    "ask pell to open the ledger": request plea
    "open the ledger, pell": request plea
    "just ask him": request plea
    "hear his price": request plea
    "try to reason with him": debate plea
    "i argue my case": debate plea
    "promise to help him": promise plea
    "i promise i'll help him if he opens the ledger": promise plea
    "get him a beer": treat
    "pour him a drink and let him talk": treat
    "ask him about silas": about Silas
    "whats he heard lately": gossip
    "keep an eye on him": watch
    "tell him silas is an informer": claim Silas informer
    "lie and say that mara has left town": claim Mara
    '"Silas is going to betray you."': claim Silas
    "go find mara": go Mara
    "call it a night": sleep
    "give up": sleep
    "is the customs house guarded?": oracle
    "burn the ledger": none
    "notes pls": notes
- world: town
  player: Isa Quill
  with: Captain Roe
  sentences:
    "ask roe to arrest silas": want Silas
    "i want her to protect mara": want Mara
    "can you help tam?": want Tam
    "convince her to betray silas": debate Silas
    "tell roe pell takes bribes": claim Pell bribes
    "i lie that orrin hates her": claim Orrin
    "let her know that hob works for silas": claim Hob
    "offer her the letter if she helps the refugees": offer letter
    "bribe her": offer
    "threaten to ruin her unless she helps the refugees": threaten
    "what do you want from me?": listen
    "ask what she needs": listen
    "how does she feel about mother ash": about Ash
    "visit anselm": talk Anselm
    "drop by orrin's": talk Orrin
    "does roe have a dog": oracle
- world: town
  player: Isa Quill
  with: Silas Crane
  wronged: lie
  sentences:
    "apologise for lying": amends
    "i admit i lied and ask him to forgive me": amends
    "make it up to him": amends
    "bully him into helping the refugees": duel refugees
    "stare him down": duel
    "look him over": watch
    "ask him about pell then leave": about Pell
    "stab silas": none
    "asdf": none
    "walk out and go to mara": talk Mara
    "throw in a twist": complication
    "take that back": undo
    "why did he do that": why
    "what can i do": help

# The last hundred were written later, without the grammar in view.
- world: orlo
  with: Madame Szabo
  set: [sweet_tooth, old_flame]
  sentences:
    "I ask Szabo whether she can spare the coffee": request coffee
    "slide my earrings across the table and ask for the coffee": offer earrings
    "what's the word around the hotel tonight?": gossip
    "what do you make of Kroll?": about kroll
    "flatter her until she gives up the coffee": sway coffee
    "beg her to speak to Dorn for me": request dorn
    "I keep an eye on her face while we chat": watch
    "order her a brandy": treat
    "head over to the print shop": go print
    "have a word with the count": talk fitz
    "I'd like to buy that coffee off you": offer coffee
    "steal the coffee from the safe": none
- world: orlo
  with: Pim Anders
  set: [sweet_tooth, the_list, engraver, register]
  has: [coffee]
  sentences:
    "can I have a peek at the register?": request register
    "give pim the coffee so he loses my file": offer coffee file
    "lean on him until he hands over a blank form": duel blank
    "sweet talk pim into showing me the register": sway register
    "tell him I'll go to Kroll if he doesn't lose my file": threaten kroll file
    "ask what he knows about the prefect": about dorn
    "heard anything interesting lately, Pim?": gossip
    "size him up": watch
    "knock on Dorn's door": talk dorn
    "walk down to the station": go station
    "kill some time": wait
    "slip him some cash for a blank form": offer wealth blank
- world: orlo
  with: Prefect Dorn
  knows: [ticket]
  wronged: threat
  sentences:
    "I apologise for threatening him": amends
    "tell everyone about his exit permit": expose
    "demand that he sign the permit right now": duel permit
    "take a minute outside to get my lines straight": prepare
    "is it raining outside?": oracle
    "remind me what I know": notes
    "get out of here and go back to the hotel": go hotel
    "punch him": none
- world: lantern
  with: Sefa
  set: [good_ears, the_postern]
  heard: {her_story: Sefa}
  sentences:
    "Sefa, where were you really last night?": request where
    "reason with her: the truth is her only chance": debate where
    "ask her how she feels about Jory": about jory
    "look for signs that she's lying": watch
    "tell her Jory loves her": claim jory
    "climb the bell tower": go tower
    "go find the abbess": go
    "question the porter": gossip @Jory
    "is there a window in the cell?": oracle
    "make the case that she should say where she was": debate where
- world: lantern
  with: Brother Hask
  set: [good_ears]
  heard: {cellarer_says: Brother Hask, her_story: Sefa}
  sentences:
    "could I take a honey cake up to Pema?": request cake
    "ask hask if sefa's story is true": verify sefa
    "does he know anything about Ilo?": about ilo
    "promise to help the village if he gives me a cake": promise cake
    "convince him to part with a cake": debate cake
    "share a cup of wine with him": treat
    "study his hands": watch
    "back to the cells": go cells
    "show me my character": sheet
    "hang around for a bit": wait
- world: lantern
  with: Abbess Oru
  sentences:
    "plead with the abbess to spare Sefa": request pardon
    "argue that the girl deserves a pardon": debate pardon
    "Mother, please pardon her": request pardon
    "ask about the precentor": about yun
    "speak to Yun instead": talk yun
    "something unexpected should happen": complication
    "has she been crying?": oracle
    "blow out the lanterns": none
- world: halcyon
  with: Sunil Rao
  set: [the_cores]
  sentences:
    "I need that report, Sunil": request report
    "pay him for the report": offer report
    "appeal to his conscience": debate report
    "gently coax the report out of him": sway report
    "suit up as Halcyon": become halcyon
    "rescue the kids on the bus": do bus
    "who is Slade?": about slade
    "drive to city hall": go hall
    "say hi to the kid in the beak": talk dex
    "pump him for rumours": gossip
- world: halcyon
  with: Mrs. Adeyemi
  set: [the_children]
  has: [core report]
  sentences:
    "get up on a crate and tell the crowd to get out": speak
    "give a speech about the children": speak
    "urge her to lead everyone out": request lead
    "tell her that Tully is working for Slade": claim tully
    "what does she think of Halcyon": about halcyon
    "confront Tully": talk tully
    "put on the mask": become halcyon
    "off to the bilge": go bilge
    "debate her about leading them out": debate lead
    "fly away": none
- world: town
  player: Isa Quill
  evening: customs ledger
  with: Pell
  sentences:
    "ask him to keep the harbor office out of this": request harbor
    "argue the point with him": debate
    "tell Pell that Silas is planning to hurt him": claim silas
    "buy him a pint": treat
    "any gossip?": gossip
    "what's his opinion of Captain Roe": about roe
    "call it a night": sleep
    "wander over to the three tuns": go tuns
    "try to read him": watch
    "swear I'll help him if he leaves the office out of it": promise
- world: town
  player: Isa Quill
  with: Captain Roe
  sentences:
    "ask her to arrest Silas Crane": want arrest
    "what do you want from me, captain?": listen
    "offer her the letter of passage to help the refugees": offer letter
    "tell roe that pell is one of the eels": claim pell
    "pay a visit to Mother Ash": talk ash
    "find out what she knows about the Eels": about eels
- world: town
  player: Isa Quill
  with: Silas Crane
  wronged: lie
  sentences:
    "own up to the lie and say sorry": amends
    "bully him into helping the refugees": duel refugees
    "why did he do that?": why
    "take that back": undo
