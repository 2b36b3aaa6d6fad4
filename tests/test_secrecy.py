"""Nothing that a player can get has a secret, a hidden name or a mask's wearer in it.

Marks are planted in a random world, random commands are played, and every output is searched.
To cover a new output, write a function under `@output`; a new command goes in `LINES`.
For more seeds, add `--hypothesis-profile deep`.
"""

import asyncio
import io
import json
import re
import shlex
import shutil
import zipfile
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from itertools import count
from random import Random

import pytest
import yaml
from click.testing import CliRunner
from effort import some

from suasion import Campaign, Goal, SuasionError, debate, duel, open_world, read
from suasion.cli import main
from suasion.npcs.graph.ties import Mask, Membership, Secret, Trait
from suasion.npcs.sheets.deed import Deed
from suasion.rules.acts import Act
from suasion.table import operations as ops
from suasion.table.city.events import Rumored
from suasion.table.engine.running import Running
from suasion.table.engine.steps import Choice
from suasion.table.solo import pages
from suasion.table.solo.shelf import new_game

MARK = re.compile(r"zq[a-z]+", re.IGNORECASE)
PLAYER, MASKED_PLAYER = "Isa", "Bowen"
OPEN = ["Ann", "Cy", "Dee", "Eli"]
HIDDEN = ["Zqdusk", "Zqmoth"]
LODGES = ["Zqlodge", "Zqcabal"]
"""One says that it is hidden, and the other has only secret members."""
WEARER = "Zqwearer"
"""Hidden, and never out of its mask."""
SECRETS = {f"zqkey{letter}": f"zqtext{letter}" for letter in "abcde"}
VIRTUES = ["compassion", "conviction", "temperance", "valor"]


def random_world(rng):
    unheard = HIDDEN + LODGES

    def act():
        return f"{rng.choice(['help', 'harm', 'betray'])} {rng.choice(unheard + OPEN)}"

    def knowers():
        return rng.choice([["everyone"], ["everyone"], [], [rng.choice(OPEN)]])

    def prose():
        return rng.choice(["mind the shop", f"mind the shop for {rng.choice(unheard)}"])

    def person(name):
        others = rng.sample([each for each in unheard + OPEN if each != name], 3)
        return {
            "name": name,
            "hidden": name in HIDDEN,
            "concept": prose(),
            **{key: prose() for key in ("look", "at", "nature", "demeanor")},
            "audience": f"friends of {HIDDEN[0]}",
            "reputation": {f"friends of {rng.choice(unheard)}": 2},
            "notes": "zqnote",
            "attributes": {"charisma": rng.randint(2, 5), "manipulation": rng.randint(2, 5)},
            "abilities": {"presence": rng.randint(1, 5), "socialize": rng.randint(1, 5)},
            "intimacies": [
                {
                    "toward": to,
                    "virtue": rng.choice(VIRTUES),
                    "known_by": knowers(),
                    "text": prose(),
                }
                for to in others
            ],
            "bonds": [
                {"toward": others[0], "kind": "cousin", "text": prose()},
                {"toward": PLAYER, "kind": f"fellow servant of {rng.choice(unheard)}"},
            ],
            "motivation": {"act": act(), "text": prose(), "known_by": knowers()},
            "paradigm": {"name": prose(), "forbids": [act()], "known_by": knowers()},
            "wants": [{"of": rng.choice([PLAYER, *OPEN]), "act": act(), "text": prose()}],
            "known_for": [act()],
            "items": ["file", "Zqdusk's ring"],
            "member_of": rng.choice(
                [["Watch"], ["Zqlodge"], [{"faction": "Zqcabal", "known_by": ["Zqcabal"]}]]
            ),
        }

    people = [person(name) for name in OPEN + HIDDEN]
    people[0]["member_of"] = [{"faction": "Zqcabal", "known_by": ["Zqcabal"]}]
    sharp = {"attributes": {"perception": 5, "charisma": 4}, "abilities": {"awareness": 5}}
    people += [
        {"name": PLAYER, "pc": True, "notes": "zqnote", "items": ["file"], "willpower": 9} | sharp,
        {"name": MASKED_PLAYER, "pc": True, "personas": ["Fox"], "inventing": 9} | sharp,
        person(WEARER) | {"hidden": True, "personas": ["Owl"], "member_of": []},
    ]
    agenda = [{"who": "Dockers", "to": act()}, {"who": rng.choice(OPEN), "to": act()}]
    return {
        "characters": people,
        "factions": [
            {"name": name, "agenda": agenda, "influence": 2, "notes": "zqnote"}
            | ({"hidden": True} if name == "Zqlodge" else {})
            for name in ("Watch", *LODGES)
        ],
        "crowds": [
            {"name": "Dockers", "size": 30, "blocs": ["hands", "Zqmoth's men"]},
        ],
        "items": {
            "file": {"kind": "dossier", "against": rng.sample(unheard + OPEN, 3)},
            "Zqdusk's ring": {"kind": "prop", "text": prose()},
        },
        "secrets": {
            key: {"about": rng.choice(OPEN + HIDDEN), "known_by": rng.sample(OPEN, 2)}
            | rng.choice([{"text": text}, {"text": f"{text} {prose()}"}, {}])
            for key, text in SECRETS.items()
        },
        "house": {"activity": 70},
        "now": {
            "guises": [{"who": WEARER, "persona": "Owl"}, {"who": MASKED_PLAYER, "persona": "Fox"}]
        },
    }


