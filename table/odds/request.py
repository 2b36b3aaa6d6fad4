"""The exact chances of each answer to a request, by the target's personality."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve, frozen

from ...agents.levers import goodwill, open_parley
from ...agents.personality.roster import Roster
from ...agents.worths import is_beyond_price, world_of
from ...npcs.graph.bargain import Leverage
from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Learned
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import Deed
from ...npcs.terms.leverage import fear_of
from ...npcs.terms.reaction import attitude, reaction_chances
from ...rules import parley as rules
from ...rules.errors import SuasionError
from ...rules.views import PARLEY, ParleyView, moves_in, see_parley
from ..engine.checks import check_two
from ..engine.table import Table
from ..narration.narrator import say
from ..scenes.believing import believe, expose_lie
from ..scenes.claims import hear
from .claims import claim_odds


@frozen
class RequestOdds:
    answers: dict[str, float]
    """The chance of `comply`, `haggle` and `refuse`."""
    terms: dict[str, float]
    """The chance of each price that the target might name."""
    price: float
    """Of giving in, in Willpower, should it come to Sway, a debate or a duel."""
    parts: tuple[tuple[str, float], ...]
    notes: list[str]


def request_odds(
    cast: Cast, actor: str, target: str, deed: Deed, leverage: Leverage = Leverage()
) -> RequestOdds:
    check_two(actor, target)
    if cast.sheet(target).pc:
        raise SuasionError(f"{target} is a player's character, and answers as the player likes.")
    plain = evolve(leverage, claim=None)
    if not leverage.claim:
        return _odds(cast, actor, target, deed, plain)
    taken = claim_odds(cast, actor, target, leverage.claim)
    found, answers, terms = _odds(cast, actor, target, deed, plain), Counter[str](), Counter[str]()
    notes = []
    for how in ("believed", "doubted", "caught"):
        if chance := getattr(taken, how):
            with _supposing(cast, actor, target, leverage.claim, taken.is_lie, how):
                then = _odds(cast, actor, target, deed, plain)
            answers.update({key: chance * each for key, each in then.answers.items()})
            terms.update({key: chance * each for key, each in then.terms.items()})
            notes.append(f"The claim is {how} {chance:.0%} of the time (price {then.price:.3g}).")
    return evolve(found, answers=dict(answers), terms=dict(terms), notes=[*found.notes, *notes])


@contextmanager
def _supposing(
    cast: Cast, actor: str, target: str, claim: Claim, is_lie: bool, how: str
) -> Iterator[None]:
    """The world as it would be, had a claim been taken so."""
    table = Table(world_of(cast), 0)
    start = len(table.world.journal)
    try:
        if how != "doubted":
            (said,) = hear(table, actor, [target], claim, is_lie)
            (believe if how == "believed" else expose_lie)(table, said)
        yield
    finally:
        table.world.rewind(start)


def _odds(cast: Cast, actor: str, target: str, deed: Deed, leverage: Leverage) -> RequestOdds:
    state, things = open_parley(cast, cast, actor, target, deed, leverage)
    rules.put(state)
    personality = Roster(cast.setting.personalities)[cast.sheet(target).personality]
    face = cast.face_of(actor)
    felt = attitude(cast, target, face) or cast.of(Learned, actor, target).attitude
    answers = dict.fromkeys(("comply", "haggle", "refuse"), 0.0)
    terms: dict[str, float] = {}
    for feeling, chance in ({felt: 1.0} if felt else reaction_chances(cast, target, face)).items():
        state.goodwill, view = goodwill(cast, target, actor, deed, feeling), ParleyView()
        see_parley(view, state, rules.TARGET)
        move = personality.decide(PARLEY, view, moves_in(PARLEY, rules.legal_moves(state))).move
        answers[move] += chance
        if move == "haggle" and chance:
            named = say(things[rules.own_terms(state)].phrases(actor))
            terms[named] = terms.get(named, 0) + chance
    laid = [pair for pair in zip(things, state.levers, strict=True) if pair[1].is_laid]
    parts = [(say(thing.phrases(actor)), -lever.worth) for thing, lever in laid]
    threat = next((thing.threat for thing, _ in laid if thing.threat), None)
    fear = fear_of(cast, target, actor, threat) if threat else 0
    notes = [f"Fear adds {fear} to {actor}'s dice for Sway, or to attack in a duel."] * bool(fear)
    if any(not thing.threat for thing, _ in laid) and is_beyond_price(cast, target, deed):
        notes.append(f"No offer or promise will buy this of {target}.")
    notes += [f"{actor} is {target}'s leader."] * state.is_owed
    return RequestOdds(
        answers,
        terms,
        max(0, rules.net_price(state)),
        (("what is asked", state.price), *parts),
        notes,
    )
