"""One character goes to another for something, and chooses how to get it."""

from attrs import evolve

from ...agents import tactics, wants
from ...agents.deeds import meant
from ...npcs.graph.bargain import Leverage
from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Conversation, Scrutiny
from ...npcs.sheets.deed import Deed, confronting
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import unframed
from ...npcs.terms.judging import beyond_sway, judge, unable
from ...npcs.terms.leverage import footing
from ...npcs.terms.pools import across_bridge, ambushes, attack_pool, duelist, usable
from ...npcs.terms.reaction import attitude
from ...npcs.terms.sway import is_shut_out
from ...rules.equipment import best_of_each_kind
from ...rules.parley import AGREED, GRANTED
from ...rules.sway import DAY_MINUTES
from ...rules.views import APPROACH, ApproachView, attack_strength, see_footing
from ..engine.checks import already_contested, check_two, ruled_out
from ..engine.choosing import Wording, decide
from ..engine.saved import resumable
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..engine.willpower import summon_will
from . import events
from .bargains import call_threat
from .council_events import StoodByVerdict
from .debate import debate
from .deeds import face_temptations
from .duel import duel
from .meeting import meet
from .persuade import persuade, prospect
from .reading import read
from .request import RequestScene

ENDINGS = {GRANTED: "granted", AGREED: "agreed"}


def approach_view(
    known: Cast, actor: str, target: str, deed: Deed, minutes: float = DAY_MINUTES, dice: int = 0
) -> ApproachView:
    """How the ways to a deed compare, as far as `known` can tell."""
    sheet, theirs, goal = known.sheet(actor), known.sheet(target), Goal.task(deed)
    pair = tactics.best_pairs(sheet, tactics.SOCIAL_PAIRS)[0]
    gear = best_of_each_kind(usable(known, actor, target))
    their_dice = tactics.presumed_dice(theirs, tactics.SOCIAL_PAIRS) + known.influence(target)
    argued = tactics.best_pairs(sheet, tactics.DEBATE_PAIRS, mega_counts=False)[0]
    lever = max(tactics.framings(known, actor, target, goal).values())
    # A point of difficulty is worth about two dice.
    resists = unframed(known, target, goal).base - lever + 2 * across_bridge(known, actor, target)
    view = ApproachView(
        stake=wants.stake(known, actor, deed),
        sway_chance=round(100 * prospect(known, actor, target, deed, pair, minutes, dice)),
        edge=attack_strength(duelist(known, actor, target, pair, gear, dice)) - their_dice,
        debate_edge=attack_pool(known, actor, argued, dice).dice - resists,
        known=len(known.traits(target)),
        secrets=len(ambushes(known, actor, target)),
        willpower=known.willpower(actor),
        wounds=known.wounds(actor),
        refusals=len(known.of(Conversation, actor, target).refused),
    )
    see_footing(view, footing(known, actor, target))
    return view


def would_contest(cast: Cast, actor: str, target: str, over: object) -> bool:
    """Whether a duel or a debate is open to a player's character, or worth it to an NPC."""
    if already_contested(cast, actor, target, over):
        return False
    deed, is_pc = confronting(cast.face_of(target)), cast.sheet(actor).pc
    return not unable(cast, actor, deed) if is_pc else wants.is_willing(cast, actor, deed)


def open_ways(table: Table, actor: str, target: str, deed: Deed) -> list[str]:
    """The approaches that the actor has no reason to think closed."""
    world, known = table.world, table.world.seen_by(actor)
    judgement = judge(known, target, deed.acts)
    may_contest = would_contest(world, actor, target, deed.act)
    is_open = {
        "sway": not (beyond_sway(deed, judgement) or is_shut_out(known, actor, target, deed)),
        "debate": may_contest,
        # Anyone can see that a person is Defeated.
        "duel": may_contest
        and not judgement.forbidden
        and all(map(world.dominance, (actor, target))),
        "read": known.get(Scrutiny, actor, target) is None,
        "wait": True,
    }
    return [way for way in APPROACH.moves if is_open[way]]


def is_well_disposed(cast: Cast, who: str, other: str) -> bool:
    """An NPC who likes a player's character does not ask a favor by starting a duel."""
    if cast.sheet(who).pc or not cast.sheet(other).pc:
        return False
    face = cast.face_of(other)
    return cast.regard(who, face) > 0 or attitude(cast, who, face) in ("friendly", "enthusiastic")


def counter_goal(table: Table, who: str, opener: str) -> Goal | None:
    """What an NPC argues back for in a debate: something that it wants of the opener by name."""
    stated = table.world.sheet(who).wants
    wanted = wants.wants_of(table.world.seen_by(who), who, opener) if stated else ()
    return next((Goal.task(deed) for deed in wanted if deed in stated), None)


@resumable
def approach(
    table: Table,
    actor: str,
    target: str,
    deed: Deed,
    minutes: float = DAY_MINUTES,
    dice: int = 0,
    leverage: Leverage = Leverage(),
) -> Scene[Outcome]:
    """The actor asks, and then tries one way after another until it wins or gives up."""
    check_two(actor, target)
    if ruled_out(table.world, target, deed.act):
        table.record(StoodByVerdict(target, actor))
        return Outcome(False, "wait", "ruled out")
    deed = meant(table.world, deed, target, actor)
    summon_will(table, actor)
    yield from meet(table, actor, target)
    for who, other in ((actor, target), (target, actor)):
        yield from face_temptations(table, who, [other])
    request = RequestScene(table, actor, target, deed, leverage)
    is_asked = table.is_watched or table.is_played(actor)
    way = yield from request.run(open_ways(table, actor, target, deed) if is_asked else ())
    if ending := ENDINGS.get(request.state.ending):
        outcome = Outcome(True, "request", ending)
    else:
        outcome = yield from _press(table, actor, target, deed, minutes, dice, way)
        call_threat(table, actor, target, deed)
    terms = evolve(request.terms, claim=request.believed)
    return evolve(outcome, terms=terms.phrases(actor)) if outcome.won else outcome


def _press(
    table: Table, actor: str, target: str, deed: Deed, minutes: float, dice: int, way: str
) -> Scene[Outcome]:
    """The first `way` may have been chosen already."""
    goal, known = Goal.task(deed), table.world.seen_by(actor)
    outcome = Outcome(False, "wait", "left")
    tried: list[str] = []
    while not outcome.won:
        ways = [each for each in open_ways(table, actor, target, deed) if each not in tried]
        if is_well_disposed(table.world, actor, target):
            ways = [each for each in ways if each != "duel"]
        ways = [way] if way in ways else ways
        view = approach_view(known, actor, target, deed, minutes, dice)
        decision = yield from decide(
            table, actor, "approach", APPROACH, view, ways, target, lambda: Wording({"deed": deed})
        )
        tried.append(way := decision.move)
        # A reading and a duel give the reasons themselves, as they begin.
        reasons = None if way in ("read", "duel") else decision
        table.record(events.Weighed(actor, target, outcome=way), reasons, only=[actor])
        if way == "wait":
            break
        if way == "read":
            yield from read(table, actor, target, goal, dice=dice, decision=decision)
            continue
        if way == "sway":
            latest = yield from persuade(table, actor, target, deed, minutes, dice)
        elif way == "duel":
            latest = yield from duel(table, actor, target, deed, dice=dice, decision=decision)
        else:
            counter = counter_goal(table, target, actor)
            latest = yield from debate(table, actor, target, goal, counter, dice=dice)
        outcome = evolve(latest, minutes=outcome.minutes + latest.minutes)
        if way != "sway":
            break
    return outcome