WORDS = {
    "who": [PLAYER] * 4 + OPEN + [MASKED_PLAYER, WEARER] * 2 + HIDDEN[:1],
    "npc": [*OPEN, *OPEN, *HIDDEN, WEARER],
    "masked": [MASKED_PLAYER, WEARER],
    "act": [f"{verb} {node}" for verb in ("help", "harm") for node in OPEN + HIDDEN + LODGES],
    "how": ["", "--witness Isa", "--witness everyone", "--dice 9", "--dice 9 --witness party"],
    "seen": ["", "--witness Ann"],
    "claim": ["Cy harmed Dee", "Dee hates Zqdusk", "Eli is in Zqlodge", "Zqmoth is dead"],
    "secret": [*SECRETS],
    "row": ["secret", "motivation", "strongest", "trait"],
    "span": ["scene", "day", "story"],
}
LINES = [
    *("ask {npc} {who} {act} {how}", "ask {npc} Isa", "sway {who} {who} {how}"),
    *("sway Isa {masked} --dice 9", "sway {masked} Isa --dice 9", "demand {who} {who} {act}"),
    *("duel {npc} {who} {act} {how}", "debate {npc} {who} {act} {how}", "cash {who} {who}"),
    "council {npc} {act} --for {who} --against {npc} {how} --choose Isa=silent",
    "council Isa,{npc} {act} --for {masked} --helped-by {npc} --choose Isa=for",
    "attack {masked} Isa {act} --dice 9 --choose Isa=capitulate",
    "attack {masked} Isa {act} --dice 9 --choose Isa=refuse",
    "deed Isa {act} --for {npc} --text 'spy at the ball' {seen}",
    "ask {npc} {who} {act} --claim 'it would help you'",
    "ask {npc} {who} {act} --offer '1 wealth' --promise '{act}' --threaten '{act}'",
    *("attack {npc} {who} {act} --subtle {how}", "task {who}", "react {npc} {who}"),
    *("read Isa {who} --for {row} --dice 9", "deed {npc} {act} --witness Isa", "end {span}"),
    *("expose {npc} {secret} --to {who}", "expose {npc} {secret}", "award Fox 1", "undo"),
    *("train Fox disguise", "train Fox reputation", "award Isa 1 'friends of Zqdusk'"),
    *("crowd Dockers --read Isa --dice 9", "crowd Dockers --react {npc} --witness Isa"),
    "crowd Dockers --speaker {npc} --goal 'task 1 {act}' --witness everyone",
    *("claim {npc} {who} {claim} {how}", "claim {masked} Isa {claim}", "verify {who} harmed"),
    *("run --days 3 --accept", "run --days 7 --accept", "EDIT", "IMPORT", "START AGAIN"),
]


