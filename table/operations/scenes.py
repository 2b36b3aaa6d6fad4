"""Scenes and single steps, with whatever the GM leaves unsaid chosen by the character."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from attrs import Factory, asdict, evolve, frozen

from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.goal_parsing import parse_goal
from ...npcs.graph.ties import Duty, Pile, Rapport, Scrutiny, Standoff
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.terms.debate import pile_of
from ...npcs.terms.defense import Argument, parse_frame
from ...npcs.terms.sway import Attempt
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ...rules.time import parse_minutes
from ...rules.words import Between
from ..engine.saved import resumable
from ..engine.steps import Outcome, Scene
from ..engine.table import Table
from ..narration.narrator import say
from ..scenes import cashing, deeds, growth, obligations, reading
from ..scenes.debate import attack_each
from ..scenes.debate import debate as hold_debate
from ..scenes.duel import duel as fight_duel
from ..scenes.duel import prepare_for
from ..scenes.helping import help_dice, helped
from ..scenes.risks import once_rated, rate, rate_goal
from ..scenes.sway import attempt_sway, check_intimate, choose_sway_pair
from ..scenes.sway import demand as make_demand
from ..scenes.tasks import settle_task
from . import signatures as arg
from .answers import answering
from .leverage import Assertion, Offers, Promise, Threat, leverage_typed
from .names import deed_asked, find_named, find_two, goal_sought
from .signatures import Help, operation


@frozen(kw_only=True)
class Verdict(Outcome):
    """An outcome, with who wanted what of whom."""

    actor: str
    target: str
    aim: str

    def __str__(self) -> str:
        if self.ending == "standing":
            return f"Nothing is settled. {self.actor}'s next duel with {self.target} takes it up."
        how = self.ending if self.by == "wait" else f"{self.by}: {self.ending}"
        how = "given up" if how == "left" else how
        gets = "gets" if self.won else "does not get"
        terms = f", with {say(self.terms, 'and')}" if self.terms else ""
        return f"{self.actor} {gets} {self.target} to {self.aim}{terms} ({how})."

    def as_json(self) -> dict[str, object]:
        return asdict(self, recurse=False) | {"terms": [*map(say, self.terms)]}


@frozen
class SwayHeld:
    net: int
    casual: int
    intimate: int


@frozen
class AttackMade:
    capitulated: bool
    obligations: int
    also: dict[str, "AttackMade"] = Factory(dict)
    """How it went with the others whom it addressed."""


def _verdict(scene: Scene[Outcome], actor: str, target: str, aim: str) -> Scene[Verdict]:
    return Verdict(**asdict((yield from scene), recurse=False), actor=actor, target=target, aim=aim)


def _pairs(table: Table, using: dict[str, str]) -> dict[tuple[str, str], str]:
    own = table.world.setting.abilities
    return {(who, "pair"): str(Pair.parse(pair, own)) for who, pair in using.items() if pair}


@resumable
@operation
def ask(
    table: Table,
    actor: str,
    target: str,
    act: str | Deed = "",
    *,
    time: arg.Time = "day",
    text: arg.Text = "",
    involves: arg.Involves = (),
    serious: arg.Serious = None,
    danger: arg.Danger = None,
    dice: arg.Dice = 0,
    helped_by: arg.HelpedBy = (),
    offer: Offers = (),
    promise: Promise = "",
    threaten: Threat = "",
    claim: Assertion = "",
) -> Scene[Verdict]:
    """`actor` asks `target` for something, and if refused chooses how to get it.

    With no `act`, an NPC asks for what it most wants.
    """
    from ..scenes.approach import approach  # It loads numpy, which most scenes do without.

    actor, target = find_two(table.world, actor, target)
    deed = deed_asked(table.world, actor, target, act, text, involves, serious, danger)
    helpers = find_named(table.world, helped_by, but=(actor, target))
    dice += help_dice(table.world, helpers, actor, target)
    leverage = leverage_typed(table.world, actor, target, deed, offer, promise, threaten, claim)
    asking = partial(approach, minutes=parse_minutes(time), dice=dice, leverage=leverage)
    scene = once_rated(rate(table, target, actor, deed), partial(asking, table, actor, target))
    return _verdict(helped(table, helpers, actor, target, scene), actor, target, str(deed))


@resumable
@operation
def sway(
    table: Table,
    actor: str,
    target: str,
    *,
    using: arg.Using = "",
    time: arg.Time = "day",
    intimate: Annotated[bool, Help("Try for Intimate Sway.")] = False,
    demand: arg.Demands = (),
    armor: arg.Armor = 0,
    items: arg.Items = (),
    their_influence: arg.TheirInfluence = False,
    trade_mega: Annotated[int, Between(0, 5), Help("Mega dots.")] = 0,
    dice: arg.Dice = 0,
    helped_by: arg.HelpedBy = (),
) -> Scene[SwayHeld]:
    """One roll for Sway over `target`, to spend on a demand."""
    world, (actor, target) = table.world, find_two(table.world, actor, target)
    helpers = find_named(world, helped_by, but=(actor, target))
    dice += help_dice(world, helpers, actor, target)
    if intimate:
        check_intimate(table, actor, target)
    demanded = []
    for deed in [deed_asked(world, actor, target, act) for act in demand]:
        demanded.append((yield from rate(table, target, actor, deed)))
    attempt = Attempt(
        Pair.parse(using, table.world.setting.abilities)
        if using
        else (yield from choose_sway_pair(table, actor, target)),
        minutes=parse_minutes(time),
        intimate=intimate,
        demand=tuple(demanded),
        items=tuple(items),
        dice=dice,
        armor=armor,
        against_influence=their_influence,
        mega_traded=trade_mega,
    )
    net = yield from helped(
        table, helpers, actor, target, attempt_sway(table, actor, target, attempt)
    )
    held = world.of(Rapport, actor, target)
    return SwayHeld(net, held.casual, held.intimate)


@resumable
@operation
def demand(
    table: Table,
    actor: str,
    target: str,
    act: str | Deed,
    *,
    lasts: Literal["once", "scene", "session", "story"] = "once",
    extension: Annotated[int, Between(0, 100), Help("Your price for longer.")] = 0,
    text: arg.Text = "",
    involves: arg.Involves = (),
    serious: arg.Serious = None,
    danger: arg.Danger = None,
    changes: Literal["belief", "demeanor", "nature", "personality"] | None = None,
    self_harm: Annotated[bool, Help("The act harms the one who does it.")] = False,
) -> Scene[str]:
    """Spend Sway to have `target` do something."""
    actor, target = find_two(table.world, actor, target)
    marks = {"changes": changes, "self_harm": self_harm or None}
    deed = deed_asked(table.world, actor, target, act, text, involves, serious, danger, **marks)
    return once_rated(
        rate(table, target, actor, deed),
        lambda deed: make_demand(table, actor, target, deed, lasts, extension),
    )


@resumable
@operation
def duel(
    table: Table,
    actor: str,
    target: str,
    act: str | Deed = "",
    *,
    using: arg.Using = "",
    against: Annotated[str, Help("The defender's pair.", "PAIR")] = "",
    items: arg.Items = (),
    their_items: Annotated[Sequence[str], Help("The same for the defender.", "NAME")] = (),
    turns: arg.Turns = None,
    pause: Annotated[int, Between(0, 100), Help("Leave it standing after so many turns.")] = 0,
    text: arg.Text = "",
    involves: arg.Involves = (),
    serious: arg.Serious = None,
    danger: arg.Danger = None,
    dice: arg.Dice = 0,
) -> Scene[Verdict]:
    """A duel of Dominance, to make `target` do something. One left standing is taken up."""
    world, (actor, target) = table.world, find_two(table.world, actor, target)
    for standing in world.between(Standoff, actor, target):
        if not act or deed_asked(world, actor, target, act).act == standing.deed.act:
            act = standing.deed
    deed = deed_asked(world, actor, target, act, text, involves, serious, danger)
    fight = partial(
        fight_duel, turns=turns, dice=dice, items=items, their_items=their_items, pause=pause
    )
    scene = once_rated(rate(table, target, actor, deed), partial(fight, table, actor, target))
    scene = answering(table, scene, _pairs(table, {actor: using, target: against}))
    return _verdict(scene, actor, target, str(deed))


def prepare(table: Table, actor: str, target: str) -> None:
    """`actor` gives this scene to preparing for a duel with `target` in the next."""
    prepare_for(table, *find_two(table.world, actor, target))


@resumable
@operation
def debate(
    table: Table,
    actor: str,
    target: str,
    goal: str | Goal = "",
    *,
    counter: Annotated[str, Help("What the target argues back for.", "GOAL")] = "",
    written: Annotated[bool, Help("By an exchange of letters.")] = False,
    involves: arg.Involves = (),
    turns: arg.Turns = None,
    dice: arg.Dice = 0,
    helped_by: arg.HelpedBy = (),
) -> Scene[Verdict]:
    """Social attacks in turn, until one side gives in or breaks off."""
    world, (actor, target) = table.world, find_two(table.world, actor, target)
    aim = goal_sought(world, actor, target, goal, involves)
    reply = goal_sought(world, target, actor, counter) if counter else None
    if not (reply or world.sheet(target).pc):
        from ..scenes.approach import counter_goal

        reply = counter_goal(table, target, actor)
    helpers = find_named(world, helped_by, but=(actor, target))
    dice += help_dice(world, helpers, actor, target)
    scene = once_rated(
        rate_goal(table, target, actor, aim),
        lambda aim: hold_debate(
            table, actor, target, aim, reply, turns, dice=dice, written=written
        ),
    )
    return _verdict(helped(table, helpers, actor, target, scene), actor, target, aim.words)


@resumable
@operation
def attack(
    table: Table,
    actor: str,
    target: str,
    goal: str | Goal,
    *,
    also: Annotated[Sequence[str], Help("Address this one too, with the same roll.", "NAME")] = (),
    using: arg.Using = "",
    frame: arg.Frame = (),
    involves: arg.Involves = (),
    subtle: arg.Subtle = False,
    relevant: arg.Relevant = (),
    strike: arg.Strike = (),
    letter: Annotated[bool, Help("In writing, with Linguistics; the two need not meet.")] = False,
    dice: arg.Dice = 0,
) -> Scene[AttackMade]:
    """One social attack. Its Obligations stand until they are cashed, or until Capitulation."""
    world, (actor, target) = table.world, find_two(table.world, actor, target)
    targets = (find_two(world, actor, name)[1] for name in (target, *also))
    aims = {name: goal_sought(world, actor, name, goal, involves) for name in targets}
    argument = Argument(parse_frame(world, frame), subtle, tuple(relevant), tuple(strike))
    pair = Pair.parse(using, table.world.setting.abilities) if using else None
    for name, aim in aims.items():
        aims[name] = yield from rate_goal(table, name, actor, aim)
    gave_in = yield from attack_each(table, actor, aims, pair, argument, dice, letter)
    made = {
        name: AttackMade(has_won, pile_of(world, actor, name, aims[name]).obligations)
        for name, has_won in zip(aims, gave_in, strict=True)
    }
    return evolve(made.pop(target), also=made)


def cash(table: Table, actor: str, target: str, goal: str = "") -> int:
    """Turn `actor`'s Obligations over `target` into Hesitation: one goal's, or all."""
    world, (actor, target) = table.world, find_two(table.world, actor, target)
    piles = world.between(Pile, actor, target)
    if goal:
        contested = goal_sought(world, actor, target, goal).contested
        piles = [pile for pile in piles if pile.goal.contested == contested]
    if not piles:
        raise SuasionError(f"{actor} holds no such Obligations over {target}. Attack first.")
    for pile in piles:
        cashing.cash(table, pile)
    return sum(pile.obligations for pile in piles)


def warn(
    table: Table,
    actor: str,
    target: str,
    *,
    of: Annotated[str, Help("The attacker, if that is only a guess.", "NAME")] = "",
) -> None:
    """`actor` tells `target` of a subtle attack on it."""
    world, (actor, target) = table.world, find_two(table.world, actor, target)
    attacker = of and world.find(of)
    cast = world if attacker else world.seen_by(actor)
    piles = [p for p in cast.into(Pile, target) if not p.noticed and attacker in ("", p.who)]
    if not piles and attacker:
        raise SuasionError(f"{attacker} has no unnoticed hold on {target}.")
    if not piles:
        raise SuasionError(
            f"{actor} knows of no subtle attack on {target}. Read the attacker first, or name it."
        )
    for seen in piles:
        obligations.warn(table, actor, world.current(seen) or seen)


def tasks_of(cast: Cast, name: str) -> list[Duty]:
    """The Tasks, promises and called threats that a character has yet to see to."""
    return [duty for duty in cast.out(Duty, cast.find(name)) if duty.lasts is None]


@resumable
def settle_tasks(table: Table, name: str) -> Scene[int]:
    """`name` does, puts off or abandons each Task, promise and called threat of its own."""
    if not (tasks := tasks_of(table.world, name)):
        raise SuasionError(
            f"{table.world.find(name)} has no Task in hand, and no promise or threat to make good. "
            "`attack` gives a Task; `debate` sees it done at once, "
            "unless it is put off with --choose NAME=later."
        )
    done = 0
    for task in tasks:
        done += yield from settle_task(table, task)
    return done


@resumable
@operation
def read(
    table: Table,
    actor: str,
    target: str,
    *,
    seeking: Annotated[Sequence[str], Help("Such as secret, motivation.", "WHAT")] = (),
    came_up: Annotated[bool, Help("The scene touched on it, so prices are not doubled.")] = False,
    critical: Annotated[bool, Help("A waiting botch or re-roll falls on it.")] = False,
    using: arg.Using = "",
    dice: arg.Dice = 0,
) -> Scene[list[str]]:
    """`actor` studies `target`, or spends what is left of this scene's reading."""
    actor, target = find_two(table.world, actor, target)
    if table.world.of(Scrutiny, actor, target).successes:
        return reading.buy_insights(table, actor, target, seeking, came_up)
    scene = reading.read(
        table, actor, target, seeking=seeking, dice=dice, all_came_up=came_up, is_critical=critical
    )
    return answering(table, scene, _pairs(table, {actor: using}))


@resumable
def tempt(table: Table, name: str, thing: str) -> Scene[None]:
    """Put within reach something that `name` craves or hates, or is driven to act on."""
    world, who = table.world, table.world.find(name)
    found = find_name("name", thing, world.nodes())
    return deeds.face_temptations(table, who, [found], by_gm=True)


@resumable
def change(
    table: Table,
    name: str,
    goal: str,
    *,
    achieved: Annotated[bool, Help("The old Motivation is fulfilled: no cost, no roll.")] = False,
) -> Scene[bool]:
    """`name` works at changing one of its own traits. It takes a scene, or a day for a Paradigm."""
    who = table.world.find(name)
    aim = parse_goal(table.world, who, goal)
    if not achieved:
        return (yield from growth.change_self(table, who, aim))
    if not (aim.aim == "motivation" and aim.deed):
        raise SuasionError("--achieved goes with the next Motivation: add motivation ACT.")
    growth.complete_motivation(table, who, Motivation(aim.deed.act))
    return True
