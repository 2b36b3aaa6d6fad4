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
_AIMS = (
    "become avoid find seek keep make prove win earn gain learn uphold bring get see master avenge "
    "build live stay obey follow"
)
Stance = tuple[TraitKind, Virtue]
LOVE: Stance = ("intimacy", "compassion")
LOYALTY: Stance = ("intimacy", "conviction")
ENMITY: Stance = ("intimacy", "valor")
_SIGNS: dict[Stance, str] = {
    ("failing", "valor"): "fear fears fearful afraid terror terrified dread scared",
    ENMITY: "hate hates hatred contempt disgust enmity enemy rival rivalry revenge vengeance "
    "loathing resentment distrust mistrust anger scorn negative hostility hostile animosity "
    "disdain dislike spite rage fury wrath envy jealousy suspicion suspicious bitterness grudge "
    "despise loathe revulsion annoyance irritation antipathy malice defiance betrayal wariness",
    ("intimacy", "temperance"): "abstain abstinence sobriety chastity",
    LOYALTY: "loyal loyalty duty oath respect faith devotion honor honour principle allegiance "
    "fealty obedience reverence trust admiration gratitude awe pride",
    LOVE: "love loves affection friendship fondness friend beloved lover adoration "
    "protective protectiveness care pity",
}
_STANCE_OF = {sign: stance for stance, signs in _SIGNS.items() for sign in signs.split()}
_FOR = "(?: (?:of|for|to|towards?))"
_FEELING_FOR = re.compile(rf"(?:I (?:am )?(\w+){_FOR}?|(?:\w+ )?(\w+){_FOR}) (.+)")
_SENTENCE = re.compile(
    r"^(?i:I|we|never|always|do not|don't|no one|nobody) "
    r"| (?:is|are|must|shall|should|will|makes|comes) "
)
_DENIALS = "no not never nothing nobody none neither without t former formerly ex"
_GRADES = {"", "minor", "major", "defining", "tie", "principle", "positive"}
"""Asides that say how strong an Intimacy is, and not what it is."""
_ASIDE = re.compile(r"(.{1,500}?) ?\(([^()]*)\)|(.+)(?: [-\N{EN DASH}]|:) (\w+)")


def add_intimacy(
    entry: Piece, written: Node, hint: str = "", subject: str = "", known_by: Sequence[str] = ()
) -> None:
    """Read `Luxury (Temperance)`, `The Guild (hatred)`, a principle or a bare name as a trait."""
    text = " ".join(written.text.split())
    if not text:
        return
    words, aside = text, ""
    if (found := _ASIDE.fullmatch(text)) and (found[1] or _signed(found[4])):
        words, aside = found[1] or found[3], found[2] or found[4] or ""
    typed = next((virtue for virtue in VIRTUES if virtue == keyword(aside)), None)
    toward, stance = _object(words, typed, "principle" in hint)
    is_bare = {*_words(aside)} <= _GRADES or aside.isdigit()
    is_said = is_bare or _signed(aside) or stance or _signed(hint)
    if not typed and (not is_said or _is_in_doubt(words, aside)):
        entry.guessed(f'"{text}" does not say which way the feeling runs. Add it yourself.')
        return
    kind, virtue = _signed(aside) or stance or _signed(hint) or LOVE
    if typed:
        kind, virtue = "intimacy", typed
    toward = (subject or toward)[:LONGEST_NAME].strip()
    feeling: dict[str, object] = {"toward": toward, "virtue": virtue}
    if text != toward and not (typed and words == toward):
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


def _object(words: str, typed: Virtue | None, is_principle: bool) -> tuple[str, Stance | None]:
    """What can follow "loves" or "is loyal to", and the stance that the words themselves take."""
    aim = re.sub("^to ", "", words, flags=re.IGNORECASE)
    first, _, rest = aim.partition(" ")
    verb = folded(first) if rest else ""
    feeling = _FEELING_FOR.fullmatch(words)
    if feeling and (stance := _STANCE_OF.get(folded(feeling[1] or feeling[2]))):
        return feeling[3].rstrip("."), stance
    if verb == "be":
        return f"being {rest}", LOYALTY
    does = _VERBS.get(verb) if not rest.startswith("of ") else None
    if does == "harm" and rest.startswith("for "):
        does, rest = "help", rest.removeprefix("for ")
    if does == "harm" and typed in (None, "valor"):
        return rest.removeprefix("against "), ENMITY
    if does == "help":
        return (f"threats to {rest}" if typed == "valor" else rest), LOYALTY
    if verb and (does or aim != words or verb in _AIMS.split()):
        return f"the aim to {verb} {rest}", LOYALTY
    if (rest and _SENTENCE.search(words)) or (is_principle and words.count(" ") > 2):
        return f'the principle "{words.rstrip(".")}"', LOYALTY
    return words, LOYALTY if is_principle else None


def _is_in_doubt(words: str, aside: str) -> bool:
    """`I fear nothing`, `No love for Jo`, `Jo (no longer a friend)` or `Jo (love and hate)`."""
    said = _words(aside)
    if (feeling := _FEELING_FOR.fullmatch(words)) and _signed(feeling[1] or feeling[2]):
        # In `I hate those who never pay`, it is not the hate that is denied.
        said += _words(words[: feeling.start(3)]) + re.findall("^[a-z]+", feeling[3])
    ways = {STANCES[_STANCE_OF[word]].regard < 0 for word in _words(aside) if word in _STANCE_OF}
    return len(ways) > 1 or any(word in _DENIALS.split() for word in said)


def _signed(text: str) -> Stance | None:
    stances = {_STANCE_OF.get(word) for word in _words(text)}
    return next((stance for stance in _SIGNS if stance in stances), None)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))
