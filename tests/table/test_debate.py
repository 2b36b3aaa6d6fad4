import pytest
from scripted import CHARM, Script, deed, play, seen, table_of

from suasion import (
    Argument,
    Goal,
    Pair,
    SuasionError,
    attack,
    debate,
    debate_odds,
    parse_goal,
    pass_time,
    read,
)
from suasion.npcs.graph.ties import Conversation, Duty, Pile
from suasion.npcs.terms.debate import channels
from suasion.npcs.terms.defense import defense
from suasion.rules.dice import Pool, Roll
from suasion.table.engine.rolling import TO_RESIST, opposed
from suasion.table.engine.willpower import spend
from suasion.table.scenes.cashing import cash
from suasion.table.scenes.meeting import meet
from suasion.table.scenes.obligations import warn

ANA = {"name": "Ana", "abilities": {"presence": 6, "socialize": 4}, "willpower": 5}
BEN = {
    "name": "Ben",
    "willpower": 6,
    "essence": 2,
    "virtues": {"compassion": 4, "conviction": 3, "temperance": 2, "valor": 1},
    "intimacies": [
        {"toward": "orphans", "virtue": "compassion"},
        {"toward": "crown", "virtue": "conviction"},
    ],
    "failings": [{"toward": "gin", "virtue": "temperance"}],
    "motivation": "help harbor",
    "paradigm": {"name": "Duty", "forbids": ["betray crown"]},
}
HELP = Goal.task(deed("help Ana"))


@pytest.fixture
def table():
    return table_of(ANA, BEN)


@pytest.fixture
def met(table):
    """The first impressions, which name both, are behind them."""
    play(table, meet, "Ana", "Ben", script=Script())
    table.events.clear()


def goal_of(table, text):
    return parse_goal(table.world, "Ben", text)


def argue(table, goal, *rolls, answer="refuse", pair=CHARM, written=False, **keys):
    choices = {key: keys.pop(key) for key in ("effort", "virtue") if key in keys}
    script = Script(*rolls, obligations=answer, **choices)
    play(table, attack, "Ana", "Ben", goal, pair, Argument(**keys), written=written, script=script)
    return script


def hesitate(table, obligations):
    cash(table, Pile("Ana", "Ben", HELP, obligations))


def best_channel(table):
    """The Virtue that Ben is first offered against an attack, which is then taken back."""
    start = len(table.world.journal)
    asked = [step for step in argue(table, HELP, 1, 1, effort="save").asked if step.who == "Ben"]
    table.world.rewind(start)
    return channels(table.world, "Ben")[0] if asked[0].view.channel else None


def bens_roll(table, *rolls):
    return play(table, opposed, "Ben", TO_RESIST, Pool(6), [], script=Script(*rolls))


def test_wear_and_offense_are_told_and_are_in_the_dice_at_the_table():
    table = table_of({"name": "Ana"}, {"name": "Ben"})
    script = Script(*[0] * 8, debate=["guess", "argue", "argue", "argue", "guess"])
    play(table, debate, "Ana", "Ben", Goal.task(deed("help Ana")), turns=4, script=script)
    assert script.pool_sizes[1::2] == [2, 3, 4, 3]
    told = [(event.kind, event.dice) for event in table.events if event.kind in ("wear", "offense")]
    assert told == [("offense", 1), ("wear", 1)]


def test_obligations_pile_up_for_each_goal_apart(table):
    other = Goal.task(deed("do dishes"))
    argue(table, HELP, 4, 1)
    argue(table, HELP, 3, 1)
    argue(table, other, 2, 1)
    assert sorted(pile.obligations for pile in table.world.out(Pile, "Ana")) == [1, 5]


