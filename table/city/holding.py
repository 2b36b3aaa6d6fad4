"""What unattended days may not do: what waits for the GM, what is vetoed, and reserved secrets."""

from collections.abc import Iterator, Sequence

from ...agents.planning.intent import Intent
from ...npcs.graph.fact import Change
from ...npcs.graph.hooks import (
    Held,
    Veto,
    is_ruled_out,
    is_vetoed,
    memory_of,
    veto_of_clause,
    veto_of_goal,
)
from ...npcs.graph.ties import Bond, Secret
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import faction_of
from ...npcs.terms.judging import judged_as
from ...npcs.world import World
from ...rules.acts import Act
from ..consequences.events import Changed
from ..consequences.making import STATUSES
from ..crowds.kinds import faces_of
from ..engine.event import Event
from ..scenes.events import Burned, Did, Exposed, Grew
from .upshot import said, sought

OWN_AFFAIRS = ("change", "indulge", "rumor", "turn", "quit")
"""Kinds of scene that ask nothing of anyone, whomever they are about."""
ASKINGS = ("ask", "lean", "blackmail", "prepare", "court", "rally", "petition", "order")
DEED = "deed"
THRONE = 5
"""The Influence of an office that nobody just drifts into."""


def touches_player(world: World, nodes: Sequence[str]) -> bool:
    return any(map(world.is_player, faces_of(world, nodes)))


def carers(world: World, node: str, party: Sequence[str]) -> list[Phrase]:
    """How each player's character cares about a person or a faction, if one does."""
    found = []
    for name in party:
        found += [t.phrase for t in world.feelings(name, (node,)) if t.stance.regard > 0][:1]
        bonds = (*world.between(Bond, name, node), *world.between(Bond, node, name))
        found += [bond.phrase for bond in bonds if bond.is_noun and world.regard(name, node) >= 0]
        if node in world.factions(name) and not world.feelings(name, (node,)):
            found.append(Phrase("hold.member", who=name, toward=node))
        sides = [side for side in world.factions(name) if _would_help(world, side, node)]
        if sides and world.regard(name, node) >= 0:
            found.append(Phrase("hook.charge", who=name, side=sides[0], toward=node))
    return found


def _would_help(world: World, side: str, node: str) -> bool:
    """It is on the agenda, done or not: a king who has been rescued is still their king."""
    faction = faction_of(world, side) if world.is_character(node) else None
    deeds = (item.goal.deed for item in faction.agenda) if faction else ()
    return any(deed and deed.act == Act("help", node) for deed in deeds)


def held_at_once(world: World, intent: Intent) -> Held | None:
    """A scene that is not to be played without the GM."""
    if intent.kind in OWN_AFFAIRS:
        return None
    goal, nodes = intent.goal, [intent.target, intent.other]
    if goal:
        nodes += [act.node for act in judged_as(world, intent.actor, goal)]
    is_drastic = goal and goal.destroy and not goal.virtue
    if not (is_drastic or touches_player(world, [node for node in nodes if node])):
        return None
    if goal and goal.deed and intent.kind in ("do", "plot", "settle"):
        return _held_deed(world, intent, intent.actor, intent.sent_by, goal)
    if goal and goal.deed and intent.kind == "order":
        return _held_deed(world, intent, intent.target, intent.actor, goal)
    return _held(world, intent, said(f"held.{intent.kind}", intent))


def held_after(world: World, intent: Intent, events: Sequence[Event]) -> Held | None:
    """What a scene has come to that only the GM may let happen."""
    last: Did | None = None
    for event in events:
        if isinstance(event, Burned):
            who, is_asking = event.actor, event.actor == intent.actor
            other = intent.target if is_asking else intent.actor
            slots = {"who": who, "other": other, "is_asking": is_asking, "words": sought(intent)}
            return _held(world, intent, Phrase("held.burning", **slots))
        if isinstance(event, Did):
            last, act = event, event.deed.act
            is_held = bool(event.target) and touches_player(world, [act.node])
        else:
            is_held = isinstance(event, Changed) and _is_the_players_affair(
                world, event, bool(last)
            )
        if is_held and last:
            return _held_deed(world, intent, last.actor, last.target, Goal.task(last.deed))
        if is_held:
            assert isinstance(event, Changed)
            claim = intent.claim if intent.kind == "verify" else None
            says = Phrase("held.change", who=intent.actor, change=event.says, claim=claim)
            says = Phrase("held.turn", says=intent.turn.says) if intent.turn else says
            return _held(world, intent, says)
    return None


def _is_the_players_affair(world: World, event: Changed, is_by_deed: bool) -> bool:
    """Whatever befalls a player's character, a grave thing to one dear, a reserved one's fate.

    Also who fills an empty throne.
    """
    who = event.target
    sheet = world.sheet(who) if world.is_character(who) else None
    is_of_status = event.clause.test == "is" and event.clause.name in STATUSES
    if sheet and (sheet.pc or (sheet.reserved and is_of_status)):
        return True
    office = world.setting.offices.get(event.clause.name) if event.clause.test == "holds" else None
    if office and event.is_so and office.influence >= THRONE and not is_by_deed:
        return not office.appointed_by and bool(world.players())
    # The players would rather rescue a friend than hear that somebody else has.
    is_rescue = is_by_deed and is_of_status and event.clause.name == "free"
    return (event.is_grave or is_rescue) and any(
        world.regard(name, who) > 0 or carers(world, who, [name]) or name in _members(world, event)
        for name in world.players()
    )


