"""What those who learn of a deed make of it. Nothing comes about here: each answer is a `Turn`."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import define

from ...agents.caring import KIN, OWN, care, concerned_with, sides_shared, spokesman
from ...agents.deeds import GRAVE, stock_of
from ...agents.new_aims import ME, Occasion, aim_kinds, aims_like, in_hand, would_want
from ...agents.scruples import are_enemies
from ...npcs.graph.aims import Aim, aims_about
from ...npcs.graph.fact import Fact
from ...npcs.graph.ties import Possession
from ...npcs.graph.town_facts import News, Stirred
from ...npcs.graph.turns import Grudge, Turn
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.faction import WAR
from ...npcs.sheets.names import EVERYONE, PARTY
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import faction_of
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..engine.table import Table
from .tidings import cause_of, is_a_player, story_of


def weigh(
    table: Table,
    news: News,
    hearers: Iterable[str],
    knows_asker: bool,
    is_threat: bool,
    teller: str = "",
) -> None:
    world, names = table.world, [*hearers]
    is_hurt, is_urgent = news.verb in HOSTILE_VERBS, is_a_player(world, news.who)
    is_urgent = is_urgent or bool(teller and is_a_player(world, teller))
    if world.setting.is_apart or not (is_hurt or news.verb == "help"):
        return
    if EVERYONE in names:
        # Only what a player's character does is worth asking the whole town about.
        names = world.names() if is_urgent else [*concerned_with(world, news.toward)]
    people = filter(world.is_character, sorted({*names} - {news.who, news.asker}))
    if npcs := [name for name in people if not (world.sheet(name).pc or world.is_gone(name))]:
        occasion: Occasion = "threat" if is_threat else "wrong" if is_hurt else "kindness"
        is_aside = bool(teller) and not table.unattended
        _Learning(table, news, occasion, knows_asker, is_urgent).hold(npcs, is_aside)


def take_personally(table: Table, news: News, cause: Fact, is_reproach: bool = False) -> None:
    """Its victim alone answers it. A reproach is as keen as the trust was, and is no revenge."""
    world, who = table.world, news.toward
    is_urgent = is_a_player(world, news.who) or not table.unattended
    learning = _Learning(table, news, "wrong", False, is_urgent, cause, is_reproach)
    if not world.is_character(who):
        learning.as_a_faction(who, spokesman(world, who))
    elif world.is_free(who) and not world.sheet(who).pc:
        dots, feeling = care(world, who, news.who if is_reproach else who)
        if dots > 0:
            learning.take_it_up(who, dots, feeling)
            learning.feel(who, dots)


def _may_quarrel(world: World, side: str, other: str) -> bool:
    pairs = ((side, other), (other, side))
    return other == PARTY or all(would_want(world, one, Act("harm", two)) for one, two in pairs)


@define
class _Learning:
    """Some NPCs learn of one deed together."""

    table: Table
    news: News
    occasion: Occasion
    knows_asker: bool
    is_urgent: bool
    """A player's character did it or told of it, so it is not left to chance."""
    cause: Fact | None = None
    """What the answers follow from, if not from the news."""
    is_reproach: bool = False

    def hold(self, npcs: list[str], is_aside: bool) -> None:
        """What `is_aside` has only just been told, and has had no night in which to spread."""
        world, news = self.table.world, self.news
        cares = {name: care(world, name, news.toward) for name in npcs}
        keenest = sorted(npcs, key=lambda name: -cares[name][0])
        is_serious = news.gravity >= world.house.serious_wrong
        for name in keenest:
            if is_serious and world.is_free(name):
                self.take_it_up(name, *cares[name])
            self.feel(name, cares[name][0])
        for name in keenest if is_serious and self.occasion != "threat" else ():
            # A faction knows what any of its members does.
            for side in sides_shared(world, name, news.toward):
                if not is_aside or name == spokesman(world, side):
                    self.as_a_faction(side, name)

    def _is_moved(self, who: str, dots: float, purpose: str) -> bool:
        """The same however often, and however late, the deed is heard of."""
        news, least = self.news, self.table.world.house.serious_wrong
        heat = max(0.5, news.gravity - least + 1) / max(1, GRAVE - least + 1) * dots / OWN
        return self._chance(who, purpose) < heat

    def _chance(self, who: str, purpose: str) -> float:
        news = self.news
        return stable_hash(self.table.seed, who, purpose, news.who, news.act, news.day) % 100 / 100

    def _culprit(self, hearer: str) -> str:
        """Whoever had it done, if that is known. A mask is blamed, unless it is seen through."""
        world, news = self.table.world, self.news
        is_behind = self.knows_asker and news.asker not in ("", news.toward)
        # An errand that is done for its own sake earns the doer the thanks.
        face = news.asker if is_behind and self.occasion == "wrong" else news.who
        return next(filter(world.is_character, world.stands_for(face, hearer)), face)

    def _did(self, culprit: str) -> Phrase:
        """To follow the culprit's name."""
        news = self.news
        if culprit == news.asker and self.knows_asker:
            return Phrase("cause.had", agent=news.who, deed=news.deed)
        return cause_of(self.table.world, news)

    def feel(self, name: str, dots: float) -> None:
        """A friend's hurt makes an enemy, and one's own good or an enemy's hurt a friend."""
        world, news, culprit = self.table.world, self.news, self._culprit(name)
        is_grateful = (dots > 0) == (self.occasion == "kindness")
        felt = abs(dots) * (0.5 if is_grateful or dots < 0 else 1)
        if is_grateful and not self._earns_love(name, culprit, dots):
            return
        if self.occasion != "threat" and name != culprit and self._is_moved(name, felt, "feels"):
            did, story = self._did(culprit), story_of(news)
            world.put(Stirred(name, culprit, is_grateful, did, news.act, story))
        is_accomplice = culprit == news.asker and not is_grateful and name != news.who
        if is_accomplice and self.occasion == "wrong" and self._is_moved(name, felt / 2, "blames"):
            world.put(Stirred(name, news.who, False, cause_of(world, news), news.act))

    def _earns_love(self, name: str, doer: str, dots: float) -> bool:
        """A good turn to oneself may; one to another, or from an enemy, must be a great one."""
        world, news = self.table.world, self.news
        if news.gravity >= GRAVE:
            return abs(dots) >= KIN
        is_mine = name == news.toward and self.occasion == "kindness"
        return is_mine and not are_enemies(world, name, doer, name)

    def take_it_up(self, name: str, dots: float, feeling: Phrase) -> None:
        culprit = self._culprit(name)
        if dots < 0 or name == culprit or self._is_answered(name, culprit):
            return None
        if self.occasion == "kindness" and not self._is_beholden(name):
            return None
        taken = self._under_way(culprit)
        is_first = self.is_urgent and not any(self._is_at(aim, culprit) for aim in taken)
        if not (is_first or self._has_room(name, taken)):
            return None
        is_moved = dots > 0 and (is_first or self._is_moved(name, dots, "acts"))
        grudge = self._grudge(name, culprit)
        for aim in self._aims(name, grudge, is_moved, taken):
            if not is_first or self._is_at(aim, culprit):
                parts = (self._cause(culprit), feeling if dots else None, aim.why)
                why = Phrase("why.all", parts=tuple(filter(None, parts)))
                return self._resolve(aim.but(why=why), grudge)
        return None

    def _is_at(self, aim: Aim, culprit: str) -> bool:
        return culprit in (aim.toward, aim.of) and self.table.world.is_character(aim.who)

    def _has_room(self, who: str, taken: list[Aim]) -> bool:
        world = self.table.world
        most = world.house.most_avengers
        most = most if self.news.gravity >= GRAVE else min(1, most)
        return len(taken) < most and len(in_hand(world, who)) < world.house.most_aims

    def _is_beholden(self, name: str) -> bool:
        """Only one who was helped, and not by an enemy, by a marriage or as a return."""
        world, news = self.table.world, self.news
        is_return = any(aim.kind == "gratitude" for aim in world.between(Aim, news.who, name))
        stock = stock_of(world, news.deed)
        is_return = is_return or bool(stock and any(each.bond for each in stock.makes))
        return name == news.toward and not (is_return or are_enemies(world, name, news.who, name))

    def _is_answered(self, who: str, culprit: str) -> bool:
        world, news = self.table.world, self.news
        before = world.get(Grudge, who, culprit)
        is_old = before is not None and (before.act, before.done) == (news.act, news.day)
        return is_old or bool(world.between(Turn, who, culprit))

    def _under_way(self, culprit: str) -> list[Aim]:
        """The aims that already answer this, or would do as well."""
        world, news, kinds = self.table.world, self.news, aim_kinds(self.occasion)
        blamed = dict.fromkeys(filter(None, (culprit, news.who, news.asker)))
        aims = [aim for node in blamed for aim in aims_about(world, node)]
        aims += [aim for node in blamed for turn in world.into(Turn, node) for aim in turn.aims]
        aims = [aim for aim in aims if aim.storyline == story_of(news) or not self.is_urgent]
        aims += [aim for aim in aims_about(world, news.toward) if aim.until or aim.of == culprit]
        return [aim for aim in aims if aim.kind in kinds and aim.who not in blamed]

    def _grudge(self, who: str, culprit: str) -> Grudge:
        """A wrong that itself answers one is the next blow of a feud."""
        world, news, story = self.table.world, self.news, story_of(self.news)
        sides = (culprit, news.who, *world.factions(culprit), who)
        held = [grudge for name in sides for grudge in world.out(Grudge, name)]
        ours = (who, news.toward)
        blows = [
            each.blows
            for each in held
            if each.storyline == story or (each.who == culprit and each.toward in ours)
            if (each.act, each.done) != (news.act, news.day)
        ]
        today = world.calendar.day
        return Grudge(who, culprit, news.act, news.day, today, 1 + max([0, *blows]), story)

    def _aims(self, who: str, grudge: Grudge, is_moved: bool, taken: list[Aim]) -> Iterator[Aim]:
        world, news, stock = self.table.world, self.news, stock_of(self.table.world, self.news.deed)
        roles = {ME: who, "$culprit": grudge.toward, "$victim": news.toward}
        roles |= {"$item": news.item} if news.item else {}
        in_kind = min(news.gravity + 1, 10) if grudge.blows > 1 else min(news.gravity, GRAVE)
        is_crime = not (stock and "lawful" in stock.tags)
        held = {aim.address for aim in in_hand(world, who)}
        for name, kind in aim_kinds(self.occasion).items():
            if kind.in_kind and news.gravity < GRAVE and self._is_gentle(who):
                continue
            if self.is_reproach and (kind.in_kind or kind.duty):
                continue
            if news.gravity >= kind.least and (is_crime if kind.duty else is_moved):
                for aim in aims_like(world, world, name, kind, roles):
                    if aim.address in held and not self.is_urgent:
                        return
                    if not (aim.until and any(each.until == aim.until for each in taken)):
                        aim = aim.but(storyline=grudge.storyline, worth=max(4, news.gravity))
                        yield aim.but(gravity=in_kind) if kind.in_kind else aim

    def _is_gentle(self, who: str) -> bool:
        """One who would stoop to no kind of harm has it out with the culprit instead."""
        if not self.table.world.is_character(who):
            return False
        tries = self.table.personality(who).tries
        return not any(tries.get(tag, 1) for tag in ("violent", "coercive", "sly"))

    def _is_weary(self, aim: Aim, grudge: Grudge) -> bool:
        """Of trading blows. Nobody tires of a rescue, or of a player's character."""
        keenness = (1 - self.table.world.house.weariness / 100) ** (grudge.blows - 1)
        is_blow = self.occasion == "wrong" and aim.toward == grudge.toward
        return is_blow and not self.is_urgent and self._chance("", "tires") >= keenness

    def _cause(self, culprit: str) -> Phrase:
        if self.occasion == "threat":
            return Phrase("why.means to", who=culprit, deed=self.news.deed)
        return Phrase("why.did", who=culprit, did=self._did(culprit))

    def _turn(self, kind: str, grudge: Grudge, why: Phrase | None, **slots: object) -> Turn:
        news, who, culprit = self.news, grudge.who, grudge.toward
        speaker = spokesman(self.table.world, who)
        side, victim = (who if who != speaker else ""), (news.toward if news.toward != who else "")
        slots |= {"culprit": culprit, "did": self._did(culprit), "item": Quote(news.item)}
        world, loot = self.table.world, []
        if news.item and world.is_character(culprit) and news.item in world.sheet(culprit).items:
            # To know who took it is to know where to look.
            had = Possession(culprit, culprit, item=news.item)
            loot = [(world.current(had) or had).told(speaker)]
        return Turn(
            who,
            culprit,
            kind,
            Phrase(f"turn.{kind}", who=speaker, side=side, victim=victim, **slots),
            why or self._cause(culprit),
            facts=(grudge if self.occasion == "wrong" else grudge.but(blows=0), *loot),
            follows=(self.cause or news,),
            weight=2 + news.gravity / 2,
            storyline=grudge.storyline,
            faction=side,
        )

    def _resolve(self, aim: Aim, grudge: Grudge) -> None:
        world, culprit = self.table.world, grudge.toward
        if not self._is_weary(aim, grudge):
            world.put(self._turn(aim.kind, grudge, aim.why).but(aims=(aim,)))
        elif world.get(Grudge, culprit, aim.who):
            why = Phrase("why.all", parts=(self._cause(culprit), Phrase("why.enough")))
            world.put(self._turn("quits", grudge, why))

    def as_a_faction(self, side: str, hearer: str) -> None:
        world, news, culprit = self.table.world, self.news, self._culprit(hearer)
        speaker, theirs = spokesman(world, side), world.factions(culprit, hearer)
        if not faction_of(world, side) or speaker in ("", culprit, news.who):
            return
        if world.is_player(culprit):
            theirs = [PARTY]
        # A quarrel between two of its own is theirs.
        if self._is_answered(side, culprit) or (side in theirs and news.toward != side):
            return
        grudge, taken = self._grudge(side, culprit), self._under_way(culprit)
        moves = self._standing(side, [name for name in theirs if name != side])
        is_keen = self._has_room(side, taken) and self._is_moved(side, OWN, "acts")
        is_keen = self.occasion == "wrong" and (is_keen or self.is_urgent)
        aim = next(self._aims(side, grudge, is_keen, taken), None)
        if not (aim := None if aim and self._is_weary(aim, grudge) else aim) and not moves:
            return
        cost = Counter(before.cost if (before := world.get(Grudge, side, culprit)) else {})
        cost.subtract(moves)
        own = Phrase("why.its own", side=side, who=news.toward if news.toward != side else "")
        why = Phrase("why.all", parts=(self._cause(culprit), own))
        kind = aim.kind if aim else "affront" if self.occasion == "wrong" else "goodwill"
        lost = {name: -move for name, move in moves.items() if move < 0}
        grudge = grudge.but(cost=dict(+cost), latest_cost=lost)
        turn = self._turn(kind, grudge, why, others=tuple(moves))
        turn = turn.but(effects=Effects(standing={side: moves} if moves else {}))
        world.put(turn.but(aims=(aim.but(why=why),)) if aim else turn.but(weight=3))

    def _standing(self, side: str, others: list[str]) -> dict[str, int]:
        """Only what is grave, or a player's doing, is sure to move it; and once a night."""
        world, is_wrong = self.table.world, self.occasion == "wrong"
        if not (self.is_urgent or self._is_moved(side, OWN if is_wrong else OWN / 2, "minds")):
            return {}
        step = -1 - (self.news.gravity > GRAVE) if is_wrong else 1
        now = world.faction(side).standing
        moved = {n for turn in world.out(Turn, side) for n in turn.effects.standing.get(side, ())}
        # It takes more than a string of slights to start a war.
        floor = -WAR if self.is_urgent or self.news.gravity >= GRAVE - 1 else 1 - WAR
        others = [name for name in others if name not in moved]
        if is_wrong:
            # No side falls out for good with one whose leader its own holds dear.
            others = [n for n in others if now.get(n, 0) >= 0 or _may_quarrel(world, side, n)]
            return {n: max(step, floor - now.get(n, 0)) for n in others if now.get(n, 0) > floor}
        # A small kindness does not mend a quarrel, nor a great one a war.
        least = -WAR if self.is_urgent else 1 - WAR if self.news.gravity >= GRAVE else 0
        return {n: step for n in others if least <= now.get(n, 0) < WAR}