class Game:
    """A campaign, with the oracle: what its true facts and events have told the player."""

    def __init__(self, folder, world, seed=1):
        self.folder, self.world, self.rng = folder, world, Random(seed)
        self.source, self.path = folder / "world.yaml", folder / "0.campaign"
        self.source.write_text(world if isinstance(world, str) else yaml.safe_dump(world))
        self.told, self.serial = set(), count(1)
        self.gm(f"new {self.path} --seed {seed}", self.source, must=True)

    def gm(self, line, path=None, must=False):
        command, *words = shlex.split(line.replace("\\", "/"))
        kind = [words.pop(0)] if command in ("odds", "city") else []
        typed = "".join(self.rng.choice(["\n", "\n", "1\n", "2\n"]) for _ in range(300))
        args = [command, *kind, str(path or self.path), *words]
        result = CliRunner().invoke(main, args, typed, catch_exceptions=False)
        assert result.exit_code in ((0,) if must else (0, 2)), (line, result.output)
        return result.output

    def play(self):
        line = re.sub(r"{(\w+)}", lambda m: self.rng.choice(WORDS[m[1]]), self.rng.choice(LINES))
        print(line)
        {"EDIT": self.edit, "IMPORT": self.bring_in, "START AGAIN": self.start_again}.get(
            line, lambda: self.gm(line)
        )()
        self.take_stock()

    def edit(self):
        """Deletes a hidden name or the idle persona from the world file, or renames a secret."""
        world = yaml.safe_load(self.source.read_text())
        what = self.rng.choice(["Zqmoth", "Zqlodge", "key"])
        if what == "key":
            world["secrets"] = {f"{key}x": each for key, each in world["secrets"].items()}
            world["now"].pop("used_secrets", None)
        elif what == "Zqmoth" and all(s["about"] != what for s in world["secrets"].values()):
            world["characters"] = [c for c in world["characters"] if what not in (c, c["name"])]
        elif what == "Zqlodge":
            world["factions"] = [f for f in world["factions"] if f == "Watch" or f["name"] != what]
            for each in world["characters"]:
                each["member_of"] = [m for m in each.get("member_of", ()) if m != what]
        before = self.source.read_text()
        self.source.write_text(yaml.safe_dump(world))
        if "Error" in self.gm(f"sync --keep file --retire {what}" * (what == "Zqmoth") or "sync"):
            self.source.write_text(before)

    def bring_in(self):
        roster = self.folder / "roster.csv"
        roster.write_text(
            f"name,faction,secret\nFay,Zqcabal (secret),zqtext{'f' * next(self.serial)}\n"
        )
        self.gm(f"import --into {self.source}", roster)
        self.gm("sync --keep play")

    def start_again(self):
        number = next(self.serial)
        self.source = self.folder / f"{number}.yaml"
        self.gm(f"export {self.source}", must=True)
        self.path = self.folder / f"{number}.campaign"
        self.gm(f"new {self.path} --seed {number}", self.source, must=True)

    def take_stock(self):
        with Campaign.open(self.path) as campaign:
            events = [(entry.number, e) for entry in campaign.log() for e in entry.events]
            self.learn(campaign.world, [e for _, e in events])
        listed = {(action, e.actor) for action, e in events if e.outcome == "rumor"}
        for action, e in events:
            if isinstance(e, Rumored) and e.target in (PLAYER, MASKED_PLAYER, "Fox"):
                assert (action, e.target) in listed, f"behind the GM's back: {e.text}"

    def learn(self, world, events):
        ours = {PLAYER, "everyone"}
        for secret in world.every(Secret):
            if ours & {*secret.known_by}:
                self.told |= marks(repr((secret.who, secret.text, secret.deed, secret.asker)))
        self.told |= {m.who.lower() for m in world.every(Mask) if ours & {*m.known_by}}
        drives = [drive for name in world.names() for drive in world.sheet(name).drives]
        let_in_on = [each for each in (*drives, *world.every(Trait)) if PLAYER in each.known_by]
        words = (e.name if isinstance(e, Trait) else repr(e) for e in let_in_on)
        self.told |= marks(" ".join(words)) - {WEARER.lower()}
        places = [m for m in world.every(Membership) if m.toward == "Zqcabal"]
        self.told |= {"zqcabal" for place in places if ours & {*place.known_by}}
        for event in (each for each in events if ours & {*each.witnesses}):
            is_told = event.kind in ("insight", "telling", "exposure", "ambush", "notice")
            is_told |= event.kind == "statement"
            is_own = event.actor == PLAYER and event.kind in ("deed", "demand", "move")
            met = {event.actor, event.target} if PLAYER in (event.actor, event.target) else ()
            own = repr(event) if is_own else ""
            if is_own and event.kind == "deed" and event.target:
                own = str(event.deed)  # It was asked for in these words, and no others.
            found = marks(event.text if is_told else own) | marks(str(met))
            if event.actor == PLAYER and event.outcome == "capitulate" and not event.goal.deed:
                found |= marks(repr(event.goal))
            self.told |= {m for m in found - {WEARER.lower()} if not m.startswith("zqkey")}

    def check(self, where, text):
        for match in MARK.finditer(text):
            around = text[max(0, match.start() - 150) : match.end() + 80]
            assert match[0].lower() in self.told, f"{where}: {around}"


def marks(text):
    return {mark.lower() for mark in MARK.findall(text)}


OUTPUTS = []


def output(function):
    OUTPUTS.append(function)
    return function


@output
def commands(game):
    lines = ["show", "log --all", "recap --all", "city linchpins", "city camps", "export"]
    for who in game.rng.sample(OPEN, 2):
        lines += [f"city reach {who}", f"odds reaction {who} Isa"]
        lines += [f"odds sway Isa {who} --using cha+presence --demand 'harm Cy'"]
        lines += [f"odds ask Isa {who} harm Cy --offer '1 wealth' --threaten 'harm {who}'"]
        lines += [f"odds debate Isa {who} --using cha+presence --goal 'task 1 help Ann'"]
    for line in lines:
        for tail in ("", "--json"):
            yield game.gm(f"{line} --as Isa {tail}", must=not line.startswith("odds"))
    yield game.gm("show --as party", must=True)


