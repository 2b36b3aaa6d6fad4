"""Goals and acts as they are typed."""

import re

from attrs import evolve

from ...rules.acts import VIRTUES, Act, TraitKind, Virtue
from ...rules.errors import SuasionError, nearest, quoted, swaps
from ...rules.words import folded, keyword, one_of, tidy, unaccented
from ..sheets.character import Motivation, Paradigm
from ..sheets.deed import Deed
from ..sheets.goal import Goal
from ..sheets.names import LONGEST_NAME, NEAR_MISS
from .cast import Cast, find_name
from .ties import KnownFor, Pile, Trait

FORMS = (
    "destroy intimacy NAME, add intimacy VIRTUE NAME, the same with failing, "
    "destroy motivation [WHICH], add motivation ACT, destroy paradigm, "
    "add paradigm NAME [forbids ACT, ACT] [demands ACT, ACT], or task CIRCLE ACT"
)


def parse_node(cast: Cast, typed: str) -> str:
    """A name in the graph, one word of a person's or faction's, or else a new ideal."""
    if not (name := cast.node(tidy(typed))):
        raise SuasionError("the name is blank. Say whom or what.")
    if len(name) > LONGEST_NAME:
        raise SuasionError(f"{quoted(name)} is too long for a name. Shorten it.")
    if cast.is_character(name) or name in cast.nodes():
        return name
    declared = [*cast.names(), *cast.faction_names()]
    if any(unaccented(name) in unaccented(each).split() for each in declared):
        return find_name("name", name, declared)
    swapped = {*swaps(unaccented(name))}
    having = (each for each in declared if not swapped.isdisjoint(unaccented(each).split()))
    if meant := nearest(name, [*declared, *cast.nodes()], NEAR_MISS) or next(having, None):
        raise SuasionError(f"unknown name {quoted(name)}. Did you mean {quoted(meant)}?")
    return name


def parse_act(cast: Cast, typed: str) -> Act:
    act = Act.parse(typed)
    return evolve(act, node=parse_node(cast, act.node))


def parse_goal(cast: Cast, target: str | None, typed: str) -> Goal:
    """With a target, `destroy intimacy NAME` finds the Virtue on that character's sheet."""
    first, second, *rest = [*typed.split(), "", ""][: max(2, len(typed.split()))]
    change = one_of("goal", first, ("add", "destroy", "task"))
    malformed = SuasionError(f"{quoted(typed)} is not a goal. Write {FORMS}.")
    if change == "task":
        if second not in ("1", "2", "3"):
            raise malformed
        return Goal.task(Deed(parse_act(cast, " ".join(rest)), circle=int(second)))
    aim = one_of("trait", second, ("intimacy", "failing", "motivation", "paradigm"))
    destroy = change == "destroy"
    if aim == "motivation" and destroy and target:
        return Goal("motivation", True, motivation=_which(cast, target, " ".join(rest)))
    if aim in ("motivation", "paradigm") and destroy == bool(rest):
        raise malformed
    if aim == "motivation":
        deed = None if destroy else Deed(parse_act(cast, " ".join(rest)))
        return Goal("motivation", destroy, deed=deed)
    if aim == "paradigm":
        return Goal("paradigm", True) if destroy else _new_paradigm(cast, " ".join(rest))
    kind: TraitKind = "intimacy" if aim == "intimacy" else "failing"
    if len(rest) < (1 if destroy else 2):
        raise malformed
    names_virtue = len(rest) > 1 and keyword(rest[0]) in VIRTUES
    # In `destroy intimacy Temperance League`, the Virtue's word is part of the name.
    if destroy and target and (not names_virtue or cast.node(" ".join(rest)) in cast.nodes()):
        held = _held(cast, target, kind, " ".join(rest))
        return Goal(kind, True, held.virtue, held.toward)
    virtue: Virtue = VIRTUES[VIRTUES.index(one_of("virtue", rest[0], VIRTUES))]
    if len(rest) < 2:
        raise malformed
    return Goal(kind, destroy, virtue, parse_node(cast, " ".join(rest[1:])))


def _held(cast: Cast, target: str, kind: TraitKind, typed: str) -> Trait:
    traits = [trait for trait in cast.traits(target) if trait.kind == kind]
    if not traits:
        raise SuasionError(f"{target} has no {kind.title()} that is known. Choose another goal.")
    node = find_name(f"{kind.title()} of {target}'s", typed, sorted({t.toward for t in traits}))
    sheet = cast.sheet(target)
    return max((t for t in traits if t.toward == node), key=lambda t: sheet.virtue(t.virtue))


def _which(cast: Cast, target: str, typed: str) -> Motivation | None:
    """A Motivation by words of its act or its text. Someone's only one needs no name."""
    held = cast.sheet(target).motivations
    names = {str(name): each for each in held for name in (each.act, each) if name}
    if held[1:] and not typed:
        listed = " or ".join(quoted(str(each)) for each in held)
        raise SuasionError(f"{target} has several Motivations. Name one: {listed}.")
    meant = [name for name in names if {*folded(typed).split()} <= {*folded(name).split()}]
    is_plain = len({names[name] for name in meant}) == 1 or not held
    name = (
        "".join(meant[:1]) if is_plain else find_name(f"Motivation of {target}'s", typed, [*names])
    )
    return evolve(names[name], known_by=()) if held[1:] else None


def _new_paradigm(cast: Cast, typed: str) -> Goal:
    """One that somebody holds or is being urged to take; or else a new one, with its acts."""
    name, *clauses = re.split(r"(?i)[\s,;:]*\b(forbids|demands)\b", typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise SuasionError("give the Paradigm a short name: add paradigm Mercy forbids harm Pell.")
    acts: dict[str, list[Act]] = {"forbids": [], "demands": []}
    for word, listed in zip(clauses[::2], clauses[1::2], strict=True):
        acts[word.casefold()] += [parse_act(cast, each) for each in re.split("[,;]", listed)]
    urged = [pile.goal.paradigm for pile in cast.every(Pile) if pile.goal.paradigm]
    held = [cast.sheet(who).paradigm for who in reversed(cast.names())]
    known, words = {each.name: each for each in (*urged, *held)}, {*unaccented(name).split()}
    is_known = any(words <= {*unaccented(each).split()} for each in known)
    if not clauses and (is_known or nearest(name, [*known], NEAR_MISS)):
        paradigm = known[find_name("Paradigm", name, sorted(known))]
        return Goal("paradigm", paradigm=evolve(paradigm, known_by=()))
    return Goal("paradigm", paradigm=Paradigm(name, (*acts["forbids"],), (*acts["demands"],)))


def is_a_practice(cast: Cast, node: str) -> bool:
    """One that the world has something to say about, and not only that it was once done."""
    return node in cast.nodes() and bool(cast.into(Trait, node) or not cast.into(KnownFor, node))
