"""A council: speakers for and against, before a decider or a vote, with one verdict. All house."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest

from attrs import evolve, frozen

from ...agents import sides, wants
from ...agents.debate_terms import Arguer
from ...agents.personality.rules import Decision, Why
from ...agents.policy import because
from ...npcs.graph.states import Ruling
from ...npcs.graph.ties import Pile
from ...npcs.sheets.goal import Goal
from ...npcs.terms.judging import judged_as, pointless
from ...npcs.world import World
from ...rules.acts import Act
from ...rules.errors import SuasionError
from ..engine.checks import check_alive, check_unruled, has_ruled
from ..engine.choosing import Wording, choose
from ..engine.saved import resumable
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..engine.willpower import can_act
from . import council_events as events
from .bargains import give_in
from .bystanders import bystanders_among, near, take_sides
from .cashing import cash
from .council_turns import AGAINST, FOR, Hearing
from .deeds import confront
from .helping import help_dice, note_help
from .obligations import impose


@frozen(kw_only=True)
class CouncilVerdict(Outcome):
    """The ending is `granted` or `denied`."""

    aim: str
    backers: tuple[str, ...]
    """With the bystanders who joined them."""
    opponents: tuple[str, ...]
    votes: dict[str, bool]
    obligations: dict[str, int]
    """On each who was argued with, below 0 if against."""

    def __str__(self) -> str:
        if len(self.votes) == 1:
            return f"{next(iter(self.votes))} will {'' if self.won else 'not '}{self.aim}."
        ayes, how = sum(self.votes.values()), "carried" if self.won else "lost"
        return f"The vote to {self.aim} is {how}, {ayes} to {len(self.votes) - ayes}."


@resumable
def council(
    table: Table,
    deciders: Sequence[str],
    goal: Goal,
    backers: Sequence[str],
    opponents: Sequence[str] = (),
    *,
    helpers: Mapping[str, Sequence[str]] | None = None,
    dice: int = 0,
    rounds: int | None = None,
) -> Scene[CouncilVerdict]:
    """Several deciders vote, and the table's onlookers may join in.

    The first backer is the petitioner, and has the extra `dice`. `helpers` go by whom they help.
    """
    world, helpers, named = table.world, helpers or {}, (*backers, *opponents)
    _check(world, deciders, goal, backers, opponents)
    extra = {who: help_dice(world, theirs, *named, *deciders) for who, theirs in helpers.items()}
    extra[backers[0]] = extra.get(backers[0], 0) + dice
    engaged = (*deciders, *named, *(name for theirs in helpers.values() for name in theirs))
    bystanders = bystanders_among(world, table.onlookers, deciders[0], engaged)
    with table.watched_by(table.present(*engaged, *bystanders)):
        floor = _Floor(table, deciders, goal, backers, opponents)
        floor.convene()
        for who, theirs in helpers.items():
            note_help(table, theirs, who)
        yield from take_sides(table, bystanders, deciders, goal, floor.backers, floor.opponents)
        yield from floor.hear(rounds or world.house.council_rounds, extra)
        return (yield from floor.decide())


def may_petition(world: World, actor: str, decider: str, goal: Goal) -> bool:
    return not (
        actor == decider or pointless(world, decider, goal) or has_ruled(world, decider, goal)
    )


@resumable
def petition(table: Table, actor: str, decider: str, goal: Goal) -> Scene[CouncilVerdict]:
    """A council before whichever NPCs are about the decider and care. See `may_petition`."""
    about = near(table.world, decider)
    with table.watched_by(table.present(*about)):
        return (yield from council(table, [decider], goal, [actor]))


def _check(
    world: World, deciders: Sequence[str], goal: Goal, backers: Sequence[str], others: Sequence[str]
) -> None:
    if not (deciders and backers):
        raise SuasionError("a council needs a decider, and someone to speak for it. Name them.")
    check_alive(world, *deciders, *backers, *others)
    named = [*backers, *others, *(deciders if len(deciders) == 1 else ())]
    for names in (named, [*deciders]):
        if twice := next((name for name in names if names.count(name) > 1), ""):
            raise SuasionError(f"{twice} is named twice. Give each person one part.")
    if all(problems := [pointless(world, name, goal) for name in deciders]):
        raise SuasionError(problems[0])
    for name in deciders:
        check_unruled(world, name, goal.contested)
        if has_ruled(world, name, goal):
            raise SuasionError(f"{name} has already granted that today.")


class _Floor:
    def __init__(
        self,
        table: Table,
        deciders: Sequence[str],
        goal: Goal,
        backers: Sequence[str],
        opponents: Sequence[str],
    ) -> None:
        self.table, self.world, self.deciders, self.goal = table, table.world, deciders, goal
        self.backers, self.opponents = [*backers], [*opponents]
        self.is_vote, self.rounds = len(deciders) > 1, 0
        # A voter who speaks, or who is already as the goal would have it, needs no persuading.
        undecided = (name for name in deciders if name not in (*backers, *opponents))
        self.piles = {name: 0 for name in undecided if not pointless(self.world, name, goal)}
        self.hearings: dict[str, dict[str, Hearing]] = {}
        """By speaker, and then by decider."""

    def convene(self) -> None:
        actor, deciders = self.backers[0], tuple(self.deciders)
        before, voters = ("", deciders) if self.is_vote else (deciders[0], ())
        convened = events.Convened(actor, before, self.goal, voters)
        self.table.record(convened, in_person=(actor, *deciders))

    def hear(self, rounds: int, dice: Mapping[str, int]) -> Scene[None]:
        """In each round everyone speaks once, the sides taking turns."""
        table, self.rounds = self.table, rounds
        order = [name for two in zip_longest(self.backers, self.opponents) for name in two if name]
        for name in order:
            sign = FOR if name in self.backers else AGAINST
            if not self.is_vote:
                confront(table, name, self.deciders[0])
            arguers = (
                Arguer(name, who, self._aim(sign, who), dice.get(name, 0)) for who in self.piles
            )
            self.hearings[name] = {
                each.foe: Hearing(table, each, sign, self.piles, self.is_vote) for each in arguers
            }
        for turns_left in range(rounds, 0, -1):
            for name in order:
                if self.piles and can_act(self.world, name):
                    first, *others = self.hearings[name].values()
                    yield from first.speak(turns_left, self._is_ruffled())
                    for other in others:
                        yield from other.overhear(first)

    def _is_ruffled(self) -> bool:
        heard = (each for theirs in self.hearings.values() for each in theirs.values())
        return any(each.state.opener.offense for each in heard)

    def _aim(self, sign: int, who: str) -> Goal:
        """To argue against a change of Motivation or Paradigm is only to ask for the old ways."""
        if sign > 0 or self.goal.aim not in ("motivation", "paradigm"):
            return self.goal if sign > 0 else self.goal.opposite
        acts = judged_as(self.world, who, self.goal)
        return Goal.task(acts[0].opposites()[0] if acts else Act("help", who))

    def decide(self) -> Scene[CouncilVerdict]:
        table, goal, asker = self.table, self.goal, self.backers[0]
        decisions = {}
        for name in self.deciders:
            decisions[name] = yield from self._vote(name)
        votes = {name: each.move == "for" for name, each in decisions.items()}
        ayes = [name for name in votes if votes[name]]
        won = 2 * len(ayes) > len(votes)
        ending = "granted" if won else "denied"
        if self.is_vote:
            for name, decision in decisions.items():
                table.record(events.Voted(name, "", votes[name]), decision)
            table.record(events.Counted(asker, "", won, len(ayes), len(votes), outcome=ending))
        else:
            [(name, decision)] = decisions.items()
            table.record(events.GaveVerdict(name, asker, goal, outcome=ending), decision)
        barred = goal.contraries if won else (goal.contested,)
        self.world.put(*(Ruling(name, goal.contested, barred) for name in votes))
        if won:
            self._carry_out(ayes)
        for name, pile in self.piles.items():
            if pile and votes[name] != (pile > 0):
                self._hesitate(name, pile)
        return CouncilVerdict(
            won,
            "council",
            ending,
            turns=self.rounds,
            aim=goal.words,
            backers=tuple(self.backers),
            opponents=tuple(self.opponents),
            votes=votes,
            obligations=self.piles,
        )

    def _vote(self, who: str) -> Scene[Decision]:
        if who in self.backers or who in self.opponents:
            return because("for" if who in self.backers else "against", "I have said my piece.")
        pile = self.piles.get(who, 0)
        slots = {"goal": self.goal, "is_vote": self.is_vote}
        wording = partial(Wording, slots | {"in_favor": max(0, pile), "opposed": max(0, -pile)})
        advice = self._advice(who) if who in self.piles else because("for", "I am of that mind.")
        moves, asker = ("for", "against"), self.backers[0]
        return (yield from choose(self.table, who, "verdict", moves, advice, asker, wording))

    def _advice(self, who: str) -> Decision:
        """What a decider wants comes off its price. If that leaves none, the others must pay."""
        world, pile = self.world, self.piles[who]
        wish = max(0, sides.lean(sides.pulls(world, who, who, self.goal)))
        price = wants.price_of_giving_in(world, who, self.goal) - wish
        if price <= 0 <= pile:
            return because("for", "It is what I wished.")
        if pile <= 0 < price:
            return because("against", "The case is not made.")
        # Those who are ahead would have it change its mind.
        leading = self.backers if pile > 0 else self.opponents
        answer = self.hearings[leading[0]][who].answer(abs(price))
        is_for = (answer.move == "capitulate") == (pile > 0)
        # Its runner-up is a move of the debate's, and no verdict.
        why, open_why = (Why(each.reasons) for each in (answer.why, answer.open_why))
        return evolve(answer, move="for" if is_for else "against", why=why, open_why=open_why)

    def _carry_out(self, ayes: list[str]) -> None:
        """A Task falls to the first who voted for it. A change of heart comes to all who did."""
        goal, asker = self.goal, self.backers[0]
        if goal.aim == "task" and goal.deed:
            doer = next((name for name in ayes if name != asker), asker)
            give_in(self.table, doer, goal.deed, asker)
            return
        for name in ayes:
            if not pointless(self.world, name, goal):
                impose(self.table, asker, name, goal)

    def _hesitate(self, who: str, pile: int) -> None:
        """To decide against the weight of the argument is to Refuse it."""
        leading = self.backers if pile > 0 else self.opponents
        goal = self._aim(pile, who)
        # An unnoticed pile of that speaker's is another matter, and must outlast this.
        unnoticed = self.world.get(Pile, leading[0], who, str(goal))
        self.world.put(refused := Pile(leading[0], who, goal, abs(pile)))
        cash(self.table, refused)
        if unnoticed:
            self.world.put(unnoticed)
