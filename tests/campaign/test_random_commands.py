"""Random runs of commands, sensible and not, against one campaign."""

import shlex
import tempfile
from pathlib import Path
from random import Random

from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from suasion.cli import main
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import Pile, Rapport, Secret
from suasion.table.campaign.campaign import Campaign
from suasion.table.campaign.opening import open_world

HARBOR = Path(__file__).with_name("harbor.yaml").read_text() + (
    "  - {name: Tam, intimacies: [{toward: Pell, virtue: valor}], member_of: [the Eels]}\n"
    "crowds: [{name: Dockers, size: 40, blocs: [hands, casuals]}]\n"
)
PLAYER = "Isa Quill"
WORDS = {
    "who": ["isa", "orrin", "pell", "ash", "tam"] * 4 + ["heron", "nan", "quince", "''"],
    "act": ["help gin", "harm pell", "do smuggling", "betray office", "help isa", "pass up do gin"],
    "goal": [
        *("destroy intimacy pell", "add intimacy valor gin", "add failing valor ash", "help gin"),
        *("destroy failing gin", "destroy motivation", "add motivation harm pell", "task 2 do gin"),
        *("destroy paradigm", "add paradigm Due Process", "add", "task 9"),
    ],
    "how": [
        *("", "", "", "--dice 9", "--witness party", "--witness everyone", "--override", "--json"),
        *("--own-dice", "--choose pell=capitulate --choose orrin=capitulate", "--roll ash=botch"),
    ],
    "span": ["scene", "day", "day 3", "session", "story"],
    "trait": [
        *("willpower 1", "willpower 10", "charisma 0", "mega.charisma 3", "dominance 0", "pc yes"),
        *("willpower_left 0", "items --add furs", "items --remove seal", "personality bully"),
        *("sway 9 --toward pell", "intimate_sway 9 --toward orrin", "wearing heron", "level -3"),
        *("reaction violent --toward isa", "hesitation none", "member_of --add the Choir"),
        *("personas ''", "lost paradigm", "paradigm.name X", "wants '[{}]'", "training.spread 2"),
        *("hidden yes", "hidden no"),
    ],
    "secret": ["bribe", "doubt"],
}
LINES = [
    "ask {who} {who} {act} --offer '1 wealth' --promise '{act}' --threaten '{act}' {how}",
    *("ask {who} {who} {act} {how}", "ask {who} {who}", "sway {who} {who} {how}"),
    *("sway {who} {who} --intimate --time 5m", "demand {who} {who} {act} --lasts story"),
    "demand {who} {who} {act} --changes belief",
    *("demand {who} {who} {act}", "duel {who} {who} {act} {how}", "prepare {who} {who}"),
    "council {who} {goal} --for {who} --against {who} {how}",
    "council {who},{who},{who} {goal} --for {who} --helped-by {who} --witness {who}",
    *("debate {who} {who} {goal} {how}", "debate {who} {who} {goal} --counter '{goal}' --written"),
    *("attack {who} {who} {goal} {how}", "attack {who} {who} {goal} --subtle --dice 9"),
    *("attack {who} {who} {goal} --letter --frame gin", "cash {who} {who}", "task {who}"),
    *("read {who} {who} --for secret {how}", "warn {who} {who} --of {who}", "react {who} {who}"),
    *("say {who} {who} so it goes", "tempt {who} gin", "change {who} {goal}", "end {span}"),
    *("train {who} reputation", "deed {who} {act} --witness {who}", "award {who} -1.5"),
    *("expose {who} {secret} --to {who}", "expose {who} {secret}", "set {who} {trait}"),
    *("set {who} {trait}", "set {who} {goal}", "add Nan --like {who}", "undo", "undo 2", "redo"),
    *("sync --keep play", "sync --keep file", "sync", "run --days 2 --accept", "meet Dockers"),
    *("crowd Dockers --speaker {who} --goal 'task 1 do strike'", "crowd Dockers --react {who}"),
]
EDITS = [
    *(("Pell", "Quince"), ("willpower: 6", "willpower: 2"), ("Harbor Office", "Customs Office")),
    *(("  furs: {kind: clothing}\n", ""), ("virtue: conviction", "virtue: valor")),
    ("  - name: Mother Ash", "  - name: Mother Ash\n    influence: 4"),
    *(("  - {name: Tam", "#"), ("size: 40", "size: 9"), ("Dockers", "Porters"), ("crowds:", "#")),
]
TELLTALES = {"bribe": "zinc", "doubt": "quince tree"}


def random_line(rng):
    line = rng.choice(LINES)
    while slot := next((name for name in WORDS if f"{{{name}}}" in line), None):
        line = line.replace(f"{{{slot}}}", rng.choice(WORDS[slot]), 1)
    return line


def run(line, path, typed=""):
    command, *words = shlex.split(line)
    result = CliRunner().invoke(main, [command, str(path), *words], typed, catch_exceptions=False)
    assert result.exit_code in (0, 2), line
    return result


def check_bounds(world):
    for name in world.names():
        assert 0 <= world.willpower(name) <= world.sheet(name).willpower
        assert 0 <= world.dominance(name) <= world.max_dominance(name)
    assert all(tie.casual >= 0 and tie.intimate >= 0 for tie in world.every(Rapport))
    assert all(pile.obligations > 0 for pile in world.every(Pile))
    for fact in (*world.every(Condition), *world.every(Rapport), *world.every(Pile)):
        assert all(world.is_character(name) for name in fact.address[1:3] if name)


def check_secrets(world, path):
    lines = (
        "log --all --json --as isa",
        "recap --all --as isa",
        "show --as isa",
        "export --as isa",
    )
    shown = "".join(run(line, path).stdout for line in lines)
    assert PLAYER in shown
    assert "xebec" not in shown
    for secret in world.every(Secret):
        if not world.knows(PLAYER, secret.known_by):
            assert TELLTALES.get(secret.name, secret.text) not in shown


def play_at_random(seed, commands):
    """Returns how many of the commands were saved."""
    rng = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        source, path = Path(folder, "harbor.yaml"), Path(folder, "harbor.campaign")
        source.write_text(HARBOR)
        run(f"new {path} --seed {seed}", source)
        states = [open_world(source).facts()]
        for _ in range(commands):
            line = random_line(rng)
            if line.startswith("sync"):
                source.write_text(HARBOR.replace(*rng.choice(EDITS)))
            before = path.read_bytes()
            answers = "".join(rng.choice(["\n", "\n", "1\n", "2\n", "3\n"]) for _ in range(200))
            if run(line, path, answers).exit_code:
                assert path.read_bytes() == before, line
                continue
            with Campaign.open(path) as campaign:
                facts, number = campaign.world.facts(), campaign.number
            if line.startswith(("undo", "redo")):
                assert facts == states[number], line
            elif path.read_bytes() != before:
                states[number:] = [facts]
            check_bounds(campaign.world)
        check_secrets(open_world(path), path)
        assert not (checked := run("check", path)).exit_code, checked.output
        with Campaign.open(path) as campaign:
            saved = len(campaign.undo(commands))
            assert campaign.world.facts() == open_world(path).facts() == states[0]
            assert campaign.log() == []
            campaign.redo(commands)
            assert campaign.world.facts() == open_world(path).facts() == states[-1]
    return saved


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_no_run_of_commands_crashes_leaks_or_resists_undoing(seed):
    assert play_at_random(seed, 40)
