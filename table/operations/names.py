"""People, secrets, deeds and goals, found from what a person types."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from ...agents import wants
from ...agents.deeds import GRAVE, gravity, meant
from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.goal_parsing import parse_act, parse_goal
from ...npcs.graph.states import Retired
from ...npcs.graph.ties import Mask, Renown, Secret
from ...npcs.knowledge.hearsay import has_heard
from ...npcs.knowledge.shown import Shown
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import AUDIENCES, EVERYONE, PARTY
from ...npcs.terms.judging import INDIFFERENT, is_serious
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ...rules.errors import SuasionError, quoted
from ...rules.words import folded
from ..engine.checks import check_two
from .own_words import act_in, begins_like, in_the_third_person, read_act


def find_two(cast: Cast, one: str, other: str) -> tuple[str, str]:
    one, other = cast.find(one), cast.find(other)
    check_two(one, other)
    return one, other


def find_face(cast: Cast, typed: str) -> str:
    """A persona, or a character by the face that it is wearing."""
    return cast.face_of(cast.find(typed, personas=True))


def party(cast: Cast) -> list[str]:
    if players := cast.players():
        return players
    raise SuasionError("there is no party, for nobody has pc: true. Name the characters.")


def find_people(cast: Cast, typed: Iterable[str]) -> tuple[str, ...]:
    """Characters by name, where `party` is the players' and `everyone` stays as it is."""
    found: list[str] = []
    for name in typed:
        found += [EVERYONE] if _is_word(cast, name, EVERYONE) else _party_or(cast, name, cast.find)
    return tuple(dict.fromkeys(found))


def find_named(cast: Cast, typed: Iterable[str], but: Sequence[str] = ()) -> tuple[str, ...]:
    """Characters who take part, where `party` is the players' `but` for those given."""
    found: list[str] = []
    for name in typed:
        is_party = _is_word(cast, name, PARTY)
        found += [who for who in party(cast) if who not in but] if is_party else [cast.find(name)]
    return tuple(dict.fromkeys(found))


def _party_or(cast: Cast, typed: str, find: Callable[[str], str]) -> list[str]:
    return party(cast) if _is_word(cast, typed, PARTY) else [find(typed)]


def _is_word(cast: Cast, typed: str, word: str) -> bool:
    """Whether `party` or `everyone` was typed. If it could be a name, it is safer not to guess."""
    if folded(typed) != word:
        return False
    for name, kind in declared(cast).items():
        # "the Party" is not taken for the players' word unless it is typed as a name is.
        if folded(name) == word or (typed != word and word in folded(name).split()):
            meant = "the players' characters" if word == PARTY else "the whole town"
            raise SuasionError(
                f"{quoted(typed)} could be {meant}, or the {kind} {name}. "
                f"Name each character, or rename the {kind}."
            )
    return True


def known_to(world: World, typed: Iterable[str]) -> Cast:
    """The world as all of these know it; with no names, the whole of it."""
    names = find_people(world, typed)
    viewers = world.names() if EVERYONE in names else names
    return Shown(world, *viewers) if viewers else world


def known_to_strangers(world: World) -> Cast:
    """The world as one with no place in it would know it."""
    return Shown(world, "")


def audiences_of(cast: Cast) -> list[str]:
    listening = (cast.sheet(name).audience for name in cast.names())
    awarded = (tie.audience for tie in cast.every(Renown))
    return list(dict.fromkeys((*AUDIENCES, *cast.setting.audiences, *listening, *awarded)))


def find_secret(cast: Cast, typed: str) -> Secret:
    """A secret by its name, by whom it is about, or by some of its words."""
    secrets, plain = {secret.name: secret for secret in cast.every(Secret)}, folded(typed)
    about = [s for s in secrets.values() if f" {plain} " in f" {folded(s.who)} "]
    if not any(plain in folded(name) for name in secrets):
        about = about or [s for s in secrets.values() if plain in folded(s.text)]
    if not about or plain in map(folded, secrets):
        return secrets[find_name("secret", typed, list(secrets))]
    if len(about) > 1:
        choices = " or ".join(f"{secret.name} ({secret})" for secret in about)
        raise SuasionError(f"that could be {choices}. Give the secret's name.")
    return about[0]


