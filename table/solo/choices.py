"""The rules' questions, as they are put to someone who has never read the rules."""

from attrs import evolve

from ..engine.steps import Choice, Option
from ..engine.table import because
from .person import to_you, unechoed
from .prose import phrasebook

MINOR = ("pair", "equipment", "cash")
"""Topics on which the advice is taken without asking, unless the player wants every detail."""


def is_minor(choice: Choice) -> bool:
    """Willpower is brought up only for a roll on which it looks worth spending."""
    return choice.topic in MINOR or (choice.topic, choice.advice.move) == ("effort", "save")


def as_shown(choice: Choice, in_scenario: bool, detail: bool) -> Choice:
    def worded(option: Option) -> Option:
        label = option.label
        if choice.topic in ("debate", "frame"):
            label = label.replace("Appeal to their feelings about", "Make it about")
            label = label.replace("their ", f"{choice.other}'s ", 1)
        return evolve(option, label=to_you(label, choice.who))

    choice = _trimmed(choice, in_scenario, detail)
    question = (
        choice.question.replace("+", ", then ") if choice.topic == "plan" else choice.question
    )
    question = to_you(unechoed(question, choice.other), choice.who)
    return evolve(choice, question=question, options=tuple(map(worded, choice.options)))


def _trimmed(choice: Choice, in_scenario: bool, detail: bool) -> Choice:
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
