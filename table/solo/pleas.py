"""From something that is wanted to a person who could be asked for it, and the deed to ask."""

from collections.abc import Iterable, Iterator

from ...agents.deeds import complete, gravity, stock_of, ways_to
from ...npcs.graph.aims import Aim
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.effects import DOER
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import is_open
from ...npcs.terms.judging import judge
from ...npcs.world import World
from ...rules.acts import Act
from ..narration.narrator import say, with_articles

Plea = tuple[str, Deed]
SELF_SERVING = ("leads", "is in", "serves", "is spouse of", "is heir of", "owes")
"""What is no deed to ask of a third party: it binds or enriches the doer."""


def in_words(act: Act, key: str, about: str = "", **slots: object) -> Deed:
    """A deed that only its evening gives effects to. The phrase has `{name}` for `about`."""
    text = say(Phrase(key, name=Quote("{name}"), **slots))
    return Deed(act, text, about=about or None, like=WORDS_ALONE)


def against(act: Act, key: str, deed: Deed) -> Deed:
    """Not doing a deed, or putting a stop to it."""
    items = (each.name for each, _ in deed.made() if each.test == "has")
    words = with_articles(deed.text, items) or f"{deed.act.verb} {{name}}"
    return in_words(act, key, deed.about or deed.act.node, words=Quote(words))


def is_deadly(deed: Deed) -> bool:
    return any(is_so and (c.test, c.name) == ("is", "dead") for c, is_so in deed.made())


def from_library(world: World, act: Act, doers: Iterable[str], asker: str = "") -> Iterator[Plea]:
    """All that these could do that is this act, short of killing."""
    for doer in doers:
        for deed in ways_to(world, world, act, doer, asker):
            if not (is_deadly(deed) or judge(world, doer, deed.acts).forbidden):
                yield doer, deed


def favors(world: World, act: Act, doers: Iterable[str], asker: str) -> Iterator[Plea]:
    """Those that one might decently go and ask for. Nobody is asked for their own belongings."""
    for doer, deed in from_library(world, act, doers, asker):
        stock = stock_of(world, deed)
        binds = any(
            each.test == "has" or (each.test in SELF_SERVING and DOER in (each.who, each.name))
            for each, _ in deed.made()
        )
        if stock and not (binds or {"violent", "greedy"} & {*stock.tags}):
            yield doer, deed


def plea_for(world: World, aim: Aim, people: list[str], asker: str) -> Plea | None:
    """The one deed of another's that would win an aim, if there is one."""
    deed, others = aim.goal.deed, [name for name in people if name != aim.who]
    if not deed or aim.goal.aim != "task" or not is_open(world, aim.terms, aim.who):
        return None
    if aim.of:
        is_fit = aim.of in others and not is_deadly(deed := complete(world, deed, aim.of, asker))
        return (aim.of, deed) if is_fit else None
    if deed.text or deed.like:
        return None
    for doer, way in favors(world, deed.act, others, asker):
        made = {Clause(c.test, c.name, c.who) for c, is_so in way.made() if is_so}
        if made >= {*aim.until} and gravity(world, way) >= aim.gravity:
            return doer, way
    return None
