"""A table scene and an arena bout, on the same terms and rolls, are the same game.

The bout leads: whatever it awaits, the table's next step must be just that. It is played in
plain Python, which `test_engine` holds to the compiled play. It takes its terms from the scene
once, and after that only these:

- a new pair for Sway: the dice, the reaction as deeds have left it, and the failures made with it;
- Mega dots traded for less difficulty;
- what the other acts would cost, once the target has paid a trait for one;
- what a reading has bought, which in the arena is always the lever;
- what a request means to its holder once a claim has been told, and what it fears of a threat.

Sway and the duel take a roll as Hesitation has left it, so the test feels that for them. A duelist
in the arena knows the other's ratings, so those features are compared only between two who do.
No debater pays to count a Virtue, switches pairs or picks among guesses, which the arena lacks.
"""

from collections import Counter
from copy import deepcopy
from random import Random

import attrs
import effort
import pytest
from scripted import Script, deed, play, table_of

from suasion import Choice, Die, Goal, SuasionError, attack, debate, duel, parse_goal
from suasion.agents.policy_view import SingleView
from suasion.arena.engine.world_deals import parley_over
from suasion.arena.games import MACHINES
from suasion.arena.games.bout import CHANCE, OVER
from suasion.arena.games.debate import DebateBout
from suasion.arena.games.duel import DuelBout
from suasion.arena.games.keyed_dice import pool_of
from suasion.arena.games.match import ParleyMatch
from suasion.arena.games.parley import MOST_LEVERS, TALKING, ParleyBout
from suasion.arena.games.sway import SwayBout
from suasion.npcs.graph.bargain import Leverage
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import BurnedBridge, Learned, Pile, Rapport
from suasion.rules import debate as debating
from suasion.rules import duel as dueling
from suasion.rules import hesitation
from suasion.rules import parley as parleying
from suasion.rules import sway as swaying
from suasion.rules.acts import VIRTUES
from suasion.rules.dice import Roll
from suasion.rules.parley import Lever, Parley
from suasion.rules.ratings import ABILITIES, ATTRIBUTES
from suasion.rules.views import PARLEY
from suasion.table.engine.running import Running
from suasion.table.engine.steps import Throw
from suasion.table.scenes.persuade import persuade
from suasion.table.scenes.request import RequestScene
from suasion.table.scenes.word import note_word

NAMES = ("Ana", "Ben")
SCENES = 150
LATER_WORDS = ("keep", "renege", "relent", "punish")
NODES = (*NAMES, "orphans", "crown", "gin")
ACTS = ("help Ana", "help Ben", "help orphans", "harm orphans", "betray crown", "do gin")
SKILLS = ("presence", "performance", "socialize", "awareness", "investigation")


def some(rng, things, most):
    return rng.sample(list(things), rng.randint(0, most))


def person(rng, name):
    nodes = [node for node in NODES if node != name]

    def feelings(most):
        return [{"toward": each, "virtue": rng.choice(VIRTUES)} for each in some(rng, nodes, most)]

    return {
        "name": name,
        "attributes": {each: rng.randint(1, 5) for each in ATTRIBUTES},
        "mega": {each: rng.randint(1, 2) for each in some(rng, ("charisma", "wits"), 1)},
        "abilities": {each: rng.randint(0, 5) for each in SKILLS},
        "willpower": rng.randint(1, 6),
        "virtues": {each: rng.randint(1, 5) for each in VIRTUES},
        "influence": rng.choice([0, 0, 0, 2]),
        "intimacies": feelings(3),
        "failings": feelings(1),
        "motivation": rng.choice(ACTS[2:]),
        "paradigm": {"name": "Duty", "forbids": some(rng, ACTS[3:], 1)},
    }


