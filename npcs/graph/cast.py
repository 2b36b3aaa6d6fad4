"""Questions about people, asked alike of the true world and of what one character knows of it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Container
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from attrs import evolve

from ...rules.acts import CLOSE_ASSOCIATES, TraitKind
from ...rules.duel import wound_penalty
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.house import House
from ...rules.words import folded, unaccented
from ..sheets.character import Character, Feeling, Member, WrittenBond
from ..sheets.faction import Faction
from ..sheets.names import EVERYONE
from ..sheets.worldfile import WorldFile
from .beliefs import Belief, Supposed
from .fact import About, Fact, Tie
from .states import Calendar, Condition, FactionSheet, Guise, Setting, Sheet
from .ties import Bond, Custody, Debt, Knowable, KnownFor, Mask, Membership, Renown, Secret, Trait

F = TypeVar("F", bound=Fact)
A = TypeVar("A", bound=About)
T = TypeVar("T", bound=Tie)
K = TypeVar("K", bound=Knowable)
P = ParamSpec("P")
R = TypeVar("R")
C = TypeVar("C", bound="Cast")
Memo = dict[object, Any]


def remembered(
    ask: Callable[Concatenate[C, str, P], R],
) -> Callable[Concatenate[C, str, P], R]:
    """For a question about one node whose answer can be kept in its `memo`."""

    @wraps(ask)
    def recall(cast: Any, who: str, *args: Any) -> Any:
        memo, key = cast.memo(who), (ask, args)
        if (answer := memo.get(key)) is None:
            answer = memo[key] = ask(cast, who, *args)  # type: ignore[call-arg]
        return answer

    return recall  # type: ignore[return-value]


blank: Callable[[Any, tuple[str, ...]], Any] = lru_cache(1 << 14)(lambda kind, ends: kind(*ends))
"""A fact of this kind about these ends, with all else as it starts."""


class Cast(ABC):
    """Lists of facts come sorted by address, so nothing depends on the order they were put in."""

    @abstractmethod
    def get(self, kind: type[F], who: str = "", toward: str = "", key: str = "") -> F | None: ...

    @abstractmethod
    def out(self, kind: type[T], who: str) -> list[T]: ...

    @abstractmethod
    def into(self, kind: type[T], toward: str) -> list[T]: ...

    @abstractmethod
    def every(self, kind: type[F]) -> list[F]: ...

    @abstractmethod
    def memo(self, who: str) -> Memo:
        """For answers that rest only on a node's sheet and traits, and on masks and memberships.

        A scene asks about those far more than it changes them. It is emptied when one changes.
        """

    def of(self, kind: type[A], *ends: str) -> A:
        """The fact about this node or pair, or a blank one if there is none."""
        return self.get(kind, *ends) or blank(kind, ends)

    def current(self, fact: F) -> F | None:
        """What is now at this fact's address."""
        return self.get(type(fact), *fact.address[1:])

    def between(self, kind: type[T], who: str, toward: str) -> list[T]:
        return [tie for tie in self.out(kind, who) if tie.toward == toward]

    @property
    def setting(self) -> WorldFile:
        return (self.get(Setting) or blank(Setting, ())).file

    @property
    def house(self) -> House:
        return self.setting.house

    @property
    def calendar(self) -> Calendar:
        return self.get(Calendar) or blank(Calendar, ())

    def names(self) -> list[str]:
        """The characters."""
        return [sheet.who for sheet in self.every(Sheet)]

    def is_character(self, name: str) -> bool:
        return self.get(Sheet, name) is not None

    def is_player(self, name: str) -> bool:
        """Whether it is a player's character. Any name may be asked about."""
        return self.is_character(name) and self.sheet(name).pc

    def is_free_npc(self, name: str) -> bool:
        """Whether it is someone who can act with nobody at the table."""
        return self.is_character(name) and (it := self.sheet(name)).status == "free" and not it.pc

    def players(self) -> list[str]:
        return [sheet.who for sheet in self.every(Sheet) if sheet.character.pc]

    def every_faction(self) -> list[Faction]:
        return [sheet.faction for sheet in self.every(FactionSheet)]

    def faction_names(self) -> list[str]:
        return [sheet.who for sheet in self.every(FactionSheet)]

    def find(self, typed: str, personas: bool = False) -> str:
        """The character meant by a name in any letter case, or by one word that only it has.

        One who is wearing a persona answers to that name too, unless `personas` are meant as such.
        """
        if self.is_character(typed):
            return typed
        if personas:
            return find_name(
                "character", typed, [*self.names(), *(m.toward for m in self.every(Mask))]
            )
        return self.find_among("character", typed, self.names())

    def find_among(self, what: str, typed: str, names: list[str]) -> str:
        """One of these, by its own name or by the persona that it is wearing."""
        worn = {guise.persona: guise.who for guise in self.every(Guise) if guise.persona}
        found = find_name(what, typed, [*names, *worn])
        return worn.get(found, found)

    def node(self, typed: str) -> str:
        """The spelling that the graph has for a name; a new ideal or practice stays as typed."""
        if self.is_character(typed):
            return typed
        plain = folded(typed)
        return next((n for n in self.nodes() if folded(n) == plain), " ".join(typed.split()))

    def nodes(self) -> list[str]:
        """Every name that an act can be about."""
        names = {*self.names(), *self.setting.ideals}
        for faction in self.every_faction():
            names.update([faction.name, *(aim.to.node for aim in faction.agenda)])
        for crowd in self.setting.crowds:
            felt = (each for bloc in crowd.blocs for each in (*bloc.intimacies, *bloc.failings))
            names.update([crowd.name, *(feeling.toward for feeling in felt)])
        ties: list[Tie] = [*self.every(Trait), *self.every(KnownFor), *self.every(Mask)]
        names.update(tie.toward for tie in (*ties, *self.every(Bond)))
        for sheet in (each.character for each in self.every(Sheet)):
            acts = [m.act for m in sheet.motivations if m.act]
            acts += [*sheet.paradigm.forbids, *sheet.paradigm.demands]
            names.update(act.node for act in (*acts, *(want.act for want in sheet.wants)))
        return sorted(names)

    def sheet(self, name: str) -> Character:
        """A character's ratings. Its ties are edges; `character` puts the two together."""
        if sheet := self.get(Sheet, name):
            return sheet.character
        raise unknown("character", name, self.names())

    def face_of(self, who: str) -> str:
        """The name that a character is going by."""
        guise = self.get(Guise, who)
        return (guise and guise.persona) or who

    def traits(self, who: str) -> list[Trait]:
        return self.out(Trait, who)

    def knows(self, viewer: str, known_by: Collection[str]) -> bool:
        """What a faction knows, its members know."""
        if not known_by:
            return False
        return (
            viewer in known_by or EVERYONE in known_by or not self._in(viewer).isdisjoint(known_by)
        )

    @remembered
    def _in(self, who: str) -> set[str]:
        return set(self.factions(who))

    def factions(self, who: str, known_to: str | None = None) -> list[str]:
        is_own = known_to is None or known_to == who
        places = self.out(Membership, who) if is_own else self.known(known_to, Membership, who)  # type: ignore[arg-type]
        return [place.toward for place in places]

    def known(self, knower: str, kind: type[K], who: str) -> list[K]:
        """The ties from one character that another knows of, or believes in."""
        ties = [tie for tie in self.out(kind, who) if self.knows(knower, tie.known_by)]
        return supposed.among(kind, ties, who) if (supposed := self.supposed(knower)) else ties

    def supposed(self, who: str) -> Supposed | None:
        """What a character believes, if anything."""
        beliefs = [each for each in self.out(Belief, who) if each.is_held]
        return Supposed(who, beliefs) if beliefs else None

    def stands_for(self, node: str, judge: str) -> tuple[str, ...]:
        """A node, and all that the judge takes an act on it to be an act on."""
        return self.plainly(node) or self._stands_for(node, judge)

    @abstractmethod
    def plainly(self, node: str) -> tuple[str, ...]:
        """What a node stands for, if that is the same to everyone."""

    def own(self, who: str) -> "Cast":
        """Whom to ask how a character itself stands toward things."""
        return self

    @remembered
    def _stands_for(self, node: str, judge: str) -> tuple[str, ...]:
        masks = self.into(Mask, node)
        faces = [node, *(m.who for m in masks if judge == m.who or self.knows(judge, m.known_by))]
        return (*faces, *[faction for face in faces for faction in self.factions(face, judge)])

    @abstractmethod
    def subject_of(self, secret: str) -> str:
        """Whom the secret of this name is about, known or not; or nothing."""

    def secrets(self, about: str, known_to: str) -> list[Secret]:
        """Those that a character knows about another and has not used up."""
        return [
            secret
            for secret in self.out(Secret, about)
            if self.knows(known_to, secret.known_by) and not self.knows(known_to, secret.used_by)
        ]

    def regard(self, viewer: str, *nodes: str) -> int:
        """A character's feelings toward these nodes, summed."""
        sheet, felt = self.sheet(viewer), self.feelings(viewer, nodes)
        return sum([t.stance.regard * sheet.virtue(t.virtue) for t in felt]) if felt else 0

    def feelings(self, who: str, nodes: Container[str]) -> list[Trait]:
        return [trait for trait in self.out(Trait, who) if trait.toward in nodes]

    def holds(self, who: str, toward: str, kinds: Container[tuple[str, str]]) -> bool:
        for trait in self.out(Trait, who):
            if trait.toward == toward and (trait.kind, trait.virtue) in kinds:
                return True
        return False

    def is_close(self, who: str, toward: str) -> bool:
        return self.holds(who, toward, CLOSE_ASSOCIATES)

    def is_free(self, name: str) -> bool:
        """Whether a character can act, or a faction still stands. Anything else always can."""
        if self.is_character(name):
            return self.sheet(name).status == "free"
        return not ((sheet := self.get(FactionSheet, name)) and sheet.faction.dissolved)

    def is_gone(self, name: str) -> bool:
        """Dead, or dissolved."""
        is_character = self.is_character(name)
        return self.sheet(name).status == "dead" if is_character else not self.is_free(name)

    def region(self, name: str) -> str:
        """The far place where a character or a crowd is, or nothing if that is in town."""
        if not (far := self.setting.far_places):
            return ""
        crowds = (b.at for crowd in self.setting.crowds if crowd.name == name for b in crowd.blocs)
        at = folded(self.sheet(name).at if self.is_character(name) else next(crowds, ""))
        return far.get(at, "")

    def offices(self, who: str) -> list[str]:
        return [name for name, office in self.setting.offices.items() if office.holder == who]

    @remembered
    def influence(self, who: str) -> int:
        """A character's own, or that of its highest office."""
        held = (self.setting.offices[name].influence for name in self.offices(who))
        return max([self.sheet(who).influence, *held])

    def willpower(self, who: str) -> int:
        """Temporary Willpower."""
        condition, most = self.get(Condition, who), self.sheet(who).willpower
        return max(0, most - condition.willpower_spent) if condition else most

    def max_dominance(self, who: str) -> int:
        return self.sheet(who).max_dominance

    def dominance(self, who: str) -> int:
        return max(0, self.max_dominance(who) - self.of(Condition, who).dominance_lost)

    def wounds(self, who: str) -> int:
        condition = self.get(Condition, who)
        if not (condition and condition.dominance_lost):
            return 0
        return wound_penalty(self.dominance(who), self.max_dominance(who))

    def character(self, name: str) -> Character:
        """A character as a world file would write it today."""
        return evolve(
            self.sheet(name),
            intimacies=self._feelings(name, "intimacy"),
            failings=self._feelings(name, "failing"),
            member_of=tuple(
                Member(tie.toward, None if EVERYONE in tie.known_by else tie.known_by)
                for tie in self.out(Membership, name)
            ),
            bonds=self._bonds(name),
            debts={debt.toward: debt.dots for debt in self.out(Debt, name)},
            kept_by=next((tie.toward for tie in self.out(Custody, name)), None),
            personas=tuple(
                evolve(mask.persona, known_by=mask.known_by, **self._fame(mask.toward))
                for mask in self.out(Mask, name)
            ),
            **self._fame(name),
        )

    def faction(self, name: str) -> Faction:
        """A faction as a world file would write it today."""
        if not (sheet := self.get(FactionSheet, name)):
            raise unknown("faction", name, self.faction_names())
        return evolve(
            sheet.faction,
            intimacies=self._feelings(name, "intimacy"),
            failings=self._feelings(name, "failing"),
            bonds=self._bonds(name),
        )

    def _bonds(self, who: str) -> tuple[WrittenBond, ...]:
        return tuple(
            WrittenBond(t.toward, t.kind, None if EVERYONE in t.known_by else t.known_by, t.text)
            for t in self.out(Bond, who)
        )

    def _feelings(self, who: str, kind: TraitKind) -> tuple[Feeling, ...]:
        traits = (trait for trait in self.traits(who) if trait.kind == kind)
        return tuple(Feeling(t.toward, t.virtue, t.known_by, t.text) for t in traits)

    def _fame(self, who: str) -> dict[str, Any]:
        return {
            "reputation": {tie.audience: tie.awards for tie in self.out(Renown, who)},
            "known_for": tuple(tie.repute for tie in self.out(KnownFor, who)),
        }


def find_name(what: str, typed: str, names: list[str]) -> str:
    """The name meant by itself in any letter case, or by words that only it has."""
    plain, words = folded(typed), _words(typed)
    found = [name for name in names if folded(name) == plain]
    found = found or [name for name in names if unaccented(name) == unaccented(typed)]
    found = found or [name for name in names if words and words <= _words(name)]
    if len(found) > 1:
        raise SuasionError(
            f"{quoted(typed)} could be {' or '.join(found[:5])}. Give the full name."
        )
    if not found:
        raise unknown(what, typed, names)
    return found[0]


def _words(name: str) -> set[str]:
    """Without the quotes or brackets round a nickname."""
    return {re.sub(r"^\W+|\W+$", "", word) or word for word in unaccented(name).split()}
