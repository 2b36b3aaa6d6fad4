"""Costs, bonds and limits, as a GM meets them through the commands."""

from pathlib import Path
from random import Random

import pytest

from suasion import Campaign, Table, open_world
from suasion.agents.planning.intent import Intent
from suasion.agents.planning.planner import Planner
from suasion.agents.planning.town import Town
from suasion.agents.wants import wants_of
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import Pile
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.phrase import Phrase
from suasion.rules.acts import Act
from suasion.table.city.days import Days
from suasion.table.operations import attack
from suasion.table.scenes.events import PaidToll

MILL = Path(__file__).with_name("mill.yaml")


class Mill:
    def __init__(self, suasion, path):
        self.suasion, self.path = suasion, path

    def __call__(self, line, *more, status=0):
        verb, *rest = line.split()
        before = rest[:1] if verb == "odds" else []
        return self.suasion(verb, *before, self.path, *rest[len(before) :], *more, status=status)

    @property
    def world(self):
        return open_world(self.path)

    def cost(self, who, line, *more):
        before = self.world.willpower(who)
        self(line, *more)
        return before - self.world.willpower(who)

    def felt(self, who):
        return self.world.of(Condition, who).hesitation

    def pile_up(self, obligations):
        rolls = f"--dice +5 --roll ros={obligations} --roll tob=0 --choose ros=save"
        self(f"attack ros tob help Ros {rolls} --choose tob=refuse --choose tob=save")

    def bind(self, who, act, lasts):
        self(f"set ros intimate_sway 9 --toward {who}")
        self(f"demand ros {who} {act} --lasts {lasts} --choose {who}=comply")


@pytest.fixture
def mill(suasion, tmp_path):
    suasion("new", MILL, tmp_path / "mill.campaign", "--seed", 1)
    return Mill(suasion, tmp_path / "mill.campaign")


def test_an_ordinary_stranger_is_at_worst_suspicious_alone_or_in_a_crowd(mill):
    results = mill("odds reaction tob wick --json").json["results"]
    assert (results["violent"], results["hostile"], results["suspicious"]) == (0, 0, 0.4)
    assert (
        "suspicious toward Wick: 1 +0 = 1, raised" in mill("react tob wick --roll tob=d20:1").output
    )
    shown = mill("crowd market --react wick --json").output
    assert '"violent": 0' in shown and '"hostile": 0' in shown and '"suspicious": 0' not in shown


def test_an_enemy_believes_the_worst_of_a_great_name_and_a_lover_the_best(mill):
    enemy = mill("odds reaction rival diva --json").json
    assert (enemy["modifier"], enemy["results"]["hostile"]) == (-18, 1)
    lover = mill("odds reaction consort tyrant --json").json
    assert (lover["modifier"], lover["results"]["enthusiastic"]) == (24, 1)


def test_the_gms_word_is_cause_enough_for_hostility(mill):
    mill("set tob reaction violent --toward wick")
    assert mill("react tob wick --json").json["result"] == "violent"


def test_each_temptation_that_the_gm_offers_is_charged_up_to_three_a_scene(mill):
    costs = [mill.cost("Hale", "tempt hale ale --choose hale=resist") for _ in range(4)]
    assert costs == [1, 1, 1, 0]
    assert 'Did you mean "ale"' in mill("tempt hale ael", status=2).output


def test_a_motivation_costs_three_to_pass_up_and_a_paradigm_cannot_be(mill):
    assert mill.cost("Hale", "deed hale pass up help gleaners") == 3
    assert "Paradigm forbids" in mill("deed hale pass up help widows", status=2).output
    mill("end scene")
    assert mill.cost("Hale", "tempt hale gleaners --choose hale=resist") == 3
    assert "help widows" in mill("tempt hale widows").output


STARTS = [
    "duel hale brute help Hale --choose brute=concede --choose hale=attack",
    "debate hale brute help Hale --turns 1 --choose hale=save",
    "attack hale brute help Hale --choose hale=save",
]


@pytest.mark.parametrize("line", STARTS)
def test_starting_on_someone_feared_costs_one_and_needs_it(mill, line):
    assert mill.cost("Hale", line) == 1
    mill("undo")
    mill("set hale willpower_left 0")
    assert "needs 1 Willpower to confront Brute" in mill(line, status=2).output
    assert "Paradigm forbids" in mill(line.replace("hale", "nell"), status=2).output


def test_a_speech_confronts_its_crowd_and_a_heckler_the_speaker(mill):
    goal = "--goal", "task 1 do strike"
    assert mill.cost("Hale", "crowd market --speaker hale", *goal) == 1
    mill("undo")
    assert mill.cost("Hale", "crowd market --speaker brute --against hale", *goal) == 1


def test_odds_say_what_it_costs_to_start(mill):
    shown = mill("odds debate hale brute --using charisma+presence --goal", "task 1 help Hale")
    assert "It costs Hale 1 Willpower to confront Brute." in shown.output


@pytest.mark.parametrize("to", ["", "--to tob"])
def test_telling_a_secret_is_a_betrayal(mill, to):
    assert "Paradigm forbids" in mill(f"expose nell theft {to}", status=2).output
    assert mill.cost("Hale", f"expose hale theft {to}") == 1


