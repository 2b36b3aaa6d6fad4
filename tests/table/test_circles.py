"""Effects that set each other off in a circle come to an end."""

from scripted import play

from suasion import Table, parse_world
from suasion import operations as ops
from suasion.npcs.graph.aims import every_aim
from suasion.table.city.draft import Draft
from suasion.table.consequences.events import CameToPass
from suasion.table.scenes.events import Exposed

RING = """
secrets:
  a: {about: Ann, text: A., exposed: {exposes: [a, b], wealth: {Ann: -1}}}
  b: {about: Bo, text: B., exposed: {makes: exposed a, undoes: exposed b}}
offices: {Up: {appointed_by: Down}, Down: {appointed_by: Up, holder: Ann}}
deeds:
  flip: {act: harm $name, text: "flip {name}", like: flop, cues: flip}
  flop: {act: harm $name, text: "flop {name}", like: flip, involves: harm $name}
events:
  - {day: 2, text: Tick., unless: lit, sets: lit}
  - {day: 2, text: Tock., when: lit, undoes: [lit, Tick., Tock.]}
factions:
  - name: Ring
    leader: Ann
    agenda:
      - {name: egg, who: Bo, to: help Ring, when: hen}
      - {name: hen, who: Cy, to: help Ring, when: egg}
      - {name: again, who: Cy, to: harm Bo, text: flip him, undoes: again}
characters:
  - {name: Ann, resources: 3, member_of: [Ring],
     wants: [{of: Bo, act: help Ann, when: Bo is free, makes: [Cy keeps Bo, Bo keeps Cy]}]}
  - {name: Bo, wants: [{of: Cy, act: help Bo, when: Bo is captive, status: {Bo: free}}]}
  - Cy
"""
CHAIN = """
scenario:
  player: Ada
  objective: never
  events: [{text: Tick., unless: lit, sets: lit}, {text: Tock., when: lit, undoes: lit}]
acts:
  start: {by: Bo, text: start it, for: ask, asks: ping}
  ping: {by: Cy, text: ping, ways: offer, asks: pong, undoes: pong}
  pong: {by: Bo, text: pong, ways: offer, asks: ping, undoes: ping, done: Pong!}
  never: {by: Cy, text: stop, when: never}
characters: [{name: Ada, pc: true}, Bo, Cy]
"""


def count(table, kind):
    return sum(isinstance(event, kind) for event in table.events)


def test_secrets_that_expose_each_other_come_out_once_each():
    ops.expose(table := Table(parse_world(RING), 1), "Ann", "a")
    assert (count(table, Exposed), table.world.sheet("Ann").resources) == (2, 2)


def test_events_that_undo_each_other_happen_at_most_once_a_day():
    play(table := Table(parse_world(RING), 1), ops.end, "day")
    assert count(table, CameToPass) == 2


def test_agendas_offices_and_deeds_that_rest_on_each_other_let_the_days_pass():
    table = Table(parse_world(RING), 1)
    ops.deed(table, "Ann", "flip Cy")
    Draft(table.world, 10, 1).accept(table)
    assert table.world.calendar.day == 11
    assert not [
        aim
        for aim in every_aim(table.world, True)
        if aim.name in ("egg", "hen") and aim.ending == "won"
    ]


def test_acts_that_ask_for_each_other_go_round_once():
    game = ops.start_game(parse_world(CHAIN), "Ada", seed=1, save=False)
    game.do("ask Bo to start it")
    while game.step:
        game.answer()
    told = [line.text for line in game.story()]
    assert [told.count(each) for each in ("Tick.", "Tock.", "Pong!")] == [1, 1, 1]
