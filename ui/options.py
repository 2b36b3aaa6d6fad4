"""Arguments and options that several commands share."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import click

from ..rules.acts import VERBS
from ..rules.errors import SuasionError
from ..table.operations import FORMS
from ..table.operations.signatures import Help

ACT_HELP = f"ACT is a verb ({', '.join(VERBS)}) and a name: help the refugees."
GOAL_HELP = f"GOAL is {FORMS}. An ACT alone is a Task."
FILE = click.Path(dir_okay=False, path_type=Path)

world_argument = click.argument("world_path", metavar="WORLD", type=FILE)
campaign_argument = click.argument("campaign_path", metavar="CAMPAIGN", type=FILE)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
output_option = click.option("-o", "--output", type=FILE, help="Write it to this file.")
force_option = click.option("--force", is_flag=True, help="Overwrite what is there.")
viewers_option = click.option(
    "--as",
    "viewers",
    metavar="NAME",
    multiple=True,
    help="Only what this character knows. For several, or party, what they all know.",
)
TypedPolicies = Annotated[
    Sequence[str],
    Help("What chooses for this NPC: anything that `tournament` takes.", "NAME=POLICY"),
]


def split_pair(option: str, typed: str) -> tuple[str, str]:
    left, equals, right = typed.partition("=")
    if not (equals and left.strip()):
        raise SuasionError(f"{option} takes two parts with = between them, and no spaces round it.")
    return left.strip(), right.strip()


def policies_typed(typed: Iterable[str]) -> dict[str, str]:
    policies: dict[str, str] = {}
    for name, policy in (split_pair("--policy", each) for each in typed):
        if name in policies:
            raise SuasionError(f"{name} is given two policies. Keep one.")
        policies[name] = policy
    return policies
