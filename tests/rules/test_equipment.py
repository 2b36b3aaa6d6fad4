from suasion.rules.equipment import Equipment, best_of_each_kind, standard


def numbers(item):
    return item.accuracy, item.damage, item.soak


def test_clothing_and_props_have_the_texts_numbers():
    assert standard("suit", "clothing") == Equipment("suit", "clothing", accuracy=1)
    assert numbers(standard("badge", "prop")) == (2, 1, 0)


def test_influence_adds_its_rating_to_accuracy_and_soak_and_two_to_damage():
    assert standard("mayor", "influence", 4) == Equipment("mayor", "influence", 4, 2, 4)


def test_no_influence_and_unknown_kinds_give_nothing():
    assert numbers(standard("nobody", "influence")) == (0, 0, 0)
    assert numbers(standard("hat", "other")) == numbers(Equipment()) == (0, 0, 0)


def test_different_kinds_stack():
    items = {standard("suit", "clothing"), standard("badge", "prop")}
    assert set(best_of_each_kind(items)) == items


def test_of_one_kind_only_the_best_in_all_counts():
    medal, badge = Equipment("medal", "prop", 1, 1, 1), Equipment("badge", "prop", accuracy=2)
    assert best_of_each_kind([medal, badge]) == best_of_each_kind([badge, medal]) == (medal,)
