"""What a scene has altered for good. A pile, a rumor or a point of Willpower is not that."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from ...npcs.graph.fact import Change, net_changes
from ...npcs.graph.states import Sheet
from ...npcs.graph.ties import Trait
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ..consequences.events import AimEnded, Changed
from ..engine.event import Event
from ..narration.narrator import say
from ..scenes.events import Exposed

PASSING = ("willpower", "dominance")
GRAVE = 8
WEIGHTS = {"is": 4, "holds": 5, "leads": 5, "is in": 4, "is at war with": 6, "is allied with": 5}
WEIGHTS |= {"has": 3, "is at": 2, "renown": 1, "reputation": 1, "standing": 1}
"""How much a GM cares about a change, by its test. Any other weighs 2."""


@frozen
class Alteration:
    says: Phrase
    weight: float

    @property
    def text(self) -> str:
        return say(self.says)

    @property
    def is_grave(self) -> bool:
        return self.weight >= GRAVE


def alterations(
    world: World, events: Sequence[Event], journal: Iterable[Change] = ()
) -> tuple[Alteration, ...]:
    """The weightiest first."""
    told = {(event.clause, event.is_so) for event in events if isinstance(event, Changed)}
    found = [*_told(world, events), *_of_the_heart(journal, told)]
    return tuple(sorted(found, key=lambda each: -each.weight))


def _told(world: World, events: Sequence[Event]) -> Iterator[Alteration]:
    gained = {e.clause.name for e in events if isinstance(e, Changed) and e.is_so}
    for event in events:
        if isinstance(event, Changed) and (test := event.clause.test) not in PASSING:
            # That another has it now says that the first has not.
            if event.is_so or test != "has" or event.clause.name not in gained:
                weight = GRAVE if event.is_grave else WEIGHTS.get(test, 2)
                yield Alteration(_for_the_gm(world, event), weight)
        elif isinstance(event, Exposed):
            yield Alteration(Phrase("altered.exposed", who=event.target), 4)
        elif isinstance(event, AimEnded) and event.outcome == "won":
            doer = event.aim.slots.get("of")
            if any(crowd.name == doer for crowd in world.setting.crowds):
                yield Alteration(Phrase("altered.carried", crowd=doer, who=event.actor), 6)


def _for_the_gm(world: World, event: Changed) -> Phrase:
    """A list of changes has room for whose secret was learned, and not for its words."""
    clause = event.clause
    if clause.test == "knows" and event.is_so and (whose := world.subject_of(clause.name)):
        return Phrase("altered.learned", who=clause.who, whose=whose)
    return event.says


def _of_the_heart(
    journal: Iterable[Change], told: set[tuple[Clause, bool]]
) -> Iterator[Alteration]:
    """Scenes change these by the rules, and not by effects."""
    theirs = (each for each in journal if isinstance(each.before or each.after, Trait | Sheet))
    for change in net_changes(theirs).values():
        before, after = change.before, change.after
        if isinstance(before, Sheet) and isinstance(after, Sheet):
            had = {each.act for each in before.character.motivations}
            for each in after.character.motivations:
                if each.act not in had:
                    yield Alteration(Phrase("altered.driven", who=after.who, act=each.act), 4)
        elif isinstance(trait := before or after, Trait) and not (before and after):
            clause, is_so = Clause(trait.stance.says, trait.toward, trait.who), before is None
            if (clause, is_so) not in told:
                yield Alteration(clause.phrase(is_so), 1.5 if is_so else 2.5)
