"""Finding the conditions and effects in a world file that could never hold, or never be made so."""

from collections.abc import Callable, Iterable, Iterator

from attrs import evolve

from ...rules.errors import SuasionError, nearest, quoted, unknown
from ...rules.words import folded
from ..graph.cast import Cast
from ..graph.states import FactionSheet, Retired, Setting, Sheet
from ..graph.ties import Secret
from ..sheets.clause import Clause, is_role
from ..sheets.deed import WORDS_ALONE
from ..sheets.effects import ASKER, DOER, NAME, Effects
from ..sheets.names import NODES, PARTY
from ..sheets.worldfile import WorldFile
from .library import library
from .now import PlayedWorld
from .spelling import Names
from .tree import Node

STATES = ("free", "away", "captive", "dead", "dissolved")
SORTS = ("vacant", "a person", "a faction", "a crowd", "a player", "far")
"""These follow `is` in a condition, and nothing makes them so."""
ONLY_ASKED = (
    "hides",
    "appoints",
    "can",
    "is near",
    "is at odds with",
    "is against",
    "after",
    "likes",
    "as",
)
OF_SCENARIOS = ("pressed", "caught")
_SORTS_OF_NAME = {"flag": "step or event", "node": "person or faction", "word": "tag"}
_SORTS_OF_NAME |= {kind: kind for kind in ("item", "secret", "office", "character", "persona")}


def check_terms(file: WorldFile, names: Names, tree: Node) -> None:
    if not (blocks := list(_blocks(file, tree))):
        return
    played = file.now.facts if isinstance(file, PlayedWorld) else ()
    retired = [fact for fact in played if isinstance(fact, Retired)]
    known = _known(file, names, [each for each, _ in blocks], retired)
    places = {id(clause): node for clause, node in names.clauses}
    for effects, node in blocks:
        with node.blamed():
            _check_block(file, effects)
        for clause in _clauses(effects):
            with places.get(id(clause), node).blamed():
                _check_clause(clause, known)


def slips_in(cast: Cast, names_of: Callable[[Cast], Names]) -> set[str]:
    """What `check_terms` would refuse in an export of a world in play, each with whose it is."""
    file, people = cast.setting, [cast.sheet(name) for name in cast.names()]
    owned: list[tuple[str, Effects]] = [
        *((f"the event {quoted(each.text)}", each) for each in file.events),
        *((f"the deed {name}", each) for name, each in file.deeds.items()),
        *((f"the secret {each.name}", each.exposed) for each in cast.every(Secret)),
        *((f"a want of {sheet.name}", each) for sheet in people for each in sheet.wants),
    ]
    for sheet in cast.every(FactionSheet):
        owned += [(f"the agenda of {sheet.who}", each) for each in sheet.faction.agenda]
    if not (owned := [(whose, each) for whose, each in owned if _has_terms(each)]):
        return set()
    file = evolve(file, characters=tuple(people))
    known = _known(file, names_of(cast), [each for _, each in owned], cast.every(Retired))
    slips = set()
    for whose, effects in owned:
        try:
            _check_block(file, effects)
        except SuasionError as error:
            slips.add(f"in {whose}, {error}")
        for clause in _clauses(effects):
            try:
                _check_clause(clause, known)
            except SuasionError as error:
                is_missing = clause.kind in _SORTS_OF_NAME and clause.test not in OF_SCENARIOS
                slips.add(_missing(whose, clause, known) if is_missing else f"in {whose}, {error}")
    return slips


def _missing(whose: str, clause: Clause, known: dict[str, list[str]]) -> str:
    """Worded to suit both a slip in the clause, and the removal of what it names."""
    name, guess = quoted(clause.name), nearest(clause.name, known[clause.kind])
    if clause.kind == "word":
        lack = f"asks whether {clause.who} is {name}, and nothing would ever make anyone so"
    else:
        lack = (
            f"depends on {name}, and there would be no {_SORTS_OF_NAME[clause.kind]} of that name"
        )
    change = f"Did you mean {quoted(guess)}? If not, change" if guess else "Change"
    return f"{whose} {lack}. {change} or remove that part of it first."


def _clauses(effects: Effects) -> tuple[Clause, ...]:
    return *effects.when, *effects.unless, *effects.makes, *effects.undoes


