"""The scene under way, as the GM sees it."""

from functools import partial

from ....rules.words import capital
from ....table.engine.steps import GM, Choice, Outcome, Step
from ....table.operations import CouncilVerdict, LiveScene, Verdict
from ..parts import Panel, button, tag
from ..scene import Feed, draw_event, draw_step
from ..session import SharedSession
from ..sheet import Vitals, draw_vitals


class StageView:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        with tag("section.stage", aria_label="Scene") as self.element:
            self.heading = Panel("header")
            self.feed = Feed(draw_event, "What has happened")
            self.turn = Panel("div.turn")

    def show(self) -> None:
        session, stage = self.session, self.session.stage
        if not stage:
            self.turn.hide()
            return
        # A faction's hook is played by whomever it sends.
        acting = (event.actor for event in stage.events[:1])
        people = filter(session.world.is_character, (*stage.people, *acting))
        vitals = {name: Vitals.of(session.world, name) for name in people}
        self.heading.show(self._draw_heading, stage.title, vitals)
        self.feed.show(stage.events)
        if step := session.step:
            is_here = step.who in session.connected
            self.turn.show(self._draw_turn, step, is_here, as_of=id(step))
        else:
            self.turn.show(self._draw_end, stage, as_of=session.can_step_back)

    def _draw_heading(self, title: str, vitals: dict[str, Vitals]) -> None:
        tag("h2", title)
        for name, each in vitals.items():
            with tag("div.vitals"):
                tag("b", name)
                draw_vitals(each)

    def _draw_turn(self, step: Step, is_here: bool) -> None:
        session = self.session
        is_players = session.world.is_player(step.who)
        verb = "chooses" if isinstance(step, Choice) else "rolls"
        whose = "Your ruling" if step.who == GM else f"{step.who} {verb}"
        with tag("header"):
            tag("p.whose", f"Waiting for {step.who}'s player" if is_here else whose)
            if not is_players and step.who != GM:
                button("Play on", session.play_on, "quiet", title="Until a player is needed")
            self._draw_step_back()
            button("Take the scene back", session.clear_stage, "quiet")
        draw_step(step, partial(session.answer, step), advised=not is_players, is_ours=not is_here)

    def _draw_step_back(self) -> None:
        if self.session.can_step_back:
            button("Back a step", self.session.step_back, "quiet", title="The dice stay the same")

    def _draw_end(self, stage: LiveScene) -> None:
        with tag("header"):
            if stage.failure:
                tag("p.refusal", capital(stage.failure), role="alert")
            elif not stage.action.number:
                tag("p.verdict", "Nothing comes of it", role="status")
            else:
                with tag("p.verdict", _verdict(stage), role="status"):
                    tag("small", "Saved")
            self._draw_step_back()
            button("Done", self.session.clear_stage, "main", data_first=True)


def _verdict(stage: LiveScene) -> str:
    if isinstance(outcome := stage.running.result, Verdict | CouncilVerdict):
        return str(outcome)
    if isinstance(outcome, Outcome):
        return f"{stage.people[0]} {'gets' if outcome.won else 'does not get'} their way"
    if isinstance(outcome, bool):
        return "It comes off" if outcome else "It does not come off"
    return "The scene is over"
