"""What could ever come about in a scenario, with the best of luck and all the time there is."""

from collections.abc import Iterator, Sequence

from ...npcs.sheets.clause import Clause, Hour
from ...npcs.sheets.effects import Effects, Gated
from ...npcs.sheets.scenario import Guess, Lead, Scenario, Variant
from ...npcs.world import World
from ...rules.words import folded


class Reach:
    """Errs toward the possible: it minds no `unless`, and takes every roll to be won."""

    def __init__(self, world: World, scenario: Scenario, drawn: Sequence[Variant] = ()) -> None:
        """Until some have been `drawn`, any variant and any answer may be the one."""
        self.scenario, self.acts = scenario, world.setting.acts
        self.objective = set(map(folded, scenario.objective))
        self.flags: set[str] = set()
        self.items = set(map(folded, world.sheet(scenario.player).items))
        self.last_flags: set[str] = set()
        """Those that come only with the end of the game, too late for all but an ending."""
        self.last_items: set[str] = set()
        possible = drawn or (*scenario.variants, *scenario.answers.values())
        self.answers = {name for name, each in scenario.answers.items() if each in possible}
        self.flags |= self.answers
        self.moved = {folded(name) for each in possible for name in each.tellers}
        for each in possible:
            self._gain("", each)
        before = -1
        while before != (before := len(self.flags) + len(self.items)):
            for name, effects in list(self._open()):
                self._gain(folded(name), effects)

    def may_hold(self, clause: Clause, at_the_end: bool = False) -> bool:
        name, clock = folded(clause.name), self.scenario.clock
        if clause.who or clause.measure:
            return True
        match clause.test:
            case "caught":
                leads = (lead for key, lead in self.scenario.leads.items() if folded(key) == name)
                return name in self.flags and any(map(self._may_be_a_lie, leads))
            case "":
                return name in self.flags or (at_the_end and name in self.last_flags)
            case "has":
                return name in self.items or (at_the_end and name in self.last_items)
            case "after":
                return clock.since_start(Hour.parse(clause.name)) <= clock.length
        return True

    def may_open(self, gated: Gated) -> bool:
        return all(map(self.may_hold, gated.when))

    def may_work(self, guess: Guess) -> bool:
        return not guess.supposes or folded(guess.supposes) in self.answers

    def _may_be_a_lie(self, lead: Lead) -> bool:
        # A lie that hangs on another's being caught is taken to be possible.
        needs = (clause for clause in lead.lie_when if clause.test != "caught")
        return lead.lie or (bool(lead.lie_when) and all(map(self.may_hold, needs)))

    def _open(self) -> Iterator[tuple[str, Effects]]:
        for name, act in self.acts.items():
            if self.may_open(act):
                for way in (act, *filter(self.may_open, act.for_)):
                    if self.may_work(way):
                        yield name, way
                    yield "", way.otherwise
        for name, lead in self.scenario.leads.items():
            has_source = lead.from_ or lead.failing or lead.doing or folded(name) in self.moved
            if has_source and self.may_open(lead):
                yield name, lead
        yield from (("", event) for event in self.scenario.events if self.may_open(event))

    def _gain(self, name: str, effects: Effects) -> None:
        is_last = name in self.objective or effects.ends
        (self.last_flags if is_last else self.flags).update(map(folded, (name, *effects.sets)))
        given = [each.name for each, is_so in effects.made() if is_so and each.test == "has"]
        (self.last_items if is_last else self.items).update(map(folded, given))
