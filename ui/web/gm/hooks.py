"""What is coming for the party, to be played, put off or dismissed."""

from collections.abc import Callable
from functools import partial

from ....table import operations as ops
from ....table.engine.table import Table
from ..parts import Panel, button, tag
from ..session import SharedSession


class Hooks:
    def __init__(self, session: SharedSession, go_to_scene: Callable[[], None]) -> None:
        self.session, self.go_to_scene = session, go_to_scene
        self.panel = Panel("div.stack")
        self.element = self.panel.element

    def show(self) -> None:
        self.panel.show(self._draw, as_of=self.session.campaign.revision)

    def _draw(self) -> None:
        tag("h2", "Coming for the party")
        if not (hooks := ops.hooks(self.session.world)):
            tag("p.aside", "Nothing is, for now.")
        for hook in hooks:
            with tag("section.card", aria_label=f"Hook {hook.number}"):
                with tag("p", hook.text):
                    tag("span.why", hook.why)
                with tag("div.row"):
                    button("Play", partial(self._play, hook), "main")
                    button("Put off", partial(self._rule, ops.put_off_hooks, hook), "quiet")
                    button("Dismiss", partial(self._rule, ops.dismiss_hooks, hook), "quiet")

    def _play(self, hook: ops.Hook) -> None:
        people = tuple(filter(self.session.world.is_character, (hook.actor, hook.target)))
        self.session.start(hook.text, people, partial(ops.play_hook, number=hook.number))
        self.go_to_scene()

    def _rule(self, ruling: Callable[[Table, list[int]], None], hook: ops.Hook) -> None:
        with self.session.action(f"Hook {hook.number}") as table:
            # The inbox may have changed under this page.
            ruling(
                table, [each.number for each in ops.hooks(table.world) if each.text == hook.text]
            )
