"""The one narrator. It words events, phrases and the game's own values for one reader."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from attrs import asdict, frozen

from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...rules.acts import Act
from ...rules.hesitation import describe
from ...rules.ratings import Pair
from ...rules.time import duration
from ...rules.words import capital, counted
from .phrasebook import Slot, phrases, template
from .tense import as_past, in_the_past, past_forms

FILTERS: dict[str, Callable[[Any], str]] = {
    "duration": duration,
    "hesitation": describe,
    "percent": lambda share: f"{share:.0%}",
    "signed": lambda number: f"{number:+,g}",
}
"""Those for numbers. Words have `title`, `clause`, `present`, `did`, `the` and `sentence`; lists,
`verbatim` and `_JOINS`. Any other is a way of wording: `{goal|plain}` looks under `plain` first."""
PAST = "past"
_JOINS = {"and": " and ", "or": " or ", "semi": "; ", "then": ", then ", "space": " "}

_SECOND = {"is": "are", "was": "were", "has": "have", "owes": "owe"}
_PLURAL = re.compile(r"[Tt]he .*([^aiosu']s| Men|smen)|\w+(ists|eers|ians)")
_THEY = re.compile(r"\b(them|their|themselves)\b")
_BODY = re.compile(
    r"(?!The |An? |St )([A-Z][\w']* ){1,3}"
    r"(Union|Guild|Office|Chapel|Company|League|Society|Council|Syndicate|Brotherhood)"
)
_DEFINITE = re.compile(r"(the|an?|some|his|her|their|my|our|one|two|three) |\S+'s? ")


class _Scope(NamedTuple):
    """What a phrase hands down to the values in its slots."""

    way: str = ""
    asker: str = ""
    doer: str = ""


@frozen
class Narrator:
    you: str = ""
    """Who is spoken to in the second person."""
    voice: str = ""
    """Phrases under this key are preferred to the usual ones. `PAST` also changes their tense."""

    def say(self, thing: Any, way: str = "", asker: str = "", doer: str = "") -> str:
        """An event has a `key` too, and its fields are its slots."""
        scope = _Scope(way, asker, doer)
        match thing:
            case str():
                return self._fill("you") if self._is_you(thing) else _as_a_body(thing)
            case int() | float():
                return f"{thing:,.15g}"
            case Quote():
                return thing.text
            case Pair():
                return thing.title
            case tuple() | list():
                if way == "and" and thing[2:]:
                    most = self.say(thing[:-1], "", asker, doer)
                    return most + _JOINS[way] + self.say(thing[-1], "", asker, doer)
                joint, way = (_JOINS[way], "") if way in _JOINS else (", ", way)
                return joint.join(self.say(each, way, asker, doer) for each in thing)
            case Deed() if thing.text:
                node = thing.about or thing.act.node
                return self._worded(self._owning(thing, node, doer), node, asker, doer)
            case Deed():
                return self.say(thing.act, *scope)
            case Act() if (
                self.you and thing == Act("help", asker) and asker not in (self.you, doer)
            ):
                return self._fill("act.help asker")
            case Act():
                verb = Quote((thing.passed_up() if thing.is_passing_up else thing).verb)
                slots = {"verb": verb, "node": self._object(thing.node, doer)}
                return self._fill(_act_key(thing), slots, _Scope(way))
            case Goal():
                slots = asdict(thing, recurse=False)
                slots.update(node=self._object(thing.node, doer), doer=doer)
                return self._fill(_goal_key(thing), slots, scope)
            case Claim():
                return self.say(thing.phrase)
            case Phrase():
                return self._fill(
                    thing.key, thing.slots, _Scope(way, thing.slots.get("asker", asker), doer)
                )
        if hasattr(thing, "key"):
            return self._fill(thing.key, thing, _Scope(way, thing.actor))
        return str(thing)

    def find(self, key: str, way: str = "") -> str:
        """A phrase as it is written, or nothing."""
        book = phrases()
        return book.get(f"{way}.{key}") or book.get(f"{self.voice}.{key}") or book.get(key, "")

    def empty(self, key: str, slot: Slot | None = None) -> str:
        """A phrase's mistake is not worth losing a scene for. The tests make it an error."""
        return self._fill("something")

    def _is_you(self, value: object) -> bool:
        return bool(self.you) and value == self.you

    def _owning(self, deed: Deed, node: str, doer: str) -> str:
        """An item named for its owner does not name again one who takes, gives or is given it."""
        text = _text_of(deed)
        for before, owner in (("{name} ", node), (f"{text.partition(' ')[0]} ", doer)):
            if deed.like and owner and (named := f"{before}{owner}'s ") in text:
                whose = Phrase("your" if self._is_you(owner) else "their")
                return text.replace(named, f"{before}{self.say(Phrase('own', whose=whose))} ", 1)
        if deed.like and doer and (named := f"{{name}} {doer}'s ") in text:
            # After a second name, "their own" could be either's.
            return text.replace(named, "{name} the ", 1)
        return text

    def _worded(self, text: str, node: str, asker: str, doer: str) -> str:
        """A deed's own words. Its asker is not named again, unless `their` is someone else."""
        is_you = self._is_you(node)
        is_asker = node == asker and doer not in ("", node) and not (is_you or _THEY.search(text))
        if is_you or is_asker:
            own = ("your", "yours") if is_you else ("their", "theirs")
            text = re.sub(
                r"\{name\}'s( ?)", lambda m: self._fill(own[0] if m[1] else own[1]) + m[1], text
            )
            subject = self._fill("you" if is_you else "they")
            text = re.sub(
                r"\{name\} (is|was|has|owes)\b", lambda m: f"{subject} {_SECOND[m[1]]}", text
            )
        return text.replace(
            "{name}", self._fill("them") if is_asker else self.say(self._object(node, doer))
        )

    def _object(self, node: str, doer: str) -> str | Phrase:
        return Phrase("oneself", who=doer) if doer and node == doer else node

    def _fill(self, key: str, slots: Any = None, scope: _Scope = _Scope()) -> str:
        if not (text := self.find(key, scope.way) or self.find(key.split(".")[0], scope.way)):
            return self.empty(key)
        said: list[str] = []
        for is_optional, runs in template(text):
            met = (run for run in runs if not is_optional or all(_is_met(p, slots) for p in run))
            said += (self._piece(key, piece, slots, scope) for piece in next(met, ()))
        return "".join(said)

    def _piece(self, key: str, piece: str | Slot, slots: Any, scope: _Scope) -> str:
        if isinstance(piece, str):
            return in_the_past(piece) if self.voice == PAST else piece
        if piece.mark in ("?", "!"):
            return ""
        value = _value(piece.path, slots)
        if piece.doer:
            scope = scope._replace(doer=_value(piece.doer, slots) or "")
        is_empty = value in (None, "", ()) and piece.mark != ":"
        text = self.empty(key, piece) if is_empty else self._slot(piece, value, scope)
        return capital(text) if piece.is_capital else text

    def _slot(self, slot: Slot, value: Any, scope: _Scope) -> str:
        match slot.mark, slot.forms[0]:
            case ":" | "/", _:
                forms = past_forms(*slot.forms) if self.voice == PAST else slot.forms
                if isinstance(value, int | float):
                    return forms[value != 1]
                is_many = _is_plural(value) and past_forms(*slot.forms) != slot.forms
                return forms[is_many or self._is_you(value)]
            case "'s", _:
                return self._fill("your") if self._is_you(value) else _possessive(self.say(value))
            case "#", _:
                return counted(value, *slot.forms)
            case "|", "verbatim":
                return "".join(each.text if isinstance(each, Quote) else each for each in value)
            case "|", "title":
                return self.say(value).replace("_", " ").title()
            case "|", "clause":
                return self.say(value, *scope).rstrip(".")
            case "|", "present":
                verb, space, rest = self.say(value, *scope).partition(" ")
                if self.voice == PAST and (past := as_past(verb + space + rest)):
                    return past
                is_bare = self._is_you(scope.doer) or _is_plural(scope.doer)
                return (verb if is_bare else _third_person(verb)) + space + rest
            case "|", "did":
                text = self.say(value, *scope)
                return as_past(text) or self._fill("chose to", {"deed": Quote(text)})
            case "|", "the":
                things = value if isinstance(value, tuple) else (value,)
                return self.say([Quote(_the(self.say(each))) for each in things], "and")
            case "|", "sentence":
                text = self.say(value, *scope)
                return text + "." * (text[-1:].isalnum() or text.endswith(")"))
            case "|", name if name in FILTERS:
                return FILTERS[name](value)
            case "|", name:
                return self.say(value, *scope._replace(way=name))
        return self.say(value, *scope)


