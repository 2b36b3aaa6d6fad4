"""The form of one thing that a GM does at the table, with its odds and what came of it."""

from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from functools import partial
from inspect import signature
from typing import Any, get_origin

from ....npcs.graph.ties import Secret
from ....npcs.sheets.names import EVERYONE
from ....rules.errors import SuasionError
from ....table import operations as ops
from ....table.engine.event import Event
from ....table.engine.table import Table
from ..inputs import draw_inputs, inputs_of, read_inputs
from ..jobs import Job, JobView
from ..parts import Fields, Panel, field, form, listed, tag
from ..scene import draw_event
from ..session import SharedSession
from .acts import TableAct

LEADS = ("actor", "name", "teller", "who", "decider", "viewer", "target", "subject")
PEOPLE = (*LEADS, "asking", "asker", "of", "start")
IN_A_SCENE = (*LEADS, "backers", "against")
MOST_OFFERED = 150
"""With more names or secrets than this, none is offered: a part of one will do."""
COUNCILS = 100
LABELS = {
    "is_lie": "A lie",
    "text": "In other words",
    "dice": "Extra dice",
    "using": "Rolling",
    "most": "At most",
    "of": "By",
}
EXAMPLES = {
    "act": "help NAME, or in your own words",
    "goal": "help NAME, or in your own words",
    "decider": "Someone, a faction, or several",
    "thing": "What they crave or hate",
    "to": "Everyone, unless you name some",
}
SHORT = ("points", "dice", "rounds", "turns", "pause", "armor", "time")
EXTRAS: dict[str, dict[str, str]] = {
    **{name: {"placeholder": example} for name, example in EXAMPLES.items()},
    **{name: {"data_short": "true"} for name in SHORT},
    "danger": {"data_short": "true", "placeholder": "0 a trifle, 4 grave"},
}


