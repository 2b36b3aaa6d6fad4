"""What a crowd has been won to, and by whom."""

import pytest

from suasion.rules.dice import Roll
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
  - name: Union
    agenda: [{who: Dockers, to: strike, text: down tools, needs: 100, danger: 1}]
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


@pytest.mark.parametrize("typed", ["down tools", "Down  Tools", "do strike", "Strike"])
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

    for seed in range(150):
        at = Table(table.world, seed)
        shares.append(at.play(ops.speak(at, speech), seat).share)
        table.world.rewind()
    won = sum(bloc.won for bloc in odds.blocs) / 1000
    assert won == pytest.approx(sum(shares) / 150, abs=0.06)
    assert (
        odds.chance_of(0.5) > ops.speech_odds(table, speech, {"Isa": "save"}).chance_of(0.5) + 0.2
    )
