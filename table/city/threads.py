"""How each storyline stands: its age, how near its aims are, and what comes next."""

from collections.abc import Collection
from math import inf

from attrs import frozen

from ...agents.planning.aiming import plan_for
from ...agents.planning.town import Town
from ...npcs.graph.aims import WRITTEN, Aim
from ...npcs.graph.hooks import Held, is_waiting
from ...npcs.graph.storyline import Storyline, awaits, title_of
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import is_open
from ...npcs.world import World
from ..crowds.converts import share_won
from ..narration.narrator import say
from .storylines import aims_by_storyline, as_they_stand

WEEK = 7
MOST_PLANNED = 3


@frozen
class Thread:
    """A storyline, in words for the GM."""

    id: str
    title: str
    began: int
    week: int
    events: int
    ended: int
    ending: str
    clock: str
    """How near it is to its end, or how it ended."""
    aims: tuple[str, ...]
    """Those that are open."""
    next: str


def threads(world: World, today: int, only: Collection[str] | None = None) -> list[Thread]:
    """Those with an aim first, and of those the latest to have moved."""
    aims, town = aims_by_storyline(world), Town(world)
    found = (each for each in as_they_stand(world) if only is None or each.id in only)
    latest_first = sorted(found, key=lambda each: (each.id not in aims, -each.latest, each.id))
    return [_thread(town, each, aims.get(each.id, []), today) for each in latest_first]


def _thread(town: Town, story: Storyline, aims: list[Aim], today: int) -> Thread:
    live = [aim for aim in aims if not aim.ending]
    clock: Phrase | None = None
    coming: Phrase | None = None
    if live:
        asked = [aim for aim in aims if title_of(aim) == story.title]
        is_decided = any(aim.kind in WRITTEN for aim in asked) or all(aim.ending for aim in asked)
        winner = next((aim.who for aim in asked if aim.ending == "won" and is_decided), "")
        clock, coming = _prospects(town, story, live)
        clock = Phrase(clock.key, **clock.slots, winner=winner)
    elif aims or story.ended:
        named = [aim for aim in aims if title_of(aim) == story.title]
        last = max(named or aims, key=lambda aim: (aim.ended, aim.ending == "won"), default=None)
        how: str = last.ending if last else story.ending
        if last and how != "won" and town.world.is_gone(last.who):
            how = ""
        # A feud is not lost by whoever's aim happened to end last.
        is_at_issue = named or (how == "won" and story.title.key != "title.feud")
        how = how if is_at_issue or how in ("", "pointless") else "over"
        clock = Phrase(f"clock.ended.{how or 'quiet'}", who=last and last.who)
    return Thread(
        story.id,
        say(story.title),
        story.began,
        max(0, today - story.began) // WEEK + 1,
        story.events,
        story.ended,
        story.ending,
        say(clock) if clock else "",
        tuple(say(aim.phrase) for aim in live),
        say(coming) if coming else "",
    )


def _prospects(town: Town, story: Storyline, live: list[Aim]) -> tuple[Phrase, Phrase | None]:
    """Of the first aim that its owner sees a way to: what the title leads to, if it can be."""
    world = town.world

    def rank(aim: Aim) -> tuple[bool, bool, bool, float]:
        is_shut = not is_open(world, aim.terms, aim.who)
        return is_shut, title_of(aim) != story.title, aim.kind not in WRITTEN, aim.deadline or inf

    live = sorted(live, key=rank)
    if is_waiting(world, live[0]):
        return Phrase("clock.open", is_held=True, deadline=_due(world, live[0])), None
    plans = ((aim, plan_for(world, aim, town)) for aim in live[:MOST_PLANNED])
    aim, plan = next((each for each in plans if each[1]), (live[0], []))
    later = [each for each in live if each.who == aim.who and awaits(each, aim)]
    # The groundwork changes from week to week, so only the deeds are counted.
    deeds = 1 if aim.kind in WRITTEN else len({step.slots["goal"] for step in plan} - {None})
    # Steps toward another's aim are no measure of the one that the title asks about.
    asked = {each.who for each in live if each.kind in WRITTEN and title_of(each) == story.title}
    clock = Phrase(
        "clock.open",
        who=aim.who,
        is_held=not plan and any(each.storyline == aim.story for each in world.every(Held)),
        steps=max(1, deeds) + len(later) if plan and (aim.who in asked or not asked) else 0,
        share=aim.needs and round(share_won(world, aim.of, aim.goal), 2),
        needs=aim.needs,
        deadline=_due(world, aim) if aim.kind in WRITTEN else None,
    )
    steps = [step for step in plan if step.key != "step.plot"]
    # Once someone has been asked, that they will do it goes without saying.
    steps = [s for s, before in zip(steps, [None, *steps], strict=False) if _adds(s, before)]
    return clock, Phrase("coming", steps=tuple(steps[:2])) if steps and not aim.needs else None


def _due(world: World, aim: Aim) -> Quote | None:
    almanac = world.setting.calendar
    date = almanac.date(aim.deadline, briefly=True) or almanac.day(aim.deadline)
    return Quote(date) if aim.deadline else None


def _adds(step: Phrase, before: Phrase | None) -> bool:
    return not (before and step.key == "step.do" and step.slots["goal"] == before.slots["goal"])
