"""A debate at the table: two sides making social attacks in turn."""

from attrs import define, evolve, field

from ...agents import tactics
from ...agents.personality.rules import Decision
from ...npcs.graph.ties import Duty, Pile
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import Argument
from ...npcs.terms.judging import pointless
from ...npcs.terms.pools import across_bridge, attack_pool
from ...rules import debate as rules
from ...rules.ratings import Pair
from ...rules.views import DEBATE, DebateView
from ..engine.checks import check_may_contest, contest
from ..engine.rolling import SWITCH, choose_pair
from ..engine.steps import Option, Outcome, Scene
from ..engine.table import Table, because, choose
from ..engine.willpower import can_act, summon_will
from .attack import announce, attack, attacker_view, framed_on
from .deeds import settle_task
from .meeting import meet
from .obligations import cash, defender_view, pile_of, press_or_cash
from .reading import read

_BREAK_OFF = Option("leave", "Break off", "any Obligations then turn to Hesitation")


@define
class _Debater:
    name: str
    foe: str
    goal: Goal | None
    dice: int = 0
    pair: Pair | None = None
    tried: set[tuple[str, ...]] = field(factory=set)


def debate(
    table: Table,
    opener: str,
    other: str,
    goal: Goal,
    counter: Goal | None = None,
    turns: int | None = None,
    *,
    dice: int = 0,
    written: bool = False,
) -> Scene[Outcome]:
    """Each side argues for its goal in turn. With no `counter`, the other only listens."""
    world = table.world
    check_may_contest(world, opener, other, goal.contested)
    summon_will(table, opener)
    world.put(contest(world, opener, other, goal.contested))
    if problem := pointless(world, other, goal):
        table.tell("answer", other, opener, problem, outcome="impossible", only=[opener])
        return Outcome(False, "debate", "impossible")
    if not written:
        yield from meet(table, opener, other)
    counter = counter if counter and not pointless(world, opener, counter) else None
    sides = [_Debater(opener, other, goal, dice), _Debater(other, opener, counter)]
    exchange = _Exchange(table, turns or world.house.debate_turns, written)
    last, ending = yield from exchange.run(sides)
    for side in sides:
        if side.goal and (pile := world.get(Pile, side.name, side.foe, str(side.goal))):
            cash(table, pile)
    won = ending == "capitulation" and last.name == opener
    if ending == "capitulation" and last.goal and last.goal.aim == "task" and last.goal.deed:
        task = Duty(last.foe, last.name, last.goal.deed)
        if not (yield from settle_task(table, task)):
            won, ending = False, "promise" if world.get(Duty, *task.address[1:]) else "abandoned"
    return Outcome(won, "debate", ending, turns=exchange.turn)


