"""From one evening to the next: what the last has cost, the town's week, and what is still open."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from ...agents.deeds import as_done, gravity, stock_of
from ...npcs.graph.aims import aim_at, aims_of
from ...npcs.graph.hooks import Held, memory_of
from ...npcs.graph.plans import Plot
from ...npcs.graph.ties import Custody, Debt, Duty, Secret, Trait
from ...npcs.sheets.clause import Clause, is_role
from ...npcs.sheets.effects import Effects, filled
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import names_in
from ...rules.acts import HOSTILE_VERBS
from ..campaign.passages import is_story
from ..city.days import Days
from ..city.events import Happened
from ..city.happening import Happening
from ..city.holding import DEED
from ..consequences.aims import end
from ..consequences.events import Changed
from ..consequences.making import make_so
from ..engine.event import Event
from ..engine.steps import Scene
from ..engine.table import Table
from ..narration.tense import as_past
from ..scenes.believing import expose_lie
from ..scenes.deeds import perform
from ..scenes.events import Did, Exposed
from ..scenes.outcomes import apply, take_turn
from . import circle, ledger
from .evening_kinds import makings, slots_of, wording
from .matters import Prospects
from .saga import FEWEST, Matter, Saga, Threat
from .stage import Stage

MOST_NEWS = 3
WORTH_TELLING = 5
NEARING = 4
"""Evenings before the last, at which the player is told to prepare for it."""
OWING = Clause("owes", "$me", "$friend")
"""A favor is called in whole, so a second from the same friend is paid in loyalty."""
GRUDGE = "undoing"
"""The kind of aim that the adversary has against the player's own."""


def settle(stage: Stage, matter: Matter, is_won: bool) -> None:
    """What follows from how an evening went."""
    world, kind = stage.world, makings().kinds[matter.kind]
    stage.table.storyline = matter.storyline
    roles = {"$me": stage.player, "$who": matter.who, "$friend": matter.friend}
    effects = kind.won if is_won else kind.lost
    if OWING in effects.makes and ledger.owes(world, matter.friend, stage.player):
        effects = evolve(effects, makes=(Clause("is loyal to", "$me", "$friend"),))
    _bring_about(stage, effects, roles | {"$rival": matter.rival})
    # A grudge gained in play wears off in a week or two. One that a whole evening earned does not.
    for trait in world.into(Trait, stage.player):
        if trait.gained and trait.stance.regard < 0 and trait.who in (matter.who, matter.friend):
            world.put(trait.but(gained=0))
    if matter.threat:
        _close(stage, matter, is_stopped=is_won)
    if is_won and world.regard(matter.who, stage.player) < 0:
        spent = (s for s in world.out(Secret, matter.who) if stage.player in s.known_by)
        world.put(*(each.but(used_by=(*each.used_by, stage.player)) for each in spent))
    if is_won and matter.kind == "amends":
        for aim in (each for each in aims_of(world, matter.who) if each.toward == stage.player):
            end(stage.table, aim, "pointless")
    for lie in ledger.lies_told(world, stage.player) if matter.kind == "cover" else ():
        if lie.is_held and (lie.who, lie.claim) == (matter.friend, matter.claim):
            if is_won:
                world.put(lie.but(found="meant"))
            else:
                with stage.table.watched_by([stage.player]):
                    expose_lie(stage.table, lie)
    stage.table.storyline = ""


def call_off(stage: Stage, matter: Matter) -> Scene[None]:
    """A threat is dropped for a favor owed."""
    stage.tell("story", "campaign.called off", **slots_of(stage, matter))
    _bring_about(stage, Effects(undoes=(Clause("owes", stage.player, matter.who),)), {})
    _close(stage, matter, is_stopped=True)
    yield from ()


