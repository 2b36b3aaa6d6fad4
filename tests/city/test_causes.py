"""What a crowd has been won to, and by whom."""

import pytest
from effort import some, within

from suasion.npcs.graph.aims import aims_of
from suasion.rules.dice import Roll
from suasion.rules.errors import SuasionError
from suasion.table import operations as ops
from suasion.table.campaign.opening import parse_world
from suasion.table.city.days import Days
from suasion.table.crowds.converts import share_won
from suasion.table.crowds.support import support
from suasion.table.engine.steps import Throw
from suasion.table.engine.table import Table

DOCKS = """
characters:
  - {name: Mara, attributes: {charisma: 4}, abilities: {performance: 4}, member_of: [Union]}
  - {name: Isa, attributes: {charisma: 3}, abilities: {performance: 2}, willpower: 6,
     virtues: {conviction: 4}, motivation: do strike, personality: zealot,
     failings: [{toward: strike, virtue: temperance}]}
factions:
  - {name: Guild, resources: 4}
  - {name: Bank, resources: 5, influence: 2}
  - name: Union
    intimacies: [{toward: Guild, virtue: valor}]
    agenda: [{who: Dockers, to: strike, text: down tools, name: walkout, needs: 90, danger: 1}]
crowds:
  - name: Dockers
    size: 1000
    like: commoner
    blocs:
      - {name: hands, share: 9, intimacies: [{toward: Union, virtue: conviction}]}
      - {name: casuals}
"""


@pytest.fixture
def table():
    return Table(parse_world(DOCKS), 1)


def give(table, speaker, goal, successes):
    """A speech on a day of its own, with the same roll each time."""

    def seat(step):
        return Roll(min(successes, step.pool.most)) if isinstance(step, Throw) else "save"

    heard = table.play(
        ops.speak(table, ops.plan_speech(table.world, "Dockers", speaker, goal)), seat
    )
    table.play(ops.end(table, "day"))
    return heard


def test_a_later_speaker_is_credited_only_with_those_whom_it_wins(table):
    assert 100 < give(table, "Mara", "strike", 3).won < 900
    hers = support(table.world, "Dockers", "Union")
    assert give(table, "Isa", "strike", 9).share > 0.98
    assert support(table.world, "Dockers", "Union") == hers > 0.2


def test_nor_does_a_factions_speaker_gain_what_an_outsider_won(table):
    give(table, "Isa", "strike", 3)
    gained = give(table, "Mara", "strike", 9).blocs[1].gained
    assert support(table.world, "Dockers", "Union") == (90 + gained) / 1000 < 0.9


@pytest.mark.parametrize("typed", ["down tools", "Down  Tools", "do strike", "Strike", "walkout"])
def test_an_agendas_own_words_mean_its_cause(table, typed):
    goal = ops.plan_speech(table.world, "Dockers", "Isa", typed).goal
    assert goal == table.world.faction("Union").agenda[0].goal


@pytest.mark.parametrize("typed", ["avoid strike", "not down tools", "call off the strike"])
def test_the_opposite_of_a_cause_takes_from_it(table, typed):
    strike = table.world.faction("Union").agenda[0].goal
    give(table, "Mara", "strike", 4)
    before, against = share_won(table.world, "Dockers", strike), give(table, "Isa", typed, 3)
    assert against.won > 100
    assert share_won(table.world, "Dockers", strike) <= min(before - 0.05, 1 - against.share + 1e-9)


def test_only_those_who_hold_a_trait_are_counted_as_giving_it_up(table):
    heard = give(table, "Isa", "destroy intimacy Union", 0)
    assert (heard.won, heard.size) == (0, 90)
    assert next(e.text for e in table.events if e.kind == "speech").startswith("0 of the 90 who")
    speech = ops.plan_speech(table.world, "Dockers", "Isa", "destroy intimacy Union")
    odds = ops.speech_odds(table, speech, {"Isa": "save"})
    assert sum(bloc.size for bloc in odds.blocs) == 90 and odds.percentile(10) < 0.1


def test_one_who_is_won_wavers_no_more(table):
    assert give(table, "Mara", "strike", 2).blocs[1].wavering > 100
    give(table, "Isa", "strike", 4)
    casuals = ops.census(table.world, "Dockers")[1]
    (_, won), *wavering = casuals.counts
    assert len(wavering) == 2 and all(won + count <= casuals.size for _, count in wavering)