def _known(
    file: WorldFile, names: Names, blocks: list[Effects], retired: Iterable[Retired]
) -> dict[str, list[str]]:
    """The names that a clause may use, by kind. It may wait on what left with someone retired."""
    gone = [fact for each in retired for fact in (*each.own, *each.mentions)]
    blocks = [
        *blocks,
        *(want for fact in gone if isinstance(fact, Sheet) for want in fact.character.wants),
        *(step for fact in gone if isinstance(fact, FactionSheet) for step in fact.faction.agenda),
        *(event for fact in gone if isinstance(fact, Setting) for event in fact.file.events),
        *(fact.exposed for fact in gone if isinstance(fact, Secret)),
    ]
    flags = [getattr(each, "name", "") for each in blocks] + [*file.acts]
    made = [clause for each in blocks for clause, _ in each.made()]
    flags += [clause.name for clause in made if not clause.test]
    tags = [tag for each in file.characters for tag in each.tags]
    tags += [c.name for deed in library(file).values() for c, _ in deed.made() if c.test == "is"]
    known = {kind: names.of(kind) for kind in ("item", "secret", "office")}
    known |= {kind: [*names.of(*NODES), PARTY] for kind in ("node", "character", "persona")}
    known["secret"] += [fact.name for fact in gone if isinstance(fact, Secret)]
    known["flag"] = [flag for flag in flags if flag]
    known["word"] = [*STATES, *SORTS, *tags, *(each.name for each in made if each.test == "is")]
    return known


def _blocks(file: WorldFile, tree: Node) -> Iterator[tuple[Effects, Node]]:
    """All that has terms or names another deed, outside a scenario, with its place."""
    listed: list[tuple[tuple[Effects, ...], list[Node]]] = [
        (file.events, tree.at("events").items()),
        (tuple(file.deeds.values()), [*tree.at("deeds").entries().values()]),
        (tuple(s.exposed for s in file.secrets.values()), [*tree.at("secrets").entries().values()]),
    ]
    for character, node in zip(file.characters, tree.at("characters").items(), strict=False):
        listed.append((character.wants, node.at("wants").items()))
    for faction, node in zip(file.factions, tree.at("factions").items(), strict=False):
        listed.append((faction.agenda, node.at("agenda").items()))
    for values, nodes in listed:
        yield from (pair for pair in zip(values, nodes, strict=False) if _has_terms(pair[0]))


def _has_terms(block: Effects) -> bool:
    is_named = getattr(block, "name", "") or getattr(block, "like", "")
    return bool(block.has_effects or block.when or block.unless or is_named)


def _check_block(file: WorldFile, effects: Effects) -> None:
    like = folded(getattr(effects, "like", ""))
    if like not in ("", WORDS_ALONE) and like not in library(file):
        raise unknown("deed", like, list(library(file)))
    for clause in (*effects.makes, *effects.undoes):
        if clause.test in ONLY_ASKED or clause.measure or clause.name in SORTS:
            raise SuasionError(f"{quoted(str(clause))} can be asked, but not made so. Remove it.")
    asked = {name for each in effects.when for name in (each.who, each.name)}
    blanks = [name for each, _ in effects.made() for name in (each.who, each.name)]
    blanks += [*effects.wealth, *effects.influences, *effects.renown, *effects.standing]
    for blank in filter(is_role, blanks):
        if blank not in (DOER, ASKER, NAME, *asked):
            raise SuasionError(
                f"nothing fills {blank}. Use {DOER}, {ASKER} or {NAME}, or name it under when."
            )


def _check_clause(clause: Clause, known: dict[str, list[str]]) -> None:
    if clause.test in OF_SCENARIOS or clause.kind == "time":
        raise SuasionError(f"{quoted(str(clause))} is only for a scenario. Write after day 14.")
    names = known.get(clause.kind)
    if names is None or is_role(clause.name) or clause.name in names:
        return
    if folded(clause.name) in map(folded, names):
        return
    if clause.kind == "flag" and (who := Clause.parse(clause.name).who):
        raise unknown("name", who, known["node"])
    what = {"node": "name", "word": "tag or status", "flag": "act, event or flag"}
    raise unknown(what.get(clause.kind, clause.kind), clause.name, names)
