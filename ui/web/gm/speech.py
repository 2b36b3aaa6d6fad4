"""A speech to a crowd: its odds beforehand, and then each bloc, round by round."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ....npcs.graph.states import FactionSheet
from ....npcs.world import World
from ....rules.words import capital
from ....table import operations as ops
from ....table.engine.steps import Scene
from ....table.engine.table import Table
from ....table.operations import (
    LiveScene,
    Mood,
    Reception,
    Round,
    Speech,
    SpeechOdds,
    Swayed,
    Tally,
)
from ..inputs import draw_inputs, read_inputs
from ..parts import Fields, Panel, bar, button, field, form, listed, menu, say, tag
from ..session import SharedSession
from . import act_form
from .act_form import draw_witnesses, seen_by
from .stage import StageView

LESSER_SCENES: dict[str, tuple[str, str, Callable[..., Scene[Any]]]] = {
    "read": ("reads", "reader", ops.read_crowd),
    "sway": ("works on", "actor", ops.sway_crowd),
}
LABELS = {
    **act_form.LABELS,
    "frame": "Appealing to",
    "against": "Heckler",
    "their_frame": "The heckler appeals to",
    "demand": "Sway is then spent on",
    "time": "Time for Sway",
    "items": "Items for Sway",
}
EXTRAS = {"against": {"placeholder": "Nobody"}}


class Speeches:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.report: tuple[int, Callable[[], None]] | None = None
        """The campaign's revision when odds or a reaction were asked for, and what draws them."""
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
        result = stage.running.result if stage and not (session.step or stage.failure) else None
        if stage and stage.rounds is not None:
            self.blocs.show(self._draw_rounds, tuple(stage.rounds), result)
        elif isinstance(result, list) and result and isinstance(result[0], Swayed):
            self.blocs.show(_draw_swayed, result)
        elif self.report and self.report[0] == session.campaign.revision:
            self.blocs.show(self.report[1])
        else:
            self.blocs.hide()
        if self.crowd not in crowds:
            self.census.hide()
        elif not session.step:
            self.census.show(self._draw_census, self.crowd, as_of=session.campaign.revision)

    def _draw_census(self, crowd: str) -> None:
        tag("h2", f"{crowd}, as things stand")
        for bloc in ops.census(self.session.world, crowd):
            _draw_counts(bloc.bloc, bloc.size, bloc.counts)

    def _reconsider(self, typed: Fields) -> None:
        """What is shown was for another speech."""
        self.crowd, self.report = typed["crowd"], None
        if not self.session.step:
            self.session.clear_stage()

    def _draw_form(self, crowds: tuple[str, ...]) -> None:
        tag("h2", "A speech")
        if not crowds:
            tag("p.aside", "This world has no crowd. Add one under World.")
            return
        speaker, crowd, goal = _likely_speech(self.session.world, crowds)
        self.crowd = crowd
        draw = partial(draw_inputs, labels=LABELS, extras=EXTRAS)
        lesser = partial(tag, "button.quiet", name="do", formnovalidate=True)
        with form(self._submit, "editor", changed=self._reconsider):
            with tag("div.row"):
                field("Speaker", "speaker", speaker, required=True)
                menu("Crowd", "crowd", crowds, crowd)
                field("Goal", "goal", goal, placeholder="strike, or: help NAME", required=True)
            with tag("div.row"):
                draw(ops.plan_speech, ("frame", "against"))
            with tag("details"):
                tag("summary", "More")
                with tag("div.act"):
                    draw(ops.plan_speech, ("using", "dice", "rounds", "involves", "their_frame"))
                    draw_witnesses()
                    draw(ops.sway_crowd, ("demand", "time", "items"))
            with tag("div.row"):
                tag("button", "Show odds", name="do", value="odds")
                tag("button.main", "Give the speech", name="do", value="speak")
                lesser("Read the crowd", value="read")
                lesser("Sway it", value="sway")
                lesser("Roll its reaction", value="react")
                lesser("Meet one of them", value="meet")

    def _submit(self, typed: Fields) -> None:
        session, crowd, self.report = self.session, typed["crowd"], None
        if typed["do"] == "meet":
            self._meet(crowd, f"Meet one of {crowd}")
        elif typed["do"] == "react":
            face = session.world.find(typed["speaker"], personas=True)
            with session.action(f"{crowd} react to {face}") as table:
                moods = ops.crowd_reaction(table, crowd, face)
            self._tell(_draw_moods, face, moods)
        elif lesser := LESSER_SCENES.get(typed["do"]):
            (verb, lead, scene), who = lesser, session.world.find(typed["speaker"])
            given = read_inputs(scene, typed | {lead: who})
            self._start(f"{who} {verb} {crowd}", (who, crowd), partial(scene, **given), typed)
        else:
            self._speak(typed)

    def _tell(self, draw: Callable[..., None], *shown: object) -> None:
        self.report = self.session.campaign.revision, partial(draw, *shown)
        if not self.session.step:
            self.session.clear_stage()

    def _start(
        self, title: str, people: tuple[str, ...], scene: Callable[[Table], Any], typed: Fields
    ) -> LiveScene:
        return self.session.start(title, people, seen_by(listed(typed["witnesses"]), scene))

    def _speak(self, typed: Fields) -> None:
        session, world = self.session, self.session.world
        speech = ops.plan_speech(world, **read_inputs(ops.plan_speech, typed))
        if typed["do"] == "odds":
            table = Table(world, 0, policies=session.policies)
            self._tell(_draw_odds, speech, ops.speech_odds(table, speech))
            return
        rounds: list[Round] = []
        title = f"{speech.speaker.name} calls on {speech.crowd} to {speech.goal.words}"
        voices = tuple(voice.name for voice, _ in speech.sides)
        scene = partial(ops.speak, speech=speech, each_round=rounds.append)
        self._start(title, voices, scene, typed).rounds = rounds

    def _draw_rounds(self, rounds: tuple[Round, ...], result: Reception | None) -> None:
        if result:
            with tag("header"):
                with tag("p.verdict", f"{result.won:,} of {result.size:,} are won"):
                    tag("small", f"The swing: {result.swing}" if result.swing else "")
                if result.first:
                    button(
                        title := f"Meet {result.first}", partial(self._meet, result.first, title)
                    )
        if not rounds:
            tag("p.aside", "The crowd is listening.")
            return
        by_bloc = zip(*(each.blocs for each in rounds), strict=True)
        blocs = [[(f"Round {n}", t) for n, t in enumerate(bloc, 1)] for bloc in by_bloc]
        _draw_blocs(blocs, "The heckler has taken")

    def _meet(self, member: str, title: str) -> None:
        with self.session.action(title) as table:
            name = ops.meet_member(table, member)
        say(f"{name} now has a sheet, under People.")


