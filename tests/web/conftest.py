import asyncio
import shutil
from contextlib import closing

import pytest
import yaml
from programs import Program
from serving import LAPTOP, button, chromium, serving, visit

from suasion.table.campaign.campaign import Campaign
from suasion.table.campaign.opening import TOWN
from suasion.table.campaign.sync import start
from suasion.table.operations import discard_draft
from suasion.ui.web.keys import Door, Keys

CROWD = """
name: Dockers
size: 400
blocs:
  - {name: union hands, share: 40, intimacies: [{toward: Dockers' Union, virtue: conviction}]}
  - {name: casuals, share: 60}
"""


def town_with_plants():
    """Saltmere with two players and a crowd. Nothing with `zq` in it is known to Isa."""
    town = yaml.safe_load(TOWN.read_text())
    people = {each["name"]: each for each in town["characters"]}
    people["Isa Quill"] |= {"pc": True, "notes": "zq-note-on-isa"}
    people["Wren Vale"] |= {"pc": True, "motivation": {"text": "zq-other-players-drive"}}
    orrin = people["Orrin Vale"]
    orrin |= {"notes": "zq-note", "nature": "zq-nature", "personality": "zq-personality"}
    orrin["failings"].append({"toward": "zq-failing", "virtue": "temperance"})
    orrin["member_of"].append({"faction": "zq-lodge", "known_by": ["Pell"]})
    orrin["motivation"]["text"] = "zq-motivation"
    orrin["personas"] = [{"name": "zq-persona"}]
    people["Silas Crane"]["wants"].insert(0, {"of": "Pell", "act": "do zq-plot", "worth": 9})
    town["secrets"]["bribe"]["text"] = "zq-secret"
    town["secrets"]["doubt"]["known_by"] = ["Isa Quill"]
    reason = {"say": "zq-reason", "when": ["willpower >= 0"], "do": "refuse", "weight": 9}
    town["personalities"] = [{"name": "zq-personality", "extends": "sensible", "rules": [reason]}]
    town["characters"].append({"name": "zq-stranger", "concept": "zq-waiting-in-the-wings"})
    town["characters"].append({"name": "zq-lurker", "hidden": True, "member_of": ["the Eels"]})
    town["crowds"] = [yaml.safe_load(CROWD)]
    union = next(each for each in town["factions"] if each["name"] == "Dockers' Union")
    strike = {"who": "Dockers", "to": "strike"}
    union |= {"agents": ["Mara Voss"], "agenda": [strike, *union["agenda"]]}
    return yaml.safe_dump(town)


@pytest.fixture(scope="session")
def campaign_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "town.yaml").write_text(town_with_plants())
    start(folder / "town.yaml", folder / "town.campaign", seed=1).close()
    return folder / "town.campaign"


@pytest.fixture(scope="session")
def server(campaign_path):
    pytest.importorskip("nicegui", reason="serving needs the web extra")
    with serving(campaign_path.parent, campaign_path) as running:
        yield running


@pytest.fixture(scope="session")
def lobby(server, campaign_path):
    """The same server's list of campaigns, where a test can `start` one of its own."""
    with closing(Keys(campaign_path.parent / "suasion" / "links.sqlite")) as keys:
        return Program(f"{server.address}/{keys.token(Door('owner'))}/")


@pytest.fixture
def campaign(campaign_path):
    """The served campaign as a terminal has it, back at its start."""
    with Campaign.open(campaign_path) as opened:
        opened.undo(opened.number)
        discard_draft(opened)
        yield opened


@pytest.fixture(scope="session")
def launched():
    pytest.importorskip("playwright", reason="browser tests need playwright")
    if not shutil.which("chromium"):
        pytest.skip("browser tests need chromium on PATH")
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    with chromium() as running:
        loop = asyncio.get_running_loop()
        context = running.new_context(viewport=LAPTOP)
        context.new_page()  # It keeps the window open, which halves the cost of each later page.
        yield context, loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(launched):
    """The one Chromium. Between tests its event loop is put aside, so that others can run one."""
    context, loop = launched
    asyncio._set_running_loop(loop)
    yield context
    asyncio._set_running_loop(None)


@pytest.fixture
def open_page(browser, server, campaign):
    """Opens a guest's link. Whatever the test, nothing may fail or go to another address."""
    faults, told_before = [], server.errors.read_text()

    def check_address(request):
        if not request.url.removeprefix("blob:").replace("ws:", "http:").startswith(server.address):
            faults.append(request.url)

    def opened(guest, size=LAPTOP, prepare=lambda page: None, **how):
        page = browser.new_page()
        page.set_viewport_size(size)
        page.on("request", check_address)
        page.on("websocket", check_address)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        prepare(page)
        return visit(page, server.links.get(guest, guest), **how)

    yield opened
    for page in browser.pages[1:]:
        page.close()
    assert faults == []
    assert server.errors.read_text() == told_before


@pytest.fixture
def gm(open_page):
    """The GM's page, with no scene left over from another test."""
    page = open_page("GM")
    for leftover in (
        button(page, "Take the scene back"),
        button(page, "Done"),
        button(page, "Clear"),
    ):
        if leftover.is_visible():
            leftover.click()
            leftover.wait_for(state="detached")
    button(page, "Pell").wait_for()
    return page
