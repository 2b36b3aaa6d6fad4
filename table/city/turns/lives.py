"""The dead are mourned, their goods go to an heir, and in time somebody new comes to town."""

from collections.abc import Iterator

from attrs import evolve

from ....agents.caring import care, kin_of
from ....npcs.files.templates import stock_templates
from ....npcs.graph.fact import Fact, Tie, net_changes
from ....npcs.graph.holds import tied_to
from ....npcs.graph.states import Absence, Sheet
from ....npcs.graph.ties import Bond, Debt, Impression, Learned, Rapport, Trait
from ....npcs.graph.turns import Since, Turn
from ....npcs.graph.word import Word
from ....npcs.sheets.character import Motivation
from ....npcs.sheets.clause import Clause
from ....npcs.sheets.effects import Effects
from ....npcs.sheets.names import EVERYONE
from ....npcs.sheets.phrase import Quote
from ....npcs.world import World
from ....rules.acts import Act
from ....rules.errors import SuasionError
from ...crowds.faces import meet_member, unused_names
from ...crowds.town_names import town_names
from .ambitions import take_up_an_aim
from .night import Night, worded

BURIED = Clause("", "buried")
MOST_MOURNERS = 2
ARRIVING = 40
"""The chance in 100, each week after a vacancy's days, that someone takes a dead person's place."""


def deaths(night: Night) -> Iterator[Turn]:
    world = night.world
    for absent in world.every(Absence):
        dead = absent.who
        is_due = world.is_gone(dead) and night.today > absent.since
        if is_due and not world.get(Since, dead, key=BURIED.name):
            world.put(Since(dead, BURIED, night.today, absent.storyline))
            yield from _bury(night, absent)
        is_past = is_due and night.today - absent.since >= world.house.vacancy_days
        if is_past and night.is_day_of(dead) and night.odds(ARRIVING, "replaces", dead):
            world.drop(absent, Since(dead, BURIED))
            if not world.sheet(dead).pc:
                yield from _newcomer(night, absent)
                _let_rest(world, dead)


def _dearest(night: Night, dead: str) -> list[str]:
    world = night.world
    cares = {name: care(world, name, dead)[0] for name in night.about(tied_to(world, dead))}
    return sorted((name for name in cares if cares[name] > 0), key=lambda name: -cares[name])


def _bury(night: Night, absent: Absence) -> Iterator[Turn]:
    world, dead = night.world, absent.who
    sheet, mourners = world.sheet(dead), _dearest(night, dead)[:MOST_MOURNERS]
    turn = Turn(dead, dead, follows=(absent,), weight=5, storyline=absent.storyline)
    if near := tuple(name for name in mourners if world.region(name) == world.region(dead)):
        says, why = worded("mourned", dead=dead, mourners=near, many=len(near))
        is_open = world.hidden.isdisjoint((dead, *near))
        yield turn.but(who=near[0], kind="mourned", says=says, why=why, is_public=is_open)
    loved = [trait.toward for trait in world.traits(dead) if trait.stance.regard > 0]
    heirs = [name for name in (*kin_of(world, dead), *loved, *mourners) if world.is_character(name)]
    heir = next((name for name in heirs if not world.is_gone(name)), "")
    # What a player's character leaves is the players' to settle.
    if not heir or sheet.pc:
        return
    others = (world.sheet(name).items for name in world.names() if name != dead)
    items = sorted({*sheet.items}.difference(*others))
    # Money can wait for a captive, but the key to the cell is not handed in.
    items = items if world.is_free(heir) else []
    if (wealth := sheet.resources // 2) or items:
        is_kin = heir in kin_of(world, dead)
        slots = {"me": heir, "dead": dead, "items": tuple(map(Quote, items)), "is_kin": is_kin}
        says, why = worded("inherits", wealth=wealth, **slots)
        effects = Effects(makes=tuple(Clause("has", i, heir) for i in items), wealth={heir: wealth})
        yield turn.but(who=heir, kind="inherits", says=says, why=why, effects=effects)


def _let_rest(world: World, dead: str) -> None:
    """What play had made of the dead is let go, so that the years do not pile up."""
    kinds: tuple[type[Tie], ...] = (Debt, Impression, Learned, Rapport, Word, Trait)
    ties = (tie for kind in kinds for tie in (*world.out(kind, dead), *world.into(kind, dead)))
    npcs = (t for t in ties if not (world.is_player(t.who)))
    world.drop(*[tie for tie in npcs if not isinstance(tie, Trait) or tie.gained])


def _newcomer(night: Night, absent: Absence) -> Iterator[Turn]:
    """It takes up the dead one's place in town: a friend, a second acquaintance, and a quarrel."""
    world, dead = night.world, absent.who
    anyone = night.shuffled(world.names(), "hosts", dead)[:24]
    known = night.about([*_dearest(night, dead), *anyone])
    known = [name for name in known if name not in world.hidden and not world.region(name)]
    name, facts, crowd = _somebody(night, dead)
    host = known[0] if known else name
    sheet = next(each.character for each in facts if isinstance(each, Sheet))
    at = world.sheet(host if known else dead).at
    sheet = evolve(sheet, at=at, motivation=Motivation(Act("help", host)), resources=2)
    # Whoever its crowd once cheered for, it does not arrive devoted to the dead.
    facts = [it for it in facts if not (isinstance(it, Trait) and world.is_gone(it.toward))]
    facts.append(Sheet(name, sheet))
    for other in known[:2]:
        facts += [Bond(name, other, (EVERYONE,))]
    makes = [Clause("loves", host, name), Clause("loves", name, host)] if known else []
    foes = (trait.toward for trait in world.traits(dead) if trait.stance.regard < 0)
    foes = (n for n in foes if world.is_free_npc(n) and n != host and n not in world.hidden)
    if foe := next(foes, ""):
        makes.append(Clause("opposes", foe, name))
    slots = {"me": name, "host": host if known else "", "crowd": crowd, "dead": dead, "foe": foe}
    yield Turn(
        host,
        name,
        "newcomer",
        *worded("newcomer", concept=Quote(sheet.concept), **slots),
        Effects(makes=tuple(makes)),
        facts=tuple(facts),
        weight=6,
        is_public=dead not in world.hidden,
    )
    if world.is_character(name):
        yield from take_up_an_aim(night, name, (Sheet(name, sheet),))


def _somebody(night: Night, dead: str) -> tuple[str, list[Fact], str]:
    """A face from a crowd, or else a stranger: its name, all that makes it so, and the crowd."""
    world, table, rng = night.world, night.table, night.dice("newcomer", dead)
    crowds = [crowd.name for crowd in world.setting.crowds if not world.region(crowd.name)]
    for crowd in night.shuffled(crowds, "crowds", dead):
        start, events = len(world.journal), len(table.events)
        try:
            with table.keyed(night.today, "newcomer", dead):
                name = meet_member(table, crowd)
            changes = net_changes(world.journal[start:]).values()
            return name, [each.after for each in changes if each.after], crowd
        except SuasionError:
            continue  # Nobody is left in that one.
        finally:
            world.rewind(start)
            del table.events[events:]
    words, number = town_names(), rng.randrange(town_names().plain_names)
    while (name := words.name(number)) in world.graph:
        number += 1
    name = next(unused_names(world), name)
    trade = rng.choice(list(words.trades))
    sheet = stock_templates()[trade].sheet(name, lambda _, r: rng.randint(r.least, r.most))
    sheet = evolve(
        sheet,
        concept=rng.choice(words.trades[trade].concepts),
        personality=rng.choice(words.trades[trade].personalities),
    )
    return name, [Sheet(name, sheet)], ""
