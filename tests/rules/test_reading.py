from suasion.rules import reading
from suasion.rules.acts import VIRTUES
from suasion.rules.reading import NATURES


def test_what_a_reading_can_buy_is_priced_as_in_the_draft():
    bought_for = {
        price: {what for what, cost in reading.COSTS.items() if cost == price}
        for price in reading.COSTS.values()
    }
    assert bought_for == {
        1: {"strongest", "virtue", "favored"},
        2: {"trait", "rating"},
        3: {"nature", "truth"},
        5: {"motivation"},
    }


def test_what_did_not_come_up_in_the_scene_costs_double():
    assert (reading.cost(5, came_up=True), reading.cost(5, came_up=False)) == (5, 10)


def test_three_abilities_read_and_two_hide():
    assert set(reading.READS_WITH) == {"socialize", "investigation", "awareness"}
    assert set(reading.HIDES_WITH) == {"socialize", "stealth"}
    assert set(reading.HIDES_BY) == {"wits", "manipulation"}


def test_socialize_reveals_only_what_is_social():
    assert reading.can_reveal("socialize", is_social=True)
    assert not reading.can_reveal("socialize", is_social=False)
    assert reading.can_reveal("investigation", is_social=False)


def test_each_virtue_suggests_a_nature_of_its_own():
    assert set(NATURES) == set(VIRTUES) and len(set(NATURES.values())) == 4
