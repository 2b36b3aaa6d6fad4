"""`serve --policy`, in headless Chromium."""

import pytest
from serving import button, pair, serving, start, take, visit

SPY = """
from pathlib import Path

from suasion import policy


@policy(game="duel")
def spy(view, rng):
    Path({mark!r}).touch()
    return view.legal[0]
"""


def test_a_scene_in_the_browser_asks_the_policy_that_was_served(browser, tmp_path):
    pytest.importorskip("nicegui", reason="serving needs the web extra")
    script, mark = tmp_path / "spy.py", tmp_path / "asked"
    script.write_text(SPY.format(mark=str(mark)))
    with serving(tmp_path, "town", "--seed", "1", "--policy", f"hob={script}") as server:
        page = visit(browser.new_page(), server.links["GM"])
        pair(page, "Silas Crane", "Hob Tarrow")
        start(page, "duel")
        take(button(page, "Play on"))
        button(page, "Done").or_(page.get_by_text("Was it crushing?")).first.wait_for()
        page.close()
    assert mark.exists()
