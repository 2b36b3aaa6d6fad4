"""A tournament's results as one HTML page, which needs no other file and runs no script."""

import io
from base64 import b64encode
from importlib.resources import files

import jinja2
import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...rules.views import GAMES
from . import tables
from .tables import Data

_COLORS = {"better": "#1b7837", "worse": "#b2182b"}
_MOVES_PLOTTED = 7
_HATCHES = ("", "///", "...", "xxx", "\\\\\\", "|||", "---", "+++")
# A name with a dollar sign in it is not mathematics.
_STYLE = {"text.parse_math": False, "svg.hashsalt": "suasion", "svg.fonttype": "none"}


def html_report(results: Data) -> str:
    playing = [entry for entry in results["standings"] if entry["payoff"] is not None]
    drawings = {"differences": _differences, "roles": _roles, "moves": _moves}
    plots = {}
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        for name, draw in drawings.items() if playing else ():
            figure = Figure(figsize=(8, 1.4 + 0.35 * len(playing)), layout="constrained")
            axes = figure.subplots()
            axes.set_yticks(range(len(playing)), [entry["policy"] for entry in playing])
            axes.set_ylim(len(playing) - 0.5, -0.5)
            axes.spines[["top", "right"]].set_visible(False)
            draw(axes, results, playing)
            figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None})
            plots[name] = b64encode(svg.getvalue()).decode()
    source = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    page: str = jinja2.Template(source, autoescape=True, trim_blocks=True).render(
        results=results, tables=tables, plots=plots
    )
    return page


def _differences(axes: Axes, results: Data, playing: list[Data]) -> None:
    axes.axvline(0, color="#bbbbbb")
    for row, entry in enumerate(playing):
        color = _COLORS.get(entry["verdict"], "#555555")
        axes.errorbar(entry["difference"] or 0, row, xerr=entry["interval"], fmt="o", color=color)
    axes.set_xlabel(f"payoff less that of {results['against']}, with its 95% interval")


def _roles(axes: Axes, results: Data, playing: list[Data]) -> None:
    for offset, role in zip((-0.18, 0.18), results["roles"], strict=True):
        payoffs = [entry["by_role"][role] for entry in playing]
        axes.barh(np.arange(len(playing)) + offset, payoffs, 0.36, label=role)
    axes.set_xlabel("payoff against the panel")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _look(game: str, move: str) -> Data:
    """Fixed by the move's place in its game, so that two reports can be laid side by side."""
    if move not in GAMES[game].moves:
        return {"color": "#d9d9d9"}
    # The strong colors and then their pale partners, without the two grays.
    shades = [shade for start in (0, 1) for shade in range(start, 20, 2) if shade // 2 != 7]
    lap, shade = divmod(GAMES[game].moves.index(move), len(shades))
    return {"color": matplotlib.colormaps["tab20"](shades[shade]), "hatch": _HATCHES[lap]}


def _moves(axes: Axes, results: Data, playing: list[Data]) -> None:
    made = [results["moves"][entry["policy"]] for entry in playing]
    shares = {
        move: np.array([100 * each.get(move, 0) / max(1, sum(each.values())) for each in made])
        for move in dict.fromkeys(move for each in made for move in each)
    }
    plotted = dict(sorted(shares.items(), key=lambda share: -share[1].sum())[:_MOVES_PLOTTED])
    plotted["others"] = 100 - sum(plotted.values(), np.zeros(len(made)))
    left = np.zeros(len(playing))
    for move, share in plotted.items():
        axes.barh(range(len(playing)), share, left=left, label=move, **_look(results["game"], move))
        left += share
    axes.set_xlabel("moves made, in percent")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, ncols=2, fontsize="small")
