import pytest

from suasion.rules import debate

TIERS = (1, 2, 3)


def test_presence_performance_and_socialize_attack_aloud_and_linguistics_in_writing():
    assert set(debate.ATTACKS_ALOUD) == {"presence", "performance", "socialize"}
    assert debate.ATTACKS_IN_WRITING == ("linguistics",)


def test_a_task_keeps_its_stated_circle_unless_it_goes_against_more():
    assert [debate.circle(stated, False, False) for stated in TIERS] == [1, 2, 3]
    assert [debate.circle(stated, True, False) for stated in TIERS] == [2, 2, 3]
    assert [debate.circle(stated, False, True) for stated in TIERS] == [3, 3, 3]


def test_a_new_intimacy_is_resisted_by_willpower_less_its_virtue():
    assert [debate.defense_against_gain(4, virtue) for virtue in (1, 4, 5)] == [3, 0, 0]


def test_each_tier_brings_more_of_the_character_to_the_defense():
    sheet = {"willpower": 6, "essence": 2, "virtue": 4, "all_virtues": 9}
    assert [debate.base_defense(tier, **sheet) for tier in TIERS] == [4, 10, 17]


def test_without_a_motivation_willpower_does_not_defend_a_paradigm():
    assert debate.willpower_for_paradigm(6, lacks_motivation=False) == 6
    assert debate.willpower_for_paradigm(6, lacks_motivation=True) == 0


def test_a_framing_counts_one_virtue_a_tier_the_highest_first():
    assert [debate.framed_virtues(tier, [2, 5, 1, 3]) for tier in TIERS] == [5, 8, 10]


def test_a_framing_on_fewer_virtues_than_the_tier_allows_counts_what_there_is():
    assert (debate.framed_virtues(3, [4]), debate.framed_virtues(2, [])) == (4, 0)


@pytest.mark.parametrize(
    ("framed_on", "taken_off"),
    [
        (debate.UNFRAMED, [0, 0, 0]),
        (debate.ON_TRAITS, [4, 4, 4]),
        (debate.ON_MOTIVATION, [11, 6, 6]),
        (debate.ON_PARADIGM, [11, 11, 0]),
    ],
)
def test_what_a_framing_takes_off_depends_on_the_tier(framed_on, taken_off):
    found = [debate.framing(framed_on, tier, base=11, willpower=6, virtues=4) for tier in TIERS]
    assert found == taken_off


def test_base_defense_stops_at_nothing():
    assert [debate.defense(5, off, subtle=False, wits=3) for off in (0, 2, 9)] == [5, 3, 0]


def test_wits_against_a_subtle_attack_come_on_top_of_any_framing():
    assert [debate.defense(5, off, subtle=True, wits=3) for off in (0, 2, 9)] == [8, 6, 3]


def test_a_subtle_attack_is_noticed_only_when_it_fails():
    assert [debate.notices(True, net) for net in (0, 1, 4)] == [True, False, False]
    assert debate.notices(subtle=False, net=4)


def test_a_side_may_break_off_from_the_third_turn_if_it_knows_what_is_happening():
    assert [debate.may_break_off(turn, 3, True) for turn in (2, 3, 4)] == [False, True, True]
    assert not debate.may_break_off(9, 3, noticed=False)
