"""Changing by fiat how a character stands now, as against what its sheet says."""

from collections.abc import Callable

from attrs import evolve

from ...npcs.graph.cast import find_name
from ...npcs.graph.states import Condition, Guise
from ...npcs.graph.ties import Impression, Mask, Rapport
from ...npcs.terms.reaction import attitude, standing
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.hesitation import Hesitation
from ...rules.house import RESULTS
from ...rules.words import Between, number, one_of
from ..engine.checks import check_two
from ..engine.willpower import spend


def set_standing(
    world: World, who: str, what: str, value: str, toward: str = ""
) -> tuple[str, str, str]:
    """Returns what was set, and its value before and after."""
    if bool(toward) != (what in BETWEEN_TWO):
        raise SuasionError(
            f"{what} is not toward anyone. Leave that out."
            if toward
            else f"say whom the {what} is toward, with --toward NAME."
        )
    check_two(who, toward)
    before, after = STANDINGS[what](world, who, value, toward)
    return what, str(before), str(after)


def _moved(now: int, typed: str, most: int) -> int:
    """A number from 0 to `most`. A signed one counts from `now`, and stops at the ends."""
    if typed.startswith(("+", "-")):
        return min(most, max(0, now + int(number(typed, int, Between(-100, 100), "the change"))))
    return int(number(typed, int, Between(0, most), "the value"))


def _willpower(world: World, who: str, typed: str, _: str) -> tuple[object, object]:
    now = world.willpower(who)
    spend(world, who, now - _moved(now, typed, world.sheet(who).willpower))
    return now, world.willpower(who)


def _dominance(world: World, who: str, typed: str, _: str) -> tuple[object, object]:
    now, most = world.dominance(who), world.max_dominance(who)
    left = _moved(now, typed, most)
    crushed = world.of(Condition, who).crushed and not left
    world.amend(Condition, who, dominance_lost=most - left, crushed=crushed)
    return now, left


def _hesitation(world: World, who: str, typed: str, _: str) -> tuple[object, object]:
    one_of("hesitation", typed, ["none"])
    before = world.of(Condition, who).hesitation
    world.amend(Condition, who, hesitation=Hesitation())
    return "none" if before == Hesitation() else "some", "none"


def _sway(kind: str) -> Callable[[World, str, str, str], tuple[object, object]]:
    def set_sway(world: World, who: str, typed: str, target: str) -> tuple[object, object]:
        before = world.of(Rapport, who, target)
        most = world.house.sway_cap * world.sheet(target).willpower
        held = _moved(getattr(before, kind), typed, most)
        is_open = before.intimate_open or (kind == "intimate" and held > 0)
        world.amend(Rapport, who, target, intimate_open=is_open, **{kind: held})
        return getattr(before, kind), held

    return set_sway


def _reaction(world: World, who: str, typed: str, subject: str) -> tuple[object, object]:
    """The remembered roll is moved to give this result, so that later deeds still count."""
    wanted, before = one_of("reaction", typed, [*RESULTS, "none"]), attitude(world, who, subject)
    first = world.of(Impression, who, subject)
    if wanted == "none":
        world.drop(first)
    else:
        least = world.house.reaction.results
        total = least.get(wanted, min(least.values()) - 1)
        stands = standing(world, who, subject, first.saw_through)
        # For violence, the d10 must also be too high for the subject's reputation to deter it.
        d10 = first.d10 if wanted in least else max(first.d10, stands.reputation + 1)
        has_cause = total < least["neutral"]
        world.put(
            evolve(first, d20=total - stands.modifier, d10=d10, has_cause=has_cause, is_felt=True)
        )
    return before or "none", wanted


def _wearing(world: World, who: str, typed: str, _: str) -> tuple[object, object]:
    before, faces = world.face_of(who), [mask.toward for mask in world.out(Mask, who)]
    face = find_name("persona", typed, [*faces, "none"])
    world.amend(Guise, who, persona=face if face in faces else "")
    return before, world.face_of(who)


STANDINGS = {
    "willpower_left": _willpower,
    "dominance": _dominance,
    "hesitation": _hesitation,
    "wearing": _wearing,
    "sway": _sway("casual"),
    "intimate_sway": _sway("intimate"),
    "reaction": _reaction,
}
BETWEEN_TWO = ("sway", "intimate_sway", "reaction")
