"""Rolls at the table: choosing the pair, spending Willpower, and feeling Hesitation."""

from collections.abc import Sequence

from attrs import evolve

from ...agents import tactics
from ...agents.personality.rules import Decision
from ...agents.policy import because
from ...npcs.graph.states import Condition, ThisStory
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.debate import channels, debater_alone
from ...rules import debate, hesitation
from ...rules.acts import VIRTUES, Virtue
from ...rules.debate import Debate
from ...rules.dice import EXALTED, Pool, Roll
from ...rules.queue import queued
from ...rules.ratings import Pair
from ...rules.views import DEBATE, DebateView, moves_in, see_debate
from ..narration.narrator import say
from .choosing import Wording, choose, decide
from .event import Event
from .steps import Die, Scene, Throw
from .table import Table
from .willpower import spend

PAIRS_LISTED = 4
RECENT = 200
"""Events that a scene may run to."""
SWITCH = "switch"
"""Typed in place of a turn's move, to take up another pair first."""
Witnesses = Sequence[str]
UNTROUBLED = hesitation.Hesitation()
AGAIN, TO_RESIST, HIDING = Phrase("for.again"), Phrase("for.resisting"), Phrase("for.hiding")


class Rolled(Event, kind="roll", is_detail=True):
    purpose: Phrase
    pool: Pool
    roll: Roll

    @property
    def faces(self) -> tuple[int, ...]:
        return self.roll.faces


class StoodIn(Event, kind="stand-in", is_detail=True):
    ability: str
    used: str


class Hesitated(Event, kind="hesitation", is_detail=True):
    """With nothing `left`, it is an outright botch."""

    left: Roll | None = None


class Strove(Event, kind="effort", is_detail=True):
    """With no Virtue, a success was bought."""

    virtue: Virtue | None


def choose_pair(
    table: Table,
    who: str,
    other: str,
    purpose: str,
    pairs: Sequence[Pair],
    *,
    aberrant: bool,
    failed: tuple[Pair, ...] = (),
    topic: str = "pair",
    held: Sequence[Pair] = (),
) -> Scene[Pair]:
    """Aberrant rolls allow any pair at all; the Exalted ones only those given."""
    sheet = table.world.sheet(who)
    ranked = tactics.best_pairs(sheet, pairs, table.personality(who).favors, failed, aberrant)
    if held:
        ranked = [*dict.fromkeys((*held, *ranked))]
    pair = ranked[0]

    def wording() -> Wording:
        options = {
            str(p): Phrase(
                "use", pair=p, pool=Pool(sheet.dice(p), aberrant * sheet.mega.get(p.attribute, 0))
            )
            for p in ranked[:PAIRS_LISTED]
        }
        return Wording({"purpose": Phrase(f"pair for.{purpose}")}, options)

    if table.is_watched or table.is_played(who):
        moves = tactics.every_pair() if aberrant else [str(each) for each in ranked]
        advice = because(str(pair), "I began with it." if held else "It is what I do best.")
        pair = Pair.parse(
            (yield from choose(table, who, topic, moves, advice, other, wording)).move
        )
    note_stand_in(table, who, other, pair)
    return pair


def note_stand_in(table: Table, who: str, other: str, pair: Pair) -> None:
    """Say that another Ability is rolled, unless that has just been said."""
    if not (table.keeps_details and (used := table.world.sheet(who).stand_ins.get(pair.ability))):
        return
    said = (each for each in table.events[-RECENT:] if isinstance(each, StoodIn))
    if (who, pair.ability) not in ((e.actor, e.ability) for e in said):
        table.record(StoodIn(who, other, pair.ability, used), only=[who])


def roll(
    table: Table, who: str, purpose: Phrase, pool: Pool, seen_by: Witnesses, can_botch: bool = False
) -> Scene[Roll]:
    """Ruling: outside Sway, a botch is simply no successes."""
    if not (pool.dice or pool.mega):
        rolled = Roll(0)
    elif table.is_watched:
        rolled = yield Throw(who, say(purpose), pool)
    else:
        rolled = pool.roll(table.rng)
    if rolled.botch and not can_botch:
        rolled = Roll(0, faces=rolled.faces)
    if table.keeps_details:
        table.record(Rolled(who, "", purpose, pool, rolled), only=seen_by)
    return rolled


