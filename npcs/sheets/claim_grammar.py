"""Claims as they are typed, or written in a world file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar, Protocol

from attrs import evolve, frozen

from ...rules.acts import Act
from ...rules.errors import SuasionError, nearest, quoted
from .claim import FEELINGS, Claim, ClaimKind
from .deed import Deed
from .names import NodeName

CLAIM_FORMS = (
    "NAME loves, hates, fears, opposes, craves or is loyal to NAME; NAME harmed, helped, betrayed "
    "or confronted NAME; NAME means to ACT; NAME is in FACTION; NAME is at PLACE; NAME is dead, "
    "captive, away or free; NAME has ITEM; NAME owes NAME; ACT would ACT; a secret's name, or any "
    'other words that start with a name; or any of these with "not"'
)
LONGEST_CLAIM = 500
MOST_WORDS_IN_A_NAME = 8
_DONE = {
    "harm": "harm|harmed|harms|hurt",
    "help": "help|helped|helps",
    "betray": "betray|betrayed|betrays",
    "confront": "confront|confronted|confronts",
    "do": "indulge in|indulged in|indulges in",
}
_IS = "(?:is|am|are)"
_SAYINGS: tuple[tuple[str, ClaimKind, str], ...] = (
    *(
        (re.sub(r"^(\w{2,})s\b", r"\1s?", stance.says).replace("is ", f"{_IS} "), "feeling", key)
        for key, stance in FEELINGS.items()
    ),
    (f"{_IS} afraid of", "feeling", "failing valor"),
    *((f"(?:has |have )?(?:{said})", "deed", verb) for verb, said in _DONE.items()),
    ("(?:mean|intend|plan|want)s? to", "intent", ""),
    (f"{_IS} (?:in|one of|a member of)|belongs? to", "member", ""),
    (f"{_IS} (?:at|aboard)", "place", ""),
    ("owes?", "debt", ""),
    ("has|have|holds?", "item", ""),
)
"""What may stand between two names, with the kind of claim that it makes and its `how`."""
_VERBS = (
    *(stance.says.removeprefix("is ").split()[0] for stance in FEELINGS.values()),
    *("harmed", "helped", "betrayed", "confronted", "means", "intends"),
)
_NOT = re.compile(r"(?i) (?:(?:does|do|did) not|not|never|no longer)(?= )")
_FALSE = re.compile(r"(?i)(?:it is (?:false|not true) that|not:) ")
_STATUSES = "dead", "captive", "away", "free", "alive"
_STATUS = re.compile(rf"(?i)(.+) {_IS} (?:an? )?({'|'.join(_STATUSES)})")
_HIDING = re.compile(r"(?i)(.+) ha(?:s|ve) (?:(no secrets?|nothing to hide)|a secret)")
_WOULD = re.compile(r"(?i)(it|that|this|(?:to )?(?:pass up )?(\w+) .+?) (?:would|will) (.+)")


class Lexicon(Protocol):
    """The names that a claim can use. The first two raise an error with the mend."""

    def person(self, typed: str) -> str: ...
    def node(self, typed: str) -> str: ...
    def faction(self, typed: str) -> str | None: ...
    def place(self, typed: str) -> str | None: ...
    def item(self, typed: str) -> str | None: ...
    def secret(self, typed: str) -> Claim | None: ...


@frozen
class Saying:
    """A claim's words in a file, until the names in it have been looked up."""

    text: str
    claim: Claim | None = None

    @classmethod
    def parse(cls, text: str) -> "Saying":
        return cls(text)

    def __str__(self) -> str:
        return self.text


@frozen
class WrittenBelief:
    SHORT: ClassVar[str] = "that"
    that: Saying
    from_: NodeName | None = None
    lie: bool = False
    """The one whom it is `from` made it up."""

    def __attrs_post_init__(self) -> None:
        if self.lie and not self.from_:
            raise SuasionError("a lie needs a liar. Add from: NAME.")


