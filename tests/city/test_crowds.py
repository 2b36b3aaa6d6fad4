from collections import Counter

import numpy as np
import pytest

from suasion.npcs.graph.crowd_facts import Converts, Sighting
from suasion.npcs.graph.states import Setting
from suasion.npcs.graph.ties import Duty, Pile, Rapport
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.terms.defense import Argument, defense
from suasion.npcs.terms.judging import pointless
from suasion.npcs.terms.members import blocs_of
from suasion.npcs.terms.reaction import attitude, reaction_chances
from suasion.npcs.terms.sway import Attempt
from suasion.rules import chances
from suasion.rules.acts import Act
from suasion.rules.dice import EXALTED, Pool, Roll
from suasion.rules.errors import SuasionError
from suasion.rules.ratings import Pair
from suasion.rules.views import DEBATE
from suasion.table.campaign.opening import parse_world
from suasion.table.crowds.audience import PERSONAL, Audience, Speech, Voice, parse_crowd_goal
from suasion.table.crowds.converts import drift_back, share_won, support
from suasion.table.crowds.faces import meet_member
from suasion.table.crowds.forecast import forecast
from suasion.table.crowds.kinds import STAND_IN, Rolls, standing_in
from suasion.table.crowds.moods import react_as_crowd, read_crowd
from suasion.table.crowds.resolve import resolve_of
from suasion.table.crowds.speech import speak
from suasion.table.crowds.swaying import sway_crowd
from suasion.table.engine.steps import Throw
from suasion.table.engine.table import Table
from suasion.table.scenes.passing import pass_time

DOCKS = """
characters:
  - {name: Mara, attributes: {charisma: 4}, abilities: {performance: 3}, member_of: [Union],
     scores: {charisma: 15, intelligence: 14}, shown_charisma: 17, level: 5,
     known_for: [harm Guild]}
  - {name: Silas, attributes: {charisma: 3}, abilities: {presence: 2}, member_of: [Guild]}
factions: [Union, Guild]
crowds:
  - name: Dockers
    size: SIZE
    like: commoner
    essence: 1-2
    attributes: {intelligence: 1-4}
    blocs:
      - {name: hands, share: 30, intimacies: [{toward: Union, virtue: conviction}]}
      - {name: casuals, share: 50}
      - name: company men
        personality: stickler
        failings: [{toward: Union, virtue: compassion}]
        motivation: help Guild
        paradigm: {name: Order, forbids: [do strike]}
"""


def docks(size=1000, seed=1):
    return Table(parse_world(DOCKS.replace("SIZE", str(size))), seed)


def speech(table, goal, heckler=None, frame=(), **more):
    aim = parse_crowd_goal(table.world, "Dockers", goal)
    return Speech("Dockers", Voice("Mara", frame=frame), aim, heckler and Voice(heckler), **more)


def rolling(table, scene, *successes):
    """Play with these rolls, again and again, and nobody spending Willpower."""
    rolls = iter(successes * 4)

    def seat(step):
        if isinstance(step, Throw):
            return Roll(min(next(rolls), step.pool.most)) if successes else None
        return "save" if step.topic == "effort" else None

    return table.play(scene, seat)


def give(table, goal, *successes, **more):
    return rolling(table, speak(table, speech(table, goal, **more)), *successes)


@pytest.mark.parametrize(
    ("goal", "frame"),
    [
        ("strike", ()),
        ("help Mara", ("Union",)),
        ("harm Silas", ()),
        ("task 2 betray Union", ("motivation",)),
        ("add intimacy valor Guild", ("Guild",)),
        ("destroy intimacy Union", ()),
        ("destroy failing Union", ()),
        ("destroy motivation", ()),
        ("add motivation help Union", ("Union",)),
        ("destroy paradigm", ()),
    ],
)
def test_the_table_for_a_crowd_is_what_each_member_would_answer_alone(goal, frame, monkeypatch):
    table = docks(60)
    give(table, "add intimacy compassion Guild", 1)
    give(table, "add intimacy conviction Union", 1)
    world, planned = table.world, speech(table, goal, "Silas", frame)
    impersonal = sorted(DEBATE.features.keys() - PERSONAL)
    for features in (impersonal, list(DEBATE.features)):
        monkeypatch.setattr("suasion.table.crowds.audience.heeded", lambda *_, f=features: f)
        audience = Audience(table, planned)
        everyone = [(members, n) for members in audience.blocs for n in range(members.size)]
        for (members, number), kind in zip(everyone, audience.kind, strict=True):
            with standing_in(members, number):
                for (voice, aim), got in zip(planned.sides, audience.kinds[kind], strict=True):
                    alone = resolve_of(world, voice.name, STAND_IN, aim, voice.frame, features)
                    resists = defense(world, STAND_IN, aim, Argument(voice.frame))
                    assert (got.defense.dice, got.seen) == (resists.dice, alone.seen)
                    assert (got.seen is None) == bool(pointless(world, STAND_IN, aim))


