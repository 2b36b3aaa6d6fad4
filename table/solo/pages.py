"""The pages of a game: the notebook, the last screen, and the journal."""

from collections.abc import Iterator
from itertools import groupby

from attrs import frozen

from ...npcs.graph.ties import Secret
from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.phrase import Quote
from ...npcs.sheets.scenario import PlotAct
from ...rules.words import capital, folded, in_markdown
from . import epilogue
from .game import SoloGame
from .menu import Puzzle
from .mystery import drawn, puzzles
from .plot import deed_of, ways_of
from .reach import Reach
from .stage import AWAY, Stage, quote
from .talk import drives, remarks, stances

MOST_MISSED, MOST_TRAITS = 4, 3


@frozen
class Section:
    title: str
    entries: tuple[str, ...]
    is_prose: bool = False
    """Its entries are paragraphs, and not a list."""


def notebook(game: SoloGame) -> list[Section]:
    """What the player has to do, has in hand, has heard, and knows of each person."""
    stage, known, aims = game.stage, game.stage.shown, game.mode.aims()
    items = known.setting.items.items()
    people = [name for name in stage.world.names() if stage.is_marked("seen", name)]
    asked = list(puzzles(stage))
    clues = {clue.lead for each in asked for clue in each.clues}
    sections = {
        "Ways to win": (aim.text for aim in aims if aim.is_objective),
        "Worth a try": (aim.text for aim in aims if not aim.is_objective),
        "In your pockets": (stage.say("page.item", item=n, text=quote(i.text)) for n, i in items),
        "Secrets": (stage.narrator.say(secret.phrase) for secret in known.every(Secret)),
        **{each.text: _evidence(stage, each) for each in asked},
        "Heard": (_entry(stage, name) for name in stage.sitting.heard if name not in clues),
        "People": (" ".join(remarks(stage, name)) for name in people),
    }
    return _filled(sections | (epilogue.pages(stage, game.saga) if game.saga else {}))


def _filled(sections: dict[str, Iterator[str]]) -> list[Section]:
    made = (
        Section(title, tuple(capital(e) for e in entries if e))
        for title, entries in sections.items()
    )
    return [section for section in made if section.entries]


def _entry(stage: Stage, name: str) -> str:
    who, text = stage.sitting.heard[name], Quote(stage.scenario.leads[name].text)
    tested = {what: stage.is_marked(what, folded(name)) for what in ("tested", "caught")}
    return stage.say("page.lead", who=who, text=text, **tested)


def _evidence(stage: Stage, puzzle: Puzzle) -> Iterator[str]:
    """What each clue would mean is given. Which of them to believe is not."""
    left = tuple(Quote(puzzle.answers[name]) for name in puzzle.left)
    yield stage.say("page.answers", answers=left, proved=None if left[1:] else left[0])
    for clue in puzzle.clues:
        cleared = () if clue.is_caught else tuple(Quote(puzzle.answers[n]) for n in clue.rules_out)
        entry, witnesses = Quote(_entry(stage, clue.lead)), tuple(map(Quote, clue.witnesses))
        yield stage.say("page.clue", entry=entry, answers=cleared, witnesses=witnesses)


def last_screen(game: SoloGame) -> list[Section]:
    """Once the game has ended, nothing is hidden but who was under a mask."""
    if not (ending := game.ending):
        return []
    stage, saga, is_scenario = game.stage, game.saga, not game.saga
    best, endings = game.best_score, max(2, len(stage.scenario.endings))
    score = stage.say("page.score", score=ending.score, best=best, endings=endings * is_scenario)
    seed = stage.say("page.seed", seed=str(game.seed), level=Quote(stage.sitting.level))
    truth = " ".join(each.truth for each in drawn(stage) if each.truth)
    return [
        Section(ending.name or "The end", (ending.text,), is_prose=True),
        *[Section("The truth", (truth,), is_prose=True)] * bool(truth),
        *_filled(
            epilogue.pages(stage, saga)
            if saga
            else {"What moved them": _motives(stage), "What you missed": _missed(stage)}
        ),
        Section(score, (seed,), is_prose=True),
    ]


def summary(game: SoloGame) -> dict[str, object]:
    """How a game came out, as plain data. An unfinished one has no ending and no score."""
    ending, sitting = game.ending, game.stage.sitting
    return {
        "ending": ending and ending.title,
        "score": ending and ending.score,
        "best_score": game.best_score,
        "text": ending and ending.text,
        "title": game.table.world.setting.title,
        "player": game.player,
        "seed": game.seed,
        "difficulty": sitting.level,
        "moves": sitting.moves,
        "won": game.stage.won,
    } | (epilogue.as_json(game.stage, game.saga) if game.saga else {})


