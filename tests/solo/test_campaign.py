"""A solo campaign: evenings cut from the town, and what carries over between them."""

from pathlib import Path

import pytest
from attrs import evolve

from suasion import operations as ops
from suasion.npcs.graph.aims import aims_of
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.ties import Debt
from suasion.npcs.sheets.claim import Claim
from suasion.npcs.sheets.deed import Deed
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.city.days import Days
from suasion.table.solo.campaigner import Campaigner
from suasion.table.solo.ledger import lies_told
from suasion.table.solo.pages import last_screen
from suasion.table.solo.roads import BACKED, PLEA
from suasion.table.solo.saga import Matter
from suasion.table.solo.shelf import resume
from suasion.table.solo.week import settle

TEAL = Path(__file__).parents[2] / "examples/cast/Teal.ecg"
HAMLET = """
offices: {Constable: {holder: Gil, powers: [arrest]}}
characters:
  - {name: Ada, pc: true, abilities: {presence: 4}, intimacies: [{toward: Bo, virtue: compassion}]}
  - name: Bo
    tags: [accused]
    wants: [{of: Cy, act: help Bo, text: "lend {name} the cart", renown: {Bo: 2}}]
  - {name: Cy, intimacies: [{toward: Dot, virtue: compassion, known_by: [everyone]}]}
  - {name: Dot}
  - name: Fox
    influence: 2
    intimacies: [{toward: Ada, virtue: valor}]
    wants: [{of: Gil, act: harm Bo, text: "arrest {name}"}]
  - {name: Gil}
"""


@pytest.fixture
def hamlet():
    def started(**options):
        return ops.start_game(parse_world(HAMLET), **{"seed": 1, "save": False, **options})

    return started


def line(game, words):
    return next(each.key for each in game.situation().intentions if words in each.label)


def press_on(game, play):
    """Take the likeliest way at whoever is in front of the player, until the evening is over."""
    while game.saga.tonight:
        ways = (each for each in game.situation().intentions if each.act == PLEA and each.chance)
        told = play(game, max(ways, key=lambda each: each.chance).key)
    return told


def test_an_evening_is_cut_from_a_threat_which_is_carried_out_if_it_is_lost(hamlet, play):
    told = play(game := hamlet(), line(game, "Gil to drop the plan to arrest Bo"))
    assert "Evening 1" in told and {"Gil", "Bo", "Fox"} <= {*game.saga.tonight.cast}
    told = play(game, "sleep")
    assert "Bo is captive" in told and "A week goes by" in told
    assert not game.ending and game.status.time == "Day 8"


def test_a_threat_that_is_stopped_is_given_up_and_the_friend_is_in_your_debt(hamlet, play):
    game = hamlet(dice=20)
    play(game, line(game, "drop the plan to arrest Bo"), "talk gil")
    press_on(game, play)
    world = game.table.world
    assert game.saga.over[0].way and world.get(Debt, "Bo", "Ada")
    assert aims_of(world, "Fox", ended_too=True)[0].ending == "foiled"


def test_a_friend_who_owes_a_favor_already_becomes_loyal(hamlet):
    (world := (game := hamlet()).table.world).put(Debt("Bo", "Ada"))
    matter = Matter("errand", "Cy", Deed(Act("help", "Bo")), friend="Bo")
    settle(game.stage, matter, is_won=True)
    assert world.get(Debt, "Bo", "Ada").dots == 1 and world.regard("Bo", "Ada") > 0


def test_a_debtors_threat_is_called_off_without_spending_an_evening(hamlet, play):
    (world := (game := hamlet()).table.world).put(Debt("Gil", "Ada"))
    assert not any("Get Gil" in each.title for each in game.situation().intentions)
    play(game, line(game, "Call in what Gil owes"))
    assert not world.get(Debt, "Gil", "Ada") and not game.saga.evenings
    assert aims_of(world, "Fox", ended_too=True)[0].ending == "foiled"


def win_through(game, play, who):
    """Hear all the news, use the claim on this ally, and go to the target with the result."""
    play(game, line(game, "drop the plan to arrest Bo"))
    play(game, "gossip")
    for name, act in ((who, "an old account"), ("Gil", "the plea")):
        if game.stage.sitting.facing != name:
            play(game, f"talk {name}")
        play(game, next(i.key for i in game.situation().intentions if i.act == act))
    assert game.saga.tonight and not any(aim.doubts for aim in game.situation().aims)
    return play(game, line(game, "while Gil is grateful"))


