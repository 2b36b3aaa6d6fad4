"""A typed sentence that says something is so, to one person or a crowd, or asks if it is."""

import re

from attrs import evolve

from ...npcs.files.claim_parsing import parse_claim
from ...npcs.graph.beliefs import claim_of
from ...npcs.graph.ties import Secret
from ...npcs.sheets.claim import Claim
from ...rules.errors import SuasionError
from . import inquiries
from .evening import Evening
from .grammar import (
    QUOTES,
    Opening,
    Referents,
    Words,
    among,
    gist,
    grammar,
    leading,
    named_in,
    words_of,
)
from .menu import Move
from .petitions import which_of

LEAD_IN = r"^(?:to \w+ |and say )?(?:that )?"


def statement(names: Referents, opening: Opening, typed: str) -> Move | None:
    """It begins by naming whom it is about. With no more than that, it is one of their secrets."""
    stage, rest = names.stage, opening.rest[opening.rest[:1] == ("that",) :]
    who, is_lie = stage.sitting.facing, opening.kind == "lie" or None
    about, after = names.person_at(rest[rest[:1] == ("about",) :])
    if not rest or (about and after in ((), ("secret",))):
        told = [claim_of(secret) for secret in stage.shown.out(Secret, about)]
        tales = [inquiries.telling(stage, who, claim, "say") for claim in told]
        return which_of(stage, "say", tales or list(inquiries.tales(stage, who)))
    text = names.written(after if about else rest)
    for said, meant in grammar().sayings.items():
        text = text.replace(said, meant)
    text = stage.name_of(about) + " " + re.sub(r"\b(him|her|them)$", "you", text)
    try:
        claim = parse_claim(stage.shown, text, stage.player, stage.name_of(who))
    except SuasionError:
        return None
    if claim.kind == "secret" and claim.words == text.strip():
        said = _as_typed(names, typed, after if about else rest)
        words = stage.name_of(about) + said
        claim = evolve(claim, words=words) if about else Claim.in_words(said.strip())
    return inquiries.telling(stage, who, claim, "say", is_lie)


def _as_typed(names: Referents, typed: str, words: Words) -> str:
    """The end of the sentence that these words came from, with its apostrophes."""
    typed = typed.rstrip(f"{QUOTES}.! ")
    cuts = (found.start() for found in re.finditer(r"\s|'s\b", typed))
    said = next((typed[at:] for at in cuts if words_of(typed[at:]) == words), " " + " ".join(words))
    return re.sub(r"\b[a-z]+\b", lambda m: "I" if m[0] == "i" else names.written((m[0],)), said)


def in_own_words(names: Referents, typed: str) -> Move | None:
    """`say` and `lie` take anything, though the world can make nothing of it."""
    stage, (verb, _, said) = names.stage, typed.partition(" ")
    said, verb = re.sub(LEAD_IN, "", said).strip(f"{QUOTES}. "), verb.casefold()
    if verb not in ("say", "lie") or not (said and (who := stage.sitting.facing)):
        return None
    return inquiries.telling(stage, who, Claim.in_words(said), "say", verb == "lie" or None)


def address(evening: Evening, names: Referents, moves: list[Move], opening: Opening) -> Move | None:
    rest = opening.rest
    bare = rest[rest[:1] == ("to",) :]
    crowd, asked = leading({"": {*among("crowds")}} | names.crowds, bare)
    if opening.kind != "speak" and (
        asked == bare or len(leading(names.nodes, bare)[1]) < len(asked)
    ):
        return None
    if speeches := [move for move in moves if move.intention.kind == "speak"]:
        apt = [m for m in speeches if {*gist(asked)} & {*gist(words_of(m.intention.label))}]
        return which_of(evening.stage, "speak", apt or speeches)
    if not (crowd := crowd or next(iter(names.crowds), "")):
        return None
    if asked[:1] != ("to",):
        raise SuasionError(f"say what they are to do, as in: speak {crowd} to help NAME.")
    return evening.typed(f"speak {crowd} {' '.join(asked)}")


def checking(names: Referents, moves: list[Move], words: Words) -> Move | None:
    stage = names.stage
    checks = [c for move in moves if move.intention.kind == "stories" for c in move.more()]
    tellers = {*map(stage.name_of, named_in(names.people, words))}
    apt = [each for each in checks if each.intention.key.split(" ", 2)[-1] in tellers]
    is_story = not among("stories").isdisjoint(words)
    return which_of(stage, "check", apt or checks) if apt or is_story else None
