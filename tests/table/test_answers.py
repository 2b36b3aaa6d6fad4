"""Whoever learns of a deed is moved by it, and the few who care most take it up."""

import pytest

from suasion.npcs.graph.aims import aims_of, every_aim
from suasion.npcs.graph.ties import Secret
from suasion.npcs.graph.town_facts import Stirred
from suasion.npcs.graph.turns import Grudge
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.names import EVERYONE
from suasion.rules.acts import Act
from suasion.table.campaign.opening import parse_world
from suasion.table.consequences.tidings import news_of
from suasion.table.engine.table import Table
from suasion.table.scenes.deeds import perform
from suasion.table.scenes.outcomes import learn_of, make_public

FRIENDS = [f"Friend {n}" for n in range(8)]
WORLD = """
house: {weariness: 0}
items: {ring: {}}
factions: [{name: Reds, leader: Cardinal}, {name: Blues, leader: Thug}]
characters:
  - {name: Hero, pc: true}
  - {name: Ally, pc: true, intimacies: [{toward: Maid, virtue: compassion}]}
  - {name: Cardinal, member_of: [Reds]}
  - {name: Guard, member_of: [Reds]}
  - {name: Thug, member_of: [Blues]}
  - {name: Maid, items: [ring]}
  - {name: Monk, paradigm: {name: peace, forbids: [harm Hero]}}
  - Hermit
  - {name: Sister, bonds: [{toward: Hermit, kind: brother}]}
  - Boss
  - Stranger
""" + "".join(
    f"  - {{name: {name}, virtues: {{compassion: 4}}, "
    "intimacies: [{toward: Maid, virtue: compassion}]}\n"
    for name in FRIENDS
)


def at_table(seed=1):
    return Table(parse_world(WORLD), seed)


def do(table, who, act, text="", seen=(EVERYONE,), asker=""):
    perform(table, who, Deed(Act.parse(act), text), witnesses=seen, at_behest_of=asker)


def aims(table):
    return {(aim.who, aim.kind, aim.toward) for aim in every_aim(table.world)}


@pytest.mark.parametrize("seed", range(10))
def test_a_players_public_wrong_is_answered_at_once_by_the_victim_and_its_faction(seed):
    do(table := at_table(seed), "Hero", "harm Cardinal")
    assert aims(table) == {("Cardinal", "revenge", "Hero"), ("Reds", "revenge", "Hero")}
    assert table.world.faction("Reds").standing == {"party": -1}
    taken = every_aim(table.world)
    assert len({aim.storyline for aim in taken}) == 1
    assert all(aim.deadline > 1 and "Hero" in str(aim.why) for aim in taken)


def test_one_who_may_not_harm_the_doer_still_has_it_out():
    do(table := at_table(), "Hero", "harm Monk")
    assert aims(table) == {("Monk", "reckoning", "Hero")}


def test_the_dead_are_avenged_by_their_kin():
    do(table := at_table(), "Hero", "harm Hermit", "kill Hermit")
    assert aims(table) == {("Sister", "revenge", "Hero")}


def test_nobody_answers_what_nobody_who_cares_has_seen():
    do(table := at_table(), "Hero", "harm Cardinal", seen=["Stranger"])
    assert not aims(table) and not table.world.every(Stirred)


@pytest.mark.parametrize("seed", range(5))
def test_of_many_who_care_about_a_captive_one_comes_to_the_rescue_and_one_takes_revenge(seed):
    do(table := at_table(seed), "Boss", "harm Maid", "abduct Maid")
    rescue, revenge = sorted(every_aim(table.world), key=lambda aim: aim.kind)
    assert [str(each) for each in rescue.until] == ["Maid is free"]
    assert (revenge.kind, revenge.toward, revenge.gravity) == ("revenge", "Boss", 7)
    stirred = {each.who for each in table.world.every(Stirred)}
    assert stirred >= {*FRIENDS} and "Ally" not in stirred | {rescue.who, revenge.who}


def test_a_graver_wrong_moves_more_people():
    def moved(text):
        tables = [at_table(seed) for seed in range(6)]
        for table in tables:
            do(table, "Boss", "harm Maid", text)
        return sum(len(table.world.every(Stirred)) for table in tables)

    assert 0 < moved("") < moved("steal the ring") < moved("kill Maid")


def test_what_was_stolen_is_wanted_back():
    tables = [at_table(seed) for seed in range(4)]
    for table in tables:
        do(table, "Boss", "harm Maid", "steal the ring")
    assert {str(aim.until[0]) for t in tables for aim in every_aim(t.world)} == {"Maid has ring"}


def test_who_had_it_done_is_blamed_when_the_secret_comes_out():
    table, deed = at_table(), Deed(Act("harm", "Hermit"), "wound {name}", like="wound")
    table.world.put(secret := Secret("Thug", "Thug", name="hired", deed=deed, asker="Boss"))
    make_public(table, "Stranger", secret)
    assert ("Hermit", "revenge", "Boss") in aims(table)


def test_a_deed_is_answered_once_however_often_it_is_heard_of():
    table = at_table()
    news = news_of(table.world, "Thug", Deed(Act("harm", "Guard"), like="wound"))
    for hearer in ("Guard", "Cardinal", "Guard"):
        learn_of(table, news, [hearer])
    assert table.world.faction("Reds").standing == {"Blues": -1}


def test_a_feud_grows_graver_with_each_answer():
    do(table := at_table(), "Boss", "harm Hermit", "wound Hermit", seen=["Hermit"])
    [first] = aims_of(table.world, "Hermit")
    do(table, "Hermit", "harm Boss", "wound Boss", seen=["Boss"])
    [second] = aims_of(table.world, "Boss")
    assert (first.gravity, second.gravity, second.storyline) == (7, 8, first.storyline)
    assert not aims_of(table.world, "Hermit")
    assert table.world.get(Grudge, "Boss", "Hermit").blows == 2


def test_one_who_learns_of_a_threat_to_a_friend_means_to_stop_it():
    table = at_table()
    news = news_of(table.world, "Boss", Deed(Act("harm", "Maid"), like="kill"))
    learn_of(table, news, [FRIENDS[0], "Stranger"], is_threat=True)
    assert aims(table) == {(FRIENDS[0], "defense", "Boss")}


def test_a_great_kindness_leaves_a_debt_of_honor():
    do(table := at_table(), "Boss", "harm Maid", "abduct Maid", seen=[])
    do(table, "Boss", "help Maid", "release Maid", seen=["Maid"])
    assert aims(table) == {("Maid", "gratitude", "Boss")}
