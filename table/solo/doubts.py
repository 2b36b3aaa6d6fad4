"""What stands between a person and the thing that a campaign's evening turns on.

House: each doubt is won like any act, in turn, before the thing itself can be asked. Some ways are
no answer to it, and no way works twice running within the hour.
"""

from collections.abc import Callable, Iterator
from random import Random

from attrs import evolve, frozen

from ...npcs.graph.ties import Contest, Secret
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.scenario import PlotAct
from ...npcs.world import World
from ...rules.acts import Act
from .evening_kinds import wording
from .saga import Matter, RealAct
from .stage import Stage

MOST = 2
WEAR = 60
"""Minutes for which the way that has just worked is closed."""
SWEPT = "doubts swept away"
"""The flag of a win that answers them all."""
SORTS = {"threaten": "threat", "lie": "claim", "plead": "claim", "bargain": "request"}
"""What an act is deaf to, once it has been won in each of these ways."""
NAMED_WAYS = ("sway", "debate", "duel", "request", "bribe", "promise", "threat", "claim")


@frozen
class Doubt:
    closes: tuple[str, ...]
    about: Callable[[World, Matter, str], str | None]
    """Whom it concerns, given the player's name. None if this person has no such doubt."""
    is_serious: bool = True


def _stranger(world: World, matter: Matter, me: str) -> str | None:
    return me if world.regard(matter.who, me) <= 0 else None


def _rival(world: World, matter: Matter, me: str) -> str | None:
    return matter.rival if matter.rival not in ("", matter.who) else None


def _faction(world: World, matter: Matter, me: str) -> str | None:
    return next(iter(world.seen_by(me).factions(matter.who)), None)


def _anyone(world: World, matter: Matter, me: str) -> str | None:
    return matter.who


def _secret(world: World, matter: Matter, me: str) -> str | None:
    return me if kept_secret(world, me, matter.who) else None


def _dread(world: World, matter: Matter, me: str) -> str | None:
    fears = (t.toward for t in world.traits(me) if (t.kind, t.virtue) == ("failing", "valor"))
    return next((each for each in fears if each != matter.who), None)


def kept_secret(world: World, me: str, hearer: str) -> Quote | None:
    """The words of one on the player's own sheet, that has not reached this hearer."""
    written = (s for s in world.out(Secret, me) if s.text)
    kept = (each for each in written if not world.knows(hearer, each.known_by))
    return next((Quote(each.text.rstrip(".")) for each in kept), None)


DOUBTS = {
    "trust": Doubt(("bribe", "threat", "duel"), _stranger, is_serious=False),
    "fear": Doubt(("bribe", "sway"), _rival),
    "duty": Doubt(("bribe", "duel"), _faction),
    "gain": Doubt(("debate", "sway"), _anyone),
    "pride": Doubt(("threat", "duel"), _anyone, is_serious=False),
    "past": Doubt(("bribe", "duel"), _secret),
    "nerve": Doubt(("bribe", "sway"), _dread),
}


def drawn(world: World, matter: Matter, me: str, rng: Random, more: int = 0) -> dict[str, str]:
    """Each with whom it concerns. A friend has one fewer."""
    apt = {k: who for k, doubt in DOUBTS.items() if (who := doubt.about(world, matter, me))}
    kinds = rng.sample(list(apt), min(len(apt), MOST + more - (world.regard(matter.who, me) > 0)))
    return {kind: who for kind, who in apt.items() if kind in kinds}


def standing(stage: Stage, act: PlotAct) -> list[str]:
    """In the order that they must be met."""
    kinds = act.doubts if isinstance(act, RealAct) else ()
    return [
        kind
        for kind in kinds
        if len(stage.marked("eased", kind)) <= len(stage.marked("doubts again", kind))
    ]


def as_deed(stage: Stage, act: RealAct, kind: str, also: tuple[Act, ...]) -> Deed:
    """Letting go of it. What would make the thing itself welcome counts here too."""
    text = stage.say(f"doubt.{kind}.deed", about="{name}")
    kindly = tuple(each for each in also if each.verb == "help")
    deed = Deed(Act("help", stage.player), text, kindly, DOUBTS[kind].is_serious, 1, 2)
    return evolve(deed, about=act.doubts[kind], like=WORDS_ALONE)


