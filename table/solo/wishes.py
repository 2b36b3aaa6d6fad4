"""A deed in the player's own words: one of the library's, a bare act, or else something grave."""

import re

from attrs import evolve

from ...agents.deeds import gravity, meant
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...rules.acts import Act
from .grammar import Referents, Words, gist, grammar, leading, named_in, phrases, words_of
from .stage import Stage

WEIGHTY = 5
"""The gravity from which a deed is serious."""
MOST_DANGER = 5
MINE = re.compile(r"\b(?:me|my)\b")


def as_wished(stage: Stage, deed: Deed, doer: str) -> Deed:
    """Ruling: what is only words might be anything, and so is priced as the gravest of things."""
    world, act = stage.world, deed.act
    if act.verb == "do" and act.node in world.nodes():
        return deed
    if act.verb == "do":
        deed = evolve(deed, text=deed.text or act.node)
    if _is_small(deed.text):
        return Deed(
            Act("help", stage.face), _of_the_asker(deed.text), serious=False, like=WORDS_ALONE
        )
    found = meant(world, deed, doer, stage.player)
    if not (found.like or "{name}" in found.text) and MINE.search(found.text):
        found = evolve(found, text=_of_the_asker(found.text), about=stage.face)
    if deed.text and (not found.like or " and " in deed.text):
        return evolve(found, serious=True, danger=MOST_DANGER, circle=3)
    return evolve(found, serious=True) if found.like and gravity(world, found) >= WEIGHTY else found


def _is_small(text: str) -> bool:
    """The whole of it must be a listed favor, so that nothing grave rides in behind one."""
    return words_of(text) in phrases(grammar().words["small favors"])


def _of_the_asker(text: str) -> str:
    return MINE.sub(lambda m: "{name}" if m[0] == "me" else "{name}'s", text)


def known_deed(names: Referents, words: Words, doer: str, other: str) -> Deed | None:
    """One that the rules or the library have a name for. A pronoun stands for the `other`."""
    stage = names.stage
    words = words[1:] if words[:1] == ("to",) else words
    mine = stage.face if doer != stage.player else ""
    pronouns = dict.fromkeys(("him", "her", "them", "you"), other) | {"me": mine, "us": mine}
    said = next((pronouns[word] for word in words if pronouns.get(word)), "")
    node = next(named_in(names.nodes, words), "") or said
    if not (node and words):
        return None
    plain = (words[0].removesuffix("s").removesuffix("ing"), *words[1:])
    if opening := names.opening(plain, grammar().acts) or names.opening(words, grammar().acts):
        rest = leading(names.nodes, opening.rest)[1]
        return None if gist(rest) else Deed(Act(opening.kind, node))
    text = _worded(names, words, node, pronouns)
    for verb in grammar().acts:
        if (found := meant(stage.world, Deed(Act(verb, node), text), doer, stage.player)).like:
            return evolve(found, serious=gravity(stage.world, found) >= WEIGHTY or None)
    return None


def _worded(names: Referents, words: Words, node: str, pronouns: dict[str, str]) -> str:
    """With `{name}` where the node is named."""
    for at, word in enumerate(words):
        found, rest = leading(names.nodes, words[at:])
        if at and node in (found, pronouns.get(word)):
            rest = rest if found else words[at + 1 :]
            return " ".join((*words[:at], "{name}", names.written(rest))).strip()
    return names.written(words)
