from itertools import combinations

import pytest
from serving import button, find

from suasion import parse_world
from suasion.table.operations import Lens, chart

NAMES_DRAWN = """async () => {
    const { echarts } = await import("nicegui-echart");
    const view = echarts.getInstanceByDom(document.querySelector(".graph .canvas"));
    return view.getZr().storage.getDisplayList(true).map((each) => each.style.text);
}"""


def ring(count, *more):
    people = [
        {"name": f"P{n}", "intimacies": [{"toward": f"P{(n + 1) % count}", "virtue": "compassion"}]}
        for n in range(count)
    ]
    return parse_world({"characters": [*people, *more]})


@pytest.mark.parametrize("count", [2, 7, 40, 130])
def test_everyone_has_room_for_a_name_and_stands_near_their_ties(count):
    drawn = chart(ring(count), Lens())
    at = [complex(*drawn.spots[name]) for name, _, _ in drawn.nodes]
    assert len(at) == count
    for a, b in combinations(at, 2):
        assert abs((a - b).real) > 0.11 or abs((a - b).imag) > 0.055
    assert sum(abs(at[a] - at[b]) for a, b, _ in drawn.ties) / count < 2 / count**0.5


def test_nobody_moves_for_a_newcomer():
    before = chart(ring(40), Lens())
    friend = {"name": "Ann", "intimacies": [{"toward": "P3", "virtue": "compassion"}]}
    after = chart(ring(40, friend), Lens(), before)
    assert before.spots.items() < after.spots.items()
    assert abs(complex(*after.spots["Ann"]) - complex(*after.spots["P3"])) < 0.4


def test_a_city_is_cut_to_a_screenful_that_has_the_players_and_counts_the_rest():
    city = ring(300, {"name": "Zed", "pc": True})
    drawn = chart(city, Lens())
    assert (len(drawn.nodes), drawn.left_out) == (130, 171)
    assert "Zed" in drawn.spots
    assert set(chart(city, Lens(around="P299")).spots) == {"P298", "P299", "P0"}


def test_the_lens_follows_the_first_pick_and_the_finder_counts_what_it_leaves_out(gm):
    from playwright.sync_api import expect

    nodes = gm.locator(".graph .node")
    everyone = nodes.evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    assert {name for name in everyone if len(name) <= 22} <= set(gm.evaluate(NAMES_DRAWN))
    find(gm, "Isa Quill")
    gm.get_by_label("Distance from Isa Quill").select_option("1")
    expect(nodes).to_have_count(3)
    find(gm, "Mara Voss")
    find(gm, "Pell")
    expect(gm.get_by_label("Distance from Pell")).to_have_value("1")
    expect(button(gm.locator(".graph"), "gin")).to_be_visible()
    button(gm, "Clear").click()
    expect(nodes).to_have_count(len(everyone))
    gm.get_by_label("Find anyone").fill("a")
    expect(gm.get_by_role("option").last).to_contain_text("more. Type more")
