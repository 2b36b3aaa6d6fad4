"""Sway at the table: the rules' machine, told as events and written back to the graph."""

from collections.abc import Sequence

from attrs import evolve

from ...agents import tactics, wants
from ...npcs.graph.bargain import bargain_for
from ...npcs.graph.ties import Conversation, Duty, Lasting, Learned, Rapport
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import beyond_sway, judge, toll_for
from ...npcs.terms.leverage import footing
from ...npcs.terms.sway import Attempt, failures, open_sway, take_up
from ...rules import sway as rules
from ...rules.dice import Pool
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.time import SPANS
from ...rules.views import SWAY, SwayView, moves_in, see_sway
from ...rules.words import one_of
from ..consequences.revealing import learn_paradigm
from ..engine.checks import check_two, check_unruled
from ..engine.choosing import Wording, decide
from ..engine.rolling import TO_RESIST, choose_pair, note_stand_in, opposed
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from ..engine.willpower import spend, summon_will
from . import events
from .bargains import give_in
from .deeds import count_virtue
from .learning import bring_up_traits
from .meeting import meet

DONE, REFUSED = "done", "refused"
ANSWERS = {
    rules.DONE: DONE,
    rules.REFUSED: REFUSED,
    rules.SHUT_OUT: REFUSED,
    rules.SHORT: "short",
    rules.IMPOSSIBLE: "impossible",
    rules.LEFT: "left",
}


@resumable
def attempt_sway(table: Table, actor: str, target: str, attempt: Attempt) -> Scene[int]:
    """One roll for Sway. Returns the net successes."""
    check_two(actor, target)
    if attempt.intimate:
        check_intimate(table, actor, target)
    summon_will(table, actor)
    yield from meet(table, actor, target)
    note_stand_in(table, actor, target, attempt.pair)
    scene = SwayScene(table, actor, target, attempt.demand)
    take_up(scene.state, table.world, actor, target, attempt)
    rules.begin_attempt(scene.state, attempt.minutes, attempt.intimate, len(attempt.demand))
    return (yield from scene.roll(attempt.pair))


@resumable
def demand(
    table: Table, actor: str, target: str, deed: Deed, lasts: str = "once", extension: int = 0
) -> Scene[str]:
    """Spend Sway on one act. `extension` is the GM's price for making it outlast a story.

    Returns `done`, `refused`, `short` (of Sway) or `impossible`.
    """
    check_two(actor, target)
    check_unruled(table.world, target, deed.act)
    extension = max(extension, rules.EXTENSIONS[one_of("extension", lasts, rules.EXTENSIONS)])
    scene = SwayScene(table, actor, target, [deed])
    take_up(scene.state, table.world, actor, target, Attempt(best_pair(table, actor, target)))
    request = scene.state.requests[0]
    request.extension = max(request.extension, extension)
    return ANSWERS[(yield from scene.demand(0))]


def check_intimate(table: Table, actor: str, target: str) -> None:
    if not table.world.of(Rapport, actor, target).intimate_open:
        raise SuasionError(
            f"{actor} is not close enough to {target} for Intimate Sway. Earn more Casual first."
        )


def best_pair(table: Table, actor: str, target: str) -> Pair:
    failed, favors = failures(table.world, actor, target), table.personality(actor).favors
    return tactics.best_pairs(table.world.sheet(actor), tactics.SOCIAL_PAIRS, favors, failed)[0]


def choose_sway_pair(table: Table, actor: str, target: str) -> Scene[Pair]:
    failed = failures(table.world, actor, target)
    return choose_pair(
        table, actor, target, "sway", tactics.SOCIAL_PAIRS, aberrant=True, failed=failed
    )


