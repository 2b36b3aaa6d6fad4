import pytest

from suasion.rules import defense

TIERS = (1, 2, 3)


def test_a_task_keeps_its_stated_circle_unless_it_goes_against_more():
    assert [defense.circle(stated, False, False) for stated in TIERS] == [1, 2, 3]
    assert [defense.circle(stated, True, False) for stated in TIERS] == [2, 2, 3]
    assert [defense.circle(stated, False, True) for stated in TIERS] == [3, 3, 3]


def test_a_new_intimacy_is_resisted_by_willpower_less_its_virtue():
    assert [defense.defense_against_gain(4, virtue) for virtue in (1, 4, 5)] == [3, 0, 0]


def test_each_tier_brings_more_of_the_character_to_the_defense():
    sheet = {"willpower": 6, "essence": 2, "virtue": 4, "all_virtues": 9}
    assert [defense.base_defense(tier, **sheet) for tier in TIERS] == [4, 10, 17]


def test_without_a_motivation_willpower_does_not_defend_a_paradigm():
    assert defense.willpower_for_paradigm(6, lacks_motivation=False) == 6
    assert defense.willpower_for_paradigm(6, lacks_motivation=True) == 0


def test_a_framing_counts_one_virtue_a_tier_the_highest_first():
    assert [defense.framed_virtues(tier, [2, 5, 1, 3]) for tier in TIERS] == [5, 8, 10]


def test_a_framing_on_fewer_virtues_than_the_tier_allows_counts_what_there_is():
    assert (defense.framed_virtues(3, [4]), defense.framed_virtues(2, [])) == (4, 0)


@pytest.mark.parametrize(
    ("framed_on", "taken_off"),
    [
        (defense.UNFRAMED, [0, 0, 0]),
        (defense.ON_TRAITS, [4, 4, 4]),
        (defense.ON_MOTIVATION, [11, 6, 6]),
        (defense.ON_PARADIGM, [11, 11, 0]),
    ],
)
def test_what_a_framing_takes_off_depends_on_the_tier(framed_on, taken_off):
    found = [defense.framing(framed_on, tier, base=11, willpower=6, virtues=4) for tier in TIERS]
    assert found == taken_off


def test_base_defense_stops_at_nothing():
    assert [defense.defense(5, off, subtle=False, wits=3) for off in (0, 2, 9)] == [5, 3, 0]


def test_wits_against_a_subtle_attack_come_on_top_of_any_framing():
    assert [defense.defense(5, off, subtle=True, wits=3) for off in (0, 2, 9)] == [8, 6, 3]
