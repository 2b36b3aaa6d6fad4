"""The act that is meant by a GM's own words, such as `arrest Bram` or `give me the key`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from ...agents.cues import words_of
from ...agents.deeds import act_cued
from ...npcs.graph.aims import WRITTEN, every_aim
from ...npcs.graph.cast import Cast
from ...npcs.graph.goal_parsing import is_a_practice, parse_act
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.faction import SLIP
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, PASS_UP, VERBS, Act
from ...rules.errors import nearest
from ...rules.words import folded, keyword

DETERMINERS = ("a", "an", "the", "some", "my", "your", "his", "her", "our", "their", "what", "as")
LONGEST_NAME = 6


def begins_like(typed: str, keywords: tuple[str, ...]) -> bool:
    first = keyword(next(iter(typed.split()), ""))
    return first in keywords or bool(nearest(first, keywords, SLIP))


def read_act(cast: Cast, typed: str, doer: str, asker: str) -> tuple[Act, str]:
    """With the words to say it in, if they are more than a verb and a name."""
    act, words = _read_act(cast, " ".join(typed.split()), doer, asker)
    return act, _with_capitals(words, act.node) if cast.is_character(act.node) else words


def _with_capitals(words: str, name: str) -> str:
    """A name may be typed in lower case, but the words will be retold."""
    own = {word.casefold(): word for word in re.findall(r"\w+", name) if word[0].isupper()}
    for small in DETERMINERS:
        own.pop(small, None)
    return re.sub(r"(?<= )\w+", lambda found: own.get(found[0], found[0]), words)


def _read_act(cast: Cast, typed: str, doer: str, asker: str) -> tuple[Act, str]:
    if written := _as_written(cast, typed, doer):
        return written.act, written.text
    first, _, rest = typed.partition(" ")
    verb = keyword(first)
    if verb not in VERBS and not typed.casefold().startswith(PASS_UP):
        if act := act_in(cast, typed, doer, asker):
            return act, typed
        is_slip = not rest or begins_like(typed, VERBS)
        return parse_act(cast, typed if is_slip else f"do {typed}"), typed
    if verb in VERBS and verb != "do" and rest and cast.node(rest) not in cast.nodes():
        whom, _, more = rest.partition(" ")
        name = _pronouns(doer, asker).get(whom.casefold())
        if more[:1].islower() and (name := name or _only(whom, cast.names())):
            # To help someone kill is to kill.
            more = more.removeprefix("to ")
            act = act_in(cast, more, doer, asker) if verb == "help" else None
            return (act, more) if act and act.verb in HOSTILE_VERBS else (Act(verb, name), typed)
        if name:
            return Act(verb, name), ""
    act = parse_act(cast, typed)
    words = _after_do(cast, act)
    return (words and act_in(cast, words, doer, asker)) or act, words


def _as_written(cast: Cast, typed: str, doer: str) -> Deed | None:
    """The open want or agenda item that asks this of the doer, in these very words."""
    aims = every_aim(cast) if isinstance(cast, World) else ()
    asked = (aim.goal.deed for aim in aims if aim.of == doer and aim.kind in WRITTEN)
    return next((e for e in asked if e and e.text and folded(e.text) == folded(typed)), None)


def act_in(cast: Cast, words: str, doer: str, asker: str) -> Act | None:
    """That of the library's deed which the words suggest, done to someone whom they name."""
    if not isinstance(cast, World):
        return None
    return act_cued(cast, words, [*_candidates(cast, words, doer, asker)], doer, asker)


def in_the_third_person(deed: Deed, asker: str, is_to_a_player: bool = False) -> Deed:
    """`give me your key` is to be told of the asker, by whatever name it goes, and of an NPC."""
    if not is_to_a_player and "your" in deed.text:
        text = re.sub(r"\byourself\b", "themselves", re.sub(r"\byour\b", "their", deed.text))
        deed = evolve(deed, text=text)
    if "{name}" in deed.text or not re.search(r"\b(me|my|us|our)\b", deed.text):
        return deed
    text = re.sub(r"\b(my|our)\b", "{name}'s", re.sub(r"\b(me|us)\b", "{name}", deed.text))
    return evolve(deed, text=text, about=None if deed.act.node == asker else asker)


def _candidates(cast: Cast, text: str, doer: str, asker: str) -> Iterator[Act]:
    names = [*cast.names(), *cast.faction_names()]
    words = words_of(text)
    whole = _whole_names(words, names)
    for at, (before, word) in enumerate(pairwise(words), 1):
        if at in whole or word not in DETERMINERS or word == "my":
            name = _pronouns(doer, asker).get(word) or whole.get(at, _only(word, names))
            # What is done for someone, or with them, is not done against them.
            is_spared = before == "for" or (before, name) == ("with", asker)
            verbs = ("help",) if is_spared else ("help", "harm")
            yield from (Act(verb, name) for verb in verbs if name)


def _whole_names(words: Sequence[str], names: list[str]) -> dict[int, str]:
    """By where each begins, so that `Lady Grey` is not `Grey`. Their later words have a blank."""
    spelled, found = {tuple(words_of(name)): name for name in names}, dict[int, str]()
    for start in range(len(words)):
        ends = range(min(len(words), start + LONGEST_NAME), start, -1)
        end = next((end for end in ends if tuple(words[start:end]) in spelled), 0)
        if end and start not in found:
            found |= dict.fromkeys(range(start, end), "")
            found[start] = spelled[tuple(words[start:end])]
    return found


def _pronouns(doer: str, asker: str) -> dict[str, str]:
    own = dict.fromkeys(("yourself", "himself", "herself", "themselves"), doer)
    return own | dict.fromkeys(("me", "my", "us"), asker)


def _only(word: str, names: list[str]) -> str:
    having = [name for name in names if word.casefold() in words_of(name)]
    is_small = word.casefold() in ("of", "de", "and", "in", "to", "s", *DETERMINERS)
    return having[0] if len(having) == 1 and not is_small else ""


def _after_do(cast: Cast, act: Act) -> str:
    """`do sing a song` is said as `sing a song`. `do the dishes` and `do magic` stand."""
    first, *rest = act.node.casefold().split() or [""]
    is_clause = act.verb == "do" and rest[1:] and first not in DETERMINERS
    return act.node if is_clause and not is_a_practice(cast, act.node) else ""
