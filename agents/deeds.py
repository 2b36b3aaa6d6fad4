"""From the library to a particular deed: one that could be done, or one that some words mean."""

import re
from collections.abc import Iterator

from attrs import evolve, fields_dict

from ..npcs.files.library import library
from ..npcs.graph.aims import written_deeds
from ..npcs.graph.cast import Cast
from ..npcs.sheets.character import Want
from ..npcs.sheets.clause import is_role
from ..npcs.sheets.deed import WORDS_ALONE, Deed, StockDeed
from ..npcs.sheets.effects import ASKER, DOER, NAME, Gated, filled
from ..npcs.terms.conditions import Roles, fillings
from ..npcs.world import World
from ..rules.acts import HOSTILE_VERBS, Act
from ..rules.words import folded, unaccented

GRAVITY = {"dead": 10, "captive": 8, "away": 6, "free": 7}
"""Of a written deed, by the status that it gives."""
_SMALL = {"the", "a", "an", "of", "de", "and", "in", "to", "s"}
_PRONOUNS = {"him", "her", "them", "me", "us", "you"}


def stock_of(world: Cast, deed: Deed) -> StockDeed | None:
    return library(world.setting).get(folded(deed.like)) if deed.like else None


def gravity(world: Cast, deed: Deed) -> int:
    """How much it matters to the one whom it is done to, from 0 to 10."""
    if stock := stock_of(world, deed):
        return stock.gravity
    usual = 9 if deed.dissolves else 4 if deed.act.verb in ("harm", "betray") else 2
    return max([usual + deed.danger // 2, *(GRAVITY[each] for each in deed.status.values())])


def ways_to(world: World, known: Cast, act: Act, doer: str, asker: str = "") -> Iterator[Deed]:
    """Each deed of the library that is this act, and whose conditions hold as far as is `known`."""
    for like, stock in library(world.setting).items():
        if stock.act.verb == act.verb and stock.act.node in (NAME, act.node):
            for roles in fillings(known, stock, asker or doer, cast_as(act, doer, asker)):
                yield particular(like, stock, roles)


def cast_as(act: Act, doer: str, asker: str = "") -> dict[str, str]:
    return {DOER: doer, ASKER: asker or doer, NAME: act.node}


def particular(like: str, stock: StockDeed, roles: Roles) -> Deed:
    """Who does it and who asks are left blank, so that it can still be handed to another."""
    blanks = {role: name for role, name in roles.items() if role not in (DOER, ASKER)}
    values = {key: getattr(stock, key) for key in fields_dict(Deed)}
    values = {key: filled(value, blanks) if value else value for key, value in values.items()}
    values["involves"] = filled(values["involves"], roles)
    values.update(text=worded(stock.text, blanks), like=like)
    return Deed(**values)


def worded(text: str, roles: Roles) -> str:
    """An item's or an office's name goes into a deed's words. A person's is always `{name}`."""
    return re.sub(r"\$[a-z]+", lambda blank: roles.get(blank[0], blank[0]), text)


def meant(world: World, deed: Deed, doer: str, asker: str = "") -> Deed:
    """A deed with its effects: its own, a written aim's, or those that its words suggest."""
    if deed.has_effects or deed.like == WORDS_ALONE:
        return deed
    # A want is already as written, and knows its worth.
    if not (deed.like or isinstance(deed, Want)):
        written = written_deeds(world, doer, deed.act, asker)
        same = (each for each in written if folded(deed.text) in ("", folded(each.text)))
        if (found := next(same, None)) and found != deed:
            involves = tuple(dict.fromkeys((*found.involves, *deed.involves)))
            deed = evolve(found, involves=involves, danger=deed.danger or found.danger)
    if deed.has_effects or not (deed.text or deed.like):
        return deed
    roles = cast_as(deed.act, doer, asker)
    for like, stock in library(world.setting).items():
        if folded(deed.like) == like if deed.like else _is_same_verb(stock.act, deed.act):
            for found_roles in _fitting(world, stock, deed, roles):
                return _with_effects(deed, particular(like, stock, found_roles))
    return deed


def complete(world: World, deed: Deed, doer: str, asker: str = "") -> Deed:
    """As `meant`; but no deed is words alone, so what is still unknown is its verb's plainest."""
    deed = meant(world, deed, doer, asker)
    if deed.has_effects or deed.like:
        return deed
    for like, stock in library(world.setting).items():
        if stock.plain and stock.act.verb == deed.act.verb:
            for roles in fillings(world, stock, asker or doer, cast_as(deed.act, doer, asker)):
                return _with_effects(deed, particular(like, stock, roles))
    return deed


def _with_effects(deed: Deed, stock: Deed) -> Deed:
    terms = stock.terms()
    terms.update(when=deed.when, unless=deed.unless, like=stock.like)
    return evolve(deed, **terms, danger=deed.danger or stock.danger)


def _is_same_verb(one: Act, other: Act) -> bool:
    is_alike = one.verb == other.verb or {one.verb, other.verb} <= {*HOSTILE_VERBS}
    return is_alike and one.node in (NAME, other.node)


def _fitting(world: World, stock: StockDeed, deed: Deed, roles: Roles) -> Iterator[Roles]:
    """The GM has said that it is done, so only the conditions that fill a blank or tell a person
    from a faction are asked."""
    words = _words(deed.text.replace("{name}", deed.about or deed.act.node))
    cues = [cue.split() for cue in stock.cues if _words(cue)[:1] == words[:1]]
    if not (cues or deed.like):
        return
    asked = [
        each
        for each in stock.when
        if each.name.startswith("a ")
        or any(is_role(n) and n not in roles for n in (each.who, each.name))
    ]
    for found in fillings(world, Gated(when=tuple(asked)), roles[ASKER], roles):
        if deed.like or any(_begins(world, words, cue, found) for cue in cues):
            yield found


def _begins(world: World, words: list[str], cue: list[str], roles: Roles) -> bool:
    """A cue's blank must be what the next words name: `kill Bo`, and not `kill Bo's dog`."""
    blank = NAME if cue[-1] == "{name}" else cue[-1] if is_role(cue[-1]) else ""
    start = _words(" ".join(cue[:-1] if blank else cue))
    if words[: len(start)] != start or not blank:
        return words[: len(start)] == start
    name, rest = roles.get(blank, ""), words[len(start) :]
    names = {*_words(name)} - _SMALL
    if blank != NAME:
        return not names.isdisjoint(rest)
    names |= {*_words(world.sheet(name).concept if world.is_character(name) else "")[:3]} - _SMALL
    named = [word for word in rest[:6] if word not in _SMALL - {"s"}]
    run = next((at for at, word in enumerate(named) if word not in names), len(named))
    is_owner = named[run : run + 1] == ["s"] or (rest[:1] == ["her"] and len(rest) == 2)
    return not is_owner and (not rest or run > 0 or rest[0] in _PRONOUNS)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unaccented(text))