def find_witnesses(world: World, typed: Iterable[str]) -> list[str]:
    """Anyone who has been in the story, where `party` is the players' characters."""
    named = (_party_or(world, name, partial(find_anyone, world)) for name in typed)
    return [name for names in named for name in names]


def find_anyone(world: World, typed: str, viewers: Sequence[str] = ()) -> str:
    """A character in play or retired, of those that any of the viewers may be told of."""
    names = [*world.names(), *(each.who for each in world.every(Retired))]
    heard = [n for n in names if not viewers or any(has_heard(world, v, n) for v in viewers)]
    return (find_name if viewers else world.find_among)("character", typed, heard)


def find_holder(cast: Cast, typed: str) -> str:
    """A character, or else a faction."""
    names = [*cast.names(), *cast.faction_names()]
    return cast.find_among("character or faction", typed, names)


def declared(cast: Cast) -> dict[str, str]:
    """Each name that is no mere ideal, with its kind."""
    return {
        **{mask.toward: "persona" for mask in cast.every(Mask)},
        **dict.fromkeys(cast.faction_names(), "faction"),
        **{crowd.name: "crowd" for crowd in cast.setting.crowds},
        **dict.fromkeys(cast.names(), "character"),
    }


def deed_asked(
    cast: Cast,
    actor: str,
    target: str,
    act: str | Deed = "",
    text: str = "",
    involves: Sequence[str] = (),
    serious: bool | None = None,
    danger: int | None = None,
    **marks: Any,
) -> Deed:
    """The deed meant by a typed act, with all that the actor's sheet says of it.

    With nothing typed, it is what an NPC most wants of the target. The rest are a `Deed`'s fields.
    """
    sheet = cast.sheet(actor)
    if isinstance(act, Deed):
        deed = act
    elif act:
        typed, words = read_act(cast, act, target, actor)
        stated = (want for want in sheet.wants if want.act == typed and want.of in (target, None))
        deed = next((want for want in stated if not (text and want.has_effects)), Deed(typed))
        text = text or words
    elif not sheet.pc and (wanted := wants.wants_of(cast, actor, target)):
        deed = wanted[0]
    else:
        raise SuasionError(f"say what {actor} wants of {target}, such as: help {actor}.")
    acts = tuple(parse_act(cast, each) for each in involves)
    deed = evolve(deed, text=text) if text else deed
    if isinstance(cast, World):
        deed = meant(cast, deed, target, actor)
        is_unknown = text and deed.act.verb == "help" and not (deed.like or deed.has_effects)
        wrong = act_in(cast, text, target, actor) if is_unknown else None
        if wrong and wrong.verb in HOSTILE_VERBS:
            # A murder that is asked as a favor is still a murder.
            acts = (*acts, deed.act)
            deed = meant(cast, Deed(wrong, text, circle=deed.circle), target, actor)
        if deed.act == Act("harm", target) and gravity(cast, deed) >= GRAVE:
            deed = evolve(deed, self_harm=True)
    if text:
        deed = in_the_third_person(deed, actor, cast.is_player(target))
    if danger is not None and serious is None:
        # The GM has said what it risks, and is not to be asked.
        serious = is_serious(deed, INDIFFERENT)
    marks |= {"involves": acts or None, "serious": serious, "danger": danger}
    return evolve(deed, **{field: value for field, value in marks.items() if value is not None})


def goal_sought(
    cast: Cast, actor: str, target: str, goal: str | Goal = "", involves: Sequence[str] = ()
) -> Goal:
    """A typed goal. An act alone, or nothing, stands for a Task."""
    if involves:
        acts = [parse_act(cast, each) for each in involves]
        return goal_sought(cast, actor, target, goal).involving(*acts)
    if isinstance(goal, Goal):
        return goal
    if begins_like(goal, ("add", "destroy", "task")):
        return parse_goal(cast, target, goal)
    return Goal.task(deed_asked(cast, actor, target, goal))