@pytest.mark.parametrize(
    ("goal", "holds"),
    [
        ("destroy intimacy orphans", lambda ben: len(ben.intimacies) == 1),
        ("add intimacy valor rats", lambda ben: len(ben.intimacies) == 3),
        ("destroy failing gin", lambda ben: not ben.failings),
        ("add failing conviction lying", lambda ben: len(ben.failings) == 2),
        ("destroy motivation", lambda ben: not ben.motivations),
        ("add motivation harm rats", lambda ben: len(ben.motivations) == 2),
        ("destroy paradigm", lambda ben: not ben.has_paradigm),
    ],
)
def test_capitulation_brings_the_goal_about_and_clears_the_pile(table, goal, holds):
    argue(table, goal_of(table, goal), 5, 0, answer="capitulate")
    assert holds(table.world.character("Ben"))
    assert not table.world.every(Pile)


def test_only_one_virtue_a_tier_comes_off_however_many_favor_the_goal():
    loves = [{"toward": "Ana", "virtue": virtue} for virtue in ("compassion", "conviction")]
    fears = [{"toward": "Ana", "virtue": "valor"}]
    ben = BEN | {"willpower": 10, "intimacies": loves, "failings": fears}
    world = table_of(ANA, ben).world
    tasks = [Goal.task(deed("help Ana", circle=circle)) for circle in (1, 2, 3)]
    assert [defense(world, "Ben", task, Argument(("Ana",))).dice for task in tasks] == [0, 3, 4]


def test_the_gm_may_add_or_strike_a_relevant_virtue(table):
    task = Goal.task(deed("harm orphans", circle=3))
    changed = Argument(relevant=("valor",), struck=("compassion",))
    assert defense(table.world, "Ben", task).dice == 12
    assert defense(table.world, "Ben", task, changed).dice == 9


def test_without_a_motivation_willpower_does_not_defend_the_paradigm(table):
    assert defense(table.world, "Ben", goal_of(table, "destroy paradigm")).dice == 11
    table.world.put_sheet(table.world.sheet("Ben").with_motivations())
    assert defense(table.world, "Ben", goal_of(table, "destroy paradigm")).dice == 5


def test_without_a_paradigm_virtues_count_only_when_paid_for(table):
    table.world.put_sheet(table.world.sheet("Ben").with_paradigm(None))
    goal = goal_of(table, "destroy intimacy orphans")
    assert argue(table, goal, 1, virtue="save").pool_sizes == [8]
    assert argue(table, goal, 1, 1, virtue="pay").pool_sizes == [8, 4]
    assert table.world.willpower("Ben") == 5


def test_a_paradigm_is_added_only_where_there_is_none(table):
    goal = goal_of(table, "add paradigm Duty")
    assert play(table, debate, "Ana", "Ben", goal).ending == "impossible"
    assert debate_odds(table.world, "Ana", "Ben", CHARM, goal).defense == 8


def test_a_right_guess_takes_dice_off_and_is_remembered(table):
    goal = Goal.task(deed("help orphans"))
    assert argue(table, goal, 1, 1, frame=("crown",)).pool_sizes == [8, 3]
    assert not table.world.seen_by("Ana").traits("Ben")
    assert argue(table, goal, 1, frame=("orphans",)).pool_sizes == [8]
    assert [str(t) for t in table.world.seen_by("Ana").traits("Ben")] == ["loves orphans"]


def test_a_subtle_attack_meets_wits_and_is_noticed_only_when_it_nets_nothing(table, met):
    assert argue(table, HELP, 3, 1, subtle=True).pool_sizes == [8, 5]
    assert "Ana" not in seen(table, "Ben")
    assert not table.world.seen_by("Ben").every(Pile)
    argue(table, HELP, 1, 1, subtle=True)
    assert "Ana is working on them" in seen(table, "Ben")


def test_an_observer_finds_a_subtle_attack_by_a_reading_and_can_tell_the_target():
    table = table_of(ANA, BEN, {"name": "Cat"})
    argue(table, HELP, 3, 1, subtle=True)
    play(table, read, "Cat", "Ana", script=Script(1, 0, insight="subtle"))
    warn(table, "Cat", table.world.seen_by("Cat").every(Pile)[0])
    assert table.world.seen_by("Ben").every(Pile)


def test_who_has_not_noticed_neither_argues_back_nor_leaves(table):
    script = Script(*[2, 1] * 4, debate="insinuate", obligations="refuse", cash="press")
    counter = Goal.task(deed("help Ben"))
    assert play(table, debate, "Ana", "Ben", HELP, counter, 4, script=script).ending == "time"
    assert {step.topic for step in script.asked if step.who == "Ben"} == {"obligations"}


