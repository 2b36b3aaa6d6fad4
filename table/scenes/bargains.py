"""What becomes of the terms on the table: they change hands, or a threat is called."""

from ...agents.deeds import days_to_prepare, stock_of
from ...agents.worths import can_pay
from ...npcs.graph.bargain import Bargain, Leverage, bargain_for
from ...npcs.graph.ties import Duty, Secret
from ...npcs.graph.word import WordKind, word_of
from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ..consequences.tidings import news_of
from ..engine.event import Event
from ..engine.table import Table
from . import events
from .deeds import perform
from .learning import give_away
from .obligations import bring_about
from .outcomes import apply, learn_of
from .plots import Undertook
from .word import note_word


class Delivered(Event, kind="payment"):
    terms: Phrase


class Resented(Event, kind="grudge"): ...


def give_in(table: Table, who: str, deed: Deed, asker: str) -> int:
    """Do what was asked, however it was won, and collect on it. Returns the Willpower paid.

    House: a grave wrong is a scene of its own for a player's character, so it becomes a Task.
    """
    world, paid = table.world, 0
    if table.is_played(who) and days_to_prepare(world, deed, stock_of(world, deed)):
        world.put(Duty(who, asker, deed))
        table.record(Undertook(who, asker, deed))
    else:
        paid = perform(table, who, deed, at_behest_of=asker)
    close_bargain(table, asker, who, deed)
    return paid


def close_bargain(table: Table, asker: str, target: str, deed: Deed) -> None:
    world = table.world
    if not (bargain := bargain_for(world, asker, target, deed)):
        return
    world.drop(bargain)
    if world.is_gone(asker) or world.is_gone(target):
        return
    for part in bargain.terms.parts():
        if part.threat:
            called = world.get(Duty, asker, target, str(part.threat.act))
            world.drop(*[called] if called and called.kind == "threat" else [])
            word = word_of(world, target, taken_for(world, target, asker), "threat")
            world.put(word.but(yielded=word.yielded + 1, untold=(*word.untold, True)))
            resent(table, bargain.toward, bargain.who, "threat")
        elif part.promise:
            due = world.calendar.day + world.house.promise_days
            world.put(Duty(asker, target, part.promise, None, "promise", due, table.storyline))
        elif can_pay(world, asker, part):
            _deliver(table, asker, target, part)
        else:
            table.record(Delivered(asker, target, *part.phrases(asker), outcome="short"))
            note_word(table, asker, [target], "promise", False)


def call_threat(table: Table, asker: str, target: str, deed: Deed) -> None:
    """The target has held out. The terms still stand for the scene, should it yet give in."""
    world = table.world
    if (bargain := bargain_for(world, asker, target, deed)) and (threat := bargain.terms.threat):
        world.put(Duty(asker, target, threat, None, "threat", world.calendar.day, table.storyline))
        news = news_of(world, world.face_of(asker), threat).but(storyline=table.storyline)
        learn_of(table, news, [target], is_threat=True)


def clear_table(table: Table) -> None:
    """As a scene ends. A grudge that came any sooner would undo the threat."""
    for bargain in table.world.every(Bargain):
        if bargain.terms.threat and not table.world.is_gone(bargain.toward):
            resent(table, bargain.toward, bargain.who, "threat")


def _deliver(table: Table, giver: str, taker: str, part: Leverage) -> None:
    world = table.world
    table.record(Delivered(giver, taker, *part.phrases(giver)))
    if secret := world.get(Secret, part.about, part.about, part.secret):
        give_away(table, giver, secret.who, is_chosen=False)
        world.put(secret.told(taker))
        found = Phrase("found.secret", about=secret.who, text=secret.phrase)
        table.record(events.Learnt(taker, secret.who, found), only=[giver, taker])
    else:
        sums = {giver: -part.wealth, taker: part.wealth}
        apply(
            table, Effects(gives=(part.item,)) if part.item else Effects(wealth=sums), giver, taker
        )


def resent(table: Table, who: str, other: str, over: WordKind) -> None:
    """A player's character feels what the player likes."""
    world = table.world
    if not world.sheet(who).pc:
        grudge = Goal("intimacy", virtue="valor", node=taken_for(world, who, other))
        bring_about(world, who, grudge, known_by=(other,))
        table.record(Resented(who, other, outcome=over))
