"""One social attack: the roll, the defense, and the answer to it."""

from collections.abc import Sequence

from attrs import evolve

from ...agents import tactics, wants
from ...agents.personality.rules import Decision
from ...npcs.graph.ties import Pile, Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import Argument, defense
from ...npcs.terms.judging import MOTIVATION, PARADIGM, judge, judged_as
from ...npcs.terms.pools import across_bridge, attack_pool
from ...rules import debate as rules
from ...rules.dice import EXALTED, Pool, net_successes
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.views import DebateView
from ...rules.words import counted
from ..engine.checks import check_two
from ..engine.rolling import note_stand_in, opposed, opposed_with_effort, own_view
from ..engine.steps import Option, Scene
from ..engine.table import Table, because, choose
from ..engine.willpower import spend, summon_will
from .learning import bring_up, bring_up_traits, learn_motivation, learn_paradigm
from .obligations import answer, defender_view, pile_of


def attacker_view(table: Table, actor: str, target: str, goal: Goal, turns_left: int) -> DebateView:
    world, known = table.world, table.world.seen_by(actor)
    pile, theirs = pile_of(world, actor, target, goal), known.sheet(target)
    insight = tactics.best_dice(world.sheet(actor), tactics.READING_PAIRS)
    return own_view(
        world,
        actor,
        turns_left=turns_left,
        obligations=pile.obligations,
        hesitation=wants.hesitation_price(known, pile.obligations),
        noticed=int(pile.obligations > 0 and pile.noticed),
        wits=theirs.attribute("wits"),
        reading=insight - tactics.best_dice(theirs, tactics.HIDING_PAIRS),
        has_read=int(known.get(Scrutiny, actor, target) is not None),
        defense=defense(known, target, goal).dice,
        stake=wants.goal_stake(known, actor, target, goal),
    )


def announce(
    table: Table,
    actor: str,
    target: str,
    goal: Goal,
    argument: Argument,
    written: bool,
    decision: Decision | None = None,
) -> None:
    verb = "nudges" if argument.subtle else "writes to urge" if written else "urges"
    whose = f"{target}'s"
    appeal = f", appealing to {framed_on(argument.frame, whose)}" if argument.frame else ""
    text = f"{actor} {verb} {target} to {goal.words}{appeal}."
    move, only = decision.move if decision else "", [actor] if argument.subtle else None
    table.tell("move", actor, target, text, outcome=move, decision=decision, only=only)


def attack(
    table: Table,
    actor: str,
    target: str,
    goal: Goal,
    pair: Pair,
    argument: Argument = Argument(),
    *,
    dice: int = 0,
    written: bool = False,
    turns_left: int = 1,
) -> Scene[bool]:
    """One social attack. True if the target Capitulates; if not, the pile is left standing."""
    check_two(actor, target)
    world = table.world
    if pair.ability in rules.ATTACKS_IN_WRITING and not written:
        raise SuasionError("Linguistics attacks only in writing. Send a letter, or use Presence.")
    pool = attack_pool(world, actor, pair, dice)
    summon_will(table, actor)
    seen_by = [actor] if argument.subtle else table.present(actor, target)
    view = attacker_view(table, actor, target, goal, turns_left)
    note_stand_in(table, actor, target, pair)
    difficulty = across_bridge(world, actor, target)
    purpose = f"for {pair.title}" + f", at difficulty {difficulty}" * bool(difficulty)
    rolled = yield from opposed_with_effort(table, actor, purpose, pool, view, seen_by)
    pile = pile_of(world, actor, target, goal)
    # Nobody spends Willpower against an attack that has already failed.
    may_strive = not argument.subtle and rolled.successes > difficulty
    resisted = yield from _defend(table, pile, argument, turns_left, seen_by, may_strive)
    net = net_successes(rolled.successes, resisted, difficulty)
    # Once seen through, an attack toward this goal stays seen.
    noticed = rules.notices(argument.subtle, net) or (pile.obligations > 0 and pile.noticed)
    pile = evolve(pile, goal=goal, obligations=pile.obligations + net, noticed=noticed)
    if pile.obligations:
        world.put(pile)
    if not net:
        text = f"{target} is unmoved."
        if argument.subtle:
            text = f"{target} sees that {actor} is working on them to {goal.words}, and is unmoved."
        table.tell("argument", actor, target, text, outcome="miss")
        return False
    text = f"It tells: {actor} holds {counted(pile.obligations, 'Obligation')} over {target}."
    table.tell("argument", actor, target, text, outcome="hit", only=None if noticed else [actor])
    return (yield from answer(table, pile, turns_left))


def _defend(
    table: Table,
    pile: Pile,
    argument: Argument,
    turns_left: int,
    seen_by: Sequence[str],
    may_strive: bool,
) -> Scene[int]:
    world, actor, target, goal = table.world, pile.who, pile.toward, pile.goal
    resists, sheet = defense(world, target, goal, argument), world.sheet(target)
    paid = []
    for virtue in resists.virtues if may_strive and not sheet.has_paradigm else ():
        if not world.willpower(target):
            break
        dots = sheet.rated_virtue(virtue)
        options = [Option("pay", "Pay", f"{dots} dice for 1 Willpower"), Option("save", "Do not")]
        is_worth_it = dots >= 3 * wants.willpower_worth(world, target)
        advice = because("pay" if is_worth_it else "save")
        question = f"With no Paradigm, your {virtue.title()} counts as 0. Pay to count it?"
        if (yield from choose(target, "virtue", question, options, advice)).move == "pay":
            spend(world, target, 1)
            paid.append(virtue)
            resists = defense(world, target, goal, argument, paid)
    judgement = judge(world, target, judged_as(world, target, goal))
    bring_up_traits(world, actor, target, judgement)
    bring_up(world, actor, target, *resists.virtues)
    if resists.taken_off:
        _learn_lever(table, pile, argument.frame)
    pool = Pool(resists.dice, die=EXALTED)
    if not may_strive:
        return (yield from opposed(table, target, "to resist", pool, seen_by)).successes
    view = evolve(defender_view(world, pile, turns_left), defense=resists.dice)
    rolled = yield from opposed_with_effort(table, target, "to resist", pool, view, seen_by)
    return rolled.successes


def _learn_lever(table: Table, pile: Pile, frame: tuple[str, ...]) -> None:
    """A framing that bites shows the attacker what it bit on."""
    world, actor, target = table.world, pile.who, pile.toward
    known = defense(world.seen_by(actor), target, pile.goal, Argument(frame)).taken_off
    acts = judged_as(world, target, pile.goal)
    if frame == (PARADIGM,):
        learn_paradigm(world, actor, target)
    elif frame == (MOTIVATION,):
        nodes = {node for act in acts for node in world.stands_for(act.node, target)}
        for each in world.sheet(target).motivations:
            if each.act and each.act.node in nodes:
                learn_motivation(world, actor, target, each)
    else:
        favored = judge(world, target, acts).favored
        world.put(*(trait.told(actor) for trait in favored if trait.toward in frame))
    if not known:
        text = f"The guess strikes home: {target} is moved by {framed_on(frame)}."
        table.tell("insight", actor, target, text, only=[actor])


def framed_on(frame: tuple[str, ...], whose: str = "their") -> str:
    if frame in ((MOTIVATION,), (PARADIGM,)):
        return f"{whose} {frame[0].title()}"
    return f"{whose} feelings about {' and '.join(frame)}"
