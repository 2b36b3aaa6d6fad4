"""Who may start what."""

from ...npcs.graph.cast import Cast
from ...npcs.graph.states import Ruling
from ...npcs.graph.ties import Contest, Secret
from ...npcs.sheets.deed import confronting
from ...npcs.sheets.goal import Goal
from ...npcs.terms.judging import unable
from ...rules.errors import SuasionError


def check_two(actor: str, target: str) -> None:
    if actor == target:
        raise SuasionError(f"{actor} is named twice. Name two different characters.")


def check_alive(cast: Cast, *names: str) -> None:
    """At the table the GM may still stage a scene with a captive, or with one who is away."""
    for name in names:
        if cast.is_character(name) and cast.sheet(name).status == "dead":
            raise SuasionError(f"{name} is dead. Name someone else, or set their status to free.")


def check_undefeated(cast: Cast, *duelists: str) -> None:
    for name in duelists:
        if cast.dominance(name) == 0:
            raise SuasionError(f"{name} is Defeated, and cannot duel until a day has passed.")


def contest(cast: Cast, actor: str, target: str, over: object) -> Contest:
    """The record of a duel or debate held now."""
    secrets = (each for each in cast.out(Secret, target) if cast.knows(actor, each.known_by))
    items = (f"item {name}" for name in cast.sheet(actor).items)
    return Contest(actor, target, str(over), (*items, *(f"secret {s.name}" for s in secrets)))


def ruled_out(cast: Cast, who: str, over: object) -> bool:
    """House: a council's verdict stands for the day."""
    return any(each.who == who and str(over) in each.barred for each in cast.every(Ruling))


def has_ruled(cast: Cast, who: str, goal: Goal) -> bool:
    """On this matter, either way, or on its opposite."""
    return bool(cast.get(Ruling, who, "", goal.contested)) or ruled_out(cast, who, goal.contested)


def check_unruled(cast: Cast, who: str, over: object) -> None:
    if ruled_out(cast, who, over):
        raise SuasionError(f"{who} is held to today's verdict on that. Come back tomorrow.")


def already_contested(cast: Cast, actor: str, target: str, over: object) -> bool:
    """House: once a day for a pair and goal, unless the actor has gained an item or a secret."""
    if ruled_out(cast, target, over):
        return True
    if not (earlier := cast.get(Contest, actor, target, str(over))):
        return False
    return set(contest(cast, actor, target, over).armed_with) <= set(earlier.armed_with)


def check_may_contest(cast: Cast, actor: str, target: str, over: object) -> None:
    check_two(actor, target)
    check_unruled(cast, target, over)
    if already_contested(cast, actor, target, over):
        raise SuasionError(
            f"{actor} has already had this out with {target} today. "
            "Come back tomorrow, or with a new item or secret."
        )
    if problem := unable(cast, actor, confronting(cast.face_of(target))):
        raise SuasionError(problem)
