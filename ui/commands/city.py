from collections.abc import Sequence
from pathlib import Path

import attrs
import click

from ...npcs.graph.states import FactionSheet
from ...npcs.graph.town_facts import Held
from ...table.campaign.opening import open_world
from ...table.engine.checks import check_two
from ...table.gm.rulings import known_to
from ..options import json_option, viewers_option, world_argument
from ..output import columns, report

NAMES_LISTED = 8
most_option = click.option("--most", type=click.IntRange(1, 1000), default=8, show_default=True)


@click.group()
def command() -> None:
    """Questions about the town: who can reach whom, its camps, and its factions' agendas."""


def _some(names: Sequence[str], most: int = NAMES_LISTED, between: str = ", ") -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return between.join(names[:most]) + more


@command.command()
@world_argument
@click.argument("target")
@click.option("--from", "start", metavar="NAME", help="Ways for this character.")
@most_option
@viewers_option
@json_option
def reach(
    world_path: Path,
    target: str,
    start: str | None,
    most: int,
    viewers: tuple[str, ...],
    as_json: bool,
) -> None:
    """Who can get to TARGET, and through whom."""
    from ...table.city.questions import routes

    cast = known_to(open_world(world_path), viewers)
    target, start = cast.find(target), start and cast.find(start)
    check_two(start or "", target)
    found = routes(cast, target, start or None, most)
    lines = [f"{' -> '.join(each.people)}\n    {'; '.join(each.holds)}" for each in found]
    nobody = f"{start} has no way to {target}." if start else f"Nobody has a hold on {target}."
    report(as_json, {"routes": [attrs.asdict(each) for each in found]}, lines or [nobody])


@command.command()
@world_argument
@most_option
@viewers_option
@json_option
def linchpins(world_path: Path, most: int, viewers: tuple[str, ...], as_json: bool) -> None:
    """Who holds the town together."""
    from ...table.city import questions

    found = questions.linchpins(known_to(open_world(world_path), viewers), most)
    rows = [
        (
            each.name,
            f"{each.between:.1%}",
            each.ties,
            "some have no other way in" * each.splits_town,
        )
        for each in found
    ]
    table = columns([("", "of all paths", "ties", ""), *rows], "<>>")
    lines = table if found else ["Nobody stands between any two others."]
    report(as_json, {"linchpins": [attrs.asdict(each) for each in found]}, lines)


@command.command()
@world_argument
@most_option
@viewers_option
@json_option
def camps(world_path: Path, most: int, viewers: tuple[str, ...], as_json: bool) -> None:
    """The town's camps, and the rivalries between them."""
    from ...table.city import questions

    found, rivalries = questions.camps(known_to(open_world(world_path), viewers))
    lines = [f"{camp.name}: {_some(camp.members)}" for camp in found[:most]]
    for each in rivalries[:most]:
        lines.append(f"{' against '.join(each.camps)}: {_some(each.grudges, 2, '; ')}")
    data = {"camps": [*map(attrs.asdict, found)], "rivalries": [*map(attrs.asdict, rivalries)]}
    report(as_json, data, lines or ["Nobody here has ties to anyone else."])


@command.command()
@world_argument
@json_option
def factions(world_path: Path, as_json: bool) -> None:
    """Each faction's following and agenda, and what is held for the table."""
    from ...table.city.progress import clocks
    from ...table.crowds.converts import support

    world, lines, listed = open_world(world_path), [], []
    for name in (sheet.who for sheet in world.every(FactionSheet)):
        shares = {crowd.name: support(world, crowd.name, name) for crowd in world.setting.crowds}
        agenda = clocks(world, name)
        following = ", ".join(f"{share:.0%} of {crowd}" for crowd, share in shares.items())
        lines.append(f"{name}: {following}" if following else name)
        for each in agenda:
            state = f"{each.reached:g} of {each.needs:g} {each.unit}"
            if each.unit == "%":
                state = f"{each.reached:.0f}% of the {each.needs:g}% needed"
            state = "done" if each.is_done else state
            lines.append(f"  {each.who} to {each.to}: {state}")
        listed.append({"name": name, "support": shares, "agenda": list(map(attrs.asdict, agenda))})
    held = sorted(world.every(Held), key=lambda each: each.day)
    lines += [f"Held since day {each.day}: {each.text}. {each.why}" for each in held]
    data = {"factions": listed, "held": list(map(attrs.asdict, held))}
    report(as_json, data, lines or ["There are no factions."])
