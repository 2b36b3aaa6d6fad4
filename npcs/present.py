"""What play has changed that a sheet cannot say, as a world file writes it under `now`."""

from collections.abc import Iterator
from typing import Any

import attrs
from attrs import field, frozen

from ..rules.errors import SuasionError, quoted
from .fact import About, Fact
from .names import NODES, CharacterName, Knower, NameOf, Names, SecretName
from .nodes import Node
from .states import Calendar, Condition, ThisStory
from .ties import BurnedBridge, Contest, Duty, Impression, KnownFor, Learned, Pile, Rapport
from .worldfile import WorldFile

_SOMEONE = ("character", "persona", "crowd")
LISTS: dict[str, type[About]] = {
    "conditions": Condition,
    "this_story": ThisStory,
    "sway": Rapport,
    "burned_bridges": BurnedBridge,
    "obligations": Pile,
    "duties": Duty,
    "contests": Contest,
    "learned": Learned,
    "impressions": Impression,
}
"""The kinds of fact that are written just as they are. What lasts only a scene is left out."""


@frozen
class Present:
    calendar: Calendar = Calendar()
    conditions: tuple[Condition, ...] = ()
    this_story: tuple[ThisStory, ...] = ()
    sway: tuple[Rapport, ...] = ()
    burned_bridges: tuple[BurnedBridge, ...] = ()
    obligations: tuple[Pile, ...] = ()
    duties: tuple[Duty, ...] = ()
    contests: tuple[Contest, ...] = ()
    learned: tuple[Learned, ...] = ()
    impressions: tuple[Impression, ...] = ()
    rumors: tuple[KnownFor, ...] = ()
    """What someone is known for, but only to some."""
    used_secrets: dict[SecretName, tuple[Knower, ...]] = field(factory=dict)
    gained: dict[CharacterName, dict[str, int]] = field(factory=dict)
    """The order in which play gave each character its new traits, since the newest fade first."""

    def facts(self) -> Iterator[Fact]:
        if self.calendar != Calendar():
            yield self.calendar
        for key in (*LISTS, "rumors"):
            yield from getattr(self, key)

    def check(self, tree: Node, names: Names) -> None:
        """The facts' own classes say nothing of names or bounds, so those are checked here."""
        with tree.at("calendar").blamed():
            _check_counts(self.calendar)
        for key in (*LISTS, "rumors"):
            for fact, node in zip(getattr(self, key), tree.at(key).items(), strict=True):
                with node.blamed():
                    _check_counts(fact)
                    _check_name(fact.who, _SOMEONE, names, node)
                    if hasattr(fact, "toward"):
                        kinds = NODES if key == "rumors" else _SOMEONE
                        _check_name(fact.toward, kinds, names, node)


@frozen
class PlayedWorld(WorldFile):
    """A world file that `export` wrote in the course of a campaign."""

    now: Present = Present()


def _check_name(name: str, kinds: tuple[str, ...], names: Names, node: Node) -> None:
    spelled = names.resolve(NameOf(kinds, "ideal" if "ideal" in kinds else ""), name, node)
    if spelled != name:
        raise SuasionError(f"{quoted(name)} is {quoted(spelled)} elsewhere. Spell it so here too.")


def _check_counts(fact: Any) -> None:
    for name, value in attrs.asdict(fact, recurse=False).items():
        if attrs.has(type(value)):
            _check_counts(value)
        elif isinstance(value, int) and value < 0:
            raise SuasionError(f"{name} is {value}. Use 0 or more.")
