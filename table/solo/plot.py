"""A scenario's acts: which are open, and what follows when one is done or is not."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from attrs import evolve, frozen

from ...agents.policy import because
from ...npcs.graph.ties import Secret
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.scenario import Lead, PlotAct
from ...npcs.terms.judging import judge, toll_for
from ...rules.acts import Act
from ...rules.views import APPROACH
from ...rules.words import folded
from ..engine.choosing import Wording, choose
from ..engine.steps import Outcome, Scene
from ..engine.willpower import can_act
from ..scenes.approach import approach_view, is_well_disposed, open_ways
from ..scenes.debate import debate
from ..scenes.deeds import perform
from ..scenes.duel import duel
from ..scenes.persuade import persuade
from . import doubts
from .effects import apply, hear, show_traits
from .events import Sought
from .mystery import is_ruled_out
from .saga import RealAct
from .stage import AWAY, Stage

VISIT_MINUTES = 60
"""The longest that an NPC spends on Sway."""


@frozen(kw_only=True)
class Confidence(PlotAct):
    """Telling a secret for which the author has written no act."""

    about: str


def open_acts(stage: Stage) -> Iterator[tuple[str, PlotAct]]:
    """Those not yet done, whose conditions hold and whose doer can be found."""
    for name, act in (*stage.world.setting.acts.items(), *_confidences(stage)):
        if not stage.is_set(folded(name)) and stage.is_open(act) and not is_ruled_out(stage, act):
            is_gone = stage.world.is_character(act.by) and stage.place_of(act.by) == AWAY
            if not is_gone:
                yield name, act


def unconfided(stage: Stage) -> Iterator[tuple[str, Secret]]:
    """Who knows a secret that the player does not, and has no act of the author's to tell it."""
    world = stage.world
    for secret in world.every(Secret):
        if secret.who != stage.player and not world.knows(stage.player, secret.known_by):
            tellers = {a.by for a in world.setting.acts.values() if secret.name in a.tells}
            for knower in filter(world.is_character, secret.known_by):
                if knower not in tellers:
                    yield knower, secret


def _confidences(stage: Stage) -> Iterator[tuple[str, PlotAct]]:
    for knower, secret in unconfided(stage):
        if stage.is_marked("hinted", knower, secret.name):
            text = stage.say("confidence", about="{name}")
            act = Confidence(by=knower, text=text, about=secret.who, tells=(secret.name,))
            yield f"secret {stable_hash(secret.name) % 1000} from {stage.name_of(knower)}", act


def deed_of(stage: Stage, act: PlotAct) -> Deed:
    """What there is to ask for now: the first doubt's, while any stands."""
    if isinstance(act, RealAct):
        also = tuple(each.act for each in act.involves if stage.is_open(each))
        if kinds := doubts.standing(stage, act):
            return doubts.as_deed(stage, act, kinds[0], also)
        return evolve(act.deed, involves=(*act.deed.involves, *also))
    return Deed(
        act.act or Act("help", act.wanted_by or stage.player),
        act.text,
        tuple(each.act for each in act.involves if stage.is_open(each)),
        act.serious,
        act.danger,
        act.circle,
        about=act.about if isinstance(act, Confidence) else None,
        like=WORDS_ALONE,
    )


def ways_of(stage: Stage, act: PlotAct) -> tuple[str, ...]:
    ways, closed = stage.scenario.ways if act.ways is None else act.ways, doubts.closed(stage, act)
    return tuple(way for way in ways if way not in closed)


def accomplish(
    stage: Stage, name: str, act: PlotAct, way: str, gainer: str = "", chain: tuple[str, ...] = ()
) -> Scene[None]:
    """The deed has been done. What it gives goes to the player, unless an NPC is the gainer.

    None of the `chain` of acts that led to it is asked for again, so a circle of them ends.
    """
    if doubts.ease(stage, act, way):
        return
    stage.set(folded(name))
    if not act.wanted_by:
        stage.record("won", name, way)
    if not gainer or stage.player in stage.table.onlookers:
        stage.narrate(act.done)
    apply(stage, act, gainer, act.by)
    if found := [] if gainer else _unheard(stage, name, "doing"):
        hear(stage, *stage.table.rng.choice(found), "" if act.by == stage.player else act.by)
    for other, asked in open_acts(stage):
        if folded(other) == folded(act.asks) and other not in (*chain, name):
            yield from _intercede(stage, act.by, other, asked, (*chain, name))


