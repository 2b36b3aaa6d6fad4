"""One game played step by step in plain Python, and told as it goes.

It takes the same keys as compiled play, and so has the same rolls.
"""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import attrs
import numpy as np

from ..agents.personality import Personality
from ..rules.errors import SuasionError, quoted
from ..rules.views import Game, View
from .games.bout import CHANCE, OVER, ROLES, Bout
from .host import PATIENCE
from .loops import policy_luck, roll
from .narration import roll_told, setting, standing
from .records import from_record, question_type, to_records
from .referee import Forfeit
from .tables import signed
from .tournament import Lineup, Tournament

Step = dict[str, Any]


def replay_command(
    tournament: Tournament, pair: tuple[int, int], deal: int, deal_options: Sequence[str]
) -> str:
    """`deal_options` are the words of a command line that choose the tournament's deal set."""
    words = ["suasion", "tournament", *(tournament.players[place].typed for place in pair)]
    words += ["--game", tournament.deal_set.game, *deal_options, "--seed", str(tournament.seed)]
    words += ["--patience", f"{tournament.patience:g}"] * (tournament.patience != PATIENCE)
    return shlex.join([*words, "--replay", str(deal)])


def find_game(tournament: Tournament, typed: str) -> tuple[tuple[int, int], int]:
    """The players and the deal of `PAIRING:DEAL`; a deal alone is for the first two policies."""
    numbers = typed.split(":")
    if len(numbers) > 2 or not all(each.isdecimal() and len(each) < 16 for each in numbers):
        raise SuasionError(f"{quoted(typed)} is not a game. Write it as 207, or as 3:207.")
    if len(numbers) == 1:
        return (0, min(1, tournament.ranked - 1)), int(numbers[0])
    if int(numbers[0]) >= len(tournament.pairings):
        raise SuasionError(
            f"there is no pairing {numbers[0]}. Name the same policies and panel as the "
            "tournament that gave this number."
        )
    return tournament.pairings[int(numbers[0])], int(numbers[1])


def replay(tournament: Tournament, pair: tuple[int, int], deal: int) -> Iterator[Step]:
    """Each step has its `kind` and its `text`, beside the facts."""
    deal_set, machine = tournament.deal_set, tournament.deal_set.machine
    records, keys = deal_set.deal(tournament.seed, np.array([deal]))
    bout, key = from_record(machine.bout, records[0]), int(keys[0])
    names = [f"{tournament.players[pair[role]].name} ({machine.roles[role]})" for role in ROLES]
    title = f"Deal {deal} of {deal_set.name}, seed {tournament.seed}: {' against '.join(names)}."
    for text in filter(None, (title, deal_set.label(tournament.seed, deal), *setting(bout))):
        yield {"kind": "deal", "text": text}
    told = ""
    with closing(Lineup(tournament)) as lineup:
        while (role := bout.to_move()) != OVER:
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
            bout.make_move(machine.game.moves.index(step["move"]))
    payoffs = [bout.payoff_of(role) for role in ROLES]
    paid = ", ".join(
        f"{name} {signed(payoff)}" for name, payoff in zip(names, payoffs, strict=True)
    )
    yield {"kind": "end", "text": f"{standing(bout)} Payoffs: {paid}.", "payoffs": payoffs}


def _decision(lineup: Lineup, place: int, bout: Bout, key: int) -> Step:
    machine, policy = lineup.tournament.deal_set.machine, lineup.tournament.players[place].policy
    view, menu = machine.game.view(), bout.legal_menu()
    bout.see(view, bout.to_move())
    step: Step = {"kind": "move", "view": worded(machine.game, view), "why": ""}
    if isinstance(policy, Personality):
        decision = policy.decide(machine.game, view, machine.legal[menu])
        return step | {
            "move": decision.move,
            "why": str(decision.why),
            "text": f": {decision.move}",
        }
    questions = np.zeros(1, question_type(machine.game))
    questions["seen"] = attrs.astuple(view)
    questions["menu"], questions["luck"] = menu, policy_luck(bout, key)
    try:
        move = machine.game.moves[lineup[place].answer(questions, to_records([bout]))[0]]
    except Forfeit as forfeit:
        text = f" forfeits. {forfeit.reason}"
        return step | {"kind": "forfeit", "why": forfeit.details.rstrip(), "text": text}
    return step | {"move": move, "text": f": {move}"}


def worded(game: Game, view: View) -> dict[str, Any]:
    """A view as a Python policy reads it."""
    seen = attrs.asdict(view)
    for name, feature in game.features.items():
        words = (word for word, number in feature.metadata["words"].items() if number == seen[name])
        seen[name] = next(words, seen[name])
    return seen
