"""What the GM declares to have happened, with no dice."""

from collections.abc import Sequence
from typing import Annotated, Literal

from ...agents.deeds import complete, meant
from ...npcs.graph.cast import find_name
from ...npcs.graph.goal_parsing import is_a_practice, parse_act
from ...npcs.graph.ties import Duty, Mask, Renown
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import EVERYONE
from ...rules.errors import SuasionError
from ...rules.words import Between
from ..campaign import gm_events as events
from ..consequences.effects import award_reputation
from ..engine.table import Table
from ..narration.tense import as_present
from ..scenes import claims, learning
from ..scenes.deeds import perform
from ..scenes.meeting import train_acting, train_reputation
from ..scenes.outcomes import let_slip
from ..scenes.word import make_good
from . import signatures as arg
from .names import audiences_of, find_people, find_secret, find_two
from .own_words import read_act
from .signatures import Help, operation

MOST_AWARDS = 1000
"""As many as a world file can hold."""


@operation
def award(
    table: Table,
    who: Annotated[str, Help(form="NAME")],
    points: Annotated[float, Between(-MOST_AWARDS, MOST_AWARDS)],
    audience: str = "public",
    why: Annotated[str, Help("What earned it.")] = "",
) -> float:
    """Give a character or persona reputation: 1, 0.5, or -2 to take it away."""
    world, who = table.world, table.world.find(who, personas=True)
    audience = find_name("audience", audience, audiences_of(world))
    before = world.get(Renown, who, who, audience) or Renown(who, who, audience)
    if not (points and abs(before.awards + points) <= MOST_AWARDS):
        raise SuasionError(f"give points other than 0, that leave the sum within {MOST_AWARDS:,}.")
    award_reputation(world, who, audience, points)
    table.record(events.Awarded(who, "", abs(points), points < 0, audience, why))
    return round(before.awards + points, 6)


@operation
def train(
    table: Table,
    name: str,
    aim: Literal["reputation", "disguise", "spread"],
    audiences: Sequence[str] = (),
) -> None:
    """Spend a level's training, as a character or a persona.

    It goes on reputation with some audiences, on an act that is harder to see through (disguise),
    or on one that is further from the truth (spread).
    """
    world, face = table.world, table.world.find(name, personas=True)
    who = next((mask.who for mask in world.into(Mask, face)), face)
    if aim == "reputation":
        known = audiences_of(world)
        train_reputation(table, who, [find_name("audience", a, known) for a in audiences], face)
    elif audiences:
        raise SuasionError(f"training in {aim} has no audience. Leave that out.")
    else:
        train_acting(table, who, aim == "disguise", face)


@operation
def expose(
    table: Table,
    teller: str,
    secret: str,
    *,
    to: Annotated[Sequence[str], Help("Tell only these; or party.", "NAME")] = (),
) -> None:
    """`teller` makes a secret public, or passes it on."""
    world = table.world
    teller, hearers, found = world.find(teller), find_people(world, to), find_secret(world, secret)
    if EVERYONE in found.used_by:
        raise SuasionError(f"the secret {found.name} is already out.")
    if teller != found.who and not world.knows(teller, found.known_by):
        raise SuasionError(f"{teller} does not know that secret. Have someone tell them first.")
    if hearers and EVERYONE not in hearers:
        learning.give_away(table, teller, found.who)
        heard = table.present(teller, *hearers)
        world.put(found.told(*heard))
        shared = events.SharedSecret(teller, hearers[0], hearers, found.phrase, outcome=found.name)
        table.record(shared, only=heard)
        let_slip(table, found, [n for n in heard if not world.knows(n, found.known_by)], teller)
    else:
        learning.expose(table, teller, found)


@operation
def deed(
    table: Table,
    name: str,
    act: str,
    *,
    text: arg.Text = "",
    involves: arg.Involves = (),
    asker: Annotated[str, Help("Compelled by this character.", "NAME")] = "",
) -> int:
    """Log a deed that was role-played, with its cost and what its witnesses make of it.

    Plain words will do, as in `arrested Pell`. It settles any promise or Task to do it.
    """
    world = table.world
    who, asker = world.find(name), asker and world.find(asker)
    typed, words = read_act(world, as_present(act), who, asker or who)
    done = Deed(
        typed, as_present(text) or words, tuple(parse_act(world, each) for each in involves)
    )
    whole = complete(world, done, who, asker)
    is_idle = typed.verb == "do" and not (involves or is_a_practice(world, typed.node))
    is_idle = is_idle and not meant(world, done, who, asker).has_effects
    # A death that it brings about ends every duty to do with the dead, this one among them.
    owed = [*world.out(Duty, who)]
    paid = perform(table, who, done, at_behest_of=asker)
    if is_idle:
        table.record(events.NotUnderstood(who, ""), only=())
    make_good(table, owed, whole, table.present(asker))
    return paid


def say(table: Table, actor: str, target: str, text: str, *, lie: bool = False) -> None:
    """`actor` tells `target` something in free words, which a reading could test."""
    claims.state(table, *find_two(table.world, actor, target), Claim.in_words(text), lie)


@operation
def reserve(
    table: Table, secret: str, *, release: Annotated[bool, Help("Let it come out again.")] = False
) -> None:
    """Keep a secret from coming out on unattended days."""
    found = find_secret(table.world, secret)
    table.world.put(found.but(reserved=not release))
    outcome = "released" if release else "reserved"
    table.record(events.Hooked("", "", found.phrase, outcome=outcome), only=())