@define
class _Exchange:
    table: Table
    limit: int
    written: bool
    turn: int = 0
    aware: set[str] = field(factory=set)

    @property
    def turns_left(self) -> int:
        return self.limit - self.turn + 1

    def run(self, sides: list[_Debater]) -> Scene[tuple[_Debater, str]]:
        """Who ended the debate, and how."""
        self.aware.add(sides[0].name)
        while self.turn < self.limit:
            self.turn += 1
            for side, foe in (sides, sides[::-1]):
                if side.name not in self.aware:
                    continue
                if side.goal and self._can_argue(side):
                    ending = yield from self._argue(side, side.goal)
                else:
                    ending = yield from self._listen(side, foe)
                if ending:
                    return side, ending
        return sides[0], "time"

    def _can_argue(self, side: _Debater) -> bool:
        """An NPC that has no dice left only listens. A player may try all the same."""
        world, sheet = self.table.world, self.table.world.sheet(side.name)
        has_dice = not side.pair or attack_pool(world, side.name, side.pair, side.dice).dice
        return can_act(world, side.name) and bool(has_dice or sheet.pc)

    def _may_leave(self) -> bool:
        return rules.may_break_off(self.turn, self.table.world.house.break_off_turn, True)

    def _leave(self, side: _Debater, decision: Decision) -> str:
        seen_by = None if side.foe in self.aware else [side.name]
        text = f"{side.name} breaks off."
        self.table.tell("leave", side.name, side.foe, text, decision=decision, only=seen_by)
        return "left"

    def _listen(self, side: _Debater, foe: _Debater) -> Scene[str]:
        if not (self._may_leave() and foe.goal):
            return ""
        pile = pile_of(self.table.world, foe.name, side.name, foe.goal)
        options = [Option("argue", "Hear them out"), _BREAK_OFF]
        view = defender_view(self.table.world, pile, self.turns_left)
        advice = self.table.advise(side.name, DEBATE, view, [option.key for option in options])
        decision = yield from choose(side.name, "debate", "Stay?", options, advice, side.foe)
        return self._leave(side, decision) if decision.move == "leave" else ""

    def _argue(self, side: _Debater, goal: Goal, switching: bool = False) -> Scene[str]:
        table, name, foe = self.table, side.name, side.foe
        if side.pair is None or switching:
            pairs = tactics.LETTER_PAIRS if self.written else tactics.DEBATE_PAIRS
            topic = SWITCH if switching else "pair"
            side.pair = yield from choose_pair(
                table, name, foe, "How will you argue?", pairs, aberrant=False, topic=topic
            )
        frames = tactics.framings(table.world.seen_by(name), name, foe, goal)
        lever = max(frames, key=frames.__getitem__)
        guesses = [frame for frame in frames if not frames[frame] and frame not in side.tried]
        view = evolve(
            attacker_view(table, name, foe, goal, self.turns_left),
            dice=attack_pool(table.world, name, side.pair, side.dice).dice,
            lever=frames[lever],
            guesses=len(guesses),
        )
        options = self._options(view, lever, across_bridge(table.world, name, foe))
        advice = table.advise(name, DEBATE, view, [option.key for option in options])
        question = f"You would have {foe} {goal.words}."
        unlisted = [] if switching else [SWITCH]
        decision = yield from choose(name, "debate", question, options, advice, foe, unlisted)
        if decision.move == SWITCH:
            return (yield from self._argue(side, goal, switching=True))
        if decision.move == "leave":
            return self._leave(side, decision)
        if decision.move == "read":
            yield from read(table, name, foe, goal, decision=decision)
            return ""
        frame = lever if view.lever and decision.move != "argue" else ()
        if decision.move == "guess":
            listed = {", ".join(each): each for each in guesses}
            options = [Option(key, f"Appeal to {framed_on(each)}") for key, each in listed.items()]
            advice = because(options[0].key)
            guess = yield from choose(name, "frame", "What might move them?", options, advice, foe)
            frame = listed[guess.move]
            side.tried.add(frame)
        argument = Argument(frame, subtle=decision.move == "insinuate")
        return (yield from self._attack(side, goal, side.pair, argument, decision))

    def _options(self, view: DebateView, lever: tuple[str, ...], difficulty: int) -> list[Option]:
        hampered = f", at difficulty {difficulty}," * bool(difficulty)
        odds = f"{view.dice} dice{hampered} against about"
        options = [Option("argue", "Argue it plainly", f"{odds} {view.defense}")]
        if view.lever:
            hint = f"{odds} {view.defense - view.lever}"
            options.append(Option("frame", f"Appeal to {framed_on(lever)}", hint))
        if view.guesses:
            options.append(
                Option("guess", "Guess at what moves them", "a wrong guess costs nothing")
            )
        options.append(Option("insinuate", "Be subtle", "they add Wits, but may never notice"))
        if not (view.has_read or self.written):
            options.append(Option("read", "Study them", "takes the turn"))
        if self._may_leave():
            options.append(_BREAK_OFF)
        return options

    def _attack(
        self, side: _Debater, goal: Goal, pair: Pair, argument: Argument, decision: Decision
    ) -> Scene[str]:
        table, name, foe = self.table, side.name, side.foe
        announce(table, name, foe, goal, argument, self.written, decision)
        before = pile_of(table.world, name, foe, goal).obligations
        if (
            yield from attack(
                table,
                name,
                foe,
                goal,
                pair,
                argument,
                dice=side.dice,
                written=self.written,
                turns_left=self.turns_left,
            )
        ):
            return "capitulation"
        pile = pile_of(table.world, name, foe, goal)
        if pile.noticed:
            self.aware.add(foe)
        if pile.obligations > before and self.turns_left > 1:
            view = attacker_view(table, name, foe, goal, self.turns_left - 1)
            yield from press_or_cash(table, pile, view)
        return ""
