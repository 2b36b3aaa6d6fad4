"""Unattended scenes in which someone does a deed, orders one, or gets ready for one."""

from attrs import evolve

from ...agents import tactics
from ...agents.deeds import (
    begins_with_a_verb,
    complete,
    gravity,
    is_kept_from,
    is_out_of_reach,
    stock_of,
)
from ...agents.moot import is_moot
from ...agents.planning.intent import Intent
from ...agents.scruples import objects, taste_for
from ...npcs.graph.aims import aims_of
from ...npcs.graph.holds import tied_to
from ...npcs.graph.plans import Plot, Sojourn, headway_of
from ...npcs.graph.ties import Custody, Pile, Possession
from ...npcs.graph.town_facts import Errand, Pursuit
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.effects import ASKER, DOER, NAME, Effects, Gated
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import is_open, secret_named
from ...npcs.terms.judging import unable
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS
from ...rules.dice import EXALTED, Pool
from ..consequences.aims import end
from ..consequences.tidings import news_of
from ..engine.rolling import opposed, roll
from ..engine.steps import Scene
from ..engine.table import Table
from ..scenes.deeds import perform
from ..scenes.outcomes import apply, learn_of
from ..scenes.plots import undertake
from .intrigue import masked
from .upshot import Upshot, deed_of, said, weight_of

RISKY = 2
"""With this much danger, a deed that is not the law's can go wrong."""
UNWATCHED = 3
"""The dice against a risky deed that no one person stands in the way of."""
PREPARED, FOREWARNED = 2, 4
TRAIL = 2
"""The successes that find a captive, or a thing."""


