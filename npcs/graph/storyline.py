"""A run of events with one root, and which aims are bound up in one."""

from collections import defaultdict
from collections.abc import Iterator

from attrs import frozen

from ...rules.acts import HOSTILE_VERBS
from ...rules.words import folded
from ..sheets.clause import Clause
from ..sheets.names import Keyed, Name
from ..sheets.phrase import Phrase, Quote
from .aims import INQUIRY, WRITTEN, Aim, Ending
from .fact import Fact

CONTESTED = ("has", "holds", "leads")
"""What only one at a time can do."""
Stake = tuple[str, ...]


@frozen
class Storyline(Fact):
    """Only the GM knows of it. Its aims are those whose `story` is its id."""

    id: str = ""
    title: Phrase = Phrase("something")
    began: int = 0
    latest: int = 0
    """The day of its latest event."""
    events: int = 0
    ended: int = 0
    """The day on which nothing was left open in it, or 0 while it goes on."""
    ending: Ending = ""
    """That of its last aim. With none, it has only died down."""

    @property
    def key(self) -> str:
        return self.id


@frozen
class Trace:
    """A fact that a happening left for someone to act on, by its address."""

    kind: str
    who: Name
    toward: Name
    key: Keyed
    knower: Name


@frozen
class Wake(Fact):
    """What one happening left behind, so that what follows in a later week is known to."""

    day: int = 0
    place: int = 0
    story: str = ""
    """The id of its storyline, or of the one that will begin if anything follows."""
    actor: Name = ""
    target: Name = ""
    traces: tuple[Trace, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.day} {self.place}"


def title_of(aim: Aim) -> Phrase:
    """What the world file wrote is put as a question. A name of one small word is only a flag."""
    if aim.name and (" " in aim.name or aim.name[0].isupper()):
        return Phrase("title.named", name=Quote(aim.name))
    deed = aim.goal.deed
    if aim.kind in WRITTEN and (aim.of or (deed and deed.text)):
        if aim.is_for_anyone and deed and deed.act.verb not in HOSTILE_VERBS:
            return Phrase("title.plea", who=aim.who, goal=aim.goal)
        doer = aim.of or (Phrase("title.anyone") if aim.is_for_anyone else aim.who)
        return Phrase("title.question", of=doer, goal=aim.goal)
    return _plain_title(aim)


def _plain_title(aim: Aim) -> Phrase:
    who, toward, goal = aim.who, aim.toward, aim.goal
    is_hostile = bool(goal.deed and goal.deed.act.verb in HOSTILE_VERBS)
    for clause in aim.until or (() if is_hostile else _brought_about(aim)):
        name = clause.name if clause.names_a_node else Quote(clause.name)
        if clause.measure:
            return Phrase(f"title.{clause.measure[1]}", who=who)
        if clause.test in CONTESTED:
            return Phrase(f"title.{clause.test}", who=who, name=name)
        if (clause.test, clause.name) == ("is", "free"):
            return Phrase("title.free", who=clause.who)
    if is_hostile:
        key = "title.revenge" if aim.kind == "revenge" else "title.against"
        return Phrase(key, who=who, other=toward)
    if aim.kind == INQUIRY:
        return Phrase("title.inquiry", who=toward)
    if goal.deed and not goal.deed.text and toward != who:
        return Phrase("title.service", who=who, other=toward)
    return Phrase("title.question", of=aim.of or who, goal=goal)


def _brought_about(aim: Aim) -> list[Clause]:
    return [*aim.until, *(clause for clause, is_so in aim.terms.made(aim.who) if is_so)]


class Tangle:
    """One owner's aims that wait on each other, and all that contend for one thing."""

    def __init__(self, aims: list[Aim]) -> None:
        self._aims: defaultdict[Stake, list[Aim]] = defaultdict(list)
        for aim in aims:
            for stake in _stakes(aim):
                self._aims[stake].append(aim)

    def around(self, first: Aim) -> list[Aim]:
        found, queue = {first.address: first}, [first]
        for aim in queue:
            for side, *what in _stakes(aim):
                facing = {"gives": "needs", "needs": "gives"}.get(side, side)
                for other in self._aims.get((facing, *what), ()):
                    if other.address not in found:
                        found[other.address] = other
                        queue.append(other)
        return queue


def awaits(one: Aim, other: Aim) -> bool:
    given = {tuple(what) for side, *what in _stakes(other) if side == "gives"}
    return any((one.who, folded(str(clause))) in given for clause in one.terms.when)


def _stakes(aim: Aim) -> Iterator[Stake]:
    made = _brought_about(aim)
    for clause in made:
        yield "gives", aim.who, folded(str(clause))
        if clause.test in CONTESTED and not clause.measure and "$" not in clause.name:
            yield "contends", clause.test, folded(clause.name)
        elif clause.test == "is" and clause.name in ("free", "captive") and "$" not in clause.who:
            yield "contends", "freedom", clause.who
    if aim.name:
        yield "gives", aim.who, folded(aim.name)
    for clause in aim.terms.when:
        if "$" not in str(clause):
            yield "needs", aim.who, folded(str(clause))
    if aim.of:
        yield "contends", aim.of, aim.goal.contested
