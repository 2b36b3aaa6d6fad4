"""One scene in Debian's Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from serving import NEXT, TAKE, titles

from suasion import Campaign

FIREFOX = shutil.which("firefox-esr")
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.ipc.processPrelaunch.enabled": False,
}
SCENE = f"""(async () => {{
    window.tapPause = 0;
    const found = async (selector) => {{
        while (!(window.did_handshake && document.querySelector(selector)))
            await new Promise((go) => setTimeout(go, 20));
        return document.querySelector(selector);
    }};
    (await found(".graph .node[aria-label='Mara Voss']")).click();
    (await found(".graph .node[aria-label=Pell]")).click();
    (await found("[data-way=duel]:enabled")).click();
    await found(".stage .turn header");
    for (let next; (next = ({NEXT})()); ) await ({TAKE})(next);
    return getComputedStyle(document.body).backgroundColor;
}})()"""


@contextmanager
def firefox(profile):
    """A function that sends it a command, and gives the result."""
    from websockets.sync.client import connect

    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in OFFLINE.items())
    (profile / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    env = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            address = next(line for line in process.stderr if "BiDi listening" in line).split()[-1]
            with connect(f"{address}/session", proxy=None, open_timeout=60) as socket:

                def send(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    reply = json.loads(socket.recv(timeout=60))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                yield send
        finally:
            process.terminate()


@pytest.mark.skipif(not FIREFOX, reason="this needs firefox-esr")
def test_a_duel_is_picked_from_the_graph_and_played_in_firefox(lobby, tmp_path):
    made = lobby("start", seed=1)["result"]
    with firefox(tmp_path) as send:
        send("session.new", capabilities={})
        tab = {"context": send("browsingContext.getTree")["contexts"][0]["context"]}
        send("browsingContext.navigate", **tab, url=f"{made['gm']}?tab=People", wait="complete")
        played = send("script.evaluate", expression=SCENE, target=tab, awaitPromise=True)
    assert played.get("result") == {"type": "string", "value": "rgb(245, 242, 235)"}, played
    with Campaign.open(made["path"]) as campaign:
        [title] = titles(campaign)
    assert "Mara Voss" in title and "Pell" in title
