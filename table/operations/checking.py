"""Finding the mistakes in a world file or a campaign."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ...npcs.files.building import build_world
from ...npcs.files.importers.lookalikes import doubtful_ideals
from ...npcs.sheets.names import NODES, PARTY
from ...npcs.sheets.references import spelled_out
from ...rules.errors import SuasionError
from ...rules.words import Between, folded
from ..campaign.opening import examine, is_campaign
from ..solo.state import Level
from . import signatures as arg
from .meanings import Meaning, meanings, omissions
from .signatures import Help, operation

if TYPE_CHECKING:
    from ..solo.playtest import Playtest


@frozen
class Checked:
    characters: list[str]
    factions: list[str]
    ideals: list[str]
    review: list[str]
    notes: list[str]
    playtest: "Playtest | None"
    meanings: list[Meaning]


@operation
def check(
    source: str | Path,
    *,
    playtest: Annotated[bool, Help("Have bots play the scenario.")] = False,
    games: Annotated[int, Between(1, 100_000), Help("For each bot.")] = 50,
    level: Level = "normal",
    seed: arg.Seed = None,
    progress: arg.Progress = iter,
) -> Checked:
    """Find the mistakes in a world file or a campaign, and playtest its scenario."""
    loaded, tested = examine(source), None
    if slips := loaded.names.near_misses(["ideal"]):
        raise SuasionError("\n".join(map(str, slips)))
    if loaded.file.scenario or any(each.at("lines").entries() for each in loaded.authored):
        from ..solo.checking import check_scenario
        from ..solo.flaws import check_flaws

        check_scenario(loaded)
        # In a game under way, much that was once possible no longer is.
        if not is_campaign(source):
            check_flaws(loaded)
    if playtest:
        from ..solo import playtest as testing

        seeds = range(seed or 0, (seed or 0) + games)
        tested = testing.playtest(build_world(loaded.file), progress(seeds), level)
    names, notes = loaded.names, list(doubtful_ideals(loaded.names))
    notes += (
        f"{name} will be confused with {PARTY}, the word for the players' characters. Rename it."
        for name in names.of("character", "faction", "persona", "crowd")
        if folded(name) == PARTY
    )
    hidden = {each.name for each in loaded.file.characters if each.hidden}
    hidden |= {each.name for each in loaded.file.factions if each.hidden}
    notes += (
        f"{name} is a name that players may see, and {other} is hidden. Rename it."
        for name in names.of(*NODES)
        if name not in hidden
        for other in sorted(spelled_out(hidden, name))
    )
    ideals = sorted(names.of("ideal"), key=str.casefold)
    review = [f"{each.name}: {guess}" for each in loaded.file.characters for guess in each.review]
    world = build_world(loaded.file)
    notes += omissions(world)
    people, factions = names.of("character"), names.of("faction")
    return Checked(people, factions, ideals, review, notes, tested, meanings(world))
