"""Nothing on the screen depends on what the player has not found out."""

from functools import cache

from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from suasion.npcs.graph.ties import Impression, Secret, Trait
from suasion.npcs.sheets.character import Motivation, Paradigm
from suasion.rules.acts import VIRTUES, Act
from suasion.table.solo import pages
from suasion.table.solo.shelf import natural_player, new_game, world_of
from suasion.table.solo.state import Sitting
from suasion.ui.sheets import sheet_lines

loaded = cache(world_of)


def everything_shown(game, who):
    """The menu as it would be face to face with someone, the notebook, and their sheet."""
    stage = game.stage
    stage.move(game.player, stage.world.sheet(who).at)
    stage.amend(facing=who)
    menus = game.situation(), game.further()
    return *menus, pages.notebook(game), sheet_lines(stage.known, who), game.story()


def with_hidden_change(world, who, data):
    player, sheet = world.get(Sitting).player, world.sheet(who)
    node = data.draw(st.sampled_from(world.nodes()))
    act = Act(data.draw(st.sampled_from(["help", "harm", "betray"])), node)
    virtue, dots = data.draw(st.sampled_from(VIRTUES)), data.draw(st.integers(1, 5))
    kind = data.draw(st.sampled_from(["intimacy", "failing"]))
    hidden = [t for t in world.traits(who) if not world.knows(player, t.known_by)]
    changes = {
        "willpower": 2 * dots,
        "virtues": sheet.virtues | {virtue: dots},
        "attributes": {"manipulation": dots, "wits": dots, "charisma": dots},
        "abilities": {"integrity": dots, "presence": dots},
        "personality": data.draw(st.sampled_from(["zealot", "coward", "bully"])),
        "motivation": Motivation(act),
        "paradigm": Paradigm("Mine", (act,)),
    }
    for public in ("motivation", "paradigm"):
        if world.knows(player, getattr(sheet, public).known_by):
            del changes[public]
    world.put_sheet(evolve(sheet, **changes))
    world.drop(*hidden)
    if not world.get(Trait, who, node, f"{kind} {virtue}"):
        world.put(Trait(who, node, (), kind, virtue))
    world.put(Secret(who, who, (), "new", "Nobody knows."), Impression(who, player, dots, dots))


@given(st.sampled_from(["orlo", "lantern", "halcyon", "town"]), st.integers(0, 99), st.data())
def test_changing_what_the_player_does_not_know_changes_nothing_shown(name, seed, data):
    world = loaded(name)
    player = natural_player(world) or "Isa Quill"
    who = data.draw(st.sampled_from([each for each in world.names() if each != player]))
    plain, changed = (new_game(world, player, seed, save=False) for _ in range(2))
    with_hidden_change(changed.table.world, who, data)
    for game in (plain, changed):
        # Every lead is as good as heard, so that every act is on the menu.
        game.stage.set(*game.stage.scenario.leads)
    assert everything_shown(plain, who) == everything_shown(changed, who)


def test_what_the_player_learns_does_change_the_odds(start):
    game = start()
    before = everything_shown(game, "Bram")[0]
    world = game.table.world
    world.put(*(trait.told("Ada") for trait in world.traits("Bram")))
    after = everything_shown(game, "Bram")[0]

    def sway(situation):
        return next(each.chance for each in situation.intentions if each.kind == "linger")

    assert sway(after) < sway(before)


def test_private_reasons_are_shown_only_to_one_who_asks_to_have_them_spoiled():
    def reasons(reveal):
        game = new_game(loaded("town"), "Isa Quill", 3, save=False)
        game.preferences.reveal = reveal
        for command in ("talk Silas Crane", "listen"):
            game.do(command)
            while game.step:
                game.answer()
        return sum(len(line.text) for line in game.story() if line.style == "why")

    assert reasons(True) > reasons(False)
