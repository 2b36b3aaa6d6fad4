"""The table as a solo game uses it: one player, one place at a time, and a story's flags."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from attrs import evolve

from ...agents.policy import because
from ...npcs.graph.cast import find_name
from ...npcs.graph.states import Flag
from ...npcs.graph.ties import Secret
from ...npcs.knowledge.disguises import as_told_to, taken_for
from ...npcs.knowledge.hearsay import hear_of
from ...npcs.knowledge.shown import Shown
from ...npcs.sheets.clause import Clause, Hour
from ...npcs.sheets.effects import Gated
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import PRICES, Lead, Price, Scenario
from ...npcs.terms.conditions import holds, secret_named
from ...rules.words import folded
from ..engine.choosing import Wording, choose
from ..engine.steps import Scene
from ..engine.table import Table
from ..narration.narrator import Narrator
from .events import Told
from .menu import Intention, Move
from .state import DIFFICULTIES, Sitting

VOICE = "solo"
AWAY = "away"
"""Where someone is who cannot be visited."""
WITNESSED = "witnessed"
"""With an act's name, the flag of an NPC's win that the player looked on at."""


def quote(text: str) -> Quote | None:
    """An author's words, for a slot that may be left empty."""
    return Quote(text) if text else None


def means_for(price: Price) -> Clause | None:
    """What the player must have or know to pay it."""
    test = {"item": "has", "secret": "knows"}.get(PRICES.get(price.verb, ""))
    return Clause(test, price.name) if test else None