def do(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, asker = table.world, intent.actor, intent.sent_by
    deed = complete(world, deed_of(intent), actor, asker)
    if not _can_be_done(world, actor, deed, asker):
        return Upshot(said("upshot.too late", intent), 1)
    if not asker and (undertaken := undertake(table, actor, deed)):
        return (yield from _lay(table, intent, undertaken))
    return (yield from _attempt(table, intent, actor, deed, asker))


def _can_be_done(world: World, doer: str, deed: Deed, asker: str) -> bool:
    """By the truth, which may not be what was believed."""
    stock, node = stock_of(world, deed), deed.act.node
    if world.is_gone(node) or not world.is_free(doer):
        return False
    if is_out_of_reach(world, doer, deed, stock) or is_kept_from(world, deed, stock, doer, asker):
        return False
    if stock and Clause("is", "free", NAME) in stock.when and not world.is_free(node):
        return False
    gate = Gated(when=deed.when, unless=deed.unless)
    return is_open(world, gate, asker or doer, {DOER: doer, ASKER: asker or doer})


def attempt_at(deed: Deed) -> Deed:
    """What one has done who has tried it and failed."""
    text = deed.text or deed.act.verb + " {name}"
    words = f"{Phrase('deed.try')} {text}"
    return Deed(deed.act, words, like=WORDS_ALONE, danger=deed.danger, about=deed.about)


def _attempt(table: Table, intent: Intent, doer: str, deed: Deed, asker: str) -> Scene[Upshot]:
    world, node = table.world, deed.act.node
    words = {"doer": doer, "deed": deed, "behind": asker, "is_order": intent.kind == "order"}
    guard, margin = yield from _risk(table, doer, deed)
    if margin < 0:
        if deed.act.verb in HOSTILE_VERBS and guard:
            perform(table, doer, attempt_at(deed), witnesses=[guard], is_chosen=False)
        if asker:
            # Whoever had it tried will try something else.
            matter = evolve(intent, kind="do").matter
            world.put(Pursuit(asker, node, matter, world.calendar.day, 1))
        says = Phrase("upshot.foiled", **words, guard=guard)
        return Upshot(says, weight_of(world, deed) - 1, heard="rumor" if guard else "secret")
    stock = stock_of(world, deed)
    is_seen = bool(guard and not margin and stock and stock.seen == "secret")
    dirt = next(filter(None, (secret_named(world, name) for name in deed.exposes)), None)
    with masked(table, doer, node, is_dirty=bool(dirt or (stock and "sly" in stock.tags))) as mask:
        perform(table, doer, deed, at_behest_of=asker, witnesses=[guard] if is_seen else None)
    if dirt:
        slots = {"actor": doer, "target": node, "dirt": dirt.phrase, "persona": mask}
        return Upshot(Phrase("upshot.leaked", **slots), 8, True, "public")
    is_stock = begins_with_a_verb(world, deed)
    says = Phrase("upshot.did", **words, is_stock=is_stock, seen_by=guard * is_seen)
    return Upshot(says, weight_of(world, deed), True)


def _risk(table: Table, doer: str, deed: Deed) -> Scene[tuple[str, int]]:
    """Who stands in the way, if anyone, and the successes to spare. House."""
    world, stock = table.world, stock_of(table.world, deed)
    tags = stock.tags if stock else ()
    foes = [act.node for act in deed.acts if act.verb in HOSTILE_VERBS]
    is_daring = not {"violent", "sly", "coercive"}.isdisjoint(tags) or deed.act.verb == "help"
    if deed.danger < RISKY or "lawful" in tags or not (is_daring and foes):
        return "", 1
    guard = foes[0] if world.is_character(foes[0]) and world.is_free(foes[0]) else ""
    plot = world.get(Plot, doer, deed.act.node, deed.act.verb)
    pairs = tactics.STEALTH_PAIRS if "sly" in tags else tactics.FORCE_PAIRS
    dice = tactics.presumed_dice(world.sheet(doer), pairs) + PREPARED * bool(plot)
    against = tactics.best_dice(world.sheet(guard), tactics.READING_PAIRS) if guard else UNWATCHED
    if guard:
        against += world.influence(guard) // 3
        is_warned = plot and world.knows(guard, plot.known_by)
        against += FOREWARNED * (bool(is_warned) + ("guarded" in world.sheet(guard).tags))
    own = yield from opposed(table, doer, Phrase("for.daring"), Pool(dice, die=EXALTED), [doer])
    theirs = yield from roll(
        table, guard or doer, Phrase("for.mishap"), Pool(against, die=EXALTED), ()
    )
    return guard, own.successes - theirs.successes


def order(table: Table, intent: Intent) -> Scene[Upshot]:
    """House: an underling does as it is told, unless that goes against its traits or its nature."""
    world, actor, doer = table.world, intent.actor, intent.target
    deed = complete(world, deed_of(intent), doer, actor)
    is_in_nature = taste_for(table.personality(doer), stock_of(world, deed))
    if not is_in_nature or objects(world, doer, deed) or unable(world, doer, deed):
        return Upshot(said("upshot.disobeyed", intent), 3)
    if undertake(table, doer, deed, actor):
        return Upshot(said("upshot.ordered", intent), weight_of(world, deed) - 2, True)
    if not _can_be_done(world, doer, deed, actor):
        return Upshot(said("upshot.ordered in vain", intent), 1)
    return (yield from _attempt(table, intent, doer, deed, actor))


def plot(table: Table, intent: Intent) -> Scene[Upshot]:
    world, actor, deed = table.world, intent.actor, deed_of(intent)
    laid = world.get(Plot, actor, deed.act.node, deed.act.verb)
    if laid := laid or undertake(table, actor, complete(world, deed, actor)):
        return (yield from _lay(table, intent, laid))
    return (yield from do(table, intent))


def _lay(table: Table, intent: Intent, plot: Plot) -> Scene[Upshot]:
    """Looking over the ground, where the victim or a friend of theirs may notice."""
    world, actor, victim, deed = table.world, plot.who, plot.toward, plot.deed
    world.put(plot := plot.but(is_laid=True, ready=max(plot.ready, world.calendar.day + 2)))
    dear = [name for name in tied_to(world, victim) if world.is_close(name, victim)]
    near = [
        name
        for name in (victim, *dear)
        if name not in (actor, plot.asker) and world.is_free_npc(name)
        if world.region(name) == world.region(actor)
    ]
    if watcher := table.rng.choice(near) if near else "":
        dice = tactics.presumed_dice(world.sheet(actor), tactics.STEALTH_PAIRS)
        sharp = tactics.presumed_dice(world.sheet(watcher), tactics.READING_PAIRS)
        own = yield from roll(table, actor, Phrase("for.daring"), Pool(dice, die=EXALTED), [actor])
        theirs = yield from roll(table, watcher, Phrase("for.mishap"), Pool(sharp, die=EXALTED), ())
        watcher = watcher if theirs.successes > own.successes else ""
    if watcher:
        warned = [*filter(world.is_character, dict.fromkeys((watcher, victim)))]
        world.put(plot.told(*warned))
        news = news_of(world, actor, deed).but(storyline=plot.storyline)
        learn_of(table, news, warned, is_threat=True)
    says = Phrase(
        "upshot.plotted",
        actor=actor,
        deed=deed,
        behind=plot.asker,
        watcher=watcher,
        victim=victim if watcher not in ("", victim) else "",
    )
    return Upshot(says, gravity(world, deed) / 2 + bool(watcher), True)


def journey(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    world, actor, day = table.world, intent.actor, table.world.calendar.day
    stay = world.get(Sojourn, actor) or Sojourn(actor, world.sheet(actor).at)
    place = world.region(intent.target) or _whereabouts(world, intent.target)
    if intent.target and place != stay.home:
        world.put(stay.but(day=day, storyline=table.storyline))
    else:
        world.drop(stay)
        place = stay.home
    if place:
        apply(table, Effects(moves={actor: place}), actor)
    else:
        world.put_sheet(evolve(world.sheet(actor), at=""))
    says = said("upshot.traveled", intent, place=Quote(place) if place else None)
    return Upshot(says, 4 if intent.target else 1, True)


def _whereabouts(world: World, name: str) -> str:
    """Somewhere in town. Where a captive is kept is not for a traveler to stumble on."""
    is_about = world.is_character(name) and world.is_free(name)
    return world.sheet(name).at if is_about else ""


def search(table: Table, intent: Intent) -> Scene[Upshot]:
    """For where a captive is kept, or who has a thing."""
    world, actor = table.world, intent.actor
    item = deed_of(intent).gives[0] if intent.goal else ""
    dice = tactics.presumed_dice(world.sheet(actor), tactics.READING_PAIRS)
    rolled = yield from opposed(
        table, actor, Phrase("for.searching"), Pool(dice, die=EXALTED), [actor]
    )
    found: list[Custody | Possession] = [*world.out(Custody, intent.target)]
    if item:
        holders = (name for name in world.names() if item in world.sheet(name).items)
        found = [world.get(Possession, n, n, item) or Possession(n, n, item=item) for n in holders]
    trail = found[0].told(actor) if found and rolled.successes >= TRAIL else None
    if trail:
        world.put(trail)
    slots = {"item": Quote(item) if item else None, "holder": trail and trail.toward}
    return Upshot(said("upshot.searched", intent, **slots), 5 if trail else 1.5, bool(trail))


def give_up(table: Table, intent: Intent) -> Scene[Upshot]:
    yield from ()
    assert intent.aim
    sought = intent.aim
    has_no_point = is_moot(table.world, sought)
    for aim in aims_of(table.world, sought.who):
        if aim.address == sought.address:
            end(table, aim, "pointless" if has_no_point else "foiled")
    world, of = table.world, sought.of
    begun: list[Errand | Pile] = [*world.into(Errand, of), *world.into(Pile, of)]
    for each in begun:
        is_ours = (
            sought.who in (each.who, *world.factions(each.who)) and not world.sheet(each.who).pc
        )
        if is_ours and each.goal.contested == sought.goal.contested:
            world.drop(each)
    if has_no_point:
        # It is news only if they had set about it.
        weight = 3 if headway_of(world, sought).steps else 0
        return Upshot(Phrase("upshot.moot", **sought.phrase.slots), weight, True)
    says = Phrase("upshot.quit", **sought.phrase.slots, is_refused=bool(of))
    return Upshot(says, 4 if sought.kind == "agenda" else 3, True)
