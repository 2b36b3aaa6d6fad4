"""`suasion mcp`, through the official client."""

import pytest
from programs import assisting

from suasion import operations as ops

pytest.importorskip("mcp", reason="assistants need the mcp extra")


@pytest.fixture
def path(tmp_path):
    with ops.new_campaign("town", tmp_path / "a.campaign", 3) as made, made.action("Isa") as table:
        ops.set_trait(table, "isa", "pc", "true")
    return made.path


def test_the_gms_scene_can_be_answered_by_an_assistant_that_is_only_the_character(path):
    with assisting(path) as gm, assisting(path, "--as", "isa") as isa:
        assert all(tool.description for tool in gm.tools()) and len(gm.tools()) <= 20
        assert "set_trait" not in [tool.name for tool in isa.tools()]
        with pytest.raises(ValueError, match="unknown tool"):
            isa("set_trait", name="isa", trait="charisma", value="5")
        assert "craves gin" in str(gm("show", name="pell"))
        assert "gin" not in str(isa("show", name="pell"))

        step = gm("ask", actor="isa", target="orrin", act="help refugees")["pending"]
        assert isa("pending")["pending"]["id"] == step["id"]
        isa.play_out(isa("answer", step=step["id"], answer="request"), -1)
        assert "pending" not in gm("pending")

        lie = isa("claim", target="orrin", claim="Pell is in the Eels")
        assert lie["events"][0]["text"].endswith("It is a lie.")
        told = gm("claim", actor="orrin", target="isa", claim="Pell hates me", is_lie=True)
        (told,) = [each for each in told["events"] if "lie" in each["text"]]
        assert told["seen_by"] == ["Orrin Vale"] and "lie" not in told["seen_as"]["Isa Quill"]
        with pytest.raises(ValueError, match="unknown character"):
            isa("read", target="Mother Ash")
    with ops.Campaign.open(path) as campaign:
        assert campaign.number == 4


def test_a_solo_save_is_offered_only_as_its_player_has_it(tmp_path):
    ops.start_game("orlo", seed=1, save=tmp_path / "orlo.campaign").save.close()
    with assisting(tmp_path / "orlo.campaign") as solo:
        assert "show" not in [tool.name for tool in solo.tools()]
        moves = solo("situation")["result"]["moves"]
        assert solo.play_out(solo("do", move=moves[0]["key"]))["result"]["moves"] != moves
