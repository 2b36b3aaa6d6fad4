"""Writing up a world from inside its campaign."""

import pytest
import yaml

from suasion.npcs.files.exporters.world import world_data
from suasion.npcs.graph.aims import aims_of
from suasion.npcs.graph.ties import Membership, Secret, Trait
from suasion.rules.errors import SuasionError
from suasion.table import operations as ops
from suasion.table.campaign.opening import parse_world

QUAY = """
characters:
  - {name: Tilly Marsh, willpower: 6, items: [ring], at: the mill}
  - {name: Quentin Ash, member_of: [Night Knives]}
  - {name: Bo, wants: [{of: Tilly Marsh, act: help Bo, text: give up the ring, gives: ring}]}
factions:
  - name: Night Knives
    agenda:
      - {name: theft, who: Bo, to: harm Tilly Marsh, text: rob her, deadline: 1, exposes: debt}
      - {who: Bo, to: help Quentin Ash, when: [theft, Bo has ring], makes: Quentin Ash holds Reeve}
crowds: [{name: Dockers, size: 50, blocs: [hands], member_of: [Night Knives]}]
items: {ring: {text: Gold.}}
offices: {Reeve: Bo, Clerk: {appointed_by: Reeve}}
places: {the mill: {far: true}}
secrets: {debt: {about: Tilly Marsh, text: She owes everyone., known_by: [Bo]}}
"""


class Desk:
    def __init__(self, campaign, file):
        self.campaign, self.file = campaign, file

    @property
    def world(self):
        return self.campaign.world

    def __call__(self, operation, *args, **options):
        with self.campaign.begin("edit") as action:
            is_of_campaign = operation in (ops.rename, ops.retire, ops.sync)
            first = (self.campaign, action) if is_of_campaign else (action.table,)
            done = operation(*first, *args, **options)
            return action.table.play(done) if operation is ops.sync else done

    def entries(self, world=None):
        world = world or self.world
        named = ((kind, name) for kind in ops.ENTRY_KINDS for name in ops.entries(world, kind))
        return {each: ops.entry(world, *each) for each in named}

    def check_kept(self):
        """By a sync, and by an export."""
        now = self.entries()
        self(ops.sync)
        assert self.entries() == now == self.entries(parse_world(world_data(self.world)))

    def drop(self, roster):
        (path := self.file.with_name("cast.csv")).write_text(roster)
        return self(ops.bring_in, path)


@pytest.fixture
def desk(tmp_path):
    (file := tmp_path / "quay.yaml").write_text(QUAY)
    with ops.new_campaign(file, tmp_path / "quay.campaign", 1) as campaign:
        yield Desk(campaign, file)


def test_every_entry_written_back_as_it_is_changes_nothing(desk):
    table = desk.campaign.begin("the same").table
    for (kind, name), fields in desk.entries().items():
        ops.edit_entry(table, kind, name, fields)
    assert not (table.events or table.world.journal)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("character", {"concept": "a thief", "resources": 4, "status": "away"}),
        ("faction", {"leader": "Bo", "members": ["Bo"], "standing": {"party": -2}}),
        ("faction", {"agenda": [{"who": "Bo", "to": "help Eel", "wealth": {"Eel": 1}}]}),
        ("crowd", {"size": 9, "blocs": [{"name": "all", "willpower": "2-4"}]}),
        ("secret", {"about": "Bo", "text": "A spy.", "exposed": {"status": {"Bo": "away"}}}),
        ("item", {"kind": "prop", "held_by": ["Bo"], "known_by": ["Quentin Ash"]}),
        ("office", {"holder": "Bo", "appointed_by": "Reeve", "powers": ["arrest"]}),
        ("place", {"far": True}),
        ("ideal", {}),
    ],
)
def test_whatever_is_added_is_kept_and_one_undo_takes_it_back(desk, kind, fields):
    before = desk.entries()
    desk(ops.add_entry, kind, "Eel", fields)
    assert ops.entry(desk.world, kind, "eel") == {"name": "Eel", **fields}
    with pytest.raises(SuasionError, match="already a name"):
        desk(ops.add_entry, kind, "EEL", fields)
    desk.check_kept()
    ops.undo(desk.campaign)
    assert desk.entries() == before


@pytest.mark.parametrize("name", ["ring", "debt", "Reeve", "the mill", "Dockers", "Night Knives"])
def test_a_new_name_reaches_all_that_spoke_of_the_old(desk, name):
    before = yaml.safe_dump(list(desk.entries().values()))
    desk(ops.rename, name, "Zed")
    after = yaml.safe_load(before.replace(name, "Zed").replace("up the Zed", "up the ring"))
    assert all(each in after for each in desk.entries().values())
    desk.check_kept()


def test_the_files_edits_reach_an_item_under_its_new_name(desk):
    desk(ops.rename, "ring", "signet")
    desk.file.write_text(QUAY.replace("Gold.", "Tin."))
    desk(ops.sync)
    assert ops.entries(desk.world, "item") == {"signet": "Tin."}


@pytest.mark.parametrize("name", ["debt", "Reeve", "Dockers", "Night Knives"])
def test_what_is_removed_goes_from_all_that_spoke_of_it(desk, name):
    desk(ops.retire, name)
    assert name not in yaml.safe_dump(list(desk.entries().values()))
    desk.check_kept()


def test_what_an_agenda_waits_for_cannot_be_removed(desk):
    before, later = desk.entries(), ops.entry(desk.world, "faction", "knives")["agenda"][1:]
    with pytest.raises(SuasionError, match=r"agenda of Night Knives.*ring"):
        desk(ops.retire, "ring")
    with pytest.raises(SuasionError, match=r"agenda of Night Knives.*theft"):
        desk(ops.edit_entry, "faction", "knives", {"agenda": later})
    assert desk.entries() == before


