"""Planning backward from an aim: which deed would win it, who could do that, and what it lacks."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from ...npcs.graph.aims import INQUIRY, WRITTEN, Aim
from ...npcs.graph.hooks import Held, is_vetoed
from ...npcs.graph.plans import Plot, is_urgent
from ...npcs.graph.ties import Custody, Duty, Trait
from ...npcs.graph.town_facts import UNSAID, Errand, News, Pursuit
from ...npcs.knowledge.disguises import taken_for
from ...npcs.sheets.character import Want
from ...npcs.sheets.clause import Clause, is_role
from ...npcs.sheets.deed import Deed, bare
from ...npcs.sheets.effects import ASKER, DOER, NAME, filled
from ...npcs.sheets.goal import Goal
from ...npcs.terms.conditions import Roles, dots, faction_of, fillings, holds, is_open, secret_named
from ...npcs.terms.judging import judge
from ...npcs.world import World
from ...rules.acts import HOSTILE_VERBS, Act
from ..caring import kin_of
from ..deeds import GRAVE, PRONOUNS, is_kept_from, particular
from ..scruples import are_enemies, keeps, objects, taste_for
from .hands import MOST_DOERS, Hands
from .intent import Intent
from .means import Means, making
from .planner import Planner
from .undertaking import steps_of
from .ways import Persuading, Way, pry

DEEPEST = 2
"""Conditions that are met only so that another's can be."""
MOST_DEEDS = 10
GOOD_ENOUGH = 0.4
"""With worse odds than this, the next deed that could be done is weighed too."""
MOST_WEIGHED = 40
"""Pairings of a deed and a doer, in all."""
KILLING = 10
STALE_FOR = 14
"""Days."""
IN_HAND = Way((), is_in_hand=True)


def is_early(world: World, aim: Aim) -> bool:
    """It waits for a day or an event, which no plan would bring about."""
    return not all(holds(world, each) for each in aim.terms.when if each.test in ("", "after"))


