"""People with plans: how they get from an aim to a deed, and what they never do."""

from functools import cache

import pytest

from suasion.agents.deeds import gravity
from suasion.agents.personality.roster import Roster
from suasion.agents.planning.aiming import plan_for
from suasion.npcs.files.building import build_world
from suasion.npcs.graph.aims import aim_at, aims_of, every_aim
from suasion.npcs.graph.ties import Secret
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.terms.judging import judge
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.city.days import Days
from suasion.table.city.generating import generate
from suasion.table.engine.table import Table
from suasion.table.scenes.events import Did
from suasion.table.scenes.plots import Undertook

QUIET = "house: {activity: 0}\n"
BUSY = "house: {activity: 100}\n"
SEEDS = range(6)


def live(world, days, seed=1):
    passing = Days(Table(world, seed, unattended=True))
    for _ in range(days):
        passing.pass_day()
    return passing.happenings


def aiming(text, who, act, **fields):
    world = parse_world(QUIET + text)
    world.put(aim := aim_at(who, Goal.task(Act.parse(act)), kind="revenge", day=1, **fields))
    return world, aim


def plan(world, aim):
    return [str(step) for step in plan_for(world, aim)]


def fate(world, aim):
    return next(a.ending for a in aims_of(world, aim.who, True) if a.address == aim.address)


def test_an_arrest_is_planned_backward_through_the_charge_that_it_needs():
    text = """
characters: [{name: Ann, personality: stickler}, Bo, {name: Roe}]
offices: {Captain: {holder: Roe, powers: [arrest]}}
secrets: {will: {about: Bo, known_by: [Ann]}}
"""
    world, aim = aiming(text, "Ann", "harm Bo", until=(Clause("is", "captive", "Bo"),))
    version, steps = world.version, plan(world, aim)
    assert "bring a charge against Bo" in steps[0] and "Roe" in steps[-1]
    assert "arrest Bo" in steps[-1] and world.version == version
    first = live(world, 10)[0]
    assert first.text.startswith("Hoping to get Roe to arrest Bo, ")
    assert first.why.startswith("Ann will try to see that Bo is captive.")
    assert "This step: " in first.why and "To come: " in first.why


GANG = """
characters:
  - {name: Ann, personality: bully, side: evil, influence: 4, member_of: [Eels]}
  - {name: Cy, personality: PERSONALITY, member_of: [Eels], abilities: {brawl: 6}}
  - Bo
factions: [{name: Eels, leader: Ann}]
"""


def test_a_leader_orders_a_grave_deed_and_it_takes_days():
    for seed in SEEDS:
        world, _ = aiming(GANG.replace("PERSONALITY", "hothead"), "Ann", "harm Bo", gravity=10)
        happenings = [
            each for each in live(world, 14, seed) if "kill Bo" in each.text or each.is_grave
        ]
        begun, *_, struck = happenings[:3]
        assert begun.kind in ("order", "plot") and struck.day >= begun.day + 2
        assert not any(h.is_grave for h in happenings if h.day < begun.day + 6)
        if begun.kind == "order" and world.is_gone("Bo"):
            return
    pytest.fail("no order was carried out")


@pytest.mark.parametrize("personality", ["kindly", "stickler"])
def test_kindly_people_and_sticklers_do_no_murder_on_their_own_or_on_orders(personality):
    for seed in SEEDS:
        world, aim = aiming(GANG.replace("PERSONALITY", personality), "Cy", "harm Bo", gravity=10)
        assert plan(world, aim) == []
        world.put(aim.but(who="Ann"))
        assert not [h for h in live(world, 14, seed) if h.actor == "Cy" and "kill" in h.text]


def test_a_slight_is_not_answered_with_a_grave_deed():
    for seed in SEEDS:
        world, _ = aiming(GANG.replace("PERSONALITY", "hothead"), "Ann", "harm Bo", gravity=3)
        answers = [h for h in live(world, 14, seed) if h.actor == "Ann" and h.kind != "turn"]
        deeds = [e.deed for e in answers[0].events if isinstance(e, Did | Undertook)]
        assert answers[0].kind != "plot" and all(gravity(world, deed) <= 6 for deed in deeds)


def test_a_captive_is_looked_for_before_being_freed_and_does_nothing_meanwhile():
    text = """
characters:
  - {name: Ann, resources: 3, abilities: {investigation: 8}}
  - {name: Bo, status: captive, kept_by: Cy, wants: [{of: Ann, act: help Bo}]}
  - Cy
"""
    world, aim = aiming(text, "Ann", "help Bo", until=(Clause("is", "free", "Bo"),))
    assert plan(world, aim) == ["Ann looks for where Bo is held"]
    happenings = live(world, 28)
    freed = next(h for h in happenings if "Bo is free" in h.changes)
    assert "Ann learns that Cy is holding Bo" in [h.text for h in happenings[: freed.number]]
    assert fate(world, aim) == "won" and "Bo" not in [h.actor for h in happenings[: freed.number]]


def test_the_far_are_reached_by_letter_or_by_a_journey_and_speak_to_no_crowd_in_town():
    text = """
places: {London: {far: true}}
crowds: [{name: Folk, size: 50}]
characters:
  - {name: Ann, at: the quay, wants: [{of: Duke, act: help Ann, text: send the studs, danger: 4}]}
  - {name: Duke, at: London, willpower: 9, member_of: [England]}
factions: [{name: England, agenda: [{who: Folk, to: riot}]}]
"""
    kinds = set()
    for seed in SEEDS:
        passing = Days(Table(world := parse_world(BUSY + text), seed, unattended=True))
        for _ in range(21):
            was_apart, before = world.region("Ann") != "London", len(passing.cues)
            passing.pass_day()
            for intent in (cue.intent for cue in passing.cues[before:]):
                kinds.add("letter" if intent.by_letter else intent.kind)
                if intent.kind in ("ask", "lean") and was_apart and not world.region("Ann"):
                    assert intent.by_letter
    assert {"letter", "journey"} <= kinds and "rally" not in kinds


