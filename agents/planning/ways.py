"""How to bring someone to a deed: the ways that there are, by rough odds and by taste."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve, frozen

from ...npcs.graph.holds import holds_along, holds_on, leverage, ways_to
from ...npcs.graph.ties import Debt, Pile, Rapport
from ...npcs.graph.town_facts import UNSAID, Pursuit
from ...npcs.graph.word import ill_famed
from ...npcs.sheets.deed import WORDS_ALONE, Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase
from ...npcs.terms.judging import is_serious, judge
from ...rules.acts import HOSTILE_VERBS, Act
from .. import tactics
from ..wants import price_of_giving_in
from .intent import PATIENCE, Intent, Kind, reasons, wording
from .planner import Planner

UNPREPARED = 0.02
"""What is left of a plain request's appeal, when a weighty one has had no groundwork."""
GROUNDWORK = ("sound", "dig", "court")


@frozen
class Way:
    """Steps in order, and a rough chance that they will all come off."""

    steps: tuple[Intent, ...]
    odds: float = 1
    is_in_hand: bool = False
    """The first step is for someone else, or for later."""

    def then(self, rest: "Way") -> "Way":
        return Way((*self.steps, *rest.steps), self.odds * rest.odds, self.is_in_hand)


Option = tuple[str, float, Callable[[], Way | None]]
"""What the personality calls it, how well it suits the case, and its steps."""


