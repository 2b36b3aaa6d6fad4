"""A tournament's results as rows of text, for the terminal, a spreadsheet or a page."""

from typing import Any

from ...rules.words import counted

Data = dict[str, Any]
Rows = list[list[str]]


def heading(results: Data) -> str:
    deals = f"{results['deals']:,} deal{'s' * (results['deals'] > 1)}"
    games = f"{deals} x 2 roles x {counted(len(results['panel']), 'opponent')}"
    return f"{games}, the same deals and dice for all ({results['game']}, {results['deal_set']})"


def signed(number: float | None) -> str:
    return "" if number is None else f"{round(number, 2) + 0.0:+.2f}"


def difference(entry: Data) -> str:
    if entry["interval"] is None:
        return signed(entry["difference"])
    # A small difference keeps a third place, or it could look no larger than its interval.
    places = 3 if entry["interval"] < 0.02 else 2
    return f"{entry['difference']:+.{places}f} ±{entry['interval']:.{places}f}"


def standings(results: Data) -> Rows:
    rows = [["", "payoff", f"against {results['against']}", "", *results["roles"]]]
    for entry in results["standings"]:
        roles = map(signed, entry["by_role"].values())
        rows.append(
            [entry["policy"], signed(entry["payoff"]), difference(entry), entry["verdict"], *roles]
        )
    return rows


def head_to_head(results: Data) -> Rows:
    """Each row's mean payoff against each column, over both roles."""
    matrix = results["head_to_head"]
    opponents = list(dict.fromkeys([*matrix, *results["panel"]]))
    rows = (
        [name, *(signed(row.get(other)) for other in opponents)] for name, row in matrix.items()
    )
    return [["", *opponents], *rows]


def mistake(entry: Data) -> str:
    when = f" when {entry['when']}" if entry["when"] else ""
    made = f"{entry['move']} as {entry['role']}{when}"
    return f"{made} costs {entry['cost']:.2f} a game; better: {entry['better']}"


def spreadsheet(results: Data) -> Rows:
    """The standings and the head-to-head payoffs, a row to a policy, with nothing rounded off."""
    opponents = head_to_head(results)[0][1:]
    keys = ["policy", "payoff", "difference", "interval", "verdict"]
    rows = [[*keys, *results["roles"], *(f"against {name}" for name in opponents)]]
    for entry in results["standings"]:
        met = results["head_to_head"].get(entry["policy"], {})
        cells = [
            *(entry[key] for key in keys),
            *entry["by_role"].values(),
            *map(met.get, opponents),
        ]
        rows.append([f"{c:.6f}" if isinstance(c, float) else c or "" for c in cells])
    return rows
