"""The turns of a debate: the rules' machine, told as events and written back to the graph."""

from collections.abc import Callable
from functools import partial

from attrs import define, evolve

from ...agents import tactics
from ...agents.debate_terms import Arguer, Frame, framed_on, line_up, set_against, size_up
from ...agents.personality.rules import Decision
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Pile, Scrutiny
from ...npcs.knowledge.disguises import Disguise, as_told_to
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.debate import debate_under, debater_alone, pile_of
from ...npcs.terms.defense import Argument, defense, unframed
from ...npcs.terms.judging import MOTIVATION, PARADIGM, judge, judged_as, toll_for
from ...npcs.terms.pools import attack_pool, reading_pool
from ...rules import debate as rules
from ...rules.debate import debater
from ...rules.dice import EXALTED, Pool, Roll
from ...rules.ratings import Pair
from ...rules.views import DEBATE, DebateView, moves_in, see_debate
from ..consequences.revealing import learn_motivation, learn_paradigm
from ..engine.choosing import Wording, choose, decide
from ..engine.rolling import (
    AGAIN,
    SWITCH,
    TO_RESIST,
    Hesitated,
    choose_pair,
    note_stand_in,
    roll,
    strive,
)
from ..engine.steps import Scene
from ..engine.table import Table, because
from ..engine.willpower import summon_will
from . import events
from .cashing import cash
from .deeds import count_virtue
from .learning import bring_up, bring_up_traits
from .obligations import impose
from .reading import HIDING, end_reading, study


@define
class SharedRoll:
    """Of one attack on several people, once it has been rolled against the first."""

    pair: Pair | None = None
    successes: int = 0