@output
def slips_of_the_hand(game):
    for name in (*HIDDEN, WEARER):
        slip = f"Y{name[1:]}"
        for line in ("show", "city reach", "log --about", "export --format cards --only"):
            yield game.gm(f"{line} {slip} --as Isa")
        yield game.gm(f"odds sway Isa Ann --using cha+presence --demand 'harm {slip}' --as Isa")


@output
def files(game):
    for suffix in (".csv", ".tsv", ".xlsx", ".graphml", ".html", ".svg", ".yaml", ""):
        made = game.folder / f"handout{next(game.serial)}{suffix}"
        game.gm(f"export {made} --as Isa", must=True)
        if suffix == ".xlsx":
            book = zipfile.ZipFile(io.BytesIO(made.read_bytes()))
            yield from (book.read(part).decode() for part in book.namelist())
        elif suffix:
            # A PNG is the same drawing as the SVG, whose ids are random letters.
            yield re.sub(r'(id="|#)\w{10,}', "", made.read_text(encoding="utf-8"))
        else:
            yield from (f"{n.name} {n.read_text(encoding='utf-8')}" for n in made.rglob("*.md"))
        if suffix == ".yaml":
            game.gm("check", made, must=True)


@output
def sight(game):
    with Campaign.open(game.path) as campaign:
        seen = ops.Sight(campaign, PLAYER)
        yield repr((seen.today(), seen.story(), seen.acquaintances(), seen.heard_of()))
        yield repr((seen.known.nodes(), [ops.show(seen.known, name) for name in seen.heard_of()]))


@output
def players_page(game):
    try:
        from nicegui import Client, ui
    except ImportError:
        return
    from suasion.ui.web.player import TABS, PlayerPage

    with Campaign.open(game.path) as campaign, Client(ui.page("")) as client:
        page = PlayerPage(ops.Session(campaign), PLAYER)
        for page.current, page.opened in (
            *((tab, "") for tab in TABS),
            *(("People", name) for name in (*OPEN, *HIDDEN, WEARER)),
        ):
            page.draw()
            yield str([(each._text, each.props) for each in client.elements.values()])
    client.delete()


def looks():
    """Every call that only looks, and names that are slips for hidden ones."""
    yield from ((name, {}) for name in ("overview", "log", "recap", "pending"))
    for name in (*OPEN, "Owl", *(f"Y{each[1:]}" for each in (*HIDDEN, WEARER)), "Z"):
        yield "show", {"name": name}


@output
def http(game):
    if not find_spec("nicegui"):
        return
    from starlette.requests import Request

    from suasion.ui.api.character import CharacterService
    from suasion.ui.api.http import Endpoint

    def send(name, arguments, method="POST"):
        async def receive():
            return {"type": "http.request", "body": json.dumps(arguments).encode()}

        request = Request({"type": "http", "method": method, "headers": []}, receive)
        return asyncio.run(endpoint.respond(request, name)).body.decode()

    with Campaign.open(shutil.copy(game.path, game.folder / "copy.campaign")) as campaign:
        session, told = ops.Session(campaign), set(game.told)
        endpoint = Endpoint(CharacterService(session, PLAYER))
        yield from (send("openapi.json", {}, "GET"), *(send(*each) for each in looks()))
        act = f"harm {game.rng.choice(HIDDEN)}"
        scene = partial(ops.duel, actor=WEARER, target=PLAYER, act=act)
        with suppress(SuasionError):
            session.start("zqtitle", (WEARER, PLAYER), scene, asking=ops.Asking(False, False))
        for _ in range(4):
            if step := json.loads(waiting := send("pending", {}))["pending"]:
                key = step["options"][0]["key"] if step["options"] else ""
                answered = send("answer", {"step": step["id"], "answer": key})
                game.learn(campaign.world, session.stage.events)
                yield waiting + answered
        session.clear_stage()
        game.told = told


@output
def assistant(game):
    if not find_spec("mcp"):
        return
    from mcp import Client

    from suasion.ui.api.assistant import server_for
    from suasion.ui.api.character import CharacterService

    async def converse(session, heard):
        async def send(name, arguments):
            text = (await client.call_tool(name, arguments)).content[0].text
            game.learn(session.world, session.stage.events if session.stage else ())
            heard.append(text)
            return json.loads(text).get("pending") if text.startswith("{") else None

        async with Client(
            server_for(CharacterService(session, PLAYER, True), "character")
        ) as client:
            heard.append(str((await client.list_tools(), client.instructions)))
            for looking in looks():
                await send(*looking)
            for target, slip in zip(("Owl", *OPEN[:2]), ("Yqdusk", "Z", "Eli"), strict=True):
                for name, words in (
                    ("ask", {"act": f"harm {slip}"}),
                    ("ask", {"act": f"rob {slip}", "threaten": "harm you"}),
                    ("claim", {"claim": f"{slip} is dead"}),
                    ("read", {}),
                ):
                    step = await send(name, {"target": target, **words})
                    while step:
                        key = game.rng.choice(step["options"])["key"]
                        step = await send("answer", {"step": step["id"], "answer": key})

    told, heard = set(game.told), []
    with Campaign.open(shutil.copy(game.path, game.folder / "copy.campaign")) as campaign:
        asyncio.run(converse(ops.Session(campaign), heard))
    yield from heard
    game.told = told