def _in_play(stage: Stage) -> Iterator[str]:
    """Those whom the player met, or in a scenario might have. The rest of a town stayed home."""
    for name in stage.world.names():
        is_about = stage.world.setting.scenario and stage.place_of(name) != AWAY
        is_plain = name != stage.player and name == stage.name_of(name)
        if (
            is_plain
            and stage.known.has_heard_of(name)
            and (is_about or stage.is_marked("seen", name))
        ):
            yield name


def _motives(stage: Stage) -> Iterator[str]:
    world, quoted = stage.world, set[tuple[Quote, ...]]()
    answers = {
        event.actor: tuple(map(Quote, event.reasons.reasons))
        for event in stage.table.events
        if event.reasons.reasons and event.target == stage.player and event.kind == "answer"
    }
    for name in _in_play(stage):
        why = () if answers.get(name) in quoted else answers.get(name, ())
        quoted.add(why)
        traits, aims = stances(world.traits(name)[:MOST_TRAITS]), drives(world.sheet(name))
        if traits or aims or why:
            yield stage.say("page.motives", about=name, traits=traits, drives=aims, reasons=why)


def _missed(stage: Stage) -> Iterator[str]:
    world, player = stage.world, stage.player
    unlearned = {s.who for s in world.every(Secret) if not world.knows(player, s.known_by)}
    if keepers := tuple(name for name in _in_play(stage) if name in unlearned):
        yield stage.say("page.keepers", others=keepers[:-1], about=keepers[-1])
    for name, who in stage.sitting.heard.items():
        lead = stage.scenario.leads[name]
        if stage.is_lie(lead) and not stage.is_marked("caught", folded(name)):
            yield stage.say("page.lie", who=who or SOMEONE, text=Quote(lead.text))
    best = max(stage.scenario.endings, key=lambda ending: ending.score, default=None)
    unmet = {clause.name for clause in (best.when if best else ()) if not stage.holds(clause)}

    def mattered(name: str, act: PlotAct) -> bool:
        return not unmet.isdisjoint(map(folded, (name, *act.sets)))

    # What belongs to another variant was never there to be missed.
    reach = Reach(world, stage.scenario, drawn(stage))

    def is_possible(act: PlotAct) -> bool:
        ways = act.for_ if act.for_ and not ways_of(stage, act) else (act,)
        return not act.wanted_by and any(map(reach.may_work, ways))

    undone = [
        stage.say("page.undone", who=act.by != player and act.by, deed=deed_of(stage, act))
        for name, act in sorted(world.setting.acts.items(), key=lambda each: not mattered(*each))
        if reach.may_open(act) and is_possible(act) and not stage.is_set(folded(name))
    ]
    yield from undone[:MOST_MISSED]
    unheard = [
        lead
        for name, lead in stage.scenario.leads.items()
        if name not in stage.sitting.heard and lead.from_ and stage.is_open(lead)
    ]
    if unheard:
        yield stage.say("page.unheard", leads=len(unheard))


def journal(game: SoloGame) -> str:
    """The evening as Markdown. A line that came twice running is given once."""
    title = game.table.world.setting.title or game.player
    blocks = [f"# {in_markdown(title)}"]
    shapes = {"heading": "## {}", "choice": "**{}**", "speech": "> {}", "note": "*{}*"}
    for line in game.story(is_summary=True):
        if line.style not in ("roll", "lesson", "why"):
            paragraphs = filter(str.strip, line.text.splitlines())
            # In a campaign the scenes, which are headed by the hour, come under their evenings.
            is_scene = game.saga and line.style == "heading" and line.text[:1].isdigit()
            shape = "### {}" if is_scene else shapes.get(line.style, "{}")
            blocks += [shape.format(in_markdown(p)) for p in paragraphs]
    for section in last_screen(game) or notebook(game):
        blocks.append(f"## {in_markdown(section.title)}")
        entries = [in_markdown(p) for entry in section.entries for p in entry.splitlines() if p]
        blocks += entries if section.is_prose else ["\n".join(f"- {each}" for each in entries)]
    return "\n\n".join(block for block, _ in groupby(blocks)) + "\n"
