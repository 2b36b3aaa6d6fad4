"""The bundled scenarios, endless mode, and what `check` tells an author."""

import pytest

from suasion.table.opening import parse_world
from suasion.table.solo.endless import new_world, scenario_among
from suasion.table.solo.playtest import bot_game, objectives_won, playtest
from suasion.table.solo.shelf import SCENARIOS, world_of

NAMES = [each.name for each in SCENARIOS]


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_scenario_is_sound_and_has_people_and_ways_enough(suasion, name):
    assert suasion("check", name, "--json").json["notes"] == []
    world = world_of(name)
    assert len(world.names()) > 6 and len(world.setting.scenario.objective) >= 3


@pytest.mark.parametrize("name", NAMES)
def test_exploring_gets_the_best_ending_where_rushing_does_not(name):
    world = world_of(name)

    def best(bot):
        games = [bot_game(world, bot, seed) for seed in range(8)]
        return sum(game.ending.score == game.mode.best_score for game in games)

    assert best("rushing") <= 1 and best("exploring") >= 3


@pytest.mark.parametrize("name", NAMES)
def test_nobody_says_the_same_thing_twice_in_a_scene(name):
    for seed in range(3):
        said = set()
        for line in bot_game(world_of(name), "wandering", seed).story():
            if line.style == "heading":
                said.clear()
            elif line.style == "speech":
                assert line.text not in said
                said.add(line.text)


def test_a_characters_own_lines_come_before_the_narrators(start, play):
    assert 'Bram: "No credit."' in play(start(), "go jetty")


def is_won_on_some_try(world):
    return any(objectives_won(bot_game(world, "exploring", seed)) for seed in range(10))


@pytest.mark.parametrize("seed", range(5))
def test_an_endless_evening_can_be_won_and_is_the_same_for_its_seed(seed):
    assert is_won_on_some_try(world := new_world(seed))
    assert world.facts() == new_world(seed).facts()


@pytest.mark.parametrize("people", [2, 3, 9])
def test_the_plainest_character_can_win_an_evening_made_among_its_own_people(people):
    world = parse_world(f"characters: [{', '.join('ABCDEFGHI'[:people])}]")
    assert is_won_on_some_try(scenario_among(world, "A", 1))
    assert world.setting.scenario is None


def test_a_playtest_names_what_no_bot_could_reach(ferry):
    walled = ferry.replace("text: fetch the rum,", "text: fetch the rum, when: never,")
    tested = playtest(parse_world(walled.replace("for: ask, tells: leak, ", "")), range(3))
    assert "fetch" in tested.unreached["acts"] and tested.unreached["secrets"] == ["leak"]
    assert [record.games for record in tested.bots.values()] == [3, 3, 3]


def test_check_playtests_from_the_command_line(suasion, ferry, tmp_path):
    (path := tmp_path / "ferry.yaml").write_text(ferry)
    bots = suasion("check", path, "--playtest", "--games", 3, "--json").json["playtest"]["bots"]
    assert bots["exploring"]["won"] == 3
    assert "Best ending" in suasion("check", path, "--playtest", "--games", 1).output
    assert "no scenario" in suasion("check", "town", "--playtest", status=2).output


@pytest.mark.parametrize(
    ("right", "wrong", "mend"),
    [
        ("objective: passage", "objective: pasage", 'Did you mean "passage"?'),
        ("when: [passage], score", "when: [passsage], score", 'Did you mean "passage"?'),
        ("unless: has permit", "unless: has permitt", 'Did you mean "permit"?'),
        ("unless: has rum", "unless: knows leek", 'Did you mean "leak"?'),
        ("asks: kindness", "asks: kindnes", 'Did you mean "kindness"?'),
        ("by: Cy, text: tell", "by: the Toll, text: tell", "unknown character"),
        ("for: ask", "for: dance", "is not a price"),
        ('start: "18:00"', "start: teatime", "is not a time of day"),
        ("  leads:", "  places: {Inn: a, Jetty: b, Ofice: c}\n  leads:", 'Did you mean "Ofice"?'),
    ],
)
def test_a_slip_in_a_scenario_is_given_with_its_line_and_mend(
    suasion, ferry, tmp_path, right, wrong, mend
):
    (path := tmp_path / "ferry.yaml").write_text(ferry.replace(right, wrong))
    for command in ("check", "play"):
        output = suasion(command, path, status=2).output
        assert mend in output and output.removeprefix(f"{path}:")[0].isdigit()


def test_a_flag_that_nothing_sets_is_a_note_and_not_an_error(suasion, ferry, tmp_path):
    (path := tmp_path / "ferry.yaml").write_text(ferry.replace("unless: has rum", "unless: gale"))
    assert 'nothing sets "gale"' in suasion("check", path).output
