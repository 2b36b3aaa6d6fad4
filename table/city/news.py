"""Word of a deed travels along ties, a step a night, and is forgotten in time."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from ...agents.planning.planner import Town
from ...npcs.graph.fact import KINDS, Address, Change, Tie
from ...npcs.graph.holds import tied_to
from ...npcs.graph.ties import Impression, KnownFor, Learned, Rapport, Secret, Trait
from ...npcs.graph.town_facts import Errand, Held, Memories, Memory, News, Pursuit, Stirred
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS
from ..engine.table import Table
from .events import Rumored

TOLD = 0.4
"""The chance that one who has just heard tells each person close by."""
MOST_TOLD = 6
SECRETS_LAST = 4
"""Times as long as anything else is remembered."""
TAKEN_TO_HEART = {"own hurt": 0.7, "friend's hurt": 0.3, "own good": 0.15}
PASSING = (Impression, Learned, Rapport, KnownFor, Secret)
"""Kinds of fact that are forgotten, if an unattended day made them."""


def set_going(world: World, fame: KnownFor, text: str = "", hushed: bool = False) -> None:
    tellers = () if hushed else fame.known_by
    days = world.house.news_days if tellers else 0
    world.put(News(fame.who, fame.toward, fame.verb, text, tellers, days, len(fame.known_by)))


def spread_news(table: Table, town: Town) -> None:
    """Deeds done at the table are picked up here too."""
    world = table.world
    for fame in world.every(KnownFor):
        if not fame.verb or EVERYONE in fame.known_by:
            continue
        news = world.get(News, fame.who, fame.toward, fame.verb)
        if news is None or news.heard < len(fame.known_by):
            set_going(world, fame, news.text if news else "")
            news = world.get(News, fame.who, fame.toward, fame.verb)
        if news and news.tellers:
            _pass_on(table, town, fame, news)


def _pass_on(table: Table, town: Town, fame: KnownFor, news: News) -> None:
    world, reached = table.world, set()
    with table.keyed(world.calendar.day, "word of", fame.who, news.act):
        for teller in news.tellers:
            # What a player's character passes on is the player's business.
            if world.is_character(teller) and not world.sheet(teller).pc and teller != fame.who:
                reached.update(_listeners(table, town, teller, news))
    fresh = sorted(reached - {fame.who, *fame.known_by})
    days, heard = news.days_left - 1, len(fame.known_by) + len(fresh)
    world.put(news.but(tellers=tuple(fresh) if days > 0 else (), days_left=days, heard=heard))
    if fresh:
        world.put(fame.told(*fresh))
        table.record(Rumored("", fame.who, news.deed, outcome=str(news.act)), only=fresh)
        stir(table, news, fresh)


def _listeners(table: Table, town: Town, teller: str, news: News) -> list[str]:
    world, rng = table.world, table.rng
    fellows = [rng.choice(town.members[f]) for f in world.factions(teller) if town.members.get(f)]
    near = [*tied_to(world, teller), *fellows]
    is_hurt = news.verb in HOSTILE_VERBS and world.is_character(news.toward)
    near = near if len(near) <= MOST_TOLD else rng.sample(near, MOST_TOLD)
    # Someone always thinks that the victim ought to know.
    return [name for name in near + [news.toward] * is_hurt if rng.random() < TOLD]


def stir(table: Table, news: News, hearers: Iterable[str]) -> None:
    """Those whom a deed touches may come to feel something about the one who did it."""
    world, is_hurt = table.world, news.verb in HOSTILE_VERBS
    for name in hearers:
        if not world.is_character(name) or world.sheet(name).pc or name == news.who:
            continue
        stake = f"own {'hurt' if is_hurt else 'good'}" if name == news.toward else ""
        if is_hurt and not stake and world.is_close(name, news.toward):
            stake = "friend's hurt"
        if stake:
            with table.keyed(name, "hears of", news.who, news.act, world.calendar.day):
                if table.rng.random() < TAKEN_TO_HEART[stake]:
                    cause = Phrase("cause.deed", deed=news.deed, was_asked=bool(news.text))
                    world.put(Stirred(name, news.who, not is_hurt, cause, news.act))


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
            world.drop(memories, *(f for f in facts if isinstance(f, Tie) and not _lasts(world, f)))
    dated: Iterable[Pursuit | Errand | Held]
    dated = chain(world.every(Pursuit), world.every(Errand), world.every(Held))
    world.drop(*[fact for fact in dated if fact.day <= oldest and not _lasts(world, fact)])
    for news in world.every(News):
        if not world.get(KnownFor, news.who, news.toward, news.verb):
            world.drop(news)


def _lasts(world: World, fact: Tie) -> bool:
    if isinstance(fact, Pursuit):
        return fact.is_done and fact.is_written
    if isinstance(fact, Secret):
        return any(world.is_character(name) and world.sheet(name).pc for name in fact.known_by)
    if isinstance(fact, Impression | Learned | Rapport):
        pairs = ((fact.who, fact.toward), (fact.toward, fact.who))
        is_held = isinstance(fact, Rapport) and bool(fact.casual or fact.botched_for_good)
        return is_held or any(world.between(Trait, *pair) for pair in pairs)
    return False
