"""What the party has witnessed, to read aloud or hand out."""

import re
from functools import partial

from nicegui import ui

from ....rules.errors import SuasionError
from ....rules.words import capital
from ....table import operations as ops
from ..inputs import draw_inputs, read_inputs
from ..parts import Fields, Panel, button, form, tag
from ..session import SharedSession

LABELS = {"viewers": "As seen by", "whole": "Every session"}
EXTRAS = {
    "viewers": {"placeholder": "The party", "data_short": "true"},
    "session": {"placeholder": "Their latest", "data_short": "true"},
}


class Recap:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.asked: Fields = {}
        with tag("div.doing") as self.element:
            with form(asking := partial(setattr, self, "asked"), "act", changed=asking):
                draw_inputs(ops.recap, ("viewers", "session", "whole"), {}, LABELS, EXTRAS)
            self.text = Panel("div.report.recap", aria_label="Recap")

    def show(self) -> None:
        if not self.session.step:
            self.text.show(self._draw, self.asked, as_of=self.session.campaign.revision)

    def _draw(self, asked: Fields) -> None:
        try:
            markdown = ops.recap(self.session.campaign, **read_inputs(ops.recap, asked)).markdown
        except SuasionError as error:
            tag("p.refusal", capital(error), role="alert")
            return
        for line in filter(None, markdown.splitlines()):
            plain = re.sub(r"\\(.)", r"\1", line.lstrip("# "))
            tag("h3" if line.startswith("#") else "p", plain)
        button("Save as Markdown", partial(ui.download.content, markdown, "recap.md"))
