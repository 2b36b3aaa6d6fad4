"""Claims as they are typed at the table, or written in a world file."""

import re
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve, frozen

from ...rules.acts import Act
from ...rules.errors import SuasionError, nearest, quoted
from ...rules.words import folded
from ..graph.beliefs import claim_of
from ..graph.cast import Cast, find_name
from ..graph.goal_parsing import parse_node
from ..graph.ties import Secret
from ..sheets.claim import FEELINGS, Claim, ClaimKind
from ..sheets.deed import Deed
from .library import library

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


def parse_claim(
    cast: Cast, typed: str, speaker: str = "", hearer: str = "", asked: Deed | None = None
) -> Claim:
    """The speaker is "I", the hearer "you", and what is being asked "it"."""
    return _read(_Names(cast, speaker and cast.face_of(speaker), hearer), typed, asked)


def claim_within(cast: Cast, words: str) -> Claim | None:
    """What a secret's own words say that someone did or means to do, if they are so plain."""
    text = " ".join(words.split()).rstrip(".")
    with suppress(SuasionError):
        if len(text) <= LONGEST_CLAIM and not _NOT.search(text):
            readings = _readings(_Names(cast, "", ""), text, None, [])
            acts = (each for each in readings if each.kind in ("deed", "intent"))
            return next((each for each in acts if each.toward in cast.nodes()), None)
    return None


@frozen
class _Names:
    cast: Cast
    speaker: str
    hearer: str

    def person(self, typed: str) -> str:
        if folded(typed) in ("the", "a", "an") and not self.cast.is_character(typed):
            raise SuasionError(f"{quoted(typed)} is no name.")
        return self._pronoun(typed) or self.cast.find(typed, personas=True)

    def node(self, typed: str) -> str:
        name, bare = self._pronoun(typed) or self.cast.node(typed), _bare(typed)
        if name in (nodes := self.cast.nodes()):
            return name
        found = self.faction(typed) or parse_node(self.cast, bare)
        return found if found in nodes else name

    def faction(self, typed: str) -> str | None:
        return _among(typed, self.cast.faction_names())

    def place(self, typed: str) -> str | None:
        places = {*self.cast.setting.places, *(self.cast.sheet(n).at for n in self.cast.names())}
        return _among(typed, sorted(places - {""}))

    def item(self, typed: str) -> str | None:
        return _among(typed, [*self.cast.setting.items])

    def secret(self, typed: str) -> Claim | None:
        for secret in self.cast.every(Secret):
            if folded(typed) in (folded(secret.name), folded(secret.text.rstrip("."))):
                return claim_of(secret)
        return None

    def _pronoun(self, typed: str) -> str:
        return {"i": self.speaker, "me": self.speaker, "you": self.hearer}.get(folded(typed), "")


def _bare(typed: str) -> str:
    return re.sub("(?i)^(the|an?) ", "", typed)


def _among(typed: str, names: list[str]) -> str | None:
    for each in (typed, _bare(typed)):
        with suppress(SuasionError):
            return find_name("name", each, names)
    return None


def _read(names: _Names, typed: str, asked: Deed | None = None) -> Claim:
    """`asked` is what "it" stands for."""
    text = " ".join(typed.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()).rstrip(".")
    text = re.sub("(?i)^that (?!would |will )", "", text)
    if not 0 < len(text) <= LONGEST_CLAIM:
        raise SuasionError(f'a claim needs 1 to {LONGEST_CLAIM} characters: "Pell hates Roe".')
    if secret := names.secret(text):
        return secret
    if false := _FALSE.match(text):
        return _read(names, text[false.end() :], asked).denied
    plain, nots = _NOT.subn("", text.replace("won't", "will not").replace("n't", " not"), 1)
    slips: list[SuasionError] = []
    claim = next(_readings(names, plain, asked, slips), None)
    if claim:
        return claim.denied if nots else claim
    if slips:
        raise slips[0]
    return _in_free_words(names, text)


def _readings(
    names: _Names, text: str, asked: Deed | None, slips: list[SuasionError]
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
    yield from _stock_deeds(names, text)


def _stock_deeds(names: _Names, text: str) -> Iterator[Claim]:
    """In the library's words, which may stop at the name: "Pell cheated Tam"."""
    for like, stock in library(names.cast.setting).items():
        before, name, after = stock.did.partition(" {name}")
        verbs = [each for each in (before, *before.split(" and ")) if each in folded(text)]
        if not (name and verbs) or "$" in stock.did:
            continue
        # Without the rest of it, "gave Tam" or "put Tam" could be anything.
        rest = f"(?:{re.escape(after)}){'?' if verbs[0].endswith('ed') else ''}"
        if found := re.fullmatch(rf"(?i)(.+?) (?:has )?{re.escape(verbs[0])} (.+?){rest}", text):
            with suppress(SuasionError):
                who, toward = names.person(found[1]), names.node(found[2])
                if toward in names.cast.nodes():
                    yield Claim("deed", who, toward, stock.act.verb, stock.did, like=like)


def _stock_intents(names: _Names, claim: Claim, text: str) -> Iterator[Claim]:
    """By the library's cues: "Pell means to kill Tam"."""
    for like, stock in library(names.cast.setting).items():
        for cue in stock.cues if "$" not in stock.text else ():
            before, name, after = cue.partition(" $name")
            form = rf"(?i){re.escape(before)} (.+){re.escape(after)}"
            if name and (found := re.fullmatch(form, text)):
                with suppress(SuasionError):
                    if (toward := names.node(found[1])) in names.cast.nodes():
                        how = stock.act.verb
                        yield evolve(claim, toward=toward, how=how, words=stock.text, like=like)


def _about(names: _Names, claim: Claim, rest: str) -> Iterator[Claim]:
    """Nothing, for what is only free words: "Pell is in trouble", "Pell has a plan"."""
    if claim.kind == "intent":
        if _verb(rest.split()[0]):
            act = _act(names, rest)
            yield evolve(claim, how=act.verb, toward=act.node)
        else:
            yield from _stock_intents(names, claim, rest)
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


def _act(names: _Names, typed: str) -> Act:
    first, _, rest = re.sub("(?i)^to ", "", typed).partition(" ")
    act = Act.parse(f"{_verb(first) or first} {rest}")
    return evolve(act, node=names.node(act.node))


def _involving(names: _Names, doing: str, amounts_to: str, asked: Deed | None) -> Claim:
    if doing and (act := _act(names, doing)) != (asked and asked.act):
        asked = Deed(act)
    if not asked:
        raise SuasionError('say what would, as in "to betray the Guild would help Kid".')
    act = _act(names, amounts_to)
    deed = Deed(asked.act, involves=asked.involves)
    return Claim("involves", toward=act.node, how=act.verb, asked=deed)


def _in_free_words(names: _Names, text: str) -> Claim:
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
    # One that is written in a world file has no speaker.
    as_it_is = " For words about nobody, use the `say` command." if names.speaker else ""
    raise SuasionError(
        f"{quoted(text)} is not a claim: it must start with the name of whom it is about, as in "
        f'"NAME poisoned the well".{as_it_is} The forms are: {CLAIM_FORMS}.'
    )