def test_the_history_of_support_has_play_at_the_table_and_the_weeks_drift(table):
    table.play(ops.end(table, "day", 2))
    give(table, "Mara", "strike", 9)
    days = Days(Table(table.world, 1, unattended=True), script=[])
    for _ in range(4):
        days.pass_day()
    history = ops.support_history(table.world)["Union", "Dockers"]
    assert [*history] == [0, 2, 3, 7, 8]
    assert history[0] == history[2] == 0.09 and history[3] > history[7] == history[8]


@pytest.mark.parametrize("effort", ["", "channel"])
def test_the_odds_count_the_willpower_that_will_be_spent(table, effort):
    speech, shares = ops.plan_speech(table.world, "Dockers", "Isa", "strike"), []
    odds = ops.speech_odds(table, speech, {"Isa": effort})
    assert not table.world.journal

    def seat(step):
        return effort if effort in [each.key for each in getattr(step, "options", ())] else None

    for seed in range(some(150)):
        at = Table(table.world, seed)
        shares.append(at.play(ops.speak(at, speech), seat).share)
        table.world.rewind()
    won = sum(bloc.won for bloc in odds.blocs) / 1000
    assert won == pytest.approx(sum(shares) / len(shares), abs=within(0.06))
    assert (
        odds.chance_of(0.5) > ops.speech_odds(table, speech, {"Isa": "save"}).chance_of(0.5) + 0.2
    )


def wealth(table):
    return [table.world.faction(name).resources for name in ("Guild", "Bank")]


def test_a_strike_costs_the_unions_enemy_once_it_has_the_share_that_it_needs(table):
    assert 0.5 < give(table, "Isa", "strike", 3).share < 0.9 and wealth(table) == [4, 5]
    give(table, "Isa", "strike", 9)
    assert wealth(table) == [2, 5] and not aims_of(table.world, "Union")
    give(table, "Mara", "strike", 9)
    assert wealth(table) == [2, 5]


def test_what_an_agenda_wrote_happens_once_though_the_crowd_may_strike_again():
    table = Table(parse_world(DOCKS.replace("danger: 1", "wealth: {Bank: -1}")), 1)
    give(table, "Mara", "walkout", 9)
    assert wealth(table) == [4, 4]
    give(table, "Isa", "avoid strike", 9)
    table.play(ops.end(table, "day", 7))
    give(table, "Mara", "walkout", 9)
    assert wealth(table) == [2, 4]


def test_two_agendas_for_one_cause_are_each_won_at_their_own_share():
    more = "{name: Guild, agenda: [{who: Dockers, to: strike, text: down tools, needs: 30}],"
    table = Table(parse_world(DOCKS.replace("{name: Guild,", more)), 1)
    assert 0.3 < give(table, "Isa", "strike", 2).share < 0.9
    assert aims_of(table.world, "Union") and not aims_of(table.world, "Guild")


@pytest.mark.parametrize(("cause", "left"), [("riot", 4), ("boycott", 4), ("sing", 5)])
def test_a_cause_with_no_enemy_behind_it_falls_on_the_richest_faction(table, cause, left):
    give(table, "Isa", cause, 9)
    assert wealth(table) == [4, left]


def test_a_rally_that_nobody_attends_carries_a_cause_as_a_speech_does():
    table = Table(parse_world(DOCKS.replace("needs: 90", "needs: 5")), 1, unattended=True)
    days = Days(table)
    while aims_of(table.world, "Union")[:1] and table.world.calendar.day < 70:
        days.pass_day()
    changes = [event.text for event in table.events if event.kind == "consequence"]
    assert "Guild's wealth falls to 2." in changes


def test_sway_that_moves_most_of_a_crowd_carries_a_cause_too(table):
    def seat(step):
        return Roll(step.pool.most) if isinstance(step, Throw) else None

    table.play(ops.sway_crowd(table, "Dockers", "Mara", demand="boycott"), seat)
    assert wealth(table) == [3, 5]


@pytest.mark.parametrize("kept", ["status: captive", "status: away", "at: London"])
def test_a_crowd_hears_only_one_who_is_free_and_near(kept):
    text = DOCKS.replace("{name: Isa,", f"{{name: Isa, {kept},") + "places: {London: {far: true}}"
    table = Table(parse_world(text), 1)
    for scene in (
        lambda: ops.speak(table, ops.plan_speech(table.world, "Dockers", "Isa", "strike")),
        lambda: ops.speak(
            table, ops.plan_speech(table.world, "Dockers", "Mara", "riot", against="Isa")
        ),
        lambda: ops.sway_crowd(table, "Dockers", "Isa"),
    ):
        with pytest.raises(
            SuasionError, match=f"Isa is .*{kept.split()[1]}, and cannot come before"
        ):
            table.play(scene())
