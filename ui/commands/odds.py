from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
import click

from ...npcs.graph.goal_parsing import FORMS, parse_act, parse_goal
from ...npcs.sheets.deed import Deed
from ...npcs.terms.defense import Argument, parse_frame
from ...npcs.terms.sway import Attempt
from ...rules.acts import VIRTUES, Virtue
from ...rules.errors import SuasionError, quoted
from ...rules.ratings import Pair
from ...rules.time import parse_minutes
from ...table.campaign.opening import open_world
from ...table.odds import exact as odds
from ..options import dice_option, json_option, world_argument
from ..output import columns, if_slow, percent, report, signed

BAR = 30
VIRTUE = click.Choice(VIRTUES, case_sensitive=False)

using_option = click.option(
    "--using", required=True, metavar="PAIR", help="An Attribute and Ability: charisma+presence."
)
item_option = click.option(
    "--item", "items", multiple=True, metavar="NAME", help="Invoke an item, or influence."
)


@click.group()
def command() -> None:
    """Exact chances, with no dice rolled."""


@command.command()
@world_argument
@click.argument("actor")
@click.argument("target")
@using_option
@click.option("--time", default="day", show_default=True, help="Time taken: 10m, 1h, day.")
@click.option("--demand", multiple=True, metavar="ACT", help="Face this act's armor: 'harm Pell'.")
@click.option("--armor", type=click.IntRange(0, 100), default=0, help="More armor, set by hand.")
@item_option
@click.option("--their-influence", is_flag=True, help="The target bargains from its position.")
@dice_option
@json_option
def sway(
    world_path: Path,
    actor: str,
    target: str,
    using: str,
    time: str,
    demand: tuple[str, ...],
    armor: int,
    items: tuple[str, ...],
    their_influence: bool,
    dice: int,
    as_json: bool,
) -> None:
    """Points of Sway from one attempt."""
    world = open_world(world_path)
    actor, target = world.find(actor), world.find(target)
    attempt = Attempt(
        Pair.parse(using),
        parse_minutes(time),
        demand=tuple(Deed(parse_act(world, act)) for act in demand),
        items=items,
        dice=dice,
        armor=armor,
        against_influence=their_influence,
    )
    found = odds.sway_odds(world, actor, target, attempt)
    lines = [
        f"{actor} rolls {found.pool} against {target}'s {found.resistance}, "
        f"at difficulty {found.difficulty}.",
        *signed(found.parts),
        *_spread("Sway", found.sway),
        f"Botch: {percent(found.botch)}",
    ]
    report(as_json, attrs.asdict(found), [*lines, *found.notes])


@command.command()
@world_argument
@click.argument("aggressor")
@click.argument("defender")
@using_option
@click.option("--against", required=True, metavar="PAIR", help="The defender's pair.")
@click.option(
    "--plans",
    default="best,best",
    show_default=True,
    help="A plan for each side, such as attack+defend,reject; or best.",
)
@click.option("--turns", type=click.IntRange(1, 100), help="The turn limit.  [default: 10]")
@item_option
@click.option("--their-item", "their_items", multiple=True, metavar="NAME", help="The defender's.")
@dice_option
@json_option
def duel(
    world_path: Path,
    aggressor: str,
    defender: str,
    using: str,
    against: str,
    plans: str,
    turns: int | None,
    items: tuple[str, ...],
    their_items: tuple[str, ...],
    dice: int,
    as_json: bool,
) -> None:
    """The aggressor's chance to win a duel."""
    if plans.count(",") != 1:
        raise SuasionError(f"--plans is {quoted(plans)}. Give two, as in attack+defend,best.")
    ours, _, theirs = plans.partition(",")
    world = open_world(world_path)
    aggressor, defender = world.find(aggressor), world.find(defender)
    pairs = Pair.parse(using), Pair.parse(against)
    found = odds.duel_odds(
        world, aggressor, defender, *pairs, (ours, theirs), turns, items, their_items, dice, if_slow
    )
    line = f"{aggressor} beats {defender} within {found.turns} turns: {percent(found.win)}"
    report(as_json, attrs.asdict(found), [line, *found.notes])


@command.command(epilog=f"GOAL is {FORMS}.")
@world_argument
@click.argument("actor")
@click.argument("target")
@using_option
@click.option("--goal", required=True, metavar="GOAL", help="Such as 'task 1 help Pell'.")
@click.option("--frame", multiple=True, metavar="TRAIT", help="A name, motivation or paradigm.")
@click.option("--subtle", is_flag=True, help="Unnoticed if it lands; the target adds Wits.")
@click.option("--relevant", multiple=True, type=VIRTUE, help="Count this Virtue as relevant.")
@click.option("--strike", multiple=True, type=VIRTUE, help="Count this Virtue as not relevant.")
@dice_option
@json_option
def debate(
    world_path: Path,
    actor: str,
    target: str,
    using: str,
    goal: str,
    frame: tuple[str, ...],
    subtle: bool,
    relevant: tuple[Virtue, ...],
    strike: tuple[Virtue, ...],
    dice: int,
    as_json: bool,
) -> None:
    """Obligations from one attack."""
    world = open_world(world_path)
    actor, target = world.find(actor), world.find(target)
    argument = Argument(parse_frame(world, frame), subtle, relevant, strike)
    aim = parse_goal(world, target, goal)
    found = odds.debate_odds(world, actor, target, Pair.parse(using), aim, argument, dice)
    lines = [
        f"{actor} rolls {found.pool} against {target}'s {found.defense}, at tier {found.tier}.",
        *signed(found.parts),
        *_spread("Obligations", found.obligations),
    ]
    report(as_json, attrs.asdict(found), [*lines, *found.notes])


@command.command()
@world_argument
@click.argument("viewer")
@click.argument("subject")
@json_option
def reaction(world_path: Path, viewer: str, subject: str, as_json: bool) -> None:
    """How a viewer takes a character or persona on first meeting."""
    world = open_world(world_path)
    viewer, subject = world.find(viewer), world.find(subject, personas=True)
    found = odds.reaction_odds(world, viewer, subject)
    rows = [(name, percent(chance), _bar(chance)) for name, chance in found.results.items()]
    lines = [
        f"{viewer} meets {subject}: 1d20 {found.modifier:+}",
        *signed(found.parts),
        *columns(rows, "<>"),
    ]
    report(as_json, attrs.asdict(found), [*lines, *found.notes])


def _bar(chance: float) -> str:
    return "#" * round(chance * BAR)


def _spread(what: str, chances: Sequence[float]) -> list[str]:
    def rows() -> Iterator[tuple[object, ...]]:
        yield what, "exactly", "at least", ""
        for count, chance in enumerate(chances):
            if (tail := sum(chances[count:])) >= 0.0005:
                yield count, percent(chance), percent(tail), _bar(chance)

    return columns(list(rows()), ">>>")
