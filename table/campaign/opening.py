"""Opening whatever a command was given as its WORLD."""

import os
from pathlib import Path
from typing import Any

from ...npcs.files.building import build_world
from ...npcs.files.loading import SUFFIXES, Loaded, load, load_tree
from ...npcs.files.now import Luck
from ...npcs.files.saving import holds_campaign
from ...npcs.files.tree import node_of
from ...npcs.files.yamlfile import parse_yaml
from ...npcs.world import World
from ...rules.errors import quoted, unknown
from ...rules.words import folded

CONTENT = Path(__file__).parents[1] / "content"
TOWN = CONTENT / "town.yaml"
NOT_WORLDS = ("deeds", "generator", "plots")
_WAYS_TO_DECIDE = ("personality", "policy")


def bundled() -> dict[str, Path]:
    return {file.stem: file for file in CONTENT.glob("*.yaml") if file.stem not in NOT_WORLDS}


def world_path(path: str | Path) -> Path:
    """The file meant: a bundled world's name, such as `town`, serves where no file has it."""
    return Path(path) if os.path.isfile(path) else bundled().get(str(path), Path(path))


def is_campaign(path: str | Path) -> bool:
    """Told by the name where that is clear, and otherwise by how the file starts."""
    suffix = Path(path).suffix.casefold()
    if suffix in (".campaign", *SUFFIXES):
        return suffix == ".campaign"
    return holds_campaign(path)


def open_world(path: str | Path) -> World:
    """The world in a file, or in a campaign as it stands today. Changes to it are not saved."""
    if is_campaign(path):
        from .campaign import Campaign

        with Campaign.open(path) as campaign:
            return campaign.world
    return build_world(checked(load(world_path(path))).file)


def luck_of(path: str | Path) -> Luck | None:
    """Where a campaign's dice have got to, once any are rolled."""
    if not is_campaign(path):
        return None
    from .campaign import Campaign

    with Campaign.open(path) as campaign:
        return campaign.luck if campaign.luck.actions else None


def examine(path: str | Path) -> Loaded:
    """A world file, checked; or a campaign, read to the last byte and then checked as one."""
    if not is_campaign(path):
        return checked(load(world_path(path)))
    from ...npcs.files.exporters.world import world_data
    from .campaign import Campaign

    with Campaign.open(path) as campaign:
        campaign.verify()
    return checked(load_tree(node_of(world_data(campaign.world), str(path))))


def parse_world(text: str | dict[str, Any], file: str = "<text>") -> World:
    """The world in a piece of YAML, or in the plain data that it would stand for."""
    tree = parse_yaml(text, file) if isinstance(text, str) else node_of(text, file)
    return build_world(checked(load_tree(tree)).file)


def checked(loaded: Loaded) -> Loaded:
    """Refuse a personality or policy that is unknown, and rules that fit no game."""
    if loaded.names.phrases:
        _check_phrases(loaded)
    worn = {key: at for key, at in loaded.names.implied.items() if key[0] in _WAYS_TO_DECIDE}
    own = loaded.file.personalities
    if not (worn or own):
        return loaded
    from ...agents.named_policies import policy_in_world
    from ...agents.personality.roster import Roster, check_rules

    roster = Roster(own)
    known = roster.names()
    for temperament, node in zip(own, loaded.tree.at("personalities").items(), strict=True):
        check_rules(temperament, node)
        with node.blamed(temperament.name):
            roster.lineage(temperament)
    for (kind, name), node in worn.items():
        if kind == "policy":
            with node.blamed():
                policy_in_world(name, roster)
        elif folded(name) not in known:
            raise node.error(unknown("personality", name, known))
    return loaded


def _check_phrases(loaded: Loaded) -> None:
    from ..narration.narrator import say
    from ..narration.phrasebook import phrases

    mend = "Export it again, or write plain words in its place."
    for phrase, node in loaded.names.phrases:
        if phrases().keys().isdisjoint([phrase.key, phrase.key.split(".")[0]]):
            raise node.error(f"there is no phrase {quoted(phrase.key)}. {mend}")
        try:
            say(phrase)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise node.error(f"this is not what {quoted(phrase.key)} takes. {mend}") from None
