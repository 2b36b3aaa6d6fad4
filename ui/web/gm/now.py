"""The tab that the screen opens on: what is coming for the party, what is owed, and the stories."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ....rules.words import capital
from ....table import operations as ops
from ....table.engine.table import Table
from ..parts import Panel, button, form, menu, say, tag
from ..session import SharedSession
from .act_form import ActForm
from .acts import ACTS
from .recap import Recap
from .stage import StageView

T = TypeVar("T")
FEW, MORE = 5, 20
DOINGS = {act.label: act for act in ACTS}
RECAP = "Read the recap"


class Now:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.most: dict[str, int] = {}
        """How much is shown of each list that has been opened further."""
        self.doing = ACTS[0].label
        with tag("div.today") as self.element:
            self.stage = StageView(session)
            self.matters = Panel("div.matters")
            with tag("aside.side"), tag("section.card", aria_label="At the table"):
                with form(lambda chosen: setattr(self, "doing", chosen["doing"]), "goal", "change"):
                    menu("At the table", "doing", [*DOINGS, RECAP])
                with tag("div.doing") as self.doing_element:
                    self.act = ActForm(session)
                self.recap = Recap(session)

    def show(self) -> None:
        session = self.session
        self.stage.element.visible = session.stage is not None
        self.matters.element.visible = session.stage is None
        self.stage.show()
        act = DOINGS.get(self.doing)
        self.doing_element.visible, self.recap.element.visible = bool(act), not act
        if act:
            self.act.show(act)
        else:
            self.recap.show()
        if not session.stage:
            self.matters.show(self._draw, as_of=(session.campaign.revision, dict(self.most)))

    def _draw(self) -> None:
        world = self.session.world
        with tag("div"):
            hooks = ops.hooks(world, put_off_too=True)
            coming = [hook for hook in hooks if not hook.back_on]
            no_party = "Nobody is a player's character yet. Give one out under Players."
            nothing = "Nothing is." if self.session.party else no_party
            self._draw_list("Coming for the party", coming, self._draw_hook, nothing)
            self._draw_list("Put off", hooks[len(coming) :], self._draw_hook, few=0)
        with tag("div"):
            self._draw_list("Falling due", ops.duties(world), self._draw_duty)
            nothing = "None yet. They start as days pass, under Week."
            self._draw_list("Storylines", ops.storylines(world), _draw_thread, nothing)
            self._draw_list("Ruled out", ops.vetoes(world), self._draw_veto, few=0)

    def _draw_list(
        self,
        title: str,
        items: Sequence[T],
        draw: Callable[[T], None],
        nothing: str = "",
        few: int = FEW,
    ) -> None:
        if not (items or nothing):
            return
        most = self.most.get(title, few)
        with tag("section.card.list", aria_label=title):
            with tag("header"):
                tag("h2", title)
                if left := len(items[most:]):
                    more = partial(self.most.__setitem__, title, most + MORE)
                    button(f"{left:,} more" if most else f"Show {left:,}", more, "quiet")
            for item in items[:most]:
                with tag("article"):
                    draw(item)
            if not items:
                tag("p.aside", nothing)

    def _draw_hook(self, hook: ops.Hook) -> None:
        with tag("p", hook.text):
            if hook.due:
                tag("em.badge.due", f"by {hook.due}")
            if hook.back_on:
                tag("em.badge", f"back on {hook.back}")
            tag("span.why", hook.why)
        with tag("div.row"):
            button("Play", partial(self._play, hook))
            if not hook.back_on:
                button("Put off", partial(self._rule, "Put off", ops.put_off_hooks, hook), "quiet")
            button("Dismiss", partial(self._rule, "Dismissed", ops.dismiss_hooks, hook), "quiet")

    def _play(self, hook: ops.Hook) -> None:
        people = tuple(filter(self.session.world.is_character, (hook.actor, hook.target)))
        self.session.start(
            hook.text, people, lambda table: ops.play_hook(table, ops.number_of(table.world, hook))
        )

    def _rule(self, done: str, ruling: Callable[[Table, list[int]], None], hook: ops.Hook) -> None:
        with self.session.action(title := f"{done}: {hook.text}") as table:
            ruling(table, [ops.number_of(table.world, hook)])
        say(title)

    def _draw_duty(self, duty: ops.Owed) -> None:
        settle = partial(ops.settle_tasks, name=duty.who)
        title = f"{duty.who} settles what they owe"
        with tag("header"):
            with tag("p", duty.text):
                if 0 < duty.due < self.session.world.calendar.day:
                    tag("em.badge.due", "overdue")
            button("Settle", partial(self.session.start, title, (duty.who,), settle), "quiet")

    def _draw_veto(self, veto: ops.RuledOut) -> None:
        with tag("header"):
            tag("p", veto.text)
            button("Allow", partial(self._lift, veto), "quiet")

    def _lift(self, veto: ops.RuledOut) -> None:
        with self.session.action(f"Allowed: {veto.text}") as table:
            same = (e for e in ops.vetoes(table.world) if (e.text, e.day) == (veto.text, veto.day))
            ops.lift_vetoes(table, [each.number for each in same])


def _draw_thread(thread: ops.Thread) -> None:
    with tag("h3", thread.title):
        tag("em.badge", f"week {thread.week}")
    if thread.clock:
        tag("p", f"{capital(thread.clock)}.")
    if coming := thread.next or next(iter(thread.aims), ""):
        tag("p.aside", f"{'Next: ' * bool(thread.next)}{coming}.")