def test_members_roll_as_the_dice_do():
    pool = Pool(5, die=EXALTED)
    rolled = Rolls([pool], np.zeros(200_000, np.intp)).successes(1)
    seen = np.bincount(rolled, minlength=pool.most + 1) / len(rolled)
    assert seen == pytest.approx(chances.successes(pool), abs=0.004)


def test_one_member_has_the_ratings_that_its_columns_give_it():
    members = blocs_of(docks().world, "Dockers")[0]
    sheets = [members.sheet(number, "A") for number in range(members.size)]
    assert [sheet.willpower for sheet in sheets] == members.rating("willpower").tolist()
    assert [sheet.virtues["valor"] for sheet in sheets] == members.rating("valor").tolist()


def test_a_framing_works_only_on_the_members_who_hold_the_trait():
    plain, framed = (give(docks(), "help Union", 1, frame=frame) for frame in ((), ("Union",)))
    assert plain.blocs[0].won < framed.blocs[0].won == framed.blocs[0].size
    assert plain.blocs[1] == framed.blocs[1]


def test_a_smaller_pile_leaves_a_member_wavering_and_tomorrow_builds_on_it():
    table = docks()
    first = give(table, "help Union", 2, frame=("Union",), rounds=1)
    assert (first.blocs[0].won, first.blocs[0].wavering) == (0, 300)
    with pytest.raises(SuasionError, match="tomorrow"):
        give(table, "help Union", 2)
    table.play(pass_time(table, "day"))
    assert give(table, "help Union", 1, frame=("Union",), rounds=1).blocs[0].won == 300


def test_a_heckler_cancels_the_speakers_pile_and_can_take_members_back():
    assert give(docks(), "strike", 3, 3, heckler="Silas").won < give(docks(), "strike", 3).won / 2
    table = docks()
    won = give(table, "strike", 5).won
    table.play(pass_time(table, "day"))
    after = give(table, "strike", 0, 5, heckler="Silas")
    assert after.won == won - sum(bloc.lost for bloc in after.blocs) < won / 10
    assert share_won(table.world, "Dockers", speech(table, "strike").goal) == after.share


def test_the_swing_is_the_bloc_with_the_most_wavering():
    heard = give(docks(), "help Union", 1, frame=("Union",))
    assert heard.swing == "casuals"
    assert [r.blocs[0].won for r in heard.rounds] == [0, 0, 300, 300]
    assert all(b.won + b.wavering + b.unmoved == b.size for b in heard.blocs)


def test_the_odds_are_what_many_speeches_come_to():
    table = docks(300)
    planned = speech(table, "help Mara", "Silas")
    odds, shares = forecast(table.world, planned), []
    assert not table.world.journal
    for _ in range(150):
        shares.append(rolling(table, speak(table, planned)).share)
        table.world.rewind()
    exact = sum(bloc.won for bloc in odds.blocs) / 300
    assert np.mean(odds.shares) == pytest.approx(exact, abs=0.02)
    assert np.mean(shares) == pytest.approx(exact, abs=3 * np.std(shares) / 150**0.5)
    assert np.mean(np.array(shares) >= 0.5) == pytest.approx(odds.chance_of(0.5), abs=0.12)


def test_a_crowd_reacts_as_its_members_would_and_remembers():
    table = docks(40_000)
    moods = react_as_crowd(table, "Dockers", "Mara")
    assert react_as_crowd(table, "Dockers", "Mara") == moods
    hands, expected = blocs_of(table.world, "Dockers")[0], Counter()
    for number in range(60):
        with standing_in(hands, number):
            expected.update(reaction_chances(table.world, STAND_IN, "Mara"))
    for result, count in moods[0].results.items():
        assert count / hands.size == pytest.approx(expected[result] / 60, abs=0.04)
    assert moods[2].results["violent"] + moods[2].results["hostile"] > moods[0].results["hostile"]


def test_meeting_everyone_gives_back_the_crowd_one_by_one():
    table = docks(40)
    world = table.world
    struck = give(table, "strike", 2)
    loyal = give(table, "add intimacy conviction Union", 1)
    moods = react_as_crowd(table, "Dockers", "Mara")
    swayed = rolling(
        table, sway_crowd(table, "Silas", "Dockers", Attempt(Pair.parse("charisma+presence"))), 2
    )
    names = [meet_member(table, struck.first.split()[0].lower())]
    names += [meet_member(table, "Dockers") for _ in range(39)]
    assert names[0] == struck.first and world.out(Duty, names[0])
    assert len(set(names)) == 40
    assert sum(bool(world.out(Duty, name)) for name in names) == struck.won
    assert sum(world.is_close(name, "Union") for name in names) == loyal.won
    piles = [pile for pile in world.out(Pile, "Mara") if pile.goal.aim == "task"]
    assert len(piles) == sum(bloc.wavering for bloc in struck.blocs)
    assert Counter(attitude(world, name, "Mara") for name in names) == sum(
        (Counter(mood.results) for mood in moods), Counter()
    )
    assert len(world.out(Rapport, "Silas")) == sum(bloc.reached for bloc in swayed) > 0
    with pytest.raises(SuasionError, match="nobody is left"):
        meet_member(table, "Dockers")


