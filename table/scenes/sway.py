"""Sway at the table: earning points, and spending them on demands."""

from attrs import evolve

from ...agents import wants
from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Conversation, Duty, Lasting, Learned, Rapport
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.judging import Judgement, beyond_sway, is_serious, judge
from ...npcs.terms.sway import Attempt, armor_of, intimate_is_open, terms
from ...rules import sway
from ...rules.dice import net_successes
from ...rules.errors import SuasionError
from ...rules.time import SPANS, duration
from ...rules.views import SWAY, SwayView
from ...rules.words import one_of
from ..engine.checks import check_two
from ..engine.rolling import note_stand_in, opposed
from ..engine.steps import Option, Scene
from ..engine.table import Table, choose
from ..engine.willpower import spend, summon_will
from .deeds import cost_hint, perform
from .learning import bring_up_traits, learn_paradigm
from .meeting import meet

DONE, REFUSED, SHORT, IMPOSSIBLE = "done", "refused", "short", "impossible"


def attempt_sway(table: Table, actor: str, target: str, attempt: Attempt) -> Scene[int]:
    """One roll for Sway. Returns the net successes."""
    check_two(actor, target)
    world = table.world
    if attempt.intimate and not intimate_is_open(world, actor, target):
        raise SuasionError(
            f"{actor} is not close enough to {target} for Intimate Sway. Earn more Casual first."
        )
    summon_will(table, actor)
    yield from meet(table, actor, target)
    note_stand_in(table, actor, target, attempt.pair)
    met, seen_by = terms(world, actor, target, attempt), table.present(actor, target)
    purpose = f"for {attempt.pair.title}, at difficulty {met.difficulty}"
    rolled = yield from opposed(table, actor, purpose, met.pool, seen_by, can_botch=True)
    resisted = yield from opposed(table, target, "to resist", met.resistance, seen_by)
    net = net_successes(rolled.successes, resisted.successes, met.difficulty)
    if not world.sheet(target).resists_with:
        world.amend(Learned, actor, target, willpower=True)
    for deed in attempt.demand:
        bring_up_traits(world, actor, target, judge(world, target, deed.acts))
    if attempt.intimate:
        world.amend(Rapport, target, actor, intimate_open=True)
    spent = f"{actor} spends {duration(attempt.minutes)} on {target}"
    if net:
        _gain(table, actor, target, attempt, net, spent)
    else:
        _fail(table, actor, target, attempt, rolled.botch, spent)
    return net


def _gain(table: Table, actor: str, target: str, attempt: Attempt, net: int, spent: str) -> None:
    world = table.world
    before, willpower = world.of(Rapport, actor, target), world.sheet(target).willpower
    kind = "intimate" if attempt.intimate else "casual"
    held = sway.held_after(getattr(before, kind), net, willpower, world.house.sway_cap)
    earned = before.earned + (0 if attempt.intimate else net)
    is_open = before.intimate_open or earned >= sway.intimate_threshold(willpower)
    world.amend(Rapport, actor, target, earned=earned, intimate_open=is_open, **{kind: held})
    faced = world.of(Conversation, actor, target).faced
    world.amend(Conversation, actor, target, faced=(*faced, *(d.act for d in attempt.demand)))
    table.tell("sway", actor, target, f"{spent}: {held} {kind.title()} Sway.", outcome="success")
    if is_open and not before.intimate_open:
        text = f"{target} has opened up to {actor}: Intimate Sway is now possible."
        table.tell("intimacy", actor, target, text)


def _fail(table: Table, actor: str, target: str, attempt: Attempt, botch: bool, spent: str) -> None:
    world, pair = table.world, table.world.sheet(actor).rolled_as(attempt.pair)
    if not botch:
        failures = world.of(Conversation, actor, target).failures
        world.amend(Conversation, actor, target, failures=(*failures, pair))
        table.tell("sway", actor, target, f"{spent}, and gets nowhere.", outcome="failure")
        return
    lasting = "botched_for_good" if attempt.intimate else "botched"
    marks = getattr(world.of(Rapport, actor, target), lasting)
    world.amend(Rapport, actor, target, **{lasting: (*marks, pair)})
    remembered = "for good" if attempt.intimate else "for the rest of the story"
    text = f"{spent}, and botches. It will be remembered {remembered}."
    table.tell("sway", actor, target, text, outcome="botch")


def asking_price(cast: Cast, actor: str, target: str, deed: Deed, extension: int = 0) -> int:
    if deed.changes == "belief":
        extension = max(extension, sway.EXTENSIONS["story"])
    is_faced = deed.act in cast.of(Conversation, actor, target).faced
    return sway.act_price(extension, 0 if is_faced else armor_of(cast, target, deed))


def paid_from(cast: Cast, actor: str, target: str, deed: Deed, extension: int = 0) -> str:
    """The kind of Sway that can pay for an act: `casual`, `intimate`, or nothing."""
    held, price = (
        cast.of(Rapport, actor, target),
        asking_price(cast, actor, target, deed, extension),
    )
    serious = is_serious(deed, judge(cast, target, deed.acts))
    if sway.casual_can_buy(serious, extension) and held.casual >= price:
        return "casual"
    return "intimate" if held.intimate >= price else ""


