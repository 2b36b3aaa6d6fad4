"""What may be put before players: an outlook that names nothing which they should not know."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from typing import Any

from attrs import asdict, evolve, fields_dict

from ...rules.errors import SuasionError
from ...rules.words import folded
from ..graph.beliefs import Belief
from ..graph.cast import F, T, find_name
from ..graph.fact import Address
from ..graph.graph import FactGraph
from ..graph.states import Guise, Sheet
from ..graph.ties import Bond, Contest, Learned, Mask, Pile, Renown, Secret
from ..sheets.character import Character, Want
from ..sheets.clause import PLAIN_TAGS
from ..sheets.items import secret_name
from ..sheets.names import EVERYONE, SOMEONE
from ..sheets.references import References, Renaming, with_names
from .bare_deeds import without_terms
from .hearsay import has_heard
from .outlook import Outlook
from .veils import Drive, Veil


class Shown(Outlook):
    """What all of its viewers know, as things stand when it is made.

    A fact about one who is yet to be heard of is left out, and in any other it is `someone`.
    """

    def __init__(self, world: FactGraph, *viewers: str) -> None:
        super().__init__(world, "" if viewers[1:] else viewers[0])
        self.viewers = viewers
        self.unheard = {n for n in world.hidden if not all(has_heard(world, v, n) for v in viewers)}
        self._conceal = Renaming(dict.fromkeys(sorted(self.unheard), SOMEONE), conceal=True)
        veils = [v for who in viewers for v in world.out(Veil, who) if not v.is_lifted(world)]
        self.personas_met = sorted({veil.persona for veil in veils})
        self._veiled = {at: fact for veil in veils for at, fact in veil.seeming(world)}

    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None:
        if kind is Secret:
            return next((s for s in self.out(kind, who) if s.key == key), None)  # type: ignore[type-var]
        fact = self._unseen(kind, who, toward, key)
        known = next(iter(self._known([fact] if fact else [])), None)
        supposed = self.world.supposed(self.viewer)
        return supposed.one(kind, known, who, toward, key) if supposed else known

    def out(self, kind: type[T], who: str) -> list[T]:
        known = self._among(kind, self.world.out(kind, who), lambda at: at.who == who)
        return self._believed(kind, known, who)

    def into(self, kind: type[T], toward: str) -> list[T]:
        known = self._among(kind, self.world.into(kind, toward), lambda at: at.toward == toward)
        return self._believed(kind, known, toward=toward)

    def every(self, kind: type[F]) -> list[F]:
        return self._believed(kind, self._among(kind, self.world.every(kind), bool))

    def plainly(self, node: str) -> tuple[str, ...]:
        return ()

    def own(self, who: str) -> "Shown":
        return self

    def names(self) -> list[str]:
        return [name for name in self.world.names() if name not in self.unheard]

    def is_character(self, name: str) -> bool:
        return name not in self.unheard and self.world.is_character(name)

    @cached_property
    def _strangers(self) -> list[str]:
        """Personas that are about, or have been met, and are taken for people of their own."""
        worn = (g.persona for g in self.world.every(Guise) if g.who not in self.unheard)
        met = (veil.persona for who in self.viewers for veil in self.world.out(Veil, who))
        return sorted({*worn, *met} - {"", *(mask.toward for mask in self.every(Mask))})

    def find(self, typed: str, personas: bool = False) -> str:
        try:
            return super().find(typed, personas)
        except SuasionError:
            # They are never offered as a mend, since the viewer may not have heard of them.
            with suppress(SuasionError):
                return find_name("character", typed, [*self.names(), *self._strangers])
            raise

    def sheet(self, name: str) -> Character:
        is_stranger = not self.world.is_character(name) and name in self._strangers
        return Character(name) if is_stranger else super().sheet(name)

    @property
    def items(self) -> tuple[str, ...]:
        return super().items if self.viewer else ()

    def has_heard_of(self, who: str) -> bool:
        return who not in self.unheard

    def is_among(self, known_by: Collection[str]) -> bool:
        return all(self.world.knows(viewer, known_by) for viewer in self.viewers)

    def trimmed(self, known_by: tuple[str, ...]) -> tuple[str, ...]:
        if EVERYONE in known_by:
            return (EVERYONE,)
        return self.viewers if self.is_among(known_by) else ()

    def learned(self, about: str) -> Learned:
        each = (self._unseen(Learned, who, about) or Learned(who, about) for who in self.viewers)
        first, *others = each
        common: dict[str, Any] = {}
        for name, value in asdict(first, recurse=False).items():
            theirs = [getattr(other, name) for other in others]
            if isinstance(value, tuple):
                common[name] = tuple(each for each in value if all(each in t for t in theirs))
            elif all(value == each for each in theirs):
                common[name] = value
        common["who"] = self.viewer
        return Learned(**common)

    def _unseen(self, kind: type[F], *ends: str) -> F | None:
        """The fact at an address, but for what a veil puts there."""
        at = Address(kind.__name__, *ends)
        fact: Any = self._veiled[at] if at in self._veiled else self.world.get(kind, *ends)
        return fact if fact and fact.address == at else None

    def _among(self, kind: type[F], facts: list[F], fits: Callable[[Address], bool]) -> list[F]:
        if self._veiled:
            facts = [fact for fact in facts if fact.address not in self._veiled]
            facts += (f for f in self._veiled.values() if type(f) is kind and fits(f.address))
        # Sorted afterward, since a true name or a key would show in the order.
        return sorted(self._known(facts), key=attrgetter("address"))

    def _known(self, facts: list[F]) -> list[F]:
        heard_of = [fact for fact in facts if self.unheard.isdisjoint(fact.address[1:3])]
        return [self._fit_to_show(f) for f in super()._known(heard_of) if not self._is_telling(f)]

    def _is_telling(self, fact: object) -> bool:
        """A bond's kind or an audience is its author's own word, and nothing can stand for it."""
        if isinstance(fact, Renown) or (isinstance(fact, Bond) and fact.who != self.viewer):
            return self.gives_away(fact.key)
        if isinstance(fact, Belief) and fact.who != self.viewer:
            # That a hearer has since given up a belief would show that it was false.
            return fact.day != self.calendar.day
        return False

    def gives_away(self, prose: str) -> bool:
        return bool(self._conceal.is_given_away(prose))

    def _fit_to_show(self, fact: Any) -> Any:
        # What a thing is worth to the one who wants it is not said in the asking.
        if isinstance(fact, Pile) and isinstance(want := fact.goal.deed, Want):
            fact = fact.but(goal=evolve(fact.goal, deed=evolve(want, worth=None)))
        elif isinstance(want := getattr(fact, "deed", None), Want):
            fact = fact.but(deed=evolve(want, worth=None))
        if own := fields_dict(type(fact)).keys() & {"deed", "goal", "why"}:
            fact = fact.but(**{name: without_terms(getattr(fact, name)) for name in own})
        if isinstance(fact, Sheet) and (wants := fact.character.wants):
            fact = fact.but(character=evolve(fact.character, wants=without_terms(wants)))
        if isinstance(fact, Sheet) and fact.character.tags and fact.who != self.viewer:
            tags = tuple(tag for tag in fact.character.tags if folded(tag) in PLAIN_TAGS)
            fact = fact.but(character=evolve(fact.character, tags=tags))
        if getattr(fact, "storyline", ""):
            # Two facts with one id would be seen to be connected.
            fact = fact.but(storyline="")
        if isinstance(fact, Secret):
            # Its key is the GM's, and its words have taught whatever names they hold.
            return fact.but(name=secret_name(fact.who, fact.words))
        if isinstance(fact, Contest):
            fact = fact.but(armed_with=())
        if not self.unheard:
            return fact
        return self._sheet(fact) if isinstance(fact, Sheet) else self._conceal(fact)

    def _sheet(self, known: Sheet) -> Sheet:
        """The viewer's own words stand, as do those that it has been let in on."""
        said = References(known)
        if self.unheard.isdisjoint(said.names) and not self._conceal.is_given_away(
            said.dispensable
        ):
            return known
        if known.who == self.viewer:
            return with_names(known, self._conceal.names)
        sheet = self._conceal(known.character)

        def shown(drive: Drive) -> Drive:
            return self._conceal(drive) if EVERYONE in drive.known_by else drive

        sheet = evolve(sheet, paradigm=shown(known.character.paradigm))
        drives = [*map(shown, known.character.motivations)]
        return Sheet(known.who, sheet.with_motivations(*drives) if drives else sheet)
