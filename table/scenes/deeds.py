"""Doing things: what a deed costs in Willpower, and what it makes one known for."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve

from ...agents import wants
from ...agents.deeds import complete, meant
from ...agents.policy import because
from ...npcs.graph.states import Strain, ThisStory
from ...npcs.graph.ties import KnownFor
from ...npcs.graph.town_facts import News
from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.deed import Deed, confronting
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.judging import (
    MOTIVATION,
    Judgement,
    bonds_broken,
    judge,
    toll_for,
    unable,
    willpower_due,
)
from ...npcs.terms.pools import volition_due
from ...rules.acts import Act, Virtue
from ...rules.errors import SuasionError
from ..consequences.tidings import leave_a_mystery, news_of, story_of
from ..engine.checks import check_alive
from ..engine.choosing import Wording, choose
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import can_act, spend, summon_will
from ..narration.narrator import say
from . import events
from .outcomes import achieve, learn_of
from .plots import onlookers, undertake


def pay_for(table: Table, who: str, deed: Deed, *, is_chosen: bool = True) -> int:
    """Charge what an act costs, wherever it happens, and return that.

    One that is chosen must be allowed and paid for. One that is compelled, or that is only a
    passing up, happens anyway and costs what can be paid.
    """
    if is_chosen:
        _allow(table, who, deed)
    return _charge(table, who, deed, judge(table.world, who, deed.acts))


def confront(table: Table, who: str, other: str) -> None:
    pay_for(table, who, confronting(table.world.face_of(other)))


def _allow(table: Table, who: str, deed: Deed) -> None:
    if problem := unable(table.world, who, deed):
        raise SuasionError(problem)
    if not deed.act.is_passing_up:
        summon_will(table, who)


def _charge(table: Table, who: str, deed: Deed, judgement: Judgement) -> int:
    world = table.world
    if not (cost := toll_for(world, who, deed, judgement)):
        return 0
    before, due = world.of(Strain, who).paid, willpower_due(world, who, judgement)
    world.amend(Strain, who, paid=before | {k: before.get(k, 0) + n for k, n in due.items()})
    if paid := spend(world, who, cost):
        causes = [trait.phrase for trait in judgement.against]
        causes += [Phrase("against motivation", who=who)] * (MOTIVATION in due)
        causes += [
            Phrase("against bond", who=who, deed=duty.deed)
            for duty in bonds_broken(world, who, deed.acts)
        ]
        table.record(events.PaidToll(who, "", paid, tuple(causes)), only=[who])
    return paid


def perform(
    table: Table,
    who: str,
    deed: Deed,
    *,
    at_behest_of: str = "",
    witnesses: Iterable[str] | None = None,
    is_chosen: bool = True,
    is_past: bool = False,
) -> int:
    """Do a deed with all its effects, and return the Willpower that it cost.

    One that `is_past` was paid for when it was done, and has only now come to light.
    """
    world, paid = table.world, 0
    if not is_past:
        check_alive(world, who)
    is_favor = deed.act.verb == "help" and not table.unattended
    is_bare = is_favor and not meant(world, deed, who, at_behest_of).has_effects
    deed = complete(world, deed, who, at_behest_of)
    if is_chosen and not (at_behest_of or is_past):
        _allow(table, who, deed)
    if table.unattended and at_behest_of and undertake(table, who, deed, at_behest_of):
        return 0
    seen_by = table.present(at_behest_of) if witnesses is None else witnesses
    if table.unattended and not is_past:
        seen_by = dict.fromkeys((*seen_by, *onlookers(table, who, deed)))
    others = [name for name in seen_by if name and name != who]
    if is_bare and deed.renown and {*others} <= {at_behest_of, deed.act.node}:
        # Unspecified help is taken for a good word, and that needs someone else to hear it.
        deed = evolve(deed, renown={})
    if not is_past:
        did = events.Did(who, at_behest_of, deed, outcome=str(deed.act))
        table.record(did, only=[who, *others])
        paid = pay_for(table, who, deed, is_chosen=False)
    storyline = table.storyline
    achieve(table, who, Goal.task(deed), at_behest_of)
    if EVERYONE not in others and deed.act.node not in others:
        news = news_of(world, world.face_of(who), deed, at_behest_of).but(storyline=table.storyline)
        leave_a_mystery(world, news.but(storyline=story_of(news)), deed)
    for act in deed.acts:
        if others and not act.is_passing_up:
            become_known(table, world.face_of(who), act, deed, at_behest_of, others)
    table.storyline = storyline
    return paid


def become_known(
    table: Table, face: str, act: Act, deed: Deed, asker: str, seen_by: list[str]
) -> None:
    """Those who saw it may talk, but not the one who had it done."""
    world = table.world
    fame = world.get(KnownFor, face, act.node, act.verb) or KnownFor(face, act.node, verb=act.verb)
    before = world.get(News, face, act.node, act.verb) or News(face, act.node, act.verb)
    latest = news_of(world, face, deed, asker, act).but(storyline=table.storyline)
    latest = latest.but(storyline=story_of(latest))
    # House: whoever knew of the last such deed has an eye on the doer, unless the GM says who saw.
    watching = [*fame.known_by] if table.unattended else []
    fame, tellers = fame.told(*seen_by), {*seen_by} - {asker, EVERYONE}
    # A deed done in private does not reword what is already being said.
    news = latest if tellers or not before.tellers else before
    if tellers and EVERYONE not in fame.known_by:
        news = news.but(tellers=tuple(sorted({*before.tellers, *tellers})))
        news = news.but(days_left=world.house.news_days)
    world.put(news.but(heard=len(fame.known_by)), fame)
    learn_of(table, latest, seen_by, knows_asker=True)
    learn_of(table, latest, watching)


def face_temptations(
    table: Table, who: str, present: Iterable[str], by_gm: bool = False
) -> Scene[None]:
    """What is hated or craved is at hand.

    Ruling: a chance that comes of itself counts once a story. One that the GM offers counts every
    time, and for a Motivation or a Paradigm too.
    """
    world, sheet = table.world, table.world.sheet(who)
    faces = present if by_gm else [taken_for(world, who, name) for name in present]
    at_hand = {node for name in faces for node in world.stands_for(name, who)}
    chances: dict[Act, tuple[str, Phrase]] = {}
    for trait in world.feelings(who, at_hand):
        faced = world.of(ThisStory, who).passed_up
        if (verb := trait.stance.temptation) and (by_gm or trait.name not in faced):
            world.amend(ThisStory, who, passed_up=tuple(dict.fromkeys((*faced, trait.name))))
            text = say(Phrase("craving", node=Quote("{name}"))) if verb == "do" else ""
            chances[Act(verb, trait.toward)] = text, trait.phrase
    if by_gm:
        for act in (*[each.act for each in sheet.motivations], *sheet.paradigm.demands):
            if act and act.node in at_hand and not act.is_passing_up:
                chances.setdefault(act, ("", Phrase("called to", who=who, act=act)))
    for act, (text, pull) in chances.items():
        yield from _face(table, who, Deed(act, text), pull, by_gm)


def _face(table: Table, who: str, giving_in: Deed, pull: Phrase, by_gm: bool) -> Scene[None]:
    world, act = table.world, giving_in.act
    resisting = Deed(act.passed_up())
    judgement = judge(world, who, resisting.acts)
    if not by_gm:
        tolls = {name: toll for name, toll in judgement.tolls.items() if name != MOTIVATION}
        judgement = evolve(judgement, tolls=tolls, forbidden=False)
    is_able = can_act(world, who) and not unable(world, who, giving_in)
    moves = ["resist"] * (not (is_able and judgement.forbidden)) + ["indulge"] * is_able
    advice = because(moves[0], "Not here, and not now." if moves[0] == "resist" else "I must.")
    if is_able and wants.is_willing(world, who, giving_in):
        is_free = not (toll_for(world, who, giving_in) or volition_due(world, who))
        if MOTIVATION in judgement.tolls or bonds_broken(world, who, resisting.acts):
            advice = because("indulge", "I must.")
        elif is_free and act.verb == "do" and wants.willpower_worth(world, who) > 1:
            advice = because("indulge", "I have not the strength to say no.")
    slots = {"trait": pull, "act": act, "cost": toll_for(world, who, resisting, judgement)}
    decision = yield from choose(
        table, who, "temptation", moves, advice, act.node, partial(Wording, slots)
    )
    if decision.move == "indulge":
        perform(table, who, giving_in)
    else:
        seen_by = table.present(who) if by_gm else [who]
        table.record(events.Did(who, "", resisting, outcome=str(resisting.act)), only=seen_by)
        _charge(table, who, resisting, judgement)


def count_virtue(table: Table, who: str, virtue: Virtue, is_needed: bool = False) -> Scene[int]:
    """A Virtue's dots, for this once. With no Paradigm they take 1 Willpower."""
    world, sheet = table.world, table.world.sheet(who)
    if sheet.has_paradigm or not world.willpower(who):
        return sheet.virtue(virtue)
    dots = sheet.rated_virtue(virtue)
    advice = "pay" if is_needed or dots >= 3 * wants.willpower_worth(world, who) else "save"
    wording = partial(Wording, {"virtue": Quote(virtue), "dots": dots})
    decision = yield from choose(
        table, who, "virtue", ("pay", "save"), because(advice), "", wording
    )
    if decision.move == "save":
        return 0
    spend(world, who, 1)
    table.record(
        events.PaidToll(who, "", 1, (Phrase("bought back", virtue=Quote(virtue)),)), only=[who]
    )
    return dots
