"""What a GM would laugh at, and so must not happen; and that what the GM wrote comes first."""

import re
from functools import cache
from importlib.resources import files

import pytest

from suasion.agents.deeds import as_done
from suasion.agents.wants import wants_of
from suasion.npcs.graph.aims import aims_of
from suasion.npcs.graph.plans import headway_of
from suasion.npcs.graph.town_facts import News
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.deed import WORDS_ALONE, Deed
from suasion.npcs.sheets.phrase import Phrase
from suasion.rules.acts import Act
from suasion.table.campaign.opening import parse_world
from suasion.table.city.draft import Draft
from suasion.table.engine.table import Table
from suasion.table.narration.narrator import say
from suasion.table.scenes.events import Did
from suasion.ui.digest import digest

from .test_plans import QUIET, aiming, live, plan

SEEDS = range(3)
PARIS = files("suasion.table") / "content" / "musketeers.yaml"
SIDES = """
factions: [{name: Reds}, {name: Blues, standing: {Reds: %d}}]
offices: {Minister: {holder: Rich, powers: [license]}}
characters:
  - {name: Rich, member_of: [Reds], resources: 0}
  - {name: Ann, member_of: [Blues], resources: 0}
"""


@cache
def paris(seed):
    """Four weeks: the world after them, and each week's draft and page."""
    world, weeks = parse_world(PARIS.read_text()), []
    for _ in range(4):
        draft = Draft(world, 7, seed)
        weeks.append((draft, " ".join(" ".join(digest(draft)).split())))
        draft.accept(Table(world, seed))
    return world, weeks


def played(seed):
    return [each for draft, _ in paris(seed)[1] for each in draft.happenings]