def test_linguistics_attacks_only_in_writing_and_melee_never(table):
    letter = Pair("charisma", "linguistics")
    with pytest.raises(SuasionError, match="only in writing"):
        argue(table, HELP, pair=letter)
    with pytest.raises(SuasionError, match="cannot attack"):
        argue(table, HELP, pair=Pair("strength", "melee"))
    assert argue(table, HELP, 1, 1, pair=letter, written=True).pool_sizes == [2, 3]


def test_willpower_buys_a_success_or_channels_a_virtue_once_a_dot_a_story(table):
    assert argue(table, HELP, 1, 1, effort=["buy", "channel"]).pool_sizes == [8, 7]
    assert table.world.out(Pile, "Ana")[0].obligations == 1
    for _ in range(3):
        argue(table, HELP, 1, 1, effort=["save", "channel"])
    assert (best_channel(table), table.world.willpower("Ben")) == ("conviction", 2)
    play(table, pass_time, "story")
    assert best_channel(table) == "compassion"


def test_nobody_breaks_off_before_the_third_turn_and_leaving_cashes_the_pile(table):
    script = Script(
        *[2, 1] * 3, debate=["argue"] * 3 + ["leave"], obligations="refuse", cash="press"
    )
    outcome = play(table, debate, "Ana", "Ben", HELP, script=script)
    assert (outcome.ending, outcome.turns, table.world.willpower("Ben")) == ("left", 3, 5)


@pytest.mark.parametrize(
    ("answer", "ending", "willpower", "duties"),
    [("do", "capitulation", 6, 0), ("later", "promise", 6, 1), ("abandon", "abandoned", 3, 0)],
)
def test_an_accepted_task_is_attempted_or_costs_three(table, answer, ending, willpower, duties):
    script = Script(3, 0, debate="argue", obligations="capitulate", task=answer)
    assert play(table, debate, "Ana", "Ben", HELP, script=script).ending == ending
    assert (table.world.willpower("Ben"), len(table.world.every(Duty))) == (willpower, duties)


def test_a_plain_npc_capitulates_at_three_times_the_price(table):
    argue(table, HELP, 2, 0, answer=None)
    assert not table.world.every(Duty)
    argue(table, HELP, 1, 0, answer=None)
    assert table.world.every(Duty)


@pytest.mark.parametrize(("row", "left"), [(3, 5), (6, 4), (9, 3), (13, 5), (10, 6), (5, 6)])
def test_every_third_row_takes_willpower_at_once(table, row, left):
    hesitate(table, row)
    assert table.world.willpower("Ben") == left


@pytest.mark.parametrize(("row", "nights"), [(1, 1), (8, 7)])
def test_the_first_and_eighth_rows_stop_willpower_coming_back(table, row, nights):
    spend(table.world, "Ben", 2)
    hesitate(table, row)
    for _ in range(nights):
        play(table, pass_time, "day", script=Script())
    play(table, pass_time, "day", script=Script(5))
    assert table.world.willpower("Ben") == 6


def test_the_second_row_takes_a_success_from_one_roll_and_queues(table):
    hesitate(table, 2)
    hesitate(table, 2)
    play(table, pass_time, "story")
    assert [bens_roll(table, 3).successes for _ in range(3)] == [2, 2, 3]


def test_the_fourth_and_fifth_rows_last_the_day_and_do_not_stack(table):
    for row in (4, 5, 5):
        hesitate(table, row)
    assert [bens_roll(table, 3).successes for _ in range(2)] == [2, 2]
    assert best_channel(table) is None
    play(table, pass_time, "day")
    assert (bens_roll(table, 3).successes, best_channel(table)) == (3, "compassion")


def test_a_blunted_roll_keeps_its_faces_and_is_no_botch(table):
    hesitate(table, 5)
    assert bens_roll(table, Roll(1, faces=(1, 7))) == Roll(0, faces=(1, 7))


