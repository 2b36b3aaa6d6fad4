import json

import click

from ..options import json_option


@click.command()
@click.argument("kind", type=click.Choice(["world", "personality"]), default="world")
@json_option
def command(kind: str, as_json: bool) -> None:
    """A JSON Schema, which gives editors completion for world files or personalities."""
    from ...npcs.files.jsonschema import json_schema, world_schema
    from ...npcs.sheets.personality import Temperament

    schema = (
        world_schema() if kind == "world" else json_schema(Temperament, "A Suasion personality")
    )
    click.echo(json.dumps(schema, indent=None if as_json else 2))