class Backward:
    """One character's search for a way to one aim, its own or its faction's."""

    def __init__(self, mind: Planner, aim: Aim) -> None:
        self.mind, self.aim, self.me, self.world = mind, aim, mind.me, mind.town.world
        self.faction = aim.who if aim.who != mind.me else ""
        self.hands = Hands(mind, aim)
        self.story, self.left = aim.story, MOST_WEIGHED
        self._objections: dict[Act, bool] = {}

    def way(self) -> Way | None:
        aim, world, deed = self.aim, self.world, self.aim.goal.deed
        if aim.until:
            unmet = (each for each in aim.until if not holds(world, each, aim.who))
            return self.bring_about(clause, True, 0) if (clause := next(unmet, None)) else IN_HAND
        if aim.kind == INQUIRY or is_early(world, aim) or (aim.of and not world.is_free(aim.of)):
            return IN_HAND
        if not is_open(world, aim.terms, self.me, {ASKER: self.me, DOER: aim.of or self.me}):
            return self._open_the_way() or IN_HAND
        if not deed or aim.goal.aim != "task":
            return self._bring(aim.of, aim.goal) if aim.of else None
        if deed.text or deed.like or deed.has_effects or (aim.of and aim.kind in WRITTEN):
            return self._as_written(deed)
        return self._any_deed(deed.act)

    def _open_the_way(self) -> Way | None:
        """What the world file makes a deed wait for, if a deed could bring that about."""
        roles = {ASKER: self.me, DOER: self.aim.of or self.me}
        for clause in filled(self.aim.terms.when, roles):
            if clause.test and not is_role(clause.name) and not holds(self.world, clause, self.me):
                return self.bring_about(evolve(clause, who=clause.who or self.me), True, 1)
        return None

    def _as_written(self, deed: Deed) -> Way | None:
        mind, aim = self.mind, self.aim
        # The want itself says what it is worth, and so what may be offered for it.
        same = (
            w
            for w in mind.sheet.wants
            if (w.act, w.text, w.of or "") == (deed.act, deed.text, aim.of)
        )
        deed = next(same, deed) if aim.kind == "want" else deed
        doer = aim.of or self.me
        if is_kept_from(self.world, deed, mind.town.stock_for(deed, doer), doer, self.me):
            return IN_HAND
        if aim.of:
            is_found = taken_for(mind.known, self.me, aim.of) == aim.of
            return self._have_done(deed, aim.of) if is_found else IN_HAND
        # A want is what one would have another do, unless it is a blow that one could strike.
        stock = mind.town.stock_for(deed, self.me)
        is_a_blow = stock and not stock.plain and deed.act.verb != "help"
        may_do = aim.kind not in WRITTEN or (is_a_blow and PRONOUNS.isdisjoint(deed.text.split()))
        doers = [name for name in self.hands.doers(deed.act, stock) if may_do or name != self.me]
        ways = (self._have_done(deed, name) for name in doers[: 2 * MOST_DOERS])
        return next(filter(None, ways), None)

    def _any_deed(self, act: Act) -> Way | None:
        """A deed about as grave as the aim asks."""
        aim, least = self.aim, self.aim.gravity
        verbs = HOSTILE_VERBS if act.verb == "harm" and aim.kind not in WRITTEN else (act.verb,)
        gravest, roles = self._gravest(act.node), {NAME: act.node}
        found = [
            (means, roles, 1 / (1 + 0.3 * abs(means.stock.gravity - max(3, least))))
            for verb in verbs
            for means in self.mind.town.means.to(verb, self.world, act.node)
            if least <= means.stock.gravity <= gravest
            if verb == act.verb or not means.stock.plain
            if verb != "help" or means.is_a_good_turn
        ]
        return self._best_of(found, 0)

    def _gravest(self, victim: str) -> int:
        """What it would do is in proportion to the aim, and to the feeling behind it."""
        aim, mind = self.aim, self.mind
        hates = any(
            t.key == "failing compassion" for t in self.world.between(Trait, self.me, victim)
        )
        is_bitter = hates or judge(self.world, self.me, [Act("harm", victim)]).for_motivation
        stakes = aim.gravity or (aim.worth or 4) + bool(self.faction)
        is_ruthless = mind.sheet.side == "evil" or mind.tastes["violent"] >= 1
        is_above = self.world.is_character(victim) and (
            self.world.influence(victim) > self.world.influence(self.me) + 1
        )
        # Against the great, nobody goes further than they must.
        most = int(max(4, stakes) + (0 if is_above else 1 + (is_bitter and is_ruthless)))
        if aim.gravity < KILLING and not hates and victim in kin_of(self.world, self.me):
            return min(most, GRAVE - 1)
        may_kill = aim.gravity >= KILLING or (aim.gravity > GRAVE and is_bitter and is_ruthless)
        return KILLING if may_kill else min(most, KILLING - 1)

    def bring_about(self, clause: Clause, is_so: bool, depth: int) -> Way | None:
        """`depth` is how far this is from the aim itself."""
        if clause.test in ("hides", "knows") and is_so:
            about = clause.who if clause.test == "hides" else self._subject(clause)
            step = about and pry(self.mind, about, self.mind.why("wants a hold", who=about))
            return Way((step,), 0.25) if step else None
        if is_role(clause.who) or is_role(clause.name):
            return None
        if step := self._search(clause, is_so):
            return Way((step,), 0.6)
        if (
            depth
            and (least := clause.measure)
            and dots(self.world, clause.who, least[1]) + 1 < least[0]
        ):
            return None
        found = []
        for means, roles in making(self.mind.town.means, self.world, clause, is_so):
            if roles.get(ASKER, self.me) == self.me:
                found += [(means, each, 1.0) for each in self._named(means, roles)]
        return self._best_of(found, depth)

    def _subject(self, clause: Clause) -> str:
        secret = clause.who == self.me and secret_named(self.world, clause.name)
        return secret.who if secret else ""

    def _search(self, clause: Clause, is_so: bool) -> Intent | None:
        """Nobody is freed, and nothing got back, until it is known where to look."""
        mind, who = self.mind, clause.who
        if (clause.test, clause.name, is_so) == ("is", "free", True):
            if self.world.out(Custody, who) and not mind.known.out(Custody, who):
                return mind.untried(Intent("search", self.me, who, UNSAID), 3)
        elif (
            clause.test == "has"
            and is_so
            and not (clause.measure or self.hands.holders(clause.name))
        ):
            sought = Goal.task(Deed(Act("help", who), gives=(clause.name,)))
            return mind.untried(Intent("search", self.me, self.me, UNSAID, sought), 3)
        return None

    def _named(self, means: Means, roles: Roles) -> Iterator[Roles]:
        """With someone or something for the deed to be done to."""
        stock = means.stock
        if NAME in roles or stock.act.node != NAME:
            names: Iterable[str] = [roles.get(NAME, stock.act.node)]
        elif held := next(
            (c for c in stock.when if (c.who, c.test) == (NAME, "has") and c.name in roles), None
        ):
            names = self.hands.holders(roles[held.name])
        else:
            names = self.mind.foes[:2] if stock.act.verb in HOSTILE_VERBS else [self.me]
        is_called_for = bool(self.aim.until) and (
            "lawful" in stock.tags or self.aim.until[0].test == "leads"
        )
        for name in names:
            # The law, and a struggle to lead, may call for any deed short of a death.
            most = max(self._gravest(name), KILLING - 1 if is_called_for else 0)
            if stock.act.verb not in HOSTILE_VERBS or stock.gravity <= most:
                yield {**roles, NAME: name}

    def _best_of(self, found: Sequence[tuple[Means, Roles, float]], depth: int) -> Way | None:
        mind = self.mind
        rated = [
            (fit * taste * mind.whim(means.like), means, roles)
            for means, roles, fit in found
            if (taste := taste_for(mind.personality, means.stock))
        ]
        rated.sort(key=lambda each: -each[0])
        ways = (
            (worth * way.odds, way)
            for worth, means, roles in rated[: MOST_DEEDS * (3 if not depth else 1)]
            if (way := self._by_means_of(means, roles, depth))
        )
        if not (first := next(ways, None)):
            return None
        if first[1].steps and first[1].steps[0].kind in ("dig", "pump"):
            # There may be no secret to find, so a surer way is better.
            first = next((each for each in ways if each[1].odds > first[1].odds), first)
        second = next(ways, first) if not depth and first[1].odds < GOOD_ENOUGH else first
        return max(first, second, key=lambda each: each[0])[1]

    def _by_means_of(self, means: Means, roles: Roles, depth: int) -> Way | None:
        """The likeliest doer who could, or else one who could if a single thing were changed."""
        stock, known, roles = means.stock, self.mind.known, {**roles, ASKER: self.me}
        act = Act(stock.act.verb, roles[NAME])
        if self.left <= 0 or self.mind.has_tried(act, means.like) or self._is_stale(act, means):
            return None
        if not is_open(known, means.fixed, self.me, roles) or self._objects_to(act):
            return None
        lacking = []
        for doer in self.hands.able(means, act, roles, depth):
            self.left -= 1
            cast: Roles = {**roles, DOER: doer}
            if found := next(fillings(known, means.anywhere, self.me, cast), None):
                if way := self._have_done(particular(means.like, stock, found), doer, depth):
                    return way
            elif depth < DEEPEST and (lack := means.lacks(known, cast)):
                lacking.append((doer, *lack))
        # A good turn is done with what one has.
        is_a_favor = act.verb == "help" and not (depth or self.aim.until)
        for doer, clause, is_so, cast in () if is_a_favor else lacking[:1]:
            deed = particular(means.like, stock, cast)
            is_theirs = doer != self.me and (clause.who == doer or clause.test == "hides")
            is_theirs |= clause.test == "hides" and bool(stock.tells)
            first = not is_theirs and self.bring_about(clause, is_so, depth + 1)
            if first and (last := self._have_done(deed, doer, depth)):
                return first.then(last)
        return None

    def _is_stale(self, act: Act, means: Means) -> bool:
        """It has lately done them this wrong, or the whole town has seen someone do it."""
        if act.verb not in HOSTILE_VERBS or means.stock.status or means.stock.gives:
            return False
        since, is_public = self.world.calendar.day - STALE_FOR, means.stock.seen == "public"
        done = (n for n in self.world.into(News, act.node) if n.like == means.like)
        return any(n.day > since and (is_public or self.me in (n.who, n.asker)) for n in done)

    def _objects_to(self, act: Act) -> bool:
        if act not in self._objections:
            self._objections[act] = objects(self.world, self.me, bare(act))
        return self._objections[act]

    def _have_done(self, deed: Deed, doer: str, depth: int = 0) -> Way | None:
        mind, world, goal = self.mind, self.world, Goal.task(deed)
        is_written = self.aim.kind in WRITTEN and (
            deed is self.aim.goal.deed or isinstance(deed, Want)
        )
        if objects(world, self.me, deed, is_written) or is_vetoed(world, doer, goal, self.me):
            return None
        if not is_written and (self._tells_too_much(deed) or self._is_torn(doer, deed)):
            return None
        if not is_written and self._is_an_enemy(doer, deed):
            return None
        if begun := self._begun(doer, goal):
            return begun
        if (rest := steps_of(mind, doer, deed)) is None:
            return None
        if rest[0].kind == "journey" and not self._is_worth_a_journey:
            return None
        if doer == self.me:
            is_fresh = not mind.has_tried(deed.act, deed.like or deed.text)
            return Way(rest, 1 - 0.08 * deed.danger) if is_fresh else None
        later = Way(rest if len(rest) > 1 else (), 1 - 0.08 * deed.danger)
        order = self._sought(doer, goal, "order")
        if (past := mind.known.get(Pursuit, self.me, doer, order.matter)) and past.is_done:
            return None
        # To its other members, a faction's agent speaks for the leader.
        sides = (faction_of(world, side) for side in mind.known.factions(doer, self.me))
        is_sent = is_written and any(
            side and (side.name == self.faction or self.me in side.agents) for side in sides
        )
        is_sent = is_sent and doer in mind.town.free and doer not in mind.town.leaders
        is_under = is_sent or (doer in mind.underlings(self.faction) and mind.tastes["order"])
        if is_under and mind.untried(order):
            return Way((order,), 0.9).then(later)
        way = self._bring(doer, goal, depth)
        return way and way.then(later)

    @property
    def _is_worth_a_journey(self) -> bool:
        aim = self.aim
        return aim.kind in WRITTEN or max(aim.gravity, aim.worth or 0) >= GRAVE

    def _is_an_enemy(self, doer: str, deed: Deed) -> bool:
        """No favor is sought of one, or from one for a friend. A debt or a captive is demanded."""
        known, act = self.mind.known, deed.act
        if doer in (self.me, self.aim.of) or known.get(Custody, act.node, doer):
            return False
        served = (self.me, act.node) if act.verb == "help" else (self.me,)
        return any(are_enemies(known, doer, name, self.me) for name in served)

    def _is_torn(self, doer: str, deed: Deed) -> bool:
        """As far as it knows, another would hate to do this."""
        judgement = judge(self.mind.known, doer, deed.acts)
        is_against = any(trait.stance.regard for trait in judgement.against)
        is_own = deed.act.verb in HOSTILE_VERBS and self.mind.are_fellows(doer, deed.act.node)
        is_torn = is_against or judgement.against_motivation or is_own
        return doer != self.me and is_torn and not self.mind.known.offices(doer)

    def _tells_too_much(self, deed: Deed) -> bool:
        secrets = (secret_named(self.world, name) for name in deed.exposes)
        return any(secret and keeps(self.world, self.me, secret) for secret in secrets)

    def _begun(self, doer: str, goal: Goal) -> Way | None:
        """Someone has it in hand already."""
        world, deed = self.world, goal.deed
        assert deed
        duties = world.between(Duty, doer, self.me)
        if (
            world.get(Plot, doer, deed.act.node, deed.act.verb)
            or any(duty.deed.act == deed.act and not duty.lasts for duty in duties)
            or any(held.sent_by and held.goal == goal for held in world.out(Held, doer))
        ):
            return Way((Intent("do", doer, deed.act.node, UNSAID, goal),), is_in_hand=True)
        return None

    def _sought(self, doer: str, goal: Goal, kind: str = "ask") -> Intent:
        sought = Intent("ask", self.me, doer, UNSAID, goal, faction=self.faction)
        return evolve(sought, kind=kind, aim=self.aim, storyline=self.story)  # type: ignore[arg-type]

    def _bring(self, doer: str, goal: Goal, depth: int = 0) -> Way | None:
        aim, world, deed = self.aim, self.world, goal.deed
        if not world.is_character(doer):
            return None
        for errand in world.into(Errand, doer):
            if errand.goal == goal and errand.storyline == self.story:
                return Way((Intent("lean", errand.who, doer, UNSAID, goal),), is_in_hand=True)
        if world.sheet(doer).pc:
            return Way((self._sought(doer, goal, "ask" if deed else "lean"),))
        if deed and self.mind.is_sworn(doer, deed.act):
            return None
        if not (aim.of or self.mind.is_near(doer) or self._is_worth_a_journey):
            return None
        stock = self.mind.town.stock_for(deed, doer) if deed else None
        is_weighty = aim.kind == "agenda" or bool(stock and stock.gravity >= GRAVE)
        is_ours = self.mind.is_fellow(doer) or doer in self.mind.underlings()
        is_weighty = is_weighty and not is_ours
        persuading = Persuading(
            self.mind, self._sought(doer, goal), is_weighty and not (depth or is_urgent(world, aim))
        )
        # Nobody pays for a small thing, or for money, or to be heard by their own.
        is_money = bool(stock and stock.wealth and stock.act.verb == "help")
        is_money = is_money or bool(deed and deed.wealth.get(doer))
        return persuading.best(self._favor if is_weighty and not (depth or is_money) else None)

    def _favor(self, name: str) -> Way | None:
        """A loan or a bribe, to put someone who is no richer in its debt."""
        owed = making(self.mind.town.means, self.world, Clause("owes", self.me, name), True)
        own = [(m, roles, 1.0) for m, roles in owed if m.stock.act.verb == "help" and NAME in roles]
        own = [each for each in own if each[1][NAME] == name and each[0].stock.wealth]
        if dots(self.mind.known, name, "wealth") > dots(self.world, self.me, "wealth"):
            return None
        return self._best_of([(m, {**roles, DOER: self.me}, fit) for m, roles, fit in own], DEEPEST)
