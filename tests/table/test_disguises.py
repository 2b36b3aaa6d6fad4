import pytest
from scripted import CHARM, Script, deed, play, seen, table_of

from suasion import Goal, debate, read
from suasion.agents.wants import wants_of
from suasion.npcs.graph.states import Guise
from suasion.npcs.graph.ties import Secret, Trait
from suasion.npcs.knowledge.disguises import wearing
from suasion.npcs.knowledge.veils import draw_veil
from suasion.npcs.terms.pools import ambushes
from suasion.table.scenes.learning import expose

ASH = {
    "name": "Ash",
    "abilities": {"presence": 4},
    "personas": [{"name": "the Heron", "known_by": ["Eels"]}],
}
BEN = {"name": "Ben", "pc": True, "abilities": {"awareness": 4}}
CAT = {"name": "Cat", "member_of": ["Eels"]}


@pytest.fixture
def table():
    secrets = {"debt": {"about": "Ash", "text": "Ash is in debt."}}
    table = table_of(ASH, BEN, CAT, factions=["Eels", "Ash Street"], secrets=secrets)
    table.world.put(Guise("Ash", "the Heron"))
    table.onlookers = ("Cat",)
    return table


def urge(table, act):
    script = Script(3, 0, pair=str(CHARM), debate="argue", obligations="refuse")
    play(table, debate, "Ash", "Ben", Goal.task(deed(act)), None, 1, script=script)
    return script


def test_someone_in_disguise_goes_by_the_personas_name_in_all_that_a_stranger_is_told(table):
    asked = [step for step in urge(table, "help Ash").asked if step.who == "Ben"]
    told = [event.seen_by("Ben") for event in table.events]
    assert "The Heron urges Ben to help the Heron." in seen(table, "Ben")
    assert "Ash" not in repr([told, [(s.question, s.options, s.other) for s in asked]])


def test_those_who_know_whose_persona_it_is_hear_the_true_name(table):
    urge(table, "help Cat")
    assert "Ash urges Ben" in table.events[1].text + table.events[2].text
    assert all(table.events[-1].seen_by(name).actor == "Ash" for name in ("Ash", "Cat"))


def test_a_longer_name_that_has_the_wearers_inside_it_is_left_alone(table):
    urge(table, "help Ash Street")
    assert "The Heron urges Ben to help Ash Street." in seen(table, "Ben")


def test_a_secret_made_public_is_about_the_person_and_not_the_persona(table):
    expose(table, "Cat", table.world.out(Secret, "Ash")[0])
    assert seen(table, "Ben") == "Cat makes it known: Ash is in debt. Ash's reputation suffers."


def test_a_reading_can_find_out_whose_persona_it_is(table):
    expose(table, "Cat", table.world.out(Secret, "Ash")[0])
    script = Script(5, 0, pair="perception+awareness", insight="secret")
    play(table, read, "Ben", "Ash", script=script)
    assert "Ben studies the Heron. " in seen(table, "Ben")
    assert "Ash and the Heron are one and the same." in seen(table, "Ben")


@pytest.fixture
def stalked():
    """Dan and Cat want the same of Ash and know the same of her, but only Cat knows the mask."""
    want = {"of": "Ash", "act": "help Eels", "text": "call off the strike"}
    ash = ASH | {
        "failings": [{"toward": "gin", "virtue": "temperance", "known_by": ["Dan", "Cat"]}]
    }
    secrets = {"debt": {"about": "Ash", "text": "In debt.", "known_by": ["Dan", "Cat"]}}
    dan = {"name": "Dan", "wants": [want]}
    return table_of(ash, dan, CAT | {"wants": [want]}, factions=["Eels"], secrets=secrets).world


def hold_on_ash(world, who):
    known = world.seen_by(who)
    asks = [each.text for each in wants_of(known, who, "Ash") if each.text]
    return asks, len(known.traits("Ash")), len(ambushes(world, who, "Ash"))


def test_an_npc_who_is_fooled_wants_and_knows_nothing_of_the_one_behind_the_mask(stalked):
    whole = (["call off the strike"], 1, 2)
    assert hold_on_ash(stalked, "Dan") == whole
    stalked.put(Guise("Ash", "the Heron"))
    assert (hold_on_ash(stalked, "Dan"), hold_on_ash(stalked, "Cat")) == (([], 0, 0), whole)
    stalked.put(Guise("Ash", ""))
    assert hold_on_ash(stalked, "Dan") == whole


def test_what_is_learned_of_a_persona_can_be_used_against_it(stalked):
    stalked.put(Guise("Ash", "the Heron"), Trait("Ash", "dice", kind="failing"))
    since = len(stalked.journal)
    stalked.put(Trait("Ash", "dice", ("Dan",), "failing"))
    draw_veil(stalked, "Dan", "Ash", "the Heron", since)
    assert hold_on_ash(stalked, "Dan") == ([], 1, 1)


def test_a_persona_that_is_put_on_for_a_while_comes_off_even_after_an_error(table):
    before = table.world.face_of("Ash")
    with pytest.raises(KeyError), wearing(table.world, "Ash", "the Owl"):
        raise KeyError(table.world.face_of("Ash"))
    assert table.world.face_of("Ash") == before != "the Owl"
