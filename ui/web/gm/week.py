"""The days between sessions: drafted, questioned, vetoed and accepted."""

from collections.abc import Callable, Sequence
from functools import partial

from ....rules.errors import SuasionError
from ....rules.words import counted
from ....table import operations as ops
from ....table.operations import Happening, Proposal
from ...digest import STILL_OPEN, heading, revision_line
from ...inbox import line_of
from ..inputs import draw_inputs, read_inputs
from ..jobs import JobView
from ..parts import Fields, Panel, button, form, say, tag
from ..session import SharedSession
from .factions import draw_support
from .forecast import Ahead

PAGE = 40


class Week:
    def __init__(self, session: SharedSession, go_on: Callable[[], None]) -> None:
        self.session, self.job, self.go_on = session, session.drafting, go_on
        self.asked = 0
        """The happening whose reasons are open."""
        self.more = 0
        """How many are shown beyond the headlines."""
        self.remark = ""
        with tag("div.matters.week") as self.element:
            with tag("div"):
                with tag("header"):
                    tag("h2", "The days between")
                    with form(self._start, "row.days"):
                        draw_inputs(ops.draft_days, ["days"])
                        tag("button", "Draft them")
                self.progress = JobView(self.job, "Drafting")
                self.panel = Panel("div.draft")
            with tag("div"):
                self.ahead = Ahead(session)

    def show(self) -> None:
        job, kept = self.job, ops.kept_draft(self.session.campaign)
        # An edit, an undo, a restart or another program may have left the draft behind.
        if kept and not (job.is_busy or self.session.step or self._is_up_with(kept)):
            self._draft(kept.days)
        self.progress.show()
        self.ahead.show()
        if job.is_busy:
            # The page keeps its place while a veto is worked out.
            self.panel.element.props["inert"] = True
            return
        self.panel.element.props.pop("inert", None)
        if kept and (draft := job.current):
            self.panel.show(self._draw, draft, as_of=(kept, self.asked, self.more))
        else:
            self.panel.show(self._draw_undrafted, bool(kept))

    def _is_up_with(self, kept: ops.KeptDraft) -> bool:
        if self.job.head != self.session.campaign.head:
            return False
        # One that failed or was stopped is not tried again until something changes.
        draft = self.job.result
        return not draft or _gist(kept) == _gist(draft.kept)

    def _draw_undrafted(self, is_kept: bool) -> None:
        if is_kept:
            tag("p.aside", "A draft is kept with its vetoes, to be drafted again.")
        else:
            tag("p.aside", "See what the town would do. Nothing is saved until you accept it.")

    def _draw(self, draft: Proposal) -> None:
        self._draw_for_the_party(draft)
        self._draw_stories(draft)
        draw_support(draft.standings)
        if rest := draft.rest[: self.more]:
            with tag("section.card", aria_label="The rest"):
                tag("h3", "The rest")
                for happening in rest:
                    self._draw_happening(draft, happening)
        if not draft.happenings:
            tag("p.aside", "Nothing happens.")
        if left := len(draft.rest[self.more :]):
            show_more = partial(setattr, self, "more", self.more + PAGE)
            button(f"Show lesser happenings ({left})", show_more, "quiet")
        self._draw_vetoes(draft)
        with tag("header.card.decide"):
            tag("p", self.remark or "This is a draft. Nothing is saved yet.", role="status")
            button("Discard", self._discard, "quiet")
            button(f"Accept {counted(draft.days, 'day')}", partial(self._accept, draft), "main")

    def _draw_for_the_party(self, draft: Proposal) -> None:
        told = {f"{each.text}.".casefold() for each in draft.held}
        others = [line_of(hook) for hook in draft.hooks if hook.text.casefold() not in told]
        lines = others[:STILL_OPEN] + [f"{h.why}: {h.text}" for h in draft.lapsed]
        if draft.held or lines:
            with tag("section.card", aria_label="For the party"):
                with tag("h3", "For the party"):
                    tag("span.why", "Nothing here happens without you. It will wait under Now.")
                for happening in draft.held:
                    self._draw_happening(draft, happening)
                for line in lines:
                    with tag("div.happening"):
                        tag("b")
                        tag("p", line)

    def _draw_vetoes(self, draft: Proposal) -> None:
        if not (vetoes := draft.kept.vetoes):
            return
        with tag("section.card", aria_label="Vetoed"):
            tag("h3", "Vetoed")
            for place, each in vetoes.items():
                restore = partial(self._revise, draft, draft.restore, each.number)
                if is_earlier := each in draft.earlier:
                    restore = partial(self._draft, draft.days, [place])
                with tag("div.happening"):
                    tag("b", "" if is_earlier else each.number)
                    tag("s", each.text)
                    button("Restore", restore, "quiet")

    def _draw_stories(self, draft: Proposal) -> None:
        for chapter in draft.chapters:
            title, state = heading(chapter)
            with tag("section.card", aria_label=title):
                tag("h3", title)
                if state:
                    tag("p.aside", state)
                for happening in chapter.happenings:
                    self._draw_happening(draft, happening)
                if chapter.thread and chapter.thread.next:
                    tag("p.aside", f"Next: {chapter.thread.next}.")
        if draft.interludes:
            with tag("section.card", aria_label="Meanwhile"):
                tag("h3", "Meanwhile")
                for each in draft.interludes:
                    with tag("p", each.text):
                        tag("span.why", "; ".join(each.changes))

    def _draw_happening(self, draft: Proposal, happening: Happening) -> None:
        number = happening.number
        is_asked = number == self.asked
        with tag("div.happening"):
            tag("b", number)
            with tag("p", f"{happening.text}."):
                if happening.aftermath:
                    tag("span.why", "; ".join(happening.aftermath))
                marks = [happening.weekday, *[happening.heard] * (not happening.is_held)]
                hidden = {each.number for each in draft.rest[self.more :]}
                marks += [f"follows {each}" for each in happening.follows if each not in hidden]
                tag("span.why", ", ".join(marks))
            ask = partial(setattr, self, "asked", 0 if is_asked else number)
            button("Why", ask, "quiet", aria_expanded=is_asked, aria_label=f"Why {number}")
            veto = partial(self._revise, draft, draft.veto, number)
            button("Veto", veto, "quiet", aria_label=f"Veto {number}")
        if is_asked:
            tag("p.reasons", "\n".join(draft.why(number)[1:]))

    def _start(self, typed: Fields) -> None:
        with self.session.changing():
            self._draft(**read_inputs(ops.draft_days, typed))

    def _draft(self, days: int = 7, lift: Sequence[int] = ()) -> None:
        self.asked, self.more, self.remark = 0, 0, ""
        drafting = partial(ops.draft_days, days=days, lift=lift, policies=self.session.policies)
        self.job.start(lambda own, progress: drafting(own, progress=progress), self._keep)

    def _revise(self, draft: Proposal, revise: Callable[[int], ops.Revision], number: int) -> None:
        def work(*_: object) -> Proposal:
            self.remark = revision_line(revise(number))
            return draft

        self._check(draft)
        self.job.start(work, self._keep)

    def _keep(self, draft: Proposal) -> None:
        campaign = self.session.campaign
        # These days may have been accepted from elsewhere in the meantime.
        if draft.first_day == campaign.world.calendar.day:
            ops.keep_draft(campaign, draft)

    def _check(self, draft: Proposal) -> None:
        if self.job.is_busy or draft is not self.job.current:
            raise SuasionError("the draft is changing. Look at it again first.")

    def _discard(self) -> None:
        ops.discard_draft(self.session.campaign)
        self.job.head = None
        self.session.changed()

    def _accept(self, draft: Proposal) -> None:
        self._check(draft)
        with self.session.changing() as campaign:
            ops.accept_days(campaign, draft)
        self.remark, world = "", self.session.world
        say(f"Accepted. It is {world.setting.calendar.day(world.calendar.day)}.")
        self.go_on()


def _gist(kept: ops.KeptDraft) -> object:
    return kept.days, kept.seed, kept.mark, [each.text for each in kept.vetoes.values()]
