"""What each side of Sway is shown."""

from attrs import define

from .. import sway as swaying
from ..prices import willpower_worth
from ..sway import Sway
from .features import BROKEN, BULLYING, FEAR, MENACE, OFFER, REGARD, TRUST, feature, see_footing


@define
class SwayView:
    role: int = feature("actor or target", is_open=True, words={"actor": 0, "target": 1})
    minutes_left: int = feature("time left to talk", is_open=True)
    sway: int = feature("points that the actor holds", is_open=True)
    failures: int = feature("the actor's failed attempts this scene", is_open=True)
    refusals: int = feature("acts that the target has refused this scene", is_open=True)
    acts_left: int = feature("acts that may still be asked for, as far as is known")
    dice: int = feature("the actor's dice, a Mega die counting as two")
    defense: int = feature("the target's dice to resist with, as far as is known")
    hour_worth: float = feature("what an hour is worth to the actor")
    stake: float = feature("what the actor's best remaining act is worth to it")
    price: float = feature("what the act now demanded would cost the target")
    willpower: int = feature("own Willpower left")
    willpower_worth: float = feature("what the next point of it is worth")
    regard: int = feature(REGARD)
    trust: int = feature(TRUST)
    fear: int = feature(FEAR)
    bullying: int = feature(BULLYING)
    broken: int = feature(BROKEN)
    offer: float = feature(OFFER)
    menace: float = feature(MENACE)


def see_sway(view: SwayView, sway: Sway, role: int) -> None:
    acts, prices = role == swaying.ACTOR, sway.prices
    # The target does not know how many acts the actor has in mind, and fears the most.
    acts_left = swaying.open_requests(sway) if acts else swaying.MOST_REQUESTS - sway.answered
    dearest = swaying.dearest(sway) if acts else swaying.NO_REQUEST
    is_asked = not acts and sway.step == swaying.ANSWER
    willpower = sway.actors_willpower if acts else sway.willpower
    view.role = role
    view.minutes_left = int(sway.minutes_left)
    view.sway = sway.casual + sway.intimate
    view.failures = sway.failures
    view.refusals = sway.refusals
    view.acts_left = acts_left - int(sway.step == swaying.ANSWER)
    view.dice = sway.dice + 2 * sway.mega
    view.defense = sway.defense_seen if acts else sway.defense + 2 * sway.defense_mega
    view.hour_worth = sway.hour_worth if acts else 0.0
    view.stake = 0.0 if dearest == swaying.NO_REQUEST else sway.requests[dearest].worth
    view.price = sway.requests[sway.asked].price if is_asked else 0.0
    view.willpower = willpower
    view.willpower_worth = willpower_worth(willpower, prices.willpower, prices.last_willpower)
    see_footing(view, sway.actor if acts else sway.target)
    view.offer = sway.requests[sway.asked].offer if is_asked else 0.0
    view.menace = sway.requests[sway.asked].menace if is_asked else 0.0
