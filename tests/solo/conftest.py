import pytest

from suasion.table.campaign.opening import parse_world
from suasion.table.solo.shelf import new_game

FERRY = """
title: The Ferry
scenario:
  player: Ada
  intro: The ferry leaves at ten.
  clock: {start: "18:00", ends: "22:00", travel: 15m}
  objective: passage
  leads:
    thirst: {from: [Cy], text: Bram is dry., reveals: {Bram: [rum]}}
    fib: {from: [Cy], text: Bram has no secrets., lie: true}
    cellar: {failing: [passage], text: There is rum in the inn's cellar.}
  events:
    - {at: "19:00", unless: has rum, text: The fog comes down., sets: fog}
  endings:
    - {when: [passage, has ring], score: 3, name: Across, text: You cross.}
    - {when: [passage], score: 1, name: Poorer, text: You cross without the ring.}
    - {name: Ashore, text: You stay.}
acts:
  passage:
    by: Bram
    text: row you over
    act: help Ada
    involves: [{act: betray the Toll, unless: has permit}]
    for: [give rum, {price: betray Cy, label: Name the smuggler}]
    done: He spits on his hands.
  fetch: {by: Ada, at: Inn, text: fetch the rum, time: 20m, gives: rum}
  gossip: {by: Cy, text: tell on Bram, for: ask, tells: leak, asks: kindness}
  kindness: {by: Dot, text: write a permit, wanted_by: Cy, when: gossip, ways: offer, gives: permit}
  pawn: {by: Ada, wanted_by: Dot, text: sell the ring, when: after 20:00, ways: offer, takes: ring}
items: {rum: thing, ring: thing, permit: prop}
secrets:
  leak: {about: Bram, text: The boat leaks., exposed: {strips: influence}}
characters:
  - name: Ada
    pc: true
    at: Inn
    items: [ring]
    attributes: {charisma: 3, perception: 5}
    abilities: {presence: 2, awareness: 5}
    intimacies: [{toward: Cy, virtue: conviction}]
  - name: Bram
    at: Jetty
    influence: 3
    willpower: 8
    attributes: {manipulation: 5, wits: 5}
    abilities: {integrity: 5}
    virtues: {conviction: 5}
    intimacies: [{toward: the Toll, virtue: conviction}]
    failings: [{toward: rum, virtue: temperance}]
    paradigm: {name: Fares, forbids: [betray the Toll]}
    lines: {greet: [No credit.]}
  - {name: Cy, at: Inn, attributes: {manipulation: 1, wits: 1}}
  - {name: Dot, at: Office}
"""


@pytest.fixture
def ferry():
    return FERRY


@pytest.fixture
def start():
    """Starts a game of the ferry, or of other YAML, without saving it."""

    def started(text=FERRY, seed=1, player="Ada", **options):
        return new_game(parse_world(text), player, seed, **{"save": False, **options})

    return started


@pytest.fixture
def play():
    """Makes moves, taking the advice in each, and returns what the player was told."""

    def played(game, *commands):
        for command in commands:
            game.do(command)
            while game.step:
                game.answer()
        return "\n".join(line.text for line in game.news())

    return played
