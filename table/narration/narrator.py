"""The one narrator. It words events, phrases and the game's own values for one reader."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...rules.acts import Act
from ...rules.ratings import Pair
from ...rules.time import duration
from ...rules.words import counted
from .phrasebook import Run, Slot, phrases, template

FILTERS: dict[str, Callable[[Any], str]] = {
    "duration": duration,
    "percent": lambda share: f"{share:.0%}",
    "signed": lambda number: f"{number:+,g}",
}
"""Those for numbers. Words have `title`, `clause` and `sentence`; lists, `verbatim` and `_JOINS`.
Any other filter is a way of wording: `{goal|plain}` looks for its phrase under `plain` first."""
_JOINS = {"and": " and ", "semi": "; ", "then": ", then ", "plus": "+", "space": " "}


@frozen
class Narrator:
    you: str = ""
    """Who is spoken to in the second person."""
    voice: str = ""
    """Phrases under this key are preferred to the usual ones."""

    def say(self, thing: Any, way: str = "", asker: str = "") -> str:
        """An event has a `key` too, and its fields are its slots."""
        match thing:
            case str():
                return self._fill("you") if thing and thing == self.you else thing
            case int() | float():
                return f"{thing:,.15g}"
            case Quote():
                return thing.text
            case Pair():
                return thing.title
            case tuple() | list():
                joint, way = (_JOINS[way], "") if way in _JOINS else (", ", way)
                return joint.join(self.say(each, way, asker) for each in thing)
            case Deed() if thing.text:
                return thing.text.replace("{name}", self.say(thing.act.node))
            case Deed():
                return self.say(thing.act, way, asker)
            case Act() if self.you and thing == Act("help", asker) and asker != self.you:
                return self._fill("act.help asker")
            case Act():
                return self._fill(_act_key(thing), _act_slots(thing), way)
            case Goal():
                return self._fill(_goal_key(thing), thing, way, asker)
            case Phrase():
                return self._fill(thing.key, thing.slots, way, thing.slots.get("asker", asker))
        if hasattr(thing, "key"):
            return self._fill(thing.key, thing, way, thing.actor)
        return str(thing)

    def empty(self, key: str, slot: Slot | None = None) -> str:
        """A phrase's mistake is not worth losing a scene for. The tests make it an error."""
        return self._fill("something")

    def _fill(self, key: str, slots: Any = None, way: str = "", asker: str = "") -> str:
        said, text = [], self.find(key, way) or self.find(key.split(".")[0], way)
        for is_optional, runs in template(text):
            for run in runs:
                if not is_optional or all(_is_met(each, slots) for each in run):
                    said.append(self._run(key, run, slots, way, asker))
                    break
        return "".join(said) if text else self.empty(key)

    def find(self, key: str, way: str = "") -> str:
        """A phrase as it is written, or nothing."""
        book = phrases()
        return book.get(f"{way}.{key}") or book.get(f"{self.voice}.{key}") or book.get(key, "")

    def _run(self, key: str, run: Run, slots: Any, way: str, asker: str) -> str:
        said = []
        for piece in run:
            if isinstance(piece, str):
                said.append(piece)
            elif piece.mark not in ("?", "!"):
                value = _value(piece, slots)
                text = (
                    self.empty(key, piece)
                    if value in (None, "", ())
                    else self._slot(piece, value, way, asker)
                )
                said.append(text[:1].upper() + text[1:] if piece.is_capital else text)
        return "".join(said)

    def _slot(self, slot: Slot, value: Any, way: str, asker: str) -> str:
        match slot.mark, slot.forms[0]:
            case ":", _:
                return slot.forms[bool(value == self.you)]
            case "'s", _:
                return self._fill("your") if value == self.you else f"{value}'s"
            case "#", _:
                return counted(value, *slot.forms)
            case "/", _:
                return slot.forms[bool(value != 1)]
            case "|", "verbatim":
                return "".join(each.text if isinstance(each, Quote) else each for each in value)
            case "|", "title":
                return self.say(value).replace("_", " ").title()
            case "|", "clause":
                return self.say(value, way, asker).rstrip(".")
            case "|", "sentence":
                text = self.say(value, way, asker)
                return text + "." * text[-1:].isalnum()
            case "|", name:
                return FILTERS[name](value) if name in FILTERS else self.say(value, name, asker)
        return self.say(value, way, asker)


def _value(slot: Slot, slots: Any) -> Any:
    for name in slot.path:
        slots = slots.get(name) if isinstance(slots, Mapping) else getattr(slots, name, None)
    return slots


def _is_met(piece: str | Slot, slots: Any) -> bool:
    return isinstance(piece, str) or bool(_value(piece, slots)) != (piece.mark == "!")


def _act_key(act: Act) -> str:
    return "act.pass up" if act.is_passing_up and act.verb != "pass up do" else f"act.{act.verb}"


def _act_slots(act: Act) -> dict[str, Any]:
    return {"verb": Quote((act.passed_up() if act.is_passing_up else act).verb), "node": act.node}


def _goal_key(goal: Goal) -> str:
    change = "" if goal.aim == "task" else "destroy" if goal.destroy else "add"
    return " ".join(filter(None, (f"goal.{goal.aim}", goal.virtue, change)))


say = Narrator().say
"""In the third person."""
Phrase.narrate = say
