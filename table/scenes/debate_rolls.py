"""The rolls of a debate, and what each leaves behind."""

from attrs import define, evolve

from ...agents import tactics
from ...agents.debate_terms import Arguer, framed_on, set_against
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import Pile
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.debate import debate_under, debater_alone, pile_of
from ...npcs.terms.defense import Argument, defense, unframed
from ...npcs.terms.judging import MOTIVATION, PARADIGM, judge, judged_as
from ...rules import debate as rules
from ...rules.debate import debater
from ...rules.dice import EXALTED, Pool, Roll
from ...rules.ratings import Pair
from ..consequences.revealing import learn_motivation, learn_paradigm
from ..engine.rolling import (
    AGAIN,
    HIDING,
    TO_RESIST,
    Hesitated,
    roll,
    strive,
)
from ..engine.steps import Scene
from ..engine.table import Table
from . import events
from .deeds import count_virtue
from .learning import bring_up, bring_up_traits


@define
class SharedRoll:
    """Of one attack on several people, once it has been rolled against the first."""

    pair: Pair | None = None
    successes: int = 0


class DebateRolls:
    """A debate as it stands, with all of its steps that are no choice of move."""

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
