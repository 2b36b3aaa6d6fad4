"""Before a game and after it: what to play, whom to be, and whether to go again."""

from collections.abc import Sequence

from ...npcs.world import World
from ...rules.errors import unknown
from ...table import operations as ops
from .screen import Row, Screen
from .seat import numbered

PEOPLE_LISTED = 20


def pick(screen: Screen, rows: Sequence[Row], default: str = "") -> str:
    """The key of one row, chosen by its number or by the key itself."""
    keys = [key for key, _, _ in rows]
    screen.menu([(str(n), label, hint) for n, (_, label, hint) in enumerate(rows, 1)])

    def meant(typed: str) -> str:
        if (typed := typed or default).isdecimal():
            return numbered(typed, keys)
        if typed.casefold() not in keys:
            raise unknown("choice", typed, keys)
        return typed.casefold()

    return screen.ask_for(meant, keys)


def pick_game(screen: Screen) -> str:
    """The name of some bundled content, or the path of a save."""
    rows = [(each.name, each.title, each.blurb) for each in (*ops.saved_games(), *ops.SHELF)]
    screen.say("Suasion", "heading")
    screen.say("You need something from people who do not want to give it. Choose an evening.")
    screen.gap()
    return pick(screen, rows, default="1")


def pick_player(screen: Screen, world: World) -> str:
    people = ops.playable(world)
    listed = list(people)[:PEOPLE_LISTED]
    screen.say("Who will you be? Give a number or a name.", "heading")
    screen.menu([(str(n), name, people[name]) for n, name in enumerate(listed, 1)])

    def meant(typed: str) -> str:
        return (
            world.find(typed) if typed and not typed.isdecimal() else numbered(typed or "1", listed)
        )

    return screen.ask_for(meant, people)
