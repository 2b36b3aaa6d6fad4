from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click
from attrs import asdict

from ...rules.errors import SuasionError
from ...rules.words import counted
from ..options import json_option, seed_option, world_argument
from ..output import columns, if_slow, report

if TYPE_CHECKING:
    from ...table.solo.playtest import Playtest
    from ...table.solo.state import Level


@click.command()
@world_argument
@click.option("--playtest", is_flag=True, help="Have bots play the scenario.")
@click.option(
    "--games", type=click.IntRange(1, 100_000), default=50, help="For each bot; 50 if not given."
)
@click.option(
    "--difficulty", "level", type=click.Choice(["easy", "normal", "hard"]), default="normal"
)
@seed_option
@json_option
def command(
    world_path: Path, playtest: bool, games: int, level: "Level", seed: int | None, as_json: bool
) -> None:
    """Find the mistakes in a world file or a campaign, and playtest its scenario."""
    from ...npcs.files.building import build_world
    from ...npcs.files.importers.lookalikes import doubtful_ideals
    from ...table.campaign.opening import examine, is_campaign
    from ...table.solo.checking import check_scenario
    from ...table.solo.flaws import check_flaws

    loaded = examine(world_path)
    if slips := loaded.names.near_misses(["ideal"]):
        raise SuasionError("\n".join(map(str, slips)))
    check_scenario(loaded)
    # In a game under way, much that was once possible no longer is.
    if not is_campaign(world_path):
        check_flaws(loaded)
    notes = list(doubtful_ideals(loaded.names))
    characters, factions = loaded.names.of("character"), loaded.names.of("faction")
    ideals = sorted(loaded.names.of("ideal"), key=str.casefold)
    review = [f"{each.name}: {guess}" for each in loaded.file.characters for guess in each.review]
    lines = [
        f"{world_path} is sound: {counted(len(characters), 'character')}, "
        f"{counted(len(factions), 'faction')}.",
        *([f"Ideals and practices: {', '.join(ideals)}"] if ideals else []),
        *(f"To review: {guess}" for guess in review),
        *notes,
    ]
    data: dict[str, object] = {
        "characters": characters,
        "factions": factions,
        "ideals": ideals,
        "review": review,
        "notes": notes,
    }
    if playtest:
        from ...table.solo import playtest as testing

        seeds = range(seed or 0, (seed or 0) + games)
        tested = testing.playtest(build_world(loaded.file), if_slow(seeds), level)
        data["playtest"] = asdict(tested)
        lines += _playtest_lines(tested, games)
    report(as_json, data, lines)


def _playtest_lines(tested: "Playtest", games: int) -> Iterator[str]:
    records = tested.bots.values()
    endings = dict.fromkeys(title for record in records for title in record.endings)

    def row(label: str, counts: list[int]) -> list[str]:
        return [label[:46], *(f"{count / games:.0%}" if count else "-" for count in counts)]

    rows = [
        [f"{counted(games, 'game')} each", *tested.bots],
        row("Objective reached", [record.won for record in records]),
        row("Best ending", [record.best for record in records]),
        *(row(f"  {e}", [record.endings.get(e, 0) for record in records]) for e in endings),
    ]
    yield ""
    yield from columns(rows, "<>>>")
    if tested.ways:
        yield "\nWays that won:"
        yield from columns([[f"  {way}", count] for way, count in tested.ways.items()], "<>")
    yield ""
    unreached = {kind: names for kind, names in tested.unreached.items() if names}
    for kind, names in unreached.items():
        yield f"Never reached, of the {kind}: {', '.join(names)}"
    if not unreached:
        yield "Every ending, act, secret and lead was reached."
