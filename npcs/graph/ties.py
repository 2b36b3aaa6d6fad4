"""The edges of the graph."""

import re
from functools import lru_cache
from typing import Literal, Self

from attrs import frozen

from ...rules.acts import STANCES, Act, Repute, Stance, TraitKind, Virtue
from ...rules.ratings import Pair
from ...rules.time import Span
from ..sheets.character import KNOWS, Persona
from ..sheets.deed import Deed
from ..sheets.goal import Goal
from ..sheets.items import Exposure
from ..sheets.names import EVERYONE, Keyed, Label, Name
from ..sheets.phrase import Phrase, Quote
from ..sheets.references import References
from .fact import SharedTie, Tie, Viewer

Lasting = Literal[Span, "for good"]
_STRIPPING = {None: Exposure(), "influence": Exposure("influence")}
_BOND_FORMS = (
    ("bond verb", re.compile(r"knows|employs|serves|leads|owes|(works|spies) (for|with)")),
    ("bond state", re.compile(r"(\w+ed|sworn|part|kin) (to|of|by)")),
    ("bond noun", re.compile(r"(?!children)[\w-]+(ss|[^\Ws])(?<!ed)")),
)
"""How a kind of bond fits into a sentence. Any other is put in brackets."""


@frozen
class Knowable(Tie):
    """An edge that others may come to know of. `known_by` holds characters and factions."""

    known_by: tuple[Name, ...] = ()

    def seen_by(self, outlook: Viewer) -> Self | None:
        if self.who == outlook.viewer or outlook.is_among(self.known_by):
            known_by = outlook.trimmed(self.known_by)
            return self if known_by == self.known_by else self.but(known_by=known_by)
        return None

    def told(self, *names: str) -> Self:
        everybody = EVERYONE in names or EVERYONE in self.known_by
        known_by = [EVERYONE] if everybody else sorted({*self.known_by, *names} - {self.who})
        return self.but(known_by=tuple(known_by))


@frozen
class Trait(Knowable):
    """An Intimacy or a Failing."""

    kind: TraitKind = "intimacy"
    virtue: Virtue = "compassion"
    text: str = ""
    gained: int = 0
    """0 if the world file wrote it; otherwise higher for each newer one."""

    @property
    def key(self) -> str:
        return f"{self.kind} {self.virtue}"

    @property
    def name(self) -> str:
        return f"{self.key} {self.toward}"

    @property
    def stance(self) -> Stance:
        return STANCES[self.kind, self.virtue]

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"trait.{self.key}", who=self.who, toward=self.toward)

    def __str__(self) -> str:
        return f"{self.stance.says} {self.toward}"


@frozen
class Membership(Knowable):
    pass


@frozen
class Bond(Knowable):
    """Kin, an employer, an acquaintance: a tie that has a name and no Virtue."""

    kind: str = KNOWS
    text: str = ""

    @property
    def key(self) -> str:
        return self.kind

    @property
    def is_noun(self) -> bool:
        return self.kind != KNOWS and " " not in self.kind

    @property
    def phrase(self) -> Phrase:
        key = next((key for key, form in _BOND_FORMS if form.fullmatch(self.kind)), "bond")
        return Phrase(f"hold.{key}", who=self.who, toward=self.toward, kind=Quote(self.kind))

    def __str__(self) -> str:
        return f"{self.kind}{':' if self.is_noun else ''} {self.toward}"


@frozen
class Mask(Knowable):
    """From a character to its persona. The persona's reputation is on the persona's own node."""

    persona: Persona = Persona("")

    def seen_by(self, outlook: Viewer) -> Self | None:
        seen = super().seen_by(outlook)
        if seen and self.who != outlook.viewer:
            return seen.but(persona=Persona(self.toward))
        return seen


@frozen
class KnownFor(Knowable):
    """From a character or persona to what it is known for."""

    verb: str = ""

    @property
    def key(self) -> str:
        return self.verb

    @property
    def repute(self) -> Repute:
        return Repute(self.verb, self.toward)


@lru_cache(maxsize=1 << 14)
def _among(named: tuple[object, ...], text: str, names: frozenset[str]) -> set[str]:
    return References(named, text).among(names)


@frozen
class Secret(Knowable):
    """A loop on the character whom it is about."""

    name: Keyed = ""
    text: str = ""
    exposed: Exposure = Exposure()
    used_by: tuple[Name, ...] = ()
    deed: Deed | None = None
    """In place of text, for one that play has made: what was done, and then for whom."""
    asker: Name = ""
    reserved: bool = False

    @property
    def key(self) -> str:
        return self.name

    def seen_by(self, outlook: Viewer) -> Self | None:
        seen = super().seen_by(outlook)
        if not seen:
            return None
        # What the GM has in store for it is not part of the secret.
        used_by, exposed = outlook.trimmed(self.used_by), _STRIPPING[self.exposed.strips]
        return seen.but(used_by=used_by, exposed=exposed, reserved=False)

    def tells_of(self, names: frozenset[str]) -> set[str]:
        return _among((self.who, self.asker, self.deed), self.text, names)

    @property
    def words(self) -> str:
        """As it was written, for where it is plain whom it is about."""
        return str(self.phrase) if self.deed else self.text or "Has something to hide"

    @property
    def names_its_subject(self) -> bool:
        """A roster's "Owes 900 crowns" does not say who does."""
        words = re.split(r"[\s'\N{RIGHT SINGLE QUOTATION MARK}]", self.words.removeprefix("The "))
        return self.who in self.words or words[0] in self.who.split()

    @property
    def phrase(self) -> Phrase:
        """A whole sentence."""
        if self.deed:
            return Phrase("secret.deed", who=self.who, deed=self.deed, asker=self.asker)
        key = "secret" if self.names_its_subject else "secret.of"
        return Phrase(key, who=self.who, text=Quote(self.words))

    def __str__(self) -> str:
        return str(self.phrase)


