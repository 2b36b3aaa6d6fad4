"""The story so far, as prose in Markdown, from only what some characters witnessed.

The GM's storylines would give away what is connected. So passages are grouped only by the names in
them, and joined only by words of time.
"""

from bisect import insort
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import dropwhile, groupby, pairwise, takewhile

from ...agents.deeds import GRAVE
from ...npcs.graph.ties import Mask
from ...npcs.sheets.almanac import Almanac
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.world import World
from ...rules.words import capital, in_markdown
from .campaign import Campaign
from .history import Entry
from .passages import Passage, Teller, is_worth_telling
from .sentences import TELLER, Paragraph, Sentence, short_names

MOST_DAYS = 28
"""Under one heading."""
LULL = 10
OTHERWISE = {"next day": "a day", "a few days": "soon"}
"""So that the same words of time do not come twice running."""
FEW_SENTENCES = 4
ASIDES = ("recap.when.elsewhere", "recap.when.meanwhile")
MOST_SENTENCES = 7
"""In a paragraph, unless one scene has more."""


def recap(
    campaign: Campaign, viewers: Sequence[str], session: int | None = None, whole: bool = False
) -> str:
    """One session, by default the latest in which they saw anything; or the whole campaign."""
    with campaign.looking_back(*viewers) as newest_first:
        entries = (entry for entry in newest_first if any(map(is_worth_telling, entry.events)))
        told = list(entries if whole else _of_session(entries, session))[::-1]
    world, teller = campaign.world, Teller(campaign.world)
    title, almanac = world.setting.title or "The story so far", world.setting.calendar
    blocks = [f"# {in_markdown(title)}", f"As witnessed by {in_markdown(', '.join(viewers))}."]
    last = None
    for (number, _), run in groupby(
        told, lambda e: (e.session, (e.day - told[0].day) // MOST_DAYS)
    ):
        if passages := [p for entry in run for p in teller.passages(entry.events, entry.day)]:
            passages = teller.explained(_without_old_rallies(passages))
            days = almanac.day(passages[0].day, passages[-1].day)
            heading = capital(days) if number == last else f"Session {number}, {days}"
            blocks.append(f"## {in_markdown(heading)}")
            last = number
            short = short_names(_people(world, passages), {n for p in passages for n in p.names})
            blocks += (
                in_markdown(p.text(short)) for p in _run_on(_paragraphs(passages, viewers, almanac))
            )
    return "\n\n".join(blocks if blocks[2:] else [*blocks, "Nothing to tell."])


def _people(world: World, passages: list[Passage]) -> set[str]:
    """A persona counts as one, or its name's staying whole would unmask it."""
    names = {name for each in passages for name in each.names}
    return {name for name in names if world.is_character(name) or world.into(Mask, name)}


def _without_old_rallies(passages: list[Passage]) -> list[Passage]:
    rallies = (each for each in passages if each.events and each.events[0].outcome == "rally")
    latest = {each.events[0].target: each for each in rallies}
    return [each for each in passages if not each.cause or latest[each.cause] is each]


def _of_session(newest_first: Iterator[Entry], session: int | None) -> Iterator[Entry]:
    rest = dropwhile(lambda entry: session is not None and entry.session > session, newest_first)
    if (latest := next(rest, None)) and session in (None, latest.session):
        yield latest
        yield from takewhile(lambda entry: entry.session == latest.session, rest)


def _paragraphs(
    passages: list[Passage], viewers: Sequence[str], almanac: Almanac
) -> Iterator[Paragraph]:
    """In order of time: each day on which the viewers acted, and the stretches between by story."""
    is_dated = passages[-1].day - passages[0].day >= len(almanac.days)
    is_one_day = passages[0].day == passages[-1].day
    acted = {p.day for p in passages for e in p.events if e.actor in viewers}
    before: list[Passage] = []
    said = ""

    def opener(story: list[Passage]) -> Phrase | None:
        nonlocal said
        day = story[0].day
        if before and before[0].day == before[-1].day == day:
            return None
        if almanac.months if is_dated else almanac.days:
            named = almanac.date(day, briefly=True) if is_dated else almanac.weekday(day)
            is_back = before and day < before[-1].day
            key = "meanwhile named" if is_back else "named"
            return None if is_one_day else Phrase(f"recap.when.{key}", day=Quote(named))
        if not before:
            return None
        days = day - before[-1].day
        when = (_lapse(days) or "a few days") if days > 0 else "meanwhile"
        said = when = OTHERWISE.get(when, when) if when == said else when
        return Phrase(f"recap.when.{when}")

    for own_day, some in groupby(passages, lambda each: each.day * (each.day in acted)):
        run = [*some]
        stories = _scene_by_scene(run) if own_day else _stories(run, viewers)
        long = [s for s in stories if own_day or _is_long(s) or not s[0].names.isdisjoint(viewers)]
        odd = [each for story in stories if story not in long for each in story]
        odd.sort(key=lambda each: each.day)
        # Odds and ends come last, but for those that came before all else.
        early = [each for each in odd if long and each.day < long[0][0].day]
        for story in long if own_day else filter(None, (early, *_with_timed_events(long))):
            yield from _told(story, opener(story))
            before = story
        if odd := odd[len(early) :]:
            start = Phrase("recap.when.elsewhere") if long else opener(odd)
            yield from _told(odd, start, is_one_story=not long)
            before = before if long else odd


def _run_on(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    """A day of one or two sentences runs on into the next."""
    told: list[Paragraph] = []
    for each in paragraphs:
        is_in_line = not any(it.opening.startswith(ASIDES) for it in (each, *told[-1:]))
        is_short = told and len(told[-1].said) + len(each.said) <= FEW_SENTENCES
        if each.opening and is_in_line and is_short:
            told[-1].said += each.said
        else:
            told.append(each)
    return told


def _scene_by_scene(passages: Iterable[Passage]) -> list[list[Passage]]:
    """As they were played. A paragraph goes on while the same people are spoken of."""
    stories: list[list[Passage]] = []
    for passage in passages:
        last = stories[-1][-1] if stories else None
        if not last or last.names.isdisjoint(passage.names):
            stories.append([passage])
        elif passage.cried or passage.sentences != last.sentences:
            stories[-1].append(passage)
    return stories


def _is_long(story: list[Passage]) -> bool:
    """Enough for a paragraph of its own."""
    if any(each.weight >= GRAVE for each in story):
        return True
    is_rallies = all(each.events[0].outcome == "rally" for each in story)
    return len(story) > 1 + is_rallies or len(story[0].sentences) > 2


def _with_timed_events(stories: list[list[Passage]]) -> list[list[Passage]]:
    """One that stands alone is told on its day, in the first story that was then under way."""
    told = [story for story in stories if story[1:] or not story[0].cried]
    for story in stories:
        if story[0].cried and not story[1:]:
            day = story[0].day
            if during := next((each for each in told if each[0].day < day < each[-1].day), None):
                insort(during, story[0], key=lambda each: each.day)
            else:
                insort(told, story, key=lambda each: each[0].day)
    return told


def _stories(passages: Iterable[Passage], viewers: Collection[str]) -> list[list[Passage]]:
    """A passage goes with the story whose first and last name most of the same people and things.

    The viewers are in too much to tie one thing to another.
    """
    stories: list[list[Passage]] = []
    for passage in passages:
        names = passage.names.difference(viewers)
        shared = [len(names & each[0].names) + len(names & each[-1].names) for each in stories]
        # A story that has lain so long is told afresh, so that time does not run far back.
        shared = [
            n * (passage.day - s[-1].day <= LULL) for n, s in zip(shared, stories, strict=True)
        ]
        if not any(shared):
            stories.append([passage])
            continue
        best = stories[max(range(len(stories)), key=lambda place: (shared[place], place))]
        if passage.cried or passage.sentences != best[-1].sentences:
            best.append(passage)
    return stories


def _lapse(days: int) -> str:
    """Nothing, where the order of the telling says enough."""
    steps = (1, ""), (2, "next day"), (5, ""), (10, "a week"), (18, "a fortnight")
    return next((when for under, when in steps if days < under), "later")


def _told(
    passages: Sequence[Passage], start: Phrase | None, is_one_story: bool = True
) -> Iterator[Paragraph]:
    """Time is never marked twice in the same words in one paragraph."""
    paragraph, used = Paragraph(opening=start.key if start else ""), set[str]()
    for before, passage in pairwise([None, *passages]):
        assert passage
        if paragraph.said and len(paragraph.said) + len(passage.sentences) > MOST_SENTENCES:
            yield paragraph
            paragraph, used = Paragraph(), set()
        opener = None if before else start
        if before and is_one_story:
            when = _lapse(passage.day - before.day)
            when = "later still" if when in used and when != "next day" else when
            goes_on = when == "next day" and paragraph.can_join(passage.sentences[:1])
            if when and when not in used and not goes_on:
                opener = Phrase(f"recap.when.{when}")
                used.add(when)
        if passage.cried:
            is_timely = opener and opener.key != "recap.when.meanwhile"
            usual = Phrase(f"recap.when.{'then' if before else 'one day'}")
            says = Phrase(
                "recap.cried", when=opener if is_timely else usual, says=Quote(passage.cried)
            )
            paragraph.add([Sentence(TELLER.say(says), is_verbatim=True), *passage.sentences])
        else:
            paragraph.add(passage.sentences, opener)
    if paragraph.said:
        yield paragraph
