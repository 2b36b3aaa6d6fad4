"""What is likely to happen if the party does nothing."""

from functools import partial

from ....rules.words import counted
from ....table import operations as ops
from ...likely import margin, sections, told
from ..inputs import draw_inputs, read_inputs
from ..jobs import JobView
from ..parts import Fields, Panel, button, form, tag
from ..session import SharedSession

ASKED = ("days", "futures")
MOST_SHOWN = 60
FUTURES = 40
"""Fewer than the command plays, since these share one core with the table."""


class Ahead:
    def __init__(self, session: SharedSession) -> None:
        self.session, self.job = session, session.forecasting
        self.is_whole = False
        with tag("header"):
            tag("h2", "The forecast")
            with form(self._start, "row.days"):
                draw_inputs(ops.forecast, ASKED, {"futures": FUTURES})
                tag("button", "Forecast")
        self.progress = JobView(self.job, "Forecasting")
        self.panel = Panel("section.draft", aria_label="Forecast")

    def show(self) -> None:
        self.progress.show()
        ahead = None if self.job.is_busy else self.job.result
        if ahead and ahead.first_day == self.session.world.calendar.day:
            self.panel.show(self._draw, ahead, self.is_whole, self.job.current is None)
        else:
            self.panel.show(tag, "p.aside", "What is likely if the party does nothing.")

    def _start(self, typed: Fields) -> None:
        given, self.is_whole = read_inputs(ops.forecast, typed), False
        self.job.start(lambda own, progress: ops.forecast(own, **given, progress=progress))

    def _draw(self, ahead: ops.Forecast, is_whole: bool, is_stale: bool) -> None:
        if is_stale:
            tag("p.refusal", "Play has gone on since this was forecast.")
        last = self.session.world.setting.calendar.day(ahead.first_day + ahead.days - 1)
        played = counted(ahead.futures, "future")
        tag("p.aside", f"If the party does nothing until {last}, in {played}.")
        listed = sections(ahead, is_whole)
        for heading, outcomes in listed.items():
            tag("h3", heading)
            for each in outcomes[:MOST_SHOWN]:
                what, *notes = told(each)
                with tag("div.likely"):
                    with tag("span.chance"):
                        tag("b", f"{each.chance:.0%}")
                        tag("span", f"±{margin(each)}")
                    with tag("p", what):
                        for note in notes:
                            tag("span.why", note)
        rest = len(ahead.outcomes) - sum(len(some[:MOST_SHOWN]) for some in listed.values())
        if rest and not is_whole:
            show_all = partial(setattr, self, "is_whole", True)
            button(f"Show the less likely ({rest:,})", show_all, "quiet")
        elif rest:
            tag("p.aside", f"And {rest:,} less likely still.")
        elif not listed:
            tag("p", "Nobody has an aim, and nothing grave happens.")
