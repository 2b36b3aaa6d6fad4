from scripted import BOTCH, CHARM, Script, deed, play, table_of

from suasion import Attempt
from suasion.npcs.graph.ties import Debt, Rapport
from suasion.table.operations.cards import sheet_rows
from suasion.table.scenes.bargains import give_in
from suasion.table.scenes.deeds import face_temptations
from suasion.table.scenes.persuade import Persuasion, nets, persuade, planned
from suasion.table.scenes.sway import attempt_sway, demand

BEN = {"name": "Ben", "failings": [{"toward": "gin", "virtue": "temperance"}]}


def test_a_long_shot_keeps_its_mega_dice_and_a_sure_hand_trades_them():
    def plan(presence, minutes):
        ana = {"name": "Ana", "mega": {"charisma": 2}, "abilities": {"presence": presence}}
        world = table_of(ana, BEN).world
        state = planned(world, "Ana", "Ben", deed("help Ana"), CHARM, minutes)
        has_a_chance = nets(state)[1:].sum() > 0
        return state.trades_mega, has_a_chance

    assert (plan(0, 1), plan(10, 30)) == ((0, True), (2, True))


def test_an_npc_does_not_go_back_to_a_pair_that_it_has_botched():
    table = table_of({"name": "Ana", "abilities": {"presence": 3, "socialize": 2}}, BEN)
    play(table, attempt_sway, "Ana", "Ben", Attempt(CHARM), script=Script(BOTCH, 0))
    script = Script(0, 0, sway=["chat", "leave"])
    play(table, persuade, "Ana", "Ben", deed("help Ana"), script=script)
    assert next(step for step in script.asked if step.topic == "pair").advice.move != str(CHARM)


def test_each_temptation_that_the_gm_offers_costs_willpower_up_to_three_a_scene():
    table, left = table_of(BEN | {"willpower": 6}), []
    for _ in range(4):
        play(table, face_temptations, "Ben", ["gin"], True, script=Script(temptation="resist"))
        left.append(table.world.willpower("Ben"))
    assert left == [5, 4, 3, 3]


def test_a_demeanor_changed_by_sway_shows_on_the_sheet_while_it_lasts():
    table = table_of({"name": "Ana"}, BEN | {"demeanor": "Bravo"})
    table.world.put(Rapport("Ana", "Ben", intimate=3))
    meek = deed("do meekness", text="act the Follower", changes="demeanor")
    play(table, demand, "Ana", "Ben", meek, "session", script=Script(demand="comply"))
    rows = sheet_rows(table.world, "Ben")
    assert rows["Demeanor"] == "Bravo; for now, swayed to act the Follower"
    assert rows["Bound"].endswith("until the session ends")


def test_intimate_sway_can_make_someone_abandon_a_belief_at_the_price_of_a_story():
    loyal = {"name": "Ben", "intimacies": [{"toward": "crown", "virtue": "conviction"}]}
    table, turncoat = table_of({"name": "Ana"}, loyal), deed("betray crown", changes="belief")
    answers = []
    for points in (7, 8):  # 1 for the act, 5 for a story, and 2 for Conviction.
        table.world.put(Rapport("Ana", "Ben", casual=9, intimate=points))
        script = Script(demand="comply")
        answers.append(play(table, demand, "Ana", "Ben", turncoat, script=script))
    assert (answers, table.world.traits("Ben")) == (["short", "done"], [])


def test_after_a_failure_the_odds_shown_are_for_the_pair_that_would_be_used_next():
    table = table_of({"name": "Ana", "abilities": {"presence": 4, "socialize": 4}}, BEN)
    script = Script(0, 0, sway=["chat", "leave"])
    play(table, persuade, "Ana", "Ben", deed("help Ana"), script=script)
    hints = [{each.key: each.hint for each in step.options} for step in script.asked[::2]]
    # An hour after one failure with another pair is as hard as half an hour was.
    assert hints[1]["linger"].split(";")[1] == hints[0]["chat"].split(";")[1]


def test_a_target_is_not_shown_how_many_acts_the_actor_has_in_mind():
    def shown(*wants):
        table = table_of({"name": "Ana", "wants": list(wants)}, BEN)
        script = Script(2, 0, sway=["linger", "ask"], demand="comply")
        play(table, persuade, "Ana", "Ben", deed("help Ana"), script=script)
        return [step.view.acts_left for step in script.asked[-2:]]

    assert (shown(), shown("do dishes", "do laundry")) == ([1, 4], [3, 4])


def test_a_decoy_leaves_no_faction_in_debt():
    loyal = {"name": "Ana", "intimacies": [{"toward": "Guild", "virtue": "conviction"}]}
    table = table_of(loyal, "Ben", factions=["Guild"])
    scene = Persuasion(table, "Ana", "Ben", deed("do chores"), 60, 0)
    [decoy] = (each for each in scene.deeds if each.act.node == "Guild")
    give_in(table, "Ben", decoy, "Ana")
    assert not table.world.every(Debt) and table.world.faction("Guild").influence == 0
