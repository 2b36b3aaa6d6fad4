from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from effort import some
from hypothesis import given, settings
from hypothesis import strategies as st

from suasion.npcs.graph.crowd_facts import Converts, Sighting
from suasion.npcs.graph.states import Condition, Setting
from suasion.npcs.graph.ties import Duty, Pile, Rapport
from suasion.npcs.sheets.deed import WORDS_ALONE, Deed
from suasion.npcs.terms.defense import Argument, defense
from suasion.npcs.terms.judging import pointless
from suasion.npcs.terms.members import blocs_of
from suasion.npcs.terms.reaction import attitude, reaction_chances
from suasion.npcs.terms.sway import Attempt, failures, terms
from suasion.rules import chances
from suasion.rules.acts import Act
from suasion.rules.dice import EXALTED, Pool, Roll
from suasion.rules.errors import SuasionError
from suasion.rules.hesitation import Hesitation
from suasion.rules.ratings import Pair
from suasion.rules.views import DEBATE
from suasion.table.campaign.opening import parse_world
from suasion.table.crowds.audience import PERSONAL, Audience, Speech, Voice
from suasion.table.crowds.causes import parse_crowd_goal
from suasion.table.crowds.converts import drift_back, share_won
from suasion.table.crowds.faces import meet_member
from suasion.table.crowds.kinds import STAND_IN, Rolls, standing_in
from suasion.table.crowds.moods import react_as_crowd, read_crowd
from suasion.table.crowds.odds import speech_odds
from suasion.table.crowds.resolve import obligations_needed, resolve_of
from suasion.table.crowds.speech import speak
from suasion.table.crowds.support import support
from suasion.table.crowds.swaying import sway_crowd
from suasion.table.engine.steps import Throw
from suasion.table.engine.table import Table
from suasion.table.odds.exact import debate_odds, sway_odds
from suasion.table.scenes.debate import attack
from suasion.table.scenes.passing import pass_time
from suasion.table.scenes.sway import attempt_sway, best_pair, demand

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
    odds, shares = speech_odds(table.world, planned), []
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
    assert "is driven by this: to help Guild" in findings(9).keys() - findings(3).keys()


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
    assert len(speech_odds(table.world, speech(table, "strike", "Silas")).blocs) == 3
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


FEW = """
characters:
  - {name: Mara, attributes: {charisma: 4}, abilities: {performance: 4}, member_of: [Union],
     items: [sash]}
items: {sash: {kind: clothing}}
factions: [Union]
personalities: [{name: odd, extends: LIKE, rules: [RULES]}]
crowds:
  - name: Dockers
    size: 8
    personality: odd
    willpower: WILL
    attributes: {wits: 1-4}
    virtues: {compassion: 1-4, conviction: 1-4, valor: 1-5}
    blocs:
      - {name: hands, intimacies: [{toward: Union, virtue: conviction}]}
      - {name: strays, failings: [{toward: Mara, virtue: compassion}]}
"""
HEEDED = {
    "debate": [
        "obligations",
        "price",
        "defense",
        "dice",
        "lever",
        "wits",
        "willpower",
        "channel",
        "face",
        "their_dice",
    ],
    "sway": ["sway", "price", "willpower", "willpower_worth", "defense", "dice"],
}


def few(like="sensible", rules=(), will="2-6", **more):
    text = FEW.replace("LIKE", like).replace("RULES", ", ".join(rules)).replace("WILL", will)
    return Table(parse_world(text), 1, **more)


def crowds_of(game, moves):
    rule = st.builds(
        "{{say: Because., game: {}, when: [{} {} {}], do: {}, {}}}".format,
        st.just(game),
        st.sampled_from(HEEDED[game]),
        st.sampled_from(["<=", ">=", "=="]),
        st.integers(1, 4),
        st.sampled_from(moves),
        st.sampled_from(["weight: 5", "weight: -5", "veto: true"]),
    )
    likes = st.sampled_from(["sensible", "coward", "bully", "stickler", "tactician"])
    return st.tuples(likes, st.lists(rule, max_size=3), st.sampled_from(["1-3", "2-6", "4"]))


def meet_all(table):
    return sorted(meet_member(table, "Dockers") for _ in range(8))