def name_debtors(stage: Stage) -> None:
    """House: a favor is called in from a person, so a faction's falls to one who speaks for it."""
    world, me, foe = stage.world, stage.player, (stage.world.get(Saga) or Saga()).adversary
    for debt in (each for each in world.into(Debt, me) if not world.is_character(each.who)):
        people = (n for n in circle.townsfolk(world, me) if not ledger.owes(world, n, me))
        members = [n for n in people if n != foe and debt.who in stage.known.factions(n)]
        if who := max(members, key=stage.known.influence, default=""):
            world.drop(debt)
            world.put(debt.but(who=who))
            stage.tell("story", "campaign.answers for", who=who, side=debt.who)


def _bring_about(stage: Stage, effects: Effects, roles: dict[str, str]) -> None:
    """Less what is about a part that nobody plays. A faction or an ideal owes no favors."""
    world = stage.world
    effects = filled(effects, {role: name for role, name in roles.items() if name})

    def fits(clause: Clause) -> bool:
        is_personal = clause.test != "owes" or world.is_character(clause.who)
        return is_personal and not (is_role(clause.who) or is_role(clause.name))

    amounts: dict[str, Any] = {
        key: {who: n for who, n in getattr(effects, key).items() if world.is_character(who)}
        for key in ("wealth", "influences", "renown")
    }
    effects = evolve(effects, makes=(*filter(fits, effects.makes),), **amounts)
    effects = evolve(effects, undoes=(*filter(fits, effects.undoes),))
    with stage.table.watched_by([stage.player]):
        apply(stage.table, effects, stage.player)


def _close(stage: Stage, matter: Matter, is_stopped: bool) -> None:
    """A threat is carried out or given up, and either way it waits no longer."""
    world, threat = stage.world, matter.threat
    assert threat
    act = threat.deed.act
    world.drop(*(h for h in world.every(Held) if h.goal and h.goal.contested == str(act)))
    world.drop(*world.between(Plot, threat.doer, act.node))
    if not is_stopped:
        _carry_out(stage, threat)
    for aim in aims_of(world, matter.aim.who) if matter.aim else ():
        if memory_of(aim.address) == matter.aim:
            end(stage.table, aim, "foiled" if is_stopped else "won")


def _carry_out(stage: Stage, threat: Threat) -> None:
    world, deed = stage.world, threat.deed
    if world.is_free(threat.doer) and not world.is_gone(deed.act.node):
        is_public = (stock := stock_of(world, deed)) and stock.seen == "public"
        seen_by = [EVERYONE] if is_public else [stage.player]
        with stage.table.watched_by([stage.player]):
            by = threat.asker
            perform(
                stage.table, threat.doer, deed, at_behest_of=by, witnesses=seen_by, is_chosen=False
            )


def pass_week(stage: Stage, saga: Saga) -> None:
    world, table = stage.world, stage.table
    for matter in saga.passed_over:
        if matter.kind != "debt" or ledger.owes(world, stage.player, matter.friend):
            key = "campaign.meanwhile." + ("threat" if matter.threat else matter.kind)
            stage.tell("story", key, **slots_of(stage, matter))
            settle(stage, matter, is_won=False)
    level, was_free = stage.sitting.level, saga.adversary in circle.townsfolk(world, stage.player)
    town = Table(world, table.seed, skill=level, policies=table.policies, unattended=True)
    town.keeps_details = False
    days = Days(town)
    for _ in range(world.house.days_a_story):
        days.pass_day()
    stage.tell("arrival", "campaign.week", day=world.calendar.day)
    news = _news(stage, days)
    for events in news:
        stage.tell("story", "campaign.heard", events=tuple(_looking_back(stage, events)))
    if not news:
        stage.tell("story", wording("campaign.quiet", len(saga.evenings)))
    _let_the_rest_happen(stage)
    _bail(stage)
    if was_free and world.sheet(foe := saga.adversary).status in ("captive", "away"):
        # It is for the player to finish the adversary, and not for the town.
        list(make_so(world, Clause("is", "free", foe), True))
        stage.tell("story", "campaign.slipped out", foe=foe)


