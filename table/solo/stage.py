"""The table as a solo game uses it: one player, one place at a time, and a story's flags."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from attrs import evolve

from ...npcs.graph.ties import BurnedBridge, Secret
from ...npcs.knowledge.outlook import Outlook
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.scenario import Clause, Gated, Hour, Lead, Scenario
from ...npcs.terms.reaction import attitude
from ...rules.house import RESULTS
from ...rules.words import folded
from ..engine.table import Table
from .state import DIFFICULTIES, Sitting, mark

AWAY = "away"
"""Where someone is who cannot be visited."""
LIKING = RESULTS[RESULTS.index("agreeable") :]


class Stage:
    def __init__(self, table: Table) -> None:
        self.table, self.world = table, table.world

    @property
    def sitting(self) -> Sitting:
        return self.world.get(Sitting) or Sitting()

    def amend(self, **changes: Any) -> None:
        self.world.put(evolve(self.sitting, **changes))

    def record(self, field: str, key: str, value: object) -> None:
        """Put one entry into one of the sitting's mappings."""
        self.amend(**{field: getattr(self.sitting, field) | {key: value}})

    @cached_property
    def player(self) -> str:
        return self.sitting.player

    @cached_property
    def known(self) -> Outlook:
        return self.world.seen_by(self.player)

    @cached_property
    def scenario(self) -> Scenario:
        """In free play, one with nothing in it."""
        return self.world.setting.scenario or Scenario(player=self.player, objective=())

    @property
    def face(self) -> str:
        return self.world.face_of(self.player)

    @property
    def dice(self) -> int:
        return self.sitting.dice + DIFFICULTIES[self.sitting.level].dice

    @property
    def minutes_left(self) -> int:
        return max(0, self.scenario.clock.length - self.sitting.minute)

    @cached_property
    def places(self) -> dict[str, str]:
        """Each place by its folded name. Where none are listed, they are where people are."""
        named = [self.world.sheet(name).at for name in self.world.names()]
        named += [act.at for act in self.world.setting.acts.values()]
        places = self.scenario.places or [each for each in named if folded(each) not in ("", AWAY)]
        return {folded(place): place for place in places}

    def place_of(self, who: str) -> str:
        """Whoever has no place of their own is at the first."""
        at = self.world.sheet(who).at or next(iter(self.places.values()), "")
        return self.places.get(folded(at), folded(at))

    def people_at(self, place: str) -> list[str]:
        others = (name for name in self.world.names() if name != self.player)
        return [name for name in others if self.place_of(name) == place]

    def is_with_player(self, who: str) -> bool:
        """Free play has no places, and so nobody to overhear."""
        is_placed = self.world.setting.scenario is not None
        return is_placed and self.place_of(who) == self.place_of(self.player)

    def move(self, who: str, place: str) -> None:
        self.world.put_sheet(evolve(self.world.sheet(who), at=place))

    def is_set(self, flag: str) -> bool:
        return flag in self.sitting.flags

    def set(self, *flags: str) -> None:
        self.amend(flags=tuple(dict.fromkeys((*self.sitting.flags, *flags))))

    def narrate(self, text: str, kind: str = "story", who: str = "", outcome: str = "") -> None:
        """Tell the player something, or cue a line of `who`'s."""
        if text or outcome:
            self.table.tell(kind, who, self.player, text, outcome=outcome, only=[self.player])

    @contextmanager
    def watched_by(self, onlookers: Iterable[str]) -> Iterator[None]:
        before, self.table.onlookers = self.table.onlookers, tuple(onlookers)
        try:
            yield
        finally:
            self.table.onlookers = before

    def secret(self, name: str) -> Secret | None:
        return next((s for s in self.world.every(Secret) if folded(s.name) == folded(name)), None)

    def item(self, name: str) -> str | None:
        """An item's own spelling, if the player has it."""
        held = self.world.sheet(self.player).items
        return next((item for item in held if folded(item) == folded(name)), None)

    def is_open(self, gated: Gated) -> bool:
        return all(map(self.holds, gated.when)) and not any(map(self.holds, gated.unless))

    def is_lie(self, lead: Lead) -> bool:
        return lead.lie or (bool(lead.lie_when) and all(map(self.holds, lead.lie_when)))

    def holds(self, clause: Clause) -> bool:
        world, name = self.world, clause.name
        match clause.test:
            case "":
                return self.is_set(name)
            case "has":
                return self.item(name) is not None
            case "knows" | "exposed":
                secret, knower = self.secret(name), self.player
                if clause.test == "exposed":
                    return secret is not None and EVERYONE in secret.known_by
                return secret is not None and (
                    secret.who == knower or world.knows(knower, secret.known_by)
                )
            case "burned":
                return world.get(BurnedBridge, self.player, world.find(name)) is not None
            case "defeated":
                return world.dominance(world.find(name)) == 0
            case "pressed":
                return self.is_set(mark("pressed", world.find(name)))
            case "likes":
                return attitude(world, world.find(name), self.face) in LIKING
            case "as":
                return folded(self.face) == folded(name)
            case "caught":
                return self.is_set(mark("caught", folded(name)))
        return self.sitting.minute >= self.scenario.clock.since_start(Hour.parse(name))