def read_claim(names: Lexicon, typed: str, asked: Deed | None = None) -> Claim:
    """`asked` is what "it" stands for."""
    text = " ".join(typed.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()).rstrip(".")
    text = re.sub("(?i)^that (?!would |will )", "", text)
    if not 0 < len(text) <= LONGEST_CLAIM:
        raise SuasionError(f'a claim needs 1 to {LONGEST_CLAIM} characters: "Pell hates Roe".')
    if secret := names.secret(text):
        return secret
    if false := _FALSE.match(text):
        return read_claim(names, text[false.end() :], asked).denied
    plain, nots = _NOT.subn("", text.replace("won't", "will not").replace("n't", " not"), 1)
    slips: list[SuasionError] = []
    claim = next(_readings(names, plain, asked, slips), None)
    if claim:
        return claim.denied if nots else claim
    if slips:
        raise slips[0]
    return _in_free_words(names, text)


def _readings(
    names: Lexicon, text: str, asked: Deed | None, slips: list[SuasionError]
) -> Iterator[Claim]:
    """A name may have a verb in it, so a form whose names are unknown gives way to the next."""
    if (would := _WOULD.fullmatch(text)) and (not would[2] or _verb(would[2])):
        yield _involving(names, would[1] if would[2] else "", would[3], asked)
    if hiding := _HIDING.fullmatch(text):
        yield Claim("secret", names.person(hiding[1]), is_denial=bool(hiding[2]))
    if status := _STATUS.fullmatch(text):
        how = status[2].casefold()
        claim = Claim("status", names.person(status[1]), how="dead" if how == "alive" else how)
        yield claim.denied if how == "alive" else claim
    for said, kind, how in _SAYINGS:
        if found := re.fullmatch(rf"(?i)(.+?) (?:{said}) (.+)", text):
            try:
                who = names.person(found[1])
            except SuasionError:
                continue
            try:
                yield from _about(names, Claim(kind, who, how=how), found[2])
            except SuasionError as slip:
                slips.append(slip)


def _about(names: Lexicon, claim: Claim, rest: str) -> Iterator[Claim]:
    """Nothing, for what is only free words: "Pell is in trouble", "Pell has a plan"."""
    if claim.kind == "intent":
        if _verb(rest.split()[0]):
            act = _act(names, rest)
            yield evolve(claim, how=act.verb, toward=act.node)
    elif claim.kind == "item":
        if item := names.item(rest):
            yield evolve(claim, words=item)
    elif claim.kind == "place":
        yield evolve(claim, words=names.place(rest) or rest)
    elif claim.kind == "member":
        if faction := names.faction(rest):
            yield evolve(claim, toward=faction)
        elif place := names.place(rest):
            yield evolve(claim, kind="place", words=place)
    elif claim.kind == "debt":
        with suppress(SuasionError):
            yield evolve(claim, toward=names.faction(rest) or names.person(rest))
    else:
        yield evolve(claim, toward=names.node(rest))


def _verb(word: str) -> str:
    word = word.casefold().removesuffix("ing")
    return word if word in _DONE else "harm" if word == "hurt" else ""


def _act(names: Lexicon, typed: str) -> Act:
    first, _, rest = re.sub("(?i)^to ", "", typed).partition(" ")
    act = Act.parse(f"{_verb(first) or first} {rest}")
    return evolve(act, node=names.node(act.node))


def _involving(names: Lexicon, doing: str, amounts_to: str, asked: Deed | None) -> Claim:
    if doing and (act := _act(names, doing)) != (asked and asked.act):
        asked = Deed(act)
    if not asked:
        raise SuasionError('say what would, as in "to betray the Guild would help Kid".')
    act = _act(names, amounts_to)
    deed = Deed(asked.act, involves=asked.involves)
    return Claim("involves", toward=act.node, how=act.verb, asked=deed)


def _in_free_words(names: Lexicon, text: str) -> Claim:
    """A secret, about whoever it starts by naming."""
    words = text.split()
    for count in range(min(len(words) - 1, MOST_WORDS_IN_A_NAME), 0, -1):
        with_name = " ".join(words[:count])
        try:
            who = names.person(with_name.removesuffix("'s"))
        except SuasionError as slip:
            unknown = slip
            continue
        verb = words[count].casefold()
        if verb not in _VERBS and (meant := nearest(verb, _VERBS, 85)):
            raise SuasionError(f"unknown word {quoted(verb)}. Did you mean {quoted(meant)}?")
        return Claim("secret", who, words=text)
    if words[1:] and "Did you mean" in str(unknown):
        raise unknown
    raise SuasionError(f"{quoted(text)} is not a claim. Write {CLAIM_FORMS}.")
