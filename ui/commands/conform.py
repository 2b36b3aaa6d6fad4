from typing import Any

import click

from ..arena import ArenaTerms, arena_options
from ..options import json_option
from ..output import report

FAILED = 1


@click.command()
@click.argument("policy")
@arena_options
@click.option("--deals", type=click.IntRange(1, 5000), default=300, show_default=True)
@json_option
def command(policy: str, deals: int, as_json: bool, **given: Any) -> None:
    """Check that a policy loads, moves legally in both roles, and gives repeatable results.

    The exit status is 1 if it does not.
    """
    from ...arena.reports.replay import replay_command
    from ...arena.tournament.conformance import OPPONENTS, conform

    terms = ArenaTerms(**given)
    tournament, _ = terms.arrange([policy], OPPONENTS, deals=deals)
    checks, lines = [], []
    for check in conform(tournament):
        replay = check.pairing and replay_command(
            tournament, check.pairing, check.deal, terms.words
        )
        checks.append(
            {"check": check.name, "passed": check.passed, "text": check.text, "replay": replay}
        )
        lines += [f"{'ok  ' if check.passed else 'FAIL'}  {check.text}"]
        lines += [f"      {replay}"] if replay else []
    passed = all(check["passed"] for check in checks)
    report(as_json, {"passed": passed, "checks": checks}, lines)
    if not passed:
        raise click.exceptions.Exit(FAILED)
