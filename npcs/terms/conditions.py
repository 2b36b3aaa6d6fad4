"""Whether conditions hold, as far as a cast knows, and with whom or what in their blanks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ...rules.house import RESULTS
from ...rules.words import folded
from ..graph.cast import Cast
from ..graph.fact import Tie
from ..graph.graph import FactGraph
from ..graph.states import FactionSheet, Flag
from ..graph.ties import Bond, BurnedBridge, Custody, Debt, Membership, Possession, Secret, Trait
from ..sheets.clause import FEELINGS, VERB_BONDS, Clause, is_role
from ..sheets.effects import Gated
from ..sheets.faction import WAR, Faction
from ..sheets.names import EVERYONE
from .reaction import attitude

LIKING = RESULTS[RESULTS.index("agreeable") :]
Roles = Mapping[str, str]


def is_open(cast: Cast, gated: Gated, gainer: str = "", roles: Roles | None = None) -> bool:
    if not (gated.when or gated.unless):
        return True
    return next(fillings(cast, gated, gainer, roles or {}), None) is not None


def fillings(cast: Cast, gated: Gated, gainer: str, roles: Roles) -> Iterator[Roles]:
    """Each way to fill the blanks of `when`, in its order, that no clause of `unless` rules out."""
    for found in solutions(cast, gated.when, gainer, roles):
        for each in gated.unless:
            if next(solutions(cast, (each,), gainer, found), None) is not None:
                break
        else:
            yield found


def solutions(cast: Cast, clauses: Sequence[Clause], gainer: str, roles: Roles) -> Iterator[Roles]:
    """Each way to fill the blanks so that all these hold."""
    for at, written in enumerate(clauses):
        clause = written.filled(roles)
        lacks_who, lacks_name = clause.blanks
        if lacks_who:
            for each in _those_who(cast, clause, clause.name):
                yield from solutions(cast, clauses[at:], gainer, {**roles, clause.who: each})
            return
        if lacks_name:
            for each in related(cast, clause.who or gainer, clause.test):
                yield from solutions(cast, clauses[at + 1 :], gainer, {**roles, clause.name: each})
            return
        if not holds(cast, clause, gainer):
            return
    yield roles


def holds(cast: Cast, clause: Clause, gainer: str = "") -> bool:
    test, name, who = clause.test, clause.name, clause.who or gainer
    may_be_flag = not test or (test == "is" and name not in _PLAIN_STATES)
    if may_be_flag and cast.get(Flag, key=clause.as_flag):
        return True
    if measure := clause.measure:
        least, what = measure
        return cast.calendar.day > least if what == "day" else dots(cast, who, what) >= least
    match test:
        case "":
            return False
        case "is":
            return _is(cast, who, name)
        case "exposed" | "knows":
            if not (secret := secret_named(cast, name)):
                return False
            if test == "exposed":
                return EVERYONE in secret.known_by
            return secret.who == who or cast.knows(who, secret.known_by)
        case "is near":
            return cast.region(who) == cast.region(name)
        case "is at":
            return cast.is_character(who) and folded(cast.sheet(who).at) == folded(name)
        case "burned":
            return cast.get(BurnedBridge, who, cast.find(name)) is not None
        case "defeated":
            return cast.dominance(cast.find(name)) == 0
        case "likes":
            return (
                cast.is_character(who)
                and attitude(cast, cast.find(name), cast.face_of(who)) in LIKING
            )
        case "as":
            return folded(cast.face_of(who)) == folded(name)
    found = [*related(cast, who, test)]
    return name in found or (bool(found) and folded(name) in map(folded, found))


def dots(cast: Cast, who: str, what: str) -> int:
    """The `wealth` or `influence` of a character or a faction."""
    if cast.is_character(who):
        return cast.sheet(who).resources if what == "wealth" else cast.influence(who)
    faction = faction_of(cast, who)
    return (faction.resources if what == "wealth" else faction.influence) if faction else 0


def faction_of(cast: Cast, name: str) -> Faction | None:
    sheet = cast.get(FactionSheet, name)
    return sheet.faction if sheet else None


def secret_named(cast: Cast, name: str) -> Secret | None:
    who = cast.subject_of(name)
    return next((s for s in cast.out(Secret, who) if folded(s.name) == folded(name)), None)


_PLAIN_STATES = ("free", "a person", "a faction")


def _is(cast: Cast, who: str, state: str) -> bool:
    if cast.is_character(who):
        if state == "a person" or (state == "far" and cast.region(who)):
            return True
        sheet = cast.sheet(who)
        is_plain = state == sheet.status or (state == "a player" and sheet.pc)
        return is_plain or state in map(folded, sheet.tags)
    if faction := faction_of(cast, who):
        return state in ("a faction", "dissolved" if faction.dissolved else "free")
    if office := cast.setting.offices.get(who):
        return state == "vacant" and not office.holder
    return state == "a crowd" and any(crowd.name == who for crowd in cast.setting.crowds)


def _items(cast: Cast, who: str) -> Iterable[str]:
    held = cast.sheet(who).items if cast.is_character(who) else ()
    return held or [seen.item for seen in cast.out(Possession, who)]


def _standing(least: int, most: int) -> Callable[[Cast, str], Iterable[str]]:
    def toward(cast: Cast, who: str) -> Iterable[str]:
        standing = faction.standing if (faction := faction_of(cast, who)) else {}
        return [other for other, level in standing.items() if least <= level <= most]

    return toward


def _led(cast: Cast, who: str) -> Iterable[str]:
    """To know that someone leads a faction is to know that they are in it."""
    names = cast.faction_names() if isinstance(cast, FactGraph) else None
    factions = (faction_of(cast, name) for name in names or cast.factions(who))
    return [each.name for each in factions if each and each.leader == who and not each.dissolved]


def _appointed(cast: Cast, who: str) -> Iterable[str]:
    own = (who, *_led(cast, who), *cast.offices(who))
    return [name for name, office in cast.setting.offices.items() if office.appointed_by in own]


def _foes(cast: Cast, who: str) -> Iterable[str]:
    """The people and factions that its factions or it are at odds with, oppose or hate."""
    tests = ("is at war with", "is at odds with", "opposes", "hates")
    sides = (*cast.factions(who), who) if cast.is_character(who) else (who,)
    foes = dict.fromkeys(foe for side in sides for t in tests for foe in related(cast, side, t))
    real = (foe for foe in foes if cast.is_character(foe) or faction_of(cast, foe))
    return [foe for foe in real if foe not in sides and not cast.is_gone(foe)]


_RELATED: dict[str, Callable[[Cast, str], Iterable[str]]] = {
    "has": _items,
    "knows": lambda cast, who: [s.name for s in cast.every(Secret) if cast.knows(who, s.known_by)],
    "hides": lambda cast, who: [
        s.name for s in cast.out(Secret, who) if EVERYONE not in s.known_by
    ],
    "holds": lambda cast, who: cast.offices(who),
    "appoints": _appointed,
    "can": lambda cast, who: [p for o in cast.offices(who) for p in cast.setting.offices[o].powers],
    "is at": lambda cast, who: filter(None, [cast.sheet(who).at] if cast.is_character(who) else []),
    "is in": lambda cast, who: cast.factions(who),
    "leads": _led,
    "owes": lambda cast, who: [debt.toward for debt in cast.out(Debt, who)],
    "keeps": lambda cast, who: [tie.who for tie in cast.into(Custody, who)],
    "is at war with": _standing(-WAR, -WAR),
    "is at odds with": _standing(-WAR, -1),
    "is against": _foes,
    "is allied with": _standing(WAR - 1, WAR),
}


def related(cast: Cast, who: str, test: str) -> Iterable[str]:
    """Every name that would make `WHO TEST name` hold."""
    if kind := FEELINGS.get(test):
        return [t.toward for t in cast.traits(who) if (t.kind, t.virtue) == kind]
    if test in VERB_BONDS:
        return [bond.toward for bond in cast.out(Bond, who) if bond.kind == test]
    if test.endswith(" of"):
        return [bond.who for bond in cast.into(Bond, who) if folded(bond.kind) == test[3:-3]]
    return _RELATED[test](cast, who) if test in _RELATED else ()


def _those_who(cast: Cast, clause: Clause, name: str) -> Iterable[str]:
    """All of whom it might hold. The graph's edges say, where they can."""
    test = clause.test
    kind: type[Tie] | None = Trait if test in FEELINGS else Bond if test in VERB_BONDS else None
    if (kind := kind or {"is in": Membership, "owes": Debt}.get(test)) and not is_role(name):
        return dict.fromkeys(tie.who for tie in cast.into(kind, name))
    if (clause.bond or test == "keeps") and not is_role(name):
        return dict.fromkeys(tie.toward for tie in cast.out(Bond if clause.bond else Custody, name))
    if test in ("holds", "can"):
        return dict.fromkeys(each.holder for each in cast.setting.offices.values() if each.holder)
    if name == "vacant":
        return cast.setting.offices
    if test == "leads" and not is_role(name):
        return [side.leader] if (side := faction_of(cast, name)) and side.leader else []
    factions = cast.every_faction()
    if test == "leads":
        return dict.fromkeys(each.leader for each in factions if each.leader)
    return [*(() if test.endswith(" with") else cast.names()), *(each.name for each in factions)]
