"""What the GM's commands share: one action at the table, asked about, saved, and then told."""

import shlex
from collections.abc import Callable, Generator, Mapping
from contextlib import ExitStack
from functools import update_wrapper
from inspect import signature
from pathlib import Path
from typing import Any, get_origin

import click
from attrs import Factory, define
from click.core import ParameterSource

from ..npcs.world import World
from ..table import operations as ops
from ..table.engine.steps import Outcome, Scene, T
from ..table.engine.table import Table
from .gm_seat import GMSeat
from .options import FILE, json_option, policies_typed, policy_option, seed_option, split_pair
from .output import fields_of, report, say
from .parameters import taking
from .reports import open_campaign
from .terminal.screen import Screen

Body = Callable[..., object]
"""A command's own work. It is given a `TableCommand`, and returns what to add to the JSON."""
TAKES_SIGNED_NUMBERS = {"ignore_unknown_options": True}
"""Click would take an argument such as -1 for an option."""

witness_option = click.option(
    "--witness", "witnesses", multiple=True, metavar="NAME", help="Present too; or party, everyone."
)
SCENE_OPTIONS = (
    click.option("--choose", multiple=True, metavar="NAME=CHOICE", help="Take it when offered."),
    click.option("--roll", multiple=True, metavar="NAME=N", help="Next roll: 3, botch or d20:15."),
    click.option("--override", is_flag=True, help="Ask for NPCs' choices too."),
    click.option("--own-dice", is_flag=True, help="Ask for every roll."),
    policy_option,
    seed_option,
)


@define
class TableCommand:
    table: Table
    seat: GMSeat
    campaign: "ops.Campaign | None"
    action: "ops.Action | None"
    lines: list[str] = Factory(list)
    """Said last, once the action is saved."""

    @property
    def world(self) -> World:
        return self.table.world

    def play(self, scene: Scene[T]) -> T:
        return self.table.play(scene, self.seat)


def table_command(
    operation: Callable[..., Any],
    key: str = "",
    *,
    epilog: str = "",
    signed: bool = False,
    **how: bool,
) -> click.Command:
    """A command that is just one operation. A result that has no fields goes under `key`."""
    is_scene = get_origin(signature(operation).return_annotation) is Generator

    @click.command(epilog=epilog, context_settings=TAKES_SIGNED_NUMBERS if signed else {})
    @at_the_table(rolls=is_scene, **how)
    @taking(operation)
    def command(sitting: TableCommand, **given: Any) -> object:
        result = operation(sitting.table, **given)
        result = sitting.play(result) if is_scene else result
        if isinstance(result, Outcome):
            sitting.lines.append(str(result))
        return {key: result} if key else result

    return command


def at_the_table(
    *, campaign_only: bool = False, rolls: bool = True, witnessed: bool = True
) -> Callable[[Body], Callable[..., None]]:
    """Make a body into a command whose first argument is a campaign, or else a world file."""

    def decorate(body: Body) -> Callable[..., None]:
        def command(path: Path, as_json: bool, **given: Any) -> None:
            with ExitStack() as stack:
                sitting = _sit(stack, path, campaign_only, as_json, given)
                data = fields_of(body(sitting, **given) or {})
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
    policies = policies_typed(given.pop("policy", ()))
    if campaign_only or ops.is_campaign(path):
        campaign = stack.enter_context(open_campaign(path))
        action = stack.enter_context(campaign.begin(_title(), seed, lock=True, policies=policies))
        table = action.table
    else:
        table = Table(ops.open_world(path), seed, policies=policies)
    table.onlookers = ops.find_people(table.world, given.pop("witnesses", ()))
    seat = GMSeat(
        table,
        Screen(err=as_json),
        own_dice=given.pop("own_dice", False),
        overrides=given.pop("override", False),
        before_waiting=action.keep if action else None,
    )
    for typed in given.pop("choose", ()):
        seat.will_choose(*split_pair("--choose", typed))
    for typed in given.pop("roll", ()):
        seat.will_roll(*split_pair("--roll", typed))
    return TableCommand(table, seat, campaign, action)


def _tell(sitting: TableCommand, path: Path, as_json: bool, data: Mapping[str, Any]) -> None:
    number = sitting.action and sitting.action.number
    if not as_json:
        sitting.seat.catch_up()
    lines = [*sitting.lines, *([f"Saved as action {number}."] if number else [])]
    if as_json or lines:
        report(as_json, {**data, "events": sitting.table.events, "action": number}, lines)
    for unused in sitting.seat.unused():
        say(f"{unused} never came up.", err=True)
    if not sitting.action:
        say(f"Not saved: {path} is a world file. `suasion new` starts a campaign.", err=True)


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