def roll_die(table: Table, who: str, purpose: str, sides: int) -> Scene[int]:
    face: int = (
        (yield Die(who, purpose, sides)) if table.is_watched else table.rng.randint(1, sides)
    )
    return face


def opposed(
    table: Table,
    who: str,
    purpose: Phrase,
    pool: Pool,
    seen_by: Witnesses,
    bought: int = 0,
    can_botch: bool = False,
    is_critical: bool = True,
    is_opposed: bool = True,
) -> Scene[Roll]:
    """A roll as Hesitation leaves it: against someone, or with a goal hanging on it."""
    before = table.world.of(Condition, who).hesitation
    if before == UNTROUBLED and not bought:
        return (yield from roll(table, who, purpose, pool, seen_by, can_botch))
    felt = evolve(before)
    if hesitation.botches_outright(felt, is_critical):
        table.record(Hesitated(who, ""), only=seen_by)
        kept = Roll(0, botch=True)
    else:
        rolls = [(yield from roll(table, who, purpose, pool, seen_by, can_botch))]
        first = rolls[0].successes + bought
        if hesitation.must_roll_again(felt, is_critical, first):
            rolls.append((yield from roll(table, who, AGAIN, pool, seen_by, can_botch)))
        worse = min(rolls, key=lambda each: each.successes)
        successes = worse.successes + bought
        successes = hesitation.blunted(felt, successes) if is_opposed else successes
        kept = Roll(successes, worse.botch and not bought, worse.faces)
        if successes < first:
            table.record(Hesitated(who, "", kept), only=seen_by)
    if felt != before:
        table.world.amend(Condition, who, hesitation=felt)
    return kept


def strive(
    table: Table, who: str, state: Debate, purpose: Phrase, seen_by: Witnesses
) -> Scene[Decision]:
    """The choice before an Exalted roll, made in a machine that waits at its `EFFORT`."""
    world, side, view = table.world, debate.debater(state, state.actor), DebateView()
    see_debate(view, state, state.actor)
    legal = moves_in(DEBATE, debate.legal_moves(state))
    virtues = list(dict.fromkeys(channels(world, who))) if view.channel else []

    def wording() -> Wording:
        first, second, *_ = [*map(Quote, virtues), None, None]
        slots = {"pool": Pool(view.dice), "purpose": purpose, "dice": view.channel}
        return Wording(slots | {"virtue": first, "second": second})

    # With no Paradigm, a Virtue must be bought back before it can be channeled.
    sheet, used = world.sheet(who), world.of(ThisStory, who).channeled
    must_buy = not (sheet.has_paradigm or side.hesitation.no_channeling) and side.willpower > 1
    left = [v for v in VIRTUES if used.get(v, 0) < sheet.rated_virtue(v)] if must_buy else virtues
    named = {f"channel {each}": each for each in left}
    decision = yield from decide(table, who, "effort", DEBATE, view, legal, "", wording, [*named])
    move, virtue = decision.move, None
    if move not in ("save", "buy"):
        move, virtue = "channel", named.get(move) or virtues[0]
        side.willpower -= spend(world, who, must_buy)
        world.amend(ThisStory, who, channeled=used | {virtue: used.get(virtue, 0) + 1})
        side.channels = queued([*map(sheet.rated_virtue, (virtue, *channels(world, who)))])
    debate.make_move(state, DEBATE.moves.index(move))
    if move != "save":
        spend(world, who, 1)
        table.record(Strove(who, "", virtue), decision, only=seen_by)
    return decision


def effort(
    table: Table,
    who: str,
    purpose: Phrase,
    pool: Pool,
    seen_by: Witnesses,
) -> Scene[tuple[Pool, int]]:
    """An Exalted roll outside a debate: its pool with any Virtue channeled, and what was bought."""
    state = Debate(debater_alone(table.world, who), turns_left=1, prices=table.world.house.prices)
    state.opener.dice, state.opener.volition = pool.dice, 0
    debate.begin_attack(state, 0, False)
    if state.step == debate.EFFORT:
        yield from strive(table, who, state, purpose, seen_by)
    return Pool(state.pool, die=EXALTED), state.bought
