from suasion.rules import debate
from suasion.rules.debate import Debate


def test_presence_performance_and_socialize_attack_aloud_and_linguistics_in_writing():
    assert set(debate.ATTACKS_ALOUD) == {"presence", "performance", "socialize"}
    assert debate.ATTACKS_IN_WRITING == ("linguistics",)


def test_a_subtle_attack_is_noticed_only_when_it_fails():
    assert [debate.notices(True, net) for net in (0, 1, 4)] == [True, False, False]
    assert debate.notices(subtle=False, net=4)


def test_a_side_may_break_off_from_the_third_turn():
    assert [debate.may_break_off(Debate(turn=turn)) for turn in (2, 3, 4)] == [False, True, True]