def random_table(rng):
    secrets = {
        f"secret{n}": {"about": NAMES[n % 2], "text": "A debt.", "known_by": [NAMES[1 - n % 2]]}
        for n in some(rng, range(4), 3)
    }
    table = table_of(*(person(rng, name) for name in NAMES), secrets=secrets)
    world = table.world
    for name, other in (NAMES, NAMES[::-1]):
        # Whoever opens a scene must be able to pay for it.
        if rng.random() < 0.3 and (name == "Ben" or world.willpower(name) >= 3):
            world.put_sheet(world.sheet(name).with_motivations())
        if rng.random() < 0.3:
            world.put_sheet(world.sheet(name).with_paradigm(None))
        if rng.random() < 0.1:
            world.put(BurnedBridge(name, other))
        world.put(*(each.told(other) for each in world.traits(name) if rng.random() < 0.3))
        felt = hesitation.Hesitation()
        for pile in some(rng, (2, 4, 5, 7, 10), 2):
            hesitation.suffer(felt, pile)
        world.amend(Condition, name, hesitation=felt)
    return table


def machine_in(scene):
    """The state that a scene under way is driving, if it has come so far."""
    while scene is not None and scene.gi_frame:
        for local in scene.gi_frame.f_locals.values():
            state = getattr(local, "state", None)
            if isinstance(state, swaying.Sway | debating.Debate | dueling.Duel | Parley):
                return state
        scene = scene.gi_yieldfrom
    return None


def copy_terms(source, twin, names):
    for name in names.split():
        setattr(twin, name, getattr(source, name))


class Lockstep:
    ASIDES = ("pair", "frame", "virtue", "insight", "crushing", "task")
    unknown = ()

    def __init__(self, rng, met):
        self.rng, self.met, self.table = rng, met, random_table(rng)
        self.world, self.machine = self.table.world, MACHINES[self.GAME]
        self.felt = [deepcopy(self.world.of(Condition, name).hesitation) for name in NAMES]
        scene, self.state = self.scene(), None
        try:
            self.running = Running(self.table, scene)
        except SuasionError as error:
            assert "Willpower" in str(error)  # The opener cannot pay to begin.
            return
        while self.step and not machine_in(self.running.scene):
            self.running.answer(rng.randint(1, 10) if isinstance(self.step, Die) else None)
        self.state = self.step and machine_in(self.running.scene)

    @property
    def step(self):
        return self.running.step

    def run(self):
        self.bout = self.bout_of(deepcopy(self.state))
        while (role := self.bout.to_move()) != OVER:
            action = self.roll() if role == CHANCE else self.move(role)
            (self.bout.take_roll if role == CHANCE else self.bout.make_move)(action)
            self.catch_up()
        self.check_standing()
        self.pass_asides()
        assert self.step is None
        self.met[self.running.result.ending] += 1
        self.check_ending(self.running.result)

    def pass_asides(self, *topics):
        while isinstance(self.step, Choice) and self.step.topic in (topics or self.ASIDES):
            self.met[self.step.topic] += 1
            self.running.answer(self.aside(self.step))

    def aside(self, step):
        return "save" if step.topic == "virtue" else None

    def move(self, role):
        self.pass_asides()
        step, game, legal = self.step, self.machine.game, self.machine.legal[self.bout.legal_menu()]
        assert isinstance(step, Choice) and step.who == NAMES[role]
        self.bout.see(view := game.view(), role)
        blanks = dict.fromkeys(self.unknown, 0)
        assert step.view.as_dict() | blanks == SingleView.of(view, legal).as_dict() | blanks
        offered = {*(option.key for option in step.options), *step.unlisted}
        assert offered & set(game.moves) == set(legal)
        self.check_standing()
        ends = [move in ("leave", "concede", "capitulate") for move in legal]
        (move,) = self.rng.choices(legal, [0.2 if each else 1 for each in ends])
        self.met.update(move.split("+"))
        self.running.answer(move)
        return game.moves.index(move)

    def throw(self, role):
        pool = pool_of(self.bout.roll_due())
        if not pool.most:
            return 0
        self.pass_asides()
        assert isinstance(self.step, Throw)
        assert (self.step.who, self.step.pool) == (NAMES[role], pool)
        rolled = pool.roll(self.rng) if self.rng.random() < 0.9 else Roll(0, botch=True)
        self.met["mega"] += pool.mega > 0
        self.running.answer(rolled)
        return rolled.successes

    def hesitant_throw(self, role):
        felt = self.felt[role]
        if hesitation.botches_outright(felt, True):
            return 0
        successes = self.throw(role)
        if hesitation.must_roll_again(felt, True, successes):
            self.met["reroll"] += 1
            successes = min(successes, self.throw(role))
        return hesitation.blunted(felt, successes)

    def catch_up(self):
        """Take over any terms that the step just made has changed."""