def _looking_back(stage: Stage, events: tuple[Event, ...]) -> Iterator[Event | Phrase]:
    is_exposure = any(isinstance(each, Exposed) for each in events)
    for each in events:
        if isinstance(each, Changed) and each.target not in names_in(events[0]):
            continue
        if not isinstance(each, Did):
            yield each
        elif not is_exposure:
            # The library's past tense is for the first verb alone.
            has_two = " and " in each.deed.text and as_past(each.deed.text)
            done = None if has_two else as_done(stage.world, each.deed)
            yield Phrase("campaign.did", doer=each.actor, done=done, deed=each.deed)


def _news(stage: Stage, days: Days) -> list[tuple[Event, ...]]:
    """What reached the player about people who matter to them, in the order that it happened."""
    world, me, saga = stage.world, stage.player, stage.world.get(Saga) or Saga()
    friends = (name for name, closeness in circle.friends(world, me).items() if closeness >= 1)
    dear = {me, saga.adversary, *friends, *circle.causes(world, me), *ledger.debtors(world, me)}
    near = dear | {name for each in saga.evenings for name in each.cast}
    scenes = [(h.weight + 2 * bool(h.altered), _heard_of(stage, h, near)) for h in days.happenings]
    told = {event.number for each in days.happenings for event in each.events}
    rumors = (e.seen_by(me) for e in days.table.events if e.kind == "news" and e.number not in told)
    scenes += [(5, [event]) for event in rumors if event]
    rated: dict[object, tuple[float, int, tuple[Event, ...]]] = {}
    keys: dict[str, frozenset[str]] = {}
    for weight, seen in scenes:
        deed, names = getattr(seen[0], "deed", None) if seen else None, names_in(tuple(seen))
        # That someone "helped" is no news, and nor is a speech that the player missed.
        if not near & names or (deed and not deed.text) or seen[0].outcome == "rally":
            continue
        weight += len(near & names) + 3 * bool(dear & names)
        # Of what one person did to another, only the weightiest is told, and nothing twice.
        key = keys.setdefault(text := stage.narrator.say(seen[0]), frozenset(names))
        if weight >= rated.get(key, (0,))[0] and text:
            rated[key] = weight, seen[0].number, tuple(seen)
    best = sorted(rated.values(), key=lambda each: -each[0])[:MOST_NEWS]
    return [seen for weight, _, seen in sorted(best, key=lambda e: e[1]) if weight >= WORTH_TELLING]


def _heard_of(stage: Stage, happening: Happening, near: set[str]) -> list[Event]:
    """What was public; or a deed that is talked of, if it touches someone the player knows."""
    me, events = stage.player, list(filter(is_story, happening.events))
    if happening.heard == "rumor" and not near.isdisjoint((happening.actor, happening.target)):
        deeds = [each for each in events if isinstance(each, Did)][:1]
        if deeds and stage.world.hidden.isdisjoint(names_in(deeds[0])):
            events = [deeds[0].but(witnesses=(me,), target="")]
    seen = [each for event in events if (each := event.seen_by(me))]
    seen = [each for each in seen if not isinstance(each, Did) or each.deed.text]
    if seen and isinstance(seen[-1], Happened):
        return seen[-1:]  # A summary says all that the rest did.
    return [] if all(isinstance(e, Changed) and not e.is_grave for e in seen) else seen[:3]


def _let_the_rest_happen(stage: Stage) -> None:
    """With no GM to wait for, what is no threat simply comes about."""
    world = stage.world
    for held in world.every(Held):
        deed = held.goal.deed if held.goal and held.scene == DEED else None
        if deed and deed.act.verb not in HOSTILE_VERBS and held.who != stage.player:
            world.drop(held)
            _carry_out(stage, Threat(held.who, deed, held.sent_by))
        elif held.turn and stage.player not in held.turn.effects.status:
            world.drop(held)
            with stage.table.watched_by([stage.player]):
                take_turn(stage.table, held.turn)