class Persuading:
    """One character's choice of a way to another, for the goal of `sought`."""

    def __init__(self, mind: Planner, sought: Intent, is_weighty: bool = False) -> None:
        assert sought.goal
        self.mind, self.sought, self.goal, self.target = mind, sought, sought.goal, sought.target
        known, me, target = mind.known, mind.me, self.target
        self.tries = mind.tries(target, sought.matter, sought.aim)
        self.is_near, self.is_owed = mind.is_near(target), bool(known.get(Debt, target, me))
        self.price = price_of_giving_in(known, target, self.goal)
        goodwill = max(-1, known.regard(target, me)) + 2 * self.is_owed
        # Nobody goes to a bully, a liar or an oath-breaker if another will do.
        goodwill -= 2 * (target in ill_famed(known, me))
        skill = (tactics.social_dice(mind.town.world, me) - 5) / 3
        self.odds = min(0.9, max(0.1, (2 + goodwill + skill) / (3 + self.price)))
        is_cold = is_weighty and not (self.tries or self.is_owed)
        self.needs_groundwork = is_cold and not any(mind.tries(target, k) for k in GROUNDWORK)

    def best(self, favor: Callable[[str], Way | None] | None = None) -> Way | None:
        """`favor` finds something to do for someone that would put them in debt."""
        mind, sought, target = self.mind, self.sought, self.target
        past = mind.known.get(Pursuit, mind.me, target, sought.matter)
        if target == mind.me or (past and past.is_done and self.tries):
            return None
        if self.goal.deed and judge(mind.known, target, self.goal.deed.acts).forbidden:
            return None
        if self.tries > 1 and sought.aim and not sought.aim.of and not mind.known.offices(target):
            return None  # Someone else will do as well.
        pile = mind.known.get(Pile, mind.me, target, str(self.goal))
        if pile and self.tries < PATIENCE:
            rests_on = (*sought.rests_on, pile)
            return self._one("lean", goal=pile.goal, rests_on=rests_on, by_letter=not self.is_near)
        options = [
            (fit * mind.tastes[name] * mind.whim(name, target), way)
            for name, fit, way in self._options(favor)
        ]
        ranked = sorted(options, key=lambda option: -option[0])
        ways = (way() for weight, way in ranked if weight)
        return next((way for way in ways if way and mind.will(way.steps[0])), None)

    def _options(self, favor: Callable[[str], Way | None] | None) -> Iterator[Option]:
        mind, tries, odds = self.mind, self.tries, self.odds
        is_at_hand = self.is_near and (self.target in mind.circle or bool(self.sought.aim))
        plainly = UNPREPARED if self.needs_groundwork else 1
        if tries < PATIENCE:
            is_slow = not self.goal.deed or self.sought.faction
            fit = (
                plainly * (0.5 if is_slow else 0.15 + 0.1 * tries) / (1 + tries * (not is_at_hand))
            )
            yield "lean", fit, partial(self._one, "lean", by_letter=not is_at_hand)
        is_stranger = self.target not in mind.circle
        yield "go between", 0.2 * tries + 0.45 * is_stranger * plainly, self._go_between
        if not (deed := self.goal.deed) or self.goal.aim != "task":
            return
        if not self.is_near:
            yield "journey", (0.2 + 0.3 * tries) * (tries < PATIENCE), self._journey
            return
        if tries < 2:
            yield "ask", plainly * (0.2 + odds) / (1 + 2 * tries), partial(self._one, "ask")
        if not self.sought.aim:
            return
        hard = max(0.4, 1 - odds) * (0.25 + 0.35 * bool(tries or self.needs_groundwork))
        if deed.act.verb != "help" or self.sought.faction:
            yield (
                "blackmail",
                1.5 * plainly if mind.secrets_of(self.target) else 0.7 * hard,
                self._blackmail,
            )
        if tries < PATIENCE:
            yield "sound", hard * bool(tries or self.needs_groundwork), self._sound
            yield "court", 0.8 * hard, partial(self._court, deed)
            yield "petition", plainly * 0.8, partial(self._petition, deed)
            if favor and not self.is_owed:
                yield (
                    "favor",
                    0.6 * hard,
                    lambda: (way := favor(self.target)) and way.then(self._ask()),
                )

    def _step(self, kind: Kind, **changes: object) -> Intent:
        return evolve(self.sought, kind=kind, **changes)  # type: ignore[arg-type]

    def _one(self, kind: Kind, **changes: object) -> Way:
        return Way((self._step(kind, **changes),), self.odds)

    def _ask(self) -> Way:
        return Way((self._step("ask"),), min(0.9, self.odds + 0.15))

    def _before(self, step: Intent | None) -> Way | None:
        return Way((step,), 0.9).then(self._ask()) if step else None

    def _journey(self) -> Way | None:
        return self._before(journey(self.mind, self.mind.me, self.target))

    def _sound(self) -> Way | None:
        mind, target = self.mind, self.target
        why = mind.why("puzzled" if self.tries else "curious", who=target)
        step = self._step("sound", why=why, goal=None)
        return None if mind.known.learned(target).nature else self._before(mind.untried(step))

    def _court(self, deed: Deed) -> Way | None:
        """Only Intimate Sway buys what is serious, and only the charming can hope for it."""
        mind, known, target = self.mind, self.mind.known, self.target
        dice = tactics.best_dice(mind.sheet, tactics.SOCIAL_PAIRS)
        if target in mind.foes or dice < known.sheet(target).willpower + 2:
            return None
        if known.of(Rapport, mind.me, target).intimate:
            return self._ask()
        if not is_serious(deed, judge(known, target, deed.acts)):
            return None
        step = self._step("court", why=mind.why("too much", who=target))
        return self._before(mind.untried(step, PATIENCE))

    def _petition(self, deed: Deed) -> Way | None:
        """What someone in authority is asked to do to another, they hear both sides of."""
        known, target = self.mind.known, self.target
        is_public = (deed.act.verb == "harm" or self.sought.faction) and (
            known.offices(target) or known.influence(target) > 3
        )
        if self.mind.is_fellow(target):
            return None
        step = self._step("petition", why=self.mind.why("in authority", who=target))
        is_open = (
            is_public and self.mind.town.is_done_openly(deed, target) and self.mind.untried(step)
        )
        return Way((step,), self.odds) if is_open else None

    def _blackmail(self) -> Way | None:
        mind, target = self.mind, self.target
        force = Way((self._step("prepare"), self._step("blackmail")), max(0.6, self.odds))
        if target in mind.friends or mind.is_fellow(target) or not mind.untried(force.steps[0]):
            return None
        if not (secrets := mind.secrets_of(target)):
            if mind.is_far_above(target):
                return None
            step = pry(mind, target, mind.why("wants a hold", who=target))
            return Way((step,), 0.4).then(force) if step else None
        why, rests_on = mind.why("has dirt", dirt=secrets[0].phrase), (secrets[0],)
        first = self._step("prepare", why=why, rests_on=(*self.sought.rests_on, *rests_on))
        return evolve(force, steps=(first, force.steps[1]))

    def _go_between(self) -> Way | None:
        """The nearest to the target of those whom it can call on."""
        mind, target, aim = self.mind, self.target, self.sought.aim
        # What anyone could do is asked of someone else instead.
        if not (aim and aim.of):
            return None
        graph = leverage(mind.known, [target], mind.known_members)
        for path in () if graph.nodes.isdisjoint(mind.circle) else ways_to(graph, target):
            if path[0] in mind.circle and self._would_carry(path[0]):
                why = mind.why("go-between", holds=holds_along(graph, path))
                sent = self._step("enlist", target=path[0], other=target, why=why)
                if mind.untried(sent):
                    return Way((sent, self._step("lean", actor=path[0])), self.odds)
        return None

    def _would_carry(self, name: str) -> bool:
        """No foe is sent, and nobody with a request about themselves or against their own side."""
        mind, acts = self.mind, self.goal.deed.acts if self.goal.deed else ()
        harmed = {act.node for act in acts if act.verb in HOSTILE_VERBS}
        is_disloyal = not harmed.isdisjoint(mind.known.factions(name, mind.me))
        is_torn = is_disloyal or judge(mind.known, name, acts).against
        is_out = name in mind.foes or mind.is_enemy(name) or mind.is_far_above(name)
        return not (is_out or is_torn or mind.is_about(self.goal, name))