class Stage:
    def __init__(self, table: Table) -> None:
        self.table, self.world, table.voice = table, table.world, VOICE
        self.player = self.sitting.player
        self.known = self.world.seen_by(self.player)
        self.narrator = Narrator(self.player, VOICE)

    @property
    def sitting(self) -> Sitting:
        return self.world.get(Sitting) or Sitting()

    def amend(self, **changes: Any) -> None:
        self.world.put(evolve(self.sitting, **changes))

    def record(self, field: str, key: str, value: object) -> None:
        """Put one entry into one of the sitting's mappings."""
        self.amend(**{field: getattr(self.sitting, field) | {key: value}})

    @property
    def shown(self) -> Shown:
        """What is `known`, less all that would give away a disguise."""
        return Shown(self.world, self.player)

    @property
    def scenario(self) -> Scenario:
        """Between a campaign's evenings, one with nothing in it."""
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

    @property
    def won(self) -> dict[str, str]:
        """Each thing that the player has brought about, and by what way."""
        gains = {self.say(g.key, **g.slots): g.slots["way"].text for g in self.sitting.gains}
        return self.sitting.won | gains

    @property
    def places(self) -> dict[str, str]:
        """Each place by its folded name. Where none are listed, they are where people are."""
        if listed := self.scenario.places:
            return {folded(place): place for place in listed}
        named = [self.world.sheet(name).at for name in self.world.names()]
        named += [act.at for act in self.world.setting.acts.values()]
        return {folded(place): place for place in named if folded(place) not in ("", AWAY)}

    def place_of(self, who: str) -> str:
        """Whoever has no place of their own is at the first."""
        if seats := self.sitting.seats:
            return seats.get(who, AWAY) if self.world.is_free(who) else AWAY
        at = self.world.sheet(who).at or next(iter(self.places.values()), "")
        return self.places.get(folded(at), folded(at))

    @property
    def cast(self) -> list[str]:
        """The others who can be found."""
        names = (name for name in self.world.names() if name != self.player)
        return [name for name in names if self.world.is_free(name) and self.place_of(name) != AWAY]

    def people_at(self, place: str) -> list[str]:
        others = (name for name in self.world.names() if name != self.player)
        return [name for name in others if self.place_of(name) == place]

    def is_with_player(self, who: str) -> bool:
        """Between evenings there are no places, and so nobody to overhear."""
        is_placed = self.world.setting.scenario is not None
        return is_placed and self.place_of(who) == self.place_of(self.player)

    def move(self, who: str, place: str) -> None:
        if self.sitting.seats:
            self.record("seats", who, place)
        else:
            self.world.put_sheet(evolve(self.world.sheet(who), at=place))

    @property
    def flags(self) -> list[str]:
        return [*self.sitting.flags, *(flag.name for flag in self.world.every(Flag))]

    def is_set(self, flag: str) -> bool:
        return flag in self.sitting.flags or self.world.get(Flag, key=flag) is not None

    def set(self, *flags: str) -> None:
        self.world.put(*(Flag(flag, self.world.calendar.day) for flag in flags))

    def is_marked(self, what: str, *about: object) -> bool:
        return (what.upper(), *map(str, about)) in self.sitting.marks

    def marked(self, what: str, *about: object) -> list[tuple[str, ...]]:
        """The rest of each mark that begins so."""
        head = (what.upper(), *map(str, about))
        return [each[len(head) :] for each in self.sitting.marks if each[: len(head)] == head]

    def spend(self, minutes: int) -> None:
        self.amend(minute=self.sitting.minute + minutes)

    def mark(self, what: str, *about: object) -> bool:
        """True the first time."""
        if is_new := not self.is_marked(what, *about):
            self.amend(marks=(*self.sitting.marks, (what.upper(), *map(str, about))))
        return is_new

    def hear_of(self, *names: str) -> None:
        """A hidden character is "someone" until this."""
        hear_of(self.world, self.player, (name for name in names if name == self.name_of(name)))

    def name_of(self, who: str) -> str:
        """What the player would call someone, face to face."""
        return taken_for(self.world, self.player, who)

    def find(self, typed: str) -> str:
        """By that name. One who is yet to be heard of has to be named in full."""
        names = {
            self.name_of(name): name
            for name in self.world.names()
            if self.known.has_heard_of(name) or folded(name) == folded(typed)
        }
        return names[find_name("character", typed, list(names))]

    def say(self, key: str, **slots: Any) -> str:
        said = as_told_to(self.world, self.player, Phrase(key, **slots), *_in_person(slots))
        return self.narrator.say(said)

    def tell(self, kind: str, key: str = "", outcome: str = "", **slots: Any) -> None:
        """Tell the player something or, with no key, cue a line of `who`'s."""
        says = Phrase(key, **slots) if key else None
        event = Told(slots.get("who", ""), self.player, says, kind, outcome=outcome)
        self.table.record(event, only=[self.player], in_person=_in_person(slots))

    def note(self, key: str, outcome: str = "", **slots: Any) -> None:
        self.tell("note", f"told.{key}", outcome, **slots)

    def narrate(self, prose: str, kind: str = "story", who: str = "") -> None:
        """An author's words, if there are any."""
        if prose:
            self.tell(kind, "quote", text=Quote(prose), who=who)

    def offer(
        self, key: str, line: Phrase, scene: Callable[[], Scene[object]], **terms: Any
    ) -> Move:
        """A line of the menu, from a phrase under `menu`. Its `terms` are an `Intention`'s."""
        label, slots = f"menu.{line.key}", line.slots

        def chosen() -> Scene[None]:
            self.tell("choice", "chosen", **slots, line=Phrase(label, **slots))
            yield from scene()

        if who := slots.get("who"):
            terms["people"] = (self.name_of(who),)
        if self.narrator.find(hint := f"{label}.hint"):
            terms["note"] = self.say(hint, **slots)
        heading = self.say("heading", **slots)
        return Move(Intention(key, self.say(label, **slots), heading, **terms), chosen)

    def submenu(
        self, key: str, line: Phrase, more: Callable[[], Iterable[Move]], **terms: Any
    ) -> Move:
        """One line that stands for several, which are worked out only if they are wanted."""

        def chosen() -> Scene[None]:
            moves = {str(number): move for number, move in enumerate(more(), 1)}
            options = {
                number: Phrase("line", text=Quote(each.label), note=quote(each.outlook))
                for number, each in ((n, move.intention) for n, move in moves.items())
            } | {"back": Phrase("back")}
            wording = partial(Wording, {"title": Quote(intention.label)}, options)
            advice = because(next(iter(options)))
            picked = yield from choose(
                self.table, self.player, "more", [*options], advice, "", wording
            )
            move = moves.get(picked.move)
            self.spend((move.intention.minutes if move else 0) - intention.minutes)
            if move:
                yield from move.scene()

        intention = self.offer(key, line, chosen, **terms).intention
        return Move(intention, chosen, more)

    def secret(self, name: str) -> Secret | None:
        return secret_named(self.world, name)

    def item(self, name: str) -> str | None:
        """An item's own spelling, if the player has it."""
        held = self.world.sheet(self.player).items
        return next((item for item in held if folded(item) == folded(name)), None)

    def is_open(self, gated: Gated) -> bool:
        return all(map(self.holds, gated.when)) and not any(map(self.holds, gated.unless))

    def is_lie(self, lead: Lead) -> bool:
        return lead.lie or (bool(lead.lie_when) and all(map(self.holds, lead.lie_when)))

    def holds(self, clause: Clause) -> bool:
        """The world's conditions, and the three that only an evening has."""
        if self.is_set(folded(str(clause))):
            return True
        if clause.test == "pressed":
            return self.is_marked("pressed", self.world.find(clause.name))
        if clause.test == "caught":
            return self.is_marked("caught", folded(clause.name))
        if clause.kind == "time":
            return self.sitting.minute >= self.scenario.clock.since_start(Hour.parse(clause.name))
        return holds(self.world, clause, self.player)


def _in_person(slots: dict[str, Any]) -> list[str]:
    return [slots[role] for role in ("who", "other") if slots.get(role)]