def is_doubt(stage: Stage, deed: Deed) -> bool:
    return any(deed.text == stage.say(f"doubt.{kind}.deed", about="{name}") for kind in DOUBTS)


def closed(stage: Stage, act: PlotAct) -> set[str]:
    """The ways that are no answer to the doubt in hand, and the one that has just worked."""
    if not isinstance(act, RealAct) or not act.doubts:
        return set()
    used = {way for way, _ in worn(stage)}
    return used.union(*(DOUBTS[kind].closes for kind in standing(stage, act)[:1]))


def worn(stage: Stage) -> Iterator[tuple[str, int]]:
    """The way that has just worked, with the minutes until it can be tried again."""
    for _, way, minute in stage.marked("eased")[-1:]:
        if (left := int(minute) + WEAR - stage.sitting.minute) > 0:
            yield SORTS.get(way, way), left


def remarks(stage: Stage, act: PlotAct) -> Iterator[str]:
    """What stands in the way, and why a way is missing from the menu."""
    if not isinstance(act, RealAct) or not act.doubts:
        return
    if kinds := standing(stage, act):
        names = tuple(Phrase(f"doubt.{kind}.name", about=act.doubts[kind]) for kind in kinds)
        deaf = tuple(Phrase(f"doubt.way.{way}") for way in DOUBTS[kinds[0]].closes)
        yield stage.say(
            "doubt.remark", who=act.by, doubts=names, ways=deaf, is_first=len(kinds) > 1
        )
    for way, minutes in worn(stage):
        if way in NAMED_WAYS and not (kinds and way in DOUBTS[kinds[0]].closes):
            yield stage.say("doubt.worn", way=Phrase(f"doubt.way.{way}"), minutes=minutes)


def voice(stage: Stage, act: PlotAct) -> None:
    """Face to face, the player hears what the trouble is."""
    if isinstance(act, RealAct) and act.doubts and act.by == stage.sitting.facing:
        kind = next(iter(standing(stage, act)), "none")
        if stage.mark("voiced", kind):
            _tell(stage, act, kind, "raised")
            stage.tell("cue", outcome="doubt")


def ease(stage: Stage, act: PlotAct, way: str) -> bool:
    """A win is spent on the doubt in hand. False if there is none, and so the act is won."""
    if not (isinstance(act, RealAct) and (kinds := standing(stage, act))):
        return False
    for kind in kinds if stage.is_set(SWEPT) else kinds[:1]:
        stage.mark("eased", kind, way, stage.sitting.minute)
    # Any others that go with it have not been voiced.
    _tell(stage, act, "forced" if way in ("threaten", "duel") else kinds[0], "eased")
    reopen(stage)
    return True


def revive(stage: Stage, who: str, *ways: str) -> None:
    """What was won from someone in these ways is lost again."""
    for act in stage.world.setting.acts.values():
        if isinstance(act, RealAct) and act.by == who:
            for kind, way, when in stage.marked("eased"):
                if kind in act.doubts and way in ways and stage.mark("doubts again", kind, when):
                    stage.note("doubts again", who=who)


def reopen(stage: Stage) -> None:
    """House: once the hour has struck or a doubt has gone, it can be had out again."""
    for act in stage.world.setting.acts.values():
        if isinstance(act, RealAct) and act.doubts:
            stage.world.drop(*stage.world.between(Contest, stage.player, act.by))


def _tell(stage: Stage, act: RealAct, kind: str, moment: str) -> None:
    key = wording(f"doubt.{kind}.{moment}", stage.table.seed + stage.world.calendar.day)
    about = act.doubts.get(kind, "")
    secret = kept_secret(stage.world, stage.player, act.by) if kind == "past" else None
    stage.tell("story", key, who=act.by, about=about, deed=act.deed, secret=secret)
