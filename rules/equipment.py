"""Social weapons and armor."""

from collections.abc import Iterable

from attrs import frozen


@frozen
class Equipment:
    name: str = ""
    kind: str = ""
    accuracy: int = 0
    damage: int = 0
    soak: int = 0


def standard(name: str, kind: str, background: int = 0) -> Equipment:
    """The text's numbers for clothing, a prop, or Influence at this rating."""
    if kind == "influence":
        return Equipment(name, kind, background, 2 if background else 0, background)
    accuracy, damage = {"clothing": (1, 0), "prop": (2, 1)}.get(kind, (0, 0))
    return Equipment(name, kind, accuracy, damage)


def best_of_each_kind(items: Iterable[Equipment]) -> tuple[Equipment, ...]:
    """Ruling: equipment stacks, but only one item of a kind."""
    ranked = sorted(items, key=lambda item: item.accuracy + item.damage + item.soak)
    return tuple({item.kind: item for item in ranked}.values())
