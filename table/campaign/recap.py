"""The story so far, as prose in Markdown, from only what some characters witnessed.

The GM's storylines would give away what is connected. So passages are grouped only by the names in
them, and joined only by words of time.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import dropwhile, groupby, pairwise, takewhile

from ...npcs.sheets.almanac import Almanac
from ...npcs.sheets.phrase import Phrase, Quote
from ...rules.words import in_markdown
from .campaign import Campaign
from .history import Entry
from .passages import TELLER, Passage, Teller, after, is_story

MOST_DAYS = 28
"""Under one heading."""
ASIDES = ("", "meanwhile", "", "about then")
"""How one story after another is opened."""
MOST_SENTENCES = 7
"""In a paragraph, unless one scene has more."""


def recap(
    campaign: Campaign, viewers: Sequence[str], session: int | None = None, whole: bool = False
) -> str:
    """One session, by default the latest in which they saw anything; or the whole campaign."""
    with campaign.looking_back(*viewers) as newest_first:
        entries = (entry for entry in newest_first if any(map(is_story, entry.events)))
        told = list(entries if whole else _of_session(entries, session))[::-1]
    world, teller = campaign.world, Teller(campaign.world)
    title, almanac = world.setting.title or "The story so far", world.setting.calendar
    blocks = [f"# {in_markdown(title)}", f"As witnessed by {in_markdown(', '.join(viewers))}."]
    last = None
    for (number, _), run in groupby(
        told, lambda e: (e.session, (e.day - told[0].day) // MOST_DAYS)
    ):
        if passages := [p for entry in run for p in teller.passages(entry.events, entry.day)]:
            passages = _without_old_rallies(passages)
            days = almanac.day(passages[0].day, passages[-1].day)
            heading = days[:1].upper() + days[1:] if number == last else f"Session {number}, {days}"
            blocks.append(f"## {in_markdown(heading)}")
            last = number
            if own := [each for each in passages if not each.is_quoted]:
                blocks += map(in_markdown, _paragraphs(own, viewers, almanac))
            if quoted := [each for each in passages if each.is_quoted]:
                blocks.append(in_markdown(" ".join(_news(quoted, almanac))))
    return "\n\n".join(blocks if blocks[2:] else [*blocks, "Nothing to tell."])


def _without_old_rallies(passages: list[Passage]) -> list[Passage]:
    latest = {each.cause: each for each in passages}
    return [each for each in passages if not each.cause or latest[each.cause] is each]


def _of_session(newest_first: Iterator[Entry], session: int | None) -> Iterator[Entry]:
    rest = dropwhile(lambda entry: session is not None and entry.session > session, newest_first)
    if (latest := next(rest, None)) and session in (None, latest.session):
        yield latest
        yield from takewhile(lambda entry: entry.session == latest.session, rest)


def _paragraphs(passages: list[Passage], viewers: Sequence[str], almanac: Almanac) -> Iterator[str]:
    """Each story that has some length to it, and then the odds and ends together."""
    stories, is_dated = (
        _stories(passages, viewers),
        passages[-1].day - passages[0].day >= len(almanac.days),
    )

    def opener(passage: Passage, otherwise: str = "") -> Phrase | None:
        if almanac.months if is_dated else almanac.days:
            named = (
                almanac.date(passage.day, briefly=True)
                if is_dated
                else almanac.weekday(passage.day)
            )
            return Phrase("recap.when.named", day=Quote(named))
        return Phrase(f"recap.when.{otherwise}") if otherwise else None

    odd = [story[0] for story in stories if len(story) == 1 and len(story[0].sentences) < 3]
    long = [story for story in stories if story[1:] or len(story[0].sentences) >= 3]
    for place, story in enumerate(long):
        yield from _told(story, opener(story[0], ASIDES[place % len(ASIDES)]))
    if odd:
        yield from _told(odd, Phrase("recap.when.elsewhere") if long else opener(odd[0]))


def _news(passages: list[Passage], almanac: Almanac) -> Iterator[str]:
    """An author's words cannot be put in the past tense, so they are quoted, by the day."""
    last = 0
    for day, run in groupby(passages, lambda each: each.day):
        words = " ".join(sentence for each in run for sentence in each.sentences)
        when = Phrase(f"recap.when.{_lapse(day - last) if last else 'one day'}")
        if almanac.months:
            when = Phrase("recap.when.named", day=Quote(almanac.date(day, briefly=True)))
        last = day
        yield TELLER.say(Phrase("recap.cried", when=when, says=Quote(words)))


def _stories(passages: Iterable[Passage], viewers: Collection[str]) -> list[list[Passage]]:
    """A passage goes with the story whose first passage names most of the same people.

    The viewers are in too much to tie one thing to another.
    """
    stories: list[list[Passage]] = []
    for passage in passages:
        names = passage.names.difference(viewers)
        best = max(stories[::-1], key=lambda story: len(names & story[0].names), default=None)
        if not (best and names & best[0].names):
            stories.append([passage])
        elif all(passage.sentences != each.sentences for each in best):
            best.append(passage)
    return stories


def _lapse(days: int) -> str:
    steps = (1, "same day"), (2, "next day"), (5, "soon"), (10, "a week"), (18, "a fortnight")
    return next((when for under, when in steps if days < under), "later")


def _told(passages: Sequence[Passage], start: Phrase | None) -> Iterator[str]:
    """Time is marked only where the same people go on, and never twice in the same words."""
    said: list[str] = []
    used: set[str] = set()
    for before, passage in pairwise([None, *passages]):
        assert passage
        if said and len(said) + len(passage.sentences) > MOST_SENTENCES:
            yield " ".join(said)
            said, used = [], set()
        first, *rest = passage.sentences
        opener = None if before else start
        if before and before.names & passage.names:
            when = _lapse(passage.day - before.day)
            opener = None if when in used else Phrase(f"recap.when.{when}")
            used.add(when)
        if opener:
            first = after(opener, first, passage.names)
        said += [first, *rest]
    if said:
        yield " ".join(said)
