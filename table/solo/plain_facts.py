"""The oracle's questions whose answers the player's own knowledge already holds.

Each reading gives a yes or a no, or None if the question is not of its kind or is not settled.
"""

from contextlib import suppress

from ...npcs.graph.ties import Debt
from ...npcs.sheets.clause import Hour
from ...rules.errors import SuasionError
from ...rules.words import folded
from .grammar import Referents, Words, among, gist, named_in, things, words_of
from .ledger import as_made

TOUCHES = 2
"""A question mostly made of so many words of a lead, a secret or an event is about that."""
HOURS = {"midnight": "00:00", "noon": "12:00"}
HALF_A_DAY = 12 * 60


def plain_answer(names: Referents, words: Words) -> bool | None:
    """A `not` turns the answer round, except in `isn't he...`."""
    bare = tuple(word for word in words if word != "not")
    is_denied = "not" in words[2:]
    readings = (_is_there, _is_called, _is_carried, _is_owed, _is_felt, _is_late, _has_come)
    answers = (reading(names, bare) for reading in readings if bare[1:])
    return next((answer != is_denied for answer in answers if answer is not None), None)


def _subject(names: Referents, words: Words) -> tuple[str, Words]:
    is_self = words[1] in among("self")
    return (names.stage.player, words[2:]) if is_self else names.person_at(words[1:])


def _other(names: Referents, words: Words) -> str:
    is_self = not among("self").isdisjoint(words)
    people = (names.person_at(words[at:])[0] for at in range(len(words)))
    return names.stage.player if is_self else next(filter(None, people), "")


def _is_there(names: Referents, words: Words) -> bool | None:
    """Where people are tonight is on the menu, and so no secret."""
    stage, (who, rest) = names.stage, _subject(names, words)
    here = stage.place_of(stage.player)
    place = here if "here" in rest else next(named_in(names.places, rest), "")
    is_all = {*gist(rest)} <= {"still", *gist(names.places.get(place, ()))}
    is_asked = words[0] in ("is", "am") and who and place and is_all
    return stage.place_of(who) == place if is_asked else None


def _is_called(names: Referents, words: Words) -> bool | None:
    """`Is Orrin the harbormaster?` Whoever is behind a mask may be anything."""
    stage, (who, rest) = names.stage, _subject(names, words)
    if words[0] not in ("is", "am") or not who or rest[:1] not in (("the",), ("a",), ("an",)):
        return None
    plain = [name for name in names.people if stage.name_of(name) == name]
    said = {*gist(rest)}
    called = [n for n in plain if said <= {*gist(words_of(stage.known.sheet(n).concept))}]
    is_settled = said and who in plain and (who in called or (called and rest[0] == "the"))
    return who in called if is_settled else None


def _is_carried(names: Referents, words: Words) -> bool | None:
    stage, (who, rest) = names.stage, _subject(names, words)
    if who != stage.player or among("having").isdisjoint(words):
        return None
    if not among("money").isdisjoint(rest):
        return stage.known.sheet(who).resources > 0
    if any(named_in(things(stage.known.sheet(who).items), rest)):
        return True
    return False if any(named_in(things(stage.world.setting.items), rest)) else None


def _is_owed(names: Referents, words: Words) -> bool | None:
    stage, (who, rest) = names.stage, _subject(names, words)
    other = _other(names, rest)
    if "owe" not in rest or not (who and other) or stage.player not in (who, other):
        return None
    debt = stage.known.get(Debt, who, other)
    seen = debt and as_made(stage.world, stage.player, debt)
    faces = stage.name_of(who), stage.name_of(other)
    return seen is not None and (seen.who, seen.toward) == faces


def _is_felt(names: Referents, words: Words) -> bool | None:
    """Friend or enemy, by the feelings that the player knows of, either way."""
    stage, (who, rest) = names.stage, _subject(names, words)
    other, known = _other(names, rest), stage.known
    sign = bool(among("warmth") & {*rest}) - bool(among("enmity") & {*rest})
    if not (sign and who and other) or any(stage.name_of(n) != n for n in (who, other)):
        return None
    is_mutual = words[0] in ("is", "am")
    regard = known.regard(who, other) or is_mutual * known.regard(other, who)
    return regard * sign > 0 if regard else None


def _is_late(names: Referents, words: Words) -> bool | None:
    stage, said = names.stage, [word for word in words[2:] if word != "yet"]
    if words[:2] != ("is", "it") or not said[1:] or said[0] not in ("after", "past", "before"):
        return None
    with suppress(SuasionError):
        hour = Hour.parse(HOURS.get(said[1]) or ":".join(said[1:]).replace(":pm", "pm"))
        now = stage.scenario.clock.start.minute + stage.sitting.minute
        is_past = 0 < (now - hour.minute) % (2 * HALF_A_DAY) < HALF_A_DAY
        return is_past != (said[0] == "before") if stage.world.setting.scenario else None
    return None


def _has_come(names: Referents, words: Words) -> bool | None:
    """Whether one of the world's own events has happened."""
    stage, said = names.stage, {*gist(words)} - {"yet", "already"}
    for event in stage.world.setting.events if words[0] in ("has", "have", "did") else ():
        if len(said) >= TOUCHES and said <= {*gist(words_of(event.text))}:
            return stage.is_set(folded(event.name or event.text))
    return None