def route(mind: Planner, sought: Intent) -> Intent | None:
    """The first step, for what is no aim's."""
    if not (way := Persuading(mind, sought).best()):
        return None
    step = way.steps[0]
    return step if step.why is sought.why else evolve(step, why=reasons(sought.why, step.why))


def journey(mind: Planner, who: str, to_see: str) -> Intent | None:
    """House: those who hold an office or lead a faction are not free to travel."""
    known = mind.known
    if known.offices(who) or known.influence(who) > 3 or who in mind.town.leaders:
        return None
    return Intent("journey", who, to_see, Phrase("why.far", who=to_see))


def _may_pump(mind: Planner, name: str) -> bool:
    """Neither an enemy nor the great are asked for gossip."""
    return not (name in mind.foes or mind.is_enemy(name) or mind.is_far_above(name))


def pry(mind: Planner, target: str, why: Phrase = UNSAID) -> Intent | None:
    """Look for someone's secret: from a person close to them, or by watching them."""
    if mind.dirt_on(target) or mind.tries(target, "dig") >= 2:
        return None
    for hold in holds_on(mind.known, target)[:2]:
        name = hold.who
        is_theirs = mind.can_meet(name) and (
            mind.known.regard(name, target) > 0 or mind.are_fellows(name, target)
        )
        if name != mind.me and mind.can_meet(name) and not is_theirs and _may_pump(mind, name):
            text = wording("gossip")
            deed = Deed(Act("betray", target), text, serious=False, like=WORDS_ALONE)
            because = reasons(why, Phrase("why.informant", who=name, hold=hold.how))
            if asked := mind.untried(
                Intent("pump", mind.me, name, because, Goal.task(deed), target)
            ):
                return asked
    return Intent("dig", mind.me, target, why) if mind.can_meet(target) else None
