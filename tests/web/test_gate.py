"""Who is let in, tried on the running server with no browser."""

import re
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from serving import serving

from suasion.table.campaign.campaign import Campaign

SOCKET = "_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c3Vhc2lvbiBzdWFzaW9uIQ==",
}
DOORS = {"": {}, f"{SOCKET}polling": {}, f"{SOCKET}websocket": UPGRADE}


def ask(url, headers=(), method="GET"):
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    try:
        connection.request(method, url.removeprefix(f"http://{parts.netloc}"), None, dict(headers))
        response = connection.getresponse()
        return response.status, "" if response.status == 101 else response.read().decode()
    finally:
        connection.close()


@pytest.mark.parametrize("door", DOORS)
def test_the_page_and_the_socket_open_only_to_a_true_token(server, door):
    link = server.links["GM"]
    assert ask(link + door, DOORS[door] | {"Origin": server.address})[0] in (200, 101)
    for wrong in ("/", "//", "/%C3%A9/", f"/{link.split('/')[3][:-1]}/", f"/{'a' * 22}/"):
        status, body = ask(server.address + wrong + door, DOORS[door])
        assert status == 403 and "Saltmere" not in body


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize(
    "header",
    [
        {"Host": "elsewhere.example"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(server, door, header):
    status, body = ask(server.links["GM"] + door, DOORS[door] | header)
    assert status == 403 and "Saltmere" not in body


def test_each_guest_has_a_long_token_of_its_own(server):
    tokens = {link.split("/")[3] for link in server.links.values()}
    assert list(server.links) == ["GM", "Isa Quill", "Wren Vale", "Solo play"]
    assert len(tokens) == 4 and all(len(token) >= 22 for token in tokens)
    assert server.address.startswith("http://127.0.0.1:")


def test_a_link_that_has_lost_its_last_slash_still_leads_in(server):
    assert ask(server.links["GM"].rstrip("/"))[0] in (200, 307)


def test_a_body_past_the_limit_is_refused_before_it_is_read(server):
    upload = re.search(r'"url":"/(_nicegui/client/[^"]+)"', ask(server.links["GM"])[1])[1]
    for guest, header in [
        ("GM", {"Content-Length": str(2**23 + 1)}),
        ("GM", {"Transfer-Encoding": "chunked"}),
        ("Isa Quill", {"Content-Length": str(2**20 + 1)}),
    ]:
        assert ask(server.links[guest] + upload, header, "POST")[0] == 413


def test_a_bundled_world_is_served_by_name_and_says_where_play_is_saved(server, tmp_path):
    with serving(tmp_path, "town") as bundled:
        with Campaign.open(
            saved := re.search("Play is saved in (.+)", bundled.said)[1]
        ) as campaign:
            assert campaign.world.setting.title in ask(bundled.links["GM"])[1]
        assert ask(bundled.address + urlsplit(server.links["GM"]).path)[0] == 403
    assert saved.startswith(str(tmp_path)) and bundled.errors.read_text() == ""
    assert not list(tmp_path.rglob("*.campaign")), "a campaign that nobody played in is not kept"


def test_opened_to_the_network_it_answers_only_to_this_machines_names():
    pytest.importorskip("nicegui")
    from suasion.ui.web.addresses import own_names

    names = own_names("0.0.0.0", 8420)
    assert {"127.0.0.1:8420", "localhost:8420", f"{socket.gethostname().lower()}:8420"} <= set(
        names
    )
    assert "0.0.0.0:8420" not in names
    assert own_names("192.168.1.5", 80) == ["192.168.1.5"]


def test_a_port_in_use_is_bad_input(server, suasion):
    refused = suasion("serve", "--port", urlsplit(server.address).port, status=2)
    assert "Choose another --port" in refused.stderr


def test_without_nicegui_the_error_names_the_extra(suasion, monkeypatch):
    monkeypatch.setattr("suasion.ui.commands.serve.find_spec", lambda name: None)
    assert "pip install '.[web]'" in suasion("serve", status=2).stderr
