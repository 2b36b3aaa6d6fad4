"""The `suasion` command. Each subcommand is in `ui.commands`, and is loaded when it is called."""

import atexit
import gc
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from .guard import guarding
from .rules.errors import SuasionError, printable, unknown

BAD_INPUT = 2
FIRST = {
    "play": "Play alone: a scenario, or a campaign.",
    "serve": "Run a campaign from the browser.",
    "new town my.campaign": "Or start one here, in the bundled town.",
    "ask my.campaign mara pell": "One person wants something of another.",
    "run my.campaign": "See what the town does in a week.",
    "tournament coward zealot": "Find out which policy is better.",
}
"""What a newcomer needs. Each can be typed as it stands."""
SECTIONS = {
    "Play": "play serve mcp",
    "Worlds": "check show odds import export generate schema",
    "Campaigns": "new end resume undo redo log recap sync",
    "Rulings": "deed expose reserve award add set rename retire",
    "Crowds and factions": "crowd meet run hooks forecast city",
    "The arena": "tournament exploit tune conform personality",
    "Scenes": "ask attack cash change claim council debate demand duel prepare react read say sway "
    "task tempt train verify warn",
}
"""Every command, as help groups them."""
SECTION_OF = {name: title for title, names in SECTIONS.items() for name in names.split()}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(SECTION_OF)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in SECTION_OF:
            raise unknown("command", cmd_name, self.list_commands(ctx))
        # Python has its own use for these two names.
        name = f"{cmd_name}_" if cmd_name in ("import", "set") else cmd_name
        has_own = find_spec(f".ui.commands.{name}", __package__)
        home, called = (name, "command") if has_own else (SECTION_OF[cmd_name].lower(), name)
        command: click.Command = getattr(import_module(f".ui.commands.{home}", __package__), called)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("To begin"):
            formatter.write_dl(list(FIRST.items()))
        with formatter.section("All commands, each with its own --help"):
            formatter.write_dl(list(SECTIONS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        # Libraries and worlds are many objects that all stay; searching them for garbage, as they
        # load and again on the way out, is a sixth of a short command.
        gc.set_threshold(50_000, 100)
        atexit.register(gc.freeze)
        try:
            with guarding():
                return super().invoke(ctx)
        except SuasionError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="suasion", prog_name="suasion")
def main() -> None:
    """Rule-based NPCs for the social side of tabletop games."""
    # Our arrays are small or worked on by whole processes; idle BLAS threads only slow start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
