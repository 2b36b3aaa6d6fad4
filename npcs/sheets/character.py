"""A character as a world file writes it. What is left out is an ordinary person's."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from attrs import astuple, evolve, field, frozen

from ...rules import ratings
from ...rules.acts import STANCES, Act, Repute, Virtue, counted_virtue
from ...rules.duel import max_dominance
from ...rules.errors import SuasionError
from ...rules.house import Alignment
from ...rules.ratings import ABILITIES, ATTRIBUTES, Pair
from ...rules.reaction import spread
from ...rules.words import Between, Count, Dots, OneOf
from .deed import Deed
from .effects import Awards as Awards
from .effects import Status
from .names import (
    Audience,
    CharacterName,
    FactionName,
    ItemName,
    Knower,
    NodeName,
    PersonalityName,
    PolicyName,
)
from .phrase import Phrase

Attribute = Annotated[str, OneOf("Attribute", ATTRIBUTES)]
Ability = Annotated[str, OneOf("Ability", ABILITIES)]
OneToTen = Annotated[int, Between(1, 10)]
Score = Annotated[int, Between(-100, 1000)]
Level = Annotated[int, Between(1, 100)]
Day = Annotated[int, Between(1, 10**6)]
Losable = Literal["motivation", "paradigm"]
KNOWS = "knows"
_NOT_BONDS = {"", "member of", *(each.says.removeprefix("is ") for each in STANCES.values())}


@frozen
class Feeling:
    """An Intimacy or a Failing. It is private unless `known_by` says otherwise."""

    toward: NodeName
    virtue: Virtue
    known_by: tuple[Knower, ...] = ()
    text: str = ""


@frozen
class Member:
    """A place in a faction. It is public unless it has a `known_by`."""

    SHORT: ClassVar[str] = "faction"
    faction: FactionName
    known_by: tuple[Knower, ...] | None = None


@frozen
class WrittenBond:
    """A named tie with no Virtue: kin, an employer. It is public unless it has a `known_by`."""

    SHORT: ClassVar[str] = "toward"
    toward: NodeName
    kind: str = KNOWS
    """What the other is to this one, in your own words: `father`."""
    known_by: tuple[Knower, ...] | None = None
    text: str = ""

    def __attrs_post_init__(self) -> None:
        if self.kind in _NOT_BONDS:
            raise SuasionError(
                f'"{self.kind}" is no bond. Make it an Intimacy, a Failing or a membership.'
            )


@frozen
class WrittenBelief:
    """A claim that a character takes to be true, whether it is or not."""

    SHORT: ClassVar[str] = "that"
    that: str
    from_: CharacterName | None = None
    lie: bool = False
    """The one whom it is from made it up."""

    def __attrs_post_init__(self) -> None:
        if self.lie and not self.from_:
            raise SuasionError("a lie needs a liar. Add from: NAME.")


@frozen
class Motivation:
    """Without an act it is only prose, and no demand meets it."""

    SHORT: ClassVar[str] = "act"
    IN_PROSE: ClassVar[str] = "For a Motivation in plain words, write {text: ...}."
    act: Act | None = None
    text: str = ""
    known_by: tuple[Knower, ...] = ()

    @property
    def phrase(self) -> Phrase:
        return Phrase("motivation", aim=Motivation(self.act, self.text))

    def __str__(self) -> str:
        return self.text or str(self.act or "nothing remarkable")


@frozen
class Paradigm:
    SHORT: ClassVar[str] = "name"
    name: str = "common sense"
    forbids: tuple[Act, ...] = ()
    demands: tuple[Act, ...] = ()
    known_by: tuple[Knower, ...] = ()


@frozen
class Persona:
    """Another identity, with a charisma, a reputation and reactions of its own."""

    SHORT: ClassVar[str] = "name"
    name: NodeName
    shown_charisma: Score | None = None
    side: Alignment | None = None
    level: Level | None = None
    reputation: Awards = field(factory=dict)
    known_for: tuple[Repute, ...] = ()
    known_by: tuple[Knower, ...] = ()
    """Who knows whose persona it is."""


@frozen
class Training:
    """Levels of training spent: on acting a part, and on reputation."""

    spread: Count = 0
    disguise: Count = 0
    reputation: Count = 0


@frozen(cache_hash=True, slots=False)
class Want(Deed):
    """Something that a character would have another do."""

    of: CharacterName | None = None
    """Whom to ask. Otherwise anyone."""
    worth: Annotated[float, Between(0, 1000)] | None = None
    """In Willpower."""
    deadline: Day | None = None
    """The last day for it."""

    def is_for(self, name: str) -> bool:
        """One that anyone could meet is still not asked of the person whom it is about."""
        return name == self.of if self.of else all(act.node != name for act in self.acts)


@frozen(slots=False, getstate_setstate=True)
class Character:
    SHORT: ClassVar[str] = "name"
    name: CharacterName
    pc: bool = False
    """A player's character, which is never chosen for."""
    hidden: bool = False
    """Left out of what others are shown, until they meet it or learn a secret of it."""
    reserved: bool = False
    """Any change of its status waits for the GM, as a hook."""
    like: str = ""
    """A template that fills in the rest."""
    personality: PersonalityName = "sensible"
    """A name, or the path of a YAML file."""
    policy: PolicyName = ""
    """A built-in policy that makes its moves, in place of its personality."""
    concept: str = ""
    look: str = ""
    at: str = ""
    """A place."""
    status: Status = "free"
    kept_by: NodeName | None = None
    """Who holds it captive."""
    tags: tuple[str, ...] = ()
    """Words of your own, for conditions. Players see only wounds and the marks of the law."""

    attributes: dict[Attribute, Dots] = field(factory=dict)
    """The nine of Aberrant or Exalted, at 2 unless given."""
    mega: dict[Attribute, Annotated[int, Between(0, 5)]] = field(factory=dict)
    """Mega dots, by Attribute."""
    abilities: dict[Ability, Dots] = field(factory=dict)
    """Any of Aberrant or Exalted."""
    favored: tuple[Ability, ...] = ()
    willpower: OneToTen = ratings.ORDINARY_WILLPOWER
    essence: OneToTen = 1
    virtues: dict[Virtue, Annotated[int, Between(1, 5)]] = field(factory=dict)
    """Compassion, Conviction, Temperance and Valor, at 2 unless given."""
    resist_bonus: Dots = 0
    """Dice added against Sway."""
    resists_with: Pair | None = None
    """Rolled against Sway in place of Willpower."""
    multitasking: Dots = 0
    """Taken off the penalty for several actions in a duel."""
    influence: Dots = 0
    resources: Dots = 1
    """Dots of wealth."""
    debts: dict[NodeName, OneToTen] = field(factory=dict)
    """Dots owed, by creditor."""
    items: tuple[ItemName, ...] = ()
    """Names from the top level's `items`."""

    intimacies: tuple[Feeling, ...] = ()
    failings: tuple[Feeling, ...] = ()
    motivation: Motivation = Motivation()
    forced_motivations: tuple[Motivation, ...] = ()
    """Further Motivations."""
    paradigm: Paradigm = Paradigm()
    lost: tuple[Losable, ...] = ()
    """What play has destroyed. One that a sheet merely leaves out is unremarkable, not lost."""
    nature: str = ""
    demeanor: str = ""
    member_of: tuple[Member, ...] = ()
    bonds: tuple[WrittenBond, ...] = ()
    wants: tuple[Want, ...] = ()
    """What it asks of others. With none, it asks for what its traits favor."""
    believes: tuple[WrittenBelief, ...] = ()

    side: Alignment = "neutral"
    level: Level = 1
    scores: dict[Literal["charisma", "intelligence"], Score] = field(factory=dict)
    """Charisma and Intelligence as in Villains & Vigilantes. Otherwise they come from the dots."""
    shown_charisma: Score | None = None
    """The score that it acts out."""
    training: Training = Training()
    inventing: Count = 0
    """Inventing points, for training with further audiences."""
    personas: tuple[Persona, ...] = ()
    reputation: Awards = field(factory=dict)
    """By audience: public, underworld, superheroes, police, government, covert or your own."""
    known_for: tuple[Repute, ...] = ()
    """Names or acts."""
    audience: Audience = "public"
    """Which reputation it hears of."""
    reputation_signs: dict[NodeName, Literal["plus", "minus"]] = field(factory=dict)
    """The GM's word on how it takes someone's name."""
    resents_charisma: bool = False
    """A bonus for charisma is a penalty with it."""
    challenger: bool = False
    """No reputation deters it."""

    lines: dict[str, tuple[str, ...]] = field(factory=dict)
    """What it says in solo play, by occasion."""
    notes: str = ""
    """For the GM alone."""
    review: tuple[str, ...] = ()
    """Guesses that an import made, for the GM to look over."""
    imported: str = ""
    """Fingerprints of what the last import said, which tell the GM's edits from the file's."""

    @cached_property
    def memo(self) -> dict[object, Any]:
        """For what is worked out from this sheet alone, which never changes."""
        return {}

    @cached_property
    def stand_ins(self) -> dict[str, str]:
        return ratings.stand_ins(self.abilities)

    @cached_property
    def max_dominance(self) -> int:
        return max_dominance(
            self.attribute("charisma"), self.willpower, self.mega.get("charisma", 0)
        )

    def attribute(self, name: str) -> int:
        if name in self.attributes:
            return self.attributes[name]
        if name in self.scores:
            return ratings.dots_from_score(self.scores[name])
        return ratings.ORDINARY_ATTRIBUTE

    def ability(self, name: str) -> int:
        return self.abilities.get(self.stand_ins.get(name, name), 0)

    def dice(self, pair: Pair) -> int:
        return self.attribute(pair.attribute) + self.ability(pair.ability)

    def rolled_as(self, pair: Pair) -> Pair:
        """The pair whose dots are really rolled. Two names for it are still the same pair."""
        used = self.stand_ins.get(pair.ability)
        return Pair(pair.attribute, used) if used else pair

    def score(self, name: Literal["charisma", "intelligence"]) -> int:
        if name in self.scores:
            return self.scores[name]
        return ratings.score_from_dots(self.attribute(name), self.mega.get(name, 0))

    def rated_virtue(self, virtue: Virtue) -> int:
        """The dots on the sheet, with or without a Paradigm."""
        return self.virtues.get(virtue, ratings.ORDINARY_VIRTUE)

    def virtue(self, virtue: Virtue, paid: bool = False) -> int:
        return counted_virtue(self.rated_virtue(virtue), "paradigm" not in self.lost, paid)

    @cached_property
    def motivations(self) -> tuple[Motivation, ...]:
        return () if "motivation" in self.lost else (self.motivation, *self.forced_motivations)

    @property
    def drives(self) -> tuple[Paradigm | Motivation, ...]:
        return self.paradigm, *self.motivations

    @property
    def trainings_left(self) -> int:
        return max(0, self.level - sum(astuple(self.training)))

    @property
    def has_paradigm(self) -> bool:
        return "paradigm" not in self.lost

    def with_motivations(self, *motivations: Motivation) -> "Character":
        first, *forced = motivations or (Motivation(),)
        lost = self._lost_with("motivation", not motivations)
        return evolve(self, motivation=first, forced_motivations=tuple(forced), lost=lost)

    def with_paradigm(self, paradigm: Paradigm | None) -> "Character":
        lost = self._lost_with("paradigm", paradigm is None)
        return evolve(self, paradigm=paradigm or Paradigm(), lost=lost)

    def _lost_with(self, what: Losable, is_lost: bool) -> tuple[Losable, ...]:
        return tuple(sorted({*self.lost, what} if is_lost else set(self.lost) - {what}))

    def check(self) -> None:
        """Refuse what each key allows by itself, but cannot be so of this character."""
        if self.name in (*self.debts, self.kept_by):
            raise SuasionError("nobody owes or keeps themselves. Name someone else.")
        real = self.score("charisma")
        reach = spread(self.score("intelligence"), self.training.spread)
        for shown in (self.shown_charisma, *(each.shown_charisma for each in self.personas)):
            if shown is not None and abs(shown - real) > reach:
                raise SuasionError(
                    f"shown charisma is {shown}, but acting reaches only {real - reach} to "
                    f"{real + reach}. Bring it closer, or add training in acting (spread)."
                )