def _likely_speech(world: World, crowds: Sequence[str]) -> tuple[str, str, str]:
    """Something on a faction's agenda, so that the form starts filled in."""
    for faction in (sheet.faction for sheet in world.every(FactionSheet)):
        for aim in faction.agenda:
            if aim.who in crowds:
                return next(iter(faction.agents), ""), aim.who, str(aim.to)
    return "", crowds[0], ""


def _draw_counts(bloc: str, size: int, counts: Iterable[tuple[str, int]]) -> None:
    with tag("h3", capital(bloc)):
        tag("em.badge", f"{size:,}")
    for truth, count in (some := [each for each in counts if each[1]]):
        with tag("div.agenda"):
            tag("span", capital(truth))
            tag("b", f"{count:,}")
            bar(count / size)
    if not some:
        tag("p.aside", "Nobody has moved them.")


def _draw_moods(face: str, moods: Sequence[Mood]) -> None:
    tag("h2", f"How they take {face}")
    for each in moods:
        _draw_counts(each.bloc, sum(each.results.values()), each.results.items())


def _draw_swayed(blocs: Sequence[Swayed]) -> None:
    for each in blocs:
        counts = {"reached": each.reached, "complied": each.complied, "refused": each.refused}
        _draw_counts(each.bloc, each.size, counts.items())


def _draw_odds(speech: Speech, odds: SpeechOdds) -> None:
    with tag("p.verdict", f"About {odds.chance_of(0.5):.0%} to win half of {speech.crowd}"):
        low, high = odds.percentile(10), odds.percentile(90)
        spending = ", with Willpower spent as suggested" if odds.willpower else ""
        tag("small", f"Four speeches in five win {low:.0%} to {high:.0%}{spending}")
    _draw_blocs([[("On average", bloc)] for bloc in odds.blocs], "The heckler would take about")


def _draw_blocs(blocs: Sequence[Sequence[tuple[str, Tally]]], losing: str) -> None:
    if lost := round(sum(rows[-1][1].lost for rows in blocs)):
        tag("p.refusal", f"{losing} {lost:,} who were won before.")
    with tag("table.blocs"):
        with tag("tr"):
            tag("td", colspan=2)
            for state in ("won", "wavering", "unmoved"):
                with tag("th", state.title(), scope="col"):
                    tag(f"i.swatch.{state}")
        for rows in blocs:
            first = rows[0][1]
            with tag("tr"), tag("th.bloc", capital(first.bloc), colspan=5):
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