class SwayScene:
    def __init__(self, table: Table, actor: str, target: str, deeds: Sequence[Deed]) -> None:
        self.table, self.actor, self.target, self.deeds = table, actor, target, deeds
        self.known = table.world.seen_by(actor)
        self.state = open_sway(table.world, self.known, actor, target, deeds)
        for request, deed in zip(self.state.requests, deeds, strict=True):
            request.worth = wants.stake(self.known, actor, deed)
            request.price = wants.price_of_giving_in(table.world, target, Goal.task(deed), actor)
            if bargain := bargain_for(table.world, actor, target, deed):
                request.offer, request.menace = bargain.offer, bargain.menace
        self.state.actor = footing(table.world, actor, target)
        self.state.target = footing(table.world, target, actor)

    def view(self, role: int) -> tuple[SwayView, tuple[str, ...]]:
        """With the legal moves."""
        view = SwayView()
        see_sway(view, self.state, role)
        return view, moves_in(SWAY, rules.legal_moves(self.state))

    def roll(self, pair: Pair) -> Scene[int]:
        """The two rolls of the attempt that the machine has begun. Returns the net successes."""
        table, state, actor, target = self.table, self.state, self.actor, self.target
        world, seen_by, was_open = table.world, table.present(actor, target), state.intimate_open
        named = self.deeds[rules.dearest(state) :][: state.named]
        for number in range(state.named):
            yield from self._object(rules.dearest(state) + number)
        purpose = Phrase("for.sway", pair=pair, difficulty=rules.difficulty(state))
        rolled = yield from opposed(table, actor, purpose, self._pool(), seen_by, can_botch=True)
        rules.rolled(state, rolled.successes)
        resisted = yield from opposed(table, target, TO_RESIST, self._pool(), seen_by)
        rules.rolled(state, resisted.successes)
        if not (world.sheet(target).resists_with or world.of(Learned, actor, target).willpower):
            world.amend(Learned, actor, target, willpower=True)
        for deed in named:
            bring_up_traits(world, actor, target, judge(world, target, deed.acts))
        if state.is_intimate:
            world.amend(Rapport, target, actor, intimate_open=True)
        talk, failed = world.of(Conversation, actor, target), world.sheet(actor).rolled_as(pair)
        outcome = "success" if state.successes else "botch" if rolled.botch else "failure"
        if outcome == "success":
            self._write_back()
            world.amend(Conversation, actor, target, faced=(*talk.faced, *(d.act for d in named)))
        elif outcome == "failure":
            world.amend(Conversation, actor, target, failures=(*talk.failures, failed))
        else:
            lasting = "botched_for_good" if state.is_intimate else "botched"
            marks = getattr(world.of(Rapport, actor, target), lasting)
            world.amend(Rapport, actor, target, **{lasting: (*marks, failed)})
        held = state.intimate if state.is_intimate else state.casual
        table.record(
            events.TriedSway(
                actor, target, state.minutes, held, bool(state.is_intimate), outcome=outcome
            )
        )
        if state.intimate_open and not was_open:
            table.record(events.OpenedUp(actor, target))
        return state.successes

    def demand(self, number: int) -> Scene[int]:
        """Ask for one of the deeds. Returns the machine's answer."""
        table, state, actor, target = self.table, self.state, self.actor, self.target
        world, deed, request = table.world, self.deeds[number], state.requests[number]
        summon_will(table, actor)
        judgement = judge(world, target, deed.acts)
        table.record(events.Demanded(actor, target, deed))
        bring_up_traits(world, actor, target, judgement)
        if not (request.is_faced or request.is_barred or request.offends & state.shut):
            yield from self._object(number)
        casual, intimate, decision = state.casual, state.intimate, None
        rules.make_demand(state, number)
        if state.step == rules.ANSWER:
            view, legal = self.view(rules.TARGET)
            slots = {
                "deed": deed,
                "asker": actor,
                "cost": request.toll,
                "refusal": rules.REFUSAL_COST,
            }
            decision = yield from decide(
                table, target, "demand", SWAY, view, legal, actor, lambda: Wording(slots)
            )
            rules.make_move(state, SWAY.moves.index(decision.move))
        self._write_back()
        spent = casual + intimate - state.casual - state.intimate
        answer = events.AnsweredDemand(
            target, actor, spent, 0, state.intimate < intimate, outcome=ANSWERS[state.answer]
        )
        if state.answer == rules.IMPOSSIBLE:
            answer.bar = Phrase(f"bar.{beyond_sway(deed, judgement)}", who=target)
            if judgement.forbidden:
                learn_paradigm(world, actor, target)
        elif state.answer == rules.SHORT:
            answer.spent = rules.asking_price(request, request.armor)
            answer.is_intimate = not rules.casual_can_buy(request.serious > 0, request.extension)
        elif state.answer == rules.REFUSED:
            answer.willpower = spend(world, target, rules.REFUSAL_COST)
            talk = world.of(Conversation, actor, target)
            world.put(evolve(talk, refused=(*talk.refused, deed.act)))
        table.record(answer, decision)
        if state.answer == rules.DONE:
            self._comply(deed, request.extension)
        return state.answer

    def _object(self, number: int) -> Scene[None]:
        """A target with no Paradigm may pay to have the Virtue that objects count as armor."""
        world = self.table.world
        deed = self.deeds[number]
        sheet = self.table.world.sheet(self.target)
        if sheet.has_paradigm:
            return
        judgement = judge(world, self.target, deed.acts)
        if judgement.against and not judgement.against_motivation:
            virtue = max((trait.virtue for trait in judgement.against), key=sheet.rated_virtue)
            dots = yield from count_virtue(self.table, self.target, virtue)
            self.state.requests[number].armor = dots + deed.danger
            self.state.willpower = world.willpower(self.target)

    def _comply(self, deed: Deed, extension: int) -> None:
        table, world, actor, target = self.table, self.table.world, self.actor, self.target
        against = judge(world, target, deed.acts).against
        if give_in(table, target, deed, actor):
            # A trait charges only so much in a scene, so the rest may now come cheaper.
            for request, other in zip(self.state.requests, self.deeds, strict=True):
                request.toll = toll_for(world, target, other)
                request.price = wants.price_of_giving_in(world, target, Goal.task(other), actor)
        if deed.changes == "belief":
            # Ruling: the beliefs abandoned are the Intimacies that the act goes against.
            for trait in (each for each in against if each.kind == "intimacy"):
                world.drop(trait)
                table.record(events.GaveUpBelief(target, actor, trait.virtue, trait.toward))
        elif extension or deed.changes:
            world.put(Duty(target, actor, deed, _span_bought(extension)))

    def _pool(self) -> Pool:
        return Pool(rules.dice_to_roll(self.state), rules.mega_to_roll(self.state))

    def _write_back(self) -> None:
        state = self.state
        self.table.world.amend(
            Rapport,
            self.actor,
            self.target,
            casual=state.casual,
            intimate=state.intimate,
            earned=state.earned,
            intimate_open=bool(state.intimate_open),
        )


def _span_bought(extension: int) -> Lasting:
    if extension > rules.EXTENSIONS["story"]:
        return "for good"
    bought = [span for span in SPANS if rules.EXTENSIONS.get(span, extension + 1) <= extension]
    return bought[-1] if bought else "scene"
