"""The `suasion` command. Each subcommand is a module of `ui.commands`, loaded when it is called."""

import atexit
import gc
import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from .rules.errors import SuasionError, printable, unknown
from .ui import commands

BAD_INPUT = 2
SECTIONS = {
    "Play": "play serve",
    "Worlds": "check show odds import export generate schema",
    "Campaigns": "new end resume undo redo log recap sync",
    "Rulings": "deed expose award add set",
    "Crowds and factions": "crowd meet run city",
    "The arena": "tournament tune conform personality",
}
"""How help groups the commands. The rest are scenes."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        # `import` is a Python keyword, so its module is `import_`.
        return sorted(module.name.rstrip("_") for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.list_commands(ctx):
            raise unknown("command", cmd_name, self.list_commands(ctx))
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"{commands.__name__}.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = {title: names.split() for title, names in SECTIONS.items()}
        grouped = {name for names in sections.values() for name in names}
        sections["Scenes"] = [name for name in self.list_commands(ctx) if name not in grouped]
        for title, names in sections.items():
            with formatter.section(title):
                helps = (self.get_command(ctx, name).get_short_help_str(200) for name in names)
                formatter.write_dl(list(zip(names, helps, strict=True)))

    def invoke(self, ctx: click.Context) -> Any:
        # Libraries and worlds are many objects that all stay; searching them for garbage, as they
        # load and again on the way out, is a sixth of a short command.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except SuasionError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="suasion", prog_name="suasion")
def main() -> None:
    """Rule-based NPCs for the social side of tabletop games. Start with `suasion play`."""
    # Our arrays are small or worked on by whole processes; idle BLAS threads only slow start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