def test_an_npc_who_cannot_pay_to_confront_finds_another_way(mill):
    mill("set hale willpower_left 0")
    assert mill("ask hale brute harm Tob --json").json["by"] in ("sway", "wait")


def will(world, who, kind, target):
    mind = Planner(Town(world), who, Random(1))
    return mind.will(Intent(kind, who, target, Phrase("why.unsaid")))


def test_an_npc_plans_nothing_that_it_may_not_do_or_cannot_pay_for(mill):
    assert will(mill.world, "Hale", "lean", "Brute") and will(mill.world, "Hale", "leak", "Wick")
    assert not will(mill.world, "Nell", "leak", "Wick")
    mill("set hale willpower_left 0")
    assert not will(mill.world, "Hale", "lean", "Brute")
    assert will(mill.world, "Hale", "lean", "Tob")


def test_unattended_days_charge_traits_and_no_scene_is_refused_for_it():
    days = Days(table := Table(open_world(MILL), 11, unattended=True))
    for _ in range(35):
        days.pass_day()
    assert any(isinstance(event, PaidToll) for event in table.events)
    assert [each.why for each in days.happenings if each.kind == "balk"] == []


def test_an_argument_reaches_a_trait_through_what_it_involves(mill):
    goal, saying = "destroy intimacy Millers", ("--involves", "help Wick")
    odds = "odds debate ros hale --using charisma+presence --frame wick --json --goal"
    assert mill(odds, goal).json["defense"] == 3
    assert mill(odds, goal, *saying).json["defense"] == 0
    attack = f"attack ros hale {goal} --frame wick --roll ros=2 --choose ros=save --json"
    answers = "--choose", "hale=save", "--choose", "hale=refuse"
    assert mill(attack, *saying, *answers).json["obligations"] == 2
    mill(f"debate ros hale {goal} --choose hale=capitulate", *saying)
    assert not mill.world.feelings("Hale", ["Millers"])


def test_botches_wait_through_readings_unless_the_gm_calls_one_critical(mill):
    mill.pile_up(21)
    mill("cash ros tob")
    mill("read wick tob")
    mill("read hale tob")
    assert mill.felt("Tob").botches == 2
    mill("read nell tob --critical")
    assert mill.felt("Tob").botches == 1
    assert mill("change tob add motivation help Wick --json").json["changed"] is False
    assert mill.felt("Tob").botches == 0


@pytest.mark.parametrize("line", ["end story", "set ros dominance 0"])
def test_a_pile_turns_to_hesitation_with_the_story_or_its_attackers_defeat(mill, line):
    mill.pile_up(6)
    mill("end session")
    assert mill.cost("Tob", line) == 2
    assert not mill.world.every(Pile)


def test_a_pile_laid_unattended_lasts_until_a_whole_story_has_had_no_attack(mill):
    with Campaign.open(mill.path) as campaign, campaign.action("a scheme") as table:
        table.unattended = True
        table.play(attack(table, "Ros", "Tob", "task 3 harm Wick", dice=12))
    mill("end story")
    assert mill.world.every(Pile)
    mill("end story")
    assert not mill.world.every(Pile)


def test_an_extended_demand_binds_for_its_span(mill):
    mill.bind("tob", "pass up harm Wick", "story")
    assert [mill.cost("Tob", "deed tob harm Wick") for _ in range(2)] == [1, 1]
    assert mill.cost("Tob", "deed tob harm Brute") == 0
    mill("end story")
    assert mill.cost("Tob", "deed tob harm Wick") == 0


def test_an_npc_keeps_to_an_extended_demand(mill):
    grudge = Deed(Act("harm", "Reeve"))
    assert grudge in wants_of(mill.world, "Hale", "Tob") and will(
        mill.world, "Hale", "leak", "Reeve"
    )
    mill.bind("hale", "pass up harm Reeve", "session")
    assert grudge not in wants_of(mill.world, "Hale", "Tob")
    assert not will(mill.world, "Hale", "leak", "Reeve")


def test_there_is_one_training_a_level_whatever_it_goes_on_and_an_export_remembers(mill, suasion):
    mill("train ember reputation")
    mill("train spark disguise")
    for aim in ("reputation", "disguise", "spread"):
        assert "one training a level" in mill(f"train spark {aim}", status=2).output
    mill("export", copy := mill.path.with_name("copy.yaml"))
    assert open_world(copy).sheet("Spark").training.reputation == 1
    mill("set spark level 3")
    mill("train spark reputation")


def test_willpower_buys_back_a_virtue_to_shed_a_failing(mill):
    line = "change stray destroy failing ale --choose stray=pay --choose stray=save"
    assert "4 dice" in mill(line).output
    assert mill.world.willpower("Stray") == 4


def test_willpower_buys_back_a_virtue_as_armor_each_time(mill):
    line = "sway ros stray --using charisma+presence --roll ros=3 --roll stray=0 --json --choose"
    asking = "--demand", "harm Wick"
    assert [mill(line, "stray=pay", *asking).json["net"] for _ in range(2)] == [0, 0]
    assert mill.world.willpower("Stray") == 4
    mill("end scene")
    assert mill(line, "stray=save", *asking).json["net"] == 3


def test_willpower_buys_back_a_virtue_to_channel_it(mill):
    shown = mill("attack stray tob help Stray --choose", "stray=channel temperance").output
    assert "6 dice" in shown and mill.world.willpower("Stray") == 4
