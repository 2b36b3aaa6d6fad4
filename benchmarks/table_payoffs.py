"""Policies at the table, in generated towns, with each scene priced by the house's own prices."""

from random import Random

import numpy as np

import suasion
from suasion.agents import wants
from suasion.arena.tournament.pairings import PANEL
from suasion.npcs.files.building import build_world
from suasion.rules.prices import willpower_worth
from suasion.table.city.generating import generate
from suasion.table.scenes import events

TOWNS, FIRST_TOWN = 12, 7000
SCENES = {
    "duel": suasion.duel,
    "sway": suasion.persuade,
    "debate": lambda table, *pair, deed: suasion.debate(table, *pair, suasion.Goal.task(deed)),
}


def gains(game, policy, other, scenes):
    """By scene, the mean over both seats of what one policy gets more than the other."""
    found, rng = [], Random(1)
    for town in range(FIRST_TOWN, FIRST_TOWN + TOWNS):
        world = build_world(generate(24, 3, 500, town))
        wanted = [
            (one, two, deed)
            for one in world.names()
            for two in world.names()
            if one != two
            for deed in wants.wants_of(world, one, two)[:1]
        ]
        for *pair, deed in rng.choices(wanted, k=scenes // TOWNS):
            scene = world, game, pair, deed, rng.choice(PANEL), rng.randrange(10**9)
            paid = [[payoff(*scene, each, seat) for seat in range(2)] for each in (policy, other)]
            found.append(np.mean(np.subtract(*paid)))
    return np.array(found)


def payoff(world, game, pair, deed, opponent, seed, policy, seat):
    me, them, start, prices = pair[seat], pair[1 - seat], len(world.journal), world.house.prices
    table = suasion.Table(world, seed, policies={me: policy, them: opponent})
    willpower, dominance = world.willpower(me), world.dominance(me)
    outcome = table.play(SCENES[game](table, *pair, deed=deed))
    left, standing = world.willpower(me), world.dominance(me)
    world.rewind(start)
    paid = -prices.dominance * (dominance - standing) - prices.defeat * (standing == 0)
    paid -= 0 if seat else prices.hour * outcome.minutes / 60
    for event in table.events:
        if isinstance(event, events.Did) and event.actor == pair[1]:
            price = wants.price_of_giving_in(world, pair[1], suasion.Goal.task(event.deed))
            paid += -price if seat else wants.stake(world, me, event.deed)
        elif isinstance(event, events.Cashed) and event.target == me:
            paid -= wants.hesitation_price(world, event.obligations)
        elif event.actor != me:
            continue
        elif isinstance(event, events.PaidToll):
            left += event.paid  # It is in the deed's price.
        elif isinstance(event, events.Burned):
            paid -= wants.bridge_price(world, me, them)
        elif isinstance(event, events.BrokeOff) and seat:
            paid -= wants.face_price(world, me, them)
    spent = range(left + 1, willpower + 1)
    return paid - sum(willpower_worth(n, prices.willpower, prices.last_willpower) for n in spent)
