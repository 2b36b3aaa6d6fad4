"""What a thing on the table is worth to its taker and costs its giver, in Willpower."""

from ..npcs.graph.bargain import Leverage
from ..npcs.graph.cast import Cast
from ..npcs.graph.ties import Duty, Secret
from ..npcs.graph.word import credence
from ..npcs.knowledge.disguises import taken_for
from ..npcs.knowledge.outlook import Outlook
from ..npcs.sheets.character import Want
from ..npcs.sheets.deed import LYING, Deed, exposing
from ..npcs.sheets.goal import Goal
from ..npcs.terms.judging import judge, toll_for
from ..npcs.terms.leverage import fear_of
from ..npcs.world import World
from ..rules.acts import HOSTILE_VERBS, LOVE, Act
from ..rules.prices import wealth_worth
from . import wants
from .deeds import GRAVE, gravity

OWN_SECRET = 4
GRAVE_DANGER = 4
GRUDGE = 0.5
"""The share of a burned bridge that it costs to leave a grudge, or be caught in a lie."""
FOUND_OUT = 0.25
"""The chance that a liar reckons on being caught, now or later."""
UNASKED = 0.5
"""The share of its stake that a deed is worth to one who had not set out to get it."""


def world_of(cast: Cast) -> World:
    """For the deed library, which is no secret."""
    world = cast.world if isinstance(cast, Outlook) else cast
    assert isinstance(world, World)
    return world


def item_worth(cast: Cast, who: str, name: str) -> float:
    item, sheet = cast.setting.items.get(name), cast.sheet(who)
    sought = [wants.stake(cast, who, want) for want in sheet.wants if name in want.gives]
    return max([1 + bool(item and item.kind != "thing"), *sought]) + max(0, cast.regard(who, name))


def harm_of(cast: Cast, who: str, maker: str, threat: Deed) -> float:
    """To itself or to what it cares for, and worse for being feared."""
    judgement = judge(cast, who, threat.acts)
    sheet = cast.sheet(who)
    own = cast.stands_for(who, who)
    is_own = any(act.verb in HOSTILE_VERBS and act.node in own for act in threat.acts)
    felt = [sheet.virtue(trait.virtue) for trait in judgement.against]
    harm = max([is_own * gravity(world_of(cast), threat), *felt])
    harm += wants.DRIVE_WORTH * judgement.against_motivation
    return harm + fear_of(cast, who, maker, threat)


def is_beyond_price(cast: Cast, who: str, deed: Deed) -> bool:
    """House: nobody is paid to harm itself, or to wrong a loved one gravely.

    Nor to kill, unless it is evil or pitiless, or bears the victim ill will.
    Words that fit no deed, and are ruled grave, could mean any of these.
    """
    hurt = [act.node for act in deed.acts if act.verb in HOSTILE_VERBS]
    if not hurt or who in hurt:
        is_known = deed.like or deed.has_effects or isinstance(deed, Want)
        is_grave = bool(deed.serious) and deed.danger >= GRAVE_DANGER
        return bool(hurt) or deed.self_harm or (is_grave and not is_known)
    sheet, people = cast.sheet(who), [*filter(cast.is_character, hurt)]
    if "dead" in deed.status.values() and sheet.side != "evil" and sheet.virtue("compassion") > 1:
        return any(cast.regard(who, name) >= 0 for name in people)
    is_dear = any(cast.holds(who, name, (LOVE,)) for name in people)
    return is_dear and gravity(world_of(cast), deed) >= GRAVE


def worth_for(cast: Cast, who: str, maker: str, deed: Deed, part: Leverage) -> float:
    """Toward this deed."""
    if not part.threat and is_beyond_price(cast, who, deed):
        return 0
    return worth_to(cast, who, maker, part)


def worth_to(cast: Cast, who: str, maker: str, part: Leverage) -> float:
    """Of one thing on the table, as far as it is believed."""
    if part.item:
        return item_worth(cast, who, part.item)
    if part.wealth:
        has = cast.sheet(who).resources
        return wealth_worth(has, has + part.wealth)
    if part.secret:
        secret = cast.get(Secret, part.about, part.about, part.secret)
        if who == part.about or (secret and cast.knows(who, secret.known_by)):
            return 0
        return 1 + max(0, -cast.regard(who, *cast.stands_for(part.about, who)))
    face = taken_for(cast, who, maker)
    if part.threat:
        return harm_of(cast, who, maker, part.threat) * credence(cast, who, face, "threat")
    assert part.promise
    if cast.get(Duty, maker, who, str(part.promise.act)):
        return 0  # It is owed already.
    return promised_worth(cast, who, part.promise) * credence(cast, who, face, "promise")


def promised_worth(cast: Cast, who: str, deed: Deed) -> float:
    """A promise is worth nothing to one who has no wish for the deed."""
    judgement = judge(cast, who, deed.acts)
    is_wished = judgement.favored or judgement.for_motivation or judgement.demanded
    is_wished = is_wished or Act("help", who) in deed.acts
    stated = next((want for want in cast.sheet(who).wants if want.act == deed.act), None)
    if stated or not is_wished:
        return wants.stake(cast, who, stated) if stated else 0
    own = gravity(world_of(cast), deed) if deed.act.node == who else 0
    return max(UNASKED * wants.stake(cast, who, deed), own)


def cost_to(cast: Cast, who: str, other: str, part: Leverage) -> float:
    if part.item:
        return item_worth(cast, who, part.item)
    if part.wealth:
        has = cast.sheet(who).resources
        return wealth_worth(has - part.wealth, has)
    if part.secret:
        return OWN_SECRET if part.about == who else 0.5 + toll_for(cast, who, exposing(part.about))
    if part.promise:
        return wants.price_of_giving_in(cast, who, Goal.task(part.promise))
    return GRUDGE * wants.bridge_price(cast, who, other)


def lying_cost(cast: Cast, who: str, other: str) -> float:
    return FOUND_OUT * GRUDGE * wants.bridge_price(cast, who, other) + toll_for(cast, who, LYING)


def can_pay(cast: Cast, who: str, part: Leverage) -> bool:
    """A promise or a threat can always be made."""
    if part.secret:
        secret = cast.get(Secret, part.about, part.about, part.secret)
        return bool(secret and (who == secret.who or cast.knows(who, secret.known_by)))
    sheet = cast.sheet(who)
    return part.item in sheet.items if part.item else part.wealth <= sheet.resources
