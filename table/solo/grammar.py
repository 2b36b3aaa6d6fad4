"""The words of a typed sentence: its verb, and the people, places and things that it names."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

from attrs import frozen

from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...rules.words import unaccented
from .stage import Stage

Words = tuple[str, ...]
SOMEONE = "_"
QUOTES = "\"'\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}"
LONG_NAME, LONG_WORD = 5, 7
"""From this length a wrong letter is forgiven. A shorter word may be another: `pray`, not `pay`."""


@frozen
class Grammar:
    verbs: dict[str, str]
    pages: dict[str, str]
    answers: dict[str, str]
    cues: dict[str, str]
    commands: str
    words: dict[str, str]
    acts: dict[str, str]
    synonyms: tuple[str, ...]
    likelihoods: dict[str, int]
    spellings: dict[str, str]
    sayings: dict[str, str]


@cache
def grammar() -> Grammar:
    return read(Grammar, read_yaml(Path(__file__).with_name("grammar.yaml")))


@cache
def phrases(listed: str) -> tuple[Words, ...]:
    """The longest first."""
    return tuple(sorted((tuple(each.split()) for each in listed.split(",")), key=len, reverse=True))


@cache
def among(sort: str) -> frozenset[str]:
    return frozenset(word for each in phrases(grammar().words[sort]) for word in each)


def words_of(text: str) -> Words:
    text = unaccented(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    for short, full in grammar().spellings.items():
        start = "" if "'" in short else r"\b"
        text = re.sub(rf"{start}{short}\b", f" {full}", text)
    return tuple(re.findall(r"[^\W_]+", re.sub(r"'s\b", "", text)))


def stem(word: str) -> str:
    return re.sub(r"(?<=\w\w)(ing|ed|es|e|s)$", "", word.removesuffix("s") if word[3:] else word)


def gist(words: Iterable[str]) -> list[str]:
    """The stems of the words that say something."""
    return [stem(word) for word in words if word not in among("slight")]


def with_synonyms(stems: set[str]) -> set[str]:
    groups = ({*gist(words_of(listed))} for listed in grammar().synonyms)
    return stems.union(*(group for group in groups if group & stems))


def find(words: Words, sort: str) -> tuple[Words, Words] | None:
    """What is before the first phrase of a sort, and what is after."""
    return find_any(words, grammar().words[sort])


def find_any(words: Words, listed: str) -> tuple[Words, Words] | None:
    for at in range(len(words)):
        for phrase in phrases(listed):
            if words[at : at + len(phrase)] == phrase:
                return words[:at], words[at + len(phrase) :]
    return None


def page_meant(text: str) -> str:
    """The page of notes that these words ask for, if they ask for one."""
    said = [*starts(words_of(text))]
    said += [tuple(word for word in each if word not in among("paging")) for each in said]
    pages = grammar().pages.items()
    return next((page for each in said for page, ways in pages if each in phrases(ways)), "")


def answers_in(text: str) -> Iterator[str]:
    """The keys of a scene's choices that these words, taken whole, may stand for."""
    for said in reversed([*starts(words_of(text))]):
        for keys, ways in grammar().answers.items():
            if said in phrases(ways):
                yield from keys.split()


def starts(words: Words) -> Iterator[Words]:
    """The words, and then the same with each phrase of preamble taken off."""
    yield words
    for phrase in phrases(grammar().words["preamble"]):
        if words[: len(phrase)] == phrase:
            yield from starts(words[len(phrase) :])
            return


def past_preamble(words: Words) -> Words:
    return [*starts(words)][-1]


def clauses(parts: list[Words]) -> Iterator[Words]:
    """The whole, and then from each stop or `and` on, and then each part between stops alone.

    Stage business may come first: `I lean on the counter and ask him...`.
    """
    for at, part in enumerate(parts):
        yield (rest := sum(parts[at:], ()))
        if among("denials").isdisjoint(part) and part[0] not in among("questions"):
            yield from (rest[n + 1 :] for n, word in enumerate(part) if word in ("and", "then"))
    yield from parts[:-1]


def tails(words: Words) -> Iterator[tuple[Words, bool]]:
    """From each later word on, as far as any denial, and whether a verb is to be expected there."""
    for at in range(1, len(words)):
        if words[at - 1] in among("denials"):
            return
        verbs = (words[at], words[at].removesuffix("ing"), words[at].removesuffix("ing") + "e")
        verb = next(filter(is_familiar, verbs), words[at])
        yield (verb, *words[at + 1 :]), words[at - 1] in ("i", "to") or verb != words[at]


def is_familiar(word: str) -> bool:
    return word in _vocabulary()


def is_command(text: str) -> bool:
    return bool(re.fullmatch(grammar().commands, " ".join(text.casefold().split())))


@frozen
class Opening:
    """A sentence's verb, whom it names on the way, and the rest."""

    kind: str
    verb: Words
    who: str
    rest: Words


