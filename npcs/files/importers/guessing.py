"""Traits that other tools keep as prose. Every guess is marked for review."""

import re
from collections.abc import Sequence

from ....rules.acts import STANCES, VIRTUES, TraitKind, Virtue
from ....rules.errors import quoted
from ....rules.words import folded, keyword
from ...sheets.names import LONGEST_NAME
from ..roster_columns import LIST_OF
from ..tree import Node, node_of
from .draft import Piece

_HOSTILE = (
    "defeat destroy kill slay ruin impede oppose stop overthrow crush thwart fight end punish harm"
)
_FRIENDLY = "save protect defend guard free rescue serve restore help aid support preserve heal"
_VERBS = dict.fromkeys(_HOSTILE.split(), "harm") | dict.fromkeys(_FRIENDLY.split(), "help")
_SIGNS: dict[tuple[TraitKind, Virtue], str] = {
    ("failing", "valor"): "fear fears afraid terror dread",
    ("intimacy", "valor"): "hate hates hatred contempt disgust enmity rivalry revenge vengeance "
    "loathing resentment distrust anger scorn negative",
    ("intimacy", "temperance"): "abstain abstinence sobriety chastity",
    ("intimacy", "conviction"): "loyal loyalty duty oath respect faith devotion honor honour "
    "principle must will always never be",
}


def add_intimacy(
    entry: Piece, written: Node, hint: str = "", subject: str = "", known_by: Sequence[str] = ()
) -> None:
    """Read `Luxury (Temperance)`, `The Guild (hatred)` or a bare name as a trait."""
    text = " ".join(written.text.split())
    if not text:
        return
    toward, aside = text, ""
    if text.endswith(")") and (cut := text.rfind("(")) > 0:
        toward, aside = text[:cut].strip(), text[cut + 1 : -1]
    typed = next((virtue for virtue in VIRTUES if virtue == keyword(aside)), None)
    verb, _, rest = toward.partition(" ")
    is_hostile = bool(rest) and _VERBS.get(folded(verb)) == "harm"
    kind: TraitKind = "intimacy"
    if typed:
        virtue = typed
    elif is_hostile:
        virtue = "valor"
    else:
        kind, virtue = _signed(aside) or _signed(f"{toward} {hint}") or (kind, "compassion")
    if is_hostile and virtue == "valor":
        toward = rest
    toward = (subject or toward)[:LONGEST_NAME].strip()
    feeling: dict[str, object] = {"toward": toward, "virtue": virtue}
    if text != toward and not (typed and text.startswith(f"{toward} (")):
        feeling["text"] = text
    if known_by:
        feeling["known_by"] = list(known_by)
    entry.add(LIST_OF[kind], node_of(feeling, written.file, written.line))
    reading = f'{quoted(text)} is read as "{STANCES[kind, virtue].says} {toward}"'
    if not typed:
        entry.guessed(f"{reading}. Its Virtue, {virtue.title()}, is a guess.")
    elif STANCES[kind, virtue].regard < 0:
        entry.guessed(f"{reading}, which is what an Intimacy of {virtue.title()} means here.")


def add_motivation(entry: Piece, written: Node) -> None:
    """Keep the prose, and guess an act if it has a plain verb and names one of the traits."""
    if not written.text:
        return
    entry.put("motivation", "text", written)
    words = _words(written.text)
    verb = next((_VERBS[word] for word in words[:2] if word in _VERBS), None)
    feelings = (each for key in LIST_OF.values() for each in entry.node().at(key).items())
    names = [each.at("toward").text for each in feelings]
    sentence = f" {' '.join(words)} "
    places = {name: sentence.find(f" {' '.join(_words(name))} ") for name in names}
    named = sorted((place, name) for name, place in places.items() if place >= 0)
    if verb and named:
        entry.put("motivation", "act", f"{verb} {named[0][1]}")
        entry.guessed(f'The Motivation\'s act, "{verb} {named[0][1]}", is a guess.')
    else:
        entry.guessed(
            f"The Motivation {quoted(written.value)} is only prose, so no demand meets it. "
            'Give it an act, such as "help NAME".'
        )


def _signed(text: str) -> tuple[TraitKind, Virtue] | None:
    words = set(_words(text))
    return next((stance for stance, signs in _SIGNS.items() if words & set(signs.split())), None)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))
