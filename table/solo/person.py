"""The rules' third person, turned to the second. What an author wrote is left as it is."""

import re
from collections.abc import Iterable

_SECOND_VERBS = "is|has|abandons|botches|fails|gets|goes|learns|loses|means|needs|refuses|wins"
"""Those that the rules put after "and". Any other word there may be a plural, as in "and boots"."""
_OPENS_CLAUSE = r"(^|[.:;,?!] |\b(?:that|and|but|which|so|as|whom) )"
_IRREGULAR = {"is": "are", "has": "have", "was": "were"}


def to_you(text: str, player: str, authored: Iterable[str] = ()) -> str:
    """Quotations, and any `authored` passage, keep their words."""
    passages = sorted(filter(None, (each.rstrip(".") for each in authored)), key=len, reverse=True)
    pieces = re.split(f"({'|'.join([*map(re.escape, passages), chr(34) + '.*' + chr(34)])})", text)
    pieces[::2] = [_turned(piece, player) for piece in pieces[::2]]
    return re.sub(r"^you", "You", "".join(pieces))


def _turned(text: str, player: str) -> str:
    name = rf"(?<!\w){re.escape(player)}(?!\w)"
    if re.match(rf"{name} ", text):
        text = re.sub(rf"\band ({_SECOND_VERBS})\b", lambda m: f"and {_plain(m[1])}", text)
    text = re.sub(rf"{name}'s feelings about {name}", "your regard for yourself", text)
    text = re.sub(rf"{name}'s", "your", text)
    subject = rf"{_OPENS_CLAUSE}{name} ([A-Za-z]+s)\b"
    text = re.sub(subject, lambda m: f"{m[1]}you {_plain(m[2])}", text)
    return re.sub(r"([.?!] )you", r"\1You", re.sub(name, "you", text))


def _plain(verb: str) -> str:
    """`presses` to `press`, `studies` to `study`."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb.endswith("ies") and len(verb) > len("lies"):
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "ches", "shes", "oes")) else verb[:-1]


def unechoed(text: str, asker: str) -> str:
    """Someone who asks for help is not named a second time."""
    if not (asker and text.startswith(f"{asker} ")):
        return text
    return re.sub(rf"\bhelp {re.escape(asker)}(?=[.,:?])", "lend a hand", text)
