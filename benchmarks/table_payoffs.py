"""Policies at the table, in generated towns, with each scene priced from its events.

The prices are those that NPCs weigh. What only the arena charges, such as a turn, is free here.
"""

from random import Random

import numpy as np
from attrs import frozen
from leverage import wanted_of

import suasion
from suasion import Goal
from suasion.agents import levers, wants, worths
from suasion.arena.games.parley import EMPTY_THREAT
from suasion.arena.tournament.pairings import PANEL
from suasion.npcs.files.building import build_world
from suasion.npcs.graph.bargain import Bargain, Leverage
from suasion.npcs.graph.ties import Duty
from suasion.rules.hesitation import willpower_lost
from suasion.rules.prices import willpower_worth
from suasion.table.city.generating import generate
from suasion.table.engine.policies import policies_for
from suasion.table.scenes import events, tasks, word
from suasion.table.scenes.approach import approach
from suasion.table.scenes.claim_events import Claimed, TookClaim

TOWNS = range(8000, 8012)
"""None of them gave the arena a deal."""


@frozen
class Only:
    """A policy for one game. The games that it leads to are played in character."""

    game: str
    policy: object

    def decide(self, game, view, legal, chooser):
        if game.name == self.game:
            return self.policy.decide(game, view, legal, chooser)
        return chooser.personality.decide(game, view, legal)


def parley(table, asker, holder, deed, counter):
    """The request, whatever the asker goes on to if it fails, and then any word that is due."""
    outcome = yield from approach(table, asker, holder, deed)
    for duty in table.world.between(Duty, asker, holder):
        if duty.kind != "task":
            yield from tasks.settle_task(table, duty)
    return outcome


SCENES = {
    "duel": lambda table, one, two, deed, counter: suasion.duel(table, one, two, deed),
    "sway": lambda table, one, two, deed, counter: suasion.persuade(table, one, two, deed),
    "debate": lambda table, one, two, deed, counter: suasion.debate(
        table, one, two, Goal.task(deed), counter
    ),
    "parley": parley,
}


def payoffs(game, policies, scenes, towns=TOWNS):
    """By [scene, policy, seat], against one of the panel; and whether each scene had two goals."""
    found, is_two_sided, rng = [], [], Random(1)
    for town in towns:
        world = build_world(generate(24, 3, 500, town))
        names = [name for name in world.names() if not world.sheet(name).pc]
        seated = {
            each: Only(game, policies_for(world, {names[0]: each})[names[0]])
            for each in (*policies, *PANEL)
        }
        for _ in range(scenes // len(towns)):
            pair = rng.sample(names, 2)
            deed, counter = (wanted_of(world, *each, rng) for each in (pair, pair[::-1]))
            counter = Goal.task(counter) if game == "debate" and rng.random() < 0.5 else None
            terms = world, game, pair, deed, counter, seated[rng.choice(PANEL)], rng.getrandbits(32)
            found.append([[payoff(*terms, seated[p], seat) for seat in (0, 1)] for p in policies])
            is_two_sided.append(counter is not None)
    return np.array(found), np.array(is_two_sided)


def payoff(world, game, pair, deed, counter, opponent, seed, policy, seat):
    me, them, start, prices = pair[seat], pair[1 - seat], len(world.journal), world.house.prices
    table = suasion.Table(world, seed, policies={me: policy, them: opponent})
    willpower, dominance = world.willpower(me), world.dominance(me)
    outcome = table.play(SCENES[game](table, *pair, deed, counter))
    left, standing = world.willpower(me), world.dominance(me)
    bargains = [each.after for each in world.journal[start:] if isinstance(each.after, Bargain)]
    world.rewind(start)
    paid = -prices.dominance * (dominance - standing) - prices.defeat * (standing == 0)
    paid -= 0 if seat else prices.hour * outcome.minutes / 60
    if game == "parley":
        terms = bargains[-1].terms if bargains else Leverage()
        paid += bargained(world, *pair, deed, terms, outcome.won, table.events)[seat]
    for event in table.events:
        if isinstance(event, events.Did) and event.target in pair and event.actor in pair:
            is_own, goal = event.actor == me, Goal.task(event.deed)
            if game != "parley" or event.actor == pair[1]:
                stake = wants.stake(world, me, event.deed)
                paid += -wants.price_of_giving_in(world, me, goal) if is_own else stake
        elif isinstance(event, events.Cashed) and event.target == me:
            paid -= wants.hesitation_price(world, event.obligations)
            left += willpower_lost(event.obligations)  # It is in the Hesitation's price.
        elif event.actor != me:
            continue
        elif isinstance(event, events.PaidToll | Claimed):
            left += event.paid  # It is in the price of the deed, or of the lie.
        elif isinstance(event, events.Burned):
            paid -= wants.bridge_price(world, me, them)
        elif isinstance(event, events.BrokeOff) and (seat or counter):
            paid -= wants.face_price(world, me, them)
    spent = range(left + 1, willpower + 1)
    return paid - sum(willpower_worth(n, prices.willpower, prices.last_willpower) for n in spent)


def bargained(world, asker, holder, deed, terms, is_won, happened):
    """What the leverage came to for each of the two, apart from the deed itself."""
    asks, holds = 0, is_won * levers.goodwill(world, holder, asker, deed)
    grudge = worths.GRUDGE * wants.bridge_price(world, asker, holder)
    for part in terms.parts():
        if part.threat:
            asks -= grudge
        elif is_won and not part.promise:
            asks -= worths.cost_to(world, asker, holder, part)
            holds += worths.worth_for(world, holder, asker, deed, part)
    is_lie = False
    for event in happened:
        if isinstance(event, Claimed) and (is_lie := event.is_lie):
            asks -= worths.lying_cost(world, asker, holder)
        elif isinstance(event, TookClaim) and event.outcome == "believed" and not is_lie:
            holds += is_won * levers.claim_worth(world, asker, holder, deed, event.claim)
        elif isinstance(event, word.Answered) and event.outcome in ("keep", "punish"):
            asks -= wants.price_of_giving_in(world, asker, Goal.task(event.deed))
            if event.outcome == "keep":
                holds += worths.promised_worth(world, holder, event.deed)
            else:
                holds -= worths.harm_of(world, holder, asker, event.deed)
        elif isinstance(event, word.Answered):
            asks -= grudge * (1 if event.outcome == "renege" else EMPTY_THREAT)
    return asks, holds
