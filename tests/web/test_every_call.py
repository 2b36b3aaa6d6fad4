"""Each of the GM's calls, done once in earnest. A new one needs a line here."""

import jsonschema
import yaml
from programs import Program

SCRIPT = """
- overview: {}
- show: {name: pell, viewers: [isa]}
- show_town: {}
- react: {viewer: pell, subject: isa}
- sway: {actor: mara, target: tam, dice: 20}
- demand: {actor: mara, target: tam, act: help Mara}
- read: {actor: mara, target: pell}
- prepare: {actor: silas, target: hob}
- duel: {actor: silas, target: hob, act: help Silas}
- debate: {actor: mara, target: odile, goal: help Mara}
- attack: {actor: silas, target: wren, goal: harm Tam, subtle: true, dice: 20}
- warn: {actor: tam, target: wren, of: silas}
- cash: {actor: silas, target: wren}
- attack: {actor: roe, target: tam, goal: help Roe, dice: 30}
- tasks_of: {name: tam}
- settle_tasks: {name: tam}
- council: {decider: orrin, goal: help refugees, backers: [anselm], against: [silas]}
- claim: {actor: pell, target: roe, claim: Hob harmed Tam}
- beliefs: {name: roe}
- verify: {name: roe, proof: true}
- tempt: {name: pell, thing: gin}
- change: {name: hob, goal: add intimacy compassion Tam}
- say: {actor: tam, target: hob, text: The tide is out.}
- crowd_reaction: {crowd: dockers, subject: mara}
- read_crowd: {crowd: dockers, reader: mara}
- sway_crowd: {crowd: dockers, actor: mara}
- speech_odds: {crowd: dockers, speaker: mara, goal: strike}
- speak: {crowd: dockers, speaker: mara, goal: strike, against: silas}
- census: {crowd: dockers}
- meet_member: {who: dockers}
- reserve: {secret: doubt}
- expose: {teller: orrin, secret: bribe, to: [isa]}
- award: {who: isa, points: 1}
- train: {name: isa, aim: reputation, audiences: [public]}
- add_character: {name: Old Nan, traits: {willpower: 5}}
- set_trait: {name: nan, trait: charisma, value: 4}
- add_entry: {kind: item, name: net, fields: {held_by: [nan]}}
- edit_entry: {kind: item, name: net, fields: {text: Much mended.}}
- entry: {kind: item, name: net}
- entries: {kind: item}
- rename: {name: nan, new_name: Young Nan}
- retire: {name: nan}
- undo: {}
- redo: {}
- ask_odds: {actor: isa, target: pell, act: help Isa}
- sway_odds: {actor: isa, target: pell, using: cha+presence}
- duel_odds: {aggressor: isa, defender: pell, using: cha+presence, against: wits+integrity}
- debate_odds: {actor: isa, target: pell, using: cha+presence, goal: task 1 help Isa}
- claim_odds: {actor: isa, target: pell, claim: Hob harmed Tam}
- reaction_odds: {viewer: pell, subject: isa}
- council_odds: {decider: roe, goal: help Tam, backers: [mara], samples: 10}
- deed: {name: isa, act: harm Silas, witnesses: [everyone]}
- deed: {name: wren, act: harm Mara, witnesses: [everyone]}
- run: {days: 1}
- discard_draft: {}
- run: {days: 7, veto: [1], accept: true}
- vetoes: {}
- lift_vetoes: {numbers: [1]}
- hooks: {}
- play_hook: {number: HOOK}
- undo: {}
- put_off_hooks: {numbers: [HOOK]}
- undo: {}
- dismiss_hooks: {numbers: [HOOK]}
- end: {span: session}
- forecast: {days: 2, futures: 2}
- storylines: {}
- factions: {}
- support_history: {}
- reach: {target: orrin}
- linchpins: {}
- camps: {}
- log: {}
- recap: {}
- ask: {actor: isa, target: odile, act: help Tam}
- pending: {}
- step_back: {}
- drop_scene: {}
"""


def test_every_call_can_be_done_and_replies_as_it_is_described(server, campaign):
    gm, done = Program(server.links["GM"]), {"answer"}
    described = gm.description()
    for line in yaml.safe_load(SCRIPT):
        ((name, given),) = line.items()
        if "HOOK" in str(given):
            given = yaml.safe_load(
                str(given).replace("HOOK", str(gm("hooks")["result"][0]["number"]))
            )
        reply = gm(name, **given)
        while name != "step_back" and (step := reply["pending"]):
            refusal = "refuse" * ("refuse" in [each["key"] for each in step["options"]])
            reply = gm("answer", step=step["id"], answer=refusal)
        schema = described["paths"][f"/{name}"]["post"]["responses"]["200"]["content"]
        jsonschema.validate(reply, described | schema["application/json"]["schema"])
        done.add(name)
    assert done == {path[1:] for path in described["paths"]}
