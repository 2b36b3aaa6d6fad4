"""A draft that is kept in the campaign, with its vetoes."""

import pytest

from suasion.npcs.graph.hooks import Veto
from suasion.rules.errors import SuasionError
from suasion.table import operations as ops

WORLD = """
characters:
  - {name: Isa, pc: true}
  - name: Anne
    attributes: {charisma: 5}
    abilities: {presence: 5}
    wants: [{of: Bo, act: help Anne, text: return the ring, gives: ring, worth: 9}]
  - {name: Bo, items: [ring], intimacies: [{toward: Anne, virtue: compassion}]}
  - {name: Cy}
items: {ring: {}}
"""


@pytest.fixture
def campaign(tmp_path):
    (tmp_path / "w.yaml").write_text(WORLD)
    with ops.new_campaign(tmp_path / "w.yaml", tmp_path / "w.campaign", seed=1) as campaign:
        draft = ops.draft_days(campaign)
        draft.veto(*returns(draft))
        assert draft.vetoes
        ops.keep_draft(campaign, draft)
        yield campaign


def returns(draft):
    return [each.number for each in draft.happenings if "return the ring" in each.text]


def texts(draft):
    return [each.text for each in draft.happenings]


def test_a_draft_and_its_vetoes_outlive_a_restart_and_an_edited_note(campaign):
    before = ops.draft_days(campaign)
    with campaign.action("a note") as table:
        ops.set_trait(table, "Cy", "notes", "limps")
    with ops.Campaign.open(campaign.path) as again:
        after = ops.draft_days(again)
        assert (texts(after), after.vetoes) == (texts(before), before.vetoes)
        assert not returns(after)
        after.restore(*after.vetoes)
        assert returns(after)


@pytest.mark.parametrize("how", ["rename", "sync"])
def test_a_veto_follows_a_rename_and_holds_once_accepted(campaign, how):
    with campaign.begin("a new name") as action:
        if how == "rename":
            ops.rename(campaign, action, "Bo", "Boris")
        else:
            campaign.path.with_suffix(".yaml").write_text(WORLD.replace("Bo", "Boris"))
            action.table.play(ops.sync(campaign, action, renames={"Bo": "Boris"}))
    draft = ops.draft_days(campaign)
    assert not returns(draft) and "Boris" in draft.earlier[0].text
    ops.accept_days(campaign, draft)
    assert "ring" in campaign.world.sheet("Boris").items
    assert "Boris" in ops.vetoes(campaign.world)[0].text and not ops.kept_draft(campaign)


def test_a_veto_from_before_an_edit_can_be_lifted(campaign):
    with campaign.begin("a new name") as action:
        ops.rename(campaign, action, "Bo", "Boris")
    ops.keep_draft(campaign, draft := ops.draft_days(campaign))
    with pytest.raises(SuasionError, match="no veto 9 to lift"):
        ops.draft_days(campaign, lift=[9])
    ops.keep_draft(campaign, ops.draft_days(campaign, lift=[*draft.carried]))
    assert returns(ops.draft_days(campaign)) and not ops.kept_draft(campaign).vetoes


def test_a_veto_does_not_bring_back_one_who_has_retired(campaign):
    with campaign.begin("Bo leaves") as action:
        ops.retire(campaign, action, "Bo")
    ops.accept_days(campaign, ops.draft_days(campaign))
    assert not any("Bo" in (each.who, each.toward) for each in campaign.world.every(Veto))


def test_undoing_an_accept_brings_back_the_draft_with_its_vetoes(campaign):
    ops.accept_days(campaign, accepted := ops.draft_days(campaign))
    ops.undo(campaign)
    again = ops.draft_days(campaign)
    assert (texts(again), again.vetoes) == (texts(accepted), accepted.vetoes)
    ops.discard_draft(campaign)
    assert returns(ops.draft_days(campaign))


def test_run_lists_the_vetoes_that_it_carries_and_lifts_them(campaign, suasion):
    told = suasion("run", campaign.path).stdout.partition("--lift N")[2]
    assert " 1  " in told and "return the ring" in told
    lifts = [word for n in ops.kept_draft(campaign).vetoes for word in ("--lift", str(n))]
    assert "--lift N" not in suasion("run", campaign.path, *lifts).stdout
    suasion("run", campaign.path, *lifts, "--accept")
    campaign.refresh()
    assert "ring" in campaign.world.sheet("Anne").items and not ops.vetoes(campaign.world)
