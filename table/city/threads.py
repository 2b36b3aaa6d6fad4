"""How each storyline stands: its age, how near its aims are, and what comes next."""

from collections.abc import Collection

from attrs import frozen

from ...npcs.graph.aims import Aim
from ...npcs.graph.storyline import Storyline
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import is_open
from ...npcs.world import World
from ..crowds.converts import share_won
from ..narration.narrator import say
from .storylines import aims_by_storyline, as_they_stand

WEEK = 7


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
    """The latest to have moved first."""
    aims = aims_by_storyline(world)
    found = (each for each in as_they_stand(world) if only is None or each.id in only)
    latest_first = sorted(found, key=lambda each: (-each.latest, -each.events, each.id))
    return [_thread(world, each, aims.get(each.id, []), today) for each in latest_first]


def _thread(world: World, story: Storyline, aims: list[Aim], today: int) -> Thread:
    live = [aim for aim in aims if not aim.ending]
    clock: Phrase | None = None
    coming: Phrase | None = None
    if live:
        clock, coming = _prospects(world, live, aims)
    elif aims or story.ended:
        last = max(aims, key=lambda aim: (aim.ended, aim.ending == "won"), default=None)
        how = story.ending or (last.ending if last else "")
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


def _prospects(world: World, live: list[Aim], aims: list[Aim]) -> tuple[Phrase | None, Phrase]:
    """Of the aim that can be acted on soonest."""
    aim = min(live, key=lambda a: (not is_open(world, a.terms, a.who), not a.deadline, a.deadline))
    own = [each for each in aims if each.who == aim.who]
    clock = Phrase(
        "clock.open",
        who=aim.who,
        won=sum(each.ending == "won" for each in own) if len(own) > 1 else 0,
        aims=len(own),
        share=aim.needs and share_won(world, aim.of, aim.goal),
        needs=aim.needs,
        deadline=aim.deadline,
    )
    return clock, aim.phrase
