"""What the successes of a reading can buy."""

from collections.abc import Iterable
from typing import TypeVar

from attrs import evolve, frozen

from ...agents import tactics
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.ties import (
    Conversation,
    Knowable,
    Learned,
    Mask,
    Membership,
    Pile,
    Secret,
)
from ...npcs.knowledge.disguises import taken_for
from ...npcs.knowledge.hearsay import has_heard
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.judging import MOTIVATION
from ...rules import reading as rules
from ...rules.acts import VIRTUES, Virtue
from ...rules.ratings import ABILITIES, ATTRIBUTES, SOCIAL_ATTRIBUTES
from ..consequences.revealing import learn_motivation
from ..engine.table import Table
from .believing import read_sincerity
from .learning import learn
from .obligations import warn
from .outcomes import let_slip

K = TypeVar("K", bound=Knowable)
SOCIAL_RATINGS = {*SOCIAL_ATTRIBUTES, *(pair.ability for pair in tactics.COMEBACK_PAIRS)}


@frozen
class Insights:
    """A key is a row of the reading table, and then any Virtue, rating or statement it is about."""

    table: Table
    reader: str
    target: str
    ability: str
    all_came_up: bool

    def costs(self, with_ratings: bool) -> dict[str, int]:
        """What is offered depends only on what the reader knows already."""
        world = self.table.world
        known = world.of(Learned, self.reader, self.target)
        came_up = set(world.of(Conversation, self.reader, self.target).came_up)

        def cost(row: str, *topics: str) -> int:
            return rules.cost(rules.COSTS[row], self.all_came_up or not came_up.isdisjoint(topics))

        ratings = (*ATTRIBUTES, *ABILITIES) if with_ratings else ()
        return {
            "strongest": cost("strongest", *VIRTUES),
            **{f"trait {virtue}": cost("trait", virtue) for virtue in VIRTUES},
            MOTIVATION: cost(MOTIVATION, MOTIVATION),
            "secret": world.house.secret_cost,
            "subtle": world.house.spot_cost,
            **{f"truth {said}": rules.COSTS["truth"] for said in self._untested()},
            **({} if known.nature else {"nature": cost("nature", MOTIVATION)}),
            "favored": cost("favored", *ABILITIES),
            **{f"virtue {v}": cost("virtue", v) for v in VIRTUES if v not in known.virtues},
            **{
                f"rating {name}": cost("rating", name)
                for name in ratings
                if name not in known.attributes and name not in known.abilities
                if rules.can_reveal(self.ability, name in SOCIAL_RATINGS)
            },
        }

    def find(self, key: str) -> Phrase | None:
        """Learn the thing, if there is anything to learn."""
        row, *which = key.split(" ", 1)
        found: Phrase | None = getattr(self, f"_{row}")(*which)
        return found

    def _found(self, key: str, **slots: object) -> Phrase:
        return Phrase(f"found.{key}", about=self.target, **slots)

    def _first_new(self, facts: Iterable[K]) -> K | None:
        """The reader is told of it."""
        world = self.table.world
        fact = next((each for each in facts if self._is_new(each.known_by, each.toward)), None)
        if fact:
            world.put(fact.told(self.reader))
        return fact

    def _is_new(self, known_by: tuple[str, ...], about: str) -> bool:
        """Even what is common knowledge, if it is about one whom the reader has not heard of."""
        world = self.table.world
        is_heard_of = about == self.target or has_heard(world, self.reader, about)
        return not (is_heard_of and world.knows(self.reader, known_by))

    def _highest(self) -> list[Virtue]:
        rating = self.table.world.sheet(self.target).rated_virtue
        return [virtue for virtue in VIRTUES if rating(virtue) == max(map(rating, VIRTUES))]

    def _strongest(self) -> Phrase | None:
        traits, highest = self.table.world.traits(self.target), self._highest()
        trait = self._first_new(t for t in traits if t.kind == "intimacy" and t.virtue in highest)
        return self._found("trait", trait=trait.phrase) if trait else None

    def _trait(self, virtue: Virtue) -> Phrase | None:
        trait = self._first_new(
            t for t in self.table.world.traits(self.target) if t.virtue == virtue
        )
        return self._found("trait", trait=trait.phrase) if trait else None

    def _motivation(self) -> Phrase | None:
        world = self.table.world
        for each in world.sheet(self.target).motivations:
            if self._is_new(each.known_by, each.act.node if each.act else ""):
                learn_motivation(world, self.reader, self.target, each)
                return self._found("motivation", aim=each.phrase)
        return None

    def _secret(self) -> Phrase | None:
        world = self.table.world
        # No other secret of a disguised person's could be told without giving this one away.
        worn = world.between(Mask, self.target, world.face_of(self.target))
        if mask := self._first_new(worn):
            return self._found("mask", persona=mask.toward)
        if secret := self._first_new(world.out(Secret, self.target)):
            let_slip(self.table, secret, [self.reader])
            return self._found("secret", text=secret.phrase if secret.deed else Quote(secret.words))
        if place := self._first_new(world.out(Membership, self.target)):
            return self._found("membership", faction=place.toward)
        mask = self._first_new(world.out(Mask, self.target))
        return self._found("mask", persona=mask.toward) if mask else None

    def _subtle(self) -> Phrase | None:
        for pile in self.table.world.out(Pile, self.target):
            if not pile.noticed and self.reader not in pile.spotted_by:
                spotted = evolve(pile, spotted_by=(*pile.spotted_by, self.reader))
                self.table.world.put(spotted)
                if pile.toward == self.reader:
                    warn(self.table, self.reader, spotted)
                return self._found("subtle", target=pile.toward, goal=pile.goal)
        return None

    def _untested(self) -> dict[str, Belief]:
        """What the target has told the reader, by its words."""
        world = self.table.world
        face, heard = taken_for(world, self.reader, self.target), world.out(Belief, self.reader)
        return {str(b.claim): b for b in heard if b.source == face and not b.found}

    def _truth(self, words: str) -> Phrase:
        said = self._untested()[words]
        is_meant = read_sincerity(self.table, said)
        return self._found("truth", is_meant=is_meant, claim=said.claim)

    def _nature(self) -> Phrase:
        nature = self.table.world.sheet(self.target).nature or rules.NATURES[self._highest()[0]]
        self.table.world.amend(Learned, self.reader, self.target, nature=nature)
        return self._found("nature", nature=Quote(nature))

    def _favored(self) -> Phrase | None:
        world = self.table.world
        for name in world.sheet(self.target).favored:
            can_see = rules.can_reveal(self.ability, name in SOCIAL_RATINGS)
            if can_see and learn(world, self.reader, self.target, favored=name):
                return self._found("favored", ability=Quote(name))
        return None

    def _virtue(self, virtue: Virtue) -> Phrase:
        learn(self.table.world, self.reader, self.target, virtues=virtue)
        dots = self.table.world.sheet(self.target).rated_virtue(virtue)
        return self._found("rating", name=Quote(virtue), dots=dots)

    def _rating(self, name: str) -> Phrase:
        sheet, is_attribute = self.table.world.sheet(self.target), name in ATTRIBUTES
        field = "attributes" if is_attribute else "abilities"
        learn(self.table.world, self.reader, self.target, **{field: name})
        dots = sheet.attribute(name) if is_attribute else sheet.ability(name)
        return self._found("rating", name=Quote(name), dots=dots)
