"""Which calls each link serves under `api/`: the same rights as its page."""

from functools import cache
from typing import Annotated, Any

from starlette.requests import Request
from starlette.responses import Response

from ...rules.errors import unknown
from ...table import operations as ops
from ...table.operations.signatures import Help, Seed
from ..api.calls import Call, changing, looking
from ..api.character import CharacterService
from ..api.gm_service import GMService
from ..api.http import Endpoint
from ..api.service import Service
from ..api.solo import SoloService
from .served import Guest, Served


async def respond(served: Served, request: Request) -> Response:
    endpoint = _endpoint(served, request.scope["guest"])
    return await endpoint.respond(request, request.path_params["name"])


@cache
def _endpoint(served: Served, guest: Guest) -> Endpoint:
    if guest.role == "solo":
        return Endpoint(SoloService(served.solo))
    if not guest.session:
        return Endpoint(LobbyService(served))
    if guest.role == "gm":
        return Endpoint(GMService(guest.session))
    return Endpoint(CharacterService(guest.session, guest.character))


class LobbyService(Service):
    def __init__(self, served: Served) -> None:
        super().__init__("your campaigns", (*looking(campaigns, links), *changing(start)))
        self.served = served

    async def carry_out(self, call: Call, given: dict[str, Any]) -> Any:
        return call.function(self.served, **given)


def campaigns(served: Served) -> list[ops.Listing]:
    """Your campaigns, the last to change first."""
    return ops.your_campaigns()


def links(served: Served, path: Annotated[str, Help("As `campaigns` has it.")]) -> dict[str, Any]:
    """Open a campaign, and give the GM's link and each player's."""
    if path not in (listed := [each.path for each in ops.your_campaigns()]):
        raise unknown("campaign", path, listed)
    return _links(served, path)


def start(served: Served, world: str = "town", *, seed: Seed = None) -> dict[str, Any]:
    """Start a campaign in a bundled world, or a `generated` or an `empty` one. Gives its links."""
    if world == "generated":
        return _links(served, str(ops.start_generated(seed=seed)))
    if world == "empty":
        return _links(served, str(ops.start_empty("A new campaign", seed=seed)))
    if world not in ops.bundled_worlds():
        raise unknown("world", world, [*ops.bundled_worlds(), "generated", "empty"])
    return _links(served, str(ops.start_from_world(world, seed=seed)))


def _links(served: Served, path: str) -> dict[str, Any]:
    session = served.open(path)
    players = {name: served.link(Guest("player", name, session)) for name in session.party}
    return {"path": path, "gm": served.link(Guest("gm", session=session)), "players": players}
