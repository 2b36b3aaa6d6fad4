"""The rules that most scenes never need, each reached by a command."""

import shutil
from pathlib import Path

import pytest

from suasion.npcs.graph.states import Guise
from suasion.npcs.graph.ties import BurnedBridge, Impression, Learned, Pile, Standoff
from suasion.rules.acts import Act
from suasion.table.campaign.opening import open_world


@pytest.fixture
def world_file(tmp_path):
    return Path(shutil.copy(Path(__file__).with_name("granary.yaml"), tmp_path))


def rolls(**successes):
    return " ".join(f"--roll {who}={n}" for who, each in successes.items() for n in each)


def win(gm, target, goal):
    how = f"--roll ada=12 --choose {target}=capitulate"
    assert gm(f"attack ada {target} {goal} {how} --json").json["capitulated"]


def test_one_roll_attacks_several_people_who_each_defend_and_choose(gm, now):
    choices = "--choose bram=refuse --choose cob=capitulate"
    dice = rolls(ada=[4], bram=[0], cob=[3], edda=[4])
    result = gm(f"attack ada bram help ada --also cob --also edda {dice} {choices} --json").json
    assert (result["capitulated"], result["obligations"]) == (False, 4)
    assert {name: (r["capitulated"], r["obligations"]) for name, r in result["also"].items()} == {
        "Cob": (True, 0),
        "Edda": (False, 0),
    }
    told = [event["text"] for event in result["events"]]
    assert sum(text.startswith("Ada rolls") for text in told) == 1
    assert "Cob rolls 4 dice to resist" in " ".join(told)
    assert [pile.toward for pile in now().every(Pile)] == ["Bram"]
    assert "Cob Capitulates" in gm("log --as bram").stdout


def test_willpower_for_an_attack_on_several_is_spent_once(gm, now):
    dice = rolls(ada=[2], bram=[0], cob=[0])
    choices = "--choose ada=buy --choose bram=refuse --choose cob=refuse"
    gm(f"attack ada bram help ada --also cob {dice} {choices}")
    assert [pile.obligations for pile in now().every(Pile)] == [3, 3]
    assert now().willpower("Ada") == 5


def test_letters_to_several_are_read_apart_and_nobody_addresses_themselves(gm):
    gm(f"attack ada bram help ada --also cob --letter {rolls(ada=[8])}")
    assert "Cob" not in gm("log --as bram").stdout
    assert "named twice" in gm("attack ada bram help ada --also ada", status=2).stderr


def test_a_paradigm_that_nobody_holds_can_be_named_with_its_acts(gm, now):
    win(gm, "dell", "add paradigm Fair Weight forbids betray Millers, harm Cob demands help Edda")
    paradigm = now().sheet("Dell").paradigm
    assert paradigm.name == "Fair Weight"
    assert paradigm.forbids == (Act("betray", "Millers"), Act("harm", "Cob"))
    assert paradigm.demands == (Act("help", "Edda"),)
    assert "Paradigm forbids" in gm("deed dell harm cob", status=2).stderr


def test_a_new_paradigm_keeps_its_acts_when_it_is_urged_again_by_name(gm, now):
    gm(f"attack ada dell add paradigm Peace forbids harm Cob {rolls(ada=[5])} --choose dell=refuse")
    win(gm, "dell", "add paradigm peace")
    assert now().sheet("Dell").paradigm.forbids == (Act("harm", "Cob"),)


def test_a_character_may_take_up_a_paradigm_of_any_name(gm, now):
    gm("change bram add paradigm The Open Road --roll bram=1")
    assert now().sheet("Bram").paradigm.name == "The Open Road"
    assert "name" in gm("change cob add paradigm forbids harm Ada", status=2).stderr


@pytest.mark.parametrize(
    ("which", "left"),
    [
        ("harm cob", ["help Millers", "See the sea before winter."]),
        ("millers", ["harm Cob", "See the sea before winter."]),
        ("the sea", ["help Millers", "harm Cob"]),
    ],
)
def test_an_attack_on_a_motivation_names_which(gm, now, which, left):
    win(gm, "edda", f"destroy motivation {which}")
    assert [str(each) for each in now().sheet("Edda").motivations] == left


def test_only_the_named_motivation_makes_a_virtue_relevant(gm):
    def defense(which):
        return gm(f"attack ada edda destroy motivation {which} --roll ada=1").stdout

    assert "Edda rolls 5 dice to resist" in defense("help millers")
    assert "Edda rolls 3 dice to resist" in defense("harm cob")
    assert "Name one" in gm("attack ada edda destroy motivation", status=2).stderr
    assert "unknown Motivation" in gm("attack ada edda destroy motivation rum", status=2).stderr


