"""Carrying out an intent with the table's ordinary scenes, and saying in a line how it went."""

from collections.abc import Callable
from typing import Literal

from attrs import frozen

from ...agents import tactics
from ...agents.planner import Intent, Kind
from ...npcs.affairs import Errand, News, Stirred
from ...npcs.deed import Deed
from ...npcs.defense import Argument
from ...npcs.goal import Goal
from ...npcs.goals import pointless
from ...npcs.influence import tied_to
from ...npcs.judging import judge
from ...npcs.names import EVERYONE
from ...npcs.ties import Duty, Knowable, KnownFor, Membership, Pile, Scrutiny, Secret
from ...rules.acts import HOSTILE_VERBS, Act
from ...rules.views import DEBATE
from ..approach import approach
from ..arguing import attack, attacker_view
from ..checks import check_may_contest, contest
from ..crowds.audience import Speech, Voice, obligations_needed
from ..crowds.converts import opposite, share_won
from ..crowds.speech import already_heard, speak
from ..deeds import face_temptations, settle_task
from ..duel import duel, prepare_for
from ..growth import change_self
from ..learning import expose
from ..meeting import meet
from ..obligations import pile_of, warn
from ..reading import read
from ..steps import Outcome, Scene
from ..table import Table
from .brakes import acclaim
from .news import stir
from .wording import plainly

Heard = Literal["secret", "rumor", "public"]
WATCHED = 0.7
"""The chance that a friend of the target is by during a subtle attack."""


@frozen
class Upshot:
    text: str
    weight: float
    """How much a GM would care, from 0 to 10."""
    is_done: bool = False
    heard: Heard = "secret"


def _goal(intent: Intent) -> Goal:
    assert intent.goal, f"a {intent.kind} has a goal"
    return intent.goal


def _deed(intent: Intent) -> Deed:
    assert intent.goal and intent.goal.deed, f"a {intent.kind} is about a deed"
    return intent.goal.deed


def _worth(intent: Intent) -> float:
    """How much it matters when a goal comes about."""
    goal = _goal(intent)
    if intent.faction:
        return 8
    if goal.deed and goal.deed.act.verb in HOSTILE_VERBS:
        return 6 if goal.deed.act.verb == "betray" else 4.5
    return 4.5 if goal.virtue else 4 if intent.sent_by or intent.kind == "enlist" else 2


def _how(intent: Intent, outcome: Outcome, words: str) -> str:
    actor, target = intent.actor, intent.target
    if outcome.won:
        verb = {"sway": "coaxes", "debate": "persuades", "duel": "forces"}[outcome.by]
        return f"{actor} {verb} {target} to {words}"
    return {
        "wait": f"{actor} sizes up {target}, but does not yet ask them to {words}",
        "sway": f"{actor} courts {target}, but cannot get them to {words}",
        "debate": f"{actor} argues with {target}, who will not {words}",
        "duel": f"{target} faces down {actor}, and will not {words}",
    }[outcome.by]


def _ask(table: Table, intent: Intent) -> Scene[Upshot]:
    deed = _deed(intent)
    outcome = yield from approach(table, intent.actor, intent.target, deed)
    weight = _worth(intent) if outcome.won else 2.5 if outcome.by == "duel" else 1
    return Upshot(_how(intent, outcome, str(deed)), weight, outcome.won)


def _enlist(table: Table, intent: Intent) -> Scene[Upshot]:
    world, goal = table.world, _goal(intent)
    words = f"urge {intent.other} to {plainly(goal)}"
    deed = Deed(Act("help", intent.actor), words)
    outcome = yield from approach(table, intent.actor, intent.target, deed)
    if outcome.won:
        day = world.calendar.day
        world.put(
            Errand(intent.target, intent.other, goal, intent.why, intent.actor, intent.faction, day)
        )
    weight = min(5, _worth(intent) - 1) if outcome.won else 1
    return Upshot(_how(intent, outcome, words), weight, outcome.won)


