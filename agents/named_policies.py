"""Policies as they are typed, for a tournament or for the table."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..npcs.files.textfile import read_text
from ..rules.errors import SuasionError, quoted, unknown
from ..rules.views import GAMES, Game
from ..rules.words import folded
from .personality.roster import Roster
from .personality.rules import Personality, Rule
from .scripts import Script
from .skill import SKILLS

RANDOM, SEARCH, SOLVER, MASTER = BUILT_IN = ("random", "search", "solver", "master")
ALWAYS = "always:"
Named = Personality | Script | str
"""A word is one of `BUILT_IN`, or a skill. Nothing has been run or compiled yet."""


def is_yaml(typed: str) -> bool:
    return typed.casefold().endswith((".yaml", ".yml"))


def is_file(typed: str) -> bool:
    return bool(_script_named(typed)) or is_yaml(typed)


def policy_named(typed: str, roster: Roster, games: Iterable[Game] = GAMES.values()) -> Named:
    """The policy with this name or at this path."""
    if script := _script_named(typed):
        path, function = script
        return Script(path, read_text(Path(path)), function)
    if is_yaml(typed):
        return roster.from_file(Path(typed))
    return _built_in(typed, roster, list(games), " A file of your own ends in .yaml or .py.")


def policy_in_world(typed: str, roster: Roster) -> Named:
    """The policy that a sheet names. A world file never runs code, and so never names a file."""
    if is_file(typed):
        raise SuasionError(
            f"a world may name only a built-in policy, not the file {quoted(typed)}. "
            "Give that with --policy NAME=FILE."
        )
    return _built_in(typed, roster, list(GAMES.values()))


def _script_named(typed: str) -> tuple[str, str] | None:
    for path, function in (typed.rpartition(":")[::2], (typed, "")):
        if path.casefold().endswith(".py"):
            return path, function
    return None


def _built_in(typed: str, roster: Roster, games: Sequence[Game], mend: str = "") -> Named:
    plain = folded(typed)
    if plain.startswith(ALWAYS):
        return constant(games, plain.removeprefix(ALWAYS).replace(" ", "").split(","))
    if plain in BUILT_IN:
        return plain
    if plain in roster.names():
        return roster[plain]
    if plain in SKILLS:
        return plain
    raise SuasionError(f"{unknown('policy', typed, [*BUILT_IN, *roster.names(), *SKILLS])}{mend}")


def constant(games: Sequence[Game], moves: Sequence[str]) -> Personality:
    """Makes the first of these moves that is legal, or else the first that the game lists.

    It plays only the games that have one of them.
    """
    known = dict.fromkeys(move for game in games for move in game.moves)
    for move in moves:
        if move not in known:
            raise unknown("move" if games[1:] else f"{games[0].name} move", move, known)
    if len(set(moves)) < len(moves):
        raise SuasionError(f"{quoted(','.join(moves))} has a move twice. Name each once.")
    rules = [
        Rule(f"Always {move}.", (), frozenset([move]), len(moves) - place, False, True)
        for place, move in enumerate(moves)
    ]
    by_game = {
        name: tuple(rule for rule in rules if rule.moves <= set(game.moves))
        for name, game in GAMES.items()
    }
    return Personality(ALWAYS + ",".join(moves), "", {}, (), by_game)
