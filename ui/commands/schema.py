import json

import click

from ..options import json_option


@click.command()
@click.argument("kind", type=click.Choice(["world", "personality"]), default="world")
@json_option
def command(kind: str, as_json: bool) -> None:
    """A JSON Schema, which gives editors completion for world files or personalities."""
    from ...npcs.jsonschema import json_schema
    from ...npcs.present import PlayedWorld
    from ...npcs.temperament import Temperament

    schema = json_schema(PlayedWorld if kind == "world" else Temperament, f"A Suasion {kind}")
    click.echo(json.dumps(schema, indent=None if as_json else 2))
