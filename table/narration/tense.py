"""The phrasebook's own words, and the verbs of a deed, in the past tense."""

import re
from functools import cache
from pathlib import Path

from ...npcs.files.yamlfile import read_yaml

HELPING = {"is": "was", "are": "were", "has": "had", "will": "would", "can": "could"}
HELPING |= {"cannot": "could not", "does": "did", "may": "might"}
_NO_VERBS = {"a", "an", "the", "his", "her", "their", "its", "all", "for", "in", "with", "not"}
_NEXT_VERB = re.compile(r"(?:,? and(?: then)?|,? then|,? but|,) ([a-z]+)\b( \S)?")


@cache
def _verbs() -> dict[str, str]:
    """Each verb that is known, with its past."""
    lists = read_yaml(Path(__file__).with_name("verbs.yaml")).value
    assert isinstance(lists, dict)
    irregular = dict(pair.split() for pair in lists["irregular"].text.split(","))
    return {verb: _regular(verb) for verb in lists["regular"].text.split()} | irregular


def _regular(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


def as_past(deed: str) -> str:
    """`give a ball, and ask the Queen` as a thing done; or nothing, if that cannot be sure."""
    has_adverb = deed.partition(" ")[0] not in _verbs()
    start = re.match(rf"({'[a-z]+ly ' if has_adverb else ''})([a-z]+)(?=[ ,]|$)", deed)
    if not (start and start[2] in _verbs()):
        return ""
    said, at = start[1] + _verbs()[start[2]], start.end()
    for later in _NEXT_VERB.finditer(deed, at):
        if (verb := later[1]) in _verbs():
            # "The ring and seal" has one verb, and "get Bo to sit and talk it over" is Bo's.
            before = re.findall(r"\bto ([a-z]+)", deed[: later.start()])
            if not later[2] or not _verbs().keys().isdisjoint(before):
                return ""
            said, at = said + deed[at : later.start(1)] + _verbs()[verb], later.end(1)
        elif verb not in _NO_VERBS:
            return ""
    return said + deed[at:]


def as_present(deed: str) -> str:
    """`stole a horse and fled` as a thing to do. Words that begin otherwise stand."""
    verbs = _verbs()
    plain = {past: verb for verb, past in verbs.items() if past not in verbs}
    start = re.match(r"([a-z]+ly )?([A-Za-z]+)\b", deed)
    if not start or start[2].lower() in verbs:
        return deed
    if not (verb := plain.get(start[2].lower()) or _without_ed(start[2])):
        return deed

    def put_back(later: re.Match[str]) -> str:
        return later[0].replace(later[1], plain.get(later[1], later[1]), 1)

    return (start[1] or "") + verb + _NEXT_VERB.sub(put_back, deed[start.end() :])


def _without_ed(word: str) -> str:
    """By spelling alone, for a verb that is not listed."""
    if not re.fullmatch(r"[a-z]*[aeiouy][a-z]*(?<!e)ed", word):
        return ""
    stem = word[:-2]
    if re.search(r"([^aeioudflsz])\1$", stem):
        return stem[:-1]
    has_e = re.search(r"([cguvz]|[^s]s|[^aeioulr]l|[^aeiou][aiou][bdkmprt])(?<!ng)$", stem)
    return f"{stem}e" if has_e else re.sub(r"i$", "y", stem)


@cache
def in_the_past(words: str) -> str:
    """Between a phrase's slots. Any other verb there needs a phrase under `past`."""
    return re.sub(r"\b[a-z]+\b", lambda word: HELPING.get(word[0], word[0]), words)


@cache
def past_forms(one: str, many: str) -> tuple[str, str]:
    """Of `{actor:asks/ask}`. A pair that is no verb, such as `their/your`, stays as it is."""
    singular, (verb, space, rest) = one.partition(" ")[0], many.partition(" ")
    if singular == "is":
        return in_the_past(one), in_the_past(many)
    if singular not in ("has", f"{verb}s", f"{verb}es", f"{verb[:-1]}ies"):
        return one, many
    past = (_verbs().get(verb) or _regular(verb)) + space + rest
    return past, past
