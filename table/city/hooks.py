"""The GM's inbox: what is coming for the players' characters and those whom they care about."""

from collections.abc import Iterator
from itertools import count

from attrs import evolve, field, frozen

from ...agents.deeds import cast_as, gravity, meant
from ...npcs.graph.aims import WRITTEN, Aim, aims_of, every_aim
from ...npcs.graph.hooks import Held, Numbered, PutOff, is_vetoed
from ...npcs.graph.states import Absence
from ...npcs.graph.ties import Custody
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import is_open
from ...npcs.terms.judging import pointless
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..consequences.aims import named_in
from ..narration.narrator import say
from .holding import DEED, carers, touches_player

LAPSES = 21
"""Days after which something held for no aim is forgotten."""
CAPTIVITY = 12
WORTH_A_WARNING = 5
"""The least gravity of a threat to someone dear."""


@frozen
class Hook:
    number: int
    actor: str
    target: str
    text: str
    why: str
    day: int
    """Since when."""
    deadline: int
    due: str
    """The deadline, by the world's calendar."""
    storyline: str
    matter: Held | Aim = field(repr=False)
    alike: tuple[Held | Aim, ...] = field(repr=False)
    """The others who are after the same thing, and whom this hook stands for."""
    back_on: int
    """The day until which it is put off, if it is."""
    back: str
    """The same, by the world's calendar."""

    is_stale: bool = False
    """A want that has waited for weeks. Only the GM can tell whether its words still fit."""

    def as_json(self) -> dict[str, object]:
        keys = "number actor target text why day deadline storyline back_on"
        return {key: getattr(self, key) for key in keys.split()}


@frozen
class _Coming:
    weight: float
    matter: Held | Aim
    target: str
    says: Phrase
    why: Phrase
    aim: Aim | None


def hooks(world: World, put_off_too: bool = False) -> list[Hook]:
    """The most pressing first, and those that are put off last."""
    party = world.players()
    held = [each for each in world.every(Held) if not is_settled(world, each)]
    coming = [_of_held(world, each, party) for each in held]
    coming += _of_captives(world, party)
    stepping = {each.aim.address for each in coming if each.aim}
    coming += (each for each in _of_aims(world, party) if each.matter.address not in stepping)
    coming.sort(
        key=lambda each: (bool(_back_on(world, each.matter)), _is_stale(world, each), -each.weight)
    )
    return [
        Hook(
            number,
            each.matter.who,
            each.target,
            say(Phrase("hook.line", says=each.says)),
            say(each.why),
            each.matter.day or 1,
            deadline := each.aim.deadline if each.aim else 0,
            world.setting.calendar.day(deadline) if deadline else "",
            each.aim.story if each.aim else each.matter.storyline,
            each.matter,
            tuple(other.matter for other in others),
            back_on := _back_on(world, each.matter),
            world.setting.calendar.day(back_on) if back_on else "",
            _is_stale(world, each),
        )
        for number, (each, *others) in _numbered(world, _grouped(coming))
        if put_off_too or not _back_on(world, each.matter)
    ]


def _is_stale(world: World, each: _Coming) -> bool:
    is_a_want = each.aim and each.aim.kind == "want" and not each.aim.deadline
    return bool(is_a_want) and 0 < each.matter.day < world.calendar.day - LAPSES


def keep_numbers(world: World, afresh: bool = False) -> None:
    """From now on each hook has the number that it has now, whatever becomes of the others."""
    if afresh:
        world.drop(*world.every(Numbered))
    for hook in hooks(world, put_off_too=True):
        matters = (hook.matter, *hook.alike)
        world.put(*(Numbered(each.who, each.toward, each.key, hook.number) for each in matters))


def _numbered(world: World, groups: list[list[_Coming]]) -> Iterator[tuple[int, list[_Coming]]]:
    kept = {(each.who, each.toward, each.key): each.number for each in world.every(Numbered)}
    unused, taken = count(max(kept.values(), default=0) + 1), {0}
    for group in groups:
        own = {kept.get((e.matter.who, e.matter.toward, e.matter.key), 0) for e in group} - taken
        taken.add(number := min(own) if own else next(unused))
        yield number, group


