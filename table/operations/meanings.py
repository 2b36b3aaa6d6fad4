"""What a world's worded aims are taken to do, and what it has left unsaid."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from ...agents.cues import words_of
from ...agents.deeds import cast_as, complete, meant
from ...npcs.graph.aims import Aim, every_aim
from ...npcs.graph.ties import Membership
from ...npcs.sheets.effects import ASKER, Effects, filled
from ...npcs.world import World
from ...rules.words import first_few

MOST_NAMED = 6


@frozen
class Meaning:
    """A want or an agenda item that has words and no effects."""

    text: str
    like: str
    effects: list[str]
    is_known: bool
    """If not, its words fit no deed, and it is the plainest of its verb."""


def meanings(world: World) -> list[Meaning]:
    found = {}
    for aim in every_aim(world):
        if aim.goal.deed and (meaning := meaning_of(world, aim)):
            found[meaning.text, aim.goal.deed.act] = meaning
    return [*found.values()]


def meaning_of(world: World, aim: Aim) -> Meaning | None:
    """What an aim in its author's own words is taken to do, if it names no effects itself."""
    deed, doer = aim.goal.deed, aim.of or aim.who
    if not deed or not deed.text or deed.has_effects or deed.like:
        return None
    # What a crowd's bare cause costs, and whom, is settled when it is carried.
    if deed.act.verb == "do" and not world.is_character(doer):
        return None
    taken = complete(world, deed, doer, aim.who)
    roles = cast_as(deed.act, aim.of or "whoever does it", aim.who)
    effects = [*effect_words(filled(taken, roles), roles)]
    return Meaning(str(deed), taken.like, effects, meant(world, deed, doer, aim.who).has_effects)


def effect_words(effects: Effects, roles: Mapping[str, str] | None = None) -> Iterator[str]:
    """Each effect, much as a world file would write it."""
    gainer = (roles or {}).get(ASKER, ASKER)
    for clause, is_so in effects.made(gainer):
        words = f"{clause}" if clause.test else f"sets {clause}"
        yield words if is_so else f"undoes ({words})"
    for what, amounts in (
        ("wealth", effects.wealth),
        ("Influence", effects.influences),
        ("reputation", effects.renown),
    ):
        yield from (f"{who} {amount:+} {what}" for who, amount in amounts.items() if amount)
    for side, toward in effects.standing.items():
        yield from (f"{side} {amount:+} toward {other}" for other, amount in toward.items())
    for who, topics in effects.reveals.items():
        yield f"{gainer} learns {who}'s {' and '.join(topics)}"


def omissions(world: World) -> Iterator[str]:
    """Only of a world whose factions have something to do."""
    file, factions = world.setting, world.every_faction()
    if file.scenario or not any(each.agenda for each in factions):
        return
    led = [f.name for f in factions if not f.leader and world.into(Membership, f.name)]
    if listed := first_few(led, MOST_NAMED):
        yield f"Nobody leads {listed}. A faction's members do as its leader asks."
    if not file.offices:
        yield "There are no offices, so nobody can arrest, pardon or be dismissed unattended."
    texts = [str(aim.goal.deed) for aim in every_aim(world) if aim.goal.deed]
    sheets = [world.sheet(name) for name in world.names()]
    if len({each.resources for each in sheets}) == 1:
        yield "Everyone is as rich as everyone else. Give the wealthy their resources, up to 5."
    said = " ".join(words_of(" . ".join([*texts, *(each.concept for each in sheets)])))
    places = dict.fromkeys(each.at for each in sheets if each.at and each.at not in file.places)
    if far := [place for place in places if f" to {' '.join(words_of(place))} " in f"{said} "]:
        yield (
            f"{first_few(far, MOST_NAMED)} can be walked to in a scene. "
            f"If that is wrong, add places: {{{far[0]}: {{far: true}}}}."
        )
