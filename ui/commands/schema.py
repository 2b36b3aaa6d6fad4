import json
from pathlib import Path

import click

from ..options import force_option, json_option, output_option
from ..output import report


@click.command()
@click.argument("kind", type=click.Choice(["world", "personality"]), default="world")
@output_option
@force_option
@json_option
def command(kind: str, output: Path | None, force: bool, as_json: bool) -> None:
    """A JSON Schema, which gives editors completion for world files or personalities."""
    from ...npcs.files.jsonschema import json_schema, world_schema
    from ...npcs.files.saving import save_file
    from ...npcs.sheets.personality import Temperament

    schema = (
        world_schema() if kind == "world" else json_schema(Temperament, "A Suasion personality")
    )
    if output:
        save_file(output, f"{json.dumps(schema, indent=2)}\n".encode(), force)
        report(as_json, {"output": str(output)}, [f"Wrote {output}."])
    else:
        click.echo(json.dumps(schema, indent=None if as_json else 2))
