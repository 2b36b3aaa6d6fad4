"""The world's state on sheets: shown, set, and carried through every change to a campaign."""

import pytest

from suasion.npcs.graph.aims import every_aim
from suasion.npcs.graph.storyline import Storyline
from suasion.table import operations as ops

PARIS = """
title: Paris
characters:
  - {name: Athos, pc: true, member_of: [Musketeers]}
  - {name: Treville, member_of: [Musketeers], resources: 3, items: [seal]}
  - name: Anne
    at: Louvre
    bonds: [{toward: Louis, kind: spouse}]
    wants: [{of: Treville, act: help Anne, text: lend the seal, gives: seal}]
  - {name: Louis}
  - {name: Constance, debts: {Anne: 2}}
  - {name: Jussac, member_of: [Guards, {faction: Reds, known_by: [Reds]}]}
factions:
  - {name: Musketeers, leader: Treville, standing: {Guards: -3, party: 1}}
  - name: Guards
    leader: Jussac
    standing: {Reds: 2}
    agenda:
      - name: abduct
        who: Jussac
        to: harm Constance
        text: carry her off
        deadline: 9
        when: [Treville is free]
        status: {Constance: captive}
        wealth: {Treville: -1}
      - {who: Louis, to: harm Treville, text: dismiss him, undoes: [Treville holds Captain]}
  - {name: Reds, hidden: true}
items: {seal: {known_by: [Anne]}}
offices:
  Captain: {holder: Treville, appointed_by: Louis, influence: 3}
"""


@pytest.fixture
def paris(suasion, tmp_path):
    (world := tmp_path / "paris.yaml").write_text(PARIS)
    suasion("new", world, path := tmp_path / "paris.campaign", "--seed", 1)

    def run(line, **how):
        command, *words = line.split()
        return suasion(command, path, *words, **how)

    run.world, run.path = world, path
    return run


def rows(paris, name, *viewers):
    return ops.show(ops.known_to(ops.open_world(paris.path), viewers), name).rows


def test_a_faction_has_a_sheet(paris):
    sheet = rows(paris, "musketeers")
    assert (sheet["Leader"], sheet["Members"], sheet["Wealth"]) == (
        "Treville",
        "Athos; Treville",
        "2",
    )
    assert sheet["Standing"] == "the party: warm (1); Guards: at war (-3); Reds: neutral (0)"
    assert "Jussac to carry her off, by day 9" in paris("show Guards").stdout
    paris("deed Jussac harm Constance")
    assert "Jussac to carry her off (won on day 1)" in paris("show Guards").stdout
    shown = paris("show Guards --json").json
    assert (shown["factions"][0]["leader"], shown["factions"][0]["members"]) == (
        "Jussac",
        ["Jussac"],
    )
    assert [(aim["name"], aim["state"]) for aim in shown["aims"]] == [
        ("abduct", "won"),
        (None, "open"),
    ]


def test_a_player_sees_of_a_faction_only_what_is_plain(paris):
    assert rows(paris, "Musketeers", "Athos")["Standing"] == "Guards: at war (-3)"
    for line in ("show Guards --as Athos", "show --as Athos", "show --json --as Athos"):
        assert not any(
            word in paris(line).stdout for word in ("Reds", "carry", "seal", "owes", "debts")
        )
    assert "Reds" not in paris("show Red --as Athos", status=2).stderr


def test_a_characters_sheet_has_how_it_stands_today(paris):
    paris("deed Jussac harm Constance")
    assert rows(paris, "Constance")["Status"] == "captive, held by Jussac, since day 1"
    assert rows(paris, "Constance", "Athos") == {"Status": "captive"}
    assert rows(paris, "Anne")["Debts"] == "is owed 2 by Constance"
    assert "Anne" in rows(paris, "Louis")["Bonds"]
    treville = rows(paris, "Treville", "Anne")
    assert [treville[key] for key in ("Offices", "Wealth", "Items")] == ["Captain", "2", "seal"]
    town = paris("show").stdout
    assert "Captain: Treville" in town and "Constance is captive" in town
    shown = paris("show Constance Treville --json").json
    assert [each["status"] for each in shown["characters"]] == ["captive", "free"]
    assert shown["offices"]["Captain"]["holder"] == "Treville"


