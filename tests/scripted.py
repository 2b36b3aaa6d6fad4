"""Plays scenes with the dice and the choices decided in advance."""

import yaml

from suasion import Choice, Deed, Die, Pair, Table, parse_world
from suasion.rules.acts import Act
from suasion.rules.dice import Roll

BOTCH = Roll(0, botch=True)
CHARM = Pair("charisma", "presence")
# Neutral, so that a first impression colors nothing.
NEUTRAL_D20 = 10


def table_of(*characters, seed=1, **rest):
    world = parse_world(yaml.safe_dump({"characters": list(characters), **rest}))
    return Table(world, seed)


def deed(act, **more):
    return Deed(Act.parse(act), **more)


class Script:
    """A seat. Rolls are used in order; choices are by topic, one answer or a list of them."""

    def __init__(self, *rolls, dice=(), **choices):
        self.rolls, self.dice = list(rolls), list(dice)
        self.choices = {"effort": "save", **choices}
        self.pools, self.asked = [], []

    def __call__(self, step):
        if isinstance(step, Choice):
            self.asked.append(step)
            answer = self.choices.get(step.topic)
            return answer.pop(0) if isinstance(answer, list) else answer
        if isinstance(step, Die):
            if step.sides == 20 and not self.dice:
                return NEUTRAL_D20
            return self.dice.pop(0) if self.dice else None
        self.pools.append(step.pool)
        roll = self.rolls.pop(0)
        return roll if isinstance(roll, Roll) else Roll(roll)

    @property
    def pool_sizes(self):
        return [pool.dice for pool in self.pools]


def play(table, scene, *args, script=None, **keys):
    return table.play(scene(table, *args, **keys), script)


def seen(table, viewer):
    return " ".join(told.text for event in table.events if (told := event.seen_by(viewer)))
