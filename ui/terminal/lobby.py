"""Before a game and after it: what to play, whom to be, and whether to go again."""

from collections.abc import Sequence
from functools import partial

from ...npcs.world import World
from ...rules.errors import SuasionError, unknown
from ...table import operations as ops
from .screen import Row, Screen
from .seat import numbered

PEOPLE_LISTED = 20
NEW = ""


def pick(screen: Screen, rows: Sequence[Row], default: str = "", verb: str = "") -> str:
    """The key of one row, chosen by its number or by the key itself. `verb` may have more after."""
    keys = [key for key, _, _ in rows]
    screen.menu([(str(n), label, hint) for n, (_, label, hint) in enumerate(rows, 1)])

    def meant(typed: str) -> str:
        if not (typed := typed or default):
            raise SuasionError("type a number from the menu.")
        if typed.isdecimal():
            return numbered(typed, keys)
        first, _, rest = typed.partition(" ")
        if rest and first.casefold() == verb:
            return f"{verb} {rest}"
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


def pick_player(screen: Screen, world: World) -> "str | ops.Newcomer":
    people = ops.playable(world)
    listed = [*list(people)[:PEOPLE_LISTED], NEW]
    screen.say("Who will you be? Give a number or a name.", "heading")
    rows = [(str(n), name, people[name]) for n, name in enumerate(listed[:-1], 1)]
    screen.menu([*rows, (str(len(listed)), "Someone new", "three questions")])

    def meant(typed: str) -> str:
        if typed.casefold() in ("new", "someone new"):
            return NEW
        return (
            world.find(typed) if typed and not typed.isdecimal() else numbered(typed or "1", listed)
        )

    return screen.ask_for(meant, [*people, "new"]) or make_character(screen, world)


def make_character(screen: Screen, world: World) -> "ops.Newcomer":
    callings, friends = ops.newcomer_choices(world)
    screen.say("What is your name?", "heading")
    name = screen.ask_for(partial(ops.newcomers_name, world), ())
    screen.say("What are you?", "heading")
    calling = pick(screen, [(key, key.title(), words) for key, words in callings.items()], "1")
    if not friends:
        return ops.Newcomer(name, calling)
    screen.say("Who is your friend here? Their cause will be yours.", "heading")
    rows = [(friend.casefold(), friend, words) for friend, words in friends.items()]
    return ops.Newcomer(name, calling, pick(screen, rows, "1"))
