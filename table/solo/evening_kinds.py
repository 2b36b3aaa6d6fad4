"""What a solo campaign is made of, as `evenings.yaml` has it."""

from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen

from ...npcs.files.schema import read
from ...npcs.files.spelling import Names
from ...npcs.files.yamlfile import read_yaml
from ...npcs.sheets.character import Character
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.scenario import Clock
from ..narration.phrasebook import phrases
from .saga import Matter
from .stage import Stage, quote


@frozen
class EveningKind:
    weight: float
    """How pressing it is, among what an evening could be about."""
    won: Effects = Effects()
    lost: Effects = Effects()


@frozen
class Makings:
    kinds: dict[str, EveningKind]
    clocks: tuple[Clock, ...]
    places: dict[str, str]
    callings: tuple[Character, ...]
    stranger: str
    """The name of a new character who is given none."""


@cache
def makings() -> Makings:
    file, names = read_yaml(Path(__file__).with_name("evenings.yaml")), Names()
    for calling in file.at("callings").items():
        names.declare("character", calling.at("name").text, file)
    return read(Makings, file, names)


def wording(key: str, turn: int) -> str:
    """The key of one of the numbered ways to say a thing. They are taken in rotation."""
    return f"{key}.{turn % _ways_to_say(key) + 1}"


def slots_of(stage: Stage, matter: Matter) -> dict[str, Any]:
    """For the phrases of a matter's kind."""
    drives = stage.world.sheet(stage.player).motivations
    return {
        "target": matter.who,
        "deed": matter.deed,
        "friend": matter.friend,
        "rival": matter.rival,
        "threat": matter.threat and matter.threat.deed,
        "doer": matter.threat and matter.threat.doer,
        "asker": "",
        "behind": matter.threat and matter.threat.asker,
        "claim": matter.claim,
        "drive": quote(drives[0].text.rstrip(".") if drives else ""),
    }


@cache
def _ways_to_say(key: str) -> int:
    under = (each.removeprefix(f"{key}.") for each in phrases() if each.startswith(f"{key}."))
    return len({each.partition(".")[0] for each in under})
