"""Deeds that would change nothing, and so are not worth anyone's trouble."""

from ..npcs.graph.aims import WRITTEN, Aim
from ..npcs.sheets.clause import is_role
from ..npcs.sheets.deed import WORDS_ALONE, Deed
from ..npcs.sheets.effects import MOST_DOTS, Effects, filled
from ..npcs.terms.conditions import dots, holds, is_open
from ..npcs.world import World
from .deeds import cast_as, has_nothing_to_undo, meant


def is_moot(world: World, aim: Aim) -> bool:
    """A written aim, now open, whose deed would change nothing. A player may still be asked."""
    deed, doer = aim.goal.deed, aim.of or aim.who
    if not (aim.kind in WRITTEN and deed and aim.goal.aim == "task" and world.is_character(doer)):
        return False
    if aim.name or world.sheet(doer).pc:
        return False
    is_due = is_open(world, deed, aim.who, cast_as(deed.act, doer, aim.who))
    return is_due and changes_nothing(world, deed, doer, aim.who)


def changes_nothing(world: World, written: Deed, doer: str, asker: str) -> bool:
    if written.name or written.like == WORDS_ALONE:
        return False
    deed = meant(world, written, doer, asker)
    if not deed.has_effects:
        return has_nothing_to_undo(world, deed)
    effects = filled(Effects(**deed.terms()), cast_as(deed.act, doer, asker))
    made = [*effects.made(asker or doer)]
    for clause, is_so in made:
        is_more_debt = is_so and clause.test == "owes"
        is_unsure = is_role(clause.who) or is_role(clause.name)
        if is_more_debt or is_unsure or holds(world, clause) != is_so:
            return False
    # What the library adds to a change goes with it: no wages are lost without a job.
    if made and not written.has_effects:
        return True
    amounts = (("wealth", effects.wealth), ("influence", effects.influences))
    if any(
        dots(world, who, what) != (MOST_DOTS if amount > 0 else 0)
        for what, each in amounts
        for who, amount in each.items()
    ):
        return False
    names = effects.renown or effects.standing or effects.reputation
    return not (names or effects.reveals or effects.willpower or effects.dominance)
