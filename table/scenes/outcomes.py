"""What follows a deed, an exposure or a timed event, whoever brings it about and however."""

from collections.abc import Callable, Iterable

from attrs import evolve

from ...npcs.files.claim_parsing import claim_within
from ...npcs.graph.aims import aims_about, aims_of, every_aim, story_id
from ...npcs.graph.states import Flag
from ...npcs.graph.ties import Custody, Secret
from ...npcs.graph.town_facts import News, Stirred
from ...npcs.graph.turns import Turn
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.conditions import holds, is_open, secret_named
from ...rules.words import folded
from ..consequences.aims import end, met_by, overtake, review
from ..consequences.answers import weigh
from ..consequences.effects import changes, with_roles
from ..consequences.events import CameToPass, Changed, Turned
from ..consequences.revealing import reveal
from ..consequences.shocks import cost_of, resent, scandalize
from ..consequences.tidings import news_claimed, news_of
from ..engine.table import Table
from . import events
from .cashing import cash_all


def apply(
    table: Table,
    effects: Effects,
    doer: str = "",
    gainer: str = "",
    node: str = "",
    tell: Callable[[Changed], bool] | None = None,
) -> None:
    """Conditions are not asked here. `tell` may word a change itself, and says if it has."""
    if not effects.has_effects:
        return
    world, gainer = table.world, gainer or doer
    effects = with_roles(world, effects, doer, gainer, node)
    touched = []
    # House: nobody resents a keeper who held them on a charge, or who lets them go.
    freed = (each.who for each, is_so in effects.made() if is_so and each.name == "free")
    unjustly = (who for who in freed if not holds(world, Clause("is", "accused", who)))
    kept = [tie for who in unjustly for tie in world.out(Custody, who) if tie.toward != doer]
    for event in changes(table, effects, doer, gainer, node):
        touched.append(event)
        if not (tell and tell(event)):
            table.record(event, only=event.witnesses, in_person=table.present(doer, gainer))
    for clause, is_so in effects.made():
        secret = clause.test == "exposed" and is_so and secret_named(world, clause.name)
        if (
            secret
            and EVERYONE not in secret.known_by
            and not (secret.reserved and table.unattended)
        ):
            make_public(table, doer or gainer, secret)
    for who, topics in effects.reveals.items():
        if world.is_character(who) and world.is_character(gainer):
            for finding in reveal(world, gainer, who, {folded(topic) for topic in topics}):
                table.record(events.Learnt(gainer, who, finding), only=[gainer])
    for event in touched:
        if event.is_grave:
            cash_all(table, event.target)
            review(table, every_aim(world))
            if event.clause.name == "dead" and not world.setting.is_apart:
                overtake(table, event.target)
    for name in dict.fromkeys(event.target for event in touched):
        review(table, aims_about(world, name))
        review(table, aims_of(world, name))
    for custody in () if world.setting.is_apart else kept:
        resent(table, custody)
        answer_now(table)


def achieve(table: Table, doer: str, goal: Goal, asker: str = "", percent: float = 100) -> None:
    """A person, or this `percent` of a crowd, has done a deed or changed heart.

    It counts for all who wanted it.
    """
    world = table.world
    aims = [aim for aim in met_by(world, doer, goal, asker) if aim.needs <= percent]
    table.storyline = table.storyline or next((aim.story for aim in aims), "")
    if goal.deed and goal.deed.has_effects and not table.storyline:
        table.storyline = story_id(doer, goal.deed.act, world.calendar.day)
    # With nobody asking, what it gives goes to one who wanted it.
    owners = (aim.who for aim in aims if world.is_character(aim.who))
    gainer = asker or next(owners, doer)
    for aim in aims:
        end(table, aim, "won")
    if goal.deed:
        if goal.deed.name:
            world.put(Flag(folded(goal.deed.name), world.calendar.day))
        apply(table, goal.deed, doer, gainer, goal.deed.act.node)
    for aim in aims:
        # Two may want the one deed, and each have written some of what follows.
        if aim.terms.has_effects and (not goal.deed or aim.terms.terms() != goal.deed.terms()):
            apply(table, _beyond(aim.terms, goal.deed), doer, gainer, aim.toward)


