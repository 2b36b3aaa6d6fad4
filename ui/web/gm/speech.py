"""A speech to a crowd: its odds beforehand, and then each bloc, round by round."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ....npcs.graph.states import FactionSheet
from ....npcs.world import World
from ....table import operations as ops
from ....table.engine.steps import Scene
from ....table.engine.table import Table
from ....table.operations import Reception, Round, Speech, SpeechOdds, Tally
from ..parts import Fields, Panel, bar, button, field, form, listed, menu, say, sentence, tag
from ..session import SharedSession
from .stage import StageView

LESSER_SCENES: dict[str, tuple[str, Callable[..., Scene[Any]]]] = {
    "read": ("reads", ops.read_crowd),
    "sway": ("works on", ops.sway_crowd),
}


class Speeches:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.expected: tuple[Speech, SpeechOdds, int] | None = None
        """The odds last asked for, and the campaign's revision then."""
        self.crowd = ""
        with tag("div.split") as self.element:
            with tag("div.stack"):
                self.setup = Panel("section.card")
                self.blocs = Panel("section.card", aria_label="The crowd")
                self.census = Panel("section.card", aria_label="As it stands")
            self.stage = StageView(session)

    def show(self) -> None:
        session, stage = self.session, self.session.stage
        crowds = tuple(crowd.name for crowd in session.world.setting.crowds)
        self.setup.show(self._draw_form, crowds)
        self.stage.element.visible = stage is not None
        self.stage.show()
        if stage and stage.rounds is not None:
            result = None if session.step or stage.failure else stage.running.result
            self.blocs.show(self._draw_rounds, tuple(stage.rounds), result)
        elif self.expected and self.expected[2] == session.campaign.revision:
            self.blocs.show(_draw_odds, *self.expected[:2])
        else:
            self.blocs.hide()
        if self.crowd not in crowds:
            self.census.hide()
        elif not session.step:
            self.census.show(self._draw_census, self.crowd, as_of=session.campaign.revision)

    def _draw_census(self, crowd: str) -> None:
        tag("h2", f"{crowd}, as things stand")
        for bloc in ops.census(self.session.world, crowd):
            with tag("h3", sentence(bloc.bloc)):
                tag("em.badge", f"{bloc.size:,}")
            for truth, count in bloc.counts:
                with tag("div.agenda"):
                    tag("span", sentence(truth))
                    tag("b", f"{count:,}")
                    bar(count / bloc.size)
            if not bloc.counts:
                tag("p.aside", "Nobody has moved them.")

    def _reconsider(self, typed: Fields) -> None:
        """What is shown was for another speech."""
        self.crowd, self.expected = typed["crowd"], None
        if not self.session.step:
            self.session.clear_stage()

    def _draw_form(self, crowds: tuple[str, ...]) -> None:
        tag("h2", "A speech")
        if not crowds:
            tag("p.aside", "This world has no crowd. Add one to its file under crowds, and sync.")
            return
        speaker, crowd, goal = _likely_speech(self.session.world, crowds)
        self.crowd = crowd
        with form(self._submit, "editor", changed=self._reconsider):
            with tag("div.row"):
                field("Speaker", "speaker", speaker, required=True)
                menu("Crowd", "crowd", crowds, crowd)
                field("Goal", "goal", goal, placeholder="strike, or: help NAME", required=True)
            with tag("div.row"):
                field("Appealing to", "frame", placeholder="names, motivation or paradigm")
                field("Heckler", "heckler", placeholder="nobody")
            with tag("div.row"):
                tag("button", "Show odds", name="do", value="odds")
                tag("button.main", "Give the speech", name="do", value="speak")
                tag("button.quiet", "Read the crowd", name="do", value="read", formnovalidate=True)
                tag("button.quiet", "Sway it", name="do", value="sway", formnovalidate=True)

    def _submit(self, typed: Fields) -> None:
        session, crowd, self.expected = self.session, typed["crowd"], None
        who = session.world.find(typed["speaker"])
        if lesser := LESSER_SCENES.get(typed["do"]):
            verb, scene = lesser
            session.start(f"{who} {verb} {crowd}", (who, crowd), lambda t: scene(t, crowd, who))
        else:
            self._speak(crowd, who, typed)

    def _speak(self, crowd: str, who: str, typed: Fields) -> None:
        session, world, frame = self.session, self.session.world, listed(typed["frame"])
        speech = ops.plan_speech(
            world, crowd, who, typed["goal"], frame=frame, against=typed["heckler"]
        )
        if typed["do"] == "odds":
            table = Table(world, 0, policies=session.policies)
            self.expected = speech, ops.speech_odds(table, speech), session.campaign.revision
            if not session.step:
                session.clear_stage()
            return
        rounds: list[Round] = []
        title = f"{speech.speaker.name} calls on {speech.crowd} to {speech.goal.words}"
        voices = tuple(voice.name for voice, _ in speech.sides)
        scene = partial(ops.speak, speech=speech, each_round=rounds.append)
        session.start(title, voices, scene).rounds = rounds

    def _draw_rounds(self, rounds: tuple[Round, ...], result: Reception | None) -> None:
        if result:
            with tag("header"):
                with tag("p.verdict", f"{result.won:,} of {result.size:,} are won"):
                    tag("small", f"The swing: {result.swing}" if result.swing else "")
                if result.first:
                    button(f"Meet {result.first}", partial(self._meet, result.first))
        if not rounds:
            tag("p.aside", "The crowd is listening.")
            return
        by_bloc = zip(*(each.blocs for each in rounds), strict=True)
        _draw_blocs([[(f"Round {n}", t) for n, t in enumerate(bloc, 1)] for bloc in by_bloc])

    def _meet(self, member: str) -> None:
        with self.session.action(f"Meet {member}") as table:
            name = ops.meet_member(table, member)
        say(f"{name} now has a sheet, under People.")


def _likely_speech(world: World, crowds: Sequence[str]) -> tuple[str, str, str]:
    """Something on a faction's agenda, so that the form starts filled in."""
    for faction in (sheet.faction for sheet in world.every(FactionSheet)):
        for aim in faction.agenda:
            if aim.who in crowds:
                return next(iter(faction.agents), ""), aim.who, str(aim.to)
    return "", crowds[0], ""


def _draw_odds(speech: Speech, odds: SpeechOdds) -> None:
    with tag("p.verdict", f"About {odds.chance_of(0.5):.0%} to win half of {speech.crowd}"):
        low, high = odds.percentile(10), odds.percentile(90)
        spending = ", with Willpower spent as suggested" if odds.willpower else ""
        tag("small", f"Four speeches in five win {low:.0%} to {high:.0%}{spending}")
    _draw_blocs([[("On average", bloc)] for bloc in odds.blocs])


def _draw_blocs(blocs: Sequence[Sequence[tuple[str, Tally]]]) -> None:
    with tag("table.blocs"):
        with tag("tr"):
            tag("td", colspan=2)
            for state in ("won", "wavering", "unmoved"):
                with tag("th", state.title(), scope="col"):
                    tag(f"i.swatch.{state}")
        for rows in blocs:
            first = rows[0][1]
            with tag("tr"), tag("th.bloc", sentence(first.bloc), colspan=5):
                tag("em.badge", f"{first.size:,}")
            for label, tally in rows:
                counts = {"won": tally.won, "wavering": tally.wavering, "unmoved": tally.unmoved}
                with tag("tr"):
                    tag("td.aside", label)
                    with tag("td.shares"), tag("div"):
                        for state, count in counts.items():
                            tag(f"i.{state}").style(f"flex: {count}")
                    for count in counts.values():
                        tag("td", f"{count:,.0f}")
