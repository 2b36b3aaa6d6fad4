"""Bringing a hook to the table, where the players answer for themselves and the GM rules."""

from functools import partial

from attrs import evolve

from ...agents.deeds import GRAVE, gravity, meant, ways_to
from ...agents.planning.aiming import agents_of
from ...agents.planning.intent import Intent
from ...agents.planning.town import Town
from ...agents.policy import because
from ...npcs.graph.aims import Aim
from ...npcs.graph.fact import KINDS
from ...npcs.graph.hooks import Held
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...rules.acts import HOSTILE_VERBS
from ...rules.errors import SuasionError
from ..campaign.gm_events import Hooked
from ..engine.choosing import Wording, choose
from ..engine.steps import GM, Scene
from ..engine.table import Table
from ..scenes.approach import approach
from ..scenes.debate import debate
from ..scenes.deeds import perform
from .doing import attempt_at
from .holding import ASKINGS, DEED, touches_player
from .scenes import SCENES


def play_held(table: Table, held: Held) -> Scene[bool]:
    world, who, whom, goal = table.world, held.who, held.toward, held.goal
    if held.scene == DEED and goal and goal.deed:
        return (yield from _attempt(table, held, goal.deed))
    if goal and held.scene in ASKINGS and world.is_character(whom):
        scene = (
            approach(table, who, whom, goal.deed) if goal.deed else debate(table, who, whom, goal)
        )
        return (yield from scene).won
    kind = next((kind for kind in SCENES if kind == held.scene), None)
    facts = tuple(world.get(KINDS[at.kind], at.who, at.toward, at.key) for at in held.rests_on)
    if not kind or (kind == "leak" and not all(facts)):
        return False  # An older campaign kept only its words, for the GM to play by hand.
    rests_on = tuple(filter(None, facts))
    intent = Intent(
        kind, who, whom, held.why, goal, held.other, held.faction, rests_on, held.sent_by
    )
    upshot = yield from SCENES[kind](table, evolve(intent, claim=held.claim, turn=held.turn))
    table.record(Hooked(who, "", upshot.says), only=())
    return upshot.is_done


def _attempt(table: Table, held: Held, deed: Deed) -> Scene[bool]:
    """These rules have no dice for a fight or a chase, so the GM says how it came out."""
    world, node = table.world, deed.act.node
    # Unless the GM says so, no player's character does anything, or suffers anything grave.
    whole = meant(world, deed, held.who, held.sent_by)
    is_grave = touches_player(world, [node, *whole.status]) and gravity(world, whole) >= GRAVE
    is_spared = is_grave or world.sheet(held.who).pc
    wording = partial(Wording, {"doer": held.who, "deed": deed})
    advice = because("stopped" if is_spared else "done")
    ruling = yield from choose(table, GM, "attempt", ("done", "stopped"), advice, held.who, wording)
    present = table.present(held.sent_by, node)
    seen_by = [name for name in present if name == EVERYONE or world.is_character(name)]
    if ruling.move == "done":
        perform(table, held.who, deed, at_behest_of=held.sent_by, witnesses=seen_by)
    elif deed.act.verb in HOSTILE_VERBS:
        # The attempt is a wrong in itself, which those who saw it may answer.
        tried = attempt_at(whole)
        perform(table, held.who, tried, witnesses=seen_by, is_chosen=False)
        stopped = Hooked(held.who, "", Phrase("hook.thwarted", who=held.who))
        table.record(stopped, only=[held.who, *seen_by])
    else:
        stopped = Hooked(held.who, "", Phrase("hook.stopped", who=held.who, deed=deed))
        table.record(stopped, only=[held.who, *seen_by])
    return ruling.move == "done"


def next_step(table: Table, aim: Aim) -> Held:
    """For an aim whose owner has not got round to it: the last step, taken now."""
    world, who, goal = table.world, aim.who, aim.goal
    if not world.is_character(who):
        sent = [name for name in agents_of(Town(world), who) if world.is_free(name)]
        if not sent:
            raise SuasionError(f"{who} has nobody to send. Dismiss this hook, or put it off.")
        who = sent[0]
    doer = aim.of
    if aim.until and goal.deed:
        goal = Goal.task(Deed(goal.deed.act, makes=aim.until))
    elif goal.deed:
        goal = Goal.task(_fitting(table, aim, goal.deed, doer or who))
    held = Held(who, doer or aim.toward, why=aim.why or aim.phrase, goal=goal, scene="ask")
    if doer in ("", who):
        held = held.but(scene=DEED)
    return held.but(text=aim.phrase)


def _fitting(table: Table, aim: Aim, deed: Deed, doer: str) -> Deed:
    """A deed with no words of its own is the mildest that would satisfy."""
    world = table.world
    if deed.text or deed.like or deed.has_effects:
        return meant(world, deed, doer, aim.who)
    ways = [
        each
        for each in ways_to(world, world, deed.act, doer)
        if gravity(world, each) >= aim.gravity
    ]
    least = min((gravity(world, each) for each in ways), default=0)
    return table.rng.choice([each for each in ways if gravity(world, each) == least] or [deed])