def _bail(stage: Stage) -> None:
    """The story goes on, so a player who is locked up or run out is fetched back, at a price."""
    world, me = stage.world, stage.player
    if (status := world.sheet(me).status) == "free":
        return
    close, people = circle.friends(world, me), circle.townsfolk(world, me)
    friend = max(filter(close.__contains__, people), key=close.__getitem__, default="")
    stage.tell(
        "story", f"campaign.bailed.{'captive' if status == 'captive' else 'away'}", friend=friend
    )
    world.put_sheet(evolve(world.sheet(me), status="captive"))
    effects = Effects(status={me: "free"}, wealth={me: -1}, makes=(Clause("owes", "$friend", me),))
    _bring_about(stage, effects, {"$friend": friend})


def press(stage: Stage, saga: Saga) -> Saga:
    """The adversary always has something in hand, and it is graver as the campaign goes on."""
    world, me, foe = stage.world, stage.player, saga.adversary
    if foe not in circle.townsfolk(world, me):
        foe = circle.likeliest_adversary(world, me)
    is_first = stage.mark("met adversary")
    if foe and (is_first or foe != saga.adversary):
        is_heir = saga.adversary not in ("", foe)
        key = "campaign.successor" if is_heir else wording("campaign.adversary", stage.table.seed)
        stage.tell("story", key, foe=foe, old=saga.adversary)
        if world.regard(foe, me) >= 0:
            world.put(Trait(foe, me, (me,), "intimacy", "valor"))
    saga = evolve(saga, adversary=foe)
    if foe and saga.over and len(saga.over) == (saga.length or FEWEST) - NEARING:
        stage.note("nearing", foe=foe)
    if foe and saga.over and not any(a.kind == GRUDGE for a in aims_of(world, foe)):
        prospects = Prospects(world, me, saga, stage.table.seed)
        dear = [name for name, closeness in prospects.close.items() if closeness >= 1]
        agent = prospects.catspaw() if len(saga.over) % 3 else ""
        if deed := prospects.blow(agent or foe, [me, *dear, *prospects.causes], 3 + 5 * saga.heat):
            today, why = world.calendar.day, Phrase("campaign.grudge", foe=foe, me=me)
            terms = {"day": today, "deadline": today + 21, "worth": gravity(world, deed)}
            world.put(aim_at(foe, Goal.task(deed), of=agent, kind=GRUDGE, why=why, **terms))
    return saga


def listed(names: tuple[str, ...]) -> dict[str, Any]:
    """The slots for "A, B and C"."""
    return {"others": names[:-1], "last": names[-1] if names else ""}


def still_open(stage: Stage) -> Iterator[Phrase]:
    """As far as the player knows. Each is a sentence."""
    world, known, me = stage.world, stage.known, stage.player
    debts = ledger.accounts(world, me)
    if creditors := [debt.toward for debt in debts if debt.who == me]:
        yield Phrase("open.owing", **listed(tuple(map(stage.name_of, creditors))))
    if debtors := [debt.who for debt in debts if debt.toward == me]:
        yield Phrase("open.owed", **listed(tuple(map(stage.name_of, debtors))))
    for duty in (ledger.as_made(world, me, d) for d in known.out(Duty, me) if d.kind == "promise"):
        is_due = duty.due <= world.calendar.day
        yield Phrase(
            "open.promise", friend=stage.name_of(duty.toward), deed=duty.deed, is_due=is_due
        )
    for lie in (each for each in ledger.lies_told(world, me) if each.is_held):
        if not world.is_gone(lie.who):
            yield Phrase("open.lie", dupe=stage.name_of(lie.who), claim=lie.claim)
    grudges = (trait.who for trait in known.into(Trait, me) if trait.stance.regard < 0)
    if foes := tuple(dict.fromkeys(stage.name_of(name) for name in grudges if world.is_free(name))):
        yield Phrase("open.foes", **listed(foes))
    for name in circle.friends(world, me):
        if world.sheet(name).status == "captive" and known.has_heard_of(name):
            keeper = next((tie.toward for tie in known.out(Custody, name)), "")
            yield Phrase("open.captive", friend=name, keeper=keeper)
