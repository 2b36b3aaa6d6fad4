"""Commands drawn at random, sensible and not, in the names that a campaign has at that moment."""

import os
import re
import shlex
import shutil
import signal
import time
from pathlib import Path
from random import Random

import yaml
from click.testing import CliRunner

from suasion.cli import main
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import Custody, Debt, Mask, Membership, Pile, Rapport, Secret
from suasion.table import operations as ops
from suasion.table.campaign.campaign import Campaign
from suasion.table.campaign.opening import open_world

QUAY = Path(__file__).with_name("quay.yaml").read_text()
WORDS = {
    "who": ["{character}"] * 40 + ["{persona}", "{faction}", "{new}"],
    "two": ["{who} {other}"] * 15 + ["{who} {who}"],
    "node": ["{character}"] * 4 + ["{faction}", "{faction}", "{ideal}", "{crowd}", "{persona}"],
    "new": ["Nan", "Quince", "Ōno", "gin", "party", "dead", "Ivy-of-Kent", "help", "No", "7"],
    "act": [
        *("help {node}", "harm {node}", "betray {node}", "do {ideal}", "pass up help {node}"),
        *("kill {character}", "give me {item}", "lend {node} money", "abduct {character}"),
        *("join {faction}", "disband {faction}", "arrest {character}", "free {character}"),
        *("steal {item} from {character}", "appoint {character} {office}", "tell me {secret}"),
        *("go to {place}", "marry {character}", "leave {faction}", "leave town", "dance a jig"),
    ],
    "goal": [
        *("destroy intimacy {node}", "add intimacy valor {node}", "add failing valor {node}"),
        *("destroy failing {node}", "destroy motivation", "add motivation harm {node}", "{act}"),
        *("task 2 do {ideal}", "destroy paradigm", "add paradigm Due Process", "{act}", "task 9"),
    ],
    "claim": [
        *("{node} harmed {node}", "{character} is dead", "{character} is not in {faction}"),
        *("{character} has {item}", "{secret}", "I mean to {act}", "{character} owes {node}"),
        *("{character} loves {node}", "{character} poisoned the well", "{character} is at {place}"),
    ],
    "clause": [
        *("{character} is dead", "{character} is captive", "{node} keeps {character}", "ball"),
        *("{character} has {item}", "{character} knows {secret}", "exposed {secret}"),
        *("{character} holds {office}", "{character} leads {faction}", "{node} owes {node}"),
        *("{character} is in {faction}", "{faction} is at war with {faction}", "after day 2"),
        *("{faction} is dissolved", "{node} hates {node}", "{character} is heir of {node}"),
        *("{character} is at {place}", "{node} is wounded", "$doer serves $name"),
    ],
    "effect": [
        *('makes: "{clause}"', 'undoes: "{clause}"', 'exposes: "{secret}"', 'gives: "{item}"'),
        *('tells: "{secret}"', 'dissolves: "{faction}"', 'wealth: {"{node}": -2}', "sets: ball"),
        *('moves: {"{character}": "{place}"}', 'status: {"{character}": away}'),
        *('when: "{clause}", makes: "{clause}"', 'unless: "{clause}", renown: {"{character}": 1}'),
    ],
    "how": [
        *("", "", "", "--dice 9", "--witness party", "--witness everyone", "--json", "--own-dice"),
        *("--choose {character}=capitulate", "--roll {character}=botch", "--override"),
    ],
    "leverage": [
        *("--offer {item}", "--offer '2 wealth'", "--offer {secret}", "--promise '{act}'", ""),
        *("--threaten 'harm {node}'", "--threaten {secret}", "--claim 'it would help {node}'"),
    ],
    "trait": [
        *("willpower 1", "willpower 10", "charisma 0", "mega.charisma 3", "dominance 0", "pc yes"),
        *("willpower_left 0", "items --add {item}", "items --remove {item}", "personality bully"),
        *("sway 9 --toward {who}", "intimate_sway 9 --toward {who}", "wearing {persona}"),
        *("reaction violent --toward {who}", "member_of --add {faction}", "personas ''"),
        *("personas --add {new}", "lost paradigm", "hidden yes", "hidden no", "status dead"),
        *("status free", "status away", "kept_by {node}", "at {place}", "{goal}", "wants ''"),
        *("believes --add '{claim}'", "debts '{\"{node}\": 2}'", "tags --add wounded"),
        *('wants --add \'{of: "{character}", act: "harm {node}", worth: 9, {effect}}\'',) * 4,
    ],
    "policy": [
        *("leader {who}", "hidden yes", "dissolved yes", "dissolved no", "members --add {who}"),
        *("agents --add {who}", "standing '{\"{node}\": -3}'", "members ''", "agenda ''"),
        *('agenda --add \'{who: "{character}", to: "help {node}", {effect}}\'',) * 3,
    ],
    "entry": [f"{{{kind}}} --kind {kind}" for kind in (*ops.ENTRY_KINDS, "character")],
    "n": ["1", "1", "2", "3", "7"],
    "span": ["scene", "day", "day 3", "session", "story"],
}
LINES = [
    *("ask {two} {act} {leverage} {leverage} {how}", "ask {two} {act} {leverage} --dice 20") * 2,
    *("ask {two}", "sway {two} {how}", "sway {two} --intimate --time 5m", "prepare {two}"),
    *("demand {two} {act} --lasts story", "demand {two} {act}", "duel {two} {act} {how}"),
    "council {who} {goal} --for {who} --against {who} {how}",
    "council {faction} {goal} --for {who} --helped-by {who} --witness {who}",
    *("debate {two} {goal} {how}", "debate {two} {goal} --counter '{goal}' --written"),
    *("attack {two} {goal} {how}", "attack {two} {goal} --subtle --dice 19", "cash {two}"),
    *("attack {two} {goal} --letter --frame {node}", "task {who}", "read {two} --for secret {how}"),
    *("claim {two} {claim} {how}", "claim {two} {claim} --lie --dice 9", "say {two} so it goes"),
    *("verify {who} {node} --proof", "verify {who} {node} --asking {who}", "react {two}"),
    *("warn {two} --of {who}", "tempt {who} {ideal}", "change {who} {goal}", "end {span}"),
    *("train {who} reputation", "award {who} -1.5", "reserve {secret}", "resume"),
    *("deed {who} {act} --witness {who}", "deed {who} {act} --for {who} --witness everyone") * 2,
    *("expose {who} {secret} --to {who}", "expose {who} {secret}", "meet {crowd}"),
    *("set {character} {trait}", "set {character} {trait}", "set {faction} {policy}") * 2,
    *("set {secret} exposed '{{effect}}' --kind secret", "set {secret} about {who} --kind secret"),
    *("set {item} held_by {who} --kind item", "set {office} holder {who} --kind office"),
    *("set {crowd} size {n} --kind crowd", "set {place} far yes --kind place"),
    *("add {new} --like {who}", "add {new} --kind faction leader={who}", "add {new} --kind item"),
    *("add {new} --kind secret about={who} text=Hush.", "add {new} --kind office holder={who}"),
    *("add {new} --kind crowd size=30", "add {new} --kind place", "add {new} --kind ideal"),
    *("rename {entry} {new}", "retire {entry}") * 3,
    *("undo", "undo 2", "redo", "sync --keep play", "sync --keep file", "sync"),
    *("run --days 2", "run --days 2 --veto {n}", "run --days 2 --lift 1", "run --days 2 --why {n}"),
    *("run --days 2 --accept", "hooks --play {n}") * 2,
    *("hooks --put-off {n}", "hooks --dismiss {n}", "hooks --lift 1", "hooks --all"),
    *("crowd {crowd} --speaker {who} --goal '{goal}'", "crowd {crowd} --react {who}"),
    *("crowd {crowd} --sway {who} --demand '{act}'", "crowd {crowd} --read {who}"),
]
_SLOT = re.compile(r"\{([a-z]+)\}")


