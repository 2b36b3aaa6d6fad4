"""Rolls at the table: choosing the pair, spending Willpower, and feeling Hesitation."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from ...agents import tactics, wants
from ...npcs.graph.states import Condition, ThisStory
from ...npcs.world import World
from ...rules import hesitation
from ...rules.acts import VIRTUES, Virtue
from ...rules.dice import Pool, Roll
from ...rules.ratings import Pair
from ...rules.views import DEBATE, DebateView
from .steps import Option, Scene, Throw
from .table import Table, because, choose
from .willpower import spend

PAIRS_LISTED = 4
RECENT = 200
"""Events that a scene may run to."""
SWITCH = "switch"
"""Typed in place of a turn's move, to take up another pair first."""
Witnesses = Sequence[str]


def choose_pair(
    table: Table,
    who: str,
    other: str,
    question: str,
    pairs: Sequence[Pair],
    *,
    aberrant: bool,
    failed: Sequence[Pair] = (),
    topic: str = "pair",
) -> Scene[Pair]:
    """Aberrant rolls allow any pair at all; the Exalted ones only those given."""
    sheet = table.world.sheet(who)
    ranked = tactics.best_pairs(sheet, pairs, table.personality(who).favors, failed, aberrant)
    options = [
        Option(str(p), p.title, str(Pool(sheet.dice(p), aberrant * sheet.mega.get(p.attribute, 0))))
        for p in ranked[:PAIRS_LISTED]
    ]
    others = tactics.every_pair() if aberrant else [str(pair) for pair in ranked[PAIRS_LISTED:]]
    advice = because(str(ranked[0]), "It is what I do best.")
    pair = Pair.parse(
        (yield from choose(who, topic, question, options, advice, other, others)).move
    )
    note_stand_in(table, who, other, pair)
    return pair


def note_stand_in(table: Table, who: str, other: str, pair: Pair) -> None:
    """Say that another Ability is rolled, unless that has just been said."""
    note = table.world.sheet(who).stand_in(pair)
    if note and all(event.text != note for event in table.events[-RECENT:]):
        table.tell("stand-in", who, other, note, only=[who])


def roll(
    table: Table, who: str, purpose: str, pool: Pool, seen_by: Witnesses, can_botch: bool = False
) -> Scene[Roll]:
    """Ruling: outside Sway, a botch is simply no successes."""
    rolled: Roll = (yield Throw(who, purpose, pool)) if pool.most else Roll(0)
    rolled = evolve(rolled, botch=rolled.botch and can_botch)
    text = f"{who} rolls {pool} {purpose}: {rolled}."
    table.tell("roll", who, "", text, only=seen_by, faces=rolled.faces)
    return rolled


def opposed(
    table: Table,
    who: str,
    purpose: str,
    pool: Pool,
    seen_by: Witnesses,
    bought: int = 0,
    can_botch: bool = False,
) -> Scene[Roll]:
    """A roll against someone. Ruling: Hesitation takes every such roll as critical."""
    felt = table.world.of(Condition, who).hesitation
    if felt.botches:
        table.world.amend(Condition, who, hesitation=evolve(felt, botches=felt.botches - 1))
        table.tell("hesitation", who, "", f"{who} hesitates, and botches.", only=seen_by)
        return Roll(0, botch=True)
    rolled = yield from roll(table, who, purpose, pool, seen_by, can_botch)
    first = kept = _with_bought(rolled, bought)
    if felt.rerolls and first.successes:
        again = yield from roll(table, who, "again, in Hesitation", pool, seen_by, can_botch)
        kept = min(first, _with_bought(again, bought), key=lambda each: each.successes)
        felt = evolve(felt, rerolls=felt.rerolls - 1)
    kept, felt = hesitation.blunt(felt, kept)
    table.world.amend(Condition, who, hesitation=felt)
    if kept.successes < first.successes:
        table.tell("hesitation", who, "", f"Hesitation leaves {who} {kept}.", only=seen_by)
    return kept


def _with_bought(rolled: Roll, bought: int) -> Roll:
    return Roll(rolled.successes + bought, faces=rolled.faces) if bought else rolled


def channels(world: World, who: str) -> list[Virtue]:
    """The Virtues that can still be channeled, each once a dot in a story; the highest first."""
    if world.of(Condition, who).hesitation.no_channeling:
        return []
    sheet, used = world.sheet(who), world.of(ThisStory, who).channeled
    left = [virtue for virtue in VIRTUES if sheet.virtue(virtue) > used.get(virtue, 0)]
    return sorted(left, key=sheet.virtue, reverse=True)


def best_channel(world: World, who: str) -> Virtue | None:
    return next(iter(channels(world, who)), None)


def own_view(world: World, who: str, **features: Any) -> DebateView:
    """A debate view, with the features that come from a character's own sheet filled in."""
    virtue = best_channel(world, who)
    return DebateView(
        willpower=world.willpower(who),
        willpower_worth=wants.willpower_worth(world, who),
        channel=world.sheet(who).virtue(virtue) if virtue else 0,
        **features,
    )


def effort(
    table: Table, who: str, purpose: str, pool: Pool, view: DebateView, seen_by: Witnesses
) -> Scene[tuple[Pool, int]]:
    """Before an Exalted roll: the pool with any Virtue channeled, and any success bought."""
    world = table.world
    if not world.willpower(who):
        return pool, 0
    virtues = channels(world, who)
    options = [Option("save", "Just roll")]
    if virtues:
        hint = f"+{view.channel} dice for 1 Willpower"
        hint += "".join(f"; or type channel {each}" for each in virtues[1:2])
        options.append(Option("channel", f"Channel {virtues[0].title()}", hint))
    options.append(Option("buy", "Will it", "+1 success for 1 Willpower"))
    advice = table.advise(who, DEBATE, evolve(view, dice=pool.dice), [o.key for o in options])
    question = f"You have {pool} {purpose}. Spend Willpower?"
    by_name = {f"channel {each}": each for each in virtues}
    decision = yield from choose(who, "effort", question, options, advice, unlisted=list(by_name))
    if decision.move == "save":
        return pool, 0
    spend(world, who, 1)
    if virtues and decision.move != "buy":
        virtue = by_name.get(decision.move, virtues[0])
        used = world.of(ThisStory, who).channeled
        world.amend(ThisStory, who, channeled=used | {virtue: used.get(virtue, 0) + 1})
        text = f"{who} spends 1 Willpower to channel {virtue.title()}."
        table.tell("effort", who, "", text, decision=decision, only=seen_by)
        return evolve(pool, dice=pool.dice + world.sheet(who).virtue(virtue)), 0
    text = f"{who} spends 1 Willpower for a success."
    table.tell("effort", who, "", text, decision=decision, only=seen_by)
    return pool, 1


def opposed_with_effort(
    table: Table, who: str, purpose: str, pool: Pool, view: DebateView, seen_by: Witnesses
) -> Scene[Roll]:
    pool, bought = yield from effort(table, who, purpose, pool, view, seen_by)
    return (yield from opposed(table, who, purpose, pool, seen_by, bought))
