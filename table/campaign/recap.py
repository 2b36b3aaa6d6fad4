"""The story so far, in Markdown, from only what some characters witnessed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, groupby, pairwise, takewhile

from ...rules.words import in_markdown
from ..engine.event import Event
from .campaign import Campaign
from .history import Entry


def recap(
    campaign: Campaign, viewers: Sequence[str], session: int | None = None, whole: bool = False
) -> str:
    """One session, by default the latest in which they saw anything; or the whole campaign."""
    with campaign.looking_back(*viewers) as newest_first:
        entries = (entry for entry in newest_first if any(map(_is_story, entry.events)))
        told = list(entries if whole else _of_session(entries, session))[::-1]
    title = campaign.world.setting.title or "The story so far"
    lines = [f"# {in_markdown(title)}", "", f"As witnessed by {in_markdown(', '.join(viewers))}."]
    rumors: set[str] = set()
    for (in_session, day), run in groupby(told, lambda entry: (entry.session, entry.day)):
        if passages := [p for entry in run for p in _passages(_fresh(entry.events, rumors))]:
            lines += ["", f"## Session {in_session}, day {day}", ""]
            lines += (f"- {in_markdown(passage)}" for passage in passages)
    return "\n".join(lines if told else [*lines, "", "Nothing to tell."])


def _of_session(newest_first: Iterator[Entry], session: int | None) -> Iterator[Entry]:
    rest = dropwhile(lambda entry: session is not None and entry.session > session, newest_first)
    if (latest := next(rest, None)) and session in (None, latest.session):
        yield latest
        yield from takewhile(lambda entry: entry.session == latest.session, rest)


def _is_story(event: Event) -> bool:
    return not event.IS_DETAIL and event.outcome != "empty"


def _fresh(events: Iterable[Event], rumors: set[str]) -> Iterator[Event]:
    """A rumor reaches each of a party on its own day, and is told on the first."""
    for event in events:
        if event.kind == "news" and not event.actor:
            if event.text in rumors:
                continue
            rumors.add(event.text)
        yield event


def _passages(events: Iterable[Event]) -> Iterator[str]:
    """One for each run of events between the same two people, with nothing said twice."""
    people: set[str] = set()
    said: dict[str, None] = {}
    story = list(filter(_is_story, events))
    for previous, event in pairwise([*story[:1], *story]):
        theirs = {event.actor, event.target} - {""}
        if len(people | theirs) > 2 and said:
            yield " ".join(said)
            people, said = set(), {}
        people |= theirs
        if (
            event.kind == "deed"
            and said
            and (previous.kind, previous.actor) == ("answer", event.actor)
        ):
            said.popitem()  # The deed says all that giving in to it did.
        said[event.text] = None
    if said:
        yield " ".join(said)
