"""The days between sessions: drafted, questioned, vetoed and accepted."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from nicegui import background_tasks, run

from ....rules.errors import SuasionError
from ....rules.words import counted
from ....table import operations as ops
from ....table.operations import Draft, Happening
from ...digest import heading, revision_line
from ..parts import Fields, Panel, button, field, form, say, sentence, tag
from ..session import Drafting, SharedSession
from .factions import draw_support

MOST_DAYS = 365
PAGE = 40


class Week:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.asked = 0
        """The happening whose reasons are open."""
        self.more = 0
        """How many are shown beyond the headlines."""
        self.panel = Panel("div.stack")
        self.element = self.panel.element

    def show(self) -> None:
        drafting = self.session.drafting
        state = drafting and (drafting.is_busy, drafting.done, self.session.campaign.head)
        self.panel.show(self._draw, drafting, as_of=(state, self.asked, self.more))

    def _draw(self, drafting: Drafting | None) -> None:
        with tag("header"):
            tag("h2", "The days between")
            with form(self._start, "row.days"):
                field("Days", "days", 7, type="number", min=1, max=MOST_DAYS, required=True)
                tag("button" if drafting else "button.main", "Draft them")
        if not drafting:
            tag("p.aside", "See what the town would do. Nothing is saved until you accept it.")
        elif drafting.is_busy:
            tag("p.aside", "Playing the days. The other screens work meanwhile.")
            tag("progress", aria_label="Drafting", value=drafting.done)
        elif not drafting.draft:
            tag("p.refusal", sentence(drafting.remark), role="alert")
        elif drafting.draft.head != self.session.campaign.head:
            tag("p.refusal", "Play has gone on since this draft. Draft the days again.")
        else:
            self._draw_draft(drafting, drafting.draft)

    def _draw_draft(self, drafting: Drafting, draft: Draft) -> None:
        self._draw_stories(drafting, draft)
        groups = {"For the party": draft.held, "The rest": draft.rest[: self.more]}
        for title, happenings in groups.items():
            if title == "The rest":
                draw_support(draft.standings)
            if happenings:
                with tag("section.card", aria_label=title):
                    tag("h3", title)
                    for happening in happenings:
                        self._draw_happening(drafting, draft, happening)
        if not draft.happenings:
            tag("p.aside", "Nothing happens.")
        if left := len(draft.rest[self.more :]):
            show_more = partial(setattr, self, "more", self.more + PAGE)
            button(f"Show lesser happenings ({left})", show_more, "quiet")
        if draft.vetoes:
            with tag("section.card", aria_label="Vetoed"):
                tag("h3", "Vetoed")
                for number in sorted(draft.vetoes):
                    with tag("div.happening"):
                        tag("b", number)
                        tag("s", drafting.vetoed[number])
                        restore = partial(self._revise, drafting, draft, number, False)
                        button("Restore", restore, "quiet")
        with tag("header.card.decide"):
            tag("p", drafting.remark or "This is a draft. Nothing is saved yet.", role="status")
            button("Discard", self._discard, "quiet")
            button(f"Accept {counted(draft.days, 'day')}", partial(self._accept, drafting), "main")

    def _draw_stories(self, drafting: Drafting, draft: Draft) -> None:
        for chapter in draft.chapters:
            title, state = heading(chapter)
            with tag("section.card", aria_label=title):
                tag("h3", title)
                if state:
                    tag("p.aside", state)
                for happening in chapter.happenings:
                    self._draw_happening(drafting, draft, happening)
                if chapter.thread and chapter.thread.next:
                    tag("p.aside", f"Next: {chapter.thread.next}.")
        if draft.interludes:
            with tag("section.card", aria_label="Meanwhile"):
                tag("h3", "Meanwhile")
                for each in draft.interludes:
                    with tag("p", each.text):
                        tag("span.why", "; ".join(each.changes))

    def _draw_happening(self, drafting: Drafting, draft: Draft, happening: Happening) -> None:
        number = happening.number
        is_asked = number == self.asked
        with tag("div.happening"):
            tag("b", number)
            with tag("p", f"{happening.text}."):
                if happening.aftermath:
                    tag("span.why", "; ".join(happening.aftermath))
                marks = [happening.weekday, *[happening.heard] * (not happening.is_held)]
                marks += [f"follows {each}" for each in happening.follows]
                tag("span.why", ", ".join(marks))
            ask = partial(setattr, self, "asked", 0 if is_asked else number)
            button("Why", ask, "quiet", aria_expanded=is_asked, aria_label=f"Why {number}")
            veto = partial(self._revise, drafting, draft, number, True)
            button("Veto", veto, "quiet", aria_label=f"Veto {number}")
        if is_asked:
            tag("p.reasons", "\n".join(draft.why(number)[1:]))

    def _start(self, typed: Fields) -> None:
        days = int(typed["days"]) if typed["days"].isdecimal() else 0
        if not 1 <= days <= MOST_DAYS:
            raise SuasionError(f"give 1 to {MOST_DAYS} days.")
        with self.session.changing() as campaign:
            drafting = self.session.drafting = Drafting()
        self.asked = self.more = 0
        policies = self.session.policies
        loop = asyncio.get_running_loop()

        def counted_off(steps: Sequence[int]) -> Iterator[int]:
            for done, step in enumerate(steps):
                drafting.done = done / len(steps)
                loop.call_soon_threadsafe(self.session.changed)
                yield step

        def work() -> str:
            with ops.Campaign.open(campaign.path) as own:
                drafting.draft = ops.draft_days(own, days, policies=policies, progress=counted_off)
            return ""

        self._in_background(drafting, work)

    def _revise(self, drafting: Drafting, draft: Draft, number: int, is_veto: bool) -> None:
        if is_veto:
            drafting.vetoed[number] = draft[number].text

        revise = draft.veto if is_veto else draft.restore
        self._in_background(drafting, lambda: revision_line(revise(number)))

    def _in_background(self, drafting: Drafting, work: Callable[[], str]) -> None:
        """A draft has a copy of the world to itself, so the table goes on while it is played."""

        async def finish() -> None:
            try:
                drafting.remark = await run.io_bound(work) or ""
            except SuasionError as error:
                drafting.remark = str(error)
            finally:
                drafting.is_busy = False
                self.session.changed()

        if not drafting.is_busy:
            drafting.is_busy, drafting.done = True, 0
            background_tasks.create(finish())

    def _discard(self) -> None:
        self.session.drafting = None
        self.session.changed()

    def _accept(self, drafting: Drafting) -> None:
        if not (draft := drafting.draft) or drafting.is_busy:
            return
        with self.session.changing() as campaign:
            ops.accept_days(campaign, draft)
        self._discard()
        self.session.clear_stage()
        world = self.session.world
        say(f"Accepted. It is {world.setting.calendar.day(world.calendar.day)}.")
