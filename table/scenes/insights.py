"""What the successes of a reading can buy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from attrs import evolve, frozen

from ...agents import tactics
from ...npcs.graph.ties import (
    Conversation,
    Learned,
    Mask,
    Membership,
    Pile,
    Secret,
    Statement,
    Trait,
)
from ...npcs.terms.judging import MOTIVATION
from ...rules import reading as rules
from ...rules.acts import VIRTUES, Virtue
from ...rules.ratings import ABILITIES, ATTRIBUTES, SOCIAL_ATTRIBUTES
from ..engine.table import Table
from .learning import learn, learn_motivation
from .obligations import warn

SOCIAL_RATINGS = {*SOCIAL_ATTRIBUTES, *(pair.ability for pair in tactics.COMEBACK_PAIRS)}


@frozen
class Purchase:
    key: str
    label: str
    cost: int
    find: Callable[[], str]
    """Learns the thing and says it; says nothing if there is nothing to learn."""


@frozen
class Insights:
    table: Table
    reader: str
    target: str
    ability: str
    all_came_up: bool

    def purchases(self) -> Iterator[Purchase]:
        """What is offered depends only on what the reader knows already."""
        world = self.table.world
        known = world.of(Learned, self.reader, self.target)
        came_up = set(world.of(Conversation, self.reader, self.target).came_up)

        def cost(row: str, *topics: str) -> int:
            return rules.cost(rules.COSTS[row], self.all_came_up or not came_up.isdisjoint(topics))

        yield Purchase(
            "strongest", "What matters most to them", cost("strongest", *VIRTUES), self._strongest
        )
        for virtue in VIRTUES:
            label = f"An Intimacy or Failing of {virtue.title()}"
            yield Purchase(
                f"trait {virtue}", label, cost("trait", virtue), partial(self._trait, virtue)
            )
        yield Purchase(
            MOTIVATION, "Their Motivation", cost(MOTIVATION, MOTIVATION), self._motivation
        )
        yield Purchase("secret", "A secret", world.house.secret_cost, self._secret)
        yield Purchase("subtle", "Whom they are working on", world.house.spot_cost, self._subtle)
        for said in world.between(Statement, self.target, self.reader):
            label = f'Is it true? "{said.text}"'
            yield Purchase(
                f"truth {said.text}", label, rules.COSTS["truth"], partial(self._truth, said)
            )
        if not known.nature:
            yield Purchase("nature", "Their Nature", cost("nature", MOTIVATION), self._nature)
        yield Purchase("favored", "A Favored Ability", cost("favored", *ABILITIES), self._favored)
        for virtue in VIRTUES:
            if virtue not in known.virtues:
                label = f"Their {virtue.title()}"
                yield Purchase(
                    f"virtue {virtue}", label, cost("virtue", virtue), partial(self._virtue, virtue)
                )
        for name in (*ATTRIBUTES, *ABILITIES):
            is_new = name not in known.attributes and name not in known.abilities
            if is_new and rules.can_reveal(self.ability, name in SOCIAL_RATINGS):
                label = "Their Wits (or type rating NAME)" if name == "wits" else ""
                yield Purchase(
                    f"rating {name}", label, cost("rating", name), partial(self._rating, name)
                )

    def _is_new(self, known_by: Sequence[str]) -> bool:
        return not self.table.world.knows(self.reader, known_by)

    def _reveal(self, traits: Iterable[Trait]) -> str:
        for trait in traits:
            if self._is_new(trait.known_by):
                self.table.world.put(trait.told(self.reader))
                return f"{self.target} {trait}."
        return ""

    def _highest(self) -> list[Virtue]:
        rating = self.table.world.sheet(self.target).rated_virtue
        return [virtue for virtue in VIRTUES if rating(virtue) == max(map(rating, VIRTUES))]

    def _strongest(self) -> str:
        traits = self.table.world.traits(self.target)
        return self._reveal(
            t for t in traits if t.kind == "intimacy" and t.virtue in self._highest()
        )

    def _trait(self, virtue: Virtue) -> str:
        return self._reveal(t for t in self.table.world.traits(self.target) if t.virtue == virtue)

    def _motivation(self) -> str:
        for each in self.table.world.sheet(self.target).motivations:
            if self._is_new(each.known_by):
                learn_motivation(self.table.world, self.reader, self.target, each)
                return f"What drives {self.target}: {str(each).rstrip('.')}."
        return ""

    def _secret(self) -> str:
        for secret in self.table.world.out(Secret, self.target):
            if self._is_new(secret.known_by):
                self.table.world.put(secret.told(self.reader))
                return f"{self.target}'s secret: {secret.words.rstrip('.')}."
        for tie in self.table.world.out(Membership, self.target):
            if self._is_new(tie.known_by):
                self.table.world.put(tie.told(self.reader))
                return f"{self.target} is secretly in {tie.toward}."
        for mask in self.table.world.out(Mask, self.target):
            if self._is_new(mask.known_by):
                self.table.world.put(mask.told(self.reader))
                return f"{self.target} and {mask.toward} are one and the same."
        return ""

    def _subtle(self) -> str:
        for pile in self.table.world.out(Pile, self.target):
            if not pile.noticed and self.reader not in pile.spotted_by:
                spotted = evolve(pile, spotted_by=(*pile.spotted_by, self.reader))
                self.table.world.put(spotted)
                if pile.toward == self.reader:
                    warn(self.table, self.reader, spotted)
                return f"{self.target} is quietly working on {pile.toward} to {pile.goal.words}."
        return ""

    def _truth(self, said: Statement) -> str:
        self.table.world.drop(said)
        return f'{self.target} {"meant it" if said.is_true else "lied"}: "{said.text}"'

    def _nature(self) -> str:
        nature = self.table.world.sheet(self.target).nature or rules.NATURES[self._highest()[0]]
        self.table.world.amend(Learned, self.reader, self.target, nature=nature)
        return f"{self.target}'s Nature is {nature}."

    def _favored(self) -> str:
        world = self.table.world
        for name in world.sheet(self.target).favored:
            is_new = name not in world.of(Learned, self.reader, self.target).favored
            if is_new and rules.can_reveal(self.ability, name in SOCIAL_RATINGS):
                learn(world, self.reader, self.target, "favored", name)
                return f"{self.target} favors {name.title()}."
        return ""

    def _virtue(self, virtue: Virtue) -> str:
        learn(self.table.world, self.reader, self.target, "virtues", virtue)
        rating = self.table.world.sheet(self.target).rated_virtue(virtue)
        return f"{self.target} has {virtue.title()} {rating}."

    def _rating(self, name: str) -> str:
        sheet, is_attribute = self.table.world.sheet(self.target), name in ATTRIBUTES
        field = "attributes" if is_attribute else "abilities"
        learn(self.table.world, self.reader, self.target, field, name)
        rating = sheet.attribute(name) if is_attribute else sheet.ability(name)
        return f"{self.target} has {name.title()} {rating}."