class SwayLockstep(Lockstep):
    GAME, pair = "sway", None
    MEETS = "mega reroll new-pair traded intimate short done refused impossible left"

    def scene(self):
        rng = self.rng
        held = Rapport(*NAMES, *(rng.choice([0, 0, 3]) for _ in range(3)), rng.random() < 0.4)
        self.world.put(held)
        sought = deed(rng.choice(ACTS), serious=rng.random() < 0.3)
        return persuade(self.table, *NAMES, sought, rng.choice([45, 150, 600]), rng.randint(0, 6))

    def bout_of(self, state):
        """A record has room for exactly five requests."""
        spare = swaying.MOST_REQUESTS - len(state.requests)
        state.requests += [swaying.Request(is_open=0) for _ in range(spare)]
        return SwayBout(state)

    def roll(self):
        sway = self.bout.sway
        if sway.step == swaying.TARGET_ROLL:
            return self.hesitant_throw(1)
        assert self.step.topic == "pair"
        before = self.pair or self.step.advice.move
        self.pair = self.rng.choice([before] * 9 + [each.key for each in self.step.options])
        # The table may roll on unasked, so the terms are caught as it tells of the first roll.
        self.table.listener = lambda event: self.take_up(event, self.pair != before)
        self.running.answer(self.pair)
        self.take_up(None, self.pair != before)
        self.met["intimate"] += sway.is_intimate
        self.met["traded"] += swaying.mega_traded(sway)
        return self.hesitant_throw(0)

    def take_up(self, event, is_new):
        if self.table.listener and (event is None or event.kind in ("roll", "hesitation")):
            self.table.listener = None
            self.met["new-pair"] += is_new
            names = "trades_mega" + " dice mega hindrance repeats other_failures" * is_new
            copy_terms(self.state, self.bout.sway, names)

    def catch_up(self):
        self.met["short"] += self.bout.sway.answer == swaying.SHORT
        if self.bout.sway.answer == swaying.DONE:
            for source, twin in zip(self.state.requests, self.bout.sway.requests, strict=False):
                copy_terms(source, twin, "toll price")

    def check_standing(self):
        sway, held = self.bout.sway, self.world.of(Rapport, *NAMES)
        assert (held.casual, held.intimate, held.earned, held.intimate_open) == (
            *(sway.casual, sway.intimate, sway.earned, sway.intimate_open),
        )
        assert [*map(self.world.willpower, NAMES)] == [sway.actors_willpower, sway.willpower]

    def check_ending(self, outcome):
        ending = self.bout.sway.ending
        assert (outcome.won, outcome.ending == "left") == (
            *(ending == swaying.DONE, ending == swaying.LEFT),
        )
        assert self.state.ending == ending