class Referents:
    """All that the player could mean by a word. Nobody is here who has not been heard of."""

    def __init__(self, stage: Stage) -> None:
        self.stage, known = stage, stage.known
        heard = [name for name in stage.world.names() if known.has_heard_of(name)]
        self.people = {name: _naming(stage.name_of(name)) for name in heard}
        taken = {word for words in self.people.values() for word in words}
        for name in (name for name in heard if name == stage.name_of(name)):
            calling = re.split(r",|\b(?:of|who|with)\b", known.sheet(name).concept)[0]
            self.people[name] |= {*words_of(calling)[-1:]} - taken - among("slight")
        self.places = {place: _naming(place) for place in stage.places.values()}
        self.crowds = {crowd.name: _naming(crowd.name) for crowd in stage.world.setting.crowds}

    @cached_property
    def nodes(self) -> dict[str, set[str]]:
        """People, by the faces that they wear, and all else that an act can be done to."""
        stage, shown = self.stage, self.stage.shown
        others = shown.faction_names()
        others += [node for node in shown.nodes() if not stage.world.is_character(node)]
        people = {stage.name_of(name): words for name, words in self.people.items()}
        return {name: _naming(name) for name in others} | people

    def spelt(self, words: Words, also: Collection[str] = ()) -> Words:
        """With slips mended, where only one word can have been meant."""
        from rapidfuzz.distance import OSA

        named = (*self.nodes.values(), *self.places.values(), *self.crowds.values())
        least = dict.fromkeys((*_vocabulary(), *also), LONG_WORD)
        least |= {word: LONG_NAME for each in named for word in each}

        def mended(word: str) -> str:
            near = [
                each
                for each, length in least.items()
                if each[0] == word[0] and OSA.distance(word, each, score_cutoff=1) == 1
                if len(word) >= length or (word[3:] and sorted(word) == sorted(each))
            ]
            return near[0] if len(near) == 1 and stem(near[0]) != stem(word) else word

        return tuple(word if word in least else mended(word) for word in words)

    def written(self, words: Words) -> str:
        """With the capitals that their names have."""
        names = " ".join((*self.nodes, *self.places))
        proper = {unaccented(w): w for w in re.findall(r"\w+", names) if w.istitle()}
        return " ".join(w if w in among("slight") else proper.get(w, w) for w in words)

    def person_at(self, words: Words) -> tuple[str, Words]:
        """Whom the words begin by naming, and the rest. A pronoun is whoever is being talked to."""
        if words[:1] and words[0] in among("them"):
            return self.stage.sitting.facing, words[1:]
        return leading(self.people, words)

    def opening(self, words: Words, verbs: Mapping[str, str]) -> Opening | None:
        found = (
            (len(phrase), opened)
            for kind, listed in verbs.items()
            for phrase in phrases(listed)
            if phrase[:1] == words[:1] and (opened := self._opened(kind, phrase, words))
        )
        return max(found, key=lambda each: each[0], default=(0, None))[1]

    def _opened(self, kind: str, phrase: Words, words: Words) -> Opening | None:
        who = ""
        for word in phrase:
            name, rest = self.person_at(words) if word == SOMEONE else (word, words[1:])
            if not name or (word != SOMEONE and words[:1] != (word,)):
                return None
            who, words = who or (name if word == SOMEONE else ""), rest
        return Opening(kind, phrase, who, words)


def leading(names: Mapping[str, set[str]], words: Words) -> tuple[str, Words]:
    """The one name that most of the first words are part of, and the rest."""
    bare = words[1:] if words[:1] == ("the",) else words
    runs = {name: _run(own, bare) for name, own in names.items()}
    longest = max(runs.values(), default=0)
    found = [name for name, run in runs.items() if run == longest]
    return (found[0], bare[longest:]) if longest and len(found) == 1 else ("", words)


def named_in(names: Mapping[str, set[str]], words: Words) -> Iterator[str]:
    """`my brother` is not Brother Anselm."""
    before = ""
    while words:
        name, rest = leading(names, words)
        is_kin = before in among("owners") and words[0] in among("kin") and rest == words[1:]
        if name and not (is_kin and words_of(name)[1:] and words_of(name)[0] == words[0]):
            yield name
        before, words = words[0], rest if name else words[1:]


def _run(own: set[str], words: Words) -> int:
    """`letter of passage` is one run, but it neither begins nor ends with a slight word."""
    length = 0
    for at, word in enumerate(words):
        if word in own or stem(word) in map(stem, own):
            length = at + 1
        elif word != "of" or not length:
            break
    return length


def _naming(name: str) -> set[str]:
    words = words_of(name)
    return ({*words} - among("slight") or {*words}) | {"".join(words)}


def things(names: Iterable[str]) -> dict[str, set[str]]:
    return {name: _naming(name) for name in names}


@cache
def _vocabulary() -> frozenset[str]:
    book = grammar()
    lists = (*book.verbs.values(), *book.words.values(), *book.acts.values(), *book.cues.values())
    return frozenset(word for listed in lists for each in phrases(listed) for word in each)
