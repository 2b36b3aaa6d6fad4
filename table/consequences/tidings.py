"""A deed as it would be told."""

import re

from attrs import evolve

from ...agents.deeds import as_done, gravity, stock_of
from ...npcs.graph.aims import story_id
from ...npcs.graph.ties import Mask
from ...npcs.graph.town_facts import News
from ...npcs.graph.turns import Mystery
from ...npcs.sheets.claim import Claim
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act

WRONGS = ("harm", "betray")


def news_of(
    world: World, doer: str, deed: Deed, asker: str = "", act: Act | None = None, teller: str = ""
) -> News:
    """A deed as it would be told, by the faces that were worn. `act` is one that it involves."""
    act, stock, weight = act or deed.act, stock_of(world, deed), gravity(world, deed)
    if act != deed.act:
        weight = min(weight, max(2, weight - 2))
    elif deed.serious is False and not stock:
        weight = min(weight, world.house.serious_wrong - 1)
    elif (
        act.verb in WRONGS
        and (not stock or stock.plain)
        and (is_a_player(world, doer) or bool(teller and is_a_player(world, teller)))
    ):
        # The GM saw fit to log it, and has not said what kind of harm it was.
        weight = weight if deed.serious is False else max(weight, world.house.serious_wrong + 1)
    about = deed.about or deed.act.node
    taken = (each.name for each, _ in deed.made() if each.test == "has" and not each.measure)
    return News(
        doer,
        act.node,
        act.verb,
        deed.text,
        was_asked=bool(asker),
        about=about if deed.text and about != act.node else "",
        like=deed.like,
        asker=asker,
        gravity=weight,
        item=next(taken, ""),
        day=world.calendar.day,
    )


def news_claimed(world: World, claim: Claim, teller: str = "") -> News:
    """Of a deed that someone is said to have done, or to intend."""
    deed = Deed(claim.act, like=claim.like)
    if stock := stock_of(world, deed):
        deed = evolve(deed, text=stock.text)
    return news_of(world, claim.who, deed, teller=teller)


def news_in_words(world: World, who: str, act: Act, key: str, weight: int) -> News:
    """Of a wrong that is no deed of the library. Its words are under `deed` in the phrases."""
    text = f"{Phrase(f'deed.{key}')} {{name}}"
    news = news_of(world, who, Deed(act, text, like=WORDS_ALONE))
    return news.but(gravity=weight, storyline=story_of(news))


def leave_a_mystery(world: World, news: News, deed: Deed) -> None:
    """A serious wrong that shows, such as a theft, is noticed though nobody saw who did it."""
    is_felt = (
        deed.wealth or deed.status or news.item or any(c.name == "wounded" for c in deed.makes)
    )
    is_serious = news.verb in WRONGS and news.gravity >= world.house.serious_wrong
    # An arrest is made in someone's name.
    is_felt = is_felt and not ((stock := stock_of(world, deed)) and "lawful" in stock.tags)
    if is_felt and is_serious and news.who != news.toward and not world.setting.is_apart:
        world.put(Mystery(news.toward, news.who, news))


def is_a_player(world: World, face: str) -> bool:
    people = (face, *(mask.who for mask in world.into(Mask, face)))
    return any(world.is_player(name) for name in people)


def story_of(news: News) -> str:
    """A deed that belongs to no storyline begins one."""
    return news.storyline or story_id(news.who, news.act, news.day)


def cause_of(world: World, news: News, subject: str = "") -> Phrase:
    """What the doer did, to follow its name. The sentence's `subject` is not named again."""
    deed, is_own = news.deed, bool(subject) and subject == news.toward
    if is_own and not deed.about:
        deed = evolve(deed, text=re.sub(rf"\b{re.escape(subject)}\b", "{name}", deed.text))
    if done := as_done(world, deed):
        said = Phrase("as said", it=done)
    elif not deed.text and news.verb in (*HOSTILE_VERBS, "help"):
        return Phrase(f"did.{news.verb}", name=Phrase("them") if is_own else news.toward)
    else:
        said = Phrase("cause.deed", deed=deed, was_asked=news.was_asked)
    return Phrase("cause.own", did=said, who=news.who, asker=subject) if is_own else said
