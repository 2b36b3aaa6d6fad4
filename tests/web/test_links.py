"""How long a link lasts, and what it opens."""

import os
import shutil
import stat

import pytest

pytest.importorskip("nicegui", reason="serving needs the web extra")

from suasion import Campaign, SuasionError, open_world
from suasion.ui.web.keys import Keys
from suasion.ui.web.served import Guest, Served


@pytest.fixture
def path(tmp_path, suasion):
    Campaign.create(path := tmp_path / "town.campaign", open_world("town"), seed=1).close()
    suasion("set", path, "Isa", "pc", "true")
    return path


@pytest.fixture
def restart(tmp_path):
    """Each call is a new server of the same user's."""
    running = []

    def start():
        running.append(Served(Keys(tmp_path / "data" / "links"), ""))
        return running[-1]

    yield start
    for each in running:
        each.close()


def token(served, path, name="Isa Quill"):
    guest = Guest("player" if name else "gm", name, served.open(path))
    return served.link(guest).strip("/")


def test_links_open_their_campaign_after_a_restart_until_they_are_revoked(restart, path):
    first = restart()
    isas, gms = token(first, path), token(first, path, "")
    later = restart()
    isa = later.holder(isas)
    assert (isa.character, isa.session.campaign.path) == ("Isa Quill", path)
    assert later.holder(gms) == Guest("gm", session=isa.session)
    later.revoke(isa)
    assert not any(served.holder(isas) for served in (first, later, restart()))
    assert token(first, path) == token(later, path) != isas and later.holder(gms)


@pytest.mark.parametrize("is_running", [True, False])
def test_a_link_follows_its_character_and_not_the_name(restart, path, suasion, is_running):
    served = restart()
    isas = token(served, path)
    suasion("rename", path, "Isa", "Ida Quill")
    suasion("rename", path, "Pell", "Isa Quill")
    suasion("set", path, "Isa Quill", "pc", "true")
    served = served if is_running else restart()
    assert served.holder(isas).character == "Ida Quill"
    assert token(served, path) != isas
    suasion("undo", path, "3")
    assert served.holder(isas).character == "Isa Quill"


@pytest.mark.parametrize("is_running", [True, False])
@pytest.mark.parametrize("taking", ["set {} Isa pc false", "undo {}"])
def test_a_character_given_out_again_has_a_new_link(restart, path, suasion, taking, is_running):
    served = restart()
    old = token(served, path)
    suasion(*taking.format(path).split())
    suasion("set", path, "Isa", "pc", "true")
    served = served if is_running else restart()
    assert served.holder(old) is None
    assert served.holder(token(served, path)).character == "Isa Quill"


def test_one_who_is_a_players_in_the_world_file_is_no_different(restart, tmp_path, suasion):
    (file := tmp_path / "w.yaml").write_text("characters: [{name: Isa Quill, pc: true}]")
    suasion("new", file, path := tmp_path / "w.campaign")
    old = token(restart(), path)
    suasion("set", path, "Isa", "notes", "Still hers.")
    assert restart().holder(old)
    for is_players in ("false", "true"):
        file.write_text(f"characters: [{{name: Isa Quill, pc: {is_players}}}]")
        suasion("sync", path)
        assert restart().holder(old) is None


def test_a_copy_has_links_of_its_own_and_a_moved_campaign_keeps_them(restart, path):
    isas = token(restart(), path)
    copy = shutil.copy(path, path.with_name("copy.campaign"))
    assert token(restart(), copy) != isas
    moved = path.rename(path.with_name("moved.campaign"))
    assert restart().holder(isas) is None
    assert token(restart(), moved) == isas


def test_a_new_campaign_in_an_old_ones_place_is_shut_to_the_old_links(restart, path):
    gms = token(restart(), path, "")
    path.unlink()
    Campaign.create(path, open_world("town"), seed=1).close()
    assert restart().holder(gms) is None


def test_tokens_are_only_in_a_file_that_no_other_user_can_read(restart, path, tmp_path, suasion):
    isas = token(restart(), path)
    suasion("export", path, tmp_path / "out.yaml")
    with Campaign.open(path) as campaign:
        notes = [campaign._store.note(name) for name in campaign.note_names()]
    assert not any(isas in each for each in notes)
    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    [file] = [each for each in files if isas.encode() in each.read_bytes()]
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_only_the_gm_is_told_why_a_campaign_does_not_open(restart, path):
    served = restart()
    isas, gms = token(served, path), token(served, path, "")
    path.write_bytes(b"not a campaign" * 100)
    with pytest.raises(SuasionError, match="is not a campaign"):
        restart().holder(gms)
    with pytest.raises(SuasionError, match=r"^This campaign cannot be opened just now\. Tell"):
        restart().holder(isas)