def test_a_favor_owed_wins_a_later_evening_and_the_player_is_told_so(hamlet, play):
    (world := (game := hamlet()).table.world).put(Debt("Dot", "Ada"))
    assert "What turned it was the favor that Dot owed you" in win_through(game, play, "Dot")
    assert not world.get(Debt, "Dot", "Ada") and ops.summary(game)["evenings"][0]["turned_on"]


def test_a_lie_that_is_leaned_on_is_checked_and_comes_out_if_left_alone(hamlet, play):
    game = hamlet(dice=20)
    lie = Belief.held_by("Dot", Claim("deed", "Fox", "Dot", "harm"), "Ada", liar="Ada", day=1)
    game.table.world.put(lie.but(found="meant"))
    assert "What turned it was the lie that you had told Dot" in win_through(game, play, "Dot")
    evenings = {
        each.note: each.key for each in game.situation().intentions if each.kind == "evening"
    }
    del evenings["Dot is checking your lie; it will not wait"]
    assert "Dot knows that you lied" in play(game, next(iter(evenings.values())), "sleep")


def test_an_old_lie_is_not_stumbled_on_in_the_middle_of_another_evening(hamlet, play):
    (world := (game := hamlet()).table.world).put(
        Belief.held_by("Bo", Claim("deed", "Fox", "Cy", "harm"), "Ada", liar="Ada", day=0)
    )
    play(game, line(game, "drop the plan to arrest Bo"), *["wait"] * 6)
    assert game.saga.tonight and [lie.is_held for lie in lies_told(world, "Ada")] == [True]


def test_an_adversary_whom_the_town_locks_up_gets_out(hamlet, play, monkeypatch):
    def arrest(days):
        days.table.world.put_sheet(evolve(days.table.world.sheet("Fox"), status="captive"))

    monkeypatch.setattr(Days, "pass_day", arrest)
    told = play(game := hamlet(), "evening 1", "sleep")
    assert "Fox knows people" in told and game.saga.adversary == "Fox"
    assert game.table.world.is_free("Fox")


def test_the_last_screen_says_how_it_was_left_with_each_who_kept_coming_back(hamlet, play):
    game = hamlet(evenings=2, dice=20)
    play(game, line(game, "drop the plan to arrest Bo"), "talk gil")
    press_on(game, play)
    play(game, "evening 1", "sleep")
    (people,) = (each.entries for each in last_screen(game) if each.title == "The people")
    assert any(e.startswith("Bo, in 2 evenings. You came through") and "owes" in e for e in people)


def test_a_debt_falls_due_after_two_evenings_and_to_ignore_it_makes_an_enemy(hamlet, play):
    (world := (game := hamlet()).table.world).put(Debt("Ada", "Dot"))
    for _ in range(3):
        menu = [each for each in game.situation().intentions if each.kind == "evening"]
        is_due = any("your debt; it will not wait" in each.note for each in menu)
        assert is_due == (len(game.saga.over) == 2)
        told = play(game, next(each.key for each in menu if "debt" not in each.note), "sleep")
    assert "You no longer owe Dot" in told and world.regard("Dot", "Ada") < 0


def test_three_backers_make_the_last_evening_certain(play):
    game = ops.start_game("town", "Isa", seed=1, evenings=3, save=False)
    play(game, "evening 1", "sleep", "evening 1", "sleep", "evening 1")
    acts = game.table.world.setting.acts
    for name in [name for name in acts if name.startswith("backing")][:3]:
        assert not game.stage.is_set(BACKED)
        game.stage.set(name)
        play(game, "wait")
    play(game, f"talk {acts[PLEA].by}", f"offer {PLEA} 1", f"offer {PLEA} 2")
    assert game.saga.over[-1].way == "ask" and game.ending.name == "What It Took"


def test_a_believed_lie_is_still_open_on_the_next_evening(hamlet, play):
    play(game := hamlet(dice=20), "talk cy", "lie Fox harmed Dot")
    assert [lie.who for lie in lies_told(game.table.world, "Ada") if lie.is_held] == ["Cy"]
    assert "Cy believes that Fox harmed Dot" in play(game, "evening 1")


def test_the_players_heart_changes_only_by_the_players_choice(hamlet, play):
    traits = (game := hamlet()).table.world.traits("Ada")
    play(game, "evening 1", "sleep", "evening 1", "sleep")
    assert game.table.world.traits("Ada") == traits and game.table.world.sheet("Ada").level == 2
    play(game, line(game, "Set yourself against"))
    assert len(game.table.world.traits("Ada")) == len(traits) + 1


