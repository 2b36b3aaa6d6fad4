"""What those who learn of a deed make of it. Nothing comes about here: each answer is a `Turn`."""

from collections.abc import Iterable, Iterator

from attrs import define, evolve

from ...agents.caring import care, concerned_with, sides_shared, spokesman
from ...agents.deeds import gravity, stock_of, worded
from ...agents.new_aims import ME, Occasion, aim_kinds, aims_like, in_hand
from ...npcs.graph.aims import WRITTEN, Aim, aims_about, story_id
from ...npcs.graph.ties import Mask
from ...npcs.graph.town_facts import News, Stirred
from ...npcs.graph.turns import Grudge, Turn
from ...npcs.sheets.crowd import stable_hash
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.effects import Effects
from ...npcs.sheets.faction import WAR
from ...npcs.sheets.names import EVERYONE, PARTY
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.terms.conditions import faction_of
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..engine.table import Table

WRONGS = ("harm", "betray")
GRAVE = 7
"""A wrong this grave is taken up by more than one, and first answered no more gravely."""
SURE = 25
"""Care times gravity, at which an answer is certain."""


def news_of(world: World, doer: str, deed: Deed, asker: str = "", act: Act | None = None) -> News:
    """A deed as it would be told, by the faces that were worn. `act` is one that it involves."""
    act, stock, weight = act or deed.act, stock_of(world, deed), gravity(world, deed)
    if act != deed.act:
        weight //= 2
    elif act.verb in WRONGS and (not stock or stock.plain) and is_a_player(world, doer):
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


def is_a_player(world: World, face: str) -> bool:
    people = (face, *(mask.who for mask in world.into(Mask, face)))
    return any(world.is_character(name) and world.sheet(name).pc for name in people)


def story_of(news: News) -> str:
    """A deed that belongs to no storyline begins one."""
    return news.storyline or story_id(news.who, news.act, news.day)


def cause_of(world: World, news: News) -> Phrase:
    """What the doer did, to follow its name."""
    stock, roles = stock_of(world, news.deed), {"$item": news.item} if news.item else {}
    if stock and stock.did and worded(stock.text, roles) == news.text:
        return Phrase("as said", it=evolve(news.deed, text=worded(stock.did, roles)))
    return Phrase("cause.deed", deed=news.deed, was_asked=news.was_asked)


def weigh(
    table: Table, news: News, hearers: Iterable[str], knows_asker: bool, is_threat: bool
) -> None:
    world, names = table.world, [*hearers]
    is_hurt, is_urgent = news.verb in HOSTILE_VERBS, is_a_player(world, news.who)
    if world.setting.scenario or not (is_hurt or news.verb == "help"):
        return
    if EVERYONE in names:
        # Only what a player's character does is worth asking the whole town about.
        names = world.names() if is_urgent else [*concerned_with(world, news.toward)]
    people = filter(world.is_character, sorted({*names} - {news.who, news.asker}))
    if npcs := [name for name in people if not (world.sheet(name).pc or world.is_gone(name))]:
        occasion: Occasion = "threat" if is_threat else "wrong" if is_hurt else "kindness"
        _Hearing(table, news, occasion, knows_asker, is_urgent).hold(npcs)