class DebateLockstep(Lockstep):
    GAME, has_read = "debate", False
    MEETS = "reroll botch virtue insight answered-back volition capitulation left time"
    GOALS = ("destroy motivation", "destroy paradigm", "add intimacy valor gin")

    def scene(self):
        def goal(whose):
            if rng.random() < 0.7:
                return Goal.task(deed(rng.choice(ACTS), circle=rng.randint(1, 3)))
            return parse_goal(self.world, whose, rng.choice(self.GOALS))

        rng = self.rng
        self.goals = goal("Ben"), goal("Ana") if rng.random() < 0.5 else None
        if rng.random() < 0.2:
            self.world.put(Pile(*NAMES, self.goals[0], rng.randint(1, 9), rng.random() < 0.5))
        turns, written = rng.randint(1, 6), rng.random() < 0.1
        return debate(self.table, *NAMES, *self.goals, turns, written=written)

    def bout_of(self, state):
        self.met["volition"] += state.other.volition and state.other.has_goal
        for side in (state.opener, state.other):
            side.channels %= (
                1 << 28
            )  # A record's seven, which is more than anyone here can pay for.
        return DebateBout(state)

    def aside(self, step):
        is_whim = step.topic == "insight" and self.rng.random() < 0.5
        return self.rng.choice(step.options).key if is_whim else super().aside(step)

    def roll(self):
        state = self.bout.debate
        self.met["reroll"] += state.first_roll != debating.NO_ROLL
        self.met["botch"] += state.pool > debating.dice_to_roll(state)
        self.met["answered-back"] += state.attacker == debating.OTHER
        self.reader = state.attacker if state.rolling == debating.HIDING else None
        return self.throw(state.actor)

    def move(self, role):
        self.reader = None
        return super().move(role)

    def catch_up(self):
        if self.reader is None:
            return
        self.pass_asides("insight")
        learned = {
            self.reader: "lever lever_seen guesses finds",
            1 - self.reader: "defense_seen wits_seen hiding_seen noticed",
        }
        for seat, names in learned.items():
            sides = (debating.debater(each, seat) for each in (self.state, self.bout.debate))
            copy_terms(*sides, names)

    def check_standing(self):
        state = self.bout.debate
        for seat, name in enumerate(NAMES):
            side = debating.debater(state, seat)
            assert self.world.of(Condition, name).hesitation == side.hesitation
            assert self.world.willpower(name) == side.willpower
            piles = self.world.out(Pile, name)
            assert sum(pile.obligations for pile in piles) == side.obligations

    def check_ending(self, outcome):
        state = self.bout.debate
        endings = {debating.BROKEN_OFF: "left", debating.OUT_OF_TIME: "time"}
        assert outcome.turns == state.turn and self.state.ending == state.ending
        assert outcome.ending == endings.get(state.ending) or state.ending not in endings


class DuelLockstep(Lockstep):
    GAME, ASIDES = "duel", ("ambush", "crushing")
    MEETS = "mega reroll traded acquainted defeat burned concession time"

    def scene(self):
        self.unknown = (
            "their_dice",
            "edge",
            "reach",
            "threat",
            "power",
            "their_power",
            "quickness",
        )
        if self.rng.random() < 0.6:
            self.unknown = ()
            self.met["acquainted"] += 1
            for pair in (NAMES, NAMES[::-1]):
                self.world.amend(Learned, *pair, attributes=(*ATTRIBUTES,), abilities=(*ABILITIES,))
        return duel(self.table, *NAMES, deed("help Ana"), self.rng.randint(1, 6))

    def bout_of(self, state):
        return DuelBout(state)

    def roll(self):
        state = self.bout.duel
        if state.step == dueling.INITIATIVE:
            return self.initiative(state.aggressor.initiative - state.defender.initiative)
        if state.step == dueling.DAMAGE_ROLL:
            return self.throw(state.actor)
        if state.step == dueling.DEFENSE_ROLL:
            return self.hesitant_throw(1 - state.actor)
        side = dueling.side_of(state, state.actor)
        if side.attack_mega and dueling.attack_difficulty(side, side.resolved):
            self.pass_asides("ambush")
            trade = self.rng.choice(self.step.options).key
            side.trades_mega = int(trade.removeprefix("trade "))
            self.met["traded"] += side.trades_mega
            self.running.answer(trade)
        return self.hesitant_throw(state.actor)

    def initiative(self, lead):
        """The faces differ, since a tie between equals goes to a coin that is no step."""
        faces = self.rng.sample(range(1, 11), 2)
        self.pass_asides("ambush")
        for name, face in zip(NAMES, faces, strict=True):
            assert (type(self.step), self.step.who) == (Die, name)
            self.running.answer(face)
        return int(not dueling.goes_first(faces[0] + lead, lead, faces[1], 0, 0))

    def check_standing(self):
        """Burning may lower Willpower for good, and with it the Dominance that the world shows."""
        self.pass_asides("ambush")
        for role, name in enumerate(NAMES):
            side, twin = (dueling.side_of(each, role) for each in (self.state, self.bout.duel))
            assert attrs.evolve(side, trades_mega=0) == attrs.evolve(twin, trades_mega=0)
            if not (side.burned or (self.step and self.step.topic == "crushing")):
                assert self.world.dominance(name) == side.dominance

    def check_ending(self, outcome):
        assert outcome.won == (self.bout.duel.winner == dueling.AGGRESSOR)
        assert self.state.ending == self.bout.duel.ending