def test_what_follows_a_death_follows_when_the_gm_sets_it(paris):
    paris("set Treville status dead")
    assert paris("show --json").json["offices"]["Captain"]["holder"] is None
    assert rows(paris, "Musketeers").get("Leader") != "Treville"
    assert rows(paris, "Anne")["Wants"].endswith("(foiled on day 1)")
    assert "is dead" in paris("set Captain holder Treville", status=2).stderr
    paris("set Treville status free")
    assert "Status" not in rows(paris, "Treville")


@pytest.mark.parametrize(
    ("line", "name", "heading", "now"),
    [
        ("Captain holder Athos", "Athos", "Influence", "3"),
        ("Captain holder none", "Treville", "Offices", None),
        ("Guards leader Louis", "Louis", "Member of", "Guards"),
        ("Treville member_of --remove Musketeers", "Treville", "Leads", None),
        ("Guards wealth +1", "Guards", "Wealth", "3"),
        ("Louis resources 7", "Louis", "Wealth", "7"),
        ("Anne kept_by Guards", "Anne", "Status", "captive, held by Guards, since day 1"),
        ("Anne at the convent", "Anne", "At", "the convent"),
        ("Guards dissolved true", "Jussac", "Member of", "Reds, in secret (known to Reds)"),
        ("Guards dissolved true", "Guards", "Status", "dissolved"),
    ],
)
def test_the_gm_can_set_each_part_of_the_state(paris, line, name, heading, now):
    paris(f"set {line}")
    assert rows(paris, name).get(heading) == now


def test_standing_is_set_toward_a_faction_or_the_party(paris):
    paris("set Guards standing -2 --toward party")
    paris("set Guards standing 1 --toward Musketeers")
    standing = paris("show Guards --json").json["factions"][0]["standing"]
    assert standing == {"party": -2, "Musketeers": 1, "Reds": 2}
    assert "--toward" in paris("set Guards standing 2", status=2).stderr
    paris("set Guards standing 4 --toward party", status=2)


def played(paris):
    for line in (
        "deed Jussac harm Constance",
        "deed Treville help Anne",
        "set Guards standing -2 --toward party",
        "set Reds standing -1 --toward Musketeers",
    ):
        paris(line)
    return paris("show --json").stdout


def exported(paris, suasion):
    paris(f"export {(file := paris.path.with_name('out.yaml'))} --force")
    return suasion("show", file, "--json").stdout


def test_an_export_and_a_sync_keep_the_state(paris, suasion):
    state = played(paris)
    assert exported(paris, suasion) == state
    paris.world.write_text(PARIS.replace("influence: 3", "influence: 4"))
    paris("set Captain holder Athos")
    state = paris("show --json").stdout
    paris("sync")
    assert paris("show --json").stdout == state.replace('"influence": 3', '"influence": 4')


@pytest.mark.parametrize("name", ["Treville", "Jussac", "Constance", "Anne", "Louis", "Guards"])
def test_the_state_follows_a_new_name(paris, suasion, name):
    def words(text):
        return sorted(text.split('"')[1::2])

    state = played(paris)
    paris(f"rename {name} Zed")
    assert words(now := paris("show --json").stdout) == words(state.replace(name, "Zed"))
    paris("sync")
    assert paris("show --json").stdout == now == exported(paris, suasion)


@pytest.mark.parametrize("name", ["Treville", "Jussac", "Constance", "Anne", "Louis"])
def test_one_who_is_retired_holds_nothing_and_comes_back_as_it_left(paris, suasion, name):
    state = played(paris)
    paris(f"retire {name}")
    now = paris("show --json").json
    named = [each["leader"] for each in now["factions"]] + [*now["offices"]["Captain"].values()]
    assert name not in named + [each.get("kept_by") for each in now["characters"]]
    assert exported(paris, suasion) == paris("show --json").stdout
    paris("run --days 3 --json")
    paris("undo")
    assert sorted(paris("show --json").stdout) == sorted(state)


def test_a_storyline_goes_on_after_its_people_are_renamed(suasion, tmp_path):
    def stories():
        world = ops.open_world(path)
        return {aim.story for aim in every_aim(world, True)} & {
            s.id for s in world.every(Storyline)
        }

    suasion("new", "town", path := tmp_path / "town.campaign", "--seed", 1)
    suasion("run", path, "--accept")
    before = stories()
    for name in ("Salt Guild", "Dockers' Union", "Mara Voss"):
        suasion("rename", path, name, f"{name} II")
    assert stories() == before and before
