"""What a scenario's acts, leads and events bring about."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve

from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Secret, Trait
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Quote
from ...npcs.sheets.scenario import Lead
from ...rules.words import folded
from ..consequences.events import Changed
from ..consequences.revealing import reveal
from ..scenes import outcomes
from ..scenes.learning import give_away
from .stage import Stage, quote


def apply(stage: Stage, effects: Effects, gainer: str = "", doer: str = "") -> None:
    """Items and secrets go to the gainer, who is the player unless named."""
    if effects.willpower > 0 and is_barren(stage):
        stage.note("barren")
    table, tell = stage.table, partial(_tell, stage)
    own = {
        name: getattr(effects, name) for name in ("takes", "willpower", "dominance", "reputation")
    }
    rest = Effects(**{key: each for key, each in effects.terms().items() if key not in own})
    outcomes.apply(table, Effects(takes=own.pop("takes")), stage.player, tell=tell)
    outcomes.apply(
        table, evolve(rest, reveals={}, exposes=()), doer, gainer or stage.player, tell=tell
    )
    # What is made public reaches the player, wherever it was said.
    with table.watched_by([stage.player]):
        for secret in filter(None, map(stage.secret, effects.exposes)):
            if EVERYONE not in secret.known_by:
                give_away(table, gainer or stage.player, secret.who, is_chosen=False)
        outcomes.apply(table, Effects(exposes=effects.exposes), gainer or stage.player, tell=tell)
    for who, topics in effects.reveals.items():
        stage.hear_of(who)
        for found in reveal(stage.world, stage.player, who, {folded(topic) for topic in topics}):
            stage.tell("note", found.key, "trait", **found.slots)
    outcomes.apply(table, Effects(**own), stage.player, tell=tell)
    if effects.ends:
        stage.mark("ended")


def _tell(stage: Stage, event: Changed) -> bool:
    """What the player gains or loses, in the evening's voice. The author tells who goes where."""
    what, name, amount = event.clause.test, event.clause.name, event.amount
    if what not in ("has", "knows", "is at", "willpower", "dominance", "reputation"):
        return False
    if event.target != stage.player:
        return True
    if what == "has" and event.is_so:
        found = stage.world.setting.items[name]
        stage.note("gained", found.kind, item=Quote(name), text=quote(found.text))
    elif what == "has":
        stage.note("lost", item=Quote(name))
    elif what == "knows" and (secret := stage.secret(name)):
        stage.note("secret", "secret", about=secret.who, text=Quote(secret.words))
    elif what == "reputation":
        audience = event.says.slots["name"].text
        stage.note("reputation", "reputation", face=stage.face, points=amount, audience=audience)
    elif amount:
        stage.note("change", gain=max(0, amount), loss=-amount, what=Quote(what.title()))
    return True


def tell_secret(stage: Stage, who: str, secret: Secret) -> None:
    apply(stage, Effects(tells=(secret.name,)), who)


def show_traits(stage: Stage, traits: Iterable[Trait], who: str = "") -> None:
    """They are learned from `who` in person, or else by hearsay."""
    for trait in traits:
        if not stage.world.knows(stage.player, trait.known_by):
            stage.world.put(trait.told(stage.player))
            stage.hear_of(trait.who, trait.toward)
            stage.note("trait", "trait", who=who, trait=trait.phrase)


def is_barren(stage: Stage) -> bool:
    """Hesitation keeps the player from regaining Willpower."""
    return stage.world.of(Condition, stage.player).hesitation.barren_days > 0


def hear(stage: Stage, name: str, lead: Lead, teller: str = "") -> None:
    """A lead comes to light: in a teller's words, or as something that the player notices."""
    stage.record("heard", name, teller)
    stage.set(folded(name))
    is_recalled = lead.from_ and not teller
    stage.narrate(
        stage.say("recalled", text=Quote(lead.text)) if is_recalled else lead.text, "lead", teller
    )
    apply(stage, lead)