class ParleyLockstep(Lockstep):
    """It ends with the request: the table presses on by a game, and makes good in later scenes."""

    GAME, ASIDES, MEETS = "parley", ("lever",), "believed doubted"

    def scene(self):
        rng, world = self.rng, self.world
        world.put_sheet(attrs.evolve(world.sheet("Ana"), resources=rng.randint(0, 3)))
        self.request = RequestScene(self.table, *NAMES, deed(rng.choice(ACTS)), Leverage())
        return self.request.run(())

    def run(self):
        if len(self.state.levers) > MOST_LEVERS:
            return
        spare = [Lever(can_pay=0)] * (MOST_LEVERS - len(self.state.levers))
        self.bout = ParleyBout(deepcopy(attrs.evolve(self.state, levers=self.state.levers + spare)))
        while self.bout.stage == TALKING:
            role = self.bout.to_move()
            action = self.roll() if role == CHANCE else self.move(role)
            (self.bout.take_roll if role == CHANCE else self.bout.make_move)(action)
            if role == CHANCE:
                self.reprice()
        self.pass_asides()
        assert self.bout.is_won == (self.state.ending != parleying.UNSETTLED)
        assert self.state.step == parleying.OVER

    def move(self, role):
        legal = self.machine.legal[self.bout.legal_menu()]
        if len(legal) == 1:
            return self.machine.game.moves.index(*legal)
        # What a threat on the table is feared for is the graph's to say.
        self.pass_asides()
        self.bout.parley.target.fear = self.state.target.fear
        return super().move(role)

    def roll(self):
        """The table weighs a claim in several steps, which the arena has as one chance."""
        while (
            self.step
            and self.state.step != parleying.OVER
            and self.state.asks == self.bout.parley.asks
        ):
            self.running.answer(self.rng.randint(1, 10) if isinstance(self.step, Die) else None)
        self.met["believed" if self.request.believed else "doubted"] += 1
        return int(bool(self.request.believed))

    def reprice(self):
        names = "price goodwill gap_seen toll serious serious_seen is_barred is_owed"
        copy_terms(self.state, self.bout.parley, names)
        self.bout.parley.target = deepcopy(self.state.target)
        for source, twin in zip(self.state.levers, self.bout.parley.levers, strict=False):
            copy_terms(source, twin, "worth worth_seen")

    def check_standing(self):
        pairs = zip(self.state.levers, self.bout.parley.levers, strict=False)
        assert all(source.is_laid == twin.is_laid for source, twin in pairs)


