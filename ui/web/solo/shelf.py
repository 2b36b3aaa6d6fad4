"""Before a solo game: what to play, how, and whom to be."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Any, get_args

from ....npcs.world import World
from ....rules.errors import SuasionError
from ....table import operations as ops
from ..dropping import Drop, Report
from ..gate import LARGEST_UPLOAD
from ..parts import Fields, Panel, button, field, form, menu, tag, tick
from ..scene import draw_option

SAVES_AT_FIRST, PEOPLE_LISTED = 5, 20
NUMBERS = {"evenings": "Evenings", "seed": "Seed", "dice": "Extra dice"}


class Shelf:
    def __init__(self, solo: ops.Solo) -> None:
        self.solo = solo
        self.typed: Fields = {"level": "normal"}
        """The options, as they stand in their form."""
        self.casting: ops.PlayerUnnamed | None = None
        """A world with no player of its own, while one is being picked."""
        self.most_saves: int | None = SAVES_AT_FIRST
        self.panel = Panel("div.stack.lobby")

    def show(self) -> None:
        if self.casting:
            self.panel.show(self._draw_casting, self.casting.world)
        else:
            self.panel.show(self._draw_games, ops.saved_games(), self.most_saves)

    def _draw_games(self, saves: list[ops.Title], most: int | None) -> None:
        tag("h1", "Choose an evening")
        tag("p.look", "You need something from people who do not want to give it.")
        rows: list[tuple[str, str, str | World]] = [
            (each.title, each.blurb, each.name) for each in (*saves[:most], *ops.SHELF)
        ]
        served, shown = self.solo.served, len(saves[:most])
        if served and served.setting.scenario and not served.get(ops.Sitting):
            title = served.setting.title or "This world's scenario"
            rows.insert(shown, (title, "from the world being served", served))
        for number, (title, blurb, source) in enumerate(rows, 1):
            draw_option(number, title, blurb, partial(self._begin, source))
            if number == shown < len(saves):
                more = f"Show all {len(saves)} unfinished games"
                button(more, partial(setattr, self, "most_saves", None), "quiet")
        self._draw_options()
        self._draw_drop("Or drop a world, a roster, a character or a saved game")

    def _draw_options(self) -> None:
        with tag("section.card"), form(partial(setattr, self, "typed"), "row", on="change"):
            menu("Difficulty", "level", get_args(ops.Level), self.typed["level"])
            for name, label in NUMBERS.items():
                field(label, name, self.typed.get(name, ""), type="number")
            tag("p.hint", "With a number of evenings, a scenario leads into a campaign that long.")
            tick("Leave any scenario out, and just live there", "endless", "endless" in self.typed)

    def _draw_drop(self, label: str) -> None:
        kinds = " ".join(sorted({".campaign", ".yaml", *ops.importers()}))
        Drop(label, kinds, LARGEST_UPLOAD, self._read)

    def _draw_casting(self, world: World) -> None:
        with tag("header"):
            tag("h1", "Who will you be?")
            button("Back", partial(setattr, self, "casting", None), "quiet")
        callings, friends = ops.newcomer_choices(world)
        with tag("section.card"), form(self._make, "row.casting"):
            field("Name of someone new", "name", required=True)
            for name, choices in (("calling", callings), ("friend", friends)):
                if labels := {key: f"{key}: {words}".strip(": ") for key, words in choices.items()}:
                    menu(name.title(), name, labels, next(iter(labels)))
            tag("button.main", "Begin")
        self._draw_drop("Or drop your own character's file")
        tag("h2", "Or someone who lives here")
        people = [*ops.playable(world).items()]
        for number, (name, concept) in enumerate(people[:PEOPLE_LISTED], 1):
            draw_option(number, name, concept, partial(self._begin, world, name))
        if others := people[PEOPLE_LISTED:]:
            with form(lambda typed: self._begin(world, world.find(typed["who"])), "row"):
                field(f"Or any of {len(others)} more", "who", placeholder="A name", required=True)
                tag("button", "Be them")

    def _make(self, typed: Fields) -> None:
        if self.casting:
            newcomer = ops.Newcomer(*(typed.get(key, "") for key in ("name", "calling", "friend")))
            self._begin(self.casting.world, newcomer)

    async def _read(self, files: list[Path]) -> Report:
        if files[1:]:
            raise SuasionError("Drop one file at a time.")
        found = await asyncio.to_thread(ops.game_in_file, files[0])
        if self.casting and isinstance(found, World):
            self._begin(self.casting.world, found)
        else:
            self._begin(found)
        return "", ()

    def _begin(self, source: str | World, player: str | ops.Newcomer | World = "") -> None:
        if self.solo.game:
            raise SuasionError("a game has been started in another tab. Here it is.")
        options = self._options()
        if self.casting:
            options["seed"] = self.casting.seed
        try:
            self.solo.start(source, player, **options)
            self.casting = None
        except ops.PlayerUnnamed as unnamed:
            self.casting = unnamed

    def _options(self) -> dict[str, Any]:
        try:
            numbers = {name: int(self.typed[name]) for name in NUMBERS if self.typed.get(name)}
        except ValueError:
            raise SuasionError("evenings, the seed and extra dice are whole numbers.") from None
        return numbers | {"level": self.typed["level"], "endless": "endless" in self.typed}
