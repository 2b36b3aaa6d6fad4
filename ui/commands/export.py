from pathlib import Path
from typing import Any

import click
import yaml

from ...rules.errors import SuasionError
from ...table import operations as ops
from ..options import json_option, viewers_option, world_argument
from ..output import report, say
from ..parameters import taking


@click.command(epilog="Without OUTPUT, it goes to standard output.")
@world_argument
@click.argument("output", required=False, type=click.Path(path_type=Path))
@viewers_option
@taking(ops.export, "output", "viewers")
@json_option
def command(world_path: Path, output: Path | None, as_json: bool, **how: Any) -> None:
    made = ops.export(world_path, output, **how)
    if made.lacks_letters:
        say("Some letters are in no font here. Install Noto Sans CJK, or use .svg.", err=True)
    if output:
        report(as_json, {"output": str(output), "format": made.format}, [f"Wrote {output}."])
    elif not as_json:
        click.echo(made.data.decode("utf-8-sig"), nl=False)
    elif made.format == "yaml":
        report(True, yaml.load(made.data, yaml.CSafeLoader), [])
    else:
        raise SuasionError(f"{made.format} needs somewhere to go. Give an OUTPUT after the world.")
