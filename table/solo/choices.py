"""The rules' questions, as they are put to someone who has never read the rules."""

from attrs import evolve

from ...agents.policy import because
from ...rules.errors import SuasionError
from ...rules.words import folded
from ..engine.steps import Choice
from ..narration.phrasebook import phrases
from .grammar import answers_in, starts, words_of
from .menu import key_meant

INSIGHTS = ("strongest", "trait", "motivation", "secret", "truth", "done")
"""What a reading lists, unless the player wants every detail."""
MINOR = ("pair", "equipment", "cash")
"""Topics on which the advice is taken without asking, unless the player wants every detail."""
SPARRING = ("debate", "frame", "virtue", "plan", "effort", "obligations")
"""The turns of a debate or a duel."""


def is_minor(choice: Choice) -> bool:
    """Willpower is brought up only for a roll on which it looks worth spending."""
    return choice.topic in MINOR or (choice.topic, choice.advice.move) == ("effort", "save")


def answer_meant(choice: Choice, typed: str) -> str:
    """By its key, by its label or words of it, or as one would say it: `deal`, `no way`."""
    try:
        return choice.key_for(typed)
    except SuasionError:
        labels = {option.key: option.label for option in choice.options}
        said = [*starts(words_of(typed))]
        whole = (key for key, label in labels.items() if words_of(label) in said)
        # Where one move is put to the player as a question, it can be accepted.
        only = {"accept": "1"} if [*labels] == ["1", "back"] else {}
        spoken = filter(labels.__contains__, (only.get(key, key) for key in answers_in(typed)))
        if key := next(whole, None) or next(spoken, None) or key_meant(typed, labels):
            return key
        # The keys are worth listing only where some are not on the screen.
        is_keyed = choice.unlisted and len(typed.split()) == 1
        if is_keyed or any(move.key in folded(typed) for move in choice.closed):
            raise
        raise SuasionError("this comes first. Answer it with a number, or undo.") from None


def as_shown(choice: Choice, in_scenario: bool, detail: bool) -> Choice:
    keys = [option.key for option in choice.options]
    if choice.topic == "insight":
        return _insights(choice, detail)
    if choice.topic == "cash" and not detail:
        return evolve(choice, advice=because("press"))
    if in_scenario and choice.topic == "debate" and "read" in keys and not detail:
        # Watching someone beforehand does the same, and does not waste a turn.
        options = tuple(each for each in choice.options if each.key != "read")
        instead = because("frame" if "frame" in keys else "argue")
        advice = instead if choice.advice.move == "read" else choice.advice
        return evolve(choice, options=options, advice=advice, unlisted=("read",))
    if in_scenario and choice.topic == "debate" and keys == ["argue", "leave"]:
        return evolve(choice, advice=because("leave", "Listening will only add to the pile."))
    if in_scenario and choice.topic == "task":
        # One evening has no later to put a Task off to.
        return evolve(choice, options=tuple(o for o in choice.options if o.key != "later"))
    if in_scenario and "refuse" in keys:
        # A personality weighs only the act, and not what the story makes of it.
        return evolve(choice, advice=because("refuse", "They are not asking for my good."))
    return choice


def _insights(choice: Choice, detail: bool) -> Choice:
    """Ratings can still be asked for by name, but are not listed."""
    shown = tuple(
        evolve(each, label=phrases().get(f"reading for.{each.key}", each.label))
        for each in choice.options
        if detail or each.key.split()[0] in INSIGHTS
    )
    keys = [option.key for option in shown]
    advice = choice.advice if choice.advice.move in keys else because(keys[0])
    hidden = tuple(option.key for option in choice.options if option.key not in keys)
    return evolve(choice, options=shown, advice=advice, unlisted=choice.unlisted + hidden)
