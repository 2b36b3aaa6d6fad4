"""From a typed sentence to a move. What is in doubt gets the nearest moves, and never a guess."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from attrs import define, evolve

from ...npcs.files.claim_parsing import parse_claim
from ...npcs.graph.beliefs import claim_of
from ...npcs.graph.ties import Secret
from ...npcs.sheets.claim import Claim
from ...rules.errors import SuasionError, quoted
from ..engine.steps import Scene
from . import inquiries, oracle, talk
from .evening import Evening
from .grammar import (
    Opening,
    Referents,
    Words,
    among,
    find,
    gist,
    grammar,
    leading,
    named_in,
    page_meant,
    phrases,
    words_of,
)
from .menu import Move
from .petitions import MANNERS, TERMS, Petition, evening_meant, which_of
from .stage import AWAY

LONGEST, MOST_OFFERED, ALIKE = 300, 3, 60
SHORT_NAME = 4
"""So many letters of a place's name will do: `the baths`, for the Bathhouse."""
PLAIN = ("watch", "prepare", "expose", "listen")
"""The kinds of sentence that need only a person."""


def understand(evening: Evening, moves: list[Move], text: str) -> Move:
    if len(text) > LONGEST:
        raise SuasionError("that is too long. Say one thing at a time.")
    if page := page_meant(text):
        raise SuasionError(f"that is no move. See {page}.")
    sentence = Sentence(evening, Referents(evening.stage), moves, text)
    if not (move := sentence.move()):
        raise SuasionError(_nearest(moves, text, sentence.kind))
    if move.intention.minutes > evening.stage.minutes_left:
        raise SuasionError("there is no time left for that. Choose from the menu.")
    return evolve(move, typed=text)


def _nearest(moves: list[Move], text: str, kind: str) -> str:
    from rapidfuzz import fuzz

    def likeness(line: tuple[int, Move]) -> tuple[int, float]:
        each = line[1].intention
        shared = said & {*gist(words_of(f"{each.heading} {each.label} {each.key}"))}
        return len(shared) + (each.kind in MANNERS.get(kind, (kind,))), fuzz.ratio(
            text, each.key, score_cutoff=ALIKE
        )

    said = {*gist(words_of(text))}
    near = sorted(enumerate(moves, 1), key=likeness, reverse=True)[:MOST_OFFERED]
    lines = "".join(f"\n{number}: {move.intention.title}" for number, move in near)
    return f"nothing here goes by {quoted(text)}. Give a number. The nearest are:{lines}"