def _is_plural(name: object) -> bool:
    """The Magpies, the Sons of Liberty and Loyalists; but not Athos, nor the Duke of Wales."""
    return isinstance(name, str) and bool(_PLURAL.fullmatch(name.partition(" of ")[0]))


def _as_a_body(name: str) -> str:
    """The Salt Guild, however its author spelt it; but Baker's Company is someone's own."""
    return f"the {name}" if _BODY.fullmatch(name) and "'s " not in name else name


def _the(item: str) -> str:
    """A name with a capital, an owner or a number needs no article."""
    return item if _DEFINITE.match(item) or not item[:1].islower() else f"the {item}"


def with_articles(text: str, items: Iterable[str]) -> str:
    """For the items that a deed's verb governs: `steal ring`, `give {name} ring`."""
    for item in items:
        if found := re.match(rf"(\w+ (?:\{{name\}} )?){re.escape(item)}(?= from | to |$)", text):
            return found[1] + _the(item) + text[found.end() :]
    return text


def _text_of(deed: Deed) -> str:
    if not (deed.like and (deed.gives or deed.makes)):
        return deed.text
    return with_articles(deed.text, (each.name for each, _ in deed.made() if each.test == "has"))


def _possessive(name: str) -> str:
    """The Musketeers' and Porthos's."""
    return f"{name}'" if re.search("[^aiousAIOUS]s$", name) else f"{name}'s"


def _third_person(verb: str) -> str:
    if verb.endswith(("s", "sh", "ch", "x", "o")):
        return f"{verb}es"
    return {"have": "has", "be": "is"}.get(verb) or re.sub(r"([^aeiou])y$", r"\1ie", verb) + "s"


def _value(path: tuple[str, ...], slots: Any) -> Any:
    for name in path:
        slots = slots.get(name) if isinstance(slots, Mapping) else getattr(slots, name, None)
    return slots


def _is_met(piece: str | Slot, slots: Any) -> bool:
    return isinstance(piece, str) or bool(_value(piece.path, slots)) != (piece.mark == "!")


def _act_key(act: Act) -> str:
    return "act.pass up" if act.is_passing_up and act.verb != "pass up do" else f"act.{act.verb}"


def _goal_key(goal: Goal) -> str:
    change = "" if goal.aim == "task" else "destroy" if goal.destroy else "add"
    return " ".join(filter(None, (f"goal.{goal.aim}", goal.virtue, change)))


say = Narrator().say
"""In the third person."""
Phrase.narrate = say