def test_an_agenda_gets_on_within_a_month():
    ordered = [any("off in a closed carriage" in h.text for h in played(seed)) for seed in SEEDS]
    assert sum(ordered) >= len(SEEDS) - 1
    assert all(aims_of(paris(seed)[0], "Cardinalists", True)[0].ending for seed in SEEDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_agendas_lead_the_page_after_what_is_grave(seed):
    for draft, _ in paris(seed)[1]:
        chapters = [
            c.happenings for c in draft.chapters if not any(h.is_grave for h in c.happenings)
        ]
        written = [any(h.serves == "agenda" for h in each) for each in chapters]
        assert written == sorted(written, reverse=True)


def test_reactions_are_told_with_their_deed_and_are_no_headlines():
    drafts = [draft for seed in SEEDS for draft, _ in paris(seed)[1]]
    assert not any(each.reaction for draft in drafts for each in draft.headlines)
    answered = [each for draft in drafts for each in draft.headlines if each.answers]
    assert answered and all(say(each.answers[0]) in each.aftermath for each in answered)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_has_none_of_the_engines_old_turns_of_phrase(seed):
    page = " ".join(text for _, text in paris(seed)[1])
    poor = r"chose to try|for the asking|\bSo [A-Z]|ers's|ists's|standing of| no longer[;.]"
    assert len(page) > 1000 and not re.findall(poor, page)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_maid_is_no_musketeer_and_an_exile_does_not_travel_for_a_small_thing(seed):
    world, _ = paris(seed)
    assert not {"Musketeers"} & {*world.factions("Kitty"), *world.factions("Madame Coquenard")}
    deeds = [e.deed for h in played(seed) for e in h.events if isinstance(e, Did)]
    assert not any(each.like == "swindle" and each.act.node == "Richelieu" for each in deeds)
    assert not any(h.kind == "journey" and h.serves in ("undoing", "hatred") for h in played(seed))


@pytest.mark.parametrize("standing", [0, -1])
def test_a_favor_is_asked_of_a_stranger_and_not_of_an_enemy(standing):
    rich = (Clause("has", "1 wealth", "Ann"),)
    world, aim = aiming(SIDES % standing, "Ann", "help Ann", until=rich)
    assert any("license" in step for step in plan(world, aim)) == (standing == 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_agent_gives_a_fellow_orders_and_no_bribe(seed):
    text = """
characters:
  - {name: Rook, member_of: [Reds], resources: 4}
  - {name: Jussac, member_of: [Reds], influence: 2}
  - {name: Rich, member_of: [Reds]}
  - Con
factions:
  - name: Reds
    leader: Rich
    agents: [Rook]
    agenda: [{who: Jussac, to: harm Con, text: "spy on {name}"}]
"""
    steps = [h for h in live(parse_world(QUIET + text), 14, seed) if h.serves == "agenda"]
    assert [each.kind for each in steps] == ["order"]


def test_the_great_and_the_timid_strike_nobody_with_their_own_hands():
    def would(sheet):
        text = f"characters: [{{name: Ann, personality: hothead, resources: 0, {sheet}}}, Bo]"
        world, aim = aiming(text, "Ann", "harm Bo", gravity=7)
        return any(
            step in ("Ann means to attack Bo", "Ann means to abduct Bo")
            for step in plan(world, aim)
        )

    assert would("influence: 1")
    assert not would("influence: 4") and not would("virtues: {valor: 1}")


def test_a_deed_is_retold_in_the_past_and_with_a_name():
    world, act = parse_world("characters: [Ann, Bo]"), Act("harm", "Bo")
    assert say(as_done(world, Deed(act, "stab him", like="wound"))) == "attacked and wounded Bo"
    tried = Deed(act, "try to rob {name}", like=WORDS_ALONE)
    assert say(as_done(world, tried)) == "tried to rob Bo"


def test_a_plural_owns_with_an_apostrophe_alone():
    said = [say(Phrase("title.wealth", who=name)) for name in ("Musketeers", "Porthos")]
    assert said == ["Musketeers' fortune", "Porthos's fortune"]


def test_a_recap_names_a_session_once_and_quotes_a_timed_event(suasion, tmp_path):
    suasion("new", "musketeers", path := str(tmp_path / "p.campaign"), "--seed", "2")
    for _ in range(2):
        suasion("run", path, "--days", "20", "--accept")
    told = " ".join(suasion("recap", path).output.split())
    assert told.count("Session 1") == 1 and "the news: “English ships are sighted" in told


def test_nobody_asks_a_favor_for_someone_whom_they_live_to_ruin():
    world = parse_world("""
characters:
  - {name: Nessa, motivation: harm Tova, intimacies: [{toward: Tova, virtue: compassion}]}
  - Tova
  - Kit
""")
    wanted = [str(deed.act) for deed in wants_of(world, "Nessa", "Kit")]
    assert "harm Tova" in wanted and "help Tova" not in wanted


@pytest.mark.parametrize("status, ending", [("free", "pointless"), ("captive", "won")])
def test_a_want_that_would_change_nothing_lapses_and_is_never_asked(status, ending):
    world = parse_world(f"""
house: {{activity: 100}}
factions: [{{name: Reds, leader: Ann}}]
characters:
  - name: Ann
    member_of: [Reds]
    wants: [{{of: Bo, act: help Cy, text: see to Cy, status: {{Cy: free}}}}]
  - {{name: Bo, member_of: [Reds]}}
  - {{name: Cy, status: {status}}}
""")
    is_asked = any("see to Cy" in each.text and each.kind != "quit" for each in live(world, 10))
    assert (aims_of(world, "Ann", True)[0].ending, is_asked) == (ending, ending == "won")


def test_factions_begin_at_odds_with_those_that_they_oppose_or_hate_unless_the_file_says():
    world = parse_world("""
characters: [Ann]
factions:
  - {name: Reds, intimacies: [{toward: Blues, virtue: valor}, {toward: Ann, virtue: valor}]}
  - {name: Blues, failings: [{toward: Reds, virtue: compassion}]}
  - {name: Grays, intimacies: [{toward: Reds, virtue: valor}], standing: {Reds: 1}}
""")
    found = [world.faction(name).standing for name in ("Reds", "Blues", "Grays")]
    assert found == [{"Blues": -1}, {"Reds": -2}, {"Reds": 1}]


def test_a_lawman_arrests_and_does_not_abduct():
    text = """
characters: [{name: Roe, personality: bully, virtues: {valor: 4}, resources: 3}, Bo]
offices: {Captain: {holder: Roe, powers: [%s]}}
"""
    held = {"until": (Clause("is", "captive", "Bo"),), "gravity": 8}
    assert "arrest Bo" in plan(*aiming(text % "arrest", "Roe", "harm Bo", **held))[-1]
    assert "abduct Bo" in plan(*aiming(text % "license", "Roe", "harm Bo", **held))[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_is_said_to_resent_the_victim_of_their_own_deed(seed):
    deeds = [h for draft, _ in paris(seed)[1] for h in draft.headlines if h.kind == "do"]
    answers = [(h, each.slots) for h in deeds for each in h.answers]
    assert not any(h.actor in a["who"] and a["culprit"] == h.target for h, a in answers)


def test_nobody_is_shamed_twice_in_a_fortnight():
    text = "characters: [{name: Ann, influence: 2}, Bo, Cy]"
    world, aim = aiming(text, "Ann", "harm Bo", gravity=3)

    def plans():
        for whim in range(20):
            world.put(headway_of(world, aim).but(day=1, whim=whim * 7919))
            yield from plan(world, aim)

    assert any("shame Bo" in step for step in plans())
    world.put(News("Cy", "Bo", "harm", like="disgrace", day=1))
    assert not any("shame Bo" in step for step in plans())
