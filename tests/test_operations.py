"""The operations, called as a program or a new front end would call them."""

import inspect
import json
from pathlib import Path

import pytest

from suasion import Choice, SuasionError, Table
from suasion import operations as ops


@pytest.fixture
def table():
    return Table(ops.open_world("town"), seed=3, auto=True)


@pytest.fixture
def campaign(tmp_path):
    with ops.new_campaign(Path("town"), tmp_path / "town.campaign", seed=1) as started:
        yield started


def test_every_operation_says_what_it_does_and_types_all_that_it_takes():
    for name in ops.__all__:
        if inspect.isfunction(operation := getattr(ops, name)):
            told = inspect.signature(operation)
            types = [told.return_annotation, *(p.annotation for p in told.parameters.values())]
            assert operation.__doc__ and told.empty not in types, name


def test_a_command_and_its_operation_play_the_same_scene(table, suasion):
    verdict = table.play(ops.duel(table, "hob", "tam", "help hob", using="charisma+presence"))
    typed = "duel town hob tam help hob --using charisma+presence --seed 3 --json"
    told = json.loads(suasion(*typed.split()).stdout)
    assert (told["won"], told["turns"]) == (verdict.won, verdict.turns)
    assert [event["text"] for event in told["events"]] == [event.text for event in table.events]


def test_a_pair_given_beforehand_is_not_asked_for(table):
    asked = []
    scene = ops.duel(table, "hob", "tam", "help hob", using="charisma+presence")
    table.play(scene, lambda step: asked.append(step) if isinstance(step, Choice) else None)
    assert {step.who for step in asked if step.topic == "pair"} == {"Tam"}


def test_a_pair_given_beforehand_is_rolled_though_nobody_takes_a_seat(table):
    table.play(ops.read(table, "isa", "pell", using="perception+awareness"))
    rolls = [
        event.text for event in table.events if (event.kind, event.actor) == ("roll", "Isa Quill")
    ]
    assert any("Perception + Awareness" in roll for roll in rolls)


@pytest.mark.parametrize(
    ("slip", "mend"),
    [
        ({"dice": 500}, "-30 to 30"),
        ({"frame": "Wren Vale"}, "in a list"),
        ({"relevant": ["valour"]}, 'Did you mean "valor"'),
    ],
)
def test_a_program_is_held_to_the_ranges_and_choices_that_a_command_is(table, slip, mend):
    with pytest.raises(SuasionError, match=mend):
        ops.attack(table, "mara", "pell", "help mara", **slip)


def test_everyone_reacts_to_the_face_that_is_worn(table):
    ops.edit_entry(table, "character", "isa", {"pc": True, "personas": ["The Fox"]})
    ops.set_trait(table, "isa", "wearing", "fox")
    world = table.world
    assert ops.reaction_odds(world, "pell", "isa") == ops.reaction_odds(world, "pell", "fox")
    felt = table.play(ops.react(table, "pell", "isa"))
    assert felt.subject == "The Fox"
    assert felt == ops.remembered_reaction(world, "pell", "fox")
    assert ops.crowd_reaction(table, "dockers", "isa") == ops.crowd_reaction(
        table, "dockers", "fox"
    )


def test_dice_never_say_how_a_players_character_feels(table):
    ops.set_trait(table, "isa", "pc", "true")
    with pytest.raises(SuasionError, match="Ask the player"):
        table.play(ops.react(table, "isa", "pell"))


def test_a_draft_is_refused_once_play_has_gone_on(campaign):
    week = ops.draft_days(campaign, 2)
    with campaign.action("a rescue") as table:
        ops.award(table, "pell", 1)
    with pytest.raises(SuasionError, match="changed since this draft"):
        ops.accept_days(campaign, week)
    ops.undo(campaign)
    ops.accept_days(campaign, week)
    assert campaign.world.calendar.day == 3


def test_support_has_one_history_wherever_a_week_is_accepted(campaign, suasion, tmp_path):
    typed = tmp_path / "typed.campaign"
    suasion("new", "town", typed, "--seed", "1")
    suasion("run", typed, "--accept")
    ops.accept_days(campaign, ops.draft_days(campaign))
    with ops.Campaign.open(typed) as other:
        history = ops.support_history(other.world)
    assert history == ops.support_history(campaign.world)
    assert history and all([*days] == [0, 7, 8] for days in history.values())


def test_a_game_with_no_natural_player_asks_for_one(table):
    with pytest.raises(ops.PlayerUnnamed) as unnamed:
        ops.start_game(table.world, save=False)
    assert ops.start_game(unnamed.value.world, "tam", save=False).player == "Tam"


def test_a_number_or_a_list_serves_where_its_text_would():
    table = Table(ops.open_world("town"), 1, auto=True)
    ops.set_trait(table, "tam", "charisma", 5)
    ops.set_trait(table, "tam", "willpower_left", 1)
    ops.set_trait(table, "tam", "favored", ["presence"])
    bob = table.world.sheet(ops.add_character(table, "Bob", {"willpower": 7, "pc": True}))
    tam = table.world.sheet("Tam")
    assert (tam.attribute("charisma"), tam.favored) == (5, ("presence",))
    assert (table.world.willpower("Tam"), bob.willpower, bob.pc) == (1, 7, True)
    odds = [
        ops.sway_odds(table.world, "isa", "tam", using="charisma+presence", time=time)
        for time in (60, "1h", "day")
    ]
    assert odds[0] == odds[1] != odds[2]
    table.play(ops.sway(table, "isa", "tam", time=60))
    for slip in ({"time": -5}, {"dice": "2"}):
        with pytest.raises(SuasionError):
            table.play(ops.sway(table, "hob", "tam", **slip))


def test_every_operation_that_takes_a_path_takes_a_string(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ops.export("town", "town.yaml")
    (tmp_path / "more.csv").write_text("name,charisma\nFay,3\n")
    campaign = ops.new_campaign("town.yaml", "town.campaign")
    with campaign, campaign.begin("sync") as action:
        action.table.play(ops.sync(campaign, action, "town.yaml"))
        assert ops.bring_in(action.table, "more.csv")[0] == ["Fay"]
    ops.start_game("town.yaml", "isa", save="game.campaign").save.close()
    assert ops.is_saved_game("game.campaign")
