"""What can be typed in free play, beyond the menu."""

from collections.abc import Callable, Sequence
from functools import partial

from ...npcs.graph.goal_parsing import parse_act, parse_goal
from ...npcs.graph.ties import Pile
from ...npcs.sheets.character import Motivation
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...rules.errors import SuasionError, unknown
from ...rules.sway import EXTENSIONS
from ...rules.time import SPANS
from ...rules.words import one_of
from ..engine.steps import Scene
from ..scenes.debate import debate
from ..scenes.deeds import perform
from ..scenes.growth import change_self, complete_motivation
from ..scenes.learning import state
from ..scenes.meeting import train_acting, train_reputation
from ..scenes.obligations import warn
from ..scenes.passing import pass_time
from ..scenes.sway import demand
from .stage import Stage

MOST_DICE = 30
USAGE = {
    "want": ("ACT", "ask for any act: help, harm, betray, confront or do, and a name"),
    "goal": ("GOAL", "argue for a change: destroy intimacy NAME, add failing VIRTUE NAME..."),
    "write": ("GOAL", "argue by letter"),
    "demand": ("SPAN ACT", "spend Sway on an act that lasts once, a scene, session or story"),
    "say": ("TEXT", "say something true, which a reading can test"),
    "lie": ("TEXT", "say something false"),
    "warn": ("NAME", "tell someone of a subtle attack that you have spotted"),
    "do": ("ACT", "do something yourself, at its cost in Willpower"),
    "change": ("GOAL", "change a trait of your own"),
    "achieve": ("ACT", "your Motivation is fulfilled; take this one up"),
    "train": ("WHAT", "disguise, spread, or reputation with the audiences named"),
    "pass": ("SPAN", "end the scene, day, session or story"),
    "stunt": ("N", "extra dice from now on, for a Charm or a stunt"),
}


def parse(stage: Stage, verb: str, rest: str, keys: Sequence[str]) -> Callable[[], Scene[object]]:
    verb = verb.casefold()
    if verb not in USAGE:
        raise unknown("command", verb, [*USAGE, *dict.fromkeys(key.split()[0] for key in keys)])
    if not rest:
        raise SuasionError(f"{verb} {USAGE[verb][0]}: {USAGE[verb][1]}.")
    if verb in ("want", "goal", "write", "demand", "say", "lie"):
        if not stage.sitting.facing:
            raise SuasionError(f"{verb} is said to someone. Go and see them first: talk NAME.")
        return partial(_to_them, stage, verb, rest)
    return partial(_alone, stage, verb, rest)


def take_up(stage: Stage, goal: Goal) -> Scene[None]:
    stage.amend(matter=goal)
    yield from ()


def _to_them(stage: Stage, verb: str, rest: str) -> Scene[None]:
    table, known, player, who = stage.table, stage.known, stage.player, stage.sitting.facing
    match verb:
        case "want":
            yield from take_up(stage, Goal.task(parse_act(known, rest)))
        case "goal":
            yield from take_up(stage, parse_goal(known, who, rest))
        case "write":
            goal = parse_goal(known, who, rest)
            yield from debate(table, player, who, goal, dice=stage.dice, written=True)
        case "demand":
            span, _, act = rest.partition(" ")
            lasts = one_of("span", span, EXTENSIONS)
            yield from demand(table, player, who, Deed(parse_act(known, act)), lasts)
        case _:
            state(table, player, who, rest, is_true=verb == "say")


def _alone(stage: Stage, verb: str, rest: str) -> Scene[None]:
    table, known, player = stage.table, stage.known, stage.player
    match verb:
        case "warn":
            _warn(stage, known.find(rest))
        case "do":
            witnesses = filter(None, [stage.sitting.facing])
            perform(table, player, Deed(parse_act(known, rest)), witnesses=witnesses)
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
            stage.narrate(f"The {span} ends.")
        case _:
            _stunt(stage, rest)


def _warn(stage: Stage, who: str) -> None:
    spotted = [pile for pile in stage.known.into(Pile, who) if not pile.noticed]
    if not spotted:
        raise SuasionError(f"you know of nobody working on {who}. Watch someone first.")
    for seen in spotted:
        if pile := stage.world.get(Pile, *seen.address[1:]):
            warn(stage.table, stage.player, pile)


def _stunt(stage: Stage, typed: str) -> None:
    if not (typed.removeprefix("+").isdecimal() and int(typed) <= MOST_DICE):
        raise SuasionError(f"a stunt is from 0 to {MOST_DICE} dice. Write it as stunt 2.")
    stage.amend(dice=int(typed))
    stage.narrate(f"You now add {int(typed)} to your dice.", "note")