@output
def choices(game):
    """Those of scenes that are then taken back, with the player's own card at each."""
    with Campaign.open(game.path) as campaign:
        for npc in (WEARER, game.rng.choice(OPEN)):
            deed = Deed(Act("harm", game.rng.choice(HIDDEN + LODGES)), "do it for Zqmoth")
            for scene, args in (
                (debate, (npc, PLAYER, Goal.task(deed))),
                (duel, (npc, PLAYER, deed)),
                (read, (PLAYER, npc)),
            ):
                action, told = campaign.begin("a scene"), set(game.told)
                try:
                    running = Running(action.table, scene(action.table, *args))
                    while step := running.step:
                        if isinstance(step, Choice) and step.who == PLAYER:
                            game.learn(campaign.world, action.table.events)
                            card = ops.show(ops.Sight(campaign, PLAYER).known, PLAYER)
                            yield repr(
                                (step.question, step.options, step.unlisted, step.other, card)
                            )
                        running.answer(step.advice.move if isinstance(step, Choice) else None)
                except SuasionError:
                    pass
                action.abandon()
                game.told = told


@output
def solo_play(game):
    world, told = open_world(game.path), set(game.told)
    solo = new_game(world, PLAYER, game.rng.randrange(1000), save=False)
    for _ in range(8):
        yield str(situation := solo.situation())
        if solo.ending:
            break
        solo.do(game.rng.choice(situation.intentions).key)
        while step := solo.step:
            game.learn(solo.table.world, solo.table.events)
            yield str((step.question, step.options)) if isinstance(step, Choice) else step.purpose
            solo.answer()
        game.learn(solo.table.world, solo.table.events)
        yield str((solo.news(), pages.notebook(solo)))
    if not solo.ending:
        solo.do("end")
    yield pages.journal(solo) + str(pages.last_screen(solo))
    game.told = told


@pytest.mark.parametrize("seed", range(some(3)))
def test_nothing_that_a_player_gets_has_a_mark_that_it_has_not_learned(tmp_path, seed):
    game = Game(tmp_path, random_world(Random(seed)), seed)
    for moves in (8, 22):
        for _ in range(moves):
            game.play()
        for outputs in OUTPUTS if moves > 8 else (commands, sight):
            for text in outputs(game):
                game.check(outputs.__name__, text)
        if MASKED_PLAYER.lower() not in game.told:
            lines = ("show Isa --as Isa", "log --all --json --as Isa", "recap --all --as Isa")
            assert MASKED_PLAYER not in "".join(map(game.gm, lines))
    assert "zqnote" in game.gm("show")


TOWN = """
characters:
  - {name: Isa, pc: true, items: [file], abilities: {awareness: 5, presence: 3}}
  - {name: Bo, pc: true, personas: [the Fox], level: 3, inventing: 3}
  - name: Cy
    concept: a night watchman
    look: Wears Dusk's ring.
    motivation: {act: harm Dusk, text: Ruin Dusk, known_by: [everyone]}
    paradigm: {name: The Oath to Dusk, forbids: [betray Night Eels], known_by: [everyone]}
    intimacies: [{toward: Dusk, virtue: valor}]
    bonds: [{toward: Dusk, kind: cousin}]
    wants: [{of: Isa, act: help Cy, text: carry a letter to Dusk}]
  - {name: Ann, like: agitator, member_of: [{faction: Night Eels, known_by: [Night Eels]}]}
  - {name: Dusk, like: agitator, hidden: true, concept: an assassin, member_of: [Watch]}
factions:
  - {name: Night Eels, influence: 3, notes: x, agents: [Ann], agenda: [{who: Dockers, to: strike}]}
  - {name: Watch, agents: [Dusk], agenda: [{who: Dockers, to: keep the peace, needs: 100}]}
crowds: [{name: Dockers, size: 50, blocs: [hands]}]
items: {file: {kind: dossier, against: [Dusk, Cy]}}
secrets:
  cy-saw-the-killing: {about: Cy, text: Cy saw it all., known_by: [Ann]}
  ann-is-the-killer: {about: Ann, known_by: [Cy]}
  errand: {about: Ann, text: Ann takes orders from Dusk.}
"""
SWAYS_THE_FOX = "sway Isa Bo --using cha+presence --roll isa=3 --roll bo=0"


