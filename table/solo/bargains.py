"""What is had without dice: trades, and the things that the player simply goes and does."""

from collections.abc import Iterator
from functools import partial

from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.scenario import PRICES, Clause, Offer, PlotAct, Price
from ...npcs.terms.judging import judge, willpower_due
from ...rules.acts import Act
from ..engine.steps import Scene
from ..scenes.deeds import perform
from .effects import apply, hand_over, is_barren, tell_secret
from .menu import Intention, Move
from .person import to_you
from .plot import accomplish, deed_of
from .stage import Stage

TRADING = 5
"""Minutes."""
CONFIDING = "costs your secret"
LABELS = {"give": "Offer the {}", "show": "Show the {}", "tell": "Trade a secret: {}", "ask": "Ask"}


def offers(stage: Stage, name: str, act: PlotAct) -> Iterator[Move]:
    for number, offer in enumerate(act.for_, 1):
        price, cost = offer.price, max(0, -offer.willpower)
        if deed := _promise(stage, price):
            cost += _toll(stage, deed)
        test = {"item": "has", "secret": "knows"}.get(PRICES.get(price.verb, ""))
        can_pay = not test or stage.holds(Clause(test, price.name))
        if can_pay and stage.is_open(offer) and _can_afford(stage, deed, cost):
            intention = Intention(
                f"offer {name} {number}" if len(act.for_) > 1 else f"offer {name}",
                offer.label
                or LABELS.get(price.verb, f"Agree to {price.verb} {{}}").format(price.name),
                to_you(f"Get {act.by} to {act.text}", stage.player),
                TRADING,
                1.0,
                note=_loss(stage, price),
                willpower=cost,
                act=name,
                people=(act.by,),
            )
            yield Move(intention, partial(_trade, stage, name, act, offer))


def _loss(stage: Stage, price: Price) -> str:
    if price.verb == "tell" and (secret := stage.secret(price.name)):
        return CONFIDING if secret.who == stage.player else ""
    return f"costs the {price.name}" if price.verb == "give" else ""


def _promise(stage: Stage, price: Price) -> Deed | None:
    """The act that the player must do, if that is the price."""
    return None if price.verb in LABELS else Deed(Act(price.verb, stage.world.node(price.name)))


def _toll(stage: Stage, deed: Deed) -> int:
    known, player = stage.known, stage.player
    return sum(willpower_due(known, player, judge(known, player, deed.acts)).values())


def _can_afford(stage: Stage, deed: Deed | None, cost: int) -> bool:
    is_forbidden = deed and judge(stage.known, stage.player, deed.acts).forbidden
    return not is_forbidden and cost <= stage.known.willpower(stage.player)


def _trade(stage: Stage, name: str, act: PlotAct, offer: Offer) -> Scene[None]:
    price = offer.price
    if offer.text:
        stage.narrate(offer.text)
    else:
        stage.narrate("", "cue", act.by, "trade")
    if price.verb == "give":
        hand_over(stage, price.name)
    elif price.verb == "tell" and (secret := stage.secret(price.name)):
        tell_secret(stage, act.by, secret)
    elif deed := _promise(stage, price):
        perform(stage.table, stage.player, deed, at_behest_of=act.by)
    apply(stage, offer)
    perform(stage.table, act.by, deed_of(stage, act), at_behest_of=stage.player)
    yield from accomplish(stage, name, act, str(price))


def own_deeds(stage: Stage, name: str, act: PlotAct) -> Iterator[Move]:
    """An act of the player's own, which needs nobody's leave."""

    def scene() -> Scene[None]:
        # A deed that earns a reputation is one that everybody hears of.
        perform(stage.table, stage.player, deed, witnesses=[EVERYONE] if act.reputation else [])
        yield from accomplish(stage, name, act, "deed")

    deed = deed_of(stage, act)
    cost = _toll(stage, deed) + max(0, -act.willpower)
    if _can_afford(stage, deed, cost):
        label = act.text[:1].upper() + act.text[1:]
        note = f"+{act.willpower} Willpower" if act.willpower > 0 and not is_barren(stage) else ""
        note = f"fame for {stage.face}" if act.reputation else note
        minutes = act.time.minutes
        yield Move(
            Intention(f"do {name}", label, "", minutes, note=note, willpower=cost, act=name), scene
        )
