# The names that `import suasion` gives. Each is loaded when it is first used.

from .arena.policy import policy
from .npcs.deed import Deed
from .npcs.defense import Argument
from .npcs.goal import Goal
from .npcs.goals import parse_act, parse_goal
from .npcs.importers.batch import import_files
from .npcs.terms import Attempt
from .npcs.world import World
from .rules.acts import Act
from .rules.errors import SuasionError
from .rules.ratings import Pair
from .table.approach import approach
from .table.arguing import attack
from .table.campaign.campaign import Campaign
from .table.debate import debate
from .table.deeds import perform
from .table.duel import duel
from .table.gm.rulings import award
from .table.growth import change_self
from .table.meeting import react
from .table.odds import debate_odds, duel_odds, reaction_odds, sway_odds
from .table.opening import open_world, parse_world
from .table.passing import pass_time
from .table.persuading import persuade
from .table.reading import read
from .table.steps import Choice, Die, Event, Outcome, Throw
from .table.sway import attempt_sway, demand
from .table.table import PlayerNeeded, Running, Table

__all__ = [
    "Act",
    "Argument",
    "Attempt",
    "Campaign",
    "Choice",
    "Deed",
    "Die",
    "Event",
    "Goal",
    "Outcome",
    "Pair",
    "PlayerNeeded",
    "Running",
    "SuasionError",
    "Table",
    "Throw",
    "World",
    "approach",
    "attack",
    "attempt_sway",
    "award",
    "change_self",
    "debate",
    "debate_odds",
    "demand",
    "duel",
    "duel_odds",
    "import_files",
    "open_world",
    "parse_act",
    "parse_goal",
    "parse_world",
    "pass_time",
    "perform",
    "persuade",
    "policy",
    "react",
    "reaction_odds",
    "read",
    "sway_odds",
]
