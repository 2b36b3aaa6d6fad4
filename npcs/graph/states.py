"""Facts about the world as a whole, and about one character or faction."""

from typing import Self

from attrs import evolve, field, frozen

from ...rules.acts import Virtue
from ...rules.hesitation import Hesitation
from ...rules.ratings import ORDINARY_WILLPOWER
from ..sheets.character import Character, Motivation, Paradigm
from ..sheets.faction import WAR, Faction
from ..sheets.names import PARTY, Keyed, Name
from ..sheets.town import Place
from ..sheets.worldfile import WorldFile
from .fact import About, Fact, Viewer
from .ties import Learned, Mask, Membership


@frozen
class Setting(Fact):
    """All of the world file that is not a character, a faction or a secret."""

    file: WorldFile = WorldFile()

    def seen_by(self, outlook: Viewer) -> Self:
        file, own = self.file, outlook.items
        items = {name: evolve(it, known_by=()) for name, it in file.items.items() if name in own}
        places = {name: Place(far=True) for name, place in file.places.items() if place.far}
        known = WorldFile(
            title=file.title,
            items=items,
            places=places,
            offices=file.offices,
            calendar=file.calendar,
            house=file.house,
        )
        return evolve(self, file=known)


@frozen
class Flag(Fact):
    """Something named has happened: an act, an event, or what an effect `sets`."""

    name: Keyed = ""
    day: int = 0

    @property
    def key(self) -> str:
        return self.name


@frozen
class Absence(About):
    """Since when a character has not been free, and the storyline that brought it about."""

    since: int = 0
    storyline: str = ""


@frozen
class Calendar(Fact):
    """Each is counted from the start of play."""

    scene: int = 1
    day: int = 1
    session: int = 1
    story: int = 1

    def seen_by(self, outlook: Viewer) -> Self:
        return self


@frozen
class Sheet(About):
    """A character, less the parts that are edges of the graph."""

    character: Character

    def seen_by(self, outlook: Viewer) -> Self:
        true, is_own = self.character, self.who == outlook.viewer
        knowers = [true.paradigm.known_by, *[each.known_by for each in true.motivations]]
        drives = tuple(map(outlook.trimmed, knowers))
        learned = None if is_own else outlook.learned(self.who)
        # Most viewers know the same of a person, and so share one sheet.
        key = drives, learned and learned.of_the_sheet
        seen: Self = true.memo.get(key) or true.memo.setdefault(
            key, type(self)(self.who, _known(true, drives, learned))
        )
        return seen


def _known(
    true: Character, drives: tuple[tuple[str, ...], ...], learned: Learned | None
) -> Character:
    """`drives` has who is known to know the Paradigm, and then each Motivation."""
    paradigm = evolve(true.paradigm, known_by=drives[0]) if drives[0] or not learned else Paradigm()
    motivations = [
        each if each.known_by == known_by else evolve(each, known_by=known_by)
        for each, known_by in zip(true.motivations, drives[1:], strict=True)
        if known_by or not learned
    ]
    first, *forced = motivations or [Motivation()]
    if not learned:
        is_as_written = paradigm == true.paradigm and tuple(motivations) == true.motivations
        if is_as_written and not (true.notes or true.review or true.imported):
            return true
        return evolve(
            true,
            notes="",
            review=(),
            imported="",
            paradigm=paradigm,
            motivation=first,
            forced_motivations=tuple(forced),
        )
    return Character(
        true.name,
        pc=true.pc,
        concept=true.concept,
        look=true.look,
        at="" if true.status == "captive" else true.at,
        status=true.status,
        tags=true.tags,
        resources=true.resources,
        influence=true.influence,
        attributes={name: true.attribute(name) for name in learned.attributes},
        mega={name: true.mega[name] for name in learned.attributes if name in true.mega},
        abilities={name: true.ability(name) for name in learned.abilities},
        favored=learned.favored,
        willpower=true.willpower if learned.willpower else ORDINARY_WILLPOWER,
        virtues={name: true.rated_virtue(name) for name in learned.virtues},
        nature=learned.nature,
        motivation=first,
        forced_motivations=tuple(forced),
        paradigm=paradigm,
        lost=tuple([each for each in true.lost if each in learned.lost]),
    )


@frozen
class Ruling(About):
    """A council's verdict on a matter, and what its decider cannot be brought to today."""

    LASTS = "day"
    over: Keyed = ""
    barred: tuple[Keyed, ...] = ()

    @property
    def key(self) -> str:
        return self.over


@frozen
class FactionSheet(About):
    faction: Faction

    def seen_by(self, outlook: Viewer) -> Self | None:
        # A faction that is only a name exists through its members, and is as secret as they are.
        true, leader = self.faction, self.faction.leader
        is_bare = not (leader or true.agenda) and true == Faction(self.who)
        if is_bare and not (outlook.is_hidden(self.who) or outlook.into(Membership, self.who)):
            return None
        # To know who leads it, one must know that they are in it.
        is_open = leader and any(
            each.toward == self.who for each in outlook.out(Membership, leader)
        )
        # A war or an alliance is plain to see, and its own know of every quarrel.
        is_own = outlook.is_among([self.who])
        standing = {
            name: at
            for name, at in true.standing.items()
            if ((is_own and name != PARTY) or not -WAR < at < WAR - 1)
            and not outlook.is_hidden(name)
        }
        known = Faction(
            self.who,
            influence=true.influence,
            leader=leader if is_open else None,
            resources=true.resources,
            standing=standing,
            dissolved=true.dissolved,
        )
        return type(self)(self.who, known)


@frozen
class Condition(About):
    """How a character stands now."""

    willpower_spent: int = 0
    dominance_lost: int = 0
    crushed: bool = False
    hesitation: Hesitation = Hesitation()


@frozen
class Guise(About):
    """The persona that a character is wearing now."""

    persona: Name = ""


@frozen
class Strain(About):
    """Willpower paid in this scene, by trait."""

    LASTS = "scene"
    paid: dict[Keyed, int] = field(factory=dict)
    volition: bool = False


@frozen
class ThisStory(About):
    """What is used up or fixed until the story ends."""

    LASTS = "story"
    channeled: dict[Virtue, int] = field(factory=dict)
    passed_up: tuple[Keyed, ...] = ()
    fixed: tuple[Keyed, ...] = ()
    """Traits changed by Capitulation, which neither fade nor change back at will."""


@frozen
class Unnamed(About):
    """A hidden name that has lost what hid it, as by being retired, and stays hidden."""

    known_by: tuple[Name, ...] = ()


@frozen
class Retired(About):
    """One who has left the story. Its history stays, and so do others' feelings about it."""

    own: tuple[Fact, ...] = ()
    mentions: tuple[Fact, ...] = ()
    """Others' facts as they were when they listed it, as among those who know something."""

    @property
    def faces(self) -> list[str]:
        return [self.who, *(fact.toward for fact in self.own if isinstance(fact, Mask))]