def _members(world: World, event: Changed) -> set[str]:
    """A faction that has fallen has none, so they are found among what was just undone."""
    dropped = (change.before for change in world.journal[-1000:] if change.after is None)
    ties = (fact.address for fact in dropped if fact)
    return {at.who for at in ties if (at.kind, at.toward) == ("Membership", event.target)}


def _held(world: World, intent: Intent, text: Phrase) -> Held:
    return Held(
        intent.actor,
        intent.target or intent.actor,
        text,
        intent.why,
        world.calendar.day,
        intent.matter,
        intent.kind,
        intent.goal,
        intent.other,
        intent.faction,
        intent.sent_by,
        tuple(memory_of(fact.address) for fact in intent.rests_on),
        memory_of(intent.aim.address) if intent.aim else None,
        intent.storyline,
        intent.claim,
        intent.turn,
    )


def _held_deed(world: World, intent: Intent, doer: str, asker: str, goal: Goal) -> Held:
    assert goal.deed
    # An agenda is the faction's plot, whichever of its agents has passed the word.
    side = intent.faction if intent.aim and intent.aim.kind == "agenda" else ""
    slots = {"asker": asker if asker != doer else "", "behind": side}
    text = Phrase("held.deed", **slots, who=doer, deed=goal.deed)
    node = goal.deed.act.node
    is_someone = world.is_character(node) or any(node in world.factions(n) for n in world.players())
    whom = node if is_someone else doer
    held = _held(world, intent, text)
    return held.but(
        who=doer, toward=whom, matter=goal.contested, scene=DEED, goal=goal, sent_by=asker
    )


def hold(world: World, held: Held) -> None:
    """An aim has only one next step."""
    if held.aim:
        world.drop(*(each for each in world.every(Held) if each.aim == held.aim))
    world.put(held)


def _doer(intent: Intent) -> str:
    """Who would do what an intent is after."""
    if intent.kind == "enlist":
        return intent.other
    return intent.target if intent.kind in ASKINGS and intent.target else intent.actor


def _veto_of(intent: Intent) -> Veto:
    if turn := intent.turn:
        return Veto(turn.who, turn.toward, turn.kind)
    if intent.kind == "leak" and intent.rests_on:
        at = intent.rests_on[0].address
        return Veto(at.who, at.toward, f"exposed {at.key}".strip())
    if intent.goal and intent.kind not in ("pump", "warn", "rumor"):
        return veto_of_goal(_doer(intent), intent.goal)
    return Veto(intent.actor, intent.target or intent.other or intent.actor, intent.kind)


def is_barred(world: World, intent: Intent) -> bool:
    """Whether the GM has vetoed this before."""
    if not world.has(Veto):
        return False
    made = intent.turn.effects.made() if intent.turn else ()
    if any(is_ruled_out(world, veto_of_clause(*each)) for each in made):
        return True
    goal = intent.goal if intent.kind not in ("pump", "warn", "rumor") else None
    is_goal_out = goal and is_vetoed(world, _doer(intent), goal, intent.actor)
    return bool(is_goal_out) or is_ruled_out(world, _veto_of(intent))


def vetoes_for(intent: Intent, says: Phrase, events: Sequence[Event], day: int) -> list[Veto]:
    """To veto a death is to want it from no other hand, so what it changed is ruled out too."""
    vetoes = [_veto_of(intent), *_outcomes(events)] if intent.kind != "rumor" else []
    return [each.but(says=says, day=day) for each in vetoes]


def _outcomes(events: Sequence[Event]) -> Iterator[Veto]:
    for event in events:
        if isinstance(event, Changed) and not event.amount and event.clause.test != "owes":
            yield veto_of_clause(event.clause, event.is_so)
        elif isinstance(event, Exposed) and event.outcome:
            yield Veto(event.target, event.target, f"exposed {event.outcome}")
        elif isinstance(event, Grew):
            yield veto_of_goal(event.actor, event.goal)
        elif isinstance(event, Did):
            yield veto_of_goal(event.actor, Goal.task(event.deed))


def is_forbidden(world: World, events: Sequence[Event], changes: Sequence[Change]) -> bool:
    """Whether a scene has come, by whatever road, to a vetoed thing or a reserved secret."""
    for change in changes:
        before, after = change.before, change.after
        if not (isinstance(before, Secret) and isinstance(after, Secret)):
            continue
        if before.reserved and not set(after.known_by) <= set(before.known_by):
            return True
    return world.has(Veto) and any(is_ruled_out(world, each) for each in _outcomes(events))