def test_a_campaign_ends_in_a_showdown_and_is_one_journal(suasion, tmp_path):
    options = "--evenings", 3, "--auto", "--seed", 4, "--json", "--journal", tmp_path / "all.md"
    played = suasion("play", "town", "--new", "Nell", "--calling", "veteran", *options).json
    evenings = played["evenings"]
    assert len({each["objective"] for each in evenings}) == 3
    assert all(each["cast"] and each["ending"] in ("won", "lost") for each in evenings)
    assert played["adversary"] in evenings[-1]["cast"]
    assert evenings[-1]["kind"] in ("topple", "yield")
    journal = (tmp_path / "all.md").read_text()
    assert all(f"## Evening {n}" in journal for n in (1, 2, 3)) and played["ending"] in journal


def test_a_saved_campaign_goes_on_from_any_move_and_undo_crosses_a_week(hamlet, play):
    game, bot = hamlet(save=True), Campaigner(1)
    while not game.saga.over:
        before = game.table.world.facts()
        play(game, bot.intend(game.situation()))
    again = resume(game.save.path, keep=False)
    assert (again.situation(), again.story()) == (game.situation(), game.story())
    assert game.undo() and game.table.world.facts() == before


def test_a_scenario_leads_into_a_campaign(suasion):
    played = suasion("play", "orlo", "--evenings", 2, "--auto", "--seed", 1, "--json").json
    first, second = played["evenings"]
    assert first["title"] == "Last Train from Orlo" and first["ending"] and second["ending"]


def test_a_finished_save_is_lived_on_in_with_the_options_given(start, play):
    play(game := start(save=True), "wait", "end")
    game.save.close()
    again = ops.start_game(game.save.path, seed=8, endless=True, save=False)
    assert (again.seed, again.player, again.ending) == (8, "Ada", None)
    assert again.situation().intentions[0].kind == "evening"


def test_an_imported_character_moves_into_a_town_with_its_intimacies():
    game = ops.start_game("town", str(TEAL), seed=1, save=False)
    alone = ops.start_game(TEAL, seed=1, save=False)
    assert game.player == "Teal Heron" and "Pell" in game.table.world.names()
    assert game.table.world.traits(game.player) == alone.table.world.traits(game.player) != []
    assert game.saga.adversary and len(alone.table.world.names()) > 7


@pytest.mark.parametrize(
    ("newcomer", "mend"),
    [(("Pell",), "is taken"), (("Al", "pirate"), "calling"), (("Al", "", "Zed"), "Zed")],
)
def test_a_new_character_who_cannot_be_made_is_refused(newcomer, mend):
    with pytest.raises(SuasionError, match=mend):
        ops.start_game("town", ops.Newcomer(*newcomer), save=False)


def test_the_town_can_be_exported_in_the_middle_of_an_evening(hamlet, play, suasion, tmp_path):
    play(game := hamlet(save=True), "evening 1")
    game.save.close()
    suasion("export", game.save.path, tmp_path / "town.yaml")
    town = parse_world((tmp_path / "town.yaml").read_text())
    assert town.names() == game.table.world.names()
    assert ops.start_game(town, save=False).situation().intentions[0].kind == "evening"


def evenings_on(game):
    return [each.label for each in game.situation().intentions if each.kind == "evening"]


def test_the_evenings_on_offer_keep_their_places_whatever_is_done_first(play):
    before = evenings_on(game := ops.start_game("town", ops.Newcomer(), seed=5, save=False))
    play(game, "change add intimacy compassion Tam")
    assert len(before) == 3 and evenings_on(game) == before


def test_a_factions_debt_falls_to_a_member_who_can_be_asked_for_it(play):
    town = HAMLET.replace("{name: Dot}", "{name: Dot, member_of: [Choir]}")
    game = ops.start_game(parse_world(f"factions: [{{name: Choir}}]{town}"), seed=1, save=False)
    game.table.world.put(Debt("Choir", "Ada"))
    assert "Dot takes on the debt" in play(game, "talk cy")
    assert [debt.who for debt in game.table.world.into(Debt, "Ada")] == ["Dot"]


@pytest.mark.parametrize("seed", range(4))
def test_one_who_loves_you_is_glad_to_see_you_and_a_small_favor_is_small(play, seed):
    love = "{name: Gil, intimacies: [{toward: Ada, virtue: compassion, known_by: [Ada]}]}"
    game = ops.start_game(parse_world(HAMLET.replace("{name: Gil}", love)), seed=seed, save=False)
    play(game, "talk gil")
    assert game.stage.sitting.felt["Gil"] in ("friendly", "enthusiastic")
    assert game.meant("ask him to buy me a drink").chance > 0.5
    assert game.meant("ask him to buy me a drink and burn the mill").chance < 0.1