def random_line(rng, world, but=()):
    """The words of a command, with every slot filled."""
    line = rng.choice([each for each in LINES if not each.startswith(but)])
    while found := next((each for each in _SLOT.finditer(line) if each[1] in WORDS), None):
        line = line.replace(found[0], rng.choice(WORDS[found[1]]), 1)

    used = []

    def name(slot):
        if slot[1] == "other":
            return rng.choice([each for each in world.names() if each not in used] or ["nobody"])
        if slot[1] == "persona":
            return rng.choice([mask.toward for mask in world.every(Mask)] or ["nobody"])
        used.append(rng.choice([*ops.entries(world, slot[1])] or ["nothing"]))
        return used[-1]

    return [_SLOT.sub(name, word) for word in shlex.split(line)]


def run(words, path, typed=""):
    words = words.split() if isinstance(words, str) else words
    args = [words[0], str(path), *words[1:]]
    result = CliRunner().invoke(main, args, typed, catch_exceptions=False)
    assert result.exit_code in (0, 2), words
    return result


class RandomPlay:
    def __init__(self, folder, text, seed):
        self.rng, self.text, self.lines = Random(seed), text, []
        self.source, self.path = Path(folder, "world.yaml"), Path(folder, "world.campaign")
        self.source.write_text(text, "utf-8")
        run(["new", str(self.path), "--seed", str(seed)], self.source)
        self.world, self.number = open_world(self.path), 0
        self.states = [self.world.facts()]
        self.player = max(self.world.names(), key=lambda name: self.world.sheet(name).pc)
        self.unknown = {each.text for each in self.world.every(Secret) if each.text}
        self._note_what_is_known()

    def step(self, line="", kill=False, but=()):
        """One command. If it is refused nothing has changed, and if killed, all or nothing."""
        rng, path = self.rng, self.path
        self.lines.append(words := line.split() or random_line(rng, self.world, but))
        if words[0] == "sync":
            self._edit_the_file()
        answers = "".join(
            rng.choices(["\n", "1\n", "2\n", "3\n", "quit\n"], [40, 20, 20, 20, 1], k=200)
        )
        before = self.world.facts()
        left = self._killed(words, answers) if kill else before
        is_refused = run(words, path, answers).exit_code
        with Campaign.open(path) as campaign:
            self.world, facts, number = campaign.world, campaign.world.facts(), campaign.number
        assert left in (before, facts)
        if is_refused:
            assert facts == before, words
        elif words[0] in ("undo", "redo"):
            assert facts == self.states[number]
        elif number != self.number:
            self.states[number:] = [facts]
        self.number = number
        self._note_what_is_known()
        check_bounds(self.world)

    def _killed(self, words, answers):
        """What a copy of the campaign is left with."""
        copy = shutil.copy(self.path, self.path.with_name(f"{len(self.lines)}.campaign"))
        if not (child := os.fork()):
            try:
                run(words, copy, answers)
            finally:
                os._exit(0)
        # Writing is a small part of a command, so the kill waits for that to begin.
        while not os.waitpid(child, os.WNOHANG)[0]:
            if os.path.exists(f"{copy}-journal"):
                time.sleep(len(self.lines) % 4 / 4000)
                os.kill(child, signal.SIGKILL)
            time.sleep(0.0001)
        with Campaign.open(copy) as left:
            left.verify()
            return left.world.facts()

    def _edit_the_file(self):
        rng, text = self.rng, self.text
        file = yaml.load(text, yaml.CSafeLoader)
        person = rng.choice(file["characters"])
        match rng.randrange(5):
            case 0:
                text = text.replace(person["name"], "Quince")
            case 1:
                text = yaml.dump(
                    file | {"characters": [c for c in file["characters"] if c != person]}
                )
            case 2:
                person["willpower"] = 2
                text = yaml.dump(file)
            case 3:
                part = file[
                    rng.choice([k for k, v in file.items() if v and not isinstance(v, str)])
                ]
                del part[rng.choice([*part] if isinstance(part, dict) else range(len(part)))]
                text = yaml.dump(file)
        self.source.write_text(text, "utf-8")

    def _note_what_is_known(self):
        world = self.world
        if not world.is_character(self.player):
            self.unknown = set()
        self.unknown -= {each.claim.words for each in world.out(Belief, self.player)}
        for each in world.every(Secret) if self.unknown else ():
            if each.who == self.player or world.knows(self.player, each.known_by):
                self.unknown.discard(each.text)

    def check_views(self):
        if not self.world.is_character(self.player):
            return
        for line in ("log --all --json", "recap --all", "show", "export"):
            shown = run([*line.split(), "--as", self.player], self.path)
            assert not shown.exit_code, shown.output
            words = " ".join(shown.stdout.split())
            assert not [text for text in (*self.unknown, "xebec") if text in words], line

    def check_files(self):
        assert not (checked := run("check", self.path)).exit_code, checked.output
        self.source.with_name("today.yaml").write_text(run("export", self.path).stdout, "utf-8")
        assert open_world(self.source.with_name("today.yaml")).names() == self.world.names()
        for line in ("show", "log --all", "hooks --all"):
            assert not (shown := run(line, self.path)).exit_code, shown.output

    def check_history(self):
        """Returns how many actions were saved."""
        with Campaign.open(self.path) as campaign:
            saved = len(campaign.undo(len(self.lines))) if campaign.number else 0
            assert campaign.world.facts() == open_world(self.path).facts() == self.states[0]
            assert campaign.log() == []
            campaign.redo(len(self.lines))
            assert campaign.world.facts() == open_world(self.path).facts() == self.states[-1]
        return saved


def check_bounds(world):
    for name in world.names():
        assert 0 <= world.willpower(name) <= world.sheet(name).willpower
        assert 0 <= world.dominance(name) <= world.max_dominance(name)
    assert all(tie.casual >= 0 and tie.intimate >= 0 for tie in world.every(Rapport))
    assert all(pile.obligations > 0 for pile in world.every(Pile))
    for fact in (*world.every(Condition), *world.every(Rapport), *world.every(Pile)):
        assert all(world.is_character(name) for name in fact.address[1:3] if name), fact
    assert all(debt.who != debt.toward for debt in world.every(Debt))
    for fact in (*world.every(Membership), *world.every(Custody)):
        assert world.is_character(fact.who) and fact.who != fact.toward, fact
    assert all(world.sheet(each.who).status == "captive" for each in world.every(Custody))
