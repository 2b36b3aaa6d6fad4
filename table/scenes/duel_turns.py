"""The turns of a duel: the rules' state machine, narrated and written back to the graph."""

from functools import partial

from attrs import define, evolve

from ...agents import tactics, wants
from ...npcs.graph.states import Condition
from ...npcs.graph.ties import BurnedBridge, Trait
from ...npcs.terms.pools import armed, duelist
from ...rules import duel as rules
from ...rules import plans
from ...rules.acts import CLOSE_ASSOCIATES
from ...rules.dice import Pool
from ...rules.duel import Duel, side_of
from ...rules.equipment import Equipment
from ...rules.ratings import Pair
from ...rules.views import DUEL, DuelView, see_duel
from ...rules.words import counted
from ..engine.rolling import SWITCH, choose_pair, opposed, roll
from ..engine.steps import GM, Die, Option, Scene
from ..engine.table import Table, because, choose
from .learning import learn, learn_pair
from .obligations import cash_all

MENU = {
    "attack": ("Attack", "all your dice, and no answer to theirs"),
    "attack+defend": ("Attack and defend", "2 dice fewer to attack, 3 fewer to answer"),
    "attack+attack": ("Attack twice", "2 dice fewer on the first, 3 on the second"),
    "prepare": ("Prepare", "more dice for your next attack"),
    "reject": ("Reject", "answer every attack, and make none"),
    "ambush": ("Ambush", "use up a secret; it cannot be answered"),
    "burn": ("Burn Bridges", "+5 dice, and a hit wins; ruins the relationship"),
    "concede": ("Concede", "lose the goal, but not be Defeated"),
}
NEEDS = {
    "ambush": "a secret of theirs that is not used up",
    "burn": "a secret or a known love of theirs, 2 Dominance, 1 Willpower and an unburned bridge",
}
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


def choose_pairs(table: Table, who: str, foe: str, topic: str = "pair") -> Scene[tuple[Pair, Pair]]:
    """One to attack with, and one to answer with."""
    ask = partial(choose_pair, table, who, foe, aberrant=True, topic=topic)
    attack = yield from ask("How will you attack?", tactics.SOCIAL_PAIRS)
    return attack, (yield from ask("How will you answer?", tactics.COMEBACK_PAIRS))


