"""First impressions, and the reputations that shape them."""

from collections.abc import Sequence

from attrs import asdict, evolve

from ...npcs.graph.ties import Impression, Learned
from ...npcs.knowledge.disguises import disguise_of
from ...npcs.sheets.character import Character, Training
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.reaction import attitude, face, outcome, see_through_chance, standing
from ...rules.errors import SuasionError
from ...rules.reaction import VIOLENT, inventing_cost, result, total
from ...rules.words import counted
from ..consequences.effects import award_reputation
from ..engine.checks import check_alive, check_two
from ..engine.rolling import roll_die
from ..engine.saved import resumable
from ..engine.steps import Scene
from ..engine.table import Table
from . import events


@resumable
def react(table: Table, viewer: str, subject: str) -> Scene[str]:
    """A viewer's reaction to a character or persona: rolled once, and then remembered."""
    check_two(viewer, subject)
    world = table.world
    if remembered := attitude(world, viewer, subject):
        return remembered
    saw_through = yield from look_closely(table, viewer, subject)
    d20 = yield from roll_die(table, viewer, f"for a reaction to {subject}", 20)
    stands = standing(world, viewer, subject, saw_through)
    tables = world.house.reaction
    if result(tables, total(tables, d20, stands.modifier, stands.is_fond)) == VIOLENT:
        d10 = yield from roll_die(table, viewer, f"against {subject}'s reputation", 10)
    else:
        # Later deeds may yet bring the total down to violent.
        d10 = table.rng.randint(1, 10)
    world.put(Impression(viewer, subject, d20, d10, saw_through))
    felt = outcome(world, viewer, stands, d20, d10)
    if table.keeps_details:
        parts = tuple(Phrase("modifier", what=what, amount=n) for what, n in stands.parts if n)
        table.record(events.RolledReaction(viewer, "", d20, parts), only=())
    met = viewer, face(world, subject).wearer
    table.record(
        events.Reacted(viewer, subject, outcome=felt), only=table.present(*met), in_person=met
    )
    return felt


def look_closely(table: Table, viewer: str, subject: str) -> Scene[bool]:
    """Whether a viewer sees through an act. Anyone has one roll at it, on first meeting."""
    world = table.world
    if not (chance := see_through_chance(world, viewer, subject)):
        return False
    if first := world.get(Impression, viewer, subject):
        return first.saw_through
    saw_through = (yield from roll_die(table, viewer, "to see through the act", 100)) <= chance
    world.put(Impression(viewer, subject, saw_through=saw_through, is_felt=False))
    if saw_through:
        found = Phrase("found.acting", who=viewer, about=subject)
        table.record(events.Learnt(viewer, subject, found), only=[viewer])
    return saw_through


def meet(table: Table, one: str, other: str) -> Scene[None]:
    """Each takes the other's measure. Dice never say how a player's character feels."""
    if (one, other) == table.last_met:
        return
    check_alive(table.world, one, other)
    table.last_met = one, other
    for viewer, subject in ((other, one), (one, other)):
        if table.world.sheet(viewer).pc:
            yield from look_closely(table, viewer, table.world.face_of(subject))
        else:
            shown = table.world.of(Learned, subject, viewer).attitude
            felt = yield from react(table, viewer, table.world.face_of(subject))
            if shown != felt:
                table.world.amend(Learned, subject, viewer, attitude=felt)
                if shown:
                    table.record(events.Reacted(viewer, subject, shown, outcome=felt))


def train_reputation(table: Table, who: str, audiences: Sequence[str], face: str = "") -> None:
    """Spend a level's training on a point of reputation, as oneself or under a persona."""
    world, sheet = table.world, table.world.sheet(who)
    reached = list(dict.fromkeys(audiences or ["public"]))
    cost = inventing_cost(len(reached), world.house.inventing_cost)
    if cost > sheet.inventing:
        raise SuasionError(
            f"reaching {len(reached)} audiences takes {counted(cost, 'Inventing point')}, and "
            f"{who} has {sheet.inventing}. Name fewer."
        )
    world.put_sheet(evolve(_trained(sheet, "reputation"), inventing=sheet.inventing - cost))
    for audience in reached:
        award_reputation(world, face or who, audience, 1)
    _record_as(table, face, events.Trained(who, "", face or who, tuple(reached)))


def train_acting(table: Table, who: str, disguise: bool, face: str = "") -> None:
    """Spend a level's training on a harder act to see through, or else on a wider one."""
    table.world.put_sheet(_trained(table.world.sheet(who), "disguise" if disguise else "spread"))
    _record_as(table, face, events.Trained(who, ""), [who])


def _trained(sheet: Character, aim: str) -> Character:
    spent = asdict(sheet.training)
    if not sheet.trainings_left:
        raise SuasionError(
            f"{sheet.name} has one training a level, and at level {sheet.level} has none left. "
            "Gain a level first."
        )
    return evolve(sheet, training=Training(**spent | {aim: spent[aim] + 1}))


def _record_as(
    table: Table, face: str, event: events.Trained, only: list[str] | None = None
) -> None:
    """What is done as a persona goes by its name, whether or not it is being worn."""
    worn = disguise_of(table.world, event.actor, face)
    event.disguises = (worn,) if worn else ()
    table.record(event, only=only)
