"""From the library to a particular deed: one that could be done, or one that some words mean."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from attrs import evolve, fields_dict

from ..npcs.files.library import Library, library
from ..npcs.graph.aims import written_deeds
from ..npcs.graph.cast import Cast
from ..npcs.graph.ties import Custody
from ..npcs.sheets.character import Want
from ..npcs.sheets.clause import Clause, is_role
from ..npcs.sheets.deed import WORDS_ALONE, Deed, StockDeed
from ..npcs.sheets.effects import ASKER, DOER, NAME, Gated, filled
from ..npcs.sheets.phrase import Phrase
from ..npcs.terms.conditions import Roles, fillings, is_open, secret_named
from ..npcs.world import World
from ..rules.acts import HOSTILE_VERBS, Act
from ..rules.words import folded
from .cues import Words, follows, openings, words_of

GRAVITY = {"dead": 10, "captive": 8, "away": 6, "free": 7}
"""Of a written deed, by the status that it gives."""
GRAVE = 7
"""The least gravity of a deed that changes a life."""
PRONOUNS = frozenset(("him", "her", "them"))
OWN_VERBS = {"try": "tried", "lie": "lied", "hide": "hid", "imprison": "imprisoned"}
"""Of the deeds that only the engine words, as keys under `deed` in the phrases."""
SORTS = ("a person", "a faction", "a crowd")
Match = tuple[str, StockDeed, Roles]
"""A deed of the library, by name, with its blanks filled."""


def stock_of(world: Cast, deed: Deed) -> StockDeed | None:
    return library(world.setting).get(folded(deed.like)) if deed.like else None


def in_stock_words(world: Cast, deed: Deed) -> Deed | None:
    """As the library words it, if it has no words but those and they need only a name."""
    stock = stock_of(world, deed)
    is_plain = stock and "$" not in stock.text and deed.text in ("", stock.text)
    return evolve(deed, text=stock.text) if stock and is_plain else None


def begins_with_a_verb(world: Cast, deed: Deed) -> bool:
    """With one that the library knows, and with no second that would have to agree."""
    first, stock = deed.text.partition(" ")[0], stock_of(world, deed)
    if stock and stock.text.partition(" ")[0] == first:
        return True
    return first in _cues(library(world.setting)) and " and " not in deed.text


def as_done(world: Cast, deed: Deed) -> Deed | None:
    """Worded in the past tense, if it begins with the words of the library's deed.

    Words that say "him" or "her" mean nothing when they are retold, so the library's are used.
    """
    for now, then in OWN_VERBS.items() if deed.like == WORDS_ALONE else ():
        if deed.text.startswith(start := f"{Phrase(f'deed.{now}')} "):
            return evolve(deed, text=f"{Phrase(f'deed.{then}')} {deed.text.removeprefix(start)}")
    if not (stock := stock_of(world, deed)) or not stock.did:
        return None
    present, past, words = stock.text.split(), stock.did.split(), deed.text.split()
    while present[1:] and past[1:] and present[-1] == past[-1]:
        del present[-1], past[-1]
    is_vague = (not words and not stock.plain) or (
        "{name}" not in deed.text and not PRONOUNS.isdisjoint(words)
    )
    if is_vague and "$" not in stock.did:
        return evolve(deed, text=stock.did)
    if words[: len(present)] != present:
        return None
    return evolve(deed, text=" ".join([*past, *words[len(present) :]]))


def gravity(world: Cast, deed: Deed) -> int:
    """How much it matters to the one whom it is done to, from 0 to 10."""
    if stock := stock_of(world, deed):
        return stock.gravity
    usual = 9 if deed.dissolves else 4 if deed.act.verb in ("harm", "betray") else 2
    return max([usual + deed.danger // 2, *(GRAVITY[each] for each in deed.status.values())])


def days_to_prepare(world: World, deed: Deed, stock: StockDeed | None) -> int:
    """House: a grave wrong takes days, and so does making good what the world file has hidden."""
    if any((secret := secret_named(world, name)) and not secret.deed for name in deed.exposes):
        return 6
    weight = stock.gravity if stock else gravity(world, deed)
    return weight - 4 if weight >= GRAVE and deed.act.verb in HOSTILE_VERBS else 0


def _is_in_person(stock: StockDeed | None) -> bool:
    return stock is not None and any(each.test == "is near" for each in stock.when)


def is_out_of_reach(world: World, doer: str, deed: Deed, stock: StockDeed | None) -> bool:
    return _is_in_person(stock) and world.region(doer) != world.region(deed.act.node)


def is_kept_from(world: World, deed: Deed, stock: StockDeed | None, *plotters: str) -> bool:
    """Only the keeper's own side can lay hands on a captive."""
    keepers = [held.toward for held in world.out(Custody, deed.act.node)]
    if not (keepers and deed.act.verb in HOSTILE_VERBS and _is_in_person(stock)):
        return False
    theirs = {side for name in keepers for side in (name, *world.factions(name))}
    return all(theirs.isdisjoint((name, *world.factions(name))) for name in filter(None, plotters))


