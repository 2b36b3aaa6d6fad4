"""What can be typed in free play, beyond the menu."""

from collections.abc import Callable, Sequence
from functools import partial

from ...npcs.graph.goal_parsing import parse_act, parse_goal
from ...npcs.graph.ties import Pile
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Quote
from ...rules.errors import SuasionError, unknown
from ...rules.sway import EXTENSIONS
from ...rules.time import SPANS
from ...rules.words import one_of
from ..engine.checks import already_contested
from ..engine.steps import Scene
from ..scenes.debate import debate
from ..scenes.deeds import perform
from ..scenes.growth import change_self, complete_motivation
from ..scenes.meeting import train_acting, train_reputation
from ..scenes.obligations import warn
from ..scenes.passing import pass_time
from ..scenes.sway import demand
from . import speeches
from .prose import script
from .stage import Stage
from .wishes import as_wished

MOST_DICE = 30
TO_SOMEONE = ("want", "goal", "write", "demand", "say", "lie")


def parse(stage: Stage, verb: str, rest: str, keys: Sequence[str]) -> Callable[[], Scene[object]]:
    verb, usage = verb.casefold(), script().verbs
    if verb not in usage:
        raise unknown("command", verb, [*usage, *dict.fromkeys(key.split()[0] for key in keys)])
    if not rest:
        raise SuasionError(f"{verb} {usage[verb][0]}: {usage[verb][1]}.")
    if verb in TO_SOMEONE and not stage.sitting.facing:
        raise SuasionError(f"{verb} is said to someone. Go and see them first: talk NAME.")
    return partial(_carry_out, stage, verb, rest)


def take_up(stage: Stage, goal: Goal) -> Scene[None]:
    stage.amend(matter=goal)
    yield from ()


def _carry_out(stage: Stage, verb: str, rest: str) -> Scene[None]:
    table, known, player, who = stage.table, stage.known, stage.player, stage.sitting.facing
    match verb:
        case "want":
            yield from take_up(
                stage, Goal.task(as_wished(stage, Deed(parse_act(known, rest)), who))
            )
        case "goal":
            yield from take_up(stage, parse_goal(known, who, rest))
        case "write":
            goal = parse_goal(known, who, rest)
            if already_contested(known, player, who, goal.contested):
                raise SuasionError("you have had this out with them today. Write tomorrow.")
            yield from debate(table, player, who, goal, dice=stage.dice, written=True)
        case "demand":
            span, _, act = rest.partition(" ")
            lasts = one_of("span", span, EXTENSIONS)
            yield from demand(
                table, player, who, as_wished(stage, Deed(parse_act(known, act)), who), lasts
            )
        case "speak" | "mingle":
            yield from speeches.typed(stage, verb, rest)
        case "warn":
            _warn(stage, stage.find(rest))
        case "do":
            perform(table, player, Deed(parse_act(known, rest)), witnesses=[who])
        case "change":
            yield from change_self(table, player, parse_goal(known, player, rest))
        case "achieve":
            complete_motivation(table, player, Motivation(parse_act(known, rest)))
        case "train":
            what, *audiences = rest.casefold().split()
            if one_of("training", what, ("disguise", "spread", "reputation")) == "reputation":
                train_reputation(table, player, audiences, stage.face)
            else:
                train_acting(table, player, disguise=what == "disguise")
        case "pass":
            span = SPANS[SPANS.index(one_of("span", rest, SPANS))]
            yield from pass_time(table, span)
            stage.tell("story", "told.passed", span=Quote(span))
        case _:
            _stunt(stage, rest)


def _warn(stage: Stage, who: str) -> None:
    spotted = [pile for pile in stage.known.into(Pile, who) if not pile.noticed]
    if not spotted:
        raise SuasionError("you know of nobody working on them. Watch someone first.")
    for seen in spotted:
        if pile := stage.world.current(seen):
            warn(stage.table, stage.player, pile)


def _stunt(stage: Stage, typed: str) -> None:
    if not (typed.removeprefix("+").isdecimal() and int(typed) <= MOST_DICE):
        raise SuasionError(f"a stunt is from 0 to {MOST_DICE} dice. Write it as stunt 2.")
    stage.amend(dice=int(typed))
    stage.note("stunt", dice=int(typed))
