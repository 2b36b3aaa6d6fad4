import pytest
from scripted import CHARM, Script, deed, play, table_of

from suasion import Attempt, SuasionError, attempt_sway, change_self, parse_goal, pass_time, perform
from suasion.npcs.sheets.character import Motivation
from suasion.table.engine.willpower import spend
from suasion.table.scenes.deeds import face_temptations
from suasion.table.scenes.growth import complete_motivation
from suasion.table.scenes.obligations import impose


def ana(**more):
    return table_of({"name": "Ana", "willpower": 10, **more}, {"name": "Ben"})


def feeling(kind, virtue, toward="X"):
    return {kind: [{"toward": toward, "virtue": virtue}]}


def change(table, goal, *rolls):
    goal = parse_goal(table.world, "Ana", goal)
    return play(table, change_self, "Ana", goal, script=Script(*rolls))


@pytest.mark.parametrize(
    ("kind", "virtue", "act", "costs"),
    [
        ("intimacies", "compassion", "harm X", [1, 1, 1, 0]),
        ("intimacies", "conviction", "betray X", [1, 1, 1, 0]),
        ("intimacies", "temperance", "do X", [1, 1, 1, 0]),
        ("intimacies", "valor", "help X", [3, 0, 0, 0]),
        ("intimacies", "valor", "pass up harm X", [1, 0, 0, 0]),
        ("failings", "compassion", "help X", [3, 0, 0, 0]),
        ("failings", "compassion", "pass up harm X", [1, 0, 0, 0]),
        ("failings", "conviction", "do X", [1, 1, 1, 0]),
        ("failings", "temperance", "pass up do X", [1, 1, 1, 0]),
        ("failings", "valor", "confront X", [1, 1, 1, 0]),
    ],
)
def test_going_against_a_trait_costs_willpower_up_to_a_cap_each_scene(kind, virtue, act, costs):
    table = ana(**feeling(kind, virtue))
    assert [perform(table, "Ana", deed(act)) for _ in costs] == costs
    play(table, pass_time, "scene")
    assert perform(table, "Ana", deed(act)) == costs[0]


def test_working_against_a_motivation_costs_three_for_the_scene():
    table = ana(motivation="help harbor")
    assert [perform(table, "Ana", deed(act)) for act in ("harm harbor", "betray harbor")] == [3, 0]


def test_an_act_on_a_member_is_an_act_on_the_factions_it_is_known_to_be_in():
    loyal = {"name": "Ana", **feeling("intimacies", "conviction", "Eels")}
    hidden = {"name": "Cat", "member_of": [{"faction": "Eels", "known_by": []}]}
    table = table_of(loyal, {"name": "Ben", "member_of": ["Eels"]}, hidden)
    assert [perform(table, "Ana", deed(act)) for act in ("harm Ben", "harm Cat")] == [1, 0]


def test_who_cannot_pay_cannot_choose_but_can_be_compelled():
    table = ana(**feeling("intimacies", "valor"))
    spend(table.world, "Ana", 8)
    with pytest.raises(SuasionError, match="needs 3 Willpower"):
        perform(table, "Ana", deed("help X"))
    assert perform(table, "Ana", deed("help X"), at_behest_of="Ben") == 2


def test_a_paradigm_cannot_be_violated_and_its_verbs_match_exactly():
    table = ana(paradigm={"name": "Duty", "forbids": ["betray crown"]})
    with pytest.raises(SuasionError, match="Paradigm forbids"):
        perform(table, "Ana", deed("betray crown"))
    assert perform(table, "Ana", deed("harm crown")) == 0


def test_with_no_motivation_acting_costs_three_once_a_scene():
    table = ana(lost=["motivation"], willpower=5)
    for _ in range(2):
        play(table, attempt_sway, "Ana", "Ben", Attempt(CHARM))
    assert table.world.willpower("Ana") == 2
    play(table, pass_time, "scene")
    with pytest.raises(SuasionError, match="no Motivation"):
        play(table, attempt_sway, "Ana", "Ben", Attempt(CHARM))


def test_passing_up_is_charged_once_a_story_and_only_with_the_object_there():
    table = ana(**feeling("failings", "compassion", "Ben"))
    left = []
    for present, then in (([], "day"), (["Ben"], "scene"), (["Ben"], "story"), (["Ben"], "scene")):
        play(table, face_temptations, "Ana", present)
        left.append(table.world.willpower("Ana"))
        play(table, pass_time, then)
    assert left == [10, 9, 9, 8]


def test_an_intimacy_changes_for_a_scene_and_no_more():
    table = ana()
    assert change(table, "add intimacy valor rats")
    assert (table.world.willpower("Ana"), table.world.calendar.scene) == (10, 2)
    assert change(table, "destroy intimacy rats")
    assert not table.world.traits("Ana")


def test_shedding_a_failing_takes_a_willpower_and_a_roll_of_its_virtue():
    table = ana(**feeling("failings", "temperance", "gin"))
    assert [change(table, "destroy failing gin", roll) for roll in (0, 1)] == [False, True]
    assert (table.world.willpower("Ana"), table.world.traits("Ana")) == (8, [])


def test_a_new_motivation_takes_half_ones_willpower_and_strips_all_the_old():
    table = ana(willpower=7, motivation="help harbor", forced_motivations=["harm rats"])
    assert change(table, "add motivation do poetry", 1)
    assert [str(each) for each in table.world.sheet("Ana").motivations] == ["do poetry"]
    assert table.world.willpower("Ana") == 3


def test_a_completed_motivation_is_replaced_free():
    table = ana(motivation="help harbor")
    complete_motivation(table, "Ana", Motivation(text="Rest"))
    assert (str(table.world.sheet("Ana").motivation), table.world.willpower("Ana")) == ("Rest", 10)


def test_a_new_paradigm_takes_a_day_all_willpower_and_an_essence_roll():
    monk = {"name": "Ben", "paradigm": "Stillness"}
    table = table_of({"name": "Ana", "essence": 3, "lost": ["paradigm"]}, monk)
    script = Script(1, 0)
    goal = parse_goal(table.world, "Ana", "add paradigm stillness")
    assert play(table, change_self, "Ana", goal, script=script)
    assert table.world.sheet("Ana").paradigm.name == "Stillness"
    assert (script.pool_sizes[0], table.world.willpower("Ana"), table.world.calendar.day) == (
        3,
        0,
        2,
    )


def test_surplus_intimacies_fade_newest_first_but_never_the_authored():
    table = ana(virtues={"valor": 1}, **feeling("intimacies", "valor", "rats"))
    change(table, "add intimacy valor gulls")
    change(table, "add intimacy valor eels")
    left = []
    for _ in range(3):
        play(table, pass_time, "day")
        left.append([trait.toward for trait in table.world.traits("Ana")])
    assert left == [["gulls", "rats"], ["rats"], ["rats"]]


def test_what_capitulation_changed_holds_until_the_story_ends():
    table = ana(virtues={"valor": 1}, **feeling("intimacies", "valor", "rats"))
    impose(table, "Ben", "Ana", parse_goal(table.world, "Ana", "add intimacy valor gulls"))
    play(table, pass_time, "day")
    with pytest.raises(SuasionError, match="until the story ends"):
        change(table, "destroy intimacy gulls")
    play(table, pass_time, "story")
    play(table, pass_time, "day")
    assert len(table.world.traits("Ana")) == 1
