"""Carrying out the GM's calls. An operation's first argument says what it is to be given."""

import asyncio
import shlex
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import cache
from inspect import signature
from typing import Annotated, Any

from attrs import frozen

from ...npcs.graph.cast import Cast
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...table import operations as ops
from ...table.engine.table import Table
from ...table.operations import Campaign, Session
from ...table.operations.signatures import Help, Seed, slots
from . import gm
from .calls import Call, Stale
from .replies import Reply, staged
from .service import Service

LONG = ("council_odds", "forecast", "run")
CHANGING = ("answer", "discard_draft", "drop_scene", "redo", "run", "step_back", "undo")
"""Beside those that take a table or an action."""
EFFORTLESS = ("read_crowd", "speak")
"""As in `suasion crowd`, so that a speech goes as its odds said."""
LEADS = ("actor", "speaker", "reader", "viewer", "name", "decider", "target", "subject")


@frozen(kw_only=True)
class Shared:
    """Arguments that are the same for every operation of a kind."""

    witnesses: Annotated[Sequence[str], Help("Present too; or party, everyone.")] = ()
    seed: Seed = None
    override: Annotated[bool, Help("NPCs' choices wait for an answer too.")] = False
    own_dice: Annotated[bool, Help("Players' dice wait for an answer.")] = False
    viewers: Annotated[Sequence[str], Help("Only as these characters know it.")] = ()


@cache
def _call(function: Callable[..., Any]) -> Call:
    plain, name = Call(function), function.__name__
    shared = {each.parameter.name: each for each in slots(Shared, 0)}
    beside = {Table: ["witnesses", "seed"], Cast: ["viewers"]}.get(plain.takes[0], [])
    beside += ["override", "own_dice"] * plain.is_scene
    return Call(
        function,
        tuple(shared[each] for each in beside),
        is_long=name in LONG,
        changes=Table in plain.takes or ops.Action in plain.takes or name in CHANGING,
        like=ops.plan_speech if function in (gm.speak, gm.speech_odds) else None,
    )


class GMService(Service):
    def __init__(self, session: Session, asks_details: bool = True) -> None:
        super().__init__("the GM", map(_call, gm.operations()))
        self.session, self.campaign = session, session.campaign
        self._asks_details = asks_details

    @property
    def party(self) -> list[str]:
        return self.session.party

    async def carry_out(self, call: Call, given: dict[str, Any]) -> Any:
        session, title, takes = self.session, _title(call, given), call.takes[0]
        session.poll()
        names = (each.parameter.name for each in call.beside)
        shared = Shared(**{name: given.pop(name) for name in names if name in given})
        if takes is Session:
            return call.function(session, **given)
        if call.changes and session.stage and (step := session.step):
            raise Stale(
                f"a scene is under way ({session.stage.title}), and waits for "
                f"{step.who or 'the GM'}. Call pending and answer it, or call drop_scene."
            )
        if takes is Table or ops.Action in call.takes:
            return self._act(call, title, given, shared)
        with session.changing() if call.changes else nullcontext():
            if call.is_long:
                return await self._apart(call, given)
            if takes is Campaign:
                return call.function(session.campaign, **given)
            return call.function(ops.known_to(session.world, shared.viewers), **given)

    def _act(self, call: Call, title: str, given: dict[str, Any], shared: Shared) -> Reply:
        session = self.session
        onlookers = ops.find_people(session.world, shared.witnesses)

        def at(table: Table) -> Any:
            table.onlookers = onlookers or table.onlookers
            return call.function(table, **given)

        if call.is_scene:
            asking = ops.Asking(
                npcs=shared.override,
                players_dice=shared.own_dice,
                details=self._asks_details,
                effort=shared.override or call.name not in EFFORTLESS,
            )
            session.start(title, _leads(session.world, given), at, asking=asking, seed=shared.seed)
            return staged(session)
        with (
            session.changing() as campaign,
            campaign.begin(title, shared.seed, lock=True, policies=session.policies) as action,
        ):
            is_plain = call.takes[0] is Table
            result = at(action.table) if is_plain else call.function(campaign, action, **given)
        return Reply(result, tuple(action.table.events), None, action.number)

    async def _apart(self, call: Call, given: dict[str, Any]) -> Any:
        session = self.session
        if "policies" in signature(call.function).parameters:
            given["policies"] = session.policies

        def work() -> Any:
            with Campaign.open(session.campaign.path) as own:
                return call.function(own if call.takes[0] is Campaign else own.world, **given)

        try:
            return await asyncio.to_thread(work)
        finally:
            session.poll()


def _title(call: Call, given: dict[str, Any]) -> str:
    """Much as a command would be typed."""
    words = [call.name]
    for name, value in given.items():
        is_option = (slot := call.inputs[name].parameter).kind is slot.KEYWORD_ONLY
        words += [f"--{name.replace('_', '-')}"] * is_option
        words += map(str, value if isinstance(value, list) else [value] * (value is not True))
    return shlex.join(words)


def _leads(world: World, given: dict[str, Any]) -> tuple[str, ...]:
    found = []
    for name in (given[key] for key in LEADS if key in given):
        with suppress(SuasionError):
            found.append(world.find(name))
    return tuple(found)
