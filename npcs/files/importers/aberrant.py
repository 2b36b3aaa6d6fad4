"""Characters saved by AberrantPlayerSheet."""

from pathlib import Path

from ....rules.words import folded, keyword
from ..jsonfile import read_json
from .draft import FileDraft, Piece

SUFFIXES = (".abe",)
_SAME = {"concept": "concept", "willpower_perm": "willpower", "nature": "nature"}
_READ = (
    *_SAME,
    *("nova_name", "birth_name", "allegiance", "game_notes", "backgrounds", "app_version"),
    *("attributes", "mega_attributes", "abilities", "custom_abilities"),
)


def read(path: Path) -> FileDraft:
    sheet = read_json(path)
    if not sheet.at("attributes").entries():
        raise sheet.error("this is not an Aberrant character. Save it again from its program.")
    nova, born = sheet.at("nova_name"), sheet.at("birth_name")
    entry = Piece(nova if nova.text else born)
    if not entry.name.text:
        entry.name.value = path.stem
        entry.guessed("The sheet has no name, so its file's stands in.")
    for name, dots in sheet.at("attributes").entries().items():
        entry.rate("attributes", name, dots)
    for name, dots in sheet.at("mega_attributes").entries().items():
        if dots.is_filled:
            entry.rate("mega", keyword(name).removeprefix("mega_"), dots)
    for name, dots in sheet.at("abilities").entries().items():
        entry.rate("abilities", name, dots)
    for under_attribute in sheet.at("custom_abilities").entries().values():
        for custom in (each.items() for each in under_attribute.items()):
            if len(custom) == 2:
                entry.rate("abilities", custom[0].text, custom[1])
    for theirs, ours in _SAME.items():
        entry.set(ours, sheet.at(theirs))
    for name, dots in sheet.at("backgrounds").entries().items():
        entry.background(name, dots)
    if folded(sheet.at("allegiance").text) not in ("", "none", "independent"):
        entry.add("member_of", sheet.at("allegiance"))
        entry.guessed("The Allegiance is taken for open membership of a faction.")
    notes = [f"Born {born.text}." if nova.text and born.text else "", sheet.at("game_notes").text]
    entry.set("notes", "\n".join(filter(None, notes)) or None)
    entry.dropped += [
        "the player's name" if keyword(key).startswith("player") else key.replace("_", " ")
        for key, node in sheet.entries().items()
        if keyword(key) not in _READ and node.is_filled
    ]
    return FileDraft([entry])
