import asyncio
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import click

from ...rules.errors import SuasionError, missing_extra
from ...table import operations as ops
from ...table.operations.signatures import Help
from ..options import TypedPolicies, policies_typed
from ..parameters import typed
from ..reports import open_campaign


@click.command()
@typed
def command(
    path: Annotated[Path, Help(form="CAMPAIGN")],
    *,
    player: Annotated[str, Help("Only this character's knowledge and choices.", "NAME")] = "",
    policy: TypedPolicies = (),
) -> None:
    """Offer a campaign to a language model, as MCP tools on standard input and output."""
    if not find_spec("mcp"):
        raise SuasionError(missing_extra("mcp", "mcp"))
    from ..api.assistant import serve
    from ..api.character import CharacterService
    from ..api.gm_service import GMService
    from ..api.solo import SoloService

    policies = policies_typed(policy)
    if ops.is_saved_game(path):
        if player:
            raise SuasionError(f"{path} is a solo game, which has its player. Leave --as out.")
        (solo := ops.Solo()).take_up(ops.start_game(path, policies=policies))
        return asyncio.run(serve(SoloService(solo), "solo"))
    with open_campaign(path) as campaign:
        session, name = ops.Session(campaign, policies), player and campaign.world.find(player)
        session.take_up()
        if name:
            return asyncio.run(serve(CharacterService(session, name, may_begin=True), "character"))
        return asyncio.run(serve(GMService(session, asks_details=False), "gm"))
