"""Storylines, the digest that they order, the recap's prose, and a world's own calendar."""

import re

import pytest

from suasion.npcs.files.building import build_world
from suasion.npcs.graph.aims import every_aim
from suasion.npcs.graph.storyline import Storyline, Tangle, title_of
from suasion.npcs.sheets.almanac import Almanac
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.city.draft import Draft
from suasion.table.city.generating import generate
from suasion.table.engine.table import Table
from suasion.table.narration.narrator import say
from suasion.table.operations import storylines
from suasion.ui.digest import digest

COURT = """
calendar:
  {days: [Sunday, Moonday, Firsday], months: {Thaw: 2, Sowing: 30}, starts: Moonday 2 Thaw 12}
items: {ring: {}}
characters:
  - {name: Isa, pc: true}
  - {name: Anne, items: [ring]}
  - {name: Jussac, member_of: [Reds], intimacies: [{toward: Reds, virtue: conviction}]}
  - {name: Rook, member_of: [Reds], like: noble}
  - {name: Louis, wants: [{of: Anne, act: help Louis, text: hand over the ring, gives: ring}]}
  - {name: Kit, wants: [{of: Anne, act: help Kit, text: pawn the ring, gives: ring}]}
factions:
  - name: Reds
    agents: [Rook]
    agenda:
      - {name: ball, who: Louis, to: harm Anne, text: give a ball}
      - name: The Queen's fall
        who: Jussac
        to: harm Anne
        text: abduct Anne
        when: ball
        status: {Anne: captive}
      - {who: Jussac, to: help Kit, text: pay Kit's rent}
"""


@pytest.fixture
def gm(suasion, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "w.yaml").write_text(COURT)
    suasion("new", "w.yaml", "c.campaign", "--seed", "1")
    return lambda command, *more: suasion(*command.split(), "c.campaign", *more)


def weeks(world, count, seed=1):
    for _ in range(count):
        draft = Draft(world, 7, seed)
        draft.accept(Table(world, seed))
        yield draft


def test_aims_that_wait_on_each_other_or_contend_for_one_thing_are_bound_up_and_no_others():
    aims = {str(aim.goal.deed): aim for aim in every_aim(parse_world(COURT))}
    tangle = Tangle([*aims.values()])
    kin = {text: {str(each.goal.deed) for each in tangle.around(aims[text])} for text in aims}
    assert kin["give a ball"] == kin["abduct Anne"] == {"give a ball", "abduct Anne"}
    assert kin["pawn the ring"] == {"pawn the ring", "hand over the ring"}
    assert kin["pay Kit's rent"] == {"pay Kit's rent"}
    titles = [say(title_of(aims[text])) for text in ("abduct Anne", "give a ball", "pawn the ring")]
    assert titles == ["The Queen's fall", "Will Louis give a ball?", "Will Anne pawn the ring?"]


def test_a_storyline_lasts_across_weeks_ends_with_its_last_aim_and_is_forgotten_in_time():
    world, seen, ended = build_world(generate(16, 3, 200, 4)), {}, set()
    for week, draft in enumerate(weeks(world, 10)):
        for each in draft.happenings:
            seen.setdefault(each.storyline, set()).add(week)
        open_stories = {aim.story for aim in every_aim(world)}
        ended |= (over := {each.id for each in world.every(Storyline) if each.ended})
        assert over.isdisjoint(open_stories)
        assert over.isdisjoint(each.id for each in storylines(world))
    assert seen.pop(None) and any(len(each) > 1 for each in seen.values())
    assert ended - {each.id for each in world.every(Storyline)}


@pytest.mark.parametrize("seed", [11, 12])
def test_the_digest_is_short_and_by_storyline_with_what_is_grave_first(seed):
    for draft in weeks(build_world(generate(24, 4, 300, seed)), 3, seed):
        assert max(map(len, digest(draft, everything=True))) <= 100
        assert [each.number for each in draft.headlines] == [*range(1, len(draft.headlines) + 1)]
        assert 3 <= len([each for each in draft.headlines if each.kind != "rumor"]) <= 12
        ids = [each.thread.id for each in draft.chapters if each.thread]
        assert ids and len(ids) == len(set(ids))
        grave = [any(each.is_grave for each in told.happenings) for told in draft.chapters]
        assert grave == sorted(grave, reverse=True)
        assert not any(each.is_grave for each in draft.rest)
        for each in draft.happenings:
            assert each.as_json()["changes"] == each.changes
            assert not re.search("Obligation|Willpower|Word goes", " ".join(each.changes))


def test_the_recap_tells_strangers_apart_though_one_plot_moves_both(gm):
    gm("deed", "Rook", "help Kit", "--witness", "Isa")
    gm("deed", "Jussac", "confront Louis", "--witness", "Isa")
    gm("end", "day")
    gm("deed", "Kit", "betray Rook", "--witness", "Isa")
    heading, rook, jussac = gm("recap").stdout.strip().split("\n\n")[2:]
    assert heading == "## Session 1, days 1 to 2 (Moonday, 2 Thaw 12 to Firsday, 1 Sowing 12)"
    assert rook.startswith("On Moonday, Rook helped Kit.") and "The next day, Kit betrayed" in rook
    assert jussac == "Elsewhere, Jussac confronted Louis."


def test_what_a_character_is_shown_does_not_say_which_things_are_connected(gm):
    gm("run", "--days", "14", "--accept")
    assert "storyline:" in gm("export").stdout
    for name in ("Anne", "Rook", "Louis", "Kit"):
        assert "storyline" not in gm("export", "--as", name).stdout


def test_a_month_is_recapped_with_no_numbers_and_no_terms_of_the_rules(suasion, tmp_path):
    suasion("new", "town", path := tmp_path / "t.campaign", "--seed", "2")
    for goal in ("sway", "duel", "ask"):
        suasion(goal, path, "Mara", "Pell", *["help Mara"] * (goal != "sway"), "--witness", "Isa")
    suasion("run", path, "--days", "28", "--accept")
    prose = [
        line
        for line in suasion("recap", path, "--as", "Isa").stdout.splitlines()
        if line[:1] != "#"
    ]
    terms = r"\d|Sway|Obligation|Willpower|Dominance|Hesitation|Intimacy|Influence|Motivation"
    assert len(prose) > 8 and not re.findall(terms, " ".join(prose))


def test_a_world_names_its_own_days_wherever_a_day_is_told(gm):
    gm("deed", "Rook", "help Kit")
    assert "1. Day 1 (Moonday, 2 Thaw 12)" in gm("log").stdout
    assert gm("show").stdout.startswith("It is day 1 (Moonday, 2 Thaw 12).")
    drafted = gm("run", "--days", "3", "--all").stdout
    assert "(Moonday, 2 Thaw 12 to Sunday, 2 Sowing 12)" in drafted and " Mon " not in drafted


def test_a_year_turns_and_a_start_that_is_no_day_is_refused():
    almanac = Almanac(months={"Thaw": 2, "High Sun": 3}, starts="3rd of High Sun 9")
    assert [almanac.date(day) for day in (1, 2, 6)] == [
        "3 High Sun 9",
        "1 Thaw 10",
        "3 High Sun 10",
    ]
    assert Almanac().day(3) == "day 3" and Almanac().weekday(8) == "Mon"
    for start, mend in (("3 Thaw", "1 to 2"), ("1 Thow", "Thaw"), ("soon", "like 1 Thaw")):
        with pytest.raises(SuasionError, match=f":1: .*{mend}"):
            parse_world(f"calendar: {{months: {{Thaw: 2}}, starts: {start}}}")
