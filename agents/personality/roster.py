"""Finding personalities by name or path, and checking their rules against the games."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from ...npcs.files.schema import read, read_each
from ...npcs.files.tree import Node
from ...npcs.files.yamlfile import read_yaml
from ...npcs.sheets.personality import Temperament, WrittenRule
from ...rules.errors import SuasionError, quoted, unknown
from ...rules.views import GAMES, Game
from ...rules.words import folded
from .conditions import parse_condition
from .rules import Personality, Rule

BUNDLED = Path(__file__).parents[1] / "personalities"
BASELINE, EXPERT = "sensible", "tactician"
DEFAULT_NUMBERS = {"give_in": 3.0, "thrift": 1.0, "scruple": 1.0}
MOST_ANCESTORS = 10
MOST_RULES = 200
_BUILT: dict[str, Personality] = {}
"""Rosters with nothing of their own share the bundled ones, and what those have worked out."""


def bundled_names() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.yaml"))


def read_temperament(path: Path) -> Temperament:
    node = read_yaml(path)
    temperament = read(Temperament, node)
    check_rules(temperament, node)
    return temperament


def check_rules(temperament: Temperament, node: Node) -> None:
    """Refuse a rule that fits no game, at the line where it is written."""
    entries = node.value.items() if isinstance(node.value, dict) else ()
    listed = next((item.value for key, item in entries if folded(key) == "rules"), None)
    places = [each for each in listed if each.value is not None] if isinstance(listed, list) else []
    if len(temperament.rules) > MOST_RULES:
        raise node.error(f"more than {MOST_RULES} rules. Keep those that matter.", temperament.name)

    def check(number: int) -> None:
        with (places[number] if places else node).blamed(temperament.name):
            _fit(temperament.rules[number], DEFAULT_NUMBERS)

    read_each(range(len(temperament.rules)), check)


@cache
def _bundled(name: str) -> Temperament:
    return read_temperament(BUNDLED / f"{name}.yaml")


class Roster:
    """The bundled personalities, and a user's own beside them."""

    def __init__(self, own: Iterable[Temperament] = ()) -> None:
        self._own = {folded(temperament.name): temperament for temperament in own}
        self._built: dict[str, Personality] = {} if self._own else _BUILT

    def names(self) -> list[str]:
        return sorted({*bundled_names(), *self._own})

    def __getitem__(self, name: str) -> Personality:
        if name not in self._built:
            self._built[name] = self.build(self.written(name))
        return self._built[name]

    def from_file(self, path: Path) -> Personality:
        temperament = read_temperament(path)
        try:
            return self.build(temperament)
        except SuasionError as error:
            raise read_yaml(path).at("extends").error(error, temperament.name) from None

    def written(self, name: str, extended_by: Temperament | None = None) -> Temperament:
        key = folded(name)
        # A user's `sensible` may extend the bundled one.
        if key in self._own and self._own[key] is not extended_by:
            return self._own[key]
        if key not in bundled_names():
            raise unknown("personality", name, self.names())
        return _bundled(key)

    def lineage(self, temperament: Temperament) -> list[Temperament]:
        """A personality after all those that it extends."""
        line = [temperament]
        while line[0].extends:
            if len(line) > MOST_ANCESTORS:
                raise SuasionError(
                    f"{quoted(temperament.name)} extends in a circle, or more than "
                    f"{MOST_ANCESTORS} deep. Have one of them extend sensible."
                )
            line.insert(0, self.written(line[0].extends, line[0]))
        return line

    def all_rules(self, temperament: Temperament) -> list[WrittenRule]:
        """Inherited rules first. Saying the same sentence again replaces the inherited rule."""
        written: list[WrittenRule] = []
        for each in self.lineage(temperament):
            said = {rule.say for rule in each.rules}
            written = [*(rule for rule in written if rule.say not in said), *each.rules]
        return written

    def build(self, temperament: Temperament) -> Personality:
        numbers = dict(DEFAULT_NUMBERS)
        favors: tuple[str, ...] = ()
        tries = dict(_bundled(BASELINE).tries)
        for each in self.lineage(temperament):
            tries |= each.tries
            numbers |= {key: n for key in numbers if (n := getattr(each, key)) is not None}
            favors = favors if each.favors is None else each.favors
        fitted = [_fit(rule, numbers) for rule in self.all_rules(temperament)]
        rules = {game: tuple(fit[game] for fit in fitted if game in fit) for game in GAMES}
        return Personality(temperament.name, temperament.about, numbers, favors, rules, tries)


def games_of(rule: WrittenRule) -> list[str]:
    return list(_fit(rule, DEFAULT_NUMBERS))


def _fit(rule: WrittenRule, numbers: Mapping[str, float]) -> dict[str, Rule]:
    """The rule in each game that has its moves and its features."""
    return _fitted(rule, *numbers.items())


@lru_cache(maxsize=1 << 11)
def _fitted(rule: WrittenRule, *given: tuple[str, float]) -> dict[str, Rule]:
    """Most of a personality's rules are inherited, and so have been fitted before."""
    numbers = dict(given)
    games = [GAMES[rule.game]] if rule.game else list(GAMES.values())
    moves = [folded(move).replace(" ", "") for move in rule.do]
    for move in moves:
        if not any(move in game.moves for game in games):
            raise unknown("move", move, dict.fromkeys(m for game in games for m in game.moves))
    fitted = {}
    misfit = SuasionError(f"do needs moves of one game, not {quoted(', '.join(moves))}. Split it.")
    for game in games:
        if moves and set(moves) <= set(game.moves):
            try:
                fitted[game.name] = _rule(rule, moves, game, numbers)
            except SuasionError as error:
                misfit = error
    if not fitted:
        raise misfit
    return fitted


def _rule(rule: WrittenRule, moves: list[str], game: Game, numbers: Mapping[str, float]) -> Rule:
    when = tuple(parse_condition(text, game, numbers) for text in rule.when)
    if rule.veto:
        # Never to burn is never to burn, whatever else is in the plan.
        moves = [m for m in game.moves if m in moves or not set(moves).isdisjoint(m.split("+"))]
    is_open = all(condition.is_open(game) for condition in when)
    return Rule(rule.say, when, frozenset(moves), rule.weight, rule.veto, is_open)
