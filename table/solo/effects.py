"""What a scenario's acts, leads and events bring about."""

from collections.abc import Iterable

from attrs import evolve

from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Secret, Trait
from ...npcs.sheets.scenario import Effects, Lead
from ...npcs.terms.judging import MOTIVATION, PARADIGM
from ...rules.words import folded
from ..engine.willpower import spend
from ..scenes.learning import expose, learn_motivation, learn_paradigm
from ..scenes.meeting import award_reputation
from .stage import Stage
from .state import mark


def apply(stage: Stage, effects: Effects, gainer: str = "") -> None:
    """Items and secrets go to the gainer, who is the player unless named."""
    gainer = gainer or stage.player
    for item in effects.takes:
        hand_over(stage, item)
    for item in effects.gives:
        _give(stage, gainer, item)
    for secret in filter(None, map(stage.secret, effects.tells)):
        tell_secret(stage, gainer, secret)
    for secret in filter(None, map(stage.secret, effects.exposes)):
        _expose(stage, gainer, secret)
    for who, topics in effects.reveals.items():
        _reveal(stage, who, {folded(topic) for topic in topics})
    for who, place in effects.moves.items():
        stage.move(who, place)
    _change_player(stage, effects)
    stage.set(*map(folded, effects.sets), *[mark("ended")] * effects.ends)


def hand_over(stage: Stage, name: str) -> None:
    if item := stage.item(name):
        sheet = stage.world.sheet(stage.player)
        stage.world.put_sheet(evolve(sheet, items=tuple(i for i in sheet.items if i != item)))
        stage.narrate(f"You no longer have the {item}.", "note")


def _give(stage: Stage, who: str, item: str) -> None:
    sheet = stage.world.sheet(who)
    if item not in sheet.items:
        stage.world.put_sheet(evolve(sheet, items=(*sheet.items, item)))
        if who == stage.player:
            found = stage.world.setting.items[item]
            stage.narrate(f"You have the {item}. {found.text}".strip(), "note", outcome=found.kind)


def tell_secret(stage: Stage, who: str, secret: Secret) -> None:
    if not stage.world.knows(who, secret.known_by):
        stage.world.put(secret.told(who))
        if who == stage.player:
            stage.narrate(f"{secret.who}'s secret: {secret.words}", "note", outcome="secret")


def _expose(stage: Stage, teller: str, secret: Secret) -> None:
    # What is made public reaches the player, wherever it was said.
    with stage.watched_by([stage.player]):
        expose(stage.table, teller, secret)


def show_traits(stage: Stage, traits: Iterable[Trait]) -> None:
    for trait in traits:
        if not stage.world.knows(stage.player, trait.known_by):
            stage.world.put(trait.told(stage.player))
            stage.narrate(f"{trait.who} {trait}.", "note", outcome="trait")


def _reveal(stage: Stage, who: str, topics: set[str]) -> None:
    world, sheet = stage.world, stage.world.sheet(who)
    show_traits(stage, (trait for trait in world.traits(who) if folded(trait.toward) in topics))
    if MOTIVATION in topics and not world.knows(stage.player, sheet.motivation.known_by):
        learn_motivation(world, stage.player, who, sheet.motivation)
        drive = str(sheet.motivation).rstrip(".")
        stage.narrate(f"What drives {who}: {drive}.", "note", outcome="trait")
    if PARADIGM in topics and not world.knows(stage.player, sheet.paradigm.known_by):
        learn_paradigm(world, stage.player, who)
        stage.narrate(f"{who} lives by this: {sheet.paradigm.name}.", "note", outcome="trait")


def is_barren(stage: Stage) -> bool:
    """Hesitation keeps the player from regaining Willpower."""
    return stage.world.of(Condition, stage.player).hesitation.barren_days > 0


def _change_player(stage: Stage, effects: Effects) -> None:
    world, player = stage.world, stage.player
    if effects.willpower > 0 and is_barren(stage):
        stage.narrate("It should have put heart into you, but Hesitation will not let it.", "note")
    elif change := -spend(world, player, -effects.willpower):
        stage.narrate(f"You {'regain' if change > 0 else 'lose'} {abs(change)} Willpower.", "note")
    before, most = world.dominance(player), world.max_dominance(player)
    if change := min(most, max(0, before + effects.dominance)) - before:
        world.amend(Condition, player, dominance_lost=most - before - change)
        stage.narrate(f"You {'regain' if change > 0 else 'lose'} {abs(change)} Dominance.", "note")
    for audience, points in effects.reputation.items():
        award_reputation(world, stage.face, audience, points)
        text = f"Word of {stage.face} gets about: {points:+g} reputation ({audience})."
        stage.narrate(text, "note", outcome="reputation")


def hear(stage: Stage, name: str, lead: Lead, teller: str = "") -> None:
    """A lead comes to light: in a teller's words, or as something that the player notices."""
    stage.record("heard", name, teller)
    stage.set(folded(name))
    stage.narrate(lead.text, "lead", teller)
    apply(stage, lead)
