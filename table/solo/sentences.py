"""From a typed sentence to a move. What is in doubt gets the nearest moves, and never a guess."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial

from attrs import define, evolve

from ...rules.errors import SuasionError, quoted
from ..engine.steps import Scene
from . import inquiries, oracle, talk
from .evening import Evening
from .grammar import (
    QUOTES,
    Opening,
    Referents,
    Words,
    among,
    clauses,
    find,
    find_any,
    gist,
    grammar,
    is_familiar,
    leading,
    named_in,
    page_meant,
    past_preamble,
    starts,
    tails,
    things,
    words_of,
)
from .journeys import journey
from .menu import Move
from .petitions import MANNERS, TERMS, Petition, as_bargain, evening_meant, which_of
from .statements import address, checking, in_own_words, statement

LONGEST, MOST_OFFERED, ALIKE = 300, 3, 60
STOPS = r"[,;:!?]|(?<!\bMrs)(?<!\b[MD]r)\."
HARMLESS = ("go", "talk", "about", "gossip", "watch")
PLAIN = ("watch", "prepare", "expose", "listen", "amends", "treat")
"""The kinds of sentence that need only a person."""


def understand(evening: Evening, moves: list[Move], text: str) -> Move:
    if not words_of(text):
        raise SuasionError("say what you do, or choose from the menu.")
    if len(text) > LONGEST:
        raise SuasionError("that is too long. Say one thing at a time.")
    if page := page_meant(text):
        raise SuasionError(f"that is no move. See {page}.")
    sentence = Sentence(evening, Referents(evening.stage), moves, text)
    if not (move := sentence.move()):
        raise SuasionError(_nearest(evening, moves, text, sentence.kind))
    if move.intention.minutes > evening.stage.minutes_left:
        raise SuasionError("there is no time left for that. Choose from the menu.")
    return evolve(move, typed=text)


def _nearest(evening: Evening, moves: list[Move], text: str, kind: str) -> str:
    from rapidfuzz import fuzz

    def likeness(line: tuple[int, Move]) -> tuple[int, float]:
        each = line[1].intention
        shared = said & {*gist(words_of(f"{each.heading} {each.label} {each.key}"))}
        is_way = kind in (*MANNERS, *TERMS) and bool(each.heading)
        alike = fuzz.ratio(text, each.key, score_cutoff=ALIKE)
        return len(shared) + (each.kind in MANNERS.get(kind, (kind,))) + is_way, alike

    said = {*gist(words_of(text))}
    near = sorted(enumerate(moves, 1), key=likeness, reverse=True)[:MOST_OFFERED]
    lines = "".join(f"\n{number}: {move.intention.title}" for number, move in near)
    trouble = f"nothing here goes by {quoted(text.strip(QUOTES))}"
    if kind in (*MANNERS, *TERMS, *PLAIN):
        trouble = "that cannot be done as things stand"
    is_closed = kind in (*MANNERS, *TERMS, "amends")
    why = evening.remarks({move.intention.act for move in moves}) if is_closed else ()
    return " ".join((f"{trouble}.", *why, f"Give a number. The nearest are:{lines}"))


@define(slots=False)
class Sentence:
    evening: Evening
    names: Referents
    moves: list[Move]
    text: str
    kind: str = ""
    objection: SuasionError | None = None

    def move(self) -> Move | None:
        """By the first reading that fits. If none does, the first objection is given."""
        for reading in self._readings():
            try:
                if move := reading():
                    return move
            except SuasionError as error:
                self.objection = self.objection or error
        if self.objection:
            raise self.objection
        return None

    @cached_property
    def parts(self) -> list[Words]:
        """The words between stops, with slips mended."""
        listed = words_of(" ".join(move.intention.title for move in self.moves))
        found = (self.names.spelt(words_of(each), listed) for each in re.split(STOPS, self.text))
        kept = (tuple(word for word in each if word not in among("asides")) for each in found)
        return [each for each in kept if each]

    def _readings(self) -> Iterator[Callable[[], Move | None]]:
        stage, names, parts, who = self.evening.stage, self.names, self.parts, ""
        yield partial(evening_meant, stage, self.moves, past_preamble(sum(parts, ())))
        for part in parts if parts[1:] else ():
            name, rest = leading(names.people, past_preamble(part))
            if name and not rest and stage.is_with_player(name) | (name == stage.sitting.facing):
                who, parts = name, [each for each in parts if each != part]
        name, whole = leading(names.people, sum(parts, ()))
        who, whole = (name, whole) if name and "please" in whole else (who, sum(parts, ()))
        if whole[:1] != ("please",) and (halves := find(whole, "ultimatums")):
            rest = (*halves[1], "unless", *past_preamble(halves[0]))
            yield partial(self._meant, Opening("threaten", ("threaten",), who, rest))
            return
        openings = [*filter(None, map(self._opening, clauses(parts)))]
        yield from (partial(self._meant, evolve(each, who=each.who or who)) for each in openings)
        words = past_preamble(whole)
        is_question = not among("questions").isdisjoint(words[:1]) and words[1:2] != ("not",)
        is_question = is_question and "i" not in whole[: -len(words)][-1:]
        if not openings:
            if not is_question:
                yield partial(journey, self.evening, names, self.moves, words)
            yield partial(self._own_deed, words)
        if not (who or stage.sitting.facing):
            who = stage.player
        yield partial(self._cued, who, words)
        for each in (words, *map(past_preamble, parts)):
            yield partial(self._said_to, who, partial(self._bare, each))
        is_spoken = self.text[:1] in QUOTES
        if is_question:
            if not (openings or is_spoken or "you" in words):
                yield partial(oracle.asking, names, words, self.text)
        elif is_spoken and stage.sitting.facing and "?" not in self.text:
            yield partial(statement, names, Opening("say", ("say",), who, words), self.text)
        if all(each.kind in ("say", "lie") for each in openings[:1]) and "if" not in whole:
            yield partial(in_own_words, names, self.text)
        # What is only threatened, promised or offered must not be done.
        for tail, is_sure in () if self.kind in TERMS else tails(whole):
            if (opening := names.opening(tail, grammar().verbs)) and (
                opening.rest or opening.kind != "say"
            ):
                yield partial(self._late, opening, is_sure or len(opening.verb) > 1)
        if not self.objection:
            yield partial(self._by_name, whole)
            yield partial(self._by_label, openings[0].rest if openings else words)

    def _late(self, opening: Opening, is_sure: bool) -> Move | None:
        """A verb in the middle of a sentence may be no verb at all."""
        kind, move = self.kind, None
        with suppress(SuasionError):
            move = self._meant(opening) if opening.kind != "oracle" else None
        self.kind = kind
        if not move:
            return None
        is_sure = is_sure and kind not in MANNERS
        is_sure = is_sure or (move.intention.kind in HARMLESS and opening.kind != "say")
        return which_of(self.evening.stage, move.intention.kind, [move], is_sure)

    def _by_name(self, words: Words) -> Move | None:
        """Where all else fails, someone who is asked after, or a place that is made for."""
        stage, names = self.evening.stage, self.names
        if not among("denials").isdisjoint(words):
            return None
        people = [name for name in named_in(names.people, words) if name != stage.sitting.facing]
        is_asking = "?" in self.text or not among("enquiries").isdisjoint(words)
        is_going = self.kind in ("go", "talk")
        if len({*people}) == 1 and is_asking and stage.sitting.facing and not is_going:
            return inquiries.question(stage, stage.sitting.facing, stage.name_of(people[0]))
        ends = [words[n + 1 :] for n, w in enumerate(words) if is_going or w in among("toward")]
        found = (journey(self.evening, names, self.moves, end) for end in (*ends, *self.parts[1:]))
        move = next(filter(None, found), None)
        return move and which_of(stage, move.intention.kind, [move], is_going or not people)

    def _by_label(self, words: Words) -> Move | None:
        """A line of the menu in other words. It is asked about, since its verb may be another."""
        stage, said = self.evening.stage, {*gist(words)}
        apt = [m for m in self.moves if said <= {*gist(words_of(m.intention.label))}]
        if len(said) > 1 and len(apt) == 1:
            return which_of(stage, apt[0].intention.kind, apt, is_sure=False)
        if self.kind == "about" and stage.sitting.facing and "about" in sum(self.parts, ()):
            # Whatever they know of a thing that is no topic is among their news.
            news = [move for move in self.moves if move.intention.kind == "gossip"]
            return which_of(stage, "gossip", news, is_sure=False)
        return None

    def _cued(self, who: str, words: Words) -> Move | None:
        """It is asked about, if words that the grammar lacks come first: `poison his drink`."""
        stage, names = self.evening.stage, self.names
        for kind, listed in grammar().cues.items():
            if not (found := find_any(words, listed)) or among("denials") & {*found[0]}:
                continue
            before, after = found
            named = (n for n in named_in(names.people, before) if stage.is_with_player(n))
            hearer = who or next(named, "") if kind != "check" else who
            opening = Opening(kind, (), hearer, words if kind == "check" else after)
            if kind in ("become", "speak"):
                move = self._listed(self.moves, kind)
            else:
                move = self._said_to(hearer, partial(self._with, opening))
            if move:
                known = {word for each in names.nodes.values() for word in each}
                strange = [w for w in (*before, *after) if not (is_familiar(w) or w in known)]
                is_told = kind == "about" and self.kind in ("say", "lie")
                is_odd = (
                    is_told
                    or words[0] in strange
                    or (kind == "treat" and (strange[1:] or not before))
                )
                return which_of(stage, kind, [move], not is_odd)
        return None

    def _opening(self, words: Words) -> Opening | None:
        """The longer of the verb that it begins with, and the one past any preamble."""
        found = (self.names.opening(each, grammar().verbs) for each in starts(words))
        return min(filter(None, found), key=lambda each: len(each.rest), default=None)

    def _meant(self, opening: Opening) -> Move | None:
        stage, names, rest = self.evening.stage, self.names, opening.rest
        self.kind = kind = opening.kind
        if kind in ("talk", "request", "persuade", "say", "speak") and (
            speech := address(self.evening, names, self.moves, opening)
        ):
            return speech
        match kind:
            case "go" | "talk":
                if move := journey(self.evening, names, self.moves, rest, kind):
                    return move
                # Someone who has not been heard of can still be named in full.
                is_command = self.text.casefold().split() == ["talk", *rest[:3]] and rest
                return self.evening.typed(self.text) if is_command else None
            case "wait" | "sleep" | "task":
                return self._listed(self.moves, kind)
            case "collect" if not stage.sitting.facing:
                return self._listed(self.moves, "favor")
            case "become":
                return self._listed(self.moves, "become", rest)
            case "do":
                who, asked = stage.sitting.facing or stage.player, partial(self._bare, rest)
                return self._own_deed(rest) or self._said_to(who, asked) or self._near_deed(rest)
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
        if kind == "collect":
            owed = [move for move in moves if move.intention.upshot == "collects"]
            if move := which_of(stage, "offer", owed) or self._listed(moves, "ask"):
                return move
            raise SuasionError("a favor buys only a step that you have heard of. Ask around.")
        if kind == "listen" and {"return", "exchange"} & {*rest}:
            return self._listed(moves, "request")
        if kind in PLAIN:
            return self._listed(moves, kind)
        if kind == "check":
            return checking(self.names, moves, (*opening.verb, *rest))
        if kind == "say" and (bargain := as_bargain(opening)):
            return Petition(self.evening, self.names, moves).move(bargain)
        if kind in ("say", "lie"):
            return statement(self.names, opening, self.text)
        if kind == "request" and (item := self._item_besides(rest)):
            opening = Opening("bribe", ("offer",), opening.who, (*item, "for", *rest))
        if kind in (*MANNERS, *TERMS):
            return Petition(self.evening, self.names, moves).move(opening)
        return None

    def _item_besides(self, asked: Words) -> Words:
        """One that the player has, and brings up apart from what is asked for."""
        stage = self.evening.stage
        own = things(stage.known.sheet(stage.player).items)
        items = {*named_in(own, sum(self.parts, ()))} - {*named_in(own, asked)}
        return words_of(min(items, default=""))

    def _listed(self, moves: Iterable[Move], kind: str, words: Words = ()) -> Move | None:
        found = [move for move in moves if move.intention.kind == kind]
        if said := {*gist(words)}:
            found = [move for move in found if said & {*gist(words_of(move.intention.key))}]
        return which_of(self.evening.stage, kind, found)

    def _own_deed(self, words: Words) -> Move | None:
        """Its verb must be the deed's: to burn the bus is not to go in after it."""
        said = gist(words)
        for move in (move for move in self.moves if move.intention.kind == "do"):
            own = {*gist(words_of(f"{move.intention.label} {move.intention.act}"))}
            if said and said[0] in own and 2 * sum(word in own for word in said) > len(said):
                return move
        return None

    def _near_deed(self, words: Words) -> Move | None:
        """One that has to do with the same thing is asked about."""
        deeds = (move for move in self.moves if move.intention.kind == "do")
        apt = [m for m in deeds if {*gist(words)} & {*gist(words_of(m.intention.label))}]
        return which_of(self.evening.stage, "do", apt, is_sure=False)

    def _bare(self, words: Words, moves: list[Move]) -> Move | None:
        """With no verb of the grammar's, it may be the very words of a request, or of a trade."""
        stage, petition = self.evening.stage, Petition(self.evening, self.names, moves)
        if leading(things(stage.known.sheet(stage.player).items), words)[0] and "for" in words:
            return petition.move(Opening("bribe", ("offer",), "", words))
        return None if self._item_besides(words) else petition.word_for_word(words)


def _after(first: Callable[[], Scene[None]], move: Move) -> Move:
    def scene() -> Scene[None]:
        yield from first()
        yield from move.scene()

    return evolve(move, scene=scene)
