"""An operation over HTTP and over MCP, beside the same call in Python plus an empty request."""

import json
import os
import sys
import tempfile
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from timing import timed, within

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from programs import assisting
from serving import serving

from suasion import operations as ops

SIZES, REPEATS = (12, 1000), 31


def in_python(campaign, name, given):
    if name == "show":
        return ops.show(campaign.world, **given)
    if name == "recap":
        return ops.recap(campaign, **given)
    if name == "run":
        return ops.keep_draft(campaign, ops.draft_days(campaign, **given))  # As `run` does.
    with campaign.action(name) as table:
        result = getattr(ops, name)(table, **given)
        return table.play(result) if name in ("ask", "claim") else result


def posting(link):
    """On one connection, as a game would keep."""
    url = urlsplit(link)
    connection = HTTPConnection(url.netloc)

    def post(name, given):
        connection.request("POST", f"{url.path}api/{name}", json.dumps(given))
        reply = json.load(response := connection.getresponse())
        assert response.status == 200 and not reply["pending"], reply

    return post


def main():
    for size in SIZES:
        folder = Path(tempfile.mkdtemp())
        os.environ["XDG_DATA_HOME"] = str(folder)
        paths = [ops.start_generated(characters=size, seed=4117) for _ in range(3)]
        campaign = ops.Campaign.open(paths[0])
        one, other, third = campaign.world.names()[:3]
        calls = {
            "show": {"name": one},
            "deed": {"name": one, "act": f"help {other}"},
            "claim": {"actor": one, "target": other, "claim": f"{third} harmed {one}"},
            "ask": {"actor": one, "target": other, "act": f"help {third}"},
            "recap": {"viewers": [one]},
            "run": {"days": 1},
        }
        with serving(folder, paths[1]) as server, assisting(paths[2]) as assistant:
            ways = {
                "Python": partial(in_python, campaign),
                "HTTP": posting(server.links["GM"]),
                "MCP": lambda name, given: assistant(name, **given),
            }
            print(f"{size:,} characters")
            for name, given in calls.items():
                took = measure(ways, name, given, campaign)
                for way in ("HTTP", "MCP"):
                    fair = took["Python"] + took[f"empty {way}"]
                    within(f"  {name} over {way}", took[way], "Python + empty", fair, 2)


def measure(ways, name, given, campaign):
    """The ways take turns, and each action is undone so that all do the same work."""
    times = {}
    for _ in range(5 if name == "run" else REPEATS):
        for way, call in ways.items():
            times.setdefault(way, []).append(timed(partial(call, name, given))[0])
            if name in ("deed", "claim", "ask"):
                campaign.undo() if way == "Python" else call("undo", {})
            if way != "Python":
                times.setdefault(f"empty {way}", []).append(timed(partial(call, "pending", {}))[0])
    return {way: median(each) for way, each in times.items()}


if __name__ == "__main__":
    main()
