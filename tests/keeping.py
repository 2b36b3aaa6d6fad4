"""Comparing what a saved file holds today with what it held for the release that wrote it."""

import attrs

from suasion import Campaign, open_world


def written_out(value):
    """Every field, defaults too, by other code than that which saves a campaign."""
    if attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        return {"class": type(value).__name__} | written_out(fields)
    if isinstance(value, dict):
        return {str(key): written_out(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if isinstance(value, tuple | list):
        return list(map(written_out, value))
    return value.hex() if isinstance(value, bytes) else value


def held_in(path):
    """Its facts, and who did and saw what. The wording of an event is free to change."""
    held = {"facts": list(open_world(path).facts())}
    if path.suffix == ".campaign":
        with Campaign.open(path) as campaign:
            held["log"] = [
                [(e.kind, e.actor, e.target, e.day, e.witnesses) for e in action.events]
                for action in campaign.log()
            ]
    return written_out(held)


def assert_kept(then, now, where=""):
    """A class may gain fields, but those that it had keep their values, defaults included."""
    if isinstance(then, dict):
        for key, value in then.items():
            if key not in ("class", "namesakes") or key in now:
                assert_kept(value, now[key], f"{where}.{key}")
    elif isinstance(then, list):
        for place, pair in enumerate(zip(then, now, strict=True)):
            assert_kept(*pair, f"{where}[{place}]")
    else:
        assert now == then, where
