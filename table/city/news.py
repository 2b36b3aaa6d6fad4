"""Word of a deed travels along ties, a step a night, and is forgotten in time."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain

from ...agents.planning.intent import Intent
from ...agents.planning.town import Town
from ...npcs.graph.beliefs import Belief
from ...npcs.graph.fact import KINDS, Address, Change, Tie
from ...npcs.graph.holds import tied_to
from ...npcs.graph.ties import Impression, KnownFor, Learned, Membership, Rapport, Secret, Trait
from ...npcs.graph.town_facts import Errand, Memories, Memory, News, Pursuit
from ...npcs.graph.word import Word
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import References
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS
from ..crowds.kinds import faces_of
from ..engine.table import Table
from ..scenes.outcomes import learn_of
from .events import Rumored

TOLD = 0.4
"""The chance that one who has just heard tells each person close by."""
MOST_TOLD = 6
SECRETS_LAST = 4
"""Times as long as anything else is remembered."""
PASSING = (Impression, Learned, Rapport, KnownFor, Secret, Belief, Word)
"""Kinds of fact that are forgotten, if an unattended day made them."""


def set_going(world: World, fame: KnownFor, tellers: tuple[str, ...]) -> None:
    if EVERYONE in fame.known_by:
        return
    at = fame.who, fame.toward, fame.verb
    news, days = world.get(News, *at) or News(*at), world.house.news_days
    world.put(news.but(tellers=tellers, days_left=days, heard=len(fame.known_by)))


def spread_news(table: Table, town: Town, allows: Callable[[Intent], bool]) -> None:
    """What touches the players goes round only if the draft `allows` it, and else dies away."""
    world = table.world
    for fame in world.every(KnownFor):
        if not fame.verb or EVERYONE in fame.known_by:
            continue
        news = world.get(News, fame.who, fame.toward, fame.verb)
        if news is None or news.heard < len(fame.known_by):
            set_going(world, fame, fame.known_by)
            news = world.get(News, fame.who, fame.toward, fame.verb)
        if news and news.tellers:
            _pass_on(table, town, fame, news, allows)


def _pass_on(
    table: Table, town: Town, fame: KnownFor, news: News, allows: Callable[[Intent], bool]
) -> None:
    world, reached = table.world, set()
    with table.keyed(world.calendar.day, "word of", fame.who, news.act):
        for teller in news.tellers:
            # What a player's character passes on is the player's business.
            if world.is_character(teller) and not world.sheet(teller).pc:
                reached.update(_listeners(table, town, teller, news))
    fresh = sorted(reached - {fame.who, *fame.known_by})
    rumor = Rumored("", fame.who, news.deed, news.was_asked, outcome=str(news.act))
    if fresh and (why := _concern(world, news, fresh)):
        goal = Goal.task(news.deed)
        if not allows(Intent("rumor", fame.who, "", why, goal, rests_on=(fame,))):
            fresh = []
    days, heard = news.days_left - 1, len(fame.known_by) + len(fresh)
    world.put(news.but(tellers=tuple(fresh) if days > 0 else (), days_left=days, heard=heard))
    if fresh:
        world.put(fame.told(*fresh))
        table.record(rumor, only=fresh)
        learn_of(table, news, fresh)


def _concern(world: World, news: News, hearers: list[str]) -> Phrase | None:
    """Why the GM must see a rumor: it is about a player's character, or brings one a secret."""
    if any(map(world.is_player, faces_of(world, [news.who, news.toward]))):
        return Phrase("why.talked of")
    if not (players := tuple(filter(world.is_player, hearers))):
        return None
    place = world.get(Membership, news.who, news.toward)
    is_secret = (place and EVERYONE not in place.known_by) or References(
        (news.who, news.deed)
    ).among(world.hidden)
    return Phrase("why.overheard", players=players) if is_secret else None


def _listeners(table: Table, town: Town, teller: str, news: News) -> list[str]:
    world, rng = table.world, table.rng
    fellows = [rng.choice(town.members[f]) for f in world.factions(teller) if town.members.get(f)]
    near = [*tied_to(world, teller), *fellows]
    is_hurt = news.verb in HOSTILE_VERBS and world.is_character(news.toward)
    near = near if len(near) <= MOST_TOLD else rng.sample(near, MOST_TOLD)
    # Someone always thinks that the victim ought to know.
    return [name for name in near + [news.toward] * is_hurt if rng.random() < TOLD]


def remember(world: World, changes: Iterable[Change]) -> None:
    """Note the passing facts that today has made."""
    made = (c.after for c in changes if c.before is None and isinstance(c.after, PASSING))
    passing = (fact for fact in made if not isinstance(fact, KnownFor) or fact.verb)
    by_day: defaultdict[int, set[Address]] = defaultdict(set)
    for fact in passing:
        # A secret takes months to come out, so it is filed as if it were newer.
        lag = (SECRETS_LAST - 1) * world.house.memory_days if isinstance(fact, Secret) else 0
        by_day[world.calendar.day + lag].add(fact.address)
    for day, addresses in by_day.items():
        filed = world.get(Memories, key=Memories(day).key) or Memories(day)
        world.put(Memories(day, (*filed.made, *(Memory(*at) for at in sorted(addresses)))))


def forget(world: World) -> None:
    """Drop what is too old to matter, so that a town is no heavier in its tenth year."""
    oldest = world.calendar.day - world.house.memory_days
    for memories in world.every(Memories):
        if memories.day <= oldest:
            facts = (world.get(KINDS[m.kind], m.who, m.toward, m.key) for m in memories.made)
            ties = [(fact, _lasts(world, fact)) for fact in facts if isinstance(fact, Tie)]
            world.drop(memories, *(tie for tie, lasts in ties if not lasts))
            # What a feeling keeps in mind is looked at again, since the feeling may pass.
            kept = (tie for tie, lasts in ties if lasts and not isinstance(tie, Secret))
            remember(world, (Change(None, tie) for tie in kept))
    dated: Iterable[Pursuit | Errand]
    dated = chain(world.every(Pursuit), world.every(Errand))
    world.drop(*[fact for fact in dated if fact.day <= oldest and not _lasts(world, fact)])
    for news in world.every(News):
        if not world.get(KnownFor, news.who, news.toward, news.verb):
            world.drop(news)


def _lasts(world: World, fact: Tie) -> bool:
    if isinstance(fact, Pursuit):
        return fact.is_done and fact.is_written
    if isinstance(fact, Secret):
        return any(world.is_player(name) for name in fact.known_by)
    if isinstance(fact, Impression | Learned | Rapport | Word):
        pairs = ((fact.who, fact.toward), (fact.toward, fact.who))
        is_held = isinstance(fact, Rapport) and bool(fact.casual or fact.botched_for_good)
        return is_held or any(world.between(Trait, *pair) for pair in pairs)
    return False
