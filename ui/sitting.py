"""What the GM's commands share: one action at the table, asked about, saved, and then told."""

import shlex
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import update_wrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs
import click
from click.core import ParameterSource

from ..npcs.world import World
from ..rules.errors import SuasionError
from ..table.campaign.opening import is_campaign, open_world
from ..table.engine.steps import Outcome, Scene, T
from ..table.engine.table import Table
from ..table.gm.rulings import find_people
from .gm_seat import GMSeat
from .options import FILE, json_option, seed_option
from .output import report, say
from .saving import open_campaign, say_not_saved
from .terminal.screen import Screen

if TYPE_CHECKING:
    from ..table.campaign.action import Action
    from ..table.campaign.campaign import Campaign

Body = Callable[..., Mapping[str, Any] | None]
"""A command's own work. It is given a `Sitting`, and returns what to add to the JSON."""

witness_option = click.option(
    "--witness", "witnesses", multiple=True, metavar="NAME", help="Present too; or party, everyone."
)
SCENE_OPTIONS = (
    click.option("--choose", multiple=True, metavar="NAME=CHOICE", help="Take it when offered."),
    click.option("--roll", multiple=True, metavar="NAME=N", help="Next roll: 3, botch or d20:15."),
    click.option("--override", is_flag=True, help="Ask for NPCs' choices too."),
    click.option("--own-dice", is_flag=True, help="Ask for every roll."),
    seed_option,
)


class TableCommand:
    def __init__(self, table: Table, action: "Action | None", seat: GMSeat) -> None:
        self.table, self.action, self.seat = table, action, seat
        self.campaign: Campaign | None = None
        self.world: World = table.world
        self.lines: list[str] = []
        """Said last, once the action is saved."""

    def two(self, one: str, other: str) -> tuple[str, str]:
        return self.world.find(one), self.world.find(other)

    def play(self, scene: Scene[T]) -> T:
        return self.table.play(scene, self.seat)

    def conclude(self, outcome: Outcome, actor: str, target: str, aim: str) -> dict[str, Any]:
        """Sum a scene up in a last line, and as JSON."""
        gets = "gets" if outcome.won else "does not get"
        how = outcome.ending if outcome.by == "wait" else f"{outcome.by}: {outcome.ending}"
        self.lines.append(f"{actor} {gets} {target} to {aim} ({how}).")
        return attrs.asdict(outcome)


def at_the_table(
    *, campaign_only: bool = False, rolls: bool = True, witnessed: bool = True
) -> Callable[[Body], Callable[..., None]]:
    """Make a body into a command whose first argument is a campaign, or else a world file."""

    def decorate(body: Body) -> Callable[..., None]:
        def command(path: Path, as_json: bool, **given: Any) -> None:
            with ExitStack() as stack:
                sitting = _sit(stack, path, campaign_only, as_json, given)
                data = body(sitting, **given) or {}
            _tell(sitting, path, as_json, data)

        shared = [*[witness_option] * witnessed, *SCENE_OPTIONS * rolls, json_option]
        for option in reversed(shared):
            option(command)
        # Click lists parameters from the last to the first: the body's own go before the shared.
        params = [*vars(command)["__click_params__"], *vars(body).get("__click_params__", ())]
        vars(update_wrapper(command, body))["__click_params__"] = params
        metavar = "CAMPAIGN" if campaign_only else "WORLD"
        return click.argument("path", metavar=metavar, type=FILE)(command)

    return decorate


def _sit(
    stack: ExitStack, path: Path, campaign_only: bool, as_json: bool, given: dict[str, Any]
) -> TableCommand:
    """Takes the shared options out of those `given`."""
    seed, action, campaign = given.pop("seed", None), None, None
    if campaign_only or is_campaign(path):
        campaign = stack.enter_context(open_campaign(path))
        action = stack.enter_context(campaign.begin(_title(), seed, lock=True))
        table = action.table
    else:
        table = Table(open_world(path), seed)
    table.onlookers = find_people(table.world, given.pop("witnesses", ()))
    seat = GMSeat(
        table,
        Screen(err=as_json),
        own_dice=given.pop("own_dice", False),
        overrides=given.pop("override", False),
        before_waiting=action.let_others_write if action else None,
    )
    for typed in given.pop("choose", ()):
        seat.will_choose(*split_pair("--choose", typed))
    for typed in given.pop("roll", ()):
        seat.will_roll(*split_pair("--roll", typed))
    sitting = TableCommand(table, action, seat)
    sitting.campaign = campaign
    return sitting


def _tell(sitting: TableCommand, path: Path, as_json: bool, data: Mapping[str, Any]) -> None:
    number = sitting.action and sitting.action.number
    if not as_json:
        sitting.seat.catch_up()
    events = [attrs.asdict(event) for event in sitting.table.events]
    lines = [*sitting.lines, *([f"Saved as action {number}."] if number else [])]
    if as_json or lines:
        report(as_json, {**data, "events": events, "action": number}, lines)
    for unused in sitting.seat.unused():
        say(f"{unused} never came up.", err=True)
    if not sitting.action:
        say_not_saved(path)


def split_pair(option: str, typed: str) -> tuple[str, str]:
    left, equals, right = typed.partition("=")
    if not (equals and left.strip()):
        raise SuasionError(f"{option} takes two parts with = between them, and no spaces round it.")
    return left.strip(), right.strip()


def _title() -> str:
    """The command as it was typed, less the file and the options that change nothing."""
    context = click.get_current_context()
    words = [context.info_name or ""]
    for param in context.command.params:
        is_typed = context.get_parameter_source(param.name or "") == ParameterSource.COMMANDLINE
        if not is_typed or param.name in ("path", "as_json"):
            continue
        value = context.params[param.name or ""]
        for each in value if isinstance(value, tuple) else [value]:
            if isinstance(param, click.Option):
                words.append(param.secondary_opts[0] if each is False else param.opts[0])
            if not (isinstance(param, click.Option) and param.is_flag):
                words.append(f"{each:g}" if isinstance(each, float) else str(each))
    return shlex.join(words)
