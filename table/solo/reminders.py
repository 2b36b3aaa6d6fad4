"""What a player may ask at any moment: where they were, what just happened, and what to type."""

from ...npcs.sheets.phrase import Quote
from ...rules.errors import unknown
from ...rules.words import folded
from ..engine.event import Event
from ..engine.steps import Choice
from .game import SoloGame
from .grammar import page_meant
from .prose import Line, script

RECAP = 3
ALIASES = {"leads": "notes", "notebook": "notes", "n": "notes", "?": "help", "l": "look"}
WITH_MORE = ("sheet", "journal", "help", "why")


def command_meant(typed: str) -> tuple[str, str]:
    """The first word and the rest, or no word for a sentence such as `look for Pell`."""
    if page := page_meant(typed):
        return page, ""
    verb, _, rest = typed.partition(" ")
    verb = ALIASES.get(verb.casefold(), verb.casefold())
    return "" if rest and verb not in WITH_MORE else verb, rest


def do_typed(game: SoloGame, typed: str) -> str:
    """Do what was typed at a menu. A sentence is read back, with the odds that it was taken at."""
    meant = game.meant(typed)
    game.do(typed)
    is_sentence = " " in typed and meant.key.casefold() != typed.casefold()
    if not is_sentence or meant.label == typed or meant.label.endswith("?"):
        return ""
    return f"{meant.title} ({meant.outlook})" if meant.band else meant.title


def opening_lines(game: SoloGame) -> list[Line]:
    """The news. A resumed game first says what the player is here for, and what was last said."""
    news = game.news()
    title = [Line(text, "heading") for text in [game.table.world.setting.title] if text]
    if news and not game.stage.sitting.moves:
        return [*title, *news]
    objective, story = game.mode.objective, game.story()
    told = story[: max(0, len(story) - len(news))]
    arrived = max((n for n, line in enumerate(told) if line.style == "heading"), default=-1)
    last = [line for line in told[arrived + 1 :] if line.style in ("story", "speech", "note")]
    resumed = Line(game.stage.say("resumed", name=Quote(game.player), **objective), "story")
    left_off = [Line("Where you left off:", "heading"), *last[-RECAP:]] if last else []
    return [*title, resumed, *left_off, *news]


def _last_move(game: SoloGame) -> list[Event]:
    events = game.witnessed()
    return events[max((n for n, each in enumerate(events) if each.kind == "choice"), default=0) :]


def latest_rolls(game: SoloGame) -> list[Event]:
    """The dice behind what has just happened."""
    return [event for event in _last_move(game) if event.kind == "roll"]


def latest_reasons(game: SoloGame) -> list[str]:
    """Others' reasons for what they have just done, and those of the advice."""
    theirs = (event for event in _last_move(game) if event.why and event.actor != game.player)
    found = list(dict.fromkeys(f"{game.reworded(event)} Why: {event.why}" for event in theirs))
    if isinstance(step := game.step, Choice) and str(step.advice.why):
        found.append(f'The star is on "{step.label_of(step.advice.move)}". {step.advice.why}')
    return found


def lesson_on(topic: str) -> str:
    """A term with no lesson of its own, such as soak, is in the first that speaks of it."""
    lessons, word = script().lessons, folded(topic)
    about = (name for name, lesson in lessons.items() if word in folded(lesson.text))
    if not (name := word if word in lessons else next(about, "")):
        raise unknown("topic", topic, lessons)
    return lessons[name].text


def lessons_now(game: SoloGame) -> dict[str, str]:
    """Those that bear on the choice that is waiting, by topic."""
    cue = f"choice {step.topic}" if isinstance(step := game.step, Choice) else ""
    return {topic: each.text for topic, each in script().lessons.items() if cue in each.on}


def people_met(game: SoloGame) -> list[str]:
    """The player, and those who have been seen with their own faces."""
    stage = game.stage
    seen = (name for name in stage.world.names() if stage.is_marked("seen", name))
    plain = (name for name in seen if name == stage.name_of(name))
    return [*dict.fromkeys(filter(stage.shown.is_character, (game.player, *plain)))]


def typed_verbs(game: SoloGame) -> dict[str, str]:
    """The moves that only a campaign has, as they are typed, with what each does."""
    verbs = script().verbs if game.saga else {}
    return {f"{verb} {what}": does for verb, (what, does) in verbs.items()}


def completions(game: SoloGame) -> list[str]:
    """What could be typed at the menu."""
    names = [game.stage.name_of(name) for name in game.stage.known.names()]
    words = [f"sheet {name}" for name in names if game.table.world.is_character(name)]
    if game.saga:
        words += [*script().verbs, *(f"talk {name}" for name in names)]
    return [*words, *(each.key for each in game.situation().intentions)]
