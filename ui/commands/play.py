import shlex
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import click
from attrs import evolve, frozen

from ...rules.errors import SuasionError
from ...table import operations as ops
from ...table.engine.policies import flags
from ...table.operations.signatures import Dice, Help, Seed
from ...table.operations.solo import Evenings
from ..options import (
    TypedPolicies,
    json_option,
    policies_typed,
)
from ..output import report
from ..parameters import taking
from ..terminal.lobby import make_character, pick_game, pick_player
from ..terminal.screen import Quit, Screen


@frozen(kw_only=True)
class Wishes:
    source: str | None
    player: Annotated[str | None, Help("Whom to be, or a character's file.", "NAME")] = None
    new: Annotated[str | None, Help("Be a new character of this name.", "NAME")] = None
    calling: Annotated[str | None, Help("Theirs: advocate, charmer, swindler, veteran.")] = None
    friend: Annotated[str | None, Help("Their friend in town.", "NAME")] = None
    evenings: Evenings = None
    level: Literal["easy", "normal", "hard"] = "normal"
    policy: TypedPolicies = ()
    seed: Seed = None
    dice: Dice = 0
    endless: Annotated[bool, Help("Play a campaign, with any town that WORLD lacks.")] = False
    resume: Annotated[bool, Help("Go on with the latest unfinished game.")] = False
    save: Annotated[Path | None, Help("Keep the game in this new file.")] = None
    journal: Annotated[Path | None, Help("Write the story to this Markdown file.")] = None
    own_dice: Annotated[bool, Help("Roll real dice, and type in what they show.")] = False
    detail: Annotated[bool, Help("Choose every Ability and item yourself.")] = False
    reveal: Annotated[bool, Help("Show NPCs' private reasons too.")] = False
    auto: Annotated[bool, Help("Let a bot play.")] = False
    as_json: bool


@click.command()
@click.argument("source", metavar="[WORLD]", required=False)
@taking(Wishes)
@json_option
def command(**options: Any) -> None:
    """Play alone: a scenario, or a campaign in any world.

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

    is_from_menu = not (wishes.source or wishes.endless or wishes.auto)
    wishes = evolve(wishes, source=_source(wishes, screen), resume=False)
    game, wishes = _game(wishes, screen, is_from_menu)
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
        source = "--resume" if game.save.is_autosave else shlex.quote(str(game.save.path))
        screen.line(f"  suasion play {source}{flags(game.table.policies.typed)}")
    if wishes.journal:
        terminal.write_journal(wishes.journal)
    if wishes.as_json:
        report(True, ops.summary(game), [])
    if wishes.auto or wishes.as_json or not game.ending:
        return None
    again = evolve(wishes, save=None, journal=None, seed=None)
    is_save = game.save is not None and wishes.source == str(game.save.path)
    anew = evolve(again, player=None, new=None, calling=None, friend=None, evenings=None)
    match terminal.what_next(may_repeat=not is_save):
        case "again":
            return again
        case "same":
            return evolve(again, seed=game.seed)
        case "on" if game.save:
            return evolve(anew, source=str(game.save.path), endless=True)
        case _:
            return evolve(anew, source=None, endless=False, policy=())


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


def _game(wishes: Wishes, screen: Screen, is_from_menu: bool) -> tuple["ops.SoloGame", Wishes]:
    """With the wishes as they stand once the player has said whom to be."""
    source, is_new = wishes.source or "", bool(wishes.new or wishes.calling or wishes.friend)
    if is_new and wishes.player:
        raise SuasionError("--as and --new both say whom to be. Leave one out.")
    # A bot never plays into a game that a person saved.
    is_save = ops.is_saved_game(source)
    is_watched = wishes.auto and (not wishes.save or is_save)
    start = partial(
        ops.start_game,
        seed=wishes.seed,
        level=wishes.level,
        dice=wishes.dice,
        endless=wishes.endless,
        evenings=wishes.evenings,
        policies=policies_typed(wishes.policy),
        save=False if is_watched else wishes.save or True,
        preferences=ops.Preferences(
            wishes.detail, wishes.own_dice and not wishes.auto, wishes.reveal
        ),
    )
    newcomer = ops.Newcomer(wishes.new or "", wishes.calling or "", wishes.friend or "")
    # One who picks a new town from the menu makes a character. `play endless` starts at once.
    is_arrival = source == "endless" and screen.is_live and is_from_menu
    try:
        game = start(source, newcomer if is_new else wishes.player or (None if is_arrival else ""))
    except ops.PlayerUnnamed as unnamed:
        world, ask = unnamed.world, make_character if is_arrival else pick_player
        player = unnamed.likeliest if wishes.auto else ask(screen, world)
        game = start(world, player, seed=unnamed.seed)
        if isinstance(player, str):
            return game, evolve(wishes, player=player)
        return game, evolve(wishes, new=player.name, calling=player.calling)
    if source == "endless" and not (is_new or wishes.player or wishes.auto or wishes.as_json):
        screen.say("To be a character of your own, give --new NAME or --as FILE.", "aside")
    given = wishes.seed is not None or wishes.player or is_new or wishes.evenings or wishes.endless
    if is_save and given and game.stage.sitting.moves and not wishes.as_json:
        screen.say("A saved game keeps its own seed, player and length.", "aside")
    return game, wishes
