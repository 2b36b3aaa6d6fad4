"""A speaker or a heckler before a crowd, and what it puts into each attack."""

from attrs import evolve

from ...agents import wants
from ...agents.debate_terms import Arguer, set_against
from ...npcs.graph.ties import Scrutiny
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.debate import debater_alone
from ...rules import debate as rules
from ...rules.debate import Debate, Debater
from ...rules.dice import EXALTED, Pool
from ..engine.rolling import Witnesses, opposed, strive
from ..engine.steps import Scene
from ..engine.table import Table
from .audience import Audience, Voice
from .kinds import STAND_IN, remembered, standing_in


class Orator:
    """House: a speaker sizes up a crowd as it would a stranger from its largest bloc."""

    def __init__(
        self, table: Table, audience: Audience, voice: Voice, goal: Goal, seen_by: Witnesses
    ) -> None:
        world, name = table.world, voice.name
        pair, members = voice.using(world), max(audience.blocs, key=lambda m: m.size)
        known = remembered(members, [goal], name, *world.factions(name))
        if known.get("sheet") != world.sheet(name):
            known.update(sheet=world.sheet(name), me=Debater(), them=Debater())
            with standing_in(evolve(members, size=members.size or 1), 0):
                person = Arguer(name, STAND_IN, goal)
                set_against(world, person, known["me"], known["them"], pair)
        me, sized_up = debater_alone(world, name), known["me"]
        me.lever_seen, me.guesses = sized_up.lever_seen, sized_up.guesses
        me.reading = sized_up.reading
        me.dice, me.stake = voice.pool(world).dice, wants.goal_stake(world, name, name, goal)
        me.has_read = int(world.get(Scrutiny, name, members.crowd) is not None)
        self.state = Debate(me, evolve(known["them"]), prices=world.house.prices)
        self.table, self.name, self.seen_by = table, name, seen_by
        self.purpose = Phrase("for.pair", pair=pair)

    def prepare(self, attacks_left: int, usual_pile: int) -> Scene[None]:
        """Choose whether to spend Willpower on the next attack."""
        state = self.state
        state.turns_left, state.opener.obligations = attacks_left, usual_pile
        rules.begin_attack(state, 0, False)
        if state.step == rules.EFFORT:
            yield from strive(self.table, self.name, state, self.purpose, self.seen_by)

    def attack(self, attacks_left: int, usual_pile: int) -> Scene[int]:
        yield from self.prepare(attacks_left, usual_pile)
        pool, bought = Pool(self.state.pool, die=EXALTED), self.state.bought
        roll = yield from opposed(self.table, self.name, self.purpose, pool, self.seen_by, bought)
        return roll.successes
