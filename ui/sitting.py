"""What the GM's commands share: one action at the table, asked about, saved, and then told."""

import shlex
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import ExitStack
from inspect import signature
from pathlib import Path
from typing import Annotated, Any, get_origin

import click
from attrs import Factory, define, fields_dict, frozen
from click.core import ParameterSource

from ..npcs.world import World
from ..table import operations as ops
from ..table.engine.steps import Outcome, Scene, T
from ..table.engine.table import Table
from ..table.operations.signatures import Help, Seed
from .gm_seat import GMSeat
from .options import FILE, TypedPolicies, json_option, policies_typed, split_pair
from .output import fields_of, report, say
from .parameters import taking, wrapped
from .reports import open_campaign
from .terminal.screen import Screen

Body = Callable[..., object]
"""A command's own work. It is given a `TableCommand`, and returns what to add to the JSON."""


@frozen(kw_only=True)
class Seating:
    """The options that the commands share. All but the first are for those that may ask or roll."""

    witnesses: Annotated[Sequence[str], Help("Present too; or party, everyone.", "NAME")] = ()
    choose: Annotated[Sequence[str], Help("Take it when offered.", "NAME=CHOICE")] = ()
    roll: Annotated[Sequence[str], Help("Next roll: 3, botch or d20:15.", "NAME=N")] = ()
    override: Annotated[bool, Help("Ask for NPCs' choices too.")] = False
    own_dice: Annotated[bool, Help("Ask for every roll.")] = False
    policy: TypedPolicies = ()
    seed: Seed = None


@define
class TableCommand:
    table: Table
    seat: GMSeat
    seating: Seating
    campaign: "ops.Campaign | None"
    action: "ops.Action | None"
    lines: list[str] = Factory(list)
    """Said last, once the action is saved."""

    @property
    def world(self) -> World:
        return self.table.world

    def play(self, scene: Scene[T]) -> T:
        return self.table.play(scene, self.seat)


def table_command(operation: Callable[..., Any], key: str = "", **how: Any) -> click.Command:
    """A command that is just one operation. A result that has no fields goes under `key`."""
    is_scene = get_origin(signature(operation).return_annotation) is Generator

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
    *,
    campaign_only: bool = False,
    rolls: bool = True,
    witnessed: bool = True,
    signed: bool = False,
    epilog: str = "",
) -> Callable[[Body], click.Command]:
    """Make a body into a command whose first argument is a campaign, or else a world file."""
    witnesses, *for_rolls = shared = list(fields_dict(Seating))
    left_out = (*(() if witnessed else [witnesses]), *(() if rolls else for_rolls))

    def decorate(body: Body) -> click.Command:
        @click.argument("path", metavar="CAMPAIGN" if campaign_only else "WORLD", type=FILE)
        @taking(Seating, *left_out, start=0)
        @json_option
        def command(path: Path, as_json: bool, **given: Any) -> None:
            seating = Seating(**{name: given.pop(name) for name in shared if name in given})
            with ExitStack() as stack:
                sitting = _sit(stack, path, campaign_only, as_json, seating)
                data = fields_of(body(sitting, **given) or {})
            _tell(sitting, path, as_json, data)

        # Click would take an argument such as -1 for an option.
        settings = {"ignore_unknown_options": signed}
        return wrapped(body, command, epilog=epilog, context_settings=settings)

    return decorate


def _sit(
    stack: ExitStack, path: Path, campaign_only: bool, as_json: bool, seating: Seating
) -> TableCommand:
    seed, policies, action, campaign = seating.seed, policies_typed(seating.policy), None, None
    if campaign_only or ops.is_campaign(path):
        campaign = stack.enter_context(open_campaign(path))
        action = stack.enter_context(campaign.begin(_title(), seed, lock=True, policies=policies))
        table = action.table
    else:
        table = Table(ops.open_world(path), seed, policies=policies)
    table.onlookers = ops.find_people(table.world, seating.witnesses)
    keep = action.keep if action else None
    seat = GMSeat(table, Screen(err=as_json), seating.own_dice, seating.override, keep)
    for typed in seating.choose:
        seat.will_choose(*split_pair("--choose", typed))
    for typed in seating.roll:
        seat.will_roll(*split_pair("--roll", typed))
    return TableCommand(table, seat, seating, campaign, action)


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