def _lean(table: Table, intent: Intent) -> Scene[Upshot]:
    """One attack. The pile is left standing, as a clock that the GM can watch fill."""
    world, actor, target, goal = table.world, intent.actor, intent.target, _goal(intent)
    world.drop(*(fact for fact in intent.rests_on if isinstance(fact, Errand)))
    words = plainly(goal)
    if pointless(world, target, goal):
        world.drop(pile_of(world, actor, target, goal))
        return Upshot(f"{actor} finds that {target} needs no urging to {words}", 0, True)
    check_may_contest(world, actor, target, goal.contested)
    world.put(contest(world, actor, target, goal.contested))
    if not intent.by_letter:
        yield from meet(table, actor, target)
    argument, before = _argument(table, intent), pile_of(world, actor, target, goal).obligations
    pairs = tactics.LETTER_PAIRS if intent.by_letter else tactics.DEBATE_PAIRS
    pair = tactics.best_pairs(world.sheet(actor), pairs, mega_counts=False)[0]
    needed = obligations_needed(world, target, goal, table.personality(target))
    verb = (
        "writes to urge"
        if intent.by_letter
        else "quietly works on"
        if argument.subtle
        else "leans on"
    )
    text = f"{actor} {verb} {target} to {words}"
    only = [actor] if argument.subtle else None
    table.tell("move", actor, target, f"{text}.", only=only)
    if (yield from attack(table, actor, target, goal, pair, argument, written=intent.by_letter)):
        if goal.aim == "task" and not (
            yield from settle_task(table, Duty(target, actor, _deed(intent)))
        ):
            return Upshot(f"{target} promises {actor} to {words}, and goes back on it", 4)
        how = "'s letter moves" if intent.by_letter else " wears down" if before else " wins over"
        if argument.subtle:
            return Upshot(f"{actor}'s whispers bring {target} to {words}", _worth(intent), True)
        text = f"{actor}{how} {target}{' to' if intent.by_letter else ', who will'} {words}"
        return Upshot(text, _worth(intent), True)
    pile = pile_of(world, actor, target, goal)
    if pile.obligations == before:
        return Upshot(f"{text}, and {'is seen through' if argument.subtle else 'gets nowhere'}", 1)
    text += f": {pile.obligations} of {max(needed, pile.obligations + 1)} Obligations"
    if not pile.noticed and (friend := (yield from _onlooker(table, pile))):
        text += f"; {friend} notices"
    return Upshot(text, _worth(intent) / 2)


def _argument(table: Table, intent: Intent) -> Argument:
    actor, target, goal = intent.actor, intent.target, _goal(intent)
    frames = tactics.framings(table.world.seen_by(actor), actor, target, goal)
    view = attacker_view(table, actor, target, goal, 1)
    view.dice = Voice(actor).pool(table.world).dice
    move = table.advise(actor, DEBATE, view, ["argue", "insinuate"]).move
    is_subtle = (intent.is_subtle or move == "insinuate") and not intent.by_letter
    return Argument(max(frames, key=frames.__getitem__), is_subtle)


def _onlooker(table: Table, pile: Pile) -> Scene[str]:
    """A friend of the target's may be by, and see what is going on."""
    world = table.world
    friends = [
        name
        for name in tied_to(world, pile.toward)
        if name != pile.who and world.is_close(name, pile.toward) and not world.sheet(name).pc
        if world.sheet(name).motivations and not world.get(Scrutiny, name, pile.who)
    ]
    if not friends or table.rng.random() >= WATCHED:
        return ""
    friend = table.rng.choice(friends)
    yield from read(table, friend, pile.who, seeking=["subtle"])
    return friend * (friend in pile_of(world, pile.who, pile.toward, pile.goal).spotted_by)


