"""What a GM does at the table: each is one operation, and its form comes from the signature."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from ....table import operations as ops
from ..inputs import Operation
from .chances import draw_claim_odds, draw_council_odds, draw_request_odds


@frozen
class TableAct:
    label: str
    operation: Operation
    title: str
    """For the log, with its arguments in braces."""
    button: str
    shown: Mapping[str, str]
    """The labels of the fields that are not folded away."""
    odds: Operation | None = None
    draw_odds: Callable[[Any], None] | None = None

    def titled(self, given: Mapping[str, object]) -> str:
        return self.title.format_map(defaultdict(lambda: "do something", given))


ASK = TableAct(
    "Ask for something",
    ops.ask,
    "{actor} asks {target} to {act}",
    "Ask",
    {
        "actor": "Who asks",
        "target": "Of whom",
        "act": "To do what",
        "offer": "Offering",
        "promise": "Promising to",
        "threaten": "Threatening to",
        "claim": "Claiming that",
    },
    ops.ask_odds,
    draw_request_odds,
)
ACTS = (
    ASK,
    TableAct(
        "Hold a council",
        ops.council,
        "A council before {decider}: {goal}",
        "Hold it",
        {"decider": "Who decides", "goal": "Whether to", "backers": "For", "against": "Against"},
        ops.council_odds,
        draw_council_odds,
    ),
    TableAct(
        "Make a claim",
        ops.claim,
        "{actor} tells {target} that {claim}",
        "Say it",
        {"actor": "Who says it", "target": "To whom", "claim": "Claiming that"},
        ops.claim_odds,
        draw_claim_odds,
    ),
    TableAct(
        "Check a claim",
        ops.verify,
        "{name} checks a claim",
        "Check it",
        {"name": "Who checks", "claim": "A few of its words", "asking": "By asking"},
    ),
    TableAct(
        "Record a deed",
        ops.deed,
        "{name}'s deed: {act}",
        "Record it",
        {"name": "Who", "act": "Did what", "witnesses": "Seen by"},
    ),
    TableAct(
        "Expose a secret",
        ops.expose,
        "{teller} tells a secret",
        "Tell it",
        {"teller": "Who tells", "secret": "The secret", "to": "Only to"},
    ),
    TableAct(
        "Award reputation",
        ops.award,
        "Reputation for {who}: {points:+g}",
        "Award it",
        {"who": "To whom", "points": "Points", "why": "For what"},
    ),
    TableAct(
        "Read someone",
        ops.read,
        "{actor} studies {target}",
        "Study them",
        {"actor": "Who reads", "target": "Whom", "seeking": "Seeking"},
    ),
    TableAct(
        "Tempt someone",
        ops.tempt,
        "{name} is tempted by {thing}",
        "Tempt them",
        {"name": "Whom", "thing": "With what"},
    ),
    TableAct(
        "Settle Tasks and promises",
        ops.settle_tasks,
        "{name} settles what they owe",
        "Settle them",
        {"name": "Whose"},
    ),
)
