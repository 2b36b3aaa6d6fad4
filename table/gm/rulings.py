"""What the GM declares to have happened, with no dice."""

from collections.abc import Iterable, Sequence

from ...npcs.graph.cast import Cast, find_name
from ...npcs.graph.ties import Mask, Renown, Secret
from ...npcs.knowledge.veils import shown_to
from ...npcs.sheets.names import AUDIENCES, EVERYONE
from ...npcs.world import World
from ...rules.dice import Roll
from ...rules.errors import SuasionError
from ...rules.words import counted, folded, one_of
from ..engine.steps import GM, Choice, Step
from ..engine.table import Table
from ..scenes.learning import expose
from ..scenes.meeting import award_reputation, train_acting, train_reputation

PARTY = "party"
TRAININGS = ("reputation", "disguise", "spread")
MOST_AWARDS = 1000
"""As many as a world file can hold."""


def party(cast: Cast) -> list[str]:
    if players := [name for name in cast.names() if cast.sheet(name).pc]:
        return players
    raise SuasionError("there is no party, for nobody has pc: true. Name the characters.")


def find_people(cast: Cast, typed: Iterable[str]) -> tuple[str, ...]:
    """Characters by name, where `party` is the players' and `everyone` stays as it is."""
    found: list[str] = []
    for name in typed:
        if folded(name) == EVERYONE:
            found.append(EVERYONE)
        else:
            is_party = folded(name) == PARTY and not cast.is_character(name)
            found += party(cast) if is_party else [cast.find(name)]
    return tuple(dict.fromkeys(found))


def known_to(world: World, typed: Iterable[str]) -> Cast:
    """The world as all of these know it; with no names, the whole of it."""
    names = find_people(world, typed)
    viewers = world.names() if EVERYONE in names else names
    return shown_to(world, *viewers) if viewers else world


def audiences(cast: Cast) -> list[str]:
    listening = (cast.sheet(name).audience for name in cast.names())
    awarded = (tie.audience for tie in cast.every(Renown))
    return list(dict.fromkeys((*AUDIENCES, *cast.setting.audiences, *listening, *awarded)))


def award(table: Table, who: str, points: float, audience: str = "public", why: str = "") -> float:
    """Give a character or persona reputation, or take it. Returns its awards with the audience."""
    world = table.world
    audience = find_name("audience", audience, audiences(world))
    before = world.get(Renown, who, who, audience) or Renown(who, who, audience)
    if not (points and abs(before.awards + points) <= MOST_AWARDS):
        raise SuasionError(f"give points other than 0, that leave the sum within {MOST_AWARDS:,}.")
    award_reputation(world, who, audience, points)
    change = f"{'gains' if points > 0 else 'loses'} {counted(abs(points), 'point')}"
    text = f"{who} {change} of reputation ({audience}){f': {why}' if why else ''}"
    table.tell("award", who, "", text.rstrip(".") + ".")
    return round(before.awards + points, 6)


def train(table: Table, face: str, aim: str, reached: Sequence[str] = ()) -> None:
    """A level's training in one of the `TRAININGS`, for a character or the one behind a persona."""
    world = table.world
    who = next((mask.who for mask in world.into(Mask, face)), face)
    if one_of("training", aim, TRAININGS) == "reputation":
        known = audiences(world)
        train_reputation(table, who, [find_name("audience", each, known) for each in reached], face)
    elif reached:
        raise SuasionError(f"training in {aim} has no audience. Leave that out.")
    else:
        train_acting(table, who, disguise=aim == "disguise")


def find_secret(cast: Cast, typed: str) -> Secret:
    """A secret by its name, or by whom it is about."""
    secrets, plain = {secret.name: secret for secret in cast.every(Secret)}, folded(typed)
    about = [s for s in secrets.values() if f" {plain} " in f" {folded(s.who)} "]
    if not about or plain in map(folded, secrets):
        return secrets[find_name("secret", typed, list(secrets))]
    if len(about) > 1:
        choices = " or ".join(f"{secret.name} ({secret})" for secret in about)
        raise SuasionError(f"that could be {choices}. Give the secret's name.")
    return about[0]


def reveal(table: Table, teller: str, name: str, hearers: Sequence[str] = ()) -> Secret:
    """Tell a secret to some hearers, or with none, make it public."""
    world = table.world
    secret = find_secret(world, name)
    if EVERYONE in secret.used_by:
        raise SuasionError(f"the secret {secret.name} is already out.")
    if teller != secret.who and not world.knows(teller, secret.known_by):
        raise SuasionError(f"{teller} does not know that secret. Have someone tell them first.")
    if hearers and EVERYONE not in hearers:
        heard = table.present(teller, *hearers)
        world.put(secret.told(*heard))
        text = f"{teller} tells {', '.join(hearers)}: {secret}"
        table.tell("telling", teller, hearers[0], text, outcome=secret.name, only=heard)
    else:
        expose(table, teller, secret)
    return secret


def note_answer(table: Table, step: Step, answer: str | Roll | int) -> None:
    """Log a person's answer, so that the record tells it from the table's own."""
    if not isinstance(step, Choice):
        kind, text = "override", f"{step.who}'s roll is given by hand: {answer}."
    elif step.who == GM or table.world.sheet(step.who).pc:
        kind, text = "choice", f"{step.who or 'The GM'} chooses: {step.label_of(str(answer))}."
    elif answer != step.advice.move:
        taken, advised = step.label_of(str(answer)), step.label_of(step.advice.move)
        kind, text = "override", f"The GM chooses for {step.who}: {taken}, in place of {advised}."
    else:
        return
    table.tell(kind, step.who, "", text, outcome=str(answer), only=())
