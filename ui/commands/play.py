from functools import partial
from pathlib import Path
from typing import Any

import click
from attrs import evolve, frozen

from ...rules.errors import SuasionError
from ...table import operations as ops
from ..options import FILE, dice_option, json_option, policies_typed, policy_option, seed_option
from ..output import report
from ..terminal.lobby import pick_game, pick_player
from ..terminal.screen import Quit, Screen


@frozen
class Wishes:
    source: str | None
    player: str | None
    level: "ops.Level"
    policy: tuple[str, ...]
    seed: int | None
    dice: int
    endless: bool
    resume: bool
    save: Path | None
    journal: Path | None
    own_dice: bool
    detail: bool
    reveal: bool
    auto: bool
    as_json: bool


@click.command()
@click.argument("source", metavar="[WORLD]", required=False)
@click.option("--as", "player", metavar="NAME", help="Whom to be.")
@click.option(
    "--difficulty", "level", type=click.Choice(["easy", "normal", "hard"]), default="normal"
)
@policy_option
@seed_option
@dice_option
@click.option("--endless", is_flag=True, help="Make up a scenario, and any cast that WORLD lacks.")
@click.option("--resume", is_flag=True, help="Go on with the latest unfinished game.")
@click.option("--save", type=FILE, help="Keep the game in this new file.")
@click.option("--journal", type=FILE, help="Write the evening to this Markdown file.")
@click.option("--own-dice", is_flag=True, help="Roll real dice, and type in what they show.")
@click.option("--detail", is_flag=True, help="Choose every Ability and item yourself.")
@click.option("--reveal", is_flag=True, help="Show NPCs' private reasons too.")
@click.option("--auto", is_flag=True, help="Let a bot play.")
@json_option
def command(**options: Any) -> None:
    """Play alone: a scenario, or freely in any world.

    WORLD is a world file, a campaign, a saved game, a file that `import` reads, or one of orlo,
    lantern, halcyon, endless and town. Without it, a menu offers those. A world file or a GM's
    campaign is never changed.
    """
    wishes = Wishes(**options)
    if wishes.journal and wishes.journal.exists():
        raise SuasionError(f"{wishes.journal} already exists. Choose another name.")
    screen = Screen(err=wishes.as_json)
    try:
        while again := _sit(wishes, screen):
            wishes = again
    except Quit:
        if wishes.as_json:
            report(True, {"ending": None, "score": None}, [])


def _sit(wishes: Wishes, screen: Screen) -> Wishes | None:
    """Play one game. Returns the next, if the player wants another."""
    from ..terminal.solo import SoloTerminal

    wishes = evolve(wishes, source=_source(wishes, screen), resume=False)
    game = _game(wishes, screen)
    terminal = SoloTerminal(game, screen)
    try:
        if wishes.auto:
            terminal.watch_bot(quietly=wishes.as_json)
        else:
            terminal.run()
    except (Quit, KeyboardInterrupt):
        screen.gap()
    finally:
        if game.save:
            game.save.close()
    if game.save and game.save.path.exists() and not game.ending:
        screen.say("Saved. To go on from here:", "aside")
        screen.line(f"  suasion play {'--resume' if game.save.is_autosave else game.save.path}")
    if wishes.journal:
        terminal.write_journal(wishes.journal)
    if wishes.as_json:
        report(True, ops.summary(game), [])
    if wishes.auto or wishes.as_json or not game.ending:
        return None
    again = evolve(wishes, save=None, journal=None, seed=None)
    is_save = game.save is not None and wishes.source == str(game.save.path)
    match terminal.what_next(may_repeat=not is_save):
        case "again":
            return evolve(again, player=game.player)
        case "same":
            return evolve(again, player=game.player, seed=game.seed)
        case _:
            return evolve(again, source=None, player=None, endless=False, policy=())


def _source(wishes: Wishes, screen: Screen) -> str:
    if wishes.resume:
        if wishes.source:
            raise SuasionError(
                "--resume takes no WORLD. To go on with a save, name its file alone."
            )
        for saved in ops.saved_games(1):
            return saved.name
        raise SuasionError("there is no unfinished game. Start one with `suasion play`.")
    if wishes.source or wishes.endless:
        return wishes.source or "endless"
    return ops.SHELF[0].name if wishes.auto else pick_game(screen)


def _game(wishes: Wishes, screen: Screen) -> "ops.SoloGame":
    # A bot never plays into a game that a person saved.
    is_watched = wishes.auto and (not wishes.save or ops.is_saved_game(wishes.source or ""))
    start = partial(
        ops.start_game,
        seed=wishes.seed,
        level=wishes.level,
        dice=wishes.dice,
        endless=wishes.endless,
        policies=policies_typed(wishes.policy),
        save=False if is_watched else wishes.save or True,
        preferences=ops.Preferences(
            wishes.detail, wishes.own_dice and not wishes.auto, wishes.reveal
        ),
    )
    try:
        return start(wishes.source or "", wishes.player or "")
    except ops.PlayerUnnamed as unnamed:
        world = unnamed.world
    return start(world, world.names()[0] if wishes.auto else pick_player(screen, world))
