"""A solo game in the browser. All that the game gives is already only what its player knows."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import get_args

from nicegui import ui

from ...npcs.world import World
from ...table import operations as ops
from ...table.engine.policies import PolicyWanted
from ...table.engine.steps import Step
from ...table.operations import END, Level, Line, Situation, Solo, SoloGame, Status
from .parts import Fields, Panel, button, field, form, menu, say, tabs, tag
from .scene import Feed, draw_option, draw_step
from .sheet import Vitals, draw_card, draw_vitals

TABS = ("Story", "Notes", "You")
EXAMPLE = "what you do, or a question for the oracle"


class SoloPage:
    def __init__(self, solo: Solo) -> None:
        self.solo = solo
        self.current, self.shows_dice = "Story", False
        self.casting: World | None = None
        """A world with no player of its own, while one is being picked."""
        self.lobby = Panel("div.stack.lobby")
        with tag("div.page.player.solo") as self.page:
            self.heading = Panel("header.top")
            with tag("div.body"):
                with tag("div.now") as self.now:
                    self.feed = Feed(_draw_line, "The story")
                self.body = Panel("div.stack")
            self.turn = Panel("section.turn", aria_label="Your move")
            self.nav = Panel("nav.tabs", aria_label="Screens")

    def draw(self) -> None:
        game = self.solo.game
        self.page.visible, self.lobby.element.visible = game is not None, game is None
        if not game:
            self.turn.hide()
            self.lobby.show(self._draw_lobby, self.casting)
            return
        self.lobby.hide()
        self.heading.show(_draw_heading, game.status)
        self.nav.show(self._draw_nav, game, self.current, self.shows_dice)
        self.now.visible, self.body.element.visible = (
            self.current == "Story",
            self.current != "Story",
        )
        self.feed.show([line for line in game.story() if self._is_shown(line)])
        if self.current == "Notes":
            self.body.show(_draw_sections, ops.notebook(game))
        elif self.current == "You":
            self.body.show(_draw_own, ops.show(game.stage.shown, game.player))
        moment = len(game.table.events)
        if game.ending:
            self.turn.show(self._draw_ending, game)
        elif step := game.step:
            self.turn.show(self._draw_step, game, step, as_of=moment)
        else:
            self.turn.show(self._draw_menu, game, game.situation(), as_of=moment)

    def _is_shown(self, line: Line) -> bool:
        if line.is_for_terminal:
            return False
        return self.shows_dice or line.style not in ("roll", "why")

    def _draw_lobby(self, casting: World | None) -> None:
        if casting:
            tag("h1", "Who will you be?")
            for number, (name, concept) in enumerate(ops.playable(casting).items(), 1):
                draw_option(number, name, concept, partial(self._begin, casting, name))
            callings, friends = ops.newcomer_choices(casting)
            tag("h2", "Or someone new")
            with form(lambda typed: self._begin(casting, _newcomer(typed)), "row"):
                field("Name", "name", required=True)
                menu("Calling", "calling", list(callings), next(iter(callings)))
                if friends:
                    menu("Friend", "friend", list(friends), next(iter(friends)))
                tag("button", "Begin")
            return
        tag("h1", "Choose an evening")
        tag("p.look", "You need something from people who do not want to give it.")
        rows = [(s.title, s.blurb, partial(self._begin, s.name)) for s in ops.saved_games()]
        served = self.solo.served
        if served and served.setting.scenario and not served.get(ops.Sitting):
            title = served.setting.title or "This world's scenario"
            rows.append((title, "from the world being served", partial(self._begin, served)))
        rows += [(each.title, each.blurb, partial(self._begin, each.name)) for each in ops.SHELF]
        for number, row in enumerate(rows, 1):
            draw_option(number, *row)
        with form(self._set_level, "row", on="change"):
            menu("Difficulty", "level", get_args(Level), self.solo.level)

    def _set_level(self, chosen: Fields) -> None:
        self.solo.level = next(level for level in get_args(Level) if level == chosen["level"])

    def _begin(
        self, source: str | World, player: "str | ops.Newcomer" = "", endless: bool = False
    ) -> None:
        solo = self.solo
        policies = solo.policies if source is solo.served else None
        start = partial(ops.start_game, source, player, level=solo.level, endless=endless)
        try:
            solo.take_up(start(policies=policies))
        except PolicyWanted as wanted:
            # The save's files may be those that `serve` was given.
            if not wanted.missing.items() <= solo.policies.typed.items():
                raise
            solo.take_up(start(policies=wanted.missing))
        except ops.PlayerUnnamed as unnamed:
            self.casting = unnamed.world
            return
        self.casting, self.current = None, "Story"

    def _draw_nav(self, game: SoloGame, current: str, shows_dice: bool) -> None:
        tabs(TABS, current, partial(setattr, self, "current"))
        toggle = partial(setattr, self, "shows_dice", not shows_dice)
        button("Dice", toggle, "tab", aria_pressed=shows_dice, title="Show rolls and reasons")
        button("Undo", partial(_undo, game), "tab")
        button("Leave", partial(self.solo.take_up, None), "tab", title="The game is saved")

    def _draw_step(self, game: SoloGame, step: Step) -> None:
        draw_step(step, game.answer, advised=True)

    def _draw_menu(self, game: SoloGame, situation: Situation) -> None:
        for remark in situation.remarks:
            tag("p.aside", remark)
        numbered = enumerate(situation.intentions, 1)
        for heading, group in groupby(numbered, lambda each: each[1].heading):
            if heading:
                tag("h3", heading)
            with tag("div.options"):
                for number, each in group:
                    hint = ", ".join(filter(None, map(str.strip, each.hint.split("  "))))
                    draw_option(number, each.label, hint, partial(game.do, each.key))
        with form(lambda typed: game.do(typed["command"]), "row"):
            verbs = ", ".join(ops.typed_verbs(game)) or EXAMPLE
            field("Or type", "command", placeholder=EXAMPLE, title=verbs, required=True)
            tag("button", "Do it")
            button("End it here", partial(game.do, END), "quiet")

    def _draw_ending(self, game: SoloGame) -> None:
        _draw_sections(ops.last_screen(game))
        with tag("div.row"):
            button("Another evening", partial(self.solo.take_up, None), "main", data_first=True)
            if game.save:
                button("Live on here", partial(self._begin, str(game.save.path), endless=True))
            button("Keep a journal", lambda: ui.download.content(ops.journal(game), "journal.md"))


def _newcomer(typed: Fields) -> ops.Newcomer:
    return ops.Newcomer(*(typed.get(key, "") for key in ("name", "calling", "friend")))


def _undo(game: SoloGame) -> None:
    if not game.undo():
        say("There is nothing to take back.")


def _draw_heading(status: Status) -> None:
    where, left, _ = status.parts
    with tag("h1", where):
        tag("small", left)
    with tag("div.vitals"):
        willpower = status.willpower, status.most_willpower
        draw_vitals(Vitals(willpower, (status.dominance, status.most_dominance)))


def _draw_line(line: Line) -> None:
    tag(f"p.told.told-{line.style}", line.text)


def _draw_own(card: ops.Card) -> None:
    with tag("section.card"):
        draw_card(card)


def _draw_sections(sections: Sequence[ops.Section]) -> None:
    for section in sections:
        with tag("section.notes"):
            tag("h2", section.title)
            for entry in section.entries:
                tag("p", entry)
