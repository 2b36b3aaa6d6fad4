"""Undo, the log and the recap."""

from attrs import evolve, frozen

from suasion.npcs.graph.fact import Fact
from suasion.npcs.graph.ties import Duty
from suasion.npcs.sheets.character import Want
from suasion.npcs.sheets.deed import Deed
from suasion.rules.acts import Repute
from suasion.table.campaign.campaign import Campaign
from suasion.table.campaign.codec import decode, encode


def test_undo_and_redo_take_whole_exchanges(gm, now):
    start = now().facts()
    gm("ask ash pell")
    asked = now().facts()
    gm("end day")
    assert gm("undo 5").stdout == "Undid 2: end day\nUndid 1: ask ash pell\n"
    assert now().facts() == start
    assert "nothing to undo" in gm("undo", status=2).stderr
    gm("redo")
    assert now().facts() == asked
    assert [entry["number"] for entry in gm("log --json").json["entries"]] == [1]


def test_a_new_action_forgets_what_was_undone(gm):
    gm("end day")
    gm("undo")
    gm("award isa 1")
    assert "nothing to redo" in gm("redo", status=2).stderr


def test_the_log_has_rolls_reasons_and_witnesses(gm):
    gm("attack ash pell do gin --witness orrin --roll pell=0 --dice 10")
    log = gm("log").stdout
    assert "1. Day 1  attack ash pell 'do gin'" in log
    assert "Seen by Mother Ash, Orrin Vale, Pell" in log
    assert "Why: " in log
    assert "Pell's roll is given by hand" in log
    assert "]\n" in log


def test_a_characters_log_has_only_what_it_witnessed(gm):
    gm("expose pell bribe --to ash")
    gm("attack ash isa do gin --subtle --roll ash=4 --roll isa=0 --choose isa=refuse")
    seen = gm("log --as isa --json").stdout
    assert "Isa Quill feels an urge to" in seen and ", and Refuses." in seen
    assert not any(word in seen for word in ("zinc", "nudges", "--subtle", "by hand"))
    assert "zinc" in gm("log --as ash").stdout


def test_a_characters_log_has_an_npcs_reasons_but_not_what_else_it_weighed(gm):
    gm("attack ash pell do gin --roll ash=4 --roll pell=0")
    seen = gm("log --as ash").stdout
    assert "Why: " in seen and "Runner-up" not in seen
    assert "Runner-up" in gm("log").stdout


def test_the_log_can_follow_one_character(gm):
    for line in ("award pell 1", "award isa 1", "award pell 2"):
        gm(line)
    assert [e["number"] for e in gm("log --about pell --json").json["entries"]] == [1, 3]
    assert [e["number"] for e in gm("log -n 1 --json").json["entries"]] == [3]


def test_a_recap_tells_the_partys_latest_session(gm):
    gm("deed pell help refugees --witness party")
    gm("end session")
    gm("end day")
    gm("deed ash harm pell")
    gm("expose pell bribe")
    gm("end session")
    assert gm("recap").stdout.splitlines() == [
        *("# Harbor", "", "As witnessed by Isa Quill.", "", "## Session 2, day 2", ""),
        "Pell made Orrin Vale's secret known: “Orrin took the zinc money.” "
        "Orrin Vale was ruined by it.",
    ]
    assert "refugees" in gm("recap --session 1").stdout
    assert "zinc" not in gm("recap --session 1").stdout
    assert "Nothing to tell" in gm("recap --session 3").stdout
    assert gm("recap --all").stdout.count("## ") == 2
    assert "harmed Pell" in gm("recap --as ash").stdout


def test_users_text_stays_text_in_a_recap(gm):
    gm("add '1. <b>*Bob*' --witness isa")
    assert "\n1\\. \\<b\\>\\*Bob\\* came on" in gm("recap").stdout


def test_an_action_over_several_days_is_logged_by_day(gm):
    gm("set pell willpower_left 0")
    gm("end day 2 --roll pell=0")
    assert [(e["number"], e["day"]) for e in gm("log --json").json["entries"]][1:] == [
        (2, 1),
        (2, 2),
    ]


@frozen
class Plan:
    steps: dict[int, bytes]


def test_notes_are_undone_with_their_action_or_stand_outside_the_history(path):
    with Campaign.open(path) as campaign:
        start = campaign.head
        campaign.put_note("draft", Plan({1: b"\0\xff"}))
        with campaign.begin("accept") as action:
            action.notes |= {"draft": None, "week 1": Plan({})}
        assert (campaign.note("draft", Plan), campaign.note_names("week")) == (None, ["week 1"])
        assert campaign.head != start
        campaign.undo()
        assert campaign.note("draft", Plan) == Plan({1: b"\0\xff"})
        assert (campaign.head, campaign.note_names("week")) == (start, [])


def test_a_subclass_in_a_field_comes_back_as_itself():
    duty = Duty("a", "b", Want(Repute("", "gin"), of="b", worth=2.5))
    assert decode(encode(duty, Fact), Fact) == duty
    assert duty != evolve(duty, deed=Deed(duty.deed.act))


def test_a_campaign_can_be_started_from_another(gm, suasion, path, world_file, now, tmp_path):
    gm("award isa 1")
    (tmp_path / "later").mkdir()
    suasion("new", path, second := tmp_path / "later" / "second.campaign")
    with Campaign.open(second) as campaign:
        assert (campaign.number, campaign.world.facts()) == (0, now().facts())
    assert "already agrees" in suasion("sync", second).stdout
