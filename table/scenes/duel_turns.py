"""The turns of a duel: the rules' state machine, narrated and written back to the graph."""

from functools import partial

from attrs import define, evolve

from ...agents import tactics
from ...agents.policy import because
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import BurnedBridge, Secret, Trait
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.pools import ambushes, armed, duelist
from ...rules import duel as rules
from ...rules import plans
from ...rules.acts import CLOSE_ASSOCIATES
from ...rules.dice import Pool
from ...rules.duel import Duel, Side, side_of
from ...rules.equipment import Equipment
from ...rules.ratings import Pair
from ...rules.views import DUEL, DuelView, legal_plans, see_duel
from ..engine.choosing import Wording, choose, decide
from ..engine.rolling import SWITCH, choose_pair, opposed, roll, roll_die
from ..engine.steps import GM, Scene
from ..engine.table import Table
from . import events
from .cashing import cash_all
from .learning import learn, learn_pair

MENU = (
    "attack",
    "attack+defend",
    "attack+attack",
    "prepare",
    "reject",
    "ambush",
    "burn",
    "concede",
)
"""The plans that are listed. The rest can be typed."""
ENDINGS = {
    rules.DEFEAT: "defeat",
    rules.CRUSHING_DEFEAT: "burned",
    rules.CONCESSION: "concession",
    rules.OUT_OF_TIME: "time",
}


@define
class Duelist:
    name: str
    foe: str
    stake: float
    attack: Pair
    defense: Pair
    gear: tuple[Equipment, ...]
    dice: int = 0
    """For a Charm or a stunt."""
    seen: Side | None = None
    """As the foe takes it to be, until the foe learns more."""


def choose_pairs(
    table: Table, who: str, foe: str, topic: str = "pair", held: tuple[Pair, ...] = ()
) -> Scene[tuple[Pair, Pair]]:
    """One to attack with, and one to answer with. Any `held` from before are advised."""
    ask = partial(choose_pair, table, who, foe, aberrant=True, topic=topic)
    attack = yield from ask("attack", tactics.SOCIAL_PAIRS, held=held[:1])
    return attack, (yield from ask("answer", tactics.COMEBACK_PAIRS, held=held[1:]))


