"""The phrasebook's own words in the past tense. Names and an author's prose never pass here."""

import re
from functools import cache

HELPING = {"is": "was", "are": "were", "has": "had", "will": "would", "can": "could"}
HELPING |= {"cannot": "could not", "does": "did", "may": "might"}
_PAIRS = """
    have had, do did, go went, say said, tell told, make made, take took, give gave, get got,
    see saw, find found, know knew, think thought, mean meant, keep kept, hold held, lose lost,
    win won, spend spent, send sent, bring brought, buy bought, catch caught, come came,
    become became, break broke, choose chose, speak spoke, write wrote, rise rose, fall fell,
    feel felt, hear heard, lead led, leave left, let let, put put, set set, cut cut, pay paid,
    lay laid, grow grew, build built, stand stood, spring sprang, wake woke, strike struck,
    steal stole, seek sought, sell sold, meet met, run ran, flee fled, hide hid, swear swore,
    forgive forgave, forget forgot, lend lent, draw drew, throw threw, fight fought, sit sat,
    begin began, slip slipped, step stepped, drop dropped, stop stopped, shrug shrugged,
    plan planned, beg begged, admit admitted, read read, spread spread, drive drove, wear wore
"""
IRREGULAR = dict(pair.split() for pair in _PAIRS.split(","))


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
    regular = re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
    past = IRREGULAR.get(verb, regular) + space + rest
    return past, past
