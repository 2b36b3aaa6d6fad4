"""What people and factions are out to bring about: as the world file wrote it, or as play has."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Literal
from zlib import crc32

from attrs import fields_dict, frozen

from ...rules.acts import Act
from ...rules.words import folded
from ..sheets.character import Want
from ..sheets.clause import Clause
from ..sheets.crowd import stable_hash
from ..sheets.deed import Deed
from ..sheets.effects import Effects
from ..sheets.goal import Goal
from ..sheets.names import Name
from ..sheets.phrase import Phrase, Quote
from .fact import Tie
from .graph import FactGraph
from .states import FactionSheet
from .town_facts import Pursuit

Ending = Literal["", "won", "foiled", "late", "pointless"]
WRITTEN = ("want", "agenda")
PRIZES = ("holds", "leads", "has")
INQUIRY = "inquiry"
"""To learn who did a wrong. It takes no plan, only time and asking."""


# Or it would be pickled as its slotted base is, without its own fields.
@frozen(slots=False, getstate_setstate=True)
class Aim(Tie):
    """From its owner to what its goal is about. A written one is a fact only once it changes."""

    goal: Goal = Goal("task")
    of: Name = ""
    """Who is to do it. If nobody is named, anyone will do, the owner included."""
    kind: str = "want"
    """`want` or `agenda` if it is written. Else what it comes of: `revenge`, `rescue` and so on."""
    name: str = ""
    until: tuple[Clause, ...] = ()
    """If given, it is won when these hold, by whatever deed. The goal is then only its spirit."""
    gravity: int = 0
    """If the goal's deed has no words, the least that will satisfy."""
    rider: Effects | None = None
    """The conditions and effects of a goal that has no deed to carry them."""
    needs: float = 0
    """Of a crowd, the percentage."""
    worth: float | None = None
    why: Phrase | None = None
    day: int = 0
    deadline: int = 0
    storyline: str = ""
    """That of whatever it answers. See `story`."""
    ending: Ending = ""
    ended: int = 0

    @cached_property
    def key(self) -> str:
        """Its only name is at the end, where a rename finds it in the facts that quote the key."""
        goal, deed = self.goal, self.goal.deed
        what = self.name or (
            f"{deed.act.verb} {deed.text}" if deed else f"{goal.aim} {goal.virtue}"
        )
        return f"{self.kind} #{crc32(what.encode(errors='replace')):x} {self.of}".strip()

    def having_fared(self, ending: Ending, ended: int, storyline: str) -> "Aim":
        if (found := self._fates.get(fate := (ending, ended, storyline))) is None:
            found = self._fates[fate] = self.but(ending=ending, ended=ended, storyline=storyline)
        return found

    @cached_property
    def _fates(self) -> dict[tuple[Ending, int, str], "Aim"]:
        """Every written aim is asked after each night, and few have changed."""
        return {}

    @cached_property
    def terms(self) -> Effects:
        return self.goal.deed or self.rider or Effects()

    @cached_property
    def story(self) -> str:
        """The id of the storyline that it belongs to, or else that it begins."""
        return self.storyline or story_id(self.who, self.toward, self.key, self.day)

    @property
    def is_for_anyone(self) -> bool:
        """A want is what one would have another do, unless it is a blow at someone named."""
        deed = self.goal.deed
        is_a_blow = deed and deed.act.verb == "harm" and ("{name}" in deed.text or not deed.text)
        return self.kind == "want" and not (self.of or is_a_blow)

    @property
    def phrase(self) -> Phrase:
        """A sentence with no full stop."""
        until = tuple(each.phrase() for each in self.until)
        of = self.of or (Phrase("someone") if self.is_for_anyone else "")
        own = [each for each in self.until if each.who == self.who and each.test in PRIZES]
        if own and not self.until[1:]:
            test, name = own[0].test, own[0].name
            prize = Phrase(
                f"prize.{'rating' if own[0].measure else test}",
                name=name if own[0].names_a_node else Quote(name),
            )
            return Phrase("aiming", who=self.who, of="", goal=prize, until=())
        return Phrase("aiming", who=self.who, of=of, goal=self.goal, until=until)


