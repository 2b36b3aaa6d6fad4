"""One action on a campaign, from its beginning until it is saved or abandoned."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, Self

from attrs import Factory, evolve, frozen

from ...npcs.graph.fact import Address, Fact, net_changes
from ...npcs.graph.states import FactionSheet, Sheet
from ...rules.errors import SuasionError
from ..engine.event import Event
from ..engine.policies import recalled
from ..engine.running import Running
from ..engine.saved import SavedScene, digest
from ..engine.table import Table
from .codec import Unsavable, decode
from .history import Entry

SCENE = "unfinished scene"
"""The note that a scene is kept under, unless another is named."""


@frozen
class Asking:
    """Which steps wait for a person, besides the choices of players' characters."""

    npcs: bool = True
    rulings: bool = True
    players_dice: bool = True
    details: bool = True
    """Which pair to roll and the like. If they are not asked, the advice is taken."""
    effort: bool = True
    """Whether to spend Willpower on a roll. If that is not asked, nobody does."""
    seated: tuple[str, ...] = ()
    """NPCs whom someone is playing."""


@frozen
class KeptScene:
    title: str
    scene: SavedScene
    leads: tuple[str, ...] = ()
    """Who is in it, for a screen that shows them."""
    policies: dict[str, str] = Factory(dict)
    """As they were typed."""
    asking: Asking = Asking()

    @property
    def mark(self) -> str:
        """Tells the step at which it waits from every other, in any program."""
        return digest((self.scene.dice, self.scene.reached))


class Overtaken(SuasionError):
    """While an action was under way, another changed the people in it."""


class Action:
    """As a context manager, it commits unless there is an error."""

    def __init__(
        self,
        title: str,
        table: Table,
        save: Callable[["Action"], int],
        unlock: Callable[[], None],
        unread: Callable[[], Mapping[Address, str | None]],
        put_note: Callable[[str, object], None],
    ) -> None:
        self.title, self.table = title, table
        self._save, self._unread, self._put_note = save, unread, put_note
        self.let_others_write = unlock
        """Gives up the lock, as before waiting for a person."""
        self.began = table.world.calendar
        self.is_open = True
        self.notes: dict[str, object] = {}
        """Saved and undone with the action. None drops a note."""
        self.number: int | None = None
        """Its place in the log, once it is saved."""
        self.kept_under = ""
        """The note that holds its scene half played. Committing drops it."""
        self.kept: KeptScene | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            self.abandon()
        else:
            self.commit()

    def commit(self) -> None:
        """Save it, unless nothing happened. If that fails, the world is left as it was.

        A scene that has not ended is taken back, and kept to resume if it can be saved.
        """
        if not self.is_open:
            return
        try:
            unfinished = self._take_back_scene()
            if self.table.events or self.notes or self.changed():
                self.number = self._save(self)
            elif self.kept_under and not unfinished:
                self._put_note(self.kept_under, None)
            if unfinished:
                with suppress(Unsavable):
                    self._put_note(self.kept_under or SCENE, unfinished)
        finally:
            self.abandon()

    def keep(
        self,
        under: str = SCENE,
        leads: tuple[str, ...] = (),
        at: Table | None = None,
        asking: Asking = Asking(),
    ) -> bool:
        """Give up the lock, and keep the scene that waits in case it never ends, if it can be."""
        self.let_others_write()
        if kept := self._unfinished(at or self.table, leads):
            with suppress(Unsavable):
                self._put_note(under, kept := evolve(kept, asking=asking))
                self.kept_under, self.kept = under, kept
        return self.kept_under == under

    def take_up(self, kept: KeptScene, under: str = SCENE, **callbacks: Any) -> Running[Any]:
        """Make this the action of a kept scene, with the policies that it began with."""
        table = self.table
        table.policies = recalled("this scene", table.world, kept.policies, table.policies)
        self.title, self.kept_under, self.kept = kept.title, under, kept
        return Running.resume(table, kept.scene, **callbacks)

    def _unfinished(self, table: Table, leads: tuple[str, ...] = ()) -> KeptScene | None:
        with suppress(SuasionError, IndexError):
            return KeptScene(self.title, table.under_way[0].saved(), leads, table.policies.typed)
        return None

    def _take_back_scene(self) -> KeptScene | None:
        if not self.table.under_way:
            return None
        running, kept = self.table.under_way[0], self._unfinished(self.table)
        if running.is_overtaken:
            raise SuasionError(
                "a scene was left unfinished and more was done after it, so nothing is saved. "
                "Finish a scene or abandon it before going on."
            )
        running.abandon()
        return kept

    def abandon(self) -> None:
        """Take back whatever is not saved."""
        if self.is_open:
            self.is_open = False
            for running in self.table.under_way[::-1]:
                running.abandon()
            self.table.world.rewind()
            self.let_others_write()

    def changed(self) -> dict[Address, Fact | None]:
        """Each fact that ends up other than it began."""
        return {at: change.after for at, change in net_changes(self.table.world.journal).items()}

    def entries(self, number: int) -> list[Entry]:
        """What to log: an entry for each day that it covers."""
        days: dict[int, list[Event]] = {}
        for event in self.table.events:
            days.setdefault(event.day or self.began.day, []).append(event)
        return [
            Entry(number, self.title, day, self.began.session, tuple(events))
            for day, events in (days or {self.began.day: []}).items()
        ]

    def check(self, people: Iterable[str] = ()) -> None:
        """Refuse now what could not be saved later. `people` are in it, or are about to be."""
        self.refuse_if_overtaken(self._unread(), people)

    def refuse_if_overtaken(
        self, news: Mapping[Address, str | None], people: Iterable[str] = ()
    ) -> None:
        """Two actions at once both stand only if they are about different people.

        No rule reads the GM's notes, so those may change on any sheet that this leaves alone.
        """
        if not news:
            return
        changed = self.changed()
        theirs = _parties(
            at for at, body in news.items() if at in changed or not self._is_only_a_note(body)
        )
        if not theirs:
            return
        ours = _parties(changed) | set(people)
        ours.update(name for e in self.table.events for name in (e.actor, e.target) if name)
        if "" in ours | theirs or ours & theirs:
            what = min(ours & theirs - {""}, default="the campaign")
            raise Overtaken(
                f"another command changed {what} while this was under way, so this is not saved. "
                "Do it again."
            )

    def _is_only_a_note(self, body: str | None) -> bool:
        new = None if body is None else decode(body, Fact)
        if not isinstance(new, Sheet | FactionSheet):
            return False
        old = self.table.world.get(type(new), new.who)
        return old is not None and _without_notes(old) == _without_notes(new)


def _without_notes(sheet: Sheet | FactionSheet) -> object:
    if isinstance(sheet, Sheet):
        return evolve(sheet.character, notes="", review=())
    return evolve(sheet.faction, notes="")


def _parties(addresses: Iterable[Address]) -> set[str]:
    """Whom these facts are about. "" stands for the world as a whole, such as its calendar."""
    return {name for at in addresses for name in (at.who, at.toward or at.who)}