def test_a_duel_left_standing_is_taken_up_in_a_later_scene(gm, now):
    waiting = "--choose ada=prepare --choose bram=reject"
    result = gm(f"duel ada bram help ada --turns 4 --pause 2 {waiting} --json").json
    assert (result["won"], result["ending"]) == (False, "standing")
    assert "with 2 turns to go" in gm("show ada").stdout
    gm("end scene")
    plans = "--choose ada=attack --choose ada=bare --choose bram=reject"
    told = gm(f"duel ada bram {plans} {rolls(ada=[0, 0])}").stdout
    # Two prepared dice go into the first attack, and two turns are left.
    assert [line.split()[2] for line in told.splitlines() if "to attack with" in line] == ["9", "7"]
    assert "Time is up" in told and not now().every(Standoff)
    assert "already had this out" in gm("duel ada bram help ada", status=2).stderr


def test_a_private_failing_is_good_for_one_ambush(gm):
    plans = "--choose ada=ambush --choose bram=reject --choose ada=bare"
    told = gm(f"duel ada bram help ada --turns 2 {plans} {rolls(ada=[1, 0])} --witness pia").stdout
    assert told.count("Ada springs an Ambush: Bram craves dice.") == 1
    assert "craves dice" in gm("show bram --as pia").stdout
    gm("end day")
    assert "ambush never came up" in gm(f"duel ada bram help ada --turns 1 {plans}").stderr


def test_an_ambusher_chooses_between_a_secret_and_a_failing_but_not_a_public_one(gm):
    plans = "--turns 1 --choose ada=ambush --choose cob=reject"
    assert "Cob craves ale" in gm(f"duel ada cob help ada {plans} --choose ada=ale").stdout
    assert "chalk" in gm(f"duel ada cob help millers {plans}").stdout
    assert "ambush never came up" in gm(f"duel ada dell help ada {plans}").stderr


def test_any_known_failing_or_intimacy_is_a_bone_for_an_insult_to_cut_to(gm, now):
    burn = "help ada --turns 1 --choose ada=burn --choose gm=plain"
    gm(f"duel ada dell {burn} --choose dell=reject")
    assert "burn never came up" in gm(f"duel ada edda {burn}").stderr
    assert [tie.toward for tie in now().every(BurnedBridge)] == ["Dell"]


@pytest.mark.parametrize(
    ("items", "dice"),
    [("", 14), ("--item gown", 8), ("--item gown --item seal", 10), ("--item 'influence 2'", 9)],
)
def test_a_duelist_invokes_the_equipment_that_is_named(gm, items, dice):
    plans = "--turns 1 --choose ada=attack --choose bram=reject"
    assert (
        f"Ada rolls {dice} dice to attack" in gm(f"duel ada bram help ada {plans} {items}").stdout
    )


def test_influence_is_rated_lower_in_sway_too_but_never_higher(gm):
    assert "Ada rolls 8 dice" in gm("sway ada bram --item 'influence 1' --roll bram=d20:7").stdout
    assert "from 1 to 4" in gm("duel ada bram help ada --item 'influence 5'", status=2).stderr
    assert "Cob brings to bear: gown" in gm("duel ada cob help ada --their-item gown").stdout


@pytest.mark.parametrize(("face", "sees"), [(45, True), (46, False)])
def test_a_players_character_has_one_roll_to_see_through_an_act(gm, face, sees):
    assert gm(f"react pia lady --roll pia=d100:{face} --json").json["saw_through"] is sees
    assert gm(f"react pia lady --roll pia=d100:{45 + sees} --json").json["saw_through"] is sees
    assert ("putting on an act" in gm("recap").stdout) is sees
    assert "Ask the player" in gm("react pia ada", status=2).stderr


def test_an_npc_goes_by_its_persona_through_a_scene_with_a_player(gm, tmp_path):
    gm("set finch wearing lady")
    how = "--roll pia=d100:1 --choose pia=refuse --choose pia=save"
    gm(f"attack lady pia help millers {how} {rolls(finch=[4], pia=[0])}")
    recap = gm("recap").stdout
    assert "The Grey Lady urged Pia" in recap and "putting on an act" in recap
    for told in (recap, gm("log --as pia").stdout, gm("show pia --as pia").stdout):
        assert "Finch" not in told


def test_an_exported_world_keeps_all_of_this(gm, now, suasion, tmp_path):
    gm("react pia lady --roll pia=d100:99")
    gm("set finch wearing lady")
    gm(f"duel ada bram help ada --pause 1 --choose ada=ambush+prepare {rolls(ada=[0], bram=[0])}")
    for whom, goal in (("edda", "destroy motivation sea"), ("dell", "add paradigm A demands do B")):
        gm(f"attack ada {whom} {goal} --roll ada=9 --roll {whom}=0 --choose {whom}=refuse")
    gm(f"export {tmp_path / 'later.yaml'}")
    later = open_world(tmp_path / "later.yaml")
    for kind in (Standoff, Pile, Learned, Impression, Guise):
        assert later.every(kind) == now().every(kind) != []