@define
class _Hearing:
    """Some NPCs learn of one deed together."""

    table: Table
    news: News
    occasion: Occasion
    knows_asker: bool
    is_urgent: bool
    """A player's character did it, so it is not left to chance."""

    def hold(self, npcs: list[str]) -> None:
        world, news = self.table.world, self.news
        cares = {name: care(world, name, news.toward) for name in npcs}
        keenest = sorted(npcs, key=lambda name: (not world.is_free(name), -cares[name][0]))
        is_serious = news.gravity >= world.house.serious_wrong
        spoken_for = self._factions_answer(keenest) if is_serious else set()
        for name in keenest:
            dots, why = cares[name]
            culprits = self._culprits(name)
            may_aim = is_serious and world.is_free(name) and name not in spoken_for
            if may_aim:
                self._take_it_up(name, dots, why, culprits)
            self._feel(name, dots, culprits[0])

    def _chance(self, who: str, purpose: str) -> float:
        """The same however often, and however late, the deed is heard of."""
        news = self.news
        key = self.table.seed, who, purpose, news.who, str(news.act), news.day
        return stable_hash(*key) % 1000 / 1000

    def _culprits(self, hearer: str) -> list[str]:
        """Who had it done comes first. A mask is blamed, unless the hearer knows whose it is."""
        world, news = self.table.world, self.news
        faces = [news.asker] * bool(self.knows_asker and news.asker) + [news.who]
        return [
            next((n for n in world.stands_for(face, hearer) if world.is_character(n)), face)
            for face in faces
            if face != news.toward or face == news.who
        ]

    def _cause(self) -> Phrase:
        news = self.news
        if self.occasion == "threat":
            return Phrase("why.means to", who=news.who, deed=news.deed)
        asker = news.asker if self.knows_asker else ""
        did = cause_of(self.table.world, news)
        return Phrase("why.did", who=news.who, did=did, behind=asker)

    def _feel(self, name: str, dots: float, culprit: str) -> None:
        """A friend's hurt makes an enemy, and one's own good or an enemy's hurt a friend."""
        world, news = self.table.world, self.news
        is_grateful = (dots < 0) if self.occasion != "kindness" else (dots > 0)
        heat = abs(dots) * news.gravity / SURE * (0.5 if is_grateful or dots < 0 else 1)
        if name != culprit and self.occasion != "threat" and self._chance(name, "feels") < heat:
            cause = cause_of(world, news) if culprit != news.asker else Phrase("cause.unknown")
            world.put(Stirred(name, culprit, is_grateful, cause, news.act))

    def _take_it_up(self, name: str, dots: float, why: Phrase, culprits: list[str]) -> None:
        world, news, house = self.table.world, self.news, self.table.world.house
        if dots < 0 or (self.occasion == "kindness" and not self._is_beholden(name)):
            return
        taken = [aim for aim in self._under_way(culprits) if world.is_character(aim.who)]
        heat = dots * news.gravity / SURE
        for culprit in culprits:
            if name == culprit or self._is_answered(name, culprit):
                continue
            is_first = self.is_urgent and not any(aim.toward == culprit for aim in taken)
            is_busy = len(in_hand(world, name)) >= house.most_aims
            is_full = len(taken) >= (house.most_avengers if news.gravity >= GRAVE else 1)
            is_moved = dots > 0 and (is_first or self._chance(name, "acts") < heat)
            if (is_busy or is_full) and not is_first:
                return
            grudge = self._grudge(name, culprit)
            for aim in self._aims(name, culprit, grudge, is_moved):
                is_twin = aim.until and any(each.until == aim.until for each in taken)
                if not is_twin and (aim.toward == culprit or not is_first):
                    self._resolve(aim, why if dots else None, grudge)
                    return

    def _is_beholden(self, name: str) -> bool:
        """Only one who was helped, and not when that was itself a return."""
        theirs = self.table.world.between(Aim, self.news.who, name)
        return name == self.news.toward and not any(aim.kind == "gratitude" for aim in theirs)

    def _is_answered(self, who: str, culprit: str) -> bool:
        world, news = self.table.world, self.news
        before = world.get(Grudge, who, culprit)
        is_old = before is not None and (before.act, before.done) == (news.act, news.day)
        return is_old or bool(world.between(Turn, who, culprit))

    def _under_way(self, culprits: list[str]) -> list[Aim]:
        """The aims that already answer this, or would do as well."""
        world, victim = self.table.world, self.news.toward
        aims = [aim for node in (*culprits, victim) for aim in aims_about(world, node)]
        aims += [a for node in culprits for turn in world.into(Turn, node) for a in turn.aims]
        return [
            aim
            for aim in aims
            if aim.kind not in WRITTEN and aim.kind in aim_kinds(self.occasion)
            if aim.storyline == story_of(self.news) and aim.who not in culprits
            if aim.toward != victim or aim.until
        ]

    def _grudge(self, who: str, culprit: str) -> Grudge:
        """A wrong that itself answers one is the next blow of a feud."""
        world, news, story = self.table.world, self.news, story_of(self.news)
        theirs = [
            each for n in (culprit, *world.factions(culprit)) for each in world.out(Grudge, n)
        ]
        blows = [g.blows for g in theirs if g.storyline == story or g.toward in (who, news.toward)]
        today = world.calendar.day
        return Grudge(who, culprit, news.act, news.day, today, 1 + max([0, *blows]), story)

    def _aims(self, who: str, culprit: str, grudge: Grudge, is_moved: bool) -> Iterator[Aim]:
        world, news = self.table.world, self.news
        roles = {ME: who, "$culprit": culprit, "$victim": news.toward}
        roles |= {"$item": news.item} if news.item else {}
        in_kind = min(news.gravity + 1, 10) if grudge.blows > 1 else min(news.gravity, GRAVE)
        for name, kind in aim_kinds(self.occasion).items():
            if news.gravity >= kind.least and (is_moved or kind.duty):
                for aim in aims_like(world, world, name, kind, roles):
                    aim = aim.but(storyline=grudge.storyline, worth=max(4, news.gravity))
                    yield aim.but(gravity=in_kind) if kind.in_kind else aim

    def _resolve(self, aim: Aim, feeling: Phrase | None, grudge: Grudge) -> None:
        world, who, culprit = self.table.world, aim.who, grudge.toward
        why = Phrase("why.all", parts=tuple(filter(None, (self._cause(), feeling, aim.why))))
        is_wrong = self.occasion == "wrong"
        weary = 1 - (1 - world.house.weariness / 100) ** (grudge.blows - 1)
        turn = Turn(who, culprit, aim.kind, why=why, facts=(grudge,), follows=(self.news,))
        turn = turn.but(storyline=aim.storyline)
        if is_wrong and not self.is_urgent and self._chance(who, "tires") < weary:
            says = Phrase("turn.quits", who=who, culprit=culprit)
            why = Phrase("why.all", parts=(self._cause(), Phrase("why.enough")))
            return world.put(turn.but(kind="quits", says=says, why=why, weight=5))
        turn = turn.but(
            says=self._says(f"turn.{aim.kind}", who, culprit, item=Quote(self.news.item)),
            aims=(aim.but(why=why),),
            facts=(grudge,) * is_wrong,
            weight=2 + self.news.gravity / 2,
        )
        return world.put(turn)

    def _says(self, key: str, who: str, culprit: str, **slots: object) -> Phrase:
        news, speaker = self.news, spokesman(self.table.world, who)
        did = cause_of(self.table.world, news)
        agent = news.who if culprit == news.asker else ""
        victim = news.toward if news.toward != who else ""
        slots |= {"culprit": culprit, "victim": victim, "did": did, "agent": agent}
        return Phrase(key, who=speaker, side=who if who != speaker else "", **slots)

    def _factions_answer(self, npcs: list[str]) -> set[str]:
        """A faction knows what any of its members does. Returns the leaders who answer with it."""
        world, leaders = self.table.world, set()
        for name in npcs if self.occasion != "threat" else ():
            for side in sides_shared(world, name, self.news.toward):
                culprit, faction = self._culprits(name)[0], faction_of(world, side)
                is_new = faction and not (faction.dissolved or self._is_answered(side, culprit))
                if (
                    is_new
                    and spokesman(world, side)
                    and (turn := self._as_a_faction(side, name, culprit))
                ):
                    world.put(turn)
                    if faction and turn.aims and not self.is_urgent:
                        leaders.add(faction.leader or "")
        return leaders

    def _as_a_faction(self, side: str, hearer: str, culprit: str) -> Turn | None:
        world, news = self.table.world, self.news
        is_wrong, theirs = self.occasion == "wrong", world.factions(culprit, hearer)
        if world.is_character(culprit) and world.sheet(culprit).pc:
            theirs = [PARTY]
        elif side in theirs and news.toward != side:
            return None  # A quarrel between two of its own is theirs.
        step = -(1 + (news.gravity > GRAVE)) if is_wrong else int(news.gravity >= GRAVE - 2)
        now = world.faction(side).standing
        moves = {n: step for n in theirs if step and n != side and abs(now.get(n, 0) + step) <= WAR}
        moves |= {n: -1 for n in theirs if step < -1 and now.get(n, 0) == 1 - WAR}
        grudge = self._grudge(side, culprit)
        is_able = len(in_hand(world, side)) < world.house.most_aims or self.is_urgent
        is_keen = self.is_urgent or self._chance(side, "acts") < news.gravity / GRAVE / grudge.blows
        taken = {(aim.kind, aim.toward) for aim in self._under_way([culprit]) if aim.who == side}
        aims = self._aims(side, culprit, grudge, is_wrong and is_able and is_keen)
        aim = next((each for each in aims if (each.kind, each.toward) not in taken), None)
        if not (aim or moves):
            return None
        victim = news.toward if news.toward != side else ""
        why = Phrase("why.all", parts=(self._cause(), Phrase("why.its own", side=side, who=victim)))
        key = aim.kind if aim else "affront" if is_wrong else "goodwill"
        return Turn(
            side,
            culprit,
            key,
            self._says(f"turn.{key}", side, culprit, item=Quote(news.item), others=tuple(moves)),
            why,
            Effects(standing={side: moves} if moves else {}),
            (aim.but(why=why),) if aim else (),
            (grudge if is_wrong else grudge.but(blows=0),),
            (news,),
            2 + news.gravity / 2 if aim else 3,
            storyline=grudge.storyline,
            faction=side,
        )
