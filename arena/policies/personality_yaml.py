"""A personality as it is written, and as the YAML that a person would write."""

from pathlib import Path
from typing import Any

from attrs import evolve

from ...agents.named_policies import is_yaml
from ...agents.personality.roster import Roster, games_of, read_temperament
from ...npcs.files.schema import written
from ...npcs.files.yamlfile import dump_inline
from ...npcs.sheets.personality import Temperament


def temperament_of(typed: str, roster: Roster) -> Temperament:
    """The one with this name, or at this path."""
    if not is_yaml(typed):
        return roster.written(typed)
    # Building it is what checks, with a line number, the personality that it extends.
    roster.from_file(Path(typed))
    return read_temperament(Path(typed))


def in_game(temperament: Temperament, game: str, roster: Roster) -> Temperament:
    """All that it plays one game by, with nothing left to inherit."""
    built = roster.build(temperament)
    rules = tuple(rule for rule in roster.all_rules(temperament) if game in games_of(rule))
    numbers: dict[str, Any] = built.numbers
    return evolve(temperament, extends=None, favors=built.favors or None, rules=rules, **numbers)


def yaml_of(temperament: Temperament) -> str:
    """A rule to a line, as people write them."""
    data = written(temperament)
    lines = [f"  {rule_line(rule)}\n" for rule in data.pop("rules", [])]
    head = "".join(f"{key}: {dump_inline(value)}\n" for key, value in data.items())
    return head + "rules:\n" * bool(lines) + "".join(lines)


def rule_line(rule: dict[str, Any]) -> str:
    rule = rule | {"do": rule["do"][0] if len(rule["do"]) == 1 else rule["do"]}
    rule |= {} if "veto" in rule else {"weight": rule.get("weight", 1)}
    keys = [key for key in ("say", "when", "do", "game", "weight", "veto") if key in rule]
    return f"- {dump_inline({key: rule[key] for key in keys})}"