def unresisted(table, scene, successes):
    """Mara's roll comes to this, and nobody else's, in a crowd or alone, to anything."""

    def seat(step):
        if isinstance(step, Throw):
            return Roll(successes if step.who == "Mara" and step.pool.dice > 1 else 0)
        return "save" if getattr(step, "topic", "") == "effort" else None

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rolls, "successes", lambda self, _: np.zeros(len(self.start), np.uint8))
        return table.play(scene, seat)


def won_together_and_alone(together, alone, goal, frame, pile):
    planned = speech(together, goal, frame=frame, rounds=1)
    heard = unresisted(together, speak(together, planned), pile)
    won = [name for name in meet_all(together) if together.world.out(Duty, name)]
    assert len(won) == heard.won
    names = meet_all(alone)
    alone.policies |= dict.fromkeys(names * bool(alone.policies), alone.policies.get("Dockers"))
    scenes = {n: attack(alone, "Mara", n, planned.goal, None, Argument(frame)) for n in names}
    return won, [name for name in names if unresisted(alone, scenes[name], pile)]


@settings(max_examples=some(20))
@given(
    crowds_of("debate", ["refuse", "capitulate"]),
    st.sampled_from(["help Mara", "betray Union", "task 2 do strike"]),
    st.sampled_from([(), ("Union",)]),
    st.integers(1, 9),
)
def test_a_speech_wins_just_those_who_would_give_in_alone(crowd, goal, frame, pile):
    together, alone = won_together_and_alone(few(*crowd), few(*crowd), goal, frame, pile)
    assert together == alone


def test_a_python_policy_is_shown_in_a_crowd_the_view_that_it_would_have_alone():
    def table_that_notes(views):
        def policy(view, rng):
            if "capitulate" not in view.legal:
                return view.legal[0]
            views.add(view)
            return "capitulate" if view.wits + view.face > view.channel else "refuse"

        return few(policies={"Dockers": policy})

    in_crowd, singly = set(), set()
    tables = table_that_notes(in_crowd), table_that_notes(singly)
    together, alone = won_together_and_alone(*tables, "help Mara", ("Union",), 3)
    assert together == alone and 0 < len(alone) < 8
    assert singly == {view for view in in_crowd if view.obligations == 3}


@settings(max_examples=some(15))
@given(
    crowds_of("sway", ["comply", "refuse"]),
    st.sampled_from([Act("help", "Mara"), Act("pass up help", "Union"), Act("do", "strike")]),
    st.integers(0, 6),
)
def test_a_demand_leaves_each_member_as_it_would_alone(crowd, act, successes):
    together, alone, answers = few(*crowd), few(*crowd), Counter()
    # With effects, what one member did would change how the next took her.
    deed = Deed(act, like=WORDS_ALONE)
    attempt = Attempt(best_pair(alone, "Mara", "Dockers"), demand=(deed,))
    for table in (together, alone):
        react_as_crowd(table, "Dockers", "Mara")
    blocs = unresisted(together, sway_crowd(together, "Mara", "Dockers", attempt), successes)
    names = meet_all(alone)
    assert meet_all(together) == names
    for name in names:
        if unresisted(alone, attempt_sway(alone, "Mara", name, attempt), successes):
            answers[alone.play(demand(alone, "Mara", name, deed))] += 1
        ours, theirs = (
            (w.willpower(name), w.of(Rapport, "Mara", name).casual, failures(w, "Mara", name))
            for w in (together.world, alone.world)
        )
        assert ours == theirs
    assert sum(bloc.reached for bloc in blocs) == answers.total()
    assert sum(bloc.complied for bloc in blocs) == answers["done"]
    assert sum(bloc.refused for bloc in blocs) == answers["refused"]


def test_one_who_will_never_give_in_is_not_won_in_a_speech_its_odds_or_a_factions_clock():
    table = few(rules=["{say: Never., do: capitulate, veto: true}"])
    planned = speech(table, "help Mara")
    assert speech_odds(table, planned).percentile(99) == 0
    assert [(b.won, b.wavering) for b in give(table, "help Mara", 9).blocs] == [(0, 4), (0, 4)]
    assert obligations_needed(table, "Mara", meet_member(table, "Dockers"), planned.goal) == 0


