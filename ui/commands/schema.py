import json
from pathlib import Path

import click

from ..options import force_option, json_option, output_option
from ..output import report


@click.command()
@click.argument("kind", type=click.Choice(["world", "personality"]), default="world")
@click.option("--deeds", is_flag=True, help="List the stock deeds instead.")
@click.option(
    "--game",
    type=click.Choice(["duel", "debate", "sway", "parley", "approach"]),
    help="List this game's moves, and the features that a policy sees, instead.",
)
@output_option
@force_option
@json_option
def command(
    kind: str, deeds: bool, game: str | None, output: Path | None, force: bool, as_json: bool
) -> None:
    """A JSON Schema, which gives editors completion for world files or personalities."""
    from ...npcs.files.jsonschema import json_schema, world_schema
    from ...npcs.files.saving import save_file
    from ...npcs.sheets.personality import Temperament

    if deeds and game:
        raise click.UsageError("--deeds and --game each choose what is listed. Drop one.")
    if deeds or game:
        data, lines = _game(game) if game else _deeds()
        text = json.dumps(data) if as_json else "\n".join(lines)
    else:
        is_world = kind == "world"
        schema = world_schema() if is_world else json_schema(Temperament, "A Suasion personality")
        text = json.dumps(schema, indent=None if as_json and not output else 2)
    if output:
        save_file(output, f"{text}\n".encode(), force)
        report(as_json, {"output": str(output)}, [f"Wrote {output}."])
    else:
        click.echo(text)


def _game(name: str) -> tuple[object, list[str]]:
    from ...rules.views import GAMES

    game = GAMES[name]
    features = {key: dict(each.metadata) for key, each in game.features.items()}
    lines = ["Moves at each decision, in the order that breaks ties:"]
    for moves in game.decisions:
        named = [move for move in moves if "+" not in move]
        if plans := moves[len(named) :]:
            named.append(f"and {len(plans)} plans such as {plans[0]}")
        lines.append(f"  {', '.join(named)}")
    lines.append("Features, in the order of an observation. Those marked * are open to others:")
    for key, feature in features.items():
        lines.append(f"  {key + '*' * feature['open']:22}{feature['means']}")
    return {"game": name, "decisions": game.decisions, "features": features}, lines


def _deeds() -> tuple[object, list[str]]:
    from ...npcs.files.library import library
    from ...npcs.files.schema import written
    from ...npcs.sheets.worldfile import WorldFile
    from ...table.operations.meanings import effect_words

    stock, lines = library(WorldFile()), []
    for name, deed in stock.items():
        lines.append(f"{name}: {deed} ({deed.act.verb}, gravity {deed.gravity})")
        parts = {"when": deed.when, "unless": deed.unless, "then": [*effect_words(deed)]}
        for label, each in (*parts.items(), ("cues", deed.cues)):
            lines += [f"  {label:7}{'; '.join(map(str, each))}"] * bool(each)
    return {"deeds": written(stock)}, lines