def is_shut_out(cast: Cast, actor: str, target: str, deed: Deed) -> bool:
    """A refusal stands for the scene, against that act and any against the same trait."""
    refused = cast.of(Conversation, actor, target).refused
    offended = judge(cast, target, refused).tolls.keys()
    return deed.act in refused or not offended.isdisjoint(judge(cast, target, deed.acts).tolls)


def demand(
    table: Table, actor: str, target: str, deed: Deed, lasts: str = "once", extension: int = 0
) -> Scene[str]:
    """Spend Sway on one act. `extension` is the GM's price for making it outlast a story.

    Returns `done`, `refused`, `short` (of Sway) or `impossible`.
    """
    check_two(actor, target)
    world = table.world
    lasts = one_of("extension", lasts, sway.EXTENSIONS)
    extension = max(extension, sway.EXTENSIONS[lasts])
    summon_will(table, actor)
    judgement = judge(world, target, deed.acts)
    table.tell("demand", actor, target, f"{actor} asks {target} to {deed}.")
    bring_up_traits(world, actor, target, judgement)
    if obstacle := _obstacle(table, actor, target, deed, judgement, extension):
        table.tell("answer", target, actor, obstacle[1], outcome=obstacle[0])
        return obstacle[0]
    kind = paid_from(world, actor, target, deed, extension)
    held = getattr(world.of(Rapport, actor, target), kind)
    refused = yield from _answer(table, actor, target, deed, held)
    price = asking_price(world, actor, target, deed, extension)
    world.amend(Rapport, actor, target, **{kind: sway.left_after_demand(held, price, refused)})
    if refused:
        return REFUSED
    perform(table, target, deed, at_behest_of=actor)
    if deed.changes == "belief":
        _give_up_beliefs(table, actor, target, judgement)
    elif extension or deed.changes:
        world.put(Duty(target, actor, deed, _span_bought(extension)))
    return DONE


def _give_up_beliefs(table: Table, actor: str, target: str, judgement: Judgement) -> None:
    """Ruling: the beliefs abandoned are the Intimacies that the act goes against."""
    for trait in (each for each in judgement.against if each.kind == "intimacy"):
        table.world.drop(trait)
        text = f"{target} gives up a {trait.virtue.title()} Intimacy toward {trait.toward}."
        table.tell("change", target, actor, text)


def _span_bought(extension: int) -> Lasting:
    if extension > sway.EXTENSIONS["story"]:
        return "for good"
    bought = [span for span in SPANS if sway.EXTENSIONS.get(span, extension + 1) <= extension]
    return bought[-1] if bought else "scene"


def _obstacle(
    table: Table, actor: str, target: str, deed: Deed, judgement: Judgement, extension: int
) -> tuple[str, str] | None:
    world = table.world
    if reason := beyond_sway(deed, judgement):
        if judgement.forbidden:
            learn_paradigm(world, actor, target)
        return IMPOSSIBLE, f"{target} will never be swayed to that: {reason}."
    if is_shut_out(world, actor, target, deed):
        return REFUSED, f"{target} has already said no to that, and means it."
    if not paid_from(world, actor, target, deed, extension):
        kind = "" if sway.casual_can_buy(is_serious(deed, judgement), extension) else " Intimate"
        price = asking_price(world, actor, target, deed, extension)
        return SHORT, f"{target} does not: it would take {price}{kind} Sway, which {actor} lacks."
    return None


def _answer(table: Table, actor: str, target: str, deed: Deed, held: int) -> Scene[bool]:
    world = table.world
    talk = world.of(Conversation, actor, target)
    view = SwayView(
        role=1,
        sway=held,
        failures=len(talk.failures),
        refusals=len(talk.refused),
        price=wants.price_of_giving_in(world, target, Goal.task(deed)),
        willpower=world.willpower(target),
        willpower_worth=wants.willpower_worth(world, target),
    )
    options = [Option("comply", "Go along with it", cost_hint(world, target, deed))]
    if view.willpower >= sway.REFUSAL_COST:
        options.append(Option("refuse", "Refuse", f"costs {sway.REFUSAL_COST} Willpower"))
    advice = table.advise(target, SWAY, view, [option.key for option in options])
    question = f"{actor} would have you {deed}."
    decision = yield from choose(target, "demand", question, options, advice, actor)
    if decision.move == "comply":
        text = f"{target} goes along with it."
        table.tell("answer", target, actor, text, outcome=DONE, decision=decision)
        return False
    spend(world, target, sway.REFUSAL_COST)
    world.put(evolve(talk, refused=(*talk.refused, deed.act)))
    text = f"{target} spends {sway.REFUSAL_COST} Willpower and refuses."
    table.tell("answer", target, actor, text, outcome=REFUSED, decision=decision)
    return True