def story_id(*root: object) -> str:
    return f"{stable_hash(*root) % 16**8:08x}"


def aim_at(who: str, goal: Goal, **more: object) -> Aim:
    return Aim(who, goal.about, goal).but(**more)


def aims_of(world: FactGraph, who: str, ended_too: bool = False) -> list[Aim]:
    """The written ones first, in their order."""
    aims = _as_they_stand(world, _written(world)[0].get(who, []), world.out(Aim, who))
    return aims if ended_too else [aim for aim in aims if not aim.ending]


def aims_about(world: FactGraph, node: str) -> list[Aim]:
    """Everyone's that are open."""
    aims = _as_they_stand(world, _written(world)[1].get(node, []), world.into(Aim, node))
    return [aim for aim in aims if not aim.ending]


def every_aim(world: FactGraph, ended_too: bool = False) -> list[Aim]:
    written = [aim for aims in _written(world)[0].values() for aim in aims]
    aims = _as_they_stand(world, written, world.every(Aim))
    return aims if ended_too else [aim for aim in aims if not aim.ending]


def aims_named(world: FactGraph, flag: str) -> list[Aim]:
    """The written ones that set a flag, ended or not."""
    return _as_they_stand(world, _written(world)[2].get(flag, []), [])


def _as_they_stand(world: FactGraph, written: list[Aim], kept: list[Aim]) -> list[Aim]:
    """The file may have been edited since, so only how a written aim has fared is the fact's."""
    aims: list[Aim] = []
    for aim in written:
        if fact := world.get(Aim, aim.who, aim.toward, aim.key):
            aim = aim.having_fared(fact.ending, fact.ended, fact.storyline)
        elif (old := world.get(Pursuit, aim.who, aim.of, aim.goal.contested)) and old.is_written:
            aim = aim.having_fared("won", old.day, aim.storyline)
        aims.append(aim)
    return aims + [aim for aim in kept if aim.kind not in WRITTEN]


def _written(world: FactGraph) -> tuple[dict[str, list[Aim]], ...]:
    """By owner, by what they are about, and by the flag that they set."""
    if world.written_aims is None:
        owners, nodes, flags = (defaultdict[str, list[Aim]](list) for _ in range(3))
        for aim in (*_agendas(world), *_wants(world)):
            owners[aim.who].append(aim)
            nodes[aim.toward].append(aim)
            flags[folded(aim.name)].append(aim)
        world.written_aims = owners, nodes, flags
    found: tuple[dict[str, list[Aim]], ...] = world.written_aims
    return found


def _wants(world: FactGraph) -> Iterator[Aim]:
    for sheet in map(world.sheet, world.names()):
        if Aim not in sheet.memo:
            sheet.memo[Aim] = [_aim_of(sheet.name, want) for want in sheet.wants]
        yield from sheet.memo[Aim]


def _aim_of(who: str, want: Want) -> Aim:
    return aim_at(
        who,
        Goal.task(Deed(**{key: getattr(want, key) for key in fields_dict(Deed)})),
        of=want.of or "",
        name=want.name,
        worth=want.worth,
        deadline=want.deadline or 0,
    )


def _agendas(world: FactGraph) -> list[Aim]:
    return [
        aim_at(
            sheet.who,
            goal := item.goal,
            of=item.who,
            kind="agenda",
            name=item.name,
            rider=None if goal.deed else Effects(**item.terms()),
            needs=0 if world.is_character(item.who) else item.needs,
            deadline=item.deadline or 0,
        )
        for sheet in world.every(FactionSheet)
        for item in sheet.faction.agenda
    ]


def written_deeds(world: FactGraph, doer: str, act: Act, asker: str = "") -> list[Deed]:
    """The open wants and agenda items that this would be, the asker's own first."""
    aims = sorted(aims_about(world, act.node), key=lambda aim: aim.who != asker)
    return [
        aim.goal.deed
        for aim in aims
        if aim.kind in WRITTEN and aim.goal.deed and aim.goal.deed.act == act
        if aim.of == doer or (not aim.of and aim.who == asker)
    ]
