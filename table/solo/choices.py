"""The rules' questions, as they are put to someone who has never read the rules."""

from attrs import evolve

from ..steps import Choice
from ..table import because
from .prose import phrasebook

MINOR = ("pair", "equipment", "cash")
"""Topics on which the advice is taken without asking, unless the player wants every detail."""


def as_shown(choice: Choice, in_scenario: bool, detail: bool) -> Choice:
    keys = [option.key for option in choice.options]
    if choice.topic == "insight":
        return _insights(choice, detail)
    if choice.topic == "cash" and not detail:
        return evolve(choice, advice=because("press"))
    if in_scenario and choice.topic == "debate" and "read" in keys and not detail:
        # Watching someone beforehand does the same, and does not waste a turn.
        options = tuple(each for each in choice.options if each.key != "read")
        instead = because(next(key for key in ("frame", "guess", "argue") if key in keys))
        advice = instead if choice.advice.move == "read" else choice.advice
        return evolve(choice, options=options, advice=advice, unlisted=("read",))
    if in_scenario and choice.topic == "task":
        # One evening has no later to put a Task off to.
        return evolve(choice, options=tuple(o for o in choice.options if o.key != "later"))
    if in_scenario and "refuse" in keys:
        # A personality weighs only the act, and not what the story makes of it.
        return evolve(choice, advice=because("refuse", "They are not asking for my good."))
    return choice


def _insights(choice: Choice, detail: bool) -> Choice:
    """Ratings can still be asked for by name, but are not listed."""
    labels = phrasebook().insights
    shown = tuple(
        evolve(
            each, label=labels.get(each.key, each.label), hint=each.hint and f"costs {each.hint}"
        )
        for each in choice.options
        if detail or each.key in labels or each.key.startswith("truth")
    )
    keys = [option.key for option in shown]
    advice = choice.advice if choice.advice.move in keys else because(keys[0])
    hidden = tuple(option.key for option in choice.options if option.key not in keys)
    return evolve(choice, options=shown, advice=advice, unlisted=choice.unlisted + hidden)
