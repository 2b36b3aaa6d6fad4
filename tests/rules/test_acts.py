import pytest

from suasion.rules import acts
from suasion.rules.acts import STANCES, Act, Repute, Toll
from suasion.rules.errors import SuasionError


def paid_in_a_scene(toll):
    paid = []
    for _ in range(4):
        paid.append(toll.due(sum(paid)))
    return paid


EACH_TIME, ONE_A_SCENE, THREE_A_SCENE = [1, 1, 1, 0], [1, 0, 0, 0], [3, 0, 0, 0]
ENMITY = {"help": THREE_A_SCENE, "pass up harm": ONE_A_SCENE}
TRAITS = [
    ("intimacy", "compassion", {"harm": EACH_TIME}, {"help"}, +1),
    ("intimacy", "conviction", {"betray": EACH_TIME, "harm": EACH_TIME}, {"help"}, +1),
    ("intimacy", "temperance", {"do": EACH_TIME}, {"pass up do"}, -1),
    ("intimacy", "valor", ENMITY, {"harm", "confront"}, -1),
    ("failing", "compassion", ENMITY, {"harm", "betray"}, -1),
    ("failing", "conviction", {"do": EACH_TIME}, {"pass up do"}, -1),
    ("failing", "temperance", {"pass up do": EACH_TIME}, {"do"}, +1),
    ("failing", "valor", {"confront": EACH_TIME, "harm": EACH_TIME}, {"help"}, 0),
]


@pytest.mark.parametrize(("kind", "virtue", "costs", "favors", "regard"), TRAITS)
def test_each_trait_charges_favors_and_regards_in_its_own_way(kind, virtue, costs, favors, regard):
    stance = STANCES[kind, virtue]
    assert {verb: paid_in_a_scene(toll) for verb, toll in stance.against.items()} == costs
    assert (set(stance.favors), stance.regard) == (favors, regard)


def test_there_is_an_intimacy_and_a_failing_for_each_virtue():
    assert set(STANCES) == {(k, v) for k in ("intimacy", "failing") for v in acts.VIRTUES}


def test_a_toll_never_pays_back_and_never_passes_its_cap():
    assert [Toll(3, 3).due(paid) for paid in (1, 5)] == [2, 0]


def test_grudges_close_associates_and_believers_are_told_by_their_traits():
    def saying(kinds):
        return {STANCES[kind].says for kind in kinds}

    assert saying(acts.GRUDGES) == {"opposes", "hates"}
    assert saying(acts.CLOSE_ASSOCIATES) == {"loves", "is loyal to"}
    assert saying(acts.BELIEVERS) == {"loves", "opposes", "hates"}


@pytest.mark.parametrize("verb", ["harm", "help", "betray", "confront", "do"])
def test_an_act_is_a_verb_and_a_name_that_keeps_its_capitals(verb):
    act = Act.parse(f" {verb.upper()}  Dockers'  Union ")
    assert act == Act(verb, "Dockers' Union")
    assert Act.parse(str(act)) == act


def test_passing_something_up_is_an_act_too():
    abstaining = Act.parse("Pass Up do gin")
    assert abstaining.is_passing_up
    assert not Act("do", "gin").is_passing_up
    assert Act("do", "gin").passed_up() == abstaining
    assert abstaining.passed_up() == Act("do", "gin")


@pytest.mark.parametrize("text", ["", "help", "pass up", "pass up do"])
def test_a_verb_alone_is_not_an_act(text):
    with pytest.raises(SuasionError, match="is not an act"):
        Act.parse(text)


def test_a_misspelled_verb_is_met_with_the_likely_one():
    with pytest.raises(SuasionError, match=r'unknown verb "betrey"\. Did you mean "betray"'):
        Act.parse("betrey the crown")


@pytest.mark.parametrize(
    ("verb", "against"),
    [
        ("help", {"harm", "betray"}),
        ("harm", {"help"}),
        ("betray", {"help"}),
        ("do", {"pass up do"}),
        ("confront", {"pass up confront"}),
    ],
)
def test_a_motivation_is_gone_against_by_the_opposite_act(verb, against):
    assert set(Act(verb, "crown").opposites()) == {Act(other, "crown") for other in against}


@pytest.mark.parametrize("verb", ["harm", "betray", "confront"])
def test_a_known_hunter_of_slavers_is_no_slaver(verb):
    assert Repute.parse(f"{verb} slavers").regarded(-3) == 3


@pytest.mark.parametrize("text", ["slavers", "help slavers", "running slaves", "harm"])
def test_any_other_repute_is_regarded_as_what_it_names(text):
    assert Repute.parse(text).regarded(-3) == -3
    assert str(Repute.parse(text)) == text


def test_a_repute_has_a_verb_only_if_it_starts_with_one():
    assert Repute.parse("Harm the  crown") == Repute("harm", "the crown")
    assert Repute.parse("card tricks") == Repute("", "card tricks")


def test_without_a_paradigm_a_virtue_counts_only_if_paid_for():
    assert acts.counted_virtue(4, has_paradigm=True) == 4
    assert acts.counted_virtue(4, has_paradigm=False) == 0
    assert acts.counted_virtue(4, has_paradigm=False, paid=True) == 4


def test_crossing_a_motivation_acting_without_one_and_dropping_a_task_each_cost_three():
    assert acts.MOTIVATION_COST == acts.VOLITION_COST == acts.ABANDONED_TASK_COST == 3


def test_changing_ones_motivation_costs_half_of_willpower_rounded_up():
    assert [acts.motivation_change_cost(willpower) for willpower in (1, 4, 5, 6)] == [1, 2, 3, 3]


def test_changing_ones_paradigm_costs_all_that_is_left_and_at_least_one():
    assert [acts.paradigm_change_cost(left) for left in (0, 1, 6)] == [1, 1, 6]


def test_acts_and_reputations_read_as_parts_of_a_sentence():
    acts = [Act.parse(text).words for text in ("help Pell", "pass up do gin", "pass up harm Pell")]
    assert acts == ["help Pell", "go without gin", "pass up a chance to harm Pell"]
    fames = [Repute.parse(text).fame for text in ("strikes", "do sweets", "harm Pell")]
    assert fames == ["strikes", "a taste for sweets", "harming Pell"]


def test_only_a_craving_or_an_enmity_is_a_temptation():
    tempting = {each.says: each.temptation for each in STANCES.values() if each.temptation}
    assert tempting == {"opposes": "harm", "hates": "harm", "craves": "do"}
