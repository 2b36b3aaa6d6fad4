"""How a solo campaign comes out, and what it cost."""

from collections import Counter
from collections.abc import Iterator

from ...npcs.graph.ties import Debt
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import Ending
from . import circle
from .ledger import creditors, debtors, lies_told
from .saga import PastEvening, Saga
from .stage import Stage, quote
from .week import still_open

SHOWDOWN = 3
"""What the last evening counts for, where any other counts for one."""
OWN = ("drive", "wish", "cause")
"""Kinds of evening that are for what the player's own sheet is after."""
REMEMBERED = 4
"""People on the last screen."""


def _worth(played: PastEvening) -> int:
    return SHOWDOWN if played.matter and played.matter.is_last else 1


def best_score(stage: Stage, saga: Saga) -> int:
    return sum(map(_worth, saga.over)) + len(stage.sitting.gains)


def summing_up(stage: Stage, saga: Saga) -> Ending:
    """It is worded only now, since it has names in it."""
    say, over, world = stage.say, saga.over, stage.world
    score = sum(_worth(each) for each in over if each.way) + len(stage.sitting.gains)
    if not over:
        gains = tuple(map(Quote, stage.won))
        name, text = say("page.gained", count=len(gains)), say("page.gains", gains=gains)
        return Ending(name=name, text=text, score=score)
    won = sum(bool(each.way) for each in over)
    lies = [each for each in lies_told(world, stage.player) if each.is_held]
    is_dear = len(lies) + len(world.out(Debt, stage.player)) + len([*_losses(stage)]) > 1
    if _worth(over[-1]) < SHOWDOWN:
        key = "unfinished"
    elif over[-1].way:
        key = "dear" if is_dear or 2 * won <= len(over) else "clean"
    else:
        key = "standing" if 2 * won >= len(over) else "beaten"
    slots = {"foe": saga.adversary, "won": won, "count": len(over), "is_none": not won}
    slots |= {"is_all": won == len(over) > 1, "is_free": world.is_free(saga.adversary)}
    slots |= {"drive": quote(world.sheet(stage.player).motivation.text.rstrip("."))}
    slots |= {"is_nearer": any(e.way and e.matter and e.matter.kind in OWN for e in over)}
    text = f"{say(f'epilogue.{key}.text', **slots)} {say('epilogue.tally', **slots)}"
    return Ending(name=say(f"epilogue.{key}.name", **slots), text=text, score=score)


def _losses(stage: Stage) -> Iterator[Phrase]:
    world, me = stage.world, stage.player
    friends = (name for name, closeness in circle.friends(world, me).items() if closeness >= 1)
    dear = (*friends, *circle.causes(world, me))
    for name in filter(stage.known.has_heard_of, dict.fromkeys(dear)):
        status = world.sheet(name).status if world.is_character(name) else "dissolved"
        if not world.is_free(name) and status != "captive":
            yield Phrase(f"epilogue.loss.{status}", friend=name)


def pages(stage: Stage, saga: Saga) -> dict[str, Iterator[str]]:
    """For the notebook while it goes on, and for the last screen."""
    evenings = (
        stage.say("epilogue.evening", number=n, played=e, title=e.title, aim=e.objective)
        for n, e in enumerate(saga.over, 1)
    )
    loose = (stage.say(each.key, **each.slots) for each in (*_losses(stage), *still_open(stage)))
    if not stage.sitting.ending:
        return {"The evenings": evenings, "Still open": loose}
    return {"The evenings": evenings, "The people": _people(stage, saga), "The cost": loose}


def _people(stage: Stage, saga: Saga) -> Iterator[str]:
    """How it is left with those who kept coming back."""
    world, me = stage.world, stage.player
    met = Counter(name for each in saga.over for name in each.cast if name != saga.adversary)
    matters = [(each.matter, each) for each in saga.over if each.matter]
    for name, count in met.most_common(REMEMBERED):
        if count < 2 or not stage.is_marked("seen", name):
            continue
        asked = [e for m, e in matters if m.friend == name and m.kind not in ("debt", "cover")]
        kept = next((each.title for each in asked[::-1] if each.way), None)
        failed = next((each.title for each in asked[::-1] if not each.way), None)
        moved = next((each.title for m, each in matters if m.who == name and each.way), None)
        stands = {
            "gone": not world.is_free(name),
            "enemy": stage.known.regard(name, me) < 0,
            "dupe": any(lie.is_held and lie.who == name for lie in lies_told(world, me)),
            "creditor": name in creditors(world, me),
            "debtor": name in debtors(world, me),
            "grateful": kept,
            "friend": stage.known.regard(name, me) > 0 or world.regard(me, name) > 0,
            "moved": moved,
            "known": True,
        }
        stand = Phrase(f"epilogue.stand.{next(filter(stands.get, stands))}", moved=moved)
        slots = {"name": name, "count": count, "kept": kept, "failed": failed}
        yield stage.say("epilogue.person", stand=stand, **slots)


def as_json(stage: Stage, saga: Saga) -> dict[str, object]:
    def said(phrase: Phrase | None) -> str | None:
        return stage.say(phrase.key, **phrase.slots) if phrase else None

    evenings = [
        {
            "title": said(each.title),
            "objective": said(each.objective),
            "cast": [stage.name_of(name) for name in each.cast],
            "ending": said(each.ending),
            "way": each.way or None,
            "turned_on": [*map(said, each.turned_on)],
            "kind": each.matter.kind if each.matter else "scenario",
            "day": each.day,
        }
        for each in saga.evenings
    ]
    won = {said(each.objective): each.way for each in saga.over if each.way}
    return {
        "evenings": evenings,
        "adversary": stage.name_of(saga.adversary) or None,
        "won": won | stage.won,
    }
