from collections import Counter

import pytest
from scripted import Script, deed, play, table_of

from suasion import SuasionError, perform, react, reaction_odds
from suasion.npcs.terms.reaction import attitude, reputation, standing
from suasion.table.consequences.effects import award_reputation
from suasion.table.narration.narrator import say
from suasion.table.scenes.meeting import meet, train_acting, train_reputation

HAVENS = {
    "name": "David Havens",
    "scores": {"charisma": 11, "intelligence": 13},
    "shown_charisma": 13,
    "personas": [{"name": "Concussion", "shown_charisma": 9, "reputation": {"public": 2}}],
}


def viewer(name="Ana", virtue=None, toward=None, **more):
    feels = {"intimacies": [{"toward": toward, "virtue": virtue}]} if virtue else {}
    return {"name": name, **feels, **more}


def part(world, who, subject, name):
    return next(n for what, n in standing(world, who, subject).parts if say(what).startswith(name))


def test_streetfighters_name_helps_with_one_good_audience_and_hurts_with_another():
    hero = {"name": "Streetfighter", "side": "good", "reputation": {"public": 3}}
    world = table_of(
        hero | {"known_for": ["violence"]},
        viewer("Guardian", "conviction", "violence", side="good"),
        viewer("Activist", "valor", "violence", side="good"),
    ).world
    signs = [part(world, who, "Streetfighter", "reputation") for who in ("Guardian", "Activist")]
    assert signs == [3, -3]


def test_the_gms_word_on_the_sign_stands():
    ana = viewer(reputation_signs={"Ben": "minus"})
    world = table_of(ana, {"name": "Ben", "reputation": {"public": 3}}).world
    assert part(world, "Ana", "Ben", "reputation") == -3


def test_flame_rider_has_a_name_at_fourth_level_or_at_second_with_training():
    def rider(level):
        return table_of({"name": "Flame Rider", "scores": {"charisma": 14}, "level": level})

    assert [reputation(rider(n).world, "Flame Rider", "public") for n in (1, 2, 4)] == [0, 0, 1]
    table = rider(2)
    train_reputation(table, "Flame Rider", ["public"])
    assert [reputation(table.world, "Flame Rider", a) for a in ("public", "police")] == [2, 0]


def test_training_for_more_audiences_costs_inventing_points():
    table = table_of({"name": "Ana", "inventing": 1})
    train_reputation(table, "Ana", ["public", "police"])
    assert reputation(table.world, "Ana", "police") == 1
    with pytest.raises(SuasionError, match="1 Inventing point"):
        train_reputation(table, "Ana", ["public", "police"])


def test_havens_seems_thirteen_and_concussion_nine_until_seen_through():
    table = table_of(HAVENS, viewer())
    shown = [standing(table.world, "Ana", name).parts[0] for name in ("David Havens", "Concussion")]
    assert [(say(what), n) for what, n in shown] == [("charisma 13", 1), ("charisma 9", 0)]
    assert play(table, react, "Ana", "David Havens", script=Script(dice=[31, 12])) == "agreeable"
    table.world.rewind()
    assert play(table, react, "Ana", "David Havens", script=Script(dice=[30, 12])) == "neutral"


def test_acting_reaches_only_so_far_and_training_hides_it():
    with pytest.raises(SuasionError, match="acting reaches only 9 to 13"):
        table_of(HAVENS | {"shown_charisma": 14})
    table = table_of(HAVENS, viewer())
    train_acting(table, "David Havens", disguise=True)
    assert "25% of the time" in reaction_odds(table.world, "Ana", "Concussion").notes[0]


def test_feelings_for_a_person_reach_a_persona_only_for_those_who_know():
    masked = HAVENS | {"personas": [{"name": "Concussion", "known_by": ["Ana"]}]}
    fans = [viewer(name, "compassion", "David Havens") for name in ("Ana", "Ben")]
    world = table_of(masked, *fans).world
    assert [part(world, who, "Concussion", "feelings") for who in ("Ana", "Ben")] == [2, 0]


def test_a_friend_or_an_enemy_credits_a_name_past_ten():
    famous = {"name": "Zed", "reputation": {"public": 15}}
    world = table_of(famous, viewer(), viewer("Ben", "valor", "Zed")).world
    assert [standing(world, who, "Zed").reputation for who in ("Ana", "Ben")] == [10, 15]


def test_a_name_deters_violence_in_all_but_a_challenger():
    brute = {"name": "Zed", "side": "evil", "reputation": {"public": 5}}
    table = table_of(brute, viewer(), viewer("Ben", challenger=True))
    felt = [play(table, react, who, "Zed", script=Script(dice=[1, 5])) for who in ("Ana", "Ben")]
    assert felt == ["hostile", "violent"]


def test_a_reaction_is_remembered_and_moved_by_deeds_that_the_viewer_saw():
    fans = [viewer(name, "compassion", "orphans") for name in ("Ana", "Ben")]
    table = table_of({"name": "Zed"}, *fans)
    award_reputation(table.world, "Zed", "public", 3)
    for who in ("Ana", "Ben"):
        assert play(table, react, who, "Zed", script=Script(dice=[10])) == "agreeable"
    perform(table, "Zed", deed("harm orphans"), witnesses=["Ana"])
    assert [play(table, react, who, "Zed") for who in ("Ana", "Ben")] == ["suspicious", "agreeable"]


def test_dice_never_say_how_a_players_character_feels():
    table = table_of(viewer(pc=True), {"name": "Ben"})
    play(table, meet, "Ana", "Ben")
    assert attitude(table.world, "Ben", "Ana")
    assert attitude(table.world, "Ana", "Ben") is None


def test_a_world_file_can_type_in_its_own_tables():
    house = {"reaction": {"charisma": {0: -1, 10: 5}, "sides": {"neutral": {"neutral": 2}}}}
    assert (
        standing(table_of(viewer(), {"name": "Ben"}, house=house).world, "Ana", "Ben").modifier == 7
    )


def test_sampled_reactions_agree_with_the_exact_odds():
    table = table_of(HAVENS | {"side": "evil"}, viewer(side="good"))
    exact, felt = reaction_odds(table.world, "Ana", "Concussion").results, Counter()
    for _ in range(2000):
        felt[play(table, react, "Ana", "Concussion")] += 1
        table.world.rewind()
    assert {name: felt[name] / 2000 for name in exact} == pytest.approx(exact, abs=0.03)
