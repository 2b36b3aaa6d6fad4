"""Goals and acts as they are typed."""

from attrs import evolve

from ...rules.acts import VIRTUES, Act, TraitKind, Virtue
from ...rules.errors import SuasionError, nearest, quoted
from ...rules.words import keyword, one_of, unaccented
from ..sheets.deed import Deed
from ..sheets.goal import Goal
from ..sheets.names import LONGEST_NAME, NEAR_MISS
from .cast import Cast, find_name
from .states import FactionSheet
from .ties import Trait

FORMS = (
    "destroy intimacy NAME, add intimacy VIRTUE NAME, the same with failing, destroy motivation, "
    "add motivation ACT, destroy paradigm, add paradigm NAME, or task CIRCLE ACT"
)


def parse_node(cast: Cast, typed: str) -> str:
    """A name in the graph, one word of a person's or faction's, or else a new ideal."""
    name = cast.node(typed)
    if len(name) > LONGEST_NAME:
        raise SuasionError(f"{quoted(name)} is too long for a name. Shorten it.")
    if cast.is_character(name) or name in cast.nodes():
        return name
    declared = [*cast.names(), *(sheet.who for sheet in cast.every(FactionSheet))]
    if any(unaccented(name) in unaccented(each).split() for each in declared):
        return find_name("name", name, declared)
    if meant := nearest(name, [*declared, *cast.nodes()], NEAR_MISS):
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


def _new_paradigm(cast: Cast, typed: str) -> Goal:
    known = {(p := cast.sheet(name).paradigm).name: p for name in reversed(cast.names())}
    paradigm = known[find_name("Paradigm", typed, sorted(known))]
    return Goal("paradigm", paradigm=evolve(paradigm, known_by=()))