@pytest.fixture
def town(tmp_path):
    def start(*edit, lines=()):
        game = Game(tmp_path, TOWN.replace(*edit) if edit else TOWN)
        for line in lines:
            game.gm(line, must=True)
        return game

    return start


def handouts(game):
    lines = ("show", "export", "export --format graphml", "log --all --json", "recap --all")
    return "\n".join(game.gm(f"{line} --as Isa", must=True) for line in lines)


def test_a_secret_member_does_not_rally_for_its_faction(town):
    assert "Ann calls on" not in town(lines=["run --days 21 --accept"]).gm("log --all")


def test_an_open_member_does(town):
    game = town("known_by: [Night Eels]", "known_by: [everyone]", lines=["run --days 21 --accept"])
    assert "Ann called on Dockers to strike" in game.gm("recap --all")


def test_a_hidden_character_is_in_nobodys_paradigm_motivation_item_want_or_rally(town):
    game = town(lines=["run --days 14 --accept", "ask Cy Isa --choose cy=duel"])
    assert "Dusk" not in (shown := handouts(game))
    assert "Someone calls on Dockers" in shown and "Cy presses Isa to help Cy" in shown
    assert "harm someone" in shown and "a night watchman" in shown


def test_a_name_that_a_reading_buys_is_on_the_card_and_known_everywhere(town):
    game = town()
    with Campaign.open(game.path) as campaign, campaign.action("a reading") as table:
        buys = iter(["trait valor", "done"])
        table.play(
            read(table, "Isa", "Cy", dice=20),
            lambda step: (
                (next(buys) if step.topic == "insight" else step.advice.move)
                if isinstance(step, Choice)
                else None
            ),
        )
    card = game.gm("show Cy Dusk --as Isa", must=True)
    assert all(part in card for part in ("opposes Dusk", "Ruin Dusk", "Dusk's ring", "assassin"))
    assert "Cy opposed Dusk" in game.gm("recap") and "Dusk" not in game.gm("show --as Bo")


@pytest.mark.parametrize("line", ["expose Ann errand --to Isa", "say Cy Isa Ask for Dusk."])
def test_prose_that_a_player_is_told_teaches_the_name_in_it(town, line):
    assert "assassin" in town(lines=[line]).gm("show Dusk --as Isa", must=True)


@pytest.mark.parametrize(
    ("edit", "is_shown"),
    [
        ((), False),
        (("notes: x", "hidden: false"), True),
        (("known_by: [Night Eels]", "known_by: [everyone]"), True),
        (("known_by: [Night Eels]", "known_by: [Isa]"), True),
    ],
)
def test_a_faction_with_only_secret_members_is_hidden_unless_it_says(town, edit, is_shown):
    assert ("Eels" in handouts(town(*edit))) == is_shown


def test_a_faction_can_be_hidden_though_its_members_are_open(town):
    game = town("name: Dusk, like: agitator, hidden: true", "name: Dusk")
    assert "Watch" in handouts(game)
    game.gm("set Watch hidden yes", must=True)
    assert "Watch" not in handouts(game)


def test_a_faction_stays_hidden_when_its_last_secret_member_leaves(town):
    assert "Eels" not in handouts(town(lines=["set Ann member_of --remove 'Night Eels'"]))


@pytest.mark.parametrize("starts_again", [False, True])
def test_a_hidden_character_stays_hidden_when_it_is_deleted(town, starts_again):
    game = town("agents: [Dusk], ", "")
    lines = game.source.read_text().splitlines()
    game.source.write_text("\n".join(line for line in lines if "name: Dusk" not in line))
    game.gm("sync --keep file", must=True)
    if starts_again:
        game.start_again()
    assert "Dusk" not in handouts(game) and "Dusk" in game.gm("show Cy")


def test_what_a_want_is_worth_is_not_in_the_export_of_the_one_who_is_asked(town):
    urged = "attack Cy Isa help Cy --roll cy=2 --roll isa=0 --choose isa=refuse"
    game = town("text: carry a letter to Dusk", "worth: 77", lines=[urged])
    assert "worth: 77" in game.gm("export").partition("obligations")[2]
    assert "obligations" in (shown := game.gm("export --as Isa")) and "worth" not in shown


def test_a_secrets_key_is_the_gms_even_if_it_has_no_text(town):
    told = ["expose Ann cy-saw-the-killing --to Isa", "expose Cy ann-is-the-killer"]
    game = town(lines=[*told, "duel Isa Cy help Isa"])
    assert "Cy saw it all." in (shown := handouts(game)) and "kill" not in shown
    assert "ann-is-the-killer" in game.gm("show Ann")


