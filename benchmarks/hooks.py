"""Whether the town answers the party: a serious public deed, and then a week's hooks.

The argument is the first of 100 seeds.
"""

import sys
from random import Random

from attrs import evolve

from suasion.npcs.files.building import build_world
from suasion.npcs.graph.aims import WRITTEN, aims_about
from suasion.table import operations as ops
from suasion.table.city.draft import Draft
from suasion.table.city.generating import generate
from suasion.table.engine.table import Table

DEEDS = ("stab {name}", "abduct {name}", "kill {name}", "ruin {name}", "")


def is_answered(seed):
    """A newcomer wrongs someone drawn by lot. Only a step of a new aim against them counts."""
    table, rng = Table(build_world(generate(24, 3, 500, seed)), seed), Random(seed)
    world, victim = table.world, rng.choice(table.world.names())
    player = ops.add_character(table, "The Stranger", {})
    world.put_sheet(evolve(world.sheet(player), pc=True, willpower=10))
    with table.watched_by(["everyone"]):
        ops.deed(table, player, f"harm {victim}", text=rng.choice(DEEDS))
    Draft(world, 7, seed).accept(table)
    against = {aim.story for aim in aims_about(world, player) if aim.kind not in WRITTEN}
    return any(hook.storyline in against and hook.target == player for hook in ops.hooks(world)[:7])


if __name__ == "__main__":
    first = int(sys.argv[1]) if sys.argv[1:] else 7000
    missed = [seed for seed in range(first, first + 100) if not is_answered(seed)]
    print(f"answered within a week: {100 - len(missed)}% (target 90%); not on seeds {missed}")