def _warn(table: Table, intent: Intent) -> Scene[Upshot]:
    goal = _goal(intent)
    yield from meet(table, intent.actor, intent.target)
    warn(table, intent.actor, pile_of(table.world, intent.other, intent.target, goal))
    table.world.put(Stirred(intent.target, intent.other, cause="worked on them in secret"))
    text = f"{intent.actor} warns {intent.target} that {intent.other} is working on them to"
    return Upshot(f"{text} {plainly(goal)}", 5, True)


def _hidden(table: Table, about: str, knower: str) -> list[Knowable]:
    world = table.world
    facts: list[Knowable] = [*world.out(Secret, about), *world.out(Membership, about)]
    return [f for f in facts if EVERYONE not in f.known_by and world.knows(knower, f.known_by)]


def _said(dirt: Knowable) -> str:
    return str(dirt).rstrip(".") if isinstance(dirt, Secret) else f"{dirt.who} is in {dirt.toward}"


def _dig(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, target = intent.actor, intent.target
    before = _hidden(table, target, actor)
    learned = yield from read(table, actor, target, seeking=["secret"])
    for dirt in _hidden(table, target, actor):
        if dirt not in before:
            return Upshot(f"{actor} watches {target}, and learns a secret: {_said(dirt)}", 6, True)
    found = f": {learned[0].rstrip('.')}" if learned else ", and learns nothing"
    return Upshot(f"{actor} watches {target}{found}", 1 if learned else 0)


def _pump(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target, about = table.world, intent.actor, intent.target, intent.other
    outcome = yield from approach(table, actor, target, _deed(intent))
    if not outcome.won:
        return Upshot(f"{actor} asks {target} about {about}, and is told nothing", 1)
    for dirt in _hidden(table, about, target):
        if not world.knows(actor, dirt.known_by):
            world.put(dirt.told(actor))
            table.tell("insight", actor, target, f"{target} tells {actor}: {_said(dirt)}.")
            return Upshot(f"{actor} gets a secret out of {target}: {_said(dirt)}", 6, True)
    return Upshot(f"{actor} gets {target} talking about {about}, but hears nothing new", 1.5, True)


def _leak(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    world, actor, target = table.world, intent.actor, intent.target
    seen = intent.rests_on[0]
    dirt = world.get(type(seen), *seen.address[1:])
    assert isinstance(dirt, Knowable)
    text, influence = f"{actor} makes it public: {_said(dirt)}", world.sheet(target).influence
    if isinstance(dirt, Secret):
        expose(table, actor, dirt)
        text += f". {target} loses all Influence" * (world.sheet(target).influence < influence)
        for news in world.out(News, target):
            fame = world.get(KnownFor, target, news.toward, news.verb)
            if fame and str(news.act) == dirt.name:
                world.put(fame.told(EVERYONE))
                stir(table, news, [news.toward])
    else:
        world.put(dirt.told(EVERYONE), KnownFor(target, dirt.toward, (EVERYONE,)))
        table.tell("exposure", actor, target, f"{text}.", only=[EVERYONE])
    world.put(Stirred(target, actor, cause="made their secret public"))
    return Upshot(text, 8, True, "public")


def _prepare(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    actor, target, day = intent.actor, intent.target, table.world.calendar.day
    prepare_for(table, actor, target)
    table.world.put(Errand(actor, target, _goal(intent), intent.why, actor, intent.faction, day))
    return Upshot(f"{actor} prepares to blackmail {target}", 1)


def _blackmail(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, target, deed = table.world, intent.actor, intent.target, _deed(intent)
    world.drop(*intent.rests_on)
    if not all(map(world.dominance, (actor, target))):
        return Upshot(f"{actor} thinks better of blackmailing {target}", 0, True)
    is_forbidden = judge(world, target, deed.acts).forbidden
    outcome = yield from duel(table, actor, target, deed)
    if outcome.won:
        world.put(Stirred(target, actor, cause="stooped to blackmail"))
        return Upshot(f"{actor} blackmails {target}, who will {deed}", max(7, _worth(intent)), True)
    reason = "never" if is_forbidden else "not"
    return Upshot(f"{actor} tries blackmail, but {target} will {reason} {deed}", 5)


def _rally(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, crowd, goal = table.world, intent.actor, intent.target, _goal(intent)
    if already_heard(world, crowd, goal.contested):
        return Upshot(f"{actor} finds that {crowd} have heard enough for one day", 0)
    faction = world.faction(intent.faction)

    def voice(name: str, aim: Goal) -> Voice:
        return Voice(name, frame=(aim.deed.act.node if aim.deed else aim.node,))

    heckler = voice(intent.other, opposite(goal)) if intent.other else None
    turnout = world.house.turnout * (1 + faction.influence) / 100
    before = share_won(world, crowd, goal)
    heard = yield from speak(table, Speech(crowd, voice(actor, goal), goal, heckler, None, turnout))
    change = heard.gained - sum(bloc.lost for bloc in heard.blocs)
    if change > 0:
        acclaim(world, actor)
    text = f"{actor} calls on {crowd} to {plainly(goal)}"
    over = f" over {intent.other}'s heckling" if heckler else ""
    if change > 0:
        text += f", and wins {change:,}{over}"
    else:
        text += f", but {f'{intent.other} shouts them down' if heckler else 'nobody is moved'}"
        text += f" and takes back {-change:,}" * (change < 0)
    needs = [each.needs for each in faction.agenda if (each.who, each.goal) == (crowd, goal)]
    if needs and 100 * heard.share >= needs[0]:
        text += f". That makes {heard.share:.0%}: it is carried"
        return Upshot(text, 10, True, "public")
    if needs:
        text += f": {heard.share:.0%} of the {needs[0]:g}% needed"
    return Upshot(text, min(7, 3 + 20 * abs(heard.share - before)), heard="public")


def _change(table: Table, intent: Intent) -> Scene[Upshot]:
    actor, goal = intent.actor, _goal(intent)
    stirred = [fact for fact in intent.rests_on if isinstance(fact, Stirred)]
    table.world.drop(*stirred)
    if not (yield from change_self(table, actor, goal)):
        return Upshot(f"{actor} tries and fails to {plainly(goal)}", 1)
    if stirred:
        text = f"{actor} resolves to {plainly(goal)}, who {stirred[0].cause}"
        return Upshot(text, 5 if goal.destroy else 3 if stirred[0].is_grateful else 4, True)
    if goal.aim == "intimacy":
        return Upshot(f"{actor} is ready to {plainly(goal)}", 1.5, True)
    return Upshot(f"{actor} manages to {plainly(goal)}", 3 if goal.virtue else 7, True)


def _indulge(table: Table, intent: Intent) -> Scene[Upshot]:
    start = len(table.events)
    yield from face_temptations(table, intent.actor, [intent.other])
    if any(event.outcome == f"do {intent.other}" for event in table.events[start:]):
        return Upshot(f"{intent.actor} gives in to {intent.other}", 2)
    return Upshot(f"{intent.actor} keeps away from {intent.other}, with an effort", 0.5)


def _settle(table: Table, intent: Intent) -> Scene[Upshot]:
    task = Duty(intent.actor, intent.target, _deed(intent))
    kept = "keeps" if (yield from settle_task(table, task)) else "breaks"
    return Upshot(f"{intent.actor} {kept} a promise to {intent.target}: to {task.deed}", 4)


SCENES: dict[Kind, Callable[[Table, Intent], Scene[Upshot]]] = {
    "ask": _ask,
    "enlist": _enlist,
    "lean": _lean,
    "warn": _warn,
    "dig": _dig,
    "pump": _pump,
    "leak": _leak,
    "prepare": _prepare,
    "blackmail": _blackmail,
    "rally": _rally,
    "change": _change,
    "indulge": _indulge,
    "settle": _settle,
}
