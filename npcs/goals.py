"""Goals as they are typed, and the acts that they are judged as."""

from attrs import evolve

from ..rules.acts import STANCES, VIRTUES, Act, TraitKind, Virtue
from ..rules.errors import SuasionError, nearest, quoted
from ..rules.words import keyword, one_of, unaccented
from .cast import Cast, find_name
from .deed import Deed
from .goal import Goal
from .names import LONGEST_NAME, NEAR_MISS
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


def judged_as(cast: Cast, target: str, goal: Goal) -> tuple[Act, ...]:
    """Destroying a trait is the act that goes against it; adding one, the act that it favors."""
    sheet = cast.sheet(target)
    if goal.deed:
        return goal.deed.acts
    if goal.aim == "paradigm":
        return goal.paradigm.demands if goal.paradigm else sheet.paradigm.forbids
    if goal.virtue and (goal.aim == "intimacy" or goal.aim == "failing"):
        stance = STANCES[goal.aim, goal.virtue]
        verbs = stance.against if goal.destroy else stance.favors
        return tuple(Act(verb, goal.node) for verb in verbs)
    return sheet.motivation.act.opposites() if sheet.motivation.act else ()


def trait_of(cast: Cast, target: str, goal: Goal) -> Trait | None:
    return cast.get(Trait, target, goal.node, f"{goal.aim} {goal.virtue}")


def pointless(cast: Cast, target: str, goal: Goal) -> str:
    """Why this goal cannot be reached as things stand, or nothing if it can."""
    sheet = cast.sheet(target)
    if goal.aim == "task":
        return ""
    if goal.aim == "paradigm":
        has = sheet.has_paradigm
    elif goal.aim == "motivation":
        has = any(not goal.deed or each.act == goal.deed.act for each in sheet.motivations)
    else:
        has = trait_of(cast, target, goal) is not None
    if has == goal.destroy:
        return ""
    if has and goal.aim == "paradigm":
        return f"{target} already has a Paradigm. Destroy it first."
    return f"{target} {'already has that' if has else 'has no such'} {goal.aim.title()}."
