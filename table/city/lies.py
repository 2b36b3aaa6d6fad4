"""Lies on unattended days: who tells one, who passes it on, and who looks into it."""

from collections.abc import Callable, Iterator
from functools import partial

from ...agents.planning.intent import Intent
from ...agents.planning.lies import taste_for_lying, would_lie
from ...agents.planning.planner import Planner
from ...agents.planning.talk import look_into_it, pass_it_on, turn_a_friend
from ...agents.planning.town import Town
from ...npcs.graph.beliefs import Belief, edge_of
from ...npcs.graph.holds import tied_to
from ...npcs.knowledge.truth import grounds
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.crowd import stable_hash
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.claims import tell
from ..scenes.verifying import verify
from .upshot import Upshot, said

Talk = Callable[[Planner], Intent | None]
SLANDERS = 0.02
"""Of the chance to start something, the part that each point of a taste for lying adds."""
GOSSIPS = 0.3
"""The chance a day that one who believes a claim passes it on, while it is news."""
CHECKS = {"believed": 0.03, "doubted": 0.04}
"""The chance a day that one who has heard a claim looks into it, for `CHECKED_FOR` days."""
CHECKED_FOR = 21
TALKED_OF = ("deed", "secret", "member", "intent", "feeling", "status")
WEIGHTS = {"exposed": 7, "caught": 6, "believed": 5, "misled": 4, "true": 3, "false": 3}


def talkers(table: Table, town: Town) -> Iterator[tuple[str, int, Talk]]:
    """Who has a mind to any of that today, each with a draw for the scene."""
    world, day = table.world, table.world.calendar.day

    def draw(*key: object) -> tuple[int, float]:
        scene, luck = divmod(stable_hash(table.seed, day, "talk", *key), 10_000)
        return scene, luck / 10_000

    for name in town.npcs:
        if taste := taste_for_lying(personality := table.personality(name)):
            scene, luck = draw(name)
            is_minded = luck < taste * SLANDERS * world.house.activity / 100
            if is_minded and would_lie(world, name, personality):
                yield name, scene, turn_a_friend
    for belief in world.every(Belief):
        claim, age = belief.claim, day - belief.day
        is_live = belief.taken in CHECKS and belief.found in ("", "meant") and age <= CHECKED_FOR
        if is_live and claim.kind in TALKED_OF and not claim.is_denial and belief.source:
            scene, luck = draw(belief.who, belief.key)
            if not world.is_free(belief.who):
                continue
            if luck < CHECKS[belief.taken]:
                yield belief.who, scene, partial(look_into_it, belief=belief.but(liar=""))
            elif belief.is_held and age <= world.house.news_days and luck > 1 - GOSSIPS:
                yield belief.who, scene, partial(pass_it_on, belief=belief.but(liar=""))


def _claim_of(intent: Intent) -> Claim:
    assert intent.claim, f"a {intent.kind} is about a claim"
    return intent.claim


def slander(table: Table, intent: Intent) -> Scene[Upshot]:
    claim = _claim_of(intent)
    taken = yield from tell(table, intent.actor, intent.target, claim, is_lie=True)
    says = said(f"upshot.slander.{taken}", intent)
    return Upshot(says, WEIGHTS.get(taken, 2), True)


def gossip(table: Table, intent: Intent) -> Scene[Upshot]:
    claim = _claim_of(intent)
    taken = yield from tell(table, intent.actor, intent.target, claim, is_lie=False)
    says = said("upshot.gossip", intent, is_believed=taken == "believed")
    return Upshot(says, 2.5 if taken == "believed" else 1, True)


def denounce(table: Table, intent: Intent) -> Scene[Upshot]:
    """To make public what is only believed is to say it to someone's face, before their friends."""
    world, actor, target = table.world, intent.actor, intent.target
    meant = intent.rests_on[0].address
    claims = (each.claim for each in world.between(Belief, actor, target) if each.is_held)
    if not (claim := next((c for c in claims if (e := edge_of(c)) and e.address == meant), None)):
        return Upshot(said("upshot.balked", intent), 0, True)
    with table.watched_by(filter(world.is_free_npc, tied_to(world, target))):
        yield from tell(table, actor, target, claim, is_lie=False)
    return Upshot(said("upshot.denounced", intent, claim=claim), 5, True)


def check(table: Table, intent: Intent) -> Scene[Upshot]:
    claim = _claim_of(intent)
    belief = grounds(table.world, intent.actor, claim)
    found = yield from verify(table, intent.actor, claim, intent.target)
    says = said(f"upshot.verify.{found}", intent, liar=belief and belief.liar)
    return Upshot(says, WEIGHTS.get(found, 1), True)
