"""Actors exported from Foundry VTT, in the systems `exalted2e` and `exaltedthird`."""

import html
import re
from collections import Counter
from pathlib import Path

from ....rules.errors import quoted
from ....rules.ratings import SOCIAL_ATTRIBUTES
from ....rules.words import Between, counted, folded, number
from ...sheets.names import EVERYONE
from ..jsonfile import read_json
from ..tree import Node
from .draft import FileDraft, Piece
from .guessing import add_intimacy, add_motivation

SUFFIXES = (".json",)
SYSTEMS = ("exalted2e", "exaltedthird")
MOST_POOL, MOST_DICE = 40, 20
_KINDS_OF = {"craft": "craft", "martialart": "martial_arts"}
"""Abilities that the third edition rates by kind, each kind an item."""
_BLOCK = re.compile(
    r"</?(?:p|br|li|h\d|div|section|tr|td|th|blockquote|hr)\b[^<>]*>", re.IGNORECASE
)
_REFERENCE = re.compile(r"@\w+\[[^\[\]]*\](?:\{([^{}]*)\})?")
_MOTIVATION = re.compile(
    r"(?:^|(?<=\. ))Motivation(?: ?:\s*|\n)(.+)\n?", re.IGNORECASE | re.MULTILINE
)
_POOLED = ("presence", "performance", "socialize", "investigation", "bureaucracy", "integrity")
_READ = (
    "attributes",
    "abilities",
    "virtues",
    "willpower",
    "essence",
    "appearance",
    "concept",
    "motivation",
    "biography",
    "pools",
)


def read(path: Path) -> FileDraft:
    draft = FileDraft()
    for actor in read_json(path).items():
        # Before version 10, Foundry kept under `data` what is now under `system`.
        system = actor.at("system") if actor.at("system").entries() else actor.at("data")
        _check_system(actor, system)
        if system.at("attributes").entries() or system.at("pools").entries():
            draft.characters.append(_character(actor, system))
        else:
            draft.dropped.append(f"{path}: {quoted(actor.at('name').text)}, which is no person")
    return draft


def _check_system(actor: Node, system: Node) -> None:
    if not system.entries():
        raise actor.error(
            "this is not a Foundry VTT actor. Right-click an actor there, and choose Export Data."
        )
    if not actor.at("name").text:
        raise actor.at("name").error("the actor has no name. Give it one, and export it again.")
    for named in (actor.at("_stats", "systemid"), actor.at("flags", "exportsource", "system")):
        if named.text and folded(named.text) not in SYSTEMS:
            raise named.error(
                f"the system {quoted(named.text)} is not {' or '.join(SYSTEMS)}. "
                "Put this actor in a roster instead."
            )


def _character(actor: Node, system: Node) -> Piece:
    entry = Piece(actor.at("name"))
    entry.set("concept", system.at("concept"))
    if system.at("attributes").entries():
        for key in ("attributes", "abilities"):
            for name, trait in system.at(key).entries().items():
                entry.rate(key, name, _dots(trait))
        for name, trait in system.at("abilities").entries().items():
            if folded(trait.at("favored").text) == "true":
                entry.favor(name)
    elif (pool := _dots(system.at("pools", "social"))).text:
        _split_pool(entry, pool)
    if (looks := _dots(system.at("appearance"))).text not in ("", "0"):
        entry.put("attributes", "appearance", looks)
    # The permanent rating was once called the total. The value is what is left of it.
    permanent = (system.at("willpower", key) for key in ("max", "total"))
    entry.set(
        "willpower", next((n for n in permanent if n.is_filled), _dots(system.at("willpower")))
    )
    entry.set("essence", _dots(system.at("essence")))
    for name, trait in system.at("virtues").entries().items():
        entry.rate("virtues", name, _dots(trait))
    _carry(entry, actor.at("items"))
    motivation, story = _plain(system.at("motivation")), _plain(system.at("biography"))
    for prose in (story, _plain(system.at("notes"))):
        if not motivation.text and (found := _MOTIVATION.search(prose.text)):
            motivation = Node(found[1], prose.file, prose.line)
            prose.value = prose.text.replace(found[0], "", 1).strip() or None
    add_motivation(entry, motivation)
    entry.set("notes", story)
    pools = [name for name in system.at("pools").entries() if name != "social"]
    entry.dropped += [f"the {name} pool" for name in pools]
    entry.dropped += [
        "the player's name" if folded(key).startswith("player") else key
        for key, node in system.entries().items()
        if key not in _READ and node.is_filled
    ]
    return entry


def _split_pool(entry: Piece, pool: Node) -> None:
    with pool.blamed(entry.name.text):
        written = int(number(pool.text, int, Between(0, MOST_POOL), "the social pool"))
    dice = min(written, MOST_DICE)
    attribute = (dice + 1) // 2
    if not dice:
        entry.guessed("The social pool is 0, so the ratings are an ordinary person's.")
        return
    entry.set("attributes", dict.fromkeys(SOCIAL_ATTRIBUTES, attribute))
    entry.set("abilities", dict.fromkeys(_POOLED, dice - attribute))
    entry.guessed(
        f"The sheet has only a social pool of {written}. "
        f"Attributes of {attribute} and Abilities of {dice - attribute} are a guess."
        + " No sheet holds more."
        * (dice < written)
    )


def _carry(entry: Piece, items: Node) -> None:
    others = Counter[str]()
    for item in items.items():
        kind, name = folded(item.at("type").text), item.at("name")
        about = item.at("system") if item.at("system").entries() else item.at("data")
        if kind == "intimacy":
            is_negative = folded(about.at("positive").text) == "false"
            hint = f"{about.at('intimacytype').text} {'negative' * is_negative}"
            is_open = folded(about.at("visible").text) == "true"
            add_intimacy(entry, name, hint, about.at("subject").text, [EVERYONE] * is_open)
        elif kind in ("background", "merit"):
            entry.background(name.text, about.at("value" if kind == "background" else "points"))
        elif ability := _KINDS_OF.get(about.at("abilitytype").text or kind):
            entry.rate("abilities", ability, about.at("points"))
        elif kind == "customability":
            entry.rate("abilities", name.text, about.at("points"))
        else:
            others[kind or "other"] += 1
    entry.dropped += [counted(count, f"{kind} item") for kind, count in others.items()]


def _dots(trait: Node) -> Node:
    """A rating is `{value: 3}`, or on some NPCs just 3."""
    return trait.at("value") if trait.entries() else trait


def _plain(rich: Node) -> Node:
    """Foundry keeps prose as HTML."""
    text = re.sub(r"<[^<>]*>", "", _BLOCK.sub("\n", _REFERENCE.sub(r"\1", rich.text)))
    lines = filter(None, map(str.strip, html.unescape(text).splitlines()))
    return Node("\n".join(lines) or None, rich.file, rich.line)