@define
class Sentence:
    evening: Evening
    names: Referents
    moves: list[Move]
    text: str
    kind: str = ""

    def move(self) -> Move | None:
        names, listed = self.names, " ".join(move.intention.title for move in self.moves)
        words = names.spelt(words_of(self.text), words_of(listed))
        if chosen := evening_meant(self.evening.stage, self.moves, _past_preamble(words)):
            return chosen
        who, rest = leading(names.people, _past_preamble(words))
        is_hailed = bool(who and rest) and ("," in self.text or "please" in rest)
        who, words = (who, rest) if is_hailed else ("", words)
        if words[:1] != ("please",) and (parts := find(words, "ultimatums")):
            rest = (*parts[1], "unless", *_past_preamble(parts[0]))
            return self._meant(Opening("threaten", ("threaten",), who, rest))
        openings = [*filter(None, map(self._opening, _clauses(words, self.text)))]
        if openings:
            found = (self._meant(evolve(each, who=each.who or who)) for each in openings)
            return next(filter(None, found), None)
        words = _past_preamble(words)
        if words[:1] and words[0] in among("questions") and words[1:2] != ("not",):
            return oracle.asking(names, words, self.text)
        return self._reach(words) or self._own_deed(words) or self._bare(who, words)

    def _opening(self, words: Words) -> Opening | None:
        """The longer of the verb that it begins with, and the one past any preamble."""
        found = (self.names.opening(each, grammar().verbs) for each in _starts(words))
        return min(filter(None, found), key=lambda each: len(each.rest), default=None)

    def _meant(self, opening: Opening) -> Move | None:
        stage, names, rest = self.evening.stage, self.names, opening.rest
        self.kind = kind = opening.kind
        if kind in ("talk", "request", "persuade", "say", "speak") and (
            speech := self._speech(opening)
        ):
            return speech
        match kind:
            case "go" | "talk":
                if move := self._reach(rest):
                    return move
                # Someone who has not been heard of can still be named in full.
                is_command = self.text.casefold().split() == ["talk", *rest[:3]] and rest
                return self.evening.typed(self.text) if is_command else None
            case "wait":
                return self._listed(self.moves, "wait")
            case "become":
                return self._listed(self.moves, "become", rest)
            case "do":
                return self._own_deed(rest)
            case "oracle":
                return oracle.asking(names, rest, self.text)
            case "complication":
                return oracle.complication(stage)
        who = opening.who
        if kind == "about" and not (who or stage.sitting.facing):
            for name in named_in(names.people, rest):
                name = stage.name_of(name)
                raise SuasionError(f"nobody is here to ask. Try sheet {name}, or talk {name}.")
        if not who and kind == "check":
            who = leading(names.people, rest[rest.index("with") + 1 :])[0] if "with" in rest else ""
        elif not who and kind not in ("about", "appeal"):
            who, rest = self._hearer(opening)
        return self._said_to(who, partial(self._with, evolve(opening, rest=rest)))

    def _hearer(self, opening: Opening) -> tuple[str, Words]:
        """In `say Pell is dead` and `plead for Sefa`, the name is no hearer's."""
        rest, is_claim = opening.rest, opening.kind in ("say", "lie")
        is_led = rest[:1] in (("to",), ("with",), ("at",), ("from",))
        if is_claim and not is_led and opening.verb[-1] not in ("tell", "warn", "inform"):
            return "", rest
        who, after = self.names.person_at(rest[is_led:])
        return (who, after) if who else ("", rest)

    def _said_to(self, who: str, reading: Callable[[list[Move]], Move | None]) -> Move | None:
        """The player first turns to anyone else who is in the room."""
        stage = self.evening.stage
        if who in ("", stage.sitting.facing):
            if not stage.sitting.facing:
                raise SuasionError("that is said to someone. Go and see them first: talk NAME.")
            return reading(self.moves)
        if who == stage.player:
            return None
        if not stage.is_with_player(who):
            name = stage.name_of(who)
            raise SuasionError(f"{name} is not here. Go and see them first: talk {name}.")
        with self._facing(who):
            move = reading(list(self.evening.moves()))
        return move and _after(partial(talk.greet, stage, who), move)

    @contextmanager
    def _facing(self, who: str) -> Iterator[None]:
        world = self.evening.stage.world
        start = len(world.journal)
        try:
            self.evening.stage.amend(facing=who, matter=None)
            yield
        finally:
            world.rewind(start)

    def _with(self, opening: Opening, moves: list[Move]) -> Move | None:
        stage, kind, rest = self.evening.stage, opening.kind, opening.rest
        who = stage.sitting.facing
        if kind in ("about", "gossip") and (about := next(named_in(self.names.nodes, rest), "")):
            return inquiries.question(stage, who, about)
        if kind == "gossip":
            return self._listed(moves, kind) or inquiries.news(stage, who)
        if kind == "watch" and not opening.who and rest[:1] in (("the",), ("a",), ("my",)):
            return None
        if kind in PLAIN:
            return self._listed(moves, kind)
        if kind == "check":
            return self._check(moves, (*opening.verb, *rest))
        if kind in ("say", "lie"):
            return self._claim(opening)
        if kind in (*MANNERS, *TERMS):
            return Petition(self.evening, self.names, moves).move(opening)
        return None

    def _listed(self, moves: Iterable[Move], kind: str, words: Words = ()) -> Move | None:
        found = [move for move in moves if move.intention.kind == kind]
        if said := {*gist(words)}:
            found = [move for move in found if said & {*gist(words_of(move.intention.key))}]
        return which_of(self.evening.stage, kind, found)

    def _reach(self, words: Words) -> Move | None:
        """A place, or a person wherever they are."""
        stage, names = self.evening.stage, self.names
        while words[:1] and words[0] in among("slight") - {"the"}:
            words = words[1:]
        who, rest = leading(names.people, words)
        place, after = leading(names.places, words)
        if self.kind == "go" and not (place or who) and len(said := gist(words)) == 1:
            begun = [
                p for p, own in names.places.items() if any(w.startswith(said[0]) for w in own)
            ]
            if len(begun) == 1 and len(said[0]) >= SHORT_NAME:
                place, after = begun[0], ()
        ways = {move.intention.key: move for move in self.moves}
        if place and (not who or len(after) < len(rest)):
            if place == self.evening.here:
                raise SuasionError(f"you are at {place} already. Choose what to do.")
            return None if gist(after) and not self.kind else ways.get(f"go {place}")
        if not who or (gist(rest) and not self.kind):
            return None
        key, way = f"talk {stage.name_of(who)}", ways.get(f"go {stage.place_of(who)}")
        if key in ways or not way or stage.place_of(who) == AWAY:
            return ways.get(key) or self.evening.typed(key)
        call = talk.turning(stage, "call", who, partial(self.evening.go, stage.place_of(who)))
        return evolve(call, intention=evolve(call.intention, minutes=way.intention.minutes))

    def _own_deed(self, words: Words) -> Move | None:
        """Its verb must be the deed's: to burn the bus is not to go in after it."""
        said = gist(words)
        for move in (move for move in self.moves if move.intention.kind == "do"):
            own = {*gist(words_of(f"{move.intention.label} {move.intention.act}"))}
            if said and said[0] in own and 2 * sum(word in own for word in said) > len(said):
                return move
        return None

    def _bare(self, who: str, words: Words) -> Move | None:
        """With no verb of the grammar's, it may be the very words of a request."""

        def reading(moves: list[Move]) -> Move | None:
            return Petition(self.evening, self.names, moves).word_for_word(words)

        return self._said_to(who, reading) if who or self.evening.stage.sitting.facing else None

    def _speech(self, opening: Opening) -> Move | None:
        names, rest = self.names, opening.rest
        bare = rest[rest[:1] == ("to",) :]
        crowd, asked = leading({"": {*among("crowds")}} | names.crowds, bare)
        if opening.kind != "speak" and (
            asked == bare or len(leading(names.nodes, bare)[1]) < len(asked)
        ):
            return None
        if speeches := [move for move in self.moves if move.intention.kind == "speak"]:
            apt = [m for m in speeches if {*gist(asked)} & {*gist(words_of(m.intention.label))}]
            return which_of(self.evening.stage, "speak", apt or speeches)
        if not (crowd := crowd or next(iter(names.crowds), "")):
            return None
        if asked[:1] != ("to",):
            raise SuasionError(f"say what they are to do, as in: speak {crowd} to help NAME.")
        return self.evening.typed(f"speak {crowd} {' '.join(asked)}")

    def _check(self, moves: list[Move], words: Words) -> Move | None:
        stage = self.evening.stage
        checks = [c for move in moves if move.intention.kind == "stories" for c in move.more()]
        tellers = {*map(stage.name_of, named_in(self.names.people, words))}
        apt = [each for each in checks if each.intention.key.split(" ", 2)[-1] in tellers]
        is_story = not among("stories").isdisjoint(words)
        return which_of(stage, "check", apt or checks) if apt or is_story else None

    def _claim(self, opening: Opening) -> Move | None:
        stage, rest = self.evening.stage, opening.rest[opening.rest[:1] == ("that",) :]
        who, is_lie = stage.sitting.facing, opening.kind == "lie" or None
        about, after = self.names.person_at(rest[rest[:1] == ("about",) :])
        if not rest or (about and after in ((), ("secret",))):
            told = [claim_of(secret) for secret in stage.shown.out(Secret, about)]
            tales = [inquiries.telling(stage, who, claim, "say") for claim in told]
            return which_of(stage, "say", tales or list(inquiries.tales(stage, who)))
        text = self.names.written(after if about else rest)
        for said, meant in grammar().sayings.items():
            text = text.replace(said, meant)
        text = re.sub(r"\b(him|her|them)$", "you", text)
        try:
            text = f"{stage.name_of(about)} {text}"
            claim = parse_claim(stage.shown, text, stage.player, stage.name_of(who))
        except SuasionError:
            verb, _, typed = self.text.partition(" ")
            if verb.casefold() not in ("say", "lie") or opening.who or rest != words_of(typed):
                return None
            claim = Claim.in_words(typed)
        return inquiries.telling(stage, who, claim, "say", is_lie)


def _after(first: Callable[[], Scene[None]], move: Move) -> Move:
    def scene() -> Scene[None]:
        yield from first()
        yield from move.scene()

    return evolve(move, scene=scene)


def _starts(words: Words) -> Iterator[Words]:
    """The words, and then the same with each phrase of preamble taken off."""
    yield words
    for phrase in phrases(grammar().words["preamble"]):
        if words[: len(phrase)] == phrase:
            yield from _starts(words[len(phrase) :])
            return


def _past_preamble(words: Words) -> Words:
    return [*_starts(words)][-1]


def _clauses(words: Words, text: str) -> Iterator[Words]:
    """Stage business may come first: `I lean on the counter and ask him...`."""
    yield words
    if re.match(r"\w+,", text) and words[0] not in among("denials"):
        yield words[1:]
    if among("denials").isdisjoint(words) and words[:1] and words[0] not in among("questions"):
        yield from (words[at + 1 :] for at, word in enumerate(words) if word in ("and", "then"))
