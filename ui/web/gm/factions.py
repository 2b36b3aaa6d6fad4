"""Each faction's standing with each crowd, over time."""

from ....npcs.affairs import Poll
from ....npcs.states import FactionSheet
from ....npcs.ties import Membership
from ....npcs.world import World
from ....rules.words import counted
from ....table.city.brakes import supporters
from ....table.city.standing import Clock, clocks
from ..parts import Panel, bar, tag
from ..session import Session

WIDTH, HEIGHT = 300, 60
History = dict[int, float]
"""A share of a crowd, by day."""


class Factions:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.panel = Panel("div.stack.wide")
        self.element = self.panel.element

    def show(self) -> None:
        self.panel.show(_draw, self.session.world, as_of=self.session.campaign.revision)


def _draw(world: World) -> None:
    histories: dict[tuple[str, str], History] = {}
    for pair, share in supporters(world).items():
        poll = world.of(Poll, *pair)
        past = dict(zip(poll.days, poll.shares, strict=True))
        histories[pair] = past | {world.calendar.day: share}
    top = max((max(each.values()) for each in histories.values()), default=0)
    top = min(1, int(top * 10) / 10 + 0.1)
    tag("h2", "Factions")
    if histories:
        tag(
            "p.aside", f"Backing in each crowd, week by week. Every chart runs from 0 to {top:.0%}."
        )
    else:
        tag("p.aside", "Standing is backing among crowds, so it takes a faction and a crowd.")
    with tag("div.cards"):
        for faction in (sheet.faction for sheet in world.every(FactionSheet)):
            with tag("section.card", aria_label=faction.name):
                members = counted(len(world.into(Membership, faction.name)), "member")
                with tag("h2", faction.name):
                    tag("small", f"Influence {faction.influence}, {members}")
                for (name, crowd), history in histories.items():
                    if name == faction.name:
                        _draw_history(crowd, history, top)
                for clock in clocks(world, faction.name):
                    _draw_clock(clock)


def _draw_clock(clock: Clock) -> None:
    unit = clock.unit if clock.unit == "%" else f" {clock.unit}"
    state = "Done" if clock.is_done else f"{clock.reached:.0f} of {clock.needs:g}{unit}"
    with tag("div.agenda"):
        tag("span", f"{clock.who} to {clock.to}")
        tag("span.aside", state)
        bar(1 if clock.is_done else min(1, clock.reached / max(1, clock.needs)))


def _draw_history(crowd: str, history: History, top: float) -> None:
    first, last = min(history), max(history)
    with tag("header"):
        tag("span", crowd)
        if first < last:
            tag("span.aside", f"{history[first]:.0%} on day {first}, and now")
        tag("b", f"{history[last]:.0%}")
    if first == last or not any(history.values()):
        return
    line = " ".join(
        f"{WIDTH * (day - first) / (last - first):.1f},{HEIGHT * (1 - share / top):.1f}"
        for day, share in history.items()
    )
    told = "; ".join(f"day {day}: {share:.0%}" for day, share in history.items())
    box = f"0 0 {WIDTH} {HEIGHT}"
    with tag("svg.history", viewBox=box, preserveAspectRatio="none", role="img", aria_label=told):
        tag("polygon", points=f"0,{HEIGHT} {line} {WIDTH},{HEIGHT}")
        tag("polyline", points=line)
