"""Scenes that a character begins for itself, with no GM. Its words are read by what it knows."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from attrs import frozen

from ...npcs.files.claim_parsing import parse_claim
from ...npcs.sheets.deed import Deed
from ...rules.acts import VERBS
from ...rules.errors import SuasionError
from ..engine.steps import Scene
from ..engine.table import Table
from . import claims, scenes
from .leverage import Assertion, Offers, Promise, Threat, leverage_typed
from .names import deed_asked
from .own_words import act_in, begins_like
from .sight import Sight
from .signatures import Help

Someone = Annotated[str, Help("Someone you have heard of.")]


@frozen
class OwnMove:
    """A scene that is ready to start. Why it might still be refused is the GM's to know."""

    target: str
    scene: Callable[[Table], Scene[Any]]


def ask(
    sight: Sight,
    target: Someone,
    act: Annotated[str, Help("What they are to do: 'lend me the key', 'help Wren'.")],
    *,
    offer: Offers = (),
    promise: Promise = "",
    threaten: Threat = "",
    claim: Assertion = "",
) -> OwnMove:
    """Ask someone for something. If they refuse, you may charm, argue, press or leave it."""
    me, known, world = sight.name, sight.known, sight.world
    other = _reached(sight, target)
    cued = None if begins_like(act, VERBS) else act_in(world, act, other, me)
    if cued and known.has_heard_of(cued.node):
        deed = deed_asked(known, me, other, Deed(cued), act)
    else:
        deed = deed_asked(known, me, other, act)
    # A want of its own has effects that it is not shown.
    wants = zip(known.sheet(me).wants, world.sheet(me).wants, strict=False)
    deed = next((true for shown, true in wants if shown == deed), deed)
    terms = leverage_typed(known, me, other, deed, offer, promise, threaten, claim)
    asking = partial(scenes.ask, actor=me, target=other, act=deed, offer=offer)
    given = {"promise": terms.promise, "threaten": terms.threat, "claim": terms.claim}
    return OwnMove(other, partial(asking, **{key: each or "" for key, each in given.items()}))


def claim(
    sight: Sight,
    target: Someone,
    claim: Annotated[str, Help("What you say is so: 'Pell is in the Eels'.")],
) -> OwnMove:
    """Tell someone that a thing is so, truly or not. They may check it, and remember a lie."""
    other = _reached(sight, target)
    said = parse_claim(sight.known, claim, sight.name, other)
    return OwnMove(other, partial(claims.claim, actor=sight.name, target=other, claim=said))


def read(sight: Sight, target: Someone) -> OwnMove:
    """Study someone, to learn what they care about, want or hide."""
    other = _reached(sight, target)
    return OwnMove(other, partial(scenes.read, actor=sight.name, target=other))


def _reached(sight: Sight, typed: str) -> str:
    name, world = sight.find(typed), sight.world
    if name == sight.name:
        raise SuasionError("that is you. Name someone else.")
    if world.is_player(name):
        raise SuasionError(f"{name} is a player's character. Talk to their player.")
    is_here = not world.is_character(name) or world.is_free(name)
    if not (is_here and world.is_free(sight.name)):
        raise SuasionError(f"{name} cannot be reached now.")
    return name
