"""The bundled scenarios, and what `check` tells an author."""

import pytest

from suasion.table.campaign.opening import parse_world
from suasion.table.solo.playtest import bot_game, playtest
from suasion.table.solo.shelf import SCENARIOS, world_of

NAMES = [each.name for each in SCENARIOS]


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_scenario_is_sound_and_has_people_and_ways_enough(suasion, name):
    assert suasion("check", name, "--json").json["notes"] == []
    world = world_of(name)
    assert len(world.names()) > 6 and len(world.setting.scenario.objective) >= 3


@pytest.mark.parametrize("name", NAMES)
def test_reasoning_can_get_the_best_ending_and_rushing_does_not(name):
    """How often is for `benchmarks/solo.py`."""
    world = world_of(name)

    def is_best(bot, seed):
        game = bot_game(world, bot, seed)
        return game.ending.score == game.mode.best_score

    assert any(is_best("reasoning", seed) for seed in range(6)) and not is_best("rushing", 0)


@pytest.mark.parametrize("name", NAMES)
def test_nobody_says_the_same_thing_twice_in_a_scene(name):
    said = set()
    for line in bot_game(world_of(name), "wandering", 0).story():
        if line.style == "heading":
            said.clear()
        elif line.style == "speech":
            assert line.text not in said
            said.add(line.text)


def test_a_characters_own_lines_come_before_the_narrators(start, play):
    assert 'Bram: "No credit."' in play(start(), "go jetty")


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


@pytest.mark.parametrize(
    ("right", "wrong", "mend"),
    [
        ("unless: has rum", "unless: gale", 'nothing sets "gale"'),
        ("greet: [No", "gret: [No", 'Did you mean "greet"?'),
        ("when: [passage, has ring]", "when: [passage]", '"Poorer" is never reached'),
        ("ways: offer, gives: permit", "ways: offer", 'nothing that can happen gives "permit"'),
        ("text: fetch the rum,", "text: fetch the rum, when: passage,", "when the game is over"),
        ('start: "18:00", ends: "22:00"', 'start: "9:00", ends: "8:00"', "before it starts"),
    ],
)
def test_what_can_never_happen_fails_the_check_but_can_still_be_played(
    suasion, ferry, tmp_path, right, wrong, mend
):
    (path := tmp_path / "ferry.yaml").write_text(ferry.replace(right, wrong))
    output = suasion("check", path, status=2).output
    assert mend in output and output.removeprefix(f"{path}:")[0].isdigit()
    assert suasion("play", path, "--auto", "--json").json["ending"]