class ActForm:
    def __init__(self, session: SharedSession) -> None:
        self.session = session
        self.odds: Job[tuple[TableAct, object]] = Job(session)
        self.told: tuple[int, tuple[Event, ...]] | None = None
        """What came of the last ruling, and where it left the campaign's history."""
        self._asked: object = None
        self._typed: Fields = {}
        self.fields = Panel("div")
        self.offers = Panel("div.hidden")
        self.progress = JobView(self.odds, "Working out the odds")
        self.answer = Panel("div.report", role="status")

    def show(self, act: TableAct, fixed: Mapping[str, object] = {}) -> None:
        """`fixed` are the arguments that the page already knows."""
        head = self.session.campaign.head
        if self._asked != (act, fixed):
            self._asked, self._typed = (act, fixed), {}
            self._forget()
        self.fields.show(self._draw, act, fixed)
        self.offers.show(_draw_offers, self._offered(act, fixed), f"{id(self)}")
        self.progress.show()
        if (found := self.odds.current) and (draw := found[0].draw_odds):
            self.answer.show(draw, found[1])
        elif self.told and self.told[0] == head:
            self.answer.show(_draw_events, self.told[1])
        else:
            self.answer.hide()

    def _forget(self) -> None:
        self.odds.stop()
        self.told = self.odds.result = None
        self.odds.failure = ""

    def _reconsider(self, typed: Fields) -> None:
        self._typed = typed
        self._forget()

    def _offered(self, act: TableAct, fixed: Mapping[str, object]) -> dict[str, list[str]]:
        world = self.session.world
        secrets = world.every(Secret) if "secret" in act.shown else []
        kept = [each.text for each in secrets if EVERYONE not in each.used_by]
        lists = {} if fixed else {"people": list(world.names()), "secrets": kept}
        if "offer" in act.shown:
            given = {**self._typed, **fixed}
            with suppress(SuasionError):
                actor, target = (world.find(str(given.get(key, ""))) for key in ("actor", "target"))
                lists["offers"], lists["threats"] = ops.leverage_held(world, actor, target)
        return {kind: some for kind, some in lists.items() if len(some) <= MOST_OFFERED}

    def _draw(self, act: TableAct, fixed: Mapping[str, object]) -> None:
        lists = dict.fromkeys(PEOPLE, "people") | {"secret": "secrets"}
        extras = EXTRAS | {
            name: EXTRAS.get(name, {}) | {"list": f"{kind}-{id(self)}", "data_short": "true"}
            for name, kind in lists.items()
        }
        extras |= {
            "offer": {"list": f"offers-{id(self)}"},
            "threaten": {"list": f"threats-{id(self)}"},
        }
        known = [name for name in inputs_of(act.operation) if name not in fixed]
        labels = LABELS | dict(act.shown)
        draw = partial(draw_inputs, act.operation, labels=labels, extras=extras)
        with form(partial(self._submit, act, fixed), "act", changed=self._reconsider):
            draw(name for name in act.shown if name in known)
            if "witnesses" in act.shown:
                draw_witnesses()
            if not act.title:
                draw(name for name in known if name not in act.shown)
                tag("button.main", act.button, name="do", value="odds")
                return
            with tag("details"):
                tag("summary", "More")
                with tag("div.act"):
                    if "witnesses" not in act.shown:
                        draw_witnesses()
                    draw(name for name in known if name not in act.shown)
            with tag("div.row"):
                # Enter takes the first button, and should roll nothing if there are odds to see.
                if act.odds:
                    tag("button", "Show odds", name="do", value="odds")
                tag("button.main", act.button)

    def _submit(self, act: TableAct, fixed: Mapping[str, object], typed: Fields) -> None:
        given = read_inputs(act.operation, typed) | dict(fixed)
        witnesses = listed(typed.get("witnesses", ""))
        self._forget()
        if typed.get("do") == "odds":
            self._work_out(act, given | {"witnesses": witnesses})
        else:
            self._do(act, given, witnesses)

    def _work_out(self, act: TableAct, given: dict[str, Any]) -> None:
        odds = act.odds
        assert odds
        taken, session = signature(odds).parameters, self.session
        given |= {"samples": COUNCILS, "policies": session.policies}
        given = {name: value for name, value in given.items() if name in taken}
        if "progress" in taken:
            self.odds.start(lambda own, go: (act, odds(own.world, **given, progress=go)))
        else:
            self.odds.settle((act, odds(session.world, **given)))

    def _do(self, act: TableAct, given: dict[str, Any], witnesses: list[str]) -> None:
        session = self.session
        title, people = self._billing(act, given)
        act_on = seen_by(witnesses, partial(act.operation, **given))
        if get_origin(signature(act.operation).return_annotation) is Generator:
            session.start(title, people, act_on)
        else:
            with session.action(title) as table:
                act_on(table)
            self.told = session.campaign.head, tuple(table.events)

    def _billing(self, act: TableAct, given: dict[str, Any]) -> tuple[str, tuple[str, ...]]:
        """Its title and who is in it, by their whole names. The operation refuses a wrong one."""
        named = dict(given)
        people: list[str] = []
        for key in (key for key in IN_A_SCENE if key in given):
            is_one = isinstance(given[key], str)
            with suppress(SuasionError):
                found = ops.find_people(self.session.world, [given[key]] if is_one else given[key])
                named[key] = ", ".join(found)
                people += found
        return act.titled(named), tuple(filter(self.session.world.is_character, people))


def draw_witnesses() -> None:
    field("Seen by", "witnesses", placeholder="Names, party or everyone")


def seen_by(witnesses: list[str], act: Callable[[Table], Any]) -> Callable[[Table], Any]:
    def watched(table: Table) -> Any:
        looking_on = ops.find_people(table.world, witnesses)
        table.onlookers = tuple(dict.fromkeys((*table.onlookers, *looking_on)))
        return act(table)

    return watched


def _draw_offers(lists: dict[str, list[str]], mark: str) -> None:
    for kind, values in lists.items():
        with tag("datalist", id=f"{kind}-{mark}"):
            for value in values:
                tag("option", value=value)


def _draw_events(events: tuple[Event, ...]) -> None:
    for event in events[: ops.EVENTS_A_PAGE]:
        draw_event(event)
    if rest := len(events[ops.EVENTS_A_PAGE :]):
        tag("p.aside", f"And {rest:,} more, in the log.")
