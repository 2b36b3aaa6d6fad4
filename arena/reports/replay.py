"""One game played step by step in plain Python, and told as it goes.

It takes the same keys as compiled play, and so has the same rolls.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import attrs
import numpy as np

from ...agents.personality.rules import Personality
from ...agents.policy_view import SingleView
from ...rules.errors import SuasionError, quoted
from ...rules.words import command_line, counted
from ..engine.loops import policy_luck, roll
from ..engine.records import from_record, question_type, to_records
from ..engine.referee import Forfeit
from ..games.bout import CHANCE, OVER, ROLES, Bout
from ..policies.host import PATIENCE
from ..tournament.intervals import interval_of
from ..tournament.pairings import Lineup, Tournament
from .hindsight import Instead, hindsight
from .narration import roll_told, setting, standing
from .tables import difference, signed

Step = dict[str, Any]


def replay_command(
    tournament: Tournament,
    pair: tuple[int, int],
    deal: int,
    deal_options: Sequence[str],
    instead: Instead | None = None,
) -> str:
    """`deal_options` are the words of a command line that choose the tournament's deal set."""
    words = ["suasion", "tournament", *(tournament.players[place].typed for place in pair)]
    words += ["--game", tournament.deal_set.game, *deal_options, "--seed", str(tournament.seed)]
    words += ["--patience", f"{tournament.patience:g}"] * (tournament.patience != PATIENCE)
    words += ["--replay", str(deal), *["--instead", str(instead)] * bool(instead)]
    return command_line(words)


def replay(tournament: Tournament, deal: int, instead: Instead | None = None) -> Iterator[Step]:
    """A deal between the first two policies. A step has its `kind` and `text`, beside the facts."""
    pair, decided = (0, min(1, tournament.ranked - 1)), Counter[str]()
    deal_set, machine = tournament.deal_set, tournament.deal_set.machine
    records, keys = deal_set.deal(tournament.seed, np.array([deal]))
    bout, key = from_record(machine.bout, records[0]), int(keys[0])
    names = [f"{tournament.players[pair[role]].name} ({machine.roles[role]})" for role in ROLES]
    title = f"Deal {deal} of {deal_set.name}, seed {tournament.seed}: {' against '.join(names)}."
    for text in filter(None, (title, deal_set.label(tournament.seed, deal), *setting(bout))):
        yield {"kind": "deal", "text": text}
    told, played = "", 0
    with closing(Lineup(tournament)) as lineup:
        while (role := bout.to_move()) != OVER:
            if played != (played := getattr(bout, "rounds_played", 0)):
                yield from _next_round(bout, names)
            if told != (told := standing(bout)):
                yield {"kind": "standing", "text": told}
            if role == CHANCE:
                result = roll(bout, key)
                yield {"kind": "roll", "text": roll_told(bout, result), "result": result}
                bout.take_roll(result)
                continue
            step = _decision(lineup, pair[role], bout, key)
            yield step | {"role": machine.roles[role], "text": f"{names[role]}{step['text']}"}
            if step["kind"] == "forfeit":
                return
            decided[who := machine.roles[role]] += 1
            if instead and (instead.role, instead.decision) == (who, decided[who]):
                weighed = _weighed(lineup, pair, bout, key, step["move"], instead.move)
                yield weighed | {"role": who, "view": step["view"]}
            bout.make_move(machine.game.moves.index(step["move"]))
    if instead and not 1 <= instead.decision <= decided[instead.role]:
        raise SuasionError(
            f"the {instead.role} makes {counted(decided[instead.role], 'decision')} in this game, "
            "counted from 1. Drop --instead to see them."
        )
    payoffs = [bout.payoff_of(role) for role in ROLES]
    paid = ", ".join(
        f"{name} {signed(payoff)}" for name, payoff in zip(names, payoffs, strict=True)
    )
    what = "Mean payoffs" if getattr(bout, "rounds", 1) > 1 else "Payoffs"
    yield {"kind": "end", "text": f"{standing(bout)} {what}: {paid}.", "payoffs": payoffs}


def _next_round(match: Any, names: Sequence[str]) -> Iterator[Step]:
    totals = f"{names[0]} {signed(match.firsts_total)}, {names[1]} {signed(match.seconds_total)}"
    title = f"Round {match.rounds_played + 1} of {match.rounds}. Totals so far: {totals}."
    return ({"kind": "deal", "text": text} for text in (title, *setting(match)))


def _decision(lineup: Lineup, place: int, bout: Bout, key: int) -> Step:
    machine, policy = lineup.tournament.deal_set.machine, lineup.tournament.players[place].policy
    view, menu = machine.game.view(), bout.legal_menu()
    bout.see(view, bout.to_move())
    step: Step = {"kind": "move", "view": SingleView.of(view, ()).as_dict(), "why": ""}
    if isinstance(policy, Personality):
        decision = policy.decide(machine.game, view, machine.legal[menu])
        step["why"] = str(decision.why)
        return step | {"move": decision.move, "text": f": {decision.move}"}
    questions = np.zeros(1, question_type(machine.game))
    questions["seen"] = attrs.astuple(view)
    questions["menu"], questions["luck"] = menu, policy_luck(bout, key)
    questions["seat"] = bout.to_move()
    questions["rounds_played"] = getattr(bout, "rounds_played", 0)
    try:
        move = machine.game.moves[lineup[place].answer(questions, to_records([bout]))[0]]
    except Forfeit as forfeit:
        text = f" forfeits. {forfeit.reason}"
        return step | {"kind": "forfeit", "why": forfeit.details.rstrip(), "text": text}
    return step | {"move": move, "text": f": {move}"}


def _weighed(
    lineup: Lineup, pair: tuple[int, int], bout: Bout, key: int, made: str, other: str
) -> Step:
    machine = lineup.tournament.deal_set.machine
    if other not in machine.legal[bout.legal_menu()]:
        raise SuasionError(f"{quoted(other)} is illegal at that decision. Give --instead another.")
    moves = machine.game.moves.index(made), machine.game.moves.index(other)
    seen = hindsight(lineup, pair, bout.to_move(), to_records([bout]), np.array([key]), moves)
    gain, interval = float(seen.gains.mean()), interval_of(seen.gains[0])
    text = f"Here {other} in place of {made} gains "
    text += f"{difference({'difference': gain, 'interval': interval})} on average."
    otherwise = None if np.isnan(seen.otherwise[0]) else float(seen.otherwise[0])
    if otherwise is not None:
        text += f" On these dice it pays {signed(otherwise)}, not {signed(seen.payoffs[0])}."
    facts = {"move": other, "gain": gain, "interval": interval, "payoff": otherwise}
    return {"kind": "instead", "text": text, **facts}