@pytest.mark.parametrize("kind", [SwayLockstep, DebateLockstep, DuelLockstep, ParleyLockstep])
def test_the_table_and_the_arena_agree_move_for_move_and_view_for_view(kind):
    met = Counter()
    for seed in range(effort.some(SCENES)):
        print("seed", seed)
        if (game := kind(Random(seed), met)).state:
            game.run()
    assert met
    moves = {each for move in MACHINES[kind.GAME].game.moves for each in move.split("+")}
    # Nobody here has a true claim to make. It would take the same steps as a lie.
    if effort.IS_FULL:
        assert {*kind.MEETS.split(), *moves} - set(+met) <= {*LATER_WORDS, "tell"}


@pytest.mark.parametrize("move", LATER_WORDS)
def test_a_word_kept_or_broken_is_remembered_in_a_match_as_it_is_at_the_table(move):
    table = table_of({"name": "Ana"}, {"name": "Ben", "wants": [{"of": "Ana", "act": "help Ben"}]})
    world, sought = table.world, deed("help Ana", danger=2)
    kind, opener = ("promise", "promise") if move in ("keep", "renege") else ("threat", "threaten")
    match = ParleyMatch(
        2, now=parley_over(world, *NAMES, sought), opening=parley_over(world, *NAMES, sought)
    )
    for each in (opener, "comply") if kind == "promise" else (opener, "refuse", "insist"):
        match.make_move(PARLEY.moves.index(each))
    if kind == "threat":
        match.take_roll(0)
    match.see(due := PARLEY.view(), 0)
    assert attrs.evolve(due, cost=0) == PARLEY.view(trust=60) and due.cost > 0
    match.make_move(PARLEY.moves.index(move))

    note_word(table, "Ana", ["Ben"], kind, move in ("keep", "punish"))
    ours, theirs = match.opening, parley_over(world, *NAMES, sought)
    assert ours.parley.target == theirs.parley.target
    assert (ours.promises, ours.threats) == (theirs.promises, theirs.threats)
    for one, other in zip(ours.parley.levers, theirs.parley.levers, strict=True):
        assert one.worth == pytest.approx(other.worth)


def test_a_kept_promise_does_not_make_up_for_a_lie_in_a_match_or_at_the_table():
    table = table_of({"name": "Ana"}, {"name": "Ben", "wants": [{"of": "Ana", "act": "help Ben"}]})
    world, sought = table.world, deed("help Ana", danger=2)
    note_word(table, "Ana", ["Ben"], "claim", False)
    match = ParleyMatch(
        2, now=parley_over(world, *NAMES, sought), opening=parley_over(world, *NAMES, sought)
    )
    for each in ("promise", "comply", "keep"):
        match.make_move(PARLEY.moves.index(each))
    note_word(table, "Ana", ["Ben"], "promise", True)
    assert match.now.parley.target == parley_over(world, *NAMES, sought).parley.target
    assert (match.rounds_played, match.now.parley.target.broken) == (1, 1)


def test_a_defender_spends_willpower_after_the_attack_roll_at_the_table_and_in_the_arena():
    table, script = table_of({"name": "Ana"}, {"name": "Ben"}), Script(2, 0)
    steps = []

    def seat(step):
        steps.append(step)
        return script(step)

    play(table, attack, *NAMES, Goal.task(deed("help Ana")), script=seat)
    efforts = [step for step in script.asked if step.topic == "effort"]
    rolls = [step for step in steps if type(step) is Throw or step in efforts]
    assert [(step.who, type(step)) for step in rolls] == [
        *(("Ana", Choice), ("Ana", Throw), ("Ben", Choice), ("Ben", Throw))
    ]

    bout = DebateBout()
    bout.debate.opener.willpower = bout.debate.other.willpower = 3
    bout.make_move(debating.ARGUE)
    bout.make_move(debating.SAVE)
    assert bout.to_move() == CHANCE
    bout.take_roll(2)
    bout.see(view := MACHINES["debate"].game.view(), bout.to_move())
    assert MACHINES["debate"].legal[bout.legal_menu()] == ("save", "buy")
    assert (view.role, view.their_successes) == (1, 2) == (1, rolls[2].view.their_successes)