@pytest.mark.parametrize("aim", ["disguise", "reputation"])
def test_training_as_a_persona_does_not_name_its_wearer(town, aim):
    game = town(lines=[f"train Fox {aim}"])
    story = game.gm("recap --all") + game.gm("log --all --json --as party")
    assert "Bo" not in story.replace("Isa, Bo", "").replace("Bo, Isa", "")
    assert "train" in game.gm("log --all --json --as Bo")


@pytest.mark.parametrize("then", ["nothing", "starts again", "deletes the persona"])
def test_sway_over_a_persona_is_shown_under_its_name(town, then):
    game = town(lines=["set Bo wearing Fox"])
    before = game.gm("export --as Isa")
    game.gm(SWAYS_THE_FOX, must=True)
    if then == "starts again":
        game.start_again()
    elif then == "deletes the persona":
        game.source.write_text(TOWN.replace("personas: [the Fox], ", ""))
        game.gm("sync --keep file", must=True)
    assert "over the Fox: 3 Casual" in (card := game.gm("show Isa --as Isa"))
    assert "Bo" not in card + game.gm("log --all --as Isa")
    assert game.gm("export --as Isa").count("Bo") == before.count("Bo")


def test_a_task_for_a_persona_is_done_for_it_after_the_mask_is_off(town):
    urged = "attack Bo Isa help Cy --roll bo=2 --roll isa=0 --choose isa=capitulate"
    game = town(lines=["set Bo wearing Fox", urged, "set Bo wearing none"])
    assert "for the Fox" in game.gm("show Isa --as Isa")
    game.gm("task Isa --choose isa=do", must=True)
    log = game.gm("log --all --json --as Isa")
    assert "Isa agrees to help Cy" in log and "Bo" not in log


@pytest.mark.parametrize("name", ["Party", "the Party"])
def test_a_faction_named_party_is_not_taken_for_the_players(town, name):
    game = town("Watch", name)
    assert f"or the faction {name}." in game.gm("expose Ann errand --to Party")
    assert "orders" not in handouts(game) and "As witnessed by Bo, Isa" in game.gm("recap")


def test_nothing_may_be_named_everyone(tmp_path, suasion):
    (path := tmp_path / "w.yaml").write_text("characters: [{name: Ada, member_of: [Everyone]}]")
    assert "Choose another name" in suasion("check", path, status=2).output


@pytest.mark.parametrize("line", ["city reach", "show", "log --about"])
def test_asking_for_a_hidden_name_is_answered_as_for_one_that_is_not_there(town, line):
    game = town()
    hidden, absent = (game.gm(f"{line} {name} --as Isa") for name in ("Dusk", "Quux"))
    assert "unknown character" in hidden and hidden.replace("Dusk", "Quux") == absent


@pytest.mark.parametrize(("text", "is_taught"), [("spy at the ball", False), ("rob {name}", True)])
def test_doing_a_deed_teaches_only_the_names_that_its_words_gave(town, text, is_taught):
    game = town(lines=[f"duel Cy Isa harm 'Night Eels' --text '{text}' --choose Isa=concede"])
    done = "robbed Night Eels" if is_taught else "spied at the ball"
    assert done in game.gm("recap --as Isa")
    assert ("Night Eels" in handouts(game)) == is_taught
    game.start_again()
    assert ("Night Eels" in handouts(game)) == is_taught


@pytest.mark.parametrize("goal", ["help Ann", "help Cy"])
def test_an_unnoticed_urge_that_is_refused_is_told_whole_without_the_attacker(town, goal):
    urged = f"attack Ann Isa {goal} --subtle --roll ann=3 --roll isa=0 --choose isa=refuse"
    what = goal.replace("Ann", "someone")
    assert f"Isa felt an urge to {what}, and refused." in town(lines=[urged]).gm("recap --as Isa")


@pytest.mark.parametrize("choice", ["resist", "indulge"])
def test_a_witness_sees_how_a_temptation_is_met(town, choice):
    craving = "  - name: Cy\n    failings: [{toward: gin, virtue: temperance}]\n"
    game = town("  - name: Cy\n", craving)
    game.gm(f"tempt Cy gin --choose Cy={choice} --witness Isa", must=True)
    did = "chose to go without gin" if choice == "resist" else "indulged a craving for gin"
    assert f"Cy {did}." in game.gm("recap --as Isa")
    assert "Nothing to tell" in game.gm("recap --as Bo")


