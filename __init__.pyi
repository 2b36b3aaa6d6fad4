# The names that `import suasion` gives. Each is loaded when it is first used.

from . import operations
from .agents.scripts import policy
from .arena.learning.headroom import exploit
from .npcs.files.claim_parsing import parse_claim
from .npcs.files.importers.batch import import_files
from .npcs.graph.bargain import Leverage
from .npcs.graph.goal_parsing import parse_act, parse_goal
from .npcs.sheets.claim import Claim
from .npcs.sheets.deed import Deed
from .npcs.sheets.goal import Goal
from .npcs.terms.defense import Argument
from .npcs.terms.sway import Attempt
from .npcs.world import World
from .rules.acts import Act
from .rules.errors import SuasionError
from .rules.ratings import Pair
from .table.campaign.campaign import Campaign
from .table.campaign.opening import open_world, parse_world
from .table.engine.event import Event
from .table.engine.policies import built_in
from .table.engine.running import Running
from .table.engine.saved import SavedScene, resumable
from .table.engine.steps import Choice, Die, Outcome, Throw
from .table.engine.table import PlayerNeeded, Table
from .table.odds.claims import claim_odds
from .table.odds.exact import debate_odds, duel_odds, reaction_odds, sway_odds
from .table.odds.request import request_odds
from .table.operations.rulings import award
from .table.scenes.approach import approach
from .table.scenes.claims import tell
from .table.scenes.council import council, petition
from .table.scenes.debate import attack, debate
from .table.scenes.deeds import perform
from .table.scenes.duel import duel
from .table.scenes.growth import change_self
from .table.scenes.meeting import react
from .table.scenes.passing import pass_time
from .table.scenes.persuade import persuade
from .table.scenes.reading import read
from .table.scenes.sway import attempt_sway, demand
from .table.scenes.verifying import verify

__all__ = [
    "Act",
    "Argument",
    "Attempt",
    "Campaign",
    "Choice",
    "Claim",
    "Deed",
    "Die",
    "Event",
    "Goal",
    "Leverage",
    "Outcome",
    "Pair",
    "PlayerNeeded",
    "Running",
    "SavedScene",
    "SuasionError",
    "Table",
    "Throw",
    "World",
    "approach",
    "attack",
    "attempt_sway",
    "award",
    "built_in",
    "change_self",
    "claim_odds",
    "council",
    "debate",
    "debate_odds",
    "demand",
    "duel",
    "duel_odds",
    "exploit",
    "import_files",
    "open_world",
    "operations",
    "parse_act",
    "parse_claim",
    "parse_goal",
    "parse_world",
    "pass_time",
    "perform",
    "persuade",
    "petition",
    "policy",
    "react",
    "reaction_odds",
    "read",
    "request_odds",
    "resumable",
    "sway_odds",
    "tell",
    "verify",
]
