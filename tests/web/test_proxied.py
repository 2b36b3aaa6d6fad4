"""What the gate makes of a request that has come through a proxy, or says that it has."""

import asyncio

import pytest

pytest.importorskip("nicegui", reason="serving needs the web extra")
from suasion.ui.web.addresses import Public
from suasion.ui.web.gate import Gate
from suasion.ui.web.keys import Keys
from suasion.ui.web.served import Guest, Served

OWN = "127.0.0.1:8420"


def admitted(url, path, **headers):
    """The scope that gets past the gate, if any, with `T` for the token."""
    served, through = Served(Keys(), ""), []
    token = served.link(Guest("solo")).strip("/")

    async def app(scope, *_):
        through.append({key: str(each).replace(token, "T") for key, each in scope.items()})

    sent = [(key.replace("_", "-").encode(), each.encode()) for key, each in headers.items()]
    scope = {"type": "http", "path": path.replace("T", token), "headers": sent}
    gate = Gate(app, served, [OWN], url and Public.at(url))
    asyncio.run(gate(scope, None, lambda _: asyncio.sleep(0)))
    served.close()
    return next(iter(through), None)


@pytest.mark.parametrize("host", [OWN, "example.org", "example.org:443"])
@pytest.mark.parametrize(("prefix", "passed"), [("", ""), ("/table", "/table"), ("/table", "")])
def test_a_proxy_may_keep_or_drop_the_host_and_the_prefix(host, prefix, passed):
    site = "https://example.org"
    scope = admitted(site + prefix, f"{passed}/T/api/x", host=host, origin=site)
    assert (scope["root_path"], scope["path"]) == (f"{prefix}/T", f"{prefix}/T/api/x")


@pytest.mark.parametrize("url", [None, "https://example.org"])
def test_forwarded_headers_open_nothing_and_are_not_passed_on(url):
    claims = {"x_forwarded_host": OWN, "x_forwarded_prefix": "/zq", "forwarded": "host=zq"}
    assert not admitted(url, "/T/", host="elsewhere.example", **claims)
    assert not admitted(url, "/T/", host=OWN, origin="https://elsewhere.example", **claims)
    assert not admitted(url, "/T/", host="example.org", origin="http://example.org")
    assert "zq" not in str(admitted(url, "/T/", host=OWN, **claims)["headers"])
