"""What a GM does at the table: each is one operation, and its form comes from the signature."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from ....table import operations as ops
from ..inputs import Operation
from .chances import draw_claim_odds, draw_council_odds, draw_request_odds
from .questions import draw_camps, draw_linchpins, draw_routes


@frozen
class TableAct:
    label: str
    operation: Operation
    title: str
    """For the log, with its arguments in braces. A question has none, and is not logged."""
    button: str
    shown: Mapping[str, str]
    """The labels of the fields that are not folded away."""
    odds: Operation | None = None
    draw_odds: Callable[[Any], None] | None = None

    @classmethod
    def question(
        cls, label: str, ask: Operation, shown: Mapping[str, str], draw: Callable[[Any], None]
    ) -> "TableAct":
        return cls(label, ask, "", "Show", shown, ask, draw)

    def titled(self, given: Mapping[str, object]) -> str:
        return self.title.format_map(defaultdict(lambda: "do something", given))


TWO = {"actor": "Who", "target": "On whom"}
ASK = TableAct(
    "Ask for something",
    ops.ask,
    "{actor} asks {target} to {act}",
    "Ask",
    {
        "actor": "Who asks",
        "target": "Of whom",
        "act": "To do what",
        "danger": "Danger to them",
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
    TableAct("Roll for Sway", ops.sway, "{actor} works on {target}", "Begin", TWO),
    TableAct(
        "Spend Sway on a demand",
        ops.demand,
        "{actor} demands that {target} {act}",
        "Demand it",
        TWO | {"act": "To do what", "lasts": "Lasting"},
    ),
    TableAct(
        "Fight a duel",
        ops.duel,
        "{actor} presses {target} to {act}",
        "Begin",
        TWO | {"act": "To do what"},
    ),
    TableAct("Prepare for a duel", ops.prepare, "{actor} prepares for {target}", "Prepare", TWO),
    TableAct(
        "Hold a debate",
        ops.debate,
        "{actor} argues with {target}",
        "Begin",
        TWO | {"goal": "The goal", "counter": "Who argues back for"},
    ),
    TableAct(
        "Make one social attack",
        ops.attack,
        "{actor} makes a case to {target}",
        "Make it",
        TWO | {"goal": "The goal", "frame": "Appealing to", "subtle": "Subtly"},
    ),
    TableAct(
        "Warn of a subtle attack",
        ops.warn,
        "{actor} warns {target}",
        "Warn them",
        {"actor": "Who warns", "target": "Whom"},
    ),
    TableAct(
        "Say something",
        ops.say,
        "{actor} speaks to {target}",
        "Say it",
        {"actor": "Who says it", "target": "To whom", "text": "The words", "lie": "A lie"},
    ),
    TableAct(
        "Roll a reaction",
        ops.react,
        "{viewer} meets {subject}",
        "Roll it",
        {"viewer": "Who reacts", "subject": "To whom, or a persona"},
    ),
    TableAct(
        "Change one's own trait",
        ops.change,
        "{name} tries to change",
        "Try",
        {"name": "Who", "goal": "The change"},
    ),
    TableAct("Train", ops.train, "{name} trains", "Train", {"name": "Who", "aim": "In what"}),
    TableAct(
        "Reserve a secret",
        ops.reserve,
        "A ruling on a secret",
        "Rule so",
        {"secret": "The secret", "release": "Let it come out again"},
    ),
    TableAct.question(
        "Who can reach someone?", ops.reach, {"target": "Whom", "start": "From"}, draw_routes
    ),
    TableAct.question("Who holds the town together?", ops.linchpins, {}, draw_linchpins),
    TableAct.question("What are the camps?", ops.camps, {}, draw_camps),
)
