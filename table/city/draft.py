"""Days drafted for the GM to question, veto and accept.

After a veto the days are played again with the same intents and the same dice. So nothing new can
appear, and a happening changes only if something that it used has changed.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from attrs import evolve, frozen

from ...npcs.files.tree import in_bulk
from ...npcs.graph.fact import net_changes
from ...npcs.graph.hooks import Held, Veto
from ...npcs.graph.storyline import Storyline
from ...npcs.sheets.names import Name
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.errors import SuasionError
from ..consequences.events import CameToPass
from ..crowds.support import supporters
from ..engine.event import Event
from ..engine.policies import Policies, policies_for
from ..engine.table import Table
from ..narration.narrator import say
from .days import Cue, Days
from .happening import Happening
from .headlines import headings, pick, with_answers
from .holding import vetoes_for
from .hooks import hooks, keep_numbers, lapsed
from .lasting import alterations
from .threads import Thread, threads


@frozen
class Support:
    faction: Name
    crowd: Name
    before: float
    after: float


@frozen
class Revision:
    """What a veto did, by the happenings' numbers."""

    dropped: tuple[int, ...]
    changed: tuple[int, ...]
    restored: tuple[int, ...]


@frozen
class Vetoed:
    number: int
    says: Phrase
    rules_out: tuple[Veto, ...]

    @property
    def text(self) -> str:
        return say(self.says)


@frozen
class Chapter:
    """The headlines of one storyline, or those that are in none."""

    thread: Thread | None
    happenings: tuple[Happening, ...]


@frozen
class Interlude:
    """What came about between scenes, by nobody's choice: there is nothing in it to veto."""

    day: int
    text: str
    changes: tuple[str, ...]
    is_grave: bool


