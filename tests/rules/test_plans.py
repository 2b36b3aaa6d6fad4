import pytest

from suasion.rules import plans
from suasion.rules.errors import SuasionError
from suasion.rules.plans import (
    action_at,
    actions_in,
    as_shown,
    count_of,
    every_plan,
    parse_plan,
    plan_name,
)


def test_a_plan_keeps_its_actions_in_the_order_declared():
    plan = parse_plan("prepare+burn+defend")
    found = [action_at(plan, place) for place in range(4)]
    assert found == [plans.PREPARE, plans.BURN, plans.DEFEND, 0]


def test_every_plan_reads_back_from_its_name():
    assert all(parse_plan(plan_name(plan)) == plan for plan in every_plan().values())


def test_plans_are_listed_shortest_first():
    names = list(every_plan())
    assert names[:7] == ["attack", "defend", "prepare", "ambush", "burn", "reject", "concede"]
    lengths = [name.count("+") + 1 for name in names]
    assert lengths == [1] * 7 + [2] * 23 + [3] * 99


def test_reject_conceding_and_silence_have_no_actions_to_resolve():
    assert [actions_in(plan) for plan in (plans.REJECT, plans.CONCEDE, 0)] == [0, 0, 0]
    assert plan_name(0) == "none"


def test_any_other_plan_has_as_many_actions_as_words():
    for name, plan in every_plan().items():
        if name not in ("reject", "concede"):
            assert actions_in(plan) == len(name.split("+"))


def test_actions_of_a_kind_are_counted_wherever_they_stand():
    plan = parse_plan("attack+defend+attack")
    assert [count_of(plan, action) for action in (plans.ATTACK, plans.DEFEND)] == [2, 1]
    assert count_of(plan, plans.PREPARE) == 0


def test_an_ambush_is_heard_as_a_plain_attack_and_all_else_as_it_is():
    for name, plan in every_plan().items():
        assert plan_name(as_shown(plan)) == name.replace("ambush", "attack")


def test_a_plan_may_be_typed_with_spaces_and_capitals():
    assert parse_plan(" Attack + DEFEND ") == parse_plan("attack+defend")


@pytest.mark.parametrize(
    "text",
    [
        "prepare+prepare",
        "burn+attack+burn",
        "reject+attack",
        "attack+concede",
        "attack" + "+defend" * 3,
    ],
)
def test_what_the_rules_do_not_allow_in_one_turn_is_not_a_plan(text):
    with pytest.raises(SuasionError, match="is not a plan"):
        parse_plan(text)


def test_a_misspelled_action_is_met_with_the_likely_one():
    with pytest.raises(SuasionError, match=r'unknown action "atack"\. Did you mean "attack"'):
        parse_plan("atack+defend")
