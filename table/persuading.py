"""Working on someone with Sway, attempt by attempt, until they are asked or time runs out."""

from ..agents import tactics, wants
from ..npcs.cast import Cast
from ..npcs.deed import Deed
from ..npcs.judging import is_serious, judge
from ..npcs.pools import usable
from ..npcs.terms import Attempt, intimate_is_open, terms
from ..npcs.ties import Conversation, Rapport
from ..rules import chances
from ..rules.ratings import Pair
from ..rules.sway import DAY_MINUTES
from ..rules.time import duration
from ..rules.views import SWAY, SWAY_MINUTES, SwayView
from .meeting import meet
from .rolling import choose_pair
from .steps import Option, Outcome, Scene
from .sway import DONE, SHORT, attempt_sway, demand, is_shut_out, paid_from
from .table import Table, choose

LABELS = {"linger": "Take your time", "chat": "Talk a while", "hurry": "Be quick"}


def planned_attempt(
    cast: Cast,
    actor: str,
    target: str,
    deed: Deed,
    pair: Pair,
    minutes: float,
    dice: int = 0,
    serious: bool = False,
) -> Attempt:
    """The attempt that best leads to a deed. A serious one is not named until they are close."""
    serious = serious or is_serious(deed, judge(cast, target, deed.acts))
    intimate = serious and intimate_is_open(cast, actor, target)
    return Attempt(
        pair,
        minutes,
        intimate,
        demand=(deed,) if intimate or not serious else (),
        items=tuple(item.name for item in usable(cast, actor, target) if item.accuracy),
        dice=dice,
        against_influence=True,
        # A point of difficulty is worth more than a Mega die's 0.9 successes.
        mega_traded=cast.sheet(actor).mega.get(pair.attribute, 0),
    )


def chance_of_sway(cast: Cast, actor: str, target: str, attempt: Attempt, needed: int = 1) -> float:
    met = terms(cast, actor, target, attempt)
    return chances.at_least(chances.net(met.pool, met.resistance, met.difficulty), needed)


def persuade(
    table: Table, actor: str, target: str, deed: Deed, minutes: float = DAY_MINUTES, dice: int = 0
) -> Scene[Outcome]:
    world, known = table.world, table.world.seen_by(actor)
    yield from meet(table, actor, target)
    left, serious, asked_with = minutes, False, None
    decoys = [each for each in wants.wants_of(known, actor, target)[::-1] if each.act != deed.act]
    while True:
        talk, held = world.of(Conversation, actor, target), world.of(Rapport, actor, target)
        sheet = known.sheet(actor)
        favors = table.personality(actor).favors
        pair = tactics.best_pairs(sheet, tactics.SOCIAL_PAIRS, favors, talk.failures)[0]
        times = SWAY_MINUTES | ({"linger": DAY_MINUTES} if left >= DAY_MINUTES * 2 else {})
        attempts = {
            move: planned_attempt(known, actor, target, deed, pair, time, dice, serious)
            for move, time in times.items()
            if time <= left
        }
        decoy = next((each for each in decoys if _can_ask(known, actor, target, each)), None)
        options = []
        if asked_with != held and _can_ask(known, actor, target, deed):
            options.append(Option("ask", f"Ask {target} to {deed}"))
        for move, attempt in attempts.items():
            chance = chance_of_sway(known, actor, target, attempt)
            hint = f"{duration(attempt.minutes)}; {chance:.0%} as far as you know"
            options.append(Option(move, LABELS[move], hint))
        if decoy:
            options.append(Option("decoy", f"First ask them to {decoy}", "to wear them down"))
        options.append(Option("leave", "Let it go"))
        view = SwayView(
            minutes_left=int(left),
            sway=held.casual + held.intimate,
            failures=len(talk.failures),
            refusals=len(talk.refused),
            acts_left=1 + len(decoys),
            dice=sheet.dice(pair) + dice,
            stake=wants.stake(known, actor, deed),
            willpower=known.willpower(actor),
            willpower_worth=wants.willpower_worth(known, actor),
        )
        advice = table.advise(actor, SWAY, view, [option.key for option in options])
        question = f"You hold {held.casual} Casual and {held.intimate} Intimate Sway over {target}."
        decision = yield from choose(actor, "sway", question, options, advice, target)
        if decision.move == "leave":
            table.tell("leave", actor, target, f"{actor} lets it go.", decision=decision)
            return Outcome(False, "sway", "left", minutes - left)
        if decoy and decision.move == "decoy":
            decoys.remove(decoy)
            yield from demand(table, actor, target, decoy)
        elif decision.move == "ask":
            answer = yield from demand(table, actor, target, deed)
            if answer != SHORT:
                return Outcome(answer == DONE, "sway", answer, minutes - left)
            # The answer said what it would take.
            serious, asked_with = is_serious(deed, judge(world, target, deed.acts)), held
        else:
            pair = yield from choose_pair(
                table,
                actor,
                target,
                "How?",
                tactics.SOCIAL_PAIRS,
                aberrant=True,
                failed=talk.failures,
            )
            attempt = planned_attempt(
                known, actor, target, deed, pair, times[decision.move], dice, serious
            )
            text = f"{actor} works on {target} with {pair.title}."
            table.tell("move", actor, target, text, outcome=decision.move, decision=decision)
            yield from attempt_sway(table, actor, target, attempt)
            left -= attempt.minutes


def _can_ask(cast: Cast, actor: str, target: str, deed: Deed) -> bool:
    return bool(paid_from(cast, actor, target, deed)) and not is_shut_out(cast, actor, target, deed)
