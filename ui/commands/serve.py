from contextlib import suppress
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import click

from ...rules.errors import SuasionError, missing_extra
from ...rules.words import Between
from ...table import operations as ops
from ...table.engine.policies import policies_for
from ...table.operations.signatures import Help, Seed
from ..options import TypedPolicies, policies_typed
from ..output import columns, say
from ..parameters import typed


@click.command()
@typed
@click.option(
    "--host",
    default="127.0.0.1",
    is_flag=False,
    flag_value="0.0.0.0",
    metavar="[ADDRESS]",
    help="Open it to the table's network, or to one of this machine's addresses.",
)
def command(
    world_path: Annotated[Path, Help(form="[WORLD]")] = Path("town"),
    *,
    port: Annotated[int, Between(0, 65535)] = 8420,
    policy: TypedPolicies = (),
    seed: Seed = None,
    host: str,
) -> None:
    """A GM screen, a view for each player, and solo play, in the browser."""
    if not find_spec("nicegui"):
        raise SuasionError(missing_extra("serve", "web"))
    from ..web.addresses import listen, own_names
    from ..web.gate import Guest, Keys

    # A slip is found before a campaign is made for it.
    policies = policies_for(ops.open_world(world_path), policies_typed(policy)) if policy else {}
    with listen(host, port) as listener, _campaign_for(world_path, seed) as campaign:
        hosts = own_names(host, listener.getsockname()[1])
        keys, world = Keys(f"http://{hosts[0]}"), campaign.world
        players = [(name, Guest("player", name)) for name in world.names() if world.sheet(name).pc]
        guests = [("GM", Guest("gm")), *players, ("Solo play", Guest("solo"))]
        is_new, as_found = campaign.path != world_path, campaign.revision
        if is_new:
            say(f"{world_path.name} is a world file, and is left as it is.")
        say(f"Play is saved in {campaign.path}", "")
        say(*columns([(name, keys.link(guest)) for name, guest in guests]))
        say("", "Each link is a key: give it to one person only. Ctrl-C stops.")
        from ..web.server import serve

        with suppress(KeyboardInterrupt):
            serve(campaign, listener, keys, hosts, policies)
        is_played = campaign.revision != as_found or campaign.note_names("unfinished")
    if is_new and not is_played:
        campaign.path.unlink()
    elif is_new:
        say(f'To go on from here: suasion serve "{campaign.path}"')


def _campaign_for(path: Path, seed: int | None) -> ops.Campaign:
    """A world file starts a new one among the user's data, so that no evening's play is lost."""
    from platformdirs import user_data_path

    if ops.is_campaign(path):
        if seed is not None:
            raise SuasionError(f"{path} has a seed of its own. Leave --seed out.")
        return ops.Campaign.open(path)
    folder = user_data_path("suasion", appauthor=False) / "campaigns"
    with suppress(OSError):  # Making the campaign says what is wrong with the place.
        folder.mkdir(parents=True, exist_ok=True)
    name = f"{path.stem}-{datetime.now():%Y-%m-%d-%H%M%S}.campaign"
    return ops.new_campaign(path, folder / name, seed)
