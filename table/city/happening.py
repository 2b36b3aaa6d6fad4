"""One unattended scene: played, or held for the GM, and written up."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve, frozen

from ...agents.planning.agendas import open_ambitions
from ...agents.planning.planner import PATIENCE, Intent
from ...npcs.graph.holds import tied_to
from ...npcs.graph.ties import KnownFor, Pile, Secret
from ...npcs.graph.town_facts import Errand, Held, Pursuit, Stirred
from ...npcs.terms.judging import judged_as
from ...npcs.world import World
from ...rules import plans
from ...rules.acts import Act
from ...rules.errors import SuasionError
from ..crowds.kinds import faces_of
from ..engine.event import Event
from ..engine.steps import Choice, Step
from ..engine.table import Table
from ..scenes.events import Did
from .news import set_going
from .scenes import SCENES
from .upshot import Heard, Upshot
from .wording import WEEKDAYS, plainly

NOTABLE = 4
HUSHED = 0.45
"""The chance that a harm done for someone stays between the two of them, as a secret."""


@frozen
class Happening:
    number: int
    day: int
    kind: str
    actor: str
    target: str
    faction: str
    text: str
    why: str
    weight: float = 0
    heard: Heard = "secret"
    is_held: bool = False
    follows: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def is_notable(self) -> bool:
        return self.weight >= NOTABLE

    @property
    def weekday(self) -> str:
        return WEEKDAYS[(self.day - 1) % len(WEEKDAYS)]


class _ForTheTable(Exception):
    """A scene has come to something that only the GM may let happen."""


def _no_burning(intent: Intent, step: Step) -> None:
    if isinstance(step, Choice) and step.topic == "plan":
        plan = plans.every_plan()[step.advice.move]
        if plans.count_of(plan, plans.BURN):
            aim = "to get them to" if step.who == intent.actor else "rather than"
            burning = f"{step.who} would burn their bridges with {step.other}"
            raise _ForTheTable(f"{burning} {aim} {plainly(intent.goal)}")


def happen(table: Table, intent: Intent, number: int) -> Happening:
    world, day = table.world, table.world.calendar.day
    changes, events = len(world.journal), len(table.events)
    actor, target = intent.actor, intent.target
    blank = Happening(number, day, intent.kind, actor, target, intent.faction, "", intent.why)
    try:
        if _waits_for_gm(world, intent):
            raise _ForTheTable(_wish(intent))
        upshot = table.play(SCENES[intent.kind](table, intent), partial(_no_burning, intent))
        deeds = [event for event in table.events[events:] if isinstance(event, Did)]
        for deed in deeds:
            act = Act.parse(deed.outcome)
            if deed.target and _touches_player(world, [act.node]):
                raise _ForTheTable(f"{deed.target} would get {deed.actor} to {act}")
    except _ForTheTable as held:
        world.rewind(changes)
        del table.events[events:]
        world.put(Held(actor, target or actor, str(held), intent.why, day))
        _record(world, intent, tries=PATIENCE)
        return evolve(blank, text=str(held), is_held=True)
    except SuasionError as refusal:
        # The rules have the last word: an earlier scene may have left the actor unable.
        _record(world, intent, tries=PATIENCE)
        return evolve(blank, kind="balk", text=f"{actor} thinks better of it", why=str(refusal))
    upshot = _make_known(table, deeds, upshot)
    _record(world, intent, is_done=upshot.is_done)
    played = tuple(table.events[events:])
    if intent.kind != "rally":  # A rally has already been told, to everyone.
        table.tell("happening", actor, target, f"{upshot.text}.", outcome=intent.kind, only=())
    return evolve(blank, text=upshot.text, weight=upshot.weight, heard=upshot.heard, events=played)


def _touches_player(world: World, nodes: Sequence[str]) -> bool:
    people = filter(world.is_character, faces_of(world, nodes))
    return any(world.sheet(name).pc for name in people)


def _waits_for_gm(world: World, intent: Intent) -> bool:
    if intent.kind in ("change", "indulge"):
        return False
    goal, nodes = intent.goal, [intent.target, intent.other]
    if goal and goal.destroy and not goal.virtue:
        return True
    if goal:
        nodes += [act.node for act in judged_as(world, intent.actor, goal)]
    return _touches_player(world, [node for node in nodes if node])


def _wish(intent: Intent) -> str:
    target, other, words = intent.target, intent.other, plainly(intent.goal)
    wishes = {
        "dig": f"find out {target}'s secrets",
        "pump": f"ask {target} about {other}",
        "leak": f"make {target}'s secret public",
        "prepare": f"blackmail {target} to {words}",
        "blackmail": f"blackmail {target} to {words}",
        "enlist": f"have {target} get {other} to {words}",
        "warn": f"warn {target} about {other}",
        "settle": f"make good a promise to {target}: to {words}",
    }
    return f"{intent.actor} wants to {wishes.get(intent.kind, f'get {target} to {words}')}"


def _make_known(table: Table, deeds: list[Did], upshot: Upshot) -> Upshot:
    """Each deed starts a rumor or, now and then, gives its doer something to hide."""
    world = table.world
    for deed in deeds:
        act, text = deed.deed.act, str(deed.deed) if deed.target else ""
        fame = world.get(KnownFor, world.face_of(deed.actor), act.node, act.verb)
        if not (text and fame):
            continue
        is_hushed = act.verb in ("harm", "betray") and table.rng.random() < HUSHED
        if is_hushed and not world.get(Secret, deed.actor, deed.actor, str(act)):
            told = f"{deed.actor} agreed to {text}, for {deed.target}."
            secret = Secret(deed.actor, deed.actor, (deed.target,), str(act), told)
            world.put(secret.told(*_confidant(table, deed.actor, act.node)))
        set_going(world, fame, text, is_hushed)
        upshot = upshot if is_hushed or upshot.heard == "public" else evolve(upshot, heard="rumor")
    return upshot


def _confidant(table: Table, who: str, victim: str) -> list[str]:
    """Nobody keeps a secret alone: one close friend is told, if there is one to tell."""
    world = table.world
    close = [name for name in tied_to(world, who) if world.is_close(who, name) and name != victim]
    npcs = [name for name in close if not world.sheet(name).pc]
    return table.rng.sample(npcs, min(1, len(npcs)))


def _record(world: World, intent: Intent, tries: int = 1, is_done: bool = False) -> None:
    """Note the attempt. An errand or a stirring is used up by it, however it went."""
    world.drop(*(fact for fact in intent.rests_on if isinstance(fact, Errand | Stirred)))
    if not intent.target:
        return
    actor, target, matter = intent.actor, intent.target, intent.matter
    past = world.get(Pursuit, actor, target, matter)
    tries += past.tries if past else 0
    now = Pursuit(actor, target, matter, world.calendar.day, tries, is_done)
    # Only a pile is taken up again, and then its reasons are needed.
    is_open = intent.goal and world.get(Pile, actor, target, str(intent.goal))
    reasoned = evolve(now, why=intent.why, sent_by=intent.sent_by, faction=intent.faction)
    world.put(reasoned if is_open else now)
    if is_done and intent.goal and intent.kind in ("ask", "lean", "blackmail", "rally"):
        _close(world, intent, evolve(now, matter=intent.goal.contested))


def _close(world: World, intent: Intent, done: Pursuit) -> None:
    """Everyone who was after this can stop, for good if the world file is where it came from."""
    target, matter = done.toward, done.matter
    rivals: list[Pile | Errand] = [*world.into(Pile, target), *world.into(Errand, target)]
    world.drop(*(r for r in rivals if r.goal.contested == matter and not world.sheet(r.who).pc))
    for name in filter(world.is_character, (intent.actor, intent.sent_by)):
        asked = (want.of for want in world.sheet(name).wants if str(want.act) == matter)
        world.put(evolve(done, who=name, is_written=target in asked))
    if intent.faction:
        agenda = open_ambitions(world, intent.faction)
        if any((item.who, item.goal.contested) == (target, matter) for item in agenda):
            world.put(evolve(done, who=intent.faction, is_written=True))