def _grouped(coming: list[_Coming]) -> list[list[_Coming]]:
    """Several may be after the one thing, and the GM has only one scene to play."""
    groups: list[list[_Coming]] = []
    known: dict[object, list[_Coming]] = {}
    for each in coming:
        marks = [*_likenesses(each)]
        if (group := next((known[mark] for mark in marks if mark in known), None)) is None:
            groups.append(group := [])
        group.append(each)
        known = dict.fromkeys(marks, group) | known
    return groups


def _likenesses(each: _Coming) -> Iterator[object]:
    goal = each.matter.goal
    if each.aim and each.aim.kind not in WRITTEN:
        yield each.aim.toward, each.aim.story
    if goal and goal.deed and goal.deed.text:
        yield each.target, goal.contested, goal.deed.text


def _back_on(world: World, matter: Held | Aim) -> int:
    later = world.get(PutOff, matter.who, matter.toward, matter.key)
    return later.day if later and later.day > world.calendar.day else 0


def lapsed(world: World, before: list[Hook], now: list[Hook]) -> list[Hook]:
    """Those of an earlier inbox that are gone, each with what became of it as its `why`."""
    still = {mark for hook in now for mark in _marks(hook)}
    gone = (hook for hook in before if still.isdisjoint(_marks(hook)))
    return [evolve(hook, why=say(_fate(world, hook))) for hook in gone]


def _marks(hook: Hook) -> Iterator[object]:
    """An aim is the same hook from one step to the next."""
    yield hook.text
    for matter in (hook.matter, *hook.alike):
        at = (matter.aim if isinstance(matter, Held) else None) or matter
        yield at.who, at.toward, at.key


def _fate(world: World, hook: Hook) -> Phrase:
    matter = hook.matter
    at = matter.aim if isinstance(matter, Held) else matter
    aim = at and world.get(Aim, at.who, at.toward, at.key)
    if aim and aim.ending == "late":
        return Phrase("hook.over.late", due=Quote(hook.due))
    deed = matter.goal.deed if matter.goal else None
    people = (
        hook.actor,
        hook.target,
        matter.toward,
        (at or matter).who,
        *named_in(world, matter.goal),
    )
    for name in filter(world.is_character, people):
        status = world.sheet(name).status
        is_already_so = deed and deed.status.get(name) == status
        if status == "dead" or is_already_so or (name == hook.actor and status != "free"):
            key = "since" if status == "dead" or is_already_so else "for now"
            return Phrase(f"hook.over.{key}", says=Clause("is", status, name).phrase())
    return Phrase(f"hook.over.{aim.ending if aim and aim.ending else 'passed'}")


def aim_behind(world: World, held: Held) -> Aim | None:
    if not (at := held.aim):
        return None
    return next(
        (a for a in aims_of(world, at.who) if (a.toward, a.key) == (at.toward, at.key)), None
    )


def is_settled(world: World, held: Held) -> bool:
    """Play has overtaken it, one way or another."""
    if not (world.is_character(held.who) and world.is_free(held.who)):
        return True
    if world.is_gone(held.toward) or (held.faction and world.is_gone(held.faction)):
        return True
    if held.scene == DEED and held.goal and (deed := held.goal.deed):
        roles = cast_as(deed.act, held.who, held.sent_by)
        if not is_open(world, deed, held.sent_by or held.who, roles):
            return True
    if held.aim:
        aim = aim_behind(world, held)
        return aim is None or (aim.kind in WRITTEN and not is_open(world, aim.terms, aim.who))
    is_of_heart = held.goal and held.scene != DEED and world.is_character(held.toward)
    is_moot = held.goal and is_of_heart and pointless(world, held.toward, held.goal)
    return bool(is_moot) or world.calendar.day - held.day > LAPSES