def test_a_person_who_is_retired_leaves_no_agenda_that_could_not_be_exported(desk):
    desk(ops.retire, "Tilly")
    assert "debt" not in yaml.safe_dump(ops.entry(desk.world, "faction", "knives"))
    desk.check_kept()
    with pytest.raises(SuasionError, match="was retired"):
        desk(ops.add_entry, "character", "tilly marsh")
    desk(ops.edit_entry, "character", "Quentin", {"wants": [{"act": "help gin", "when": "theft"}]})
    desk(ops.retire, "Bo")
    assert ops.entry(desk.world, "character", "Quentin")["wants"][0]["when"] == ["theft"]
    desk.check_kept()


def test_nobody_can_be_named_as_the_party_is(desk):
    with pytest.raises(SuasionError, match="players' party"):
        desk(ops.rename, "Bo", "Party")


def test_a_reworded_want_stays_won_and_more_time_reopens_a_late_agenda(desk):
    with desk.campaign.action("play") as table:
        ops.deed(table, "Tilly", "help Bo")
        table.play(ops.end(table, "day"))
    [want] = ops.entry(desk.world, "character", "Bo")["wants"]
    desk(ops.edit_entry, "character", "Bo", {"wants": [want | {"text": "part with it"}]})
    assert [aim.ending for aim in aims_of(desk.world, "Bo", ended_too=True)] == ["won"]
    first, later = ops.entry(desk.world, "faction", "knives")["agenda"]
    assert not aims_of(desk.world, "Night Knives")
    desk(ops.edit_entry, "faction", "knives", {"agenda": [first | {"deadline": 9}, later]})
    assert [aim.name for aim in aims_of(desk.world, "Night Knives")] == ["theft", ""]


@pytest.mark.parametrize("typed", ["Tily", "night", "ash", "Quentin Ahs"])
def test_a_tie_toward_half_a_name_or_a_slip_is_refused(desk, typed):
    tie = {"intimacies": [{"toward": typed, "virtue": "valor"}]}
    with pytest.raises(SuasionError, match="Did you mean"):
        desk(ops.edit_entry, "character", "Bo", tie)
    desk(ops.add_entry, "ideal", typed)
    desk(ops.edit_entry, "character", "Bo", tie)
    assert [trait.toward for trait in desk.world.traits("Bo")] == [typed]


def test_a_tie_that_is_added_again_loses_none_who_knew_of_it(desk):
    for knowers in (["Tilly"], ["Quentin"], []):
        love = {"toward": "gin", "virtue": "compassion", "known_by": knowers}
        desk(ops.set_trait, "Bo", "intimacies", [love], mode="add")
        place = {"faction": "Knives", "known_by": knowers}
        desk(ops.set_trait, "Bo", "member_of", [place], mode="add")
    ties = [*desk.world.out(Trait, "Bo"), *desk.world.out(Membership, "Bo")]
    assert [tie.known_by for tie in ties] == [("Tilly Marsh", "Quentin Ash")] * 2


@pytest.mark.parametrize(("rating", "left"), [(3, 2), (1, 1), (7, 3)])
def test_a_lower_willpower_takes_first_from_what_is_spent(desk, rating, left):
    desk(ops.set_trait, "Tilly", "willpower_left", 2)
    desk(ops.edit_entry, "character", "Tilly", {"willpower": rating})
    assert desk.world.willpower("Tilly Marsh") == left
    ops.undo(desk.campaign)
    desk.file.write_text(QUAY.replace("willpower: 6", f"willpower: {rating}"))
    desk(ops.sync)
    assert desk.world.willpower("Tilly Marsh") == left


def test_a_roster_dropped_again_brings_only_what_is_new_and_says_what(desk):
    roster = "name,loves,secret\nAnn,Bo,Ann is broke\nBo,Ann; Cy,\nCy,Ann,\nDee,,\n"
    assert desk.drop(roster)[0] == ["Ann", "Cy", "Dee"]
    love = {"toward": "Ann", "virtue": "compassion"}
    desk(ops.set_trait, "Bo", "intimacies", [love], mode="remove")
    desk(ops.retire, "Dee")
    desk(ops.rename, "Cy", "Cyrus")
    new, remarks = desk.drop(roster.replace("broke", "broke; Ann is a spy"))
    assert (new, remarks[0]) == ([], 'Ann gains: the secret "Ann is a spy"')
    assert [str(tie) for tie in desk.world.traits("Bo")] == ["loves Cyrus"]
    assert desk.world.names() == ["Ann", "Bo", "Cyrus", "Quentin Ash", "Tilly Marsh"]
    secrets = desk.world.out(Secret, "Ann")
    assert len(secrets) == 2
    desk(ops.retire, secrets[0].name)
    desk.drop(roster.replace("broke", "broke; Ann is a spy"))
    assert desk.world.out(Secret, "Ann") == secrets[1:]


def test_the_terminal_adds_sets_renames_and_removes_any_kind(suasion, desk):
    path = desk.campaign.path
    suasion("add", path, "spy", "--kind", "secret", "about=tilly", "text=[sic] She spies.")
    suasion("set", path, "spy", "known_by", "--add", "quentin")
    suasion("rename", path, "spy", "ring")
    suasion("retire", path, "debt")
    suasion("set", path, "ring", "reserved", "true", "--kind", "secret")
    desk.campaign.refresh()
    [secret] = desk.world.every(Secret)
    assert (secret.name, secret.text) == ("ring", "[sic] She spies.")
    assert (secret.known_by, secret.reserved) == (("Quentin Ash",), True)
