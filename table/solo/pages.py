"""The pages of a game: the notebook, the last screen, and the journal."""

import re
from collections.abc import Iterator

from attrs import frozen

from ...npcs.graph.ties import Secret
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.scenario import PlotAct, Variant
from ...rules.words import counted, folded
from .evening import Evening
from .game import SoloGame
from .reach import Reach
from .stage import AWAY
from .state import mark
from .talk import remarks

MOST_MISSED, MOST_TRAITS = 4, 3
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&!]|^[-+=]|(?<=\d)[.)](?= )")


@frozen
class Section:
    title: str
    entries: tuple[str, ...]
    is_prose: bool = False
    """Its entries are paragraphs, and not a list."""


def notebook(game: SoloGame) -> list[Section]:
    """What the player has to do, has in hand, has heard, and knows of each person."""
    stage, known, aims = game.stage, game.stage.known, game.mode.aims()

    def wanted(is_objective: bool) -> Iterator[str]:
        return (aim.said_to(game.player) for aim in aims if aim.is_objective == is_objective)

    is_scenario = isinstance(game.mode, Evening)
    items = known.setting.items
    people = [name for name in stage.world.names() if stage.is_set(mark("seen", name))]
    sections = {
        "Ways to win" if is_scenario else "You want to": wanted(True),
        "Worth a try": wanted(False),
        "In your pockets": (f"{name}. {item.text}".strip() for name, item in items.items()),
        "Secrets": (str(secret) for secret in known.every(Secret)),
        "Heard": _heard(game),
        "People": (" ".join(remarks(stage, name)) for name in people),
    }
    return _filled(sections)


def _filled(sections: dict[str, Iterator[str]]) -> list[Section]:
    made = (
        Section(title, tuple(e[0].upper() + e[1:] for e in entries if e))
        for title, entries in sections.items()
    )
    return [section for section in made if section.entries]


def _heard(game: SoloGame) -> Iterator[str]:
    stage = game.stage
    for name, teller in stage.sitting.heard.items():
        text = stage.scenario.leads[name].text
        verdict = ""
        if stage.is_set(mark("tested", folded(name))):
            verdict = " A lie." if stage.is_set(mark("caught", folded(name))) else " True."
        yield f'{teller}: "{text}"{verdict}' if teller else text


def last_screen(game: SoloGame) -> list[Section]:
    """Once the game has ended, nothing is hidden."""
    if not (ending := game.ending):
        return []
    level = game.stage.sitting.level
    score = f"Score {ending.score}"
    if isinstance(game.mode, Evening):
        endings = counted(max(2, len(game.stage.scenario.endings)), "ending")
        score += f" of {game.mode.best_score}, one of {endings}"
    truth = variant.truth if (variant := _variant(game)) else ""
    return [
        Section(ending.name or "The end", (ending.text,), is_prose=True),
        *[Section("The truth", (truth,), is_prose=True)] * bool(truth),
        *_filled({"What moved them": _motives(game), "What you missed": _missed(game)}),
        Section(score, (f"Seed {game.seed}, on {level}.",), is_prose=True),
    ]


def summary(game: SoloGame) -> dict[str, object]:
    """How a game came out, as plain data. An unfinished one has no ending and no score."""
    ending, sitting = game.ending, game.stage.sitting
    return {
        "ending": ending and ending.title,
        "score": ending and ending.score,
        "best_score": game.mode.best_score,
        "text": ending and ending.text,
        "title": game.table.world.setting.title,
        "player": game.player,
        "seed": game.seed,
        "difficulty": sitting.level,
        "moves": sitting.moves,
        "won": sitting.won,
    }


def _in_play(game: SoloGame) -> list[str]:
    """Those whom the player met, or in a scenario might have. The rest of a town stayed home."""
    stage = game.stage
    return [
        name
        for name in stage.world.names()
        if name != game.player
        and (
            stage.is_set(mark("seen", name))
            or (isinstance(game.mode, Evening) and stage.place_of(name) != AWAY)
        )
    ]


def _variant(game: SoloGame) -> Variant | None:
    variants = enumerate(game.stage.scenario.variants)
    return next((each for n, each in variants if game.stage.is_set(mark("variant", n))), None)


def _motives(game: SoloGame) -> Iterator[str]:
    world, quoted = game.table.world, set[str]()
    last_why = {
        event.actor: event.why.partition(" Runner-up")[0].partition(" Ruled out")[0]
        for event in game.table.events
        if event.why and event.target == game.player and event.kind == "answer"
    }
    for name in _in_play(game):
        traits = ", ".join(map(str, world.traits(name)[:MOST_TRAITS]))
        drives = [str(m).rstrip(".") for m in world.sheet(name).motivations if m != Motivation()]
        parts = [f"{drive[0].upper()}{drive[1:]}." for drive in drives]
        if (why := last_why.get(name)) and why not in quoted:
            quoted.add(why)
            parts.append(f'Answering you: "{why}"')
        if traits or parts:
            yield " ".join([f"{name} {traits}." if traits else f"{name}:", *parts])


def _missed(game: SoloGame) -> Iterator[str]:
    stage, world = game.stage, game.table.world
    keepers = [
        name
        for name in _in_play(game)
        if not all(world.knows(game.player, each.known_by) for each in world.out(Secret, name))
    ]
    if keepers:
        *most, last = keepers
        who = f"{', '.join(most)} and {last} each" if most else last
        yield f"{who} had a secret that you never learned."
    for name, teller in stage.sitting.heard.items():
        lead = stage.scenario.leads[name]
        if stage.is_lie(lead) and not stage.is_set(mark("caught", folded(name))):
            yield f'{teller} lied to you: "{lead.text}"'
    best = max(stage.scenario.endings, key=lambda ending: ending.score, default=None)
    unmet = {clause.name for clause in (best.when if best else ()) if not stage.holds(clause)}

    def mattered(name: str, act: PlotAct) -> bool:
        return not unmet.isdisjoint(map(folded, (name, *act.sets)))

    # What belongs to another variant was never there to be missed.
    reach = Reach(world, stage.scenario, _variant(game))
    undone = [
        f"You did not stop to {act.text}."
        if act.by == game.player
        else f"{act.by} might have been brought to {act.text}."
        for name, act in sorted(world.setting.acts.items(), key=lambda each: not mattered(*each))
        if reach.may_open(act) and not (act.wanted_by or stage.is_set(folded(name)))
    ]
    yield from undone[:MOST_MISSED]
    if unheard := len(stage.scenario.leads) - len(stage.sitting.heard):
        yield f"{counted(unheard, 'lead')} never reached you."


def journal(game: SoloGame) -> str:
    """The evening as Markdown."""
    title = game.table.world.setting.title or game.player
    blocks = [f"# {_escaped(title)}"]
    shapes = {"heading": "## {}", "choice": "**{}**", "speech": "> {}", "note": "*{}*"}
    for line in game.story():
        if line.style not in ("roll", "lesson", "why"):
            paragraphs = filter(str.strip, line.text.splitlines())
            blocks += [shapes.get(line.style, "{}").format(_escaped(p)) for p in paragraphs]
    for section in last_screen(game) or notebook(game):
        blocks.append(f"## {_escaped(section.title)}")
        entries = [_escaped(p) for entry in section.entries for p in entry.splitlines() if p]
        blocks += entries if section.is_prose else ["\n".join(f"- {each}" for each in entries)]
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    """A world file's words stay words, whatever reads the Markdown."""
    return _MARKUP.sub(lambda found: "\\" + found[0], " ".join(text.split()))
