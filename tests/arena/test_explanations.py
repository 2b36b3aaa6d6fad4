import shlex
from base64 import b64decode

import pytest

from suasion.agents.personality.roster import bundled_names


@pytest.fixture
def lawyer(tmp_path):
    (path := tmp_path / "lawyer.yaml").write_text(
        "name: lawyer\nextends: sensible\nrules: [{say: Try a theory., do: guess, weight: 3}]"
    )
    return path


def test_the_costliest_decision_is_found_and_marked_in_its_replay(tournament, suasion, script):
    words = script("return 'refuse' if 'refuse' in view.legal else view.legal[0]"), "--game", "sway"
    worst = tournament(*words, "--classic", "--review", 200)["mistakes"]["mine"][0]
    assert (worst["move"], worst["role"], worst["better"]) == ("refuse", "target", "comply")
    assert worst["when"].startswith("price <=") and worst["cost"] > 0.2
    told = suasion(*shlex.split(worst["replay"])[1:]).stdout
    assert "mine (target): refuse\n>>> Here comply in place of refuse gains +" in told
    assert ">>> It saw: role=target" in told


def test_a_game_cited_for_a_mistake_is_lost_and_the_better_move_would_have_helped(
    tournament, suasion, examples
):
    words = examples / "mine.py", "--classic", "--review", 300
    mistakes = tournament(*words, deals=300)["mistakes"]["mine"]
    assert len(mistakes) == 3
    for mistake in mistakes:
        steps = suasion(*shlex.split(mistake["replay"])[1:], "--json").json["steps"]
        (at,) = (n for n, step in enumerate(steps) if step["kind"] == "instead")
        marked, payoff = steps[at], steps[-1]["payoffs"][mistake["role"] == "defender"]
        assert (steps[at - 1]["move"], marked["move"]) == (mistake["move"], mistake["better"])
        assert eval(mistake["when"], {}, marked["view"])
        assert marked["gain"] > marked["interval"] and payoff <= 0 and payoff < marked["payoff"]


def test_a_worse_policy_is_looked_at_further_until_something_is_found(tournament, examples):
    words = examples / "mine.py", "--classic", "--review", 20
    assert not tournament(*words, deals=20)["mistakes"]["mine"]
    assert tournament(*words, deals=200)["mistakes"]["mine"]


def test_a_review_that_finds_nothing_in_a_worse_policy_says_what_to_try(tournament):
    (note,) = tournament("random", "--review", 3)["notes"]
    assert "random is worse" in note and "in 30 deals. Try --review 5000" in note


def test_a_baseline_that_forfeits_leaves_nothing_to_compare_with(suasion, script):
    words = "bully", "--against", script("return 1 / 0"), "--deals", 50, "--workers", 1
    assert "Nothing is compared with mine" in suasion("tournament", *words).stdout


def test_a_personality_in_the_wrong_game_is_told_so(tournament, suasion, lawyer):
    misfit = "None of lawyer's own rules apply to --game duel. They are for debate."
    assert tournament(lawyer)["notes"] == [
        misfit,
        "lawyer and sensible played identically: their duel rules are the same.",
    ]
    assert not tournament(lawyer, "--game", "debate")["notes"]
    tuned = suasion("tune", lawyer, "--deals", 30, "--rounds", 1)
    assert misfit in tuned.stderr and tuned.stdout.startswith("name: lawyer-tuned\n")


@pytest.mark.parametrize(("chance", "warnings"), [("random", 1), ("rng", 0)])
def test_a_policy_with_chance_of_its_own_gets_a_warning(tournament, script, chance, warnings):
    mine = script(f"return {chance}.choice(view.legal)", above="import random")
    assert sum("would not repeat" in note for note in tournament(mine)["notes"]) == warnings


def test_a_page_has_whole_replay_commands_and_one_color_for_a_move(suasion, tmp_path):
    def page(*policies):
        words = "--game", "sway", "--deals", 200, "--workers", 1, "--force"
        suasion("tournament", *policies, *words, "--html", tmp_path / "out.html")
        return (tmp_path / "out.html").read_text()

    def color_of_refuse(html):
        plot = b64decode(html.rpartition("base64,")[2].partition('"')[0]).decode()
        return plot.partition(">refuse<")[0].rpartition("fill: #")[2][:6]

    stubborn, meek = page("always:ask,linger,refuse"), page("coward", "always:leave")
    assert "<code>suasion tournament " in stubborn and " --instead " in stubborn
    assert color_of_refuse(stubborn) == color_of_refuse(meek)


def test_the_personalities_are_listed_with_a_worlds_own(suasion, tmp_path):
    (world := tmp_path / "w.yaml").write_text("characters: [Ada]\npersonalities: [{name: sulky}]")
    listed = suasion("personality", "--world", world, "--json").json
    assert {each["name"] for each in listed} == {*bundled_names(), "sulky"}
    assert 'Did you mean "bully"?' in suasion("personality", "buly", status=2).stderr


@pytest.mark.parametrize("inherited", [False, True])
def test_a_printed_personality_plays_as_the_one_that_it_shows(
    suasion, tournament, tmp_path, game, inherited
):
    text = suasion("personality", "bully", *["--game", game] * inherited).stdout
    assert ("extends:" in text) != inherited
    (copy := tmp_path / "copy.yaml").write_text(text)
    assert tournament(copy, "--against", "bully", "--game", game)["differences"][0]["interval"] == 0
