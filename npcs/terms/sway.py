"""The pools and the difficulty of a Sway attempt, worked out from the graph."""

from attrs import frozen

from ...rules import sway
from ...rules.dice import Pool, eased
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.time import duration
from ..graph.cast import Cast
from ..graph.ties import Conversation, Learned, Rapport
from ..sheets.deed import Deed
from .judging import judge, objection
from .pools import INFLUENCE, aberrant_pool, across_bridge, invoked
from .reaction import attitude


@frozen
class Attempt:
    """One try at Sway."""

    pair: Pair
    minutes: float = sway.DAY_MINUTES
    intimate: bool = False
    demand: tuple[Deed, ...] = ()
    """Acts named now, whose armor the roll then faces."""
    items: tuple[str, ...] = ()
    dice: int = 0
    """Charms, stunts, and weapons that the GM allows by hand."""
    armor: int = 0
    """Armor that the GM sets by hand."""
    against_influence: bool = False
    """The target bargains from its position."""
    mega_traded: int = 0

    def __attrs_post_init__(self) -> None:
        if self.minutes < 1:
            raise SuasionError("Sway takes at least a minute. Allow 1m or more, or duel instead.")


@frozen
class Terms:
    pool: Pool
    resistance: Pool
    difficulty: int
    parts: tuple[tuple[str, int], ...]
    """What makes up the difficulty."""
    weapons: tuple[tuple[str, int], ...]
    """What adds to the actor's dice, or takes from them."""


def armor_of(cast: Cast, target: str, deed: Deed) -> int:
    return objection(cast, target, judge(cast, target, deed.acts)) + deed.danger


def intimate_is_open(cast: Cast, actor: str, target: str) -> bool:
    return cast.of(Rapport, actor, target).intimate_open


def failures(cast: Cast, actor: str, target: str) -> tuple[Pair, ...]:
    """The attempts that still count against an actor: this scene's, and its botches."""
    rapport = cast.of(Rapport, actor, target)
    this_scene = cast.of(Conversation, actor, target).failures
    return (*this_scene, *rapport.botched, *rapport.botched_for_good)


def terms(cast: Cast, actor: str, target: str, attempt: Attempt) -> Terms:
    theirs, failed = cast.sheet(target), failures(cast, actor, target)
    feeling = attitude(cast, target, cast.face_of(actor))
    feeling = feeling or cast.of(Learned, actor, target).attitude
    bridge = across_bridge(cast, actor, target)
    # Across a burned bridge, its difficulty is all that their reaction comes to.
    color = cast.house.reaction.colors_sway[feeling] if feeling and not bridge else 0
    same = failed.count(cast.sheet(actor).rolled_as(attempt.pair))
    gear = invoked(cast, actor, target, attempt.items)
    standing = sum(item.soak for item in gear if item.kind == INFLUENCE)
    strength = sway.strength(theirs.influence, standing) if attempt.against_influence else 0
    parts = [
        (f"in {duration(attempt.minutes)}", sway.time_difficulty(attempt.minutes)),
        ("earlier failures", sway.retry_difficulty(same, len(failed) - same)),
        ("a burned bridge", bridge),
        (f"a {feeling} reaction", max(0, -color)),
        (
            "what is asked",
            max((armor_of(cast, target, deed) for deed in attempt.demand), default=0),
        ),
        ("their position", strength),
        ("armor", attempt.armor),
    ]
    weapons = [("by hand", attempt.dice), (f"a reaction that is {feeling}", max(0, color))]
    weapons += [(item.name, item.accuracy) for item in gear]
    pool = aberrant_pool(cast, actor, attempt.pair, sum(dice for _, dice in weapons))
    weapons.append(("low Dominance", -cast.wounds(actor)))
    difficulty = sum(amount for _, amount in parts)
    traded = min(attempt.mega_traded, pool.mega, difficulty)
    parts.append(("Mega dots traded", -traded))
    resistance = (
        aberrant_pool(cast, target, theirs.resists_with)
        if theirs.resists_with
        else Pool(theirs.willpower + theirs.resist_bonus)
    )
    return Terms(
        Pool(pool.dice, pool.mega - traded),
        resistance,
        eased(difficulty, traded),
        tuple(part for part in parts if part[1]),
        tuple(part for part in weapons if part[1]),
    )