def test_the_seventh_row_waits_for_a_success_and_keeps_the_lower_roll(table):
    hesitate(table, 7)
    rolls = [bens_roll(table, 0), bens_roll(table, 4, 1), bens_roll(table, 4)]
    assert [roll.successes for roll in rolls] == [0, 1, 4]


def test_twenty_one_obligations_are_two_botches(table):
    hesitate(table, 21)
    assert [bens_roll(table, 3).botch for _ in range(3)] == [True, True, False]


def test_sampled_attacks_agree_with_the_exact_odds(table):
    exact = debate_odds(table.world, "Ana", "Ben", CHARM, HELP).obligations
    piles = []

    def seat(step):
        return {"effort": "save", "obligations": "refuse"}.get(getattr(step, "topic", None))

    for _ in range(700):
        play(table, attack, "Ana", "Ben", HELP, CHARM, script=seat)
        piles.append(sum(pile.obligations for pile in table.world.every(Pile)))
        table.world.rewind()
    for count, chance in enumerate(exact):
        assert piles.count(count) / len(piles) == pytest.approx(chance, abs=0.045)


def test_a_debater_may_channel_a_lesser_virtue_by_name(table):
    script = Script(1, 1, effort=["save", "channel valor"])
    play(table, attack, "Ana", "Ben", HELP, CHARM, script=script)
    assert script.pool_sizes == [8, 3 + 1]
    assert "channel Valor" in seen(table, "Ana")


def test_a_debater_may_switch_pairs_without_losing_the_turn(table):
    script = Script(
        0, 0, pair=str(CHARM), debate=["switch", "argue"], switch="perception+socialize"
    )
    play(table, debate, "Ana", "Ben", HELP, None, 1, script=script)
    assert script.pool_sizes == [6, 3]


def test_nothing_that_the_target_of_an_unnoticed_attack_sees_names_the_attacker(table, met):
    goal = goal_of(table, "add intimacy valor gin")
    script = Script(4, 0, obligations="refuse")
    play(table, attack, "Ana", "Ben", goal, CHARM, Argument(subtle=True), script=script)
    known = table.world.seen_by("Ben")
    assert "Intimacy toward gin, and Refuses." in seen(table, "Ana")
    assert "Ana" not in repr([event.seen_by("Ben") for event in table.events])
    assert not known.every(Conversation) + known.every(Pile)


def test_a_defender_weighs_its_own_dice_and_walks_out_more_lightly_on_an_enemy():
    foe = {"intimacies": [{"toward": "Ana", "virtue": "valor"}]}
    views = [argue(table_of(ANA, ben), HELP, 1, 0).asked[-1].view for ben in (BEN, BEN | foe)]
    assert [(view.dice, view.face) for view in views] == [(3, 2), (1, 1)]


def test_a_name_may_begin_with_a_virtue():
    league = {"intimacies": [{"toward": "Temperance League", "virtue": "conviction"}]}
    goal = goal_of(table_of(ANA, BEN | league), "destroy intimacy Temperance League")
    assert (goal.virtue, goal.node) == ("conviction", "Temperance League")


def test_a_player_who_takes_the_advice_is_not_given_its_reasons():
    table = table_of({"name": "Ana"}, {"name": "Ben", "pc": True})
    play(table, attack, "Ana", "Ben", HELP, CHARM, script=Script(1, 0, obligations="refuse"))
    assert (table.events[-1].text, table.events[-1].why) == ("Ben Refuses.", "")


def test_a_reading_can_suggest_a_framing_that_could_not_be_thought_of_before():
    hates = {"intimacies": [{"toward": "harbor", "virtue": "valor"}]}
    table = table_of(ANA | {"abilities": {"presence": 6, "awareness": 6}}, BEN | hates)
    script = Script(
        *(12, 0, 1, 1),
        debate=["read", "guess"],
        insight=["motivation", "done"],
        frame="harbor",
    )
    play(table, debate, "Ana", "Ben", goal_of(table, "destroy motivation"), None, 2, script=script)
    assert script.pool_sizes[-1] == 6 - 1  # Willpower, less Valor.