def ways_to(world: World, known: Cast, act: Act, doer: str, asker: str = "") -> Iterator[Deed]:
    """Each deed of the library that is this act, and whose conditions hold as far as is `known`."""
    if doer == act.node:
        return
    for like, stock in library(world.setting).items():
        if stock.act.verb == act.verb and stock.act.node in (NAME, act.node):
            for roles in fillings(known, stock, asker or doer, cast_as(act, doer, asker)):
                yield particular(like, stock, roles)


def cast_as(act: Act, doer: str, asker: str = "") -> dict[str, str]:
    return {DOER: doer, ASKER: asker or doer, NAME: act.node}


def particular(like: str, stock: StockDeed, roles: Roles) -> Deed:
    """Who does it and who asks are left blank, so that it can still be handed to another."""
    blanks = {role: name for role, name in roles.items() if role not in (DOER, ASKER)}
    values = {key: filled(value, blanks) for key, value in _written(stock).items()}
    values["involves"] = filled(stock.involves, roles)
    values.update(text=worded(stock.text, blanks), like=like)
    return Deed(**values)


@lru_cache(maxsize=1 << 10)
def _written(stock: StockDeed) -> dict[str, Any]:
    """Its fields as a deed, but for those that are as in any other."""
    values, usual = ((key, getattr(stock, key)) for key in fields_dict(Deed)), Deed(Act("", ""))
    return {key: value for key, value in values if value != getattr(usual, key)}


def worded(text: str, roles: Roles) -> str:
    """An item's or an office's name goes into a deed's words. A person's is always `{name}`."""
    if "$" not in text:
        return text
    return re.sub(r"\$[a-z]+", lambda blank: roles.get(blank[0], blank[0]), text)


def meant(world: World, deed: Deed, doer: str, asker: str = "") -> Deed:
    """A deed with its effects: its own, a written aim's, or those that its words suggest."""
    deed, match = _understood(world, deed, doer, asker)
    return _with_effects(deed, particular(*match)) if match else deed


def likeness(world: World, deed: Deed, doer: str) -> str:
    """What it is `like`, as it is meant."""
    deed, match = _understood(world, deed, doer, "")
    return match[0] if match else deed.like


def _understood(world: World, deed: Deed, doer: str, asker: str) -> tuple[Deed, Match | None]:
    """As a written aim has it; and if it still has no effects, the deed that its words suggest."""
    if deed.has_effects or deed.like == WORDS_ALONE:
        return deed, None
    # A want is already as written, and knows its worth.
    if not (deed.like or isinstance(deed, Want)):
        written = written_deeds(world, doer, deed.act, asker)
        same = (each for each in written if folded(deed.text) in ("", folded(each.text)))
        if (found := next(same, None)) and found != deed:
            involves = tuple(dict.fromkeys((*found.involves, *deed.involves)))
            deed = evolve(found, involves=involves, danger=deed.danger or found.danger)
    if deed.has_effects:
        return deed, None
    matches = _matches(world, deed, doer, asker)
    longest = max([length for length, _ in matches], default=0)
    best = [match for length, match in matches if length == longest]
    if not best[1:]:
        return deed, next(iter(best), None)
    return deed, next((m for m in best if is_open(world, m[1], asker or doer, m[2])), best[0])


