from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import click

from ...rules.errors import SuasionError, missing_extra
from ...rules.words import Between
from ...table import operations as ops
from ...table.engine.policies import Policies, policies_for
from ...table.operations.signatures import Help, Seed
from ..options import TypedPolicies, policies_typed
from ..output import columns, say
from ..parameters import typed

if TYPE_CHECKING:
    from ..web.keys import Keys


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
    world_path: Annotated[Path | None, Help(form="[WORLD]")] = None,
    *,
    port: Annotated[int, Between(0, 65535)] = 8420,
    url: Annotated[str, Help("Its address behind a reverse proxy.", "URL")] = "",
    policy: TypedPolicies = (),
    seed: Seed = None,
    host: str,
) -> None:
    """Your campaigns in the browser: a GM screen, a view for each player, and solo play."""
    if not find_spec("nicegui"):
        raise SuasionError(missing_extra("serve", "web"))
    from ..web.addresses import Public, listen, own_names
    from ..web.served import Guest, Served

    # A slip is found before a campaign is made for it.
    public, policies = Public.at(url) if url else None, _policies(world_path, policy)
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        hosts = own_names(host, listener.getsockname()[1])
        path = world_path and stack.enter_context(_campaign_for(world_path, seed))
        served = Served(_keys(), str(public or f"http://{hosts[0]}"), seed)
        stack.callback(served.close)
        guests = [("Your campaigns", Guest("owner"))]
        if path:
            session = served.open(path, policies)
            served.solo = ops.Solo(session.world, policies)
            say(f"Play is saved in {path}", "")
            guests = [("GM", Guest("gm", session=session))]
            guests += [(name, Guest("player", name, session)) for name in session.party]
        guests.append(("Solo play", Guest("solo")))
        say(*columns([(name, served.link(guest)) for name, guest in guests]), "")
        if public:
            say(f"The proxy should pass requests on to {hosts[0]}.")
        say("Each link is a key, and lasts: give it to one person only. Ctrl-C stops.")
        from ..web.server import serve

        with suppress(KeyboardInterrupt):
            serve(served, listener, hosts, public)


def _policies(world_path: Path | None, policy: TypedPolicies) -> Policies:
    if not policy:
        return {}
    if not world_path:
        raise SuasionError("--policy is for the NPCs of one world. Name it, as in `serve town`.")
    return policies_for(ops.open_world(world_path), policies_typed(policy))


def _keys() -> "Keys":
    import sqlite3

    from ..web.keys import Keys

    file = ops.data_folder() / "links.sqlite"
    try:
        return Keys(file)
    except (OSError, sqlite3.Error) as error:
        why = getattr(error, "strerror", error)
        say(f"{file}: {why}. Until it is mended or removed, links last for one run.", err=True)
        return Keys()


@contextmanager
def _campaign_for(world: Path, seed: int | None) -> Iterator[Path]:
    """A world file starts a new one among the user's data, so that no evening's play is lost."""
    if ops.is_campaign(world):
        if seed is not None:
            raise SuasionError(f"{world} has a seed of its own. Leave --seed out.")
        yield world
        return
    earlier = ops.earlier_campaigns(world)
    path = ops.start_from_world(world, seed=seed)
    say(f"{world.name} is a world file, and is left as it is. This is a new campaign from it.")
    if earlier:
        say(f'Your earlier play is safe. To go on with it: suasion serve "{earlier[0]}"')
        say("`suasion serve` by itself lists all your campaigns.")
    yield path
    with ops.Campaign.open(path) as campaign:
        # Making a campaign is its first revision.
        is_begun = campaign.revision > 1 or campaign.note_names("unfinished")
        is_played = is_begun or ops.kept_draft(campaign)
    if is_played:
        say(f'To go on from here: suasion serve "{path}"')
    else:
        path.unlink()