@define
class Fight:
    table: Table
    state: Duel
    people: list[Duelist]

    @property
    def seen_by(self) -> tuple[str, ...]:
        return self.table.present(*(person.name for person in self.people))

    def run(self) -> Scene[None]:
        state = self.state
        while state.step != rules.OVER:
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
            side = side_of(self.state, role)
            world.amend(
                Condition,
                person.name,
                dominance_lost=max(0, world.max_dominance(person.name) - side.dominance),
                willpower_spent=max(0, world.sheet(person.name).willpower - side.willpower),
            )

    def _standing(self) -> str:
        sides = (
            (person.name, side_of(self.state, role)) for role, person in enumerate(self.people)
        )
        return ", ".join(f"{name} {side.dominance}/{side.max_dominance}" for name, side in sides)

    def _initiative(self) -> Scene[None]:
        faces = []
        for person in self.people:
            faces.append((yield Die(person.name, "for initiative", 10)))
        rules.roll_initiative(self.state, faces[0], faces[1], self.table.rng.randint(0, 1))
        faster = self.people[self.state.faster]
        left = counted(self.state.turns_left, "turn")
        text = f"{left} left. Dominance: {self._standing()}. {faster.name} is quicker."
        self.table.tell("turn", faster.name, faster.foe, text)

    def _as_believed(self, role: int) -> Duel:
        """The duel with the other side's hidden ratings as this side takes them to be."""
        me, them = self.people[role], self.people[1 - role]
        known, true = self.table.world.seen_by(me.name), side_of(self.state, 1 - role)
        learned = known.learned(them.name)
        # Until a pair has been rolled, they are taken to be an even match.
        mine = side_of(self.state, role)
        believed = evolve(
            duelist(known, them.name, me.name, them.attack, them.gear),
            max_dominance=true.max_dominance,
            dominance=true.dominance,
            prepared=true.prepared,
            plan=plans.as_shown(true.plan),
            secrets=0,
            knows_love=0,
        )
        armed(believed, known, them.name, them.attack, them.defense)
        believed.intelligence = max(believed.intelligence, true.prepared)
        if them.attack.ability not in learned.abilities:
            believed.attack_dice, believed.attack_mega = mine.attack_dice, 0
            believed.ability = mine.ability
        if them.defense.ability not in learned.abilities:
            believed.defense_dice, believed.defense_mega = mine.defense_dice, 0
        sides = (evolve(mine), believed) if role == rules.AGGRESSOR else (believed, evolve(mine))
        return evolve(self.state, aggressor=sides[0], defender=sides[1])

    def _declare(self, may_switch: bool = True) -> Scene[None]:
        table, state = self.table, self.state
        me, role = self.people[state.actor], state.actor
        believed = self._as_believed(role)
        view = DuelView(stake=me.stake, bridge=wants.bridge_price(table.world, me.name, me.foe))
        see_duel(view, believed, side_of(believed, role), side_of(believed, 1 - role))
        legal = [name for name, plan in plans.every_plan().items() if rules.is_legal(state, plan)]
        advice = table.advise(me.name, DUEL, view, legal, believed)
        options = [self._option(me, name) for name in MENU if name in legal]
        heard = f"{me.foe} has declared {plans.plan_name(view.their_plan)}."
        question = f"{'You declare first.' if view.first else heard} Your plan?"
        unlisted = [*legal, SWITCH] if may_switch else legal
        closed = [Option(name, MENU[name][0], why) for name, why in NEEDS.items()]
        decision = yield from choose(
            me.name, "plan", question, options, advice, me.foe, unlisted, closed
        )
        if decision.move == SWITCH:
            me.attack, me.defense = yield from choose_pairs(table, me.name, me.foe, SWITCH)
            armed(side_of(state, role), table.world, me.name, me.attack, me.defense, me.dice)
            return (yield from self._declare(may_switch=False))
        plan = plans.every_plan()[decision.move]
        shown = plans.plan_name(plans.as_shown(plan))
        if shown != decision.move:
            # Reasons for an Ambush would give it away, so others hear those for what it seems.
            decision = evolve(
                decision, open_why=table.advise(me.name, DUEL, view, [shown], believed).open_why
            )
        text = f"{me.name} concedes." if plan == plans.CONCEDE else f"{me.name} declares {shown}."
        table.tell("plan", me.name, me.foe, text, outcome=shown, decision=decision)
        rules.declare(state, plan)
        if plans.count_of(plan, plans.BURN):
            self._burn(me)

    def _option(self, me: Duelist, plan: str) -> Option:
        label, hint = MENU[plan]
        return Option(plan, label, f"{hint}; costs {self._toll(me)}" if plan == "burn" else hint)

    def _toll(self, burner: Duelist) -> str:
        is_close = self.table.world.is_close(burner.name, burner.foe)
        return f"1 Dominance and {'a permanent dot of' if is_close else '1'} Willpower"

    def _burn(self, burner: Duelist) -> None:
        world, name = self.table.world, burner.name
        world.put(BurnedBridge(name, burner.foe))
        cost = self._toll(burner)
        if world.is_close(name, burner.foe):
            sheet = world.sheet(name)
            world.put_sheet(evolve(sheet, willpower=max(1, sheet.willpower - 1)))
        for who, toward in ((name, burner.foe), (burner.foe, name)):
            bonds = (
                t
                for t in world.between(Trait, who, toward)
                if (t.kind, t.virtue) in CLOSE_ASSOCIATES
            )
            world.drop(*bonds)
        text = f"{name} says what cannot be unsaid, for {cost}."
        self.table.tell("burn", name, burner.foe, text)

    def _pool(self) -> Pool:
        return Pool(rules.dice_to_roll(self.state), rules.mega_to_roll(self.state))

    def _trade_mega(self, me: Duelist, side: rules.Side) -> Scene[None]:
        """Across a burned bridge, Mega dots may go to ease the difficulty."""
        side.trades_mega = 0
        difficulty = rules.attack_difficulty(side, side.resolved)
        if not (difficulty and side.attack_mega):
            return
        role = self.state.actor
        them = side_of(self._as_believed(role), 1 - role)
        them.answered = side_of(self.state, 1 - role).answered
        is_ambush = plans.action_at(side.plan, side.resolved) == plans.AMBUSH
        is_answered = rules.answer_penalty(them) >= 0 and not is_ambush
        answer = Pool(rules.defense_pool(them), them.defense_mega) if is_answered else Pool(0)
        options = [
            Option(f"trade {dots}", f"Trade {dots or 'none'}", f"{chance:.0%} as far as you know")
            for dots, chance in enumerate(
                tactics.chances_by_trade(self._pool(), answer, difficulty)
            )
        ]
        advice = because(options[tactics.mega_to_trade(self._pool(), answer, difficulty)].key)
        question = f"You attack at difficulty {difficulty}. Trade Mega dots to lower it?"
        decision = yield from choose(me.name, "mega", question, options, advice, me.foe)
        side.trades_mega = [option.key for option in options].index(decision.move)

    def _attack(self) -> Scene[None]:
        table, state, world = self.table, self.state, self.table.world
        me, them = self.people[state.actor], self.people[1 - state.actor]
        side, target = side_of(state, state.actor), side_of(state, 1 - state.actor)
        before = target.dominance
        if plans.action_at(side.plan, side.resolved) == plans.AMBUSH:
            secret = world.secrets(them.name, me.name)[0]
            heard = secret.told(*self.seen_by)
            world.put(evolve(heard, used_by=(*secret.used_by, me.name)))
            table.tell("ambush", me.name, them.name, f"{me.name} springs an Ambush: {secret}")
        yield from self._trade_mega(me, side)
        purpose = f"to attack with {me.attack.title}"
        rolled = yield from opposed(table, me.name, purpose, self._pool(), self.seen_by)
        learn_pair(world, them.name, me.name, me.attack)
        rules.rolled(state, rolled.successes)
        missed = f"{me.name}'s attack falls flat."
        if state.step == rules.DEFENSE_ROLL:
            purpose = f"to answer with {them.defense.title}"
            rolled = yield from opposed(table, them.name, purpose, self._pool(), self.seen_by)
            learn_pair(world, me.name, them.name, them.defense)
            rules.rolled(state, rolled.successes)
            missed = f"{them.name} turns {me.name}'s attack aside."
        if state.step == rules.DAMAGE_ROLL:
            rolled = yield from roll(table, me.name, "for damage", self._pool(), self.seen_by)
            learn(world, me.name, them.name, "attributes", "manipulation")
            rules.rolled(state, rolled.successes)
            missed = f"{me.name} lands a point, but {them.name} shrugs it off."
        if lost := before - target.dominance:
            text = f"{me.name} takes {lost} Dominance from {them.name}."
            table.tell("attack", me.name, them.name, text, outcome="hit")
        else:
            table.tell("attack", me.name, them.name, missed, outcome="miss")

    def _end(self) -> Scene[None]:
        winner, ending = self.people[self.state.winner], self.state.ending
        text = f"{winner.name} wins the duel."
        if ending == rules.OUT_OF_TIME:
            text = f"Time is up, and {winner.name} has held out."
        elif ending != rules.CONCESSION:
            options = [Option("plain", "A plain defeat"), Option("crushing", "A crushing one")]
            advice = because("crushing" if ending == rules.CRUSHING_DEFEAT else "plain")
            question = f"{winner.foe} is Defeated. Was it crushing?"
            decision = yield from choose(GM, "crushing", question, options, advice, winner.foe)
            is_crushed = decision.move == "crushing"
            self.table.world.amend(Condition, winner.foe, crushed=is_crushed)
            text = f"{winner.foe} is {'crushed and ' * is_crushed}Defeated, and loses 1 Willpower."
        self.table.tell("verdict", winner.name, winner.foe, text, outcome=ENDINGS[ending])
        if not self.table.world.dominance(winner.foe):
            cash_all(self.table, winner.foe)
