"""`serve` by itself, behind a real nginx that is set up as the manual says."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from serving import LAPTOP, button, serving, visit

pytest.importorskip("nicegui", reason="serving needs the web extra")

from suasion import SuasionError
from suasion.ui.web.addresses import Public

expect = pytest.importorskip("playwright.sync_api").expect
MANUAL = Path(__file__).parents[2] / "docs" / "browser.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, outer, inner, prefix):
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("this needs nginx and openssl")
    signing = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    files = "-keyout key.pem -out cert.pem"
    subprocess.run(
        f"openssl {signing} {files}".split(), cwd=folder, check=True, capture_output=True
    )
    shown = re.search(r"(?s)```nginx\n(.*?)```", MANUAL.read_text())[1]
    location = shown.replace(":8420", f":{inner}").replace("/table/", f"{prefix}/")
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{each}_temp_path {each};" for each in SCRATCH)}
            server {{
                listen 127.0.0.1:{outer} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
                {location}
            }}
        }}"""
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


@pytest.fixture
def context(browser):
    with browser.browser.new_context(viewport=LAPTOP, ignore_https_errors=True) as context:
        yield context


def arrive(page, title):
    expect(page.locator(".gm h1")).to_have_text(title)
    page.wait_for_function("() => window.did_handshake")


def test_a_campaign_is_started_and_played_through_a_proxy_and_is_there_next_time(context, tmp_path):
    outer, inner = free_port(), free_port()
    url, gm, player = f"https://127.0.0.1:{outer}/table", context.new_page(), context.new_page()
    asked, options = [], ("--port", inner, "--url", url)
    for page in (gm, player):
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda opened: asked.append(opened.url.replace("wss:", "https:")))
    (roster := tmp_path / "Crew.csv").write_text("name,loves\nAda,Bo\nBo,\n")
    with nginx(tmp_path, outer, inner, "/table"):
        with serving(tmp_path, *options) as first:
            visit(gm, lobby := first.links["Your campaigns"])
            gm.get_by_label("An empty world").fill("Ashfall")
            gm.keyboard.press("Enter")
            arrive(gm, "Ashfall")
            gm.goto(gm.url)  # As after a restart, with no word of where it came from.
            arrive(gm, "Ashfall")
            gm.get_by_role("link", name="Campaigns").click()
            gm.get_by_text("Not begun").wait_for()
            gm.locator("input[type=file]").set_input_files(roster)
            arrive(gm, "Crew")
            button(gm, "Players").click()
            gm.get_by_label("Give a character to a player").fill("ada")
            gm.keyboard.press("Enter")
            adas = gm.get_by_role("region", name="Ada").get_by_role("link").inner_text()
            assert not first.errors.read_text()
            gm.goto("about:blank")
        with serving(tmp_path, *options) as second:
            assert second.links == first.links
            visit(player, adas.rstrip("/"), tab="")
            expect(player.locator("h1")).to_contain_text("Ada")
            assert "Campaigns" not in player.content()
            visit(gm, lobby)
            expect(gm.locator(".campaigns b")).to_have_text(["Crew", "Ashfall"])
            gm.locator(".campaigns button").first.click()
            arrive(gm, "Crew")
            api = f"{gm.url.partition('?')[0]}api/"
            renamed = context.request.post(f"{api}rename", data={"name": "Ada", "new_name": "Ida"})
            assert renamed.ok, renamed.text()
            expect(player.locator("h1")).to_contain_text("Ida")
            [served_at] = context.request.get(f"{api}openapi.json").json()["servers"]
            assert api.rstrip("/").endswith(served_at["url"].rstrip("/."))
            assert context.request.get(api, headers={"Origin": "https://a.example"}).status == 403
            assert not second.errors.read_text()
    assert all(each.removeprefix("blob:").startswith(f"{url}/") for each in asked)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://Example.org:443/", "https://example.org"),
        ("https://example.org:8443/a/b/", "https://example.org:8443/a/b"),
        ("http://bücher.example", "http://xn--bcher-kva.example"),
    ],
)
def test_the_public_address_is_written_as_a_browser_would(typed, address):
    assert str(Public.at(typed)) == address


@pytest.mark.parametrize(
    "typed",
    ["example.org", "https://", "https://a.example/?x", "https://a.example:x", "http://a/../b c"],
)
def test_a_public_address_that_could_not_work_is_refused(typed):
    with pytest.raises(SuasionError, match="such as https://"):
        Public.at(typed)
