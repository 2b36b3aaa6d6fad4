"""What is coming for the party: listed, played, put off or dismissed. And the GM's vetoes."""

from collections.abc import Sequence
from typing import Annotated

from attrs import frozen

from ...npcs.graph.aims import Aim, aims_of
from ...npcs.graph.hooks import Held, PutOff, Veto, veto_of_goal
from ...npcs.graph.ties import Duty
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.errors import SuasionError
from ...rules.words import Between
from ..campaign import gm_events as events
from ..city.holding import ASKINGS, DEED
from ..city.hooks import Hook, aim_behind, hooks, keep_numbers
from ..city.staging import next_step, play_held
from ..consequences.aims import end
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..narration.narrator import say
from .cards import duty_in_words
from .signatures import Help, operation

Numbers = Annotated[Sequence[int], Help(form="N")]


@frozen
class RuledOut:
    number: int
    text: str
    day: int


@frozen
class Owed:
    who: str
    toward: str
    text: str
    due: int
    """The day. A Task has none."""
    is_of_party: bool


def duties(world: World) -> list[Owed]:
    """Tasks, promises and called threats yet to be seen to: the party's first, and the soonest."""
    party = set(world.players())
    open_ = [each for each in world.every(Duty) if each.lasts is None and world.is_free(each.who)]
    owed = [
        Owed(
            each.who,
            each.toward,
            f"{each.who} is bound {duty_in_words(world, each)}.",
            each.due,
            not party.isdisjoint((each.who, each.toward)),
        )
        for each in open_
    ]
    return sorted(owed, key=lambda each: (not each.is_of_party, each.due))


def number_of(world: World, hook: Hook) -> int:
    """The number that a hook has now. The inbox may have shifted since it was listed."""
    for each in hooks(world, put_off_too=True):
        if any(matter.address == hook.matter.address for matter in (each.matter, *each.alike)):
            return each.number
    raise SuasionError("that is no longer coming for the party.")


def _numbered(world: World, numbers: Sequence[int]) -> list[Hook]:
    """The hooks that are about to be dealt with. The rest keep their numbers."""
    inbox = {hook.number: hook for hook in hooks(world, put_off_too=True)}
    for number in numbers:
        if number not in inbox:
            listed = ", ".join(map(str, sorted(inbox)))
            known = f"Give one of {listed}." if inbox else "Nothing is coming for the party."
            raise SuasionError(f"there is no hook {number}. {known}")
    if numbers:
        keep_numbers(world)
    return [inbox[number] for number in dict.fromkeys(numbers)]


@resumable
@operation
def play_hook(table: Table, number: int) -> Scene[bool]:
    """Bring a hook to the table, where the players make their own choices. True if it comes off."""
    world = table.world
    hook = _numbered(world, [number])[0]
    held = hook.matter if isinstance(hook.matter, Held) else next_step(table, hook.matter)
    aim = hook.matter if isinstance(hook.matter, Aim) else aim_behind(world, hook.matter)
    world.drop(held)
    table.storyline = hook.storyline
    table.record(events.Hooked(held.who, "", held.text), only=())
    is_won = yield from play_held(table, held)
    is_deed, hands = held.scene == DEED, (held.who, held.sent_by)
    for still in _still_open(world, aim):
        # One who is stopped, or refused to their face, does not try again next week.
        if (is_deed or world.is_player(still.of)) and not is_won:
            end(table, still, "foiled")
        elif is_deed and isinstance(hook.matter, Aim) and not still.until:
            end(table, still, "won")  # It was the last step, however slight.
        else:
            _put_off(world, still, world.house.days_a_story)
    for other in hook.alike:
        _put_off(world, other, world.house.days_a_story)
        behind = other if isinstance(other, Aim) else aim_behind(world, other)
        for still in _still_open(world, behind):
            if is_deed and not is_won and still.who in hands:
                end(table, still, "foiled")
    return is_won


def _still_open(world: World, aim: Aim | None) -> list[Aim]:
    return [each for each in aims_of(world, aim.who) if each.address == aim.address] if aim else []


def _put_off(world: World, matter: Held | Aim, days: int) -> None:
    world.put(PutOff(matter.who, matter.toward, matter.key, world.calendar.day + days))


@operation
def put_off_hooks(
    table: Table, numbers: Numbers, days: Annotated[int, Between(1, 3660)] = 7
) -> None:
    """Keep hooks out of the inbox for some days."""
    for hook in _numbered(table.world, numbers):
        for matter in (hook.matter, *hook.alike):
            _put_off(table.world, matter, days)
        table.record(events.Hooked(hook.actor, "", _says(hook), outcome="put off"), only=())


@operation
def dismiss_hooks(table: Table, numbers: Numbers) -> None:
    """It comes to nothing: the aim behind it is given up, and it is not tried again unattended."""
    world = table.world
    for hook in _numbered(world, numbers):
        table.record(events.Hooked(hook.actor, "", _says(hook), outcome="dismissed"), only=())
        for matter in (hook.matter, *hook.alike):
            aim = matter if isinstance(matter, Aim) else aim_behind(world, matter)
            if isinstance(matter, Held):
                world.drop(matter)
            world.put(_veto_for(matter).but(says=_says(hook), day=world.calendar.day))
            if aim:
                end(table, aim, "foiled")


def _says(hook: Hook) -> Phrase:
    return hook.matter.text if isinstance(hook.matter, Held) else hook.matter.phrase


def _veto_for(matter: Held | Aim) -> Veto:
    goal: Goal | None = matter.goal
    if isinstance(matter, Aim):
        return veto_of_goal(matter.of or matter.who, matter.goal)
    if goal and matter.scene in (DEED, *ASKINGS):
        return veto_of_goal(matter.who if matter.scene == DEED else matter.toward, goal)
    return Veto(matter.who, matter.toward, matter.scene)


def vetoes(world: World) -> list[RuledOut]:
    """What the GM has vetoed or dismissed, the oldest first."""
    return [
        RuledOut(n, say(some[0].says), some[0].day) for n, some in enumerate(_grouped(world), 1)
    ]


def _grouped(world: World) -> list[list[Veto]]:
    groups: dict[tuple[int, str], list[Veto]] = {}
    for veto in world.every(Veto):
        groups.setdefault((veto.day, say(veto.says)), []).append(veto)
    return [groups[key] for key in sorted(groups)]


@operation
def lift_vetoes(table: Table, numbers: Numbers) -> None:
    """Let what was vetoed happen after all, if the town comes to it again."""
    groups = _grouped(table.world)
    for number in numbers:
        if not 1 <= number <= len(groups):
            known = f"Give 1 to {len(groups)}." if groups else "Nothing is vetoed."
            raise SuasionError(f"there is no veto {number}. {known}")
    for some in (groups[number - 1] for number in dict.fromkeys(numbers)):
        table.world.drop(*some)
        table.record(events.Hooked("", "", some[0].says, outcome="lifted"), only=())
