import pytest

from suasion.table.campaign.opening import TOWN

SWAY = ("odds", "sway", TOWN, "Isa", "Orrin", "--using", "charisma+presence")
DEBATE = ("odds", "debate", TOWN, "Isa", "Orrin", "--using", "charisma+presence", "--goal")
DUEL = ("odds", "duel", TOWN, "Isa", "Orrin", "--using", "charisma+presence")
DUEL += ("--against", "manipulation+socialize")


def test_the_graph_supplies_the_objection(suasion):
    found = suasion(*SWAY, "--time", "10m", "--demand", "betray harbor office", "--json").json
    assert found["difficulty"] == 3 + 5


def test_extra_dice_lengthen_the_list_of_chances(suasion):
    assert len(suasion(*SWAY, "--dice", "+3", "--json").json["sway"]) == 11


def test_equipment_counts_only_when_named(suasion):
    plain = suasion(*DUEL, "--json").json["win"]
    armed = suasion(*DUEL, "--item", "letter of passage", "--json").json["win"]
    resisted = suasion(*DUEL, "--their-item", "influence", "--json").json["win"]
    assert resisted < plain < armed


def test_best_play_says_what_it_leaves_out(suasion):
    assert "leaves out a third" in suasion(*DUEL).output


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (("odds", "reaction", TOWN, "Isa", "Orin Vale"), 'Did you mean "Orrin Vale"?'),
        (("odds", "reaction", TOWN, "Isa", "Vale"), "could be Orrin Vale or Wren Vale"),
        (("odds", "reaction", TOWN, "Isa", "Isa"), "named twice"),
        ((*SWAY, "--time", "30s"), "at least a minute"),
        ((*SWAY, "--time", "soon"), "not a length of time"),
        ((*SWAY[:-1], "charisma+presense"), 'Did you mean "presence"?'),
        ((*SWAY, "--item", "sword"), "Use one of: letter of passage"),
        ((*DUEL, "--plans", "attack"), "Give two"),
        ((*DUEL, "--plans", "prepare+prepare,best"), "not a plan"),
        ((*DEBATE, ""), "unknown goal"),
        ((*DEBATE, "task 4 help Pell"), "not a goal"),
        ((*DEBATE, "add intimacy valor"), "not a goal"),
        ((*DEBATE, "destroy intimacy Pell"), "Use one of"),
        ((*DEBATE, "task 1 help Silas Crain"), 'Did you mean "Silas Crane"?'),
        ((*DEBATE, "task 1 help Pell", "--frame", "paradigm", "--frame", "gin"), "one framing"),
        (("shwo", TOWN), 'Did you mean "show"?'),
    ],
)
def test_a_slip_on_the_command_line_is_told_how_to_mend_it(suasion, args, says):
    result = suasion(*args, status=2)
    assert says in result.stderr
    assert not result.stdout
