"""The deed library as a planner reads it: by what each deed is, and by what it makes so."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from attrs import define

from ...npcs.files.library import Library, library
from ...npcs.graph.cast import Cast
from ...npcs.sheets.clause import Clause, is_role
from ...npcs.sheets.deed import StockDeed
from ...npcs.sheets.effects import NAME, Gated, filled
from ...npcs.sheets.worldfile import WorldFile
from ...npcs.terms.conditions import Roles, faction_of, solutions
from ...rules.words import folded

SORTS = {"a person", "a faction"}
MENDABLE = ("is", "has", "holds", "hides", "knows", "owes", "fears", "is in", "leads", "keeps")
SET_IN_STONE = (*SORTS, "a crowd", "a player", "far", "free", "dead", "away")


@define(slots=False)
class Means:
    like: str
    stock: StockDeed

    @cached_property
    def anywhere(self) -> Gated:
        """Its conditions, but for being near, which a journey can always meet."""
        when = tuple(each for each in self.stock.when if each.test != "is near")
        return Gated(when=when, unless=self.stock.unless)

    @cached_property
    def fixed(self) -> Gated:
        """Those that no plan would change, and that are the same whoever does it."""

        def of(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
            own = (each for each in clauses if each.who == NAME and not is_role(each.name))
            return tuple(each for each in own if each.name in SET_IN_STONE or each.measure)

        return Gated(when=of(self.stock.when), unless=of(self.stock.unless))

    @cached_property
    def is_a_good_turn(self) -> bool:
        """It neither parts with a thing, changes a life, nor leaves anyone in debt."""
        tests = {clause.test for clause, _ in self.stock.made()}
        lends = any(clause.test == "owes" and is_so for clause, is_so in self.stock.made())
        return not lends and tests.isdisjoint(("has", "leads", "is in", "serves", "is spouse of"))

    def lacks(self, known: Cast, roles: Roles) -> tuple[Clause, bool, Roles] | None:
        """The one condition that stands in the way, if there is only one, and a deed might do."""
        lack = None
        for clause in self.anywhere.when:
            if found := next(solutions(known, [clause], "", roles), None):
                roles = found
            elif not lack:
                lack = filled(clause, roles), True
            elif not (lack[0].test == "hides" and clause.test == "knows"):
                return None
        for clause in self.stock.unless:
            if found := next(solutions(known, [clause], "", roles), None):
                if lack:
                    return None
                lack = filled(clause, found), False
        if not lack or lack[0].test not in MENDABLE or lack[0].name in SET_IN_STONE:
            return None
        # Nobody does a thing only so as to undo it, or the other way round.
        made = [(filled(clause, roles), is_so) for clause, is_so in self.stock.made()]
        return None if (lack[0], not lack[1]) in made else (*lack, roles)


class MeansIndex:
    def __init__(self, library: Library) -> None:
        self.by_name = {like: Means(like, stock) for like, stock in library.items()}
        self._by_act: defaultdict[tuple[str, str], list[Means]] = defaultdict(list)
        self.by_effect: defaultdict[tuple[str, bool], list[tuple[Means, Clause]]] = defaultdict(
            list
        )
        for means in self.by_name.values():
            stock = means.stock
            if Clause("is", "a crowd", "$doer") in stock.when:
                continue
            must = {each.name for each in stock.when if each.who == NAME} & SORTS
            never = {each.name for each in stock.unless if each.who == NAME} & SORTS
            # One that does not say is for people, and for factions too if it is about money.
            usual = SORTS if stock.wealth and not stock.makes else {"a person"}
            for sort in must or (
                {""} if never == SORTS or stock.act.verb == "do" else usual - never
            ):
                self._by_act[stock.act.verb, sort].append(means)
            for clause, is_so in stock.made():
                self.by_effect[clause.test, is_so].append((means, clause))
            for what, amounts in (("wealth", stock.wealth), ("influence", stock.influences)):
                for who, amount in amounts.items():
                    self.by_effect[what, amount > 0].append((means, Clause(what, "", who)))

    def to(self, verb: str, world: Cast, node: str) -> list[Means]:
        sort = (
            "a person" if world.is_character(node) else "a faction" * bool(faction_of(world, node))
        )
        return [each for each in self._by_act[verb, sort] if each.stock.act.node in (NAME, node)]


def means_of(file: WorldFile) -> MeansIndex:
    return _indexed(library(file))


_indexed = lru_cache(maxsize=4)(MeansIndex)


def making(
    index: MeansIndex, world: Cast, clause: Clause, is_so: bool
) -> Iterator[tuple[Means, Roles]]:
    """Each deed that would make a clause so, or no longer so, with the blanks that this fills."""
    if measure := clause.measure:
        clause = Clause(measure[1], "", clause.who)
    elif (clause.test, clause.name) == ("is", "vacant"):
        office = world.setting.offices.get(clause.who)
        clause, is_so = Clause("holds", clause.who, (office and office.holder) or ""), not is_so
    for means, made in index.by_effect.get((clause.test, is_so), ()):
        roles = {}
        for blank, name in ((made.who, clause.who), (made.name, clause.name)):
            if is_role(blank):
                roles[blank] = name
            elif folded(blank) != folded(name):
                break
        else:
            yield means, roles
