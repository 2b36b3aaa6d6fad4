"""Two people together: how one takes the other, and the best ways to get something."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ....npcs.graph.ties import Pile
from ....npcs.sheets.goal import Goal
from ....rules.words import capital
from ....table import operations as ops
from ....table.engine.steps import Scene
from ...output import percent
from ..parts import (
    Fields,
    Panel,
    bar,
    button,
    field,
    form,
    menu,
    modifiers,
    say,
    tag,
    tick,
)
from ..session import SharedSession
from .act_form import ActForm
from .acts import ASK

WANTS_OFFERED = 5
OTHER = "other"


class Together:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.reaction = Panel("section.card", aria_label="Reaction")
        self.ways = Panel("section.card", aria_label="Approaches")
        self.request = tag("section.card", aria_label="Ask")
        self._request: ActForm | None = None
        self._asking: dict[str, object] = {}
        """The request whose form is open."""
        self._goals: dict[tuple[str, str], Goal | None] = {}
        """What the GM has chosen for each pair. None while another goal is being typed."""

    def show(self, actor: str, target: str) -> None:
        now = self.session.world.version
        # Dice never say how a player's character feels.
        viewer, subject = (
            (actor, target) if self.session.world.is_player(target) else (target, actor)
        )
        if self.session.world.is_player(viewer) or any(
            map(self.session.world.is_gone, (actor, target))
        ):
            self.reaction.hide()
        else:
            self.reaction.show(self._draw_reaction, viewer, subject, as_of=now)
        goal = self._goals.get((actor, target), False)
        self.ways.show(self._draw_ways, actor, target, as_of=(now, goal))
        if (self._asking.get("actor"), self._asking.get("target")) != (actor, target):
            self._asking = {}
        self._show_request()

    def _toggle_asking(self, asking: dict[str, object]) -> None:
        self._asking = {} if asking == self._asking else asking

    def _show_request(self) -> None:
        if not self._asking and self._request:
            self.request.clear()
            self._request = None
        elif self._asking:
            with self.request:
                self._request = self._request or ActForm(self.session)
            self._request.show(ASK, self._asking)

    def hide(self) -> None:
        self.reaction.hide()
        self.ways.hide()
        self._asking = {}
        self._show_request()

    def _draw_reaction(self, viewer: str, wearer: str) -> None:
        world = self.session.world
        subject = world.face_of(wearer)
        if felt := ops.remembered_reaction(world, viewer, subject):
            tag("h3", f"How {viewer} takes {subject}")
            with tag("p.verdict", capital(felt.result), role="status"):
                tag("small", f"rolled {felt.roll}, modifier {felt.modifier:+}, total {felt.total}")
            modifiers(felt.parts)
            if felt.saw_through:
                tag("p.aside", f"{viewer} sees through the act.")
            return
        odds = ops.reaction_odds(world, viewer, subject)
        with tag("header"):
            tag("h3", f"How {viewer} takes {subject}")
            roll = partial(self._react, viewer, subject)
            button(f"Roll d20{odds.modifier:+}", roll, "main", data_first=True)
        modifiers(odds.parts)
        with tag("div.spread"):
            for result, chance in odds.results.items():
                with tag("div"):
                    bar(chance / max(odds.results.values()), "upright")
                    tag("b", percent(chance).replace(".0%", "%"))
                    tag("span", result)
        for note in odds.notes:
            tag("p.aside", note)

    def _react(self, viewer: str, subject: str) -> None:
        session = self.session
        scene = partial(ops.react, viewer=viewer, subject=subject)
        session.start(f"{viewer} meets {subject}", (viewer,), scene)
        if session.stage and not (session.step or session.stage.failure):
            session.clear_stage()

    def _draw_ways(self, actor: str, target: str) -> None:
        world = self.session.world
        public, private = ops.likely_goals(world, actor, target)
        goals = [*public[:WANTS_OFFERED], *private[:WANTS_OFFERED]]
        goal = self._goals.get((actor, target), next(iter(public), None))
        goals += [goal] if goal and goal not in goals else []
        offered = {str(number): each for number, each in enumerate(goals)}

        def choose(chosen: Fields) -> None:
            self._goals[actor, target], self._asking = offered.get(chosen["goal"]), {}

        labels = {
            key: each.words + " (gives away a private trait)" * (each in private)
            for key, each in offered.items()
        } | {OTHER: "something else..."}
        with form(choose, "goal", on="change"):
            chosen = str(goals.index(goal)) if goal else OTHER
            menu(f"{actor} would have {target}", "goal", labels, chosen)
        if goal is None:
            with form(partial(self._type_goal, actor, target), "row", keep=f"goal {actor}"):
                example = f"help {actor}, or: destroy motivation"
                field("An act or a goal", "typed", placeholder=example, required=True)
                tag("button", "Show odds")
            return
        for prospect in ops.prospects(world, actor, target, goal):
            self._draw_prospect(actor, target, goal, prospect)
        self._draw_other_ways(actor, target, goal)

    def _type_goal(self, actor: str, target: str, fields: Fields) -> None:
        goal = ops.goal_sought(self.session.world, actor, target, fields["typed"])
        self._goals[actor, target] = goal

    def _draw_prospect(self, actor: str, target: str, goal: Goal, way: ops.Prospect) -> None:
        title = f"{actor} would have {target} {goal.words}"

        def start() -> None:
            if way.scene:
                self.session.start(title, (actor, target), way.scene, way.opening)

        with button(
            "", start, "way", disabled=not way.scene, data_way=way.way, title="Play this scene"
        ):
            with tag("span.what"):
                with tag("b", way.label):
                    tag("em.badge", way.way)
                if way.scene:
                    parts = ", ".join(f"{what} {amount:+}" for what, amount in way.parts)
                    tag("span.hint", f"{way.terms} ({parts})" if parts else way.terms)
                if way.note:
                    tag("span.why", way.note)
            if way.scene:
                with tag("span.chance"):
                    tag("b", percent(way.chance))
                    tag("span", way.of)

    def _draw_other_ways(self, actor: str, target: str, goal: Goal) -> None:
        session, people = self.session, (actor, target)

        def offer(label: str, title: str, scene: Callable[..., Scene[Any]], *of: Any) -> None:
            button(label, partial(session.start, title, people, lambda table: scene(table, *of)))

        with tag("div.row"):
            if goal.aim == "task" and goal.deed:
                asking = {"actor": actor, "target": target, "act": goal.deed}
                button("Ask...", partial(self._toggle_asking, asking), title="With any leverage")
            offer("Study them", f"{actor} studies {target}", ops.read, *people)
            letter = partial(ops.attack, letter=True)
            offer("Write", f"{actor} writes to {target}", letter, *people, goal)
            if session.world.between(Pile, actor, target):
                button("Cash Obligations", partial(self._cash, actor, target))
            if ops.tasks_of(session.world, target):
                offer("Settle Tasks", f"{target} settles their Tasks", ops.settle_tasks, target)
        with form(self._set_table, "row", on="change"):
            tick("The party looks on", "party", session.party_looks_on)
            tick("Type NPCs' dice too", "dice", session.types_all_dice)

    def _set_table(self, ticked: Fields) -> None:
        self.session.party_looks_on = "party" in ticked
        self.session.types_all_dice = "dice" in ticked

    def _cash(self, holder: str, target: str) -> None:
        with self.session.action(f"{holder} cashes in on {target}") as table:
            ops.cash(table, holder, target)
        say(" ".join(event.text for event in table.events))
