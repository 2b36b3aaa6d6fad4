"""A council told as a scene. The log has its rolls, and the reasons for each speech."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ..engine.event import Event
from ..narration.narrator import say
from ..scenes.council_events import Counted, Pleaded, Tipped, TookSide, Voted
from ..scenes.events import TookOffense

MECHANICS = ("roll", "effort", "wear", "stand-in", "volition")


def in_brief(world: World, events: Sequence[Event]) -> Iterator[Event | str]:
    """An NPC's speech and what came of it are one line. A player sees its own turn in full."""
    folded: set[int] = set()
    appeals: dict[str, Phrase | None] = {}
    for place, event in enumerate(events):
        is_silence = isinstance(event, TookSide) and event.outcome == "silent"
        # The command's last line gives the count.
        if event.number in folded or isinstance(event, Counted):
            continue
        if world.is_player(event.actor):
            yield event
        elif isinstance(event, Pleaded):
            turn = [*takewhile(lambda each: not isinstance(each, Pleaded), events[place + 1 :])]
            tips = [each for each in turn if isinstance(each, Tipped)]
            slights = [each for each in turn if isinstance(each, TookOffense)]
            folded |= {each.number for each in (*tips, *slights)}
            is_new = appeals.get(event.actor) != event.frame
            appeals[event.actor] = event.frame
            # There is no result yet if a player has still to resist it.
            yield _speech(event, tips, is_new) if tips else event.text
            if offended := tuple(each.actor for each in slights):
                yield say(Phrase("council.offense", who=event.actor, offended=offended))
        elif isinstance(event, Voted):
            yield f'{event.text} "{event.why}"' if event.why else event.text
        elif not (is_silence or event.kind in MECHANICS):
            yield event


def _speech(plea: Pleaded, tips: list[Tipped], is_new: bool) -> str:
    moved = tuple(
        Phrase("council.leaning", who=each.target, in_favor=each.in_favor, opposed=each.opposed)
        for each in tips
        if each.net
    )
    frame, is_against = plea.frame if is_new else None, plea.is_against
    return say(
        Phrase("council.speech", who=plea.actor, is_against=is_against, frame=frame, moved=moved)
    )
