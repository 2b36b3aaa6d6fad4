"""Characters from Anathema, for Exalted's first and second editions."""

from pathlib import Path

from ....rules.errors import quoted
from ....rules.words import counted, folded
from ..tree import Node
from ..xmlfile import Element, read_xml
from .draft import FileDraft, Piece
from .guessing import add_intimacy, add_motivation

SUFFIXES = (".ecg",)
_COUNTED = {
    "Charms/CharmGroup/Charm": "Charm",
    "Charms/Combos/Combo": "Combo",
    "Spells/Spell": "spell",
    "Abilities/*/Specialty": "specialty",
    "Experience/Entry": "experience entry",
}


def read(path: Path) -> FileDraft:
    root = read_xml(path)
    if root.tag != "ExaltedCharacter":
        raise root.node().error("this is not an Anathema character. Save it again from Anathema.")
    about, sheet = root.first("Description"), root.first("Statistics")
    name = about.first("CharacterName")
    entry = Piece(name.node(name.text or root.get("repositoryPrintName") or path.stem))
    if not name.text:
        entry.guessed("The sheet has no name, so its file's stands in.")
    _describe(entry, about, sheet.first("CharacterConcept"))
    _rate(entry, sheet)
    for model in sheet.every("AdditionalModels/Model"):
        if model.get("templateId") == "Intimacies":
            _feel(entry, model)
        elif any(part.children or part.attributes for part in model.every("Content/*")):
            entry.dropped.append(model.get("templateId"))
    add_motivation(entry, sheet.first("CharacterConcept/Motivation").node())
    for where, what in _COUNTED.items():
        if number := len(list(sheet.every(where))):
            entry.dropped.append(counted(number, what, what.replace("y", "ie") + "s"))
    return FileDraft([entry])


def _describe(entry: Piece, about: Element, concept: Element) -> None:
    texts = {part.tag: part.text for part in (*concept.children, *about.children) if part.text}
    texts.pop("CharacterName", None)
    texts.pop("Motivation", None)
    entry.set("concept", texts.pop("Concept", None) or texts.pop("Periphrase", None))
    entry.set("look", texts.pop("PhysicalDescription", None))
    notes = [texts.pop(tag) for tag in ("Periphrase", "Characterization", "Notes") if tag in texts]
    entry.set("notes", "\n".join(notes) or None)
    entry.set("nature", concept.first("Nature").get("type") or None)
    entry.dropped += ["the player's name" if tag == "Player" else tag for tag in texts]
    if caste := concept.first("Caste").get("type"):
        entry.dropped.append(f"the {caste} Caste")


def _rate(entry: Piece, sheet: Element) -> None:
    for attribute in sheet.every("Attributes/*/*"):
        entry.rate("attributes", attribute.tag, _dots(attribute))
    for ability in sheet.every("Abilities/*"):
        for kind in [*ability.every("subTrait")] or [ability]:
            entry.rate("abilities", ability.tag, _dots(kind))
        if folded(ability.get("favored")) == "true":
            entry.favor(ability.tag)
    entry.set("willpower", _dots(sheet.first("Willpower")))
    entry.set("essence", _dots(sheet.first("Essence")))
    for virtue in sheet.every("Virtues/*"):
        entry.rate("virtues", virtue.tag, _dots(virtue))
    for background in sheet.every("Backgrounds/Background"):
        entry.background(background.text, _dots(background))


def _feel(entry: Piece, model: Element) -> None:
    for intimacy in model.every("Content/Intimacies/Intimacy"):
        if folded(intimacy.get("complete")) == "false":
            entry.dropped.append(f"the unfinished Intimacy {quoted(intimacy.get('name'))}")
        else:
            add_intimacy(entry, intimacy.node(intimacy.get("name")))


def _dots(trait: Element) -> Node:
    return trait.node(trait.get("experiencedValue") or trait.get("creationValue"))
