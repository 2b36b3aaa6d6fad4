"""Before a game and after it: what to play, whom to be, and whether to go again."""

from collections.abc import Sequence

from ...npcs.world import World
from ...rules.errors import SuasionError, unknown
from ...table import operations as ops
from ...table.operations import known_to_strangers
from .screen import Quit, Row, Screen
from .seat import QUIT, numbered

PEOPLE_LISTED = 20


def pick(screen: Screen, rows: Sequence[Row], default: str = "") -> str:
    """The key of one row, chosen by its number or by the key itself."""
    keys = [key for key, _, _ in rows]
    screen.menu([(str(n), label, hint) for n, (_, label, hint) in enumerate(rows, 1)])
    while True:
        typed = screen.ask(words=keys) or default
        if typed.casefold() in QUIT:
            raise Quit
        try:
            if typed.isdecimal():
                return keys[numbered(typed, keys)]
            if typed.casefold() not in keys:
                raise unknown("choice", typed, keys)
            return typed.casefold()
        except SuasionError as error:
            screen.say(str(error), "error")


def pick_game(screen: Screen) -> str:
    """The name of some bundled content, or the path of a save."""
    rows = [(each.name, each.title, each.blurb) for each in (*ops.saved_games(), *ops.SHELF)]
    screen.say("Suasion", "heading")
    screen.say("You need something from people who do not want to give it. Choose an evening.")
    screen.gap()
    return pick(screen, rows, default="1")


def pick_player(screen: Screen, world: World) -> str:
    names = (public := known_to_strangers(world)).names() or world.names()
    listed = names[:PEOPLE_LISTED]
    screen.say("Who will you be? Give a number or a name.", "heading")
    concepts = [public.sheet(name).concept if public.is_character(name) else "" for name in listed]
    screen.menu([(str(n), name, concepts[n - 1]) for n, name in enumerate(listed, 1)])
    while True:
        typed = screen.ask(words=names) or "1"
        if typed.casefold() in QUIT:
            raise Quit
        try:
            return listed[numbered(typed, listed)] if typed.isdecimal() else world.find(typed)
        except SuasionError as error:
            screen.say(str(error), "error")