@frozen
class Debt(SharedTie):
    """From the debtor, in dots of Resources."""

    dots: int = 1


@frozen
class Custody(Knowable):
    """From a captive to whoever holds them."""


@frozen
class Possession(Knowable):
    """A loop on the holder of an item: who knows that they have it."""

    item: Label = ""

    @property
    def key(self) -> str:
        return self.item


@frozen
class Renown(Tie):
    """A loop on a character or persona: the reputation awarded to it with one audience."""

    audience: str = "public"
    awards: float = 0

    @property
    def key(self) -> str:
        return self.audience

    def seen_by(self, outlook: Viewer) -> Self:
        return self


@frozen
class Learned(Tie):
    """The parts of another's sheet that a character has found out."""

    attributes: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    favored: tuple[str, ...] = ()
    virtues: tuple[Virtue, ...] = ()
    willpower: bool = False
    nature: str = ""
    attitude: str = ""
    """The reaction that the other last showed."""
    lost: tuple[str, ...] = ()
    sprung: tuple[Keyed, ...] = ()
    """The other's Failings that it has used up in an Ambush."""

    @property
    def of_the_sheet(self) -> tuple[object, ...]:
        ratings = self.attributes, self.abilities, self.favored, self.virtues, self.willpower
        return (*ratings, self.nature, self.lost)


@frozen
class Impression(Tie):
    """A viewer's dice on first meeting. The modifier is worked out afresh, so deeds move it."""

    d20: int = 10
    d10: int = 10
    saw_through: bool = False
    has_cause: bool = False
    """The GM has set an unfriendly result, so a low total is not raised."""
    is_felt: bool = True
    """A player's character rolls only to see through an act."""

    def seen_by(self, outlook: Viewer) -> Self | None:
        # To know of that roll would be to know that there is an act.
        return super().seen_by(outlook) if self.is_felt else None


@frozen
class Rapport(SharedTie):
    """An actor's Sway over a target, and the lasting marks of its failures."""

    casual: int = 0
    intimate: int = 0
    earned: int = 0
    intimate_open: bool = False
    botched: tuple[Pair, ...] = ()
    botched_for_good: tuple[Pair, ...] = ()


@frozen
class BurnedBridge(SharedTie):
    pass


@frozen
class Conversation(SharedTie):
    """What has passed between an actor and a target in this scene."""

    LASTS = "scene"
    failures: tuple[Pair, ...] = ()
    faced: tuple[Act, ...] = ()
    """Acts whose armor a successful attempt has already met."""
    refused: tuple[Act, ...] = ()
    came_up: tuple[str, ...] = ()
    """The target's Virtues, ratings and Motivation that the scene has touched on."""

    def seen_by(self, outlook: Viewer) -> Self | None:
        if outlook.viewer != self.toward:
            return super().seen_by(outlook)
        # What has come up is the actor's own tally, and a subtle attack adds to it.
        return self.but(came_up=()) if self.failures or self.faced or self.refused else None


@frozen
class Scrutiny(Tie):
    """A reading, and its unspent successes."""

    LASTS = "scene"
    successes: int = 0
    ability: str = ""


@frozen
class Preparation(Tie):
    """A scene spent getting ready for a duel."""

    scene: int = 0


@frozen
class Standoff(SharedTie):
    """A duel left standing between turns. Dominance and what is used up are kept elsewhere."""

    deed: Deed = Deed(Act("do", ""))
    turns_left: int = 1
    prepared: int = 0
    their_prepared: int = 0
    pairs: tuple[Pair, ...] = ()
    """The one to attack with, and the one to answer with."""
    their_pairs: tuple[Pair, ...] = ()
    items: tuple[Label, ...] | None = None
    """The equipment invoked, once that has been chosen."""
    their_items: tuple[Label, ...] | None = None

    @property
    def key(self) -> str:
        return str(self.deed.act)


@frozen
class Contest(Tie):
    """A duel or debate already held today, with the items and secrets that the actor then had."""

    LASTS = "day"
    over: Keyed = ""
    armed_with: tuple[Keyed, ...] = ()

    @property
    def key(self) -> str:
        return self.over


@frozen
class Pile(Tie):
    """The Obligations that an attacker holds over a target, toward one goal."""

    goal: Goal = Goal("task")
    obligations: int = 0
    noticed: bool = True
    spotted_by: tuple[Name, ...] = ()
    """Observers who have found out a subtle attack."""
    last_story: int = 0
    """When that story ends with no further attack, the pile turns to Hesitation."""

    @property
    def key(self) -> str:
        return str(self.goal)

    def seen_by(self, outlook: Viewer) -> Self | None:
        aware = (self.who, self.toward) if self.noticed else (self.who,)
        if outlook.viewer not in (*aware, *self.spotted_by):
            return None
        return self.but(spotted_by=outlook.trimmed(self.spotted_by))


@frozen
class Duty(SharedTie):
    """What a character is bound to: a Task, a promise, a called threat, or Sway over a span."""

    deed: Deed = Deed(Act("do", ""))
    lasts: Lasting | None = None
    """None for what lasts until it is done or abandoned."""
    kind: Literal["task", "promise", "threat"] = "task"
    due: int = 0
    """The day whose night brings a promise or a threat to the test."""
    storyline: str = ""

    @property
    def key(self) -> str:
        return str(self.deed.act)
