"""What the headings of a roster or a list of ties mean, in the words that people use."""

from functools import cache

from ....rules.errors import SuasionError, nearest, quoted
from ....rules.words import keyword
from ...sheets.names import NEAR_MISS
from ..roster_columns import FEELINGS, MEMBER, RATINGS, shapes

PLAYER = "player"
_ROSTER_WORDS = {
    "name": "character, character name, full name, npc name",
    "faction": "member of, affiliation, organization, organisation",
    "at": "location, place",
    "look": "description",
    "concept": "role, occupation, job, profession",
    "notes": "gm notes, dm notes, st notes, comments",
    "craves": "vice, addiction",
    "fears": "afraid of",
    "willpower": "wp, will",
    "charisma": "cha",
    "manipulation": "man, manip",
    "appearance": "app",
    "perception": "per",
    "intelligence": "int",
    "strength": "str",
    "dexterity": "dex",
    "stamina": "sta",
    "loves": "likes",
    "loyal to": "loyal, loyalty, loyalties, is loyal to",
    "abstains from": "abstains",
    "balks at": "balks, baulks, baulks at",
    "wants": "goal",
    "intimacies": "intimacy",
    PLAYER: "player name, player's name, played by, real name",
}
_TIE_WORDS = {
    "who": "from, source, name, character, subject",
    "toward": "to, target, whom, toward whom, towards whom, object",
    "kind": "what kind, type, tie, relation, relationship, feeling, label",
    "known by": "known to",
    "text": "note, description",
}
_KIND_WORDS = {
    "loves": "compassion, compassion intimacy, intimacy compassion",
    "loyal to": "loyal, loyalty, is loyal to, conviction",
    "abstains from": "abstains, temperance",
    "opposes": "valor",
    "balks at": "balks, baulks, baulks at",
    "hates": "hatred",
    "fears": "afraid of",
    MEMBER: "member, membership, faction, belongs to",
}
_GUESSED_KINDS = {
    "loves": "likes, friend, friendship, family, lover, spouse, married to, parent, child, "
    "sibling, brother, sister, mother, father, son, daughter, wife, husband, protects",
    "loyal to": "ally, allies, allied with, serves, works for, trusts, respects, mentor, owes",
    "opposes": "enemy, enemies, rival, rivalry, dislikes, distrusts, resents",
}


def plain(heading: str) -> str:
    """`Loyal_To:` and `loyal to` are one heading, and so are `Secrets` and `secret`."""
    words = keyword(heading.strip(" :*?.")).split("_")
    joined = "".join(map(keyword, words))
    return joined if joined == "likes" else joined.removesuffix("s")  # `like` names a template.


def _meanings(own: list[str], words: dict[str, str]) -> dict[str, str]:
    others = {plain(word): name for name, said in words.items() for word in said.split(", ")}
    return others | {plain(name): name for name in own}


@cache
def roster_headings() -> dict[str, str]:
    special = ["wants", "secret", "forbids", "demands", "world", PLAYER]
    return _meanings([*shapes(), *RATINGS, *FEELINGS, *special], _ROSTER_WORDS)


TIE_HEADINGS = _meanings(list(_TIE_WORDS), _TIE_WORDS)
KINDS = _meanings([*FEELINGS, MEMBER], _KIND_WORDS)
GUESSED_KINDS = _meanings([], _GUESSED_KINDS)


def meaning(heading: str, known: dict[str, str]) -> str | None:
    """The column meant. A heading that is nearly one of ours is a slip, not someone else's."""
    if found := known.get(plain(heading)):
        return found
    if len(plain(heading)) > 4 and (meant := nearest(plain(heading), known, NEAR_MISS)):
        raise SuasionError(
            f"unknown column {quoted(heading)}. Did you mean {quoted(known[meant])}? "
            "If not, put # before the heading to leave the column out."
        )
    return None
