"""Each faction's standing with each crowd, over time."""

from collections.abc import Sequence
from math import inf

from ....npcs.graph.ties import Membership
from ....rules.words import counted
from ....table.operations import AgendaClock, Campaign, Support, factions, show, support_history
from ..parts import Panel, bar, tag
from ..session import SharedSession
from ..sheet import draw_rows

WIDTH, HEIGHT = 300, 60
ROWS = ("Status", "Leader", "Members", "Wealth", "Standing", "Aims")
History = dict[int, float]
"""A share of a crowd, by day."""


class Factions:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.panel = Panel("div.stack.wide")
        self.element = self.panel.element

    def show(self) -> None:
        self.panel.show(_draw, self.session.campaign, as_of=self.session.campaign.revision)


def draw_support(standings: Sequence[Support]) -> None:
    if moved := [each for each in standings if f"{each.before:.0%}" != f"{each.after:.0%}"]:
        with tag("section.card", aria_label="Support"):
            tag("h3", "Support")
            for each in moved:
                with tag("header"):
                    tag("span", f"{each.faction}, among {each.crowd}")
                    tag("span.aside", f"{'up' if each.after > each.before else 'down'} from")
                    tag("b", f"{each.before:.0%} to {each.after:.0%}")


def _draw(campaign: Campaign) -> None:
    world, histories = campaign.world, support_history(campaign.world)
    top = max((max(each.values()) for each in histories.values()), default=0)
    top = min(1, int(top * 10) / 10 + 0.1)
    tag("h2", "Factions")
    if histories:
        tag("p.aside", "Backing in each crowd. The charts share one scale.")
    else:
        tag("p.aside", "Standing is backing among crowds, so it takes a faction and a crowd.")
    with tag("div.cards"):
        for faction in factions(world):
            with tag("section.card", aria_label=faction.name):
                members = counted(len(world.into(Membership, faction.name)), "member")
                with tag("h2", faction.name):
                    size = f"Influence {world.faction(faction.name).influence}, {members}"
                    tag("small", "Dissolved" if world.is_gone(faction.name) else size)
                for (name, crowd), history in histories.items():
                    if name == faction.name:
                        _draw_history(crowd, history, top)
                for clock in faction.agenda:
                    _draw_clock(clock)
                rows = show(world, faction.name).rows
                with tag("details"):
                    tag("summary", "Members, standing and aims")
                    draw_rows({key: rows[key] for key in ROWS if key in rows})


def _draw_clock(clock: AgendaClock) -> None:
    unit = clock.unit if clock.unit == "%" else f" {clock.unit}"
    needs = f"{clock.needs:g}" if clock.needs else "endless"
    said = clock.outcome[:1].upper() + clock.outcome[1:]
    state = said or f"{clock.reached:.0f} of {needs}{unit}"
    with tag("div.agenda"):
        tag("span", f"{clock.who} to {clock.to}")
        tag("span.aside", state)
        bar(1 if clock.is_done else min(1, clock.reached / (clock.needs or inf)))


def _draw_history(crowd: str, history: History, top: float) -> None:
    first, last = min(history), max(history)
    with tag("header"):
        tag("span", crowd)
        tag("b", f"{history[last]:.0%} today")
    if first == last or not any(history.values()):
        return
    points = [
        f"{WIDTH * (day - first) / (last - first):.1f},{HEIGHT * (1 - share / top):.1f}"
        for day, share in history.items()
    ]
    told = "; ".join(f"{_when(day)}: {share:.0%}" for day, share in history.items())
    box = f"0 0 {WIDTH} {HEIGHT}"
    with tag("div.chart", title=told):
        with tag("div.up"):
            tag("span", f"{top:.0%}")
            tag("span", "0%")
        with tag(
            "svg.history", viewBox=box, preserveAspectRatio="none", role="img", aria_label=told
        ):
            tag("polygon", points=" ".join([f"0,{HEIGHT}", *points, f"{WIDTH},{HEIGHT}"]))
            tag("polyline", points=" ".join(points))
            tag("path", d="".join(f"M{point}h0" for point in points))
        with tag("div.along"):
            for day in (first, last):
                tag("span", f"{_when(day).capitalize()}: {history[day]:.0%}")


def _when(day: int) -> str:
    return f"day {day}" if day else "at the start"