class Draft:
    """The world is left as it was found. The same world and seed always give the same draft."""

    def __init__(
        self,
        world: World,
        days: int,
        seed: int,
        progress: Callable[[Sequence[int]], Iterable[int]] = iter,
        policies: Policies | None = None,
        earlier: Sequence[Vetoed] = (),
    ) -> None:
        self.earlier = tuple(earlier)
        """Vetoed in a draft of these days that an edit has since overtaken. They still hold."""
        self._policies = policies_for(world, policies or {})
        self.world, self.days, self.seed, self._progress = world, days, seed, progress
        self.first_day = world.calendar.day
        self.vetoes: set[int] = set()
        self._marks: dict[int, int] = {}
        self._ruled_out: dict[int, Vetoed] = {}
        self._support, self._facts = supporters(world), world.facts()
        self._picked: list[Happening] = []
        self._inbox = hooks(world, put_off_too=True)
        played = self._play(None)
        places = {each.number: place for place, each in enumerate(self._picked)}
        self._headlines = last = len(places)
        order = sorted(played.happenings, key=lambda h: (places.get(h.number, last), not h.is_held))
        numbers = {each.number: place for place, each in enumerate(order, 1)}
        self._script = [evolve(cue, number=numbers[cue.number]) for cue in played.cues]
        self._marks = {numbers[number]: mark for number, mark in self._marks.items()}
        numbered = [
            evolve(
                h, number=numbers[h.number], follows=tuple(sorted(numbers[n] for n in h.follows))
            )
            for h in order
        ]
        self.happenings = with_answers(numbered, last)
        """By number: the headlines by storyline, then what is held, then the rest."""
        self._follows = {each.number: each.follows for each in self.happenings}

    @property
    def headlines(self) -> list[Happening]:
        return [h for h in self.happenings if h.number <= self._headlines and not h.is_held]

    @property
    def chapters(self) -> list[Chapter]:
        runs = groupby(self.headlines, lambda each: self.threads.get(each.storyline or ""))
        return [Chapter(thread, tuple(run)) for thread, run in runs]

    @property
    def held(self) -> list[Happening]:
        return [each for each in self.happenings if each.is_held]

    @property
    def rest(self) -> list[Happening]:
        return [h for h in self.happenings if h.number > self._headlines and not h.is_held]

    @property
    def vetoed(self) -> list[Vetoed]:
        return [self._ruled_out[n] for n in sorted(self.vetoes) if n in self._ruled_out]

    def __getitem__(self, number: int) -> Happening:
        self._check(number)
        for each in self.happenings:
            if each.number == number:
                return each
        raise SuasionError(f"{number} was dropped by a veto. Restore that to bring it back.")

    def scene(self, number: int) -> tuple[Event, ...]:
        """A happening's events with every roll: it is played again, in the world as it then was."""
        self[number]  # It may have been vetoed.
        facts = {fact.address: fact for fact in self._facts}
        since = net_changes(self._journal[: self._marks[number]])
        then = facts | {address: change.after for address, change in since.items()}
        cue = next(each for each in self._script if each.number == number)
        return cue.play(self._table(World(filter(None, then.values())))).events[:-1]

    def why(self, number: int) -> list[str]:
        """The motive, what led up to it, and the scene with the reasons for each choice."""
        happening = self[number]
        lines = [f"{happening.text}.", f"Why: {happening.why}"]
        lines += [f"Follows {n}: {self[n].text}." for n in happening.follows]
        for event in self.scene(number):
            lines += [f"  {event.text}", *([f"    ({event.why})"] if event.why else [])]
        return lines

    def veto(self, *numbers: int) -> Revision:
        self._check(*numbers)
        intents = {cue.number: cue.intent for cue in self._script}
        for each in self.happenings:
            if each.number in numbers:
                ruled_out = vetoes_for(intents[each.number], each.says, each.events, each.day)
                self._ruled_out[each.number] = Vetoed(each.number, each.says, tuple(ruled_out))
        return self._revise(self.vetoes | set(numbers))

    def restore(self, *numbers: int) -> Revision:
        """Take back a veto."""
        self._check(*numbers)
        return self._revise(self.vetoes - set(numbers))

    def accept(self, table: Table) -> None:
        """Make it so, at a table whose world is still as the draft found it."""
        world, changes = table.world, net_changes(self._journal)
        for address, change in changes.items():
            fact = change.before or change.after
            if fact and world.get(type(fact), *address[1:]) != change.before:
                raise SuasionError("the world has changed since this draft. Run the days again.")
        for change in changes.values():
            if change.after:
                world.put(change.after)
            elif change.before:
                world.drop(change.before)
        world.put(*(each for vetoed in self.vetoed for each in vetoed.rules_out))
        table.events += self._events

    def _check(self, *numbers: int) -> None:
        for number in numbers:
            if number not in self._follows:
                known = f"Give 1 to {len(self._follows)}." if self._follows else "Nothing happens."
                raise SuasionError(f"this draft has no event {number}. {known}")

    def _revise(self, vetoes: set[int]) -> Revision:
        dropped = set(vetoes)
        for cue in self._script:
            if not dropped.isdisjoint(self._follows[cue.number]):
                dropped.add(cue.number)
        before = {each.number: each.says for each in self.happenings}
        played = self._play([cue for cue in self._script if cue.number not in dropped])
        numbered = sorted(played.happenings, key=lambda h: h.number)
        self.vetoes, self.happenings = vetoes, with_answers(numbered, self._headlines)
        after = {each.number: each.says for each in self.happenings}
        return Revision(
            tuple(number for number in before if number not in after),
            tuple(number for number in after if before.get(number, after[number]) != after[number]),
            tuple(number for number in after if number not in before),
        )

    def _table(self, world: World) -> Table:
        return Table(world, self.seed, policies=self._policies, unattended=True)

    @in_bulk()
    def _play(self, script: list[Cue] | None) -> Days:
        world, start = self.world, len(self.world.journal)
        days = Days(self._table(world), script)
        days.table.keeps_details = False
        try:
            world.put(*(each for vetoed in self.earlier for each in vetoed.rules_out))
            for _ in self._progress(range(self.days)):
                days.pass_day()
            self.standings = [
                Support(*pair, self._support.get(pair, 0), share)
                for pair, share in supporters(world).items()
            ]
            if script is None:
                self._picked = pick(world, days.happenings, self.days)
                self._told = headings(world, self._picked)
            self.threads = {t.id: t for t in threads(world, world.calendar.day - 1, self._told)}
            """How the headlines' storylines stand as the days end."""
            self.interludes = _interludes(world, days)
            keep_numbers(world, afresh=True)
            self.hooks = hooks(world)
            """The GM's inbox, as it will be once the days are accepted."""
            self.lapsed = lapsed(world, self._inbox, hooks(world, put_off_too=True))
            days.happenings = [_overtaken(world, each) for each in days.happenings]
            self._journal, self._events = world.journal[start:], days.table.events
            self._marks = {number: mark - start for number, mark in days.marks.items()}
        finally:
            world.rewind(start)
        return days


def _overtaken(world: World, each: Happening) -> Happening:
    """What was held early in the week may be past playing by the end."""
    if not each.is_held:
        return each
    dead = next(filter(world.is_gone, (each.actor, each.target)), "")
    story = world.get(Storyline, key=each.storyline or "")
    is_over = story and story.ended and all(it.text != each.says for it in world.every(Held))
    says = Phrase("held.overtaken", says=each.says, who=dead)
    return evolve(each, says=says) if dead or is_over else each


def _interludes(world: World, days: Days) -> list[Interlude]:
    in_scenes = {id(event) for each in days.happenings for event in each.events}
    runs: list[list[Event]] = []
    for event in (each for each in days.table.events if id(each) not in in_scenes):
        if not runs or event.LEADS or event.day != runs[-1][0].day:
            runs.append([])
        runs[-1].append(event)
    found = []
    for run in runs:
        altered = alterations(world, run)
        changes, is_grave = tuple(each.text for each in altered), any(e.is_grave for e in altered)
        is_occasion = isinstance(run[0], CameToPass)
        if is_occasion or any(each.weight > 1 for each in altered):
            found.append(
                Interlude(run[0].day, run[0].text if is_occasion else "", changes, is_grave)
            )
    return found