def test_a_way_that_fails_is_changed_and_in_the_end_the_aim_is_given_up():
    text = """
characters:
  - {name: Ann, wants: [{of: Bo, act: harm the ferry, danger: 5}]}
  - {name: Bo, personality: zealot, willpower: 10, essence: 10, motivation: help the ferry}
"""
    world = parse_world(BUSY + text)
    happenings = [h for h in live(world, 60) if h.actor == "Ann" and "ferry" in h.text]
    assert len({h.kind for h in happenings}) >= 3 and len(happenings) < 16
    assert (
        happenings[-1].text
        == "Ann will no longer try to get Bo to harm the ferry, after one setback too many"
    )
    assert [aim.ending for aim in every_aim(world, True) if aim.kind == "want"] == ["foiled"]


def test_an_agenda_is_begun_in_order_and_takes_weeks():
    text = """
characters: [{name: Ann, member_of: [Eels], abilities: {presence: 8}}, Bo, Cy, Di]
factions:
  - name: Eels
    agenda: [{who: Bo, to: help Eels}, {who: Cy, to: help Eels}, {who: Di, to: help Eels}]
"""
    for seed in SEEDS:
        live(world := parse_world(QUIET + text), 70, seed)
        first, _, last = (aim.ended for aim in aims_of(world, "Eels", True)[:3])
        assert 3 < first < last and 21 < last < 50


SECRET = """
characters:
  - {name: Ann, personality: schemer, member_of: [Eels], FEELS}
  - {name: Bo, member_of: [SIDE]}
  - {name: Cy, personality: schemer, failings: [{toward: Bo, virtue: compassion}]}
secrets: {will: {about: Bo, text: Bo forged the will., known_by: [Ann], reserved: RESERVED}}
"""
HATES = "failings: [{toward: Bo, virtue: compassion}]"


def day_told(feels, side="Guild", reserved="false"):
    text = SECRET.replace("FEELS", feels).replace("SIDE", side).replace("RESERVED", reserved)
    days = []
    for seed in SEEDS:
        happenings = live(world := parse_world(BUSY + text), 21, seed)
        days += [h.day for h in happenings if h.actor == "Ann" and "forged the will" in h.text]
        if reserved == "true":
            assert world.get(Secret, "Bo", "Bo", "will").known_by == ("Ann",)
    return days


def test_a_foe_publishes_a_written_secret_but_never_in_the_first_days():
    assert min(day_told(HATES)) > 6


@pytest.mark.parametrize(
    "keeper",
    [
        ("intimacies: [{toward: Bo, virtue: compassion}]",),
        ("intimacies: [{toward: Guild, virtue: valor}]", "Guild, Eels"),
        (HATES, "Guild", "true"),
    ],
)
def test_a_secret_is_kept_out_of_love_for_ones_own_side_or_because_it_is_reserved(keeper):
    assert not day_told(*keeper)


def test_nobody_burns_a_bridge_over_a_trifle():
    text = """
characters:
  - {name: Ann, personality: hothead, wants: [{of: Bo, act: help Ann, danger: 3, worth: 4}]}
  - {name: Bo, personality: hothead, attributes: {charisma: 4}, abilities: {intimidation: 3}}
secrets: {debt: {about: Bo, known_by: [Ann]}, theft: {about: Ann, known_by: [Bo]}}
"""
    runs = [live(parse_world(BUSY + text), 5, seed) for seed in range(16)]
    assert any(event.kind == "duel" for run in runs for h in run for event in h.events)
    assert not any("burn their bridges" in each.text for run in runs for each in run)


@cache
def watched_town():
    """Each intent of twelve weeks, with what was so just before it was played."""
    world, seen = build_world(generate(20, 3, 200, 7)), []

    class Watched(Days):
        def _play(self, cue):
            intent, deed = cue.intent, cue.intent.goal and cue.intent.goal.deed
            is_own = deed and intent.aim and not intent.sent_by and intent.kind != "turn"
            is_torn = is_own and judge(world, intent.actor, deed.acts).against_motivation
            is_able = world.is_free(intent.actor) and world.is_free(intent.faction)
            seen.append((intent, is_able, is_torn))
            super()._play(cue)

    passing = Watched(Table(world, 7, unattended=True))
    for _ in range(84):
        passing.pass_day()
    return [each for each in seen if each[0].kind not in ("turn", "rumor")]


def test_only_the_free_act_and_never_against_their_own_motivation():
    assert all(is_able and not is_torn for _, is_able, is_torn in watched_town())


def test_most_of_what_people_ask_of_each_other_serves_an_aim():
    asked = [intent for intent, *_ in watched_town() if intent.kind in ("ask", "lean", "order")]
    assert sum(bool(intent.aim) for intent in asked) > 0.6 * len(asked)


def test_what_a_personality_tries_is_inherited_and_checked():
    text = "personalities: [{name: grim, extends: kindly, tries: {TAG: 2}}]"
    tries = Roster(parse_world(text.replace("TAG", "violent")).setting.personalities)["grim"].tries
    assert (tries["violent"], tries["blackmail"], tries["ask"]) == (2, 0, 1)
    with pytest.raises(SuasionError, match='Did you mean "violent"'):
        parse_world(text.replace("TAG", "violant"))