def _matches(world: World, deed: Deed, doer: str, asker: str) -> list[tuple[int, Match]]:
    """Each with the length of the cue that fits."""
    roles = cast_as(deed.act, doer, asker)
    return [
        (len(cue), (like, stock, cast))
        for like, stock, cue, rest in _cued(library(world.setting), deed)
        for cast in fillings(world, _essentials(stock), roles[ASKER], roles)
        if follows(world, rest, cue, cast)
    ]


def has_nothing_to_undo(world: World, deed: Deed) -> bool:
    """Its words, which fit no deed as things stand, are plainly for undoing something: a debt."""
    return any(
        stock.undoes and (cue or deed.like) and follows(world, rest, cue, {NAME: deed.act.node})
        for _, stock, cue, rest in _cued(library(world.setting), deed)
        if Clause("is", "a faction", NAME) not in stock.when
    )


def act_cued(world: World, text: str, acts: list[Act], doer: str, asker: str) -> Act | None:
    """Of several acts that the words might be, the first with the longest cue."""
    found = [
        (length, Act(stock.act.verb, act.node))
        for act in acts
        for length, (_, stock, _) in _matches(world, Deed(act, text), doer, asker)
    ]
    return max(found, key=lambda each: each[0])[1] if found else None


def complete(world: World, deed: Deed, doer: str, asker: str = "") -> Deed:
    """As `meant`; but no deed is words alone, so what is still unknown is its verb's plainest."""
    deed = meant(world, deed, doer, asker)
    # A favor that the GM has worded and rated is no public praise.
    is_rated = deed.text and deed.serious is not None and not isinstance(deed, Want)
    if deed.has_effects or deed.like or (is_rated and deed.act == Act("help", asker)):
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


def _cued(deeds: Library, deed: Deed) -> Iterator[tuple[str, StockDeed, Words, Words]]:
    """Each deed with a cue that begins as this one does, with the rest of the cue and the words."""
    if deed.like:
        if stock := deeds.get(like := folded(deed.like)):
            yield like, stock, (), ()
        return
    verb, cues = deed.act.verb, _cues(deeds)
    texts = [deed.text.replace("{name}", deed.about) if deed.about else deed.text]
    texts += [deed.act.node.removeprefix("the ")] * (verb == "do")
    starts = dict(start for text in texts for start in openings(text))
    for _, like, cue in sorted(each for start in starts for each in cues.get(start, ())):
        stock = deeds[like]
        is_alike = stock.act.verb == verb or {stock.act.verb, verb} <= {*HOSTILE_VERBS}
        if is_alike and (verb == "do" or stock.act.node in (NAME, deed.act.node)):
            yield like, stock, cue[1:], starts[cue[0]]


@lru_cache(maxsize=4)
def _cues(deeds: Library) -> dict[str, list[tuple[int, str, Words]]]:
    """By first word: each cue's place among them all, its deed's name, and its words."""
    found = defaultdict(list)
    cues = ((like, words_of(cue)) for like, stock in deeds.items() for cue in stock.cues)
    for place, (like, words) in enumerate(cues):
        if words:
            found[words[0]].append((place, like, words))
    return found


@lru_cache(maxsize=1 << 10)
def _essentials(stock: StockDeed) -> Gated:
    """The GM has said that it is done, so only the conditions that fill a blank of its effects
    or tell a person from a faction are asked."""
    asked, filled_in = [], {DOER, ASKER, NAME}
    used = {*re.findall(r"\$[a-z]+", repr(evolve(stock, when=(), unless=())))}
    for each in stock.when:
        blanks = {name for name in (each.who, each.name) if is_role(name)} & used
        # An office must be the doer's to give, and a secret the doer's to tell.
        is_theirs = each.test in ("appoints", "knows") and each.name in used
        if each.name in SORTS or blanks - filled_in or is_theirs:
            asked.append(each)
            filled_in |= blanks
    return Gated(when=tuple(asked))