def test_sway_buys_an_act_from_those_who_do_not_mind_it_and_fades():
    table = docks()
    attempt = Attempt(Pair.parse("charisma+performance"), demand=(Deed(Act("do", "strike")),))
    hands, _, company = rolling(table, sway_crowd(table, "Mara", "Dockers", attempt), 4, 0, 0, 0)
    assert hands.complied == hands.reached > 200
    assert company.reached > 0 == company.complied
    held = blocs_of(table.world, "Dockers")[0].sway("Mara")
    table.play(pass_time(table, "day"))
    assert (blocs_of(table.world, "Dockers")[0].sway("Mara") == np.maximum(held - 1, 0)).all()
    assert held.any() and table.world.get(Sighting, "Dockers", "Mara")


def test_a_better_reading_sees_through_more_of_a_crowd():
    def findings(successes):
        table = docks()
        found = rolling(table, read_crowd(table, "Mara", "Dockers", dice=5), successes)
        return {each.text: each.members for each in found}

    assert findings(1) == {}
    assert 0 < findings(3)["is loyal to Union"] < findings(9)["is loyal to Union"] <= 300
    assert "is driven by this: help Guild" in findings(9).keys() - findings(3).keys()


def test_a_changed_member_drifts_back_on_two_successes_with_that_virtue():
    table = docks(20_000)
    give(table, "add intimacy compassion Guild", 8)
    casuals, goal = (
        blocs_of(table.world, "Dockers")[1],
        speech(table, "add intimacy compassion Guild").goal,
    )
    assert casuals.converted(goal).all()
    drift_back(casuals, 1)
    for dots in (1, 2, 3):
        left = casuals.converted(goal)[casuals.rating("compassion") == dots].mean()
        back = chances.at_least(chances.successes(Pool(dots, die=EXALTED)), 2)
        assert left == pytest.approx(1 - back, abs=0.03)


def test_a_loyalty_destroyed_and_won_again_leaves_the_crowd_as_it_was_written():
    table = docks()
    assert support(table.world, "Dockers", "Union") == 0.3
    give(table, "destroy intimacy Union", 9)
    assert support(table.world, "Dockers", "Union") == 0
    assert give(table, "add intimacy conviction Union", 9).blocs[0].gained == 300
    assert not blocs_of(table.world, "Dockers")[0].stored(Converts)


def test_a_crowd_that_grows_keeps_its_members_and_what_they_were_won_to():
    table = docks(100)
    heard, before = (
        give(table, "strike", 2),
        blocs_of(table.world, "Dockers")[1].rating("willpower"),
    )
    table.world.put(docks(1000).world.get(Setting))
    casuals = blocs_of(table.world, "Dockers")[1]
    assert (casuals.rating("willpower")[:50] == before).all()
    assert casuals.converted(speech(table, "strike").goal).sum() == heard.blocs[1].won


@pytest.mark.parametrize("size", [0, 1])
def test_an_empty_bloc_is_no_trouble(size):
    table = docks(size)
    assert len(forecast(table.world, speech(table, "strike", "Silas")).blocs) == 3
    assert give(table, "strike", heckler="Silas").size == size
    assert sum(sum(m.results.values()) for m in react_as_crowd(table, "Dockers", "Mara")) == size
    attempt = Attempt(Pair.parse("charisma+presence"), demand=(Deed(Act("help", "Mara")),))
    assert sum(b.size for b in table.play(sway_crowd(table, "Mara", "Dockers", attempt))) == size
    assert all(f.members <= size for f in table.play(read_crowd(table, "Mara", "Dockers")))


@pytest.mark.parametrize(("faction", "share"), [("Union", 1), ("Guild", 0)])
def test_a_cause_has_its_agendas_danger_and_counts_only_for_the_speakers_faction(faction, share):
    table = Table(
        parse_world(f"""
          characters: [{{name: Mara, abilities: {{performance: 8}}, member_of: [Union]}}]
          crowds: [{{name: Dockers, size: 50}}]
          factions: [{{name: {faction}, agenda: [{{who: Dockers, to: strike, danger: 2}}]}}]
        """),
        1,
    )
    assert speech(table, "strike").goal.deed.danger == 2
    assert give(table, "strike", 9).share == 1
    assert support(table.world, "Dockers", faction) == share