def forget_settled(world: World) -> None:
    world.drop(*(each for each in world.every(Held) if is_settled(world, each)))
    world.drop(*(each for each in world.every(PutOff) if each.day <= world.calendar.day))


def _weight(world: World, goal: Goal | None, doer: str, aim: Aim | None) -> float:
    weight: float = gravity(world, meant(world, goal.deed, doer)) if goal and goal.deed else 2
    if not aim:
        return weight
    is_urgent = 0 < aim.deadline <= world.calendar.day + world.house.days_a_story
    # What answers a deed is news; what the world file wrote, the GM knows already.
    return (
        max(weight, aim.gravity, (aim.worth or 0) * 0.7)
        + 2 * is_urgent
        + 2 * (aim.kind not in WRITTEN)
    )


def _of_held(world: World, held: Held, party: list[str]) -> _Coming:
    aim, goal = aim_behind(world, held), held.goal
    node = goal.deed.act.node if goal and goal.deed else held.toward
    cares = () if node in party else tuple(carers(world, node, party)[:1])
    weight = _weight(world, goal, held.who if held.scene == DEED else held.toward, aim) + 2
    why = Phrase("hook.why", why=_cause(aim) if aim and aim.why else _motive(held), cares=cares)
    # Whoever is asked to do a thing to a player's character, it is coming for that character.
    target = node if node in party and held.toward not in party else held.toward
    return _Coming(weight, held, target, held.text, why, aim)


def _cause(aim: Aim) -> Phrase:
    return aim.why or Phrase(f"hook.{aim.kind}", who=aim.who)


def _motive(held: Held) -> Phrase:
    """A plan's cause, without the steps that the hook's own line has told."""
    slots = held.why.slots
    return (slots.get("cause") or slots.get("reason") or held.why) if "step" in slots else held.why


def _of_aims(world: World, party: list[str]) -> Iterator[_Coming]:
    for aim in every_aim(world) if party else ():
        if aim.who in party or not world.is_free(aim.who) or not is_open(world, aim.terms, aim.who):
            continue
        if aim.of and is_vetoed(world, aim.of, aim.goal, aim.who):
            continue
        deed = aim.goal.deed
        is_hostile = bool(deed and deed.act.verb in HOSTILE_VERBS)
        cares = tuple(carers(world, aim.toward, party)[:1])
        weight = _weight(world, aim.goal, aim.of or aim.who, aim)
        why = Phrase("hook.why", why=_cause(aim), cares=cares)
        if aim.of in party:
            yield _Coming(weight, aim, aim.of, aim.phrase, why, aim)
        elif is_hostile and touches_player(world, [aim.toward]):
            yield _Coming(weight + 1, aim, aim.toward, aim.phrase, why, aim)
        elif cares and is_hostile and weight >= WORTH_A_WARNING:
            yield _Coming(weight - 2, aim, aim.toward, aim.phrase, why, aim)


def _of_captives(world: World, party: list[str]) -> Iterator[_Coming]:
    for absent in world.every(Absence):
        who = absent.who
        friends = [n for n in party if world.is_free(n) and n != who and carers(world, who, [n])]
        if world.sheet(who).status != "captive" or not friends:
            continue
        keeper = next((tie.toward for tie in world.out(Custody, who)), "")
        if keeper in party:
            continue
        says = Phrase("hook.captive", who=who, keeper=keeper)
        words = say(Phrase("hook.rescue", who=Quote("{name}")))
        goal = Goal.task(Deed(Act("help", who), words, status={who: "free"}))
        why = Phrase("hook.cares", cares=tuple(carers(world, who, party)[:2]))
        held = Held(friends[0], who, says, why, absent.since, goal.contested, DEED, goal)
        if not is_vetoed(world, held.who, goal):
            yield _Coming(CAPTIVITY, held.but(storyline=absent.storyline), who, says, why, None)
