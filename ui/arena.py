"""What the arena's commands share: their options, the deals that those choose, and progress."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import click
from attrs import frozen

from ..rules.errors import SuasionError
from ..rules.words import Between
from ..table.operations.signatures import Help
from .parameters import taking

if TYPE_CHECKING:
    from ..agents.personality.roster import Roster
    from ..arena.engine.deals import DealSet
    from ..arena.tournament.pairings import Tournament

MOST_DEALS = 10**12
Panel = Annotated[
    Sequence[str], Help("An opponent, in place of the standard six. Repeat it for more.", "POLICY")
]


@frozen(kw_only=True)
class DealTerms:
    """The options of every command: where the deals come from, and how they are played."""

    game: Literal["duel", "debate", "sway", "parley"] = "duel"
    world: Annotated[Path | None, Help("Deal matchups between this world's characters.")] = None
    classic: Annotated[bool, Help("Deal from small even ranges, not from towns.")] = False
    is_open: Annotated[bool, Help("Duels with nothing hidden.")] = False
    seed: Annotated[
        int, Between(0, 2**63 - 1), Help("The same seed gives the same deals and dice.")
    ] = 1
    patience: Annotated[
        float, Between(0.1, 3600), Help("Seconds that a Python policy may take over one move.")
    ] = 5.0

    @property
    def words(self) -> list[str]:
        words = ["--world", str(self.world)] * bool(self.world) + ["--open"] * self.is_open
        return words + ["--classic"] * self.classic

    def arrange(
        self, policies: Sequence[str], panel: Sequence[str], **how: Any
    ) -> tuple["Tournament", "Roster"]:
        from ..arena.tournament.pairings import PANEL, arrange

        deal_set, roster = self._opened()
        how |= {"panel": panel or PANEL, "seed": self.seed, "patience": self.patience}
        return arrange(policies, deal_set, roster=roster, **how), roster

    def _opened(self) -> tuple["DealSet", "Roster"]:
        """The deals, and the personalities that may be named: a world brings its own."""
        from ..agents.personality.roster import Roster
        from ..arena.engine import deals

        if self.is_open and self.game != "duel":
            raise SuasionError("only the duel is played with open information. Drop --open.")
        if self.classic and self.world:
            raise SuasionError("--classic and --world each choose the deals. Drop one.")
        if not self.world:
            made = deals.classic if self.classic else deals.standard
            return deals.open_duels() if self.is_open else made(self.game), Roster()
        from ..arena.engine.world_deals import MOST_MATCHUPS, from_world
        from ..table.operations import open_world

        world = open_world(self.world)
        most = deals.OPEN_MATCHUPS if self.is_open else MOST_MATCHUPS
        dealt = from_world(world, self.game, self.world.name, most)
        return deals.laid_open(dealt) if self.is_open else dealt, Roster(
            world.setting.personalities
        )


@frozen(kw_only=True)
class ArenaTerms(DealTerms):
    """For all but `tune`, whose `--rounds` are its passes over the rules."""

    rounds: Annotated[int, Between(1, 100), Help("Keep each pair together for so many games.")] = 1

    @property
    def words(self) -> list[str]:
        return super().words + ["--rounds", str(self.rounds)] * (self.rounds > 1)

    def _opened(self) -> tuple["DealSet", "Roster"]:
        deal_set, roster = super()._opened()
        return deal_set.over(self.rounds), roster


deal_options, arena_options = taking(DealTerms, start=0), taking(ArenaTerms, start=0)


class Progress:
    """A count on standard error for long work: one line on a terminal, and few in a log."""

    def __init__(self, deals: int = 0) -> None:
        """With no number of deals, it is given percentages."""
        self._of, self._is_live = f" of {deals:,} deals" if deals else "%", sys.stderr.isatty()
        self._pause = 0.2 if self._is_live else 10
        self._due, self._width = time.monotonic() + max(1, self._pause), 0

    def __call__(self, done: int) -> None:
        if time.monotonic() >= self._due:
            self._due, text = time.monotonic() + self._pause, f"{done:,}{self._of}"
            self._width = len(text) * self._is_live
            click.echo(f"\r{text}" if self._is_live else text, err=True, nl=not self._is_live)

    def close(self) -> None:
        if self._width:
            click.echo(f"\r{' ' * self._width}\r", err=True, nl=False)