@define
class DuelScene:
    table: Table
    state: Duel
    people: list[Duelist]

    @property
    def seen_by(self) -> tuple[str, ...]:
        return self.table.present(*(person.name for person in self.people))

    def run(self, until: int = 0) -> Scene[None]:
        """To the end, or `until` so many turns are left."""
        state = self.state
        while state.step != rules.OVER:
            if state.turns_left <= until:
                return
            if state.step == rules.INITIATIVE:
                yield from self._initiative()
            elif state.step == rules.DECLARATION:
                yield from self._declare()
            else:
                yield from self._attack()
            self._write_back()
        yield from self._end()

    def _write_back(self) -> None:
        world = self.table.world
        for role, person in enumerate(self.people):
            side, was = side_of(self.state, role), world.of(Condition, person.name)
            lost = max(0, world.max_dominance(person.name) - side.dominance)
            spent = max(0, world.sheet(person.name).willpower - side.willpower)
            if (lost, spent) != (was.dominance_lost, was.willpower_spent):
                world.amend(Condition, person.name, dominance_lost=lost, willpower_spent=spent)

    def _initiative(self) -> Scene[None]:
        faces = []
        for person in self.people:
            faces.append((yield from roll_die(self.table, person.name, "for initiative", 10)))
        rules.roll_initiative(self.state, faces[0], faces[1], self.table.rng.randint(0, 1))
        faster = self.people[self.state.faster]
        standings = tuple(
            Phrase("dominance", who=person.name, left=side.dominance, most=side.max_dominance)
            for person, side in zip(
                self.people, (self.state.aggressor, self.state.defender), strict=True
            )
        )
        self.table.record(
            events.TurnBegan(faster.name, faster.foe, self.state.turns_left, standings)
        )

    def _as_believed(self, role: int) -> Side:
        """The other side, with its hidden ratings as this one takes them to be."""
        me, them = self.people[role], self.people[1 - role]
        mine, true = side_of(self.state, role), side_of(self.state, 1 - role)
        if them.seen is None:
            known = self.table.world.seen_by(me.name)
            them.seen = duelist(known, them.name, me.name, them.attack, them.gear)
            armed(them.seen, known, them.name, them.attack, them.defense)
            them.seen.secrets = them.seen.knows_trait = 0
            # Until a pair has been rolled, they are taken to be an even match.
            learned = known.learned(them.name).abilities
            if them.attack.ability not in learned:
                them.seen.attack_dice, them.seen.attack_mega = mine.attack_dice, 0
                them.seen.ability = mine.ability
            if them.defense.ability not in learned:
                them.seen.defense_dice, them.seen.defense_mega = mine.defense_dice, 0
        seen = them.seen
        seen.max_dominance, seen.dominance, seen.burned = (
            true.max_dominance,
            true.dominance,
            true.burned,
        )
        seen.prepared, seen.intelligence = true.prepared, max(seen.intelligence, true.prepared)
        seen.plan, seen.answered = plans.as_shown(true.plan), true.answered
        return seen

    def _declare(self, may_switch: bool = True) -> Scene[None]:
        table, state = self.table, self.state
        me, role = self.people[state.actor], state.actor
        view, them = DuelView(), self._as_believed(role)
        see_duel(view, state, role, them)
        legal = legal_plans(state)

        def believed() -> Duel:
            return evolve(state, **{"aggressor" if role else "defender": them})  # type: ignore[arg-type]

        def wording() -> Wording:
            heard = (
                () if view.first else tuple(map(Quote, plans.plan_name(view.their_plan).split("+")))
            )
            slots = {"actions": heard, "is_close": table.world.is_close(me.name, me.foe)}
            listed = {name: Phrase(name) for name in MENU if name in legal}
            return Wording(slots, listed, closed=("ambush", "burn"))

        also = [SWITCH] if may_switch else []
        decision = yield from decide(
            table, me.name, "plan", DUEL, view, legal, me.foe, wording, also, believed
        )
        if decision.move == SWITCH:
            me.attack, me.defense = yield from choose_pairs(table, me.name, me.foe, SWITCH)
            armed(side_of(state, role), table.world, me.name, me.attack, me.defense, me.dice)
            me.seen = self.people[1 - role].seen = None
            return (yield from self._declare(may_switch=False))
        plan = plans.every_plan()[decision.move]
        shown = plans.plan_name(plans.as_shown(plan))
        table.record(
            events.Declared(me.name, me.foe, tuple(shown.split("+")), outcome=shown), decision
        )
        rules.declare(state, plan)
        if plans.count_of(plan, plans.BURN):
            self._burn(me)

    def _burn(self, burner: Duelist) -> None:
        world, name = self.table.world, burner.name
        world.put(BurnedBridge(name, burner.foe))
        if is_close := world.is_close(name, burner.foe):
            sheet = world.sheet(name)
            world.put_sheet(evolve(sheet, willpower=max(1, sheet.willpower - 1)))
        for who, toward in ((name, burner.foe), (burner.foe, name)):
            bonds = (
                t
                for t in world.between(Trait, who, toward)
                if (t.kind, t.virtue) in CLOSE_ASSOCIATES
            )
            world.drop(*bonds)
        self.table.record(events.Burned(name, burner.foe, is_close))

    def _pool(self) -> Pool:
        return Pool(rules.dice_to_roll(self.state), rules.mega_to_roll(self.state))

    def _trade_mega(self, me: Duelist, side: rules.Side) -> Scene[None]:
        """Across a burned bridge, Mega dots may go to ease the difficulty."""
        side.trades_mega = 0
        difficulty = rules.attack_difficulty(side, side.resolved)
        if not (difficulty and side.attack_mega):
            return
        them = self._as_believed(self.state.actor)
        is_ambush = plans.action_at(side.plan, side.resolved) == plans.AMBUSH
        is_answered = rules.answer_penalty(them) >= 0 and not is_ambush
        answer = Pool(rules.defense_pool(them), them.defense_mega) if is_answered else Pool(0)
        chances = tactics.chances_by_trade(self._pool(), answer, difficulty)
        trades = {
            f"trade {n}": Phrase("trade", dots=n, chance=each) for n, each in enumerate(chances)
        }
        advice = because(f"trade {chances.index(max(chances))}")
        wording = partial(Wording, {"difficulty": difficulty}, trades)
        decision = yield from choose(
            self.table, me.name, "mega", [*trades], advice, me.foe, wording
        )
        side.trades_mega = trades[decision.move].slots["dots"]

    def _spring(self, me: Duelist) -> Scene[None]:
        """Use up the first secret, or a Failing. All who are present then know it."""
        table, world = self.table, self.table.world
        known: dict[str, Secret | Trait] = {}
        for each in ambushes(world, me.name, me.foe):
            known.setdefault("secret" if isinstance(each, Secret) else each.toward, each)
        options = {key: Phrase("with", dirt=each.phrase) for key, each in known.items()}
        advice, wording = because(next(iter(known))), partial(Wording, {}, options)
        decision = yield from choose(table, me.name, "ambush", [*known], advice, me.foe, wording)
        dirt = known[decision.move].told(*self.seen_by)
        if isinstance(dirt, Secret):
            dirt = dirt.but(used_by=(*dirt.used_by, me.name))
        else:
            learn(world, me.name, me.foe, sprung=dirt.name)
        world.put(dirt)
        table.record(events.Ambushed(me.name, me.foe, dirt.phrase))

    def _attack(self) -> Scene[None]:
        table, state, world = self.table, self.state, self.table.world
        me, them = self.people[state.actor], self.people[1 - state.actor]
        side, target = side_of(state, state.actor), side_of(state, 1 - state.actor)
        before = target.dominance
        if plans.action_at(side.plan, side.resolved) == plans.AMBUSH:
            yield from self._spring(me)
        yield from self._trade_mega(me, side)
        purpose = Phrase("for.attacking", pair=me.attack)
        rolled = yield from opposed(table, me.name, purpose, self._pool(), self.seen_by)
        if learn_pair(world, them.name, me.name, me.attack):
            me.seen = None
        rules.rolled(state, rolled.successes)
        if was_answered := state.step == rules.DEFENSE_ROLL:
            purpose = Phrase("for.answering", pair=them.defense)
            rolled = yield from opposed(table, them.name, purpose, self._pool(), self.seen_by)
            if learn_pair(world, me.name, them.name, them.defense):
                them.seen = None
            rules.rolled(state, rolled.successes)
        if has_hit := state.step == rules.DAMAGE_ROLL:
            rolled = yield from roll(
                table, me.name, Phrase("for.damage"), self._pool(), self.seen_by
            )
            if learn(world, me.name, them.name, attributes="manipulation"):
                them.seen = None
            rules.rolled(state, rolled.successes)
        lost = before - target.dominance
        outcome = "hit" if lost else "miss"
        table.record(
            events.Struck(me.name, them.name, lost, was_answered, has_hit, outcome=outcome)
        )

    def _end(self) -> Scene[None]:
        table, winner, ending = self.table, self.people[self.state.winner], self.state.ending
        is_crushing = False
        if ending in (rules.DEFEAT, rules.CRUSHING_DEFEAT):
            advice = because("crushing" if ending == rules.CRUSHING_DEFEAT else "plain")
            decision = yield from choose(
                table, GM, "crushing", ("plain", "crushing"), advice, winner.foe
            )
            is_crushing = decision.move == "crushing"
            table.world.amend(Condition, winner.foe, crushed=is_crushing)
        table.record(
            events.DuelEnded(winner.name, winner.foe, is_crushing, outcome=ENDINGS[ending])
        )
        if not table.world.dominance(winner.foe):
            cash_all(table, winner.foe)
