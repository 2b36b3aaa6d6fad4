"""What a scenario's acts, leads and events bring about."""

from collections.abc import Iterable

from attrs import evolve

from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Secret, Trait
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Quote
from ...npcs.sheets.scenario import Effects, Lead
from ...npcs.terms.judging import MOTIVATION, PARADIGM
from ...rules.words import folded
from ..engine.willpower import spend
from ..scenes.learning import expose, learn_motivation, learn_paradigm
from ..scenes.meeting import award_reputation
from .stage import Stage, quote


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
        if EVERYONE not in secret.known_by:
            # What is made public reaches the player, wherever it was said.
            with stage.table.watched_by([stage.player]):
                expose(stage.table, gainer, secret, is_chosen=False)
    for who, topics in effects.reveals.items():
        _reveal(stage, who, {folded(topic) for topic in topics})
    for who, place in effects.moves.items():
        stage.move(who, place)
    _change_player(stage, effects)
    stage.set(*map(folded, effects.sets))
    if effects.ends:
        stage.mark("ended")


def hand_over(stage: Stage, name: str) -> None:
    if item := stage.item(name):
        sheet = stage.world.sheet(stage.player)
        stage.world.put_sheet(evolve(sheet, items=tuple(i for i in sheet.items if i != item)))
        stage.note("lost", item=Quote(item))


def _give(stage: Stage, who: str, item: str) -> None:
    sheet = stage.world.sheet(who)
    if item not in sheet.items:
        stage.world.put_sheet(evolve(sheet, items=(*sheet.items, item)))
        if who == stage.player:
            found = stage.world.setting.items[item]
            stage.note("gained", found.kind, item=Quote(item), text=quote(found.text))


def tell_secret(stage: Stage, who: str, secret: Secret) -> None:
    if not stage.world.knows(who, secret.known_by):
        stage.world.put(secret.told(who))
        if who == stage.player:
            stage.note("secret", "secret", about=secret.who, text=Quote(secret.words))


def show_traits(stage: Stage, traits: Iterable[Trait], who: str = "") -> None:
    """They are learned from `who` in person, or else by hearsay."""
    for trait in traits:
        if not stage.world.knows(stage.player, trait.known_by):
            stage.world.put(trait.told(stage.player))
            stage.hear_of(trait.who, trait.toward)
            stage.note("trait", "trait", who=who, trait=trait.phrase)


def _reveal(stage: Stage, who: str, topics: set[str]) -> None:
    world, sheet = stage.world, stage.world.sheet(who)
    stage.hear_of(who)
    show_traits(stage, (trait for trait in world.traits(who) if folded(trait.toward) in topics))
    if MOTIVATION in topics and not world.knows(stage.player, sheet.motivation.known_by):
        learn_motivation(world, stage.player, who, sheet.motivation)
        stage.note("motivation", "trait", about=who, aim=sheet.motivation.phrase)
    if PARADIGM in topics and not world.knows(stage.player, sheet.paradigm.known_by):
        learn_paradigm(world, stage.player, who)
        stage.note("paradigm", "trait", about=who, name=Quote(sheet.paradigm.name))


def is_barren(stage: Stage) -> bool:
    """Hesitation keeps the player from regaining Willpower."""
    return stage.world.of(Condition, stage.player).hesitation.barren_days > 0


def _change_player(stage: Stage, effects: Effects) -> None:
    world, player = stage.world, stage.player
    if effects.willpower > 0 and is_barren(stage):
        stage.note("barren")
    elif change := -spend(world, player, -effects.willpower):
        stage.note("change", gain=max(0, change), loss=-change, what=Quote("Willpower"))
    before, most = world.dominance(player), world.max_dominance(player)
    if change := min(most, max(0, before + effects.dominance)) - before:
        world.amend(Condition, player, dominance_lost=most - before - change)
        stage.note("change", gain=max(0, change), loss=-change, what=Quote("Dominance"))
    for audience, points in effects.reputation.items():
        award_reputation(world, stage.face, audience, points)
        stage.note("reputation", "reputation", face=stage.face, points=points, audience=audience)


def hear(stage: Stage, name: str, lead: Lead, teller: str = "") -> None:
    """A lead comes to light: in a teller's words, or as something that the player notices."""
    stage.record("heard", name, teller)
    stage.set(folded(name))
    stage.narrate(lead.text, "lead", teller)
    apply(stage, lead)