class DebateScene:
    def __init__(self, table: Table, people: list[Arguer], turns: int, written: bool) -> None:
        world = table.world
        self.table, self.people = table, people
        self.pairs = tactics.LETTER_PAIRS if written else tactics.DEBATE_PAIRS
        sides = [debater_alone(world, person.name) for person in people]
        sides[rules.OPENER].aware = 1
        self.state = state = debate_under(world.house, turns)
        state.opener, state.other, state.in_writing = sides[0], sides[1], int(written)
        for role, person in enumerate(people):
            if person.goal:
                favors = table.personality(person.name).favors
                best = tactics.best_pairs(world.sheet(person.name), self.pairs, favors, (), False)[
                    0
                ]
                set_against(world, person, sides[role], sides[1 - role], person.pair or best)
        self.winner: Arguer | None = None
        self.shared = SharedRoll()
        self.argument, self.appeal = Argument(), rules.ARGUE
        """The latest attack's, and the move that made it."""
        self._purpose = TO_RESIST
        """Of the attacker's roll."""
        self._paid: list[str] = []
        self._offense = 0
        """As it stood before the latest attack."""
        self._has_more_to_say = False

    @property
    def attacker(self) -> Arguer:
        return self.people[self.state.attacker]

    @property
    def goal(self) -> Goal:
        assert self.attacker.goal
        return self.attacker.goal

    @property
    def pile(self) -> Pile:
        return pile_of(self.table.world, self.attacker.name, self.attacker.foe, self.goal)

    def run(self) -> Scene[None]:
        state = self.state
        steps = {
            rules.TURN: self._turn,
            rules.EFFORT: self._effort,
            rules.ROLL: self._roll,
            rules.VIRTUE: self._virtue,
            rules.ANSWER: self._answer,
            rules.REFUSED: self._press_or_cash,
            rules.INSIGHT: self._insight,
        }
        while state.step != rules.OVER:
            if state.step == rules.CASHING:
                self._cash()
            else:
                yield from steps[state.step]()

    def attack_with(self, argument: Argument, appeal: int = rules.ARGUE) -> Scene[None]:
        """An attack whose framing is given, and not chosen from the machine's own."""
        yield from self._take_pair()
        self._announce(argument)
        taken_off = unframed(self.table.world, self.attacker.foe, self.goal, argument).taken_off_by(
            argument.frame
        )
        rules.make_appeal(self.state, rules.INSINUATE if argument.subtle else appeal, taken_off)
        if self.shared.pair:
            me, successes = self.attacker, self.shared.successes
            if not self.state.in_council:
                same = events.SameRoll(me.name, me.foe, successes)
                self.table.record(same, only=self._in_hand()[2])
            rules.attacked(self.state, successes)
            self._touch()

    def _decide(
        self, topic: str, other: str, wording: Callable[[], Wording], *also: str
    ) -> Scene[Decision]:
        state, view = self.state, DebateView()
        see_debate(view, state, state.actor)
        legal, who = moves_in(DEBATE, rules.legal_moves(state)), self.people[state.actor].name
        return decide(self.table, who, topic, DEBATE, view, legal, other, wording, also)

    def _make(self, decision: Decision) -> None:
        rules.make_move(self.state, DEBATE.moves.index(decision.move))

    def _take_pair(self, topic: str = "pair") -> Scene[None]:
        me, table = self.attacker, self.table
        if me.pair and topic != SWITCH:
            note_stand_in(table, me.name, me.foe, me.pair)
            return
        me.pair = yield from choose_pair(
            table, me.name, me.foe, "debate", self.pairs, aberrant=False, topic=topic
        )
        debater(self.state, self.state.attacker).dice = attack_pool(
            table.world, me.name, me.pair, me.dice
        ).dice

    def _turn(self) -> Scene[None]:
        table, state = self.table, self.state
        me, side, argues = (
            self.people[state.actor],
            debater(state, state.actor),
            state.actor == state.attacker,
        )
        if argues:
            yield from self._take_pair()
        wording = partial(self._turn_wording, argues)
        decision = yield from self._decide("debate", me.foe, wording, *[SWITCH] * argues)
        if decision.move == SWITCH:
            yield from self._take_pair(SWITCH)
            decision = yield from self._decide("debate", me.foe, wording)
        if decision.move == "leave":
            is_seen = debater(state, 1 - state.actor).aware
            table.record(
                events.BrokeOff(me.name, me.foe), decision, only=None if is_seen else [me.name]
            )
        elif decision.move == "read":
            summon_will(table, me.name)
            pair = yield from study(table, me.name, me.foe, decision)
            side.reading, self._purpose = (
                reading_pool(table.world, me.name, pair).dice,
                Phrase("for.pair", pair=pair),
            )
        elif argues:
            frame = () if decision.move == "argue" else me.lever
            if decision.move == "guess":
                frame = yield from self._guess()
            self._announce(Argument(frame, decision.move == "insinuate"), decision)
            self.appeal = DEBATE.moves.index(decision.move)
            self._note_wear()
        self._make(decision)

    def _note_wear(self) -> None:
        me, side = self.attacker, debater(self.state, self.state.attacker)
        if side.wear and self.appeal == side.last:
            only = [me.name] if self.argument.subtle else None
            self.table.record(events.WoreThin(me.foe, me.name, side.wear), only=only)

    def _turn_wording(self, argues: bool) -> Wording:
        if not argues:
            return Wording({})
        me, them = (
            debater(self.state, self.state.attacker),
            debater(self.state, 1 - self.state.attacker),
        )
        worn = {me.last: me.wear}
        return Wording(
            {
                "goal": self.goal,
                "odds": Phrase("debate odds", dice=me.dice, difficulty=me.difficulty),
                "defense": them.defense_seen + me.offense + worn.get(rules.ARGUE, 0),
                "frame": framed_on(self.attacker.lever),
                "framed": max(0, them.defense_seen - me.lever_seen)
                + me.offense
                + worn.get(rules.FRAME, 0),
                **{f"{DEBATE.moves[move]}_wear": dice for move, dice in worn.items() if dice},
            }
        )

    def _guess(self) -> Scene[Frame]:
        me, side = self.attacker, debater(self.state, self.state.attacker)
        frames = {", ".join(each): each for each in me.guesses}
        options = {key: Phrase("on", frame=framed_on(each)) for key, each in frames.items()}
        advice, wording = because(next(iter(frames))), partial(Wording, {}, options)
        frame = frames[
            (
                yield from choose(self.table, me.name, "frame", [*frames], advice, me.foe, wording)
            ).move
        ]
        line_up(me, side, [frame, *(each for each in me.guesses if each != frame)])
        me.guesses = me.guesses[1:]
        if me.worth[frame] > side.lever_seen:
            me.lever = frame
        return frame

    def _announce(self, argument: Argument, decision: Decision | None = None) -> None:
        me, side = self.attacker, debater(self.state, self.state.attacker)
        summon_will(self.table, me.name)
        self.argument, self._paid, self._offense = argument, [], side.offense
        goes_on = self.state.in_council or not self.state.is_single
        self._has_more_to_say = bool(goes_on) and self.state.turns_left > 1
        self._purpose = Phrase("for.pair", pair=me.pair, difficulty=side.difficulty)
        self._urge(framed_on(argument.frame, me.foe) if argument.frame else None, decision)

    def _urge(self, frame: Phrase | None, decision: Decision | None) -> None:
        me, is_subtle, is_written = self.attacker, self.argument.subtle, self.state.in_writing > 0
        move = decision.move if decision else ""
        urged = events.Urged(me.name, me.foe, self.goal, frame, is_subtle, is_written, outcome=move)
        self.table.record(urged, decision, only=[me.name] if is_subtle else None)

    def _in_hand(self) -> tuple[str, Phrase, tuple[str, ...]]:
        """Who rolls now, what for, and who sees it."""
        state, me = self.state, self.attacker
        is_open = rules.is_critical(state) and not self.argument.subtle
        purpose = {rules.DEFENSE: TO_RESIST, rules.HIDING: HIDING}.get(state.rolling, self._purpose)
        seen_by = self.table.present(me.name, me.foe) if is_open else (me.name,)
        return self.people[state.actor].name, purpose, seen_by

    def _effort(self) -> Scene[None]:
        who, purpose, seen_by = self._in_hand()
        yield from strive(self.table, who, self.state, purpose, seen_by)

    def _roll(self) -> Scene[None]:
        table, state, attacker, goal = self.table, self.state, self.attacker, self.goal
        who, purpose, seen_by = self._in_hand()
        felt, rolling, first = debater(state, state.actor).hesitation, state.rolling, 0
        if felt.botches and rules.is_critical(state):
            table.record(Hesitated(who, ""), only=seen_by)
            rules.rolled(state, 0)
        else:
            pool = Pool(rules.dice_to_roll(state), die=EXALTED)
            successes = (yield from roll(table, who, purpose, pool, seen_by)).successes
            first = successes + state.bought
            rules.rolled(state, successes)
            if state.first_roll != rules.NO_ROLL:
                rules.rolled(state, (yield from roll(table, who, AGAIN, pool, seen_by)).successes)
        if state.kept < first:
            table.record(Hesitated(who, "", Roll(state.kept)), only=seen_by)
        if felt != table.world.of(Condition, who).hesitation:
            table.world.amend(Condition, who, hesitation=evolve(felt))
        if rolling == rules.ATTACK:
            self.shared.pair, self.shared.successes = attacker.pair, state.kept
            self._touch()
        elif rolling == rules.DEFENSE:
            self._land(attacker, goal)
            self._note_offense(attacker)

    def _note_offense(self, me: Arguer) -> None:
        """Only if there is a later attack for it to fall on."""
        offense = debater(self.state, self.people.index(me)).offense
        if offense > self._offense and self._has_more_to_say:
            self.table.record(events.TookOffense(me.foe, me.name, offense))

    def _touch(self) -> None:
        """An attack shows the attacker something of what it bears on."""
        world, me, frame = self.table.world, self.attacker, self.argument.frame
        acts = judged_as(world, me.foe, self.goal)
        judgement = judge(world, me.foe, acts)
        bring_up_traits(world, me.name, me.foe, judgement)
        bring_up(world, me.name, me.foe, *me.resisted_by)
        if not debater(self.state, self.state.attacker).taken_off:
            return
        is_news = not unframed(world.seen_by(me.name), me.foe, self.goal).taken_off_by(frame)
        if frame == (PARADIGM,):
            learn_paradigm(world, me.name, me.foe)
        elif frame == (MOTIVATION,):
            nodes = {node for act in acts for node in world.stands_for(act.node, me.foe)}
            for each in world.sheet(me.foe).motivations:
                if each.act and each.act.node in nodes:
                    learn_motivation(world, me.name, me.foe, each)
        else:
            world.put(
                *(trait.told(me.name) for trait in judgement.favored if trait.toward in frame)
            )
        if is_news:
            found = Phrase("found.lever", about=me.foe, frame=framed_on(frame))
            self.table.record(events.Learnt(me.name, me.foe, found), only=[me.name])

    def _virtue(self) -> Scene[None]:
        world, state, who = self.table.world, self.state, self.attacker.foe
        virtue = self.attacker.resisted_by[state.virtues_asked]
        if pays := bool((yield from count_virtue(self.table, who, virtue))):
            self._paid.append(virtue)
        dice = defense(world, who, self.goal, self.argument, self._paid).dice
        rules.count_virtue(state, pays, dice + debater(state, state.attacker).stiffened)

    def _land(self, me: Arguer, goal: Goal) -> None:
        world, side = self.table.world, debater(self.state, self.people.index(me))
        if side.obligations:
            pile = pile_of(world, me.name, me.foe, goal)
            # Ruling: a scheme of the town's has the next story too in which to be pressed.
            until = world.calendar.story + self.table.unattended
            held, is_noticed = side.obligations, bool(side.noticed)
            world.put(pile.but(goal=goal, obligations=held, noticed=is_noticed, last_story=until))
        outcome = "hit" if self.state.successes else "miss"
        argued = events.Argued(
            me.name, me.foe, goal, side.obligations, bool(side.subtle), outcome=outcome
        )
        self.table.record(argued, only=None if side.noticed else [me.name])

    def _answer(self) -> Scene[None]:
        table, pile, goal = self.table, self.pile, self.goal
        attacker, target = pile.who, pile.toward
        other = attacker if pile.noticed else ""
        decision = yield from self._decide("obligations", other, partial(self._pile_wording, pile))
        # An unnoticed attack is answered in the heart, where onlookers cannot see.
        seen_by = table.present(target, attacker) if pile.noticed else (target, attacker)
        # What is resisted does not name the attacker. What is given in to has to be known.
        is_nameless = not pile.noticed and decision.move == "refuse"
        unseen = (Disguise(attacker, SOMEONE, (attacker,)),) * is_nameless
        table.record(
            events.AnsweredAttack(target, other, goal, outcome=decision.move, disguises=unseen),
            decision,
            only=seen_by,
            in_person=(target, attacker),
        )
        if decision.move == "capitulate":
            self.winner = self.attacker
            table.world.drop(pile)
            impose(table, attacker, target, goal)
        self._make(decision)

    def _pile_wording(self, pile: Pile) -> Wording:
        deed = pile.goal.deed if pile.goal.aim == "task" else None
        # An attacker who goes unnoticed is still not to be named by what it is after.
        world = self.table.world
        return Wording(
            {
                "goal": as_told_to(world, pile.toward, pile.goal, pile.who),
                "asker": pile.who if pile.noticed else "",
                "obligations": pile.obligations,
                "cost": toll_for(world, pile.toward, deed) if deed else 0,
            }
        )

    def _press_or_cash(self) -> Scene[None]:
        decision = yield from self._decide(
            "cash", self.attacker.foe, partial(self._pile_wording, self.pile)
        )
        self._make(decision)
        if decision.move == "cash":
            self._cash(decision)

    def _cash(self, decision: Decision | None = None) -> None:
        cash(self.table, self.pile, decision)
        rules.cash(self.state)

    def _insight(self) -> Scene[None]:
        state, me = self.state, self.attacker
        side, them = debater(state, state.attacker), debater(state, 1 - state.attacker)
        scrutiny = Scrutiny(me.name, me.foe, state.successes, self._purpose.slots["pair"].ability)
        if (yield from end_reading(self.table, scrutiny, self.goal)):
            size_up(self.table.world, me, side, them)
        # The reader may have found out a subtle attack on itself.
        if foes_goal := self.people[1 - state.attacker].goal:
            pile = pile_of(self.table.world, me.foe, me.name, foes_goal)
            them.noticed = int(pile.noticed and pile.obligations > 0)
        rules.end_reading(state)
