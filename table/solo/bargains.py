"""What is had without dice: trades, and the things that the player simply goes and does."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed, exposing
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.scenario import Guess, Offer, PlotAct, Price
from ...npcs.terms.judging import judge, toll_for
from ...rules.acts import Act
from ...rules.words import folded
from ..engine.steps import Scene
from ..scenes.deeds import perform
from ..scenes.learning import give_away
from .effects import apply, is_barren, tell_secret
from .grudges import wrong
from .menu import Move
from .mystery import backfires, is_ruled_out
from .plot import accomplish, deed_of
from .stage import Stage, means_for, quote

TRADING = 5
"""Minutes."""
RISKS = ("lie", "threat", "promise")


def offers(stage: Stage, name: str, act: PlotAct) -> Iterator[Move]:
    for number, offer in enumerate(act.for_, 1):
        price, promise = offer.price, _promise(stage, offer.price)
        secret = stage.secret(price.name) if price.verb == "tell" else None
        confides = bool(secret and secret.who == stage.player)
        deed = exposing(secret.who) if secret and not confides else promise
        cost = max(0, -offer.willpower) + (toll_for(stage.known, stage.player, deed) if deed else 0)
        can_pay = not (means := means_for(price)) or stage.holds(means)
        is_old_news = secret and stage.world.knows(act.by, secret.known_by)
        is_open = stage.is_open(offer) and not is_ruled_out(stage, offer)
        is_open = is_open and not stage.is_marked("traded", name, number)
        if can_pay and not is_old_news and is_open and _can_afford(stage, deed, cost):
            words = {"label": quote(offer.label), "price": quote(price.name), "promise": promise}
            line = "promise" if promise else price.verb if means else f"spoken.{price.verb}"
            move = stage.offer(
                f"offer {name} {number}" if len(act.for_) > 1 else f"offer {name}",
                Phrase(line, who=act.by, goal=deed_of(stage, act), confides=confides, **words),
                partial(_trade, stage, name, act, number),
                minutes=TRADING,
                chance=1.0,
                willpower=cost,
                act=name,
                upshot="confides" if confides else _upshot(stage, act, offer),
            )
            yield _staked(stage, evolve(move, price=str(price)), offer)


def _upshot(stage: Stage, act: PlotAct, offer: Offer) -> str:
    if Clause("owes", stage.player, act.by) in offer.undoes:
        return "collects"
    if Clause("owes", act.by, stage.player) in offer.makes:
        return "borrows"
    return offer.price.verb if offer.price.verb in RISKS else ""


def _staked(stage: Stage, move: Move, guess: Guess) -> Move:
    """A guess shows no odds, since they would give its answer away."""
    if not guess.supposes:
        return move
    note = "; ".join(filter(None, (stage.say("guess"), move.intention.note)))
    staked = evolve(move.intention, chance=None, note=note, supposes=folded(guess.supposes))
    return evolve(move, intention=staked)


def _promise(stage: Stage, price: Price) -> Deed | None:
    """The act that the player must do, if that is the price."""
    return Deed(Act(price.verb, stage.world.node(price.name))) if price.is_an_act else None


def _can_afford(stage: Stage, deed: Deed | None, cost: int) -> bool:
    is_forbidden = deed and judge(stage.known, stage.player, deed.acts).forbidden
    return not is_forbidden and cost <= stage.known.willpower(stage.player)


def _trade(stage: Stage, name: str, act: PlotAct, number: int) -> Scene[None]:
    offer = act.for_[number - 1]
    price = offer.price
    is_wrong = backfires(stage, offer)
    if not is_wrong and offer.text:
        stage.narrate(offer.text)
    elif not is_wrong:
        stage.tell("cue", outcome="trade", who=act.by)
    if price.verb == "give":
        apply(stage, Effects(takes=(price.name,)))
    elif price.verb == "tell" and (secret := stage.secret(price.name)):
        give_away(stage.table, stage.player, secret.who, is_chosen=False)
        tell_secret(stage, act.by, secret)
    elif deed := _promise(stage, price):
        perform(stage.table, stage.player, deed, at_behest_of=act.by)
    elif price.verb == "threat":
        wrong(stage, act.by, "threat")
    if is_wrong:
        return
    stage.mark("traded", name, number)
    apply(stage, offer)
    perform(stage.table, act.by, deed_of(stage, act), at_behest_of=stage.player)
    yield from accomplish(stage, name, act, str(price))


def own_deeds(stage: Stage, name: str, act: PlotAct) -> Iterator[Move]:
    """An act of the player's own, which needs nobody's leave."""

    def scene() -> Scene[None]:
        if backfires(stage, act):
            return
        # A deed that earns a reputation is one that everybody hears of.
        perform(stage.table, stage.player, deed, witnesses=[EVERYONE] if act.reputation else [])
        yield from accomplish(stage, name, act, "deed")

    deed = deed_of(stage, act)
    cost = toll_for(stage.known, stage.player, deed) + max(0, -act.willpower)
    if _can_afford(stage, deed, cost):
        rest = 0 if is_barren(stage) else max(0, act.willpower)
        line = Phrase("do", deed=deed, face=stage.face if act.reputation else "", willpower=rest)
        terms = {"minutes": act.time.minutes, "willpower": cost, "act": name}
        yield _staked(stage, stage.offer(f"do {name}", line, scene, **terms), act)
