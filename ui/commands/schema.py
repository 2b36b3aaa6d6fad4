import json
from pathlib import Path
from typing import Any

import attrs
import click

from ..options import force_option, json_option, output_option
from ..output import report


@click.command()
@click.argument("kind", type=click.Choice(["world", "personality"]), default="world")
@click.option(
    "--keys",
    metavar="[PART]",
    is_flag=False,
    flag_value="",
    help="List the keys instead: the top level's, or those of characters, effects, house...",
)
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
    kind: str,
    keys: str | None,
    deeds: bool,
    game: str | None,
    output: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """What a world file or a personality may hold: as a JSON Schema for editors, or as a list."""
    from ...npcs.files.jsonschema import json_schema, world_schema
    from ...npcs.files.saving import save_file
    from ...npcs.sheets.personality import Temperament

    if deeds + bool(game) + (keys is not None) > 1:
        raise click.UsageError("--keys, --deeds and --game each choose what is listed. Give one.")
    is_world = kind == "world"
    lines: list[str] | None = None
    if deeds or game:
        data, lines = _game(game) if game else _deeds()
    else:
        data = schema = (
            world_schema() if is_world else json_schema(Temperament, "A Suasion personality")
        )
        if keys is not None:
            data, lines = _keys(schema, keys)
    if lines and not as_json:
        text = "\n".join(lines)
    else:
        text = json.dumps(data, indent=None if as_json and not output else 2)
    if output:
        save_file(output, f"{text}\n".encode(), force)
        report(as_json, {"output": str(output)}, [f"Wrote {output}."])
    else:
        click.echo(text)


def _keys(schema: dict[str, Any], part: str) -> tuple[object, list[str]]:
    from ...npcs.files.keys import keys_under

    keys, form = keys_under(schema, part), click.HelpFormatter()
    rows = []
    for key in keys:
        default = "" if key.default is None else f"; default {json.dumps(key.default)}"
        rows.append((key.name, f"{key.means} ({key.takes}{default})".removesuffix("()").strip()))
    form.write_dl(rows)
    return {"keys": [attrs.asdict(key) for key in keys]}, form.getvalue().splitlines()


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
