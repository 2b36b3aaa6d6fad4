"""What the headings of a roster or a list of ties mean, in the words that people use."""

from functools import cache, lru_cache

from ....rules.errors import SuasionError, nearest, quoted
from ....rules.words import keyword
from ...sheets.character import KNOWS
from ...sheets.names import NEAR_MISS
from ..roster_columns import FEELINGS, MEMBER, RATINGS, shapes

PLAYER = "player"
_ROSTER_WORDS = {
    "name": "character, character name, full name, npc name, npc, person",
    "id": "character id, npc id, person id, node id",
    "label": "node label",
    "kind": "type, node type",
    "faction": "member of, affiliation, organization, organisation",
    "at": "location, place",
    "look": "description",
    "resources": "wealth",
    "tags": "sheet tags",
    "concept": "role, occupation, job, profession",
    "notes": "gm notes, dm notes, st notes, comments",
    "craves": "vice, addiction",
    "fears": "afraid of, is afraid of",
    "willpower": "wp, will",
    "charisma": "cha",
    "manipulation": "man, manip",
    "appearance": "app",
    "perception": "per",
    "intelligence": "int",
    "strength": "str",
    "dexterity": "dex",
    "stamina": "sta",
    "loves": "likes, friends",
    "hates": "dislikes",
    "opposes": "enemy, enemies, rivals",
    "loyal to": "loyal, loyalty, loyalties, is loyal to, ally, allies",
    "abstains from": "abstains",
    "balks at": "balks, baulks, baulks at",
    "bonds": "relationships, relations, ties, connections",
    "wants": "goal",
    "intimacies": "intimacy",
    PLAYER: "player name, player's name, played by, real name",
}
_TIE_WORDS = {
    "who": "from, source, name, character, subject, source id, from id, character 1, "
    "person 1, node 1",
    "toward": "to, target, whom, toward whom, towards whom, object, target id, to id, "
    "character 2, person 2, node 2",
    "kind": "what kind, tie, relation, relationship, feeling, relationship type, relation type",
    "type": "edge type, direction",
    "label": "edge label",
    "bond": "is bond",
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
    "loves": "likes, friend, friendship, friends with, lover, in love with, protects",
    "loyal to": "ally, allies, allied with, trusts, respects",
    "opposes": "enemy, enemies, rival, rivalry, distrusts, resents",
    "hates": "dislikes",
}
_MUTUAL = "kin, family, relative, sibling, twin, cousin, spouse, married to, partner, neighbor"
_ONE_WAY = (
    "parent, mother, father, child, children, son, daughter, brother, sister, wife, husband, "
    "uncle, aunt, nephew, niece, grandparent, grandmother, grandfather, employer, employee, "
    "employs, works for, serves, servant, master, sworn to, leader, leads, mentor, apprentice"
)
BONDS = (KNOWS, *_MUTUAL.split(", "), *_ONE_WAY.split(", "))
"""Bonds that are common knowledge, and that a roster may have a column for."""
_NODE_WORDS = {
    "character": "people, person, npc, pc, cast, roster, player character, villain",
    "faction": "group, organization, organisation",
    "thing": "ideal, practice, persona, crowd, location, place, item, loot, treasure, equipment, "
    "gear, inventory, spell, quest, session, event, lore, rule, template, map, journal, "
    "settlement, town, city, region, building, shop, tavern, encounter, handout",
}


_STATUS_WORDS = {
    "free": "alive, living, active",
    "away": "missing, absent, exiled, banished, fled",
    "captive": "captured, imprisoned, prisoner, jailed, kidnapped, arrested",
    "dead": "deceased, killed, slain, murdered",
}


@lru_cache(maxsize=1 << 12)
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
    special = ["wants", "secret", "forbids", "demands", "world", "id", "label", "kind", PLAYER]
    special += BONDS
    return _meanings([*shapes(), *RATINGS, *FEELINGS, *special], _ROSTER_WORDS)


TIE_HEADINGS = _meanings(list(_TIE_WORDS), _TIE_WORDS)
KINDS = _meanings([*FEELINGS, MEMBER], _KIND_WORDS)
GUESSED_KINDS = _meanings([], _GUESSED_KINDS)
STATUSES = _meanings(list(_STATUS_WORDS), _STATUS_WORDS)
NODE_KINDS = _meanings(list(_NODE_WORDS), _NODE_WORDS)
"""What a node's type, a note's tag or folder, or a sheet's title says is there."""
OPEN_BONDS = set(map(plain, BONDS))
ONE_WAY_BONDS = set(map(plain, _ONE_WAY.split(", ")))
_OF_ANYTHING = {"name", "id", "label", "kind", "look", "notes", "at", "level", "items", "world"}
_OF_ANYTHING |= {"status", "tags", "resources"}


def is_personal(heading: str) -> bool:
    """Whether only a person would have it. Loot and places have names and descriptions too."""
    column = roster_headings().get(plain(heading), "name")
    return column not in _OF_ANYTHING or NODE_KINDS.get(plain(heading)) == "character"


def meaning(heading: str, known: dict[str, str]) -> str | None:
    """The column meant. A heading that is nearly one of ours is a slip, not someone else's."""
    if found := known.get(plain(heading)):
        return found
    usual = (
        word for word, column in known.items() if column not in (*BONDS, "id", "label", "kind")
    )
    if len(plain(heading)) > 4 and (meant := nearest(plain(heading), usual, NEAR_MISS)):
        raise SuasionError(
            f"unknown column {quoted(heading)}. Did you mean {quoted(known[meant])}? "
            "If not, put # before the heading to leave the column out."
        )
    return None
