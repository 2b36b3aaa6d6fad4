"""What someone puts up against an argument: the debate's machine, as it waits for their answer."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve, frozen

from ...agents import tactics, wants
from ...agents.personality.rules import Decision
from ...npcs.graph.ties import Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.terms.debate import debate_under, debater_alone
from ...npcs.terms.defense import Argument, defense
from ...npcs.terms.judging import pointless
from ...npcs.terms.leverage import footing
from ...npcs.world import World
from ...rules import debate as rules
from ...rules.debate import Debate, Debater
from ...rules.dice import EXALTED, Pool
from ...rules.views import DEBATE, DebateView, see_debate
from ..engine.table import Table

ANSWERS = ("refuse", "capitulate")
LARGEST_PILE = 255
FOOTING = {"regard", "trust", "fear"}
"""The rest of a footing is a record of dealings, and a crowd's member has none."""


def land(state: Debate, attack: int, resisted: int, taken_off: int = 0) -> Debate:
    """One attack that comes to these successes, with nobody spending Willpower."""
    rules.make_appeal(state, rules.ARGUE, taken_off)
    for successes in (attack, resisted):
        if state.step == rules.EFFORT:
            rules.make_move(state, rules.SAVE)
        rules.rolled(state, successes)
    return state


@frozen
class Resolve:
    defense: Pool
    state: Debate
    seen: tuple[float, ...] | None
    """The features of its view that were asked for; or nothing, if the goal is pointless."""

    def gives_in(self, pile: int, advise: Callable[..., Decision]) -> bool:
        view, self.state.opener.obligations = DebateView(), pile
        see_debate(view, self.state, rules.OTHER)
        return self.seen is not None and advise(DEBATE, view, ANSWERS).move == "capitulate"


def resolve_of(
    world: World, asker: str, who: str, goal: Goal, frame: tuple[str, ...], features: Sequence[str]
) -> Resolve:
    resists, view = defense(world, who, goal, Argument(frame)), DebateView()
    me = debater_alone(world, who)
    me.defense, me.price = resists.base, wants.price_of_giving_in(world, who, goal)
    me.face = wants.face_price(world, who, asker)
    if world.is_character(asker):
        me.footing = footing(world, who, asker)
    them = Debater(has_read=int(world.get(Scrutiny, asker, who) is not None))
    if world.is_character(asker):
        known = world.seen_by(who).sheet(asker)
        them.dice_seen = tactics.presumed_dice(known, tactics.DEBATE_PAIRS)
    state = evolve(debate_under(world.house, 1), opener=them, other=me, is_single=1)
    see_debate(view, land(state, 1, 0, resists.taken_off), rules.OTHER)
    pool = Pool(rules.resistance(state), die=EXALTED)
    seen = tuple(getattr(view, feature) for feature in features)
    return Resolve(pool, state, None if pointless(world, who, goal) else seen)


def obligations_needed(
    table: Table, asker: str, who: str, goal: Goal, above: int = 0, turns: int = 1
) -> int:
    """The least pile, `above` one already refused, at which a character gives in; 0 if none."""
    resolve, advise = resolve_of(table.world, asker, who, goal, (), ()), partial(table.advise, who)
    resolve.state.turns_left = turns
    return next((n for n in range(above + 1, LARGEST_PILE + 1) if resolve.gives_in(n, advise)), 0)