def test_a_hidden_name_is_in_no_bonds_kind_item_or_audience(town):
    game = town("{toward: Dusk, kind: cousin}", "{toward: Ann, kind: fellow servant of Dusk}")
    world = yaml.safe_load(game.source.read_text())
    world["items"]["Dusk's ring"], world["audiences"] = "prop", ["friends of Dusk"]
    world["characters"][2]["items"] = ["Dusk's ring"]
    game.source.write_text(yaml.safe_dump(world))
    for line in ("sync --keep file", "duel Cy Isa help Cy --pause 1", "award Isa 1 friends"):
        game.gm(line, must=True)
    assert "Dusk" not in (shown := handouts(game)) and "brings to bear: something" in shown
    assert "fellow servant of Dusk" in game.gm("show Cy")


def test_check_points_out_a_crowd_that_is_named_after_someone_hidden(town):
    game = town("Dockers", "Friends of Dusk")
    assert "Friends of Dusk is a name that players may see" in game.gm("check", game.source)


@pytest.mark.parametrize(
    "line", ["deed Fox harm Cy", "deed Cy harm Bo --witness Fox", "set Fox charisma 4", "show Fox"]
)
def test_commands_take_the_name_of_a_persona_that_is_being_worn(town, line):
    game = town()
    assert "unknown" in game.gm(line)
    game.gm("set Bo wearing Fox", must=True)
    assert "Bo" in game.gm(line, must=True)


def test_a_players_odds_against_a_persona_are_those_against_a_stranger(town):
    game = town("level: 3", "level: 3, willpower: 9", lines=["set Bo wearing Fox"])
    fox, ann = (
        game.gm(f"odds sway Isa {who} --using cha+presence --as Isa", must=True)
        for who in ("Fox", "Ann")
    )
    assert fox.replace("the Fox", "Ann") == ann
    assert game.gm("show Fox --as Isa", must=True).strip() == "the Fox"


TWINS = """
characters:
  - {name: Isa, pc: true, abilities: {awareness: 2}}
  - {name: Ann, intimacies: [{toward: lying, virtue: temperance}]}
  - {name: Cy, personality: schemer, personas: [the Owl], CY}
  - {name: Dee, intimacies: [{toward: Eli, virtue: compassion}]}
  - Eli
factions: [{name: Eels, hidden: false}]
items: {ring: thing}
secrets: {SECRET}
now: {rumors: [DEED]}
"""
TRUTHS = {
    "Cy hates Eli": ("CY", "failings: [{toward: Eli, virtue: compassion}]"),
    "Cy is in the Eels": ("CY", "member_of: [{faction: Eels, known_by: []}]"),
    "Cy has the ring": ("CY", "items: [ring]"),
    "Cy owes Eli": ("CY", "debts: {Eli: 1}"),
    "Cy means to harm Eli": ("CY", "motivation: harm Eli"),
    "Cy harmed Eli": ("DEED", "{who: Cy, toward: Eli, verb: harm}"),
    "Cy robs the poor box": ("SECRET", "box: {about: Cy, text: Cy robs the poor box}"),
}
TELLINGS = {
    "told": ["claim Ann Isa {}", "sway Ann Isa", "claim Isa Dee {}", "end day"],
    "overheard": ["claim Ann Dee {} --witness Isa --roll dee=0", "claim Dee Isa {}", "end story"],
    "invented": ["claim Isa Dee {}", "claim Isa Ann {}", "sway Isa Dee --using cha+presence"],
    "denied": ["claim Cy Isa not: {}", "set Cy wearing Owl", "claim Cy Isa not: {}", "end day"],
}


def shown_of_a_claim(folder, words, lines, is_true):
    folder.mkdir()
    world = TWINS.replace(*TRUTHS[words]) if is_true else TWINS
    game = Game(folder, re.sub("CY|SECRET|DEED", "", world))
    for line in lines:
        game.gm(line.format(words), must=True)
    shown = [game.gm(f"odds claim Isa Dee {words} --as Isa --json", must=True)]
    shown += (text for each in (commands, files, sight) for text in each(game))
    shown += players_page(game)
    # A workbook has the time in it, and the page's ids count up through the process.
    passing = re.compile(rf"T[\d:]{{8}}Z|\bc\d+\b|0x\w+|{re.escape(str(folder))}")
    return [passing.sub("", text) for text in shown], game.gm("log --all")


@pytest.mark.parametrize(("words", "how"), [*zip(TRUTHS, [*TELLINGS] * 2, strict=False)])
def test_a_player_is_shown_the_same_of_an_untested_claim_whether_it_is_true_or_not(
    tmp_path, words, how
):
    (true, gm_true), (false, gm_false) = (
        shown_of_a_claim(tmp_path / name, words, TELLINGS[how], name == "true")
        for name in ("true", "false")
    )
    assert [pair for pair in zip(true, false, strict=True) if pair[0] != pair[1]] == []
    assert how == "invented" or "Was told" in true[1]
    assert (gm_true != gm_false) == (how != "invented")