def _beyond(effects: Effects, applied: Effects | None) -> Effects:
    done = applied.terms() if applied else {}
    return Effects(**{key: v for key, v in effects.terms().items() if v != done.get(key)})


def learn_of(
    table: Table,
    news: News,
    hearers: Iterable[str],
    knows_asker: bool = False,
    is_threat: bool = False,
    teller: str = "",
) -> None:
    """These now know of a deed, or believe in one, and are moved as their own ties would have it.

    `news_of` makes the news. A threat is a deed that someone has yet to bring about.
    """
    weigh(table, news, hearers, knows_asker, is_threat, teller)
    answer_now(table)


def answer_now(table: Table) -> None:
    """Unattended, the answers wait for the night, so that the GM can veto each."""
    for turn in () if table.unattended else table.world.every(Turn):
        table.world.drop(turn)
        table.record(Turned(turn.who, "", turn.says, turn.storyline), only=())
        take_turn(table, turn)


def take_turn(table: Table, turn: Turn) -> None:
    before, table.storyline = table.storyline, turn.storyline
    table.world.put(*turn.facts)
    for aim in turn.aims:
        if aim.ending:
            end(table, aim, aim.ending)
        else:
            table.world.put(aim)

    def tell(change: Changed) -> bool:
        """The town hears of a public turn in its own words, and not a second time."""
        return turn.is_public and bool(table.record(change, only=()))

    apply(table, turn.effects, tell=tell)
    table.storyline = before


def make_public(table: Table, teller: str, secret: Secret) -> None:
    """It is then no use for an Ambush. It comes out only once, so a circle of secrets ends."""
    world, who = table.world, secret.who
    secret = world.get(Secret, who, who, secret.name) or secret
    is_new = EVERYONE not in secret.used_by
    world.put(evolve(secret.told(EVERYONE), used_by=(EVERYONE,)))
    if strips := secret.exposed.strips == "influence":
        world.put_sheet(evolve(world.sheet(who), influence=0))
    exposed = events.Exposed(teller, who, secret.phrase, strips, outcome=secret.name)
    table.record(exposed, only=[EVERYONE], in_person=[teller])
    if not is_new:
        return
    is_in_town = not world.setting.is_apart and EVERYONE not in secret.known_by
    if is_open(world, secret.exposed, teller):
        apply(table, cost_of(secret) if is_in_town else secret.exposed, "", teller, who)
    let_slip(table, secret, [EVERYONE], teller)
    if is_in_town and not secret.deed:
        scandalize(table, secret)
        answer_now(table)
    if is_in_town and teller != who and world.is_character(teller) and not world.sheet(who).pc:
        leak = Phrase("cause.leak")
        world.put(Stirred(who, world.face_of(teller), cause=leak, storyline=table.storyline))


def let_slip(table: Table, secret: Secret, hearers: Iterable[str], teller: str = "") -> None:
    """These have learned a secret. If it is of a deed, they know who did it, and for whom."""
    if deed := secret.deed:
        news = table.world.get(News, secret.who, deed.act.node, deed.act.verb)
        if not news or news.text != deed.text:
            news = news_of(table.world, secret.who, deed, secret.asker)
        learn_of(table, news, hearers, knows_asker=True)
    elif hearers and (claim := claim_within(table.world, secret.text)):
        # It has no day, so it is answered once however many times it is told.
        news = news_claimed(table.world, claim, teller).but(day=0, storyline=table.storyline)
        if claim.credit < 0:
            learn_of(table, news, hearers, is_threat=claim.kind == "intent", teller=teller)


def begin_day(table: Table) -> None:
    """The world file's events that are due, and the aims that time has ended."""
    world = table.world
    for event in world.setting.events:
        flag = Flag(folded(event.name or event.text), world.calendar.day)
        is_due = event.day <= flag.day and not world.get(Flag, key=flag.key)
        if is_due and is_open(world, event):
            world.put(flag)
            told = [EVERYONE] if event.seen == "public" else []
            table.record(CameToPass("", "", Phrase.parse(event.text)), only=told)
            apply(table, event)
    review(table, every_aim(world))