@pytest.mark.parametrize("like", ["sensible", "coward", "zealot"])
def test_the_obligations_needed_are_the_least_pile_that_wins(like):
    table = few(like)
    name, goal = meet_member(table, "Dockers"), speech(table, "strike").goal
    needed = obligations_needed(table, "Mara", name, goal)
    assert not unresisted(table, attack(table, "Mara", name, goal), needed - 1)
    assert unresisted(table, attack(table, "Mara", name, goal), 1)


def test_a_speaker_sees_the_crowds_defense_and_the_pile_that_it_has_built():
    table, views = few(), []

    def seat(step):
        if isinstance(step, Throw):
            return Roll(9)
        views.append(step.view)
        return "save"

    table.play(speak(table, speech(table, "strike")), seat)
    assert [(view.dice, view.defense, view.turns_left) for view in views] == [
        (8, 2, left) for left in (4, 3, 2, 1)
    ]
    piles = [view.obligations for view in views]
    assert piles[0] == 0 and all(5 <= b - a <= 9 for a, b in pairwise(piles))


@pytest.mark.parametrize(("roll", "tomorrow"), [(Roll(0), 0), (Roll(0, botch=True), 2)])
def test_a_failure_before_a_crowd_counts_for_the_scene_and_a_botch_for_the_story(roll, tomorrow):
    table, attempt = few(), Attempt(Pair.parse("charisma+performance"))
    table.play(sway_crowd(table, "Mara", "Dockers", attempt), lambda _: roll)
    assert table.events[-1].outcome == ("botch" if roll.botch else "failure")

    def penalty():
        name = meet_member(table, "Dockers")
        return dict(terms(table.world, "Mara", name, attempt).parts).get("earlier failures", 0)

    assert penalty() == 2
    again = unresisted(table, sway_crowd(table, "Mara", "Dockers", attempt), 2)
    assert not any(bloc.reached for bloc in again)
    table.play(pass_time(table, "day"))
    assert penalty() == tomorrow
    table.play(pass_time(table, "story"))
    assert penalty() == 0


def test_an_item_adds_its_dice_before_a_crowd(suasion, tmp_path):
    path = tmp_path / "few.yaml"
    path.write_text(FEW.replace("LIKE", "sensible").replace("RULES", "").replace("WILL", "3"))
    swaying = "crowd", path, "Dockers", "--sway", "Mara", "--seed", 1
    assert "rolls 8 dice" in suasion(*swaying).output
    assert "rolls 9 dice" in suasion(*swaying, "--item", "sash").output
    assert "Mara's, for use on a" in suasion(*swaying, "--item", "hat", status=2).output


@pytest.mark.parametrize(
    "felt", [Hesitation(shaken=True, stumbles=1), Hesitation(rerolls=1), Hesitation(botches=1)]
)
def test_odds_are_those_of_the_dice_as_hesitation_leaves_them(felt):
    table, attempt = few(), Attempt(Pair.parse("charisma+performance"))
    world, name, planned = table.world, meet_member(table, "Dockers"), speech(table, "strike")
    table.play(attempt_sway(table, "Mara", name, attempt))
    world.amend(Condition, "Mara", hesitation=felt, willpower_spent=9)
    world.amend(Condition, name, willpower_spent=9)
    start, swayed, argued = len(world.journal), [], []
    for _ in range(600):
        swayed.append(table.play(attempt_sway(table, "Mara", name, attempt)))
        world.rewind(start)
        table.play(attack(table, "Mara", name, planned.goal, attempt.pair))
        argued.append(next(e for e in table.events[::-1] if e.kind == "argument").obligations)
        world.rewind(start)
    for odds, seen in (
        (sway_odds(world, "Mara", name, attempt).sway, swayed),
        (debate_odds(world, "Mara", name, attempt.pair, planned.goal).obligations, argued),
    ):
        assert chances.mean(np.array(odds)) == pytest.approx(np.mean(seen), abs=0.2)
    hesitant = speech_odds(table, planned).blocs[0].won
    world.amend(Condition, "Mara", hesitation=Hesitation())
    assert hesitant < speech_odds(table, planned).blocs[0].won