def _intercede(
    stage: Stage, asker: str, name: str, act: PlotAct, chain: tuple[str, ...]
) -> Scene[None]:
    """An NPC asks on the player's behalf, with its own dice. The player hears how it went."""
    with stage.table.watched_by([stage.player]):
        outcome = yield from pursue(stage, asker, act)
    if outcome.won:
        yield from accomplish(stage, name, act, f"through {asker}", chain=chain)
    else:
        stage.tell("story", "told.unmoved", who=asker, other=act.by)


def settle(stage: Stage, name: str, act: PlotAct, outcome: Outcome) -> Scene[None]:
    """What follows the player's asking. A failure turns up a lead."""
    if outcome.won:
        yield from accomplish(stage, name, act, outcome.by)
    elif outcome.ending != "closer":
        if stage.mark("failed", name):
            stage.narrate(act.failed)
        _turn_up_lead(stage, name, act)


def _unheard(stage: Stage, name: str, how: Literal["doing", "failing"]) -> list[tuple[str, Lead]]:
    return [
        (key, lead)
        for key, lead in stage.scenario.leads.items()
        if folded(name) in map(folded, getattr(lead, how))
        and key not in stage.sitting.heard
        and stage.is_open(lead)
    ]


def _turn_up_lead(stage: Stage, name: str, act: PlotAct) -> None:
    if found := _unheard(stage, name, "failing"):
        hear(stage, *found[0])
    elif stage.world.is_character(act.by):
        learn_from_failure(stage, act.by, deed_of(stage, act))


def learn_from_failure(stage: Stage, who: str, deed: Deed) -> None:
    """One trait that bore on the matter shows itself, or else any that is still unknown."""
    world, judgement = stage.world, judge(stage.world, who, deed.acts)
    traits = (*judgement.against, *judgement.favored, *world.traits(who))
    if unknown := [trait for trait in traits if not world.knows(stage.player, trait.known_by)]:
        stage.tell("aside", "told.slip")
        show_traits(stage, unknown[:1], who)


def ways_left(stage: Stage, asker: str, act: PlotAct) -> list[str]:
    if not can_act(stage.world, asker):
        return []
    allowed = ways_of(stage, act)
    is_open = ("offer", *open_ways(stage.table, asker, act.by, deed_of(stage, act)))
    return [way for way in is_open if way in allowed]


def pursue(stage: Stage, asker: str, act: PlotAct) -> Scene[Outcome]:
    """An NPC goes after an act, by the way that its personality likes best of those allowed."""
    table, target, deed = stage.table, act.by, deed_of(stage, act)
    if not (ways := ways_left(stage, asker, act)):
        return Outcome(False, "wait", "left")
    if "offer" in ways:
        return (yield from _offer(stage, asker, target, deed))
    if is_well_disposed(table.world, asker, target):
        ways = [way for way in ways if way != "duel"] or ways
    view = approach_view(table.world.seen_by(asker), asker, target, deed, VISIT_MINUTES)
    decision = table.advise(asker, APPROACH, view, ways)
    table.record(Sought(asker, target, deed, outcome=decision.move), decision)
    if decision.move == "sway":
        return (yield from persuade(table, asker, target, deed, VISIT_MINUTES))
    if decision.move == "duel":
        return (yield from duel(table, asker, target, deed))
    return (yield from debate(table, asker, target, Goal.task(deed)))


def _offer(stage: Stage, asker: str, target: str, deed: Deed) -> Scene[Outcome]:
    """A bargain that is simply taken or left. An NPC takes what costs it nothing."""
    cost, moves = toll_for(stage.world, target, deed), ("decline", "accept")
    advice = because("decline" if cost or target == stage.player else "accept")
    wording = partial(Wording, {"deed": deed, "asker": asker, "cost": cost})
    decision = yield from choose(stage.table, target, "offer", moves, advice, asker, wording)
    if decision.move == "accept":
        perform(stage.table, target, deed, at_behest_of=asker)
    return Outcome(decision.move == "accept", "offer", decision.move)
